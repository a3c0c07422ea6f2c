<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>关于连连看</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>一款连线配对游戏，每一盘都能消完。代码、美术和音乐均以 MIT 许可证自由发布。使用 Rust 和 Qt 制作。</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>许可证…</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt 按 GNU LGPL 第 3 版使用，源代码见 %1。</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>New</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <translation>重玩这一盘</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>读档</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>画廊</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>恢复一步</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>还能赢吗？</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>更换音乐…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <translation>默认音乐</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>显示工具栏</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>偏好设置…</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <translation>播放列表…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <translation>播放列表</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>暂停音乐</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>播放音乐</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <translation>上一首</translation>
    </message>
    <message>
        <source>Next Track</source>
        <translation>下一首</translation>
    </message>
    <message>
        <source>Random Order</source>
        <translation>随机播放</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <translation>列表循环</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <translation>单曲循环</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <translation>不循环</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <translation>播放文件夹…</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <translation>还能赢吗</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>图案与背景…</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷雾</translation>
    </message>
    <message>
        <source>Next Target</source>
        <translation>换个目标</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>这个功能只能在连连看的棋盘上使用。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>游戏已暂停。</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>这一关已经过了，请先进入下一关。</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>这一局已经结束了。</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>已经在主页了。</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>只有自由模式和每日挑战的棋盘可以重玩。</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>这个游戏不能存档。</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>和其他玩家对战时不能暂停。</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>现在没有进行中的游戏，不需要暂停。</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>已经在画廊了。</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>已经在形状编辑器里了。</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>这个棋盘没有棋盘码。</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>先消完一盘自由模式或每日挑战，才能复制成绩。</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>只有下五子棋轮到你时才能提示。</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>只有带道具的对战才能选目标。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可以撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可以恢复的操作。</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>“还能赢吗？”只用于自由模式和每日挑战。</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <translation>显示能消几对</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>只有不计纪录、也不计星星时才显示可消除的对子，比如悠闲的经典模式。</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>换音乐</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>已经是默认音乐了。</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>新手教学</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>对战开始后才能使用。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>形状编辑器</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>经典模式的形状…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>复制棋盘码</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>输入棋盘码…</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <translation>加牌</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <translation>退回能赢的一步</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>请先选“新手教学”或“跳过”。</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>这一局你在观战。</translation>
    </message>
</context>
<context>
    <name>AddressKind</name>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>有线网络</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>虚拟网络</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>仅限本机</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>其他网络</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>地址已复制。</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>这个房间的地址</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>把你们共用的那个网络的地址告诉朋友。最可能连通的排在最前面。</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>共十一关，每关的牌滑动方式都不同。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>每关都有倒计时，每消除一对就加一点时间。</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>选择背景</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>刷新最佳用时！</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Empty</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <translation>棋盘，%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>打开棋盘</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <translation>+%1 秒</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>棋盘预览</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <translation>剩余时间：%1 秒</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <translation>未用的提示：%1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <translation>未用的洗牌：%1</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>使用此文件夹</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>上一级文件夹</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>正在等待磁盘…</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>请先在列表中选一个文件夹。</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>请先在列表中选一个文件或文件夹。</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>这已经是最上一级文件夹。</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Cannot open this folder: %1.</source>
        <translation>无法打开此文件夹：%1。</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>此文件夹中没有可选的文件。</translation>
    </message>
    <message>
        <source>Include %1</source>
        <translation>选中 %1</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>it does not exist</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>磁盘为只读</translation>
    </message>
    <message>
        <source>a file is where a folder should be</source>
        <translation>路径中应为文件夹的位置是一个文件</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>大小超过 %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation>文件中没有声音</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the board has no tiles</source>
        <translation>棋盘上没有牌</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON</source>
        <translation>第 %1 行不是有效的 JSON</translation>
    </message>
    <message>
        <source>%1 pictures need the package %2</source>
        <translation>读取 %1 图片需要安装软件包 %2</translation>
    </message>
    <message numerus="yes">
        <source>it has more than %n megapixel(s)</source>
        <translation>
            <numerusform>图片超过 %n 百万像素</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not hold what the game writes there</source>
        <translation>其内容不是本游戏写入的</translation>
    </message>
    <message>
        <source>its value “%1” is wrong or missing</source>
        <translation>其中“%1”的值有误或缺失</translation>
    </message>
    <message>
        <source>its path is too long</source>
        <translation>路径太长</translation>
    </message>
    <message>
        <source>it is in use</source>
        <translation>文件正被占用</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>its drive does not answer</source>
        <translation>所在的磁盘没有响应</translation>
    </message>
    <message>
        <source>the disk or the system reports an error</source>
        <translation>磁盘或系统报告了错误</translation>
    </message>
    <message>
        <source>it is damaged, or not a picture that this system can read</source>
        <translation>文件已损坏，或不是本系统能读取的图片</translation>
    </message>
    <message>
        <source>it holds no picture that can be read</source>
        <translation>其中没有可以读取的图片</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>neither the game nor ffmpeg knows its format</source>
        <translation>游戏和 ffmpeg 都不认识它的格式</translation>
    </message>
    <message>
        <source>the shop has locked it (DRM), so it plays only in the shop’s own app</source>
        <translation>它已被音乐商店加密（DRM），只能在该商店自己的应用中播放</translation>
    </message>
    <message>
        <source>it is a picture, not music</source>
        <translation>它是图片，不是音乐</translation>
    </message>
    <message>
        <source>it is a web page, not music; its download may have failed</source>
        <translation>它是网页，不是音乐，可能是下载失败了</translation>
    </message>
    <message>
        <source>it is text, not music</source>
        <translation>它是文本，不是音乐</translation>
    </message>
    <message>
        <source>it is a document, not music</source>
        <translation>它是文档，不是音乐</translation>
    </message>
    <message>
        <source>it is an archive; unpack it first</source>
        <translation>它是压缩包，请先解压</translation>
    </message>
    <message>
        <source>it is a program, not music</source>
        <translation>它是程序，不是音乐</translation>
    </message>
    <message>
        <source>it is a video without sound</source>
        <translation>它是没有声音的视频</translation>
    </message>
    <message>
        <source>it is damaged part of the way through</source>
        <translation>文件后段已损坏</translation>
    </message>
    <message>
        <source>the game cannot read it without the package %1</source>
        <translation>需要安装软件包 %1 才能读取它</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1</source>
        <translation>播放 MIDI 需要音色库，例如软件包 %1</translation>
    </message>
    <message>
        <source>it is not a file on this computer</source>
        <translation>它不是这台电脑上的文件</translation>
    </message>
    <message>
        <source>its name is garbled in the playlist; save that as UTF-8 (.m3u8)</source>
        <translation>它在播放列表中的名字是乱码，请将列表另存为 UTF-8（.m3u8）</translation>
    </message>
    <message>
        <source>it holds no music</source>
        <translation>里面没有音乐</translation>
    </message>
    <message numerus="yes">
        <source>it holds more than %Ln track(s) or folders</source>
        <translation>
            <numerusform>里面的曲目或文件夹超过 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>too many files were chosen at once; choose their folder</source>
        <translation>一次选择的文件太多，请改选它们所在的文件夹</translation>
    </message>
    <message>
        <source>this system cannot read this %1 picture; save it as PNG or JPEG</source>
        <translation>本系统无法读取这张 %1 图片，请另存为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>it shows nothing, or only pictures that lie in other files</source>
        <translation>图中没有可见的内容，或只引用了其他文件中的图片</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <translation>胜利！</translation>
    </message>
    <message>
        <source>New Record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>全消！</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>经典模式的形状</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>把相同的牌两两连起来，一盘接一盘地消完。</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <translation>每关都换</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <translation>第一关限时 %1，之后一关比一关短。</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <translation>清空此榜单？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>此榜单的成绩将永久删除，其他榜单不受影响。</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>你学会了</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>规则就这一条：两张牌相同，连线最多拐两个弯。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>不想限时的话，到主页挑一个游戏，再选“悠闲”。</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>此棋盘码来自游戏的其他版本。</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>牌数必须是偶数。</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>棋盘大小须在 4×4 到 30×16 之间。</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <translation>棋盘码的格式如 16x9-down-7-v1。</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>无法识别棋盘码中的滑动方式。</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>无法识别棋盘码中的形状。</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among stones or ice.</source>
        <translation>这个棋盘码要求滑动，但有石头或冰块时，牌不会滑动。</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>A code gives the same board to everyone. It is played in Free Play, and sets no record. Paste a friend’s whole result to play against their time.</source>
        <translation>同一个棋盘码，人人得到同一个棋盘。这一盘在自由模式中进行，不计纪录。粘贴朋友的整行成绩，就能挑战对方的用时。</translation>
    </message>
    <message>
        <source>Play Board Code</source>
        <translation>输入棋盘码</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>棋盘码</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <translation>翡翠</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松绿</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖蓝</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜蓝</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>梅紫</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <translation>漆红</translation>
    </message>
    <message>
        <source>Tea</source>
        <translation>茶褐</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨色</translation>
    </message>
    <message>
        <source>Celadon</source>
        <translation>青瓷</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>柳绿</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天蓝</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>鸢尾</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>丁香</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>桃粉</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙黄</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>雾灰</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>背景颜色</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>其他颜色</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <translation>请选一种颜色，或输入六位颜色代码，例如 %1。</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <translation>得分 ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 连击</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>连击</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <translation>继续：%1</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <translation>滑动方式</translation>
    </message>
    <message>
        <source>Among stones or ice, tiles do not slide.</source>
        <translation>有石头或冰块时，牌不会滑动。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>传统大小 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>打开棋盘…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Previous Month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in Qt&apos;s notation for dates.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>%1: cleared</source>
        <translation>%1：已完成</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>This is the present month.</source>
        <translation>已经是本月了。</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>%1: cleared</source>
        <translation>%1：已完成</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>人人都玩同一个棋盘，每天换新。</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>玩朋友的棋盘码…</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>今天的棋盘已经完成，明天会有新的。</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>只记用时，不限时间。</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>没有可以相连的牌了。</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>没有可以相连的牌了。继续玩将不计纪录。</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete This Shape?</source>
        <translation>删除这个形状？</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <translation>“%1”将从你的形状中删除。编辑器里的图会保留。</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>把连连看添加到应用程序菜单吗？</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>添加到菜单</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>不用了</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>marked</source>
        <translation>已标出</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>方向键移动，空格键绘制，Shift 加方向键画线。</translation>
    </message>
    <message>
        <source>Shape, %1 and %2</source>
        <translation>形状，%1，%2</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Go!</source>
        <translation>开始！</translation>
    </message>
    <message>
        <source>You throw %1 at %2.</source>
        <translation>你向%2扔出了%1。</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1加入了。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1离开了。</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <translation>%1太久没有消除，出局了。</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <translation>%1掉线，出局了。</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <translation>%1违反规则，出局了。</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>已重新连上。</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <translation>端口 %1 已被占用，房间改用了别的端口。</translation>
    </message>
    <message>
        <source>Your board is flipped left to right.</source>
        <translation>你的棋盘被左右翻转了。</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>迷雾罩住了你的棋盘。</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>你的棋盘上多了几张牌。</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>把对手的棋盘左右翻转。</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>给对手的棋盘加两对牌。</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>四秒内，对手约四分之三的牌被遮住，只能看清指针周围的牌。</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>攻击默认扔向领先的对手，点别人的棋盘可以改换目标。对方会先收到警告，中招后五秒内不再受攻击。同一种攻击不会连续两次打中同一个人。</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>二至六人玩同样的棋盘，先消完的获胜。30 秒没有消除就出局。每人开局有一个提示和一个洗牌。每连击五次，得一个提示、洗牌、炸弹或攻击道具；消了八对还没得到道具，也会得一个。</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>让先和称号</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>房主可以给玩家让先，最多 %n 对。计入纪录的对局会改变你的等级分，凭等级分可以获得十个称号。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Against people</source>
        <translation>对真人</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对%1</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%2 局 %1 胜</translation>
    </message>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <translation>第 %1 级称号（共 10 级）· 等级分 %2</translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>对战：大家玩同样的棋盘，先消完的获胜。</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>下一步选择和谁玩：电脑对手，或各地的朋友。</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <translation>初学小鸭</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>稳步乌龟</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>勤劳蜜蜂</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>跳跳青蛙</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>快手玉兔</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>机灵狐狸</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>慧眼猫头鹰</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>千里骏马</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>下山猛虎</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>九天飞龙</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>标出的冰块永远化不开。请在旁边放一张牌。</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>标出的牌被石头挡住，连不到任何一张牌。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n 张牌，是单数。请添一张或去掉一张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n 张牌。这个形状可以玩。</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>标出的牌怎么也消不掉。请给它们留一条路。</translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>画几张牌，或者打开一个形状来修改。</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下对称</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>只有保存过的形状才能重命名。</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>只有保存过的形状才能删除。</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新形状</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <translation>人像</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>头像</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Usable files</source>
        <translation>可用的文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>黑子</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>五子棋棋盘</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>贪吃蛇场地</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>获胜轮数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <translation>再玩贪吃蛇</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>先下五子棋</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>你执黑先行，双方轮流在空位上落子。

横、竖、斜任一方向连成五子或以上即获胜。若白方先连成，则游戏结束。可以使用提示和撤销，但该局不会上榜。</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>白子会留下成为障碍，所以赢得越快，场地越开阔。控制蛇去吃红色的食物，别撞上墙壁、棋子或自己的身体。

“比轮数”时，吃到一个食物就赢下本轮，随后再下五子棋。“比得分”时，黑子会变成可以吃的桑葚，每吃一口，蛇就变长一节。</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>轮到你了，你执黑。</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <translation>白方思考中…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>五子连珠！贪吃蛇登场。</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>棋盘已满，本轮重来。</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>本轮获胜！回到五子棋。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <translation>用方向键、%1 或滑动屏幕转向。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>用方向键或滑动屏幕转向。</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>白方连成了五子。</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>蛇撞到了墙壁。</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>蛇撞到了棋子。</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>蛇咬到了自己。</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>蛇已占满整个场地。</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>按方向键或滑动屏幕即可出发。</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>胜利！</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜轮数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>棋盘预览</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>下一步选择目标、对手和蛇的速度。</translation>
    </message>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>先赢下五子棋，再控制蛇在留下的棋子间穿行。</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>吃到一个食物即赢下本轮，再下五子棋。</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>吃得越多分越高，撞到就结束。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>蛇的速度</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>每秒前进的格数</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>先赢下五子棋，再控制蛇在留下的棋子间穿行。</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>只玩一盘，大小形状随你选，不限时间。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>不用提示、洗牌、撤销等辅助，才计最佳用时。</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>在自由模式中不用辅助完成一局，即可留下最佳用时。</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>With friends</source>
        <translation>和朋友玩</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>加入房间…</translation>
    </message>
    <message>
        <source>Let more friends in</source>
        <translation>请更多朋友来</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>邀请朋友</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>通过互联网，向任何地方的朋友开放房间。</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>向局域网开放</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Collected</source>
        <translation>已收集</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Earned on the Journey</source>
        <translation>在旅程中收集</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <translation>通过旅程第 %1 关即可获得。</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>costs %L1 points</source>
        <translation>扣 %L1 分</translation>
    </message>
    <message>
        <source>then no record</source>
        <translation>用后不计纪录</translation>
    </message>
    <message>
        <source>then one star</source>
        <translation>用后只得一星</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Switch To</source>
        <translation>切换到</translation>
    </message>
    <message>
        <source>Save and Load</source>
        <translation>存档与读档</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>牌和蛇直接跳到新位置，不再滑动。</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>消除时连线显示多久。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>内置曲目</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>显示在应用程序菜单中</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>和其他应用程序列在一起。</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <translation>显示能消几对</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>在不计纪录的游戏中，显示现在有几对可以消除。</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <translation>连线停留时间</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <translation>互联网房间的中继</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>公共中继</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>更改中继…</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>End the Game in Progress?</source>
        <translation>结束进行中的游戏？</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <translation>“%1”还有一局没玩完，开始新游戏将结束该局。</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <translation>你的“%1”还没有结束。读取存档会结束这一局。</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>重玩这一盘？</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>继续这局</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>放弃这局</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>所有牌回到开始时的位置，计时归零。重玩的这一盘不记录最佳用时。</translation>
    </message>
    <message>
        <source>Close the Room?</source>
        <translation>关闭房间？</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>离开房间？</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>关闭房间</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>离开房间</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>你是房主。开始别的游戏会关闭房间，所有人都将离开。</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>你正和其他人在一个房间里。开始别的游戏会让你离开房间。</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>正在进行的这一局也算认输。</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>there are no rows of cells</source>
        <translation>没有任何一行格子</translation>
    </message>
    <message>
        <source>a cell is left blank; write a dot for an empty cell</source>
        <translation>有格子没有填写，空位请写成一个点</translation>
    </message>
    <message>
        <source>the length of the row is %1, but should be %2</source>
        <translation>此行有 %1 格，应为 %2 格</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s), but at most %1 fit</source>
        <translation>
            <numerusform>此行有 %n 格，最多只能有 %1 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are more than %n row(s)</source>
        <translation>
            <numerusform>超过了 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>a second board begins here, but only one can be played</source>
        <translation>从这里开始是第二个棋盘，但一次只能玩一个</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, a dot, 1 or 0</source>
        <translation>“%1”不是 x、o、i、点、1 或 0</translation>
    </message>
    <message>
        <source>some ice touches no tile that can go, so it would never thaw</source>
        <translation>有些冰块旁边没有能消掉的牌，永远化不开</translation>
    </message>
    <message>
        <source>stones keep a tile from reaching any other</source>
        <translation>有一张牌被石头挡住，连不到任何一张牌</translation>
    </message>
    <message>
        <source>the shape has no tiles; mark each with x</source>
        <translation>形状里没有牌，请用 x 标出每张牌</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i</source>
        <translation>“%1”不是图案编号、点、o，也不是编号加 i</translation>
    </message>
    <message>
        <source>picture number %1 is too high; there are at most %2</source>
        <translation>图案编号 %1 过大，最大为 %2</translation>
    </message>
    <message>
        <source>picture %1 is on an odd number of tiles (%2)</source>
        <translation>图案 %1 的牌数为奇数（%2 张）</translation>
    </message>
    <message>
        <source>the shape has an odd number of tiles (%1)</source>
        <translation>形状里的牌数为奇数（%1 张）</translation>
    </message>
    <message>
        <source>it cannot be cleared: stones or ice always left some tiles without a partner</source>
        <translation>消不完：总有一些牌被石头或冰块挡得配不成对</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <translation>清空榜单…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>此榜单还是空的。</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <translation>曾读档</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>让先</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>选择每位玩家的棋盘开局时先消掉几对。有让先的一局不计入对电脑的纪录。</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <translation>%1的让先</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>滑动方式</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>道具与障碍</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>选一个房间，再输入房主看到的房间码。</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>无法在这个网络里寻找房间，VPN 常常如此。请输入房主看到的地址，或使用邀请。</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>正在局域网内寻找房间…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>还没有找到房间。请输入房主看到的地址，或使用邀请。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>房间码</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <translation>房间码</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <translation>地址（%1）</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>这台电脑没有联网。</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>全部地址…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>同一局域网里的朋友选择“加入房间”，选中这个房间或输入地址，再输入房间码。</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>正在处理图片…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>复制朋友发来的邀请，粘贴到这里。整条消息一起粘贴也可以。</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>邀请已生成</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>正在生成邀请…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>把它粘贴到任意聊天里。朋友复制后，在“一起玩”的大厅里选择“加入房间”。</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>正在连接中继，最多需要十秒。</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>复制邀请</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>加入房间</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>正在加入…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>加入方式</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>凭邀请</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>局域网</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>正在加入房间…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each level hides a picture for your gallery.</source>
        <translation>每关都藏着一幅画，过关就收进画廊。</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星星 %1/%2</translation>
    </message>
    <message>
        <source>Clear the levels before it first.</source>
        <translation>请先通过前面的关卡。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>最佳用时 %1</translation>
    </message>
    <message>
        <source>One star for clearing it, two without Hint, Shuffle or Undo, and three with half the time left too.</source>
        <translation>过关得一星；不用提示、洗牌和撤销得两星；同时还剩一半时间得三星。</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>不计时。照样能得到图画，最多两颗星。</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeyHelp</name>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>跳到下一张牌</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>打开菜单</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>播放自己的音乐</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between keys</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>轻触</translation>
    </message>
    <message>
        <source>Click it again</source>
        <translation>再次单击</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右击</translation>
    </message>
    <message>
        <source>long press</source>
        <translation>长按</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>移动光标或转向</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>按键可以在“偏好设置”中更改。</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>把文件或文件夹拖到窗口上</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>菜单栏</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>游戏菜单</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>设置菜单</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>帮助菜单</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>选牌</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>上方的下一张牌</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>左边的下一张牌</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>下方的下一张牌</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>右边的下一张牌</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>播放或暂停音乐</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>切换循环方式</translation>
    </message>
    <message>
        <source>Play menu</source>
        <translation>操作菜单</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>音乐菜单</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>点亮所有相同的牌</translation>
    </message>
</context>
<context>
    <name>KeyPreferences</name>
    <message>
        <source>Moves</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>设置与帮助</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>无论使用哪种键盘布局，W、A、S、D 都指美式键盘上这些位置的键。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>请按下新的按键。按 Backspace 清除原有按键，按 Esc 保持不变。</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <translation>%1 要留给菜单和对话框使用，请按其他键。</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <translation>%1 已用于“%2”。</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <translation>固定按键：%1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>请按键…</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>改用在这里</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>保持不变</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>要在每日挑战中使用辅助吗？</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>继续这局</translation>
    </message>
    <message>
        <source>Use Help</source>
        <translation>使用辅助</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>“还能赢吗？”算作辅助。用了它，这一盘就不计纪录。</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>还能赢吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>能</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不能</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不确定</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Noto Sans CJK SC</source>
        <extracomment>The font family for characters that the font of the system lacks.</extracomment>
        <translation>Noto Sans CJK SC</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>欢迎来玩连连看</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>第一次玩？五个小棋盘，一分钟左右就能学会。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>以后也能从“帮助”菜单打开教学。</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <translation>闯过第 %1 关</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <translation>《%1》已收入画廊。</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <translation>下一关：</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <translation>推荐水平</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <translation>这个水平适合你的等级分 %1。</translation>
    </message>
    <message>
        <source>Make All %1</source>
        <translation>全部设为%1</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>程序库</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>每次消除一对，直到清空棋盘。两张相同的牌，只要能用一条最多拐两个弯的线连起来，就会消除。连线只能经过空位，也可以从棋盘外面绕过去。</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>拐一个弯</translation>
    </message>
    <message>
        <source>Two turns</source>
        <translation>拐两个弯</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>相同的牌</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>你先选的那张牌。</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>一对可以消除的牌。</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>右击或长按即可点亮。</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>两张相同的牌连不上时，虚线和叉号会指出哪里不通。</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>新棋盘和洗过的牌都一定能消完，但顺序不对，还是可能卡住。“提示”会指出一对能让你过关的牌，找不到时也会告诉你。在经典、百变和旅程中，“撤销”会放回刚消除的牌、收回那一对的得分，并且再扣 500 分。四秒内再次消除，就算连击。</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>你刚才在一个房间里。如果房间还开着，可以回去。</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>重新加入</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>更改中继…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>房间码被输错的次数太多，暂时无法凭它加入。</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>换个房间码</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>至少两人才能开局。</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>每队至少要有一人。</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>至少要有一位真人入座才能开局。</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>连接断开，正在重连…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>下一局你观战。</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>所有人准备好就开局。</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>关闭房间</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>离开房间</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>取消准备</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>座位已满。</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>大家合力，在时间用完前消完同一个棋盘。</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>大家的棋盘都一样，先消完的获胜。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Connection lost</source>
        <translation>已掉线</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>未准备</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <translation>%1的水平</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
    <message>
        <source>Computer partner</source>
        <translation>电脑搭档</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>用键盘玩</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>用鼠标玩</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <translation>
            <numerusform>先消 %n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（你）</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>名字和头像…</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>添加电脑搭档</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>添加电脑对手</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>添加一位用键盘的玩家</translation>
    </message>
</context>
<context>
    <name>Logo</name>
    <message>
        <source>Lianliankan</source>
        <translation>连连看</translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <translation>蔬果</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <translation>点心</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <translation>麻将</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <translation>我的图片</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>图案与背景</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>选择图片文件夹…</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Each Journey level that you clear adds a background.</source>
        <translation>旅程每过一关，就多一幅背景。</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <translation>%1（KDE）</translation>
    </message>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>请等图片处理完。</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <translation>把大图切成图案…</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <translation>洗牌 %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <translation>时间 %1 秒</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <translation>好运！</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <translation>倒霉！</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Lianliankan</source>
        <translation>连连看</translation>
    </message>
</context>
<context>
    <name>MainMenuBar</name>
    <message>
        <source>Menu bar</source>
        <translation>菜单栏</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n 张牌</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>保存形状</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>形状名称</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>你已经有一个同名的形状。</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铃铛</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>拱桥</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>骆驼</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>国际象棋盘</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>双箭头</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>雨云</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>铜钱</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>皇冠</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>茶杯</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>钻石</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>多米诺骨牌</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>牌坊</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>高脚杯</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>长城</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>冰激凌</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>瓢虫</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>花格</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <translation>菱形纹</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>雪山</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>宝塔</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潜水艇</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>靶子</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>火车</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗户</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>锯齿</translation>
    </message>
</context>
<context>
    <name>ModeGroups</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>一关接一关，还有百变和极速</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Uncover fifteen landscapes</source>
        <translation>揭开十五幅风景画</translation>
    </message>
    <message>
        <source>Relax</source>
        <translation>轻松玩</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>自由模式，还有五子贪吃蛇</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>One board a day for everyone</source>
        <translation>每天一局，人人同题</translation>
    </message>
    <message>
        <source>With Others</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>比速度，或合力消完一盘</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>开始经典、百变或旅程时选“悠闲”，就不限时间。这样的游戏没有时间奖励，也不进前十名。在旅程中仍能得到图画，最多两颗星。</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Games played</source>
        <translation>总局数</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>过关次数</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>五子棋胜局</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>消除了几对</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>游戏时长</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <translation>各局每对用时（秒），最近一局 %1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <translation>各局得分，最近一局 %1</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>对战局数</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>最高连击</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>总盘数</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>在时间耗尽前清空棋盘，时限逐关缩短。省下的时间、提示和洗牌都会折算成得分。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>百变</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Fifteen levels, each hiding a picture for your gallery. A dead end is shuffled for free, and a lost level is simply tried again.</source>
        <translation>共十五关，每关都藏着一幅画，等你收入画廊。卡住时会免费洗牌，没过关再试一次就好。</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <translation>已收集 %1/%2 幅</translation>
    </message>
    <message>
        <source>Free Play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <translation>五子贪吃蛇</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <translation>最多获胜 %1 轮</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <translation>简单最高分 %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <translation>普通最高分 %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <translation>困难最高分 %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>极速</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <translation>%2 局 %1 胜</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>新手教学</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>整局只有一个倒计时，每关换一个形状。每消一对都会加一点时间。连击让得分加倍，每连击五次得一个道具。</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>共十一关，每关的牌滑动方式都不同。每消一对都会加一点时间，偶尔还会碰上好运或霉运。</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>大小、形状和滑动方式任选，不限时间。“还能赢吗？”会告诉你能不能消完；消不完，可以“退回能赢的一步”。不用辅助才会记录最佳用时。</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>每天一个新棋盘，人人相同，规则同自由模式。看看你能连续完成多少天。</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>连续 %1 天</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <translation>最多连过 %1 盘</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>选择音乐</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <translation>播放此文件夹</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>播放整个文件夹</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>音乐音量</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <translation>播放列表：%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>松开即可用作背景音乐</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>选择音乐文件夹</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Repeat</source>
        <translation>循环方式</translation>
    </message>
    <message>
        <source>The List</source>
        <translation>列表循环</translation>
    </message>
    <message>
        <source>One Track</source>
        <translation>单曲循环</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不循环</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放控制</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>音乐音量</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>音效音量</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>你进入了前十名</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜轮数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>你上一局的成绩登上了排行榜。</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>新纪录：排行榜第 1 名！</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <translation>排行榜第 %1 名！</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>无名氏</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已消完</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <translation>
            <numerusform>出局，剩 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>剩 %n 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <translation>红色爱心</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>蓝色水滴</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>黄色闪电</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>紫色月亮</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>绿色嫩芽</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>粉色花朵</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Rat</source>
        <translation>鼠</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>牛</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>虎</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龙</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>鸡</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>猪</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>锦鲤</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>仙鹤</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>孔雀</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>章鱼</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>鹿</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>瓢虫</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>刺猬</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>海马</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>蜻蜓</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>图片 %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <translation>%1筒</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <translation>%1条</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <translation>红中</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>发财</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>白板</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>东风</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>南风</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>西风</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>北风</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <translation>%1万</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>兰花</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1，第 %2 行，第 %3 列</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <translation>世外桃源</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>漓江晨曦</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>茶山烟雨</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>江南水乡</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>竹海</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>西湖荷韵</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>层层梯田</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>黄山云海</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>月牙泉</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>草原暮色</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>长城秋色</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>中秋明月</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>雪山圣湖</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>雪中寒梅</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>元宵灯会</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>业余</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>No sliding</source>
        <translation>牌不滑动</translation>
    </message>
    <message>
        <source>Watermelon</source>
        <translation>西瓜</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>葡萄</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>樱桃</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>菠萝</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>胡萝卜</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>茄子</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>小白菜</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>莲藕</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>香菇</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>玉米</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>火龙果</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>桃子</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>辣椒</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>杨桃</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>豌豆荚</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>大蒜</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>葫芦</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>柿子</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>荔枝</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>西兰花</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>山竹</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>竹笋</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>牛油果</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>橘子</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>石榴</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>花生</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>樱桃萝卜</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>椰子</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>榴莲</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>葱</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>蓝莓</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>甘蔗</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <translation>冰糖葫芦</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>粽子</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>小笼包</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>珍珠奶茶</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>寿桃包</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>月饼</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>甜筒冰淇淋</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>草莓蛋糕</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>甜甜圈</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>汤圆</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>姜饼人</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>棒棒糖</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>巧克力</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>蛋挞</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>鲷鱼烧</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>拐杖糖</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>马卡龙</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>椒盐卷饼</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>纸杯蛋糕</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>焦糖布丁</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>冰棍</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>饺子</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>巧克力礼盒</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>瑞士卷</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>松饼</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>棉花糖</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>果冻</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>鸡蛋仔</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>蜂蜜罐</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>牛角包</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>芒果刨冰</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>春卷</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>小熊软糖</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>生日蛋糕</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <translation>%1 · 悠闲</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <translation>比轮数</translation>
    </message>
    <message>
        <source>Most Points</source>
        <translation>比得分</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <translation>%1 · 不计纪录：已知棋盘</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <translation>%1 · 不计纪录：已经见过</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <translation>%1 · 不计纪录：用了辅助</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <translation>%1 · 不计纪录：退回了进度</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>向下滑</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>向左滑</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>滑向上下两边</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>滑向左右两边</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>上下滑向中间</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>左右滑向中间</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>上半左滑，下半右滑</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>左半下滑，右半上滑</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>滑向四个角</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>滑向正中央</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <translation>已消除，还剩 %1 对。</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <translation>提示：第 %1 行第 %2 列和第 %3 行第 %4 列。</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <translation>已洗牌。</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <translation>已撤销一步。</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <translation>已恢复一步。</translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>这一对可以消除，但不保证能赢。</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>这一对可以消除，但要撤销或洗牌才能全部消完。</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>没有可以相连的牌，已自动洗牌。</translation>
    </message>
    <message>
        <source>Game saved.</source>
        <translation>已存档。</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>已读档。</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>没有存档。</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>将在下一局经典游戏中生效。</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>未找到音频设备，游戏将没有声音。</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <translation>音乐已更换为“%1”。</translation>
    </message>
    <message>
        <source>Cannot play “%1”: %2.</source>
        <translation>无法播放“%1”：%2。</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation>无法使用“%1”：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>已退回 %n 步，现在还能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <translation>已使用 %1 张图片。</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <translation>跳过了 %1 张重复的。</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <translation>跳过了 %1 个无法读取的文件。</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <translation>另有 %1 个文件用不上。</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>这局游戏在另一个窗口里玩过，已同步到那边的进度。</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>音乐已换成 %n 首曲目的列表。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot play “%1”: %2. %n more track(s) could not be played.</source>
        <translation>
            <numerusform>无法播放“%1”：%2。另有 %n 首也无法播放。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>新纪录！</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n 张牌解冻了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>时间冻结了。</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>选一张要炸掉的牌。</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>石头挡了路，已经碎掉了。</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>冰块挡了路，已经化开了。</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <translation>已保存为“%1”，在自由模式里可以找到。</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <translation>已删除“%1”。画好的图还在这里。</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>这局游戏已在另一个窗口里结束。</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>你在另一个窗口里画过形状，已同步到那边的样子。</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>已添加到应用程序菜单，可在偏好设置中移除。</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>已从应用程序菜单中移除。</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>已改选这张牌。</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>找不到？“提示”会指出一对。</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <translation>已复制棋盘码 %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>已复制。朋友可以把它粘贴到“输入棋盘码”中。</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>已把形状复制为文本。</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <translation>形状已改名为“%1”。</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <translation>你已经有一个叫“%1”的形状了。</translation>
    </message>
    <message>
        <source>The copied text is not a shape: %1.</source>
        <translation>复制的文本不是形状：%1。</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>日期被调回过，这次每日挑战不计入连续天数。</translation>
    </message>
    <message>
        <source>%2 in a row. Pairs left: %1.</source>
        <translation>%2 连击，还剩 %1 对。</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <translation>得到道具：%1。</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>这一盘还能赢，不用退回。</translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>找不到确定能赢的一步，已退回开头。</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Blank Sheet</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>你画的图还没保存。退出游戏前，可以用撤销把它找回来。</translation>
    </message>
    <message>
        <source>Start From a Shape</source>
        <translation>选一个形状来修改</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <translation>能消几对</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <translation>名次</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <translation>还剩几张</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <translation>名次</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <translation>还剩几张</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>不计时，成绩不进前十名。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠闲</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <translation>已离开</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>掉线</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘玩家</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <translation>%1已选中</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Ready When You Are</source>
        <translation>准备好就开始</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>按“开始”后才会亮牌。</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>按“开始”后才会计时。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <translation>说一句…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>说一句</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <translation>屏蔽短语</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>你好！</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>祝你好运！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>打得漂亮！</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>好险！</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>再来一局？</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>请稍等。</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>谢谢！</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>我先走了，再见！</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>上一幅</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>下一幅</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>重玩此关</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>设为背景</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>这已经是第一幅画了。</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>在旅程中多过几关，就能得到更多图画。</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <translation>道具</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>你的名字和头像</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>偏好设置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <translation>恢复默认按键</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>所有按键已恢复默认。</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message>
        <source>Next (%1 more)</source>
        <translation>下一条（还有 %1 条）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>剩余 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>退出游戏？</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍要退出</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>你正在和其他玩家对战。现在退出就是认输。</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>现在退出，尚未写入的内容会丢失。如果留下，游戏会继续尝试写入。</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>现在已全部保存，退出不会丢失任何内容。</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>你是房主。现在退出会关闭房间，所有人都将离开。</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>你正和其他人在一个房间里。你退出后，他们会继续玩。</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>掉线</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2扔来的%1</translation>
    </message>
    <message>
        <source>your target</source>
        <translation>你的目标</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 连击</translation>
    </message>
    <message>
        <source>In fog</source>
        <translation>迷雾中</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>改看这位玩家</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <translation>新称号！</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>你的称号</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <translation>最高分 %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>最佳用时 %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>You have no hints left.</source>
        <translation>提示次数已用完。</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>洗牌次数已用完。</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>没有可以相连的牌，无法提示。</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>没有可撤销的步骤。</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>没有撤销过的步骤可以恢复。</translation>
    </message>
    <message>
        <source>Undo costs %1 points, and you do not have that many yet.</source>
        <translation>撤销要扣 %1 分，你的分数还不够。</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>时间已经冻结了。</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>这个模式不能撤销。</translation>
    </message>
    <message>
        <source>Those two are not the same.</source>
        <translation>这两张不一样。</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>要拐三个弯才连得上，连线最多只能拐两个弯。</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>有牌挡住了。</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>有石头挡住了。</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>石头消不掉。</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>这张牌冻住了，先消掉它旁边的牌。</translation>
    </message>
    <message>
        <source>You have no %1. Five quick matches in a row earn an item.</source>
        <translation>你没有“%1”。每连击五次，得一个道具。</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>这个模式没有这种道具。</translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>只有自由模式和每日挑战可以退回能赢的一步。</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>这不是中继的地址。地址应以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>中继</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>使用公共中继</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>中继是帮助朋友通过互联网连到你房间的服务器。留空则使用公共中继，也可以输入你或朋友架设的中继的地址。</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>中继的地址</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>使用这个中继？</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>通过互联网一起玩？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>生成邀请</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>加入房间</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>游戏内容是加密的，但房间里的其他人可以得知你的 IP 地址。请和认识的人一起玩。</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>这份邀请使用的中继既不是公共中继，也不是你自己的。它的运营者能看到你的地址，但看不到游戏内容。请只在信任发送者时加入。</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>你们通过公共中继连接。中继能看到你的地址，但看不到游戏内容。它由 iroh 的开发者 number 0 运营，不保证可用。</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>你们通过你自己的中继连接。中继能看到你的地址，但看不到游戏内容。</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>重命名形状</translation>
    </message>
</context>
<context>
    <name>ReplayControl</name>
    <message>
        <source>Stop Replay</source>
        <translation>停止回放</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <translation>全部消除</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>胜利！</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>到达关卡</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>You beat %1 by</source>
        <translation>比 %1 快了</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <translation>比 %1 慢了</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <translation>追平了 %1</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>最高连击</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Bao</source>
        <extracomment>The computer rivals: a panda, a fox, a tiger, a rabbit and an owl.</extracomment>
        <translation>包包</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>小火</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>大虎</translation>
    </message>
    <message>
        <source>Mochi</source>
        <translation>糯米</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>夜博士</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>键盘玩家</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>The room code is wrong.</source>
        <translation>房间码不对。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>输错次数太多，请一分钟后再试。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房间已满。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>房主把你移出了房间。</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>房主判定你的一步无效，你已被移出房间。</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>房主关闭了房间。</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>找不到这个地址。地址形如 192.168.1.5:47015。</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>这个地址没有房间应答。是不是被防火墙挡住了？</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>这个地址上应答的不是本游戏的房间。</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>与房主的连接已断开。</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>无法创建房间。请检查 settings.json 中的“room_address”。</translation>
    </message>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>一起来玩连连看吧！依次选择“一起玩”“开始”“加入房间”，再粘贴这一段：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>你的房间里已经开始了一局。</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>邀请已复制，粘贴到任意聊天里即可。</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>这个房间收到的错误房间码太多了。请向房主要一个新的房间码。</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>这份邀请已失效。请向房主要一份新的。</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>那个房间里已经没有你的座位了。请让房主重新邀请你。</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>另一个窗口正在使用你在那个房间的座位。</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>房主的游戏版本和你的不同。版本较旧的一方需要升级。</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>这段文字里没有邀请。邀请是以“llk1”开头的一长串字符。</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>邀请不完整。请复制全部内容，再粘贴一次。</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>邀请里有字符被改动了。请重新复制。</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>那个房间没有回应，房主可能已经关闭了它。</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>没有中继回应。请检查你的网络连接。</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>房主把玩法换成了对战。</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>房主把玩法换成了合作。</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>和朋友玩</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>“邀请朋友”会复制一条邀请，用任何聊天软件发出去，朋友粘贴后即可加入。在局域网里，用六位房间码就行。每个房间都经过加密，联机时不能暂停。中途进来的人先观战，可以入座参加下一局。</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <translation>合作的形状</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>对战的形状</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>你已经在一个房间里。房主可以在大厅里切换对战和合作。</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>You are out of this round.</source>
        <translation>你本局已出局。</translation>
    </message>
    <message>
        <source>%1 throws %2 at you!</source>
        <translation>%1向你扔来%2！</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>%n 秒内再不消除就会出局。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <translation>%1本局已出局。</translation>
    </message>
    <message>
        <source>%1 throws %2 at %3!</source>
        <translation>%1向%3扔出%2！</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>连接断开，正在重连…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>房主的形状</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 盘</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>只有房主才能更改。</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>每局换一个形状</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>连击可得辅助和攻击道具。</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>组队</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>任一队员消完，全队获胜。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>房主自制的形状</translation>
    </message>
    <message>
        <source>Head starts</source>
        <translation>让先</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>慢一些的玩家开局少几张牌。</translation>
    </message>
    <message>
        <source>Give…</source>
        <translation>设置…</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>剩下的人不够再开一局。</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>等待其他人…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>准备</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <translation>极速总是限时的。点第一张牌时，从 %1 开始倒计时。</translation>
    </message>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>整局只有一个倒计时：消除能加时间，连击能得道具。</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>保存形状</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>未解锁</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>滚动条</translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>文字大小</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>选择形状</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>每关换一个形状</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <translation>选择一张排着多个图案的大图</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Empty cells: %1.</source>
        <translation>%1 格是空的。</translation>
    </message>
    <message>
        <source>Duplicates: %1.</source>
        <translation>%1 格重复。</translation>
    </message>
    <message>
        <source>Not needed: %1.</source>
        <translation>另有 %1 格用不上。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>大图及其网格。不使用的格子显示为暗色。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>这样切不出图案。请改一下列数或行数。</translation>
    </message>
    <message>
        <source>Pictures: %1.</source>
        <translation>得到 %1 种图案。</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <translation>把大图切成图案</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>使用这些图案</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>所有牌保持不动。</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>每列的牌向下落。</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>每行的牌向左靠。</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>上半向上，下半向下。</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>左半向左，右半向右。</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>上下两半向中间靠拢。</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>左右两半向中间靠拢。</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>上半向左，下半向右。</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>左半向下，右半向上。</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>牌向四角散开。</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>牌向中心聚拢。</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>每消一对，剩下的牌可能会滑动，方向见棋盘旁的标志。</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>Your Team Wins!</source>
        <translation>你的队赢了！</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>对方队获胜</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <translation>你是第 %1 名</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1获胜。</translation>
    </message>
    <message>
        <source>No Result</source>
        <translation>不分胜负</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>这一局不计纪录。</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>有人掉线，或留到最后的人一对也没消。</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>蓝队获胜！</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>红队获胜！</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <translation>%1获胜！</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <translation>你的新称号是“%1”。</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <translation>已准备</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>让先 %n 对</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>No record yet</source>
        <translation>暂无纪录</translation>
    </message>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>这些选项用于新游戏，正在玩的那局不变。</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Pick the two equal tiles. A straight line joins them.</source>
        <translation>选出两张相同的牌，一条直线就能连上。</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>连线可以拐一个弯。请选这两张牌。</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>连线最多拐两个弯。请消除这两对牌。</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>连线可以从外面绕过去。请消除这两对牌。</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>试着消除两张点亮的牌。</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>它们被挡住了。先消除另一对，让出路来。</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>现在路通了。把剩下的牌都消除吧。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <translation>用鼠标点牌，或者用方向键和“%1”。</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>按 Esc 可以跳过教学。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <translation>减小%1，当前为 %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <translation>增大%1，当前为 %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <translation>%1 来自更新版本的游戏，因此不会读取，也不会覆盖。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. It has been kept as “%3”.</source>
        <translation>%1 已损坏：%2。已保留为“%3”。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. It has been left as it is.</source>
        <translation>%1 已损坏：%2。未作改动。</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <translation>“%1”现已写入。</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <translation>%1 是一个链接，但它指向的文件不存在。在文件恢复之前，不会写入任何内容。</translation>
    </message>
    <message>
        <source>%1 was read, except for %2. The original has been kept as “%3”.</source>
        <translation>已读取 %1，但%2无法使用。原文件已保留为“%3”。</translation>
    </message>
    <message>
        <source>%1 was read, except for %2. It has been left as it is.</source>
        <translation>已读取 %1，但%2无法使用。文件保持原样。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other part(s)</source>
        <translation>
            <numerusform>%1和另外 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <translation>路径 %1 中有名称不是 UTF-8 编码。请重命名那个文件夹后再试。</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <translation>已点亮</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <translation>冰冻的%1</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>选择图片文件夹</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Level %1 of %2</source>
        <translation>第 %1/%2 关</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <translation>%1 · 悠闲</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Time ran out.</source>
        <translation>时间到了。</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>没有可以相连的牌，洗牌次数也已用完。</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <translation>你清空了棋盘，用时 %1。</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>你闯过了全部 %n 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lianliankan</source>
        <translation>连连看</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用过辅助</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>漂亮！</translation>
    </message>
    <message>
        <source>Superb!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <translation>势如破竹！</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <translation>出神入化！</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <translation>还剩几对</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>目标用时</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <translation>还剩几对</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>目标用时</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>秒</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <translation>冻结 %1 秒</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation>选两张相同的牌，连线最多拐两个弯就能消除。</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>二至六人在时间用完前合力消完同一个棋盘。每消完一盘，下一盘会更大。你们能连过几盘？</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>颜色和标记</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>每位玩家都有自己的颜色和标记，显示在选中的牌和连线上。两人消同一张牌时，先消的算数，另一人没有任何损失。</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>一切共用</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>不论谁消的都算连击，每连击五次得一个提示、洗牌、炸弹或冻结，人人都能用。无牌可消时免费洗牌，没有人会因为慢而出局。</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>共用一台电脑</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>在大厅选择“添加一位用键盘的玩家”，就可以一人用鼠标点，一人用键盘。也可以和电脑搭档一起玩，它会跟着你的节奏，不碰你选中的牌。</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>连过 %n 盘</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>暂无纪录</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>纪录是连续消完的最多盘数，和谁搭档都算。</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>合力消完了！</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>时间到了</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <translation>这一盘用时 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>还剩 %n 对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>连续消完 %n 盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>下一盘</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <translation>连过盘数</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>你的最佳</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>合作：大家共用一个棋盘、一个计时。你们能连过几盘？</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>下一步选择和谁玩：电脑搭档、身边的人，或各地的朋友。</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>一人用鼠标点，一人用键盘。</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>获胜轮数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>无名氏</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>榜上还没有人，快来玩一局抢占榜首吧。</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <translation>* 该局曾读档。</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>连击</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <translation>曲目</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>正在查找曲目…</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <translation>静水</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <translation>赛龙舟</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <translation>月下竹林</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Stones</source>
        <translation>石头</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>石头会挡住连线，而且不会消失。把它周围的牌消掉就行。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰块</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>冰冻的牌会挡住连线，也不能选。消掉它上下左右紧挨着的任何一张牌，它就会解冻。</translation>
    </message>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>标出一对可以消除的牌，并画出连线。</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>重新排列剩下的牌，保证能全部消除。</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>任选一张牌，冰冻的也行。它会和一张相同的牌一起消失，不管那张在哪里。</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>时间停住八秒，连击也不会断。</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>每次消除都会加时间，快速连击还能得到道具。</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>每次消除后，牌会按图示的方向滑动。</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>石头不能消除，连线要绕开它。</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>提示会指出一对可以消除的牌。</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>洗牌会重新排列，让新的牌连得上。</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>炸弹会消除你选的牌，连同一张相同的牌。</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>冻结让时间停住 8 秒，你可以继续消除。</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>镜像是一种攻击，会把棋盘左右翻转。</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>迷雾是一种攻击，4 秒内只看得见附近的牌。</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>加牌是一种攻击，会给棋盘添上两对牌。</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <translation>关闭说明</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>先清空棋盘的人获胜。30 秒没有消除就会出局。</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>消除紧挨着冰块的牌，冰块就会融化。</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>在时间内合力消完。带彩框的是搭档选中的牌。</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>悠闲模式不计纪录。</translation>
    </message>
    <message>
        <source>This game sets no record, because it came from a code, a seed or a file.</source>
        <translation>这一局来自棋盘码、种子或文件，因此不计纪录。</translation>
    </message>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>这个棋盘在另一局游戏里出现过，因此不计纪录。</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>用了辅助，因此不计纪录。</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>读档或另一个窗口使进度退回，因此不计纪录。</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <translation>0（静音）</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>请在系统的文件对话框中选择。</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>座位已满。</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>你在观战</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>正在观看%1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>点小棋盘，改看那位玩家。</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>下一局你上场。</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <translation>观战：</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>没有人观战。</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>我来观战</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>观战席已满。</translation>
    </message>
</context>
</TS>
