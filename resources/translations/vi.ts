<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi_VN">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>Giới thiệu Lianliankan</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Giấy phép…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>Phiên bản %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>Trò chơi nối hình mà bàn nào cũng thắng được. Mã nguồn, hình vẽ và âm nhạc đều được dùng tự do theo giấy phép MIT. Trò chơi được viết bằng Rust và Qt.</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt được dùng theo giấy phép GNU LGPL phiên bản 3. Mã nguồn của Qt có tại %1.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>Không dùng được khi đang phân tích. Hãy chọn Chơi từ đây hoặc Quay lại trước.</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>Chỉ dùng được trên bàn nối hình.</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>Hãy chọn Tập chơi hoặc Bỏ qua trước.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Ván đang tạm dừng.</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>Đã qua màn này. Hãy sang màn tiếp theo trước.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Ván này đã kết thúc.</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>Chỉ dùng được trong hiệp đấu.</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>Bạn đang xem hiệp này.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>Ván mới</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>Trang chủ</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>Bạn đang ở trang chủ rồi.</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>Chơi lại bàn này</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>Chỉ chơi lại được bàn của Chơi tự do hoặc Hằng ngày.</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>Lưu ván</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>Ván này không cho lưu.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>Tải ván</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>Câu đố không tính giờ, bạn cứ thong thả.</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>Không thể tạm dừng hiệp có người khác cùng chơi.</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>Không có ván nào đang chơi để tạm dừng.</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Bảng vàng</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>Các bàn gần đây</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>Phòng tranh</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>Bạn đang ở phòng tranh rồi.</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>Vẽ dạng bàn</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>Vẽ bàn</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>Bạn đang ở trang Vẽ dạng bàn rồi.</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>Dạng bàn cho Cổ điển…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>Sao chép mã bàn</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>Bàn này không có mã.</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>Sao chép kết quả</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>Hãy dọn sạch một bàn Chơi tự do hoặc Hằng ngày trước, rồi mới sao chép được kết quả.</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>Chơi theo mã bàn…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>Chỉ có Gợi ý khi đến lượt bạn đánh cờ caro.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>Xáo trộn</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>Không thể xáo trộn câu đố.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>Bom</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>Ngưng giờ</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>Gương lật</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>Sương mù</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>Thêm quân</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>Đổi mục tiêu</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>Chỉ So tài có vật phẩm mới có mục tiêu.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Không có gì để hoàn tác.</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Không có gì để làm lại.</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>Lùi về thế thắng</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>Còn thắng được không?</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>Còn thắng được?</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>“Còn thắng được không?” chỉ có ở Chơi tự do và Hằng ngày.</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>Hiện số cặp nối được</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>Số cặp nối được chỉ hiện ở ván không tính kỷ lục hay sao, như khi chơi Cổ điển thong thả.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>Bạn đang ở trang phân tích rồi.</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>Chỉ phân tích được khi bàn đã kết thúc.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>Nhạc</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>Danh sách phát…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>Danh sách phát</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>Tạm dừng nhạc</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>Phát nhạc</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Bài trước</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Bài tiếp theo</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>Phát ngẫu nhiên</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>Lặp lại danh sách</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Lặp lại một bài</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>Không lặp lại</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>Đổi nhạc…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Đổi nhạc</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>Phát thư mục…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>Nhạc mặc định</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>Bạn đang dùng nhạc mặc định rồi.</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>Hiệu ứng âm thanh</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>Hiện thanh công cụ</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>Bộ quân và hình nền…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Toàn màn hình</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>Cửa sổ</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Tùy chọn…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Tập chơi</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Hướng dẫn chơi</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>Giới thiệu</translation>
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
        <translation>Mạng dây</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>Mạng ảo</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Chỉ máy này</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Mạng khác</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>Đã sao chép địa chỉ.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>Sao chép %1</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>Các địa chỉ của phòng này</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>Hãy gửi cho bạn bè địa chỉ thuộc mạng mà hai bên dùng chung. Địa chỉ phù hợp nhất thường nằm trên cùng.</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Xem lại</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>Mười một màn, mỗi màn quân dồn một kiểu.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Độ khó</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>Màn nào cũng đếm ngược, mỗi lượt nối được cộng chút thời gian.</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Luật chơi</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>Chọn hình nền</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>Kỷ lục thời gian mới!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Nhanh nhất</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n cột</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n hàng</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>Bàn chơi, %1 và %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>Trống</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>Mở bàn chơi</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1 giây</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Xem trước bàn chơi</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>Số giây còn lại: %1</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>Gợi ý chưa dùng: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>Xáo trộn chưa dùng: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Màn %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Điểm</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>Không có tệp này.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Đang chờ ổ đĩa…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>Hãy chọn một thư mục trong danh sách trước.</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>Hãy chọn một tệp hoặc thư mục trong danh sách trước.</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>Dùng thư mục này</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Thư mục cha</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>Đây là thư mục ngoài cùng.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>Đường dẫn</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>Chọn %1</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>Không mở được thư mục này. %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>Thư mục này không có gì để chọn.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>Tệp rỗng.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Không phải văn bản UTF-8.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Nội dung bị thiếu.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>Dòng %1 không phải JSON hợp lệ.</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>Nội dung không giống những gì trò chơi ghi vào đó.</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>Giá trị “%1” bị sai hoặc thiếu.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>Mục này không tồn tại.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Không có quyền truy cập.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Ổ đĩa đã đầy.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Ổ đĩa chỉ cho phép đọc.</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>Chỗ lẽ ra là thư mục lại là một tệp.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Đây là một thư mục.</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>Đường dẫn quá dài.</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>Đang được sử dụng.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Không đủ bộ nhớ.</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>Ổ đĩa không phản hồi.</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>Ổ đĩa hoặc hệ thống báo lỗi.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Đây không phải tệp thông thường.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>Tệp lớn hơn %1 MiB.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Tệp bị hỏng.</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>Cả trò chơi lẫn ffmpeg đều không nhận ra định dạng này.</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>Cửa hàng đã khóa tệp này (DRM), nên chỉ ứng dụng của họ mới phát được.</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>Đây là ảnh, không phải nhạc.</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>Đây là trang web, không phải nhạc. Có thể việc tải xuống đã bị lỗi.</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>Tệp văn bản không phải nhạc.</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>Đây là tài liệu, không phải nhạc.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>Đây là tệp nén. Hãy giải nén trước.</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>Đây là phần mềm, không phải nhạc.</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>Đây là video không có tiếng.</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>Tệp bị hỏng giữa chừng.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>Tệp không có âm thanh.</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>Trò chơi cần gói %1 mới đọc được tệp này.</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>MIDI cần một bộ tiếng (sound font), chẳng hạn gói %1.</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>Đây không phải tệp trên máy này.</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>Tên tệp bị lỗi ký tự trong danh sách phát. Hãy lưu danh sách ở dạng UTF-8 (.m3u8).</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>Trong đó không có nhạc.</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>Trong đó có hơn %Ln bài hoặc thư mục.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>Bạn chọn quá nhiều tệp cùng lúc. Hãy chọn thư mục chứa chúng.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>Dòng %1: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>Bàn không có quân nào.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>Tệp bị hỏng, hoặc không phải loại ảnh mà hệ thống này đọc được.</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>Ảnh định dạng %1 cần gói %2.</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>Hệ thống không đọc được ảnh %1 này. Hãy lưu ảnh thành PNG hoặc JPEG.</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>Ảnh trống, hoặc chỉ chứa những hình nằm trong tệp khác.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>Ảnh lớn hơn %n megapixel.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>Trong đó không có ảnh nào đọc được.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Chiến thắng!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>Kỷ lục mới!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>Sạch bàn!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>Dạng bàn cho Cổ điển</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>Nối từng cặp quân giống nhau, dọn sạch hết bàn này đến bàn khác.</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>Mỗi màn một dạng</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Thời gian màn đầu là %1, các màn sau giảm dần.</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>Xóa bảng điểm này?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>Điểm trong bảng sẽ bị xóa vĩnh viễn. Các bảng khác vẫn giữ nguyên.</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>Bạn đã sẵn sàng</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>Luật chỉ có vậy: hai quân giống nhau, và một đường nối rẽ tối đa hai lần.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>Muốn chơi không tính giờ, hãy chọn một chế độ ở Trang chủ rồi chọn Thong thả.</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Mã câu đố có dạng puzzle-3-7-v1, với bậc từ 1 đến 5.</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>Kết quả này bị thiếu hoặc hỏng. Hãy dán cả dòng, hoặc chỉ riêng mã bàn.</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Mã bàn có dạng 16x9-down-7-v1.</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>Mã này thuộc phiên bản khác của trò chơi.</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>Không nhận ra kiểu dồn trong mã này.</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>Không nhận ra dạng bàn trong mã này.</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>Mã này yêu cầu dồn quân, nhưng bàn có chướng ngại thì quân không dồn.</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>Số quân phải là số chẵn.</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>Cỡ bàn phải từ 4×4 đến 30×16.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>Chơi theo mã bàn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>Ai nhập cùng một mã sẽ nhận cùng một bàn hay câu đố. Ván này không tính kỷ lục. Dán nguyên dòng kết quả của bạn bè để đua với bóng ma của họ.</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>Mã bàn</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Ngọc bích</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Lá thông</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Hồ nước</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Trời đêm</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Mận chín</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Sơn mài</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Nâu trà</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Mực tàu</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Men ngọc</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Lá liễu</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Da trời</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Diên vĩ</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Hoa cà</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Hồng đào</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Vàng cát</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Khói sương</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>Màu nền</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>Hãy chọn một màu, hoặc nhập mã màu sáu ký tự, ví dụ %1.</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>Màu khác</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>Điểm ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1 liên tiếp</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>liên tiếp</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>Chơi tiếp: %1</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>Kiểu dồn</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>Bàn có chướng ngại thì quân không dồn.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số hàng</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>Cỡ truyền thống, 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>Mở bàn chơi…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>Số ngày liên tiếp</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Nhanh nhất</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>Chưa đến ngày mở bàn này.</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>Đã chơi bù xong</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>Đã xong đúng ngày</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>Chơi bù</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>Bạn đã dọn sạch bàn hôm nay. Mai sẽ có bàn mới.</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>Đồng hồ đếm xuôi, không giới hạn thời gian.</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>Bạn đã chơi bù xong bàn này. Chơi lại sẽ không tính kỷ lục thời gian.</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>Bạn đã dọn sạch bàn này đúng ngày. Chơi lại sẽ không tính kỷ lục thời gian.</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>Ngày đã qua được ghi là chơi bù: không tính kỷ lục thời gian, cũng không nối lại chuỗi ngày liên tiếp.</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>Bàn hôm nay</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>Mốc chuẩn %1</translation>
    </message>
</context>
<context>
    <name>DailyMonth</name>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in Qt&apos;s notation for dates.</extracomment>
        <translation>MMMM &apos;năm&apos; yyyy</translation>
    </message>
    <message>
        <source>This is the present month.</source>
        <translation>Đây là tháng hiện tại.</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Tháng trước</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Tháng sau</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>Mỗi ngày một bàn mới, chung cho mọi người.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>Chơi bàn hôm nay</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Chọn Chơi tiếp để trở lại bàn của %1.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Chơi theo mã của bạn bè…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>Lịch</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Bí nước</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>Không còn cặp nào nối được. Nếu chơi tiếp, ván này không tính kỷ lục.</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Không còn cặp nào nối được.</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>Xóa dạng bàn này?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>“%1” sẽ bị xóa khỏi các dạng bàn của bạn. Bản vẽ đang mở vẫn còn.</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>Thêm Lianliankan vào menu ứng dụng?</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>Thêm vào menu</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Không, cảm ơn</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1, bị đánh dấu</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>Dạng bàn. Số cột: %1. Số hàng: %2.</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>Phím mũi tên để di chuyển, phím cách để tô, Shift cùng mũi tên để vẽ đường thẳng.</translation>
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
        <translation>Bàn của bạn bị lật từ trái sang phải.</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>Sương mù phủ bàn của bạn.</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>Có thêm quân rơi xuống bàn của bạn.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>Bắt đầu!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>Bạn ném Gương lật vào %1.</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>Bạn ném Sương mù vào %1.</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>Bạn ném Thêm quân vào %1.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 đã vào phòng.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 đã rời phòng.</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 không kịp nối cặp nào nên bị loại.</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 mất kết nối nên bị loại.</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 phạm luật nên bị loại.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Đã kết nối lại.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>Cổng %1 đang bận nên phòng dùng cổng khác.</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>Lật bàn của đối thủ từ trái sang phải.</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>Che khoảng ba phần tư số quân của đối thủ trong bốn giây, chỉ chừa vùng quanh con trỏ.</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>Thả thêm hai cặp xuống bàn của đối thủ.</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>Đòn tấn công nhắm vào đối thủ dẫn đầu, trừ khi bạn nhấn vào bàn của người khác. Người bị ném được báo trước, sau đó được an toàn trong năm giây. Không ai trúng cùng một đòn hai lần liền.</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>Hai đến sáu người nhận bàn giống nhau, ai dọn sạch trước thì thắng. Ai không nối được cặp nào trong 30 giây sẽ bị loại. Lúc đầu mỗi người có một Gợi ý và một Xáo trộn. Nối nhanh năm cặp liên tiếp, hoặc nối tám cặp mà chưa có vật phẩm mới, bạn sẽ nhận một Gợi ý, Xáo trộn, Bom hoặc đòn tấn công.</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>Chấp quân và danh hiệu</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>Chủ phòng có thể cho một người được chấp tối đa %n cặp. Các hiệp được tính sẽ làm Elo của bạn thay đổi, và Elo mở ra mười danh hiệu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>Danh hiệu %1/10 · Elo %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>Đấu với Tập sự</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>Đấu với Nghiệp dư</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>Đấu với Cao thủ</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>Đấu với Bậc thầy</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>Đấu với người</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>Thắng %L1/%Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>So tài: mọi người nhận bàn giống nhau, ai dọn sạch trước thì thắng.</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>Tiếp theo, bạn chọn người cùng chơi: máy, hoặc bạn bè ở bất cứ đâu.</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>Vịt con háo hức</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>Rùa bền bỉ</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Ong chăm chỉ</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>Ếch nhảy xa</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>Thỏ nhanh nhẹn</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Cáo tinh khôn</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>Cú tinh mắt</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>Ngựa phi nước đại</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>Hổ oai hùng</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>Rồng vượt mây</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>Muốn thêm sao, đừng dùng trợ giúp.</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>Chơi Tính giờ để giành sao thứ ba.</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Thắng trong chưa đầy %1 để giành sao thứ ba.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n quân. Dạng bàn này chơi được.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>Băng được đánh dấu sẽ không bao giờ tan. Hãy đặt một quân bên cạnh.</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>Đá ngăn các quân được đánh dấu nối với mọi quân khác.</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>Các ổ khóa được đánh dấu không thể mở. Hãy thêm chìa khóa.</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>Không thể tới được các chìa khóa được đánh dấu. Hãy mở lối vào.</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>Các quân được đánh dấu sẽ không bao giờ nối được. Hãy mở lối vào.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n quân, là số lẻ. Hãy thêm hoặc bớt một quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>Hãy vẽ vài quân, hoặc mở một dạng bàn có sẵn.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Quân</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Băng</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Đá</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>Ô trống</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Chìa khóa</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Ổ khóa</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Rèm che</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Dạng bàn mới</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Đối xứng trái phải</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Đối xứng trên dưới</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số hàng</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Mở…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Lưu…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Đổi tên…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>Chỉ đổi tên được dạng bàn mà bạn đã lưu.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>Chỉ xóa được dạng bàn mà bạn đã lưu.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Dán</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>Chơi thử</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>Người</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>The small picture that stands for a player.</extracomment>
        <translation>Avatar</translation>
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
        <translation>Tệp dùng được</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>Trống</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Quân đen</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>Mồi</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Quân trắng</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>Bàn cờ caro</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>Sân rắn săn mồi</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>Số hiệp thắng</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Tốc độ</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>Sau đó: lái rắn</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>Đầu tiên: cờ caro</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>Các quân trắng ở lại làm chướng ngại, nên thắng càng nhanh thì sân càng dễ. Hãy lái rắn tới mồi đỏ, tránh tường, quân cờ và thân rắn.

Với mục tiêu Nhiều hiệp nhất, ăn một mồi là thắng hiệp và quay lại cờ caro. Với Nhiều điểm nhất, các quân đen hóa thành quả mọng ăn được, và mỗi lần ăn rắn lại dài thêm.</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>Bạn cầm quân đen và đi trước. Hai bên lần lượt đặt quân vào một điểm trống.

Xếp được từ năm quân liền nhau theo hàng ngang, dọc hoặc chéo là thắng. Nếu bên trắng làm được trước, ván kết thúc. Bạn có thể dùng Gợi ý và Hoàn tác, nhưng ván đó sẽ không vào top 10.</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>Đến lượt bạn. Bạn cầm quân đen.</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>Bên trắng đang nghĩ…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>Đủ năm quân! Giờ đến lượt rắn.</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>Bàn cờ đã kín. Hiệp này chơi lại từ đầu.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>Nhấn phím mũi tên hoặc vuốt để xuất phát.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>Lái bằng phím mũi tên, %1 hoặc vuốt.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>Lái bằng phím mũi tên hoặc vuốt.</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>Thắng hiệp này! Trở lại cờ caro.</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>Bên trắng đã có năm quân liền.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Rắn đâm vào tường.</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>Rắn đâm vào quân cờ.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Rắn tự cắn vào thân.</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>Rắn đã phủ kín cả sân.</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Chiến thắng!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Hết ván</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Số hiệp thắng</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Xem trước bàn chơi</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Thắng cờ caro với năm quân liền, rồi lái rắn len giữa những quân cờ còn lại.</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>Tiếp theo, bạn chọn mục tiêu, đối thủ và tốc độ của rắn.</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Thắng cờ caro với năm quân liền, rồi lái rắn len giữa những quân cờ còn lại.</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>Mục tiêu</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>Ăn một mồi là thắng hiệp, rồi quay lại cờ caro.</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>Ăn thật nhiều trước khi va chạm.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>Tốc độ rắn</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>Số bước mỗi giây</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Chơi</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>Cỡ và dạng bàn tùy ý, không giới hạn thời gian.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Cỡ bàn</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>Nhỏ</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>Lớn</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>Tùy chỉnh</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>Mọi cỡ</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>Kỷ lục thời gian chỉ tính khi không dùng trợ giúp như Gợi ý, Xáo trộn hay Hoàn tác.</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>Dọn sạch một bàn Chơi tự do mà không cần trợ giúp để lập kỷ lục thời gian.</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>Cho thêm bạn bè vào</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Chơi với bạn bè</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>Mời bạn bè</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>Mở phòng cho bạn bè ở bất cứ đâu, qua Internet.</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>Mở cho mạng nội bộ</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>Vào phòng…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>Quà từ Hành trình</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>Đã sưu tầm</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>Qua màn %1 của Hành trình để nhận tranh này.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Quay lại</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>sẽ không tính kỷ lục</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>chỉ được 1 sao</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>tính là thất bại</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>tốn %Ln điểm</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Lưu và tải ván</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Chia sẻ</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Khác</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>Chuyển sang</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>Cỡ chữ</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>Hệ thống</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Giảm chuyển động</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>Quân và rắn đổi chỗ ngay thay vì trượt.</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>Thời gian hiện đường nối</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>Đường nối hiện bao lâu sau mỗi lượt nối.</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Ngắn</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Lâu</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Lâu nhất</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>Hiện số cặp nối được</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>Cho biết hiện có bao nhiêu cặp nối được, ở những ván không tính kỷ lục.</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>Đua với bóng ma</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>Ở Chơi tự do và Hằng ngày, một thanh chạy theo nhịp lần chơi nhanh nhất của bạn.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Nhạc</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>Nhạc có sẵn</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>Trạm chuyển tiếp qua Internet</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>Các trạm công cộng</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Đổi trạm…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>Hiện trong menu ứng dụng</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>Đưa trò chơi vào danh sách ứng dụng của bạn.</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>Bạn</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>Bạn bè: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>Kỷ lục của bạn: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>Nhanh hơn %1 giây</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>Chậm hơn %1 giây</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>Ngang nhau</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>Đóng phòng?</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>Rời phòng?</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>Bỏ câu đố này?</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>Chơi lại bàn này?</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>Kết thúc ván đang chơi?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Ở lại</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Đóng phòng</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Rời phòng</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Bỏ cuộc</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>Kết thúc ván</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>Bạn đang là chủ phòng. Nếu bạn bắt đầu ván khác, phòng sẽ đóng và mọi người phải rời đi.</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>Bạn đang ở trong phòng với người khác. Nếu bắt đầu ván khác, bạn sẽ rời phòng.</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>Bạn cũng sẽ bỏ cuộc ở hiệp đang diễn ra.</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>Đây là lần đầu bạn thử câu đố này. Bỏ cuộc sẽ bị tính là thất bại khi xét Elo.</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>Mọi quân trở về chỗ cũ, đồng hồ về không. Bàn chơi lại không được tính kỷ lục thời gian.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Ván %1 của bạn chưa xong. Tải ván đã lưu sẽ kết thúc ván này.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Ván %1 của bạn chưa xong. Bắt đầu ván khác sẽ kết thúc ván này.</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Giải cứu các quân có phao trong vòng %n lượt nối.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>Nối nhanh %n cặp liên tiếp và dọn sạch bàn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Dọn sạch bàn.</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>Cần giải cứu</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>Mục tiêu: chuỗi %1</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>Đã đạt</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>Đã được %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>Đã đạt mục tiêu. Giờ hãy dọn sạch bàn.</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>Bậc %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>Không có hàng ô nào.</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>Dạng bàn không có quân. Hãy đánh dấu mỗi quân bằng x.</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>“%1” không phải số của hình, dấu chấm, o, hay một số kèm i, k, l hoặc v.</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>“%1” không phải x, o, i, k, l, v, dấu chấm, 1 hay 0.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>Có một ô bị bỏ trắng. Hãy ghi dấu chấm cho ô trống.</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>Hình số %1 vượt giới hạn. Số lớn nhất là %2.</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>Hàng này dài %1 ô, lẽ ra phải là %2.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>Hàng này có %n ô, nhưng tối đa là %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>Bàn thứ hai bắt đầu ở đây, nhưng chỉ chơi được một bàn.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>Có hơn %n hàng.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>Số quân mang hình %1 là số lẻ (%2).</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>Dạng bàn có số quân lẻ (%1).</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>Có ô băng không giáp quân nào lấy đi được, nên sẽ không bao giờ tan.</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>Đá ngăn một quân nối với mọi quân khác.</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>Có ổ khóa nhưng không có chìa để mở.</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>Có chìa khóa không thể tới được vì bị ổ khóa chắn đường.</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>Không thể dọn sạch, vì chướng ngại luôn khiến vài quân bị lẻ cặp.</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>Đang chơi dở</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Bảng vàng</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Xóa bảng…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>Bảng này đang trống.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Độ khó</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>có dùng Tải ván</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Chấp quân</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>Chọn số cặp được bỏ sẵn khỏi bàn của từng người. Hiệp có chấp không được tính kỷ lục khi đấu với máy.</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>Bạn được chấp</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 được chấp</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Hướng dẫn chơi</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>Chủ đề</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>Đường nối</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>Kiểu dồn</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>Điều khiển</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>Vật phẩm, chướng ngại</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>Chọn một phòng, rồi nhập mã hiện trên máy của chủ phòng.</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>Không dò tìm được trong mạng này, điều thường gặp khi dùng VPN. Hãy nhập địa chỉ hiện trên máy của chủ phòng, hoặc dùng lời mời.</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>Đang tìm phòng trong mạng của bạn…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>Chưa tìm thấy phòng nào. Hãy nhập địa chỉ hiện trên máy của chủ phòng, hoặc dùng lời mời.</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Mã phòng</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Mã phòng</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>Địa chỉ (%1)</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Máy này chưa kết nối mạng nào.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>Địa chỉ: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>Mọi địa chỉ…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>Bạn bè cùng mạng chỉ cần nhấn Vào phòng, chọn phòng này hoặc gõ địa chỉ, rồi nhập mã.</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>Đang chuẩn bị ảnh của bạn…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>Sao chép lời mời bạn nhận được rồi dán vào đây. Dán cả tin nhắn cũng được.</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>Lời mời</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>Dán</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>Lời mời đã sẵn sàng</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>Đang tạo lời mời…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>Hãy dán vào ứng dụng nhắn tin bất kỳ. Bạn bè sao chép nó, chọn Nhiều người, Chơi, rồi Vào phòng.</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>Đang liên lạc với trạm chuyển tiếp. Việc này mất tối đa mười giây.</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>Sao chép lời mời</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>Vào phòng</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>Cách vào phòng</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>Bằng lời mời</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>Mạng nội bộ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>Vào</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Đang vào…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>Đang vào phòng…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>Mỗi bức tranh bạn nhận được sẽ mở ra một chặng gồm các màn mới.</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>Thắng: 1 sao. Không dùng Gợi ý, Xáo trộn, Hoàn tác: 2 sao. Nếu còn nhanh nữa: 3 sao.</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>Không tính giờ. Bạn vẫn nhận được tranh và tối đa hai sao.</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n sao</numerusform>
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
        <translation>Nhấp, chạm</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>Nhấp lần nữa</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>Nhấp chuột phải, nhấn giữ</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>Di chuyển con trỏ, hoặc lái rắn</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Phím mũi tên</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>Nhảy tới quân kế tiếp</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Mở menu</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>Phát nhạc của bạn</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>Thả tệp hoặc thư mục vào cửa sổ</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>Bạn có thể đổi phím trong Tùy chọn.</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>Menu Nước đi</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>Bỏ chọn</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>Phát hoặc tạm dừng nhạc</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>Đổi kiểu lặp lại</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Thanh menu</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Menu Trò chơi</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>Menu Nhạc</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>Menu Cài đặt</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>Menu Trợ giúp</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>Chọn quân</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>Làm sáng các quân giống nhau</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Lên</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Sang trái</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Xuống</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Sang phải</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>Quân kế tiếp bên trên</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>Quân kế tiếp bên trái</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>Quân kế tiếp bên dưới</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>Quân kế tiếp bên phải</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>Phím cách</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>Phím Menu</translation>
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
        <translation>Nước đi</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>Trò chơi</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Âm thanh</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>Cài đặt và trợ giúp</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Trên bàn chơi</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S và D là các phím ở những vị trí đó trên bàn phím Mỹ, dù bạn dùng bố cục nào.</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>Hãy nhấn phím mới. Nhấn Backspace để xóa phím cũ, Esc để giữ nguyên.</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>Không thể gán %1 vì menu và hộp thoại cần phím này. Hãy nhấn phím khác.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 đã được gán cho “%2”.</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>Cố định: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Nhấn một phím…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1: chưa gán</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>Gán vào đây</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>Giữ nguyên</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>Còn %1 chìa khóa</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>Dùng trợ giúp ở bàn Hằng ngày?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>Dùng trợ giúp</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>“Còn thắng được không?” được xem là trợ giúp. Nếu dùng, bàn này không tính kỷ lục.</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>Còn thắng được không?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Còn</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Không</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Chưa rõ</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Tiếng Việt</translation>
    </message>
    <message>
        <source>Noto Sans CJK SC</source>
        <extracomment>The font family for characters that the font of the system lacks.</extracomment>
        <translation>Noto Sans CJK SC</translation>
    </message>
</context>
<context>
    <name>LanguageDialog</name>
    <message>
        <source>Same as the System</source>
        <extracomment>The choice that uses the language of the desktop.</extracomment>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>Mọi ngôn ngữ ngoài tiếng Anh đều do một mô hình AI dịch.</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>Chào mừng đến với Lianliankan</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>Bạn mới chơi? Tập qua năm bàn nhỏ, chỉ chừng một phút là biết cách.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>Mục Tập chơi luôn có trong menu Trợ giúp.</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Đã qua màn %1</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>“%1” đã vào phòng tranh của bạn.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Màn tiếp theo</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Ở màn tiếp theo:</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>Trình độ đề xuất</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>Trình độ này hợp với Elo của bạn (%1).</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>Đổi hết sang Tập sự</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>Đổi hết sang Nghiệp dư</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>Đổi hết sang Cao thủ</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>Đổi hết sang Bậc thầy</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>Trò chơi</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>Thư viện</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Giấy phép</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Trang</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>Đang chọn</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>Quân giống nhau</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>Quân bạn chọn trước.</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>Một cặp bạn nối được.</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>Sáng lên khi nhấp chuột phải hoặc nhấn giữ.</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>Hãy dọn sạch bàn theo từng cặp. Hai quân giống nhau sẽ biến mất khi nối được bằng một đường rẽ tối đa hai lần. Đường nối chỉ đi qua ô trống, và có thể vòng ra ngoài mép bàn.</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>Đường thẳng</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>Rẽ một lần</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>Rẽ hai lần</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>Nếu hai quân giống nhau không nối được, một đường chấm và dấu chéo sẽ chỉ ra chỗ bị chắn.</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>Mọi bàn mới hoặc vừa xáo trộn đều dọn sạch được, nhưng nối sai thứ tự vẫn có thể bí nước. Gợi ý chỉ ra một cặp dẫn tới chiến thắng, và sẽ báo nếu không tìm thấy cặp nào như vậy. Ở Cổ điển, Biến hóa và Hành trình, Hoàn tác rút lại lượt nối cùng số điểm của nó, và trừ thêm 500 điểm. Các lượt nối được tính là “liên tiếp” khi lượt sau cách lượt trước không quá bốn giây.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>Lúc trước bạn ở trong phòng với người khác. Nếu phòng còn mở, bạn có thể vào lại.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>Vào lại</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Đổi trạm…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>Có quá nhiều lần nhập sai, nên tạm thời không ai vào được bằng mã này.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Mã mới</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>Mỗi hiệp cần hai người chơi.</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>Mỗi đội cần một người chơi.</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>Mỗi hiệp cần ít nhất một người thật tham gia.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Mất kết nối. Đang thử lại…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>Bạn sẽ xem hiệp tiếp theo.</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>Hiệp đấu bắt đầu khi mọi người sẵn sàng.</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Đóng phòng</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Rời phòng</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Vào chơi</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>Chưa sẵn sàng</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Sẵn sàng</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Đã hết chỗ.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>Cùng nhau dọn sạch một bàn trước khi hết giờ.</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>Mọi người nhận bàn giống nhau. Ai dọn sạch trước thì thắng.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Chế độ</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>Đồng đội máy</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>Chơi bằng bàn phím</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>Chơi bằng chuột</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>Chủ phòng</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Mất kết nối</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>Đã sẵn sàng</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Chưa sẵn sàng</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>Được chấp %n cặp</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (bạn)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>Tên và avatar…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>Trình độ của %1</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>Xanh</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>Đỏ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>Đưa %1 ra ngoài</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>Thêm đồng đội máy</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>Thêm đối thủ máy</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>Thêm người chơi bằng bàn phím này</translation>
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
            <numerusform>Cần %n sao từ Hành trình. Bạn đang có %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>Hãy chờ ảnh của bạn được chuẩn bị xong.</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Con vật</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Rau quả</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Quà vặt</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Mạt chược</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Ảnh của tôi</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>Bộ quân và hình nền</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>Chọn thư mục ảnh…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Cắt quân từ ảnh ghép…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>Mặc định</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Màu…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Ảnh…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>Mỗi bức tranh nhận được trong Hành trình cũng là một hình nền mới.</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Bí nước</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>Hết đường thắng</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Không còn cặp nào nối được.</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>Chơi tiếp để biết vì sao, hoặc đi lại.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>Đi lại</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Gợi ý %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Xáo trộn %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>Đồng hồ %1 giây</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Điểm %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>May quá!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>Xui quá!</translation>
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
        <translation>Thanh menu</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Trò chơi</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>Nước đi</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Nhạc</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Trợ giúp</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Thanh công cụ</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Đang tạo câu đố…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n quân</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>Lưu dạng bàn</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Hãy nhập tên trước.</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>Tên dạng bàn</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>Bạn đã có một dạng bàn khác mang tên này.</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>Chữ nhật</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Quả táo</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Chuông</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Con thuyền</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>Cầu vòm</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Bươm bướm</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Xương rồng</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Bánh kem</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Lạc đà</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Máy ảnh</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Ô tô</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Lâu đài</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Mèo</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>Kẻ ô</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Bàn cờ vua</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>Sọc chữ V</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>Trời mưa</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Đồng xu</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cua</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Vương miện</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Tách trà</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>Kim cương</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Xúc xắc</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Khủng long</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Vịt</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Voi</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Cá</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Cổng</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Ly chân cao</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Trường Thành</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Trái tim</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Đồng hồ cát</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Ngôi nhà</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>Cây kem</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Chìa khóa</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Bọ rùa</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Đèn lồng</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Mắt cáo</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>Quả trám</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mặt trăng</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>Núi tuyết</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Cây nấm</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Cú mèo</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Bảo tháp</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Gấu trúc</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Chim cánh cụt</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>Chong chóng</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>Máy bay</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Thỏ</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Người máy</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Tên lửa</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Bông tuyết</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Người tuyết</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Xoắn ốc</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Ngôi sao</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Tàu ngầm</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>Bia bắn cung</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Ấm trà</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Ngôi đền</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Tàu hỏa</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>Cây thông</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Hoa tulip</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Rùa</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Chiếc ô</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Cá voi</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Cửa sổ</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Dích dắc</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Nhanh hơn mốc %1</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Chậm hơn mốc %1</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>Vừa bằng mốc %1</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Nhanh hơn mốc chuẩn (%1)</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Chậm hơn mốc chuẩn (%1)</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>Đúng mốc chuẩn (%1)</translation>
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
        <translation>Nhiều người</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Cổ điển</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>Vượt từng màn, có cả Biến hóa và Cấp tốc</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Hành trình</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>Mười lăm thắng cảnh, mỗi nơi một chặng</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>Thư giãn</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>Chơi tự do và Caro &amp; Rắn</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>Hằng ngày và Giải đố</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>Mỗi ngày một bàn, vô vàn câu đố</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>So tài, hoặc hợp sức dọn sạch bàn</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>Thong thả</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>Chọn Thong thả khi bắt đầu Cổ điển, Biến hóa hoặc Hành trình để chơi không tính giờ. Ván như vậy không có thưởng thời gian và không vào top 10. Ở Hành trình, bạn vẫn nhận được tranh và tối đa hai sao.</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>Hiệp đã chơi</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>Bàn đã chơi</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>Câu đố đã chơi</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Ván đã chơi</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Số hiệp thắng</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Câu đố đã giải</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Bàn đã dọn</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>Ván caro thắng</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>Cặp đã nối</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Thời gian chơi</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>Chuỗi dài nhất</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>Số giây mỗi cặp qua từng ván. Gần nhất: %1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>Điểm qua từng ván. Gần nhất: %1</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Cổ điển</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>Dọn sạch từng bàn trước khi hết giờ. Càng về sau, thời gian càng ít. Số giây, gợi ý và lượt xáo trộn còn dư được đổi thành điểm.</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>Cấp tốc</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>Cả ván chỉ một đồng hồ, mỗi màn một dạng bàn mới. Mỗi lượt nối được cộng chút thời gian. Nối nhanh liên tiếp sẽ nhân điểm, và cứ năm lượt lại được một vật phẩm.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Biến hóa</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>Mười một màn, mỗi màn quân dồn một kiểu. Mỗi lượt nối được cộng chút thời gian, và thỉnh thoảng bạn sẽ gặp may hoặc gặp xui.</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Kỷ lục mức Dễ: %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Kỷ lục mức Thường: %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Kỷ lục mức Khó: %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Hành trình</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>Khám phá mười lăm bức tranh cho phòng tranh của bạn. Mỗi bức còn mở ra một chặng gồm năm màn, với dạng bàn và mục tiêu mới. Sao giúp mở khóa lưng quân và khăn bàn, còn lỡ thua thì chỉ việc thử lại màn đó.</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>Tranh: %1/%2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>Tranh: %1/%2 · Sao: %3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Chơi tự do</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>Tùy chọn cỡ bàn, dạng bàn và kiểu dồn, không giới hạn thời gian. Hãy hỏi “Còn thắng được không?”, hoặc dùng Lùi về thế thắng để hoàn tác tới khi lại thắng được. Kỷ lục thời gian chỉ tính khi không dùng trợ giúp.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>Hằng ngày</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>Mỗi ngày một bàn Chơi tự do mới, chung cho mọi người. Thử xem bạn dọn sạch được bao nhiêu ngày liên tiếp.</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>Số ngày liên tiếp: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Giải đố</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>Những bàn nhỏ không tính giờ, mà hầu hết cách đi đều thua. Trỏ vào một cặp để xem quân sẽ dồn ra sao. Bậc được chọn theo Elo của bạn, và chỉ lần thử đầu mới làm Elo thay đổi: đi nước thua, dùng gợi ý hay bỏ cuộc đều tính là thất bại.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>So tài</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>Số hiệp thắng: %1/%2</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>Hợp sức</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>Nhiều bàn liên tiếp nhất: %1</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>Caro &amp; Rắn</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>Nhiều hiệp nhất: %1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Tập chơi</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>Phân tích</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>Các nước đi</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>Chọn nhạc</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>Phát thư mục này</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>Phát cả thư mục</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>Danh sách phát: %L1/%L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Âm lượng nhạc</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Âm lượng hiệu ứng</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>Thả vào để phát làm nhạc nền</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>Chọn thư mục nhạc</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>Điều khiển</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>Lặp lại</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Cả danh sách</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Một bài</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Không lặp</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Âm lượng nhạc</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Âm lượng hiệu ứng</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>Kỷ lục mới!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>Bạn đã lọt vào top 10</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>Ván vừa rồi đủ điểm để ghi tên lên Bảng vàng.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>Hạng</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Số hiệp thắng</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>Kỷ lục mới: hạng nhất!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>Hạng %1 trong top 10!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Ẩn danh</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Tên của bạn</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>Bạn</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Đội Xanh</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Đội Đỏ</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n lần thắng</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>Sạch bàn</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>Bị loại, còn %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>Còn %n quân</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n cặp</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>trái tim đỏ</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>giọt nước xanh</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>tia chớp vàng</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>vầng trăng tím</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>mầm cây xanh lá</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>bông hoa màu hồng</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>Dưa hấu</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>Chuối</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Nho</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Anh đào</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>Dứa</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Cà rốt</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Dâu tây</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>Cà tím</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>Cải thìa</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>Củ sen</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>Nấm hương</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>Bắp ngô</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>Thanh long</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>Đào</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>Ớt</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>Khế</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Bí ngô</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>Đậu Hà Lan</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>Tỏi</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>Bầu hồ lô</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>Quả hồng</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>Quả vải</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Súp lơ xanh</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>Măng cụt</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>Măng tre</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>Quả bơ</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Quýt</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>Lựu</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>Đậu phộng</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>Củ cải</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>Dừa</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>Sầu riêng</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>Hành lá</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>Việt quất</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>Mía</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Táo</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <extracomment>Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.</extracomment>
        <translation>Kẹo hồ lô</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>Bánh ú</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>Tiểu long bao</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>Trà sữa trân châu</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Ấm trà</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>Bánh bao đào tiên</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>Bánh trung thu</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>Kem ốc quế</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>Viên kẹo</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>Bánh kem dâu</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Bánh donut</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>Chè trôi nước</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>Bánh quy gừng</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>Kẹo mút</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>Thanh sô cô la</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>Bánh tart trứng</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>Bánh cá</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>Kẹo gậy</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>Bánh macaron</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Bánh quy xoắn</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>Bánh cupcake</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>Bánh flan</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>Kem que</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Sủi cảo</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>Hộp sô cô la</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>Bông lan cuộn</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Bánh kếp</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>Kẹo bông</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Thạch</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>Bánh trứng gà non</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>Hũ mật ong</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>Bánh sừng bò</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>Đá bào xoài</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>Chả giò</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>Kẹo dẻo gấu</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>Bánh sinh nhật</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>Chuột</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Trâu</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Hổ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Thỏ</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Rồng</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Rắn</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Ngựa</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Dê</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Khỉ</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>Gà</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chó</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Lợn</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Gấu trúc</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Cá koi</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Hạc</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Rùa</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Bướm</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Cú mèo</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Cá voi</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cua</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Ếch</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Cáo</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Mèo</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Voi</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Chim công</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Ong</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Bạch tuộc</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Hươu</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Vịt</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Ốc sên</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Chim cánh cụt</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Bọ rùa</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Nhím</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Dơi</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Cá ngựa</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Chuồn chuồn</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>Đá</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>Hình %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 văn</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 sách</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>Hồng Trung</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Phát Tài</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Bạch Bản</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>Gió Đông</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>Gió Nam</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>Gió Tây</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>Gió Bắc</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 vạn</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>Hoa mai</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Hoa lan</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1, cần giải cứu</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 trong băng</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>%1 có chìa khóa</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1, bị khóa</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>Quân bị che</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>%1 sau rèm che</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>Lưng quân ngọc bích</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>Lưng quân màu san hô</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>Lưng quân màu chàm</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>Lưng quân màu mận</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>Lưng quân vàng kim</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>Khăn bàn tre trúc</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>Khăn bàn sóng nước</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>Khăn bàn gấm</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>Khăn bàn trời sao</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1, hàng %2, cột %3</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>Chốn đào nguyên</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>Bình minh Ly Giang</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>Đồi chè trong mưa</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>Cổ trấn sông nước</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>Biển trúc</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>Sen Tây Hồ</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>Ruộng bậc thang</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>Biển mây Hoàng Sơn</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>Suối Trăng Khuyết</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>Chiều thảo nguyên</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>Trường Thành vào thu</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>Trăng rằm Trung thu</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>Hồ bên núi tuyết</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>Hoa mai trong tuyết</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>Hội hoa đăng</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Dễ</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Thường</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Khó</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>Nhiều hiệp nhất</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>Nhiều điểm nhất</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>Tập&#xa0;sự</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>Nghiệp&#xa0;dư</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>Cao&#xa0;thủ</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>Bậc&#xa0;thầy</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · Thong thả</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · không tính kỷ&#xa0;lục: bàn đã biết</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · không tính kỷ&#xa0;lục: bàn đã gặp</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · không tính kỷ&#xa0;lục: có trợ giúp</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · không tính kỷ&#xa0;lục: đã đi lại</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>Không dồn</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>Dồn xuống</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Dồn sang trái</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>Dồn lên trên và xuống dưới</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>Dồn sang hai bên</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>Dồn vào hàng giữa</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>Dồn vào cột giữa</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>Trên dồn trái, dưới dồn phải</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>Trái dồn xuống, phải dồn lên</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>Dồn ra bốn góc</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>Dồn vào tâm</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>Đã lưu ván.</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>Đã tải ván đã lưu.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>Chưa có ván nào được lưu.</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>Đã sao chép mã bàn %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>Đã sao chép. Bạn bè có thể dán vào mục Chơi theo mã bàn.</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>Bạn đã vẽ ở cửa sổ khác. Bản vẽ giờ giống như lúc bạn dừng ở đó.</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>Đã chép dạng bàn thành văn bản.</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Đã lưu với tên “%1”. Bạn sẽ thấy nó trong Chơi tự do.</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Dạng bàn giờ có tên “%1”.</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Đã xóa “%1”. Bản vẽ vẫn còn ở đây.</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Bạn đã có dạng bàn tên “%1” rồi.</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>Văn bản đã chép không phải dạng bàn.</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>Đã chọn cho ván Cổ điển tiếp theo.</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>Đã thêm vào menu ứng dụng. Bạn có thể gỡ ra trong Tùy chọn.</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>Đã gỡ khỏi menu ứng dụng.</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Không tìm thấy thiết bị âm thanh nên trò chơi không có tiếng.</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Nhạc nền giờ là “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>Nhạc nền giờ là danh sách %n bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Số ảnh đã dùng: %1.</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Ảnh trùng đã bỏ qua: %1.</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Tệp không đọc được đã bỏ qua: %1.</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Tệp không cần đến: %1.</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>Ván này đã được chơi tiếp ở cửa sổ khác. Giờ nó giống như lúc bạn dừng ở đó.</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>Ván này đã kết thúc ở cửa sổ khác.</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>Ngày trên máy đã bị lùi, nên bàn Hằng ngày này không được cộng vào số ngày liên tiếp.</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>Không phát được “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>Còn %n bài khác cũng không phát được.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>Không dùng được “%1”.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Kỷ lục mới!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>Đã chọn quân này.</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>Nước đó làm mất thế thắng.</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>Đồng hồ đã ngưng chạy.</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>Vật phẩm mới: %1.</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>Gợi ý: hàng %1, cột %2 và hàng %3, cột %4.</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>Đã xáo trộn.</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Đã rút lại lượt nối.</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Đã làm lại lượt nối.</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n lượt liên tiếp. Còn %1 cặp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>Đã nối. Còn %1 cặp.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>Đã giải cứu %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>Đã lấy %n chìa khóa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>Đã mở %n ổ khóa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n quân đã tan băng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>Đã vén %n tấm rèm.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>Cặp này nối được, nhưng chưa chắc sẽ thắng.</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>Cặp này nối được, nhưng phải Hoàn tác hoặc Xáo trộn mới dọn sạch được bàn.</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>Không còn cặp nào nối được nên các quân đã được xáo trộn.</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>Đá chắn mất đường nên đã vỡ vụn.</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>Ổ khóa chắn mất đường nên đã tự mở.</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>Băng chắn mất đường nên đã tự tan.</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>Bàn này vẫn thắng được, không cần lùi lại.</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>Đã lùi %n lượt nối, về thế còn thắng được.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>Đã lùi về đầu bàn, vì sau đó không có thế nào chắc chắn thắng được.</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>Chọn quân để đặt bom.</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>Bí rồi ư? Gợi ý sẽ chỉ một cặp.</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>Vẽ từ dạng bàn có sẵn</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>Trang trắng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>Bản vẽ chưa được lưu. Khi chưa thoát, bạn vẫn lấy lại được bằng Hoàn tác.</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>Cặp nối được</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Hạng</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Số quân</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Hạng</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Số quân</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>Không tính giờ, không xếp hạng top 10.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>Nhịp chơi</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>Tính giờ</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>Thong thả</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>Mốc chuẩn</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>Đã rời phòng</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Mất kết nối</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>Bàn phím</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>%1 đang chọn</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>Bạn sẵn sàng chưa?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>Các quân sẽ hiện khi bạn nhấn Chơi.</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>Đồng hồ sẽ chạy khi bạn nhấn Chơi.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Chơi</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>Nhắn…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Gửi lời nhắn</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>Ẩn lời nhắn</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>Xin chào!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Chúc may mắn!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Chơi hay lắm!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>Sát nút luôn!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>Hiệp nữa nhé?</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Chờ mình chút nhé.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Cảm ơn nhé!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>Mình đi đây. Tạm biệt!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Màn %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Nhanh nhất</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Tranh trước</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>Đây là bức tranh đầu tiên của bạn.</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Tranh sau</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>Vượt thêm các màn Hành trình để nhận thêm tranh.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>Chơi màn này</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>Đặt làm hình nền</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>Vật phẩm</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>Tên và avatar của bạn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tên của bạn</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Trang</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>Chung</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Đặt lại phím</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>Mọi phím đều đang như ban đầu.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>Tiếp (còn %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>Còn %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>Bỏ cuộc</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>tính là thất bại</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>Xem trước bàn chơi</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>Hãy tính kỹ trước khi nối.</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>Trỏ vào một cặp để xem quân sẽ dồn ra sao.</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>Giải được ngay lần đầu: %L1/%L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Chưa có kỷ lục</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>Hãy thử một câu đố, biểu đồ này sẽ theo dõi Elo của bạn.</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>Elo</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>Elo · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>Bàn nhỏ, không tính giờ. Hầu hết cách đi đều thua: hãy tìm ra cách dọn sạch bàn.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Chơi theo mã của bạn bè…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Giải đố</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>Theo Elo của tôi</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Luyện tập</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>Elo %1 · Bậc %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Bậc tùy chọn</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>Bậc</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>Chỉ tính lần thử đầu. Đi nước thua, dùng gợi ý hay bỏ cuộc đều là thất bại.</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>Đi ngẫu nhiên thì cơ hội thắng tối đa là 1/%L1. Elo của bạn không đổi.</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>Thoát trò chơi?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Ở lại</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Vẫn thoát</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>Một hiệp So tài với người khác đang diễn ra. Thoát bây giờ là bỏ cuộc.</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>Bạn đang là chủ phòng. Nếu bạn thoát, phòng sẽ đóng và mọi người phải rời đi.</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>Bạn đang ở trong phòng với người khác. Nếu bạn thoát, họ sẽ chơi tiếp mà không có bạn.</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>Nếu thoát bây giờ, những gì chưa ghi được sẽ mất. Nếu bạn ở lại, trò chơi sẽ tiếp tục thử ghi.</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>Mọi thứ đã được lưu, bạn có thể yên tâm thoát.</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>Bị loại</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>Mất kết nối</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>Trong sương</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Đòn của bạn: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Đòn từ %1: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>mục tiêu của bạn</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>Theo dõi người này</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>Chuỗi %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>Elo của bạn đi từ %1 đến %2. Cao nhất là %3.</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Danh hiệu mới!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>Danh hiệu của bạn</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>Elo</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Hết giờ</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>Bí nước</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Không đạt mục tiêu</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Chưa xong</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Xem lại</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>Hai mươi bàn gần nhất sẽ nằm ở đây để bạn xem lại.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Điểm cao nhất %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Nhanh nhất %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>Hai quân này không giống nhau.</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>Như vậy phải rẽ ba lần. Đường nối chỉ được rẽ hai lần.</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>Có quân chắn đường.</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>Có đá chắn đường.</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>Không thể lấy đá đi.</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>Quân này bị khóa. Hãy lấy hết chìa khóa trước.</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>Quân này bị đóng băng. Hãy nối một quân bên cạnh trước.</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>Nối nhanh năm cặp liên tiếp để nhận một vật phẩm.</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>Bạn đã hết lượt gợi ý.</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>Bạn đã hết lượt xáo trộn.</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>Bạn không có Bom.</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>Bạn không có Ngưng giờ.</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>Bạn không có Gương lật.</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>Bạn không có Sương mù.</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>Bạn không có Thêm quân.</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>Đồng hồ đang ngưng rồi.</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>Ván này không có vật phẩm đó.</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>Ván này không cho hoàn tác.</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>Không còn cặp nào nối được nên không có gì để gợi ý.</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>Đi hướng này là thua. Hãy nhấn Đi lại trước.</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>Không có lượt nối nào để hoàn tác.</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>Không có lượt nối nào để làm lại.</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>Hoàn tác tốn %Ln điểm, mà bạn chưa có đủ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>Lùi về thế thắng chỉ có ở Chơi tự do và Hằng ngày.</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>Đây không phải địa chỉ trạm chuyển tiếp. Địa chỉ phải bắt đầu bằng https:// hoặc http://.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>Chuyển tiếp</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>Dùng trạm công cộng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>Trạm chuyển tiếp là máy chủ giúp bạn bè vào phòng của bạn qua Internet. Hãy để trống để dùng các trạm công cộng, hoặc nhập địa chỉ trạm do bạn hay người quen vận hành.</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>Địa chỉ trạm chuyển tiếp</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>Dùng trạm này?</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>Chơi qua Internet?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>Tạo lời mời</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Vào phòng</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>Ván chơi được mã hóa, nhưng người khác trong phòng có thể biết địa chỉ IP của bạn. Hãy chơi với người bạn quen biết.</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>Lời mời này đi qua một trạm chuyển tiếp không phải trạm công cộng, cũng không phải của bạn. Người vận hành trạm thấy địa chỉ của bạn, nhưng không đọc được ván chơi. Chỉ vào phòng nếu bạn tin người gửi.</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>Một trạm chuyển tiếp công cộng sẽ kết nối các bạn. Trạm thấy địa chỉ của bạn, nhưng không đọc được ván chơi. Đơn vị vận hành là number 0, nhóm phát triển iroh; họ không cam kết trạm luôn hoạt động.</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>Trạm chuyển tiếp của bạn sẽ kết nối mọi người. Trạm thấy địa chỉ của bạn, nhưng không đọc được ván chơi.</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>Đổi tên dạng bàn</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Hết ván</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>Đã dọn sạch bàn</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Chiến thắng!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>Đã tới màn</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Chuỗi dài nhất</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>Số ngày liên tiếp</translation>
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
        <translation>có trợ giúp</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Đã hết giờ.</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>Không còn cặp nào nối được, và đã hết lượt xáo trộn.</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>Không còn đủ lượt nối để giải cứu hết các quân.</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>Không còn đủ cặp để nối %n lượt liên tiếp.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>Bạn đã giải cứu hết các quân.</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Bạn đã dọn sạch bàn trong %1.</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>Bạn đã dọn sạch bàn.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>Bạn đã vượt qua cả %n màn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>Nghĩ lâu nhất</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>Chơi từ đây</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>Ở đây không còn cặp nào nối được. Hãy lùi lại vài nước trước.</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>Về đầu</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>Lùi một nước</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>Tạm dừng xem lại</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>Phát lại</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>Phím cách</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>Tiến một nước</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>Tốc độ: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Màn %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day and its month, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d/M</translation>
    </message>
</context>
<context>
    <name>ReviewVerdict</name>
    <message>
        <source>Show Losing Move</source>
        <extracomment>A button that plays the move that lost the board.</extracomment>
        <translation>Xem nước thua</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>Tới nước %1</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>Xem cách thắng</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>Lần thua trước</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>Lần thua %1/%2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>Lần thua sau</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Nước %1 làm mất thế thắng.</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Thế thắng đã mất, muộn nhất là ở nước %1.</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>Bàn này không thể thắng ngay từ đầu.</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>Thắng mà không có nước thua nào.</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>Bạn không đi nước thua nào.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Đang xét các nước đi…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>Màn Giải cứu không có đánh giá nước đi.</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>Không tìm thấy nước thua nào.</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>Đang tìm chính xác nước thua…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>Quá khó để biết thế thắng có mất từ trước đó hay không.</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>Nối theo thứ tự nào cũng không dọn sạch.</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>Trong lúc chờ, bạn có thể xem từng nước.</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>Bạn có thể xem lại từng nước để biết mình mất thời gian ở đâu.</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>Có vài nước quá khó đánh giá, nên vẫn có thể có nước thua.</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>Sau nước %1, bàn lại có thể dọn sạch.</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>Cách thắng: %1/%2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>Trước nước %1</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>Sau nước cuối cùng</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>Sạch bàn</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Còn dọn sạch được</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Không thể dọn sạch</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>Chưa rõ có dọn sạch được không</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>Ghép nhầm cặp: muốn thắng phải ghép các quân này theo cách khác.</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>Quá sớm: muốn thắng thì phải nối cặp này sau.</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>Trước quả bom này, bàn vẫn dọn sạch được.</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>Trước lần xáo trộn này, bàn vẫn dọn sạch được.</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>Trước đòn tấn công này, bàn vẫn dọn sạch được.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Xong trong %1.</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>Hết giờ khi bàn vẫn còn dọn sạch được.</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>Không đạt mục tiêu của màn.</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>Khi ván kết thúc, bàn vẫn còn dọn sạch được.</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>Nước thua</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>Nước thắng</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>Quân nên ghép</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>Kẹt vĩnh viễn</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>Có %n cặp nối được</numerusform>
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
        <translation>Vừa nối: hàng %1, cột %2 và hàng %3, cột %4.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>Người chơi %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>Người chơi bàn phím</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>Bánh Bao</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>Đốm Lửa</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>Sấm</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>Mochi</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>Thầy Đồ</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>Chơi Lianliankan với mình nhé! Chọn Nhiều người, Chơi, rồi Vào phòng và dán lời mời này: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>Chủ phòng đã đổi chế độ sang So tài.</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>Chủ phòng đã đổi chế độ sang Hợp sức.</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>Phòng của bạn đã bắt đầu một hiệp.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>Đã sao chép lời mời. Hãy dán vào ứng dụng nhắn tin bất kỳ.</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>Mã phòng không đúng.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Nhập sai mã quá nhiều lần. Hãy thử lại sau một phút.</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>Phòng này bị nhập sai mã quá nhiều lần. Hãy xin chủ phòng mã mới.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Lời mời này không còn hiệu lực. Hãy xin chủ phòng lời mời mới.</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>Phòng đó không còn giữ chỗ của bạn. Hãy nhờ chủ phòng mời lại.</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>Một cửa sổ khác đang dùng chỗ của bạn trong phòng đó.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Phòng đã đầy.</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>Chủ phòng dùng phiên bản khác của trò chơi. Ai dùng bản cũ hơn thì cần nâng cấp.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Chủ phòng đã đưa bạn ra khỏi phòng.</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>Máy của chủ phòng không chấp nhận một nước đi của bạn, nên bạn phải rời phòng.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Chủ phòng đã đóng phòng.</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>Văn bản đó không có lời mời. Lời mời là một chuỗi ký tự dài, bắt đầu bằng “llk1”.</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>Lời mời bị thiếu một đoạn. Hãy sao chép đầy đủ rồi dán lại.</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>Vài ký tự trong lời mời đã bị thay đổi. Hãy sao chép lại.</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>Không máy nào có địa chỉ đó. Địa chỉ có dạng 192.168.1.5:47015.</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>Không phòng nào phản hồi ở địa chỉ đó. Hãy kiểm tra tường lửa.</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>Phòng đó không phản hồi. Có thể chủ phòng đã đóng phòng.</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>Không trạm chuyển tiếp nào phản hồi. Hãy kiểm tra kết nối Internet.</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>Địa chỉ đó có phản hồi, nhưng không phải phòng của trò chơi này.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Mất kết nối với chủ phòng.</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>Không mở được phòng ở đây. Hãy kiểm tra “room_address” trong settings.json.</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>Chơi với bạn bè</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>Nhấn “Mời bạn bè” để sao chép lời mời rồi gửi qua tin nhắn; bạn bè chỉ cần dán lời mời là vào được phòng. Trong mạng nội bộ, một mã sáu chữ số là đủ. Phòng nào cũng được mã hóa, và các hiệp không thể tạm dừng. Ai vào giữa hiệp sẽ ngồi xem, và có thể vào chơi ở hiệp sau.</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>Dạng bàn cho Hợp sức</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>Dạng bàn cho So tài</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>Bạn đang ở trong phòng với người khác. Chủ phòng có thể đổi giữa So tài và Hợp sức ở sảnh chờ.</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 ném Gương lật vào bạn!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 ném Sương mù vào bạn!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 ném Thêm quân vào bạn!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 ném Gương lật vào %2!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 ném Sương mù vào %2!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 ném Thêm quân vào %2!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>Bạn đã bị loại khỏi hiệp này.</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>Hãy nối một cặp trong %n giây, nếu không bạn sẽ bị loại.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 đã bị loại khỏi hiệp này.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Mất kết nối. Đang thử lại…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>Dạng bàn của chủ phòng</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>Bàn %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>Hiệp %1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>Chỉ chủ phòng mới đổi được mục này.</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>Mỗi hiệp một dạng bàn mới</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>Vật phẩm</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>Nối nhanh để nhận trợ giúp và đòn tấn công.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Chia đội</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>Một người dọn sạch bàn là cả đội thắng.</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>Dạng bàn</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Dạng bàn: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>Dạng bàn riêng của chủ phòng</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Chấp quân</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>Ai chơi chậm được bắt đầu với ít quân hơn.</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>Đặt mức…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>Mỗi bàn một dạng mới</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>Không còn đủ người để chơi hiệp nữa.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Đang chờ mọi người…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>Sảnh chờ</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Sẵn sàng</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Giải cứu các quân có phao trong vòng %n lượt nối.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>Dọn sạch bàn, trong đó có %n lượt nối liên tiếp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>Dọn sạch bàn để nhận bức tranh này.</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Dọn sạch bàn.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>Thời gian %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Sao thứ ba: trong vòng %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Nhanh nhất %1</translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>Màn %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>chưa mở</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n sao, màn nên chơi tiếp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n sao</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>Thắng màn %1 để mở màn này.</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>Lộ trình</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>Các màn trước</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>Các màn sau</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>Thanh cuộn</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>Sao trên chặng này: %1/%2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>Sao: %1/%2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>Chưa có kỷ lục</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>Thêm %n sao nữa là có lưng quân mới</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>Thêm %n sao nữa là có khăn bàn mới</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n sao</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>Xem lại %1</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>Cả ván chỉ một đồng hồ: mỗi lượt nối cộng thêm thời gian, nối nhanh liên tiếp thì được vật phẩm.</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Cấp tốc luôn tính giờ. Đồng hồ đếm ngược từ %1 khi bạn nhấp lần đầu.</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>Lưu dạng bàn</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Màn %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n sao</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>chưa mở</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Thanh cuộn</translation>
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
        <translation>Cỡ chữ</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Ngôn ngữ…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>Dạng bàn</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Dạng bàn: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>Chọn dạng bàn</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>Ngẫu nhiên</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>Mỗi màn một dạng bàn mới</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Chọn ảnh ghép</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Số hình: %1</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Ô trống: %1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Trùng lặp: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Không cần đến: %1</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Cắt quân từ ảnh ghép</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>Dùng các hình này</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>Lưới này không cắt ra hình nào. Hãy đổi số cột hoặc số hàng.</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>Ảnh ghép cùng lưới cắt. Những ô bị bỏ qua được làm tối.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Số cột</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số hàng</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>Quân đứng yên.</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>Mọi cột rơi xuống.</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>Mọi hàng dồn sang trái.</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>Hai nửa tách lên trên và xuống dưới.</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>Hai nửa tách sang trái và sang phải.</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>Nửa trên và nửa dưới khép lại.</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>Nửa trái và nửa phải khép lại.</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>Hàng trên sang trái, hàng dưới sang phải.</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>Cột bên trái đi xuống, cột bên phải đi lên.</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>Quân dồn ra bốn góc.</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>Quân dồn vào tâm.</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>Sau mỗi lượt nối, các quân còn lại có thể bị dồn. Ký hiệu cạnh bàn cho biết hướng dồn.</translation>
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
        <translation>Nối được với quân ở hàng %1, cột %2.</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 sẽ dồn tới hàng %2, cột %3.</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>Đã giải xong</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>Đây là lượt luyện tập nên Elo của bạn không đổi.</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>Bạn đã giải được, nhưng lần thử đầu đã thất bại.</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>Bạn đã giải được ngay lần đầu.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>Sao chép mã</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>Câu đố tiếp theo</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>Câu đố tiếp theo ở bậc %1.</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>Không có kết quả</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>Đội Xanh thắng!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>Đội Đỏ thắng!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 thắng!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>Đội của bạn thắng!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>Đội đối thủ thắng</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Bạn thắng rồi!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>Bạn xếp hạng %1</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 thắng.</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Danh hiệu mới của bạn: %1.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>Hiệp này không tính kỷ lục.</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>Có người mất kết nối, hoặc người trụ lại cuối cùng chưa nối cặp nào.</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>sẵn sàng</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>Được chấp %n cặp</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>3 sao nếu còn %1 giây</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n sao</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>Chế độ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Ván mới</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>Chơi tiếp</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>Mục này áp dụng cho ván mới. Ván đang chơi dở vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>Chưa có kỷ lục</translation>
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
        <translation>Chọn hai quân giống nhau để nối bằng đường thẳng.</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>Đường nối có thể rẽ. Hãy chọn cả hai quân.</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>Đường nối được rẽ tối đa hai lần. Hãy nối cả hai cặp.</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>Đường nối có thể vòng ra ngoài mép. Hãy nối cả hai cặp.</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>Hãy thử nối hai quân đang sáng.</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>Bị chắn rồi. Hãy nối cặp khác để mở đường.</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>Đường thông rồi. Hãy nối nốt các cặp còn lại.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>Bước %1/%2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>Nhấp vào một quân, hoặc dùng phím mũi tên và %1.</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Nhấn Esc để bỏ qua phần tập.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>Bước %1/%2: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Giỏi lắm!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: giảm, hiện là %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: tăng, hiện là %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Không đọc được %1.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Không ghi được %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 thuộc phiên bản mới hơn của trò chơi, nên sẽ không được đọc hay ghi đè.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 là liên kết tới một tệp bị thiếu. Sẽ không có gì được lưu vào đó cho tới khi có lại tệp.</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Một tên trong đường dẫn %1 không phải UTF-8. Hãy đổi tên thư mục đó rồi thử lại.</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Chỉ đọc được một phần của %1.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 bị hỏng.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is the name of a part of a file. Use the quotation marks of the language.</extracomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>This separates the names in a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>Đã bỏ qua: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>Đã bỏ qua: %1 và %n phần khác.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Bản gốc được giữ lại với tên “%1”.</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>Tệp vẫn được giữ nguyên.</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Giờ đã ghi được “%1”.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>Đang sáng</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Chọn thư mục ảnh</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>Chặng %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>Màn %1/%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Màn %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · Thong thả</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · không tính kỷ&#xa0;lục: chơi bù</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>Hay lắm!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>Tuyệt vời!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>Cháy quá!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>Huyền thoại!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Cặp còn lại</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Lượt nối còn lại</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Lượt nối còn lại</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Cặp còn lại</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>Xem lại %1</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>Ngưng giờ: %1</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>giây</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation>Chọn hai quân giống nhau nối được bằng một đường rẽ tối đa hai lần.</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>Hai đến sáu người cùng dọn sạch một bàn trước khi hết giờ. Xong bàn này lại đến bàn lớn hơn. Các bạn qua được bao nhiêu bàn liên tiếp?</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>Màu và biểu tượng</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>Mỗi người có một màu và một biểu tượng, hiện trên quân họ chọn và đường họ nối. Nếu hai người cùng lấy một quân, lượt nối đến trước được tính, còn người kia không mất gì.</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>Mọi thứ là của chung</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>Ai nối nhanh cũng được tính vào chuỗi chung, và cứ năm lượt liên tiếp lại được một Gợi ý, Xáo trộn, Bom hoặc Ngưng giờ mà ai cũng dùng được. Khi bí nước, bàn được xáo trộn miễn phí, và không ai bị loại vì chậm.</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>Chơi chung một máy</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>Ở sảnh chờ, hãy chọn “Thêm người chơi bằng bàn phím này”. Khi đó một người dùng chuột, người kia dùng phím. Bạn cũng có thể chơi với đồng đội máy: máy luôn theo nhịp của bạn và không đụng vào quân bạn đang chọn.</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n bàn liên tiếp</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Chưa có kỷ lục</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>Kỷ lục của bạn là số bàn dọn sạch liên tiếp nhiều nhất, với bất kỳ đồng đội nào.</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>Cả đội đã dọn sạch bàn!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>Hết giờ</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>Xong bàn này trong %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>Còn %n cặp.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>Đã dọn sạch %n bàn liên tiếp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Bàn tiếp theo</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>Số bàn liên tiếp</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>Kỷ lục của bạn</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>Hợp sức: mọi người chơi chung một bàn, chung một đồng hồ. Các bạn qua được bao nhiêu bàn liên tiếp?</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>Tiếp theo, bạn chọn người cùng chơi: đồng đội máy, người ngồi cạnh, hoặc bạn bè ở bất cứ đâu.</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>Một người dùng chuột, người kia dùng phím.</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Hiệp thắng</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>Màn</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>Chuỗi</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Ẩn danh</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>Chưa có ai ở đây. Hãy chơi hết một ván để ghi tên đầu tiên.</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* Ván này có dùng Tải ván.</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>Các bài nhạc</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>Khám phá chặng</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Đã qua màn %1</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>Không đạt mục tiêu</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Hết ván</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>Bạn đã đi hết chặng cuối cùng.</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>Lộ trình</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Màn tiếp theo</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>Quân đã giải cứu</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Chuỗi dài nhất</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Cặp còn lại</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Ở màn tiếp theo:</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>Đang tìm nhạc…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>Luyện tập</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>Lần thử đầu</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>Thất bại</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>Đã giải</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>Lượt này không tính vào Elo của bạn.</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>Đi nước thua hay dùng gợi ý là thất bại.</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>Cứ chơi tiếp: bạn không mất gì thêm.</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Mặt nước lặng</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Thuyền rồng</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Trúc dưới trăng</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>Đánh dấu một cặp nối được và vẽ đường nối của cặp đó.</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>Trộn lại các quân còn lại sao cho bàn dọn sạch được.</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>Chọn một quân bất kỳ, kể cả quân đóng băng. Nó biến mất cùng một quân giống nó, dù quân kia ở đâu.</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>Đồng hồ ngưng chạy tám giây, và chuỗi nối liên tiếp của bạn không bị đứt.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>Đá</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>Đá chắn đường nối và không bao giờ mất đi. Hãy dọn các quân xung quanh.</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>Băng</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>Quân đóng băng chắn đường nối và không chọn được. Băng tan khi một quân sát bên trái, phải, trên hoặc dưới biến mất.</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Chìa và ổ khóa</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>Quân bị khóa chắn đường nối và không chọn được. Mọi ổ khóa sẽ mở khi quân cuối cùng có chìa khóa biến mất.</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>Rèm che</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>Quân bị che vẫn nối được, nhưng chỉ lộ hình khi đang được chọn. Rèm được vén lên khi một quân sát bên trái, phải, trên hoặc dưới biến mất.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>Giải cứu</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>Ở một số màn Hành trình, bạn chỉ cần nối các quân có phao, nhưng số lượt nối có hạn.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>Liên hoàn</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>Ở một số màn Hành trình, ngoài việc dọn sạch bàn, bạn còn phải nối nhanh đủ số cặp liên tiếp.</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>Mỗi lượt nối cộng thêm thời gian. Nối nhanh liên tiếp để nhận vật phẩm.</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>Hãy dọn sạch bàn trước mọi đối thủ. Sau 30 giây không nối được cặp nào, bạn sẽ bị loại.</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>Cùng nhau dọn sạch bàn này trước khi hết giờ. Quân có khung màu là quân đồng đội đang chọn.</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>Sau mỗi lượt nối, các quân dồn theo hướng của ký hiệu này.</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>Đá không bao giờ mất đi, nên đường nối phải vòng qua.</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>Băng tan khi bạn nối một quân sát bên.</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>Nối hết các quân có chìa khóa thì ổ khóa sẽ mở.</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>Chọn quân bị che để hé xem, hoặc nối một quân sát bên để vén rèm.</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>Nối hết các quân có phao trước khi hết lượt nối.</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>Nối nhanh đủ số cặp liên tiếp, rồi dọn sạch bàn.</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>Gợi ý chỉ cho bạn một cặp nối được.</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>Xáo trộn đổi chỗ các quân để mở ra cặp mới.</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>Bom phá một quân bạn chọn cùng một quân giống nó.</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>Ngưng giờ dừng đồng hồ tám giây, trong khi bạn vẫn chơi tiếp.</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>Gương lật là đòn lật bàn của đối thủ từ trái sang phải.</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>Sương mù là đòn che mọi quân trong bốn giây, chỉ chừa những quân gần nhất.</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>Thêm quân là đòn thả thêm hai cặp xuống bàn của đối thủ.</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>Đóng mẹo</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>Đã mở khóa: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>Dùng thử…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>Ván này không tính kỷ lục vì bàn này có thể đã được biết trước.</translation>
    </message>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>Ván này không tính kỷ lục vì bàn này đã xuất hiện ở ván khác.</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>Ván này không tính kỷ lục vì đã dùng trợ giúp.</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>Ván này không tính kỷ lục vì đã bị lùi lại do Tải ván hoặc do một cửa sổ khác.</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>Bàn Hằng ngày chơi bù không được tính kỷ lục thời gian, cũng không cộng vào số ngày liên tiếp.</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>Ván thong thả không tính kỷ lục.</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (tắt tiếng)</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>lúc cuối</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>nước %1</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>Nghĩ %1 lúc cuối</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>Nghĩ %1 trước nước %2</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>Đang chờ bạn chọn trong hộp thoại tệp của hệ thống.</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Vào chơi</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Đã hết chỗ.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Bạn đang xem</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>Đang xem %1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>Nhấn vào một bàn nhỏ để theo dõi người đó.</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>Bạn sẽ chơi ở hiệp sau.</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>Người xem:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>Chưa có ai xem.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>Chỉ xem</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>Không còn chỗ cho người xem nữa.</translation>
    </message>
</context>
</TS>
