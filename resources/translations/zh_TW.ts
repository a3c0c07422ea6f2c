<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>關於連連看</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>把相同的牌連起來消除的遊戲，每一盤都能消完。程式碼、美術與音樂皆採 MIT 授權，可自由使用。以 Rust 與 Qt 打造。</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>授權條款…</translation>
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
        <source>New</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <translation>重玩這一盤</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>載入</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>畫廊</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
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
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>取消復原</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>還能贏嗎？</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音樂</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>更換音樂…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <translation>預設音樂</translation>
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
        <source>Full Screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>視窗</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>偏好設定…</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>About</source>
        <translation>關於</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <translation>播放清單…</translation>
    </message>
    <message>
        <source>Playlist</source>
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
        <translation>上一首</translation>
    </message>
    <message>
        <source>Next Track</source>
        <translation>下一首</translation>
    </message>
    <message>
        <source>Random Order</source>
        <translation>隨機播放</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <translation>清單循環</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <translation>單曲循環</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <translation>不循環</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <translation>播放資料夾…</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>複製成績</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <translation>還能贏嗎</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>圖案與背景…</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>編輯器</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>迷霧</translation>
    </message>
    <message>
        <source>Next Target</source>
        <translation>換個目標</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>這個功能只能在連連看的盤面上使用。</translation>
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
        <source>You are on the home page already.</source>
        <translation>已經在首頁了。</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>只有自由模式和每日挑戰的盤面可以重玩。</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>這個遊戲不能儲存。</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>和其他玩家對戰時不能暫停。</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>現在沒有進行中的遊戲，不需要暫停。</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>已經在畫廊了。</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>已經在形狀編輯器裡了。</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>這個盤面沒有盤面代碼。</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>先消完一盤自由模式或每日挑戰，才能複製成績。</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>只有下五子棋輪到你時才能提示。</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>只有帶道具的對戰才能選目標。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>沒有可以復原的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>沒有可以取消復原的操作。</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>「還能贏嗎？」只用於自由模式和每日挑戰。</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <translation>顯示能消幾對</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>只有不列入紀錄、也不計星星時才顯示可消除的對子，例如悠閒的經典模式。</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>換音樂</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>已經是預設音樂了。</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>對戰開始後才能使用。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <translation>形狀編輯器</translation>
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
        <source>Play Board Code…</source>
        <translation>輸入盤面代碼…</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <translation>加牌</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <translation>退回能贏的一步</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>請先選「新手教學」或「略過」。</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>這一局你在觀戰。</translation>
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
        <translation>關閉</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>把你們共用的那個網路的位址告訴朋友。最可能連通的排在最前面。</translation>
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
        <translation>最佳時間</translation>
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
        <translation>盤面，共 %1、%2</translation>
    </message>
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
        <translation>剩餘時間：%1 秒</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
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
        <translation>開啟</translation>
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
        <source>Path</source>
        <translation>路徑</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>找不到這個檔案。</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>正在等候磁碟回應…</translation>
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
        <source>This is the topmost folder.</source>
        <translation>這已經是最上層的資料夾。</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Cannot open this folder: %1.</source>
        <translation>無法開啟這個資料夾：%1。</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>這個資料夾裡沒有可選的項目。</translation>
    </message>
    <message>
        <source>Include %1</source>
        <translation>選取 %1</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>it does not exist</source>
        <translation>找不到檔案或資料夾</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>權限不足</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁碟空間已滿</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>磁碟是唯讀的</translation>
    </message>
    <message>
        <source>a file is where a folder should be</source>
        <translation>路徑中該是資料夾的地方卻是檔案</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>這是資料夾</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>這不是一般檔案</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>大小超過 %1 MiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation>檔案裡沒有聲音</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the board has no tiles</source>
        <translation>盤面上沒有牌</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>這不是 UTF-8 文字檔</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>檔案不完整</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON</source>
        <translation>第 %1 行不是有效的 JSON</translation>
    </message>
    <message>
        <source>%1 pictures need the package %2</source>
        <translation>要讀取 %1 圖片，請先安裝 %2 套件</translation>
    </message>
    <message numerus="yes">
        <source>it has more than %n megapixel(s)</source>
        <translation>
            <numerusform>圖片超過 %n MP（百萬像素）</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not hold what the game writes there</source>
        <translation>內容不是本遊戲寫入的</translation>
    </message>
    <message>
        <source>its value “%1” is wrong or missing</source>
        <translation>其中「%1」的值有誤或遺失</translation>
    </message>
    <message>
        <source>its path is too long</source>
        <translation>路徑太長</translation>
    </message>
    <message>
        <source>it is in use</source>
        <translation>檔案正在使用中</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>its drive does not answer</source>
        <translation>所在的磁碟沒有回應</translation>
    </message>
    <message>
        <source>the disk or the system reports an error</source>
        <translation>磁碟或系統回報錯誤</translation>
    </message>
    <message>
        <source>it is damaged, or not a picture that this system can read</source>
        <translation>檔案已損毀，或不是這個系統能讀取的圖片</translation>
    </message>
    <message>
        <source>it holds no picture that can be read</source>
        <translation>裡面沒有可以讀取的圖片</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>檔案已損毀</translation>
    </message>
    <message>
        <source>neither the game nor ffmpeg knows its format</source>
        <translation>遊戲和 ffmpeg 都不認得它的格式</translation>
    </message>
    <message>
        <source>the shop has locked it (DRM), so it plays only in the shop’s own app</source>
        <translation>它已被音樂商店加密（DRM），只能在該商店自己的應用程式中播放</translation>
    </message>
    <message>
        <source>it is a picture, not music</source>
        <translation>它是圖片，不是音樂</translation>
    </message>
    <message>
        <source>it is a web page, not music; its download may have failed</source>
        <translation>它是網頁，不是音樂，可能是下載失敗了</translation>
    </message>
    <message>
        <source>it is text, not music</source>
        <translation>它是文字檔，不是音樂</translation>
    </message>
    <message>
        <source>it is a document, not music</source>
        <translation>它是文件，不是音樂</translation>
    </message>
    <message>
        <source>it is an archive; unpack it first</source>
        <translation>它是壓縮檔，請先解壓縮</translation>
    </message>
    <message>
        <source>it is a program, not music</source>
        <translation>它是程式，不是音樂</translation>
    </message>
    <message>
        <source>it is a video without sound</source>
        <translation>它是沒有聲音的影片</translation>
    </message>
    <message>
        <source>it is damaged part of the way through</source>
        <translation>檔案後段已損毀</translation>
    </message>
    <message>
        <source>the game cannot read it without the package %1</source>
        <translation>需要安裝套件 %1 才能讀取它</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1</source>
        <translation>播放 MIDI 需要音色庫，例如套件 %1</translation>
    </message>
    <message>
        <source>it is not a file on this computer</source>
        <translation>它不是這台電腦上的檔案</translation>
    </message>
    <message>
        <source>its name is garbled in the playlist; save that as UTF-8 (.m3u8)</source>
        <translation>它在播放清單中的名稱是亂碼，請將清單另存為 UTF-8（.m3u8）</translation>
    </message>
    <message>
        <source>it holds no music</source>
        <translation>裡面沒有音樂</translation>
    </message>
    <message numerus="yes">
        <source>it holds more than %Ln track(s) or folders</source>
        <translation>
            <numerusform>裡面的曲目或資料夾超過 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>too many files were chosen at once; choose their folder</source>
        <translation>一次選取的檔案太多，請改選它們所在的資料夾</translation>
    </message>
    <message>
        <source>this system cannot read this %1 picture; save it as PNG or JPEG</source>
        <translation>這個系統無法讀取這張 %1 圖片，請另存為 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>it shows nothing, or only pictures that lie in other files</source>
        <translation>圖中沒有可見的內容，或只引用了其他檔案中的圖片</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>New Record!</source>
        <translation>新紀錄！</translation>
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
        <translation>每關都換</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <translation>第一關限時 %1，之後一關比一關短。</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <translation>要清除這份榜單嗎？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Clear</source>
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
        <source>This code is from another version of the game.</source>
        <translation>這組代碼來自其他版本的遊戲。</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>牌的張數必須是偶數。</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>盤面最小 4×4，最大 30×16。</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <translation>盤面代碼的格式像這樣：16x9-down-7-v1。</translation>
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
        <source>This code asks for sliding, but tiles do not slide among stones or ice.</source>
        <translation>這組代碼要求滑動，但有石頭或冰塊時，牌不會滑動。</translation>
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
        <translation>開始</translation>
    </message>
    <message>
        <source>A code gives the same board to everyone. It is played in Free Play, and sets no record. Paste a friend’s whole result to play against their time.</source>
        <translation>輸入同一組代碼，大家就能玩到同一個盤面。會以自由模式進行，不列入紀錄。貼上朋友的整行成績，就能挑戰對方的時間。</translation>
    </message>
    <message>
        <source>Play Board Code</source>
        <translation>輸入盤面代碼</translation>
    </message>
    <message>
        <source>Board code</source>
        <translation>盤面代碼</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <translation>翡翠綠</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松葉綠</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖水藍</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>午夜藍</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>梅子紫</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <translation>漆器紅</translation>
    </message>
    <message>
        <source>Tea</source>
        <translation>茶褐</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨黑</translation>
    </message>
    <message>
        <source>Celadon</source>
        <translation>青瓷綠</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>嫩柳綠</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空藍</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>鳶尾藍</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>丁香紫</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>蜜桃粉</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙灘黃</translation>
    </message>
    <message>
        <source>Mist</source>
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
        <source>Any other colour</source>
        <translation>自訂顏色</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <translation>請選一種顏色，或輸入六位色碼，例如 %1。</translation>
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
        <translation>繼續玩「%1」</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <translation>滑動方式</translation>
    </message>
    <message>
        <source>Among stones or ice, tiles do not slide.</source>
        <translation>有石頭或冰塊時，牌不會滑動。</translation>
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
        <source>Previous Month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in Qt&apos;s notation for dates.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>%1: cleared</source>
        <translation>%1：已完成</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>連續天數</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳時間</translation>
    </message>
    <message>
        <source>This is the present month.</source>
        <translation>已經是本月了。</translation>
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
        <translation>人人都玩同一個盤面，每天換新。</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>玩朋友的盤面代碼…</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>連續天數</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>今天的盤面已經完成，明天會有新的。</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>只記錄用時，不限時間。</translation>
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
        <translation>已經沒有牌可以連了。</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>已經沒有牌可以連了。繼續玩將不列入紀錄。</translation>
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
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete This Shape?</source>
        <translation>刪除這個形狀？</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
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
        <source>marked</source>
        <translation>已標示</translation>
    </message>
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
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>方向鍵移動，空白鍵繪製，Shift 加方向鍵畫線。</translation>
    </message>
    <message>
        <source>Shape, %1 and %2</source>
        <translation>形狀，%1，%2</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Go!</source>
        <translation>開始！</translation>
    </message>
    <message>
        <source>You throw %1 at %2.</source>
        <translation>你向%2丟出了%1。</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1加入了。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1離開了。</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <translation>%1太久沒有消除，出局了。</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <translation>%1斷線，出局了。</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <translation>%1違反規則，出局了。</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>已重新連線。</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <translation>連接埠 %1 已被佔用，房間改用了別的連接埠。</translation>
    </message>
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
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>把對手的盤面左右翻轉。</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>在對手的盤面加兩對牌。</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>四秒內，對手約四分之三的牌被遮住，只能看清游標周圍的牌。</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>攻擊預設丟向領先的對手，點別人的盤面可以更換目標。對方會先收到警告，中招後五秒內不再受攻擊。同一種攻擊不會連續兩次打中同一個人。</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>二至六人玩同樣的盤面，先消完的獲勝。30 秒沒有消除就出局。每人開局有一個提示和一個洗牌。每連擊五次，得一個提示、洗牌、炸彈或攻擊道具；消了八對還沒得到道具，也會得一個。</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>讓先和稱號</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>房主可以給玩家讓先，最多 %n 對。列入紀錄的對局會改變你的等級分，憑等級分可以獲得十個稱號。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Against people</source>
        <translation>對真人</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>對%1</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%2 局 %1 勝</translation>
    </message>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <translation>第 %1 級稱號（共 10 級）· 等級分 %2</translation>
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
    <name>Editor</name>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>標示的冰塊永遠不會融化。請在旁邊放一張牌。</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>標示的牌被石頭擋住，連不到任何一張牌。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n 張牌，是奇數。請加一張或拿掉一張。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n 張牌。這個形狀可以玩。</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>標示的牌怎麼也消不掉。請為它們留一條路。</translation>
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
        <translation>牌</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰塊</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石頭</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右對稱</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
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
        <source>Delete…</source>
        <translation>刪除…</translation>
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
        <translation>試玩</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>只有儲存過的形狀才能重新命名。</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>只有儲存過的形狀才能刪除。</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>新形狀</translation>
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
        <translation>頭像</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Usable files</source>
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
        <translation>五子棋棋盤</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>貪食蛇場地</translation>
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
        <translation>獲勝回合</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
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
        <translation>再玩貪食蛇</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>先下五子棋</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>你持黑子先下，雙方輪流在空位落子。

橫、直、斜任一方向連成五子以上就獲勝。如果白方先連成，遊戲就結束。可以使用「提示」和「復原」，但這一局不會列入排行榜。</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>白子會留下來成為障礙，所以贏得越快，場地越空曠。操控蛇去吃紅色的食物，別撞到牆壁、棋子或自己的身體。

「比回合數」時，吃到一個食物就贏得這一回合，接著再下五子棋。「比分數」時，黑子會變成可以吃的桑椹，每吃一口，蛇就會變長。</translation>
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
        <translation>白方思考中…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>五子連線！換貪食蛇上場。</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>棋盤下滿了，這回合重來。</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>贏得這回合！回到五子棋。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <translation>用方向鍵、%1 或滑動螢幕來轉彎。</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>用方向鍵或滑動螢幕來轉彎。</translation>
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
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>按方向鍵或滑動螢幕就出發。</translation>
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
        <translation>返回</translation>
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
        <source>Play Again</source>
        <translation>再玩一局</translation>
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
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>下一步選擇目標、對手和蛇的速度。</translation>
    </message>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>先贏一盤五子棋，再帶著蛇在留下的棋子間穿梭。</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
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
        <translation>每秒走幾格</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>先贏一盤五子棋，再帶著蛇在留下的棋子間穿梭。</translation>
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
        <translation>自訂</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>不用提示、洗牌、復原等輔助，才列入最佳時間。</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>在自由模式中不靠輔助完成一局，就能留下最佳時間。</translation>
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
        <translation>加入房間…</translation>
    </message>
    <message>
        <source>Let more friends in</source>
        <translation>請更多朋友來</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>邀請朋友</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>透過網際網路，向任何地方的朋友開放房間。</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>向區域網路開放</translation>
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
        <translation>通過旅程第 %1 關就能獲得。</translation>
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
        <translation>用後不列入紀錄</translation>
    </message>
    <message>
        <source>then one star</source>
        <translation>用後只得一顆星</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Switch To</source>
        <translation>切換到</translation>
    </message>
    <message>
        <source>Save and Load</source>
        <translation>儲存與載入</translation>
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
        <translation>外觀</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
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
        <source>How long a match shows its line.</source>
        <translation>消除時，連線要停留多久。</translation>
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
        <source>In the desktop’s menu</source>
        <translation>顯示於應用程式選單</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>與其他應用程式列在一起。</translation>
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
        <translation>長</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <translation>顯示能消幾對</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>在不列入紀錄的遊戲中，顯示目前有幾對可以消除。</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <translation>連線停留時間</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <translation>網際網路房間的中繼</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>公用中繼</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>變更中繼…</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>End the Game in Progress?</source>
        <translation>要放棄進行中的遊戲嗎？</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <translation>你的「%1」還沒玩完，開新局就會失去目前的進度。</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <translation>你的「%1」還沒玩完。載入存檔會放棄這一局。</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>重玩這一盤？</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>繼續這一局</translation>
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
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>所有的牌會回到開始時的位置，計時歸零。重玩的這一盤不會記錄最佳時間。</translation>
    </message>
    <message>
        <source>Close the Room?</source>
        <translation>要關閉房間嗎？</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>要離開房間嗎？</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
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
</context>
<context>
    <name>Grid</name>
    <message>
        <source>there are no rows of cells</source>
        <translation>檔案裡沒有任何格子</translation>
    </message>
    <message>
        <source>a cell is left blank; write a dot for an empty cell</source>
        <translation>有一格沒填，空位請填半形句點</translation>
    </message>
    <message>
        <source>the length of the row is %1, but should be %2</source>
        <translation>這一行有 %1 格，應該要有 %2 格</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s), but at most %1 fit</source>
        <translation>
            <numerusform>這一行有 %n 格，但最多只能放 %1 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are more than %n row(s)</source>
        <translation>
            <numerusform>內容超過 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>a second board begins here, but only one can be played</source>
        <translation>從這裡開始是第二個盤面，但一次只能玩一盤</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, a dot, 1 or 0</source>
        <translation>「%1」不是 x、o、i、點、1 或 0</translation>
    </message>
    <message>
        <source>some ice touches no tile that can go, so it would never thaw</source>
        <translation>有些冰塊旁邊沒有能消掉的牌，永遠不會融化</translation>
    </message>
    <message>
        <source>stones keep a tile from reaching any other</source>
        <translation>有一張牌被石頭擋住，連不到任何一張牌</translation>
    </message>
    <message>
        <source>the shape has no tiles; mark each with x</source>
        <translation>形狀裡沒有牌，請用 x 標出每張牌的位置</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i</source>
        <translation>「%1」不是圖案編號、點、o，也不是編號加 i</translation>
    </message>
    <message>
        <source>picture number %1 is too high; there are at most %2</source>
        <translation>圖案編號 %1 太大，最多只有 %2 種圖案</translation>
    </message>
    <message>
        <source>picture %1 is on an odd number of tiles (%2)</source>
        <translation>圖案 %1 的張數是奇數（%2 張）</translation>
    </message>
    <message>
        <source>the shape has an odd number of tiles (%1)</source>
        <translation>形狀裡牌的張數是奇數（%1 張）</translation>
    </message>
    <message>
        <source>it cannot be cleared: stones or ice always left some tiles without a partner</source>
        <translation>消不完：總有一些牌被石頭或冰塊擋得配不成對</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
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
        <translation>清除榜單…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Game</source>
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
    <message>
        <source>This table is empty.</source>
        <translation>這份榜單還是空的。</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <translation>曾載入存檔</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>讓先</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>選擇每位玩家的盤面開局時先消掉幾對。有讓先的一局不列入對電腦的紀錄。</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <translation>%1的讓先</translation>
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
        <translation>關閉</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主題</translation>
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
        <translation>連線</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>滑動方式</translation>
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
        <translation>無法在這個網路裡尋找房間，VPN 常常如此。請輸入房主看到的位址，或使用邀請。</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>正在區域網路內尋找房間…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>還沒有找到房間。請輸入房主看到的位址，或使用邀請。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>房間碼</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <translation>房間碼</translation>
    </message>
    <message>
        <source>Address (%1)</source>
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
        <translation>複製朋友傳來的邀請，貼到這裡。整則訊息一起貼上也可以。</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀請</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>邀請已產生</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>正在產生邀請…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>把它貼到任何聊天室。朋友複製後，在「一起玩」的大廳裡選擇「加入房間」。</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>正在連線到中繼，最多需要十秒。</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <translation>複製邀請</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>加入房間</translation>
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
        <translation>憑邀請</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>區域網路</translation>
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
        <source>Each level hides a picture for your gallery.</source>
        <translation>每關都藏著一幅畫，過關就收進畫廊。</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星星 %1/%2</translation>
    </message>
    <message>
        <source>Clear the levels before it first.</source>
        <translation>請先通過前面的關卡。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>最佳時間 %1</translation>
    </message>
    <message>
        <source>One star for clearing it, two without Hint, Shuffle or Undo, and three with half the time left too.</source>
        <translation>過關得一顆星；不用提示、洗牌和復原得兩顆星；同時還剩一半時間得三顆星。</translation>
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
        <source>, </source>
        <comment>between keys</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>按一下滑鼠</translation>
    </message>
    <message>
        <source>tap</source>
        <translation>輕觸</translation>
    </message>
    <message>
        <source>Click it again</source>
        <translation>再按一下</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>按滑鼠右鍵</translation>
    </message>
    <message>
        <source>long press</source>
        <translation>長按</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>移動游標，或讓蛇轉彎</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>你可以到「偏好設定」更改按鍵。</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>把檔案或資料夾拖曳到視窗上</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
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
        <source>Deselect</source>
        <translation>取消選取</translation>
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
        <translation>空白鍵</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>選單鍵</translation>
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
        <source>Play menu</source>
        <translation>「動作」選單</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>「音樂」選單</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>點亮所有相同的牌</translation>
    </message>
</context>
<context>
    <name>KeyPreferences</name>
    <message>
        <source>Moves</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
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
    <message>
        <source>Sound</source>
        <translation>聲音</translation>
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
        <translation>%1 要留給選單和對話方塊使用，請改按別的鍵。</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <translation>%1 已經指定給「%2」了。</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <translation>固定按鍵：%1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>請按一個鍵…</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>未設定按鍵</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>改用在這裡</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>不要更改</translation>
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
        <translation>能</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不能</translation>
    </message>
    <message>
        <source>Not sure</source>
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
        <translation>闖過第 %1 關</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <translation>「%1」已收進你的畫廊。</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <translation>下一關：</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <translation>建議程度</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <translation>這個程度適合你的等級分 %1。</translation>
    </message>
    <message>
        <source>Make All %1</source>
        <translation>全部設為%1</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>程式庫</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>授權條款</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>一次消除一對牌，把盤面清空。兩張相同的牌，只要能用一條最多轉兩個彎的線連起來，就會消除。連線只能經過空位，也可以繞到盤面外圍。</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>轉一個彎</translation>
    </message>
    <message>
        <source>Two turns</source>
        <translation>轉兩個彎</translation>
    </message>
    <message>
        <source>Selected</source>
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
        <translation>重新加入</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>變更中繼…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>房間碼被輸錯的次數太多，暫時無法憑它加入。</translation>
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
        <translation>入座</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <translation>取消準備</translation>
    </message>
    <message>
        <source>Ready</source>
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
        <translation>遊戲</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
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
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <translation>%1的程度</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍隊</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅隊</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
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
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <translation>
            <numerusform>先消 %n 對</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（你）</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>名字和頭像…</translation>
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
        <translation>連連看</translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Animals</source>
        <translation>動物</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <translation>蔬果</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <translation>點心</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <translation>麻將</translation>
    </message>
    <message>
        <source>My Pictures</source>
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
        <source>Choose a Folder of Pictures…</source>
        <translation>選擇圖片資料夾…</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>預設</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>顏色…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>圖片…</translation>
    </message>
    <message>
        <source>Each Journey level that you clear adds a background.</source>
        <translation>旅程每過一關，就多一張背景。</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <translation>%1（KDE）</translation>
    </message>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>請等圖片處理完畢。</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <translation>把大圖切成圖案…</translation>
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
        <translation>時間 %1 秒</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>分數 %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <translation>真幸運！</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <translation>真倒楣！</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Lianliankan</source>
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
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>說明</translation>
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
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具列</translation>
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
        <source>Type a name first.</source>
        <translation>請先輸入名稱。</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>儲存形狀</translation>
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
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>西洋棋盤</translation>
    </message>
    <message>
        <source>Chevrons</source>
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
        <translation>風車</translation>
    </message>
    <message>
        <source>Plane</source>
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
    <name>ModeGroups</name>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>一關接一關，還有百變和極速</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Uncover fifteen landscapes</source>
        <translation>揭開十五幅風景畫</translation>
    </message>
    <message>
        <source>Relax</source>
        <translation>輕鬆玩</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>自由模式，還有五子棋貪食蛇</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>One board a day for everyone</source>
        <translation>每天一盤，大家玩同一題</translation>
    </message>
    <message>
        <source>With Others</source>
        <translation>一起玩</translation>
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
        <source>Games played</source>
        <translation>總局數</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>過關次數</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>五子棋勝場</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>消除了幾對</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>遊戲時數</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <translation>各局每對秒數，最近一局 %1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <translation>各局分數，最近一局 %1</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>對戰局數</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>獲勝局數</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>最高連擊</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>總盤數</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>在時間用完前清空盤面，越後面的關卡時間越短。省下的秒數、提示和洗牌都會換算成分數。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>百變</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Fifteen levels, each hiding a picture for your gallery. A dead end is shuffled for free, and a lost level is simply tried again.</source>
        <translation>共十五關，每一關都藏著一幅畫，等你收進畫廊。卡住時會免費洗牌，沒過關再試一次就好。</translation>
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
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <translation>五子棋貪食蛇</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <translation>最多贏 %1 回合</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <translation>簡單最高分 %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <translation>普通最高分 %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <translation>困難最高分 %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>極速</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <translation>%2 局 %1 勝</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>整局只有一個倒數計時，每關換一個形狀。每消一對都會加一點時間。連擊讓得分加倍，每連擊五次獲得一個道具。</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>共十一關，每一關的牌滑動方式都不一樣。每消一對都會加一點時間，偶爾還會碰上好運或壞運。</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>大小、形狀和滑動方式隨你挑，沒有時間限制。「還能贏嗎？」會告訴你能不能消完；消不完，可以「退回能贏的一步」。不靠輔助才會記錄最佳時間。</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>每天換一個新盤面，大家玩的都一樣，規則和自由模式相同。看看你能連續完成幾天。</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>連續 %1 天</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <translation>最多連過 %1 盤</translation>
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
    <message>
        <source>Playlist: %L1 of %L2</source>
        <translation>播放清單：%L1 / %L2</translation>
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
        <source>Repeat</source>
        <translation>循環方式</translation>
    </message>
    <message>
        <source>The List</source>
        <translation>清單循環</translation>
    </message>
    <message>
        <source>One Track</source>
        <translation>單曲循環</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不循環</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放控制</translation>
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
        <source>Place</source>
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
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>你上一局的成績登上了排行榜。</translation>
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
        <translation>排行榜第 %1 名！</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Anonymous</source>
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
    <message>
        <source>Cleared</source>
        <translation>已消完</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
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
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n 勝</numerusform>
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
        <source>Rat</source>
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
        <source>Picture %1</source>
        <translation>圖片 %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <translation>%1筒</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <translation>%1條</translation>
    </message>
    <message>
        <source>Red dragon</source>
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
        <translation>%1萬</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>蘭花</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1，第 %2 列，第 %3 欄</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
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
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>業餘</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壺</translation>
    </message>
    <message>
        <source>No sliding</source>
        <translation>牌不滑動</translation>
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
        <source>Stone</source>
        <translation>石頭</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <translation>%1 · 悠閒</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <translation>比回合數</translation>
    </message>
    <message>
        <source>Most Points</source>
        <translation>比分數</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <translation>%1 · 不列入紀錄：已知盤面</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <translation>%1 · 不列入紀錄：已經看過</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <translation>%1 · 不列入紀錄：用了輔助</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <translation>%1 · 不列入紀錄：退回了進度</translation>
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
        <source>Matched. Pairs left: %1.</source>
        <translation>已消除，還剩 %1 對。</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <translation>提示：第 %1 列第 %2 欄，和第 %3 列第 %4 欄。</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <translation>已洗牌。</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <translation>已復原一步。</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <translation>已取消復原。</translation>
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
        <source>Set for your next Classic game.</source>
        <translation>下一局「經典」就會套用。</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>找不到音效裝置，遊戲不會有聲音。</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <translation>音樂已換成「%1」。</translation>
    </message>
    <message>
        <source>Cannot play “%1”: %2.</source>
        <translation>無法播放「%1」：%2。</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation>無法使用「%1」：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>已退回 %n 步，現在還能贏。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <translation>已使用 %1 張圖片。</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <translation>略過了 %1 張重複的。</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <translation>略過了 %1 個無法讀取的檔案。</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <translation>另有 %1 個檔案用不到。</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>這局遊戲在另一個視窗玩過，已同步為那邊的進度。</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>音樂已換成 %n 首曲目的清單。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cannot play “%1”: %2. %n more track(s) could not be played.</source>
        <translation>
            <numerusform>無法播放「%1」：%2。另有 %n 首也無法播放。</numerusform>
        </translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>新紀錄！</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n 張牌解凍了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>時間凍結了。</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>選一張要炸掉的牌。</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>石頭擋了路，已經碎掉了。</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>冰塊擋了路，已經融化了。</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <translation>已儲存為「%1」，在自由模式裡可以找到。</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <translation>已刪除「%1」。畫好的圖還在這裡。</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>這局遊戲已在另一個視窗結束。</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>你在另一個視窗畫過形狀，已同步為那邊的樣子。</translation>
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
        <source>This tile is now selected.</source>
        <translation>已改選這張牌。</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>找不到？「提示」會指出一對。</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <translation>已複製盤面代碼 %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>已複製。朋友可以把它貼到「輸入盤面代碼」。</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>已將形狀複製為文字。</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <translation>形狀已改名為「%1」。</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <translation>你已經有一個叫「%1」的形狀了。</translation>
    </message>
    <message>
        <source>The copied text is not a shape: %1.</source>
        <translation>複製的文字不是形狀：%1。</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>日期曾被往回調，這次每日挑戰不列入連續天數。</translation>
    </message>
    <message>
        <source>%2 in a row. Pairs left: %1.</source>
        <translation>%2 連擊，還剩 %1 對。</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <translation>獲得道具：%1。</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>這一盤還能贏，不用退回。</translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>找不到確定能贏的一步，已退回開頭。</translation>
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
        <translation>你畫的圖還沒儲存。結束遊戲前，可以用復原把它找回來。</translation>
    </message>
    <message>
        <source>Start From a Shape</source>
        <translation>選一個形狀來修改</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <translation>能消幾對</translation>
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
        <translation>還剩幾張</translation>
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
        <translation>節奏</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>限時</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>悠閒</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <translation>已離開</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>斷線</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤玩家</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <translation>%1已選取</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>暫停中</translation>
    </message>
    <message>
        <source>Ready When You Are</source>
        <translation>準備好就開始</translation>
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
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <translation>說一句…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>說一句</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <translation>隱藏短語</translation>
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
        <translation>玩得漂亮！</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>好險！</translation>
    </message>
    <message>
        <source>One more?</source>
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
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳時間</translation>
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
        <translation>玩這一關</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>設為背景</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>這已經是第一幅畫了。</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>在旅程中多過幾關，就能得到更多圖畫。</translation>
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
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>分頁</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <translation>重設按鍵</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>所有按鍵都已恢復為預設值。</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message>
        <source>Next (%1 more)</source>
        <translation>下一則（還有 %1 則）</translation>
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
            <numerusform>剩下 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>結束遊戲？</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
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
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>現在結束，尚未寫入的內容會遺失。如果留下，遊戲會繼續嘗試寫入。</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>現在已全部儲存，結束不會遺失任何內容。</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>你是房主。現在結束會關閉房間，所有人都將離開。</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>你正和其他人在一個房間裡。你結束遊戲後，他們會繼續玩。</translation>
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
        <translation>斷線</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2丟來的%1</translation>
    </message>
    <message>
        <source>your target</source>
        <translation>你的目標</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 連擊</translation>
    </message>
    <message>
        <source>In fog</source>
        <translation>迷霧中</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>改看這位玩家</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <translation>新稱號！</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>你的稱號</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等級分</translation>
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
        <translation>最佳時間 %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>You have no hints left.</source>
        <translation>提示次數用完了。</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>洗牌次數用完了。</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>已經沒有牌可以連，無法提示。</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>沒有可以復原的步驟。</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>沒有可以取消復原的步驟。</translation>
    </message>
    <message>
        <source>Undo costs %1 points, and you do not have that many yet.</source>
        <translation>復原要扣 %1 分，你的分數還不夠。</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>時間已經凍結了。</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>這個模式不能復原。</translation>
    </message>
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
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>這張牌凍住了，先消掉它旁邊的牌。</translation>
    </message>
    <message>
        <source>You have no %1. Five quick matches in a row earn an item.</source>
        <translation>你沒有「%1」。每連擊五次，獲得一個道具。</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>這個模式沒有這種道具。</translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>只有自由模式和每日挑戰可以退回能贏的一步。</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>這不是中繼的位址。位址應以 https:// 或 http:// 開頭。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>中繼</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>使用公用中繼</translation>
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
        <translation>中繼是協助朋友透過網際網路連到你房間的伺服器。留空則使用公用中繼，也可以輸入你或朋友架設的中繼的位址。</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>中繼的位址</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>要使用這個中繼嗎？</translation>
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
        <translation>產生邀請</translation>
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
        <translation>這份邀請使用的中繼既不是公用中繼，也不是你自己的。它的營運者能看到你的位址，但看不到遊戲內容。請只在信任傳送者時加入。</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>你們透過公用中繼連線。中繼能看到你的位址，但看不到遊戲內容。它由 iroh 的開發者 number 0 營運，不保證可用。</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>你們透過你自己的中繼連線。中繼能看到你的位址，但看不到遊戲內容。</translation>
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
    <name>ReplayControl</name>
    <message>
        <source>Stop Replay</source>
        <translation>停止重播</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <translation>全部消除</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>觀看重播</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>到達關卡</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>連續天數</translation>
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
        <translation>最高連擊</translation>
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
        <translation>麻糬</translation>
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
        <translation>鍵盤玩家</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>The room code is wrong.</source>
        <translation>房間碼不對。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>輸錯次數太多，請一分鐘後再試。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房間已滿。</translation>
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
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>找不到這個位址。位址的格式像 192.168.1.5:47015。</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>這個位址沒有房間回應。是不是被防火牆擋住了？</translation>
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
        <source>A round has begun in your room.</source>
        <translation>你的房間裡已經開始了一局。</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>邀請已複製，貼到任何聊天裡即可。</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>這個房間收到的錯誤房間碼太多了。請向房主要一個新的房間碼。</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>這份邀請已失效。請向房主要一份新的。</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>那個房間裡已經沒有你的座位了。請讓房主重新邀請你。</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>另一個視窗正在使用你在那個房間的座位。</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>房主的遊戲版本和你的不同。版本較舊的一方需要升級。</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>這段文字裡沒有邀請。邀請是以「llk1」開頭的一長串字元。</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>邀請不完整。請複製全部內容，再貼上一次。</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>邀請裡有字元被改動了。請重新複製。</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>那個房間沒有回應，房主可能已經關閉了它。</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>沒有中繼回應。請檢查你的網路連線。</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>房主把玩法換成了對戰。</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>房主把玩法換成了合作。</translation>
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
        <translation>「邀請朋友」會複製一則邀請，用任何聊天軟體傳出去，朋友貼上後即可加入。在區域網路裡，用六位數房間碼就行。每個房間都經過加密，連線時不能暫停。中途進來的人先觀戰，可以入座參加下一局。</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <translation>合作的形狀</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>對戰的形狀</translation>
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
        <source>You are out of this round.</source>
        <translation>你本局已出局。</translation>
    </message>
    <message>
        <source>%1 throws %2 at you!</source>
        <translation>%1向你丟來%2！</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>%n 秒內再不消除就會出局。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <translation>%1本局已出局。</translation>
    </message>
    <message>
        <source>%1 throws %2 at %3!</source>
        <translation>%1向%3丟出%2！</translation>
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
        <translation>第 %1 盤</translation>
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
        <translation>只有房主才能變更。</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>每局換一個形狀</translation>
    </message>
    <message>
        <source>Items</source>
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
        <translation>形狀</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>房主自製的形狀</translation>
    </message>
    <message>
        <source>Head starts</source>
        <translation>讓先</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>慢一些的玩家開局少幾張牌。</translation>
    </message>
    <message>
        <source>Give…</source>
        <translation>設定…</translation>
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
        <translation>大廳</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <translation>極速一律限時。點第一張牌時，從 %1 開始倒數。</translation>
    </message>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>整局只有一個倒數計時：消除能加時間，連擊能得道具。</translation>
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
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>尚未解鎖</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 顆星</numerusform>
        </translation>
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
    <name>SettingsMenu</name>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟隨系統</translation>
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
        <translation>形狀</translation>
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
        <translation>選擇一張排著多個圖案的大圖</translation>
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
        <translation>%1 格重複。</translation>
    </message>
    <message>
        <source>Not needed: %1.</source>
        <translation>另有 %1 格用不到。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>這樣切不出圖案。請調整直欄數或橫列數。</translation>
    </message>
    <message>
        <source>Pictures: %1.</source>
        <translation>得到 %1 種圖案。</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <translation>把大圖切成圖案</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>使用這些圖案</translation>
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
    <name>StandingsPanel</name>
    <message>
        <source>Your Team Wins!</source>
        <translation>你的隊贏了！</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>對方隊獲勝</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <translation>你是第 %1 名</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1獲勝。</translation>
    </message>
    <message>
        <source>No Result</source>
        <translation>不分勝負</translation>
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
        <translation>%1獲勝！</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <translation>你的新稱號是「%1」。</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <translation>已準備</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>讓先 %n 對</numerusform>
        </translation>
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
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>No record yet</source>
        <translation>還沒有紀錄</translation>
    </message>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>這些選項用於新遊戲，正在玩的那局不變。</translation>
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
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <translation>用滑鼠點牌，或是用方向鍵和「%1」。</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>按 Esc 可以略過教學。</translation>
    </message>
    <message>
        <source>Skip</source>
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
        <translation>減少%1，目前是 %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <translation>增加%1，目前是 %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>無法讀取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>無法寫入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <translation>%1 來自較新版本的遊戲，因此不會讀取，也不會覆寫。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. It has been kept as “%3”.</source>
        <translation>%1 已損毀：%2。原檔已保留為「%3」。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. It has been left as it is.</source>
        <translation>%1 已損毀：%2。檔案維持原狀。</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <translation>「%1」已經寫入了。</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <translation>%1 是連結，但它指向的檔案不存在。在檔案恢復之前，不會寫入任何內容。</translation>
    </message>
    <message>
        <source>%1 was read, except for %2. The original has been kept as “%3”.</source>
        <translation>已讀取 %1，但%2無法使用。原始檔案已保留為「%3」。</translation>
    </message>
    <message>
        <source>%1 was read, except for %2. It has been left as it is.</source>
        <translation>已讀取 %1，但%2無法使用。檔案維持原狀。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other part(s)</source>
        <translation>
            <numerusform>%1和另外 %n 處</numerusform>
        </translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <translation>路徑 %1 中有名稱不是 UTF-8 編碼。請將該資料夾重新命名後再試。</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <translation>已點亮</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <translation>冰凍的%1</translation>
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
        <source>Level %1 of %2</source>
        <translation>第 %1/%2 關</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 關</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <translation>%1 · 悠閒</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Time ran out.</source>
        <translation>時間到了。</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>已經沒有牌可以連，洗牌次數也用完了。</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <translation>你花了 %1 清空盤面。</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>你闖過全部 %n 關了！</numerusform>
        </translation>
    </message>
    <message>
        <source>Lianliankan</source>
        <translation>連連看</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用過輔助</translation>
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
        <translation>勢如破竹！</translation>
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
        <translation>分數</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <translation>還剩幾對</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>目標時間</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <translation>還剩幾對</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>目標時間</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>秒</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <translation>凍結 %1 秒</translation>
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
        <translation>不論誰消的都算連擊，每連擊五次得一個提示、洗牌、炸彈或凍結，人人都能用。無牌可消時免費洗牌，沒有人會因為慢而出局。</translation>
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
        <translation>連過盤數</translation>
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
        <translation>合作：大家共用一個盤面、一個計時。你們能連過幾盤？</translation>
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
        <translation>速度</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>無名氏</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>還沒有人上榜，玩完一局來搶頭香吧！</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <translation>* 這一局曾載入存檔。</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>連擊</translation>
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
        <translation>正在尋找曲目…</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <translation>靜水</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <translation>划龍舟</translation>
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
        <translation>石頭</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>石頭會擋住連線，而且不會消失。把它周圍的牌消掉就好。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰塊</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>冰凍的牌會擋住連線，也不能選取。消掉它上下左右緊鄰的任何一張牌，它就會解凍。</translation>
    </message>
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
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>每次消除都會加時間，快速連擊還能得到道具。</translation>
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
        <translation>關閉說明</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>先清空盤面的人獲勝。30 秒沒有消除就會出局。</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>消除緊鄰冰塊的牌，冰塊就會融化。</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>在時間內合力消完。有彩框的是搭檔選取的牌。</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>悠閒模式不列入紀錄。</translation>
    </message>
    <message>
        <source>This game sets no record, because it came from a code, a seed or a file.</source>
        <translation>這一局來自代碼、種子或檔案，因此不列入紀錄。</translation>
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
        <translation>載入或另一個視窗使進度退回，因此不列入紀錄。</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <translation>0（靜音）</translation>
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
        <translation>正在觀看%1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>點小盤面，改看那位玩家。</translation>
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
        <translation>觀戰：</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>沒有人觀戰。</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>我來觀戰</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>觀戰席已滿。</translation>
    </message>
</context>
</TS>
