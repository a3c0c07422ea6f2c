<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>關於連連看</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>授權條款…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>把相同的牌連起來消除的遊戲，每一盤都能消完。程式碼、美術與音樂皆採 MIT 授權，可自由使用。以 Rust 與 Qt 打造。</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt 依 GNU LGPL 第 3 版使用，原始碼請見 %1。</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>覆盤時不能這樣做。請先選擇「從這裡開始玩」或「返回」。</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>這個功能只能在連連看的盤面上使用。</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>請先選「新手教學」或「略過」。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>遊戲已暫停。</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>這一關已經過了，請先進入下一關。</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>這一局已經結束了。</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>開局後才能使用。</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>這一局你在觀戰。</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>首頁</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>已經在首頁了。</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>重玩這一盤</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>只有自由模式和每日挑戰的盤面可以重玩。</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>儲存</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>這個模式不能儲存。</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>載入</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>暫停</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>殘局不計時，慢慢想。</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>和其他玩家一起玩時不能暫停。</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>現在沒有進行中的遊戲，不需要暫停。</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>最近的盤面</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>畫廊</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>已經在畫廊了。</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>形狀編輯器</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>編輯器</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>已經在形狀編輯器裡了。</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>經典模式的形狀…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>複製盤面代碼</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>這個盤面沒有盤面代碼。</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>複製成績</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>先消完一盤自由模式或每日挑戰，才能複製成績。</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>輸入盤面代碼…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>結束</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>下五子棋且輪到你時，才能使用提示。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>殘局不能洗牌。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>迷霧</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>加牌</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>換個目標</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>只有開啟道具的對戰才能選目標。</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>復原</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>沒有可以復原的操作。</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>取消復原</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>沒有可以取消復原的操作。</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>退回能贏的一步</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>還能贏嗎？</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>還能贏嗎</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>「還能贏嗎？」只用於自由模式和每日挑戰。</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>顯示能消幾對</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>只有不列入紀錄、也不計星星時，才會顯示能消幾對，例如選了「悠閒」的經典模式。</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>你已經在覆盤了。</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>一盤結束後才能覆盤。</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>音樂</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>播放清單…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>播放清單</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>暫停音樂</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>播放音樂</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>上一首</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>下一首</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>隨機播放</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>清單循環</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>單曲循環</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>不循環</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>更換音樂…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>換音樂</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>播放資料夾…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>預設音樂</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>已經是預設音樂了。</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>顯示工具列</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>圖案與背景…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>視窗</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>偏好設定…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>關於</translation>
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
        <translation>有線網路</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>虛擬網路</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>僅限本機</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>其他網路</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>位址已複製。</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>複製 %1</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>這個房間的位址</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>你和朋友在哪個網路，就把那個網路的位址告訴對方。最可能連得上的排在最前面。</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>觀看重播</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>共十一關，每關的牌滑動方式都不同。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>每關都有倒數計時，每消除一對就加一點時間。</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>選擇背景</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>刷新最佳時間！</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>最佳時間</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n 欄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>盤面，共 %1、%2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>空位</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>開啟盤面</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1 秒</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>盤面預覽</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>剩餘時間：%1 秒</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>未用的提示：%1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>未用的洗牌：%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>分數</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>找不到這個檔案。</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>正在等候磁碟回應…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>請先在清單中選一個資料夾。</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>請先在清單中選一個檔案或資料夾。</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>使用這個資料夾</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>上一層資料夾</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>這已經是最上層的資料夾。</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>路徑</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>選取 %1</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>無法開啟這個資料夾。%1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>這個資料夾裡沒有可選的項目。</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>這不是 UTF-8 文字檔。</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>檔案不完整。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>第 %1 行不是有效的 JSON。</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>內容不是本遊戲寫入的。</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>其中「%1」的值有誤或遺失。</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>找不到檔案或資料夾。</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>權限不足。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁碟空間已滿。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>磁碟是唯讀的。</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>路徑中該是資料夾的地方卻是檔案。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>這是資料夾。</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>路徑太長。</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>檔案正在使用中。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>所在的磁碟沒有回應。</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>磁碟或系統回報錯誤。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>這不是一般檔案。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>大小超過 %1 MiB。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>檔案已損毀。</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>遊戲和 ffmpeg 都不認得它的格式。</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>它已被音樂商店加密（DRM），只能在該商店自己的應用程式中播放。</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>它是圖片，不是音樂。</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>它是網頁，不是音樂，可能是下載失敗了。</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>它是文字檔，不是音樂。</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>它是文件，不是音樂。</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>它是壓縮檔，請先解壓縮。</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>它是程式，不是音樂。</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>它是沒有聲音的影片。</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>檔案後段已損毀。</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>檔案裡沒有聲音。</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>需要安裝套件 %1 才能讀取它。</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>播放 MIDI 需要音色庫，例如套件 %1。</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>它不是這台電腦上的檔案。</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>它在播放清單中的名稱是亂碼，請將清單另存為 UTF-8（.m3u8）。</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>裡面沒有音樂。</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>裡面的曲目或資料夾超過 %Ln 個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>一次選取的檔案太多，請改選它們所在的資料夾。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>盤面上沒有牌。</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>檔案已損毀，或不是這個系統能讀取的圖片。</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>要讀取 %1 圖片，請先安裝 %2 套件。</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>這個系統無法讀取這張 %1 圖片，請另存為 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>圖中沒有可見的內容，或只引用了其他檔案中的圖片。</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>圖片超過 %n MP（百萬像素）。</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>裡面沒有可以讀取的圖片。</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>新紀錄！</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>全消！</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>經典模式的形狀</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>把相同的牌兩兩連起來，一盤接一盤地消完。</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>每關都換</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>第一關限時 %1，之後一關比一關短。</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>要清除這份榜單嗎？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>清除</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>這份榜單的成績會永久刪除，其他榜單不受影響。</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>你學會了</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>規則就這一條：兩張牌相同，連線最多轉兩個彎。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>不想限時的話，到首頁挑一個遊戲，再選「悠閒」。</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>殘局代碼的格式如 puzzle-3-7-v1，難度為 1 到 5。</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>這筆成績不完整或已損毀。請貼上整行，或只貼上代碼。</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>盤面代碼的格式像這樣：16x9-down-7-v1。</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>這組代碼來自其他版本的遊戲。</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>無法辨識代碼中的滑動方式。</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>無法辨識代碼中的形狀。</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>這組代碼要求滑動，但有障礙時，牌不會滑動。</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>牌的張數必須是偶數。</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>盤面最小 4×4，最大 30×16。</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>輸入盤面代碼</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>同一組代碼，每個人都會拿到同樣的盤面或殘局，不列入紀錄。貼上朋友的整行成績，就能和對方的影子比賽。</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>盤面代碼</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>翡翠綠</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>松葉綠</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>湖水藍</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>午夜藍</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>梅子紫</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>漆器紅</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>茶褐</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>墨黑</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>青瓷綠</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>嫩柳綠</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>天空藍</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>鳶尾藍</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>丁香紫</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>蜜桃粉</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>沙灘黃</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>薄霧灰</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>背景顏色</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>請選一種顏色，或輸入六位色碼，例如 %1。</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>自訂顏色</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>得分 ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1 連擊</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>連擊</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>繼續玩「%1」</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>滑動方式</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>有障礙時，牌不會滑動。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>直欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>橫列數</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>傳統大小 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>開啟盤面…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>連續天數</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳時間</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>那一天的盤面還沒開放。</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>補玩完成</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>當天完成</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>補玩</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>今天的盤面已經完成，明天會有新的。</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>只會計時，沒有時間限制。</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>這一盤你已經補玩完成，再玩不列入最佳時間。</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>這一盤你當天就完成了，再玩不列入最佳時間。</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>過去的盤面會標為補玩，不列入最佳時間，也補不回連續天數。</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>今天的盤面</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>標準時間 %1</translation>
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
        <translation>已經是本月了。</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>下個月</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>人人都玩同一個盤面，每天換新。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>今天的盤面</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>「繼續」會回到 %1的盤面。</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>玩朋友的盤面代碼…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>日曆</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>沒有牌可以連了。繼續玩將不列入紀錄。</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>沒有牌可以連了。</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>要刪除這個形狀嗎？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>「%1」將從你的形狀中刪除。編輯器裡的圖會保留。</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>要將連連看加入應用程式選單嗎？</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>加入選單</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>不用了</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1，已標示</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>形狀，%1 欄，%2 列。</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>方向鍵移動，空白鍵繪製，Shift 加方向鍵畫線。</translation>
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
        <translation>你的盤面被左右翻轉了。</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>迷霧罩住了你的盤面。</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>你的盤面上多了幾張牌。</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>開始！</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>你向 %1 丟出了「鏡像」。</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>你向 %1 丟出了「迷霧」。</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>你向 %1 丟出了「加牌」。</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 加入了。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 離開了。</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 太久沒有消除，出局了。</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 斷線，出局了。</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 違反規則，出局了。</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>已重新連線。</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>連接埠 %1 已被佔用，房間改用了別的連接埠。</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>把對手的盤面左右翻轉。</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>四秒內，對手約四分之三的牌被遮住，只能看清游標周圍的牌。</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>在對手的盤面加兩對牌。</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>攻擊預設丟向領先的對手，點別人的盤面可以更換目標。對方會先收到警告，中招後五秒內不再受攻擊。同一種攻擊不會連續兩次打中同一個人。</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>二至六人玩同樣的盤面，先消完的獲勝。30 秒沒有消除就出局。每人開局有一個提示和一個洗牌。每連擊五次，可獲得一個提示、洗牌、炸彈或攻擊道具；消了八對還沒拿到道具，也會獲得一個。</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>讓牌與稱號</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>房主可以設定讓牌，替玩家在開局時先消掉最多 %n 對。列入紀錄的對戰會影響你的等級分，累積等級分可獲得十種稱號。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>第 %1 級稱號（共 10 級）· 等級分 %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>對上新手</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>對上業餘</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>對上高手</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>對上大師</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>對上真人</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>%Ln 局 %L1 勝</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>對戰：大家玩同樣的盤面，先消完的獲勝。</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>下一步選擇和誰玩：電腦對手，或各地的朋友。</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>初學小鴨</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>穩步烏龜</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>勤勞蜜蜂</translation>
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
        <translation>機靈狐狸</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>慧眼貓頭鷹</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>千里駿馬</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>下山猛虎</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>九天飛龍</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>不靠輔助過關，能得到更多星星。</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>限時過關，才能得第三顆星。</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>在 %1 之內過關，可得第三顆星。</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n 張牌。這個形狀可以玩。</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>標示的冰塊永遠不會融化。請在旁邊放一張牌。</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>標示的牌被石頭擋住，連不到任何一張牌。</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>標示的鎖永遠打不開。請加一把鑰匙。</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>標示的鑰匙永遠拿不到。請替它們留一條路。</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>標示的牌怎麼也消不掉。請為它們留一條路。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n 張牌，是奇數。請加一張或拿掉一張。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>畫幾張牌，或開啟一個形狀來修改。</translation>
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
        <translation>冰塊</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>石頭</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>空位</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>布簾</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新形狀</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>左右對稱</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>上下對稱</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>直欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>橫列數</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重新命名…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>只有儲存過的形狀才能重新命名。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>只有儲存過的形狀才能刪除。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>試玩</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>人像</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>The small picture that stands for a player.</extracomment>
        <translation>頭像</translation>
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
        <translation>支援的檔案</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>空位</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>黑子</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>食物</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>五子棋棋盤</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>貪食蛇場地</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>獲勝回合</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>再玩貪食蛇</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>先下五子棋</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>白子會留下來成為障礙，所以贏得越快，場地越空曠。操控蛇去吃紅色的食物，別撞到牆壁、棋子或自己的身體。

「比回合數」時，吃到一個食物就贏得這一回合，接著再下五子棋。「比分數」時，黑子會變成可以吃的桑椹，每吃一口，蛇就會變長。</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>你執黑子先下，雙方輪流在空位落子。

橫、直、斜任一方向連成五子以上就獲勝。如果白方先連成，遊戲就結束。可以使用「提示」和「復原」，但這一局不會列入排行榜。</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>輪到你了，你下黑子。</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>白方思考中…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>五子連線！換蛇上場。</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>棋盤下滿了，這回合重來。</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>按方向鍵或滑動螢幕就出發。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>用方向鍵、%1 或滑動螢幕來轉彎。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>用方向鍵或滑動螢幕來轉彎。</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>贏得這回合！回到五子棋。</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>白方五子連線了。</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>蛇撞到牆壁了。</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>蛇撞到棋子了。</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>蛇咬到自己了。</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>蛇把整個場地都塞滿了。</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>獲勝回合</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>盤面預覽</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>先贏一盤五子棋，再帶著蛇在留下的棋子間穿梭。</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>下一步選擇目標、對手和蛇的速度。</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>先贏一盤五子棋，再帶著蛇在留下的棋子間穿梭。</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>吃到一個食物就贏得這回合，接著再下五子棋。</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>吃得越多分數越高，撞到就結束。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>蛇的速度</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>每秒走幾格</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>只玩一盤，大小形狀隨你選，不限時間。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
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
        <translation>自訂</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>任意</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>沒有使用提示、洗牌、復原等輔助，才會列入最佳時間。</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>在自由模式中不靠輔助消完一盤，就能留下最佳時間。</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>讓更多朋友加入</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>和朋友玩</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>邀請朋友</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>透過網際網路開放房間，各地的朋友都能加入。</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>開放給區域網路</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>加入房間…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>在旅程中收集</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>已收集</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>通過旅程第 %1 關就能獲得。</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>用後不列入紀錄</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>用後只得一顆星</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>視為失手</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>扣 %Ln 分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>儲存與載入</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>分享</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>切換到</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>外觀</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>牌和蛇會直接跳到定位，不會滑動。</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>連線停留時間</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>消除時，連線要停留多久。</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>短</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>長</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>最長</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>顯示能消幾對</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>在不列入紀錄的遊戲中，顯示目前有幾對可以消除。</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>和自己的影子比賽</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>在自由模式和每日挑戰中，用進度條顯示你最佳時間的節奏。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>內建曲目</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>網際網路房間的中繼伺服器</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>公用中繼伺服器</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>變更中繼伺服器…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>顯示於應用程式選單</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>與其他應用程式列在一起。</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>朋友 %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>你的最佳 %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>領先 %1 秒</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>落後 %1 秒</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>不相上下</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>要關閉房間嗎？</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>要離開房間嗎？</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>要放棄這個殘局嗎？</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>要重玩這一盤嗎？</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>要放棄進行中的遊戲嗎？</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>留下</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>繼續這一局</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>關閉房間</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>離開房間</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>放棄這一局</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>你是房主。開始別的遊戲會關閉房間，所有人都將離開。</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>你正和其他人在一個房間裡。開始別的遊戲會讓你離開房間。</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>正在進行的這一局也算認輸。</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>這是你首次嘗試這個殘局。放棄會視為失手，並計入等級分。</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>所有的牌會回到開始時的位置，計時歸零。重玩的這一盤不會記錄最佳時間。</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>你的「%1」還沒玩完。載入存檔會放棄這一局。</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>你的「%1」還沒玩完，開新局就會失去目前的進度。</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>在 %n 次消除之內，救出帶救生圈的牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>打出 %n 連擊，並消完所有的牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>消完所有的牌。</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>待營救</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>目標：%1 連擊</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>已達成</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>目標已達成，接著消完這一盤吧。</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>難度 %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>檔案裡沒有任何格子。</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>形狀裡沒有牌，請用 x 標出每張牌的位置。</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>「%1」不是圖案編號、點、o，也不是編號加 i、k、l 或 v。</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>「%1」不是 x、o、i、k、l、v、點、1 或 0。</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>有一格沒填，空位請填半形句點。</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>圖案編號 %1 太大，最大是 %2。</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>這一行有 %1 格，應該要有 %2 格。</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>這一行有 %n 格，但最多只能放 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>從這裡開始是第二個盤面，但一次只能玩一盤。</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>內容超過 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>圖案 %1 的張數是奇數（%2 張）。</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>形狀裡牌的張數是奇數（%1 張）。</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>有些冰塊旁邊沒有能消掉的牌，永遠不會融化。</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>有一張牌被石頭擋住，連不到任何一張牌。</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>有鎖，卻沒有開鎖的鑰匙。</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>有一把鑰匙被鎖擋住，永遠拿不到。</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>消不完：總有一些牌被障礙擋得配不成對。</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>進行中</translation>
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
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>清除榜單…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>這份榜單還是空的。</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>曾載入存檔</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>讓牌</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>選擇每位玩家的盤面開局時先消掉幾對。有讓牌的一局，不列入與電腦對戰的紀錄。</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>你先消的對數</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 先消的對數</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>主題</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>連線</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>滑動方式</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>模式</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>道具與障礙</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>選一個房間，再輸入房主看到的房間碼。</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>無法搜尋這個網路，使用 VPN 時常會這樣。請輸入房主看到的位址，或改用邀請碼。</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>正在區域網路內尋找房間…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>還沒有找到房間。請輸入房主看到的位址，或改用邀請碼。</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>位址</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>房間碼</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>房間碼</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>位址（%1）</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>這台電腦沒有連上網路。</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>位址：%1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>所有位址…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>同一區域網路裡的朋友選擇「加入房間」，選取這個房間或輸入位址，再輸入房間碼。</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>正在處理你的圖片…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>複製朋友傳來的邀請碼，貼到這裡。整則訊息一起貼上也可以。</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>邀請碼</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>邀請碼準備好了</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>正在產生邀請碼…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>把它貼到任何聊天室。朋友複製後，依序選擇「一起玩」、「開始」、「加入房間」。</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>正在連線到中繼伺服器，最多需要十秒。</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>複製邀請碼</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>加入房間</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>加入方式</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>使用邀請碼</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>區域網路</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>加入</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>正在加入…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>正在加入房間…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>每贏得一幅畫，就開啟一條通往新關卡的小徑。</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>過關得一顆星；不用提示、洗牌和復原得兩顆；速度也夠快就得三顆。</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>不計時。照樣能得到圖畫，最多兩顆星。</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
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
        <translation>按一下滑鼠、輕觸</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>再按一下</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>按滑鼠右鍵、長按</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>移動游標，或讓蛇轉彎</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>跳到下一張牌</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>開啟選單</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>播放自己的音樂</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>把檔案或資料夾拖曳到視窗上</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>你可以到「偏好設定」更改按鍵。</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>「動作」選單</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>播放或暫停音樂</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>切換循環方式</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>選單列</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>「遊戲」選單</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>「音樂」選單</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>「設定」選單</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>「說明」選單</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>選牌</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>點亮所有相同的牌</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>往上</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>往左</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>往下</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>往右</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>跳到上方的牌</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>跳到左邊的牌</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>跳到下方的牌</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>跳到右邊的牌</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>空白鍵</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>選單鍵</translation>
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
        <translation>動作</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>設定與說明</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤面操作</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>不論使用哪種鍵盤配置，W、A、S、D 都以美式鍵盤上的位置為準。</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>請按下新的按鍵。按 Backspace 可清除原本的按鍵，按 Esc 則維持不變。</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>%1 要留給選單和對話方塊使用，請改按別的鍵。</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 已經指定給「%2」了。</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>固定按鍵：%1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>請按一個鍵…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1：未設定按鍵</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>改用在這裡</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>不要更改</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>還剩 %1 把鑰匙</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>要在每日挑戰中使用輔助嗎？</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>繼續這一局</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>使用輔助</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>「還能贏嗎？」算是輔助。用了它，這一盤就不列入紀錄。</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>還能贏嗎？</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>能</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>不能</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>不確定</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>繁體中文</translation>
    </message>
    <message>
        <source>Noto Sans CJK SC</source>
        <extracomment>The font family for characters that the font of the system lacks.</extracomment>
        <translation>Noto Sans CJK TC</translation>
    </message>
</context>
<context>
    <name>LanguageDialog</name>
    <message>
        <source>Same as the System</source>
        <extracomment>The choice that uses the language of the desktop.</extracomment>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>除英文外，所有語言皆由 AI 模型翻譯。</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>歡迎來玩連連看</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>第一次玩？五個小盤面，一分鐘左右就能學會。</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>略過</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>以後也能從「說明」選單開啟教學。</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>闖過第 %1 關</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>「%1」已收進你的畫廊。</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>下一關</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>下一關：</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>建議程度</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>依你的等級分 %1 建議。</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>全部設為新手</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>全部設為業餘</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>全部設為高手</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>全部設為大師</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>函式庫</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>授權條款</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>分頁</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>已選取</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>相同的牌</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>你先選的那張牌。</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>一對可以消除的牌。</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>按滑鼠右鍵或長按即可點亮。</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>一次消除一對牌，把盤面清空。兩張相同的牌，只要能用一條最多轉兩個彎的線連起來，就會消除。連線只能經過空位，也可以繞到盤面外圍。</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>直線</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>轉一個彎</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>轉兩個彎</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>兩張相同的牌連不上時，虛線和叉號會指出哪裡不通。</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>新盤面和洗過的牌都一定能消完，但順序不對，還是可能卡住。「提示」會指出一對能讓你過關的牌，找不到時也會告訴你。在經典、百變和旅程中，「復原」會放回剛消除的牌、收回那一對的分數，並且再扣 500 分。四秒內再次消除，就算連擊。</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>你剛才在一個房間裡。如果房間還開著，可以回去。</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>重新加入</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>變更中繼伺服器…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>房間碼輸錯太多次，暫時無法用它加入。</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>換個房間碼</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>至少兩人才能開局。</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>每隊至少要有一人。</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>至少要有一位真人入座才能開局。</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>連線中斷，正在重新連線…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>下一局你觀戰。</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>所有人準備好就開局。</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>關閉房間</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>離開房間</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>入座</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>取消準備</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>準備</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>座位已滿。</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>大家合力，在時間用完前消完同一個盤面。</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>大家的盤面都一樣，先消完的獲勝。</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>遊戲</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>電腦搭檔</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>用鍵盤玩</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>用滑鼠玩</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>房主</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>已斷線</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>已準備</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>未準備</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>先消 %n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1（你）</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>名字和頭像…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>%1 的程度</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>藍隊</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>紅隊</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>新增電腦搭檔</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>新增電腦對手</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>新增一位用鍵盤的玩家</translation>
    </message>
</context>
<context>
    <name>Logo</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>連連看</translation>
    </message>
</context>
<context>
    <name>LookChoice</name>
    <message numerus="yes">
        <source>This needs %n star(s) from Journey. You have %1.</source>
        <extracomment>%n is the number of stars that unlock a tile back or a table cloth, and %1 the number that the player has.</extracomment>
        <translation>
            <numerusform>需要在旅程中得到 %n 顆星，你現在有 %1 顆。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>請等圖片處理完畢。</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>動物</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>蔬果</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>點心</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>麻將</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>我的圖片</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>圖案與背景</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1（KDE）</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>選擇圖片資料夾…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>把大圖切成圖案…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>預設</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>顏色…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>圖片…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>在旅程中每得到一幅圖畫，就多一張背景。</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>已經贏不了</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>沒有牌可以連了。</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>可以繼續玩，看看原因，也可以收回。</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>收回這步</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>洗牌 %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>時間 %1 秒</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>分數 %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>真幸運！</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>真倒楣！</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>連連看</translation>
    </message>
</context>
<context>
    <name>MainMenuBar</name>
    <message>
        <source>Menu bar</source>
        <translation>選單列</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>動作</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>說明</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具列</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出題…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n 張牌</numerusform>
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
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>儲存形狀</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>請先輸入名稱。</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>形狀名稱</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>你已經有一個同名的形狀。</translation>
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
        <translation>蘋果</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>鈴鐺</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>拱橋</translation>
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
        <translation>駱駝</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽車</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>貓</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>西洋棋盤</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>雙箭頭</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>雨雲</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>銅錢</translation>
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
        <extracomment>A cut gem.</extracomment>
        <translation>鑽石</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐龍</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>骨牌</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鴨子</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>牌樓</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>高腳杯</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>長城</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>愛心</translation>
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
        <translation>冰淇淋</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>瓢蟲</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>燈籠</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>花格</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>菱形紋</translation>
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
        <translation>貓頭鷹</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>寶塔</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>貓熊</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鵝</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>風車</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>飛機</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>機器人</translation>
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
        <translation>潛水艇</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>標靶</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壺</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>神殿</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>火車</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>松樹</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>鬱金香</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>烏龜</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>雨傘</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鯨魚</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗戶</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>鋸齒</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>比 %1 快了</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>比 %1 慢了</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>追平了 %1</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>比標準時間 %1 快</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>比標準時間 %1 慢</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>正好是標準時間 %1</translation>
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
        <translation>一起玩</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>經典</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>闖關，還有百變和極速</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>十五幅風景，各有一條小徑</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>輕鬆玩</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>自由模式、五子棋貪食蛇</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>每日挑戰與殘局</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>每天一盤，殘局玩不完</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>比速度，或合力消完一盤</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>悠閒</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>開始經典、百變或旅程時選「悠閒」，就不限時間。這樣的遊戲沒有時間獎勵，也不列入前十名。在旅程中仍能得到圖畫，最多兩顆星。</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>對戰局數</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>總盤數</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>玩過的殘局</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>總局數</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>獲勝局數</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>解開的殘局</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>消完的盤數</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>五子棋勝場</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>消除對數</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>遊玩時間</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>最高連擊</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>每對平均秒數，最近一局：%1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>各局分數，最近一局：%1</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>經典</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>在時間用完前清空盤面，越後面的關卡時間越短。省下的秒數、提示和洗牌都會換算成分數。</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>極速</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>整局只有一個倒數計時，每關換一個形狀。每消一對都會加一點時間。連擊讓得分加倍，每連擊五次獲得一個道具。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>百變</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>共十一關，每一關的牌滑動方式都不一樣。每消一對都會加一點時間，偶爾還會碰上好運或壞運。</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>簡單最高分 %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>普通最高分 %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>困難最高分 %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>揭開十五幅畫，收進你的畫廊。每幅畫還會開啟一條五關的小徑，各有新的形狀和目標。星星可以解鎖牌背和桌布，沒過關再試一次就好。</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>已收集 %1/%2 幅</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>已收集 %1/%2 幅 · %3 顆星</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>大小、形狀和滑動方式隨你挑，沒有時間限制。「還能贏嗎？」會告訴你能不能消完；消不完，可以「退回能贏的一步」。不靠輔助才會記錄最佳時間。</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>每天換一個新盤面，大家玩的都一樣，規則和自由模式相同。看看你能連續完成幾天。</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>連續 %1 天</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>殘局</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>不計時的小盤面，大多數走法都會失敗。指向一對牌，就能看到牌會怎麼滑動。難度由你的等級分決定，只有首次嘗試才計分：走出敗著、使用提示或放棄都算失手。</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>等級分 %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>%2 局 %1 勝</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>合作</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>最多連過 %1 盤</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>五子棋貪食蛇</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>最多贏 %1 回合</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>覆盤</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>每一步</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>選擇音樂</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>播放這個資料夾</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>播放整個資料夾</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>播放清單：%L1 / %L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>音樂音量</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>音效音量</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>放開即可當作背景音樂</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>選擇音樂資料夾</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>播放控制</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>循環方式</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>清單循環</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>單曲循環</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>不循環</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>音樂音量</translation>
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
        <translation>破紀錄了！</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>你擠進前十名了</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>你上一局的成績登上了排行榜。</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>名次</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>獲勝回合</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>新紀錄：排行榜第 1 名！</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>排行榜第 %1 名！</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>無名氏</translation>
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
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>你</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>藍隊</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>紅隊</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 勝</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>已消完</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>出局，剩 %n 張</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>剩 %n 張</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>紅色愛心</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>藍色水滴</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>黃色閃電</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>紫色月亮</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>綠色嫩芽</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>粉紅色花朵</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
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
        <translation>櫻桃</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>鳳梨</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>紅蘿蔔</translation>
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
        <translation>青江菜</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>蓮藕</translation>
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
        <translation>火龍果</translation>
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
        <translation>楊桃</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>豌豆莢</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>蒜頭</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>葫蘆</translation>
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
        <translation>青花菜</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>山竹</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>竹筍</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>酪梨</translation>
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
        <translation>櫻桃蘿蔔</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>椰子</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>榴槤</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>青蔥</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>藍莓</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>甘蔗</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>蘋果</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <extracomment>Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.</extracomment>
        <translation>糖葫蘆</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>粽子</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>小籠包</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>珍珠奶茶</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壺</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>壽桃</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>月餅</translation>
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
        <translation>湯圓</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>薑餅人</translation>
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
        <translation>蛋塔</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>鯛魚燒</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>拐杖糖</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>馬卡龍</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>蝴蝶餅</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>杯子蛋糕</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>焦糖布丁</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>冰棒</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>水餃</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>巧克力禮盒</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>瑞士捲</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>美式鬆餅</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>棉花糖</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>果凍</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>雞蛋仔</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>蜂蜜罐</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>可頌</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>芒果冰</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>春捲</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>小熊軟糖</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>生日蛋糕</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>牛</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>龍</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>馬</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>公雞</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>豬</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>貓熊</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>錦鯉</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>鶴</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>烏龜</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>貓頭鷹</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鯨魚</translation>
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
        <translation>貓</translation>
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
        <translation>章魚</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>鹿</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鴨子</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蝸牛</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鵝</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>瓢蟲</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>刺蝟</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>海馬</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>蜻蜓</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>石頭</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>圖片 %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1筒</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1條</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>紅中</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>青發</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>白板</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>東風</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>南風</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>西風</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>北風</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1萬</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>蘭花</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1，待營救</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>冰凍的%1</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>帶鑰匙的%1</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>上鎖的%1</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>蓋著布簾的牌</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>布簾下的%1</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>翡翠牌背</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>珊瑚牌背</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>靛藍牌背</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>梅紫牌背</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>鎏金牌背</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>翠竹桌布</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>海浪桌布</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>織錦桌布</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>星夜桌布</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1，第 %2 列，第 %3 欄</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>桃花源</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>灕江破曉</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>雨中茶山</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>水鄉小鎮</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>竹海</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>西湖荷花</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>梯田風光</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>黃山雲海</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>月牙泉</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>草原黃昏</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>長城之秋</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>中秋月圓</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>雪山湖泊</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>踏雪尋梅</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>元宵燈會</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>困難</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>比回合數</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>比分數</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>業餘</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>大師</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · 悠閒</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · 已知盤面，不列入紀錄</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · 已經看過，不列入紀錄</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · 用了輔助，不列入紀錄</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · 退回進度，不列入紀錄</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>牌不滑動</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>往下滑</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>往左滑</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>滑向上下兩邊</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>滑向左右兩邊</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>上下滑向中間</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>左右滑向中間</translation>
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
        <translation>滑向四個角落</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>滑向正中央</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>遊戲已儲存。</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>已載入存檔。</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>目前沒有存檔。</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>已複製盤面代碼 %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>已複製。朋友可以把它貼到「輸入盤面代碼」。</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>你在另一個視窗畫過形狀，已同步為那邊的樣子。</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>已將形狀複製為文字。</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>已儲存為「%1」，在自由模式裡可以找到。</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>形狀已改名為「%1」。</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>已刪除「%1」。畫好的圖還在這裡。</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>你已經有一個叫「%1」的形狀了。</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>複製的文字不是形狀。</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>下一局「經典」就會套用。</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>已加入應用程式選單，可在偏好設定中移除。</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>已從應用程式選單移除。</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>找不到音效裝置，遊戲不會有聲音。</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>音樂已換成「%1」。</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>音樂已換成 %n 首曲目的清單。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>已使用 %1 張圖片。</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>略過了 %1 張重複的。</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>略過了 %1 個無法讀取的檔案。</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>另有 %1 個檔案用不到。</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>這局遊戲在另一個視窗玩過，已同步為那邊的進度。</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>這局遊戲已在另一個視窗結束。</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>日期曾被往回調，這次每日挑戰不列入連續天數。</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>無法播放「%1」。</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>另有 %n 首也無法播放。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>無法使用「%1」。</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>新紀錄！</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>已改選這張牌。</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>走了這一步，殘局就解不開了。</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>時間凍結了。</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>獲得道具：%1。</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>提示：第 %1 列第 %2 欄，和第 %3 列第 %4 欄。</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>已洗牌。</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>已復原一步。</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>已取消復原。</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n 連擊，還剩 %1 對。</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>已消除，還剩 %1 對。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>救出了 %n 張牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>拿到了 %n 把鑰匙。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>%n 把鎖打開了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n 張牌解凍了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>掀開了 %n 塊布簾。</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>這一對可以消除，但不保證能贏。</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>這一對可以消除，但要復原或洗牌才能全部消完。</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>沒有牌可以連，已自動洗牌。</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>石頭擋了路，已經碎掉了。</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>鎖擋了路，已經打開了。</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>冰塊擋了路，已經融化了。</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>這一盤還能贏，不用退回。</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>已退回 %n 步，現在還能贏。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>找不到確定能贏的一步，已退回開頭。</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>選一張要炸掉的牌。</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>找不到？「提示」會指出一對。</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>選一個形狀來修改</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>空白</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>你畫的圖還沒儲存。結束遊戲前，可以用復原把它找回來。</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>能消幾對</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>名次</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>還剩幾張</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>名次</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>還剩幾張</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>不計時，成績不列入前十名。</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>節奏</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>限時</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>悠閒</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>標準時間</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>已離開</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>斷線</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>鍵盤玩家</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>%1 已選取</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>準備好就開始</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>暫停中</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>按「開始」後才會亮牌。</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>按「開始」後才會計時。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>說句話…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>說句話</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>隱藏別人的發言</translation>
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
        <translation>祝你好運！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>玩得真好！</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>好險！</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>再來一局？</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>請稍等。</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>謝謝！</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>我先走了，再見！</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>最佳時間</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>上一幅</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>這已經是第一幅畫了。</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>下一幅</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>在旅程中多過幾關，就能得到更多圖畫。</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>玩這一關</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>設為背景</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>道具</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>你的名字和頭像</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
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
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>分頁</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>一般</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>重設按鍵</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>所有按鍵都已經是預設值。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>下一則（還有 %n 則）</numerusform>
        </translation>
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
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>剩下 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>略過</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>視為失手</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>盤面預覽</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>先想好再消除。</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>指向一對牌，看看哪些牌會滑動。</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>等級分 %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>一次解開：%L1/%L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>還沒有紀錄</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>試一個殘局，這裡就會畫出等級分的變化。</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>等級分</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>等級分 · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>小盤面，不計時。大多數走法都會失敗，請找出能清空的那一種。</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>玩朋友的盤面代碼…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>殘局</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>依我的等級分</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>等級分 %1 · 難度 %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>任選難度</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>難度</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>只有首次嘗試才計分。走出敗著、使用提示或放棄都算失手。</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>只靠運氣，%L1 局裡最多解開 1 局。等級分不變。</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>要結束遊戲嗎？</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>留下</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>結束</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍要結束</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>你正在和其他玩家對戰。現在結束就是認輸。</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>你是房主。現在結束會關閉房間，所有人都將離開。</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>你正和其他人在一個房間裡。你結束遊戲後，他們會繼續玩。</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>現在結束，尚未寫入的內容會遺失。如果留下，遊戲會繼續嘗試寫入。</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>現在已全部儲存，結束不會遺失任何內容。</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>出局</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>斷線</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>迷霧中</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>你的攻擊：%1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>%1 的攻擊：%2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>你的目標</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>改看這位玩家</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%n 連擊</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>你的等級分從 %1 變為 %2，最高為 %3。</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>新稱號！</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>你的稱號</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>等級分</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>時間用完</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>未達成目標</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>未玩完</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>觀看重播</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>你最近的二十盤會列在這裡，可以再看一遍。</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>最高分 %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>最佳時間 %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>這兩張不一樣。</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>要轉三個彎才連得上，連線最多只能轉兩個彎。</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>有牌擋住了。</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>有石頭擋住了。</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>石頭消不掉。</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>這張牌鎖住了，先拿到所有鑰匙。</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>這張牌凍住了，先消掉它旁邊的牌。</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>每連擊五次，獲得一個道具。</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>提示次數用完了。</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>洗牌次數用完了。</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>你沒有「炸彈」。</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>你沒有「凍結」。</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>你沒有「鏡像」。</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>你沒有「迷霧」。</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>你沒有「加牌」。</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>時間已經凍結了。</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>這個模式沒有這種道具。</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>這個模式不能復原。</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>已經沒有牌可以連，無法提示。</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>這樣已經解不開了，請先收回這一步。</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>沒有可以復原的步驟。</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>沒有可以取消復原的步驟。</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>復原要扣 %Ln 分，你的分數還不夠。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>「退回能贏的一步」只用於自由模式和每日挑戰。</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>這不是中繼伺服器的位址。位址應以 https:// 或 http:// 開頭。</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>中繼伺服器</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>使用公用伺服器</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>中繼伺服器能協助朋友透過網際網路連到你的房間。留空會使用公用中繼伺服器，也可以輸入你或朋友自架的伺服器位址。</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>中繼伺服器的位址</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>要用這台中繼伺服器嗎？</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>要透過網際網路一起玩嗎？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>產生邀請碼</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>加入房間</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>遊戲內容是加密的，但房間裡的其他人可以得知你的 IP 位址。請和認識的人一起玩。</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>這組邀請碼使用的中繼伺服器不是公用的，也不是你自己的。架設的人看得到你的位址，但看不到遊戲內容。請確定你信任傳送者再加入。</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>你們會透過公用中繼伺服器連線。它看得到你的位址，但看不到遊戲內容。伺服器由 iroh 的開發者 number 0 營運，不保證隨時都能使用。</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>你們會透過你自己的中繼伺服器連線。它看得到你的位址，但看不到遊戲內容。</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>重新命名形狀</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>全部消除</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>到達關卡</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>最高連擊</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>連續天數</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>連連看</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>A part of a copied result: the player used Hint, Shuffle or Undo.</extracomment>
        <translation>用過輔助</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>時間到了。</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>已經沒有牌可以連，洗牌次數也用完了。</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>剩下的次數不夠救出所有的牌了。</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>剩下的牌不夠打出 %n 連擊了。</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>要救的牌都救出來了。</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>你花了 %1 清空盤面。</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>你消完了這一盤。</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>你闖過全部 %n 關了！</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>最久的停頓</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>從這裡開始玩</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>這裡已經沒有牌可以連，請先退回幾步。</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>回到開頭</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>暫停重播</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>開始重播</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>空白鍵</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>下一步</translation>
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
        <translation>第 %1 關</translation>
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
        <translation>重現敗著</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>跳到第 %1 步</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>示範解法</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>上一處敗著</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>第 %1 處，共 %2 處</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>下一處敗著</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>這一盤輸在第 %1 步。</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>最遲到第 %1 步，這一盤已經輸了。</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>這一盤從一開始就消不完。</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>贏了，沒有一步敗著。</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>這一盤沒有敗著。</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>正在檢查每一步…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>營救關不評判每一步的好壞。</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>沒有找到敗著。</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>正在找究竟是哪一步…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>很難判斷是不是更早就輸了。</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>不管照什麼順序都消不完。</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>你可以先一步步看。</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>你可以重播每一步，看看時間花在哪裡。</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>有幾步難以判斷，所以仍可能有敗著。</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>第 %1 步之後又能消完了。</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>解法：第 %1/%2 步</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>第 %1 步之前</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>最後一步之後</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>已消完</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>還能消完</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>已經消不完</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>不確定能否消完</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>配對錯了：這兩張牌要各自和別張配對才解得開。</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>消得太早：這一對要晚一點再消才解得開。</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>用這個炸彈之前還能消完。</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>這次洗牌之前還能消完。</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>受到這次攻擊之前還能消完。</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>花了 %1。</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>時間用完時，這一盤仍能消完。</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>沒有達成本關的目標。</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>遊戲結束時，這一盤仍能消完。</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>敗著</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>正確的一步</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>該配的牌</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>再也消不掉</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>當時有 %n 對可消</numerusform>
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
        <translation>剛消除：第 %1 列第 %2 欄和第 %3 列第 %4 欄。</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>鍵盤玩家</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>包包</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>小火</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>大虎</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>麻糬</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>夜博士</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>一起來玩連連看吧！依序選擇「一起玩」、「開始」、「加入房間」，再貼上這一段：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>房主把玩法換成了對戰。</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>房主把玩法換成了合作。</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>你的房間已經開局了。</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>已複製邀請碼，貼到任何聊天室即可。</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>房間碼不正確。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>輸錯次數太多，請一分鐘後再試。</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>這個房間被輸錯房間碼太多次了，請向房主要一組新的。</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>這組邀請碼已失效，請向房主要一組新的。</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>那個房間已經沒有你的座位了，請房主重新邀請你。</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>另一個視窗正在使用你在那個房間的座位。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房間已滿。</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>房主的遊戲版本和你的不同，版本較舊的一方需要更新。</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>房主把你移出了房間。</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>房主判定你的一步無效，你已被移出房間。</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>房主關閉了房間。</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>這段文字裡沒有邀請碼。邀請碼是以「llk1」開頭的一長串字元。</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>邀請碼不完整。請複製全部內容，再貼上一次。</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>邀請碼裡有些字元變了，請重新複製。</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>找不到這個位址。位址的格式像 192.168.1.5:47015。</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>這個位址沒有房間回應。是不是被防火牆擋住了？</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>那個房間沒有回應，可能已被房主關閉。</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>中繼伺服器都沒有回應。請檢查你的網路連線。</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>這個位址上回應的不是本遊戲的房間。</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>與房主的連線已中斷。</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>無法建立房間。請檢查 settings.json 中的「room_address」。</translation>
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
        <translation>「邀請朋友」會複製一組邀請碼，用任何通訊軟體傳出去，朋友貼上後即可加入。在區域網路裡，用六位數的房間碼就行。每個房間都經過加密，開局後不能暫停。中途進來的人先觀戰，可以入座參加下一局。</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>合作模式的形狀</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>對戰模式的形狀</translation>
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
        <translation>你已經在一個房間裡。房主可以在大廳裡切換對戰和合作。</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 向你丟出「鏡像」！</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 向你丟出「迷霧」！</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 向你丟出「加牌」！</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 向 %2 丟出「鏡像」！</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 向 %2 丟出「迷霧」！</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 向 %2 丟出「加牌」！</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>這一局你出局了。</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>%n 秒內再不消除就會出局。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 這一局出局了。</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>連線中斷，正在重新連線…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>房主的形狀</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>第 %1 盤</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>第 %1 局</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>只有房主才能變更。</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>每局換一個形狀</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>道具</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>連擊可得輔助和攻擊道具。</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>組隊</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>任一隊員消完，全隊獲勝。</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>形狀：%1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>房主自製的形狀</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>讓牌</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>比較慢的玩家開局少幾張牌。</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>設定…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>每盤換一個形狀</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>剩下的人不夠再開一局。</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>等待其他人…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>大廳</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>準備</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>在 %n 次消除之內，救出帶救生圈的牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>消完盤面，途中要達到 %n 連擊。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>消完盤面，就能得到這幅畫。</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>消完所有的牌。</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>限時 %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>%1 內過關得第三顆星</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>最佳時間 %1</translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>尚未解鎖</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n 顆星，下一關</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>過了第 %1 關才能玩這一關。</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>路線圖</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>前面的關卡</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>後面的關卡</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>捲軸</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>小徑上的星星 %1/%2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>星星 %1/%2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>還沒有紀錄</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>再得 %n 顆星解鎖新牌背</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>再得 %n 顆星解鎖新桌布</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>重播：%1</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>整局只有一個倒數計時：消除能加時間，連擊能得道具。</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>極速模式一律限時。點第一張牌時，從 %1 開始倒數。</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>儲存形狀</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>第 %1 關</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>尚未解鎖</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>捲軸</translation>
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
        <translation>文字大小</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>語言…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>形狀：%1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>選擇形狀</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>隨機</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>每關換一個形狀</translation>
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
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>選擇一張排著多個圖案的大圖</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>得到 %1 種圖案</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>%1 格是空的</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>%1 格重複</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>另有 %1 格用不到</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>把大圖切成圖案</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>使用這些圖案</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>這樣切不出圖案。請調整直欄數或橫列數。</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>大圖及其格線。不使用的格子顯示為暗色。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>直欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>橫列數</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>牌都留在原位。</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>每一欄都往下掉。</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>每一列都往左靠。</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>上下兩半往外分開。</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>左右兩半往外分開。</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>上下兩半往中間靠攏。</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>左右兩半往中間靠攏。</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>上半部往左，下半部往右。</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>左半部往下，右半部往上。</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>牌往四個角落散開。</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>牌往正中央集中。</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>每消一對，剩下的牌可能會滑動。盤面旁的標示會顯示方向。</translation>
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
        <translation>可與第 %1 列第 %2 欄的牌相連。</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1將滑到第 %2 列第 %3 欄。</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>已解開</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>這是練習，等級分不變。</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>解開了，不過首次嘗試已經失手。</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>你一次就解開了。</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>複製代碼</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>下一個殘局</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>等級分 %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>下一個殘局的難度是 %1。</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>本局不計勝負</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>藍隊獲勝！</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>紅隊獲勝！</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 獲勝！</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>你的隊伍獲勝！</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>對方隊伍獲勝</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>你是第 %1 名</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 獲勝。</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>你的新稱號是「%1」。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>這一局不列入紀錄。</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>有人斷線，或留到最後的人一對也沒消。</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>已準備</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>讓牌：先消 %n 對</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>剩 %1 秒以上得三顆星</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>繼續</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>這些選項用於新遊戲，正在玩的那局不變。</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>還沒有紀錄</translation>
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
        <translation>選兩張相同的牌，一條直線就能連上。</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>連線可以轉一個彎。請選這兩張牌。</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>連線最多轉兩個彎。請消除這兩對牌。</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>連線可以從外面繞過去。請消除這兩對牌。</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>試著消除兩張點亮的牌。</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>它們被擋住了。先消除另一對，讓出路來。</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>現在路通了。把剩下的牌都消除吧。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>用滑鼠點牌，或是用方向鍵和「%1」。</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>按 Esc 可以略過教學。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>略過</translation>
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
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>減少%1，目前是 %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>增加%1，目前是 %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>無法讀取 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>無法寫入 %1。</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 來自較新版本的遊戲，因此不會讀取，也不會覆寫。</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 是連結，但它指向的檔案不存在。在檔案恢復之前，不會寫入任何內容。</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>路徑 %1 中有名稱不是 UTF-8 編碼。請將該資料夾重新命名後再試。</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 只有一部分能夠讀取。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 已損毀。</translation>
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
        <translation>已略過：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>已略過：%1和另外 %n 處。</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>原始檔案已保留為「%1」。</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>檔案維持原狀。</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>「%1」已經寫入了。</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>已點亮</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>選擇圖片資料夾</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>第 %1 條小徑</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>第 %1/%2 關</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · 悠閒</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · 補玩，不列入紀錄</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>漂亮！</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>勢如破竹！</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>出神入化！</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>還剩幾對</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>分數</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>剩餘次數</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>分數</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>剩餘次數</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>還剩幾對</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>重播：%1</translation>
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
        <translation>凍結 %1 秒</translation>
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
        <translation>選兩張相同的牌，連線最多轉兩個彎就能消除。</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>二至六人在時間用完前合力消完同一個盤面。每消完一盤，下一盤會更大。你們能連過幾盤？</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>顏色和標記</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>每位玩家都有自己的顏色和標記，顯示在選取的牌和連線上。兩人消同一張牌時，先消的算數，另一人沒有任何損失。</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>一切共用</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>不論誰消的都算連擊，每連擊五次可獲得一個提示、洗牌、炸彈或凍結，人人都能用。卡住時會免費洗牌，沒有人會因為慢而出局。</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>共用一台電腦</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>在大廳選擇「新增一位用鍵盤的玩家」，就可以一人用滑鼠點，一人用鍵盤。也可以和電腦搭檔一起玩，它會跟著你的節奏，不碰你選取的牌。</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>連過 %n 盤</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>還沒有紀錄</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>紀錄是連續消完的最多盤數，和誰搭檔都算。</translation>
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
        <translation>時間到了</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>這一盤花了 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>還剩 %n 對。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>連續消完 %n 盤。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>下一盤</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>連過盤數</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>你的最佳</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>合作：大家共用一個盤面，一起倒數。你們能連過幾盤？</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>下一步選擇和誰玩：電腦搭檔、身邊的人，或各地的朋友。</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>一人用滑鼠點，一人用鍵盤。</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>名字</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>獲勝回合</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>關卡</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>無名氏</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>還沒有人上榜，玩完一局來搶頭香吧！</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* 這一局曾載入存檔。</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>曲目</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>踏上小徑</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>闖過第 %1 關</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>目標未達成</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>你走到了最後一條小徑的盡頭。</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>路線圖</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>本次時間</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>已救出的牌</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>最高連擊</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>還剩幾對</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>下一關：</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>正在尋找曲目…</translation>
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
        <translation>首次嘗試</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>已失手</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>已解開</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>不計入等級分。</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>敗著或提示都算失手。</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>繼續玩吧，不會再扣分。</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>靜水</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>划龍舟</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>月下竹林</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>標出一對可以消除的牌，並畫出連線。</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>重新排列剩下的牌，保證能全部消除。</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>任選一張牌，冰凍的也行。它會和一張相同的牌一起消失，不論那張在哪裡。</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>時間停住八秒，連擊也不會中斷。</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>石頭</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>石頭會擋住連線，而且不會消失。把它周圍的牌消掉就好。</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>冰塊</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>冰凍的牌會擋住連線，也不能選取。消掉它上下左右緊鄰的任何一張牌，它就會解凍。</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>鑰匙和鎖</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>上鎖的牌會擋住連線，也不能選。消掉最後一張帶鑰匙的牌，所有的鎖都會打開。</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>布簾</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>蓋著布簾的牌可以消除，但只在選取時才露出圖案。消掉它上下左右緊鄰的任何一張牌，布簾就會掀開。</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>營救</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>旅程的有些關卡只需消除帶救生圈的牌，但消除次數有限。</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>連擊</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>旅程的有些關卡除了要消完所有的牌，還要達到一定的連擊數。</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>每次消除都加時間，連擊還能得到道具。</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>先消完的人獲勝。30 秒沒消除就出局。</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>在時間內合力消完。彩框是搭檔選的牌。</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>每次消除後，牌會照圖上的方向滑動。</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>石頭不能消除，連線要繞過它。</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>消除緊鄰冰塊的牌，冰塊就會融化。</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>消除所有帶鑰匙的牌，鎖就會打開。</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>選取蓋著布簾的牌可以偷看；消除緊鄰的牌，布簾就會掀開。</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>在次數用完之前，消除有救生圈的牌。</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>快速消除，達到要求的連擊數，再消完所有的牌。</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>提示會指出一對可以消除的牌。</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>洗牌會重新排列，讓新的牌連得上。</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>炸彈會消除你選的牌，連同一張相同的牌。</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>凍結讓時間停住 8 秒，你可以繼續消除。</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>鏡像是一種攻擊，會把盤面左右翻轉。</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>迷霧是一種攻擊，4 秒內只看得見附近的牌。</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>加牌是一種攻擊，會在盤面加上兩對牌。</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>關閉說明</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>已解鎖：%1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>去試試…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>這個盤面可能事先就知道，因此不列入紀錄。</translation>
    </message>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>這個盤面在另一局遊戲出現過，因此不列入紀錄。</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>用了輔助，因此不列入紀錄。</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>進度因載入存檔或另一個視窗而退回，因此不列入紀錄。</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>補玩的每日挑戰不列入最佳時間，也不列入連續天數。</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>悠閒模式不列入紀錄。</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0（靜音）</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>結束前</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>結束前停頓 %1</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>第 %2 步之前停頓 %1</translation>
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
        <translation>請在系統的檔案對話方塊中選擇。</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>入座</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>座位已滿。</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>你在觀戰</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>正在觀看 %1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>點小盤面可換人看。</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>下一局你上場。</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>觀戰：</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>沒有人觀戰。</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>我來觀戰</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>觀戰席已滿。</translation>
    </message>
</context>
</TS>
