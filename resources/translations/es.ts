<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>Acerca de Lianliankan</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Licencias…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>Un juego de unir parejas en el que todos los tableros tienen solución. Su código, sus gráficos y su música son libres, con licencia MIT. Está hecho con Rust y Qt.</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt se usa bajo la licencia GNU LGPL, versión 3. Su código fuente está en %1.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>Esto no funciona en un análisis. Elige antes «Jugar desde aquí» o «Volver».</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>Esto solo funciona en un tablero de fichas.</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>Elige antes «Aprender a jugar» u «Omitir».</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>Este nivel ya está superado. Pasa primero al siguiente.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Esta partida ya terminó.</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>Esto solo funciona durante una ronda.</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>En esta ronda solo estás mirando.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>Ya estás en la página de inicio.</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>Reiniciar tablero</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>Solo se puede reiniciar en Juego libre y en el Reto diario.</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>Aquí no se puede guardar.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>Los acertijos no tienen reloj: tómate tu tiempo.</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>Una ronda con otros jugadores no se puede pausar.</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>No hay ninguna partida en curso que pausar.</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>Tableros recientes</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>Galería</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>Ya estás en la galería.</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>Editor de figuras</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>Editor</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>Ya estás en el editor de figuras.</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>Figura para Clásico…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>Copiar el código</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>Este tablero no tiene código.</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>Despeja un tablero de Juego libre o del Reto diario para poder copiar el resultado.</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>Jugar con un código…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>En el gomoku solo hay pistas cuando es tu turno.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>Un acertijo no se puede mezclar.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>Fichas extra</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>Apuntar a otro</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>Solo se puede apuntar en un Duelo con objetos.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>Volver a lo seguro</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>¿Aún puedo ganar?</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>¿Puedo ganar?</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>«¿Aún puedo ganar?» es para Juego libre y el Reto diario.</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>Mostrar parejas libres</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>Las parejas libres solo se muestran si no hay récords ni estrellas en juego, como en Clásico a ritmo relajado.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>Ya estás en el análisis.</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>Podrás analizar el tablero cuando termine.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>Música</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>Canciones…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>Canciones</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>Pausar música</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>Reproducir música</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Canción anterior</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Canción siguiente</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>Orden aleatorio</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>Repetir la lista</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Repetir una canción</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>No repetir</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>Cambiar música…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Cambiar música</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>Reproducir carpeta…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>Música del juego</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>La música del juego ya está elegida.</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>Efectos de sonido</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>Mostrar la barra</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>Fichas y fondo…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>Acerca de</translation>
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
        <translation>Cable</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>Red virtual</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Solo este equipo</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Otra red</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>Dirección copiada.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>Copiar %1</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>Direcciones de esta sala</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>Dale a tu amigo la dirección de la red que compartes con él. La más probable aparece primero.</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Ver repetición</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>Once niveles, cada uno con su forma de deslizar las fichas.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>Cada nivel va contra reloj, y cada pareja suma algo de tiempo.</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>Elegir un fondo</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>¡Nuevo mejor tiempo!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Mejor tiempo</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>Tablero, %1 y %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>Vacía</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>Abrir un tablero</translation>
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
        <translation>Vista previa del tablero</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>Segundos restantes: %1</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>Pistas sin usar: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>Mezclas sin usar: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Esperando al disco…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>Elige primero una carpeta de la lista.</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>Elige primero un archivo o una carpeta de la lista.</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>Usar esta carpeta</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Carpeta superior</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>Esta es la carpeta raíz.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>Ruta</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>Incluir %1</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>No se puede abrir esta carpeta. %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>No hay nada que elegir en esta carpeta.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>No es texto UTF-8.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Está incompleto.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>La línea %1 no es JSON válido.</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>No contiene lo que el juego escribe ahí.</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>Su valor «%1» falta o es incorrecto.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>No existe.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Permiso denegado.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>El disco es de solo lectura.</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>Hay un archivo donde debería haber una carpeta.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>Su ruta es demasiado larga.</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>Está en uso.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>Su unidad no responde.</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>El disco o el sistema informa de un error.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>Ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está dañado.</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>Ni el juego ni ffmpeg reconocen su formato.</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>La tienda lo protegió con DRM, así que solo se reproduce en su propia aplicación.</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>Es una imagen, no música.</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>Es una página web, no música. Puede que haya fallado la descarga.</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>Es texto, no música.</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>Es un documento, no música.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>Es un archivo comprimido. Extráelo primero.</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>Es un programa, no música.</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>Contiene imagen, pero no sonido.</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>Está dañado a partir de cierto punto.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>No contiene sonido.</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>El juego no puede leerlo sin el paquete %1.</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>MIDI necesita un banco de sonidos, como el del paquete %1.</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>No es un archivo de este equipo.</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>Su nombre es ilegible en la lista de reproducción. Guárdala como UTF-8 (.m3u8).</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>No contiene música.</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>Contiene más de %Ln canción o carpeta.</numerusform>
            <numerusform>Contiene más de %Ln canciones o carpetas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>Elegiste demasiados archivos a la vez. Elige su carpeta.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>El tablero no tiene fichas.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>Está dañado o no es una imagen que este sistema pueda leer.</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>Las imágenes en formato %1 necesitan el paquete %2.</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>Este sistema no puede leer esta imagen %1. Guárdala como PNG o JPEG.</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>No muestra nada, o solo imágenes que están en otros archivos.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>Tiene más de %n megapíxel.</numerusform>
            <numerusform>Tiene más de %n megapíxeles.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>No contiene ninguna imagen que se pueda leer.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>¡Despejado!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>Figura para Clásico</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>Une fichas iguales de dos en dos y despeja un tablero tras otro.</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>Una nueva por nivel</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>%1 para el primer nivel, y cada vez menos en los siguientes.</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>¿Vaciar esta tabla?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>Sus resultados se borrarán para siempre. Las demás tablas se conservan.</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>Ya puedes jugar</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>Solo hay una regla: dos fichas iguales y una línea con dos giros como máximo.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>Para jugar sin reloj, elige un modo en Inicio y marca «Relajado».</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Un código de acertijo es como puzzle-3-7-v1, con un grado del 1 al 5.</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>Este resultado está incompleto o dañado. Pega la línea entera o solo el código del tablero.</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Un código de tablero es como 16x9-down-7-v1.</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>Este código es de otra versión del juego.</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>Este código indica un deslizamiento desconocido.</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>Este código indica una figura desconocida.</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>Este código pide deslizamiento, pero las fichas no se deslizan entre obstáculos.</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>El número de fichas debe ser par.</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>Un tablero mide entre 4×4 y 30×16.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>Jugar con un código</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>Un código da a todos el mismo tablero o acertijo, y no cuenta para récords. Pega el resultado completo de un amigo para competir contra su fantasma.</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>Código de tablero</translation>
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
        <translation>Pino</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Laca</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Té</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Celadón</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Sauce</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Lirio</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Salmón</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Bruma</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>Color de fondo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>Elige un color o escribe su código de seis caracteres, como %1.</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>Cualquier otro color</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>Puntos ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1 seguidas</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>seguidas</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>Continuar: %1</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>Entre obstáculos, las fichas no se deslizan.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>Tamaño tradicional, 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>Abrir un tablero…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>El tablero de ese día aún está por llegar.</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>Despejado tarde</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>Despejado en su día</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>Jugar ese día</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>Ya despejaste el tablero de hoy. Mañana habrá uno nuevo.</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>El reloj solo mide lo que tardas: no hay límite de tiempo.</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>Despejaste este tablero con retraso. Repetirlo no cuenta para el mejor tiempo.</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>Despejaste este tablero en su día. Repetirlo no cuenta para el mejor tiempo.</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>Un día pasado se marca como atrasado. No cuenta para el mejor tiempo ni recupera tus días seguidos.</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>Tablero de hoy</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>Meta: %1</translation>
    </message>
</context>
<context>
    <name>DailyMonth</name>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in Qt&apos;s notation for dates.</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>This is the present month.</source>
        <translation>Este es el mes actual.</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Mes siguiente</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>El mismo tablero para todos, y uno nuevo cada día.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>Jugar el de hoy</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>«Continuar» vuelve al tablero del %1.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Usar el código de un amigo…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>No se puede unir ninguna pareja. Si sigues, la partida no contará para récords.</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>No hay parejas libres.</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>¿Eliminar esta figura?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>«%1» se quitará de tus figuras. Lo que ves en el editor se conserva.</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>¿Añadir Lianliankan al menú de tu escritorio?</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>Añadir al menú</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>No, gracias</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1, con marca</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>Figura. Columnas: %1. Filas: %2.</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>Las flechas mueven, Espacio pinta y Mayús con una flecha traza una línea.</translation>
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
        <translation>Tu tablero se volteó de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>La niebla cubre tu tablero.</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>Cayeron más fichas en tu tablero.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>Lanzas Espejo a %1.</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>Lanzas Niebla a %1.</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>Lanzas Fichas extra a %1.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 entró en la sala.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 se fue.</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 no unió una pareja a tiempo y queda fuera.</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 perdió la conexión y queda fuera.</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 infringió las reglas y queda fuera.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Conexión recuperada.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>El puerto %1 está ocupado, así que la sala usa otro.</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>Voltea el tablero rival como en un espejo.</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>Oculta durante cuatro segundos unas tres cuartas partes de las fichas del rival: todas menos las que rodean su puntero.</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>Caen dos parejas más en el tablero rival.</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>Los ataques van al rival que lleva la delantera, salvo que pulses el tablero de otro. La víctima recibe un aviso y después queda a salvo cinco segundos. Nadie recibe el mismo ataque dos veces seguidas.</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>De dos a seis jugadores reciben el mismo tablero, y gana quien lo despeje primero. Quien pase 30 segundos sin unir una pareja queda fuera. Todos empiezan con una pista y una mezcla. Con cinco parejas rápidas seguidas ganas una pista, una mezcla, una bomba o un ataque, y también tras ocho parejas sin recibir un objeto.</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>Ventajas y títulos</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>El anfitrión puede dar a un jugador hasta %n pareja de ventaja. Las rondas puntuables cambian tu destreza, con la que puedes ganar diez títulos.</numerusform>
            <numerusform>El anfitrión puede dar a un jugador hasta %n parejas de ventaja. Las rondas puntuables cambian tu destreza, con la que puedes ganar diez títulos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>Título %1 de 10 · Destreza %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>Contra Novato</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>Contra Aficionado</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>Contra Experto</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>Contra Maestro</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>Contra personas</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>Ganadas: %L1 de %Ln</numerusform>
            <numerusform>Ganadas: %L1 de %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>Duelo: todos reciben el mismo tablero, y gana quien lo despeje primero.</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>Después eliges con quién jugar: con bots o con amigos, estén donde estén.</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>Patito Entusiasta</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>Tortuga Tenaz</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Abeja Afanosa</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>Rana Saltarina</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>Conejo Veloz</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Zorro Astuto</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>Búho Sagaz</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>Caballo al Galope</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>Tigre Poderoso</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>Dragón Celestial</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>Gana sin ayuda para lograr más estrellas.</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>Juega con reloj para lograr la tercera estrella.</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>La tercera estrella exige ganar en menos de %1.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n ficha. Esta figura se puede jugar.</numerusform>
            <numerusform>%n fichas. Esta figura se puede jugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>El hielo marcado nunca se derretiría. Pon una ficha a su lado.</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>Las rocas aíslan las fichas marcadas de todas las demás.</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>Los candados marcados nunca se abrirían. Añade una llave.</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>Nunca se podría llegar a las llaves marcadas. Abre un camino hasta ellas.</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>Las fichas marcadas nunca se podrían unir. Abre un camino hasta ellas.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n ficha, un número impar. Añade o quita una.</numerusform>
            <numerusform>%n fichas, un número impar. Añade o quita una.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>Dibuja algunas fichas o abre una figura para partir de ella.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Candado</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Velo</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Figura nueva</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Simetría izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Simetría arriba-abajo</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>Solo puedes renombrar una figura que hayas guardado.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>Solo puedes eliminar una figura que hayas guardado.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>Probar</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>Persona</translation>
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
        <translation>Archivos admitidos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Piedra negra</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>Comida</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Piedra blanca</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>Tablero de gomoku</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>Campo de Serpiente</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>Luego, serpiente</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>Primero, gomoku</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>Las piedras blancas se quedan como obstáculos, así que ganar rápido deja un campo fácil. Ve hacia la comida roja sin chocar con las paredes, las piedras ni tu propio cuerpo.

En «Más rondas», con un bocado ganas la ronda y vuelves al gomoku. En «Más puntos», las piedras negras se convierten en moras que también se comen, y con cada bocado creces.</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>Juegas con negras y empiezas tú. Por turnos, cada bando pone una piedra en un punto libre.

Ganas con cinco o más piedras en línea, en horizontal, vertical o diagonal. Si las blancas lo logran antes, se acaba la partida. «Pista» y «Deshacer» te ayudan, pero esa partida no entra en el top 10.</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>Tu turno. Juegas con negras.</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>Las blancas piensan…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>¡Cinco en línea! Ahora, la serpiente.</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>El tablero está lleno. La ronda vuelve a empezar.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>Pulsa una flecha o desliza el dedo para empezar.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>Gira con %1, las flechas o deslizando el dedo.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>Gira con las flechas o deslizando el dedo.</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>¡Ronda ganada! De vuelta al gomoku.</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>Las blancas alinearon cinco.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Chocaste con la pared.</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>Chocaste con una piedra.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>La serpiente se mordió.</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>La serpiente llenó todo el campo.</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Vista previa del tablero</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Haz cinco en línea en el gomoku y luego guía una serpiente entre las piedras que queden.</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>Después eliges el objetivo, el rival y la velocidad de la serpiente.</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Haz cinco en línea en el gomoku y luego guía una serpiente entre las piedras que queden.</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>Con un bocado ganas la ronda y vuelves al gomoku.</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>Come todo lo que puedas antes de chocar.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>Pasos por segundo</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>Un tablero de cualquier tamaño o figura, sin límite de tiempo.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>El mejor tiempo solo cuenta sin ayudas como «Pista», «Mezclar» o «Deshacer».</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>Despeja sin ayuda un tablero de Juego libre para registrar tu mejor tiempo.</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>Deja entrar a más amigos</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Con amigos</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>Invitar a amigos</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>Abre la sala por internet a tus amigos, estén donde estén.</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>Abrir a la red local</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>Unirse a una sala…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>Ganados en el Viaje</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>Conseguidos</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>Supera el nivel %1 del Viaje para ganarlo.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>no habrá récord</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>solo una estrella</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>cuenta como fallo</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>cuesta %Ln punto</numerusform>
            <numerusform>cuesta %Ln puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Guardar y cargar</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>Cambiar a</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir movimiento</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>Las fichas y la serpiente saltan en vez de deslizarse.</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>Duración de la línea</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>Cuánto tarda en borrarse.</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Corta</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Larga</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Muy larga</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>Mostrar parejas libres</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>Indica cuántas se pueden unir ahora, si no hay un récord en juego.</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>Retar a tu fantasma</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>En Juego libre y el Reto diario, una barra marca tu mejor ritmo.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>Las melodías del juego</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>Repetidor para salas por internet</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>Los repetidores públicos</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Cambiar repetidor…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>En el menú del escritorio</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>Muestra el juego entre tus demás aplicaciones.</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>Amigo: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1 s de ventaja</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1 s de retraso</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>Al mismo ritmo</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>¿Cerrar la sala?</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>¿Salir de la sala?</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>¿Abandonar este acertijo?</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>¿Reiniciar este tablero?</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>¿Terminar la partida en curso?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Salir de la sala</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>Tienes una sala abierta. Si empiezas otra partida, se cerrará para todos.</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>Estás en una sala con más gente. Si empiezas otra partida, saldrás de ella.</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>También abandonarás la ronda en curso.</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>Es tu primer intento en este acertijo. Abandonar cuenta como fallo para tu destreza.</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>Las fichas vuelven a su lugar inicial, y el reloj, a cero. Un tablero reiniciado no cuenta para el mejor tiempo.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Tu partida de %1 sigue en curso. Si cargas la guardada, perderás la actual.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Tu partida de %1 sigue en curso. Si empiezas otra, perderás la actual.</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Rescata las fichas con salvavidas en %n jugada como máximo.</numerusform>
            <numerusform>Rescata las fichas con salvavidas en %n jugadas como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>Une %n pareja rápida y despeja el tablero.</numerusform>
            <numerusform>Une %n parejas rápidas seguidas y despeja el tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Despeja el tablero.</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>Por rescatar</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>Objetivo: %1 seguidas</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>Logrado</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>Llevas %1</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>Objetivo logrado. Ahora despeja el tablero.</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>Grado %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>No hay filas de casillas.</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>La figura no tiene fichas. Marca cada una con x.</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>«%1» no es el número de un dibujo, un punto, la letra o, ni un número seguido de i, k, l o v.</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>«%1» no es x, o, i, k, l, v, un punto, 1 ni 0.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>Hay una casilla en blanco. Escribe un punto si está vacía.</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>El número de dibujo %1 es demasiado alto. El máximo es %2.</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>La longitud de la fila es %1, pero debería ser %2.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>La fila tiene %n casilla, pero el límite es %1.</numerusform>
            <numerusform>La fila tiene %n casillas, pero el límite es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>Aquí empieza un segundo tablero, pero solo se puede jugar uno.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>Hay más de %n fila.</numerusform>
            <numerusform>Hay más de %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>El dibujo %1 está en un número impar de fichas (%2).</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>La figura tiene un número impar de fichas (%1).</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>Hay hielo que no toca ninguna ficha que se pueda quitar, y nunca se derretiría.</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>Las rocas aíslan una ficha de todas las demás.</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>Hay candados, pero ninguna llave que los abra.</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>Hay una llave a la que no se puede llegar, porque lo impiden los candados.</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>No tiene solución, porque los obstáculos siempre dejan algunas fichas sin pareja.</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>En curso</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Vaciar tabla…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>Esta tabla está vacía.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>usó «Cargar»</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Ventajas</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>Elige con cuántas parejas menos empieza cada jugador. Con ventaja, la ronda no cuenta para récords contra bots.</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>Tu ventaja</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Ventaja de %1</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>Objetos y obstáculos</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>Elige una sala y escribe el código que ve su anfitrión.</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>No se puede buscar en esta red, algo habitual en una VPN. Escribe la dirección que ve el anfitrión o usa una invitación.</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>Buscando salas en tu red…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>Aún no aparece ninguna sala. Escribe la dirección que ve el anfitrión o usa una invitación.</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Código de sala</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Código de sala</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>Dirección (%1)</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Este equipo no está en ninguna red.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>Dirección: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>Más direcciones…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>En tu red, tus amigos pulsan «Unirse a una sala», eligen la tuya o escriben su dirección e introducen el código.</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>Preparando tus imágenes…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>Copia la invitación que te envió tu amigo y pégala aquí. Puedes pegar el mensaje entero.</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>Tu invitación está lista</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>Creando tu invitación…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>Pégala en cualquier chat. Tus amigos la copian y eligen «Multijugador», «Jugar» y «Unirse a una sala».</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>El juego está contactando con el repetidor. Tarda diez segundos como mucho.</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>Copiar invitación</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>Unirse a una sala</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>Forma de unirse</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>Con invitación</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>Red local</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Entrando…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>Entrando en la sala…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>Cada paisaje que ganas abre un sendero de niveles nuevos.</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>Una estrella por ganar; dos sin Pista, Mezclar ni Deshacer; tres si además vas rápido.</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>Sin reloj. Aun así ganas el paisaje y hasta dos estrellas.</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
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
        <translation>Clic, toque</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>Otro clic en ella</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>Clic derecho, toque largo</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>Mover el cursor o la serpiente</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>Saltar a la siguiente ficha</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Abrir un menú</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>Poner tu propia música</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>Suelta archivos o una carpeta en la ventana</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>Puedes cambiar las teclas en Preferencias.</translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the game.</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play menu</source>
        <extracomment>The menu that is named Play.</extracomment>
        <translation>Menú Jugada</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>Reproducir o pausar la música</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>Cambiar qué se repite</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Barra de menús</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Menú Juego</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>Menú Música</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>Menú Ajustes</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>Menú Ayuda</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>Seleccionar ficha</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>Iluminar las fichas iguales</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>Ficha de arriba</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>Ficha de la izquierda</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>Ficha de abajo</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>Ficha de la derecha</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>Tecla Menú</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Intro</translation>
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
        <translation>Mayús</translation>
    </message>
</context>
<context>
    <name>KeyPreferences</name>
    <message>
        <source>Moves</source>
        <extracomment>The heading of the keys for Hint, Shuffle, Undo and the like.</extracomment>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>Ajustes y ayuda</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menús</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S y D son las teclas que ocupan esos lugares en un teclado de EE. UU., sea cual sea el tuyo.</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>Pulsa la nueva tecla. Retroceso borra la anterior y Esc la conserva.</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>%1 no se puede asignar, porque la necesitan los menús y los diálogos. Pulsa otra tecla.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 ya se usa para «%2».</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>Siempre: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pulsa una tecla…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1: sin tecla</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>Usarla aquí</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>No cambiar</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>Llaves: %1</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>¿Usar ayuda en el Reto diario?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>Usar ayuda</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>«¿Aún puedo ganar?» es una ayuda. Si la usas, este tablero no contará para récords.</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>¿Aún puedo ganar?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>No se sabe</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Español</translation>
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
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>Todos los idiomas, salvo el inglés, los tradujo un modelo de IA.</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>¡Hola! Esto es Lianliankan</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>¿Es tu primera vez? Aprende en un minuto con cinco tableros pequeñitos.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>La lección está siempre en el menú Ayuda.</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Nivel %1 superado</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>«%1» ya está en tu galería.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>En el siguiente nivel:</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>Nivel sugerido</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>El adecuado para tu destreza (%1).</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>Todos en Novato</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>Todos en Aficionado</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>Todos en Experto</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>Todos en Maestro</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>Seleccionada</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>Fichas iguales</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>La ficha que elegiste primero.</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>Una pareja que puedes unir.</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>Se iluminan con un clic derecho o un toque largo.</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>Despeja el tablero quitando las fichas de dos en dos. Dos fichas iguales desaparecen si las une una línea con dos giros como máximo. La línea solo cruza casillas vacías y puede rodear el tablero por fuera.</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>Recta</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>Un giro</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>Dos giros</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>Si dos fichas iguales no se pueden unir, una línea de puntos y una cruz muestran qué lo impide.</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>Todo tablero nuevo o recién mezclado tiene solución, aunque un descuido en el orden puede dejarte sin salida. «Pista» muestra una pareja que lleva a la victoria, y te avisa si no encuentra ninguna. En Clásico, Arcade y Viaje, «Deshacer» anula la jugada y sus puntos, y cuesta 500 más. Las parejas cuentan como «seguidas» mientras no pasen más de cuatro segundos entre una y otra.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>Estabas en una sala con más gente. Si sigue abierta, puedes volver a ella.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>Regresar</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Cambiar repetidor…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>Hubo demasiados códigos incorrectos, así que por ahora nadie puede entrar con este.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Nuevo código</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>Hacen falta dos jugadores.</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>Cada equipo necesita un jugador.</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>Hace falta una persona en alguno de los asientos.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Se perdió la conexión. Reintentando…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>En la próxima ronda solo mirarás.</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>La ronda empieza cuando todos estén listos.</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Salir de la sala</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Tomar asiento</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>¡Listo!</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>No quedan asientos libres.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>Un solo tablero para todos, en equipo y contra reloj.</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>Todos reciben el mismo tablero. Gana quien lo despeje primero.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>Bot compañero</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>Juega con el teclado</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>Juega con el ratón</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Conexión perdida</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>Todo listo</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Preparándose</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>%n pareja de ventaja</numerusform>
            <numerusform>%n parejas de ventaja</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>Nombre y avatar…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>Nivel de %1</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>Quitar a %1</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>Añadir un bot compañero</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>Añadir un jugador en este teclado</translation>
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
            <numerusform>Hace falta %n estrella del Viaje. Tienes %1.</numerusform>
            <numerusform>Hacen falta %n estrellas del Viaje. Tienes %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>Espera a que tus imágenes estén listas.</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Frutas y verduras</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Dim sum</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Mahjong</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Mis imágenes</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>Fichas y fondo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>Elegir una carpeta de imágenes…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Recortar una hoja de imágenes…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>Original</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Color…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Imagen…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>Cada paisaje que ganas en el Viaje añade un fondo.</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>No hay parejas libres.</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>Sigue jugando para ver por qué, o retrocede.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>Retroceder</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Pistas %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Mezclas %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>Tiempo %1 s</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Puntos %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>¡Qué suerte!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>¡Mala suerte!</translation>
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
        <translation>Barra de menús</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un acertijo…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>Guardar figura</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe antes un nombre.</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>Nombre de la figura</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>Ya tienes otra figura con este nombre.</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>Puente de arco</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Camello</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Automóvil</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>Cuadros</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>Nube de lluvia</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Taza de té</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaurio</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Pórtico</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Copa</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Gran Muralla</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>Helado</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Mariquita</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farolillo</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Celosía</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>Rombos</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>Montaña nevada</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagoda</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>Molinillo</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>Avión</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Muñeco nevado</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Tren</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>Pino</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipán</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Paraguas</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Ventaja sobre %1</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Retraso sobre %1</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>Empate con %1</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Meta (%1) batida por</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Meta (%1) fallada por</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>Justo en la meta (%1)</translation>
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
        <translation>Multijugador</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>Nivel tras nivel, con Arcade y Frenesí</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>Quince paisajes, cada uno con su sendero</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>Relax</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>Cinco y Serpiente o Juego libre</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>Reto diario y Acertijos</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>Un tablero al día y acertijos sin fin</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>Compite o despeja un tablero en equipo</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>Relajado</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>Elige «Relajado» al empezar Clásico, Arcade o Viaje para jugar sin reloj. Esa partida no da puntos por tiempo ni entra en el top 10. En el Viaje sí da paisajes y hasta dos estrellas.</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>Rondas jugadas</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>Tableros jugados</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>Acertijos jugados</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Acertijos resueltos</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Tableros ganados</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>Gomokus ganados</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>Parejas unidas</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>Segundos por pareja en cada partida. Última: %1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>Puntos en cada partida. Última: %1</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>Despeja cada tablero antes de que se acabe el tiempo, que es menor en cada nivel. Los segundos, las pistas y las mezclas que ahorres se convierten en puntos.</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>Frenesí</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>Un solo reloj para toda la partida y una figura nueva en cada nivel. Cada pareja te da un poco de tiempo. Las parejas rápidas seguidas multiplican tus puntos, y cada cinco ganas un objeto.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>Once niveles, cada uno con su forma de deslizar las fichas. Cada pareja te da un poco de tiempo, y de vez en cuando la suerte te da o te quita algo.</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Récord en Fácil: %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Récord en Normal: %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Récord en Difícil: %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>Descubre quince paisajes para tu galería. Cada uno abre además un sendero de cinco niveles, con figuras y objetivos nuevos. Las estrellas desbloquean dorsos de ficha y tapetes, y si pierdes un nivel, basta con volver a intentarlo.</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>Paisajes: %1 de %2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>Paisajes: %1 de %2 · Estrellas: %3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>Cualquier tamaño, figura y deslizamiento, sin límite de tiempo. «¿Aún puedo ganar?» te saca de dudas, y «Volver a lo seguro» deshace jugadas hasta que haya solución. Los mejores tiempos solo cuentan sin ayuda.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>El mismo tablero de Juego libre para todos, nuevo cada día. ¿Cuántos días seguidos lograrás despejarlo?</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>Días seguidos: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>Tableros pequeños y sin reloj, en los que casi todos los caminos fallan. Señala una pareja para ver cómo se deslizarían las fichas. Tu destreza decide el grado, y solo cambia con el primer intento: hacer una jugada perdedora, pedir una pista o abandonar cuenta como fallo.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Destreza %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>Rondas ganadas: %1 de %2</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>Cooperativo</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>Récord de tableros seguidos: %1</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>Cinco y Serpiente</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>Récord de rondas: %1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>Análisis</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>Elegir música</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>Reproducir esta carpeta</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>Reproducir toda la carpeta</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>Canciones: %L1 de %L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Volumen de música</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Volumen de efectos</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>Suelta para usar como música</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>Elegir una carpeta de música</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>La lista</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Una canción</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Volumen de música</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Volumen de efectos</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>Entraste en el top 10</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>Tu última partida merece un puesto en el Salón de la fama.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>¡Nuevo récord: primer puesto!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>¡Puesto %1 en el top 10!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anónimo</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Equipo azul</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Equipo rojo</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>Despejado</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>Fuera, queda %n</numerusform>
            <numerusform>Fuera, quedan %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>Queda %n ficha</numerusform>
            <numerusform>Quedan %n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pareja</numerusform>
            <numerusform>%n parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>corazón rojo</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>gota azul</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>rayo amarillo</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>luna morada</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>brote verde</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>flor rosa</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>Sandía</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>Bananas</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Uvas</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerezas</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>Piña</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Zanahoria</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fresa</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>Berenjena</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>Pak choi</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>Raíz de loto</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>Shiitake</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>Maíz</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>Pitahaya</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>Durazno</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>Chile</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>Carambola</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Calabaza</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>Vaina</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>Ajo</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>Calabaza vinatera</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>Caqui</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>Lichi</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brócoli</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>Mangostán</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>Brote de bambú</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>Aguacate</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarina</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>Granada</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>Maní</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>Rábano</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>Coco</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>Durián</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>Cebolleta</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>Arándanos</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>Caña de azúcar</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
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
        <translation>Té de burbujas</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>Panecillo de la longevidad</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>Pastel de luna</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>Cono de helado</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>Pastel de fresa</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>Tangyuan</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>Muñeco de jengibre</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>Piruleta</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>Tableta de chocolate</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>Tartaleta</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>Taiyaki</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>Bastón de dulce</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>Macarons</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Pretzel</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>Cupcake</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>Flan</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>Paleta helada</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Empanadilla</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>Caja de bombones</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>Brazo de reina</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Panqueques</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>Algodón de azúcar</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Gelatina</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>Waffle de huevo</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>Tarro de miel</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>Cruasán</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>Granizado de mango</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>Rollitos primavera</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>Osito de goma</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>Pastel de cumpleaños</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>Rata</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Buey</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Cabra</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>Gallo</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Carpa koi</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Grulla</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Pavo real</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Ciervo</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Mariquita</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Erizo</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Hipocampo</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libélula</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de círculos</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de bambúes</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>Dragón rojo</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Dragón verde</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Dragón blanco</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>Viento del este</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>Viento del sur</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>Viento del oeste</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>Viento del norte</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de caracteres</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>Flor de ciruelo</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Orquídea</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1, por rescatar</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 con hielo</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>%1 con llave</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 con candado</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>Ficha con velo</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>%1 bajo un velo</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>Dorso jade</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>Dorso coral</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>Dorso índigo</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>Dorso ciruela</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>Dorso dorado</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>Tapete de bambú</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>Tapete de olas</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>Tapete de brocado</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>Tapete estrellado</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1, fila %2, columna %3</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>Valle de los durazneros</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>El río Li al amanecer</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>Colinas de té bajo la lluvia</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>Pueblo de canales</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>Mar de bambú</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>Lotos del lago del Oeste</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>Terrazas de arroz</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>Nubes en el monte Huang</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>Oasis de la Media Luna</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>Atardecer en la pradera</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>La Gran Muralla en otoño</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>Luna del Medio Otoño</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>Lago de la montaña nevada</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>Flor de ciruelo en la nieve</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>Fiesta de los Faroles</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>Más rondas</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>Más puntos</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · Relajado</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · sin récord: tablero conocido</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · sin récord: ya visto</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · sin récord: con ayuda</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · sin récord: volviste atrás</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>Sin deslizamiento</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>Hacia abajo</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>Hacia arriba y hacia abajo</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>Hacia ambos lados</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>Hacia la fila central</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>Hacia la columna central</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>Arriba a la izquierda, abajo al revés</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>La izquierda baja, la derecha sube</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>Hacia las esquinas</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>Hacia el centro</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>Partida guardada.</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>Partida cargada.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>No hay ninguna partida guardada.</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>Código de tablero copiado: %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>Copiado. Un amigo puede pegarlo en «Jugar con un código».</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>Dibujaste en otra ventana. El dibujo está ahora como lo dejaste allí.</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>Figura copiada como texto.</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Guardada como «%1». La encontrarás en Juego libre.</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Ahora la figura se llama «%1».</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Se eliminó «%1». El dibujo sigue aquí.</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Ya tienes una figura llamada «%1».</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>El texto copiado no es una figura.</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>Lista para tu próxima partida de Clásico.</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>Añadido al menú de tu escritorio. Puedes quitarlo en Preferencias.</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>Se quitó del menú de tu escritorio.</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>No se encontró un dispositivo de audio, así que no habrá sonido.</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Ahora suena «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>Ahora suena una lista de %n canción.</numerusform>
            <numerusform>Ahora suena una lista de %n canciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Imágenes usadas: %1.</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Duplicados omitidos: %1.</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Archivos ilegibles omitidos: %1.</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Archivos sobrantes: %1.</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>Esta partida continuó en otra ventana. Ahora está como la dejaste allí.</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>Esta partida terminó en otra ventana.</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>La fecha retrocedió, así que este Reto diario no suma a tus días seguidos.</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>Error al abrir «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>No se pudo reproducir %n canción más.</numerusform>
            <numerusform>No se pudieron reproducir %n canciones más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>No se puede usar «%1».</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>Ficha seleccionada.</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>Con esa jugada pierdes el acertijo.</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>El reloj está detenido.</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>Nuevo objeto: %1.</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>Pista: fila %1, columna %2 y fila %3, columna %4.</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>Mezcla hecha.</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Jugada deshecha.</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Jugada rehecha.</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>Racha de %n. Parejas restantes: %1.</numerusform>
            <numerusform>%n seguidas. Parejas restantes: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>Unidas. Parejas restantes: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>%n ficha rescatada.</numerusform>
            <numerusform>%n fichas rescatadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>%n llave recogida.</numerusform>
            <numerusform>%n llaves recogidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>%n candado abierto.</numerusform>
            <numerusform>%n candados abiertos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n ficha descongelada.</numerusform>
            <numerusform>%n fichas descongeladas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>%n velo levantado.</numerusform>
            <numerusform>%n velos levantados.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>Puedes unir esta pareja, pero no es seguro que ganes.</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>Puedes unir esta pareja, pero el tablero no tiene solución sin «Deshacer» o «Mezclar».</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>No había parejas libres, así que se mezclaron las fichas.</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>Las rocas cerraban el paso y se desmoronaron.</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>Los candados cerraban el paso y se abrieron.</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>El hielo cerraba el paso y se derritió.</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>Este tablero aún tiene solución, así que no hace falta volver atrás.</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>Retrocediste %n jugada, hasta un tablero con solución.</numerusform>
            <numerusform>Retrocediste %n jugadas, hasta un tablero con solución.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>Volviste al principio: no era seguro que hubiera solución más adelante.</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>Elige dónde poner la bomba.</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>¿No ves ninguna? Pide una pista.</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>Partir de una figura</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>Hoja en blanco</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>Tu dibujo no está guardado. Mientras no salgas, puedes recuperarlo con «Deshacer».</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>Parejas libres</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Fichas</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Fichas</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>Sin reloj y sin puesto en el top 10.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>Con reloj</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>Relajado</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>Meta</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>Teclado</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>Seleccionada por %1</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>Cuando quieras</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>Las fichas aparecen al pulsar «Jugar».</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>El reloj arranca al pulsar «Jugar».</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>Decir…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Decir algo</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>Silenciar frases</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>¡Buena suerte!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>¡Por poco!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>¿Otra ronda?</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Un momento, por favor.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>Tengo que irme. ¡Adiós!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Paisaje anterior</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>Este es tu primer paisaje.</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Paisaje siguiente</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>Supera más niveles del Viaje para ganar más paisajes.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>Jugar este nivel</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>Usar como fondo</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>Objetos</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>Tu nombre y tu avatar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>General</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Restaurar teclas</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>Todas las teclas están como al principio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>Siguiente (%n más)</numerusform>
            <numerusform>Siguiente (%n más)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>queda %n</numerusform>
            <numerusform>quedan %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>cuenta como fallo</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>Vista previa del tablero</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>Piensa bien antes de unir.</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>Señala una pareja para ver qué se deslizaría.</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Destreza %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>Resueltos al primer intento: %L1 de %L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Aún no hay récord</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>Prueba un acertijo y verás aquí cómo evoluciona tu destreza.</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>Destreza</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>Destreza · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>Un tablero pequeño y sin reloj. Casi todos los caminos fallan: encuentra uno que lo despeje.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Usar el código de un amigo…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>Según mi destreza</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>Destreza %1 · Grado %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Cualquier grado</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>Solo cuenta el primer intento. Fallas si haces una jugada perdedora, pides una pista o abandonas.</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>Al azar se resuelve como mucho 1 de cada %L1. Tu destreza no cambia.</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>¿Salir del juego?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>Hay una ronda de Duelo en curso con otros jugadores. Si sales, la abandonas.</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>Tienes una sala abierta. Si sales, se cerrará para todos.</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>Estás en una sala con más gente. Si sales, seguirán jugando sin ti.</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>Si sales ahora, se perderá lo que no se haya guardado. Si te quedas, el juego seguirá intentándolo.</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>Ya está todo guardado, así que no pierdes nada al salir.</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>Con niebla</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Tu ataque: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Ataque de %1: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>en tu mira</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>Seguir a este jugador</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>Racha de %n</numerusform>
            <numerusform>%n seguidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>Tu destreza pasó de %1 a %2. La más alta fue %3.</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>¡Nuevo título!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>Tu título</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>Destreza</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Objetivo fallido</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Ver repetición</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>Aquí estarán tus últimos veinte tableros, para volver a verlos.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Mejor tiempo: %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>Esas dos no son iguales.</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>Harían falta tres giros. La línea solo puede girar dos veces.</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>Una ficha cierra el paso.</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>Una roca cierra el paso.</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>Las rocas no se quitan.</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>Esta ficha tiene candado. Recoge antes todas las llaves.</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>Esta ficha está cubierta de hielo. Quita antes una de al lado.</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>Con cinco parejas rápidas seguidas ganas un objeto.</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>No te quedan pistas.</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>No te quedan mezclas.</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>No tienes ninguna Bomba.</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>No tienes «Congelar».</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>No tienes ningún Espejo.</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>No tienes Niebla.</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>No tienes Fichas extra.</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>El reloj ya está detenido.</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>En este modo no existe ese objeto.</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>Aquí no se puede deshacer.</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>No hay parejas libres, así que no hay pista que dar.</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>Por aquí no hay solución. Retrocede primero.</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>No hay ninguna jugada que rehacer.</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>Deshacer cuesta %Ln punto, y aún no lo tienes.</numerusform>
            <numerusform>Deshacer cuesta %Ln puntos, y aún no tienes tantos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>«Volver a lo seguro» es para Juego libre y el Reto diario.</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>Esta no es la dirección de un repetidor. Debe empezar por https:// o http://.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>Repetidor</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>Usar los públicos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>Un repetidor es un servidor que ayuda a tus amigos a llegar a tu sala por internet. Deja el campo vacío para usar los públicos, o escribe la dirección de uno tuyo o de un amigo.</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>Dirección del repetidor</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>¿Usar este repetidor?</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>¿Jugar por internet?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>Crear la invitación</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Unirse a la sala</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>La partida va cifrada, pero los demás jugadores de la sala pueden averiguar tu dirección IP. Juega con gente que conozcas.</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>Esta invitación pasa por un repetidor que no es ni uno de los públicos ni el tuyo. Quien lo administra ve tu dirección, pero no puede leer la partida. Únete solo si confías en quien te la envió.</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>Un repetidor público te conecta con los demás. Ve tu dirección, pero no puede leer la partida. Lo administra number 0, la empresa creadora de iroh, que no garantiza que funcione.</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>Tu propio repetidor te conecta con los demás. Ve tu dirección, pero no puede leer la partida.</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>Renombrar figura</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>Tablero despejado</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Ver repetición</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>Nivel alcanzado</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>Días seguidos</translation>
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
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>No hay parejas libres ni quedan mezclas.</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>No quedan jugadas suficientes para rescatar todas las fichas.</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>No quedan parejas suficientes para una racha de %n.</numerusform>
            <numerusform>No quedan parejas suficientes para unir %n seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>Rescataste todas las fichas.</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Despejaste el tablero en %1.</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>Despejaste el tablero.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>Superaste %n nivel.</numerusform>
            <numerusform>Superaste los %n niveles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>Esperas más largas</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>Aquí no hay parejas libres. Retrocede antes unas jugadas.</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>Pausar repetición</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>Velocidad: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Nivel %1</translation>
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
        <translation>Ver jugada perdedora</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>Ir a la jugada %1</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>Error %1 de %2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>Error siguiente</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Perdiste en la jugada %1.</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>El tablero se perdió en la jugada %1 o antes.</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>Este tablero estaba perdido desde el principio.</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>Ganado sin jugadas perdedoras.</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>No hubo jugadas perdedoras.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Analizando las jugadas…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>En un rescate no se evalúan las jugadas.</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>No se hallaron jugadas perdedoras.</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>Buscando la jugada exacta…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>Fue demasiado difícil saber si se perdió en una jugada anterior.</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>Ningún orden de jugadas lo despeja.</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>Mientras tanto, puedes verlas una a una.</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>Puedes volver a verlas y descubrir en qué se fue el tiempo.</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>Algunas jugadas eran muy difíciles de evaluar, así que podría haber una.</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>Tras la jugada %1 volvió a tener solución.</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>Solución: %1 de %2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>Antes de la jugada %1</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>Tras la última jugada</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>Despejado</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Tiene solución</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>No tiene solución</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>No se sabe si tiene solución</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>Pareja equivocada: la solución une estas fichas con otras.</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>Demasiado pronto: en la solución, esta pareja se une más tarde.</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>Tenía solución hasta esta bomba.</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>Tenía solución hasta esta mezcla.</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>Tenía solución hasta este ataque.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Tardaste %1.</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>El tiempo se acabó cuando el tablero aún tenía solución.</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>No se logró el objetivo del nivel.</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>Aún tenía solución cuando terminó la partida.</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>Jugada perdedora</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>Jugada ganadora</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>Pareja correcta</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>Imposible de quitar</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>Había %n pareja libre</numerusform>
            <numerusform>Había %n parejas libres</numerusform>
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
        <translation>Recién unidas: fila %1, columna %2 y fila %3, columna %4.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>Jugador con teclado</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>Trueno</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>Mochi</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>Sabio</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>¡Juega a Lianliankan conmigo! Elige «Multijugador», «Jugar» y «Unirse a una sala», y pega esto: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>El anfitrión cambió el juego a Duelo.</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>El anfitrión cambió el juego a Cooperativo.</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>Empezó una ronda en tu sala.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>Invitación copiada. Pégala en cualquier chat.</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>El código de sala es incorrecto.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Demasiados códigos incorrectos. Reinténtalo en un minuto.</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>La sala recibió demasiados códigos incorrectos. Pide uno nuevo al anfitrión.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Esta invitación ya no es válida. Pide una nueva al anfitrión.</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>Ya no tienes asiento en esa sala. Pide al anfitrión que vuelva a invitarte.</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>Otra ventana está usando tu asiento en esa sala.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>La sala está llena.</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>El anfitrión tiene otra versión del juego. Quien tenga la más antigua debe actualizarla.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>El anfitrión te expulsó de la sala.</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>El anfitrión no aceptó una de tus jugadas, así que quedas fuera de la sala.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>El anfitrión cerró la sala.</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>Ese texto no contiene una invitación. Una invitación es una palabra larga que empieza por «llk1».</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>La invitación está incompleta. Cópiala entera y vuelve a pegarla.</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>Algunas letras de la invitación están cambiadas. Vuelve a copiarla.</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>Ningún equipo tiene esa dirección. Debe ser algo como 192.168.1.5:47015.</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>Ninguna sala responde en esa dirección. ¿La bloquea un cortafuegos?</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>Esa sala no responde. Puede que el anfitrión la haya cerrado.</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>Ningún repetidor responde. Revisa tu conexión a internet.</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>Lo que responde en esa dirección no es una sala de este juego.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>Se perdió la conexión con el anfitrión.</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>Aquí no se puede abrir una sala. Revisa «room_address» en settings.json.</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>Con amigos</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>«Invitar a amigos» copia una invitación para enviarla por cualquier chat, y tus amigos la pegan para unirse. En una red local basta un código de seis dígitos. Todas las salas van cifradas, y sus rondas no se pausan. Quien llega durante una ronda la mira, y puede tomar asiento para la siguiente.</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>Figura para Cooperativo</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>Figura para Duelo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>Estás en una sala con más gente. Su anfitrión puede cambiar entre Duelo y Cooperativo en el vestíbulo.</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>¡%1 te lanza Espejo!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>¡%1 te lanza Niebla!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>¡%1 te lanza Fichas extra!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>¡%1 lanza Espejo a %2!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>¡%1 lanza Niebla a %2!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>¡%1 lanza Fichas extra a %2!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>Quedas fuera de esta ronda.</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>Tienes %n segundo para unir una pareja o quedas fuera.</numerusform>
            <numerusform>Tienes %n segundos para unir una pareja o quedas fuera.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 queda fuera de esta ronda.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Se perdió la conexión. Reintentando…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>Figura del anfitrión</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>Ronda %1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>Solo el anfitrión puede cambiar esto.</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>Una figura nueva por ronda</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>Las parejas rápidas dan ayudas y ataques.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>Si uno despeja su tablero, gana su equipo.</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Figura: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>Figura propia del anfitrión</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Ventajas</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>El más lento recibe menos fichas.</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>Dar…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>Una figura nueva por tablero</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>Faltan jugadores para otra ronda.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Esperando a los demás…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>Vestíbulo</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>¡Listo!</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>Despeja el tablero y logra por el camino una racha de %n.</numerusform>
            <numerusform>Despeja el tablero y une por el camino %n parejas seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>Despeja el tablero para ganar este paisaje.</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Despeja el tablero.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>Tiempo: %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>3 estrellas en menos de %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Mejor tiempo: %1</translation>
    </message>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Rescata las fichas con salvavidas en %n jugada como máximo.</numerusform>
            <numerusform>Rescata las fichas con salvavidas en %n jugadas como máximo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>bloqueado</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n estrella, próximo por jugar</numerusform>
            <numerusform>%n estrellas, próximo por jugar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>Supera el nivel %1 para abrir este.</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>Niveles anteriores</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>Niveles siguientes</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>Barra deslizante</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>Estrellas de su sendero: %1 de %2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>Estrellas: %1 de %2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>Aún no hay récord</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>%n estrella más para un dorso nuevo</numerusform>
            <numerusform>%n estrellas más para un dorso nuevo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>%n estrella más para un tapete nuevo</numerusform>
            <numerusform>%n estrellas más para un tapete nuevo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>Repetición: %1</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>Un solo reloj para toda la partida: cada pareja te da tiempo, y las parejas rápidas seguidas dan objetos.</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>En Frenesí siempre hay reloj: arranca en %1 con tu primer clic.</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>Guardar figura</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Nivel %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>bloqueado</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra deslizante</translation>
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
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Idioma…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Figura: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>Elegir una figura</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>Una figura nueva por nivel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Elegir una hoja de imágenes</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Imágenes: %1</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Casillas vacías: %1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Duplicadas: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Sobrantes: %1</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Recortar una hoja de imágenes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>Usar estas imágenes</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>Con esta cuadrícula no sale ninguna imagen. Cambia las columnas o las filas.</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>La hoja con su cuadrícula. Las casillas descartadas se ven oscurecidas.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>Nada se mueve.</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>Todas las columnas caen.</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>Las filas se juntan a la izquierda.</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>Una mitad sube y la otra baja.</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>Las mitades se separan hacia los lados.</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>Las mitades de arriba y de abajo se juntan.</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>Las mitades izquierda y derecha se juntan.</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>Las de arriba, a la izquierda; el resto, al revés.</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>La mitad izquierda baja y la derecha sube.</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>Las fichas van hacia las esquinas.</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>Las fichas van hacia el centro.</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>Tras cada jugada, las demás fichas pueden deslizarse. Una señal junto al tablero indica hacia dónde.</translation>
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
        <translation>Se puede unir con la de la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 se deslizaría a la fila %2, columna %3.</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>Era una práctica, así que tu destreza no cambia.</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>Lo lograste, pero fallaste el primer intento.</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>Lo resolviste al primer intento.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>Ver repetición</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>Siguiente acertijo</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Destreza %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>El siguiente acertijo es de grado %1.</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>Sin resultado</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>¡Gana el equipo azul!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>¡Gana el equipo rojo!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>¡Gana tu equipo!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>Gana el otro equipo</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>Quedaste en el puesto %1</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Tu nuevo título es %1.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>Esta ronda no cuenta para récords.</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>Se perdió una conexión, o el último jugador en pie no unió ninguna pareja.</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>todo listo</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>Ventaja: %n pareja</numerusform>
            <numerusform>Ventaja: %n parejas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>3 estrellas si sobran %1 s</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>Esto es para una partida nueva. La que está en curso no cambia.</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>Aún no hay récord</translation>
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
        <translation>Elige las dos fichas iguales. Las une una línea recta.</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>La línea puede hacer un giro. Elige las dos fichas.</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>La línea puede girar dos veces como máximo. Une las dos parejas.</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>La línea puede rodear el borde. Une las dos parejas.</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>Intenta unir las dos fichas iluminadas.</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>Están bloqueadas. Une otra pareja para liberarlas.</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>Ya está libre el camino. Une las demás.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>Haz clic en una ficha, o usa las flechas y %1.</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Esc omite la lección.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>Paso %1 de %2: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: reducir, ahora %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: aumentar, ahora %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>No se pudo escribir %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 es de una versión más reciente del juego, así que no se lee ni se sobrescribe.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 es un enlace a un archivo que falta. No se guardará nada ahí hasta que reaparezca.</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Un nombre de la ruta %1 no está en UTF-8. Renombra esa carpeta y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Solo se pudo leer una parte de %1.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 está dañado.</translation>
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
        <translation>Se omitió: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>Se omitió: %1 y %n parte más.</numerusform>
            <numerusform>Se omitió: %1 y %n partes más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>El original se conservó como «%1».</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>El archivo se dejó como estaba.</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>«%1» ya se guardó.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>Iluminada</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Elegir una carpeta de imágenes</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>Sendero %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>Nivel %1 de %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · Relajado</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · sin récord: atrasado</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>¡Imparable!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>¡De leyenda!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Parejas restantes</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Jugadas restantes</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Jugadas restantes</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Parejas restantes</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>Repetición: %1</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>Congelado: %1</translation>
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
        <translation>Elige dos fichas iguales que se puedan unir con una línea de dos giros como máximo.</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>De dos a seis jugadores despejan un mismo tablero antes de que se acabe el tiempo. Tras cada tablero llega otro más grande. ¿Cuántos seguidos logrará tu equipo?</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>Colores y símbolos</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>Cada jugador tiene un color y un símbolo, que se ven en la ficha que selecciona y en sus líneas. Si dos jugadores usan la misma ficha, cuenta la primera jugada, y la otra no cuesta nada.</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>Todo se comparte</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>La racha suma las parejas rápidas de todos, y cada cinco se gana un objeto que cualquiera puede usar: Pista, Mezclar, Bomba o Congelar. Un tablero sin salida se mezcla gratis, y nadie queda fuera por ir despacio.</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>Con una sola pantalla</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>En el vestíbulo, elige «Añadir un jugador en este teclado». Una persona usa el ratón y la otra, el teclado. O juega con un bot compañero, que se adapta a tu ritmo y no toca la ficha que seleccionas.</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Aún no hay récord</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>Tu récord es la mayor racha de tableros despejados, juegues con quien juegues.</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>¡Despejado en equipo!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>Tiempo del tablero: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>Quedó %n pareja.</numerusform>
            <numerusform>Quedaron %n parejas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>%n tablero despejado.</numerusform>
            <numerusform>%n tableros seguidos despejados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Siguiente tablero</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>Tableros seguidos</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>Tu récord</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>Cooperativo: un mismo tablero y un mismo reloj para todos. ¿Cuántos tableros seguidos despejará tu equipo?</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>Después eliges con quién jugar: un bot, alguien a tu lado o tus amigos, estén donde estén.</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>Una persona usa el ratón y la otra, el teclado.</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anónimo</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>Aún no hay nadie. Termina una partida y estrena la tabla.</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* Se usó «Cargar».</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>Canciones</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>Ir al sendero</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Nivel %1 superado</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>Objetivo fallido</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>Llegaste al final del último sendero.</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>Mapa de ruta</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Ver repetición</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>Tu tiempo</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>Fichas rescatadas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Parejas restantes</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>En el siguiente nivel:</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>Buscando canciones…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>Primer intento</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>Fallado</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>Esto no cuenta para tu destreza.</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>Pista o jugada perdedora cuentan como fallo.</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>Sigue: ya no tienes nada que perder.</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Aguas tranquilas</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Barco dragón</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Bambú bajo la luna</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>Marca una pareja que puedes unir y traza su línea.</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>Mezcla las fichas que quedan, de modo que el tablero tenga solución.</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>Elige cualquier ficha, aunque tenga hielo. Desaparece con otra igual, esté donde esté.</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>El reloj se detiene ocho segundos, y tu racha se mantiene.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>Rocas</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>Una roca bloquea las líneas y nunca desaparece. Quita las fichas que la rodean.</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>Una ficha cubierta de hielo bloquea las líneas y no se puede elegir. Se descongela al quitar una ficha justo al lado, encima o debajo.</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Llaves y candados</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>Una ficha con candado bloquea las líneas y no se puede elegir. Todos los candados se abren al quitar la última ficha con llave.</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>Velos</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>Una ficha con velo se puede unir, pero solo muestra su dibujo mientras está seleccionada. El velo se levanta al quitar una ficha justo al lado, encima o debajo.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>Rescate</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>En algunos niveles del Viaje solo hay que quitar las fichas con salvavidas, y tienes un número limitado de jugadas.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>En algunos niveles del Viaje, además de despejar el tablero, debes unir cierto número de parejas rápidas seguidas.</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>Cada pareja suma tiempo, y las parejas rápidas seguidas dan objetos.</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>Despeja tu tablero antes que nadie. Si pasas 30 segundos sin unir una pareja, quedas fuera.</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>Despeja este tablero en equipo y a tiempo. Un marco de color señala la ficha de un compañero.</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>Tras cada jugada, las fichas se deslizan como indica esta señal.</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>Las rocas no se quitan, así que las líneas deben rodearlas.</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>El hielo se derrite al unir una ficha que esté justo al lado.</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>Une todas las fichas con llave y se abrirán los candados.</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>Elige una ficha con velo para verla, o quita una de al lado para levantar el velo.</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>Une todas las fichas con salvavidas antes de quedarte sin jugadas.</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>Une suficientes parejas rápidas seguidas y luego despeja el tablero.</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>«Pista» te muestra una pareja que puedes unir.</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>«Mezclar» reordena las fichas para liberar parejas.</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>La Bomba quita la ficha que elijas y otra igual.</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>«Congelar» detiene el reloj ocho segundos mientras sigues jugando.</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>El Espejo es un ataque que voltea un tablero de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>La Niebla es un ataque que oculta cuatro segundos todas las fichas, salvo las más cercanas.</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>«Fichas extra» es un ataque que añade dos parejas a un tablero.</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>Cerrar consejo</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>Desbloqueado: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>Probar…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>Esta partida no cuenta para récords, porque este tablero ya apareció en otra.</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>Esta partida no cuenta para récords, porque se usó ayuda.</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>Esta partida no cuenta para récords, porque «Cargar» u otra ventana la hizo retroceder.</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>Un Reto diario atrasado no cuenta para el mejor tiempo ni suma a tus días seguidos.</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>En «Relajado» no se baten récords.</translation>
    </message>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>Esta partida no cuenta para récords, porque el tablero podía conocerse de antemano.</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (silencio)</translation>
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
        <translation>al final</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>jugada %1</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>Espera de %1 al final</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>Espera de %1 antes de la jugada %2</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>Esperando tu elección en el diálogo de archivos del escritorio.</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Tomar asiento</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>No quedan asientos libres.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Estás mirando</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>Mirando a %1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>Pulsa un tablero pequeño para seguir a ese jugador.</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>Juegas en la próxima ronda.</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>Espectadores:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>No hay espectadores.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>No hay lugar para otro espectador.</translation>
    </message>
</context>
</TS>
