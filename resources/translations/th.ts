<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="th_TH">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>เกี่ยวกับ Lianliankan</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>สัญญาอนุญาต…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>เวอร์ชัน %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>เกมจับคู่ที่ชนะได้ทุกกระดาน ทั้งโค้ด ภาพ และเพลงใช้ได้อย่างเสรีภายใต้สัญญาอนุญาต MIT สร้างด้วย Rust และ Qt</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>ใช้ Qt ภายใต้ GNU LGPL เวอร์ชัน 3 ดูซอร์สโค้ดได้ที่ %1</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>ใช้ไม่ได้ขณะทบทวน เลือก &quot;เล่นจากตรงนี้&quot; หรือ &quot;กลับ&quot; ก่อน</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>ใช้ได้เฉพาะบนกระดานไพ่</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>เลือก &quot;หัดเล่น&quot; หรือ &quot;ข้าม&quot; ก่อน</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>เกมหยุดพักอยู่</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>ผ่านด่านนี้แล้ว ไปด่านถัดไปก่อน</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>เกมนี้จบแล้ว</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>ใช้ได้เฉพาะขณะเล่นอยู่ในรอบ</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>รอบนี้คุณเป็นผู้ชม</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>เกมใหม่</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>หน้าหลัก</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>คุณอยู่ที่หน้าหลักแล้ว</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>เริ่มกระดานนี้ใหม่</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>เริ่มใหม่ได้เฉพาะกระดานในโหมดเล่นอิสระและรายวัน</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>บันทึก</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>เกมนี้บันทึกไม่ได้</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>โหลด</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>เล่นต่อ</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>พัก</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>ปริศนาไม่จับเวลา ค่อย ๆ คิดได้เลย</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>รอบที่เล่นกับคนอื่นพักไม่ได้</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>ไม่มีเกมที่กำลังเล่น จึงไม่ต้องพัก</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>หอเกียรติยศ</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>กระดานล่าสุด</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>แกลเลอรี</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>คุณอยู่ในแกลเลอรีแล้ว</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>ออกแบบรูปทรง</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>ออกแบบ</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>คุณอยู่ในหน้าออกแบบรูปทรงแล้ว</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>รูปทรงโหมดคลาสสิก…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>คัดลอกรหัสกระดาน</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>กระดานนี้ไม่มีรหัส</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>คัดลอกผลการเล่น</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>เคลียร์กระดานในโหมดเล่นอิสระหรือรายวันก่อน จึงจะคัดลอกผลได้</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>เล่นจากรหัสกระดาน…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>ออก</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>คำใบ้</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>ใช้คำใบ้ได้เฉพาะในตาของคุณในโกโมกุ</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>สับไพ่</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>ปริศนาสับไพ่ไม่ได้</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>ระเบิด</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>หยุดเวลา</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>กระจก</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>หมอก</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>ไพ่แถม</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>เป้าหมายถัดไป</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>เลือกเป้าหมายได้เฉพาะการดวลที่มีไอเทม</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>เลิกทำ</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>ไม่มีอะไรให้เลิกทำ</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>ทำซ้ำ</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>ไม่มีอะไรให้ทำซ้ำ</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>ย้อนไปจุดที่ชนะได้</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>ยังชนะได้ไหม</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>ชนะได้ไหม</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>&quot;ยังชนะได้ไหม&quot; ใช้ได้ในโหมดเล่นอิสระและรายวัน</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>แสดงจำนวนคู่ที่พร้อมจับ</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>จำนวนคู่ที่พร้อมจับจะแสดงเฉพาะในเกมที่ไม่มีผลต่อสถิติหรือดาว เช่น โหมดคลาสสิกแบบสบาย ๆ</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>ทบทวน</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>คุณอยู่ในหน้าทบทวนแล้ว</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>ทบทวนได้เมื่อจบกระดานแล้ว</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>เพลง</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>รายการเพลง…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>รายการเพลง</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>พักเพลง</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>เล่นเพลง</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>เพลงก่อนหน้า</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>เพลงถัดไป</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>สุ่มลำดับ</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>เล่นซ้ำทั้งรายการ</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>เล่นซ้ำเพลงเดียว</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>ไม่เล่นซ้ำ</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>เปลี่ยนเพลง…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>เปลี่ยนเพลง</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>เล่นจากโฟลเดอร์…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>เพลงประจำเกม</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>ใช้เพลงประจำเกมอยู่แล้ว</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>เสียงประกอบ</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>แสดงแถบเครื่องมือ</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>ไพ่และพื้นหลัง…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>เต็มจอ</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>หน้าต่าง</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>ปรับแต่ง…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>หัดเล่น</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>วิธีเล่น</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>เกี่ยวกับ</translation>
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
        <translation>สายแลน</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>เครือข่ายเสมือน</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>เฉพาะเครื่องนี้</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>เครือข่ายอื่น</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>คัดลอกที่อยู่แล้ว</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>คัดลอก %1</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>ที่อยู่ของห้องนี้</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>บอกเพื่อนให้ใช้ที่อยู่ของเครือข่ายที่ต่ออยู่ด้วยกัน รายการแรกน่าจะใช่ที่สุด</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>ดูรีเพลย์</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>สิบเอ็ดด่าน แต่ละด่านไพ่เลื่อนไม่เหมือนกัน</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>ความยาก</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>ทุกด่านนับเวลาถอยหลัง ทุกคู่ที่จับช่วยเพิ่มเวลาเล็กน้อย</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>กติกา</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>เลือกพื้นหลัง</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>ทำลายสถิติเวลา!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>เวลาดีที่สุด</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n คอลัมน์</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n แถว</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>กระดาน %1 และ %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>ว่าง</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>เปิดกระดาน</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1 วิ</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>ตัวอย่างกระดาน</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>เวลาที่เหลือ: %1 วินาที</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>คำใบ้ที่เหลือ: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>สิทธิ์สับไพ่ที่เหลือ: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>ด่าน %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>คะแนน</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>ไม่พบไฟล์นี้</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>กำลังรอดิสก์…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>เปิด</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>เลือกโฟลเดอร์ในรายการก่อน</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>เลือกไฟล์หรือโฟลเดอร์ในรายการก่อน</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>ใช้โฟลเดอร์นี้</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>ขึ้นหนึ่งระดับ</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>นี่คือโฟลเดอร์บนสุดแล้ว</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>พาธ</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>เลือก %1</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>เปิดโฟลเดอร์นี้ไม่ได้ %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>โฟลเดอร์นี้ไม่มีอะไรให้เลือก</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>ไฟล์ว่างเปล่า</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>ไม่ใช่ข้อความ UTF-8</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>ข้อมูลไม่ครบ</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>บรรทัด %1 ไม่ใช่ JSON ที่ถูกต้อง</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>เนื้อหาไม่ตรงกับรูปแบบที่เกมเขียนไว้</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>ค่า &quot;%1&quot; ผิดหรือขาดหายไป</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>ไม่พบไฟล์หรือโฟลเดอร์</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>ไม่มีสิทธิ์เข้าถึง</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ดิสก์เต็ม</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>ดิสก์อ่านได้อย่างเดียว</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>มีไฟล์อยู่ในตำแหน่งที่ควรเป็นโฟลเดอร์</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>นี่เป็นโฟลเดอร์</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>พาธยาวเกินไป</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>กำลังถูกใช้งานอยู่</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>หน่วยความจำไม่พอ</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>ไดรฟ์ไม่ตอบสนอง</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>ดิสก์หรือระบบแจ้งข้อผิดพลาด</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>ไม่ใช่ไฟล์ปกติ</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>มีขนาดเกิน %1 MiB</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>ไฟล์เสียหาย</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>ทั้งเกมและ ffmpeg ไม่รู้จักรูปแบบไฟล์นี้</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>ร้านค้าล็อกไฟล์ไว้ (DRM) จึงเล่นได้เฉพาะในแอปของร้าน</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>ไฟล์นี้เป็นภาพ ไม่ใช่เพลง</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>ไฟล์นี้เป็นหน้าเว็บ ไม่ใช่เพลง อาจดาวน์โหลดไม่สำเร็จ</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>ไฟล์นี้เป็นข้อความ ไม่ใช่เพลง</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>ไฟล์นี้เป็นเอกสาร ไม่ใช่เพลง</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>เป็นไฟล์บีบอัด ต้องแตกไฟล์ก่อน</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>ไฟล์นี้เป็นโปรแกรม ไม่ใช่เพลง</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>ไฟล์นี้เป็นวิดีโอที่ไม่มีเสียง</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>ไฟล์เสียหายกลางเพลง</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>ไม่มีเสียงในไฟล์</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>ต้องมีแพ็กเกจ %1 เกมจึงจะอ่านได้</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>MIDI ต้องใช้ซาวด์ฟอนต์ เช่น แพ็กเกจ %1</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>ไม่ใช่ไฟล์ในเครื่องนี้</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>ชื่อไฟล์ในรายการเพลงอ่านไม่ออก ให้บันทึกรายการเป็น UTF-8 (.m3u8)</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>ไม่มีเพลงอยู่ในนั้น</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>มีเพลงหรือโฟลเดอร์เกิน %Ln รายการ</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>เลือกไฟล์พร้อมกันมากเกินไป ให้เลือกทั้งโฟลเดอร์แทน</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>บรรทัด %1: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>กระดานไม่มีไพ่</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>ไฟล์เสียหาย หรือไม่ใช่ภาพที่ระบบนี้อ่านได้</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>ภาพแบบ %1 ต้องใช้แพ็กเกจ %2</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>ระบบนี้อ่านภาพ %1 นี้ไม่ได้ ให้บันทึกเป็น PNG หรือ JPEG</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>ภาพว่างเปล่า หรือมีแต่ภาพที่อ้างอิงจากไฟล์อื่น</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>ภาพใหญ่เกิน %n เมกะพิกเซล</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>ไม่มีภาพที่อ่านได้</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>ชนะแล้ว!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>สถิติใหม่!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>เคลียร์แล้ว!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>รูปทรงโหมดคลาสสิก</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>จับคู่ไพ่ที่เหมือนกัน แล้วเคลียร์ไปทีละกระดาน</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>เปลี่ยนทุกด่าน</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>ด่านแรกมีเวลา %1 แล้วลดลงทุกด่าน</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>ล้างตารางนี้ไหม</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>ล้าง</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>คะแนนในตารางนี้จะถูกลบถาวร ตารางอื่นยังอยู่เหมือนเดิม</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>พร้อมเล่นแล้ว</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>กติกามีแค่นี้: ไพ่เหมือนกันสองใบ กับเส้นที่เลี้ยวไม่เกินสองครั้ง</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>เล่น</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>ถ้าไม่อยากจับเวลา เลือกเกมจากหน้าหลัก แล้วเลือก &quot;สบาย ๆ&quot;</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>รหัสปริศนามีรูปแบบอย่าง puzzle-3-7-v1 โดยมีระดับ 1 ถึง 5</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>ผลการเล่นนี้ไม่ครบหรือเสียหาย ให้วางทั้งบรรทัด หรือวางเฉพาะรหัสกระดาน</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>รหัสกระดานมีรูปแบบอย่าง 16x9-down-7-v1</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>รหัสนี้มาจากเกมเวอร์ชันอื่น</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>ไม่รู้จักรูปแบบการเลื่อนในรหัสนี้</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>ไม่รู้จักรูปทรงในรหัสนี้</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>รหัสนี้กำหนดให้ไพ่เลื่อน แต่ไพ่เลื่อนไม่ได้เมื่อมีสิ่งกีดขวาง</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>จำนวนไพ่ต้องเป็นเลขคู่</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>กระดานมีขนาดตั้งแต่ 4×4 ถึง 30×16</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>เล่นจากรหัสกระดาน</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>เล่น</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>รหัสเดียวกันจะได้กระดานหรือปริศนาเดียวกัน และไม่นับสถิติ วางผลการเล่นของเพื่อนทั้งบรรทัดเพื่อแข่งกับเงาของเพื่อน</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>รหัสกระดาน</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>หยก</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>ใบสน</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>ทะเลสาบ</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>ราตรี</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>ลูกพลัม</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>แดงชาด</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>ชา</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>หมึก</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>ศิลาดล</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>ใบหลิว</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>ท้องฟ้า</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>ไอริส</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>ไลแล็ก</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>พีช</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>ทราย</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>ไอหมอก</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>สีพื้นหลัง</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ตกลง</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>เลือกสี หรือพิมพ์รหัสสีหกหลัก เช่น %1</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>สีอื่น ๆ</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>คะแนน ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1 คอมโบ</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>คอมโบ</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>เล่นต่อ: %1</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>การเลื่อน</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>ไพ่ไม่เลื่อนเมื่อมีสิ่งกีดขวาง</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>คอลัมน์</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>แถว</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>ขนาดดั้งเดิม 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>เปิดกระดาน…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>เล่น</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>เล่นอีกครั้ง</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>วันติดต่อกัน</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>เวลาดีที่สุด</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>ยังไม่ถึงวันของกระดานนั้น</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>เคลียร์ย้อนหลัง</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>เคลียร์ตรงวัน</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>เล่นย้อนหลัง</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>คุณเคลียร์กระดานวันนี้แล้ว พรุ่งนี้มีกระดานใหม่</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>นาฬิกานับไปเรื่อย ๆ ไม่จำกัดเวลา</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>คุณเคลียร์กระดานนี้ย้อนหลังแล้ว เล่นอีกครั้งจะไม่นับสถิติเวลา</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>คุณเคลียร์กระดานนี้ตรงวันแล้ว เล่นอีกครั้งจะไม่นับสถิติเวลา</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>เล่นย้อนหลังได้ แต่ไม่นับสถิติเวลา และไม่นับรวมในจำนวนวันติดต่อกัน</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>กระดานวันนี้</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>พาร์ %1</translation>
    </message>
</context>
<context>
    <name>DailyMonth</name>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in Qt&apos;s notation for dates.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>This is the present month.</source>
        <translation>นี่คือเดือนปัจจุบันแล้ว</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>เดือนก่อนหน้า</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>เดือนถัดไป</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>ทุกคนได้กระดานเดียวกัน เปลี่ยนใหม่ทุกวัน</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>เล่นอีกครั้ง</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>เล่นกระดานวันนี้</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>&quot;เล่นต่อ&quot; จะกลับไปที่กระดานของ%1</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>เล่นจากรหัสของเพื่อน…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>ปฏิทิน</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>ทางตัน</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>ไม่มีคู่ให้จับแล้ว ถ้าเล่นต่อ เกมนี้จะไม่นับสถิติ</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>ไม่มีคู่ให้จับแล้ว</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>ลบรูปทรงนี้ไหม</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ลบ</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>&quot;%1&quot; จะถูกลบจากรูปทรงของคุณ แต่ที่วาดไว้ในหน้าออกแบบยังอยู่</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>เพิ่ม Lianliankan ลงในเมนูเดสก์ท็อปไหม</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>เพิ่มลงในเมนู</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>ไม่เป็นไร</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1 มีปัญหา</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>รูปทรง %1 คอลัมน์ %2 แถว</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>ใช้ปุ่มลูกศรเพื่อเลื่อน Space เพื่อวาด และ Shift กับลูกศรเพื่อลากเส้น</translation>
    </message>
</context>
<context>
    <name>DropDown</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Your board is flipped left to right.</source>
        <translation>กระดานของคุณถูกพลิกซ้ายขวา</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>หมอกปกคลุมกระดานของคุณ</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>มีไพ่ตกลงมาเพิ่มบนกระดานของคุณ</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>เริ่ม!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>คุณปากระจกใส่ %1</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>คุณปาหมอกใส่ %1</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>คุณปาไพ่แถมใส่ %1</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 เข้าห้องแล้ว</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ออกไปแล้ว</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 จับคู่ไม่ทันเวลา จึงตกรอบ</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 หลุดการเชื่อมต่อ จึงตกรอบ</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ทำผิดกติกา จึงตกรอบ</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>กลับมาเชื่อมต่อแล้ว</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>พอร์ต %1 ไม่ว่าง ห้องจึงใช้พอร์ตอื่น</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>พลิกกระดานของคู่แข่งกลับซ้ายขวา</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>บังไพ่ของคู่แข่งราวสามในสี่ส่วน เป็นเวลา 4 วินาที เหลือให้เห็นแค่รอบตัวชี้</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>เพิ่มไพ่อีกสองคู่ลงบนกระดานของคู่แข่ง</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>การโจมตีจะไปที่คู่แข่งที่นำอยู่ เว้นแต่คุณจะกดกระดานของคนอื่น ผู้ถูกโจมตีจะได้รับคำเตือนก่อน และหลังจากนั้นจะปลอดภัยห้าวินาที ไม่มีใครโดนการโจมตีแบบเดิมสองครั้งติดกัน</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>ผู้เล่นสองถึงหกคนได้กระดานเหมือนกัน ใครเคลียร์ก่อนชนะ ใครจับคู่ไม่ได้เลยใน 30 วินาทีจะตกรอบ ทุกคนเริ่มด้วยคำใบ้และสับไพ่อย่างละหนึ่ง ทำครบห้าคอมโบ หรือจับได้แปดคู่โดยยังไม่ได้ไอเทม จะได้คำใบ้ สับไพ่ ระเบิด หรือไอเทมโจมตี</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>แต้มต่อและฉายา</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>เจ้าของห้องให้แต้มต่อผู้เล่นได้สูงสุด %n คู่ รอบที่นับสถิติจะมีผลต่อเรตติ้ง ซึ่งมีฉายาให้ไต่ถึงสิบขั้น</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>ฉายาที่ %1 จาก 10 · เรตติ้ง %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>แข่งกับมือใหม่</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>แข่งกับมือสมัครเล่น</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>แข่งกับมือโปร</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>แข่งกับเซียน</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>แข่งกับคนจริง</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>ชนะ %L1 จาก %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>ดวล: ทุกคนได้กระดานเหมือนกัน ใครเคลียร์ก่อนชนะ</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>ขั้นต่อไป เลือกว่าจะเล่นกับบอท หรือเพื่อนจากที่ไหนก็ได้</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>ลูกเป็ดไฟแรง</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>เต่าใจเย็น</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>ผึ้งจอมขยัน</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>กบนักกระโดด</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>กระต่ายว่องไว</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>จิ้งจอกเจ้าปัญญา</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>นกฮูกตาคม</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>อาชาคะนองศึก</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>พยัคฆ์ผงาด</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>มังกรทะยานฟ้า</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>ชนะโดยไม่ใช้ตัวช่วยเพื่อรับดาวเพิ่ม</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>เล่นแบบจับเวลาเพื่อลุ้นดาวดวงที่สาม</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>ชนะภายใน %1 เพื่อรับดาวดวงที่สาม</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>ไพ่ %n ใบ รูปทรงนี้เล่นได้</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>น้ำแข็งที่ทำเครื่องหมายไว้จะไม่มีวันละลาย ให้วางไพ่ไว้ข้าง ๆ</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>หินขวางไพ่ที่ทำเครื่องหมายไว้จนเชื่อมกับใบอื่นไม่ได้</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>แม่กุญแจที่ทำเครื่องหมายไว้จะเปิดไม่ได้ ให้เพิ่มกุญแจ</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>เข้าถึงกุญแจที่ทำเครื่องหมายไว้ไม่ได้ ให้เปิดทางเข้าไป</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>ไพ่ที่ทำเครื่องหมายไว้จะจับคู่ไม่ได้ ให้เปิดทางเข้าไป</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>ไพ่ %n ใบเป็นจำนวนคี่ ให้เพิ่มหรือลบหนึ่งใบ</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>วาดไพ่ลงไป หรือเปิดรูปทรงมาเป็นแบบ</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>ไพ่</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>น้ำแข็ง</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>หิน</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>ช่องว่าง</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>กุญแจ</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>แม่กุญแจ</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>ผ้าคลุม</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>รูปทรงใหม่</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>สะท้อนซ้ายขวา</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>สะท้อนบนล่าง</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>คอลัมน์</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>แถว</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>เปิด…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>บันทึก…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>เปลี่ยนชื่อ…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>เปลี่ยนชื่อได้เฉพาะรูปทรงที่คุณบันทึกไว้</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>ลบ…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>ลบได้เฉพาะรูปทรงที่คุณบันทึกไว้</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>คัดลอก</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>วาง</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>ลองเล่น</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>คน</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>The small picture that stands for a player.</extracomment>
        <translation>อวตาร</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Usable files</source>
        <extracomment>A filter in a file dialog, which shows the files that the game can open.</extracomment>
        <translation>ไฟล์ที่ใช้ได้</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>ไฟล์ทั้งหมด</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>ว่าง</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>หมากดำ</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>อาหาร</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>หมากขาว</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>คำใบ้</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>กระดานโกโมกุ</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>สนามงู</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>รอบที่ชนะ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>คะแนน</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>ความเร็ว</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>ต่อด้วยเกมงู</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>เริ่มที่โกโมกุ</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>หมากขาวจะกลายเป็นสิ่งกีดขวาง ยิ่งชนะเร็วสนามก็ยิ่งโล่ง บังคับงูไปกินอาหารสีแดง อย่าชนกำแพง หมาก หรือตัวเอง

ในแบบ &quot;เก็บรอบ&quot; กินอาหารชิ้นเดียวก็ชนะรอบนั้น แล้วเริ่มโกโมกุใหม่ ในแบบ &quot;เก็บคะแนน&quot; หมากดำจะกลายเป็นเบอร์รีที่กินได้ด้วย และงูจะยาวขึ้นทุกคำที่กิน</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>คุณเล่นหมากดำและได้เดินก่อน ผลัดกันวางหมากบนจุดที่ว่าง

เรียงหมากได้ห้าเม็ดขึ้นไปในแนวนอน แนวตั้ง หรือแนวทแยงก็ชนะ ถ้าฝ่ายขาวเรียงได้ก่อนก็จบเกม ใช้คำใบ้และเลิกทำช่วยได้ แต่เกมนั้นจะไม่ติดสิบอันดับแรก</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>ตาคุณแล้ว คุณเล่นหมากดำ</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>ฝ่ายขาวกำลังคิด…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>เรียงครบห้าแล้ว! ไปเล่นเกมงูกันเลย</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>กระดานเต็มแล้ว เริ่มรอบนี้ใหม่</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>กดปุ่มลูกศรหรือปัดจอเพื่อออกตัว</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>บังคับด้วยปุ่มลูกศร %1 หรือปัดจอ</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>บังคับด้วยปุ่มลูกศรหรือปัดจอ</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>ชนะรอบนี้! กลับไปที่โกโมกุ</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>ฝ่ายขาวเรียงครบห้าแล้ว</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>งูชนกำแพง</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>งูชนหมาก</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>งูกัดตัวเอง</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>งูยาวจนเต็มสนามแล้ว</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>ชนะแล้ว!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>จบเกม</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>เล่นอีกครั้ง</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>รอบที่ชนะ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>คะแนน</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>ตัวอย่างกระดาน</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>เรียงหมากให้ครบห้าในโกโมกุ แล้วบังคับงูหลบหมากที่เหลือ</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>ขั้นต่อไป เลือกเป้าหมาย คู่แข่ง และความเร็วของงู</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>เรียงหมากให้ครบห้าในโกโมกุ แล้วบังคับงูหลบหมากที่เหลือ</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>เป้าหมาย</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>กินอาหารชิ้นเดียวก็ชนะรอบ แล้วเริ่มโกโมกุใหม่</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>กินให้ได้มากที่สุดก่อนจะชน</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>คู่แข่ง</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>ความเร็วของงู</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>ช่องต่อวินาที</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>เล่นต่อ</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>เล่น</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>กระดานเดียว เลือกขนาดและรูปทรงได้ตามใจ ไม่จำกัดเวลา</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>ขนาด</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>เล็ก</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>กลาง</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>ใหญ่</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>กำหนดเอง</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>ตามใจ</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>นับสถิติเวลาเฉพาะเมื่อไม่ใช้ตัวช่วย เช่น คำใบ้ สับไพ่ หรือเลิกทำ</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>เคลียร์กระดานในโหมดเล่นอิสระโดยไม่ใช้ตัวช่วย เพื่อทำสถิติเวลา</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>ชวนเพื่อนเพิ่ม</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>เล่นกับเพื่อน</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>เชิญเพื่อน</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>เปิดห้องให้เพื่อนเข้าจากที่ไหนก็ได้ผ่านอินเทอร์เน็ต</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>เล่นผ่านเครือข่ายในบ้าน</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>เข้าห้อง…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>ภาพจากการผจญภัย</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>สะสมแล้ว</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>ผ่านด่าน %1 ในโหมดผจญภัยเพื่อรับภาพนี้</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>กลับ</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>จะไม่นับสถิติ</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>จะได้ดาวเดียว</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>นับว่าพลาด</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>เสีย %Ln คะแนน</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>บันทึกและโหลด</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>แชร์</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>เพิ่มเติม</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>เปลี่ยนโหมด</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>ขนาดตัวอักษร</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>รูปลักษณ์</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>ตามระบบ</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>สว่าง</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>มืด</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>ลดการเคลื่อนไหว</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>ไพ่และงูจะย้ายตำแหน่งทันทีแทนการเลื่อน</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>เส้นหลังจับคู่</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>ระยะเวลาที่แสดงเส้นเมื่อจับคู่ได้</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>ครู่เดียว</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>ปกติ</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>นาน</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>นานที่สุด</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>แสดงจำนวนคู่ที่พร้อมจับ</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>บอกว่าตอนนี้จับได้กี่คู่ เฉพาะในเกมที่ไม่นับสถิติ</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>แข่งกับเงาตัวเอง</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>ในโหมดเล่นอิสระและรายวัน จะมีแถบวิ่งตามจังหวะเวลาดีที่สุดของคุณ</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>เพลง</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>เพลงประจำเกม</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>รีเลย์สำหรับห้องออนไลน์</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>รีเลย์สาธารณะ</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>เปลี่ยนรีเลย์…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>แสดงในเมนูเดสก์ท็อป</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>แสดงเกมนี้รวมกับแอปอื่น ๆ ของคุณ</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>คุณ</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>เพื่อน: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>สถิติของคุณ: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>นำอยู่ %1 วิ</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>ตามอยู่ %1 วิ</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>สูสี</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>ปิดห้องไหม</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>ออกจากห้องไหม</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>ยอมแพ้ปริศนาข้อนี้ไหม</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>เริ่มกระดานนี้ใหม่ไหม</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>จบเกมที่เล่นค้างไว้ไหม</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>อยู่ต่อ</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>เล่นต่อ</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>ปิดห้อง</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>ออกจากห้อง</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>ยอมแพ้</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>เริ่มใหม่</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>จบเกมนี้</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>คุณเป็นเจ้าของห้อง ถ้าเริ่มเกมอื่น ห้องจะปิดสำหรับทุกคน</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>คุณอยู่ในห้องกับคนอื่น ถ้าเริ่มเกมอื่น คุณจะออกจากห้อง</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>และจะถือว่ายอมแพ้รอบที่กำลังเล่นด้วย</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>คุณเล่นปริศนาข้อนี้เป็นครั้งแรก ถ้ายอมแพ้จะนับว่าพลาดและมีผลต่อเรตติ้ง</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>ไพ่ทุกใบจะกลับที่เดิม และเวลาจะเริ่มจากศูนย์ กระดานที่เริ่มใหม่จะไม่นับสถิติเวลา</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>เกม &quot;%1&quot; ของคุณยังไม่จบ ถ้าโหลดเกมที่บันทึกไว้ เกมนี้จะจบลง</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>เกม &quot;%1&quot; ของคุณยังไม่จบ ถ้าเริ่มเกมใหม่ เกมนี้จะจบลง</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>ช่วยไพ่ที่มีห่วงชูชีพให้ครบภายใน %n ตา</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>ทำให้ได้ %n คอมโบ แล้วเคลียร์กระดาน</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>เคลียร์กระดาน</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>ต้องช่วยอีก</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>เป้าหมาย: %1 คอมโบ</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>สำเร็จ</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>ทำได้ %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>ถึงเป้าหมายแล้ว เคลียร์กระดานต่อได้เลย</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>ระดับ %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>ไม่มีข้อมูลแถวเลย</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>รูปทรงนี้ไม่มีไพ่ ให้ใช้ x แทนไพ่แต่ละใบ</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>&quot;%1&quot; ไม่ใช่หมายเลขภาพ, จุด, o หรือตัวเลขตามด้วย i, k, l หรือ v</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>&quot;%1&quot; ไม่ใช่ x, o, i, k, l, v, จุด, 1 หรือ 0</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>มีช่องที่ไม่ได้ใส่ค่า ให้ใส่จุดแทนช่องว่าง</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>หมายเลขภาพ %1 สูงเกินไป สูงสุดคือ %2</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>แถวนี้ยาว %1 ช่อง แต่ควรยาว %2 ช่อง</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>แถวนี้มี %n ช่อง แต่มีได้ไม่เกิน %1 ช่อง</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>กระดานที่สองเริ่มตรงนี้ แต่เล่นได้เพียงกระดานเดียว</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>มีมากกว่า %n แถว</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>ภาพ %1 อยู่บนไพ่เป็นจำนวนคี่ (%2 ใบ)</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>รูปทรงนี้มีไพ่เป็นจำนวนคี่ (%1 ใบ)</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>น้ำแข็งบางก้อนไม่ติดกับไพ่ที่เก็บได้ จึงไม่มีวันละลาย</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>หินขวางไพ่ใบหนึ่งจนเชื่อมกับใบอื่นไม่ได้</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>มีแม่กุญแจ แต่ไม่มีกุญแจไข</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>มีกุญแจที่เข้าถึงไม่ได้ เพราะแม่กุญแจขวางอยู่</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>เคลียร์ไม่ได้ เพราะสิ่งกีดขวางทำให้มีไพ่เหลือโดยไม่มีคู่เสมอ</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>เล่นค้างไว้</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>หอเกียรติยศ</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>ล้างตาราง…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>ตารางนี้ยังว่างอยู่</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>เกม</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>คู่แข่ง</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>ความยาก</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>ใช้การโหลด</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>แต้มต่อ</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>เลือกจำนวนคู่ที่จะเอาออกจากกระดานของแต่ละคนก่อนเริ่ม รอบที่มีแต้มต่อจะไม่นับสถิติการแข่งกับบอท</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>แต้มต่อของคุณ</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>แต้มต่อของ %1</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>วิธีเล่น</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>หัวข้อ</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>เส้น</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>การเลื่อน</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>โหมด</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>การควบคุม</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>ไอเทมและสิ่งกีดขวาง</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>เลือกห้อง แล้วใส่รหัสที่แสดงบนจอของเจ้าของห้อง</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>ค้นหาในเครือข่ายนี้ไม่ได้ ซึ่งเป็นเรื่องปกติของ VPN ให้พิมพ์ที่อยู่ที่แสดงบนจอของเจ้าของห้อง หรือใช้คำเชิญ</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>กำลังหาห้องในเครือข่ายของคุณ…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>ยังไม่พบห้อง ให้พิมพ์ที่อยู่ที่แสดงบนจอของเจ้าของห้อง หรือใช้คำเชิญ</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>ที่อยู่</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>รหัสห้อง</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>รหัสห้อง</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>ที่อยู่ (%1)</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>ที่อยู่</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>เครื่องนี้ไม่ได้เชื่อมต่อเครือข่าย</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>ที่อยู่: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>ที่อยู่ทั้งหมด…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>ให้เพื่อนในเครือข่ายเดียวกันกด &quot;เข้าห้อง&quot; เลือกห้องนี้หรือพิมพ์ที่อยู่ แล้วใส่รหัส</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>กำลังเตรียมภาพของคุณ…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>คัดลอกคำเชิญที่เพื่อนส่งมา แล้ววางที่นี่ วางทั้งข้อความเลยก็ได้</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>คำเชิญ</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>วาง</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>คำเชิญพร้อมแล้ว</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>กำลังสร้างคำเชิญ…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>วางในแชตไหนก็ได้ ให้เพื่อนคัดลอก แล้วเลือก &quot;เล่นหลายคน&quot; &gt; &quot;เล่น&quot; &gt; &quot;เข้าห้อง&quot;</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>กำลังติดต่อรีเลย์ ใช้เวลาไม่เกินสิบวินาที</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>คัดลอกคำเชิญ</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>เข้าห้อง</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>วิธีเข้าห้อง</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>ใช้คำเชิญ</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>เครือข่ายในบ้าน</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>เข้าร่วม</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>กำลังเข้า…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>กำลังเข้าห้อง…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>ทุกภาพที่ได้จะเปิดเส้นทางสู่ด่านใหม่ ๆ</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>ได้ 1 ดาวเมื่อชนะ ได้ 2 ดาวถ้าไม่ใช้คำใบ้ สับไพ่ หรือเลิกทำ และได้ 3 ดาวถ้าทำเวลาดีด้วย</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>ไม่จับเวลา แต่ยังได้ภาพ และได้สูงสุดสองดาว</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n ดาว</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeyHelp</name>
    <message>
        <source>, </source>
        <comment>between keys</comment>
        <extracomment>This separates the items in a list of keys.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Click, tap</source>
        <extracomment>Two ways to select a tile. A list of keys follows.</extracomment>
        <translation>คลิก, แตะ</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>คลิกซ้ำ</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>คลิกขวา, กดค้าง</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>เลื่อนเคอร์เซอร์หรือบังคับงู</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>ปุ่มลูกศร</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>ข้ามไปไพ่ใบถัดไป</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>เปิดเมนู</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>เปิดเพลงของคุณเอง</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>ลากไฟล์หรือโฟลเดอร์มาวางบนหน้าต่าง</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>เปลี่ยนปุ่มได้ใน &quot;ปรับแต่ง&quot;</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>พัก</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>เมนูเล่น</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>ยกเลิกการเลือก</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>เล่นหรือพักเพลง</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>เปลี่ยนการเล่นซ้ำ</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>แถบเมนู</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>เมนูเกม</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>เมนูเพลง</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>เมนูตั้งค่า</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>เมนูวิธีใช้</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>เลือกไพ่</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>เน้นไพ่ที่เหมือนกันทั้งหมด</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>ขึ้น</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>ซ้าย</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>ลง</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>ขวา</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>ไพ่ใบถัดไปด้านบน</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>ไพ่ใบถัดไปด้านซ้าย</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>ไพ่ใบถัดไปด้านล่าง</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>ไพ่ใบถัดไปด้านขวา</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>Space</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>ปุ่ม Menu</translation>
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
        <translation>การเล่น</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>เกม</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>เสียง</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>ตั้งค่าและวิธีใช้</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>เมนู</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>บนกระดาน</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S และ D หมายถึงปุ่มในตำแหน่งนั้นบนแป้นพิมพ์แบบสหรัฐฯ ไม่ว่าคุณจะใช้ผังแป้นพิมพ์ใด</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>กดปุ่มใหม่ที่ต้องการ (Backspace ลบปุ่มเดิม ส่วน Esc ใช้ปุ่มเดิมต่อ)</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>ใช้ %1 ไม่ได้ เพราะเมนูและกล่องโต้ตอบต้องใช้ปุ่มนี้ ลองกดปุ่มอื่น</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 ใช้กับ &quot;%2&quot; อยู่แล้ว</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>ใช้ได้เสมอ: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>กดปุ่ม…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1: ไม่มีปุ่ม</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>ย้ายมาใช้ที่นี่</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>คงไว้ที่เดิม</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>กุญแจที่เหลือ: %1</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>ใช้ตัวช่วยในกระดานรายวันไหม</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>เล่นต่อ</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>ใช้ตัวช่วย</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>&quot;ยังชนะได้ไหม&quot; นับเป็นตัวช่วย ถ้าใช้ กระดานนี้จะไม่นับสถิติ</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>ยังชนะได้ไหม</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>ได้</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>ไม่ได้</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>ไม่แน่ใจ</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>ไทย</translation>
    </message>
    <message>
        <source>Noto Sans CJK SC</source>
        <extracomment>The font family for characters that the font of the system lacks.</extracomment>
        <translation>Loma</translation>
    </message>
</context>
<context>
    <name>LanguageDialog</name>
    <message>
        <source>Same as the System</source>
        <extracomment>The choice that uses the language of the desktop.</extracomment>
        <translation>ตามระบบ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>ภาษา</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>ทุกภาษาแปลโดยโมเดล AI ยกเว้นภาษาอังกฤษ</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>ยินดีต้อนรับสู่ Lianliankan</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>เพิ่งเคยเล่นใช่ไหม ลองฝึกกับกระดานเล็ก ๆ ห้ากระดาน ราวหนึ่งนาทีก็เล่นเป็น</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>ข้าม</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>เปิดบทเรียนได้เสมอจากเมนูวิธีใช้</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>ผ่านด่าน %1 แล้ว</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>&quot;%1&quot; อยู่ในแกลเลอรีแล้ว</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>ด่านถัดไป</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>ในด่านถัดไป:</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>ระดับที่แนะนำ</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>ระดับนี้เหมาะกับเรตติ้ง %1 ของคุณ</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>ให้บอททุกตัวเป็นมือใหม่</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>ให้บอททุกตัวเป็นมือสมัครเล่น</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>ให้บอททุกตัวเป็นมือโปร</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>ให้บอททุกตัวเป็นเซียน</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>เกม</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>ไลบรารี</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>สัญญาอนุญาต</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>หน้า</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>เลือกอยู่</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>ไพ่ที่เหมือนกัน</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>ไพ่ใบแรกที่คุณเลือก</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>ไพ่คู่หนึ่งที่จับได้</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>คลิกขวาหรือกดค้างเพื่อเน้น</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>เคลียร์กระดานโดยเก็บไพ่ทีละคู่ ไพ่ที่เหมือนกันสองใบจะหายไปเมื่อเชื่อมกันได้ด้วยเส้นที่เลี้ยวไม่เกินสองครั้ง เส้นผ่านได้เฉพาะช่องว่าง และอ้อมออกนอกขอบกระดานได้</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>เส้นตรง</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>เลี้ยวครั้งเดียว</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>เลี้ยวสองครั้ง</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>ถ้าไพ่ที่เหมือนกันเชื่อมกันไม่ได้ จะมีเส้นประกับกากบาทบอกว่าติดตรงไหน</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>กระดานใหม่และกระดานที่เพิ่งสับไพ่เคลียร์ได้เสมอ แต่ถ้าเก็บผิดลำดับก็อาจเจอทางตันได้ คำใบ้จะชี้คู่ที่พาไปสู่ชัยชนะ และจะบอกเมื่อหาคู่แบบนั้นไม่พบ ในโหมดคลาสสิก อาร์เคด และผจญภัย การเลิกทำจะย้อนทั้งคู่ที่จับและคะแนนของคู่นั้น แล้วหักเพิ่มอีก 500 คะแนน การจับคู่จะนับเป็น &quot;คอมโบ&quot; ตราบที่แต่ละคู่ห่างจากคู่ก่อนไม่เกินสี่วินาที</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>คุณเคยอยู่ในห้องกับคนอื่น ถ้าห้องยังเปิดอยู่ก็กลับเข้าไปได้</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>กลับเข้าห้อง</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>เปลี่ยนรีเลย์…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>มีการใส่รหัสผิดหลายครั้งเกินไป ตอนนี้จึงใช้รหัสนี้เข้าห้องไม่ได้</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>รหัสใหม่</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>ต้องมีผู้เล่นอย่างน้อยสองคน</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>แต่ละทีมต้องมีผู้เล่น</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>ต้องมีคนจริงร่วมเล่นอย่างน้อยหนึ่งคน</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>การเชื่อมต่อหลุด กำลังลองใหม่…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>รอบหน้าคุณจะเป็นผู้ชม</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>รอบจะเริ่มเมื่อทุกคนพร้อม</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>ปิดห้อง</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>ออกจากห้อง</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>ร่วมเล่น</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>เริ่ม</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>ยังไม่พร้อม</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>พร้อม</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>ที่นั่งเต็มแล้ว</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>ช่วยกันเคลียร์กระดานเดียวกันก่อนหมดเวลา</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>ทุกคนได้กระดานเหมือนกัน ใครเคลียร์ก่อนชนะ</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>เกม</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>บอทคู่หู</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>เล่นด้วยแป้นพิมพ์</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>เล่นด้วยเมาส์</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>เจ้าของห้อง</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>การเชื่อมต่อหลุด</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>พร้อมแล้ว</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>ยังไม่พร้อม</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>แต้มต่อ %n คู่</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (คุณ)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>ชื่อและอวตาร…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>ระดับของ %1</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>น้ำเงิน</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>แดง</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>นำ %1 ออก</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>เพิ่มบอทคู่หู</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>เพิ่มบอท</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>เพิ่มผู้เล่นที่ใช้แป้นพิมพ์</translation>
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
            <numerusform>ต้องมี %n ดาวจากโหมดผจญภัย ตอนนี้คุณมี %1 ดาว</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>รอให้ภาพของคุณพร้อมก่อน</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>สัตว์</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>ผักผลไม้</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>ติ่มซำ</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>ไพ่นกกระจอก</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>ภาพของฉัน</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>ไพ่และพื้นหลัง</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>เลือกโฟลเดอร์ภาพ…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>ตัดแบ่งแผ่นรวมภาพ…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>ค่าเริ่มต้น</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>สี…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>ภาพ…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>ทุกภาพที่ได้จากโหมดผจญภัยใช้เป็นพื้นหลังได้</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>ทางตัน</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>หมดทางชนะ</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>ไม่มีคู่ให้จับแล้ว</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>เล่นต่อเพื่อดูสาเหตุ หรือย้อนตาเดิน</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>ย้อนตาเดิน</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>คำใบ้ %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>สับไพ่ %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>เวลา %1 วิ</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>คะแนน %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>โชคดี!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>โชคร้าย!</translation>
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
        <translation>แถบเมนู</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>เกม</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>เล่น</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>เพลง</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>ตั้งค่า</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>วิธีใช้</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>แถบเครื่องมือ</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>กำลังสร้างปริศนา…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>ไพ่ %n ใบ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>เปลี่ยนชื่อ</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>แทนที่</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>บันทึกรูปทรง</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>พิมพ์ชื่อก่อน</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>ชื่อรูปทรง</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>คุณมีรูปทรงอื่นที่ใช้ชื่อนี้แล้ว</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>สี่เหลี่ยมผืนผ้า</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>แอปเปิล</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>ระฆัง</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>เรือ</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>สะพานโค้ง</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>ผีเสื้อ</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>กระบองเพชร</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>เค้ก</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>อูฐ</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>กล้อง</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>รถยนต์</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>ปราสาท</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>แมว</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>ลายตาราง</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>กระดานหมากรุก</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>ลายบั้ง</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>เมฆฝน</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>เหรียญ</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>ปู</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>มงกุฎ</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>ถ้วยชา</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>เพชร</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>ลูกเต๋า</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>ไดโนเสาร์</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>โดมิโน</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>เป็ด</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ช้าง</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>ปลา</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ซุ้มประตู</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>แก้วไวน์</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>กำแพงเมืองจีน</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>หัวใจ</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>นาฬิกาทราย</translation>
    </message>
    <message>
        <source>House</source>
        <translation>บ้าน</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>ไอศกรีม</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>กุญแจ</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>เต่าทอง</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>โคมไฟ</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>ลายขัดแตะ</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>ข้าวหลามตัด</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>พระจันทร์</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>ภูเขาหิมะ</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>เห็ด</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>นกฮูก</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>เจดีย์</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>แพนด้า</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>เพนกวิน</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>กังหันลม</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>เครื่องบิน</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>กระต่าย</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>หุ่นยนต์</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>จรวด</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>เกล็ดหิมะ</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>ตุ๊กตาหิมะ</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>ก้นหอย</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>ดาว</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>เรือดำน้ำ</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>เป้าธนู</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>กาน้ำชา</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>วิหาร</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>รถไฟ</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>ต้นสน</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>ทิวลิป</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>เต่า</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>ร่ม</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>วาฬ</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>หน้าต่าง</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>ซิกแซ็ก</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>เร็วกว่า %1 อยู่</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>ช้ากว่า %1 อยู่</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>เท่ากับ %1 พอดี</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>เร็วกว่าพาร์ (%1) อยู่</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>ช้ากว่าพาร์ (%1) อยู่</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>เท่าพาร์พอดี (%1)</translation>
    </message>
</context>
<context>
    <name>MenuEntry</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a menu entry such as Undo, and %2 what it costs, such as “costs 500 points”.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ModeGroups</name>
    <message>
        <source>With Others</source>
        <extracomment>The name of the group of modes for several players.</extracomment>
        <translation>เล่นหลายคน</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>คลาสสิก</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>ตะลุยทีละด่าน พร้อมโหมดอาร์เคดและแข่งเวลา</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>ผจญภัย</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>สิบห้าทิวทัศน์ แต่ละแห่งมีเส้นทางให้ลุย</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>ผ่อนคลาย</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>โหมดเล่นอิสระ และเกมเรียงห้ากับงู</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>รายวันและปริศนา</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>กระดานใหม่ทุกวัน และปริศนาที่มีให้เล่นไม่รู้จบ</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>แข่งกัน หรือช่วยกันเคลียร์กระดาน</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>สบาย ๆ</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>เลือก &quot;สบาย ๆ&quot; ตอนเริ่มโหมดคลาสสิก อาร์เคด หรือผจญภัย เพื่อเล่นโดยไม่จับเวลา เกมแบบนี้ไม่มีโบนัสเวลาและไม่ติดสิบอันดับแรก ในโหมดผจญภัยยังได้ภาพ และได้สูงสุดสองดาว</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>รอบที่เล่น</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>กระดานที่เล่น</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>ปริศนาที่เล่น</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>เกมที่เล่น</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>รอบที่ชนะ</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>ปริศนาที่ไขได้</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>กระดานที่เคลียร์</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>ชนะโกโมกุ</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>คู่ที่จับไปแล้ว</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>เวลาที่เล่น</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>คอมโบสูงสุด</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>วินาทีต่อคู่ในแต่ละเกม (ครั้งล่าสุด %1)</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>คะแนนในแต่ละเกม (ครั้งล่าสุด %1)</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>คลาสสิก</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>เคลียร์แต่ละกระดานก่อนหมดเวลา ยิ่งด่านสูงเวลายิ่งน้อย ทั้งเวลา คำใบ้ และสิทธิ์สับไพ่ที่เหลือจะกลายเป็นคะแนน</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>แข่งเวลา</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>เวลานับต่อเนื่องตลอดเกม และเปลี่ยนรูปทรงทุกด่าน ทุกคู่ที่จับช่วยเพิ่มเวลาเล็กน้อย คอมโบช่วยคูณคะแนน และได้ไอเทมทุกห้าคอมโบ</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>อาร์เคด</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>สิบเอ็ดด่าน แต่ละด่านไพ่เลื่อนไม่เหมือนกัน ทุกคู่ที่จับช่วยเพิ่มเวลาเล็กน้อย และบางครั้งก็มีได้มีเสียตามดวง</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>สถิติระดับง่าย: %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>สถิติระดับปกติ: %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>สถิติระดับยาก: %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>ผจญภัย</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>เปิดภาพสิบห้าภาพเก็บเข้าแกลเลอรี แต่ละภาพยังเปิดเส้นทางอีกห้าด่าน พร้อมรูปทรงและเป้าหมายใหม่ ๆ สะสมดาวเพื่อปลดล็อกหลังไพ่และผ้าปูโต๊ะ แพ้ด่านไหนก็แค่ลองใหม่</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>ภาพ: %1 จาก %2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>ภาพ: %1 จาก %2 · ดาว: %3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>เล่นอิสระ</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>เลือกขนาด รูปทรง และการเลื่อนได้ตามใจ ไม่จำกัดเวลา &quot;ยังชนะได้ไหม&quot; จะบอกว่ายังมีทางชนะหรือไม่ ส่วน &quot;ย้อนไปจุดที่ชนะได้&quot; จะย้อนให้จนกว่าจะมีทางชนะ นับสถิติเวลาเฉพาะเมื่อไม่ใช้ตัวช่วย</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>รายวัน</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>กระดานแบบเล่นอิสระที่ทุกคนได้เหมือนกัน เปลี่ยนใหม่ทุกวัน มาดูกันว่าคุณจะเคลียร์ติดต่อกันได้กี่วัน</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>ติดต่อกัน: %1 วัน</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>ปริศนา</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>กระดานเล็ก ไม่จับเวลา แต่วิธีเดินส่วนใหญ่ไปไม่รอด ชี้ที่คู่ไพ่เพื่อดูว่าไพ่จะเลื่อนอย่างไร เกมเลือกระดับตามเรตติ้งของคุณ ซึ่งนับผลเฉพาะการเล่นครั้งแรก ถ้าเดินจนหมดทางชนะ ใช้คำใบ้ หรือยอมแพ้ จะนับว่าพลาด</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>เรตติ้ง %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>ดวล</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>ชนะ %1 จาก %2 รอบ</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>ร่วมมือ</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>ติดต่อกันสูงสุด: %1 กระดาน</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>เรียงห้ากับงู</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>สูงสุด: %1 รอบ</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>หัดเล่น</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>ทบทวน</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>ตาเดิน</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>เลือกเพลง</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>เล่นโฟลเดอร์นี้</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>เล่นทั้งโฟลเดอร์</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>รายการเพลง: %L1 จาก %L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>ระดับเสียงเพลง</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>ระดับเสียงประกอบ</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>วางเพื่อเปิดเป็นเพลงในเกม</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>เลือกโฟลเดอร์เพลง</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>การเล่นเพลง</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>เล่นซ้ำ</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>ทั้งรายการ</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>เพลงเดียว</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>ไม่เล่นซ้ำ</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>ระดับเสียงเพลง</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>ระดับเสียงประกอบ</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>สถิติใหม่!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>คุณติดสิบอันดับแรก</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ตกลง</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>คะแนนเกมล่าสุดของคุณติดอันดับหอเกียรติยศ</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>อันดับ</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>รอบที่ชนะ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>คะแนน</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>สถิติใหม่: อันดับ 1!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>ได้ที่ %1 ในสิบอันดับแรก!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ตกลง</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>นิรนาม</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>ชื่อของคุณ</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>คุณ</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>ทีมน้ำเงิน</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>ทีมแดง</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>ชนะ %n ครั้ง</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>เคลียร์แล้ว</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>ตกรอบ เหลือ %n ใบ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>เหลือ %n ใบ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n คู่</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>หัวใจสีแดง</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>หยดน้ำสีฟ้า</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>สายฟ้าสีเหลือง</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>พระจันทร์สีม่วง</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>ต้นกล้าสีเขียว</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>ดอกไม้สีชมพู</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>แตงโม</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>กล้วย</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>องุ่น</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>เชอร์รี</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>สับปะรด</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>แครอต</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>สตรอว์เบอร์รี</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>มะเขือม่วง</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>ผักกวางตุ้ง</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>รากบัว</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>เห็ดหอม</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>ข้าวโพด</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>แก้วมังกร</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>ลูกท้อ</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>พริก</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>มะเฟือง</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>ฟักทอง</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>ถั่วลันเตา</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>กระเทียม</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>น้ำเต้า</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>ลูกพลับ</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>ลิ้นจี่</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>บรอกโคลี</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>มังคุด</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>หน่อไม้</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>อะโวคาโด</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>ส้ม</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>ทับทิม</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>ถั่วลิสง</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>หัวผักกาด</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>มะพร้าว</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>ทุเรียน</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>ต้นหอม</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>บลูเบอร์รี</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>อ้อย</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>แอปเปิล</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <extracomment>Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.</extracomment>
        <translation>ถังหูลู่</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>บ๊ะจ่าง</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>เสี่ยวหลงเปา</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>ชานมไข่มุก</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>กาน้ำชา</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>ซิ่วท้อ</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>ขนมไหว้พระจันทร์</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>ไอศกรีมโคน</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>ลูกอม</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>เค้กสตรอว์เบอร์รี</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>โดนัท</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>บัวลอย</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>ตุ๊กตาขนมปังขิง</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>อมยิ้ม</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>ช็อกโกแลตแท่ง</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>ทาร์ตไข่</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>ไทยากิ</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>ลูกกวาดไม้เท้า</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>มาการอง</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>เพรตเซล</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>คัปเค้ก</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>พุดดิงคาราเมล</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>ไอศกรีมแท่ง</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>เกี๊ยว</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>กล่องช็อกโกแลต</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>เค้กโรล</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>แพนเค้ก</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>สายไหม</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>เยลลี่</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>วาฟเฟิลฮ่องกง</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>โถน้ำผึ้ง</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>ครัวซองต์</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>น้ำแข็งไสมะม่วง</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>ปอเปี๊ยะ</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>เยลลี่หมี</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>เค้กวันเกิด</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>หนู</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>วัว</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>เสือ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>กระต่าย</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>มังกร</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>งู</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>ม้า</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>แพะ</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>ลิง</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>ไก่</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>สุนัข</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>หมู</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>แพนด้า</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>ปลาคาร์ป</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>นกกระเรียน</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>เต่า</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>ผีเสื้อ</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>นกฮูก</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>วาฬ</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>ปู</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>กบ</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>จิ้งจอก</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>แมว</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ช้าง</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>นกยูง</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>ผึ้ง</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>หมึกยักษ์</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>กวาง</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>เป็ด</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>หอยทาก</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>เพนกวิน</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>เต่าทอง</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>เม่นแคระ</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>ค้างคาว</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>ม้าน้ำ</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>แมลงปอ</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>หิน</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>ภาพ %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 วงกลม</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 ไม้ไผ่</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>มังกรแดง</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>มังกรเขียว</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>มังกรขาว</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>ลมตะวันออก</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>ลมใต้</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>ลมตะวันตก</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>ลมเหนือ</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 หมื่น</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>ดอกเหมย</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>กล้วยไม้</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1 ต้องช่วย</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 ในน้ำแข็ง</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>%1 มีกุญแจ</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 ล็อกอยู่</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>ไพ่ที่มีผ้าคลุม</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>%1 ใต้ผ้าคลุม</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>หลังไพ่สีหยก</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>หลังไพ่สีปะการัง</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>หลังไพ่สีคราม</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>หลังไพ่สีลูกพลัม</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>หลังไพ่สีทอง</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>ผ้าปูโต๊ะลายไผ่</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>ผ้าปูโต๊ะลายคลื่น</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>ผ้าปูโต๊ะลายยกดอก</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>ผ้าปูโต๊ะลายดาว</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1 แถว %2 คอลัมน์ %3</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>ธารดอกท้อ</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>อรุณรุ่งที่แม่น้ำหลี</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>ไร่ชากลางสายฝน</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>เมืองริมน้ำ</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>ทะเลไผ่</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>บัวบานที่ซีหู</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>นาขั้นบันได</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>ทะเลเมฆหวงซาน</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>สระจันทร์เสี้ยว</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>ทุ่งหญ้ายามเย็น</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>กำแพงเมืองจีนยามใบไม้ร่วง</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>คืนไหว้พระจันทร์</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>ทะเลสาบภูเขาหิมะ</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>ดอกเหมยกลางหิมะ</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>เทศกาลโคมไฟ</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>ง่าย</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>ปกติ</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>ยาก</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>เก็บรอบ</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>เก็บคะแนน</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>มือใหม่</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>มือสมัครเล่น</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>มือโปร</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>เซียน</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · สบาย ๆ</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · ไม่นับสถิติ: กระดานที่รู้ล่วงหน้า</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · ไม่นับสถิติ: เคยเห็นแล้ว</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · ไม่นับสถิติ: ใช้ตัวช่วย</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · ไม่นับสถิติ: ย้อนเกม</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>ไม่เลื่อน</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>เลื่อนลง</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>เลื่อนไปทางซ้าย</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>เลื่อนแยกบนล่าง</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>เลื่อนแยกซ้ายขวา</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>เลื่อนเข้าแถวกลาง</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>เลื่อนเข้าคอลัมน์กลาง</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>ครึ่งบนไปซ้าย ครึ่งล่างไปขวา</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>ครึ่งซ้ายลง ครึ่งขวาขึ้น</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>เลื่อนออกสี่มุม</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>เลื่อนเข้าตรงกลาง</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>บันทึกเกมแล้ว</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>โหลดเกมที่บันทึกไว้แล้ว</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>ไม่มีเกมที่บันทึกไว้</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>คัดลอกรหัสกระดานแล้ว: %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>คัดลอกแล้ว ให้เพื่อนวางใน &quot;เล่นจากรหัสกระดาน&quot; ได้เลย</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>คุณวาดต่อในอีกหน้าต่างหนึ่ง จึงแสดงภาพตามที่วาดค้างไว้ล่าสุด</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>คัดลอกรูปทรงเป็นข้อความแล้ว</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>บันทึกเป็น &quot;%1&quot; แล้ว เลือกได้ในโหมดเล่นอิสระ</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>เปลี่ยนชื่อรูปทรงเป็น &quot;%1&quot; แล้ว</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>ลบ &quot;%1&quot; แล้ว ภาพที่วาดไว้ยังอยู่</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>คุณมีรูปทรงชื่อ &quot;%1&quot; อยู่แล้ว</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>ข้อความที่คัดลอกมาไม่ใช่รูปทรง</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>จะใช้ในเกมคลาสสิกครั้งถัดไป</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>เพิ่มลงในเมนูเดสก์ท็อปแล้ว นำออกได้ใน &quot;ปรับแต่ง&quot;</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>นำออกจากเมนูเดสก์ท็อปแล้ว</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>ไม่พบอุปกรณ์เสียง เกมจึงไม่มีเสียง</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>เปลี่ยนเพลงเป็น &quot;%1&quot; แล้ว</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>เปลี่ยนเป็นรายการที่มี %n เพลงแล้ว</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>ใช้ %1 ภาพ</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>ข้ามภาพซ้ำ %1 ภาพ</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>ข้ามไฟล์ที่อ่านไม่ได้ %1 ไฟล์</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>เกินที่ต้องใช้ %1 ไฟล์</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>มีการเล่นเกมนี้ต่อในอีกหน้าต่างหนึ่ง จึงแสดงตามที่เล่นค้างไว้ล่าสุด</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>เกมนี้จบไปแล้วในอีกหน้าต่างหนึ่ง</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>วันที่ของเครื่องถูกย้อนกลับ กระดานรายวันนี้จึงไม่นับรวมในจำนวนวันติดต่อกัน</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>เล่น &quot;%1&quot; ไม่ได้</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>มีอีก %n เพลงที่เล่นไม่ได้</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>ใช้ &quot;%1&quot; ไม่ได้</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>สถิติใหม่!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>เลือกไพ่ใบนี้แล้ว</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>ตานี้ทำให้ไขปริศนาไม่ได้แล้ว</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>เวลาหยุดเดิน</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>ได้ไอเทมใหม่: %1</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>คำใบ้: แถว %1 คอลัมน์ %2 กับแถว %3 คอลัมน์ %4</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>สับไพ่แล้ว</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>เลิกทำการจับคู่แล้ว</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>ทำซ้ำการจับคู่แล้ว</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n คอมโบ เหลือ %1 คู่</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>จับคู่แล้ว เหลือ %1 คู่</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>ช่วยไพ่ได้ %n ใบ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>เก็บกุญแจได้ %n ดอก</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>ปลดล็อกไพ่ %n ใบ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>น้ำแข็งละลาย %n ก้อน</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>เปิดผ้าคลุม %n ผืน</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>คู่นี้จับได้ แต่ไม่แน่ว่าจะชนะ</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>คู่นี้จับได้ แต่จะเคลียร์กระดานไม่ได้ถ้าไม่เลิกทำหรือสับไพ่</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>ไม่มีคู่ให้จับแล้ว จึงสับไพ่ให้ใหม่</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>หินขวางทางอยู่ จึงทลายออกให้แล้ว</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>แม่กุญแจขวางทางอยู่ จึงปลดล็อกให้แล้ว</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>น้ำแข็งขวางทางอยู่ จึงละลายให้แล้ว</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>กระดานนี้ยังชนะได้ ไม่ต้องย้อนกลับ</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>ย้อนกลับ %n คู่ มายังจุดที่ชนะได้แล้ว</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>ย้อนกลับมาจุดเริ่มต้น เพราะหลังจากนั้นไม่มีจุดที่แน่ใจว่าชนะได้</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>เลือกไพ่ที่จะระเบิด</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>หาไม่เจอเหรอ ลองใช้คำใบ้ดูสิ</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>เริ่มจากรูปทรงที่มีอยู่</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>แผ่นเปล่า</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>ภาพที่วาดยังไม่ได้บันทึก แต่กดเลิกทำเพื่อเรียกคืนได้จนกว่าจะออกจากเกม</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>คู่ที่พร้อมจับ</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>อันดับ</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>ไพ่ที่เหลือ</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>อันดับ</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>ไพ่ที่เหลือ</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>ไม่จับเวลา และไม่ติดสิบอันดับแรก</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>แบบการเล่น</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>จับเวลา</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>สบาย ๆ</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>พาร์</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>ออกไปแล้ว</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>ออฟไลน์</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>แป้นพิมพ์</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>%1 เลือกอยู่</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>พร้อมแล้วเริ่มได้เลย</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>หยุดพัก</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>ไพ่จะปรากฏเมื่อกด &quot;เล่น&quot;</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>เวลาจะเริ่มเดินเมื่อกด &quot;เล่น&quot;</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>เล่น</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>แชต…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>ส่งข้อความ</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>ซ่อนข้อความ</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>สวัสดี!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>โชคดีนะ!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>เล่นเก่งมาก!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>เฉียดฉิวเลย!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>อีกรอบไหม</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>รอสักครู่นะ</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>ขอบคุณนะ!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>ต้องไปแล้ว บ๊ายบาย!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>ด่าน %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>เวลาดีที่สุด</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>ภาพก่อนหน้า</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>นี่คือภาพแรกของคุณ</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>ภาพถัดไป</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>ผ่านด่านในโหมดผจญภัยอีกเพื่อรับภาพเพิ่ม</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>เล่นด่านนี้</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>ใช้เป็นพื้นหลัง</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>ไอเทม</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>ชื่อและอวตารของคุณ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ตกลง</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>ชื่อของคุณ</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>ปรับแต่ง</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>หน้า</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>ทั่วไป</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>ปุ่มลัด</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>คืนค่าปุ่มลัด</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>ทุกปุ่มเป็นค่าเริ่มต้นแล้ว</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>ถัดไป (อีก %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>ปิด</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>เหลือ %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>ยอมแพ้</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>ข้าม</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>นับว่าพลาด</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>ตัวอย่างกระดาน</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>คิดล่วงหน้าก่อนจับคู่</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>ชี้ที่คู่ไพ่เพื่อดูว่าใบไหนจะเลื่อน</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>เรตติ้ง %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>ไขได้ในครั้งแรก: %L1 จาก %L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>ยังไม่มีสถิติ</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>ลองเล่นปริศนา แล้วกราฟนี้จะแสดงเรตติ้งของคุณ</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>เรตติ้ง</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>เรตติ้ง · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>กระดานเล็ก ไม่จับเวลา วิธีเดินส่วนใหญ่ไปไม่รอด หาทางที่เคลียร์ได้ให้เจอ</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>เล่นจากรหัสของเพื่อน…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>ปริศนา</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>ตามเรตติ้งของฉัน</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>ฝึกซ้อม</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>เรตติ้ง %1 · ระดับ %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>ระดับใดก็ได้</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>ระดับ</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>นับเฉพาะครั้งแรก ถ้าเดินจนหมดทางชนะ ใช้คำใบ้ หรือยอมแพ้ จะนับว่าพลาด</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>ถ้าเดินสุ่ม โอกาสผ่านมีไม่เกิน 1 ใน %L1 (การฝึกซ้อมไม่มีผลต่อเรตติ้ง)</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>ออกจากเกมไหม</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>อยู่ต่อ</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>ออก</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>ออกเลย</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>กำลังดวลกับผู้เล่นอื่นอยู่ ถ้าออกจะถือว่ายอมแพ้รอบนี้</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>คุณเป็นเจ้าของห้อง ถ้าออก ห้องจะปิดสำหรับทุกคน</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>คุณอยู่ในห้องกับคนอื่น ถ้าออก คนอื่นจะเล่นต่อโดยไม่มีคุณ</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>ถ้าออกตอนนี้ ข้อมูลที่ยังไม่ได้บันทึกจะหายไป ถ้าอยู่ต่อ เกมจะพยายามบันทึกต่อไป</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>บันทึกทุกอย่างแล้ว ออกได้โดยไม่มีอะไรหาย</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>ตกรอบ</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>ออฟไลน์</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>โดนหมอก</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>คุณโจมตี: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>%1 โจมตี: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>เป้าหมายของคุณ</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>ดูผู้เล่นคนนี้</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%n คอมโบ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>เรตติ้งของคุณเปลี่ยนจาก %1 เป็น %2 สูงสุดที่ %3</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>ฉายาใหม่!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>ฉายาของคุณ</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>เรตติ้ง</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>ชนะ</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>หมดเวลา</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>ทางตัน</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>พลาดเป้าหมาย</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>เล่นไม่จบ</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>ดูรีเพลย์</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>ยี่สิบกระดานล่าสุดของคุณจะอยู่ที่นี่ให้ย้อนดูได้</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>คะแนนสูงสุด %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>เวลาดีที่สุด %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>สองใบนี้ไม่เหมือนกัน</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>ต้องเลี้ยวสามครั้ง แต่เส้นเลี้ยวได้แค่สองครั้ง</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>มีไพ่ขวางอยู่</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>มีหินขวางอยู่</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>หินเอาออกไม่ได้</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>ไพ่ใบนี้ล็อกอยู่ เก็บกุญแจให้ครบก่อน</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>ไพ่ใบนี้อยู่ในน้ำแข็ง เก็บไพ่ที่อยู่ติดกันก่อน</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>ทำครบห้าคอมโบจะได้ไอเทม</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>คำใบ้หมดแล้ว</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>สิทธิ์สับไพ่หมดแล้ว</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>คุณไม่มีระเบิด</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>คุณไม่มีไอเทมหยุดเวลา</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>คุณไม่มีกระจก</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>คุณไม่มีหมอก</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>คุณไม่มีไพ่แถม</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>เวลาหยุดอยู่แล้ว</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>เกมนี้ไม่มีไอเทมนั้น</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>เกมนี้เลิกทำไม่ได้</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>ไม่มีคู่ให้จับ จึงใช้คำใบ้ไม่ได้</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>ทางนี้ชนะไม่ได้แล้ว ย้อนตาเดินก่อน</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>ไม่มีการจับคู่ให้เลิกทำ</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>ไม่มีการจับคู่ให้ทำซ้ำ</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>การเลิกทำต้องใช้ %Ln คะแนน แต่คะแนนของคุณยังไม่พอ</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>&quot;ย้อนไปจุดที่ชนะได้&quot; ใช้ได้ในโหมดเล่นอิสระและรายวัน</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>นี่ไม่ใช่ที่อยู่ของรีเลย์ ที่อยู่ต้องขึ้นต้นด้วย https:// หรือ http://</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>รีเลย์</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>ใช้รีเลย์สาธารณะ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ตกลง</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>รีเลย์คือเซิร์ฟเวอร์ที่ช่วยให้เพื่อนเข้าห้องของคุณผ่านอินเทอร์เน็ต เว้นว่างไว้เพื่อใช้รีเลย์สาธารณะ หรือใส่ที่อยู่ของรีเลย์ที่คุณหรือเพื่อนดูแลเอง</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>ที่อยู่ของรีเลย์</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>ใช้รีเลย์นี้ไหม</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>เล่นผ่านอินเทอร์เน็ตไหม</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>สร้างคำเชิญ</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>เข้าห้อง</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>ข้อมูลเกมมีการเข้ารหัส แต่คนอื่นในห้องอาจรู้ที่อยู่ IP ของคุณได้ ควรเล่นกับคนที่รู้จัก</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>คำเชิญนี้ผ่านรีเลย์ที่ไม่ใช่รีเลย์สาธารณะและไม่ใช่ของคุณ ผู้ดูแลรีเลย์จะเห็นที่อยู่ IP ของคุณ แต่อ่านข้อมูลเกมไม่ได้ เข้าร่วมเฉพาะเมื่อไว้ใจผู้ส่งเท่านั้น</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>รีเลย์สาธารณะจะเชื่อมพวกคุณเข้าด้วยกัน รีเลย์เห็นที่อยู่ IP ของคุณ แต่อ่านข้อมูลเกมไม่ได้ ผู้ให้บริการคือ number 0 ผู้พัฒนา iroh ซึ่งไม่รับประกันว่าจะใช้งานได้</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>รีเลย์ของคุณเองจะเชื่อมพวกคุณเข้าด้วยกัน รีเลย์เห็นที่อยู่ IP ของคุณ แต่อ่านข้อมูลเกมไม่ได้</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>เปลี่ยนชื่อรูปทรง</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>จบเกม</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>เคลียร์กระดานแล้ว</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>ชนะแล้ว!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>ดูรีเพลย์</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>ลองอีกครั้ง</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>เล่นอีกครั้ง</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>ด่านที่ไปถึง</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>คอมโบสูงสุด</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>วันติดต่อกัน</translation>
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
        <translation>ใช้ตัวช่วย</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>หมดเวลาแล้ว</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>ไม่มีคู่ให้จับ และสิทธิ์สับไพ่หมดแล้ว</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>จำนวนตาที่เหลือไม่พอจะช่วยไพ่ให้ครบทุกใบ</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>ไพ่เหลือไม่พอจะทำ %n คอมโบ</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>คุณช่วยไพ่ได้ครบทุกใบ</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>คุณเคลียร์กระดานได้ในเวลา %1</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>คุณเคลียร์กระดานได้แล้ว</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>คุณผ่านครบทั้ง %n ด่านแล้ว</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>ตาที่คิดนานที่สุด</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>กลับ</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>เล่นจากตรงนี้</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>ตรงนี้ไม่มีคู่ให้จับ ย้อนกลับไปสองสามตาก่อน</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>ไปจุดเริ่มต้น</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>ตาก่อนหน้า</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>พักรีเพลย์</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>เล่นรีเพลย์</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>Space</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>ตาถัดไป</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>ความเร็ว: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>ด่าน %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day and its month, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>ReviewVerdict</name>
    <message>
        <source>Show Losing Move</source>
        <extracomment>A button that plays the move that lost the board.</extracomment>
        <translation>ดูตาที่ทำให้แพ้</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>ไปยังตาที่ %1</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>ดูทางชนะ</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>จุดแพ้ก่อนหน้า</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>จุดแพ้ %1 จาก %2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>จุดแพ้ถัดไป</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>แพ้เพราะตาที่ %1</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>กระดานนี้หมดทางชนะในตาที่ %1 หรือก่อนหน้านั้น</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>กระดานนี้ไม่มีทางชนะตั้งแต่ต้น</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>ชนะโดยไม่เดินพลาดเลย</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>ไม่มีตาไหนที่ทำให้แพ้</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>กำลังตรวจตาเดิน…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>ด่านกู้ภัยไม่มีการตัดสินตาเดิน</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>ไม่พบตาที่ทำให้แพ้</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>กำลังหาว่าเป็นตาไหนแน่…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>ซับซ้อนเกินกว่าจะบอกได้ว่าแพ้ตั้งแต่ตาก่อนหน้านั้นหรือไม่</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>จับคู่ลำดับไหนก็เคลียร์ไม่ได้</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>ระหว่างนี้ไล่ดูทีละตาได้</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>ดูรีเพลย์ได้ว่าเสียเวลาไปตรงไหน</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>บางตาซับซ้อนเกินจะตัดสิน จึงอาจมีตาที่ทำให้แพ้อยู่</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>หลังตาที่ %1 กระดานกลับมาเคลียร์ได้อีกครั้ง</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>ทางชนะ: %1 จาก %2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>ก่อนตาที่ %1</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>หลังตาสุดท้าย</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>เคลียร์แล้ว</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>เคลียร์ได้</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>เคลียร์ไม่ได้</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>ไม่ทราบว่าเคลียร์ได้หรือไม่</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>จับผิดคู่: ถ้าจะชนะ ต้องจับไพ่เหล่านี้กับใบอื่น</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>เร็วเกินไป: ถ้าจะชนะ ต้องเก็บคู่นี้ทีหลัง</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>ก่อนใช้ระเบิดลูกนี้ยังเคลียร์ได้</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>ก่อนสับไพ่ครั้งนี้ยังเคลียร์ได้</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>ก่อนโดนโจมตีครั้งนี้ยังเคลียร์ได้</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>ใช้เวลา %1</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>หมดเวลาขณะที่ยังเคลียร์ได้</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>ทำเป้าหมายของด่านไม่สำเร็จ</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>ตอนจบเกม กระดานยังเคลียร์ได้</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>ตาที่ทำให้แพ้</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>ตาที่ทำให้ชนะ</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>คู่ที่ถูกต้อง</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>ไม่มีทางเก็บได้</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>มีให้จับ %n คู่</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 names a mark, such as &quot;Losing move&quot;, and %2 lists the tiles that have it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Just taken: row %1, column %2 and row %3, column %4.</source>
        <extracomment>This is spoken. One tile lay in row %1 and column %2, and the other in row %3 and column %4.</extracomment>
        <translation>เพิ่งเก็บ: แถว %1 คอลัมน์ %2 กับแถว %3 คอลัมน์ %4</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>ผู้เล่น %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>ผู้เล่นแป้นพิมพ์</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>เปาเปา</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>ส้มจี๊ด</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>คำราม</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>โมจิ</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>ปราชญ์</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>มาเล่น Lianliankan ด้วยกัน! เลือก &quot;เล่นหลายคน&quot; &gt; &quot;เล่น&quot; &gt; &quot;เข้าห้อง&quot; แล้ววางข้อความนี้: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>เจ้าของห้องเปลี่ยนเป็นโหมดดวลแล้ว</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>เจ้าของห้องเปลี่ยนเป็นโหมดร่วมมือแล้ว</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>ห้องของคุณเริ่มรอบใหม่แล้ว</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>คัดลอกคำเชิญแล้ว วางในแชตไหนก็ได้</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>รหัสห้องไม่ถูกต้อง</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>ใส่รหัสผิดหลายครั้งเกินไป อีกหนึ่งนาทีค่อยลองใหม่</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>ห้องนี้มีการใส่รหัสผิดหลายครั้งเกินไป ขอรหัสใหม่จากเจ้าของห้อง</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>คำเชิญนี้ใช้ไม่ได้แล้ว ขอคำเชิญใหม่จากเจ้าของห้อง</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>ห้องนั้นไม่มีที่นั่งของคุณแล้ว ขอให้เจ้าของห้องเชิญอีกครั้ง</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>อีกหน้าต่างหนึ่งใช้ที่นั่งของคุณในห้องนั้นอยู่</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>ห้องเต็มแล้ว</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>เจ้าของห้องใช้เกมคนละเวอร์ชัน ฝ่ายที่ใช้เวอร์ชันเก่ากว่าต้องอัปเกรด</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>เจ้าของห้องนำคุณออกจากห้องแล้ว</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>เครื่องของเจ้าของห้องไม่ยอมรับตาเดินหนึ่งของคุณ คุณจึงหลุดจากห้อง</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>เจ้าของห้องปิดห้องแล้ว</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>ไม่พบคำเชิญในข้อความนั้น คำเชิญเป็นรหัสยาว ๆ ที่ขึ้นต้นด้วย &quot;llk1&quot;</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>คำเชิญไม่ครบ คัดลอกให้ครบแล้ววางอีกครั้ง</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>ตัวอักษรบางตัวในคำเชิญเปลี่ยนไป ลองคัดลอกอีกครั้ง</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>ไม่มีเครื่องที่ใช้ที่อยู่นั้น ตัวอย่างที่อยู่: 192.168.1.5:47015</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>ไม่มีห้องตอบรับจากที่อยู่นั้น อาจมีไฟร์วอลล์กั้นอยู่</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>ห้องนั้นไม่ตอบรับ เจ้าของห้องอาจปิดไปแล้ว</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>ไม่มีรีเลย์ตอบรับ ลองตรวจสอบการเชื่อมต่ออินเทอร์เน็ต</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>สิ่งที่ตอบรับจากที่อยู่นั้นไม่ใช่ห้องของเกมนี้</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>การเชื่อมต่อกับเจ้าของห้องหลุด</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>เปิดห้องที่นี่ไม่ได้ ลองตรวจสอบ &quot;room_address&quot; ใน settings.json</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>เล่นกับเพื่อน</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>&quot;เชิญเพื่อน&quot; จะคัดลอกคำเชิญให้ส่งในแชตไหนก็ได้ เพื่อนแค่วางคำเชิญก็เข้าห้องได้ ถ้าใช้เครือข่ายในบ้าน รหัสหกหลักก็พอ ทุกห้องมีการเข้ารหัส และพักเกมกลางรอบไม่ได้ ใครเข้ามากลางรอบจะเป็นผู้ชม และร่วมเล่นรอบถัดไปได้</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>รูปทรงโหมดร่วมมือ</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>รูปทรงโหมดดวล</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>คุณอยู่ในห้องกับคนอื่น เจ้าของห้องสลับระหว่างโหมดดวลกับร่วมมือได้ในล็อบบี้</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 ปากระจกใส่คุณ!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 ปาหมอกใส่คุณ!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 ปาไพ่แถมใส่คุณ!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 ปากระจกใส่ %2!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 ปาหมอกใส่ %2!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 ปาไพ่แถมใส่ %2!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>คุณตกรอบแล้ว</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>จับคู่ให้ได้ใน %n วินาที ไม่อย่างนั้นจะตกรอบ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ตกรอบแล้ว</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>การเชื่อมต่อหลุด กำลังลองใหม่…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>รูปทรงของเจ้าของห้อง</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>กระดานที่ %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>รอบที่ %1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>เจ้าของห้องเท่านั้นที่เปลี่ยนได้</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>เปลี่ยนรูปทรงทุกรอบ</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>ไอเทม</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>จับคู่เร็วจะได้ตัวช่วยและไอเทมโจมตี</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>แบ่งทีม</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>ใครในทีมเคลียร์ได้ก่อน ทีมนั้นชนะ</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>รูปทรง</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>รูปทรง: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>รูปทรงของเจ้าของห้อง</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>แต้มต่อ</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>ให้คนที่ช้ากว่าเริ่มด้วยไพ่น้อยกว่า</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>กำหนด…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>เปลี่ยนรูปทรงทุกกระดาน</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>เหลือคนไม่พอเล่นอีกรอบ</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>กำลังรอคนอื่น…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>ล็อบบี้</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>พร้อม</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>ช่วยไพ่ที่มีห่วงชูชีพให้ครบภายใน %n ตา</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>เคลียร์กระดาน และทำให้ได้ %n คอมโบระหว่างทาง</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>เคลียร์กระดานเพื่อรับภาพนี้</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>เคลียร์กระดาน</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>เวลา %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>ได้ 3 ดาวถ้าจบใน %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>เวลาดีที่สุด %1</translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>ด่าน %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>ล็อกอยู่</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n ดาว ด่านที่จะเล่นต่อไป</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n ดาว</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>ผ่านด่าน %1 เพื่อปลดล็อกด่านนี้</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>แผนที่</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>ด่านก่อนหน้า</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>ด่านถัด ๆ ไป</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>แถบเลื่อน</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>ดาวในเส้นทางนี้: %1 จาก %2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>ดาว: %1 จาก %2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>ยังไม่มีสถิติ</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>อีก %n ดาวจะได้หลังไพ่ใหม่</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>อีก %n ดาวจะได้ผ้าปูโต๊ะใหม่</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n ดาว</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>ดูรีเพลย์ %1</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>เวลานับต่อเนื่องตลอดเกม ทุกคู่ที่จับช่วยเพิ่มเวลา และถ้าจับคู่ได้เร็วติดต่อกันจะได้ไอเทม</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>โหมดนี้จับเวลาเสมอ เริ่มนับถอยหลังจาก %1 เมื่อคลิกครั้งแรก</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>บันทึกรูปทรง</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>ด่าน %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n ดาว</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>ล็อกอยู่</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>แถบเลื่อน</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 and %2 are whole sentences. Leave out the space if the language has none between sentences.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>Text Size</source>
        <translation>ขนาดตัวอักษร</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>ภาษา…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>รูปทรง</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>รูปทรง: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>เลือกรูปทรง</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>สุ่ม</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>เปลี่ยนรูปทรงทุกด่าน</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>เลือกแผ่นรวมภาพ</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>ภาพ: %1</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>ช่องว่าง: %1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>ภาพซ้ำ: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>เกินที่ต้องใช้: %1</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>ตัดแบ่งแผ่นรวมภาพ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>ใช้ภาพเหล่านี้</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>แบ่งแบบนี้ไม่ได้ภาพเลย ลองเปลี่ยนจำนวนคอลัมน์หรือแถว</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>แผ่นรวมภาพพร้อมเส้นแบ่ง ช่องที่ไม่ได้ใช้จะเป็นสีมืด</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>คอลัมน์</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>แถว</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>ไพ่อยู่กับที่</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>ทุกคอลัมน์หล่นลงล่าง</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>ทุกแถวเลื่อนไปชิดซ้าย</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>สองครึ่งแยกออกไปบนและล่าง</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>สองครึ่งแยกออกไปซ้ายและขวา</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>ครึ่งบนและครึ่งล่างเลื่อนเข้าหากัน</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>ครึ่งซ้ายและครึ่งขวาเลื่อนเข้าหากัน</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>แถวบนไปทางซ้าย แถวล่างไปทางขวา</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>คอลัมน์ซ้ายเลื่อนลง คอลัมน์ขวาเลื่อนขึ้น</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>ไพ่เลื่อนออกไปที่สี่มุม</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>ไพ่เลื่อนเข้ามาตรงกลาง</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>หลังจับคู่แต่ละครั้ง ไพ่ที่เหลืออาจเลื่อน ป้ายข้างกระดานจะบอกทิศทาง</translation>
    </message>
</context>
<context>
    <name>SignFigure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a label, such as &quot;Room code&quot;, and %2 is its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>SlidePreview</name>
    <message>
        <source>It can be joined to row %1, column %2.</source>
        <extracomment>This is spoken when the cursor is on a tile that can be matched. %1 and %2 say where the other tile is.</extracomment>
        <translation>เชื่อมกับแถว %1 คอลัมน์ %2 ได้</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 จะเลื่อนไปแถว %2 คอลัมน์ %3</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>ไขปริศนาสำเร็จ</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>ข้อนี้เป็นการฝึกซ้อม เรตติ้งจึงไม่เปลี่ยน</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>ไขได้ในที่สุด แต่ครั้งแรกนับว่าพลาด</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>คุณไขปริศนาได้ตั้งแต่ครั้งแรก</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>คัดลอกรหัส</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>ดูรีเพลย์</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>ข้อถัดไป</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>เรตติ้ง %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>ปริศนาข้อถัดไปเป็นระดับ %1</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>ไม่มีผลแพ้ชนะ</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>ทีมน้ำเงินชนะ!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>ทีมแดงชนะ!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ชนะ!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>ทีมของคุณชนะ!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>อีกทีมชนะ</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>คุณชนะ!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>คุณได้อันดับ %1</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ชนะ</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>ฉายาใหม่ของคุณคือ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>เล่นอีกครั้ง</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>รอบนี้ไม่นับสถิติ</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>การเชื่อมต่อหลุด หรือผู้เล่นคนสุดท้ายที่เหลืออยู่ยังไม่ได้จับคู่เลย</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>พร้อม</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>แต้มต่อ: %n คู่</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>ได้ 3 ดาวถ้าเหลือ %1 วิ</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n ดาว</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>เกม</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>เล่น</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>เกมใหม่</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>เล่นต่อ</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>ตัวเลือกนี้ใช้กับเกมใหม่ เกมที่เล่นค้างไว้ยังเหมือนเดิม</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>ยังไม่มีสถิติ</translation>
    </message>
</context>
<context>
    <name>Stat</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Pick the two equal tiles. A straight line joins them.</source>
        <translation>เลือกไพ่สองใบที่เหมือนกัน คู่นี้เชื่อมกันได้ด้วยเส้นตรง</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>เส้นเลี้ยวหักมุมได้ เลือกไพ่ทั้งสองใบ</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>เส้นเลี้ยวได้ไม่เกินสองครั้ง จับให้ครบทั้งสองคู่</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>เส้นอ้อมนอกขอบกระดานได้ จับให้ครบทั้งสองคู่</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>ลองจับคู่ไพ่สองใบที่สว่างอยู่</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>คู่นี้ถูกขวางอยู่ จับคู่อื่นก่อนเพื่อเปิดทาง</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>ทางเปิดแล้ว จับคู่ที่เหลือได้เลย</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>ขั้นที่ %1 จาก %2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>คลิกที่ไพ่ หรือใช้ปุ่มลูกศรกับ %1</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>กด Esc เพื่อข้ามบทเรียน</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>ขั้นที่ %1 จาก %2: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>ข้าม</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>เก่งมาก!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>ลด%1 ตอนนี้ %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>เพิ่ม%1 ตอนนี้ %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>อ่าน %1 ไม่ได้</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>เขียน %1 ไม่ได้</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 มาจากเกมเวอร์ชันที่ใหม่กว่า จึงไม่อ่านและไม่เขียนทับ</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 เป็นลิงก์ไปยังไฟล์ที่หายไป จะไม่บันทึกอะไรที่นั่นจนกว่าไฟล์จะกลับมา</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>มีชื่อในพาธ %1 ที่ไม่ใช่ UTF-8 เปลี่ยนชื่อโฟลเดอร์นั้นแล้วลองใหม่</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>อ่าน %1 ได้เพียงบางส่วน</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 เสียหาย</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is the name of a part of a file. Use the quotation marks of the language.</extracomment>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>This separates the names in a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>ส่วนที่ข้ามไป: %1</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>ส่วนที่ข้ามไป: %1 และอีก %n ส่วน</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>เก็บไฟล์เดิมไว้ในชื่อ &quot;%1&quot; แล้ว</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>ไฟล์ยังคงอยู่ตามเดิม</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>เขียน &quot;%1&quot; สำเร็จแล้ว</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>เน้นอยู่</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>เลือกโฟลเดอร์ภาพ</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>เส้นทาง %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>ด่าน %1 จาก %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>ด่าน %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · สบาย ๆ</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · ไม่นับสถิติ: เล่นย้อนหลัง</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>เยี่ยม!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>สุดยอด!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>ฉุดไม่อยู่!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>ขั้นเทพ!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>คู่ที่เหลือ</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>คะแนน</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>ตาที่เหลือ</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>คะแนน</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>ตาที่เหลือ</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>คู่ที่เหลือ</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>ดูรีเพลย์ %1</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>เวลา</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>หยุดเวลา: %1</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>วินาที</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation>เลือกไพ่ที่เหมือนกันสองใบ ซึ่งเชื่อมกันได้ด้วยเส้นที่เลี้ยวไม่เกินสองครั้ง</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>ผู้เล่นสองถึงหกคนช่วยกันเคลียร์กระดานเดียวก่อนหมดเวลา เคลียร์ได้แล้วกระดานถัดไปจะใหญ่ขึ้น จะเคลียร์ติดต่อกันได้กี่กระดานนะ</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>สีและสัญลักษณ์</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>ผู้เล่นแต่ละคนมีสีและสัญลักษณ์ประจำตัว ซึ่งแสดงบนไพ่ที่เลือกและบนเส้น ถ้าสองคนเก็บไพ่ใบเดียวกัน จะนับให้คนที่จับคู่ได้ก่อน ส่วนอีกคนไม่เสียอะไร</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>ทุกอย่างใช้ร่วมกัน</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>คอมโบนับรวมกันไม่ว่าใครจับคู่ ทุกห้าคอมโบจะได้คำใบ้ สับไพ่ ระเบิด หรือหยุดเวลา ซึ่งใครใช้ก็ได้ เจอทางตันจะสับไพ่ให้ฟรี และไม่มีใครตกรอบเพราะเล่นช้า</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>เล่นเครื่องเดียวกัน</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>ในล็อบบี้ เลือก &quot;เพิ่มผู้เล่นที่ใช้แป้นพิมพ์&quot; แล้วให้คนหนึ่งใช้เมาส์ อีกคนใช้แป้นพิมพ์ หรือจะเล่นกับบอทคู่หูก็ได้ บอทจะเล่นตามจังหวะของคุณ และไม่แย่งไพ่ที่คุณเลือกไว้</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n กระดานติดต่อกัน</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>ยังไม่มีสถิติ</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>สถิติคือจำนวนกระดานที่เคลียร์ติดต่อกันได้มากที่สุด ไม่ว่าจะเล่นกับใคร</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>ช่วยกันเคลียร์สำเร็จ!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>หมดเวลา</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>กระดานนี้ใช้เวลา %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>เหลือ %n คู่</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>เคลียร์ได้ %n กระดานติดต่อกัน</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>กระดานถัดไป</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>ลองอีกครั้ง</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>กระดานติดต่อกัน</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>สถิติของคุณ</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>ร่วมมือ: ทุกคนเล่นบนกระดานเดียวและใช้เวลาร่วมกัน จะเคลียร์ติดต่อกันได้กี่กระดานนะ</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>ขั้นต่อไป เลือกว่าจะเล่นกับบอทคู่หู คนข้าง ๆ หรือเพื่อนจากที่ไหนก็ได้</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>คนหนึ่งใช้เมาส์ อีกคนใช้แป้นพิมพ์</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>ชื่อ</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>รอบที่ชนะ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>คะแนน</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>ความเร็ว</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>ด่าน</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>คอมโบ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>วันที่</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>นิรนาม</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>ยังไม่มีใครเลย เล่นให้จบสักเกมเพื่อเป็นคนแรก</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* เกมนี้ใช้การโหลด</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>เพลง</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>เล่นเส้นทางของภาพนี้</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>ผ่านด่าน %1 แล้ว</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>พลาดเป้าหมาย</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>จบเกม</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>คุณมาถึงปลายเส้นทางสุดท้ายแล้ว</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>แผนที่</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>ดูรีเพลย์</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>เล่นอีกครั้ง</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>ด่านถัดไป</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>ลองอีกครั้ง</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>เวลาของคุณ</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>ไพ่ที่ช่วยได้</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1 จาก %2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>คอมโบสูงสุด</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>คู่ที่เหลือ</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>ในด่านถัดไป:</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>กำลังค้นหาเพลง…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>ฝึกซ้อม</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>ครั้งแรก</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>พลาด</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>ไขได้แล้ว</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>ข้อนี้ไม่มีผลต่อเรตติ้ง</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>ถ้าเดินจนหมดทางชนะ หรือใช้คำใบ้ จะนับว่าพลาด</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>เล่นต่อได้เลย ไม่มีอะไรต้องเสียแล้ว</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>สายน้ำสงบ</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>เรือมังกร</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>ป่าไผ่ใต้แสงจันทร์</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>ชี้คู่ที่จับได้ พร้อมลากเส้นให้ดู</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>สลับไพ่ที่เหลือใหม่ให้เคลียร์กระดานได้</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>เลือกไพ่ใบไหนก็ได้ แม้อยู่ในน้ำแข็ง ไพ่จะหายไปพร้อมใบที่เหมือนกัน ไม่ว่าอยู่ตรงไหน</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>เวลาหยุดเดินแปดวินาที และคอมโบของคุณไม่ขาด</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>หิน</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>หินขวางเส้นและเอาออกไม่ได้ ให้เก็บไพ่ที่อยู่รอบ ๆ</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>น้ำแข็ง</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>ไพ่ในน้ำแข็งขวางเส้นและเลือกไม่ได้ น้ำแข็งจะละลายเมื่อเก็บไพ่ที่อยู่ติดกันด้านข้าง ด้านบน หรือด้านล่าง</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>กุญแจและแม่กุญแจ</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>ไพ่ที่ล็อกอยู่ขวางเส้นและเลือกไม่ได้ แม่กุญแจทั้งหมดจะเปิดเมื่อเก็บไพ่ที่มีกุญแจครบทุกใบ</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>ผ้าคลุม</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>ไพ่ที่มีผ้าคลุมจับคู่ได้ แต่จะเห็นภาพเฉพาะตอนที่เลือกอยู่ ผ้าคลุมจะเปิดเมื่อเก็บไพ่ที่อยู่ติดกันด้านข้าง ด้านบน หรือด้านล่าง</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>กู้ภัย</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>บางด่านในโหมดผจญภัยต้องเก็บเฉพาะไพ่ที่มีห่วงชูชีพ ภายในจำนวนตาที่กำหนด</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>ลูกโซ่</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>บางด่านในโหมดผจญภัยต้องทำคอมโบให้ถึงจำนวนที่กำหนด และเคลียร์กระดานด้วย</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>ทุกคู่ที่จับช่วยเพิ่มเวลา ทำคอมโบด้วยการจับคู่เร็ว ๆ เพื่อรับไอเทม</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>เคลียร์กระดานให้ได้ก่อนใคร ถ้าไม่จับคู่เลยใน 30 วินาที คุณจะตกรอบทันที</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>ช่วยกันเคลียร์กระดานนี้ให้ทันเวลา ไพ่ที่มีกรอบสีคือใบที่เพื่อนเลือกอยู่</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>เมื่อจับคู่แล้ว ไพ่จะเลื่อนตามลูกศรนี้</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>หินเอาออกไม่ได้ เส้นจึงต้องอ้อมไป</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>น้ำแข็งจะละลายเมื่อจับคู่ไพ่ที่อยู่ติดกัน</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>จับคู่ไพ่ที่มีกุญแจให้ครบ แล้วแม่กุญแจจะเปิด</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>เลือกไพ่ที่มีผ้าคลุมเพื่อแอบดู หรือจับคู่ไพ่ที่อยู่ติดกันเพื่อเปิดผ้า</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>จับคู่ไพ่ที่มีห่วงชูชีพให้ครบ ภายในจำนวนตาที่กำหนด</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>จับคู่เร็วต่อเนื่องให้ได้คอมโบตามเป้า แล้วเคลียร์กระดาน</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>คำใบ้จะชี้คู่ที่จับได้ให้ดู</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>การสับไพ่จะสลับตำแหน่งไพ่ ให้มีคู่ใหม่ ๆ</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>ระเบิดจะเก็บไพ่ใบไหนก็ได้ที่คุณเลือก พร้อมใบที่เหมือนกัน</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>ไอเทมหยุดเวลาทำให้นาฬิกาหยุดเดินแปดวินาที โดยที่คุณยังเล่นต่อได้</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>กระจกเป็นไอเทมโจมตีที่พลิกกระดานกลับซ้ายขวา</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>หมอกเป็นไอเทมโจมตีที่บังไพ่นานสี่วินาที เหลือให้เห็นแค่ใบที่อยู่ใกล้ ๆ</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>ไพ่แถมเป็นไอเทมโจมตีที่เพิ่มไพ่สองคู่ลงบนกระดาน</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>ปิดคำแนะนำ</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>ปลดล็อกแล้ว: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>ลองใช้…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>เกมนี้ไม่นับสถิติ เพราะอาจรู้กระดานนี้ล่วงหน้าได้</translation>
    </message>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>เกมนี้ไม่นับสถิติ เพราะเคยเห็นกระดานนี้ในเกมอื่นแล้ว</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>เกมนี้ไม่นับสถิติ เพราะใช้ตัวช่วย</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>เกมนี้ไม่นับสถิติ เพราะถูกย้อนกลับด้วยการโหลดหรือจากอีกหน้าต่างหนึ่ง</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>การเล่นย้อนหลังไม่นับสถิติเวลา และไม่นับรวมในจำนวนวันติดต่อกัน</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>เกมแบบสบาย ๆ ไม่นับสถิติ</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (ปิดเสียง)</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 วิ</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>ตอนจบ</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>ตาที่ %1</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>คิดนาน %1 ตอนจบ</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>คิดนาน %1 ก่อนตาที่ %2</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>กำลังรอให้คุณเลือกในหน้าต่างเลือกไฟล์ของเดสก์ท็อป</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>ร่วมเล่น</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>ที่นั่งเต็มแล้ว</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>คุณกำลังชมอยู่</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>กำลังชม %1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>กดกระดานเล็กเพื่อดูผู้เล่นคนนั้น</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>คุณจะได้เล่นในรอบถัดไป</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>ผู้ชม:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>ไม่มีผู้ชม</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>ชมอย่างเดียว</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>ที่สำหรับผู้ชมเต็มแล้ว</translation>
    </message>
</context>
</TS>
