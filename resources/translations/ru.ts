<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>Об игре Lianliankan</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Лицензии…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>Версия %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>Игра, где нужно соединять пары и где любое поле можно очистить. Её код, графика и музыка свободно распространяются по лицензии MIT. Создана на Rust и Qt.</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt используется по лицензии GNU LGPL версии 3. Исходный код: %1.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>В разборе это недоступно. Сначала нажмите «Играть отсюда» или «Назад».</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>Это работает только на поле с фишками.</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>Сначала выберите «Обучение» или «Пропустить».</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Игра на паузе.</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>Этот уровень пройден. Сначала перейдите к следующему.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Эта игра окончена.</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>Это работает только во время раунда.</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>В этом раунде вы зритель.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>Главная</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>Вы уже на главной странице.</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>Начать поле заново</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>Начать заново можно только в «Свободной игре» и «Поле дня».</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>В этой игре нет сохранений.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>В задачах нет таймера, так что не спешите.</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>В раунде с другими игроками паузы нет.</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>Игра сейчас не идёт, ставить на паузу нечего.</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Зал славы</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>Недавние поля</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>Вы уже в галерее.</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>Редактор фигур</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>Вы уже в редакторе фигур.</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>Фигура для «Классики»…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>Копировать код поля</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>У этого поля нет кода.</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>Сначала очистите поле в «Свободной игре» или «Поле дня»&#xa0;— тогда итог можно будет скопировать.</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>Играть по коду…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>Подсказка в гомоку работает только в ваш ход.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>Перемешать</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>В задачах перемешивать нельзя.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>Заморозка</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>Лишние фишки</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>Следующая цель</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>Цели есть только в «Дуэли» с бонусами.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Возвращать нечего.</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>Назад к выигрышу</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>Ещё можно выиграть?</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>Есть шанс?</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>Этот вопрос есть только в «Свободной игре» и «Поле дня».</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>Счётчик доступных пар</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>Доступные пары видны, только когда на кону нет рекорда или звезды, например в «Классике» без спешки.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>Разбор уже открыт.</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>Разбор доступен, когда игра на поле окончена.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>Плейлист…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>Плейлист</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>Музыку на паузу</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>Включить музыку</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Предыдущий трек</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Следующий трек</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>Случайный порядок</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>Повторять список</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Повторять один трек</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>Не повторять</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>Сменить музыку…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Сменить музыку</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>Музыка из папки…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>Стандартная музыка</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>Стандартная музыка уже выбрана.</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>Звуковые эффекты</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>Фишки и фон…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>В окне</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Параметры…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>Об игре</translation>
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
        <translation>Кабель</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>Виртуальная сеть</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Только этот компьютер</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Другая сеть</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>Адрес скопирован.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>Копировать %1</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>Адреса этой комнаты</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>Сообщите другу адрес той сети, к которой подключены вы оба. Самый вероятный стоит первым.</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Смотреть повтор</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>Одиннадцать уровней, и на каждом фишки сдвигаются по-новому.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>На каждом уровне идёт обратный отсчёт, а каждая пара добавляет немного времени.</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>Выбор фона</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>Новый рекорд времени!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Лучшее время</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n столбец</numerusform>
            <numerusform>%n столбца</numerusform>
            <numerusform>%n столбцов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n ряд</numerusform>
            <numerusform>%n ряда</numerusform>
            <numerusform>%n рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>Поле, %1 и %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>Пусто</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>Открыть поле</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1 с</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Предпросмотр поля</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>Осталось секунд: %1</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>Осталось подсказок: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>Осталось перемешиваний: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Счёт</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Ожидание диска…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>Сначала выберите папку в списке.</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>Сначала выберите в списке файл или папку.</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>Выбрать эту папку</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>На уровень выше</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>Это самая верхняя папка.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>Путь</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>Не удалось открыть папку. %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>В этой папке нечего выбрать.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Это не текст в UTF-8.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Файл обрывается.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>В строке %1 ошибка JSON.</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>В файле не то, что туда записывает игра.</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>Значение «%1» неверно или отсутствует.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>Такого пути нет.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Доступ запрещён.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Диск только для чтения.</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>На месте папки находится файл.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Это папка.</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>Слишком длинный путь.</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>Ресурс занят.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>Диск не отвечает.</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>Диск или система сообщает об ошибке.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Это не обычный файл.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>Файл больше %1 МиБ.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Файл повреждён.</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>Этот формат не знаком ни игре, ни ffmpeg.</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>Файл защищён магазином (DRM) и воспроизводится только в его приложении.</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>Это картинка, а не музыка.</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>Это веб-страница, а не музыка. Возможно, файл не скачался.</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>Это текст, а не музыка.</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>Это документ, а не музыка.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>Это архив. Сначала распакуйте его.</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>Это программа, а не музыка.</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>Это видео без звука.</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>Часть файла повреждена.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>В файле нет звука.</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>Для чтения этого файла игре нужен пакет %1.</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>Для MIDI нужен банк звуков, например пакет %1.</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>Это не файл на этом компьютере.</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>Имя файла в плейлисте искажено. Сохраните плейлист в UTF-8 (.m3u8).</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>Там нет музыки.</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>Там больше %Ln трека или папки.</numerusform>
            <numerusform>Там больше %Ln треков или папок.</numerusform>
            <numerusform>Там больше %Ln треков или папок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>Выбрано слишком много файлов сразу. Выберите их папку.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>На поле нет фишек.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>Файл повреждён, или система не умеет читать такие картинки.</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>Для картинок в формате %1 нужен пакет %2.</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>Система не может прочитать эту картинку %1. Сохраните её в PNG или JPEG.</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>В файле ничего не нарисовано или есть лишь ссылки на другие картинки.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>В картинке больше %n мегапикселя.</numerusform>
            <numerusform>В картинке больше %n мегапикселей.</numerusform>
            <numerusform>В картинке больше %n мегапикселей.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>Там нет картинок, которые можно прочитать.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>Поле очищено!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>Фигура для «Классики»</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>Соединяйте одинаковые фишки в пары и очищайте поле за полем.</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>Каждый раз новая</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>На первый уровень даётся %1, а на каждый следующий&#xa0;— меньше.</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>Очистить таблицу?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>Её результаты будут удалены навсегда. Другие таблицы останутся.</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>Вы готовы к игре</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>Вот и все правила: две одинаковые фишки и&#xa0;линия, у которой не больше двух поворотов.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>Чтобы играть без таймера, выберите режим на главной странице, а затем темп «Без&#xa0;спешки».</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Код задачи выглядит так: puzzle-3-7-v1, со ступенью от 1 до 5.</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>Этот итог обрезан или повреждён. Вставьте строку целиком или только код поля.</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Код поля выглядит так: 16x9-down-7-v1.</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>Этот код&#xa0;— из другой версии игры.</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>В коде указан неизвестный сдвиг.</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>В коде указана неизвестная фигура.</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>В коде указан сдвиг, но среди препятствий фишки не сдвигаются.</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>Число фишек должно быть чётным.</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>Размер поля&#xa0;— от 4×4 до 30×16.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>Игра по коду</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>По коду все получают одно и то же поле или задачу, и игра идёт вне зачёта. Вставьте итог друга целиком, чтобы посоревноваться с его призраком.</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>Код поля</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Нефрит</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Хвоя</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Озеро</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Слива</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Красный лак</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Чай</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Тушь</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Селадон</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Ива</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Ирис</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Сирень</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Персик</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Дымка</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>Цвет фона</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>Выберите цвет или введите его код из шести знаков, например %1.</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>Любой другой цвет</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>Очки ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1 подряд</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>подряд</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>Продолжить: %1</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>Среди препятствий фишки не сдвигаются.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>Традиционный размер, 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>Открыть поле…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>Поле этого дня ещё впереди.</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>Очищено позже</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>Очищено вовремя</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>Наверстать</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>Вы очистили сегодняшнее поле. Новое появится завтра.</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>Время засекается, но не ограничено.</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>Вы очистили это поле с опозданием. Повторная игра идёт вне зачёта.</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>Вы очистили это поле вовремя. Повторная игра идёт вне зачёта.</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>Поле за прошлый день считается сыгранным с опозданием: время не идёт в зачёт, а серия дней не восстанавливается.</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>Сегодняшнее поле</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>Норма %1</translation>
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
        <translation>Это текущий месяц.</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Следующий месяц</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>Одно поле для всех, и каждый день новое.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>Сегодняшнее поле</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>«Продолжить» вернёт к начатому полю (%1).</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Играть по коду друга…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>Календарь</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Тупик</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>Доступных пар нет. Если продолжить, игра пойдёт вне зачёта.</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Доступных пар нет.</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>Удалить эту фигуру?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Фигура «%1» будет удалена из вашего списка. Рисунок в&#xa0;редакторе останется.</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>Добавить Lianliankan в меню приложений?</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>Добавить в меню</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1, отмечено</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>Фигура. Столбцов: %1. Рядов: %2.</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>Стрелки перемещают курсор, пробел рисует, а Shift со стрелкой проводит линию.</translation>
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
        <translation>Ваше поле отражено слева направо.</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>На ваше поле лёг туман.</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>На ваше поле упали лишние фишки.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>Вперёд!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 получает от вас «Зеркало».</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 получает от вас «Туман».</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 получает от вас «Лишние фишки».</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 теперь с нами.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 уходит.</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 не успевает сделать ход и выбывает.</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 теряет связь и выбывает.</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 нарушает правила и выбывает.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Связь восстановлена.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>Порт %1 занят, поэтому комната открыта на другом.</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>Отражает чужое поле слева направо.</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>На четыре секунды скрывает около трёх четвертей фишек соперника&#xa0;— все, кроме тех, что рядом с его указателем.</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>Добавляет на поле соперника ещё две пары.</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>Атаки летят в лидера среди соперников, если вы не нажали на поле другого игрока. Жертва получает предупреждение, а после атаки&#xa0;— защиту на пять секунд. Одна и та же атака не попадает в игрока дважды подряд.</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>От двух до шести игроков получают одинаковые поля; побеждает тот, кто очистит своё первым. Кто за 30 секунд не убрал ни одной пары, выбывает. На старте у каждого есть подсказка и перемешивание. За пять быстрых ходов подряд или за восемь ходов без бонуса даётся подсказка, перемешивание, бомба или атака.</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>Фора и звания</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>Хозяин может дать игроку фору до %n пары. Зачётные раунды меняют рейтинг, а за рейтинг даются звания&#xa0;— всего их десять.</numerusform>
            <numerusform>Хозяин может дать игроку фору до %n пар. Зачётные раунды меняют рейтинг, а за рейтинг даются звания&#xa0;— всего их десять.</numerusform>
            <numerusform>Хозяин может дать игроку фору до %n пар. Зачётные раунды меняют рейтинг, а за рейтинг даются звания&#xa0;— всего их десять.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>Звание %1 из 10 · Рейтинг %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>Против новичков</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>Против любителей</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>Против знатоков</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>Против мастеров</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>Против людей</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>Побед: %L1 из %Ln</numerusform>
            <numerusform>Побед: %L1 из %Ln</numerusform>
            <numerusform>Побед: %L1 из %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>Дуэль: у всех одинаковые поля, и побеждает тот, кто очистит своё первым.</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>Дальше вы выберете, с кем играть: с ботами или с друзьями, где бы они ни были.</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>Бойкий утёнок</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>Упорная черепаха</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Пчела-труженица</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>Лягушка-попрыгушка</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>Шустрый кролик</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Хитрая лиса</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>Зоркая сова</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>Лихой скакун</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>Могучий тигр</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>Парящий дракон</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>Победите без помощи&#xa0;— звёзд будет больше.</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>Чтобы получить третью звезду, сыграйте на время.</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Чтобы получить третью звезду, уложитесь в %1.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n фишка. На этой фигуре можно играть.</numerusform>
            <numerusform>%n фишки. На этой фигуре можно играть.</numerusform>
            <numerusform>%n фишек. На этой фигуре можно играть.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>Отмеченный лёд никогда не растает. Поставьте рядом фишку.</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>Камни отрезают отмеченные фишки от всех остальных.</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>Отмеченные замки никогда не откроются. Добавьте ключ.</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>До отмеченных ключей не добраться. Откройте к ним путь.</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>Отмеченные фишки невозможно убрать. Откройте к ним путь.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n фишка&#xa0;— нечётное число. Добавьте или уберите одну.</numerusform>
            <numerusform>%n фишки&#xa0;— нечётное число. Добавьте или уберите одну.</numerusform>
            <numerusform>%n фишек&#xa0;— нечётное число. Добавьте или уберите одну.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>Нарисуйте фишки или возьмите за основу готовую фигуру.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Фишка</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Лёд</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Вуаль</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Новая фигура</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Отражать слева направо</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Отражать сверху вниз</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Название…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>Переименовать можно только сохранённую вами фигуру.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>Удалить можно только сохранённую вами фигуру.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>Опробовать</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>The small picture that stands for a player.</extracomment>
        <translation>Аватар</translation>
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
        <translation>Подходящие файлы</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Чёрный камень</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>Еда</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Белый камень</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>Доска гомоку</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>Поле змейки</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>Выиграно раундов</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Скорость</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>Потом змейка</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>Сначала гомоку</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>Белые камни остаются препятствиями, так что чем быстрее победа, тем проще путь. Ведите змейку к красному яблоку и не врезайтесь в стены, камни и собственный хвост.

В игре «На раунды» достаточно съесть одно яблоко: раунд выигран, и снова начинается гомоку. В игре «На очки» чёрные камни становятся ягодами&#xa0;— их тоже можно есть, и с каждым кусочком змейка растёт.</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>Вы играете чёрными, и первый ход за вами. Игроки по очереди ставят камни на свободные пересечения.

Выстройте пять или больше камней в ряд по горизонтали, вертикали или диагонали&#xa0;— и вы победили. Если белые успеют раньше, игра окончена. Подсказка и отмена хода выручат, но такая игра не попадёт в десятку лучших.</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>Ваш ход. Вы играете чёрными.</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>Белые думают…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>Пять в ряд! Теперь&#xa0;— змейка.</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>Доска заполнена. Раунд начинается заново.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>Для старта нажмите стрелку или проведите пальцем.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>Управление: стрелки, %1 или жесты.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>Управление: стрелки или жесты.</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>Раунд выигран! Снова гомоку.</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>Белые выстроили пять в ряд.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Змейка врезалась в стену.</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>Змейка врезалась в камень.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Змейка укусила себя.</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>Змейка заполнила всё поле.</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Выиграно раундов</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Предпросмотр доски</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Выстройте пять в ряд в гомоку, а потом проведите змейку среди оставшихся камней.</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>Дальше вы выберете цель, соперника и скорость змейки.</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Выстройте пять в ряд в гомоку, а потом проведите змейку среди оставшихся камней.</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>Цель</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>Съешьте яблоко&#xa0;— раунд выигран, и снова гомоку.</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>Съешьте как можно больше, пока не врежетесь.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>Скорость змейки</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>Шагов в секунду</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>Одно поле любого размера и формы, без ограничения времени.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>Малый</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>Большой</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>Свой</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>Любой</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>Время идёт в зачёт, только если играть без подсказок, перемешиваний и отмены ходов.</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>Очистите поле в «Свободной игре» без помощи, и время пойдёт в зачёт.</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>Позвать ещё друзей</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>С друзьями</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>Пригласить друзей</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>Открывает комнату через интернет для друзей, где бы они ни были.</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>Открыть в домашней сети</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>Войти в комнату…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>Картины из «Путешествия»</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>Собрано</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>Чтобы получить её, пройдите уровень %1 «Путешествия».</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>дальше вне зачёта</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>лишь 1 звезда</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>считается промахом</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>стоит %Ln очко</numerusform>
            <numerusform>стоит %Ln очка</numerusform>
            <numerusform>стоит %Ln очков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Сохранения</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>Сменить режим</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>Системное</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Светлое</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Тёмное</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>Фишки и змейка перескакивают, а не скользят.</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>Линия после хода</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>Как долго она видна.</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Недолго</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Долго</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Очень долго</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>Счётчик доступных пар</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>Показывает, сколько пар можно убрать сейчас, если на кону нет рекорда.</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>Гонка с призраком</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>В «Свободной игре» и «Поле дня» полоска движется в темпе вашего рекорда.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>Встроенные мелодии</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>Ретранслятор для интернет-комнат</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>Публичные серверы</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Сменить сервер…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>В меню приложений</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>Показывает игру среди других ваших приложений.</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>Друг: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>Ваш рекорд: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>впереди на %1&#xa0;с</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>позади на %1&#xa0;с</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>идёте вровень</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>Закрыть комнату?</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>Покинуть комнату?</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>Отказаться от решения?</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>Начать поле заново?</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>Завершить начатую игру?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Закрыть комнату</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Покинуть комнату</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>Завершить игру</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>Вы хозяин комнаты. Если начать другую игру, комната закроется для всех.</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>Вы в комнате с другими игроками. Начав другую игру, вы её покинете.</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>Кроме того, вы сдадитесь в текущем раунде.</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>Это ваша первая попытка решить задачу. Если сдаться, в рейтинге будет засчитан промах.</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>Все фишки вернутся на свои места, а таймер обнулится. На поле, начатом заново, время не идёт в зачёт.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Игра в режиме «%1» не окончена. Загрузка сохранения завершит её.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Игра в режиме «%1» не окончена. Начав другую, вы её завершите.</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>За %n&#xa0;ход уберите все фишки со&#xa0;спасательным кругом.</numerusform>
            <numerusform>За %n&#xa0;хода уберите все фишки со&#xa0;спасательным кругом.</numerusform>
            <numerusform>За %n&#xa0;ходов уберите все фишки со&#xa0;спасательным кругом.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>Сделайте %n быстрый ход подряд и очистите поле.</numerusform>
            <numerusform>Сделайте %n быстрых хода подряд и очистите поле.</numerusform>
            <numerusform>Сделайте %n быстрых ходов подряд и очистите поле.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Очистите поле.</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>Нужно спасти</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>Цель: %1 подряд</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>Достигнута</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>Пока %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>Цель достигнута. Теперь очистите поле.</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>Ступень %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>Нет ни одного ряда клеток.</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>В фигуре нет фишек. Обозначьте каждую буквой x.</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>«%1»&#xa0;— не номер рисунка, не точка, не o и не номер с буквой i, k, l или v.</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>«%1»&#xa0;— это не x, o, i, k, l, v, точка, 1 или 0.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>Клетка не заполнена. Пустую клетку обозначают точкой.</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>Номер рисунка %1 слишком велик. Наибольший&#xa0;— %2.</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>Длина ряда&#xa0;— %1, а должна быть %2.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>В ряду %n клетка, а можно не больше %1.</numerusform>
            <numerusform>В ряду %n клетки, а можно не больше %1.</numerusform>
            <numerusform>В ряду %n клеток, а можно не больше %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>Здесь начинается второе поле, а играть можно только на одном.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>В файле больше %n ряда.</numerusform>
            <numerusform>В файле больше %n рядов.</numerusform>
            <numerusform>В файле больше %n рядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>Фишек с рисунком %1 нечётное число (%2).</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>В фигуре нечётное число фишек (%1).</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>Часть льда никогда не растает: рядом нет фишек, которые можно убрать.</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>Камни отрезают одну из фишек от всех остальных.</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>Есть замки, но нет ключа, чтобы их открыть.</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>До одного из ключей не добраться: мешают замки.</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>Поле невозможно очистить: из-за препятствий часть фишек всегда остаётся без пары.</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>Игра начата</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Зал славы</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Очистить таблицу…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>Эта таблица пуста.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>с загрузкой</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>Выберите, сколько пар заранее убрать с поля каждого игрока. Раунд с форой против ботов идёт вне зачёта.</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>Ваша фора</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Фора: %1</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>Раздел</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>Режимы</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>Бонусы и препятствия</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>Выберите комнату и введите код, который видит её хозяин.</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>Поиск в этой сети невозможен&#xa0;— с VPN так обычно и бывает. Введите адрес, который видит хозяин, или войдите по приглашению.</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>Поиск комнат в вашей сети…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>Комнат пока не найдено. Введите адрес, который видит хозяин, или войдите по приглашению.</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Код комнаты</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Код комнаты</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>Адрес (%1)</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Этот компьютер не подключён к сети.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>Адрес: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>Все адреса…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>Друзья в вашей сети нажимают «Войти в комнату», выбирают её или набирают адрес и вводят код.</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>Подготовка ваших картинок…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>Скопируйте приглашение от друга и вставьте его сюда. Можно вставить всё сообщение целиком.</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>Вставить</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>Приглашение готово</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>Создание приглашения…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>Вставьте его в любой чат. Друзьям нужно скопировать его и выбрать «В&#xa0;компании», «Играть», затем «Войти в&#xa0;комнату».</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>Игра связывается с ретранслятором. Это займёт не больше десяти секунд.</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>Копировать</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>Войти в комнату</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>Способ входа</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>По приглашению</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>Домашняя сеть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Подключение…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>Вход в комнату…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>Каждая полученная картина открывает тропу с новыми уровнями.</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>Звезда&#xa0;— за победу, две&#xa0;— без подсказок, перемешиваний и отмен, три&#xa0;— ещё и быстро.</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>Без таймера. Вы всё равно получите картину и до двух звёзд.</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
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
        <translation>Щелчок, касание</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>Повторный щелчок</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>Правый щелчок, долгое нажатие</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>Двигать курсор или змейку</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>Перейти к следующей фишке</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Открыть меню</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>Включить свою музыку</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>Перетащите в окно файлы или папку</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>Клавиши можно изменить в параметрах.</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>Меню «Ход»</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>Снять выбор</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>Пуск или пауза музыки</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>Сменить режим повтора</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Строка меню</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Меню «Игра»</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>Меню «Музыка»</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>Меню «Настройки»</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>Меню «Справка»</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>Выбрать фишку</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>Подсветить одинаковые фишки</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>К фишке выше</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>К фишке слева</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>К фишке ниже</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>К фишке справа</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>Клавиша Menu</translation>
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
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>Настройки и справка</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>На поле</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S и D&#xa0;— это клавиши Ц, Ф, Ы и В. Они работают в любой раскладке.</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>Нажмите новую клавишу. Backspace уберёт прежнюю, а Esc оставит её.</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>Клавишу %1 назначить нельзя: она нужна меню и диалогам. Нажмите другую.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>Клавиша %1 уже занята: «%2».</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>Всегда: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Нажмите клавишу…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1: нет клавиши</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>Переназначить</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>Ещё ключей:&#xa0;%1</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>Воспользоваться помощью?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>Взять помощь</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>Вопрос «Ещё можно выиграть?» считается помощью. Если его задать, «Поле дня» пойдёт вне зачёта.</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>Ещё можно выиграть?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Неясно</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Русский</translation>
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
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>На все языки, кроме английского, игру перевела модель ИИ.</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>Добро пожаловать в Lianliankan</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>Вы здесь впервые? Пять маленьких полей&#xa0;— и&#xa0;примерно через минуту вы умеете играть.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>Обучение всегда можно открыть в меню «Справка».</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Уровень %1 пройден</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>«%1» теперь в вашей галерее.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>На следующем уровне:</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>Подходящие соперники</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>Их сила подобрана по вашему рейтингу: %1.</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>Все&#xa0;— новички</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>Все&#xa0;— любители</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>Все&#xa0;— знатоки</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>Все&#xa0;— мастера</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>Библиотеки</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>Выбранная</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>Одинаковые фишки</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>Фишка, которую вы выбрали первой.</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>Пара, которую можно убрать.</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>Подсвечиваются правым щелчком или долгим нажатием.</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>Убирайте фишки с поля по две. Две одинаковые фишки исчезают, если их соединяет линия, у которой не больше двух поворотов. Линия идёт только по пустым клеткам и может огибать поле снаружи.</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>Прямая</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>Один поворот</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>Два поворота</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>Если одинаковые фишки не соединить, пунктир и крестик покажут, что мешает.</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>Любое новое или перемешанное поле можно очистить, но необдуманные ходы могут завести в тупик. Подсказка показывает пару, ведущую к победе, а если не знает такой&#xa0;— сообщает об этом. В «Классике», «Аркаде» и «Путешествии» отмена хода отнимает полученные за него очки и ещё 500. Ходы идут «подряд» и складываются в серию, пока между ними проходит не больше четырёх секунд.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>Вы были в комнате с другими игроками. Если она ещё открыта, можно вернуться.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>Вернуться</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Сменить сервер…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>Было слишком много неверных попыток, поэтому по этому коду пока не войти.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Новый код</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>Для раунда нужны два игрока.</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>В каждой команде нужен игрок.</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>Среди игроков должен быть хотя бы один человек.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Связь потеряна. Повторное подключение…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>В следующем раунде вы зритель.</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>Раунд начнётся, когда все будут готовы.</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Закрыть комнату</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Покинуть комнату</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Занять место</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>Не готов</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Готов</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Все места заняты.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>Очистите поле вместе, пока не вышло время.</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>У всех одинаковые поля. Побеждает тот, кто очистит своё первым.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Игра</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>Бот-напарник</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>Играет с клавиатуры</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>Играет мышью</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>Хозяин</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Связь потеряна</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>Готов</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Ещё готовится</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>Фора: %n пара</numerusform>
            <numerusform>Фора: %n пары</numerusform>
            <numerusform>Фора: %n пар</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (вы)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>Имя и аватар…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>%1: уровень</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>Синие</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>Красные</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>Исключить: %1</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>Добавить бота-напарника</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>Добавить бота</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>Добавить игрока за этой клавиатурой</translation>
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
            <numerusform>Нужна %n звезда из «Путешествия». У вас&#xa0;— %1.</numerusform>
            <numerusform>Нужны %n звезды из «Путешествия». У вас&#xa0;— %1.</numerusform>
            <numerusform>Нужно %n звёзд из «Путешествия». У вас&#xa0;— %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>Подождите, пока картинки будут готовы.</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Животные</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Фрукты и овощи</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Димсам</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Маджонг</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Мои картинки</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>Фишки и фон</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>Выбрать папку с картинками…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Разрезать лист с картинками…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>Стандартный</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Цвет…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Картинка…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>Каждая картина, полученная в «Путешествии», добавляет новый фон.</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Тупик</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>Уже не выиграть</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Доступных пар нет.</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>Доиграйте, чтобы понять причину, или отмените ход.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>Взять ход назад</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Подсказки %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Перемешивания %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>Время %1 с</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Очки %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>Повезло!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>Не повезло!</translation>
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
        <translation>Строка меню</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Справка</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Инструменты</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Составляем задачу…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n фишка</numerusform>
            <numerusform>%n фишки</numerusform>
            <numerusform>%n фишек</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>Сохранить фигуру</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Сначала введите название.</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>Название фигуры</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>У вас уже есть фигура с таким названием.</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>Прямо­угольник</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Яблоко</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Колокол</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Лодка</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>Арочный мост</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Кактус</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Торт</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Верблюд</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Фотоаппарат</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Машина</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кошка</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>Шашечки</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Шахматная доска</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>Шевроны</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>Тучка</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Монета</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Краб</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Чашка</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>Бриллиант</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Кубик</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Динозавр</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Домино</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Утка</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Рыба</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Ворота</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Кубок</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Великая стена</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Песочные часы</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>Мороженое</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Божья коровка</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарик</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>Ромбы</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>Снежная гора</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Гриб</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Пагода</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>Вертушка</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>Самолёт</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Робот</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Ракета</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Снежинка</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Снеговик</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Спираль</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Подводная лодка</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>Мишень</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Чайник</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Храм</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Поезд</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>Ёлка</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Тюльпан</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Зонтик</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Кит</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Зигзаг</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Быстрее друга (%1) на</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Медленнее друга (%1) на</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>Вровень с другом: %1</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Быстрее нормы (%1) на</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Медленнее нормы (%1) на</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>Точно по норме (%1)</translation>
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
        <translation>В компании</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>Уровень за уровнем, а&#xa0;ещё «Аркада» и&#xa0;«Блиц»</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Путешествие</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>Пятнадцать пейзажей, у каждого своя тропа</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>«Свободная игра», «Гомоку и змейка»</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>Поле дня и задачи</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>Каждый день новое поле, задачам нет конца</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>Играйте наперегонки или сообща</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>Без спешки</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>Выберите «Без спешки», начиная «Классику», «Аркаду» или «Путешествие», и таймера не будет. Такая игра не даёт очков за время и не попадает в десятку лучших. В «Путешествии» она приносит картины и до двух звёзд.</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>Раундов</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>Сыграно полей</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>Сыграно задач</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Сыграно игр</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Решено задач</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Очищено полей</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>Побед в гомоку</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>Убрано пар</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Время в игре</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>Секунд на пару, по играм. В последней: %1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>Счёт по играм. В последней: %1</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>Очищайте поля, пока не вышло время. С каждым уровнем его всё меньше. Сбережённые секунды, подсказки и перемешивания превращаются в очки.</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>Блиц</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>Один таймер на всю игру и новая фигура на каждом уровне. Каждая пара добавляет немного времени. Быстрые ходы подряд умножают очки, а каждый пятый приносит бонус.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Аркада</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>Одиннадцать уровней, и на каждом фишки сдвигаются по-своему. Каждая пара добавляет немного времени, а удача порой что-то дарит или отнимает.</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Рекорд (легко): %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Рекорд (средне): %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Рекорд (трудно): %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Путешествие</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>Соберите пятнадцать картин для своей галереи. Каждая открывает тропу из пяти уровней с новыми фигурами и целями. За звёзды даются рубашки фишек и скатерти, а проигранный уровень можно просто начать снова.</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>Картин: %1 из %2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>Картин:&#xa0;%1&#xa0;из&#xa0;%2 · Звёзд:&#xa0;%3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>Любой размер, фигура и сдвиг, а время не ограничено. Спросите «Ещё можно выиграть?», и если нет, «Назад к выигрышу» отменит нужное число ходов. Время идёт в зачёт только без помощи.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>Одно поле «Свободной игры» для всех, каждый день новое. Сколько дней подряд вы сможете его очищать?</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>Дней подряд: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>Небольшие поля без таймера, где большинство путей ведёт в тупик. Наведите указатель на пару, чтобы увидеть, как сдвинутся фишки. Ступень подбирается по рейтингу, а меняет его только первая попытка: проигрышный ход, подсказка или отказ от решения&#xa0;— это промах.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>Выиграно раундов: %1 из %2</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>Максимум полей подряд: %1</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>Гомоку и змейка</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>Максимум раундов: %1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>Разбор</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>Ходы</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>Выбор музыки</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>Слушать эту папку</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>Слушать всю папку</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>Плейлист: %L1 из %L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Громкость музыки</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Громкость эффектов</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>Отпустите, чтобы включить музыку</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>Выбор папки с музыкой</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>Воспроизведение</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>Повторять</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Весь список</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Один трек</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Не повторять</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Громкость музыки</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Громкость эффектов</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>Вы в десятке лучших</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>Результат вашей последней игры попал в зал славы.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>Место</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Выиграно раундов</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>Новый рекорд: 1-е место!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>%1-е место в десятке лучших!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Аноним</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Синяя команда</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Красная команда</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>Поле очищено</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>Вне игры, %n фишка</numerusform>
            <numerusform>Вне игры, %n фишки</numerusform>
            <numerusform>Вне игры, %n фишек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>Осталась %n фишка</numerusform>
            <numerusform>Осталось %n фишки</numerusform>
            <numerusform>Осталось %n фишек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n пара</numerusform>
            <numerusform>%n пары</numerusform>
            <numerusform>%n пар</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>красное сердце</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>синяя капля</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>жёлтая молния</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>фиолетовая луна</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>зелёный росток</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>розовый цветок</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>Арбуз</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>Бананы</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Виноград</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Вишня</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>Ананас</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Морковь</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Клубника</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>Баклажан</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>Пак-чой</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>Корень лотоса</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>Гриб шиитаке</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>Кукуруза</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>Питахайя</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>Персик</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>Перец чили</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>Карамбола</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Тыква</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>Стручок гороха</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>Чеснок</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>Тыква-горлянка</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>Хурма</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>Личи</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Брокколи</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>Мангостин</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>Побег бамбука</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>Авокадо</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Мандарин</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>Гранат</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>Арахис</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>Редис</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>Кокос</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>Дуриан</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>Зелёный лук</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>Черника</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>Сахарный тростник</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Яблоко</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <extracomment>Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.</extracomment>
        <translation>Танхулу</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>Цзунцзы</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>Сяолунбао</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>Бабл-ти</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Чайник</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>Булочка-персик</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>Лунный пряник</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>Рожок мороженого</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>Конфета в фантике</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>Клубничный торт</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Пончик</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>Танъюань</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>Пряничный человечек</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>Леденец</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>Шоколадка</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>Яичный тарт</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>Тайяки</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>Леденец-трость</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>Макаруны</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Крендель</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>Капкейк</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>Карамельный пудинг</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>Фруктовый лёд</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Пельмень</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>Коробка конфет</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>Рулет</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Оладьи</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>Сахарная вата</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Желе</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>Гонконгская вафля</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>Горшочек мёда</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>Круассан</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>Колотый лёд с манго</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>Спринг-роллы</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>Мармеладный мишка</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>Именинный торт</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>Крыса</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Бык</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Тигр</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Змея</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Лошадь</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Коза</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Обезьяна</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>Петух</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Собака</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Свинья</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Карп кои</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Журавль</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Кит</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Краб</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Лягушка</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Лиса</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кошка</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Павлин</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Пчела</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Осьминог</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Олень</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Утка</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Улитка</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Божья коровка</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ёж</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Нетопырь</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Морской конёк</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Стрекоза</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>Картинка %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Доты, %1</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Бамбуки, %1</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>Красный дракон</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Зелёный дракон</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Белый дракон</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>Восточный ветер</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>Южный ветер</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>Западный ветер</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>Северный ветер</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Символы, %1</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>Цветок сливы</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Орхидея</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1, нужно спасти</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 во льду</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>%1 с ключом</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 под замком</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>Фишка под вуалью</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>%1 под вуалью</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>Нефритовая рубашка</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>Коралловая рубашка</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>Рубашка цвета индиго</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>Сливовая рубашка</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>Золотая рубашка</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>Бамбуковая скатерть</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>Скатерть с волнами</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>Парчовая скатерть</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>Звёздная скатерть</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1, ряд %2, столбец %3</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>Персиковый источник</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>Рассвет на реке Лицзян</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>Чайные холмы под дождём</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>Город на воде</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>Бамбуковое море</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>Лотосы на озере Сиху</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>Рисовые террасы</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>Облака в горах Хуаншань</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>Озеро Полумесяца</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>Вечер в степи</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>Великая стена осенью</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>Осеннее полнолуние</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>Озеро у снежных гор</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>Цветущая слива в снегу</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>Праздник фонарей</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>На раунды</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>На очки</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>Знаток</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · Без&#xa0;спешки</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · вне зачёта: известное поле</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · вне зачёта: поле уже видели</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · вне зачёта: была помощь</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · вне зачёта: был откат</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>Без сдвига</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>Сдвиг вниз</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Сдвиг влево</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>Сдвиг вверх и вниз</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>Сдвиг в обе стороны</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>Сдвиг к среднему ряду</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>Сдвиг к среднему столбцу</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>Верх&#xa0;— влево, низ&#xa0;— вправо</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>Слева&#xa0;— вниз, справа&#xa0;— вверх</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>Сдвиг к углам</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>Сдвиг к центру</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>Игра сохранена.</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>Сохранение загружено.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>Сохранённой игры нет.</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>Скопирован код поля %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>Скопировано. Друг может вставить это в окне «Игра по коду».</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>Вы рисовали в другом окне. Рисунок теперь такой, каким вы оставили его там.</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>Фигура скопирована как текст.</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Фигура «%1» сохранена. Ищите её в «Свободной игре».</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Теперь фигура называется «%1».</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Фигура «%1» удалена. Рисунок остался здесь.</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>У вас уже есть фигура «%1».</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>Скопированный текст&#xa0;— не фигура.</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>Выбрано для следующей игры в «Классике».</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>Игра добавлена в меню приложений. Убрать её оттуда можно в параметрах.</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>Игра убрана из меню приложений.</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Звуковое устройство не найдено, поэтому игра идёт без звука.</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Теперь играет «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>Теперь играет список из %n трека.</numerusform>
            <numerusform>Теперь играет список из %n треков.</numerusform>
            <numerusform>Теперь играет список из %n треков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Взято картинок: %1.</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Пропущено дубликатов: %1.</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Пропущено нечитаемых файлов: %1.</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Лишних файлов: %1.</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>Эта игра продолжалась в другом окне. Теперь она такая, какой вы оставили её там.</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>Эта игра закончилась в другом окне.</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>Дата переведена назад, поэтому это «Поле дня» не продлит вашу серию дней.</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>Не удалось воспроизвести ещё %n трек.</numerusform>
            <numerusform>Не удалось воспроизвести ещё %n трека.</numerusform>
            <numerusform>Не удалось воспроизвести ещё %n треков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>«%1» не подходит.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>Теперь выбрана эта фишка.</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>После этого хода задачу не решить.</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>Таймер остановлен.</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>Новый бонус: %1.</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>Подсказка: ряд %1, столбец %2 и ряд %3, столбец %4.</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>Перемешано.</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Ход отменён.</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Ход возвращён.</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n подряд. Осталось пар: %1.</numerusform>
            <numerusform>%n подряд. Осталось пар: %1.</numerusform>
            <numerusform>%n подряд. Осталось пар: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>Пара убрана. Осталось пар: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>Спасена %n фишка.</numerusform>
            <numerusform>Спасены %n фишки.</numerusform>
            <numerusform>Спасено %n фишек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>Взят %n ключ.</numerusform>
            <numerusform>Взято %n ключа.</numerusform>
            <numerusform>Взято %n ключей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>Открыт %n замок.</numerusform>
            <numerusform>Открыто %n замка.</numerusform>
            <numerusform>Открыто %n замков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>Оттаяла %n фишка.</numerusform>
            <numerusform>Оттаяли %n фишки.</numerusform>
            <numerusform>Оттаяло %n фишек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>Снята %n вуаль.</numerusform>
            <numerusform>Сняты %n вуали.</numerusform>
            <numerusform>Снято %n вуалей.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>Эту пару можно убрать, но победа не гарантирована.</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>Эту пару можно убрать, но без отмены ходов или перемешивания поле не очистить.</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>Доступных пар не осталось, поэтому фишки перемешаны.</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>Камни мешали&#xa0;— и рассыпались.</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>Замки мешали&#xa0;— и открылись.</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>Лёд мешал&#xa0;— и растаял.</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>Это поле ещё можно очистить, так что возвращаться незачем.</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>Возврат на %n ход: отсюда можно выиграть.</numerusform>
            <numerusform>Возврат на %n хода: отсюда можно выиграть.</numerusform>
            <numerusform>Возврат на %n ходов: отсюда можно выиграть.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>Возврат к началу: ни в одной из следующих позиций выигрыш не доказан.</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>Выберите фишку для бомбы.</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>Застряли? Подсказка покажет пару.</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>Взять фигуру за основу</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>Чистый лист</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>Рисунок не сохранён. Пока вы не вышли из игры, его вернёт команда «Отменить».</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>Доступно пар</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Место</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Фишки</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Место</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Фишки</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>Без таймера и без места в десятке лучших.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>На время</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>Без спешки</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>Норма</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>Нет в комнате</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Не в сети</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>Клавиатура</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>Выбирает %1</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>Начнём, когда скажете</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>Фишки появятся, когда вы нажмёте «Играть».</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>Время пойдёт, когда вы нажмёте «Играть».</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>Сказать…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Сказать фразу</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>Скрывать фразы</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>Привет!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Удачи!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Отличная игра!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>Ещё бы чуть-чуть!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>Ещё разок?</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Минутку, пожалуйста.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Спасибо!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>Мне пора. Пока!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Предыдущая картина</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>Это ваша первая картина.</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Следующая картина</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>Проходите уровни «Путешествия», чтобы получить новые картины.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>Сыграть этот уровень</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>Сделать фоном</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>Бонусы</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>Ваше имя и аватар</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Страница</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Сбросить клавиши</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>Все клавиши и так стандартные.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>Далее (ещё %n)</numerusform>
            <numerusform>Далее (ещё %n)</numerusform>
            <numerusform>Далее (ещё %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>В запасе: %n</numerusform>
            <numerusform>В запасе: %n</numerusform>
            <numerusform>В запасе: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>считается промахом</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>Предпросмотр поля</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>Просчитывайте ходы наперёд.</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>Наведите указатель на пару, чтобы увидеть сдвиг.</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>Решено с первой попытки: %L1 из %L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Рекорда пока нет</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>Попробуйте решить задачу, и здесь появится график рейтинга.</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>Рейтинг</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>Рейтинг · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>Небольшое поле без таймера. Большинство путей ведёт в тупик&#xa0;— найдите верный.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Играть по коду друга…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>По моему рейтингу</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>Рейтинг %1 · Ступень %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Любая ступень</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>Ступень</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>В зачёт идёт только первая попытка. Проигрышный ход, подсказка или отказ от решения&#xa0;— промах.</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>Шанс решить наугад&#xa0;— не выше 1 из %L1. Рейтинг не изменится.</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>Выйти из игры?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>Идёт раунд «Дуэли» с другими игроками. Выйдя из игры, вы сдадитесь.</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>Вы хозяин комнаты. Если выйти, она закроется для всех.</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>Вы в комнате с другими игроками. Если выйти, они продолжат без вас.</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>Если выйти сейчас, всё незаписанное пропадёт. Если остаться, игра продолжит попытки записи.</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>Теперь всё сохранено, и при выходе ничего не пропадёт.</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>Вне игры</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>Не в сети</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>В тумане</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Ваша атака: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Атакует %1: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>ваша цель</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>Следить за игроком</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%n подряд</numerusform>
            <numerusform>%n подряд</numerusform>
            <numerusform>%n подряд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>Ваш рейтинг изменился с %1 до %2. Наивысший&#xa0;— %3.</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Новое звание!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>Ваше звание</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>Рейтинг</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>Тупик</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Цель не достигнута</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Не доиграно</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Смотреть повтор</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>Здесь можно будет пересмотреть ваши последние двадцать полей.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Лучший счёт: %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Лучшее&#xa0;время:&#xa0;%1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>Эти фишки разные.</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>Тут нужны три поворота, а у линии их может быть только два.</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>Мешает другая фишка.</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>Мешает камень.</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>Камень убрать нельзя.</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>Эта фишка под замком. Сначала соберите все ключи.</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>Эта фишка во льду. Сначала уберите соседнюю.</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>Пять быстрых ходов подряд приносят бонус.</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>Подсказок не осталось.</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>Перемешиваний не осталось.</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>У вас нет «Бомбы».</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>У вас нет «Заморозки».</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>У вас нет «Зеркала».</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>У вас нет «Тумана».</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>У вас нет «Лишних фишек».</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>Таймер уже остановлен.</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>В этой игре нет такого бонуса.</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>В этой игре нет отмены ходов.</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>Доступных пар нет, так что подсказать нечего.</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>Так уже не выиграть. Сначала возьмите ход назад.</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>Нет хода, который можно отменить.</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>Нет хода, который можно вернуть.</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>Отмена хода стоит %Ln очко, а у вас столько ещё нет.</numerusform>
            <numerusform>Отмена хода стоит %Ln очка, а у вас столько ещё нет.</numerusform>
            <numerusform>Отмена хода стоит %Ln очков, а у вас столько ещё нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>«Назад к выигрышу»&#xa0;— для «Свободной игры» и «Поля дня».</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>Это не адрес ретранслятора. Он должен начинаться с https:// или http://.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>Ретранслятор</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>Использовать публичные</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>Ретранслятор&#xa0;— это сервер, через который друзья попадают в вашу комнату по интернету. Введите адрес своего сервера или сервера друга. Если оставить строку пустой, будут использоваться публичные.</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>Адрес ретранслятора</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>Доверять серверу?</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>Играть через интернет?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>Создать приглашение</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Войти в комнату</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>Соединение зашифровано, но другие участники комнаты могут узнать ваш IP-адрес. Играйте с теми, кого знаете.</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>Это приглашение ведёт через ретранслятор&#xa0;— не публичный и не ваш. Его владелец видит ваш адрес, но не может прочитать данные игры. Входите, только если доверяете отправителю.</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>Вас соединит публичный ретранслятор. Он видит ваш адрес, но не может прочитать данные игры. Его поддерживает компания number 0, создатель iroh, и она не гарантирует его работу.</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>Вас соединит ваш собственный ретранслятор. Он видит ваш адрес, но не может прочитать данные игры.</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>Новое название</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>Поле очищено</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Смотреть повтор</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>Достигнут уровень</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>Дней подряд</translation>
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
        <translation>была помощь</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Время вышло.</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>Не осталось ни доступных пар, ни перемешиваний.</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>Оставшихся ходов не хватит, чтобы спасти все фишки.</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>Оставшихся пар не хватит, чтобы сделать %n ход подряд.</numerusform>
            <numerusform>Оставшихся пар не хватит, чтобы сделать %n хода подряд.</numerusform>
            <numerusform>Оставшихся пар не хватит, чтобы сделать %n ходов подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>Вы спасли все фишки.</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Вы очистили поле за %1.</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>Вы очистили поле.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>Вы прошли %n уровень.</numerusform>
            <numerusform>Вы прошли все %n уровня.</numerusform>
            <numerusform>Вы прошли все %n уровней.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>Долгие раздумья</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>Здесь нет доступных пар. Сначала вернитесь на несколько ходов.</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>Повтор на паузу</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>Запустить повтор</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>Скорость: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Уровень %1</translation>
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
        <translation>Показать ошибку</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>К ходу %1</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>Показать путь к победе</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>Предыдущая ошибка</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>Ошибка %1 из %2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>Следующая ошибка</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Ход %1 привёл к проигрышу.</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Поле было проиграно не позже хода %1.</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>Это поле было проиграно с самого начала.</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>Победа без проигрышных ходов.</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>Проигрышных ходов не было.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Проверяем ходы…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>В «Спасении» ходы не оцениваются.</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>Проигрышный ход не найден.</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>Уточняем, какой это ход…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>Выяснить, не виноват ли более ранний ход, оказалось слишком трудно.</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>Никакой порядок ходов его не очистит.</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>А пока их можно просмотреть по одному.</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>Их можно пересмотреть и узнать, на что ушло время.</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>Некоторые ходы оценить не удалось, так что он мог и быть.</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>После хода %1 поле снова можно было очистить.</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>Путь к победе: %1 из %2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>Перед ходом %1</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>После последнего хода</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>Поле очищено</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Можно очистить</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Нельзя очистить</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>Неизвестно, можно ли очистить</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>Не та пара: на пути к победе эти фишки соединяются с другими.</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>Слишком рано: на пути к победе эта пара уходит позже.</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>До этой бомбы поле можно было очистить.</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>До этого перемешивания поле можно было очистить.</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>До этой атаки поле можно было очистить.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>На это ушло %1.</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>Время вышло, когда поле ещё можно было очистить.</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>Цель уровня не достигнута.</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>Когда игра закончилась, поле ещё можно было очистить.</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>Проигрышный ход</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>Выигрышный ход</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>Верная пара</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>Уже не убрать</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>Можно было найти %n пару</numerusform>
            <numerusform>Можно было найти %n пары</numerusform>
            <numerusform>Можно было найти %n пар</numerusform>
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
        <translation>Только что убраны: ряд %1, столбец %2 и ряд %3, столбец %4.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>Игрок за клавиатурой</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>Бао</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>Искорка</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>Гром</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>Моти</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>Умница</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>Сыграем в Lianliankan? Выберите «В компании», «Играть», затем «Войти в комнату» и вставьте это: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>Хозяин сменил режим на «Дуэль».</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>Хозяин сменил режим на «Вместе».</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>В вашей комнате начался раунд.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>Приглашение скопировано. Вставьте его в любой чат.</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>Неверный код комнаты.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Слишком много неверных кодов. Повторите через минуту.</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>В эту комнату слишком часто вводили неверный код. Попросите у хозяина новый.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Это приглашение больше не действует. Попросите у хозяина новое.</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>Вашего места в этой комнате больше нет. Попросите хозяина пригласить вас снова.</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>Ваше место в этой комнате занято другим окном игры.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>В комнате нет мест.</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>У хозяина другая версия игры. Тому, у кого она старее, нужно обновиться.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Хозяин исключил вас из комнаты.</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>Хозяин не принял один из ваших ходов, поэтому вы больше не в комнате.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Хозяин закрыл комнату.</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>В этом тексте нет приглашения. Приглашение&#xa0;— это длинное слово, которое начинается с «llk1».</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>Приглашение обрезано. Скопируйте его целиком и вставьте снова.</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>В приглашении изменились некоторые буквы. Скопируйте его снова.</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>Компьютера с таким адресом нет. Адрес выглядит так: 192.168.1.5:47015.</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>По этому адресу комната не отвечает. Может быть, мешает брандмауэр?</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>Комната не отвечает. Возможно, хозяин её закрыл.</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>Ретрансляторы не отвечают. Проверьте подключение к интернету.</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>По этому адресу отвечает другая программа, а не комната игры.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Связь с хозяином потеряна.</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>Здесь не удаётся открыть комнату. Проверьте «room_address» в settings.json.</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>С друзьями</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>Кнопка «Пригласить друзей» копирует приглашение: отправьте его в любой чат, а друзья вставят его, чтобы войти. В домашней сети хватит кода из шести цифр. Связь в комнатах всегда зашифрована, а пауз в раундах нет. Кто пришёл во время раунда, становится зрителем и может занять место в следующем.</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>Фигура для игры «Вместе»</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>Фигура для «Дуэли»</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>Вы в комнате с другими игроками. Её хозяин может переключать режимы «Дуэль» и «Вместе» в лобби.</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 шлёт вам «Зеркало»!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 шлёт вам «Туман»!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 шлёт вам «Лишние фишки»!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 шлёт «Зеркало», цель&#xa0;— %2!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 шлёт «Туман», цель&#xa0;— %2!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 шлёт «Лишние фишки», цель&#xa0;— %2!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>Вы выбыли из этого раунда.</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>Уберите пару за %n секунду, иначе вы выбываете.</numerusform>
            <numerusform>Уберите пару за %n секунды, иначе вы выбываете.</numerusform>
            <numerusform>Уберите пару за %n секунд, иначе вы выбываете.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 выбывает из раунда.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Связь потеряна. Повторное подключение…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>Фигура хозяина</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>Поле %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>Раунд %1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>Изменить это может только хозяин.</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>Каждый раунд новая</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>Бонусы</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>Быстрые ходы приносят помощь и атаки.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>Победа одного&#xa0;— победа всей команды.</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Фигура: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>Собственная фигура хозяина</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Фора</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>Кто играет медленнее, получает меньше фишек.</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>Дать…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>Для каждого поля новая</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>Для нового раунда осталось мало игроков.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Ждём остальных…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>В лобби</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Готов</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>Очистите поле, сделав по пути %n быстрый ход подряд.</numerusform>
            <numerusform>Очистите поле, сделав по пути %n быстрых хода подряд.</numerusform>
            <numerusform>Очистите поле, сделав по пути %n быстрых ходов подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>Очистите поле, чтобы получить эту картину.</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Очистите поле.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>Время: %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Третья звезда&#xa0;— за %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Лучшее время: %1</translation>
    </message>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>За %n&#xa0;ход уберите все фишки со&#xa0;спасательным кругом.</numerusform>
            <numerusform>За %n&#xa0;хода уберите все фишки со&#xa0;спасательным кругом.</numerusform>
            <numerusform>За %n&#xa0;ходов уберите все фишки со&#xa0;спасательным кругом.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>закрыт</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n звезда, на очереди</numerusform>
            <numerusform>%n звезды, на очереди</numerusform>
            <numerusform>%n звёзд, на очереди</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>Сначала пройдите уровень %1.</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>Предыдущие уровни</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>Следующие уровни</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>Полоса прокрутки</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>Звёзд на тропе: %1 из %2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>Звёзд: %1 из %2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>Рекорда пока нет</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>Ещё %n звезда до новой рубашки фишек</numerusform>
            <numerusform>Ещё %n звезды до новой рубашки фишек</numerusform>
            <numerusform>Ещё %n звёзд до новой рубашки фишек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>Ещё %n звезда до новой скатерти</numerusform>
            <numerusform>Ещё %n звезды до новой скатерти</numerusform>
            <numerusform>Ещё %n звёзд до новой скатерти</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>Повтор: %1</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>Один таймер на всю игру: каждая пара добавляет время, а быстрые ходы подряд приносят бонусы.</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>«Блиц» всегда идёт на время. На таймере %1, отсчёт начнётся с первого щелчка.</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>Сохранить фигуру</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Уровень %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>закрыт</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Полоса прокрутки</translation>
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
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Язык…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Фигура: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>Выбор фигуры</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>Случайная</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>На каждом уровне новая</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Выбор листа с картинками</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Картинок: %1</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Пустых клеток: %1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Дубликатов: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Лишних: %1</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Разрезать лист с картинками</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>Взять эти картинки</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>С такой сеткой картинок не выходит. Измените число столбцов или рядов.</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>Лист с сеткой. Пропущенные клетки затемнены.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>Ничего не движется.</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>Все столбцы падают вниз.</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>Все ряды прижимаются влево.</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>Половины расходятся вверх и вниз.</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>Половины расходятся влево и вправо.</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>Верхняя и нижняя половины сходятся.</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>Левая и правая половины сходятся.</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>Верхние ряды идут влево, нижние&#xa0;— вправо.</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>Левые столбцы идут вниз, правые&#xa0;— вверх.</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>Фишки расходятся по углам.</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>Фишки собираются в центре.</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>После каждого хода оставшиеся фишки могут сдвигаться. Куда&#xa0;— показывает значок у поля.</translation>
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
        <translation>Можно соединить с фишкой: ряд %1, столбец %2.</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 сдвинется в ряд %2, столбец %3.</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>Решено</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>Это была тренировка, поэтому рейтинг не изменился.</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>Вы справились, но в первой попытке был промах.</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>Вы решили задачу с первой попытки.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>Копировать код</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>Смотреть повтор</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>Следующая задача&#xa0;— %1-й ступени.</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>Без результата</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>Победа синей команды!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>Победа красной команды!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 побеждает!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>Ваша команда победила!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>Победила другая команда</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>Вы заняли %1-е место</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 побеждает.</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Ваше новое звание&#xa0;— %1.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>Этот раунд идёт вне зачёта.</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>Пропала связь, или последний оставшийся игрок не убрал ни одной пары.</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>готов</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>Фора: %n пара</numerusform>
            <numerusform>Фора: %n пары</numerusform>
            <numerusform>Фора: %n пар</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>3 звезды: запас %1&#xa0;с</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>Продолжить</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>Это настройка для новой игры. Начатая останется как есть.</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>Рекорда пока нет</translation>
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
        <translation>Выберите две одинаковые фишки. Их соединит прямая линия.</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>Линия может повернуть. Выберите обе фишки.</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>Поворотов может быть не больше двух. Уберите обе пары.</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>Линия может огибать край поля. Уберите обе пары.</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>Попробуйте убрать две подсвеченные фишки.</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>Их не соединить. Сначала уберите другую пару.</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>Теперь путь свободен. Уберите остальные.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>Щёлкайте по фишкам или используйте стрелки и «%1».</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Esc&#xa0;— пропустить обучение.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>Шаг %1 из %2: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Отлично!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: уменьшить, сейчас %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: увеличить, сейчас %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Ошибка чтения %1.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Ошибка записи %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Файл %1 создан более новой версией игры, поэтому он не читается и не перезаписывается.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1&#xa0;— ссылка на отсутствующий файл. Пока он не вернётся, туда ничего не сохраняется.</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Одно из имён в пути %1&#xa0;— не в UTF-8. Переименуйте эту папку и повторите попытку.</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Файл %1 удалось прочитать лишь частично.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Файл %1 повреждён.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is the name of a part of a file. Use the quotation marks of the language.</extracomment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>This separates the names in a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>Пропущено: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>Пропущено: %1 и ещё %n часть.</numerusform>
            <numerusform>Пропущено: %1 и ещё %n части.</numerusform>
            <numerusform>Пропущено: %1 и ещё %n частей.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Исходный файл сохранён под именем «%1».</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>Файл оставлен без изменений.</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Файл «%1» теперь записан.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>Подсвечена</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Выбор папки с картинками</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>Тропа %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>Уровень %1 из %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · Без&#xa0;спешки</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · вне&#xa0;зачёта: опоздание</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>Здорово!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>Блестяще!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>Вы в ударе!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>Легендарно!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Осталось пар</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Осталось ходов</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Осталось ходов</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Осталось пар</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>Повтор: %1</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>Время</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>Заморозка: %1</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>с</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation>Выберите две одинаковые фишки, которые соединит линия не более чем с двумя поворотами.</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>От двух до шести игроков очищают одно поле, пока не вышло время. За каждым очищенным полем идёт новое, побольше. Сколько вы сможете очистить подряд?</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>Цвета и значки</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>У каждого игрока свой цвет и значок: они видны на выбранной им фишке и на его линиях. Если двое возьмут одну и ту же фишку, засчитается первый ход, а за второй штрафа не будет.</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>Всё общее</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>Серия быстрых ходов одна на всех, и каждый пятый ход подряд приносит подсказку, перемешивание, бомбу или заморозку&#xa0;— применить их может любой. В тупике фишки перемешиваются бесплатно, и за медлительность никто не выбывает.</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>За одним компьютером</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>Выберите в лобби «Добавить игрока за этой клавиатурой». Тогда один из вас играет мышью, а другой&#xa0;— клавишами. Или играйте с ботом-напарником: он подстраивается под ваш темп и не трогает выбранную вами фишку.</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n поле подряд</numerusform>
            <numerusform>%n поля подряд</numerusform>
            <numerusform>%n полей подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Рекорда пока нет</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>Ваш рекорд&#xa0;— наибольшее число полей, очищенных подряд с любыми напарниками.</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>Справились вместе!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>На поле ушло %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>Осталась %n пара.</numerusform>
            <numerusform>Осталось %n пары.</numerusform>
            <numerusform>Осталось %n пар.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>Очищено %n поле подряд.</numerusform>
            <numerusform>Очищено %n поля подряд.</numerusform>
            <numerusform>Очищено %n полей подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Следующее поле</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>Полей подряд</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>Ваш рекорд</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>Вместе: одно поле и один таймер на всех. Сколько полей вы сможете очистить подряд?</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>Дальше вы выберете, с кем играть: с ботом-напарником, с тем, кто рядом, или с друзьями, где бы они ни были.</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>Один из вас играет мышью, а другой&#xa0;— клавишами.</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>Подряд</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Аноним</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>Здесь пока никого нет. Доиграйте до конца, и первое место&#xa0;— ваше.</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* Игра с загрузкой сохранения.</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>Треки</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>Пройти тропу</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Уровень %1 пройден</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>Цель не достигнута</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>Вы дошли до конца последней тропы.</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>Карта маршрута</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Смотреть повтор</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>Ваше время</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>Спасено фишек</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Осталось пар</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>На следующем уровне:</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>Поиск треков…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>Первая попытка</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>Промах</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>Решено</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>На рейтинг это не влияет.</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>Проигрышный ход или подсказка&#xa0;— это промах.</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>Играйте дальше: терять уже нечего.</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Тихие воды</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Лодка-дракон</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Бамбук под луной</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>Отмечает пару, которую можно убрать, и рисует её линию.</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>Перемешивает оставшиеся фишки так, чтобы поле можно было очистить.</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>Выберите любую фишку, даже во льду. Она исчезнет вместе с такой же, где бы та ни лежала.</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>Таймер замирает на восемь секунд, а серия ходов подряд не прерывается.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>Камни</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>Камень не пропускает линии, и убрать его нельзя. Убирайте фишки вокруг.</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>Лёд</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>Фишка во льду не пропускает линии, и выбрать её нельзя. Она оттает, когда исчезнет соседняя фишка сбоку, сверху или снизу.</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Ключи и замки</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>Фишка под замком не пропускает линии, и выбрать её нельзя. Все замки откроются, когда исчезнет последняя фишка с ключом.</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>Вуали</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>Фишку под вуалью можно убрать, но её рисунок виден, только пока она выбрана. Вуаль спадёт, когда исчезнет соседняя фишка сбоку, сверху или снизу.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>Спасение</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>На некоторых уровнях «Путешествия» нужно убрать только фишки со спасательным кругом, а число ходов ограничено.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>На некоторых уровнях «Путешествия» нужно не только очистить поле, но и сделать заданное число быстрых ходов подряд.</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>Каждая пара добавляет время, а быстрые ходы подряд приносят бонусы.</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>Очистите своё поле раньше всех. 30&#xa0;секунд без хода&#xa0;— и&#xa0;вы выбываете.</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>Успейте вместе очистить поле. В&#xa0;цветной рамке&#xa0;— фишка напарника.</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>После каждого хода фишки сдвигаются так, как показывает этот значок.</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>Камень убрать нельзя, и линиям придётся его обходить.</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>Лёд тает, когда вы убираете соседнюю фишку.</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>Уберите все фишки с ключами, и замки откроются.</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>Выберите фишку, чтобы заглянуть под вуаль. Уберите соседнюю&#xa0;— и&#xa0;вуаль исчезнет.</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>Уберите все фишки со спасательным кругом, пока не кончились ходы.</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>Сделайте нужное число быстрых ходов подряд, а затем очистите поле.</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>Подсказка показывает пару, которую можно убрать.</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>Перемешайте фишки, чтобы открылись новые пары.</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>Бомба убирает любую выбранную фишку и ещё одну такую же.</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>Заморозка останавливает таймер на восемь секунд, а вы играете дальше.</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>«Зеркало»&#xa0;— атака, которая отражает поле слева направо.</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>«Туман»&#xa0;— атака, которая на четыре секунды скрывает все фишки, кроме ближайших.</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>«Лишние фишки»&#xa0;— атака, которая добавляет на поле две пары.</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>Закрыть совет</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>Открыто: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>Примерить…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>Эта игра идёт вне зачёта: поле уже показывалось в другой игре.</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>Эта игра идёт вне зачёта: вы воспользовались помощью.</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>Эта игра идёт вне зачёта: был откат из-за загрузки сохранения или игры в другом окне.</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>«Поле дня», сыгранное с опозданием, идёт вне зачёта и не продлевает серию дней.</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>Игра без спешки идёт вне зачёта.</translation>
    </message>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>Эта игра идёт вне зачёта: поле могло быть известно заранее.</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (без звука)</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>в конце</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>ход %1</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>Раздумье %1 в конце</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>Раздумье %1 перед ходом %2</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>Ждём вашего выбора в системном диалоге файлов.</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Занять место</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Все места заняты.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Вы зритель</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>Играет %1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>Нажмите на маленькое поле, чтобы следить за игроком.</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>Вы играете в следующем раунде.</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>Зрители:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>Зрителей нет.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>Только смотреть</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>Мест для зрителей больше нет.</translation>
    </message>
</context>
</TS>
