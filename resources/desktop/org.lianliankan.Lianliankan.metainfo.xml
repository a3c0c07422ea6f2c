<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lianliankan.Lianliankan</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Lianliankan</name>
  <name xml:lang="zh-CN">连连看</name>
  <summary>Join equal tiles with a line of at most two turns</summary>
  <summary xml:lang="zh-CN">用转弯不超过两次的线连接相同的牌</summary>
  <description>
    <p>Clear the board two tiles at a time, against the clock or at your own pace. A one-minute lesson teaches the rule. Every new or shuffled board can be won, even when the tiles slide.</p>
    <p xml:lang="zh-CN">一对一对地消除所有的牌，可以计时，也可以慢慢玩。新手教学只要一分钟。即使牌会滑动，新棋盘和洗过的牌也都一定能消完。</p>
    <p>Play Classic, Rush, Arcade, Journey, Free Play or the Daily board to your own music, or turn to Five &amp; Snake: Gomoku, then Snake among its stones.</p>
    <p xml:lang="zh-CN">配上自己的音乐，玩经典、极速、百变、旅程、自由模式或每日挑战；也可以先下五子棋，再在棋子之间玩贪吃蛇。</p>
    <p>In Duel, race up to five others and throw items at the leader. In Together, clear one board as a team. Play both with the computer, or with friends in an encrypted room, on your home network or over the internet.</p>
    <p xml:lang="zh-CN">在对战中和最多五个对手比速度，还能向领先者扔道具；在合作中大家一起消同一个棋盘。两种玩法都可以和电脑玩，也可以通过局域网或互联网，和朋友在加密的房间里玩。</p>
    <p>Choose from 67 shapes, some with stones and ice, or draw your own in the shape editor.</p>
    <p xml:lang="zh-CN">有 67 种形状可选，其中一些有石头和冰块；还可以用形状编辑器自己画。</p>
  </description>
  <launchable type="desktop-id">org.lianliankan.Lianliankan.desktop</launchable>
  <provides>
    <binary>lianliankan</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
