<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>롄롄칸 정보</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>라이선스…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>버전 %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>모든 판을 깰 수 있는 짝 맞추기 게임이에요. 코드와 그림, 음악은 MIT 라이선스에 따라 자유롭게 쓸 수 있어요. Rust와 Qt로 만들었어요.</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt는 GNU LGPL 버전 3에 따라 사용해요. 소스 코드: %1</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>복기 중에는 쓸 수 없어요. 먼저 ‘여기서부터 하기’나 ‘뒤로’를 누르세요.</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>패가 놓인 판에서만 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>먼저 ‘튜토리얼’이나 ‘건너뛰기’를 누르세요.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>일시 정지 중이에요.</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>이미 깬 레벨이에요. 먼저 다음 레벨로 넘어가세요.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>끝난 게임이에요.</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>라운드 중에만 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>이번 라운드는 관전 중이에요.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>새로 시작</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>홈</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>이미 홈 화면이에요.</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>판 다시 시작</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>자유 플레이와 일일 도전에서만 판을 다시 시작할 수 있어요.</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>저장</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>이 게임은 저장할 수 없어요.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>불러오기</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>계속</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>퍼즐은 시간을 재지 않으니 천천히 하세요.</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>다른 사람과 하는 라운드는 일시 정지할 수 없어요.</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>진행 중인 게임이 없어서 일시 정지할 수 없어요.</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>명예의 전당</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>최근 플레이</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>갤러리</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>이미 갤러리에 있어요.</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>모양 편집기</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>편집기</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>이미 모양 편집기에 있어요.</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>클래식 판 모양…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>판 코드 복사</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>이 판에는 판 코드가 없어요.</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>자유 플레이나 일일 도전의 판을 깨면 결과를 복사할 수 있어요.</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>판 코드로 시작…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>종료</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>힌트는 오목에서 내 차례일 때만 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>섞기</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>퍼즐은 섞을 수 없어요.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>시간 정지</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>거울</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>안개</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>패 추가</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>다음 공격 대상</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>공격 대상은 아이템을 켠 대전에만 있어요.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>되돌릴 것이 없어요.</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>다시 실행할 것이 없어요.</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>깰 수 있던 때로</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>깰 수 있을까?</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>깰 수 있을까?</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>‘깰 수 있을까?’는 자유 플레이와 일일 도전 전용이에요.</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>가능한 짝 개수 표시</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>가능한 짝 개수는 느긋하게 하는 클래식처럼 기록이나 별이 걸리지 않은 게임에서만 보여요.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>복기</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>이미 복기 중이에요.</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>판이 끝난 뒤에 복기할 수 있어요.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>음악</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>재생 목록…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>재생 목록</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>음악 일시 정지</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>음악 재생</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>이전 곡</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>다음 곡</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>무작위 재생</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>전체 반복</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>한 곡 반복</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>반복 안 함</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>음악 바꾸기…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>음악 바꾸기</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>폴더 재생…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>기본 음악</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>이미 기본 음악이 선택되어 있어요.</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>효과음</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>도구 모음 표시</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>패와 배경…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>창 모드</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>환경 설정…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>튜토리얼</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>정보</translation>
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
        <translation>유선</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>가상 네트워크</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>이 컴퓨터 전용</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>기타 네트워크</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>주소를 복사했어요.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>%1 복사</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>이 방의 주소</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>친구와 함께 쓰는 네트워크의 주소를 알려 주세요. 가장 유력한 주소가 맨 위에 있어요.</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>다시 보기</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>모두 11개 레벨이고, 레벨마다 패가 다르게 움직여요.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>레벨마다 제한 시간이 있고, 짝을 맞출 때마다 시간이 조금 늘어요.</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>배경 선택</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>최단 기록 경신!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>최단 기록</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n열</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n행</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>판, %1 %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>빈칸</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>판 열기</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1초</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>판 미리 보기</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>남은 시간: %1초</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>남은 힌트: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>남은 섞기: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>그런 파일은 없어요.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>디스크를 기다리는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>열기</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>먼저 목록에서 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>먼저 목록에서 파일이나 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>이 폴더 사용</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>상위 폴더</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>최상위 폴더예요.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>경로</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>%1 포함</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>이 폴더를 열 수 없어요. %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>이 폴더에는 선택할 것이 없어요.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있어요.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>UTF-8 텍스트가 아니에요.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>내용이 중간에 잘렸어요.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>%1번째 줄이 올바른 JSON이 아니에요.</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>이 게임이 저장하는 내용과 달라요.</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>‘%1’ 값이 잘못되었거나 없어요.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>존재하지 않아요.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>권한이 없어요.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>디스크가 가득 찼어요.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>디스크가 읽기 전용이에요.</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>폴더가 있어야 할 자리에 파일이 있어요.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>파일이 아닌 폴더예요.</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>경로가 너무 길어요.</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>사용 중이에요.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족해요.</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>드라이브가 응답하지 않아요.</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>디스크나 시스템에서 오류가 났어요.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>일반 파일이 아니에요.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>크기가 %1 MiB보다 커요.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>손상되었어요.</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>이 게임도 ffmpeg도 모르는 형식이에요.</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>판매처에서 잠근(DRM) 파일이라 판매처의 앱에서만 재생돼요.</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>음악이 아니라 그림이에요.</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>음악이 아니라 웹 페이지예요. 다운로드에 실패했을 수 있어요.</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>음악이 아니라 텍스트예요.</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>음악이 아니라 문서예요.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>압축 파일이에요. 먼저 압축을 푸세요.</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>음악이 아니라 프로그램이에요.</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>소리가 없는 동영상이에요.</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>중간 부분이 손상되었어요.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>소리가 들어 있지 않아요.</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>%1 패키지가 있어야 읽을 수 있어요.</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>MIDI에는 %1 패키지 같은 사운드 폰트가 필요해요.</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>이 컴퓨터에 있는 파일이 아니에요.</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>재생 목록에서 이름이 깨졌어요. 목록을 UTF-8(.m3u8)로 저장하세요.</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>음악이 들어 있지 않아요.</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>곡이나 폴더가 %Ln개를 넘어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>한 번에 너무 많은 파일을 선택했어요. 대신 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>판에 패가 없어요.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>손상되었거나 이 시스템에서 읽을 수 없는 그림이에요.</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>%1 형식의 그림에는 %2 패키지가 필요해요.</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>이 시스템에서는 이 %1 그림을 읽을 수 없어요. PNG나 JPEG로 저장하세요.</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>아무것도 없거나, 다른 파일에 있는 그림만 보여 주는 파일이에요.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>%n메가픽셀을 넘어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>읽을 수 있는 그림이 들어 있지 않아요.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>승리!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>신기록!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>클리어!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>클래식 판 모양</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>같은 패를 둘씩 이어서 한 판 한 판 깨 나가세요.</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>레벨마다 새 모양</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>첫 레벨의 제한 시간은 %1, 그다음부터는 점점 줄어요.</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>순위표를 지울까요?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>이 순위표의 점수가 영구히 지워져요. 다른 순위표는 그대로예요.</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>준비 완료!</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>규칙은 이게 전부예요. 같은 패 두 개, 그리고 두 번까지 꺾이는 선!</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>시간 제한 없이 하려면 홈에서 게임을 고르고 ‘느긋하게’를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>퍼즐 코드는 puzzle-3-7-v1 같은 형식이고, 난이도는 1부터 5까지예요.</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>결과가 잘렸거나 손상되었어요. 한 줄 전체를 붙여 넣거나 판 코드만 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>판 코드는 16x9-down-7-v1 같은 형식이에요.</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>다른 버전의 게임에서 만든 코드예요.</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>코드에 적힌 패 이동 방식을 알 수 없어요.</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>코드에 적힌 모양을 알 수 없어요.</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>코드에 패 이동이 들어 있지만, 장애물이 있으면 패가 움직이지 않아요.</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>패의 개수는 짝수여야 해요.</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>판 크기는 4×4부터 30×16까지예요.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>판 코드로 시작</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>코드가 같으면 누구나 같은 판이나 퍼즐을 받고, 기록은 남지 않아요. 친구의 결과를 통째로 붙여 넣으면 친구의 고스트와 겨룰 수 있어요.</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>판 코드</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>비취색</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>솔잎색</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>호수색</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>밤하늘색</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>자두색</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>옻칠색</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>다갈색</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>먹색</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>청자색</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>버들잎색</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>하늘색</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>붓꽃색</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>라일락색</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>복숭아색</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>모래색</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>안개색</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>배경색</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>색을 고르거나 %1 같은 여섯 자리 색상 코드를 입력하세요.</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>다른 색</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>점수 ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1콤보</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>콤보</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>%1 이어 하기</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>패 이동</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>장애물이 있으면 패가 움직이지 않아요.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>전통 크기, 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>판 열기…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>연속 일수</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>최단 기록</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>그날의 판은 아직 나오지 않았어요.</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>나중에 클리어</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>당일 클리어</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>지난 판 하기</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>오늘의 판을 깼어요. 내일 새 판이 나와요.</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>걸린 시간만 잴 뿐, 시간 제한은 없어요.</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>날짜가 지난 뒤에 깬 판이에요. 다시 해도 최단 기록은 남지 않아요.</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>당일에 깬 판이에요. 다시 해도 최단 기록은 남지 않아요.</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>지난 판은 ‘나중에 클리어’로 표시돼요. 최단 기록이 남지 않고, 끊긴 연속 일수도 이어지지 않아요.</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>오늘의 판</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>기준 시간 %1</translation>
    </message>
</context>
<context>
    <name>DailyMonth</name>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in Qt&apos;s notation for dates.</extracomment>
        <translation>yyyy년 M월</translation>
    </message>
    <message>
        <source>This is the present month.</source>
        <translation>이번 달이에요.</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>다음 달</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>모두가 같은 판에 도전해요. 판은 매일 바뀌어요.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>오늘의 판 시작</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>‘이어 하기’를 누르면 %1의 판으로 돌아가요.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>친구의 코드로 시작…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>달력</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>막혔어요</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>이을 수 있는 짝이 없어요. 계속하면 이 게임은 기록에서 제외돼요.</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>이을 수 있는 짝이 없어요.</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>이 모양을 삭제할까요?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>저장한 ‘%1’ 모양이 삭제돼요. 편집기에 보이는 내용은 그대로 남아요.</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>롄롄칸을 데스크톱 메뉴에 추가할까요?</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>메뉴에 추가</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>추가 안 함</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1, 표시됨</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>모양. %1열 %2행.</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>방향키로 이동하고 스페이스로 칠해요. Shift와 방향키를 함께 누르면 선을 그려요.</translation>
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
        <translation>내 판의 좌우가 뒤집혔어요.</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>내 판에 안개가 꼈어요.</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>내 판에 패가 더 떨어졌어요.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>시작!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 님에게 거울 공격!</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 님에게 안개 공격!</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 님에게 패 추가 공격!</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님이 들어왔어요.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님이 나갔어요.</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님이 제시간에 짝을 못 맞춰 탈락했어요.</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님이 연결이 끊겨 탈락했어요.</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님이 규칙을 어겨 탈락했어요.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>다시 연결되었어요.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>%1번 포트가 사용 중이라 다른 포트로 방을 열었어요.</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>상대 판의 좌우를 뒤집어요.</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>4초 동안 상대의 패를 4분의 3쯤 가려요. 포인터 주변의 패만 보여요.</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>상대 판에 패 두 쌍을 더 떨어뜨려요.</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>다른 사람의 판을 누르지 않으면 공격은 선두인 상대에게 가요. 공격받는 사람에게는 경고가 뜨고, 공격이 끝나면 5초 동안 안전해요. 같은 공격을 두 번 연달아 받는 일은 없어요.</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>2~6명이 똑같은 판을 받고, 먼저 깨는 사람이 이겨요. 30초 동안 짝을 맞추지 못하면 탈락해요. 모두 힌트와 섞기를 하나씩 가지고 시작해요. 5콤보를 달성하면 힌트, 섞기, 폭탄, 공격 중 하나를 얻고, 아이템을 못 얻은 채 여덟 쌍을 맞춰도 하나를 얻어요.</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>어드밴티지와 칭호</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>방장은 플레이어의 판에서 최대 %n쌍을 미리 없애 줄 수 있어요. 기록에 반영되는 라운드에서는 레이팅이 오르내리고, 레이팅에 따라 열 가지 칭호를 얻어요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>칭호 %1/10 · 레이팅 %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>초보 상대</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>중수 상대</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>고수 상대</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>달인 상대</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>사람 상대</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>%Ln전 %L1승</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>대전: 모두 똑같은 판을 받고, 먼저 깨는 사람이 이겨요.</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>다음 화면에서 상대를 골라요. 컴퓨터와도, 멀리 있는 친구와도 할 수 있어요.</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>씩씩한 아기 오리</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>꾸준한 거북이</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>부지런한 꿀벌</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>폴짝 뛰는 개구리</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>날쌘 토끼</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>영리한 여우</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>눈 밝은 부엉이</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>질주하는 말</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>용맹한 호랑이</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>승천하는 용</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>도움 없이 깨면 별을 더 받아요.</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>세 번째 별은 ‘시간 제한’으로 깨야 받을 수 있어요.</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>%1 안에 깨면 세 번째 별을 받아요.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>패 %n개. 플레이할 수 있는 모양이에요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>표시된 얼음은 녹을 수 없어요. 옆에 패를 놓으세요.</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>표시된 패는 돌에 막혀 다른 패와 이을 수 없어요.</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>표시된 자물쇠는 열 수 없어요. 열쇠를 추가하세요.</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>표시된 열쇠에는 닿을 수 없어요. 길을 터 주세요.</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>표시된 패는 짝을 맞출 수 없어요. 길을 터 주세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>패가 %n개로 홀수예요. 하나를 더하거나 빼세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>패를 그리거나, 바탕으로 삼을 모양을 여세요.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>패</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>얼음</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>돌</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>자물쇠</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>베일</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>새 모양</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>좌우 대칭</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>상하 대칭</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>내가 저장한 모양만 이름을 바꿀 수 있어요.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>내가 저장한 모양만 삭제할 수 있어요.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>해 보기</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>사람</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>The small picture that stands for a player.</extracomment>
        <translation>아바타</translation>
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
        <translation>지원하는 파일</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>빈자리</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>흑돌</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>먹이</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>백돌</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>오목판</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>뱀 코스</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>이긴 라운드</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>속도</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>다음은 뱀 게임</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>먼저 오목</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>백돌은 장애물로 남으니 빨리 이길수록 코스가 쉬워져요. 벽과 돌, 자기 몸을 피해 빨간 먹이로 뱀을 몰고 가세요.

‘최다 라운드’에서는 먹이를 하나 먹으면 그 라운드를 이기고 다시 오목을 둬요. ‘최다 득점’에서는 흑돌도 먹을 수 있는 열매로 바뀌고, 먹을 때마다 몸이 길어져요.</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>흑을 잡고 먼저 둬요. 빈자리에 번갈아 돌을 놓으세요.

가로, 세로, 대각선으로 내 돌을 다섯 개 이상 이으면 이겨요. 백이 먼저 이으면 게임이 끝나요. 힌트와 되돌리기를 쓸 수 있지만, 그 게임은 톱 10에 오르지 못해요.</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>흑을 잡았어요. 둘 차례예요.</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>백이 생각하는 중…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>오목 완성! 이제&#xa0;뱀&#xa0;차례예요.</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>판이 가득 찼어요. 라운드를 다시 시작해요.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>방향키를 누르거나 화면을 밀면 출발해요.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>방향키나 %1 키, 화면 밀기로 조종하세요.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>방향키나 화면 밀기로 조종하세요.</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>라운드 승리! 다시 오목이에요.</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>백이 오목을 완성했어요.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>뱀이 벽에 부딪혔어요.</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>뱀이 돌에 부딪혔어요.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>뱀이 자기 몸을 물었어요.</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>뱀이 코스를 가득 채웠어요.</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>승리!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>이긴 라운드</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>판 미리 보기</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>오목에서 이긴 다음, 남은 돌 사이로 뱀을 몰아 보세요.</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>다음 화면에서 목표와 상대, 뱀의 속도를 골라요.</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>오목에서 이긴 다음, 남은 돌 사이로 뱀을 몰아 보세요.</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>목표</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>먹이를 하나 먹으면 라운드를 이기고 다시 오목을 둬요.</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>부딪히기 전까지 최대한 많이 먹으세요.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>뱀 속도</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>초당 이동 칸 수</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>시작</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>원하는 크기와 모양으로, 시간 제한 없이 한 판 즐기세요.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>작게</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>크게</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>직접 설정</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>마음대로</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>최단 기록은 힌트, 섞기, 되돌리기 같은 도움 없이 깼을 때만 남아요.</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>자유 플레이에서 도움 없이 판을 깨면 최단 기록이 남아요.</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>친구 더 부르기</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>친구와 함께</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>친구 초대</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>어디에 있는 친구든 인터넷으로 들어올 수 있게 방을 열어요.</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>홈 네트워크에 열기</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>방 참가…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>여행에서 얻은 그림</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>모은 그림</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>여행의 레벨 %1 클리어 후에 얻을 수 있어요.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>쓰면 기록 제외</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>쓰면 별 1개만</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>쓰면 실패 처리</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>%Ln점 차감</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>저장과 불러오기</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>공유</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>모드 전환</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>화면 모드</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>패와 뱀이 미끄러지지 않고 바로 이동해요.</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>연결선 표시 시간</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>짝을 맞춘 뒤 선이 보이는 시간이에요.</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>짧게</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>길게</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>아주 길게</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>가능한 짝 개수 표시</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>기록이 걸리지 않은 게임에서 지금 맞출 수 있는 짝이 몇 쌍인지 보여 줘요.</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>내 고스트와 겨루기</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>자유 플레이와 일일 도전에서 내 최단 기록의 페이스를 막대로 보여 줘요.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>기본 제공 음악</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>인터넷 방의 중계 서버</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>공용 중계 서버</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>중계 서버 바꾸기…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>데스크톱 메뉴에 표시</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>프로그램 목록에 이 게임을 넣어요.</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>나</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>친구: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>내 기록: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1초 앞섬</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1초 뒤처짐</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>같은 페이스</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>방을 닫을까요?</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>방에서 나갈까요?</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>이 퍼즐을 포기할까요?</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>이 판을 다시 시작할까요?</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>하던 게임을 끝낼까요?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>방에 남기</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>계속 플레이</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>방 닫기</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>방 나가기</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>이 게임 끝내기</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>지금 방장을 맡고 있어요. 다른 게임을 시작하면 방이 닫혀 모두 나가게 돼요.</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>다른 사람들과 방에 있어요. 다른 게임을 시작하면 방에서 나가게 돼요.</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>진행 중인 라운드도 포기하게 돼요.</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>이 퍼즐의 첫 도전이에요. 포기하면 레이팅에 실패로 반영돼요.</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>모든 패가 처음 자리로 돌아가고 시간도 0부터 다시 재요. 다시 시작한 판은 최단 기록이 남지 않아요.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>‘%1’ 게임이 진행 중이에요. 저장한 게임을 불러오면 하던 게임은 끝나요.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>‘%1’ 게임이 진행 중이에요. 새로 시작하면 하던 게임은 끝나요.</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>구명 튜브가 달린 패를 %n수 안에 구출하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>%n콤보를 달성하고 판을 깨세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>판을 깨세요.</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>구출할 패</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>목표: %1콤보</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>달성</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>최다 %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>목표 달성! 이제 판을 깨세요.</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>난이도 %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>칸이 있는 행이 하나도 없어요.</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>모양에 패가 없어요. 패 자리를 x로 표시하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>‘%1’ 부분은 그림 번호, 점, o, 또는 번호에 i, k, l, v 중 하나를 붙인 것이어야 해요.</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>‘%1’ 부분은 x, o, i, k, l, v, 점, 1, 0 중 하나여야 해요.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>아무것도 적지 않은 칸이 있어요. 빈칸에는 점을 적으세요.</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>그림 번호가 너무 커요(%1번). %2번까지만 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>행의 길이가 %2칸이어야 하는데 %1칸이에요.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>행이 %n칸인데, 최대 %1칸까지만 돼요.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>여기서 두 번째 판이 시작되는데, 판은 하나만 쓸 수 있어요.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>행이 %n개를 넘어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>%1번 그림의 패가 홀수(%2개)예요.</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>모양의 패가 홀수(%1개)예요.</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>없앨 수 있는 패와 닿아 있지 않아 녹을 수 없는 얼음이 있어요.</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>돌에 막혀 다른 패와 이을 수 없는 패가 있어요.</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>자물쇠는 있는데 열쇠가 없어요.</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>자물쇠에 막혀 닿을 수 없는 열쇠가 있어요.</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>장애물 때문에 짝 없는 패가 항상 남아서 깰 수 없어요.</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>진행 중</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>명예의 전당</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>순위표 지우기…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>순위표가 비어 있어요.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>불러오기 사용</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>어드밴티지</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>각 플레이어의 판에서 미리 몇 쌍을 없앨지 정하세요. 어드밴티지가 있는 라운드는 컴퓨터 상대 기록에서 제외돼요.</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>내 어드밴티지</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님의 어드밴티지</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>주제</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>선 잇기</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>패 이동</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>모드</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>조작</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>아이템과 장애물</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>방을 고르고 방장 화면에 보이는 코드를 입력하세요.</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>이 네트워크에서는 방을 검색할 수 없어요. VPN에서는 흔한 일이에요. 방장 화면에 보이는 주소를 입력하거나 초대장을 쓰세요.</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>네트워크에서 방을 찾는 중…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>아직 찾은 방이 없어요. 방장 화면에 보이는 주소를 입력하거나 초대장을 쓰세요.</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>주소</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>방 코드</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>방 코드</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>주소(%1)</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>네트워크에 연결되어 있지 않아요.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>주소: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>모든 주소…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>같은 네트워크의 친구는 ‘방 참가’에서 이 방을 고르거나 주소를 적은 다음 코드를 입력하면 돼요.</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>그림을 준비하는 중…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>친구가 보낸 초대장을 복사해서 여기에 붙여 넣으세요. 메시지를 통째로 넣어도 돼요.</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>초대장</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>붙여넣기</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>초대장이 준비됐어요</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>초대장을 만드는 중…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>채팅에 붙여 넣어 보내세요. 친구는 초대장을 복사한 뒤 ‘함께하기’, ‘시작’, ‘방 참가’를 차례로 누르면 돼요.</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>중계 서버에 연결하고 있어요. 길어도 10초면 돼요.</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>초대장 복사</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>방 참가</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>참가 방법</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>초대장</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>홈 네트워크</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>참가</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>참가 중…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>방에 들어가는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>그림을 얻을 때마다 새 레벨이 담긴 오솔길이 열려요.</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>깨면 별 1개, 힌트·섞기·되돌리기 없이 깨면 2개, 빠르기까지 하면 3개를 받아요.</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>시간 제한이 없어요. 그림은 그대로 얻고, 별은 두 개까지 받아요.</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>별 %n개</numerusform>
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
        <translation>클릭, 터치</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>한 번 더 클릭</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>우클릭, 길게 누르기</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>커서 이동, 뱀 조종</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>다음 패로 이동</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>메뉴 열기</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>내 음악 재생</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>파일이나 폴더를 창에 끌어다 놓기</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>키는 환경 설정에서 바꿀 수 있어요.</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>플레이 메뉴</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>음악 재생/일시 정지</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>반복 방식 바꾸기</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>메뉴 모음</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>게임 메뉴</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>음악 메뉴</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>설정 메뉴</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>도움말 메뉴</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>패 선택</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>같은 패 모두 강조</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>위쪽 다음 패</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>왼쪽 다음 패</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>아래쪽 다음 패</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>오른쪽 다음 패</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>스페이스</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>메뉴 키</translation>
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
        <translation>플레이</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>설정과 도움말</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>판 위에서</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S, D는 자판 배열과 상관없이 미국식 키보드에서 그 자리에 있는 키를 뜻해요.</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>새 키를 누르세요. Backspace는 기존 키를 지우고, Esc는 그대로 둬요.</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>%1 키는 메뉴와 대화 상자에 필요해서 지정할 수 없어요. 다른 키를 누르세요.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 키는 이미 ‘%2’에 쓰고 있어요.</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>고정 키: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>키를 누르세요…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1: 키 없음</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>여기에 지정</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>그대로 두기</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>남은 열쇠: %1</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>일일 도전에서 도움을 받을까요?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>도움 없이 하기</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>도움받기</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>‘깰 수 있을까?’도 도움에 해당해요. 쓰면 이 판은 기록에서 제외돼요.</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>깰 수 있을까?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>알 수 없음</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>한국어</translation>
    </message>
    <message>
        <source>Noto Sans CJK SC</source>
        <extracomment>The font family for characters that the font of the system lacks.</extracomment>
        <translation>Noto Sans CJK KR</translation>
    </message>
</context>
<context>
    <name>LanguageDialog</name>
    <message>
        <source>Same as the System</source>
        <extracomment>The choice that uses the language of the desktop.</extracomment>
        <translation>시스템과 같게</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>영어 이외의 언어는 모두 AI 모델이 번역했어요.</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>롄롄칸에 오신 것을 환영해요</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>처음이신가요? 작은 판 다섯 개로 1분이면 배울 수 있어요.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>튜토리얼은 언제든 도움말 메뉴에서 열 수 있어요.</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>레벨 %1 클리어</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>‘%1’ 그림이 갤러리에 걸렸어요.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>다음 레벨 예고</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>추천 상대 실력</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>내 레이팅 %1에 알맞은 상대예요.</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>모두 초보로</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>모두 중수로</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>모두 고수로</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>모두 달인으로</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>라이브러리</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>선택됨</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>같은 패</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>먼저 고른 패예요.</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>지금 맞출 수 있는 짝이에요.</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>우클릭하거나 길게 누르면 강조돼요.</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>패를 둘씩 없애 판을 비우세요. 같은 패 두 개를 두 번까지 꺾이는 선으로 이을 수 있으면 사라져요. 선은 빈칸만 지날 수 있고, 판 바깥으로 돌아가도 돼요.</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>직선</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>한 번 꺾임</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>두 번 꺾임</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>같은 패인데도 이을 수 없으면 어디서 막혔는지 점선과 × 표시로 알려 줘요.</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>새 판이나 섞은 판은 반드시 깰 수 있지만, 아무 순서로나 맞추면 막힐 수도 있어요. 힌트는 승리로 이어지는 짝을 보여 주고, 그런 짝을 찾지 못하면 그렇다고 알려 줘요. 클래식, 아케이드, 여행에서 되돌리기를 쓰면 맞춘 짝과 그 점수가 취소되고 500점이 더 깎여요. 짝을 맞춘 뒤 4초 안에 다음 짝을 맞추면 ‘콤보’가 이어져요.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>다른 사람들과 함께 있던 방이 있어요. 아직 열려 있다면 돌아갈 수 있어요.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>다시 참가</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>중계 서버 바꾸기…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>틀린 코드가 너무 많이 입력되어 당분간 이 코드로는 아무도 들어올 수 없어요.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>새 코드</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>플레이어가 두 명은 있어야 해요.</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>팀마다 한 명은 있어야 해요.</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>적어도 한 자리에는 사람이 앉아야 해요.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>연결이 끊겼어요. 다시 연결하는 중…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>다음 라운드는 관전해요.</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>모두 준비되면 라운드가 시작돼요.</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>방 닫기</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>방 나가기</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>자리에 앉기</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>준비 취소</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>준비</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>빈자리가 없어요.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>시간이 다 되기 전에 힘을 모아 한 판을 깨세요.</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>모두 똑같은 판을 받아요. 먼저 깨는 사람이 이겨요.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>게임</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>컴퓨터 파트너</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>키보드로 플레이</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>마우스로 플레이</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>방장</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>연결 끊김</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>준비 완료</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>준비 중</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>%n쌍 앞서 출발</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (나)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>이름과 아바타…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>%1의 실력</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>청팀</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>홍팀</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>%1 내보내기</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>컴퓨터 파트너 추가</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>컴퓨터 플레이어 추가</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>이 키보드로 한 명 추가</translation>
    </message>
</context>
<context>
    <name>Logo</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>롄롄칸</translation>
    </message>
</context>
<context>
    <name>LookChoice</name>
    <message numerus="yes">
        <source>This needs %n star(s) from Journey. You have %1.</source>
        <extracomment>%n is the number of stars that unlock a tile back or a table cloth, and %1 the number that the player has.</extracomment>
        <translation>
            <numerusform>여행에서 별 %n개를 모아야 해요. 지금은 %1개예요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>그림이 준비될 때까지 기다려 주세요.</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>동물</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>과일과 채소</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>딤섬과 간식</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>마작</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>내 그림</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>패와 배경</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>그림 폴더 선택…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>그림 시트 자르기…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>기본</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>색상…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>그림…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>여행에서 그림을 얻을 때마다 배경이 하나씩 늘어요.</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>막혔어요</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>깰 수 없어요</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>이을 수 있는 짝이 없어요.</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>계속 두며 이유를 알아보거나 수를 무르세요.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>무르기</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>힌트 %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>섞기 %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>시간 %1초</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>행운!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>불운!</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>롄롄칸</translation>
    </message>
</context>
<context>
    <name>MainMenuBar</name>
    <message>
        <source>Menu bar</source>
        <translation>메뉴 모음</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음악</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>도움말</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>퍼즐을 만드는 중…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>패 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>모양 저장</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>먼저 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>모양 이름</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>같은 이름의 모양이 이미 있어요.</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>직사각형</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>사과</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>종</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>돛단배</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>무지개다리</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>나비</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>선인장</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>케이크</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>낙타</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>자동차</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>성</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>고양이</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>체크무늬</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>체스판</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>갈매기무늬</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>비구름</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>동전</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>게</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>왕관</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>찻잔</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>다이아몬드</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>공룡</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>도미노</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>오리</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>코끼리</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>물고기</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>대문</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>술잔</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>만리장성</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>모래시계</translation>
    </message>
    <message>
        <source>House</source>
        <translation>집</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>아이스크림</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>무당벌레</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>등불</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>마름모무늬</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>달</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>설산</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>버섯</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>부엉이</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>탑</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>판다</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>펭귄</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>바람개비</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>비행기</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>토끼</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>로봇</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>로켓</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>눈송이</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>눈사람</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>소용돌이</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>잠수함</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>과녁</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>찻주전자</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>사원</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>기차</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>소나무</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>튤립</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>거북이</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>우산</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>고래</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>창문</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>지그재그</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>친구(%1)보다 빠름</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>친구(%1)보다 느림</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>친구(%1)와 동률</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>기준 시간(%1)보다 빠름</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>기준 시간(%1)보다 느림</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>기준 시간(%1) 딱 맞춤</translation>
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
        <translation>함께하기</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>끝없는 레벨 도전, 아케이드와&#xa0;러시까지</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>여행</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>열다섯 풍경과 그 속의 오솔길</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>쉬어 가기</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>자유 플레이, 오목과 뱀</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>일일 도전과 퍼즐</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>하루 한 판, 그리고 끝없는&#xa0;퍼즐</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>속도를 겨루거나 힘을&#xa0;모으거나</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>느긋하게</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>클래식, 아케이드, 여행을 시작할 때 ‘느긋하게’를 고르면 시간 제한이 없어요. 대신 시간 보너스가 없고 톱 10에도 오르지 못해요. 여행에서는 그림을 얻고, 별도 두 개까지 받아요.</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>플레이한 라운드</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>플레이한 판</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>도전한 퍼즐</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>플레이한 게임</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>이긴 라운드</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>푼 퍼즐</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>깬 판</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>오목 승리</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>맞춘 짝</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>플레이 시간</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>최다 콤보</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>게임별 한 쌍당 시간 (최근&#xa0;%1초)</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>게임별 점수 (최근&#xa0;%1)</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>시간이 다 되기 전에 판을 깨세요. 레벨이 오를수록 시간이 줄어요. 남긴 시간과 힌트, 섞기는 점수가 돼요.</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>러시</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>남은 시간이 다음 레벨로 이어지고, 레벨마다 새 모양이 나와요. 짝을 맞추면 시간이 조금 늘어요. 콤보를 이으면 점수가 몇 배가 되고, 5콤보마다 아이템을 얻어요.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>아케이드</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>모두 11개 레벨이고, 레벨마다 패가 다르게 움직여요. 짝을 맞추면 시간이 조금 늘고, 가끔 행운이나 불운이 찾아와요.</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>쉬움 최고 점수: %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>보통 최고 점수: %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>어려움 최고 점수: %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>여행</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>그림 열다섯 점을 찾아 갤러리를 채우세요. 그림마다 새로운 모양과 목표가 담긴 다섯 레벨짜리 오솔길도 열려요. 별을 모으면 패 뒷면과 테이블보를 얻고, 실패한 레벨은 다시 도전하면 돼요.</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>그림: %1/%2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>그림: %1/%2 · 별: %3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>자유 플레이</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>크기, 모양, 패 이동을 마음대로 고르고 시간 제한 없이 즐기세요. ‘깰 수 있을까?’는 아직 깰 수 있는지 알려 주고, ‘깰 수 있던 때로’는 깰 수 있을 때까지 되돌려 줘요. 최단 기록은 도움 없이 깼을 때만 남아요.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>일일 도전</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>모두에게 똑같은 자유 플레이 판이 매일 새로 나와요. 며칠 연속으로 깰 수 있는지 도전해 보세요.</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>%1일 연속</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>시간 제한은 없지만 웬만한 수순으로는 깰 수 없는 작은 판이에요. 짝을 가리키면 패가 어떻게 움직일지 보여요. 난이도는 레이팅에 따라 정해지고, 레이팅에는 첫 도전만 반영돼요. 패착을 두거나 힌트를 쓰거나 포기하면 실패예요.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>대전</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>전적: %2전 %1승</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>협동</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>최다 연속 클리어: %1판</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>오목과 뱀</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>최다 라운드: %1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>튜토리얼</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>복기</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>수순</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>음악 선택</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>이 폴더 재생</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>폴더 전체 재생</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>재생 목록: %L1/%L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>음악 볼륨</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>효과음 볼륨</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>여기에 놓으면 음악을 재생해요</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>음악 폴더 선택</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>재생</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>반복</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>전체</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>한 곡</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>음악 볼륨</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>효과음 볼륨</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>신기록!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>톱 10에 올랐어요</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>지난 게임의 점수가 명예의 전당에 올랐어요.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>순위</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>이긴 라운드</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>신기록으로 1위!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>톱 10 중 %1위!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>익명</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>나</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>청팀</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>홍팀</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n승</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>클리어</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>탈락, %n개 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>패 %n개 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n쌍</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>빨간 하트</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>파란 물방울</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>노란 번개</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>보라 달</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>초록 새싹</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>분홍 꽃</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>수박</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>바나나</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>포도</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>체리</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>파인애플</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>당근</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>딸기</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>가지</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>청경채</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>연근</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>표고버섯</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>옥수수</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>용과</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>복숭아</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>고추</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>스타프루트</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>호박</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>완두콩</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>마늘</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>호리병박</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>감</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>리치</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>브로콜리</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>망고스틴</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>죽순</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>아보카도</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>귤</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>석류</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>땅콩</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>무</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>코코넛</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>두리안</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>파</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>블루베리</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>사탕수수</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>사과</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <extracomment>Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.</extracomment>
        <translation>탕후루</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>쭝쯔</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>샤오룽바오</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>버블티</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>찻주전자</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>복숭아 찐빵</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>월병</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>아이스크림콘</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>알사탕</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>딸기 케이크</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>도넛</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>탕위안</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>진저브레드 쿠키</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>막대 사탕</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>판 초콜릿</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>에그타르트</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>붕어빵</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>지팡이 사탕</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>마카롱</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>프레첼</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>컵케이크</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>캐러멜 푸딩</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>아이스바</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>만두</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>초콜릿 상자</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>롤케이크</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>팬케이크</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>솜사탕</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>젤리</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>에그 와플</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>꿀단지</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>크루아상</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>망고 빙수</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>춘권</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>곰 젤리</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>생일 케이크</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>쥐</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>소</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>호랑이</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>토끼</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>용</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>뱀</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>말</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>양</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>원숭이</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>닭</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>개</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>돼지</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>판다</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>비단잉어</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>두루미</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>거북이</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>나비</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>부엉이</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>고래</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>꽃게</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>개구리</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>여우</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>고양이</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>코끼리</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>공작</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>꿀벌</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>문어</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>사슴</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>오리</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>달팽이</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>펭귄</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>무당벌레</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>고슴도치</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>박쥐</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>해마</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>잠자리</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>돌</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>그림 %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1통</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1삭</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>홍중</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>녹발</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>백판</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>동풍</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>남풍</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>서풍</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>북풍</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1만</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>매화</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>난초</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1, 구출 대상</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>얼음 속 %1</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>열쇠가 달린 %1</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1, 잠김</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>베일에 가린 패</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>베일 속 %1</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>비취색 패 뒷면</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>산호색 패 뒷면</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>쪽빛 패 뒷면</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>자두색 패 뒷면</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>금색 패 뒷면</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>대나무 테이블보</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>물결 테이블보</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>비단 테이블보</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>별밤 테이블보</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1, %2행 %3열</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>무릉도원</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>이강의 새벽</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>비 내리는 차밭</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>물의 마을</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>대나무 바다</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>서호의 연꽃</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>다랑논</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>황산의 운해</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>월아천</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>초원의 저녁</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>만리장성의 가을</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>한가위 보름달</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>설산의 호수</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>눈 속의 매화</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>등불 축제</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>최다 라운드</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>최다 득점</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>초보</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>중수</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>고수</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>달인</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · 느긋하게</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · 기록&#xa0;제외: 공개된&#xa0;판</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · 기록&#xa0;제외: 이미&#xa0;본&#xa0;판</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · 기록&#xa0;제외: 도움받음</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · 기록&#xa0;제외: 되돌아감</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>이동 없음</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>위아래로 이동</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>양옆으로 이동</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>가운데 행으로 이동</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>가운데 열로 이동</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>위는 왼쪽, 아래는 오른쪽으로</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>왼쪽은 아래, 오른쪽은 위로</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>네 귀퉁이로 이동</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>한가운데로 이동</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>저장했어요.</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>저장한 게임을 불러왔어요.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>저장한 게임이 없어요.</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>판 코드를 복사했어요: %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>복사했어요. 친구가 ‘판 코드로 시작’에 붙여 넣으면 돼요.</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>다른 창에서 모양을 그렸어요. 그 창에서 그리던 상태로 바꿨어요.</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>모양을 텍스트로 복사했어요.</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>‘%1’ 모양을 저장했어요. 자유 플레이에서 골라 보세요.</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>모양 이름을 바꿨어요: ‘%1’</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>‘%1’ 모양을 삭제했어요. 그린 내용은 남아 있어요.</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>‘%1’ 모양이 이미 있어요.</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>복사한 텍스트는 모양이 아니에요.</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>다음 클래식 게임부터 적용돼요.</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>데스크톱 메뉴에 추가했어요. 환경 설정에서 다시 뺄 수 있어요.</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>데스크톱 메뉴에서 뺐어요.</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>사운드 장치를 찾지 못해 소리가 나지 않아요.</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>음악을 바꿨어요: ‘%1’</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>음악을 %n곡짜리 목록으로 바꿨어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>사용한 그림: %1개.</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>중복이라 건너뜀: %1개.</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>읽을 수 없어 건너뜀: %1개.</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>필요 없는 파일: %1개.</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>이 게임을 다른 창에서 이어서 했어요. 그 창에서 하던 상태로 바꿨어요.</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>이 게임은 다른 창에서 끝났어요.</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>날짜가 과거로 바뀌어서 이번 일일 도전은 연속 일수에 들어가지 않아요.</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>‘%1’ 재생에 실패했어요.</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>그 밖에 %n곡을 재생하지 못했어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>‘%1’ 사용에 실패했어요.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>신기록!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>이 패를 선택했어요.</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>그 수로는 퍼즐을 풀 수 없어요.</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>시간이 멈췄어요.</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>새 아이템: %1.</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>힌트: %1행 %2열과 %3행 %4열.</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>패를 섞었어요.</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>한 수 되돌렸어요.</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>다시 실행했어요.</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n콤보. %1쌍 남았어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>맞췄어요. %1쌍 남았어요.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>패 %n개를 구출했어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>열쇠 %n개를 얻었어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>자물쇠 %n개가 열렸어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>얼음 %n개가 녹았어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>베일 %n개가 걷혔어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>이 짝은 맞출 수 있지만 판을 깬다는 보장은 없어요.</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>이 짝은 맞출 수 있지만, 되돌리기나 섞기 없이는 판을 깰 수 없어요.</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>이을 수 있는 짝이 없어서 패를 섞었어요.</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>길을 막던 돌이 부서졌어요.</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>길을 막던 자물쇠가 열렸어요.</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>길을 막던 얼음이 녹았어요.</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>아직 깰 수 있는 판이라 되돌아갈 필요가 없어요.</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>깰 수 있던 %n수 전으로 돌아왔어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>확실히 깰 수 있는 때를 찾지 못해 처음으로 돌아왔어요.</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>터뜨릴 패를 고르세요.</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>안 보이나요? 힌트를 써 보세요.</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>바탕 모양 고르기</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>빈 판</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>그린 내용이 저장되지 않았어요. 게임을 종료하기 전까지는 되돌리기로 되살릴 수 있어요.</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>가능한 짝</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>순위</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>남은 패</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>순위</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>남은 패</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>시간 제한이 없고, 톱 10에는 오르지 못해요.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>진행 방식</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>시간 제한</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>느긋하게</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>기준 시간</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>나감</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>오프라인</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>키보드</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>%1 님이 선택함</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>준비되면 시작하세요</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>‘시작’을 누르면 패가 보여요.</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>‘시작’을 누르면 시간이 흘러요.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>시작</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>한마디…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>한마디 보내기</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>한마디 숨기기</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>안녕하세요!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>행운을 빌어요!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>잘하시네요!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>아슬아슬했어요!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>한 판 더 해요?</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>잠시만요.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>고마워요!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>먼저 가 볼게요. 안녕!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>최단 기록</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>이전 그림</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>첫 번째 그림이에요.</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>다음 그림</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>여행에서 레벨을 더 깨면 그림을 더 얻을 수 있어요.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>이 레벨 시작</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>배경으로 사용</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>아이템</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>내 이름과 아바타</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>페이지</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>일반</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>단축키 초기화</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>모든 키가 이미 기본값이에요.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>다음(%n개 더)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>%n개 남음</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>포기</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>실패로 처리</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>판 미리 보기</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>맞추기 전에 몇 수 앞을 내다보세요.</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>짝을 가리키면 패가 어떻게 움직일지 보여요.</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>첫 도전에 푼 퍼즐: %L2개 중 %L1개</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>아직 기록 없음</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>퍼즐에 도전하면 이 그래프에 레이팅 변화가 나타나요.</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>레이팅</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>레이팅 · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>시간 제한이 없는 작은 판이에요. 아무렇게나 맞추면 막히니, 깰 수 있는 수순을 찾아보세요.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>친구의 코드로 시작…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>내 레이팅에 맞게</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>레이팅 %1 · 난이도 %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>원하는 난이도</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>첫 도전만 반영돼요. 패착을 두거나 힌트를 쓰거나 포기하면 실패예요.</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>운만으로는 잘해야 %L1번에 한 번 깰 수 있어요. 레이팅은 바뀌지 않아요.</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>게임을 종료할까요?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>그래도 종료</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>다른 사람과 대전 중이에요. 종료하면 이번 라운드를 포기하게 돼요.</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>지금 방장을 맡고 있어요. 종료하면 방이 닫혀 모두 나가게 돼요.</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>다른 사람들과 방에 있어요. 종료하면 남은 사람들끼리 계속해요.</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>지금 종료하면 아직 저장하지 못한 내용이 사라져요. 취소하면 저장을 계속 시도해요.</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>이제 모두 저장되었으니 종료해도 괜찮아요.</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>종료</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>탈락</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>오프라인</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>안개 속</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>내 공격: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>%1 님의 공격: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>내 공격 대상</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>이 플레이어 관전</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%n콤보</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>레이팅이 %1점에서 %2점이 되었어요. 최고는 %3점이었어요.</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>새 칭호!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>내 칭호</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>레이팅</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>클리어</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>막힘</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>목표 실패</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>다시 보기</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>최근에 플레이한 20판을 여기서 다시 볼 수 있어요.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>최고 점수 %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>최단 기록 %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>서로 다른 패예요.</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>그 길은 세 번 꺾여요. 선은 두 번까지만 꺾일 수 있어요.</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>패가 길을 막고 있어요.</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>돌이 길을 막고 있어요.</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>돌은 없앨 수 없어요.</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>잠긴 패예요. 먼저 열쇠를 모두 모으세요.</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>얼어붙은 패예요. 먼저 옆에 있는 패를 없애세요.</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>5콤보를 달성하면 아이템을 얻어요.</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>남은 힌트가 없어요.</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>남은 섞기가 없어요.</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>폭탄이 없어요.</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>시간 정지가 없어요.</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>거울이 없어요.</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>안개가 없어요.</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>패 추가 아이템이 없어요.</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>시간이 이미 멈춰 있어요.</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>이 게임에는 없는 아이템이에요.</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>이 게임은 되돌릴 수 없어요.</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>이을 수 있는 짝이 없어서 보여 줄 힌트가 없어요.</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>이대로는 깰 수 없어요. 먼저 수를 무르세요.</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>되돌릴 것이 없어요.</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>다시 실행할 것이 없어요.</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>되돌리기에는 %Ln점이 필요한데, 아직 점수가 모자라요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>‘깰 수 있던 때로’는 자유 플레이와 일일 도전 전용이에요.</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>중계 서버 주소가 아니에요. 주소는 https:// 또는 http://로 시작해요.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>중계 서버</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>공용 중계 서버 사용</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>중계 서버는 친구가 인터넷으로 내 방에 들어올 수 있게 도와줘요. 공용 중계 서버를 쓰려면 비워 두고, 직접 또는 친구가 운영하는 서버를 쓰려면 그 주소를 입력하세요.</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>중계 서버 주소</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>이 중계 서버를 쓸까요?</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>인터넷으로 플레이할까요?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>초대장 만들기</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>방 참가</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>게임은 암호화되지만, 같은 방에 있는 사람은 내 인터넷 주소를 알 수 있어요. 아는 사람과 플레이하세요.</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>이 초대장은 공용 서버도 내 서버도 아닌 중계 서버를 거쳐요. 그 운영자는 내 주소를 볼 수 있지만 게임 내용은 읽을 수 없어요. 보낸 사람을 믿을 수 있을 때만 참가하세요.</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>공용 중계 서버가 서로를 이어 줘요. 서버는 내 주소를 볼 수 있지만 게임 내용은 읽을 수 없어요. iroh를 만든 number 0에서 운영하며, 작동을 보장하지는 않아요.</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>내 중계 서버가 서로를 이어 줘요. 서버는 내 주소를 볼 수 있지만 게임 내용은 읽을 수 없어요.</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>모양 이름 바꾸기</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>판 클리어</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>승리!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>도달한 레벨</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>최다 콤보</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>연속 일수</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Lianliankan</source>
        <extracomment>The name of the game.</extracomment>
        <translation>롄롄칸</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>A part of a copied result: the player used Hint, Shuffle or Undo.</extracomment>
        <translation>도움받음</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>시간이 다 됐어요.</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>이을 수 있는 짝도, 남은 섞기도 없어요.</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>남은 횟수로는 패를 모두 구출할 수 없어요.</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>남은 짝으로는 %n콤보를 채울 수 없어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>패를 모두 구출했어요.</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>%1 만에 판을 깼어요.</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>판을 깼어요.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>%n개 레벨을 모두 깼어요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>오래 고민한 수</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>여기서부터 하기</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>여기서는 이을 수 있는 짝이 없어요. 먼저 몇 수 전으로 돌아가세요.</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>재생</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>스페이스</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>속도: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day and its month, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>M월 d일</translation>
    </message>
</context>
<context>
    <name>ReviewVerdict</name>
    <message>
        <source>Show Losing Move</source>
        <extracomment>A button that plays the move that lost the board.</extracomment>
        <translation>패착 보기</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>%1번째 수로 이동</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>이기는 수순 보기</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>이전 패착</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>패착 %1/%2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>다음 패착</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>%1번째 수가 패착이었어요.</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>늦어도 %1번째 수에서 깰 수 없는 판이 되었어요.</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>처음부터 깰 수 없는 판이었어요.</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>패착 없이 깼어요.</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>패착은 없었어요.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>수순을 살펴보는 중…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>구출 레벨에서는 수를 평가하지 않아요.</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>패착을 찾지 못했어요.</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>정확히 어느 수인지 찾는 중…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>그보다 앞선 수가 패착인지는 너무 어려워서 판단하지 못했어요.</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>어떤 순서로 맞춰도 깰 수 없어요.</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>그동안 한 수씩 넘겨 볼 수 있어요.</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>수순을 다시 보며 어디서 시간을 썼는지 확인할 수 있어요.</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>판단하기 어려운 수가 있어서, 그중에 패착이 있을 수도 있어요.</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>%1번째 수 뒤에는 다시 깰 수 있게 되었어요.</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>이기는 수순: %1/%2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>%1번째 수 직전</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>마지막 수 직후</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>클리어</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>깰 수 있음</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>깰 수 없음</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>깰 수 있는지 알 수 없음</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>짝을 잘못 골랐어요. 이기는 수순에서는 이 패들을 다르게 짝지어요.</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>너무 일렀어요. 이기는 수순에서는 이 짝을 나중에 맞춰요.</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>이 폭탄을 쓰기 전까지는 깰 수 있었어요.</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>여기서 섞기 전까지는 깰 수 있었어요.</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>이 공격을 받기 전까지는 깰 수 있었어요.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>%1 걸렸어요.</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>아직 깰 수 있었는데 시간이 다 됐어요.</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>레벨 목표를 이루지 못했어요.</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>게임이 끝났을 때도 아직 깰 수 있는 판이었어요.</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>패착</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>이기는 수</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>올바른 짝</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>없앨 수 없는 패</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>맞출 수 있는 짝 %n쌍</numerusform>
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
        <translation>방금 없앤 패: %1행 %2열과 %3행 %4열.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>플레이어 %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>키보드 플레이어</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>바오</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>불꽃이</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>어흥이</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>찹쌀이</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>슬기</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>롄롄칸 같이 해요! ‘함께하기’, ‘시작’, ‘방 참가’를 차례로 누르고 이걸 붙여 넣으세요: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>방장이 게임을 대전으로 바꿨어요.</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>방장이 게임을 협동으로 바꿨어요.</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>방에서 라운드가 시작됐어요.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>초대장을 복사했어요. 채팅에 붙여 넣어 보내세요.</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>방 코드가 틀렸어요.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>코드를 너무 많이 틀렸어요. 1분 뒤에 다시 해 보세요.</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>이 방에 틀린 코드가 너무 많이 입력됐어요. 방장에게 새 코드를 받으세요.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>더 이상 쓸 수 없는 초대장이에요. 방장에게 새로 받으세요.</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>그 방에는 이제 내 자리가 없어요. 방장에게 다시 초대해 달라고 하세요.</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>다른 창에서 그 방의 내 자리를 쓰고 있어요.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>방이 가득 찼어요.</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>방장과 게임 버전이 달라요. 예전 버전을 쓰는 쪽이 업그레이드해야 해요.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>방장이 나를 방에서 내보냈어요.</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>방장 쪽에서 내가 둔 수를 받아들이지 않아 방에서 나오게 됐어요.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>방장이 방을 닫았어요.</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>이 텍스트에는 초대장이 없어요. 초대장은 ‘llk1’로 시작하는 긴 문자열이에요.</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>초대장이 잘렸어요. 전체를 복사해서 다시 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>초대장의 글자 일부가 바뀌었어요. 다시 복사하세요.</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>그런 주소의 컴퓨터는 없어요. 주소는 192.168.1.5:47015 같은 형식이에요.</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>그 주소에서 응답하는 방이 없어요. 방화벽이 막고 있지는 않나요?</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>방이 응답하지 않아요. 방장이 닫았을 수도 있어요.</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>중계 서버가 응답하지 않아요. 인터넷 연결을 확인하세요.</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>그 주소에서 응답은 오지만 이 게임의 방이 아니에요.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>방장과 연결이 끊겼어요.</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>여기서는 방을 열 수 없어요. settings.json의 ‘room_address’를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>친구와 함께</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>‘친구 초대’를 누르면 채팅으로 보낼 초대장이 복사되고, 친구는 그것을 붙여 넣어 참가해요. 홈 네트워크에서는 여섯 자리 코드만 있으면 돼요. 모든 방은 암호화되고, 방에서 하는 라운드는 일시 정지되지 않아요. 라운드 도중에 들어온 사람은 관전하다가 다음 라운드부터 자리에 앉을 수 있어요.</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>협동 판 모양</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>대전 판 모양</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>다른 사람들과 방에 있어요. 대전과 협동은 방장이 대기실에서 바꿀 수 있어요.</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 님이 나에게 거울 공격!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 님이 나에게 안개 공격!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 님이 나에게 패 추가 공격!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 님이 %2 님에게 거울 공격!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 님이 %2 님에게 안개 공격!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 님이 %2 님에게 패 추가 공격!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>이번 라운드에서 탈락했어요.</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>%n초 안에 짝을 맞추지 않으면 탈락해요.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님이 탈락했어요.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>연결이 끊겼어요. 다시 연결하는 중…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>방장의 모양</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>%1판째</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>%1라운드</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>방장만 바꿀 수 있어요.</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>라운드마다 새 모양</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>콤보로 도움 아이템과 공격을 얻어요.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>팀전</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>팀원 중 한 명만 깨도 팀이 이겨요.</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>모양</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>모양: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>방장이 만든 모양</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>어드밴티지</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>느린 플레이어는 더 적은 패로 시작해요.</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>설정…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>판마다 새 모양</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>인원이 모자라 다음 라운드를 할 수 없어요.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>다른 사람을 기다리는 중…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>대기실</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>준비</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>%n콤보를 달성하고 판을 깨세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>판을 깨면 이 그림을 얻어요.</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>판을 깨세요.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>제한 시간 %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>%1 안에 깨면 세 번째 별</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>최단 기록 %1</translation>
    </message>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>구명 튜브가 달린 패를 %n수 안에 구출하세요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>잠김</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>별 %n개, 다음에 할 레벨</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>레벨 %1 클리어 후에 열려요.</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>여행 지도</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>이전 레벨 보기</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>다음 레벨 보기</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>스크롤 막대</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>오솔길의 별: %2개 중 %1개</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>별: %1/%2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>아직 기록 없음</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>새 패 뒷면까지 별 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>새 테이블보까지 별 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>%1 다시 보기</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>한 번 주어진 시간으로 끝까지 달려요. 짝을 맞추면 시간이 늘고, 콤보를 이으면 아이템을 얻어요.</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>러시는 항상 시간 제한이 있어요. 처음 클릭하면 %1부터 시간이 줄어요.</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>모양 저장</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>레벨 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>잠김</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>스크롤 막대</translation>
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
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>언어…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>모양</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>모양: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>모양 선택</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>무작위</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>레벨마다 새 모양</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>그림 시트 선택</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>그림: %1개</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>빈칸: %1개</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>중복: %1개</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>필요 없음: %1개</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>그림 시트 자르기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>이 그림 사용</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>이 격자로는 그림이 나오지 않아요. 열이나 행 수를 바꾸세요.</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>격자를 겹친 시트예요. 빠지는 칸은 어둡게 표시돼요.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>움직이지 않아요.</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>모든 열이 아래로 떨어져요.</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>모든 행이 왼쪽으로 몰려요.</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>반씩 위아래로 갈라져요.</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>반씩 좌우로 갈라져요.</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>위아래에서 가운데로 모여요.</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>좌우에서 가운데로 모여요.</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>위쪽 행은 왼쪽, 아래쪽 행은 오른쪽으로 가요.</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>왼쪽 열은 아래로, 오른쪽 열은 위로 가요.</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>패가 네 귀퉁이로 흩어져요.</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>패가 한가운데로 모여요.</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>짝을 맞출 때마다 남은 패가 움직이기도 해요. 방향은 판 옆의 표지판이 알려 줘요.</translation>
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
        <translation>%1행 %2열의 패와 이을 수 있어요.</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 패가 %2행 %3열로 이동하게 돼요.</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>성공</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>연습이라서 레이팅은 바뀌지 않아요.</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>끝내 풀었지만 첫 도전은 실패였어요.</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>첫 도전에 풀었어요.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>코드 복사</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>다음 퍼즐의 난이도: %1</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>결과 없음</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>청팀 승리!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>홍팀 승리!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님 승리!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>우리 팀 승리!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>상대 팀 승리</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>%1위를 했어요</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 님 승리.</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>새 칭호를 얻었어요: %1.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>이번 라운드는 기록에서 제외돼요.</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>연결이 끊겼거나, 마지막까지 남은 플레이어가 짝을 하나도 맞추지 않았어요.</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>준비 완료</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>어드밴티지: %n쌍</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>%1초 이상 남기면 별 3개</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>이어 하기</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>새 게임에 적용돼요. 하던 게임은 그대로예요.</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>아직 기록 없음</translation>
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
        <translation>같은 패 두 개를 고르세요. 직선으로 이어져요.</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>선은 꺾여도 돼요. 두 패를 고르세요.</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>선은 두 번까지 꺾일 수 있어요. 두 쌍을 모두 맞추세요.</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>선은 판 바깥으로 돌아가도 돼요. 두 쌍을 모두 맞추세요.</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>빛나는 두 패를 맞춰 보세요.</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>길이 막혀 있어요. 다른 짝을 맞춰 길을 트세요.</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>이제 길이 열렸어요. 나머지도 맞추세요.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>%1/%2단계</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>패를 클릭하거나 방향키와 %1 키를 쓰세요.</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Esc를 누르면 건너뛰어요.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>%2단계 중 %1단계: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>잘했어요!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1 줄이기, 현재 %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1 늘리기, 현재 %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 읽기에 실패했어요.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 쓰기에 실패했어요.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 파일은 더 새로운 버전의 게임에서 만든 것이라 읽지도 덮어쓰지도 않아요.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 링크가 가리키는 파일이 없어요. 파일이 돌아올 때까지 그곳에는 아무것도 저장하지 않아요.</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 경로에 UTF-8이 아닌 이름이 있어요. 그 폴더의 이름을 바꾸고 다시 해 보세요.</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 파일을 일부만 읽었어요.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 파일이 손상됐어요.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is the name of a part of a file. Use the quotation marks of the language.</extracomment>
        <translation>‘%1’</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>This separates the names in a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>빠진 부분: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>빠진 부분: %1 외 %n개.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>원본은 ‘%1’ 파일로 보관했어요.</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>파일은 그대로 두었어요.</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>이제 ‘%1’ 파일을 저장했어요.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>강조됨</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>그림 폴더 선택</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>오솔길 %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>레벨 %1/%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · 느긋하게</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · 기록&#xa0;제외: 지난&#xa0;판</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>좋아요!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>대단해요!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>불붙었어요!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>전설이에요!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>남은 짝</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>점수</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>남은 횟수</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>점수</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>남은 횟수</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>남은 짝</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>%1 다시 보기</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>시간</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>시간 정지: %1초</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>초</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation>두 번까지 꺾이는 선으로 이을 수 있는 같은 패 두 개를 고르세요.</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>2~6명이 시간이 다 되기 전에 한 판을 함께 깨요. 깰 때마다 더 큰 판이 나와요. 몇 판이나 연속으로 깰 수 있을까요?</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>색과 표식</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>플레이어마다 색과 표식이 있고, 선택한 패와 연결선에 나타나요. 두 사람이 같은 패를 가져가면 먼저 맞춘 쪽이 인정되고, 늦은 쪽도 손해는 없어요.</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>모든 것을 함께</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>누가 맞추든 콤보가 이어지고, 5콤보마다 누구나 쓸 수 있는 힌트, 섞기, 폭탄, 시간 정지 중 하나를 얻어요. 막히면 공짜로 섞어 주고, 느리다고 탈락하지도 않아요.</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>컴퓨터 한 대로</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>대기실에서 ‘이 키보드로 한 명 추가’를 누르세요. 한 사람은 마우스로, 다른 사람은 키보드로 해요. 컴퓨터 파트너와 할 수도 있어요. 파트너는 내 속도에 맞춰 주고, 내가 선택한 패는 건드리지 않아요.</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n판 연속</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>아직 기록 없음</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>누구와 함께했든, 연속으로 가장 많이 깬 판 수가 기록이 돼요.</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>함께 깼어요!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>%1 만에 깼어요.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>%n쌍이 남았어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>%n판을 연속으로 깼어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>다음 판</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>연속 클리어</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>내 최고 기록</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>협동: 제한 시간 안에 모두가 한 판을 함께 깨요. 몇 판이나 연속으로 깰 수 있을까요?</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>다음 화면에서 누구와 할지 골라요. 컴퓨터 파트너, 옆 사람, 멀리 있는 친구 모두 좋아요.</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>한 사람은 마우스로, 다른 사람은 키보드로 해요.</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>이름</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>이긴 라운드</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>속도</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>레벨</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>콤보</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>익명</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>아직 아무도 없어요. 게임을 마치고 첫 주인공이 되어 보세요.</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* 불러오기를 쓴 게임이에요.</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>곡 목록</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>오솔길 시작</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>레벨 %1 클리어</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>목표 실패</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>마지막 오솔길의 끝에 다다랐어요.</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>여행 지도</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>걸린 시간</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>구출한 패</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>최다 콤보</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>남은 짝</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>다음 레벨 예고</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>곡을 찾는 중…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>연습</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>첫 도전</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>실패</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>성공</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>레이팅에 반영되지 않아요.</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>패착을 두거나 힌트를 쓰면 실패예요.</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>더 잃을 것은 없으니 계속해 보세요.</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>잔잔한 물</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>용선 경주</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>달빛 대숲</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>맞출 수 있는 짝을 표시하고 연결선을 그려 줘요.</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>판을 깰 수 있도록 남은 패를 섞어요.</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>아무 패나 고르세요. 얼어붙은 패도 돼요. 같은 패 하나가 어디에 있든 함께 사라져요.</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>8초 동안 시간이 멈추고, 그동안 콤보도 끊기지 않아요.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>돌</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>돌은 선을 막고 사라지지 않아요. 돌을 피해 패를 없애세요.</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>얼음</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>얼어붙은 패는 선을 가로막고, 고를 수도 없어요. 상하좌우로 맞닿은 패가 사라지면 녹아요.</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>열쇠와 자물쇠</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>잠긴 패는 선을 가로막고, 고를 수도 없어요. 열쇠가 달린 마지막 패가 사라지면 자물쇠가 모두 열려요.</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>베일</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>베일에 가린 패도 맞출 수 있지만, 그림은 선택한 동안에만 보여요. 상하좌우로 맞닿은 패가 사라지면 베일이 걷혀요.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>구출</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>여행의 일부 레벨에서는 구명 튜브가 달린 패만 없애면 돼요. 대신 짝을 맞출 수 있는 횟수가 정해져 있어요.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>콤보 잇기</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>여행의 일부 레벨에서는 판을 깨는 것은 물론, 정해진 수만큼 콤보도 이어야 해요.</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>짝을 맞추면 시간이 늘고, 빠르게 콤보를 이으면 아이템을 얻어요.</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>누구보다 먼저 판을 깨세요. 30초 동안 짝을 맞추지 못하면 탈락해요.</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>시간 안에 함께 판을 깨세요. 색 테두리는 파트너가 고른 패예요.</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>짝을 맞출 때마다 패가 이 표지판의 방향으로 움직여요.</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>돌은 사라지지 않으니 선이 돌을 피해 가야 해요.</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>바로 옆의 패를 맞추면 얼음이 녹아요.</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>열쇠가 달린 패를 모두 맞추면 자물쇠가 열려요.</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>베일에 가린 패는 고르면 엿볼 수 있고, 옆의 패를 맞추면 베일이 걷혀요.</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>남은 횟수를 다 쓰기 전에 구명 튜브가 달린 패를 모두 맞추세요.</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>짝을 빠르게 연달아 맞춰 목표 콤보를 채운 다음 판을 깨세요.</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>힌트는 맞출 수 있는 짝을 보여 줘요.</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>섞기는 패를 섞어 맞출 수 있는 짝을 만들어 줘요.</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>폭탄은 고른 패를 같은 패 하나와 함께 없애요.</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>시간 정지는 8초 동안 시간을 멈춰요. 그동안에도 계속 맞출 수 있어요.</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>거울은 판의 좌우를 뒤집는 공격이에요.</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>안개는 4초 동안 가까운 패만 남기고 모두 가리는 공격이에요.</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>패 추가는 판에 패 두 쌍을 더하는 공격이에요.</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>팁 닫기</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>잠금 해제: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>써 보기…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>다른 게임에서 이미 본 판이라 기록에서 제외돼요.</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>도움을 받은 게임이라 기록에서 제외돼요.</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>불러오기나 다른 창 때문에 이전 상태로 돌아간 게임이라 기록에서 제외돼요.</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>날짜가 지난 일일 도전은 최단 기록이 남지 않고 연속 일수에도 들어가지 않아요.</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>느긋하게 한 게임은 기록에서 제외돼요.</translation>
    </message>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>미리 알 수 있었던 판이라 기록에서 제외돼요.</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (무음)</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1초</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>끝날 때</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>%1번째 수</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>끝날 때 %1 고민</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>%2번째 수 전에 %1 고민</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>데스크톱의 파일 대화 상자에서 선택하기를 기다리고 있어요.</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>자리에 앉기</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>빈자리가 없어요.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>관전 중</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>%1 님을 관전 중</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>작은 판을 누르면 그 플레이어를 관전해요.</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>다음 라운드에 참가해요.</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>관전:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>관전자가 없어요.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>관전만 하기</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>관전석이 가득 찼어요.</translation>
    </message>
</context>
</TS>
