<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lianliankan.Lianliankan</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Lianliankan</name>
  <name xml:lang="ko">롄롄칸</name>
  <name xml:lang="zh-CN">连连看</name>
  <name xml:lang="zh-TW">連連看</name>
  <summary>Join equal tiles with a line of at most two turns</summary>
  <summary xml:lang="de">Gleiche Steine durch eine Linie mit höchstens zwei Knicken verbinden</summary>
  <summary xml:lang="es">Une fichas iguales con una línea de dos giros como máximo</summary>
  <summary xml:lang="fr">Reliez les tuiles identiques d’un trait, en deux virages au plus</summary>
  <summary xml:lang="id">Hubungkan ubin yang sama dengan paling banyak dua belokan</summary>
  <summary xml:lang="ja">曲がり角2つまでの線で同じ牌をつないで消す</summary>
  <summary xml:lang="ko">같은 패를 두 번까지 꺾이는 선으로 이으세요</summary>
  <summary xml:lang="pt-BR">Ligue peças iguais com uma linha de no máximo duas curvas</summary>
  <summary xml:lang="ru">Соединяйте одинаковые фишки линией не более чем с двумя поворотами</summary>
  <summary xml:lang="th">เชื่อมไพ่ที่เหมือนกันด้วยเส้นที่เลี้ยวไม่เกินสองครั้ง</summary>
  <summary xml:lang="vi">Nối các quân giống nhau bằng một đường rẽ tối đa hai lần</summary>
  <summary xml:lang="zh-CN">用最多拐两个弯的线连起相同的牌</summary>
  <summary xml:lang="zh-TW">用轉彎不超過兩次的線，連起相同的牌</summary>
  <description>
    <p>Clear the board two tiles at a time, against the clock or at your own pace. A one-minute lesson teaches the rule. Every new or shuffled board can be won, even when the tiles slide.</p>
    <p xml:lang="de">Räume das Brett Paar für Paar ab, gegen die Uhr oder in deinem eigenen Tempo. Die Regel lernst du in einer Minute. Jedes neue oder gemischte Brett ist lösbar, auch wenn die Steine rutschen.</p>
    <p xml:lang="es">Despeja el tablero quitando las fichas de dos en dos, contra reloj o a tu ritmo. Aprende la regla con una lección de un minuto. Todo tablero nuevo o recién mezclado tiene solución, incluso cuando las fichas se deslizan.</p>
    <p xml:lang="fr">Videz le plateau deux tuiles à la fois, contre la montre ou à votre rythme. Une leçon d’une minute vous apprend la règle. Un plateau qui vient d’être distribué ou mélangé peut toujours être vidé, même quand les tuiles glissent.</p>
    <p xml:lang="id">Tuntaskan papan sepasang demi sepasang, berpacu dengan waktu atau dengan santai. Aturannya bisa dipelajari dalam semenit. Setiap papan yang baru dibuat atau diacak bisa dimenangkan, bahkan saat ubinnya bergeser.</p>
    <p xml:lang="ja">牌を2枚ずつ消して、盤面をクリアしましょう。時間と競っても、自分のペースで遊んでもかまいません。ルールは1分のチュートリアルで覚えられます。配られた直後やシャッフル直後の盤面は、牌がスライドする場合でも必ずクリアできます。</p>
    <p xml:lang="ko">시간과 겨루며, 또는 느긋하게 패를 둘씩 없애 판을 비우세요. 규칙은 1분짜리 튜토리얼로 배울 수 있어요. 새 판이나 섞은 판은 패가 움직이더라도 반드시 깰 수 있어요.</p>
    <p xml:lang="pt-BR">Limpe o tabuleiro de duas em duas peças, contra o relógio ou no seu ritmo. Um tutorial de um minuto ensina a regra. Todo tabuleiro novo ou embaralhado tem solução, mesmo quando as peças deslizam.</p>
    <p xml:lang="ru">Убирайте фишки с поля пару за парой — на время или без спешки. Чтобы освоить правила, хватит минутного урока. Любое новое или перемешанное поле можно очистить, даже если фишки сдвигаются.</p>
    <p xml:lang="th">เคลียร์กระดานโดยเก็บไพ่ทีละคู่ จะแข่งกับเวลาหรือเล่นสบาย ๆ ก็ได้ มีบทเรียนหนึ่งนาทีสอนกติกา กระดานใหม่และกระดานที่เพิ่งสับไพ่ชนะได้เสมอ แม้ไพ่จะเลื่อนก็ตาม</p>
    <p xml:lang="vi">Nối từng cặp quân để dọn sạch bàn, chạy đua với đồng hồ hoặc chơi thật thong thả. Chỉ một phút là học xong luật. Mọi bàn mới hoặc vừa xáo trộn đều thắng được, kể cả khi quân bị dồn.</p>
    <p xml:lang="zh-CN">一对一对地消除所有的牌，可以计时，也可以慢慢玩。新手教学只要一分钟。即使牌会滑动，新棋盘和洗过的牌也都一定能消完。</p>
    <p xml:lang="zh-TW">一對一對地消除所有的牌，可以計時，也可以慢慢玩。新手教學只要一分鐘。即使牌會滑動，新盤面和洗過的牌也都一定能消完。</p>
    <p>Play Classic, Rush, Arcade, Journey, Free Play or the Daily board to your own music, or turn to Five &amp; Snake: Gomoku, then Snake among its stones.</p>
    <p xml:lang="de">Wähle zwischen Klassisch, Sprint, Arcade, Reise, Freiem Spiel und Tagesbrett, und höre dazu deine eigene Musik. Oder wechsle zu Fünf &amp; Schlange: erst Gomoku, dann Snake zwischen den Steinen.</p>
    <p xml:lang="es">Juega a Clásico, Frenesí, Arcade, Viaje, Juego libre o el Reto diario con tu propia música, o prueba Cinco y Serpiente: primero gomoku, y luego una serpiente entre sus piedras.</p>
    <p xml:lang="fr">Jouez en Classique, Sprint, Arcade, Voyage, Jeu libre ou au Défi du jour sur votre propre musique, ou passez à Gomoku &amp; Serpent : une partie de Gomoku, puis un serpent à guider parmi ses pierres.</p>
    <p xml:lang="id">Mainkan Klasik, Kilat, Arkade, Petualangan, Main Bebas, atau papan Harian diiringi musikmu sendiri, atau coba Gomoku &amp; Ular: main Gomoku dulu, lalu arahkan ular di antara batunya.</p>
    <p xml:lang="ja">好きな音楽を流しながら、クラシック、ラッシュ、アーケード、名所めぐり、フリープレイ、デイリーで遊べます。五目並べのあと、その石の間をヘビで駆け抜ける「五目＆スネーク」もあります。</p>
    <p xml:lang="ko">내 음악을 들으며 클래식, 러시, 아케이드, 여행, 자유 플레이, 일일 도전을 즐기세요. 오목을 둔 뒤 그 돌 사이로 뱀을 모는 ‘오목과 뱀’도 있어요.</p>
    <p xml:lang="pt-BR">Jogue Clássico, Relâmpago, Arcade, Jornada, Jogo Livre ou o tabuleiro Diário ao som das suas músicas, ou experimente Gomoku e Cobrinha: primeiro o Gomoku, depois a cobrinha entre as pedras.</p>
    <p xml:lang="ru">Играйте под свою музыку в режимах «Классика», «Блиц», «Аркада», «Путешествие», «Свободная игра» и «Поле дня» или выберите режим «Гомоку и змейка»: сначала партия в гомоку, а потом змейка среди её камней.</p>
    <p xml:lang="th">เล่นโหมดคลาสสิก แข่งเวลา อาร์เคด ผจญภัย เล่นอิสระ หรือกระดานรายวัน พร้อมเปิดเพลงของคุณเองคลอไปด้วย หรือเปลี่ยนไปเล่น “เรียงห้ากับงู” ที่เริ่มด้วยโกโมกุ แล้วบังคับงูเลื้อยหลบหมาก</p>
    <p xml:lang="vi">Chơi Cổ điển, Cấp tốc, Biến hóa, Hành trình, Chơi tự do hoặc bàn Hằng ngày trên nền nhạc của riêng bạn, hay đổi gió với Caro &amp; Rắn: đánh cờ caro, rồi lái rắn săn mồi giữa các quân cờ.</p>
    <p xml:lang="zh-CN">配上自己的音乐，玩经典、极速、百变、旅程、自由模式或每日挑战；也可以先下五子棋，再在棋子之间玩贪吃蛇。</p>
    <p xml:lang="zh-TW">配上自己的音樂，玩經典、極速、百變、旅程、自由模式或每日挑戰；也可以先下五子棋，再在棋子之間玩貪食蛇。</p>
    <p>Journey has 90 levels across fifteen landscapes, with keys, locks and veils. Puzzles follow your rating, and Review shows the move that lost a board.</p>
    <p xml:lang="de">Die Reise führt in 90 Leveln durch fünfzehn Landschaften, mit Schlüsseln, Schlössern und Schleiern. Die Rätsel richten sich nach deiner Wertung, und die Analyse zeigt, mit welchem Zug ein Brett verloren ging.</p>
    <p xml:lang="es">El Viaje tiene 90 niveles repartidos por quince paisajes, con llaves, candados y velos. Los acertijos se adaptan a tu destreza, y el análisis muestra en qué jugada se perdió un tablero.</p>
    <p xml:lang="fr">Le Voyage compte 90 niveaux à travers quinze paysages, avec des clés, des cadenas et des voiles. Les énigmes s’adaptent à votre cote, et l’analyse montre le coup qui vous a fait perdre.</p>
    <p xml:lang="id">Petualangan berisi 90 level di lima belas pemandangan, dengan kunci, gembok, dan tirai. Kesulitan Teka-teki mengikuti ratingmu, dan Tinjauan menunjukkan langkah yang membuatmu kalah.</p>
    <p xml:lang="ja">名所めぐりでは、鍵や錠前、ベールが待つ全90ステージで15の風景を訪ねます。パズルはレートに合わせて出題され、振り返りではどの手が敗着だったかがわかります。</p>
    <p xml:lang="ko">여행에는 열다섯 풍경에 걸친 90개 레벨과 열쇠, 자물쇠, 베일이 기다려요. 퍼즐은 내 레이팅에 맞춰 나오고, 복기는 어느 수가 패착이었는지 보여 줘요.</p>
    <p xml:lang="pt-BR">A Jornada tem 90 fases em quinze paisagens, com chaves, cadeados e véus. Os Enigmas acompanham seu rating, e a Análise mostra a jogada que deixou o tabuleiro sem solução.</p>
    <p xml:lang="ru">В «Путешествии» вас ждут 90 уровней и пятнадцать пейзажей, ключи, замки и вуали. Задачи подбираются по вашему рейтингу, а разбор показывает ход, который привёл к проигрышу.</p>
    <p xml:lang="th">โหมดผจญภัยมี 90 ด่านในสิบห้าทิวทัศน์ พร้อมกุญแจ แม่กุญแจ และผ้าคลุม ปริศนาปรับความยากตามเรตติ้งของคุณ และหน้าทบทวนจะชี้ว่าตาไหนทำให้แพ้</p>
    <p xml:lang="vi">Hành trình có 90 màn qua mười lăm thắng cảnh, với chìa khóa, ổ khóa và rèm che. Độ khó của câu đố thay đổi theo Elo của bạn, còn Phân tích chỉ ra nước đi đã làm bạn thua.</p>
    <p xml:lang="zh-CN">旅程有 90 关，走过十五处风景，一路上有钥匙、锁和面纱。残局的难度跟着你的等级分走，复盘会指出输在哪一步。</p>
    <p xml:lang="zh-TW">旅程有 90 關，走過十五處風景，一路上有鑰匙、鎖和布簾。殘局的難度跟著你的等級分走，覆盤則會指出輸在哪一步。</p>
    <p>In Duel, race up to five others and throw items at the leader. In Together, clear one board as a team. Play both with the computer, or with friends in an encrypted room, on your home network or over the internet.</p>
    <p xml:lang="de">Im Duell spielst du mit bis zu fünf anderen um die Wette und wirfst Extras auf den Führenden. In „Gemeinsam“ räumt ihr ein Brett als Team ab. Beides geht mit dem Computer oder mit Freunden in einem verschlüsselten Raum, im Heimnetz oder übers Internet.</p>
    <p xml:lang="es">En Duelo, enfréntate a un máximo de cinco rivales y lanza objetos a quien vaya en cabeza. En Cooperativo, despeja un tablero en equipo. Juega a los dos modos con bots o con amigos en una sala cifrada, en tu red local o por internet.</p>
    <p xml:lang="fr">En Duel, faites la course contre un à cinq adversaires et lancez des objets sur celui qui mène. En Coop, videz un même plateau en équipe. Les deux se jouent avec l’ordinateur, ou entre amis dans un salon chiffré, sur votre réseau local ou par Internet.</p>
    <p xml:lang="id">Di Duel, adu cepat dengan hingga lima lawan dan lemparkan item ke yang terdepan. Di Kerja Sama, tuntaskan satu papan sebagai tim. Keduanya bisa dimainkan bersama pemain komputer, atau dengan teman di ruang terenkripsi, lewat jaringan rumah atau internet.</p>
    <p xml:lang="ja">対戦では最大5人の相手と速さを競い、先頭のプレイヤーにアイテムを投げられます。協力プレイでは、1つの盤面をみんなでクリアします。どちらもCPUと遊べるほか、ホームネットワークやインターネット上の暗号化されたルームで友だちとも遊べます。</p>
    <p xml:lang="ko">대전에서는 최대 다섯 명의 상대와 속도를 겨루며 선두에게 아이템을 던져요. 협동에서는 한 팀이 되어 한 판을 함께 깨요. 둘 다 컴퓨터와 할 수도 있고, 홈 네트워크나 인터넷의 암호화된 방에서 친구와 할 수도 있어요.</p>
    <p xml:lang="pt-BR">No Duelo, dispute com até cinco adversários e lance itens em quem lidera. No Cooperativo, limpe um tabuleiro em equipe. Jogue os dois com o computador ou com amigos em uma sala criptografada, na rede local ou pela internet.</p>
    <p xml:lang="ru">В «Дуэли» обгоняйте до пяти соперников и атакуйте лидера бонусами. В режиме «Вместе» очищайте одно поле всей командой. В оба режима можно играть с ботами или с друзьями — по домашней сети или через интернет, с шифрованием.</p>
    <p xml:lang="th">ในโหมดดวล แข่งกับผู้เล่นอื่นได้ถึงห้าคน และปาไอเทมใส่คนที่นำอยู่ ในโหมดร่วมมือ ช่วยกันเคลียร์กระดานเดียวเป็นทีม ทั้งสองโหมดเล่นกับบอทก็ได้ หรือจะเล่นกับเพื่อนในห้องที่มีการเข้ารหัส ทั้งผ่านเครือข่ายในบ้านและอินเทอร์เน็ต</p>
    <p xml:lang="vi">Ở So tài, hãy đua với tối đa năm đối thủ và ném vật phẩm vào người dẫn đầu. Ở Hợp sức, cả đội cùng dọn sạch một bàn. Cả hai đều chơi được với máy, hoặc với bạn bè trong phòng được mã hóa, qua mạng nội bộ hay Internet.</p>
    <p xml:lang="zh-CN">在对战中和最多五个对手比速度，还能用道具干扰领先者；在合作中大家一起消同一个棋盘。两种玩法都可以和电脑玩，也可以通过局域网或互联网，和朋友在加密的房间里玩。</p>
    <p xml:lang="zh-TW">在對戰中和最多五個對手比速度，還能向領先者丟道具；在合作中大家一起消同一個盤面。兩種玩法都可以和電腦玩，也可以透過區域網路或網際網路，和朋友在加密的房間裡玩。</p>
    <p>Choose from 67 shapes, some with stones and ice, or draw your own in the shape editor.</p>
    <p xml:lang="de">Wähle aus 67 Formen, manche mit Felsen und Eis, oder zeichne im Formeditor deine eigenen.</p>
    <p xml:lang="es">Elige entre 67 figuras, algunas con rocas y hielo, o dibuja las tuyas en el editor de figuras.</p>
    <p xml:lang="fr">Choisissez parmi 67 formes, dont certaines avec des rochers et de la glace, ou dessinez la vôtre dans l’éditeur de formes.</p>
    <p xml:lang="id">Pilih dari 67 bentuk, sebagian dengan batu dan es, atau buat sendiri di editor bentuk.</p>
    <p xml:lang="ja">レイアウトは、石や氷のあるものも含めて67種類。レイアウト編集で自作することもできます。</p>
    <p xml:lang="ko">돌과 얼음이 놓인 모양을 포함해 67가지 모양 중에서 고르거나, 모양 편집기로 직접 그려 보세요.</p>
    <p xml:lang="pt-BR">Escolha entre 67 formas, algumas com pedras e gelo, ou desenhe as suas no editor de formas.</p>
    <p xml:lang="ru">Выбирайте из 67 фигур, в том числе с камнями и льдом, или нарисуйте свою в редакторе.</p>
    <p xml:lang="th">เลือกได้จาก 67 รูปทรง บางแบบมีหินและน้ำแข็ง หรือจะวาดเองในหน้าออกแบบรูปทรงก็ได้</p>
    <p xml:lang="vi">Chọn trong 67 dạng bàn, một số có đá và băng, hoặc tự vẽ dạng bàn của riêng bạn.</p>
    <p xml:lang="zh-CN">有 67 种形状可选，其中一些有石头和冰块；还可以用形状编辑器自己画。</p>
    <p xml:lang="zh-TW">有 67 種形狀可選，其中一些有石頭和冰塊；還可以用形狀編輯器自己畫。</p>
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
    <release version="3.0.0" date="2027-01-01"/>
    <release version="2.0.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
