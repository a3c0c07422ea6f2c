<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>Sobre o Lianliankan</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Licenças…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>Versão %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>Um jogo de ligar pares em que todo tabuleiro tem solução. O código, a arte e a música são livres, sob a licença MIT. Feito com Rust e Qt.</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>O Qt é usado sob a GNU LGPL, versão 3. O código-fonte está em %1.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>Isso não funciona na análise. Escolha antes “Jogar daqui” ou Voltar.</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>Isso só funciona em um tabuleiro de peças.</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>Escolha antes “Aprender a jogar” ou Pular.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>O jogo está pausado.</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>Esta fase foi concluída. Passe primeiro para a próxima.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Esta partida terminou.</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>Isso só funciona durante uma rodada.</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>Você está assistindo à rodada.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>Início</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>Você já está na página inicial.</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>Reiniciar tabuleiro</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>Só dá para reiniciar um tabuleiro do Jogo Livre ou do Diário.</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>Este jogo não pode ser salvo.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>Carregar</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>Enigmas não têm relógio. Pense com calma.</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>Não dá para pausar uma rodada com outras pessoas.</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>Não há partida em andamento para pausar.</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Hall da Fama</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>Últimos tabuleiros</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>Você já está na galeria.</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>Editor de formas</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>Editor</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>Você já está no editor de formas.</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>Forma do Clássico…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>Este tabuleiro não tem código.</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>Limpe um tabuleiro do Jogo Livre ou do Diário para poder copiar o resultado.</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>Jogar com código…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>No Gomoku, a Dica só funciona na sua vez.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>Embaralhar</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>Não dá para embaralhar um enigma.</translation>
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
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>Névoa</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>Peças Extras</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>Próximo alvo</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>Só há alvos em um Duelo com itens.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Não há nada para refazer.</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>Voltar até ter solução</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>Ainda dá para vencer?</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>Dá para vencer?</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>“Ainda dá para vencer?” é só para o Jogo Livre e o Diário.</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>Mostrar pares livres</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>Os pares livres só aparecem quando não há recorde nem estrela em jogo, como no Clássico tranquilo.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>Você já está na análise.</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>Só dá para analisar um tabuleiro depois que ele termina.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>Música</translation>
    </message>
    <message>
        <source>Playlist…</source>
        <extracomment>A command that opens the list of music.</extracomment>
        <translation>Playlist…</translation>
    </message>
    <message>
        <source>Playlist</source>
        <extracomment>The toolbar&apos;s name for the list of music.</extracomment>
        <translation>Playlist</translation>
    </message>
    <message>
        <source>Pause Music</source>
        <translation>Pausar música</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>Tocar música</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Faixa anterior</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Próxima faixa</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>Ordem aleatória</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>Repetir a lista</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Repetir uma faixa</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>Não repetir</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>Trocar música…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Trocar música</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>Tocar uma pasta…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>Música padrão</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>A música padrão já está selecionada.</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>Efeitos sonoros</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>Mostrar ferramentas</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>Peças e fundo…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>Janela</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferências…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Aprender a jogar</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>Sobre</translation>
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
        <translation>Cabo</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>Rede virtual</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Só este computador</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Outra rede</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>Endereço copiado.</translation>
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
        <translation>Endereços desta sala</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>Passe ao seu amigo o endereço da rede que vocês têm em comum. O mais provável vem primeiro.</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Ver replay</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>Onze fases, e em cada uma as peças deslizam de um jeito.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>Cada fase tem contagem regressiva, e cada par rende um pouco de tempo.</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>Escolher um fundo</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>Novo melhor tempo!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Melhor tempo</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n coluna</numerusform>
            <numerusform>%n colunas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n fileira</numerusform>
            <numerusform>%n fileiras</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>Tabuleiro, %1 e %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>Vazio</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>Abrir tabuleiro</translation>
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
        <translation>Prévia do tabuleiro</translation>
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
        <translation>Dicas restantes: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>Embaralhadas restantes: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Pontos</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Aguardando o disco…</translation>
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
        <translation>Escolha antes uma pasta na lista.</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>Escolha antes um arquivo ou uma pasta na lista.</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>Usar esta pasta</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Pasta acima</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>Não há pasta acima desta.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>Caminho</translation>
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
        <translation>Não foi possível abrir a pasta. %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>Não há nada para escolher nesta pasta.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Não é texto em UTF-8.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Está incompleto.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>A linha %1 não é JSON válido.</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>O conteúdo não é o que o jogo grava ali.</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>O valor “%1” está errado ou ausente.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>Não existe.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Permissão negada.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>O disco é somente leitura.</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>Há um arquivo onde deveria haver uma pasta.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>É uma pasta.</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>O caminho é longo demais.</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>Está em uso.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>A unidade não responde.</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>O disco ou o sistema informou um erro.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Não é um arquivo comum.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>Tem mais de %1 MiB.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está corrompido.</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>Nem o jogo nem o ffmpeg reconhecem o formato.</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>A loja bloqueou o arquivo (DRM), e ele só toca no aplicativo dela.</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>É uma imagem, não uma música.</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>É uma página da web, não uma música. O download pode ter falhado.</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>É um texto, não uma música.</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>É um documento, não uma música.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>É um arquivo compactado. Extraia-o antes.</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>É um programa, não uma música.</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>É um vídeo sem som.</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>Está corrompido a partir de certo ponto.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>Não contém som.</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>O jogo precisa do pacote %1 para ler esse arquivo.</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>MIDI precisa de um SoundFont, como o do pacote %1.</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>Não é um arquivo deste computador.</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>O nome está ilegível na playlist. Salve-a em UTF-8 (.m3u8).</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>Não contém música.</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>Contém mais de %Ln faixa ou pasta.</numerusform>
            <numerusform>Contém mais de %Ln faixas ou pastas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>São arquivos demais de uma só vez. Escolha a pasta deles.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>O tabuleiro não tem peças.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>O arquivo está corrompido ou não é uma imagem que este sistema leia.</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>Imagens no formato %1 precisam do pacote %2.</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>Este sistema não consegue ler esta imagem %1. Salve-a como PNG ou JPEG.</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>Não mostra nada, ou só imagens que ficam em outros arquivos.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>Tem mais de %n megapixel.</numerusform>
            <numerusform>Tem mais de %n megapixels.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>Não contém nenhuma imagem legível.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Vitória!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>Tudo limpo!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>Forma do Clássico</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>Ligue as peças iguais, de duas em duas, e limpe um tabuleiro após o outro.</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>Nova a cada fase</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>%1 na primeira fase, e menos tempo a cada fase seguinte.</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>Limpar esta tabela?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>As pontuações dela serão apagadas de vez. As outras tabelas não mudam.</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>Agora é com você!</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>A regra é só essa: duas peças iguais e uma linha com no máximo duas curvas.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>Para jogar sem relógio, escolha um jogo no Início e marque Tranquilo.</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Um código de enigma é assim: puzzle-3-7-v1, com um grau de 1 a 5.</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>Este resultado está incompleto ou corrompido. Cole a linha inteira ou só o código do tabuleiro.</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Um código de tabuleiro é assim: 16x9-down-7-v1.</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>Este código é de outra versão do jogo.</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>Este código indica um deslize desconhecido.</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>Este código indica uma forma desconhecida.</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>Este código pede deslize, mas as peças não deslizam entre obstáculos.</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>O número de peças precisa ser par.</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>O tabuleiro vai de 4×4 a 30×16.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>Jogar com código</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>Um código dá a todos o mesmo tabuleiro ou enigma e não vale recorde. Cole o resultado inteiro de um amigo para correr contra o fantasma dele.</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>Código</translation>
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
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Noite</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Ameixa</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Laca</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Chá</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Nanquim</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Celadon</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Salgueiro</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Céu</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Íris</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Lilás</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Pêssego</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Areia</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Bruma</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>Cor do fundo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>Escolha uma cor ou digite o código dela, de seis caracteres, como %1.</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>Outra cor</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>Pontos ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1 seguidos</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>seguidos</translation>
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
        <translation>Deslize</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>As peças não deslizam entre obstáculos.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Fileiras</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>Tamanho tradicional, 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>Abrir tabuleiro…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>Dias seguidos</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>O tabuleiro desse dia ainda não saiu.</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>Feito com atraso</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>Feito no dia</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>Jogar com atraso</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>Você já limpou o tabuleiro de hoje. Amanhã tem outro.</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>O relógio só marca o tempo: não há limite.</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>Você limpou este tabuleiro com atraso. Jogar de novo não vale melhor tempo.</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>Você limpou este tabuleiro no dia dele. Jogar de novo não vale melhor tempo.</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>Um dia que já passou fica marcado como atrasado. Não vale melhor tempo nem recupera seus dias seguidos.</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>Tabuleiro de hoje</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>Meta %1</translation>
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
        <translation>Este é o mês atual.</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Próximo mês</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>Um tabuleiro novo a cada dia, igual para todos.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>Jogar o de hoje</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>“Continuar” volta ao tabuleiro de %1.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Jogar código de um amigo…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>Calendário</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Sem saída</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>Não há pares para ligar. Se você continuar, a partida não vale recorde.</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Não há pares para ligar.</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>Excluir esta forma?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>“%1” será removida das suas formas. O desenho continua no editor.</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>Adicionar o Lianliankan ao menu de aplicativos?</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>Adicionar ao menu</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Não, obrigado</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1, com marca</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>Forma. Colunas: %1. Fileiras: %2.</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>As setas movem, Espaço pinta, e Shift com uma seta desenha uma linha.</translation>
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
        <translation>Seu tabuleiro foi espelhado.</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>A névoa cobriu seu tabuleiro.</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>Caíram mais peças no seu tabuleiro.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>Já!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>Você lança Espelho em %1.</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>Você lança Névoa em %1.</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>Você lança Peças Extras em %1.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 entrou.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 saiu.</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 não ligou um par a tempo e está fora.</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 perdeu a conexão e está fora.</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 quebrou as regras e está fora.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>A conexão voltou.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>A porta %1 está ocupada, então a sala usa outra.</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>Espelha o tabuleiro do adversário.</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>Por quatro segundos, esconde cerca de três quartos das peças do adversário: todas, menos as que estão perto do ponteiro.</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>Põe mais dois pares no tabuleiro do adversário.</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>Os ataques vão para o adversário que lidera, a menos que você clique no tabuleiro de outro. O alvo é avisado e depois fica protegido por cinco segundos. O mesmo ataque nunca atinge alguém duas vezes seguidas.</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>De dois a seis jogadores recebem o mesmo tabuleiro, e vence quem o limpar primeiro. Quem passar 30 segundos sem ligar um par está fora. Todos começam com uma dica e uma embaralhada. Cinco pares rápidos seguidos rendem uma dica, uma embaralhada, uma Bomba ou um ataque. O mesmo vale para oito pares sem ganhar nenhum item.</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>Vantagens e títulos</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>O anfitrião pode dar a um jogador uma vantagem de até %n par. As rodadas que valem mudam seu rating, e com ele você conquista dez títulos.</numerusform>
            <numerusform>O anfitrião pode dar a um jogador uma vantagem de até %n pares. As rodadas que valem mudam seu rating, e com ele você conquista dez títulos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>Título %1 de 10 · Rating %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>Contra Iniciante</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>Contra Amador</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>Contra Forte</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>Contra Mestre</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>Contra pessoas</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>Venceu %L1 de %Ln</numerusform>
            <numerusform>Venceu %L1 de %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>Duelo: todos recebem o mesmo tabuleiro, e vence quem o limpar primeiro.</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>Em seguida, escolha quem joga: o computador ou amigos de qualquer lugar.</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>Patinho Animado</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>Tartaruga Tenaz</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Abelha Ativa</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>Sapo Saltitante</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>Coelho Ligeiro</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Raposa Esperta</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>Coruja Atenta</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>Cavalo Galopante</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>Tigre Poderoso</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>Dragão Celeste</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>Vença sem ajuda para ganhar mais estrelas.</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>Jogue contra o relógio para ganhar a terceira estrela.</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Vença em menos de %1 e ganhe a terceira estrela.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n peça. Dá para jogar com esta forma.</numerusform>
            <numerusform>%n peças. Dá para jogar com esta forma.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>O gelo marcado nunca derreteria. Ponha uma peça ao lado dele.</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>As pedras isolam as peças marcadas de todas as outras.</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>Os cadeados marcados nunca abririam. Adicione uma chave.</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>As chaves marcadas nunca seriam alcançadas. Abra caminho até elas.</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>As peças marcadas nunca poderiam ser ligadas. Abra caminho até elas.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n peça, um número ímpar. Ponha ou tire uma.</numerusform>
            <numerusform>%n peças, um número ímpar. Ponha ou tire uma.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>Desenhe algumas peças ou abra uma forma para começar.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Peça</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Cadeado</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Véu</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Nova forma</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Espelhar na horizontal</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Espelhar na vertical</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Fileiras</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>Só dá para renomear uma forma que você salvou.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>Só dá para excluir uma forma que você salvou.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>Testar</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>Pessoa</translation>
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
        <translation>Arquivos aceitos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Qualquer arquivo</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Pedra preta</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>Comida</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Pedra branca</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>Tabuleiro de Gomoku</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>Pista da cobrinha</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>Rodadas vencidas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Velocidade</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>Depois, Cobrinha</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>Primeiro, Gomoku</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>As pedras brancas ficam como obstáculos, então uma vitória rápida deixa a pista fácil. Vá até a comida vermelha e desvie das paredes, das pedras e do próprio corpo.

Em “Mais rodadas”, basta comer uma vez para vencer a rodada, e o Gomoku recomeça. Em “Mais pontos”, as pedras pretas viram frutinhas, que também são comida, e você cresce a cada mordida.</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>Você joga com as pretas e começa. Cada um, na sua vez, põe uma pedra em um ponto livre.

Vence quem alinhar cinco ou mais pedras na horizontal, na vertical ou na diagonal. Se as brancas conseguirem antes, o jogo acaba. Dica e Desfazer ajudam, mas tiram a partida do top 10.</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>Sua vez. Você joga com as pretas.</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>Vez das brancas…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>Cinco em linha! Agora é a vez da cobrinha.</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>O tabuleiro está cheio. A rodada recomeça.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>Aperte uma seta ou deslize o dedo para começar.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>Guie com as setas, com %1 ou deslizando o dedo.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>Guie com as setas ou deslizando o dedo.</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>Rodada vencida! De volta ao Gomoku.</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>As brancas fizeram cinco em linha.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>A cobrinha bateu na parede.</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>A cobrinha bateu em uma pedra.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>A cobrinha se mordeu.</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>A cobrinha ocupou a pista inteira.</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Vitória!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rodadas vencidas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Prévia do tabuleiro</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Faça cinco em linha no Gomoku e depois guie uma cobrinha entre as pedras que ficaram.</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>Em seguida, escolha o objetivo, o adversário e a velocidade da cobrinha.</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Faça cinco em linha no Gomoku e depois guie uma cobrinha entre as pedras que ficaram.</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>Basta comer uma vez, e o Gomoku recomeça.</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>Coma o máximo que puder antes de bater.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>Passos por segundo</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>Um tabuleiro de qualquer tamanho ou forma, sem limite de tempo.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>Pequeno</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>Outro</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>O melhor tempo só vale sem ajudas como Dica, Embaralhar ou Desfazer.</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>Limpe um tabuleiro do Jogo Livre sem ajuda para registrar um melhor tempo.</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>Chame mais amigos</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Com amigos</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>Convidar amigos</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>Abre a sala para amigos de qualquer lugar, pela internet.</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>Abrir na rede local</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>Entrar em uma sala…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>Conquistadas na Jornada</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>Conclua a fase %1 da Jornada para ganhá-la.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>fica sem recorde</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>só uma estrela</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>conta como erro</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>custa %Ln ponto</numerusform>
            <numerusform>custa %Ln pontos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Salvar e carregar</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>Mudar para</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>Aparência</translation>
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
        <translation>Escura</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reduzir animações</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>As peças e a cobrinha saltam em vez de deslizar.</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>Tempo da linha</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>Quanto dura a linha de cada par.</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Curto</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Longo</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>Mostrar pares livres</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>Mostra quantos pares dá para ligar agora, quando não há recorde em jogo.</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>Desafiar seu fantasma</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>No Jogo Livre e no Diário, uma barra avança no ritmo do seu melhor tempo.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>As músicas do jogo</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>Relay para salas na internet</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>Os relays públicos</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Trocar relay…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>No menu de aplicativos</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>Mostra o jogo junto com seus outros aplicativos.</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>Você</translation>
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
        <translation>Seu recorde: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1 s à frente</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1 s atrás</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>Lado a lado</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>Fechar a sala?</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>Sair da sala?</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>Desistir deste enigma?</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>Reiniciar este tabuleiro?</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>Encerrar a partida em andamento?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Ficar</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Fechar sala</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Sair da sala</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>Encerrar partida</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>Você tem uma sala aberta. Se começar outro jogo, ela será fechada para todos.</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>Você está em uma sala com outras pessoas. Se começar outro jogo, sairá dela.</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>Você também desiste da rodada em andamento.</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>Esta é sua primeira tentativa neste enigma. Desistir conta como erro no seu rating.</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>Todas as peças voltam ao lugar inicial, e o relógio é zerado. Um tabuleiro reiniciado não vale melhor tempo.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Sua partida no modo %1 não terminou. Carregar o jogo salvo vai encerrá-la.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Sua partida no modo %1 não terminou. Começar outra vai encerrá-la.</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Resgate as peças com boia em até %n jogada.</numerusform>
            <numerusform>Resgate as peças com boia em até %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>Ligue %n par rápido e limpe o tabuleiro.</numerusform>
            <numerusform>Ligue %n pares rápidos seguidos e limpe o tabuleiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Limpe o tabuleiro.</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>A resgatar</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>Objetivo: %1 seguidos</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>Alcançado</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>%1 até agora</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>Objetivo alcançado. Agora limpe o tabuleiro.</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>Grau %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>Não há nenhuma fileira de casas.</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>A forma não tem peças. Marque cada uma com x.</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>“%1” não é um número de figura, um ponto, a letra o, nem um número seguido de i, k, l ou v.</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>“%1” não é x, o, i, k, l, v, ponto, 1 nem 0.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>Há uma casa em branco. Use um ponto para cada casa vazia.</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>O número de figura %1 é alto demais. O máximo é %2.</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>O tamanho da fileira é %1, mas deveria ser %2.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>A fileira tem %n casa, mas o limite é %1.</numerusform>
            <numerusform>A fileira tem %n casas, mas o limite é %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>Um segundo tabuleiro começa aqui, mas só dá para jogar um.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>Há mais de %n fileira.</numerusform>
            <numerusform>Há mais de %n fileiras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>A figura %1 está em um número ímpar de peças (%2).</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>A forma tem um número ímpar de peças (%1).</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>Há gelo que não encosta em nenhuma peça removível e nunca derreteria.</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>As pedras isolam uma peça de todas as outras.</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>Há cadeados, mas nenhuma chave para abri-los.</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>Uma chave nunca será alcançada, pois há cadeados no caminho.</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>Não tem solução, pois os obstáculos sempre deixam algumas peças sem par.</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>Em andamento</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Hall da Fama</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Limpar tabela…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>Esta tabela está vazia.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>usou Carregar</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Vantagens</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>Escolha com quantos pares a menos cada jogador começa. Uma rodada com vantagem não conta no seu histórico contra o computador.</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>Sua vantagem</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Vantagem de %1</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>Tópico</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>Deslize</translation>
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
        <translation>Itens e obstáculos</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>Escolha uma sala e digite o código que aparece para o anfitrião.</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>Não dá para procurar salas nesta rede, o que é comum em VPNs. Digite o endereço que aparece para o anfitrião ou use um convite.</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>Procurando salas na sua rede…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>Nenhuma sala encontrada ainda. Digite o endereço que aparece para o anfitrião ou use um convite.</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Código da sala</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Código da sala</translation>
    </message>
    <message>
        <source>Address (%1)</source>
        <extracomment>%1 is a kind of network, such as &quot;Wi-Fi&quot;.</extracomment>
        <translation>Endereço (%1)</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Este computador não está em nenhuma rede.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>Endereço: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>Todos os endereços…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>Na sua rede, os amigos vão em “Entrar em uma sala”, escolhem a sala ou o endereço e digitam o código.</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>Preparando suas imagens…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>Copie o convite que seu amigo mandou e cole aqui. Pode ser a mensagem inteira.</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>Convite</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>Colar</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>Seu convite está pronto</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>Criando seu convite…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>Cole em qualquer conversa. Seus amigos copiam o convite e escolhem Multijogador, Jogar e “Entrar em uma sala”.</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>O jogo está se conectando ao relay. Isso leva no máximo dez segundos.</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>Copiar convite</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>Entrar em uma sala</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>Como entrar</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>Com convite</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>Rede local</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>Entrar</translation>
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
        <translation>Entrando na sala…</translation>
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
        <translation>Cada paisagem que você ganha abre uma trilha de novas fases.</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>Uma estrela por vencer, duas sem Dica, Embaralhar nem Desfazer, e três se também for rápido.</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>Sem relógio. Você ainda ganha a paisagem e até duas estrelas.</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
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
        <translation>Clique, toque</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>Clique nela de novo</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>Clique direito, toque longo</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>Mover o cursor ou a cobrinha</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>Pular para a próxima peça</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Abrir um menu</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>Tocar suas músicas</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>Solte arquivos ou uma pasta na janela</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>Você pode mudar as teclas em Preferências.</translation>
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
        <translation>Menu Jogada</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>Desmarcar</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>Tocar ou pausar a música</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>Mudar o modo de repetição</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Barra de menus</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Menu Jogo</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>Menu Música</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>Menu Configurações</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>Menu Ajuda</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>Selecionar uma peça</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>Destacar as peças iguais</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Ir para cima</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Ir à esquerda</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Ir para baixo</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Ir à direita</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>Próxima peça acima</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>Próxima peça à esquerda</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>Próxima peça abaixo</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>Próxima peça à direita</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>Tecla Menu</translation>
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
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>Configurações e ajuda</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>No tabuleiro</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S e D são as teclas nessas posições de um teclado americano, seja qual for o seu layout.</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>Aperte a nova tecla. Backspace remove a antiga, e Esc a mantém.</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>A tecla %1 é reservada para menus e caixas de diálogo. Aperte outra.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 já é a tecla de “%2”.</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>Sempre: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Aperte uma tecla…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1: sem tecla</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>Usar aqui</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>Não mudar</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>Chaves: %1</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>Usar ajuda no Diário?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>Usar ajuda</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>“Ainda dá para vencer?” conta como ajuda. Se você usar, este tabuleiro não vale recorde.</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>Ainda dá para vencer?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Não</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Talvez</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Português (Brasil)</translation>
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
        <translation>Igual ao do sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de IA.</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>Boas-vindas ao Lianliankan</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>Primeira vez? Aprenda em cerca de um minuto, com cinco minitabuleiros.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>O tutorial está sempre no menu Ajuda.</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Fase %1 concluída</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>“%1” está na sua galeria.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Na próxima fase:</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>Nível sugerido</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>Este nível combina com seu rating de %1.</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>Todos em Iniciante</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>Todos em Amador</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>Todos em Forte</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>Todos em Mestre</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>Selecionada</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>Peças iguais</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>A peça que você escolheu primeiro.</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>Um par que você pode ligar.</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>Destacadas com clique direito ou toque longo.</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>Limpe o tabuleiro de duas em duas peças. Duas peças iguais saem quando uma linha com no máximo duas curvas as liga. A linha só passa por casas vazias e pode dar a volta por fora do tabuleiro.</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>Reta</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>Uma curva</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>Duas curvas</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>Se nenhuma linha liga duas peças iguais, um pontilhado e um X mostram o que está no caminho.</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>Todo tabuleiro novo ou embaralhado tem solução, mas uma ordem descuidada ainda pode deixar você sem saída. A Dica mostra um par que leva à vitória e avisa quando não conhece nenhum. No Clássico, no Arcade e na Jornada, Desfazer devolve o par, tira os pontos dele e custa mais 500. Os pares contam como “seguidos” enquanto cada um vier até quatro segundos depois do anterior.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>Você estava em uma sala com outras pessoas. Se ela ainda estiver aberta, dá para voltar.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>Voltar à sala</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Trocar relay…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>Houve muitas tentativas erradas, então este código não deixa ninguém entrar por enquanto.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Novo código</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>A rodada precisa de dois jogadores.</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>Cada equipe precisa de um jogador.</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>A rodada precisa de uma pessoa em uma das vagas.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>A conexão caiu. Tentando de novo…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>Você vai assistir à próxima rodada.</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>A rodada começa quando todos estiverem prontos.</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Fechar sala</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Sair da sala</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Ocupar vaga</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Não há vagas livres.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>Limpem juntos o mesmo tabuleiro antes que o tempo acabe.</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>Todos recebem o mesmo tabuleiro. Vence quem o limpar primeiro.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Jogo</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>Parceiro virtual</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>Joga com o teclado</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>Joga com o mouse</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>Anfitrião</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Conexão perdida</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>Tudo pronto</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Preparando-se</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>%n par de vantagem</numerusform>
            <numerusform>%n pares de vantagem</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (você)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>Nome e avatar…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>Nível de %1</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>Vermelha</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>Remover %1</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>Adicionar parceiro virtual</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>Adicionar jogador virtual</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>Adicionar jogador neste teclado</translation>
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
            <numerusform>É preciso ter %n estrela da Jornada. Você tem %1.</numerusform>
            <numerusform>É preciso ter %n estrelas da Jornada. Você tem %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>Espere suas imagens ficarem prontas.</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Animais</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Frutas e legumes</translation>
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
        <translation>Minhas imagens</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>Peças e fundo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>Escolher uma pasta de imagens…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Recortar uma cartela de figuras…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Cor…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Imagem…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>Cada paisagem que você ganha na Jornada vira uma opção de fundo.</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Sem saída</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>Sem solução</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Não há pares para ligar.</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>Continue para ver o motivo ou volte a jogada.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>Voltar jogada</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Dicas %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Embaralhadas %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>Tempo %1 s</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Pontos %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>Que sorte!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>Que azar!</translation>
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
        <translation>Barra de menus</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>Jogada</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Ajuda</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Ferramentas</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Criando um enigma…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n peça</numerusform>
            <numerusform>%n peças</numerusform>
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
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>Salvar forma</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Digite um nome antes.</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>Nome da forma</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>Você já tem outra forma com esse nome.</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sino</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>Ponte em arco</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cacto</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Bolo</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Camelo</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>Quadriculado</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Xadrez</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>Listras em V</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>Nuvem de chuva</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moeda</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Xícara</translation>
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
        <translation>Dinossauro</translation>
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
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Taça</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Grande Muralha</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>Sorvete</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Joaninha</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treliça</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>Losangos</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>Montanha nevada</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagode chinês</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>Cata-vento</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>Avião</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Floco de neve</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Boneco de neve</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Bule</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trem</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipa</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Guarda-chuva</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleia</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Janela</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigue-zague</translation>
    </message>
</context>
<context>
    <name>MarginFigure</name>
    <message>
        <source>You beat %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Superou %1 por</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Ficou atrás de %1 por</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>Você igualou %1</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Bateu a meta (%1) por</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Estourou a meta (%1) em</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>Cravou a meta (%1)</translation>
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
        <translation>Multijogador</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>Fase após fase, com Arcade e Relâmpago</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>Quinze paisagens, cada uma com sua trilha</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>Sem Pressa</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>Jogo Livre, Gomoku e Cobrinha</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>Diário e Enigmas</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>Um tabuleiro por dia e enigmas sem fim</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>Dispute um duelo ou jogue em equipe</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>Escolha Tranquilo ao começar o Clássico, o Arcade ou a Jornada para jogar sem relógio. Essa partida não dá bônus de tempo nem entra no top 10. Na Jornada, ela rende paisagens e até duas estrelas.</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>Rodadas jogadas</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>Tabuleiros jogados</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>Enigmas jogados</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jogadas</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rodadas vencidas</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Enigmas resolvidos</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Tabuleiros limpos</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>Vitórias no Gomoku</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>Pares ligados</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Tempo de jogo</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>Segundos por par, a cada partida. Última: %1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>Pontos a cada partida. Última: %1</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>Limpe cada tabuleiro antes que o tempo acabe. A cada fase há menos tempo. Os segundos, as dicas e as embaralhadas que sobrarem viram pontos.</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>Relâmpago</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>Um só relógio para a partida toda, e uma forma nova a cada fase. Cada par rende um pouco de tempo. Pares rápidos seguidos multiplicam seus pontos, e a cada cinco você ganha um item.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>Onze fases, e em cada uma as peças deslizam de um jeito. Cada par rende um pouco de tempo, e de vez em quando a sorte dá ou tira algo.</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Recorde no Fácil: %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Recorde no Normal: %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Recorde no Difícil: %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Jornada</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>Descubra quinze paisagens para a sua galeria. Cada uma também abre uma trilha de cinco fases, com novas formas e objetivos. As estrelas liberam versos de peça e toalhas de mesa. Perdeu uma fase? É só tentar de novo.</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>Paisagens: %1 de %2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>Paisagens: %1 de %2 · Estrelas: %3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Jogo Livre</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>Qualquer tamanho, forma e deslize, sem limite de tempo. “Ainda dá para vencer?” tira essa dúvida, e “Voltar até ter solução” desfaz as jogadas necessárias. Os melhores tempos só valem sem ajuda.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>Diário</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>O mesmo tabuleiro do Jogo Livre para todos, novo a cada dia. Por quantos dias seguidos você consegue limpá-lo?</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>Dias seguidos: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>Tabuleiros pequenos, sem relógio, em que a maioria dos caminhos dá errado. Aponte para um par e veja como as peças deslizariam. Seu rating define o grau e só muda na primeira tentativa: uma jogada fatal, uma dica ou uma desistência conta como erro.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>Rodadas vencidas: %1 de %2</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>Cooperativo</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>Mais tabuleiros seguidos: %1</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>Gomoku e Cobrinha</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>Recorde de rodadas: %1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Aprender a jogar</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A noun: the page on which a finished board is gone through move by move.</extracomment>
        <translation>Análise</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <extracomment>The name of the strip that shows all the moves of a game.</extracomment>
        <translation>Jogadas</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>Escolher música</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>Tocar esta pasta</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>Tocar a pasta inteira</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>Playlist: %L1 de %L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Volume da música</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Volume dos efeitos</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>Solte para tocar como música</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>Escolher uma pasta de músicas</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>Reprodução</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>A lista</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Uma faixa</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Volume da música</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Volume dos efeitos</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>Você entrou no top 10</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>Sua última partida garantiu um lugar no Hall da Fama.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rodadas vencidas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>Novo recorde: 1º lugar!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>%1º lugar no top 10!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anônimo</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>Você</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Equipe azul</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Equipe vermelha</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n vitória</numerusform>
            <numerusform>%n vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>Terminou</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>Fora, resta %n</numerusform>
            <numerusform>Fora, restam %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>Resta %n peça</numerusform>
            <numerusform>Restam %n peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>Pares: %n</numerusform>
            <numerusform>Pares: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>coração vermelho</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>gota azul</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>raio amarelo</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>lua roxa</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>broto verde</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>flor cor-de-rosa</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>Melancia</translation>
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
        <translation>Cerejas</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>Abacaxi</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Cenoura</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Morango</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>Berinjela</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>Acelga chinesa</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>Raiz de lótus</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>Cogumelo shiitake</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>Milho</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>Pitaia</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>Pêssego</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>Pimenta</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>Carambola</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Abóbora</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>Ervilha</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>Alho</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>Cabaça</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>Caqui</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>Lichia</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brócolis</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>Mangostão</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>Broto de bambu</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>Abacate</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Tangerina</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>Romã</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>Amendoim</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>Rabanete</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>Coco</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>Durião</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>Cebolinha</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>Mirtilos</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>Cana-de-açúcar</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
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
        <translation>Bubble tea</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Bule</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>Pãozinho da longevidade</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>Bolo da lua</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>Sorvete de casquinha</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>Bala</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>Bolo de morango</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquinha</translation>
    </message>
    <message>
        <source>Tangyuan</source>
        <translation>Tangyuan</translation>
    </message>
    <message>
        <source>Gingerbread man</source>
        <translation>Biscoito de gengibre</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>Pirulito</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>Barra de chocolate</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>Pastel de nata</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>Taiyaki</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>Bengala doce</translation>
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
        <translation>Pudim</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>Picolé</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Guioza</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>Caixa de bombons</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>Rocambole</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Panquecas</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>Algodão-doce</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Gelatina</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>Waffle de bolhas</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>Pote de mel</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>Raspadinha de manga</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>Rolinhos primavera</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>Ursinho de goma</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>Bolo de aniversário</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>Rato</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Boi</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpente</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cavalo</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Cabra</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Macaco</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>Galo</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cão</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Porco</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Carpa</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Grou</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleia</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Raposa</translation>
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
        <translation>Pavão</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abelha</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Cervo</translation>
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
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Joaninha</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ouriço</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Morcego</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Cavalo-marinho</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libélula</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de círculos</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de bambus</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>Dragão vermelho</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Dragão verde</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Dragão branco</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>Vento leste</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>Vento sul</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>Vento oeste</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>Vento norte</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de caracteres</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>Flor de ameixeira</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Orquídea</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1, para resgatar</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 no gelo</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>%1 com chave</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1, com cadeado</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>Peça com véu</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>%1 sob um véu</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>Verso jade</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>Verso coral</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>Verso anil</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>Verso ameixa</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>Verso dourado</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>Toalha de bambu</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>Toalha de ondas</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>Toalha de brocado</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>Toalha estrelada</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1, fileira %2, coluna %3</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>Fonte dos Pessegueiros</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>Rio Li ao Amanhecer</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>Colinas de Chá na Chuva</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>Vila dos Canais</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>Mar de Bambu</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>Lótus no Lago do Oeste</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>Terraços de Arroz</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>Nuvens da Montanha Amarela</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>Oásis da Lua Crescente</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>Entardecer na Estepe</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>A Grande Muralha no Outono</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>Lua do Meio do Outono</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>Lago da Montanha Nevada</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>Flor de Ameixeira na Neve</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>Festival das Lanternas</translation>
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
        <translation>Mais rodadas</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>Mais pontos</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>Amador</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · Tranquilo</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · sem recorde: tabuleiro conhecido</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · sem recorde: já visto</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · sem recorde: usou ajuda</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · sem recorde: voltou atrás</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>Sem deslize</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>Peças para baixo</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Rumo à esquerda</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>Peças para cima e para baixo</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>Peças para os dois lados</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>Peças para a fileira do meio</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>Peças para a coluna do meio</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>Topo à esquerda, base à direita</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>Esquerda desce, direita sobe</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>Peças para os cantos</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>Peças para o centro</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>Jogo salvo.</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>Jogo salvo carregado.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>Não há jogo salvo.</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>Código do tabuleiro copiado: %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>Copiado. Seu amigo pode colar em “Jogar com código”.</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>Você desenhou em outra janela. O desenho agora está como você o deixou lá.</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>Forma copiada como texto.</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Salva como “%1”. Ela está no Jogo Livre.</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Agora a forma se chama “%1”.</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>“%1” foi excluída. O desenho continua aqui.</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Você já tem uma forma chamada “%1”.</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>O texto copiado não é uma forma.</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>Vale para a próxima partida do Clássico.</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>Adicionado ao menu de aplicativos. Dá para remover em Preferências.</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>Removido do menu de aplicativos.</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Nenhum dispositivo de áudio encontrado. O jogo ficará sem som.</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>A música agora é “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>A playlist agora tem %n faixa.</numerusform>
            <numerusform>A playlist agora tem %n faixas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Imagens usadas: %1.</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Repetidas ignoradas: %1.</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Arquivos ilegíveis ignorados: %1.</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Arquivos que sobraram: %1.</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>Esta partida continuou em outra janela. Agora ela está como você a deixou lá.</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>Esta partida terminou em outra janela.</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>A data retrocedeu, então este Diário não conta para seus dias seguidos.</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>Erro ao tocar “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>Não foi possível tocar mais %n faixa.</numerusform>
            <numerusform>Não foi possível tocar outras %n faixas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>Não dá para usar “%1”.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>Esta peça agora está selecionada.</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>Assim o enigma fica sem solução.</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>O relógio está parado.</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>Novo item: %1.</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>Dica: fileira %1, coluna %2 e fileira %3, coluna %4.</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>Embaralhado.</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Jogada desfeita.</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Jogada refeita.</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n seguido. Pares restantes: %1.</numerusform>
            <numerusform>%n seguidos. Pares restantes: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>Par ligado. Pares restantes: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>%n peça resgatada.</numerusform>
            <numerusform>%n peças resgatadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>%n chave coletada.</numerusform>
            <numerusform>%n chaves coletadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>%n cadeado aberto.</numerusform>
            <numerusform>%n cadeados abertos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n peça descongelada.</numerusform>
            <numerusform>%n peças descongeladas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>%n véu retirado.</numerusform>
            <numerusform>%n véus retirados.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>Este par pode sair, mas a vitória não é garantida.</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>Este par pode sair, mas não dá para limpar o tabuleiro sem Desfazer ou Embaralhar.</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>Não havia pares para ligar, então as peças foram embaralhadas.</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>As pedras estavam no caminho e se esfarelaram.</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>Os cadeados estavam no caminho e se abriram.</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>O gelo estava no caminho e derreteu.</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>Este tabuleiro ainda tem solução, então não é preciso voltar.</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>De volta a um tabuleiro com solução, %n jogada atrás.</numerusform>
            <numerusform>De volta a um tabuleiro com solução, %n jogadas atrás.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>De volta ao início, pois nenhuma posição depois dele tinha solução garantida.</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>Escolha a peça para explodir.</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>Travou? A Dica mostra um par.</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>Partir de uma forma</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>Folha em branco</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>Seu desenho não foi salvo. Até você sair do jogo, Desfazer o traz de volta.</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>Pares livres</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Peças</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Peças</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>Sem relógio e sem lugar no top 10.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>Com tempo</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>Tranquilo</translation>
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
        <translation>Saiu</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sem conexão</translation>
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
        <translation>Selecionada por %1</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>Quando você quiser</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>As peças aparecem quando você clica em Jogar.</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>O relógio começa quando você clica em Jogar.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>Dizer…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Dizer algo</translation>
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
        <translation>Oi!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Boa sorte!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Mandou bem!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>Foi por pouco!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>Mais uma?</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Só um instante.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Valeu!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>Preciso ir. Tchau!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Paisagem anterior</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>Esta é a sua primeira paisagem.</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Próxima paisagem</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>Conclua mais fases da Jornada para ganhar mais paisagens.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>Jogar esta fase</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>Usar como fundo</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>Itens</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>Seu nome e avatar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Redefinir teclas</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>Todas as teclas já estão no padrão.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>Próxima (mais %n)</numerusform>
            <numerusform>Próxima (mais %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>resta %n</numerusform>
            <numerusform>restam %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>conta como erro</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>Prévia do tabuleiro</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>Pense bem antes de ligar um par.</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>Aponte para um par e veja o que deslizaria.</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>Resolvidos de primeira: %L1 de %L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Ainda sem histórico</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>Tente um enigma, e este gráfico vai acompanhar seu rating.</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>Rating</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>Rating · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>Um tabuleiro pequeno, sem relógio. A maioria dos caminhos dá errado: ache um que dê certo.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Jogar código de um amigo…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>Pelo meu rating</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>Rating %1 · Grau %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Qualquer grau</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>Só vale a primeira tentativa. Jogada fatal, dica ou desistência conta como erro.</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>Só na sorte, a chance é de no máximo 1 em %L1. Seu rating não muda.</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>Sair do jogo?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Ficar</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>Há uma rodada de Duelo em andamento com outras pessoas. Se sair, você desiste dela.</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>Você tem uma sala aberta. Se sair, ela será fechada para todos.</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>Você está em uma sala com outras pessoas. Se sair, elas continuam sem você.</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>Se você sair agora, o que não foi salvo será perdido. Se ficar, o jogo continua tentando.</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>Agora está tudo salvo. Você pode sair sem perder nada.</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>Fora</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>Sem conexão</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>Na névoa</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Seu ataque: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Ataque de %1: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>seu alvo</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>Acompanhar este jogador</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%n seguido</numerusform>
            <numerusform>%n seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>Seu rating foi de %1 para %2. O mais alto foi %3.</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Novo título!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>Seu título</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>Rating</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Tempo esgotado</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>Sem saída</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Objetivo falhou</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Não terminado</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Ver replay</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>Seus últimos vinte tabuleiros ficarão aqui, para você rever.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Melhor tempo: %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>Essas duas não são iguais.</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>Seriam três curvas. A linha só pode fazer duas.</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>Há uma peça no caminho.</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>Há uma pedra no caminho.</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>As pedras nunca saem.</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>Esta peça está trancada. Pegue antes todas as chaves.</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>Esta peça está no gelo. Tire antes uma peça vizinha.</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>Cinco pares rápidos seguidos rendem um item.</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>Suas dicas acabaram.</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>Suas embaralhadas acabaram.</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>Você não tem Bomba.</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>Você não tem Congelar.</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>Você não tem Espelho.</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>Você não tem Névoa.</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>Você não tem Peças Extras.</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>O relógio já está parado.</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>Este jogo não tem esse item.</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>Este jogo não tem Desfazer.</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>Não há pares para ligar, então não há dica para dar.</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>Por aqui não há solução. Volte a jogada primeiro.</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>Não há jogada para desfazer.</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>Não há jogada para refazer.</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>Desfazer custa %Ln ponto, e você ainda não tem o suficiente.</numerusform>
            <numerusform>Desfazer custa %Ln pontos, e você ainda não tem o suficiente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>“Voltar até ter solução” é só para o Jogo Livre e o Diário.</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>Este não é um endereço de relay. Ele deve começar com https:// ou http://.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>Relay</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>Usar relays públicos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>Um relay é um servidor que ajuda seus amigos a chegar à sua sala pela internet. Deixe em branco para usar os relays públicos, ou digite o endereço de um mantido por você ou por um amigo.</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>Endereço do relay</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>Usar este relay?</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>Jogar pela internet?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>Criar o convite</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Entrar na sala</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>O jogo é criptografado, mas os outros na sala podem descobrir seu endereço de internet. Jogue com quem você conhece.</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>Este convite passa por um servidor (relay) que não é público nem seu. Quem o mantém vê seu endereço, mas não consegue ler o jogo. Só entre se confiar em quem enviou.</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>Um servidor público (relay) conecta vocês. Ele vê seu endereço, mas não consegue ler o jogo. É mantido pela number 0, criadora do iroh, que não garante seu funcionamento.</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>Seu próprio relay conecta vocês. Ele vê seu endereço, mas não consegue ler o jogo.</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>Renomear forma</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>Tabuleiro limpo</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Vitória!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Ver replay</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>Fase alcançada</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>Dias seguidos</translation>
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
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>O tempo acabou.</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>Não há pares para ligar, e as embaralhadas acabaram.</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>Não restam jogadas suficientes para resgatar todas as peças.</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>Não restam pares suficientes para fazer %n seguido.</numerusform>
            <numerusform>Não restam pares suficientes para fazer %n seguidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>Você resgatou todas as peças.</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Você limpou o tabuleiro em %1.</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>Você limpou o tabuleiro.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>Você concluiu %n fase.</numerusform>
            <numerusform>Você concluiu todas as %n fases.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>Maiores demoras</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>Aqui não há pares para ligar. Volte antes algumas jogadas.</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>Ir para o início</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>Pausar replay</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>Reproduzir replay</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>Velocidade: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day and its month, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d &apos;de&apos; MMM</translation>
    </message>
</context>
<context>
    <name>ReviewVerdict</name>
    <message>
        <source>Show Losing Move</source>
        <extracomment>A button that plays the move that lost the board.</extracomment>
        <translation>Ver jogada fatal</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>Ir para a jogada %1</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>Ver solução</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>Erro anterior</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>Erro %1 de %2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>Próximo erro</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>A jogada %1 foi fatal.</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>O tabuleiro foi perdido na jogada %1 ou antes.</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>Este tabuleiro estava perdido desde o início.</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>Vitória sem nenhuma jogada fatal.</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>Nenhuma jogada foi fatal.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Analisando as jogadas…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>As jogadas de um Resgate não são avaliadas.</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>Nenhuma jogada fatal encontrada.</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>Procurando a jogada exata…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>Foi difícil demais saber se uma jogada anterior já tinha sido fatal.</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>Nenhuma ordem de jogadas o resolve.</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>Enquanto isso, você pode vê-las uma a uma.</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>Você pode revê-las e descobrir onde o tempo foi gasto.</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>Algumas jogadas eram difíceis demais de avaliar, então pode haver uma.</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>Depois da jogada %1, voltou a ter solução.</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>Solução: %1 de %2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>Antes da jogada %1</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>Depois da última jogada</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>Limpo</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Tem solução</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Não tem solução</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>Não se sabe se tem solução</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>Par trocado: a solução combina estas peças de outro jeito.</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>Cedo demais: na solução, este par sai mais tarde.</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>Tinha solução até esta bomba.</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>Tinha solução até esta embaralhada.</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>Tinha solução até este ataque.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Levou %1.</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>O tempo acabou quando ainda havia solução.</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>O objetivo da fase não foi alcançado.</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>Ainda havia solução quando a partida terminou.</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>Jogada fatal</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>Jogada certa</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>Par certo</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>Nunca vão sair</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>Havia %n par livre</numerusform>
            <numerusform>Havia %n pares livres</numerusform>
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
        <translation>Acabaram de sair: fileira %1, coluna %2 e fileira %3, coluna %4.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>Jogador do teclado</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>Faísca</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>Trovão</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>Mochi</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>Sofia</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>Vem jogar Lianliankan comigo! Escolha Multijogador, Jogar e “Entrar em uma sala”, e cole isto: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>O anfitrião mudou o jogo para Duelo.</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>O anfitrião mudou o jogo para Cooperativo.</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>Começou uma rodada na sua sala.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>Convite copiado. Cole em qualquer conversa.</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>O código da sala está errado.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Muitos códigos errados. Tente de novo em um minuto.</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>A sala recebeu muitos códigos errados. Peça um novo ao anfitrião.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Este convite não vale mais. Peça um novo ao anfitrião.</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>Sua vaga nessa sala não existe mais. Peça um novo convite ao anfitrião.</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>Outra janela está usando sua vaga nessa sala.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>A sala está cheia.</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>O anfitrião tem outra versão do jogo. Quem estiver com a mais antiga precisa atualizar.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>O anfitrião removeu você da sala.</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>O anfitrião não aceitou uma das suas jogadas, então você está fora da sala.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>O anfitrião fechou a sala.</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>Não há convite nesse texto. O convite é uma palavra comprida que começa com “llk1”.</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>O convite está incompleto. Copie tudo e cole de novo.</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>Algumas letras do convite foram alteradas. Copie-o de novo.</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>Nenhum computador tem esse endereço. Um endereço é assim: 192.168.1.5:47015.</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>Nenhuma sala responde nesse endereço. Será que há um firewall no caminho?</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>Essa sala não responde. Talvez o anfitrião a tenha fechado.</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>Nenhum relay responde. Verifique sua conexão com a internet.</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>O que responde nesse endereço não é uma sala deste jogo.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>A conexão com o anfitrião caiu.</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>Não é possível abrir uma sala aqui. Verifique “room_address” em settings.json.</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>Com amigos</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>“Convidar amigos” copia um convite para você mandar em qualquer conversa, e seus amigos o colam para entrar. Na rede local, basta um código de seis dígitos. Toda sala é criptografada, e as rodadas não têm pausa. Quem chega durante uma rodada fica assistindo e pode ocupar uma vaga na próxima.</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>Forma do Cooperativo</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>Forma do Duelo</translation>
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
        <translation>Você está em uma sala com outras pessoas. No lobby, o anfitrião pode alternar entre Duelo e Cooperativo.</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 lança Espelho em você!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 lança Névoa em você!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 lança Peças Extras em você!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 lança Espelho em %2!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 lança Névoa em %2!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 lança Peças Extras em %2!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>Você está fora desta rodada.</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>Ligue um par em %n segundo, ou você está fora.</numerusform>
            <numerusform>Ligue um par em %n segundos, ou você está fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 está fora desta rodada.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>A conexão caiu. Tentando de novo…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>Forma do anfitrião</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>Tabuleiro %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>Rodada %1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>Só o anfitrião pode mudar isso.</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>Nova a cada rodada</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>Pares rápidos rendem ajudas e ataques.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipes</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>A equipe vence quando um membro termina.</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Forma: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>Forma criada pelo anfitrião</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Vantagens</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>Quem é mais lento começa com menos peças.</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>Definir…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>Nova a cada tabuleiro</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>Faltam jogadores para outra rodada.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Esperando os outros…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>Limpe o tabuleiro e, no caminho, ligue %n par seguido.</numerusform>
            <numerusform>Limpe o tabuleiro e, no caminho, ligue %n pares seguidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>Limpe o tabuleiro para ganhar esta paisagem.</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Limpe o tabuleiro.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Terceira estrela em até %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Melhor tempo: %1</translation>
    </message>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Resgate as peças com boia em até %n jogada.</numerusform>
            <numerusform>Resgate as peças com boia em até %n jogadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>bloqueada</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n estrela, próxima a jogar</numerusform>
            <numerusform>%n estrelas, próxima a jogar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>Vença a fase %1 para abrir esta.</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>Rota</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>Fases anteriores</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>Próximas fases</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>Barra de rolagem</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>Estrelas na trilha: %1 de %2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>Estrelas: %1 de %2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>Ainda sem recorde</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>Falta %n estrela para um novo verso de peça</numerusform>
            <numerusform>Faltam %n estrelas para um novo verso de peça</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>Falta %n estrela para uma nova toalha</numerusform>
            <numerusform>Faltam %n estrelas para uma nova toalha</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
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
        <translation>Um só relógio para a partida toda: cada par rende tempo, e pares rápidos seguidos rendem itens.</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>O Relâmpago é sempre com tempo. O relógio começa em %1 no seu primeiro clique.</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>Salvar forma</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Fase %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>bloqueada</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de rolagem</translation>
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
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1%</translation>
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
        <translation>Forma</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Forma: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>Escolher uma forma</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>Uma forma nova a cada fase</translation>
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
        <translation>Escolher uma cartela de figuras</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Figuras: %1</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Células vazias: %1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Repetidas: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Sobrando: %1</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Recortar uma cartela de figuras</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>Usar estas figuras</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>Esta grade não gera nenhuma figura. Mude as colunas ou as fileiras.</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>A cartela com a grade. As células que ficam de fora aparecem escurecidas.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Fileiras</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>Nada se move.</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>Todas as colunas caem.</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>As fileiras se juntam à esquerda.</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>Uma metade sobe, e a outra desce.</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>As metades se afastam para os lados.</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>As metades de cima e de baixo se juntam.</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>As metades esquerda e direita se juntam.</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>As de cima vão à esquerda; as de baixo, à direita.</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>As colunas da esquerda descem; as outras sobem.</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>As peças se afastam para os cantos.</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>As peças se juntam no centro.</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>Depois de cada par, as outras peças podem deslizar. Uma placa junto ao tabuleiro mostra para onde.</translation>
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
        <translation>Pode ser ligada à peça da fileira %1, coluna %2.</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 deslizaria para a fileira %2, coluna %3.</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>Foi só treino, então seu rating não muda.</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>Você conseguiu, mas errou na primeira tentativa.</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>Você resolveu de primeira.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>Ver replay</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>Próximo enigma</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>O próximo enigma é de grau %1.</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>Sem resultado</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>A equipe azul venceu!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>A equipe vermelha venceu!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>Sua equipe venceu!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>A outra equipe venceu</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>Você ficou em %1º lugar</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 venceu.</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Seu novo título é %1.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>Esta rodada não vale recorde.</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>Uma conexão caiu, ou o último jogador que restou não ligou nenhum par.</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>pronto</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>Vantagem: %n par</numerusform>
            <numerusform>Vantagem: %n pares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>3 estrelas: %1&#xa0;s de sobra</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Novo jogo</translation>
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
        <translation>Isso vale para um novo jogo. A partida em andamento não muda.</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>Ainda sem recorde</translation>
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
        <translation>Escolha as duas peças iguais. Uma reta liga as duas.</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>A linha pode fazer uma curva. Escolha as duas peças.</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>A linha pode fazer até duas curvas. Ligue os dois pares.</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>A linha pode dar a volta por fora. Ligue os dois pares.</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>Tente ligar as duas peças destacadas.</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>Estão bloqueadas. Ligue outro par para liberá-las.</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>Agora o caminho está livre. Ligue o resto.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>Passo %1 de %2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>Clique em uma peça ou use as setas e %1.</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Esc pula o tutorial.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>Passo %1 de %2: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: diminuir, agora %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1: aumentar, agora %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Erro ao ler %1.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Erro ao gravar %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 é de uma versão mais nova do jogo, então não será lido nem sobrescrito.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 é um link para um arquivo ausente. Nada será gravado ali até que ele volte.</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Um nome no caminho %1 não está em UTF-8. Renomeie essa pasta e tente de novo.</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Só foi possível ler parte de %1.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 está corrompido.</translation>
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
        <translation>Ficou de fora: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>Ficaram de fora: %1 e mais %n parte.</numerusform>
            <numerusform>Ficaram de fora: %1 e mais %n partes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>O original foi guardado como “%1”.</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>O arquivo ficou como estava.</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Agora “%1” foi gravado.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>Destacada</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Escolher uma pasta de imagens</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>Trilha %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>Fase %1 de %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · Tranquilo</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · sem recorde: jogado com atraso</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>Boa!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>Incrível!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>Arrasou!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>Lendário!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Pares restantes</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Jogadas restantes</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Jogadas restantes</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Pares restantes</translation>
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
        <translation>Tempo</translation>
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
        <translation>Escolha duas peças iguais que possam ser ligadas por uma linha com até duas curvas.</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>De dois a seis jogadores limpam o mesmo tabuleiro antes que o tempo acabe. Cada tabuleiro limpo traz outro maior. Quantos vocês conseguem limpar seguidos?</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>Cores e símbolos</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>Cada jogador tem uma cor e um símbolo, que aparecem na peça que ele seleciona e nas linhas dele. Se dois de vocês pegarem a mesma peça, vale a primeira jogada, e a outra não custa nada.</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>Tudo é de todos</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>Os pares rápidos seguidos contam, não importa quem os ligue, e a cada cinco vocês ganham Dica, Embaralhar, Bomba ou Congelar, que qualquer um pode usar. Um tabuleiro sem saída é embaralhado de graça, e ninguém fica de fora por demorar.</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>No mesmo computador</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>No lobby, escolha “Adicionar jogador neste teclado”. Assim, um de vocês clica, e o outro usa as teclas. Ou jogue com um parceiro virtual, que acompanha seu ritmo e não mexe na peça que você selecionou.</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n tabuleiro seguido</numerusform>
            <numerusform>%n tabuleiros seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Ainda sem recorde</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>Seu recorde é o máximo de tabuleiros limpos em sequência, com qualquer parceiro.</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>Vocês conseguiram!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>O tempo acabou</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>Vocês levaram %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>Faltou %n par.</numerusform>
            <numerusform>Faltaram %n pares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>%n tabuleiro limpo.</numerusform>
            <numerusform>%n tabuleiros limpos em sequência.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Próximo tabuleiro</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>Tabuleiros seguidos</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>Seu recorde</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>Cooperativo: todos no mesmo tabuleiro, contra o mesmo relógio. Quantos tabuleiros seguidos vocês conseguem limpar?</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>Em seguida, escolha quem joga: um parceiro virtual, alguém ao seu lado ou amigos de qualquer lugar.</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>Um de vocês clica, e o outro usa as teclas.</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rodadas vencidas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>Fase</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>Seguidos</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anônimo</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>Ninguém por aqui ainda. Termine uma partida e estreie a lista.</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* Esta partida usou Carregar.</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>Faixas</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>Jogar a trilha</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Fase %1 concluída</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>Não foi desta vez</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>Você chegou ao fim da última trilha.</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>Mapa da rota</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Ver replay</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Próxima fase</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>Seu tempo</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>Peças resgatadas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Pares restantes</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Na próxima fase:</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>Procurando faixas…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>Treino</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>1ª tentativa</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>Errou</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>Não conta para o seu rating.</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>Uma jogada fatal ou uma dica conta como erro.</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>Continue: não há mais nada a perder.</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Águas Calmas</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Barco-Dragão</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Bambus ao Luar</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>Marca um par que você pode ligar e desenha a linha dele.</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>Mistura as peças restantes de modo que o tabuleiro tenha solução.</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>Escolha qualquer peça, mesmo no gelo. Ela sai junto com outra igual, esteja onde estiver.</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>O relógio fica parado por oito segundos, e sua sequência de pares se mantém.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>Pedras</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>A pedra bloqueia as linhas e nunca sai. Tire as peças em volta dela.</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>Uma peça no gelo bloqueia as linhas e não pode ser escolhida. O gelo derrete quando sai uma peça logo ao lado, acima ou abaixo dela.</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Chaves e cadeados</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>Uma peça com cadeado bloqueia as linhas e não pode ser escolhida. Todos os cadeados se abrem quando sai a última peça com chave.</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>Véus</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>Uma peça com véu pode ser ligada, mas só mostra a figura enquanto está selecionada. O véu cai quando sai uma peça logo ao lado, acima ou abaixo dela.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>Resgate</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>Em algumas fases da Jornada, só as peças com boia precisam sair, e o número de jogadas é limitado.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>Em algumas fases da Jornada, além de limpar o tabuleiro, você precisa ligar certo número de pares rápidos seguidos.</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>Cada par dá mais tempo, e pares rápidos seguidos rendem itens.</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>Limpe seu tabuleiro antes dos outros. Se passar 30 segundos sem ligar um par, você está fora.</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>Limpem juntos este tabuleiro a tempo. Uma moldura colorida marca a peça de um parceiro.</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>Depois de cada par, as peças deslizam como mostra esta placa.</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>A pedra nunca sai, então a linha precisa dar a volta.</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>O gelo derrete quando você tira uma peça vizinha.</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>Ligue todas as peças com chave para abrir os cadeados.</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>Selecione uma peça com véu para espiar, ou ligue uma peça vizinha para tirar o véu.</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>Ligue todas as peças com boia antes que suas jogadas acabem.</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>Ligue pares rápidos seguidos até atingir o objetivo e depois limpe o tabuleiro.</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>A Dica mostra um par que você pode ligar.</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>Embaralhar mistura as peças para liberar novos pares.</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>A Bomba tira qualquer peça que você escolher e outra igual.</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>Com Congelar, o relógio fica parado por oito segundos enquanto você joga.</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>O Espelho é um ataque que inverte a esquerda e a direita de um tabuleiro.</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>A Névoa é um ataque que, por quatro segundos, só deixa ver as peças mais próximas.</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>Peças Extras é um ataque que põe mais dois pares em um tabuleiro.</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>Fechar aviso</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>Você liberou: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>Experimentar…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>Esta partida não vale recorde, pois este tabuleiro já apareceu em outra.</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>Esta partida não vale recorde, pois você usou ajuda.</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>Esta partida não vale recorde, pois Carregar ou outra janela a fez voltar atrás.</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>Um Diário jogado com atraso não vale melhor tempo nem conta para seus dias seguidos.</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>O ritmo tranquilo não vale recorde.</translation>
    </message>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>Esta partida não vale recorde, pois o tabuleiro podia ser conhecido de antemão.</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (mudo)</translation>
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
        <translation>no fim</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>jogada %1</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>Demora de %1 no fim</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>Demora de %1 antes da jogada %2</translation>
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
        <translation>Aguardando sua escolha no seletor de arquivos do sistema.</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Ocupar vaga</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Não há vagas livres.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Você está assistindo</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>Assistindo a %1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>Clique em um minitabuleiro para acompanhar o jogador.</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>Você joga na próxima rodada.</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>Assistindo:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>Ninguém está assistindo.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>Só assistir</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>Não há lugar para mais um espectador.</translation>
    </message>
</context>
</TS>
