<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>Über Lianliankan</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Lizenzen&#xa0;…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>Ein Spiel, bei dem du Paare verbindest und jedes Brett lösbar ist. Code, Grafik und Musik stehen unter der freien MIT-Lizenz. Entwickelt mit Rust und Qt.</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt wird unter der GNU LGPL, Version 3, genutzt. Den Quellcode gibt es unter %1.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>Das geht in der Analyse nicht. Wähle erst „Ab hier spielen“ oder „Zurück“.</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>Das geht nur auf einem Lianliankan-Brett.</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>Wähle erst „Spielen lernen“ oder „Auslassen“.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Das Spiel ist pausiert.</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>Dieses Level ist geschafft. Geh erst weiter zum nächsten.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Dieses Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>Das geht nur während einer Runde.</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>In dieser Runde schaust du zu.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>Du bist schon auf der Startseite.</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>Brett neu starten</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>Neu starten geht nur im Freien Spiel und beim Tagesbrett.</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>Speichern geht hier nicht.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>Rätsel haben keine Uhr, lass dir also Zeit.</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>Eine Runde mit anderen lässt sich nicht pausieren.</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>Es läuft kein Spiel, das du pausieren könntest.</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Ruhmeshalle</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>Letzte Bretter</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>Du bist schon in der Galerie.</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>Formeditor</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>Editor</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>Du bist schon im Formeditor.</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>Form für „Klassisch“&#xa0;…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>Brettcode kopieren</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>Dieses Brett hat keinen Brettcode.</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>Räume erst ein Brett im Freien Spiel oder das Tagesbrett ab. Dann gibt es ein Ergebnis.</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>Brettcode spielen&#xa0;…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>Tipps gibt es nur, wenn du bei Gomoku am Zug bist.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>Rätsel lassen sich nicht mischen.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>Zeitstopp</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>Zusatzsteine</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>Nächstes Ziel</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>Ziele gibt es nur im Duell mit Extras.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>Zur lösbaren Stellung</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>Noch lösbar?</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>Lösbar?</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>„Noch lösbar?“ gibt es nur im Freien Spiel und beim Tagesbrett.</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>Freie Paare anzeigen</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>Freie Paare siehst du nur, wenn es weder um Rekorde noch um Sterne geht, etwa in „Klassisch“ ohne Uhr.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>Du bist schon in der Analyse.</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>Die Analyse gibt es erst, wenn das Brett beendet ist.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>Playlist&#xa0;…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>Playlist</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>Musik pausieren</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>Musik abspielen</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Vorheriger Titel</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Nächster Titel</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>Zufallswiedergabe</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>Liste wiederholen</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Titel wiederholen</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>Nicht wiederholen</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>Musik ändern&#xa0;…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Musik ändern</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>Ordner abspielen&#xa0;…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>Standardmusik</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>Die Standardmusik ist schon gewählt.</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>Soundeffekte</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>Steine und Hintergrund&#xa0;…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Optionen&#xa0;…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>Info</translation>
    </message>
</context>
<context>
    <name>AddressKind</name>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Cable</source>
        <extracomment>A wired network.</extracomment>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>Virtuelles Netzwerk</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Anderes Netzwerk</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>Adresse kopiert.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>%1 kopieren</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>Adressen dieses Raums</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>Gib deinen Freunden die Adresse aus eurem gemeinsamen Netzwerk. Die wahrscheinlichste steht oben.</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Replay ansehen</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>Elf Level, und in jedem rutschen die Steine anders.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>Jedes Level hat ein Zeitlimit, und jedes Paar bringt etwas Zeit.</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>Hintergrund wählen</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>Neue Bestzeit!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Bestzeit</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>Brett, %1 und %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>Leer</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>Brett öffnen</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1 s</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Vorschau des Bretts</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>Sekunden übrig: %1</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>Tipps übrig: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>Mischen übrig: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Warten auf das Laufwerk&#xa0;…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>Wähle erst einen Ordner in der Liste.</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>Wähle erst eine Datei oder einen Ordner in der Liste.</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>Diesen Ordner wählen</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Eine Ebene höher</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>Das ist der oberste Ordner.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>Pfad</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>%1 auswählen</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>Ordner lässt sich nicht öffnen. %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>In diesem Ordner gibt es nichts auszuwählen.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Das ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Das Ende fehlt.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>Zeile %1 ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>Der Inhalt ist nicht das, was das Spiel dort speichert.</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>Der Wert „%1“ ist falsch oder fehlt.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>Der Pfad existiert nicht.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Der Zugriff wurde verweigert.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Das Laufwerk ist voll.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Das Laufwerk ist nur lesbar.</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>Wo ein Ordner sein sollte, liegt eine Datei.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>Der Pfad ist zu lang.</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>Wird gerade benutzt.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>Das Laufwerk antwortet nicht.</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>Das Laufwerk oder das System meldet einen Fehler.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>Die Datei ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Die Datei ist defekt.</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>Weder das Spiel noch ffmpeg kennt das Format.</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>Die Datei ist kopiergeschützt (DRM) und läuft nur in der App des Anbieters.</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>Das ist ein Bild, keine Musik.</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>Das ist eine Webseite, keine Musik. Vielleicht ist der Download fehlgeschlagen.</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>Das ist Text, keine Musik.</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>Das ist ein Dokument, keine Musik.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>Das ist ein Archiv. Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>Das ist ein Programm, keine Musik.</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>Das ist ein Video ohne Ton.</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>Die Datei ist mittendrin beschädigt.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>Die Datei hat keinen Ton.</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>Ohne das Paket %1 kann das Spiel die Datei nicht lesen.</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>MIDI braucht einen Soundfont, etwa das Paket %1.</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>Das ist keine Datei auf diesem Computer.</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>Der Name ist in der Playlist unleserlich. Speichere sie als UTF-8 (.m3u8).</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>Darin ist keine Musik.</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>Darin ist mehr als %Ln Titel oder Ordner.</numerusform>
            <numerusform>Darin sind mehr als %Ln Titel oder Ordner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>Das sind zu viele Dateien auf einmal. Wähle ihren Ordner.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>Das Brett hat keine Steine.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>Die Datei ist beschädigt oder kein Bild, das dieses System lesen kann.</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>Bilder im Format %1 brauchen das Paket %2.</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>Das System kann dieses %1-Bild nicht lesen. Speichere es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>Die Datei zeigt nichts oder nur Bilder, die in anderen Dateien liegen.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>Das Bild hat mehr als %n Megapixel.</numerusform>
            <numerusform>Das Bild hat mehr als %n Megapixel.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>Darin ist kein lesbares Bild.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>Geschafft!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>Form für „Klassisch“</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>Verbinde je zwei gleiche Steine und räume ein Brett nach dem anderen ab.</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>In jedem Level neu</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>%1 für das erste Level, danach jedes Mal weniger.</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>Diese Liste leeren?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>Alle Einträge darin werden endgültig gelöscht. Die anderen Listen bleiben.</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>Es kann losgehen</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>Das ist schon die ganze Regel: zwei gleiche Steine und eine Linie mit höchstens zwei Knicken.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>Lieber ohne Uhr? Wähle auf der Startseite ein Spiel und dann „Entspannt“.</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Ein Rätselcode sieht aus wie puzzle-3-7-v1, mit einer Stufe von 1 bis 5.</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>Dieses Ergebnis ist unvollständig oder beschädigt. Füge die ganze Zeile ein oder nur den Brettcode.</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Ein Brettcode sieht aus wie 16x9-down-7-v1.</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>Dieser Code stammt aus einer anderen Version des Spiels.</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>Dieser Code nennt keine bekannte Rutschrichtung.</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>Dieser Code nennt keine bekannte Form.</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>Dieser Code verlangt Rutschen, doch zwischen Hindernissen rutschen Steine nicht.</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>Die Anzahl der Steine muss gerade sein.</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>Ein Brett ist 4×4 bis 30×16 groß.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>Brettcode spielen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>Mit einem Code bekommen alle dasselbe Brett oder Rätsel. Rekorde gibt es dabei nicht. Füge das ganze Ergebnis eines Freundes ein, um gegen seinen Geist anzutreten.</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>Brettcode</translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Jade</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>See</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Lackrot</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Tee</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Tusche</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Seladon</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Weide</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Flieder</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Pfirsich</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>Hintergrundfarbe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>Wähle eine Farbe oder gib ihren sechsstelligen Code ein, etwa %1.</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>Andere Farbe</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>Punkte ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1 in Folge</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>in Folge</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>Fortsetzen: %1</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>Rutschen</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>Zwischen Hindernissen rutschen Steine nicht.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>Traditionelle Größe, 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>Brett öffnen&#xa0;…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>Das Brett dieses Tages kommt erst noch.</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>Nachgeholt</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>Pünktlich geschafft</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>Nachholen</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>Du hast das heutige Brett geschafft. Morgen gibt es ein neues.</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>Die Uhr läuft nur mit, es gibt kein Zeitlimit.</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>Du hast dieses Brett nachgeholt. Ein weiteres Spiel bringt keine Bestzeit.</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>Du hast dieses Brett pünktlich geschafft. Ein weiteres Spiel bringt keine Bestzeit.</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>Ein vergangener Tag gilt als nachgeholt. Er bringt keine Bestzeit und zählt nicht zu deinen Tagen in Folge.</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>Heutiges Brett</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>Richtzeit %1</translation>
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
        <translation>Das ist der aktuelle Monat.</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Vorheriger Monat</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Nächster Monat</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>Jeden Tag ein neues Brett, für alle dasselbe.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>Heutiges Brett</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>„Fortsetzen“ führt zurück zum Brett vom %1.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Code von Freunden spielen&#xa0;…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>Kein Paar ist mehr frei. Wenn du weitermachst, gibt es keinen Rekord.</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Kein Paar ist mehr frei.</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>Diese Form löschen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>„%1“ wird aus deinen Formen entfernt. Was du im Editor siehst, bleibt.</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>Lianliankan zum Anwendungsmenü hinzufügen?</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1, markiert</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>Form. Spalten: %1. Zeilen: %2.</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>Die Pfeiltasten bewegen, die Leertaste malt, Umschalt mit Pfeiltaste zieht eine Linie.</translation>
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
        <translation>Dein Brett ist jetzt seitenverkehrt.</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>Nebel liegt über deinem Brett.</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>Auf deinem Brett sind neue Steine gelandet.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>Los!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>Du wirfst einen Spiegel auf %1.</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>Du wirfst Nebel auf %1.</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>Du wirfst Zusatzsteine auf %1.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ist jetzt dabei.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 fand zu lange kein Paar und ist raus.</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 hat die Verbindung verloren und ist raus.</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 hat die Regeln verletzt und ist raus.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Die Verbindung steht wieder.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>Port %1 ist belegt, der Raum nutzt daher einen anderen.</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>Macht das gegnerische Brett seitenverkehrt.</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>Verbirgt vier Sekunden lang etwa drei Viertel der gegnerischen Steine: alle außer denen rund um den Zeiger.</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>Zwei weitere Paare landen beim Gegner.</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>Angriffe treffen den führenden Gegner, außer du klickst auf ein anderes Brett. Das Opfer wird gewarnt und ist danach fünf Sekunden lang sicher. Derselbe Angriff trifft niemanden zweimal hintereinander.</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>Zwei bis sechs Spieler bekommen das gleiche Brett, und wer es zuerst abräumt, gewinnt. Wer 30&#xa0;Sekunden lang kein Paar verbindet, ist raus. Alle beginnen mit einem Tipp und dürfen einmal mischen. Für fünf schnelle Paare in Folge gibt es einen Tipp, einmal Mischen, eine Bombe oder einen Angriff, ebenso nach acht Paaren ohne Extra.</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>Vorsprung und Titel</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>Der Gastgeber kann bis zu %n Paar Vorsprung geben. Runden, die zählen, ändern deine Wertung. Mit ihr kannst du zehn Titel erreichen.</numerusform>
            <numerusform>Der Gastgeber kann bis zu %n Paare Vorsprung geben. Runden, die zählen, ändern deine Wertung. Mit ihr kannst du zehn Titel erreichen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>Titel %1 von 10 · Wertung %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>Gegen Anfänger</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>Gegen Amateure</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>Gegen Profis</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>Gegen Meister</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>Gegen Menschen</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>%L1 von %Ln gewonnen</numerusform>
            <numerusform>%L1 von %Ln gewonnen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>Duell: Alle bekommen das gleiche Brett, und wer es zuerst abräumt, gewinnt.</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>Als Nächstes wählst du, wer mitspielt: Computergegner oder Freunde von überall.</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>Eifriges Entlein</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>Zähe Schildkröte</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Fleißige Biene</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>Hüpfender Frosch</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>Flinker Hase</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Schlauer Fuchs</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>Wachsame Eule</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>Galoppierendes Pferd</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>Mächtiger Tiger</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>Fliegender Drache</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>Ohne Hilfe gibt es mehr Sterne.</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>Den dritten Stern gibt es nur im Spiel auf Zeit.</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Für den dritten Stern musst du unter %1 bleiben.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n Stein. Diese Form ist spielbar.</numerusform>
            <numerusform>%n Steine. Diese Form ist spielbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>Das markierte Eis würde nie tauen. Lege einen Stein daneben.</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>Felsen trennen die markierten Steine von allen anderen.</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>Die markierten Schlösser gingen nie auf. Setze einen Schlüssel.</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>Die markierten Schlüssel sind unerreichbar. Schaffe einen Weg zu ihnen.</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>Die markierten Steine ließen sich nie verbinden. Schaffe einen Weg zu ihnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n Stein, eine ungerade Zahl. Füge einen hinzu oder nimm einen weg.</numerusform>
            <numerusform>%n Steine, eine ungerade Zahl. Füge einen hinzu oder nimm einen weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>Zeichne ein paar Steine oder öffne eine Form als Vorlage.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Schleier</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Neue Form</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen&#xa0;…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>Umbenennen kannst du nur Formen, die du gespeichert hast.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen&#xa0;…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>Löschen kannst du nur Formen, die du gespeichert hast.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>Ausprobieren</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>Person</translation>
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
        <translation>Passende Dateien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Schwarzer Stein</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>Futter</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Weißer Stein</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>Gomoku-Brett</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>Schlangenparcours</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>Gewonnene Runden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>Dann die Schlange</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>Erst Gomoku</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>Die weißen Steine bleiben als Hindernisse liegen, ein schneller Sieg macht den Parcours also leicht. Steuere zum roten Futter und meide die Wände, die Steine und deinen eigenen Körper.

Bei „Meiste Runden“ ist die Runde mit einem Happen gewonnen, und Gomoku beginnt von vorn. Bei „Meiste Punkte“ werden die schwarzen Steine zu essbaren Beeren, und jeder Happen macht dich länger.</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>Du spielst Schwarz und fängst an. Ihr setzt abwechselnd einen Stein auf einen freien Punkt.

Mit fünf oder mehr Steinen in einer Reihe gewinnst du, ob waagerecht, senkrecht oder schräg. Schafft Weiß das zuerst, ist das Spiel aus. „Tipp“ und „Rückgängig“ helfen dir, aber dann kommt das Spiel nicht in die Top Ten.</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>Du bist am Zug und spielst Schwarz.</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>Weiß überlegt&#xa0;…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>Fünf in einer Reihe! Jetzt kommt die Schlange.</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>Das Brett ist voll. Die Runde beginnt von vorn.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>Drücke eine Pfeiltaste oder wische, dann geht es los.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>Steuere mit %1, den Pfeiltasten oder durch Wischen.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>Steuere mit den Pfeiltasten oder durch Wischen.</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>Runde gewonnen! Zurück zu Gomoku.</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>Weiß hat fünf in einer Reihe.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Du bist gegen die Wand gestoßen.</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>Du hast einen Stein gerammt.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Du hast dich selbst gebissen.</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>Die Schlange füllt den ganzen Parcours aus.</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Gewonnene Runden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Vorschau des Bretts</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Bilde bei Gomoku eine Fünferreihe und steuere dann eine Schlange zwischen den übrigen Steinen hindurch.</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>Als Nächstes wählst du das Ziel, den Gegner und das Tempo der Schlange.</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Bilde bei Gomoku eine Fünferreihe und steuere dann eine Schlange zwischen den übrigen Steinen hindurch.</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>Mit einem Happen ist die Runde gewonnen, dann folgt wieder Gomoku.</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>Friss, so viel du kannst, bevor du anstößt.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>Schlangentempo</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>Ein Brett in beliebiger Größe oder Form, ohne Zeitlimit.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>Eine Bestzeit zählt nur ohne Hilfen wie „Tipp“, „Mischen“ oder „Rückgängig“.</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>Räume im Freien Spiel ein Brett ohne Hilfe ab, um eine Bestzeit aufzustellen.</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>Mehr Freunde dazuholen</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Mit Freunden</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>Freunde einladen</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>Öffnet den Raum übers Internet für Freunde, egal wo sie sind.</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>Im Heimnetz öffnen</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>Raum beitreten&#xa0;…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>Bilder deiner Reise</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>Gesammelt</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>Schaffe Level %1 der Reise, um es zu bekommen.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>dann kein Rekord</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>dann nur 1 Stern</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>dann Fehlversuch</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>kostet %Ln Punkt</numerusform>
            <numerusform>kostet %Ln Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Speichern und Laden</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>Wechseln zu</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>Steine und Schlange springen, statt zu gleiten.</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>Linie nach einem Zug</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>Wie lange sie zu sehen ist.</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Sehr lang</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>Freie Paare anzeigen</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>Zeigt, wie viele Paare sich gerade verbinden lassen, sofern es um keinen Rekord geht.</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>Gegen den Geist</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>Im Freien Spiel und beim Tagesbrett läuft ein Balken im Tempo deiner Bestzeit mit.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>Mitgelieferte Melodien</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>Relay für Räume im Internet</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>Die öffentlichen Relays</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Relay ändern&#xa0;…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>Im Anwendungsmenü</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>Zeigt das Spiel bei deinen anderen Anwendungen.</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>Freund: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>Deine Bestzeit: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1 s Vorsprung</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1 s Rückstand</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>Gleichauf</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>Raum schließen?</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>Raum verlassen?</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>Dieses Rätsel aufgeben?</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>Dieses Brett neu starten?</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>Laufendes Spiel beenden?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Raum verlassen</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>Du bist Gastgeber eines Raums. Wenn du ein anderes Spiel startest, wird er für alle geschlossen.</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>Du bist mit anderen in einem Raum. Wenn du ein anderes Spiel startest, verlässt du ihn.</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>Damit gibst du auch die laufende Runde auf.</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>Das ist dein erster Versuch bei diesem Rätsel. Aufgeben zählt für deine Wertung als Fehlversuch.</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>Alle Steine kehren an ihren Platz zurück, die Uhr springt auf null. Ein neu gestartetes Brett bringt keine Bestzeit.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Dein Spiel im Modus „%1“ läuft noch. Wenn du den Spielstand lädst, endet es.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Dein Spiel im Modus „%1“ läuft noch. Wenn du ein anderes startest, endet es.</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Rette die Steine mit Rettungsring in höchstens %n Zug.</numerusform>
            <numerusform>Rette die Steine mit Rettungsring in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>Schaffe %n schnelles Paar in Folge und räume das Brett ab.</numerusform>
            <numerusform>Schaffe %n schnelle Paare in Folge und räume das Brett ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Räume das Brett ab.</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>Zu retten</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>Ziel: %1 in Folge</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>Bisher %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>Ziel erreicht. Räume jetzt das Brett ab.</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>Es gibt keine Zeilen mit Feldern.</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>Die Form hat keine Steine. Markiere jeden mit x.</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>„%1“ ist weder eine Motivnummer noch ein Punkt, ein o oder eine Nummer mit i, k, l oder v.</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>„%1“ ist nicht x, o, i, k, l, v, ein Punkt, 1 oder 0.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>Ein Feld ist ohne Eintrag. Schreibe für ein leeres Feld einen Punkt.</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>Die Motivnummer %1 ist zu hoch. Die höchste ist %2.</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>Die Zeile hat die Länge %1, richtig wäre %2.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>Die Zeile hat %n Feld, erlaubt sind höchstens %1.</numerusform>
            <numerusform>Die Zeile hat %n Felder, erlaubt sind höchstens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>Hier beginnt ein zweites Brett, spielen lässt sich aber nur eines.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>Es gibt mehr als %n Zeile.</numerusform>
            <numerusform>Es gibt mehr als %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>Motiv %1 liegt auf einer ungeraden Zahl von Steinen (%2).</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>Die Form hat eine ungerade Zahl von Steinen (%1).</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>Ein Teil des Eises grenzt an keinen spielbaren Stein und würde nie tauen.</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>Felsen trennen einen Stein von allen anderen.</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>Es gibt Schlösser, aber keinen Schlüssel dazu.</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>Ein Schlüssel ist unerreichbar, weil Schlösser im Weg sind.</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>Das Brett ist unlösbar, weil wegen der Hindernisse immer Steine ohne Partner bleiben.</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>Angefangen</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Ruhmeshalle</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Liste leeren&#xa0;…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>Diese Liste ist leer.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>„Laden“ benutzt</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>Wähle, wie viele Paare auf jedem Brett schon abgeräumt sind. Eine Runde mit Vorsprung bringt keinen Rekord gegen den Computer.</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>Dein Vorsprung</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Vorsprung von %1</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>Rutschen</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>Spielmodi</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>Extras und Hindernisse</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>Wähle einen Raum und gib den Code ein, den der Gastgeber sieht.</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>Dieses Netzwerk lässt sich nicht durchsuchen, wie bei einem VPN üblich. Gib die Adresse ein, die der Gastgeber sieht, oder nutze eine Einladung.</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>Suche nach Räumen in deinem Netzwerk&#xa0;…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>Noch kein Raum gefunden. Gib die Adresse ein, die der Gastgeber sieht, oder nutze eine Einladung.</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Raumcode</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Raumcode</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>Adresse (%1)</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Dieser Computer ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>Adresse: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>Alle Adressen&#xa0;…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>Freunde in deinem Netzwerk wählen „Raum beitreten“, dann diesen Raum oder seine Adresse, und geben den Code ein.</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>Deine Bilder werden vorbereitet&#xa0;…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>Kopiere die Einladung, die du bekommen hast, und füge sie hier ein. Es darf ruhig die ganze Nachricht sein.</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>Deine Einladung ist fertig</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>Einladung wird erstellt&#xa0;…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>Füge sie in einen Chat ein. Deine Freunde kopieren sie und wählen „Mit anderen“, „Spielen“, dann „Raum beitreten“.</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>Das Spiel verbindet sich mit dem Relay. Das dauert höchstens zehn Sekunden.</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>Einladung kopieren</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>Raum beitreten</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>Art des Beitritts</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>Mit Einladung</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>Heimnetz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinden&#xa0;…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>Raum wird betreten&#xa0;…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>Jedes Bild, das du gewinnst, öffnet einen Pfad mit neuen Leveln.</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>Ein Stern für den Sieg, zwei ohne Tipp, Mischen und Rückgängig, drei mit Tempo dazu.</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>Ohne Uhr. Du bekommst trotzdem das Bild und bis zu zwei Sterne.</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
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
        <translation>Klicken, tippen</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>Noch einmal klicken</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>Rechtsklick, lange drücken</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>Cursor bewegen oder lenken</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>Zum nächsten Stein springen</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Menü öffnen</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>Eigene Musik abspielen</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>Dateien oder einen Ordner ins Fenster ziehen</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>Die Tasten kannst du in den Optionen ändern.</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>Menü „Zug“</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>Abwählen</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>Musik abspielen oder pausieren</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>Wiederholung umschalten</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Menüleiste</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Menü „Spiel“</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>Menü „Musik“</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>Menü „Einstellungen“</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>Menü „Hilfe“</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>Stein auswählen</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>Gleiche Steine hervorheben</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>Nächster Stein oben</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>Nächster Stein links</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>Nächster Stein unten</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>Nächster Stein rechts</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>Menütaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Esc</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Shift</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Umschalt</translation>
    </message>
</context>
<context>
    <name>KeyPreferences</name>
    <message>
        <source>Moves</source>
        <extracomment>The heading of the keys for Hint, Shuffle, Undo and the like.</extracomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>Einstellungen und Hilfe</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S und D meinen die Tasten an diesen Stellen einer US-Tastatur, unabhängig von deiner Belegung.</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>Drücke die neue Taste. Die Rücktaste entfernt die alte, Esc behält sie.</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>%1 wird für Menüs und Dialoge gebraucht und lässt sich nicht belegen. Drücke eine andere Taste.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 gehört schon zu „%2“.</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>Immer: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken&#xa0;…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1: keine Taste</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>Hier verwenden</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>Dort lassen</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>Noch %1 Schlüssel</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>Hilfe beim Tagesbrett nutzen?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>Hilfe nutzen</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>„Noch lösbar?“ zählt als Hilfe. Wenn du sie nutzt, bringt dieses Brett keinen Rekord.</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>Noch lösbar?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Unklar</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Deutsch</translation>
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
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>Alle Sprachen außer Englisch wurden von einem KI-Modell übersetzt.</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>Willkommen bei Lianliankan</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>Neu hier? Mit fünf kleinen Brettern lernst du das Spiel in etwa einer Minute.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>Du findest die Einführung auch im Menü „Hilfe“.</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Level %1 geschafft</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>„%1“ hängt in deiner Galerie.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Im nächsten Level:</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>Empfohlene Stärke</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>Diese Stärke passt zu deiner Wertung von %1.</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>Alle auf Anfänger</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>Alle auf Amateur</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>Alle auf Profi</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>Alle auf Meister</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>Gleiche Steine</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>Der Stein, den du zuerst gewählt hast.</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>Ein Paar, das du verbinden kannst.</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>Leuchten nach Rechtsklick oder langem Drücken.</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>Räume das Brett Paar für Paar ab. Zwei gleiche Steine verschwinden, wenn eine Linie mit höchstens zwei Knicken sie verbindet. Die Linie führt nur über leere Felder und darf auch außen um das Brett herumlaufen.</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>Ein Knick</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>Zwei Knicke</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>Lassen sich zwei gleiche Steine nicht verbinden, zeigen eine gepunktete Linie und ein Kreuz, was im Weg ist.</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>Jedes neue oder gemischte Brett ist lösbar, doch eine unbedachte Reihenfolge kann in eine Sackgasse führen. „Tipp“ zeigt ein Paar, das zum Sieg führt, und sagt dir, wenn keines bekannt ist. In „Klassisch“, „Arcade“ und „Reise“ nimmt „Rückgängig“ den Zug samt seinen Punkten zurück und kostet weitere 500. Paare zählen „in Folge“, solange zwischen ihnen höchstens vier Sekunden liegen.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>Du warst mit anderen in einem Raum. Falls er noch offen ist, kannst du dorthin zurück.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>Zurückkehren</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Relay ändern&#xa0;…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>Es wurden zu viele falsche Codes probiert, daher lässt dieser Code vorerst niemanden herein.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Neuer Code</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>Eine Runde braucht zwei Spieler.</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>Jedes Team braucht einen Spieler.</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>In einer Runde muss mindestens ein Mensch mitspielen.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Die Verbindung ist weg. Neuer Versuch&#xa0;…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>In der nächsten Runde schaust du zu.</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>Die Runde beginnt, sobald alle bereit sind.</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Raum schließen</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Raum verlassen</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>Räumt gemeinsam ein Brett ab, bevor die Zeit um ist.</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>Alle bekommen das gleiche Brett. Wer es zuerst abräumt, gewinnt.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>Computerpartner</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>Spielt mit der Tastatur</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>Spielt mit der Maus</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>Ist bereit</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Noch nicht bereit</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>%n Paar Vorsprung</numerusform>
            <numerusform>%n Paare Vorsprung</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>Name und Avatar&#xa0;…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>Stärke von %1</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>Computerpartner hinzufügen</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>Computergegner hinzufügen</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>Spieler an dieser Tastatur hinzufügen</translation>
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
            <numerusform>Dafür brauchst du %n Stern aus der Reise. Du hast %1.</numerusform>
            <numerusform>Dafür brauchst du %n Sterne aus der Reise. Du hast %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>Warte, bis deine Bilder fertig sind.</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Obst und Gemüse</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Dim Sum</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Mahjong</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Meine Bilder</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>Steine und Hintergrund</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>Bilderordner wählen&#xa0;…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Bilderbogen zerschneiden&#xa0;…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Farbe&#xa0;…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Bild&#xa0;…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>Jedes Bild, das du auf der Reise gewinnst, kommt als Hintergrund hinzu.</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>Nicht mehr lösbar</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Kein Paar ist mehr frei.</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>Nimm den Zug zurück oder sieh, woran es liegt.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>Zurücknehmen</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Tipps %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Mischen %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>Zeit %1 s</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>Glück gehabt!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>Pech gehabt!</translation>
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
        <translation>Menüleiste</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Rätsel wird erstellt&#xa0;…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>Form speichern</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib erst einen Namen ein.</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>Name der Form</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>Du hast schon eine Form mit diesem Namen.</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>Bogenbrücke</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Torte</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>Karos</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>Regenwolke</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Teetasse</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaurier</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Kelch</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Große Mauer</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>Eistüte</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>Rauten</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>Schneegipfel</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Eisenbahn</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Regenschirm</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zickzack</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>%1 unterboten um</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>%1 verfehlt um</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>Gleichauf mit %1</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Unter Richtzeit (%1) um</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Über Richtzeit (%1) um</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>Genau Richtzeit (%1)</translation>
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
        <translation>Mit anderen</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>Level für Level, dazu Arcade und Sprint</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>Fünfzehn Landschaften, jede mit einem Pfad</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>Entspannen</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>Freies Spiel oder Fünf&#xa0;&amp;&#xa0;Schlange</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>Tagesbrett und Rätsel</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>Jeden Tag ein Brett und Rätsel ohne Ende</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>Um die Wette oder gemeinsam abräumen</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>Entspannt</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>Wählst du beim Start von „Klassisch“, „Arcade“ oder „Reise“ die Spielweise „Entspannt“, läuft keine Uhr. So ein Spiel bringt keinen Zeitbonus und kommt nicht in die Top Ten. Auf der Reise bringt es Bilder und bis zu zwei Sterne.</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>Gespielte Rätsel</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Gelöste Rätsel</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Abgeräumt</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>Gomoku-Siege</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>Längste Folge</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>Sekunden pro Paar, Spiel für Spiel. Zuletzt:&#xa0;%1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>Punkte, Spiel für Spiel. Zuletzt:&#xa0;%1</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>Räume jedes Brett ab, bevor die Zeit um ist. Mit jedem Level wird sie knapper. Was du an Sekunden, Tipps und Mischen sparst, wird zu Punkten.</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>Eine Uhr für das ganze Spiel und in jedem Level eine neue Form. Jedes Paar bringt etwas Zeit. Schnelle Paare in Folge vervielfachen deine Punkte, und jedes fünfte bringt ein Extra.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>Elf Level, und in jedem rutschen die Steine anders. Jedes Paar bringt etwas Zeit, und ab und zu gibt oder nimmt dir der Zufall etwas.</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Rekord (Leicht): %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Rekord (Normal): %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Rekord (Schwer): %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>Decke fünfzehn Bilder für deine Galerie auf. Jedes öffnet auch einen Pfad aus fünf Leveln mit neuen Formen und Zielen. Sterne schalten Steinrücken und Tischdecken frei, und ein verlorenes Level versuchst du einfach noch einmal.</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>Bilder: %1/%2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>Bilder:&#xa0;%1/%2 · Sterne:&#xa0;%3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>Größe, Form und Rutschen nach Wunsch, ohne Zeitlimit. „Noch lösbar?“ verrät dir genau das, und „Zur lösbaren Stellung“ nimmt Züge zurück, bis du wieder gewinnen kannst. Bestzeiten zählen nur ohne Hilfe.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>Tagesbrett</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>Ein Brett wie im Freien Spiel, für alle gleich und jeden Tag neu. An wie vielen Tagen in Folge schaffst du es?</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>Tage in Folge: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>Kleine Bretter ohne Uhr, auf denen die meisten Wege in eine Sackgasse führen. Zeige auf ein Paar, um zu sehen, wie die Steine rutschen würden. Deine Wertung bestimmt die Stufe, und nur der erste Versuch zählt für sie: Ein Fehlzug, ein Tipp oder Aufgeben macht ihn zum Fehlversuch.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>Gewonnene Runden: %1 von %2</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>Meiste Bretter in Folge: %1</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>Fünf &amp; Schlange</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>Meiste Runden: %1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>Musik wählen</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>Diesen Ordner abspielen</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>Ganzen Ordner abspielen</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>Playlist: %L1 von %L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Musiklautstärke</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Effektlautstärke</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>Hier ablegen und als Musik nutzen</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>Musikordner wählen</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Ganze Liste</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Einen Titel</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Musiklautstärke</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Effektlautstärke</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>Du bist in den Top Ten</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>Dein letztes Spiel hat es in die Ruhmeshalle geschafft.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Gewonnene Runden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>Neuer Rekord: Platz 1!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>Platz %1 in den Top Ten!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anonym</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Team Blau</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Team Rot</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>Geschafft</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>Raus, %n übrig</numerusform>
            <numerusform>Raus, %n übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>Noch %n Stein</numerusform>
            <numerusform>Noch %n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n Paar</numerusform>
            <numerusform>%n Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>rotes Herz</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>blauer Tropfen</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>gelber Blitz</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>lila Mond</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>grüner Spross</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>rosa Blüte</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>Wassermelone</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>Bananen</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Trauben</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>Ananas</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Karotte</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>Aubergine</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>Pak Choi</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>Lotuswurzel</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>Shiitake</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>Maiskolben</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>Drachenfrucht</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>Pfirsich</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>Chili</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>Sternfrucht</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Kürbis</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>Erbsenschote</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>Knoblauch</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>Flaschenkürbis</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>Kaki</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>Litschi</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brokkoli</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>Mangostane</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>Bambussprosse</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>Avocado</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarine</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>Granatapfel</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>Erdnuss</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>Rettich</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>Kokosnuss</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>Durian</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>Frühlingszwiebel</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>Blaubeeren</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>Zuckerrohr</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Tanghulu</source>
        <extracomment>Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.</extracomment>
        <translation>Tanghulu</translation>
    </message>
    <message>
        <source>Zongzi</source>
        <translation>Zongzi</translation>
    </message>
    <message>
        <source>Xiaolongbao</source>
        <translation>Xiaolongbao</translation>
    </message>
    <message>
        <source>Bubble tea</source>
        <translation>Bubble Tea</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>Pfirsichbrötchen</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>Mondkuchen</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>Eistüte</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>Erdbeertorte</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>Tangyuan</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>Lebkuchenmann</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>Lutscher</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>Tafel Schokolade</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>Eiertörtchen</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>Taiyaki</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>Zuckerstange</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>Macarons</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Brezel</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>Cupcake</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>Karamellpudding</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>Eis am Stiel</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Teigtasche</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>Pralinenschachtel</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>Biskuitrolle</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Pfannkuchen</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>Zuckerwatte</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Götterspeise</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>Eierwaffel</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>Honigtopf</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>Mango-Raspeleis</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>Frühlingsrollen</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>Gummibärchen</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>Geburtstagstorte</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>Ratte</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Büffel</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Ziege</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>Hahn</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Koi</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Kranich</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Pfau</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Seepferdchen</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libelle</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>Motiv %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Kreis %1</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Bambus %1</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>Roter Drache</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Grüner Drache</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Weißer Drache</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>Ostwind</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>Südwind</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>Westwind</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>Nordwind</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>Zahl %1</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>Pflaumenblüte</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Orchidee</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1, zu retten</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 im Eis</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>%1 mit Schlüssel</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1, verschlossen</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>Stein mit Schleier</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>%1 unter dem Schleier</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>Steinrücken Jade</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>Steinrücken Koralle</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>Steinrücken Indigo</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>Steinrücken Pflaume</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>Steinrücken Gold</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>Tischdecke Bambus</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>Tischdecke Wellen</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>Tischdecke Brokat</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>Tischdecke Sterne</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1, Zeile %2, Spalte %3</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>Quelle der Pfirsichblüten</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>Morgen am Fluss&#xa0;Li</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>Teehügel im Regen</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>Wasserstadt</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>Bambusmeer</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>Lotus auf dem Westsee</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>Reisterrassen</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>Wolken am Gelben Berg</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>Mondsichelsee</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>Abend im Grasland</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>Die Große Mauer im Herbst</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>Mittherbstmond</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>See am Schneeberg</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>Pflaumenblüte im Schnee</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>Laternenfest</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>Meiste Runden</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>Meiste Punkte</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>Meister</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · Entspannt</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · kein&#xa0;Rekord: Brett bekannt</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · kein&#xa0;Rekord: schon gesehen</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · kein&#xa0;Rekord: mit Hilfe</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · kein&#xa0;Rekord: zurückgesetzt</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>Kein Rutschen</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>Steine nach unten</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Steine nach links</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>Steine nach oben und unten</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>Steine zu beiden Seiten</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>Steine zur mittleren Zeile</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>Steine zur mittleren Spalte</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>Oben nach links, unten nach rechts</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>Links abwärts, rechts aufwärts</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>Steine in die Ecken</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>Steine zur Mitte</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>Spiel gespeichert.</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>Spielstand geladen.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>Es gibt keinen Spielstand.</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>Brettcode kopiert: %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>Kopiert. Freunde können es unter „Brettcode spielen“ einfügen.</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>Du hast in einem anderen Fenster gezeichnet. Die Zeichnung ist jetzt auf dem Stand von dort.</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>Form als Text kopiert.</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Als „%1“ gespeichert. Du findest sie im Freien Spiel.</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Die Form heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>„%1“ ist gelöscht. Die Zeichnung ist noch da.</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Du hast schon eine Form namens „%1“.</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>Der kopierte Text ist keine Form.</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>Gilt für dein nächstes klassisches Spiel.</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>Zum Anwendungsmenü hinzugefügt. In den Optionen kannst du das wieder ändern.</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>Aus dem Anwendungsmenü entfernt.</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Kein Audiogerät gefunden, daher bleibt das Spiel stumm.</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Die Musik ist jetzt „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>Die Musik ist jetzt eine Liste mit %n Titel.</numerusform>
            <numerusform>Die Musik ist jetzt eine Liste mit %n Titeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Verwendete Bilder: %1.</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Doppelte übersprungen: %1.</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Unlesbare Dateien übersprungen: %1.</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Nicht benötigte Dateien: %1.</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>Dieses Spiel ging in einem anderen Fenster weiter. Es ist jetzt auf dem Stand von dort.</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>Dieses Spiel wurde in einem anderen Fenster beendet.</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>Das Datum wurde zurückgestellt, daher zählt dieses Tagesbrett nicht zu deinen Tagen in Folge.</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>„%1“ nicht abspielbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>%n weiterer Titel ließ sich nicht abspielen.</numerusform>
            <numerusform>%n weitere Titel ließen sich nicht abspielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>„%1“ ist nicht nutzbar.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>Dieser Stein ist jetzt ausgewählt.</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>Dieser Zug macht das Rätsel unlösbar.</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>Die Uhr steht still.</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>Neues Extra: %1.</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>Tipp: Zeile %1, Spalte %2 und Zeile %3, Spalte %4.</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>Gemischt.</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Zug wiederholt.</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n in Folge. Übrige Paare: %1.</numerusform>
            <numerusform>%n in Folge. Übrige Paare: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>Verbunden. Übrige Paare: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>%n Stein gerettet.</numerusform>
            <numerusform>%n Steine gerettet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>%n Schlüssel geholt.</numerusform>
            <numerusform>%n Schlüssel geholt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>%n Schloss geöffnet.</numerusform>
            <numerusform>%n Schlösser geöffnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n Stein aufgetaut.</numerusform>
            <numerusform>%n Steine aufgetaut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>%n Schleier gelüftet.</numerusform>
            <numerusform>%n Schleier gelüftet.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>Dieses Paar ist frei, aber der Sieg ist nicht sicher.</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>Dieses Paar ist frei, aber ohne „Rückgängig“ oder „Mischen“ ist das Brett nicht mehr lösbar.</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>Kein Paar war mehr frei, daher wurden die Steine gemischt.</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>Die Felsen waren im Weg und sind zerbröckelt.</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>Die Schlösser waren im Weg und sind aufgesprungen.</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>Das Eis war im Weg und ist geschmolzen.</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>Dieses Brett ist noch lösbar, du musst also nicht zurück.</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>%n Zug zurück: Hier ist das Brett noch lösbar.</numerusform>
            <numerusform>%n Züge zurück: Hier ist das Brett noch lösbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>Zurück zum Anfang, denn keine spätere Stellung war sicher lösbar.</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>Wähle den Stein für die Bombe.</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>Kein Paar in Sicht? „Tipp“ hilft.</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>Form als Vorlage öffnen</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>Leeres Blatt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>Deine Zeichnung ist nicht gespeichert. Bis zum Beenden holt „Rückgängig“ sie zurück.</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>Freie Paare</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Steine</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Steine</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>Keine Uhr und kein Platz in den Top Ten.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>Spielweise</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>Auf Zeit</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>Entspannt</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>Richtzeit</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>Ist gegangen</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>Tastatur</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>Ausgewählt von %1</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>Kann es losgehen?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>Mit „Spielen“ erscheinen die Steine.</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>Die Uhr läuft, sobald du „Spielen“ drückst.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>Zuruf&#xa0;…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Zuruf senden</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>Zurufe ausblenden</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Viel Glück!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>Das war knapp!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>Noch eine Runde?</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Einen Moment, bitte.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>Ich muss los. Tschüss!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Vorheriges Bild</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>Das ist dein erstes Bild.</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>Schaffe weitere Level der Reise, um mehr Bilder zu bekommen.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>Dieses Level spielen</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>Als Hintergrund nutzen</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>Extras</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>Dein Name und Avatar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>Alle Tasten sind wie zu Beginn belegt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>Weiter (noch %n)</numerusform>
            <numerusform>Weiter (noch %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>dann Fehlversuch</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>Vorschau des Bretts</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>Denk voraus, bevor du verbindest.</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>Zeige auf ein Paar und sieh, was rutschen würde.</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>Im ersten Versuch gelöst: %L1 von %L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>Versuch ein Rätsel, dann zeigt dieses Diagramm deine Wertung.</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>Wertung</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>Wertung · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>Ein kleines Brett und keine Uhr. Die meisten Wege führen in eine Sackgasse: Finde einen, der ans Ziel führt.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Code von Freunden spielen&#xa0;…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>Nach meiner Wertung</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>Wertung %1 · Stufe %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Jede Stufe</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>Nur dein erster Versuch zählt. Ein Fehlzug, ein Tipp oder Aufgeben macht ihn zum Fehlversuch.</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>Mit Glück allein gelingt höchstens einer von %L1 Versuchen. Deine Wertung bleibt gleich.</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>Lianliankan beenden?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>Gerade läuft ein Duell mit anderen. Wenn du das Spiel beendest, gibst du die Runde auf.</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>Du bist Gastgeber eines Raums. Beendest du das Spiel, wird er für alle geschlossen.</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>Du bist mit anderen in einem Raum. Beendest du das Spiel, machen sie ohne dich weiter.</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>Beendest du jetzt, geht verloren, was noch nicht gespeichert ist. Bleibst du, versucht das Spiel es weiter.</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>Jetzt ist alles gespeichert, beim Beenden geht nichts verloren.</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>Raus</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>Offline</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>Im Nebel</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Dein Angriff: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Angriff von %1: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>dein Ziel</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>Diesem Spieler zuschauen</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%n in Folge</numerusform>
            <numerusform>%n in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>Deine Wertung ging von %1 auf %2. Der Höchststand war %3.</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Neuer Titel!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>Dein Titel</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>Wertung</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Replay ansehen</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>Hier kannst du dir später deine letzten zwanzig Bretter ansehen.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Bestzeit %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>Diese beiden sind nicht gleich.</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>Das wären drei Knicke. Eine Linie darf nur zwei haben.</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>Ein Stein ist im Weg.</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>Ein Fels ist im Weg.</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>Felsen bleiben liegen.</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>Dieser Stein ist verschlossen. Hol erst alle Schlüssel.</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>Dieser Stein steckt im Eis. Räume erst einen Stein daneben ab.</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>Fünf schnelle Paare in Folge bringen ein Extra.</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>Du hast keine Tipps mehr.</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>Du kannst nicht mehr mischen.</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>Du hast keine Bombe.</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>Du hast keinen Zeitstopp.</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>Du hast keinen Spiegel.</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>Du hast keinen Nebel.</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>Du hast keine Zusatzsteine.</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>Die Uhr steht schon still.</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>Dieses Extra gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>Rückgängig gibt es hier nicht.</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>Kein Paar ist frei, also gibt es auch keinen Tipp.</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>So ist es nicht lösbar. Nimm erst den Zug zurück.</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>Es gibt keinen Zug zurückzunehmen.</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>Es gibt keinen Zug zu wiederholen.</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>„Rückgängig“ kostet %Ln Punkt, und so viel hast du noch nicht.</numerusform>
            <numerusform>„Rückgängig“ kostet %Ln Punkte, und so viele hast du noch nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>Das geht nur im Freien Spiel und beim Tagesbrett.</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>Das ist keine Relay-Adresse. Eine solche beginnt mit https:// oder http://.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>Relay</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>Öffentliche Relays</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>Ein Relay ist ein Server, über den Freunde deinen Raum im Internet erreichen. Lass das Feld leer, um die öffentlichen Relays zu nutzen, oder gib die Adresse eines Relays ein, das du oder Freunde betreiben.</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>Adresse des Relays</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>Dieses Relay nutzen?</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>Übers Internet spielen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>Einladung erstellen</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Raum beitreten</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>Das Spiel ist verschlüsselt, aber die anderen im Raum können deine IP-Adresse erfahren. Spiele mit Leuten, die du kennst.</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>Diese Einladung läuft über ein Relay, das weder zu den öffentlichen gehört noch dein eigenes ist. Wer es betreibt, sieht deine Adresse, kann das Spiel aber nicht mitlesen. Tritt nur bei, wenn du dem Absender vertraust.</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>Ein öffentliches Relay bringt euch zusammen. Es sieht deine Adresse, kann das Spiel aber nicht mitlesen. Betrieben wird es von number 0, den Machern von iroh, ohne Gewähr, dass es funktioniert.</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>Dein eigenes Relay bringt euch zusammen. Es sieht deine Adresse, kann das Spiel aber nicht mitlesen.</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>Form umbenennen</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>Brett abgeräumt</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Replay ansehen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>Erreichtes Level</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Längste Folge</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>Tage in Folge</translation>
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
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>Kein Paar ist mehr frei, und du kannst nicht mehr mischen.</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>Es bleiben zu wenige Züge, um alle Steine zu retten.</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>Es bleiben zu wenige Paare für %n in Folge.</numerusform>
            <numerusform>Es bleiben zu wenige Paare für %n in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>Du hast alle Steine gerettet.</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Du hast das Brett in %1 abgeräumt.</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>Du hast das Brett abgeräumt.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>Du hast %n Level geschafft.</numerusform>
            <numerusform>Du hast alle %n Level geschafft.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>Längste Denkpausen</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>Hier ist kein Paar frei. Geh erst ein paar Züge zurück.</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>Replay pausieren</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>Replay abspielen</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>Tempo: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day and its month, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d. MMM</translation>
    </message>
</context>
<context>
    <name>ReviewVerdict</name>
    <message>
        <source>Show Losing Move</source>
        <extracomment>A button that plays the move that lost the board.</extracomment>
        <translation>Fehlzug zeigen</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>Gehe zu Zug %1</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>Lösungsweg zeigen</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>Früherer Fehlzug</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>Fehlzug %1 von %2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>Späterer Fehlzug</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Zug %1 war der Fehlzug.</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Spätestens nach Zug %1 war das Brett nicht mehr lösbar.</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>Dieses Brett war von Anfang an unlösbar.</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>Ohne Fehlzug gewonnen.</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>Es gab keinen Fehlzug.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Züge werden geprüft&#xa0;…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>Bei einer Rettung werden Züge nicht beurteilt.</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>Kein Fehlzug gefunden.</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>Der genaue Zug wird gesucht&#xa0;…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>Ob schon ein früherer Zug schuld war, ließ sich nicht klären.</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>Keine Zugfolge räumt das Brett ab.</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>Du kannst sie solange schon durchgehen.</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>Du kannst sie abspielen und sehen, wo die Zeit geblieben ist.</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>Manche Züge waren zu schwer zu beurteilen, es kann also einen geben.</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>Nach Zug %1 war das Brett wieder lösbar.</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>Lösungsweg: %1 von %2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>Vor Zug %1</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>Nach dem letzten Zug</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>Abgeräumt</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>Unklar, ob lösbar</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>Falsche Partner: Der Lösungsweg verbindet diese Steine anders.</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>Zu früh: Auf dem Lösungsweg kommt dieses Paar später dran.</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>Bis zu dieser Bombe war das Brett lösbar.</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>Bis zu diesem Mischen war das Brett lösbar.</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>Bis zu diesem Angriff war das Brett lösbar.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Es dauerte %1.</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>Das Brett war noch lösbar, als die Zeit ablief.</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>Das Ziel des Levels wurde verfehlt.</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>Das Brett war noch lösbar, als das Spiel endete.</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>Fehlzug</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>Gewinnzug</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>Richtiger Partner</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>Nicht abräumbar</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>%n freies Paar</numerusform>
            <numerusform>%n freie Paare</numerusform>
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
        <translation>Gerade abgeräumt: Zeile %1, Spalte %2 und Zeile %3, Spalte %4.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>Tastaturspieler</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>Funke</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>Donner</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>Mochi</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>Sophia</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>Spiel mit mir Lianliankan! Wähle „Mit anderen“, „Spielen“, dann „Raum beitreten“ und füge das hier ein: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>Der Gastgeber hat zu „Duell“ gewechselt.</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>Der Gastgeber hat zu „Gemeinsam“ gewechselt.</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>In deinem Raum hat eine Runde begonnen.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>Die Einladung ist kopiert. Füge sie in einen Chat ein.</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>Der Raumcode ist falsch.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Zu viele falsche Codes. Versuch es in einer Minute wieder.</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>Für den Raum gab es zu viele falsche Codes. Bitte den Gastgeber um einen neuen.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Diese Einladung gilt nicht mehr. Bitte den Gastgeber um eine neue.</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>Deinen Platz in diesem Raum gibt es nicht mehr. Bitte den Gastgeber um eine neue Einladung.</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>Ein anderes Fenster belegt deinen Platz in diesem Raum.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Der Raum ist voll.</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>Der Gastgeber hat eine andere Version des Spiels. Wer die ältere hat, muss aktualisieren.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>Der Gastgeber hat dich aus dem Raum entfernt.</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>Der Gastgeber hat einen deiner Züge nicht angenommen, daher bist du nicht mehr im Raum.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>Der Gastgeber hat den Raum geschlossen.</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>Dieser Text enthält keine Einladung. Eine Einladung ist ein langes Wort, das mit „llk1“ beginnt.</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>Die Einladung ist unvollständig. Kopiere sie ganz und füge sie noch einmal ein.</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>Einige Zeichen der Einladung sind verändert. Kopiere sie noch einmal.</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>Kein Computer hat diese Adresse. Eine Adresse sieht aus wie 192.168.1.5:47015.</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>Unter dieser Adresse antwortet kein Raum. Ist eine Firewall im Weg?</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>Der Raum antwortet nicht. Vielleicht hat der Gastgeber ihn geschlossen.</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>Kein Relay antwortet. Prüfe deine Internetverbindung.</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>Was unter dieser Adresse antwortet, ist kein Raum dieses Spiels.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Die Verbindung zum Gastgeber ist abgebrochen.</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>Hier lässt sich kein Raum öffnen. Prüfe „room_address“ in settings.json.</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>Mit Freunden</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>„Freunde einladen“ kopiert eine Einladung für einen beliebigen Chat. Deine Freunde fügen sie ein und sind dabei. Im Heimnetz genügt ein sechsstelliger Code. Jeder Raum ist verschlüsselt, und seine Runden lassen sich nicht pausieren. Wer während einer Runde kommt, schaut zu und kann in der nächsten mitspielen.</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>Form für „Gemeinsam“</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>Form für „Duell“</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>Du bist mit anderen in einem Raum. Der Gastgeber kann in der Lobby zwischen „Duell“ und „Gemeinsam“ wechseln.</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 wirft einen Spiegel auf dich!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 wirft Nebel auf dich!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 wirft Zusatzsteine auf dich!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 wirft einen Spiegel auf %2!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 wirft Nebel auf %2!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 wirft Zusatzsteine auf %2!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>Für diese Runde bist du raus.</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>Noch %n Sekunde für ein Paar, sonst bist du raus.</numerusform>
            <numerusform>Noch %n Sekunden für ein Paar, sonst bist du raus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ist für diese Runde raus.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Die Verbindung ist weg. Neuer Versuch&#xa0;…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>Form des Gastgebers</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>Runde %1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>Das kann nur der Gastgeber ändern.</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>Jede Runde eine neue Form</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>Schnelle Paare bringen Hilfen und Angriffe.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>Ein Team gewinnt, sobald ein Mitglied fertig ist.</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>Form</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Form: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>Eigene Form des Gastgebers</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>Wer langsamer ist, beginnt mit weniger Steinen.</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>Festlegen&#xa0;…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>Jedes Brett eine neue Form</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>Für eine weitere Runde sind zu wenige da.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Warten auf die anderen&#xa0;…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Bereit</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>Räume das Brett ab und schaffe dabei %n in Folge.</numerusform>
            <numerusform>Räume das Brett ab und schaffe dabei %n in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>Räume das Brett ab, und dieses Bild gehört dir.</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Räume das Brett ab.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>Zeit %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Dritter Stern bis %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Bestzeit %1</translation>
    </message>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Rette die Steine mit Rettungsring in höchstens %n Zug.</numerusform>
            <numerusform>Rette die Steine mit Rettungsring in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>gesperrt</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n Stern, als Nächstes dran</numerusform>
            <numerusform>%n Sterne, als Nächstes dran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>Gewinne zuerst Level %1.</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>Route</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>Frühere Level</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>Spätere Level</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>Bildlaufleiste</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>Sterne auf dem Pfad: %1 von %2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>Sterne: %1 von %2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>Noch kein Rekord</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>Noch %n Stern bis zum neuen Steinrücken</numerusform>
            <numerusform>Noch %n Sterne bis zum neuen Steinrücken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>Noch %n Stern bis zur neuen Tischdecke</numerusform>
            <numerusform>Noch %n Sterne bis zur neuen Tischdecke</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>Replay: %1</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>Eine Uhr für das ganze Spiel: Jedes Paar bringt Zeit, und schnelle Paare in Folge bringen Extras.</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Der Sprint geht immer auf Zeit. Du beginnst mit %1, und die Uhr läuft ab dem ersten Klick.</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>Form speichern</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>gesperrt</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Bildlaufleiste</translation>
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
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Sprache&#xa0;…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>Form</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Form: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>Form wählen</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>Jedes Level eine neue Form</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Bilderbogen wählen</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Bilder: %1</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Leere Felder: %1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Doppelte: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Nicht benötigt: %1</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Bilderbogen zerschneiden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>Diese Bilder verwenden</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>Dieses Raster ergibt keine Bilder. Ändere die Spalten oder die Zeilen.</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>Der Bogen mit seinem Raster. Ausgelassene Felder sind abgedunkelt.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>Nichts bewegt sich.</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>Jede Spalte rutscht nach.</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>Jede Zeile rückt nach links auf.</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>Die Hälften rücken nach oben und unten.</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>Die Hälften rücken nach links und rechts.</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>Obere und untere Hälfte rücken zusammen.</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>Linke und rechte Hälfte rücken zusammen.</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>Obere Zeilen rücken nach links, untere nach rechts.</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>Linke Spalten rutschen abwärts, rechte aufwärts.</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>Die Steine rutschen in die Ecken.</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>Die Steine rutschen zur Mitte.</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>Nach jedem Paar können die übrigen Steine rutschen. Ein Zeichen am Brett zeigt die Richtung.</translation>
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
        <translation>Lässt sich mit Zeile %1, Spalte %2 verbinden.</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 würde nach Zeile %2, Spalte %3 rutschen.</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>Das war eine Übung, deine Wertung bleibt also, wie sie ist.</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>Geschafft, wenn auch nicht im ersten Versuch.</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>Du hast es im ersten Versuch gelöst.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>Replay ansehen</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>Das nächste Rätsel hat Stufe %1.</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>Team Blau gewinnt!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>Team Rot gewinnt!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>Dein Team gewinnt!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>Das andere Team gewinnt</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>Du bist auf Platz %1</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 gewinnt.</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Dein neuer Titel: %1.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>Diese Runde bringt keinen Rekord.</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>Eine Verbindung brach ab, oder wer zuletzt übrig blieb, hat kein Paar verbunden.</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>bereit</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>Vorsprung: %n Paar</numerusform>
            <numerusform>Vorsprung: %n Paare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>3 Sterne: %1 s übrig</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>Das gilt für ein neues Spiel. Das laufende bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>Noch kein Rekord</translation>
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
        <translation>Wähle die beiden gleichen Steine. Eine gerade Linie verbindet sie.</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>Die Linie darf einen Knick machen. Wähle beide Steine.</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>Die Linie darf höchstens zwei Knicke machen. Verbinde beide Paare.</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>Die Linie darf außen herumlaufen. Verbinde beide Paare.</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>Verbinde die beiden leuchtenden Steine.</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>Die beiden sind blockiert. Räume erst ein anderes Paar ab.</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>Jetzt ist der Weg frei. Verbinde den Rest.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>Klicke auf einen Stein oder nutze die Pfeiltasten und %1.</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Esc beendet die Einführung.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: verringern, jetzt %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: erhöhen, jetzt %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 nicht speicherbar.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 stammt aus einer neueren Version des Spiels und wird weder gelesen noch überschrieben.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 ist eine Verknüpfung zu einer fehlenden Datei. Bis sie wieder da ist, wird dort nichts gespeichert.</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Ein Name im Pfad %1 ist kein UTF-8. Benenne den Ordner um und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 ließ sich nur teilweise lesen.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is the name of a part of a file. Use the quotation marks of the language.</extracomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>This separates the names in a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>Ausgelassen: %1 und %n weiterer Teil.</numerusform>
            <numerusform>Ausgelassen: %1 und %n weitere Teile.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Das Original wurde als „%1“ aufbewahrt.</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>„%1“ ist jetzt gespeichert.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>Leuchtet</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Bilderordner wählen</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>Pfad %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>Level %1 von %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · Entspannt</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · kein&#xa0;Rekord: nachgeholt</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>Prima!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>Klasse!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>Grandios!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>Legendär!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Übrige Paare</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Übrige Züge</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Übrige Züge</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Übrige Paare</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>Replay: %1</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>Zeitstopp: %1</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation>Wähle zwei gleiche Steine, die eine Linie mit höchstens zwei Knicken verbindet.</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>Zwei bis sechs Spieler räumen ein Brett ab, bevor die Zeit um ist. Auf jedes abgeräumte Brett folgt ein größeres. Wie viele schafft ihr in Folge?</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>Farben und Zeichen</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>Alle haben eine eigene Farbe und ein Zeichen, zu sehen am ausgewählten Stein und an den eigenen Linien. Nehmen zwei von euch denselben Stein, zählt der erste Zug, und der andere kostet nichts.</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>Alles wird geteilt</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>Schnelle Paare in Folge zählen, egal wer sie verbindet. Jedes fünfte bringt einen Tipp, einmal Mischen, eine Bombe oder einen Zeitstopp, und alle dürfen sie einsetzen. In einer Sackgasse wird gratis gemischt, und niemand scheidet aus, weil er langsam ist.</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>An einem Computer</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>Wähle in der Lobby „Spieler an dieser Tastatur hinzufügen“. Dann spielt einer von euch mit der Maus und der andere mit der Tastatur. Oder spiele mit einem Computerpartner, der sich deinem Tempo anpasst und deinen ausgewählten Stein in Ruhe lässt.</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n Brett in Folge</numerusform>
            <numerusform>%n Bretter in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>Als Rekord zählt, wie viele Bretter ihr in Folge abräumt, egal mit wem du spielst.</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>Gemeinsam geschafft!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>Geschafft in %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>%n Paar übrig.</numerusform>
            <numerusform>%n Paare übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>%n Brett in Folge abgeräumt.</numerusform>
            <numerusform>%n Bretter in Folge abgeräumt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Nächstes Brett</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>Bretter in Folge</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>Dein Rekord</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>Gemeinsam: Alle spielen auf einem Brett gegen eine Uhr. Wie viele Bretter schafft ihr in Folge?</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>Als Nächstes wählst du, wer mitspielt: ein Computerpartner, jemand neben dir oder Freunde von überall.</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>Einer von euch nimmt die Maus, der andere die Tastatur.</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Gewonnene Runden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>Level</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>In Folge</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anonym</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>Hier steht noch niemand. Spiel ein Spiel zu Ende und mach den Anfang.</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* Hier wurde „Laden“ benutzt.</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>Pfad spielen</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Level %1 geschafft</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>Du bist am Ende des letzten Pfads angekommen.</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>Reisekarte</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Replay ansehen</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>Deine Zeit</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>Gerettete Steine</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Längste Folge</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Übrige Paare</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Im nächsten Level:</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>Titel werden gesucht&#xa0;…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>Übung</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>Erster Versuch</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>Fehlversuch</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>Das zählt nicht für deine Wertung.</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>Ein Fehlzug oder Tipp gilt als Fehlversuch.</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>Spiel weiter: Du hast nichts mehr zu verlieren.</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Stille Wasser</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Drachenboot</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Bambus im Mondlicht</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>Markiert ein Paar, das du verbinden kannst, und zeigt seine Linie.</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>Mischt die übrigen Steine so, dass das Brett lösbar ist.</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>Wähle einen beliebigen Stein, auch im Eis. Er verschwindet mit einem gleichen, egal wo dieser liegt.</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>Die Uhr steht acht Sekunden lang still, und deine Folge reißt nicht ab.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>Ein Fels versperrt Linien und bleibt immer liegen. Räume die Steine um ihn herum ab.</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>Eis</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>Ein Stein im Eis versperrt Linien und lässt sich nicht wählen. Er taut auf, wenn ein Stein direkt daneben, darüber oder darunter verschwindet.</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Schlüssel und Schloss</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>Ein verschlossener Stein versperrt Linien und lässt sich nicht wählen. Ist der letzte Stein mit Schlüssel weg, öffnen sich alle Schlösser.</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>Schleier</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>Ein verschleierter Stein ist spielbar, zeigt sein Motiv aber nur, solange er ausgewählt ist. Der Schleier fällt, wenn ein Stein direkt daneben, darüber oder darunter verschwindet.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>Rettung</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>In manchen Leveln der Reise müssen nur die Steine mit Rettungsring weg, und die Zahl deiner Züge ist begrenzt.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>Kette</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>In manchen Leveln der Reise musst du das Brett abräumen und dabei eine bestimmte Zahl schneller Paare in Folge schaffen.</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>Jedes Paar bringt Zeit, und schnelle Paare in Folge bringen Extras.</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>Räume dein Brett vor allen anderen ab. Nach 30 Sekunden ohne Paar bist du raus.</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>Räumt das Brett ab, bevor die Zeit um ist. Ein farbiger Rahmen zeigt den Stein eines Partners.</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>Nach jedem Paar rutschen die Steine so, wie es dieses Zeichen zeigt.</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>Ein Fels bleibt immer liegen, Linien müssen um ihn herum.</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>Eis taut, wenn du einen Stein direkt daneben abräumst.</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>Räume alle Steine mit Schlüssel ab, dann öffnen sich die Schlösser.</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>Wähle einen Stein, um unter den Schleier zu spähen. Ein Zug direkt daneben lüftet ihn.</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>Räume alle Steine mit Rettungsring ab, bevor dir die Züge ausgehen.</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>Schaffe genug schnelle Paare in Folge und räume dann das Brett ab.</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>„Tipp“ zeigt dir ein Paar, das du verbinden kannst.</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>„Mischen“ verteilt die Steine neu und macht Paare frei.</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>Die Bombe sprengt einen Stein deiner Wahl und einen gleichen dazu.</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>Der Zeitstopp hält die Uhr acht Sekunden lang an, während du weiterspielst.</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>Der Spiegel ist ein Angriff, der ein Brett seitenverkehrt macht.</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>Nebel ist ein Angriff, der vier Sekunden lang alles außer den Steinen in der Nähe verbirgt.</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>Zusatzsteine sind ein Angriff, der zwei Paare auf ein Brett legt.</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>Freigeschaltet: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>Ausprobieren&#xa0;…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>Dieses Spiel bringt keinen Rekord, weil das Brett schon in einem anderen Spiel zu sehen war.</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>Dieses Spiel bringt keinen Rekord, weil Hilfe genutzt wurde.</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>Dieses Spiel bringt keinen Rekord, weil „Laden“ oder ein anderes Fenster es zurückgesetzt hat.</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>Ein nachgeholtes Tagesbrett bringt keine Bestzeit und zählt nicht zu deinen Tagen in Folge.</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>Entspannte Spiele bringen keinen Rekord.</translation>
    </message>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>Dieses Spiel bringt keinen Rekord, weil das Brett vorher bekannt sein konnte.</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (stumm)</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>am Ende</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>Denkpause von %1 am Ende</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>Denkpause von %1 vor Zug %2</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>Das Spiel wartet auf deine Auswahl im Dateidialog des Systems.</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du schaust zu</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>Du schaust %1 zu</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>Klicke auf ein kleines Brett, um dort zuzuschauen.</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>In der nächsten Runde spielst du mit.</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>Zuschauer:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>Niemand schaut zu.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>Für weitere Zuschauer ist kein Platz.</translation>
    </message>
</context>
</TS>
