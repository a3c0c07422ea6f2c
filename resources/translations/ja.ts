<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>Lianliankanについて</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>ライセンス…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>同じ牌をつないで消すゲームです。どの盤面も必ずクリアできます。コード、グラフィック、音楽はMITライセンスで自由に利用できます。RustとQtで作られています。</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>QtはGNU LGPL バージョン3に基づいて使用しています。ソースは %1 で入手できます。</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>振り返り中は使えません。先に「ここからプレイ」か「戻る」を選んでください。</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>牌の盤面でのみ使えます。</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>「チュートリアル」か「スキップ」を選びましょう。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>一時停止中です。</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>このステージはクリア済みです。次のステージへ進んでください。</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>ゲームは終了しました。</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>ラウンド中にのみ使えます。</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>このラウンドは観戦中です。</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>新規</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>すでにホームを表示しています。</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>この盤面を最初から</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>最初からやり直せるのは、フリープレイとデイリーだけです。</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>セーブ</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>このゲームはセーブできません。</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>ロード</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>パズルに制限時間はありません。ごゆっくりどうぞ。</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>ほかのプレイヤーとのラウンドは一時停止できません。</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>進行中のゲームがないため、一時停止できません。</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>殿堂</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>最近の盤面</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>すでにギャラリーを表示しています。</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>レイアウト編集</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>編集</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>すでにレイアウト編集を開いています。</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>クラシックのレイアウト…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>盤面コードをコピー</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>この盤面には盤面コードがありません。</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>フリープレイかデイリーの盤面をクリアすると、結果をコピーできます。</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>盤面コードでプレイ…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>ヒントは五目並べの自分の手番でのみ使えます。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>パズルはシャッフルできません。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>ボム</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>フリーズ</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>霧</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>おじゃま牌</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>次のターゲット</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>ターゲットはアイテムありの対戦でのみ選べます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻せる操作がありません。</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直せる操作がありません。</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>勝てる局面に戻る</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>まだ勝てる？</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>勝てる？</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>「まだ勝てる？」はフリープレイとデイリーで使えます。</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>消せるペア数を表示</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>消せるペア数は、のんびりのクラシックなど、記録や星に関わらないゲームでのみ表示されます。</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>すでに振り返りを表示しています。</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>振り返りは、盤面が終わってから使えます。</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>プレイリスト…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>プレイリスト</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>音楽を一時停止</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>音楽を再生</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>前の曲</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>次の曲</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>ランダム再生</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>全曲リピート</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>1曲リピート</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>リピートしない</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>音楽を変更…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>音楽を変更</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>フォルダーを再生…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>標準の音楽</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>すでに標準の音楽が選ばれています。</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>ツールバーを表示</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>牌と背景…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>環境設定…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>ゲーム情報</translation>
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
        <extracomment>A wired network.</extracomment>
        <translation>有線</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>仮想ネットワーク</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>このコンピューターのみ</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>その他のネットワーク</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>アドレスをコピーしました。</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>%1をコピー</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>このルームのアドレス</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>友だちと同じネットワークのアドレスを伝えてください。上にあるものほど、つながる可能性が高いアドレスです。</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>リプレイを見る</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>全11ステージ。ステージごとに牌の動き方が変わります。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>各ステージに制限時間があり、牌を消すたびに少し増えます。</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>背景を選択</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>ベストタイム更新！</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>ベストタイム</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n行</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>盤面、%1、%2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>空き</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>盤面を開く</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1秒</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>盤面のプレビュー</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>残り時間：%1秒</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>残りヒント：%1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>残りシャッフル：%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>スコア</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>ディスクの応答待ち…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>開く</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>先に一覧からフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>先に一覧からファイルかフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>このフォルダーを使う</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>上のフォルダー</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>これより上のフォルダーはありません。</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>パス</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>%1を含める</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>このフォルダーを開けません。%1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>このフォルダーには選べるものがありません。</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>UTF-8テキストではありません。</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>途中で切れています。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>%1行目が正しいJSONではありません。</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>このゲームが書き込む内容と異なります。</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>値「%1」が正しくないか、ありません。</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>存在しません。</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>アクセス権がありません。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>ディスクが読み取り専用です。</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>フォルダーがあるべき場所にファイルがあります。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>パスが長すぎます。</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>使用中です。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>ドライブが応答しません。</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>ディスクまたはシステムでエラーが発生しました。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>サイズが%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>壊れています。</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>このゲームもffmpegも対応していない形式です。</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>ストアの保護（DRM）があるため、そのストアのアプリでしか再生できません。</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>音楽ではなく画像です。</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>音楽ではなくウェブページです。ダウンロードに失敗した可能性があります。</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>音楽ではなくテキストです。</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>音楽ではなく文書です。</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>アーカイブです。先に展開してください。</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>音楽ではなくプログラムです。</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>音声のない動画です。</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>途中から壊れています。</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>音声が入っていません。</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>読み込むには %1 パッケージが必要です。</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>MIDIには %1 パッケージなどのサウンドフォントが必要です。</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>このコンピューター上のファイルではありません。</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>プレイリスト内の名前が文字化けしています。UTF-8（.m3u8）で保存し直してください。</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>音楽が入っていません。</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>曲やフォルダーが%Ln個を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>一度に選んだファイルが多すぎます。フォルダーごと選んでください。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>盤面に牌がありません。</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>壊れているか、このシステムでは読み込めない画像です。</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>%1形式の画像には %2 パッケージが必要です。</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>このシステムでは、この%1画像を読み込めません。PNGかJPEGで保存してください。</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>中身が空か、ほかのファイルの画像を参照しているだけです。</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>%nメガピクセルを超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>読み込める画像がありません。</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>勝利！</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>新記録！</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>クリア！</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>クラシックのレイアウト</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>同じ牌をつないで消し、次々にクリアしましょう。</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>ステージごとに変更</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>最初のステージは%1。進むごとに短くなります。</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>この表を消去しますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>消去</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>この表のスコアをすべて消去します。元には戻せません。ほかの表は残ります。</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>準備完了！</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>ルールはこれだけ。同じ牌2枚を、曲がり角2つまでの線でつなぎます。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>時間を気にせず遊ぶなら、ホームでゲームを選んで「のんびり」にしましょう。</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>パズルのコードは puzzle-3-7-v1 のような形式で、グレードは1～5です。</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>この結果は途中で切れているか、壊れています。行全体か、盤面コードだけを貼り付けてください。</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>盤面コードは 16x9-down-7-v1 のような形式です。</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>このコードは別のバージョンのゲームのものです。</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>コード内のスライドの種類が不明です。</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>コード内のレイアウトが不明です。</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>このコードはスライドを指定していますが、障害物があると牌はスライドしません。</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>牌の枚数は偶数にしてください。</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>盤面のサイズは4×4～30×16です。</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>盤面コードでプレイ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>コードを使うと、誰でも同じ盤面やパズルで遊べます（記録対象外）。友だちの結果をまるごと貼り付けると、そのゴーストと競争できます。</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>盤面コード</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>翡翠色</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>松葉色</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>湖水色</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>夜空色</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>梅紫</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>えんじ色</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>茶色</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>墨色</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>青磁色</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>柳色</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>空色</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>あやめ色</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>ライラック</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>桃色</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>砂色</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>霞色</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>色を選ぶか、%1 のような6桁のカラーコードを入力してください。</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>その他の色</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>得点×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1コンボ</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>コンボ</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>%1の続き</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>障害物があると、牌はスライドしません。</translation>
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
        <translation>定番サイズ（18×8）</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>盤面を開く…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>連続日数</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>その日の盤面は、まだ遊べません。</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>後日クリア</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>当日クリア</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>過去分をプレイ</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>今日の盤面はクリア済みです。明日は新しい盤面が届きます。</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>制限時間はなく、タイムを計ります。</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>この盤面は後日クリア済みです。もう一度遊んでもベストタイムにはなりません。</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>この盤面は当日クリア済みです。もう一度遊んでもベストタイムにはなりません。</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>過去分をクリアすると「後日クリア」になります。ベストタイムには残らず、途切れた連続日数も戻りません。</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>今日の盤面</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>目安タイム %1</translation>
    </message>
</context>
<context>
    <name>DailyMonth</name>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in Qt&apos;s notation for dates.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>This is the present month.</source>
        <translation>今月を表示しています。</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>次の月</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>みんなが同じ盤面に挑戦。毎日新しくなります。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>今日の分をプレイ</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>「続きから」で%1の盤面に戻ります。</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>友だちのコードでプレイ…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>カレンダー</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>消せるペアがありません。続けると、このゲームは記録対象外になります。</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>消せるペアがありません。</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>削除しますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>自作のレイアウトから「%1」を削除します。編集中の内容は残ります。</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>Lianliankanをアプリメニューに追加しますか？</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>メニューに追加</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>追加しない</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1、赤枠付き</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>レイアウト。%1列、%2行。</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>矢印キーで移動、スペースで配置、Shiftと矢印キーで線を引きます。</translation>
    </message>
</context>
<context>
    <name>DropDown</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Your board is flipped left to right.</source>
        <translation>盤面が左右反転しました。</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>盤面に霧がかかりました。</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>盤面におじゃま牌が降ってきました。</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1にミラーを投げました。</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1に霧を投げました。</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1におじゃま牌を投げました。</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1が参加しました。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1が退出しました。</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1は時間内に消せず、脱落しました。</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1は接続が切れて脱落しました。</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1はルール違反で脱落しました。</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>接続が回復しました。</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>ポート%1は使用中のため、別のポートを使います。</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>相手の盤面を左右反転させます。</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>4秒間、相手の牌の約4分の3を隠します。見えるのはポインターの周りだけです。</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>相手の盤面に牌を2ペア増やします。</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>攻撃は先頭の相手に飛びます。ほかの相手を狙うには、その盤面を押します。狙われた人には予告が出て、攻撃のあと5秒間は守られます。同じ人に同じ攻撃が続けて当たることはありません。</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>2～6人に同じ盤面が配られ、最初にクリアした人の勝ちです。30秒間1ペアも消せないと脱落します。全員がヒントとシャッフルを1つずつ持ってスタート。5コンボするか、アイテムが出ないまま8ペア消すと、ヒント、シャッフル、ボム、攻撃のどれかが手に入ります。</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>ハンデと称号</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>ホストは各プレイヤーに最大%nペアのハンデを付けられます。記録対象のラウンドではレートが変動し、レートに応じて10種類の称号がもらえます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>称号 %1/10 · レート %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>初級との対戦</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>中級との対戦</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>上級との対戦</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>達人との対戦</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>対人戦</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>%Ln戦%L1勝</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>全員に同じ盤面が配られ、最初にクリアした人が勝つ対戦です。</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>次の画面で相手を選びます。CPUとも、遠くの友だちとも遊べます。</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>はりきり子ガモ</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>こつこつカメ</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>働き者のハチ</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>ぴょんぴょんガエル</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>俊足のウサギ</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>知恵者のキツネ</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>千里眼のフクロウ</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>疾風の駿馬</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>無双の猛虎</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>天翔ける龍</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>アシストなしでクリアすると星が増えます。</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>3つ目の星は、時間制限ありで狙えます。</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>%1を切ると3つ目の星がもらえます。</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>牌は%n枚。このレイアウトで遊べます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>赤枠の氷は溶かせません。隣に牌を置いてください。</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>赤枠の牌は石にさえぎられ、どの牌ともつながりません。</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>赤枠の錠前は開けられません。鍵を置いてください。</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>赤枠の鍵は取れません。通り道を作ってください。</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>赤枠の牌は消せません。通り道を作ってください。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>牌が%n枚で、奇数です。1枚足すか減らしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>牌を置くか、元にするレイアウトを開いてください。</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>牌</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>氷</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>石</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>空き</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>錠前</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>ベール</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新規レイアウト</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>上下対称</translation>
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
        <extracomment>A verb, on a button.</extracomment>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>名前を変更できるのは、保存したレイアウトだけです。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>削除できるのは、保存したレイアウトだけです。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>試しに遊ぶ</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>人物</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>The small picture that stands for a player.</extracomment>
        <translation>アイコン</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Usable files</source>
        <extracomment>A filter in a file dialog, which shows the files that the game can open.</extracomment>
        <translation>対応ファイル</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>空き</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>黒石</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>エサ</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>白石</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>五目並べの盤</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>スネークのコース</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>速さ</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>次にスネーク</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>まずは五目並べ</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>白石は障害物として残るので、早く勝つほど楽なコースになります。壁や石、自分の体にぶつからないように、赤いエサを目指しましょう。

「勝ち抜き」では、エサを1つ食べるとそのラウンドは勝ちとなり、また五目並べが始まります。「スコアアタック」では、黒石も食べられる木の実に変わり、食べるたびに体が伸びます。</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>あなたは黒で先手です。空いている交点に、交互に石を置きます。

縦・横・斜めのどれかに自分の石を5つ以上並べれば勝ち。白に先に並べられるとゲームオーバーです。「ヒント」や「元に戻す」も使えますが、そのゲームはトップ10に入りません。</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>あなた（黒）の番です。</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>白が考えています…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>5つ並びました！次はスネークです。</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>盤が埋まりました。このラウンドをやり直します。</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>矢印キーかスワイプでスタートします。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>%1、矢印キー、スワイプで操作します。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>矢印キーかスワイプで操作します。</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>ラウンド勝利！五目並べに戻ります。</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>白が5つ並べました。</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>ヘビが壁にぶつかりました。</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>ヘビが石にぶつかりました。</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>ヘビが自分をかみました。</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>ヘビがコースを埋め尽くしました。</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>勝利！</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>盤面のプレビュー</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>五目並べで勝ったら、残った石の間をヘビで駆け抜けましょう。</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>次の画面で、目標、相手、ヘビの速さを選びます。</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>五目並べで勝ったら、残った石の間をヘビで駆け抜けましょう。</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>エサを1つ食べればラウンド勝利。また五目並べが始まります。</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>ぶつかるまでに、できるだけたくさん食べましょう。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>ヘビの速さ</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>マス/秒</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>プレイ</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>好きなサイズやレイアウトで、時間を気にせず1面ずつ遊べます。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>大</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>自由</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>「ヒント」「シャッフル」「元に戻す」などのアシストを使うと、ベストタイムには残りません。</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>フリープレイをアシストなしでクリアすると、ベストタイムが残ります。</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>もっと友だちを呼ぶ</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>友だちと遊ぶ</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>友だちを招待</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>インターネット経由で、遠くの友だちもルームに入れるようにします。</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>ホームネットワークに公開</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>ルームに参加…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>名所めぐりで集めた絵</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>集めた絵</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>名所めぐりのステージ%1をクリアすると手に入ります。</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>使うと記録対象外</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>使うと星1つ</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>使うと失敗扱い</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>%Ln点消費</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>セーブとロード</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>共有</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>その他</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>モード切り替え</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>外観</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>システム</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>牌やヘビが、滑らずに一瞬で移動します。</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>消したときの線</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>牌をつないだ線を表示する時間です。</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>短め</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>長め</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>最長</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>消せるペア数を表示</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>記録に関わらないゲームで、いま消せるペアの数を表示します。</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>自分のゴーストと競争</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>フリープレイとデイリーで、ベストタイムのペースをバーで表示します。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>内蔵の曲</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>インターネット用の中継サーバー</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>公開中継サーバー</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>中継サーバーを変更…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>アプリメニューに表示</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>ほかのアプリと一緒に、このゲームをメニューに並べます。</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>あなた</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>友だち：%1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>自己ベスト：%1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1秒リード</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1秒遅れ</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>互角</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>ルームを閉じますか？</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>ルームを出ますか？</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>このパズルをあきらめますか？</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>最初からやり直しますか？</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>プレイ中のゲームを終了しますか？</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>残る</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>プレイを続ける</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>ルームを閉じる</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>ルームを出る</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>このゲームを終了</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>あなたはルームのホストです。別のゲームを始めるとルームが閉じ、全員が退出します。</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>ルームに参加中です。別のゲームを始めると、ルームから退出します。</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>進行中のラウンドも棄権になります。</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>このパズルは初挑戦です。あきらめると失敗となり、レートに反映されます。</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>すべての牌が最初の位置に戻り、タイムも0になります。やり直した盤面はベストタイムの対象外です。</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>「%1」をプレイ中です。セーブデータをロードすると、プレイ中のゲームは終了します。</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>「%1」をプレイ中です。新しいゲームを始めると、プレイ中のゲームは終了します。</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>浮き輪の牌を%n手以内に救出しましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>%nコンボを決めて、盤面をクリアしましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>牌を全部消しましょう。</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>救出する牌</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>目標：%1コンボ</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>達成</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>目標達成！あとは盤面をクリアしましょう。</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>グレード%1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>マスの行がありません。</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>レイアウトに牌がありません。牌は x で記してください。</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>「%1」は、絵柄の番号、ドット、o、番号に i・k・l・v を付けたもののどれでもありません。</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>「%1」は x、o、i、k、l、v、ドット、1、0 以外の文字です。</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>未記入のマスがあります。空きマスにはドットを書いてください。</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>絵柄の番号%1は大きすぎます。最大は%2です。</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>行の長さが%1マスです。%2マスにしてください。</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>この行は%nマスありますが、上限は%1マスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>ここから2つ目の盤面が始まっていますが、遊べるのは1つだけです。</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>行数が%nを超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>絵柄%1の牌が奇数（%2枚）です。</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>レイアウトの牌が奇数（%1枚）です。</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>消せる牌に接していないため、溶かせない氷があります。</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>石にさえぎられて、どの牌ともつながらない牌があります。</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>錠前がありますが、開ける鍵がありません。</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>錠前にさえぎられて、取れない鍵があります。</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>障害物のせいでペアにできない牌が必ず残るため、クリアできません。</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>プレイ中</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>殿堂</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>表を消去…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>この表は空です。</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>ロード使用</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>各プレイヤーの盤面から、あらかじめ消しておくペアの数を選びます。ハンデありのラウンドは、CPU戦の記録に残りません。</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>あなたのハンデ</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1のハンデ</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>トピック</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>つなぎ方</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>モード</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>アイテムと障害物</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>ルームを選び、ホストの画面にあるコードを入力してください。</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>このネットワークではルームを検索できません（VPNではよくあることです）。ホストの画面にあるアドレスを入力するか、招待状を使ってください。</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>ネットワーク内のルームを探しています…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>ルームはまだ見つかっていません。ホストの画面にあるアドレスを入力するか、招待状を使ってください。</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>ルームコード</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>ルームコード</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>アドレス（%1）</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>ネットワークに接続されていません。</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>アドレス：%1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>すべてのアドレス…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>同じネットワークの友だちは、「ルームに参加」でこのルームを選ぶかアドレスを入力し、コードを入れると参加できます。</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>画像を準備しています…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>友だちから届いた招待状をコピーして、ここに貼り付けてください。メッセージ全体でもかまいません。</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>招待状</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>貼り付け</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>招待状ができました</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>招待状を作成中…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>チャットなどに貼り付けて送りましょう。友だちはそれをコピーして「みんなで」→「プレイ」→「ルームに参加」と進みます。</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>中継サーバーに接続しています。最大で10秒かかります。</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>招待状をコピー</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>ルームに参加</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>参加方法</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>招待状</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>ホームネットワーク</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>参加</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>接続中…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>ルームに接続中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>絵を手に入れるたびに寄り道が開き、新しいステージで遊べます。</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>クリアで星1つ、「ヒント」「シャッフル」「元に戻す」なしで星2つ、さらに速ければ星3つです。</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>制限時間なし。絵は手に入り、星も2つまでもらえます。</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeyHelp</name>
    <message>
        <source>, </source>
        <comment>between keys</comment>
        <extracomment>This separates the items in a list of keys.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Click, tap</source>
        <extracomment>Two ways to select a tile. A list of keys follows.</extracomment>
        <translation>クリック、タップ</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>もう一度クリック</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>右クリック、長押し</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>カーソル移動、ヘビの操作</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>次の牌へジャンプ</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>メニューを開く</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>好きな音楽を再生</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>ファイルやフォルダーをこの画面にドロップ</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>キーは「環境設定」で変更できます。</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>プレイメニュー</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>音楽の再生／一時停止</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>リピートの切り替え</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>メニューバー</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>ゲームメニュー</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>音楽メニュー</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>設定メニュー</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>ヘルプメニュー</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>牌を選択</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>同じ牌をすべて光らせる</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>左へ</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>上の牌へ</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>左の牌へ</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>下の牌へ</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>右の牌へ</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>メニューキー</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Shift</translation>
    </message>
</context>
<context>
    <name>KeyPreferences</name>
    <message>
        <source>Moves</source>
        <extracomment>The heading of the keys for Hint, Shuffle, Undo and the like.</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>設定とヘルプ</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤面の操作</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W、A、S、Dは、キー配列にかかわらず、US配列でその位置にあるキーを指します。</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>新しいキーを押してください。Backspaceで割り当てを解除、Escでキャンセルします。</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>%1はメニューやダイアログで使うため、割り当てられません。別のキーを押してください。</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1は「%2」に割り当て済みです。</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>固定：%1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>キーを入力…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1：キーなし</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>こちらで使う</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>変更しない</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>残りの鍵：%1</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>アシストを使いますか？</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>使わずに続ける</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>アシストを使う</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>「まだ勝てる？」はアシストです。使うと、このデイリーは記録対象外になります。</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>まだ勝てる？</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>勝てる</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>勝てない</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Noto Sans CJK SC</source>
        <extracomment>The font family for characters that the font of the system lacks.</extracomment>
        <translation>Noto Sans CJK JP</translation>
    </message>
</context>
<context>
    <name>LanguageDialog</name>
    <message>
        <source>Same as the System</source>
        <extracomment>The choice that uses the language of the desktop.</extracomment>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>英語以外の言語は、AIモデルによる翻訳です。</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>Lianliankanへようこそ</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>初めてですか？5つの小さな盤面で、1分ほどで遊び方を覚えられます。</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>チュートリアルは「ヘルプ」からいつでも開けます。</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>ステージ%1 クリア</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>「%1」をギャラリーに飾りました。</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>次のステージ：</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>おすすめの強さ</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>あなたのレート（%1）に合った強さです。</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>全員を初級にする</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>全員を中級にする</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>全員を上級にする</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>全員を達人にする</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>同じ牌</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>最初に選んだ牌です。</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>いま消せるペアです。</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>右クリックか長押しで点灯。</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>牌を2枚ずつ消して、盤面をクリアしましょう。同じ牌どうしを、曲がり角2つまでの線でつなげると消えます。線が通れるのは空きマスだけですが、盤面の外側を回ることもできます。</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>まっすぐ</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>1回曲がる</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>2回曲がる</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>同じ牌がつながらないときは、何がじゃましているかを点線と×印でお知らせします。</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>配られた直後やシャッフル直後の盤面は必ずクリアできますが、消す順番によっては手詰まりになります。ヒントはクリアにつながるペアを示し、見つからないときはそう伝えます。クラシック、アーケード、名所めぐりで「元に戻す」を使うと、その手の得点が取り消され、さらに500点引かれます。4秒以内に次のペアを消し続けると「コンボ」になります。</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>前回はルームに参加していました。ルームがまだ開いていれば戻れます。</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>再参加</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>中継サーバーを変更…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>コードの入力ミスが多すぎたため、しばらくこのコードでは参加できません。</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>コードを再発行</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>プレイヤーが2人以上必要です。</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>各チームに1人以上必要です。</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>CPU以外のプレイヤーが1人以上必要です。</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>接続が切れました。再接続しています…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>次のラウンドは観戦します。</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>全員の準備ができると、ラウンドが始まります。</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>ルームを閉じる</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>ルームを出る</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>席に着く</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>準備に戻る</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>満席です。</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>力を合わせて、時間内に1つの盤面をクリアしましょう。</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>全員に同じ盤面が配られ、最初にクリアした人の勝ちです。</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>CPUパートナー</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>キーボードで操作</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>マウスで操作</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>接続切れ</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>準備中</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>ハンデ%nペア</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>名前とアイコン…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>%1の強さ</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>青</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>%1を外す</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>CPUパートナーを追加</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>CPUを追加</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>キーボードで遊ぶ人を追加</translation>
    </message>
</context>
<context>
    <name>Logo</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>Lianliankan</translation>
    </message>
</context>
<context>
    <name>LookChoice</name>
    <message numerus="yes">
        <source>This needs %n star(s) from Journey. You have %1.</source>
        <extracomment>%n is the number of stars that unlock a tile back or a table cloth, and %1 the number that the player has.</extracomment>
        <translation>
            <numerusform>名所めぐりの星が%n個必要です。現在は%1個です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>画像の準備ができるまでお待ちください。</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>どうぶつ</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>果物と野菜</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>点心とおやつ</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>麻雀</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>自分の画像</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>牌と背景</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1（KDE）</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>画像フォルダーを選択…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>画像シートを切り分ける…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>色…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>画像…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>名所めぐりで手に入れた絵は、背景に使えます。</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>もう解けません</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>消せるペアがありません。</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>このまま進めて理由を確かめるか、手を戻しましょう。</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>手を戻す</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>ヒント %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>シャッフル %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>時間 %1秒</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>ラッキー！</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>ざんねん！</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>Lianliankan</translation>
    </message>
</context>
<context>
    <name>MainMenuBar</name>
    <message>
        <source>Menu bar</source>
        <translation>メニューバー</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>ヘルプ</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>パズルを作成中…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n枚</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>レイアウトを保存</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>名前を入力してください。</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>レイアウトの名前</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>同じ名前のレイアウトがすでにあります。</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>ベル</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>アーチ橋</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>チョウ</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>サボテン</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>ケーキ</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>ラクダ</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>車</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>お城</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>チェス盤</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>山形模様</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>雨雲</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>カニ</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>ティーカップ</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>ダイヤモンド</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>サイコロ</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐竜</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>ドミノ</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>アヒル</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ゾウ</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>ゴブレット</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>万里の長城</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>アイスクリーム</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>テントウムシ</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>ちょうちん</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>ひし形模様</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>雪山</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>仏塔</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>ペンギン</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>かざぐるま</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>飛行機</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪の結晶</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪だるま</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>うずまき</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潜水艦</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>的</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>ティーポット</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>寺院</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>列車</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>モミの木</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>チューリップ</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>カメ</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>傘</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>クジラ</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窓</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>ジグザグ</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>友だち（%1）より速い</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>友だち（%1）より遅い</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>友だち（%1）と同着</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>目安（%1）より速い</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>目安（%1）より遅い</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>目安（%1）ぴったり</translation>
    </message>
</context>
<context>
    <name>MenuEntry</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a menu entry such as Undo, and %2 what it costs, such as “costs 500 points”.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>ModeGroups</name>
    <message>
        <source>With Others</source>
        <extracomment>The name of the group of modes for several players.</extracomment>
        <translation>みんなで</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>ステージを次々クリア
アーケード、ラッシュも</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>名所めぐり</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>15の風景と寄り道の旅</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>リラックス</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>フリープレイと
五目＆スネーク</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>デイリーとパズル</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>日替わりの1面と
解き放題のパズル</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>対戦で競争、協力でクリア</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>のんびり</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>クラシック、アーケード、名所めぐりを始めるときに「のんびり」を選ぶと、制限時間がなくなります。タイムボーナスは付かず、トップ10にも入りません。名所めぐりでは絵が手に入り、星も2つまでもらえます。</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>遊んだ盤面</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>挑戦したパズル</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>プレイ回数</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>解いたパズル</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>クリアした盤面</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>五目並べの勝利数</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>消したペア</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>最大コンボ</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>1ペアあたりの秒数の推移（前回：%1）</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>スコアの推移（前回：%1）</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>時間内に盤面をクリアしましょう。ステージが進むほど制限時間は短くなります。残った時間、ヒント、シャッフルは得点になります。</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>ラッシュ</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>持ち時間は全ステージ共通で、レイアウトは毎回変わります。牌を消すたびに時間が少し増えます。コンボで得点の倍率が上がり、5コンボごとにアイテムが手に入ります。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>全11ステージで、牌の動き方が毎回変わります。牌を消すたびに時間が少し増え、ときどき運しだいで得をしたり損をしたりします。</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>かんたんの最高：%L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>ふつうの最高：%L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>むずかしいの最高：%L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>名所めぐり</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>15枚の絵を集めて、ギャラリーに飾りましょう。絵を手に入れるたびに、新しいレイアウトや目標が待つ5ステージの寄り道が開きます。星を集めると牌の背やマットが増えます。失敗しても何度でも挑戦できます。</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>絵：%1/%2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>絵：%1/%2 · 星：%3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>サイズもレイアウトもスライドも自由で、制限時間はありません。「まだ勝てる？」でクリアできるかを確かめ、「勝てる局面に戻る」でそこまで手を戻せます。ベストタイムはアシストなしのときだけ残ります。</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>みんなが同じ盤面に挑む、日替わりのフリープレイです。何日続けてクリアできるでしょうか？</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>連続日数：%1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>制限時間のない小さな盤面ですが、ほとんどの手順は行き詰まります。ペアにカーソルを合わせると、牌がどう動くかを確認できます。グレードはレートで決まり、レートが動くのは初挑戦のときだけ。敗着（解けなくなる手）を選んだり、ヒントを使ったり、あきらめたりすると失敗になります。</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>レート %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>戦績：%2戦%1勝</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>協力プレイ</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>最多連続クリア：%1</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>五目＆スネーク</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>最多勝利数：%1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>振り返り</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>手順</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>音楽を選択</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>このフォルダーを再生</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>フォルダー全体を再生</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>プレイリスト：%L1/%L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>音楽の音量</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>効果音の音量</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>ドロップして音楽を再生</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>音楽フォルダーを選択</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>リピート</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>全曲</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>1曲</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>音楽の音量</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>効果音の音量</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>新記録！</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>トップ10入りです</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>前回のゲームのスコアが殿堂入りしました。</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>順位</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>新記録で第1位！</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>トップ10入り、第%1位！</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>名無し</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>青チーム</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>赤チーム</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n勝</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>クリア</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>脱落、残り%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>残り%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%nペア</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>赤いハート</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>青いしずく</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>黄色い稲妻</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>紫の月</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>緑の芽</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>ピンクの花</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>スイカ</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>バナナ</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>ぶどう</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>さくらんぼ</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>パイナップル</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>にんじん</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>いちご</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>なす</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>チンゲン菜</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>れんこん</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>しいたけ</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>とうもろこし</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>ドラゴンフルーツ</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>桃</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>とうがらし</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>スターフルーツ</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>かぼちゃ</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>さやえんどう</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>にんにく</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>ひょうたん</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>柿</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>ライチ</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>ブロッコリー</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>マンゴスチン</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>たけのこ</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>アボカド</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>みかん</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>ざくろ</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>落花生</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>ラディッシュ</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>ココナッツ</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>ドリアン</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>ねぎ</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>ブルーベリー</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>さとうきび</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <extracomment>Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.</extracomment>
        <translation>サンザシあめ</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>ちまき</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>小籠包</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>タピオカティー</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>急須</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>桃まんじゅう</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>月餅</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>アイスクリーム</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>キャンディー</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>いちごのケーキ</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>ドーナツ</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>白玉だんご</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>ジンジャークッキー</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>棒付きあめ</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>板チョコ</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>エッグタルト</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>たい焼き</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>ステッキあめ</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>マカロン</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>プレッツェル</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>カップケーキ</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>プリン</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>アイスバー</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>ギョーザ</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>箱入りチョコ</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>ロールケーキ</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>パンケーキ</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>わたあめ</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>ゼリー</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>エッグワッフル</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>はちみつのつぼ</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>クロワッサン</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>マンゴーかき氷</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>春巻き</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>クマのグミ</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>バースデーケーキ</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>ネズミ</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>ウシ</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>トラ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>タツ</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>ウマ</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>ヒツジ</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>サル</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>ニワトリ</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>イヌ</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>ブタ</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>コイ</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>ツル</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>カメ</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>チョウ</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>クジラ</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>カニ</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ゾウ</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>クジャク</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>ミツバチ</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>タコ</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>シカ</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>カモ</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>カタツムリ</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>ペンギン</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>テントウムシ</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>ハリネズミ</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>コウモリ</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>竜の落とし子</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>トンボ</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>石</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>画像%1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1ピン</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1ソー</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>チュン</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>ハツ</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>ハク</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>トン</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>ナン</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>シャー</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>ペー</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1マン</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>梅</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>蘭</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1、救出対象</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>氷の中の%1</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>鍵を持った%1</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>錠前付きの%1</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>ベール付きの牌</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>ベールの下の%1</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>翡翠色の牌の背</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>珊瑚色の牌の背</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>藍色の牌の背</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>梅紫の牌の背</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>金色の牌の背</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>竹柄のマット</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>波柄のマット</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>錦のマット</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>星空のマット</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1、%2行%3列</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>桃源郷</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>漓江の夜明け</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>雨の茶畑</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>水郷の町</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>竹の海</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>西湖の蓮</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>棚田</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>黄山の雲海</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>月牙泉</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>草原の夕暮れ</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>秋の万里の長城</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>中秋の名月</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>雪山の湖</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>雪中の梅</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>ランタン祭り</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>勝ち抜き</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>スコアアタック</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>初級</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>中級</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>上級</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>達人</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · のんびり</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · 既知の盤面：記録対象外</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · 表示済み：記録対象外</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · アシスト使用：記録対象外</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · 巻き戻し：記録対象外</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>スライドなし</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>下へスライド</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>左へスライド</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>上下へスライド</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>左右へスライド</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>中央の行へスライド</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>中央の列へスライド</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>上半分は左へ、下半分は右へ</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>左半分は下へ、右半分は上へ</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>四隅へスライド</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>中心へスライド</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>セーブしました。</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>ロードしました。</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>セーブデータがありません。</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>盤面コード %1 をコピーしました</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>コピーしました。友だちは「盤面コードでプレイ」に貼り付けて遊べます。</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>別のウィンドウで編集されたため、その内容を反映しました。</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>テキストとしてコピーしました。</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>「%1」として保存しました。フリープレイで選べます。</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>名前を「%1」に変更しました。</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>「%1」を削除しました。編集中の内容は残っています。</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>「%1」というレイアウトはすでにあります。</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>コピーした内容はレイアウトではありません。</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>次回のクラシックから適用されます。</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>アプリメニューに追加しました。「環境設定」でいつでも外せます。</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>アプリメニューから外しました。</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>サウンドデバイスが見つからないため、音は出ません。</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>音楽を「%1」に変更しました。</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>音楽を%n曲のリストに変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>使用した画像：%1枚。</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>重複のため除外：%1枚。</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>読み込めないため除外：%1個。</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>余ったファイル：%1個。</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>このゲームは別のウィンドウで進められたため、その続きを表示しています。</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>このゲームは別のウィンドウで終了しました。</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>日付が戻っているため、このデイリーは連続日数に数えられません。</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>「%1」を再生できません。</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>ほかに%n曲を再生できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>「%1」は使えません。</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>新記録！</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>この牌を選択しました。</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>その手ではパズルが解けなくなります。</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>時間が止まりました。</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>%1を手に入れました。</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>ヒント：%1行%2列と、%3行%4列です。</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>シャッフル完了。</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>1手戻しました。</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>1手やり直しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%nコンボ。残り%1ペア。</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>消しました。残り%1ペア。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>牌を%n枚救出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>鍵を%n本取りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>錠前が%n個開きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>氷が%n個溶けました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>ベールが%n枚外れました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>このペアは消せますが、クリアできるとは限りません。</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>このペアは消せますが、「元に戻す」か「シャッフル」を使わないとクリアできません。</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>消せるペアがないため、シャッフルしました。</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>道をふさいでいた石が崩れました。</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>道をふさいでいた錠前が開きました。</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>道をふさいでいた氷が溶けました。</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>この盤面はまだクリアできます。戻る必要はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>%n手戻して、勝てる局面にしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>確実に勝てる局面が途中になかったため、最初に戻りました。</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>ボムで消す牌を選びましょう。</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>困ったら、ヒントをどうぞ。</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>元にするレイアウトを選択</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>白紙から</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>編集中の内容は未保存です。ゲームを終了するまでは「元に戻す」で復元できます。</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>消せるペア</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>順位</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>残り牌</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>順位</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>残り牌</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>制限時間なし。トップ10には入りません。</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>時間制限</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>のんびり</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>目安タイム</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>退出済み</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>キーボード</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>%1が選択中</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>準備ができたらどうぞ</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>「プレイ」を押すと牌が表示されます。</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>「プレイ」を押すと時計が動き出します。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>プレイ</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>ひとこと…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>ひとこと送る</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>ひとことを非表示</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>こんにちは！</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>がんばろう！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>ナイスプレイ！</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>接戦だったね！</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>もう1回やる？</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>ちょっと待ってね。</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>ありがとう！</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>そろそろ行くね。またね！</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>前の絵</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>これが最初の絵です。</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>次の絵</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>名所めぐりのステージをクリアすると、絵が増えます。</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>このステージをプレイ</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>背景にする</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>アイテム</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>名前とアイコン</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>ページ</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>全般</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>キーをリセット</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>キーはすべて初期設定のままです。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>次へ（あと%n件）</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>残り%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>失敗扱いになります</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>盤面のプレビュー</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>先を読んでから消しましょう。</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>ペアにカーソルを合わせると、牌の動きがわかります。</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>レート %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>初挑戦で正解：%L2問中%L1問</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>まだ記録なし</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>パズルに挑戦すると、レートの推移がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>レート</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>レート · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>制限時間のない小さな盤面です。ほとんどの手順は行き詰まります。クリアへの道を見つけましょう。</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>友だちのコードでプレイ…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>レートに合わせる</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>レート %1 · グレード%2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>グレード自由</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>グレード</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>レートが動くのは初挑戦だけ。敗着（解けなくなる手）やヒントの使用は失敗扱いで、あきらめても同じです。</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>運だけで解けるのは、多くて%L1回に1回です。レートは変わりません。</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>終了しますか？</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>終了する</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>ほかのプレイヤーと対戦中です。終了すると棄権になります。</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>あなたはルームのホストです。終了するとルームが閉じ、全員が退出します。</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>ルームに参加中です。終了すると、ほかの人はあなた抜きで続けます。</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>いま終了すると、書き込めていないデータは失われます。続ける場合は、書き込みを再試行します。</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>すべて保存されました。終了しても何も失われません。</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>脱落</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>霧の中</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>あなたの攻撃：%1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>%1からの攻撃：%2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>このプレイヤーを観戦</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%nコンボ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>レートは%1から%2になりました。最高は%3です。</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>新しい称号！</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>あなたの称号</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>レート</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>目標未達成</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>途中で終了</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>リプレイを見る</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>最近の20面がここに並び、リプレイを見られます。</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>ハイスコア %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>ベストタイム %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>その2枚は同じ牌ではありません。</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>これでは3回曲がってしまいます。曲がれるのは2回までです。</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>ほかの牌がじゃましています。</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>石がじゃましています。</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>石は消せません。</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>錠前がかかっています。先に鍵をすべて取りましょう。</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>この牌は凍っています。先に隣の牌を消しましょう。</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>5コンボでアイテムが手に入ります。</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>ヒントが残っていません。</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>シャッフルが残っていません。</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>ボムを持っていません。</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>フリーズを持っていません。</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>ミラーを持っていません。</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>霧を持っていません。</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>おじゃま牌を持っていません。</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>時間はすでに止まっています。</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>このゲームにそのアイテムはありません。</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>このゲームでは手を戻せません。</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>消せるペアがないため、ヒントは出せません。</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>この手順では解けません。先に手を戻してください。</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>元に戻せる手がありません。</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>やり直せる手がありません。</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>元に戻すには%Ln点必要ですが、まだ足りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>「勝てる局面に戻る」はフリープレイとデイリーで使えます。</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>中継サーバーのアドレスではありません。アドレスは https:// か http:// で始まります。</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>中継サーバー</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>公開中継サーバーを使う</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>中継サーバーは、友だちがインターネット経由でルームに入るのを手助けします。公開中継サーバーを使うなら空欄のままにし、自分や友だちが運用するサーバーを使うなら、そのアドレスを入力してください。</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>中継サーバーのアドレス</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>この中継を使いますか？</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>インターネットで遊びますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>招待状を作る</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>ルームに参加</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>通信は暗号化されますが、ルームのほかの人にIPアドレスを知られることがあります。知っている人と遊びましょう。</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>この招待状は、公開のものでも自分のものでもない中継サーバーを経由します。その運営者にはあなたのアドレスが見えますが、ゲームの内容は読めません。送り主を信頼できる場合にのみ参加してください。</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>公開中継サーバーを通してつながります。サーバーにはあなたのアドレスが見えますが、ゲームの内容は読めません。運営はirohの開発元であるnumber 0で、動作の保証はありません。</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>自分の中継サーバーを通してつながります。サーバーにはあなたのアドレスが見えますが、ゲームの内容は読めません。</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>レイアウト名の変更</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>盤面クリア</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>完全クリア！</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>到達ステージ</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>最大コンボ</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>連続日数</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>Lianliankan</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>A part of a copied result: the player used Hint, Shuffle or Undo.</extracomment>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>時間切れです。</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>消せるペアがなく、シャッフルも残っていません。</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>残りの手数では、すべての牌を救出できません。</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>残りのペアでは、%nコンボに届きません。</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>すべての牌を救出しました。</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>%1で盤面をクリアしました。</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>盤面をクリアしました。</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>全%nステージをクリアしました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>長考した場面</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>ここには消せるペアがありません。何手か戻ってください。</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>リプレイを一時停止</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>リプレイを再生</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>速度：%1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day and its month, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>M月d日</translation>
    </message>
</context>
<context>
    <name>ReviewVerdict</name>
    <message>
        <source>Show Losing Move</source>
        <extracomment>A button that plays the move that lost the board.</extracomment>
        <translation>敗着を見る</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>%1手目へ</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>正解手順を見る</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>前の敗着</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>敗着 %1/%2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>次の敗着</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1手目が敗着でした。</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>遅くとも%1手目で、クリアできなくなっていました。</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>この盤面は最初からクリアできませんでした。</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>敗着なしでクリアしました。</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>敗着はありません。</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>手順を調べています…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>レスキューでは、手の良し悪しは判定しません。</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>敗着は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>敗着を絞り込んでいます…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>それより前に敗着があったかは、難しくて判定できませんでした。</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>どの順番で消してもクリアできません。</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>その間も、1手ずつ見返せます。</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>リプレイで、どこに時間がかかったかを確認できます。</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>判定できなかった手の中に、敗着があるかもしれません。</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>%1手目で、再びクリア可能になりました。</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>正解手順：%1/%2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>%1手目の前</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>最後の手のあと</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>クリア可能</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>クリア不可能</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>クリアできるか不明</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>組み合わせが違いました。正解手順では、それぞれ別の牌とペアにします。</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>消すのが早すぎました。正解手順では、このペアをもっとあとで消します。</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>このボムの前まではクリア可能でした。</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>このシャッフルの前まではクリア可能でした。</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>この攻撃の前まではクリア可能でした。</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>タイムは%1でした。</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>まだクリアできる状態のまま、時間切れになりました。</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>ステージの目標に届きませんでした。</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>ゲームが終わった時点でも、まだクリア可能でした。</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>敗着</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>正解の手</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>正しい相手</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>消せなくなる牌</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>消せるペア：%n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 names a mark, such as &quot;Losing move&quot;, and %2 lists the tiles that have it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Just taken: row %1, column %2 and row %3, column %4.</source>
        <extracomment>This is spoken. One tile lay in row %1 and column %2, and the other in row %3 and column %4.</extracomment>
        <translation>消した牌：%1行%2列と、%3行%4列です。</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>キーボードプレイヤー</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>パオ</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>ほむら</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>ゴロー</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>おもち</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>ハカセ</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>一緒にLianliankanで遊ぼう！「みんなで」→「プレイ」→「ルームに参加」と進んで、これを貼り付けてね： %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>ホストがゲームを「対戦」に変更しました。</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>ホストがゲームを「協力プレイ」に変更しました。</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>ルームでラウンドが始まりました。</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>招待状をコピーしました。チャットなどに貼り付けてください。</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>ルームコードが違います。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>入力ミスが多すぎます。1分後にもう一度お試しください。</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>このルームではコードの入力ミスが続いています。ホストに新しいコードをもらってください。</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>この招待状はもう使えません。ホストに新しい招待状をもらってください。</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>そのルームにあなたの席はもうありません。ホストにもう一度招待してもらってください。</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>そのルームの席は、別のウィンドウで使用中です。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>ルームは満員です。</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>ホストとゲームのバージョンが異なります。古いほうをアップデートしてください。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>ホストによってルームから外されました。</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>あなたの手がホストに受理されなかったため、ルームから退出しました。</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>ホストがルームを閉じました。</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>このテキストには招待状が含まれていません。招待状は「llk1」で始まる長い文字列です。</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>招待状が途中で切れています。全体をコピーして、もう一度貼り付けてください。</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>招待状の文字が一部変わっています。もう一度コピーしてください。</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>そのアドレスのコンピューターはありません。アドレスの例：192.168.1.5:47015</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>そのアドレスのルームから応答がありません。ファイアウォールを確認してください。</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>ルームから応答がありません。ホストが閉じたのかもしれません。</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>中継サーバーが応答しません。インターネット接続を確認してください。</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>そのアドレスで応答したのは、このゲームのルームではありません。</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>ホストとの接続が切れました。</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>ルームを開けません。settings.json の「room_address」を確認してください。</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>友だちと遊ぶ</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>「友だちを招待」で招待状をコピーし、チャットなどで送りましょう。友だちはそれを貼り付けるだけで参加できます。ホームネットワークなら、6桁のコードで入れます。ルームの通信はすべて暗号化され、ラウンドは一時停止できません。ラウンドの途中で来た人は観戦し、次のラウンドから席に着けます。</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>協力プレイのレイアウト</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>対戦のレイアウト</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>ルームに参加中です。「対戦」と「協力プレイ」は、ホストがロビーで切り替えられます。</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1からミラーが飛んでくる！</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1から霧が飛んでくる！</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1からおじゃま牌が飛んでくる！</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1が%2にミラーを投げた！</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1が%2に霧を投げた！</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1が%2におじゃま牌を投げた！</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>このラウンドから脱落しました。</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>あと%n秒以内に牌を消さないと脱落します。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1が脱落しました。</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>接続が切れました。再接続しています…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>ホストのレイアウト</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>%1面目</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>ラウンド%1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>変更できるのはホストだけです。</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>ラウンドごとに変更</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>コンボでお助けアイテムや攻撃が手に入ります。</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム戦</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>誰か1人がクリアすれば、チームの勝ちです。</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>レイアウト：%1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>ホストの自作レイアウト</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>苦手な人の牌を減らせます。</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>設定…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>盤面ごとに変更</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>人数が足りず、次のラウンドを始められません。</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>ほかの人を待っています…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>準備完了</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>途中で%nコンボを決めて、盤面をクリアしましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>盤面をクリアすると、この絵が手に入ります。</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>牌を全部消しましょう。</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>制限時間 %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>%1以内で星3つ</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>ベストタイム %1</translation>
    </message>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>浮き輪の牌を%n手以内に救出しましょう。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>未開放</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>星%n個、次に遊ぶステージ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>ステージ%1をクリアすると遊べます。</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>手前のステージへ</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>先のステージへ</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>スクロールバー</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>寄り道の星：%1/%2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>星：%1/%2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>まだ記録なし</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>あと星%n個で新しい牌の背を獲得</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>あと星%n個で新しいマットを獲得</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>%1のリプレイ</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>持ち時間は全ステージ共通。牌を消すと時間が増え、コンボでアイテムが手に入ります。</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>ラッシュは常に時間制限ありです。最初のクリックで、%1からカウントが始まります。</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>レイアウトを保存</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>ステージ%1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>未開放</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>スクロールバー</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 and %2 are whole sentences. Leave out the space if the language has none between sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>Text Size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>言語…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>レイアウト：%1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>レイアウトを選択</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>ステージごとに変更</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>画像シートを選択</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>画像：%1枚</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>空きマス：%1個</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>重複：%1枚</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>余り：%1枚</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>画像シートを切り分ける</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>この画像を使う</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>この区切り方では画像を取り出せません。列数か行数を変えてください。</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>区切り線を重ねた画像シートです。使わないマスは暗く表示されます。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>牌は動きません。</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>どの列も下に落ちます。</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>どの行も左に詰まります。</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>真ん中から上下に分かれます。</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>真ん中から左右に分かれます。</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>上下から真ん中に寄ります。</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>左右から真ん中に寄ります。</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>上の行は左へ、下の行は右へ動きます。</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>左の列は下へ、右の列は上へ動きます。</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>牌が四隅へ広がります。</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>牌が中心へ集まります。</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>牌を消すたびに、残りの牌がスライドすることがあります。向きは盤面のそばのマークでわかります。</translation>
    </message>
</context>
<context>
    <name>SignFigure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a label, such as &quot;Room code&quot;, and %2 is its value.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>SlidePreview</name>
    <message>
        <source>It can be joined to row %1, column %2.</source>
        <extracomment>This is spoken when the cursor is on a tile that can be matched. %1 and %2 say where the other tile is.</extracomment>
        <translation>%1行%2列の牌とつなげます。</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1は%2行%3列へスライドします。</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>正解！</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>練習なので、レートは変わりません。</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>解けました。ただし、初挑戦は失敗でした。</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>初挑戦で解けました。</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>コードをコピー</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>レート %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>次のパズルはグレード%1です。</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>勝負なし</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>青チームの勝ち！</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>赤チームの勝ち！</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>あなたのチームの勝ち！</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>相手チームの勝ち</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>あなたは%1位でした</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1の勝ちです。</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>新しい称号は「%1」です。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>このラウンドは記録対象外です。</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>接続が切れたか、最後に残ったプレイヤーも牌を消しませんでした。</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>準備完了</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>ハンデ：%nペア</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>残り%1秒以上で星3つ</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>続きから</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>新しいゲームに適用されます。プレイ中のゲームは変わりません。</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>まだ記録なし</translation>
    </message>
</context>
<context>
    <name>Stat</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Pick the two equal tiles. A straight line joins them.</source>
        <translation>同じ牌を2枚選びましょう。まっすぐな線でつながります。</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>線は曲がってもかまいません。2枚とも選びましょう。</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>線は2回まで曲がれます。2ペアとも消しましょう。</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>線は盤面の外側も通れます。2ペアとも消しましょう。</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>光っている2枚を消してみましょう。</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>道がふさがっています。別のペアを消して道を開けましょう。</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>道が開きました。残りも消しましょう。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>ステップ %1/%2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>牌をクリックするか、矢印キーと%1で選びます。</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Escでスキップできます。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>ステップ %1/%2：%3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よくできました！</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1を減らす、現在%2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1を増やす、現在%2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1を読み込めません。</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1に書き込めません。</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1は新しいバージョンのゲームのものなので、読み込みも上書きもしません。</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1のリンク先のファイルがありません。ファイルが戻るまで、そこには保存されません。</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>パス%1にUTF-8でない名前があります。そのフォルダーの名前を変えて、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1は一部しか読み込めませんでした。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1は壊れています。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is the name of a part of a file. Use the quotation marks of the language.</extracomment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>This separates the names in a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>除外した項目：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>除外した項目：%1、ほか%n件。</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>元のファイルは「%1」として残してあります。</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>ファイルはそのままにしてあります。</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>「%1」を書き込めました。</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>点灯中</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>画像フォルダーを選択</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>寄り道%1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>ステージ %1/%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>ステージ%1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · のんびり</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · 過去分：記録対象外</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>ナイス！</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>おみごと！</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>絶好調！</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>神ワザ！</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>残りペア</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>残り手数</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>残り手数</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>残りペア</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>%1のリプレイ</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>時間</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>フリーズ中：%1秒</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation>曲がり角2つまでの線でつながる、同じ牌を2枚選びましょう。</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>2～6人で力を合わせ、時間内に1つの盤面をクリアします。クリアするたびに盤面は大きくなります。何面続けてクリアできるでしょうか？</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>色とマーク</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>プレイヤーごとに色とマークがあり、選んだ牌や線に表示されます。2人が同じ牌を取ったときは先に消したほうが有効になり、もう1人にもペナルティはありません。</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>すべてみんなで共有</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>コンボは誰が消してもつながります。5コンボごとにヒント、シャッフル、ボム、フリーズのどれかが手に入り、誰でも使えます。手詰まりになると、アイテムを消費せずにシャッフルされます。消すのが遅くても脱落することはありません。</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>1台で遊ぶ</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>ロビーで「キーボードで遊ぶ人を追加」を選ぶと、1人はマウス、もう1人はキーボードで遊べます。CPUパートナーと組むこともできます。CPUはあなたのペースに合わせ、あなたが選んだ牌には手を出しません。</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n面連続クリア</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>まだ記録なし</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>連続でクリアした盤面の数が記録になります。パートナーは誰でもかまいません。</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>みんなでクリア！</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>タイムは%1でした。</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>残り%nペアでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>%n面連続でクリアしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>次の盤面</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>連続クリア</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>自己ベスト</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>1つの盤面と持ち時間を共有する協力プレイです。何面続けてクリアできるでしょうか？</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>次の画面で仲間を選びます。CPUパートナーとも、隣の人とも、遠くの友だちとも遊べます。</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>1人はマウス、もう1人はキーボードで操作します。</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>名前</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>名無し</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>まだ誰もいません。最後まで遊んで、一番乗りしましょう。</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* ロードを使ったゲームです。</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>曲の一覧</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>寄り道をプレイ</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>ステージ%1 クリア</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>目標未達成</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>最後の寄り道の終点にたどり着きました。</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>ルートマップ</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>救出した牌</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>最大コンボ</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>残りペア</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>次のステージ：</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>曲を探しています…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>練習</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>初挑戦</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>正解</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>レートには影響しません。</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>敗着やヒントの使用は失敗扱いになります。</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>これ以上レートは下がりません。続けましょう。</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>静かな水面</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>ドラゴンボート</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>月夜の竹林</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>消せるペアに印を付け、つなぐ線を表示します。</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>残りの牌を、クリアできる並びに混ぜ直します。</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>選んだ牌を、同じ牌1枚と一緒に消します。線でつながらなくてもよく、凍った牌にも使えます。</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>時間が8秒間止まり、その間はコンボも途切れません。</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>石</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>石は線をさえぎり、消すこともできません。周りの牌を消しましょう。</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>氷</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>凍った牌は線をさえぎり、選ぶこともできません。上下左右のどれかの牌が消えると溶けます。</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>鍵と錠前</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>錠前付きの牌は線をさえぎり、選ぶこともできません。鍵付きの牌をすべて消すと、錠前が全部開きます。</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>ベール</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>ベールの付いた牌も消せますが、絵柄が見えるのは選んでいる間だけです。上下左右のどれかの牌が消えると、ベールが外れます。</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>レスキュー</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>名所めぐりの一部のステージでは、浮き輪の付いた牌だけを、決められた手数以内に消します。</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>チェイン</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>名所めぐりの一部のステージでは、盤面のクリアに加えて、決められた数のコンボが必要です。</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>牌を消すと時間が増え、コンボでアイテムが手に入ります。</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>誰よりも早くクリアしましょう。30秒間1ペアも消せないと脱落します。</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>力を合わせて時間内にクリアしましょう。色枠の牌は、仲間が選んでいる牌です。</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>牌を消すたびに、残りの牌がこのマークの向きにスライドします。</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>石は消せません。石をよけてつなぎます。</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>すぐ隣の牌を消すと、氷が溶けます。</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>鍵の付いた牌をすべて消すと、錠前が開きます。</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>ベールの牌は、選ぶと絵柄をのぞけます。隣の牌を消すと、ベールが外れます。</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>手数がなくなる前に、浮き輪の付いた牌をすべて消しましょう。</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>目標の数までコンボをつなげて、盤面をクリアしましょう。</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>ヒントは、消せるペアを教えてくれます。</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>シャッフルは牌を混ぜて、消せるペアを作ります。</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>ボムは、選んだ牌を同じ牌と一緒に消します。</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>フリーズは時間を8秒間止めます。その間も牌を消せます。</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>ミラーは、盤面を左右反転させる攻撃です。</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>霧は、手元以外の牌を4秒間隠す攻撃です。</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>おじゃま牌は、盤面に牌を2ペア増やす攻撃です。</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>説明を閉じる</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>獲得：%1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>使ってみる…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>この盤面は別のゲームで表示されたことがあるため、記録対象外です。</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>アシストを使ったため、このゲームは記録対象外です。</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>ロードや別のウィンドウで巻き戻されたため、このゲームは記録対象外です。</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>過去分は、ベストタイムと連続日数の対象外です。</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>「のんびり」のゲームは記録対象外です。</translation>
    </message>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>この盤面は事前に知ることができたため、記録対象外です。</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0（消音）</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>終了時</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>終了前に%1の長考</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>%2手目の前に%1の長考</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>デスクトップのファイル選択画面での操作を待っています。</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>席に着く</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>満席です。</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>観戦中</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>%1を観戦中</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>小さな盤面を押すと、その人を観戦できます。</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>次のラウンドから参加します。</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>観戦中：</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>観戦者はいません。</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>観戦にまわる</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>観戦者はこれ以上入れません。</translation>
    </message>
</context>
</TS>
