<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation>À propos de Lianliankan</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Licences…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Version %1</source>
        <extracomment>%1 is a version number such as 1.2.0.</extracomment>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation>Un jeu de paires à relier, où chaque plateau peut être gagné. Son code, ses images et sa musique sont libres, sous licence MIT. Il est réalisé avec Rust et Qt.</translation>
    </message>
    <message>
        <source>Qt is used under the GNU LGPL, version 3. Its source is at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt est utilisé sous licence GNU LGPL, version 3. Ses sources sont sur %1.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>This does not work in a review. Choose Play From Here or Back first.</source>
        <translation>Impossible pendant une analyse. Choisissez d’abord «&#xa0;Reprendre d’ici&#xa0;» ou «&#xa0;Retour&#xa0;».</translation>
    </message>
    <message>
        <source>This works only on a board of tiles.</source>
        <translation>Possible uniquement sur un plateau de tuiles.</translation>
    </message>
    <message>
        <source>Choose Learn to Play or Skip first.</source>
        <translation>Choisissez «&#xa0;Apprendre à jouer&#xa0;» ou «&#xa0;Passer&#xa0;».</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>This level is cleared. Go on to the next one first.</source>
        <translation>Ce niveau est réussi. Passez d’abord au suivant.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>This works only during a round.</source>
        <translation>Possible uniquement pendant une manche.</translation>
    </message>
    <message>
        <source>You are watching this round.</source>
        <translation>Vous regardez cette manche.</translation>
    </message>
    <message>
        <source>New</source>
        <extracomment>A command that starts a new game, or a new shape in the editor.</extracomment>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A command that goes to the home page.</extracomment>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>You are on the home page already.</source>
        <translation>Vous êtes déjà sur la page d’accueil.</translation>
    </message>
    <message>
        <source>Restart Board</source>
        <extracomment>A command that begins the same board again.</extracomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Only a Free Play or Daily board can be restarted.</source>
        <translation>Seuls le Jeu libre et le Défi du jour permettent de recommencer.</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>A command that saves the game.</extracomment>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>This game has no Save.</source>
        <translation>Ce mode n’a pas de sauvegarde.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>A command that loads the saved game.</extracomment>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>A command that ends a pause.</extracomment>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>A command that pauses the game.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>A puzzle has no clock, so take your time.</source>
        <translation>Une énigme n’a pas de chrono&#xa0;: prenez votre temps.</translation>
    </message>
    <message>
        <source>A round with other players cannot be paused.</source>
        <translation>Une manche à plusieurs ne peut pas être mise en pause.</translation>
    </message>
    <message>
        <source>No game is running, so there is nothing to pause.</source>
        <translation>Aucune partie n’est en cours&#xa0;: il n’y a rien à mettre en pause.</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Recent Boards</source>
        <extracomment>A command that lists the boards last played.</extracomment>
        <translation>Plateaux récents</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>The page of the pictures that the player has earned.</extracomment>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>You are in the gallery already.</source>
        <translation>Vous êtes déjà dans la galerie.</translation>
    </message>
    <message>
        <source>Shape Editor</source>
        <extracomment>The page on which the player draws a board&apos;s shape.</extracomment>
        <translation>Éditeur de formes</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>The toolbar&apos;s short name for the Shape Editor.</extracomment>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>You are in the Shape Editor already.</source>
        <translation>Vous êtes déjà dans l’éditeur de formes.</translation>
    </message>
    <message>
        <source>Shape for Classic…</source>
        <translation>Forme du mode Classique…</translation>
    </message>
    <message>
        <source>Copy Board Code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>This board has no board code.</source>
        <translation>Ce plateau n’a pas de code.</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <extracomment>A command that copies the player&apos;s time, to send to a friend.</extracomment>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Clear a Free Play or Daily board first. Then its result can be copied.</source>
        <translation>Videz d’abord un plateau en Jeu libre ou au Défi du jour pour pouvoir en copier le résultat.</translation>
    </message>
    <message>
        <source>Play Board Code…</source>
        <translation>Jouer un code…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A command that closes the program.</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A command that shows a good move.</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hint works only on your turn in Gomoku.</source>
        <translation>Au Gomoku, attendez votre tour pour avoir un indice.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <extracomment>A command that mixes the tiles.</extracomment>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>A puzzle cannot be shuffled.</source>
        <translation>Une énigme ne se mélange pas.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>A noun: an item that removes a pair.</extracomment>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>An item that stops the clock for a while.</extracomment>
        <translation>Gel</translation>
    </message>
    <message>
        <source>Mirror</source>
        <extracomment>An item that flips a rival&apos;s board.</extracomment>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Fog</source>
        <extracomment>An item that hides a rival&apos;s tiles.</extracomment>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>Extra Tiles</source>
        <extracomment>An item that adds tiles to a rival&apos;s board.</extracomment>
        <translation>Tuiles en plus</translation>
    </message>
    <message>
        <source>Next Target</source>
        <extracomment>A command that aims at another rival.</extracomment>
        <translation>Cible suivante</translation>
    </message>
    <message>
        <source>Only a Duel with items has targets.</source>
        <translation>Seul un Duel avec objets a des cibles.</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>A command that takes the last move back.</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>A command that makes an undone move again.</extracomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <extracomment>A command that undoes moves until the board can be cleared.</extracomment>
        <translation>Revenir avant l’erreur</translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation>Puis-je encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <extracomment>The toolbar&apos;s short form of &quot;Can I Still Win?&quot;</extracomment>
        <translation>Gagnable&#xa0;?</translation>
    </message>
    <message>
        <source>“Can I Still Win?” is for Free Play and Daily.</source>
        <translation>Disponible uniquement en Jeu libre et au Défi du jour.</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>A switch that shows how many pairs can be joined now.</extracomment>
        <translation>Voir les paires libres</translation>
    </message>
    <message>
        <source>Open pairs are shown only where no record or star is at stake, as in relaxed Classic.</source>
        <translation>Les paires libres ne s’affichent que si aucun record ni aucune étoile n’est en jeu, comme en Classique zen.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A command: look back over a board to see where it was lost.</extracomment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>You are in the review already.</source>
        <translation>Vous êtes déjà dans l’analyse.</translation>
    </message>
    <message>
        <source>A board can be reviewed once it has ended.</source>
        <translation>Un plateau ne s’analyse qu’une fois terminé.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>A switch that turns the music on and off.</extracomment>
        <translation>Musique</translation>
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
        <translation>Mettre en pause</translation>
    </message>
    <message>
        <source>Play Music</source>
        <translation>Lire la musique</translation>
    </message>
    <message>
        <source>Previous Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Morceau précédent</translation>
    </message>
    <message>
        <source>Next Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Morceau suivant</translation>
    </message>
    <message>
        <source>Random Order</source>
        <extracomment>A switch that plays the music in random order.</extracomment>
        <translation>Ordre aléatoire</translation>
    </message>
    <message>
        <source>Repeat the List</source>
        <extracomment>The list is that of the music.</extracomment>
        <translation>Répéter la liste</translation>
    </message>
    <message>
        <source>Repeat One Track</source>
        <extracomment>A track is a piece of music.</extracomment>
        <translation>Répéter le morceau</translation>
    </message>
    <message>
        <source>Do Not Repeat</source>
        <extracomment>The music stops at the end of its list.</extracomment>
        <translation>Ne pas répéter</translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation>Changer de musique…</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Autre musique</translation>
    </message>
    <message>
        <source>Play a Folder…</source>
        <extracomment>A command that plays the music in a folder.</extracomment>
        <translation>Lire un dossier…</translation>
    </message>
    <message>
        <source>Default Music</source>
        <extracomment>A command that goes back to the game&apos;s own music.</extracomment>
        <translation>Musique par défaut</translation>
    </message>
    <message>
        <source>The default music is chosen already.</source>
        <translation>La musique par défaut est déjà choisie.</translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation>Effets sonores</translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Tiles and Background…</source>
        <translation>Tuiles et arrière-plan…</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>A toolbar button that leaves the full screen.</extracomment>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Préférences…</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>A command that shows the program&apos;s version and licence.</extracomment>
        <translation>À propos</translation>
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
        <translation>Filaire</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>Virtual network</source>
        <translation>Réseau virtuel</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Cet ordinateur seulement</translation>
    </message>
    <message>
        <source>Other network</source>
        <translation>Autre réseau</translation>
    </message>
</context>
<context>
    <name>AddressRow</name>
    <message>
        <source>The address is copied.</source>
        <translation>L’adresse est copiée.</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <extracomment>A button. %1 is a network address.</extracomment>
        <translation>Copier %1</translation>
    </message>
</context>
<context>
    <name>AddressesDialog</name>
    <message>
        <source>Addresses of This Room</source>
        <translation>Adresses de ce salon</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Give a friend the address on the network that you share. The likeliest comes first.</source>
        <translation>Donnez à vos amis l’adresse du réseau que vous partagez. La plus probable est en tête.</translation>
    </message>
</context>
<context>
    <name>AfterWinRow</name>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Voir le replay</translation>
    </message>
</context>
<context>
    <name>ArcadeTab</name>
    <message>
        <source>Eleven levels, and the tiles slide a new way in each.</source>
        <translation>Onze niveaux, chacun avec sa façon de faire glisser les tuiles.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Each level has a countdown, and every match wins a little time.</source>
        <translation>Chaque niveau a son compte à rebours, et chaque paire rapporte un peu de temps.</translation>
    </message>
</context>
<context>
    <name>BackAndRules</name>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation>Choisir un arrière-plan</translation>
    </message>
</context>
<context>
    <name>BestTimeFigure</name>
    <message>
        <source>New best time!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Meilleur temps</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n colonne</numerusform>
            <numerusform>%n colonnes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Board, %1 and %2</source>
        <extracomment>The board&apos;s name for a screen reader. %1 is its width, such as &quot;10 columns&quot;, and %2 its height, such as &quot;8 rows&quot;.</extracomment>
        <translation>Plateau, %1 et %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>This is spoken for a cell without a tile.</extracomment>
        <translation>Vide</translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation>Ouvrir un plateau</translation>
    </message>
</context>
<context>
    <name>BoardEffects</name>
    <message>
        <source>+%1 s</source>
        <extracomment>%1 is the number of seconds that a match has gained, such as 1.5.</extracomment>
        <translation>+%1&#xa0;s</translation>
    </message>
</context>
<context>
    <name>BoardPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Aperçu du plateau</translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>Secondes restantes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unused hints: %1</source>
        <extracomment>%1 is a number of hints.</extracomment>
        <translation>Indices restants&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unused shuffles: %1</source>
        <extracomment>%1 is a number of shuffles.</extracomment>
        <translation>Mélanges restants&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>BrowserDialog</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>En attente du disque…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Choose a folder in the list first.</source>
        <translation>Choisissez d’abord un dossier dans la liste.</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the list first.</source>
        <translation>Choisissez d’abord un fichier ou un dossier dans la liste.</translation>
    </message>
    <message>
        <source>Use This Folder</source>
        <translation>Utiliser ce dossier</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>This is the topmost folder.</source>
        <translation>Vous êtes dans le dossier racine.</translation>
    </message>
    <message>
        <source>Path</source>
        <extracomment>The field that holds the path of a file or a folder.</extracomment>
        <translation>Chemin</translation>
    </message>
</context>
<context>
    <name>BrowserList</name>
    <message>
        <source>Include %1</source>
        <extracomment>A tick box that adds a file to the choice. %1 is the file&apos;s name.</extracomment>
        <translation>Inclure %1</translation>
    </message>
    <message>
        <source>Cannot open this folder. %1</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>Impossible d’ouvrir ce dossier. %1</translation>
    </message>
    <message>
        <source>There is nothing to choose in this folder.</source>
        <translation>Il n’y a rien à choisir dans ce dossier.</translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Ce n’est pas du texte UTF-8.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Il est tronqué.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON.</source>
        <extracomment>%1 is the number of a line in a file.</extracomment>
        <translation>JSON non valide à la ligne %1.</translation>
    </message>
    <message>
        <source>It does not hold what the game writes there.</source>
        <translation>Il ne contient pas ce que le jeu y écrit.</translation>
    </message>
    <message>
        <source>Its value “%1” is wrong or missing.</source>
        <extracomment>%1 is the name of a value in a file.</extracomment>
        <translation>Sa valeur «&#xa0;%1&#xa0;» est incorrecte ou absente.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <extracomment>In all these causes, “it” is the file or the folder that the sentence before has named.</extracomment>
        <translation>Il n’existe pas.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>L’accès est refusé.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Disque en lecture seule.</translation>
    </message>
    <message>
        <source>A file is where a folder should be.</source>
        <translation>Un fichier se trouve à la place d’un dossier.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>Its path is too long.</source>
        <translation>Son chemin est trop long.</translation>
    </message>
    <message>
        <source>It is in use.</source>
        <translation>Il est déjà utilisé.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Its drive does not answer.</source>
        <translation>Son disque ne répond pas.</translation>
    </message>
    <message>
        <source>The disk or the system reports an error.</source>
        <translation>Le disque ou le système signale une erreur.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <extracomment>%1 is the size that a file may have, such as 16.</extracomment>
        <translation>Il dépasse %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Il est endommagé.</translation>
    </message>
    <message>
        <source>Neither the game nor ffmpeg knows its format.</source>
        <translation>Ni le jeu ni ffmpeg ne connaissent son format.</translation>
    </message>
    <message>
        <source>The shop has locked it (DRM), so it plays only in the shop’s own app.</source>
        <translation>La boutique l’a verrouillé (DRM)&#xa0;: il ne se lit que dans l’application de celle-ci.</translation>
    </message>
    <message>
        <source>It is a picture, not music.</source>
        <translation>C’est une image, pas de la musique.</translation>
    </message>
    <message>
        <source>It is a web page, not music. Its download may have failed.</source>
        <translation>C’est une page web, pas de la musique. Le téléchargement a peut-être échoué.</translation>
    </message>
    <message>
        <source>It is text, not music.</source>
        <translation>C’est du texte, pas du son.</translation>
    </message>
    <message>
        <source>It is a document, not music.</source>
        <translation>C’est un document, pas de la musique.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it first.</source>
        <translation>C’est une archive. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>It is a program, not music.</source>
        <translation>C’est un logiciel, pas de la musique.</translation>
    </message>
    <message>
        <source>It is a video without sound.</source>
        <translation>C’est une vidéo sans son.</translation>
    </message>
    <message>
        <source>It is damaged part of the way through.</source>
        <translation>Il est endommagé à partir d’un certain point.</translation>
    </message>
    <message>
        <source>It holds no sound.</source>
        <translation>Il ne contient aucun son.</translation>
    </message>
    <message>
        <source>The game cannot read it without the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>Le jeu ne peut pas le lire sans le paquet %1.</translation>
    </message>
    <message>
        <source>MIDI needs a sound font, such as the package %1.</source>
        <extracomment>%1 is the name of a software package.</extracomment>
        <translation>Le MIDI demande une banque de sons, comme le paquet %1.</translation>
    </message>
    <message>
        <source>It is not a file on this computer.</source>
        <translation>Ce n’est pas un fichier de cet ordinateur.</translation>
    </message>
    <message>
        <source>Its name is garbled in the playlist. Save that as UTF-8 (.m3u8).</source>
        <translation>Son nom est illisible dans la playlist. Enregistrez celle-ci en UTF-8 (.m3u8).</translation>
    </message>
    <message>
        <source>It holds no music.</source>
        <translation>Aucune musique trouvée.</translation>
    </message>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>Il contient plus de %Ln morceau ou dossier.</numerusform>
            <numerusform>Il contient plus de %Ln morceaux ou dossiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many files were chosen at once. Choose their folder.</source>
        <translation>Trop de fichiers ont été choisis à la fois. Choisissez leur dossier.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.</extracomment>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The board has no tiles.</source>
        <translation>Le plateau n’a aucune tuile.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture that this system can read.</source>
        <translation>Il est endommagé, ou ce n’est pas une image que ce système sait lire.</translation>
    </message>
    <message>
        <source>Pictures in the %1 format need the package %2.</source>
        <extracomment>%1 is a file format such as WebP, and %2 the name of a software package.</extracomment>
        <translation>Les images au format %1 nécessitent le paquet %2.</translation>
    </message>
    <message>
        <source>This system cannot read this %1 picture. Save it as PNG or JPEG.</source>
        <extracomment>%1 is a file format such as WebP.</extracomment>
        <translation>Ce système ne sait pas lire cette image %1. Enregistrez-la en PNG ou en JPEG.</translation>
    </message>
    <message>
        <source>It shows nothing, or only pictures that lie in other files.</source>
        <translation>Il ne montre rien, ou seulement des images situées dans d’autres fichiers.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>Il dépasse %n mégapixel.</numerusform>
            <numerusform>Il dépasse %n mégapixels.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds no picture that can be read.</source>
        <translation>Il ne contient aucune image lisible.</translation>
    </message>
</context>
<context>
    <name>Celebration</name>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>New Record!</source>
        <extracomment>The player has set a best score or time.</extracomment>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <extracomment>The player has taken every tile.</extracomment>
        <translation>Réussi&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ClassicMapDialog</name>
    <message>
        <source>Shape for Classic</source>
        <translation>Forme du mode Classique</translation>
    </message>
</context>
<context>
    <name>ClassicTab</name>
    <message>
        <source>Join equal tiles two by two, and clear one board after another.</source>
        <translation>Reliez les tuiles identiques deux par deux, et videz un plateau après l’autre.</translation>
    </message>
    <message>
        <source>New Each Level</source>
        <extracomment>This stands for a shape&apos;s name when each level has a new shape.</extracomment>
        <translation>Une par niveau</translation>
    </message>
    <message>
        <source>%1 for the first level, and less for each one after it.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>%1 pour le premier niveau, puis de moins en moins.</translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <extracomment>The table is a list of the ten best scores.</extracomment>
        <translation>Effacer ce tableau&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation>Ses scores seront effacés pour de bon. Les autres tableaux sont conservés.</translation>
    </message>
</context>
<context>
    <name>ClosingPanel</name>
    <message>
        <source>You Are Ready</source>
        <translation>À vous de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>That is the whole rule: two equal tiles, and a line with at most two turns.</source>
        <translation>Toute la règle est là&#xa0;: deux tuiles identiques, et un trait qui fait au plus deux virages.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>To play with no clock, pick a game from Home and choose Relaxed.</source>
        <translation>Pour jouer sans chrono, choisissez un jeu à l’accueil, puis le rythme Zen.</translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Un code d’énigme ressemble à puzzle-3-7-v1, avec un degré de 1 à 5.</translation>
    </message>
    <message>
        <source>This result is cut short or damaged. Paste the whole line, or the board code alone.</source>
        <translation>Ce résultat est tronqué ou endommagé. Collez la ligne entière, ou seulement le code du plateau.</translation>
    </message>
    <message>
        <source>A board code looks like 16x9-down-7-v1.</source>
        <extracomment>The example of a code stays as it is.</extracomment>
        <translation>Un code de plateau ressemble à 16x9-down-7-v1.</translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation>Ce code vient d’une autre version du jeu.</translation>
    </message>
    <message>
        <source>This code names no known way of sliding.</source>
        <translation>Ce code désigne un glissement inconnu.</translation>
    </message>
    <message>
        <source>This code names no known shape.</source>
        <translation>Ce code désigne une forme inconnue.</translation>
    </message>
    <message>
        <source>This code asks for sliding, but tiles do not slide among obstacles.</source>
        <translation>Ce code demande un glissement, mais les tuiles ne glissent pas parmi les obstacles.</translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation>Le nombre de tuiles doit être pair.</translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation>Un plateau mesure de 4×4 à 30×16.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Board Code</source>
        <translation>Jouer un code</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>A code gives everyone the same board or puzzle, and sets no record. Paste a friend’s whole result to race their ghost.</source>
        <translation>Un code donne à tout le monde le même plateau ou la même énigme, sans record possible. Collez le résultat complet d’un ami pour défier son fantôme.</translation>
    </message>
    <message>
        <source>Board code</source>
        <extracomment>The name of the field for the code that stands for a board.</extracomment>
        <translation>Code du plateau</translation>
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
        <translation>Pin</translation>
    </message>
    <message>
        <source>Lake</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Lac</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Prune</translation>
    </message>
    <message>
        <source>Lacquer</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Laque</translation>
    </message>
    <message>
        <source>Tea</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Thé</translation>
    </message>
    <message>
        <source>Ink</source>
        <extracomment>The name of a dark colour.</extracomment>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Celadon</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Céladon</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Saule</translation>
    </message>
    <message>
        <source>Sky</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Lilac</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Lilas</translation>
    </message>
    <message>
        <source>Peach</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Pêche</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Mist</source>
        <extracomment>The name of a pale colour.</extracomment>
        <translation>Brume</translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation>Couleur d’arrière-plan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Choose a colour, or type its six-character code, such as %1.</source>
        <extracomment>%1 is the code of a colour.</extracomment>
        <translation>Choisissez une couleur, ou tapez son code à six caractères, comme %1.</translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation>Autre couleur</translation>
    </message>
</context>
<context>
    <name>ComboMeter</name>
    <message>
        <source>Points ×%1</source>
        <extracomment>%1 is the number by which points are multiplied.</extracomment>
        <translation>Points ×%1</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <extracomment>%1 is a number of quick matches, each soon after the last.</extracomment>
        <translation>%1 d’affilée</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>These words follow the number of quick matches, as in &quot;12 in a row&quot;.</extracomment>
        <translation>d’affilée</translation>
    </message>
</context>
<context>
    <name>ContinueButton</name>
    <message>
        <source>Continue %1</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may follow a colon.</extracomment>
        <translation>Continuer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>CustomBoard</name>
    <message>
        <source>Sliding</source>
        <extracomment>The label of the way in which tiles slide after a match.</extracomment>
        <translation>Glissement</translation>
    </message>
    <message>
        <source>Among obstacles, tiles do not slide.</source>
        <translation>Parmi les obstacles, les tuiles ne glissent pas.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Traditional Size, 18×8</source>
        <translation>Taille traditionnelle, 18×8</translation>
    </message>
    <message>
        <source>Open a Board…</source>
        <translation>Ouvrir un plateau…</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>The number of consecutive days on which the Daily was cleared.</extracomment>
        <translation>Jours d’affilée</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
</context>
<context>
    <name>DailyDay</name>
    <message>
        <source>That day’s board is still to come.</source>
        <translation>Le plateau de ce jour-là est encore à venir.</translation>
    </message>
    <message>
        <source>Cleared late</source>
        <translation>Réussi en retard</translation>
    </message>
    <message>
        <source>Cleared on its day</source>
        <translation>Réussi le jour même</translation>
    </message>
</context>
<context>
    <name>DailyDescription</name>
    <message>
        <source>Play Late</source>
        <extracomment>This button plays the Daily of a day that has passed.</extracomment>
        <translation>Rattraper</translation>
    </message>
    <message>
        <source>You have cleared today’s board. A new one comes tomorrow.</source>
        <translation>Vous avez vidé le plateau du jour. Un autre vous attend demain.</translation>
    </message>
    <message>
        <source>The clock counts up, so there is no time limit.</source>
        <translation>Le chrono mesure votre temps, sans aucune limite.</translation>
    </message>
    <message>
        <source>You cleared this board late. Playing it again sets no best time.</source>
        <translation>Vous avez vidé ce plateau en retard. Le rejouer ne donne pas de meilleur temps.</translation>
    </message>
    <message>
        <source>You cleared this board on its day. Playing it again sets no best time.</source>
        <translation>Vous avez vidé ce plateau le jour même. Le rejouer ne donne pas de meilleur temps.</translation>
    </message>
    <message>
        <source>A past day is marked as late. It sets no best time, and does not mend your days in a row.</source>
        <translation>Un jour rattrapé porte la mention «&#xa0;en retard&#xa0;». Il ne compte ni pour le meilleur temps ni pour vos jours d’affilée.</translation>
    </message>
    <message>
        <source>Today’s board</source>
        <translation>Plateau du jour</translation>
    </message>
    <message>
        <source>Par %1</source>
        <extracomment>The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.</extracomment>
        <translation>Repère&#xa0;: %1</translation>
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
        <translation>C’est le mois en cours.</translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>Mois suivant</translation>
    </message>
</context>
<context>
    <name>DailyTab</name>
    <message>
        <source>The same board for everyone, and a new one each day.</source>
        <translation>Le même plateau pour tout le monde, et un nouveau chaque jour.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play Today</source>
        <extracomment>A button that plays today&apos;s Daily, while that of another day is in progress.</extracomment>
        <translation>Plateau du jour</translation>
    </message>
    <message>
        <source>Continue goes back to the board of %1.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>«&#xa0;Continuer&#xa0;» reprend le plateau du %1.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Jouer le code d’un ami…</translation>
    </message>
    <message>
        <source>Calendar</source>
        <extracomment>This button shows a calendar of the past days&apos; boards.</extracomment>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>No pair can be joined. If you go on, this game sets no record.</source>
        <translation>Aucune paire à relier. Si vous continuez, la partie ne comptera pas pour les records.</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Aucune paire à relier.</translation>
    </message>
</context>
<context>
    <name>DeleteMapDialog</name>
    <message>
        <source>Delete This Shape?</source>
        <translation>Supprimer cette forme&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>“%1” is removed from your shapes. What you see in the editor stays.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>«&#xa0;%1&#xa0;» sera retirée de vos formes. Le dessin reste dans l’éditeur.</translation>
    </message>
</context>
<context>
    <name>DesktopMenuOffer</name>
    <message>
        <source>Add Lianliankan to your desktop’s menu?</source>
        <translation>Ajouter Lianliankan au menu de votre bureau&#xa0;?</translation>
    </message>
    <message>
        <source>Add to Menu</source>
        <extracomment>A button that adds the game to the desktop&apos;s menu of applications.</extracomment>
        <translation>Ajouter au menu</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Non merci</translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
    <message>
        <source>%1, marked</source>
        <extracomment>%1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.</extracomment>
        <translation>%1, à corriger</translation>
    </message>
    <message>
        <source>Shape. Columns: %1. Rows: %2.</source>
        <extracomment>A screen reader says this of the editor&apos;s grid. %1 and %2 are numbers.</extracomment>
        <translation>Forme. Colonnes&#xa0;: %1. Lignes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The arrow keys move, Space paints, and Shift with an arrow draws a line.</source>
        <translation>Les flèches déplacent le curseur, Espace peint, et Maj avec une flèche trace un trait.</translation>
    </message>
</context>
<context>
    <name>DropDown</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>Your board is flipped left to right.</source>
        <translation>Votre plateau est inversé de gauche à droite.</translation>
    </message>
    <message>
        <source>Fog lies on your board.</source>
        <translation>Vous êtes dans le brouillard.</translation>
    </message>
    <message>
        <source>More tiles have landed on your board.</source>
        <translation>Des tuiles en plus sont tombées sur votre plateau.</translation>
    </message>
    <message>
        <source>Go!</source>
        <extracomment>The end of the countdown before a round.</extracomment>
        <translation>Partez&#xa0;!</translation>
    </message>
    <message>
        <source>You throw Mirror at %1.</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>Vous lancez Miroir sur %1.</translation>
    </message>
    <message>
        <source>You throw Fog at %1.</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>Brouillard lancé sur %1.</translation>
    </message>
    <message>
        <source>You throw Extra Tiles at %1.</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>Vous lancez Tuiles en plus sur %1.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 vient d’arriver.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 vient de partir.</translation>
    </message>
    <message>
        <source>%1 made no match in time, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 n’a rien relié à temps et est hors jeu.</translation>
    </message>
    <message>
        <source>%1 lost the connection, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 a perdu la connexion et est hors jeu.</translation>
    </message>
    <message>
        <source>%1 broke the rules, and is out.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 a enfreint les règles et est hors jeu.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>La connexion est rétablie.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the room has another.</source>
        <extracomment>%1 is the number of a network port.</extracomment>
        <translation>Le port %1 est occupé&#xa0;: le salon en utilise un autre.</translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message>
        <source>Flips their board left to right.</source>
        <translation>Inverse le plateau adverse (gauche-droite).</translation>
    </message>
    <message>
        <source>For four seconds, about three quarters of their tiles are hidden: all but those around their pointer.</source>
        <translation>Pendant quatre secondes, cache environ les trois quarts des tuiles de l’adversaire&#xa0;: toutes, sauf celles qui entourent son pointeur.</translation>
    </message>
    <message>
        <source>Two more pairs land on their board.</source>
        <translation>Ajoute deux paires au plateau adverse.</translation>
    </message>
    <message>
        <source>Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.</source>
        <translation>Les attaques visent l’adversaire en tête, sauf si vous cliquez sur le plateau d’un autre. La victime est prévenue, puis protégée pendant cinq secondes. La même attaque ne frappe jamais un joueur deux fois de suite.</translation>
    </message>
    <message>
        <source>Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.</source>
        <translation>De deux à six joueurs reçoivent le même plateau, et le premier à le vider gagne. Après 30&#xa0;secondes sans relier de paire, un joueur est hors jeu. Chacun commence avec un indice et un mélange. Enchaîner rapidement cinq paires rapporte un indice, un mélange, une bombe ou une attaque, tout comme en relier huit sans avoir gagné d’objet.</translation>
    </message>
    <message>
        <source>Head starts and titles</source>
        <translation>Paires d’avance et titres</translation>
    </message>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>L’hôte peut donner à un joueur jusqu’à %n paire d’avance. Les manches qui comptent font évoluer votre cote, avec dix titres à la clé.</numerusform>
            <numerusform>L’hôte peut donner à un joueur jusqu’à %n paires d’avance. Les manches qui comptent font évoluer votre cote, avec dix titres à la clé.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message>
        <source>Title %1 of 10 · Rating %2</source>
        <extracomment>%1 is the number of the player&apos;s title, and %2 is a rating, such as 1240.</extracomment>
        <translation>Titre %1 sur 10 · Cote %2</translation>
    </message>
    <message>
        <source>Against Beginner</source>
        <extracomment>The rounds against computer players of the level Beginner.</extracomment>
        <translation>Contre Débutant</translation>
    </message>
    <message>
        <source>Against Casual</source>
        <extracomment>The rounds against computer players of the level Casual.</extracomment>
        <translation>Contre Amateur</translation>
    </message>
    <message>
        <source>Against Strong</source>
        <extracomment>The rounds against computer players of the level Strong.</extracomment>
        <translation>Contre Expert</translation>
    </message>
    <message>
        <source>Against Master</source>
        <extracomment>The rounds against computer players of the level Master.</extracomment>
        <translation>Contre Maître</translation>
    </message>
    <message>
        <source>Against people</source>
        <translation>Contre des humains</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>Gagné&#xa0;: %L1 sur %Ln</numerusform>
            <numerusform>Gagné&#xa0;: %L1 sur %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelTab</name>
    <message>
        <source>Duel: everyone gets the same board, and the first to clear it wins.</source>
        <translation>Duel&#xa0;: tout le monde reçoit le même plateau, et le premier à le vider gagne.</translation>
    </message>
    <message>
        <source>Next you choose who plays: computer players, or friends anywhere.</source>
        <translation>Vous choisirez ensuite qui joue&#xa0;: l’ordinateur, ou vos amis où qu’ils soient.</translation>
    </message>
</context>
<context>
    <name>DuelTitles</name>
    <message>
        <source>Eager Duckling</source>
        <extracomment>The first of ten playful titles that a player earns. Each names the animal in its picture.</extracomment>
        <translation>Caneton motivé</translation>
    </message>
    <message>
        <source>Steady Turtle</source>
        <translation>Tortue tenace</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>Abeille zélée</translation>
    </message>
    <message>
        <source>Leaping Frog</source>
        <translation>Grenouille agile</translation>
    </message>
    <message>
        <source>Quick Rabbit</source>
        <translation>Lapin véloce</translation>
    </message>
    <message>
        <source>Clever Fox</source>
        <translation>Renard rusé</translation>
    </message>
    <message>
        <source>Sharp-Eyed Owl</source>
        <translation>Hibou à l’œil vif</translation>
    </message>
    <message>
        <source>Galloping Horse</source>
        <translation>Cheval au galop</translation>
    </message>
    <message>
        <source>Mighty Tiger</source>
        <translation>Tigre puissant</translation>
    </message>
    <message>
        <source>Soaring Dragon</source>
        <translation>Dragon céleste</translation>
    </message>
</context>
<context>
    <name>EarnedStars</name>
    <message>
        <source>Win without help for more stars.</source>
        <translation>Gagnez sans aide pour avoir plus d’étoiles.</translation>
    </message>
    <message>
        <source>Play against the clock for the third star.</source>
        <translation>Jouez contre la montre pour la troisième étoile.</translation>
    </message>
    <message>
        <source>Win in under %1 for the third star.</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Gagnez en moins de %1 pour la troisième étoile.</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n tuile. Cette forme est jouable.</numerusform>
            <numerusform>%n tuiles. Cette forme est jouable.</numerusform>
        </translation>
    </message>
    <message>
        <source>The marked ice would never thaw. Put a tile beside it.</source>
        <translation>La glace marquée ne fondrait jamais. Placez une tuile à côté.</translation>
    </message>
    <message>
        <source>Stones keep the marked tiles from reaching any other.</source>
        <translation>Des rochers isolent les tuiles marquées de toutes les autres.</translation>
    </message>
    <message>
        <source>The marked locks would never open. Add a key.</source>
        <translation>Les cadenas marqués ne s’ouvriraient jamais. Ajoutez une clé.</translation>
    </message>
    <message>
        <source>The marked keys could never be reached. Open a way to them.</source>
        <translation>Les clés marquées seraient hors d’atteinte. Ouvrez-leur un passage.</translation>
    </message>
    <message>
        <source>The marked tiles could never be matched. Open a way to them.</source>
        <translation>Les tuiles marquées ne pourraient jamais être reliées. Ouvrez-leur un passage.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n tuile, un nombre impair. Ajoutez-en une ou retirez-en une.</numerusform>
            <numerusform>%n tuiles, un nombre impair. Ajoutez-en une ou retirez-en une.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw some tiles, or open a shape to start from.</source>
        <translation>Dessinez des tuiles, ou partez d’une forme existante.</translation>
    </message>
</context>
<context>
    <name>EditorTools</name>
    <message>
        <source>Tile</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Tuile</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Gap</source>
        <extracomment>An empty cell, which a brush of the editor paints.</extracomment>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Veil</source>
        <extracomment>A noun: what a brush of the editor paints.</extracomment>
        <translation>Voile</translation>
    </message>
    <message>
        <source>New Shape</source>
        <translation>Nouvelle forme</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Symétrie gauche-droite</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <extracomment>A switch that repeats each stroke on the other half of the shape.</extracomment>
        <translation>Symétrie haut-bas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Open…</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be renamed.</source>
        <translation>Seule une forme que vous avez enregistrée peut être renommée.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Only a shape that you have saved can be deleted.</source>
        <translation>Seule une forme que vous avez enregistrée peut être supprimée.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Try It</source>
        <extracomment>A button that plays the shape in the editor.</extracomment>
        <translation>Essayer</translation>
    </message>
</context>
<context>
    <name>FaceGrid</name>
    <message>
        <source>Person</source>
        <extracomment>The plain face that a player can choose instead of an animal.</extracomment>
        <translation>Personne</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Usable files</source>
        <extracomment>A filter in a file dialog, which shows the files that the game can open.</extracomment>
        <translation>Fichiers reconnus</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <extracomment>A point of the board that holds nothing.</extracomment>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Pierre noire</translation>
    </message>
    <message>
        <source>Food</source>
        <extracomment>What the snake eats.</extracomment>
        <translation>Nourriture</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Pierre blanche</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A screen reader says this of the point that is suggested.</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation>Plateau de Gomoku</translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation>Terrain du serpent</translation>
    </message>
</context>
<context>
    <name>FiveFigures</name>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <extracomment>Gomoku comes first, and the game Snake second.</extracomment>
        <translation>Puis le Serpent</translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation>D’abord le Gomoku</translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Most Rounds, one food wins the round and Gomoku starts again. In Most Points, the black stones become berries that are food too, and every bite makes you longer.</source>
        <translation>Les pierres blanches restent et deviennent des obstacles&#xa0;: une victoire rapide laisse donc un terrain facile. Allez vers la nourriture rouge en évitant les murs, les pierres et votre propre corps.

En «&#xa0;Max de manches&#xa0;», une bouchée suffit à gagner la manche, et le Gomoku reprend. En «&#xa0;Max de points&#xa0;», les pierres noires deviennent des baies qui se mangent aussi, et chaque bouchée vous allonge.</translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over. Hint and Undo help you, but that game enters no top ten.</source>
        <translation>Vous avez les noirs et vous commencez. Chacun pose à son tour une pierre sur une intersection libre.

Alignez cinq pierres ou plus, à l’horizontale, à la verticale ou en diagonale, pour gagner. Si Blanc y arrive avant vous, la partie est finie. «&#xa0;Indice&#xa0;» et «&#xa0;Annuler&#xa0;» vous aident, mais la partie n’entre alors pas dans le top 10.</translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation>À vous. Vous avez les noirs.</translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <extracomment>White is the opponent, who plays the white stones.</extracomment>
        <translation>Blanc réfléchit…</translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation>Cinq pierres alignées&#xa0;! Place au serpent.</translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation>Le plateau est plein. La manche recommence.</translation>
    </message>
    <message>
        <source>Press an arrow key, or swipe, to set off.</source>
        <translation>Appuyez sur une flèche ou balayez l’écran pour partir.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys, %1 or a swipe.</source>
        <extracomment>%1 names four keys, such as &quot;W A S D&quot;.</extracomment>
        <translation>Dirigez le serpent&#xa0;: flèches, %1 ou balayage.</translation>
    </message>
    <message>
        <source>Steer with the arrow keys or a swipe.</source>
        <translation>Dirigez le serpent&#xa0;: flèches ou balayage.</translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation>Manche gagnée&#xa0;! Retour au Gomoku.</translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation>Blanc a aligné cinq pierres.</translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation>Le serpent a heurté le mur.</translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation>Vous avez heurté une pierre.</translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation>Le serpent s’est mordu.</translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation>Le serpent a rempli tout le terrain.</translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that leaves the finished game.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>FiveSnakePreview</name>
    <message>
        <source>Preview of the board</source>
        <translation>Aperçu du plateau</translation>
    </message>
</context>
<context>
    <name>FiveSnakeTab</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Alignez cinq pierres au Gomoku, puis guidez un serpent parmi celles qui restent.</translation>
    </message>
    <message>
        <source>Next you choose the goal, the opponent and the snake’s speed.</source>
        <translation>Vous choisirez ensuite l’objectif, l’adversaire et la vitesse du serpent.</translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Get five in a row at Gomoku, then steer a snake among the stones that are left.</source>
        <translation>Alignez cinq pierres au Gomoku, puis guidez un serpent parmi celles qui restent.</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>What the player aims for: the most rounds or the most points.</extracomment>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation>Une bouchée suffit à gagner la manche, et le Gomoku reprend.</translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation>Mangez le plus possible avant de vous cogner.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation>Vitesse du serpent</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <extracomment>The unit of the snake&apos;s speed.</extracomment>
        <translation>Cases par seconde</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that goes on with an unfinished game.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>FreePlayTab</name>
    <message>
        <source>One board of any size or shape, with no time limit.</source>
        <translation>Un plateau de la taille et de la forme voulues, sans limite de temps.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>A size of board.</extracomment>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>A size of board.</extracomment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Large</source>
        <extracomment>A size of board.</extracomment>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Custom</source>
        <extracomment>A size of board.</extracomment>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>This stands under Custom, and means any size.</extracomment>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>A best time counts only without help, such as Hint, Shuffle or Undo.</source>
        <translation>Un meilleur temps ne compte que sans aide&#xa0;: ni indice, ni mélange, ni annulation.</translation>
    </message>
</context>
<context>
    <name>FreeTimes</name>
    <message>
        <source>Clear a Free Play board without help to set a best time.</source>
        <translation>Videz un plateau sans aide en Jeu libre pour établir un meilleur temps.</translation>
    </message>
</context>
<context>
    <name>FriendsRow</name>
    <message>
        <source>Let more friends in</source>
        <translation>Accueillir d’autres amis</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Entre amis</translation>
    </message>
    <message>
        <source>Invite Friends</source>
        <translation>Inviter des amis</translation>
    </message>
    <message>
        <source>Opens the room to friends anywhere, over the internet.</source>
        <translation>Ouvre le salon à vos amis où qu’ils soient, par Internet.</translation>
    </message>
    <message>
        <source>Open to Home Network</source>
        <translation>Ouvrir au réseau local</translation>
    </message>
    <message>
        <source>Join a Room…</source>
        <translation>Rejoindre un salon…</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Earned on the Journey</source>
        <translation>Images gagnées en Voyage</translation>
    </message>
    <message>
        <source>Collected</source>
        <extracomment>The label of the number of pictures that the player has earned.</extracomment>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Clear level %1 of the Journey to earn it.</source>
        <extracomment>%1 is the number of a level, and “it” is a picture.</extracomment>
        <translation>Réussissez le niveau %1 du Voyage pour la gagner.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message>
        <source>then no record</source>
        <extracomment>This follows a command&apos;s name: after using it, the game sets no record.</extracomment>
        <translation>hors record</translation>
    </message>
    <message>
        <source>then one star</source>
        <extracomment>This follows a command&apos;s name: after using it, the level earns only one star.</extracomment>
        <translation>une étoile au plus</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>vaut un échec</translation>
    </message>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>coûte %Ln point</numerusform>
            <numerusform>coûte %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Save and Load</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Partager</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>The title of a submenu.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Switch To</source>
        <extracomment>The title of a submenu that lists the game&apos;s modes.</extracomment>
        <translation>Changer de mode</translation>
    </message>
</context>
<context>
    <name>GeneralPreferences</name>
    <message>
        <source>Text Size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Appearance</source>
        <extracomment>The choice between light and dark colours.</extracomment>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>The colours are light or dark as the desktop&apos;s are.</extracomment>
        <translation>Système</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>A colour scheme.</extracomment>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Animations réduites</translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation>Les tuiles et le serpent sautent au lieu de glisser.</translation>
    </message>
    <message>
        <source>Line after a match</source>
        <extracomment>The line is the one that joins the two tiles of a pair.</extracomment>
        <translation>Trait après une paire</translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation>Sa durée d’affichage.</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Bref</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Long</translation>
    </message>
    <message>
        <source>Longest</source>
        <extracomment>How long the line of a match is shown.</extracomment>
        <translation>Très long</translation>
    </message>
    <message>
        <source>Show Open Pairs</source>
        <extracomment>An open pair is one that can be matched now.</extracomment>
        <translation>Voir les paires libres</translation>
    </message>
    <message>
        <source>Shows how many pairs can be matched now, where no record is at stake.</source>
        <translation>Indique combien de paires peuvent être reliées, quand aucun record n’est en jeu.</translation>
    </message>
    <message>
        <source>Race your ghost</source>
        <extracomment>A ghost is a bar that moves at the pace of an earlier game.</extracomment>
        <translation>Défier votre fantôme</translation>
    </message>
    <message>
        <source>In Free Play and the Daily, a bar keeps the pace of your best time.</source>
        <translation>En Jeu libre et au Défi du jour, une barre avance au rythme de votre meilleur temps.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>The built-in tunes</source>
        <translation>Les morceaux du jeu</translation>
    </message>
    <message>
        <source>Relay for internet rooms</source>
        <extracomment>A relay is a server that passes messages between players.</extracomment>
        <translation>Relais des salons sur Internet</translation>
    </message>
    <message>
        <source>The public relays</source>
        <translation>Les relais publics</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Changer de relais…</translation>
    </message>
    <message>
        <source>In the desktop’s menu</source>
        <translation>Dans le menu du bureau</translation>
    </message>
    <message>
        <source>Lists the game among your other applications.</source>
        <translation>Affiche le jeu parmi vos autres applications.</translation>
    </message>
</context>
<context>
    <name>GhostRace</name>
    <message>
        <source>You</source>
        <extracomment>This names the player&apos;s own bar in a race.</extracomment>
        <translation>Vous</translation>
    </message>
</context>
<context>
    <name>GhostWords</name>
    <message>
        <source>Friend: %1</source>
        <extracomment>%1 is the time that a friend took for this board, such as 1:23.</extracomment>
        <translation>Ami&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>%1 is the player&apos;s best time, such as 1:23.</extracomment>
        <translation>Votre record&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <extracomment>The player is %1 seconds ahead of a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1&#xa0;s d’avance</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <extracomment>The player is %1 seconds behind a best time&apos;s or a friend&apos;s pace.</extracomment>
        <translation>%1&#xa0;s de retard</translation>
    </message>
    <message>
        <source>On pace</source>
        <extracomment>The player is neither ahead of a best time&apos;s or a friend&apos;s pace, nor behind it.</extracomment>
        <translation>À égalité</translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>Close the Room?</source>
        <translation>Fermer le salon&#xa0;?</translation>
    </message>
    <message>
        <source>Leave the Room?</source>
        <translation>Quitter le salon&#xa0;?</translation>
    </message>
    <message>
        <source>Give Up This Puzzle?</source>
        <translation>Abandonner cette énigme&#xa0;?</translation>
    </message>
    <message>
        <source>Restart This Board?</source>
        <translation>Recommencer ce plateau&#xa0;?</translation>
    </message>
    <message>
        <source>End the Game in Progress?</source>
        <translation>Arrêter la partie en cours&#xa0;?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Fermer le salon</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Quitter le salon</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>End This Game</source>
        <translation>Arrêter la partie</translation>
    </message>
    <message>
        <source>You are the host of a room. Starting another game closes it for everyone.</source>
        <translation>Vous êtes l’hôte d’un salon. Lancer une autre partie le fermera pour tout le monde.</translation>
    </message>
    <message>
        <source>You are in a room with others. Starting another game takes you out of it.</source>
        <translation>Vous êtes dans un salon avec d’autres joueurs. Lancer une autre partie vous en fera sortir.</translation>
    </message>
    <message>
        <source>You also give up the round that is under way.</source>
        <translation>Vous abandonnez aussi la manche en cours.</translation>
    </message>
    <message>
        <source>This is your first try at this puzzle. Giving up counts as a miss in your rating.</source>
        <translation>C’est votre premier essai sur cette énigme. Abandonner compte comme un échec pour votre cote.</translation>
    </message>
    <message>
        <source>Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.</source>
        <translation>Chaque tuile reprend sa place et le chrono repart de zéro. Un plateau recommencé ne donne pas de meilleur temps.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Loading the saved game ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Votre partie en mode %1 n’est pas finie. Charger la sauvegarde y mettra fin.</translation>
    </message>
    <message>
        <source>Your %1 game is not finished. Starting another one ends it.</source>
        <extracomment>%1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.</extracomment>
        <translation>Votre partie en mode %1 n’est pas finie. En lancer une autre y mettra fin.</translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Sauvez les tuiles portant une bouée en %n&#xa0;coup au plus.</numerusform>
            <numerusform>Sauvez les tuiles portant une bouée en %n&#xa0;coups au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>Enchaînez rapidement %n&#xa0;paire et videz le plateau.</numerusform>
            <numerusform>Enchaînez rapidement %n&#xa0;paires et videz le plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Videz le plateau.</translation>
    </message>
</context>
<context>
    <name>GoalStat</name>
    <message>
        <source>To rescue</source>
        <extracomment>A label over the number of tiles that the player has yet to rescue.</extracomment>
        <translation>À sauver</translation>
    </message>
    <message>
        <source>Goal: %1 in a row</source>
        <extracomment>%1 is the number of quick matches that the level asks for.</extracomment>
        <translation>Objectif&#xa0;: %1 d’affilée</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>The player has made as many quick matches in a row as the level asks for.</extracomment>
        <translation>Atteint</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <extracomment>%1 is the most quick matches in a row that the player has made on this level.</extracomment>
        <translation>%1 jusqu’ici</translation>
    </message>
    <message>
        <source>Goal reached. Now clear the board.</source>
        <translation>Objectif atteint. Reste à vider le plateau.</translation>
    </message>
</context>
<context>
    <name>GradeSign</name>
    <message>
        <source>Grade %1</source>
        <extracomment>%1 says how hard the puzzle is, from 1 to 5.</extracomment>
        <translation>Degré %1</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>There are no rows of cells.</source>
        <translation>Il n’y a aucune ligne de cases.</translation>
    </message>
    <message>
        <source>The shape has no tiles. Mark each with x.</source>
        <extracomment>The letter x is a code, and stays as it is.</extracomment>
        <translation>La forme n’a aucune tuile. Marquez chacune d’un x.</translation>
    </message>
    <message>
        <source>“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>«&#xa0;%1&#xa0;» n’est ni un numéro de motif, ni un point, ni o, ni un numéro suivi de i, k, l ou v.</translation>
    </message>
    <message>
        <source>“%1” is not x, o, i, k, l, v, a dot, 1 or 0.</source>
        <extracomment>%1 is text from a file. The single letters are codes, and stay as they are.</extracomment>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi x, o, i, k, l, v, le point, 1, 0.</translation>
    </message>
    <message>
        <source>A cell is left blank. Write a dot for an empty cell.</source>
        <translation>Une case est laissée en blanc. Mettez un point pour une case vide.</translation>
    </message>
    <message>
        <source>Picture number %1 is too high. The highest is %2.</source>
        <extracomment>%1 and %2 are the numbers that stand for tiles&apos; pictures in a file.</extracomment>
        <translation>Le numéro de motif %1 est trop grand. Le maximum est %2.</translation>
    </message>
    <message>
        <source>The length of the row is %1, but should be %2.</source>
        <extracomment>%1 and %2 are numbers of cells.</extracomment>
        <translation>La longueur de la ligne est de %1 au lieu de %2.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>La ligne compte %n case, mais la limite est de %1.</numerusform>
            <numerusform>La ligne compte %n cases, mais la limite est de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second board begins here, but only one can be played.</source>
        <translation>Un second plateau commence ici, mais un seul peut être joué.</translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>Il y a plus de %n ligne.</numerusform>
            <numerusform>Il y a plus de %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picture %1 is on an odd number of tiles (%2).</source>
        <extracomment>%1 is the number that stands for a picture, and %2 a number of tiles.</extracomment>
        <translation>Le motif %1 figure sur un nombre impair de tuiles (%2).</translation>
    </message>
    <message>
        <source>The shape has an odd number of tiles (%1).</source>
        <extracomment>%1 is a number of tiles.</extracomment>
        <translation>La forme a un nombre impair de tuiles (%1).</translation>
    </message>
    <message>
        <source>Some ice touches no tile that can go, so it would never thaw.</source>
        <translation>De la glace ne touche aucune tuile qui puisse partir&#xa0;: elle ne fondrait jamais.</translation>
    </message>
    <message>
        <source>Stones keep a tile from reaching any other.</source>
        <translation>Des rochers isolent une tuile de toutes les autres.</translation>
    </message>
    <message>
        <source>There are locks, but no key to open them.</source>
        <translation>Il y a des cadenas, mais aucune clé pour les ouvrir.</translation>
    </message>
    <message>
        <source>A key can never be reached, because locks are in the way.</source>
        <translation>Une clé est hors d’atteinte, car des cadenas barrent le passage.</translation>
    </message>
    <message>
        <source>It cannot be cleared, because obstacles always leave some tiles without a partner.</source>
        <translation>Impossible de tout vider&#xa0;: les obstacles laissent toujours des tuiles sans partenaire.</translation>
    </message>
</context>
<context>
    <name>GroupCard</name>
    <message>
        <source>In progress</source>
        <extracomment>A screen reader says this of a mode that has an unfinished game.</extracomment>
        <translation>En cours</translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <extracomment>A button that removes all scores from a table.</extracomment>
        <translation>Effacer le tableau…</translation>
    </message>
    <message>
        <source>This table is empty.</source>
        <translation>Ce tableau est vide.</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <extracomment>A screen reader says this of a game in which the command Load was used.</extracomment>
        <translation>partie rechargée</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Paires d’avance</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Choose how many pairs are already gone from each player’s board. A round with a head start sets no record against the computer.</source>
        <translation>Choisissez combien de paires sont déjà retirées du plateau de chaque joueur. Contre l’ordinateur, une manche avec avance ne compte pas pour les records.</translation>
    </message>
    <message>
        <source>Your head start</source>
        <extracomment>The number of pairs that are gone from the player&apos;s board at the start.</extracomment>
        <translation>Votre avance</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Avance pour %1</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A button that closes the dialog.</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Topic</source>
        <extracomment>A topic of the help.</extracomment>
        <translation>Rubrique</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A help topic: the lines that join two tiles.</extracomment>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Sliding</source>
        <extracomment>A help topic: how tiles move after a match.</extracomment>
        <translation>Glissement</translation>
    </message>
    <message>
        <source>Modes</source>
        <extracomment>A help topic: the kinds of game.</extracomment>
        <translation>Modes</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A help topic: the mouse, touch and the keys.</extracomment>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Items and Obstacles</source>
        <translation>Objets et obstacles</translation>
    </message>
</context>
<context>
    <name>HomeNetworkForm</name>
    <message>
        <source>Pick a room, and enter the code that its host sees.</source>
        <translation>Choisissez un salon, puis saisissez le code que voit son hôte.</translation>
    </message>
    <message>
        <source>This network cannot be searched, as is usual on a VPN. Type the address that the host sees, or use an invite.</source>
        <translation>La recherche est impossible sur ce réseau, comme souvent avec un VPN. Tapez l’adresse que voit l’hôte, ou utilisez une invitation.</translation>
    </message>
    <message>
        <source>Looking for rooms on your network…</source>
        <translation>Recherche de salons sur votre réseau…</translation>
    </message>
    <message>
        <source>No room has been found yet. Type the address that the host sees, or use an invite.</source>
        <translation>Aucun salon trouvé pour l’instant. Tapez l’adresse que voit l’hôte, ou utilisez une invitation.</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>A network address.</extracomment>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Code du salon</translation>
    </message>
</context>
<context>
    <name>HomeNetworkSign</name>
    <message>
        <source>Room code</source>
        <extracomment>The six digits that let a friend into a room.</extracomment>
        <translation>Code du salon</translation>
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
        <translation>Cet ordinateur n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <extracomment>%1 is a network address.</extracomment>
        <translation>Adresse&#xa0;: %1</translation>
    </message>
    <message>
        <source>All Addresses…</source>
        <translation>Toutes les adresses…</translation>
    </message>
    <message>
        <source>Friends on your network choose Join a Room, pick this room or type its address, and enter the code.</source>
        <translation>Sur votre réseau, vos amis cliquent sur «&#xa0;Rejoindre un salon&#xa0;», choisissent celui-ci ou tapent son adresse, puis saisissent le code.</translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation>Préparation de vos images…</translation>
    </message>
</context>
<context>
    <name>InviteForm</name>
    <message>
        <source>Copy the invite that your friend sent you, and paste it here. The whole message will do.</source>
        <translation>Copiez l’invitation que vous avez reçue et collez-la ici. Vous pouvez coller le message entier.</translation>
    </message>
    <message>
        <source>Invite</source>
        <extracomment>A noun: the text that lets a friend into a room.</extracomment>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>A button that pastes from the clipboard.</extracomment>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>InviteSign</name>
    <message>
        <source>Your invite is ready</source>
        <translation>Votre invitation est prête</translation>
    </message>
    <message>
        <source>Making your invite…</source>
        <translation>Création de l’invitation…</translation>
    </message>
    <message>
        <source>Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.</source>
        <translation>Collez-la dans une messagerie. Vos amis la copient et choisissent «&#xa0;À plusieurs&#xa0;», «&#xa0;Jouer&#xa0;», puis «&#xa0;Rejoindre un salon&#xa0;».</translation>
    </message>
    <message>
        <source>The game is calling the relay. This takes ten seconds at most.</source>
        <translation>Le jeu contacte le relais. Cela prend dix secondes au plus.</translation>
    </message>
    <message>
        <source>Copy Invite</source>
        <extracomment>A button that copies the invitation.</extracomment>
        <translation>Copier</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Room</source>
        <translation>Rejoindre un salon</translation>
    </message>
    <message>
        <source>Way to join</source>
        <translation>Mode de connexion</translation>
    </message>
    <message>
        <source>With an Invite</source>
        <translation>Sur invitation</translation>
    </message>
    <message>
        <source>Home Network</source>
        <translation>Réseau local</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>A button that enters a friend&apos;s room.</extracomment>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Connexion…</translation>
    </message>
</context>
<context>
    <name>JoiningPanel</name>
    <message>
        <source>Joining the Room…</source>
        <translation>Connexion au salon…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>JourneyTab</name>
    <message>
        <source>Each picture that you earn opens a trail of new levels.</source>
        <translation>Chaque image gagnée ouvre un sentier de nouveaux niveaux.</translation>
    </message>
    <message>
        <source>One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.</source>
        <translation>1&#xa0;étoile si vous gagnez, 2 sans indice, mélange ni annulation, et 3 si en plus vous faites vite.</translation>
    </message>
    <message>
        <source>No clock. You still earn the picture, and up to two stars.</source>
        <translation>Pas de chrono. Vous gagnez quand même l’image, et jusqu’à deux étoiles.</translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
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
        <translation>Clic, appui</translation>
    </message>
    <message>
        <source>Click it again</source>
        <extracomment>This is how a selected tile is deselected.</extracomment>
        <translation>Second clic</translation>
    </message>
    <message>
        <source>Right click, long press</source>
        <extracomment>Two ways to light all equal tiles. A list of keys follows.</extracomment>
        <translation>Clic droit, appui long</translation>
    </message>
    <message>
        <source>Move the cursor, or steer</source>
        <translation>Déplacer le curseur ou le serpent</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation>Sauter à la tuile suivante</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Ouvrir un menu</translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation>Écouter votre musique</translation>
    </message>
    <message>
        <source>Drop files or a folder on the window</source>
        <translation>Déposer des fichiers ou un dossier sur la fenêtre</translation>
    </message>
    <message>
        <source>You can change the keys in Preferences.</source>
        <translation>Vous pouvez changer les touches dans les préférences.</translation>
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
        <translation>Menu Actions</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>The action that lets go of the selected tile.</extracomment>
        <translation>Désélectionner</translation>
    </message>
    <message>
        <source>Play or pause the music</source>
        <translation>Lire ou suspendre la musique</translation>
    </message>
    <message>
        <source>Change what is repeated</source>
        <translation>Changer le mode de répétition</translation>
    </message>
    <message>
        <source>Menu bar</source>
        <translation>Barre de menus</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Menu Jeu</translation>
    </message>
    <message>
        <source>Music menu</source>
        <translation>Menu Musique</translation>
    </message>
    <message>
        <source>Settings menu</source>
        <translation>Menu Paramètres</translation>
    </message>
    <message>
        <source>Help menu</source>
        <translation>Menu Aide</translation>
    </message>
    <message>
        <source>Select a tile</source>
        <translation>Choisir une tuile</translation>
    </message>
    <message>
        <source>Light all equal tiles</source>
        <translation>Allumer les tuiles identiques</translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Next tile above</source>
        <translation>Tuile suivante en haut</translation>
    </message>
    <message>
        <source>Next tile to the left</source>
        <translation>Tuile suivante à gauche</translation>
    </message>
    <message>
        <source>Next tile below</source>
        <translation>Tuile suivante en bas</translation>
    </message>
    <message>
        <source>Next tile to the right</source>
        <translation>Tuile suivante à droite</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of a key: the space bar.</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Menu key</source>
        <extracomment>The name of the key that opens a context menu.</extracomment>
        <translation>Touche Menu</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <extracomment>The name of a key, as it is printed on your keyboards.</extracomment>
        <translation>Maj</translation>
    </message>
</context>
<context>
    <name>KeyPreferences</name>
    <message>
        <source>Moves</source>
        <extracomment>The heading of the keys for Hint, Shuffle, Undo and the like.</extracomment>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The heading of the keys that start, save and pause a game.</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Settings and help</source>
        <translation>Paramètres et aide</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Sur le plateau</translation>
    </message>
    <message>
        <source>W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.</source>
        <translation>W, A, S et D désignent les emplacements d’un clavier américain, quel que soit le vôtre&#xa0;: Z, Q, S et D en AZERTY.</translation>
    </message>
</context>
<context>
    <name>KeyRow</name>
    <message>
        <source>Press the new key. Backspace removes the old one, and Esc keeps it.</source>
        <translation>Appuyez sur la nouvelle touche. Retour arrière retire l’ancienne, Échap la conserve.</translation>
    </message>
    <message>
        <source>%1 cannot be given away, because menus and dialogs need it. Press another key.</source>
        <extracomment>%1 is the name of a key.</extracomment>
        <translation>La touche %1 est réservée aux menus et aux boîtes de dialogue. Appuyez sur une autre.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2”.</source>
        <extracomment>%1 is the name of a key, and %2 is an action, such as &quot;Pause&quot;.</extracomment>
        <translation>%1 sert déjà pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Always: %1</source>
        <extracomment>%1 lists the keys that always do this action.</extracomment>
        <translation>Toujours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Nouvelle touche…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, and %2 is its key.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: no key</source>
        <extracomment>%1 is an action, such as &quot;Pause&quot;, that has no key on the keyboard.</extracomment>
        <translation>%1&#xa0;: sans touche</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <extracomment>A button that moves a key from another action to this one.</extracomment>
        <translation>L’utiliser ici</translation>
    </message>
    <message>
        <source>Leave It</source>
        <extracomment>A button that leaves a key with the action that has it.</extracomment>
        <translation>La laisser</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Keys left: %1</source>
        <extracomment>%1 is the number of tiles with a key that are still on the board.</extracomment>
        <translation>Clés restantes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LampDialog</name>
    <message>
        <source>Use Help on the Daily?</source>
        <translation>Utiliser une aide au Défi&#xa0;?</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Use Help</source>
        <extracomment>Help is an aid to play, such as a hint, and not the manual.</extracomment>
        <translation>Utiliser l’aide</translation>
    </message>
    <message>
        <source>“Can I Still Win?” counts as help. If you use it, this board sets no record.</source>
        <translation>«&#xa0;Puis-je encore gagner&#xa0;?&#xa0;» est une aide. Si vous l’utilisez, ce plateau ne comptera pas pour les records.</translation>
    </message>
</context>
<context>
    <name>LampStat</name>
    <message>
        <source>Can I still win?</source>
        <translation>Puis-je encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Non</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>An answer to &quot;Can I still win?&quot;</extracomment>
        <translation>Pas sûr</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this language, in itself.</extracomment>
        <translation>Français</translation>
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
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>All languages but English were translated by an AI model.</source>
        <translation>Toutes les langues sauf l’anglais ont été traduites par un modèle d’IA.</translation>
    </message>
</context>
<context>
    <name>LessonOffer</name>
    <message>
        <source>Welcome to Lianliankan</source>
        <translation>Bienvenue dans Lianliankan</translation>
    </message>
    <message>
        <source>New to the game? Five tiny boards teach it in about a minute.</source>
        <translation>Vous débutez&#xa0;? Cinq mini-plateaux vous apprennent le jeu en une minute environ.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>The lesson is always in the Help menu.</source>
        <translation>La leçon reste disponible dans le menu Aide.</translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Niveau %1 réussi</translation>
    </message>
    <message>
        <source>“%1” is in your gallery.</source>
        <extracomment>%1 is the name of a picture.</extracomment>
        <translation>«&#xa0;%1&#xa0;» rejoint votre galerie.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Au prochain niveau&#xa0;:</translation>
    </message>
</context>
<context>
    <name>LevelSuggestion</name>
    <message>
        <source>Suggested level</source>
        <extracomment>The strength of the computer players.</extracomment>
        <translation>Niveau conseillé</translation>
    </message>
    <message>
        <source>This level suits your rating of %1.</source>
        <extracomment>%1 is a number, such as 1240. The level is the strength of the computer players.</extracomment>
        <translation>Ce niveau convient à votre cote de %1.</translation>
    </message>
    <message>
        <source>Make All Beginner</source>
        <extracomment>A button that sets every computer player to the level Beginner.</extracomment>
        <translation>Tous en Débutant</translation>
    </message>
    <message>
        <source>Make All Casual</source>
        <extracomment>A button that sets every computer player to the level Casual.</extracomment>
        <translation>Tous en Amateur</translation>
    </message>
    <message>
        <source>Make All Strong</source>
        <extracomment>A button that sets every computer player to the level Strong.</extracomment>
        <translation>Tous en Expert</translation>
    </message>
    <message>
        <source>Make All Master</source>
        <extracomment>A button that sets every computer player to the level Master.</extracomment>
        <translation>Tous en Maître</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Game</source>
        <extracomment>The tab of the game&apos;s own licence.</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Libraries</source>
        <extracomment>The tab of the software libraries&apos; licences.</extracomment>
        <translation>Bibliothèques</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Page</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Selected</source>
        <extracomment>This describes a tile.</extracomment>
        <translation>Sélectionnée</translation>
    </message>
    <message>
        <source>Equal tiles</source>
        <translation>Tuiles identiques</translation>
    </message>
    <message>
        <source>The tile that you picked first.</source>
        <translation>La tuile que vous avez choisie en premier.</translation>
    </message>
    <message>
        <source>A pair that you can match.</source>
        <translation>Une paire que vous pouvez relier.</translation>
    </message>
    <message>
        <source>Lit by a right click or a long press.</source>
        <translation>Allumées par un clic droit ou un appui long.</translation>
    </message>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation>Videz le plateau, deux tuiles à la fois. Deux tuiles identiques disparaissent quand un trait les relie en deux virages au plus. Le trait ne traverse que des cases vides, et peut contourner le plateau par l’extérieur.</translation>
    </message>
    <message>
        <source>Straight</source>
        <extracomment>A line with no turn.</extracomment>
        <translation>Tout droit</translation>
    </message>
    <message>
        <source>One turn</source>
        <extracomment>A line with one bend.</extracomment>
        <translation>Un virage</translation>
    </message>
    <message>
        <source>Two turns</source>
        <extracomment>A line with two bends.</extracomment>
        <translation>Deux virages</translation>
    </message>
    <message>
        <source>If no line joins two equal tiles, a dotted line and a cross show what is in the way.</source>
        <translation>Si aucun trait ne relie deux tuiles identiques, un pointillé et une croix montrent ce qui bloque.</translation>
    </message>
    <message>
        <source>Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.</source>
        <translation>Un plateau qui vient d’être distribué ou mélangé peut toujours être vidé, mais un ordre mal choisi peut mener à une impasse. «&#xa0;Indice&#xa0;» montre une paire qui mène à la victoire, et vous prévient s’il n’en connaît aucune. En Classique, Arcade et Voyage, «&#xa0;Annuler&#xa0;» retire le coup et ses points, et coûte 500&#xa0;points de plus. Les paires s’enchaînent et comptent «&#xa0;d’affilée&#xa0;» tant que chacune suit la précédente dans les quatre secondes.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>You were in a room with others. If it is still open, you can go back to it.</source>
        <translation>Vous étiez dans un salon avec d’autres joueurs. S’il est encore ouvert, vous pouvez y retourner.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <extracomment>A button that goes back into a room.</extracomment>
        <translation>Y retourner</translation>
    </message>
    <message>
        <source>Change Relay…</source>
        <translation>Changer de relais…</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried, so this code lets no one in for now.</source>
        <translation>Trop de codes erronés ont été essayés&#xa0;: ce code ne laisse plus entrer personne pour l’instant.</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>Nouveau code</translation>
    </message>
</context>
<context>
    <name>LobbyFooter</name>
    <message>
        <source>A round needs two players.</source>
        <translation>Il faut deux joueurs par manche.</translation>
    </message>
    <message>
        <source>Each team needs a player.</source>
        <translation>Il faut un joueur par équipe.</translation>
    </message>
    <message>
        <source>A round needs a person in one of the seats.</source>
        <translation>Il faut au moins un humain parmi les joueurs.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Connexion perdue. Nouvelle tentative…</translation>
    </message>
    <message>
        <source>You will watch the next round.</source>
        <translation>Vous regarderez la prochaine manche.</translation>
    </message>
    <message>
        <source>The round begins when everyone is ready.</source>
        <translation>La manche commence quand tout le monde est prêt.</translation>
    </message>
    <message>
        <source>Close Room</source>
        <translation>Fermer le salon</translation>
    </message>
    <message>
        <source>Leave Room</source>
        <translation>Quitter le salon</translation>
    </message>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that starts the round.</extracomment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Not Ready</source>
        <extracomment>A button with which the player takes back &quot;I am ready&quot;.</extracomment>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Il n’y a plus de place.</translation>
    </message>
</context>
<context>
    <name>LobbyHeading</name>
    <message>
        <source>Clear one board together, before the time runs out.</source>
        <translation>Videz ensemble le même plateau avant la fin du temps.</translation>
    </message>
    <message>
        <source>Everyone gets the same board. The first to clear it wins.</source>
        <translation>Tout le monde reçoit le même plateau. Le premier à le vider gagne.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The choice of which game to play.</extracomment>
        <translation>Jeu</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Computer partner</source>
        <translation>Partenaire virtuel</translation>
    </message>
    <message>
        <source>Plays with the keys</source>
        <translation>Joue au clavier</translation>
    </message>
    <message>
        <source>Plays with the mouse</source>
        <translation>Joue à la souris</translation>
    </message>
    <message>
        <source>Host</source>
        <extracomment>A noun: the player who opened the room.</extracomment>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Connexion perdue</translation>
    </message>
    <message>
        <source>Is ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Pas encore prêt</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>%n paire d’avance</numerusform>
            <numerusform>%n paires d’avance</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name.</extracomment>
        <translation>%1 (vous)</translation>
    </message>
    <message>
        <source>Name and Face…</source>
        <translation>Nom et avatar…</translation>
    </message>
    <message>
        <source>Level of %1</source>
        <extracomment>%1 is the name of a computer player. The level is its strength.</extracomment>
        <translation>Niveau pour %1</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The blue team.</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>The red team.</extracomment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is a team, such as &quot;Red team&quot;.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>A button. %1 is the name of a player or a watcher.</extracomment>
        <translation>Retirer %1</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Add a Computer Partner</source>
        <translation>Ajouter un partenaire virtuel</translation>
    </message>
    <message>
        <source>Add a Computer Player</source>
        <translation>Ajouter un joueur virtuel</translation>
    </message>
    <message>
        <source>Add a Player at This Keyboard</source>
        <translation>Ajouter un joueur à ce clavier</translation>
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
            <numerusform>Il faut %n étoile du Voyage. Vous en avez %1.</numerusform>
            <numerusform>Il faut %n étoiles du Voyage. Vous en avez %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>Wait until your pictures are ready.</source>
        <translation>Attendez que vos images soient prêtes.</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>Fruit and Veg</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Fruits et légumes</translation>
    </message>
    <message>
        <source>Dim Sum</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Dim sum</translation>
    </message>
    <message>
        <source>Mahjong</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Mah-jong</translation>
    </message>
    <message>
        <source>My Pictures</source>
        <extracomment>The name of a set of tiles.</extracomment>
        <translation>Mes images</translation>
    </message>
    <message>
        <source>Tiles and Background</source>
        <translation>Tuiles et arrière-plan</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1 (KDE)</source>
        <extracomment>%1 is the name of a set of tiles from KDE&apos;s games.</extracomment>
        <translation>%1 (KDE)</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation>Choisir un dossier d’images…</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures…</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Découper une planche d’images…</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>The background that the game has at first.</extracomment>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Colour…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Couleur…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <extracomment>A noun, on a button that chooses a background of this kind.</extracomment>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Each picture that you earn in Journey adds a background.</source>
        <translation>Chaque image gagnée dans le Voyage ajoute un arrière-plan.</translation>
    </message>
</context>
<context>
    <name>LostBar</name>
    <message>
        <source>Dead End</source>
        <extracomment>A title: no pair can be joined.</extracomment>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>No Way to Win</source>
        <extracomment>A title: the puzzle can no longer be cleared.</extracomment>
        <translation>Victoire impossible</translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation>Aucune paire à relier.</translation>
    </message>
    <message>
        <source>Play on to see why, or take it back.</source>
        <translation>Continuez pour voir pourquoi, ou annulez l’erreur.</translation>
    </message>
    <message>
        <source>Take Back</source>
        <extracomment>This undoes the move that lost the puzzle, and any after it.</extracomment>
        <translation>Annuler l’erreur</translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Indices %1</translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Mélanges %1</translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <extracomment>%1 is a gain or a loss of seconds with its sign, such as +10.</extracomment>
        <translation>Temps %1&#xa0;s</translation>
    </message>
    <message>
        <source>Score %1</source>
        <extracomment>%1 is a gain or a loss with its sign, such as +1. The word is a noun.</extracomment>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Lucky!</source>
        <extracomment>A cry when chance gives the player something.</extracomment>
        <translation>Chance&#xa0;!</translation>
    </message>
    <message>
        <source>Unlucky!</source>
        <extracomment>A cry when chance takes something from the player.</extracomment>
        <translation>Malchance&#xa0;!</translation>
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
        <translation>Barre de menus</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>menu</comment>
        <extracomment>The title of the menu that holds Hint, Shuffle and Undo.</extracomment>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>The title of a menu.</extracomment>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
</context>
<context>
    <name>MakingNote</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’une énigme…</translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tuile</numerusform>
            <numerusform>%n tuiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapNameDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save Shape</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Tapez d’abord un nom.</translation>
    </message>
    <message>
        <source>The shape’s name</source>
        <translation>Nom de la forme</translation>
    </message>
    <message>
        <source>You have another shape of this name.</source>
        <translation>Vous avez déjà une forme de ce nom.</translation>
    </message>
</context>
<context>
    <name>MapNames</name>
    <message>
        <source>Rectangle</source>
        <extracomment>This and those that follow are the names of shapes in which tiles are laid out.</extracomment>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Cloche</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Arch Bridge</source>
        <translation>Pont en arc</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Gâteau</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Chameau</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Checks</source>
        <extracomment>A chequered pattern.</extracomment>
        <translation>Damier</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Échiquier</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <extracomment>A pattern of V-shaped stripes.</extracomment>
        <translation>Chevrons</translation>
    </message>
    <message>
        <source>Rain Cloud</source>
        <translation>Nuage de pluie</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Tasse à thé</translation>
    </message>
    <message>
        <source>Diamond</source>
        <extracomment>A cut gem.</extracomment>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaure</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Coupe</translation>
    </message>
    <message>
        <source>Great Wall</source>
        <translation>Grande Muraille</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Ice Cream</source>
        <translation>Cornet de glace</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>A key that opens a lock.</extracomment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treillis</translation>
    </message>
    <message>
        <source>Lozenges</source>
        <extracomment>A pattern of small rhombuses.</extracomment>
        <translation>Losanges</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Snowy Mountain</source>
        <translation>Mont enneigé</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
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
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>A toy windmill.</extracomment>
        <translation>Moulinet</translation>
    </message>
    <message>
        <source>Plane</source>
        <extracomment>An aeroplane.</extracomment>
        <translation>Avion</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Flocon</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Bonhomme</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Sous-marin</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>A target for archery.</extracomment>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Train</translation>
    </message>
    <message>
        <source>Pine Tree</source>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipe</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Parapluie</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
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
        <translation>Avance sur %1</translation>
    </message>
    <message>
        <source>You missed %1 by</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Retard sur %1</translation>
    </message>
    <message>
        <source>You equalled %1</source>
        <extracomment>%1 is a friend&apos;s time, such as 1:23.</extracomment>
        <translation>Vous avez égalé %1</translation>
    </message>
    <message>
        <source>Under par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Repère (%1) battu de</translation>
    </message>
    <message>
        <source>Over par (%1) by</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16. This is a label, and the difference stands in a column beside it.</extracomment>
        <translation>Repère (%1) manqué de</translation>
    </message>
    <message>
        <source>Right on par (%1)</source>
        <extracomment>%1 is the Daily&apos;s standard time, such as 3:16.</extracomment>
        <translation>Pile au repère (%1)</translation>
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
        <translation>À plusieurs</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Level after level, with Arcade and Rush</source>
        <translation>Niveau après niveau, avec Arcade et Sprint</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Fifteen landscapes, each with a trail</source>
        <translation>Quinze paysages, chacun avec son sentier</translation>
    </message>
    <message>
        <source>Relax</source>
        <extracomment>The name of a group of modes that have no time limit.</extracomment>
        <translation>Détente</translation>
    </message>
    <message>
        <source>Free Play, and Five &amp; Snake</source>
        <translation>Jeu libre et Gomoku&#xa0;&amp;&#xa0;Serpent</translation>
    </message>
    <message>
        <source>Daily and Puzzles</source>
        <translation>Défi du jour et Énigmes</translation>
    </message>
    <message>
        <source>A board a day, and endless puzzles</source>
        <translation>Un plateau par jour et des énigmes sans fin</translation>
    </message>
    <message>
        <source>Race, or clear a board together</source>
        <translation>Faites la course, ou faites équipe</translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of the option to play with no clock.</extracomment>
        <translation>Zen</translation>
    </message>
    <message>
        <source>Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.</source>
        <translation>Choisissez le rythme Zen en lançant Classique, Arcade ou Voyage, et il n’y a plus de chrono. La partie ne donne alors aucun bonus de temps et n’entre pas dans le top 10. Dans le Voyage, elle rapporte les images et jusqu’à deux étoiles.</translation>
    </message>
</context>
<context>
    <name>ModeStatistics</name>
    <message>
        <source>Rounds played</source>
        <translation>Manches jouées</translation>
    </message>
    <message>
        <source>Boards played</source>
        <translation>Plateaux joués</translation>
    </message>
    <message>
        <source>Puzzles played</source>
        <translation>Énigmes jouées</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Énigmes résolues</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Plateaux vidés</translation>
    </message>
    <message>
        <source>Gomoku wins</source>
        <translation>Gomokus gagnés</translation>
    </message>
    <message>
        <source>Pairs matched</source>
        <translation>Paires reliées</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Temps de jeu</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>The most quick matches that followed one another.</extracomment>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Seconds a pair, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s seconds a pair, such as 2.4.</extracomment>
        <translation>Secondes par paire, à chaque partie. Dernière&#xa0;: %1</translation>
    </message>
    <message>
        <source>Scores, game by game. Last: %1</source>
        <extracomment>The caption of a chart. %1 is the last game&apos;s score.</extracomment>
        <translation>Score de chaque partie. Dernier&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Classic</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation>Videz chaque plateau avant la fin du temps, qui diminue à chaque niveau. Les secondes, indices et mélanges économisés se changent en points.</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>The name of a mode that is a race against one clock.</extracomment>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>One clock for the whole game, and a new shape on every level. Each match wins a little time. Quick matches in a row multiply your points, and every fifth earns an item.</source>
        <translation>Un seul chrono pour toute la partie, et une nouvelle forme à chaque niveau. Chaque paire rapporte un peu de temps. Enchaînez rapidement les paires pour multiplier vos points&#xa0;: une sur cinq donne alors un objet.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Eleven levels, and in each the tiles slide another way. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation>Onze niveaux, chacun avec sa façon de faire glisser les tuiles. Chaque paire rapporte un peu de temps, et parfois le hasard donne ou reprend.</translation>
    </message>
    <message>
        <source>Best on Easy: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Record Facile&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Best on Normal: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Record Normal&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Best on Hard: %L1</source>
        <extracomment>%L1 is the best score at this difficulty.</extracomment>
        <translation>Record Difficile&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Journey</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Uncover fifteen pictures for your gallery. Each also opens a trail of five levels, with new shapes and goals. Stars unlock tile backs and table cloths, and a lost level is simply tried again.</source>
        <translation>Dévoilez quinze images pour votre galerie. Chacune ouvre aussi un sentier de cinq niveaux, aux formes et objectifs inédits. Les étoiles débloquent des dos de tuiles et des tapis, et un niveau perdu se rejoue, tout simplement.</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned.</extracomment>
        <translation>Images&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Pictures: %1 of %2 · Stars: %3</source>
        <extracomment>%1 of the Journey&apos;s %2 pictures have been earned, and %3 stars in all.</extracomment>
        <translation>Images&#xa0;: %1 sur %2 · Étoiles&#xa0;: %3</translation>
    </message>
    <message>
        <source>Free Play</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Any size, shape and sliding, with no time limit. “Can I Still Win?” tells you just that, and Back to Winnable undoes matches until you can. Best times count only without help.</source>
        <translation>Taille, forme et glissement au choix, sans limite de temps. «&#xa0;Puis-je encore gagner&#xa0;?&#xa0;» vous dit si le plateau est gagnable, et «&#xa0;Revenir avant l’erreur&#xa0;» annule des coups jusqu’à ce qu’il le soit. Les meilleurs temps ne comptent que sans aide.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>The name of the mode that has a new board each day. It is also used as a noun.</extracomment>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. See how many days in a row you can clear it.</source>
        <translation>Le même plateau de Jeu libre pour tout le monde, renouvelé chaque jour. Combien de jours d’affilée le viderez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <extracomment>%1 is a number of days.</extracomment>
        <translation>Jours d’affilée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Small boards with no clock, on which most ways of playing fail. Point at a pair to see how the tiles would slide. Your rating picks the grade, and only a first try moves it: a losing move, a hint or giving up is a miss.</source>
        <translation>De petits plateaux sans chrono, où la plupart des choix mènent à une impasse. Pointez une paire pour voir comment les tuiles glisseraient. Votre cote fixe le degré, et seul le premier essai la fait varier&#xa0;: un coup perdant, un indice ou un abandon vaut un échec.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>Duel</source>
        <extracomment>The name of a mode.</extracomment>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Rounds won: %1 of %2</source>
        <extracomment>%1 is the number of rounds won, and %2 the number played.</extracomment>
        <translation>Manches gagnées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>The name of the mode in which all players share one board.</extracomment>
        <translation>Coop</translation>
    </message>
    <message>
        <source>Most boards in a row: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of boards.</extracomment>
        <translation>Record de plateaux d’affilée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <extracomment>The name of a mode that joins Gomoku (five in a row) and Snake.</extracomment>
        <translation>Gomoku &amp; Serpent</translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <extracomment>%1 is the player&apos;s record, a number of rounds.</extracomment>
        <translation>Record de manches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Learn to Play</source>
        <translation>Apprendre à jouer</translation>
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
        <translation>Coups</translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation>Choisir la musique</translation>
    </message>
    <message>
        <source>Play This Folder</source>
        <extracomment>A button that plays the music in a folder.</extracomment>
        <translation>Lire ce dossier</translation>
    </message>
    <message>
        <source>Play the whole folder</source>
        <extracomment>A tick box in the desktop&apos;s file dialog.</extracomment>
        <translation>Lire tout le dossier</translation>
    </message>
</context>
<context>
    <name>MusicDialog</name>
    <message>
        <source>Playlist: %L1 of %L2</source>
        <extracomment>%L1 is the number of the track that is playing, and %L2 the number of tracks.</extracomment>
        <translation>Playlist&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Volume musique</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Volume effets</translation>
    </message>
</context>
<context>
    <name>MusicDrop</name>
    <message>
        <source>Drop to play as the music</source>
        <translation>Déposez pour lire cette musique</translation>
    </message>
</context>
<context>
    <name>MusicFolderChooser</name>
    <message>
        <source>Choose a Folder of Music</source>
        <translation>Choisir un dossier de musique</translation>
    </message>
</context>
<context>
    <name>MusicMenu</name>
    <message>
        <source>Playback</source>
        <extracomment>The title of a submenu that controls the music.</extracomment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>The title of a submenu that chooses what music is repeated.</extracomment>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>The List</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>La liste</translation>
    </message>
    <message>
        <source>One Track</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Le morceau</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what music is repeated.</extracomment>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Music Volume</source>
        <translation>Volume musique</translation>
    </message>
    <message>
        <source>Effects Volume</source>
        <translation>Volume effets</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation>Vous entrez dans le top 10</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your last game scored enough for the Hall of Fame.</source>
        <translation>Votre dernière partie vous ouvre les portes du palmarès.</translation>
    </message>
    <message>
        <source>Place</source>
        <extracomment>The player&apos;s position in the top ten.</extracomment>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A new record: place 1!</source>
        <translation>Nouveau record&#xa0;: 1re place&#xa0;!</translation>
    </message>
    <message>
        <source>Place %1 in the top ten!</source>
        <extracomment>%1 is a position, from 2 to 10.</extracomment>
        <translation>%1e place du top 10&#xa0;!</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anonyme</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message>
        <source>You</source>
        <extracomment>This stands alone, in place of the player&apos;s own name.</extracomment>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Équipe bleue</translation>
    </message>
    <message>
        <source>Red team</source>
        <translation>Équipe rouge</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>This player has cleared the board.</extracomment>
        <translation>Plateau vidé</translation>
    </message>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>Hors jeu, reste %n</numerusform>
            <numerusform>Hors jeu, reste %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>%n tuile restante</numerusform>
            <numerusform>%n tuiles restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
    <message>
        <source>red heart</source>
        <extracomment>The first of six marks that tell the players apart.</extracomment>
        <translation>cœur rouge</translation>
    </message>
    <message>
        <source>blue drop</source>
        <translation>goutte bleue</translation>
    </message>
    <message>
        <source>yellow lightning</source>
        <translation>éclair jaune</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>lune violette</translation>
    </message>
    <message>
        <source>green sprout</source>
        <translation>pousse verte</translation>
    </message>
    <message>
        <source>pink blossom</source>
        <translation>fleur rose</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Watermelon</source>
        <extracomment>The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.</extracomment>
        <translation>Pastèque</translation>
    </message>
    <message>
        <source>Bananas</source>
        <translation>Bananes</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Raisin</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerises</translation>
    </message>
    <message>
        <source>Pineapple</source>
        <translation>Ananas</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Carotte</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fraise</translation>
    </message>
    <message>
        <source>Aubergine</source>
        <translation>Aubergine</translation>
    </message>
    <message>
        <source>Bok choy</source>
        <translation>Pak-choï</translation>
    </message>
    <message>
        <source>Lotus root</source>
        <translation>Racine de lotus</translation>
    </message>
    <message>
        <source>Shiitake mushroom</source>
        <translation>Shiitaké</translation>
    </message>
    <message>
        <source>Sweetcorn</source>
        <translation>Maïs</translation>
    </message>
    <message>
        <source>Dragon fruit</source>
        <translation>Fruit du dragon</translation>
    </message>
    <message>
        <source>Peach</source>
        <comment>fruit</comment>
        <translation>Pêche</translation>
    </message>
    <message>
        <source>Chilli</source>
        <translation>Piment</translation>
    </message>
    <message>
        <source>Star fruit</source>
        <translation>Carambole</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Citrouille</translation>
    </message>
    <message>
        <source>Pea pod</source>
        <translation>Petits pois</translation>
    </message>
    <message>
        <source>Garlic</source>
        <translation>Ail</translation>
    </message>
    <message>
        <source>Bottle gourd</source>
        <translation>Calebasse</translation>
    </message>
    <message>
        <source>Persimmon</source>
        <translation>Kaki</translation>
    </message>
    <message>
        <source>Lychee</source>
        <translation>Litchi</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brocoli</translation>
    </message>
    <message>
        <source>Mangosteen</source>
        <translation>Mangoustan</translation>
    </message>
    <message>
        <source>Bamboo shoot</source>
        <translation>Pousse de bambou</translation>
    </message>
    <message>
        <source>Avocado</source>
        <translation>Avocat</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarine</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>Grenade</translation>
    </message>
    <message>
        <source>Peanut</source>
        <translation>Cacahuète</translation>
    </message>
    <message>
        <source>Radish</source>
        <translation>Radis</translation>
    </message>
    <message>
        <source>Coconut</source>
        <translation>Noix de coco</translation>
    </message>
    <message>
        <source>Durian</source>
        <translation>Durian</translation>
    </message>
    <message>
        <source>Spring onion</source>
        <translation>Ciboule</translation>
    </message>
    <message>
        <source>Blueberries</source>
        <translation>Myrtilles</translation>
    </message>
    <message>
        <source>Sugar cane</source>
        <translation>Canne à sucre</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Pomme</translation>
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
        <translation>Thé aux perles</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Longevity peach bun</source>
        <translation>Brioche pêche de longévité</translation>
    </message>
    <message>
        <source>Mooncake</source>
        <translation>Gâteau de lune</translation>
    </message>
    <message>
        <source>Ice cream cone</source>
        <translation>Cornet de glace</translation>
    </message>
    <message>
        <source>Wrapped candy</source>
        <translation>Bonbon</translation>
    </message>
    <message>
        <source>Strawberry cake</source>
        <translation>Gâteau aux fraises</translation>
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
        <translation>Pain d’épices</translation>
    </message>
    <message>
        <source>Lollipop</source>
        <translation>Sucette</translation>
    </message>
    <message>
        <source>Chocolate bar</source>
        <translation>Tablette de chocolat</translation>
    </message>
    <message>
        <source>Egg tart</source>
        <translation>Tarte aux œufs</translation>
    </message>
    <message>
        <source>Taiyaki</source>
        <translation>Taiyaki</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>Sucre d’orge</translation>
    </message>
    <message>
        <source>Macarons</source>
        <translation>Macarons</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Bretzel</translation>
    </message>
    <message>
        <source>Cupcake</source>
        <translation>Cupcake</translation>
    </message>
    <message>
        <source>Caramel pudding</source>
        <translation>Crème caramel</translation>
    </message>
    <message>
        <source>Ice pop</source>
        <translation>Glace à l’eau</translation>
    </message>
    <message>
        <source>Dumpling</source>
        <translation>Ravioli chinois</translation>
    </message>
    <message>
        <source>Box of chocolates</source>
        <translation>Boîte de chocolats</translation>
    </message>
    <message>
        <source>Swiss roll</source>
        <translation>Gâteau roulé</translation>
    </message>
    <message>
        <source>Pancakes</source>
        <translation>Pancakes</translation>
    </message>
    <message>
        <source>Cotton candy</source>
        <translation>Barbe à papa</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Gelée</translation>
    </message>
    <message>
        <source>Egg waffle</source>
        <translation>Gaufre à bulles</translation>
    </message>
    <message>
        <source>Honey pot</source>
        <translation>Pot de miel</translation>
    </message>
    <message>
        <source>Croissant</source>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Mango shaved ice</source>
        <translation>Glace pilée à la mangue</translation>
    </message>
    <message>
        <source>Spring rolls</source>
        <translation>Nems</translation>
    </message>
    <message>
        <source>Gummy bear</source>
        <translation>Ourson gélifié</translation>
    </message>
    <message>
        <source>Birthday cake</source>
        <translation>Gâteau de fête</translation>
    </message>
    <message>
        <source>Rat</source>
        <extracomment>The first of the animals on the tiles. The first twelve are the Chinese zodiac.</extracomment>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Ox</source>
        <translation>Buffle</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Goat</source>
        <translation>Chèvre</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Singe</translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation>Coq</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Koi</source>
        <translation>Carpe koï</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Grue</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Paon</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Cerf</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Hérisson</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Roussette</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Hippocampe</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Libellule</translation>
    </message>
    <message>
        <source>Stone</source>
        <extracomment>An obstacle on the board.</extracomment>
        <translation>Rocher</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <extracomment>%1 is the number of one of the player&apos;s own pictures.</extracomment>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de cercle</translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de bambou</translation>
    </message>
    <message>
        <source>Red dragon</source>
        <extracomment>The dragons and the winds are mahjong tiles.</extracomment>
        <translation>Dragon rouge</translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation>Dragon vert</translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation>Dragon blanc</translation>
    </message>
    <message>
        <source>East wind</source>
        <translation>Vent d’est</translation>
    </message>
    <message>
        <source>South wind</source>
        <translation>Vent du sud</translation>
    </message>
    <message>
        <source>West wind</source>
        <translation>Vent d’ouest</translation>
    </message>
    <message>
        <source>North wind</source>
        <translation>Vent du nord</translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <extracomment>A mahjong tile. %1 is its number, from 1 to 9.</extracomment>
        <translation>%1 de caractère</translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <extracomment>A flower tile in mahjong.</extracomment>
        <translation>Fleur de prunier</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Orchidée</translation>
    </message>
    <message>
        <source>%1, to rescue</source>
        <extracomment>A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in &quot;Rat in ice&quot;.</extracomment>
        <translation>%1, à sauver</translation>
    </message>
    <message>
        <source>%1 in ice</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1 dans la glace</translation>
    </message>
    <message>
        <source>%1 with a key</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;. The key opens locks.</extracomment>
        <translation>%1 avec une clé</translation>
    </message>
    <message>
        <source>%1, locked</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;.</extracomment>
        <translation>%1, sous cadenas</translation>
    </message>
    <message>
        <source>Veiled tile</source>
        <translation>Tuile voilée</translation>
    </message>
    <message>
        <source>%1 under a veil</source>
        <extracomment>%1 is a tile&apos;s picture, such as &quot;Rat&quot;, which shows only while the tile is selected.</extracomment>
        <translation>%1 sous un voile</translation>
    </message>
    <message>
        <source>Jade tile back</source>
        <extracomment>A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.</extracomment>
        <translation>Dos de tuile jade</translation>
    </message>
    <message>
        <source>Coral tile back</source>
        <translation>Dos de tuile corail</translation>
    </message>
    <message>
        <source>Indigo tile back</source>
        <translation>Dos de tuile indigo</translation>
    </message>
    <message>
        <source>Plum tile back</source>
        <extracomment>Plum is a colour.</extracomment>
        <translation>Dos de tuile prune</translation>
    </message>
    <message>
        <source>Gold tile back</source>
        <translation>Dos de tuile doré</translation>
    </message>
    <message>
        <source>Bamboo table cloth</source>
        <translation>Tapis bambou</translation>
    </message>
    <message>
        <source>Wave table cloth</source>
        <translation>Tapis à vagues</translation>
    </message>
    <message>
        <source>Brocade table cloth</source>
        <translation>Tapis de brocart</translation>
    </message>
    <message>
        <source>Starry table cloth</source>
        <translation>Tapis étoilé</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>%1 says what lies in a cell, such as &quot;Rat&quot;. %2 and %3 are numbers.</extracomment>
        <translation>%1, ligne %2, colonne %3</translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <extracomment>The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming&apos;s tale.</extracomment>
        <translation>Source aux fleurs de pêcher</translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation>La rivière Li à l’aube</translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation>Collines de thé sous la pluie</translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation>Village sur l’eau</translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation>Mer de bambous</translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation>Lotus du lac de l’Ouest</translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation>Rizières en terrasse</translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation>Nuages des monts Jaunes</translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation>Source du Croissant</translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation>Soir sur la steppe</translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation>La Grande Muraille en automne</translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation>Lune de la mi-automne</translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation>Lac des monts enneigés</translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation>Prunier fleuri sous la neige</translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation>Fête des lanternes</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>A difficulty.</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Most Rounds</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to win the most rounds.</extracomment>
        <translation>Max de manches</translation>
    </message>
    <message>
        <source>Most Points</source>
        <extracomment>A variant of Five &amp; Snake, whose goal is to score the most points.</extracomment>
        <translation>Max de points</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The first of four strengths of a computer player.</extracomment>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Casual</source>
        <extracomment>The second of four strengths of a computer player.</extracomment>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Strong</source>
        <extracomment>The third of four strengths of a computer player.</extracomment>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The highest of four strengths of a computer player.</extracomment>
        <translation>Maître</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 is the game&apos;s heading. Relaxed is the option to play with no clock.</extracomment>
        <translation>%1 · Zen</translation>
    </message>
    <message>
        <source>%1 · no record: known board</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was known.</extracomment>
        <translation>%1 · hors&#xa0;record&#xa0;: plateau connu</translation>
    </message>
    <message>
        <source>%1 · no record: seen before</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because its board was seen before.</extracomment>
        <translation>%1 · hors&#xa0;record&#xa0;: déjà vu</translation>
    </message>
    <message>
        <source>%1 · no record: help used</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player had help.</extracomment>
        <translation>%1 · hors&#xa0;record&#xa0;: avec aide</translation>
    </message>
    <message>
        <source>%1 · no record: went back</source>
        <extracomment>%1 is the game&apos;s heading. The game sets no record, because the player went back to an earlier move.</extracomment>
        <translation>%1 · hors&#xa0;record&#xa0;: retour arrière</translation>
    </message>
    <message>
        <source>No sliding</source>
        <extracomment>The first of the ways in which tiles move after a match. &quot;Slide down&quot; and the rest describe, and do not command.</extracomment>
        <translation>Sans glissement</translation>
    </message>
    <message>
        <source>Slide down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>Slide to the top and bottom</source>
        <translation>Vers le haut et le bas</translation>
    </message>
    <message>
        <source>Slide to both sides</source>
        <translation>Vers les deux côtés</translation>
    </message>
    <message>
        <source>Slide to the middle row</source>
        <translation>Vers la ligne du milieu</translation>
    </message>
    <message>
        <source>Slide to the middle column</source>
        <translation>Vers la colonne du milieu</translation>
    </message>
    <message>
        <source>Top slides left, bottom right</source>
        <translation>Le haut à gauche, le bas à droite</translation>
    </message>
    <message>
        <source>Left slides down, right up</source>
        <translation>La gauche descend, la droite monte</translation>
    </message>
    <message>
        <source>Slide to the corners</source>
        <translation>Vers les coins</translation>
    </message>
    <message>
        <source>Slide to the centre</source>
        <translation>Vers le centre</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Game saved.</source>
        <translation>Jeu sauvegardé.</translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation>Sauvegarde chargée.</translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation>Il n’y a aucune sauvegarde.</translation>
    </message>
    <message>
        <source>Copied the board code %1</source>
        <extracomment>%1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.</extracomment>
        <translation>Code du plateau copié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it into Play Board Code.</source>
        <translation>Copié. Vos amis peuvent le coller dans «&#xa0;Jouer un code&#xa0;».</translation>
    </message>
    <message>
        <source>You drew in another window. The drawing is now as you left it there.</source>
        <translation>Vous avez dessiné dans une autre fenêtre. Voici le dessin tel que vous l’y avez laissé.</translation>
    </message>
    <message>
        <source>Copied the shape as text.</source>
        <translation>Forme copiée en tant que texte.</translation>
    </message>
    <message>
        <source>Saved as “%1”. You find it in Free Play.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>«&#xa0;%1&#xa0;» est enregistrée. Retrouvez-la en Jeu libre.</translation>
    </message>
    <message>
        <source>The shape is now called “%1”.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>La forme s’appelle désormais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Deleted “%1”. The drawing is still here.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>«&#xa0;%1&#xa0;» est supprimée. Le dessin est toujours là.</translation>
    </message>
    <message>
        <source>You have a shape called “%1” already.</source>
        <extracomment>%1 is the name of a shape.</extracomment>
        <translation>Vous avez déjà une forme nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The copied text is not a shape.</source>
        <translation>Le texte copié n’est pas une forme.</translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation>Appliqué à la prochaine partie Classique.</translation>
    </message>
    <message>
        <source>Added to your desktop’s menu. Preferences can take it off again.</source>
        <translation>Ajouté au menu de votre bureau. Vous pourrez l’en retirer dans les préférences.</translation>
    </message>
    <message>
        <source>Taken off your desktop’s menu.</source>
        <translation>Retiré du menu de votre bureau.</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Aucun périphérique audio n’a été trouvé&#xa0;: le jeu restera muet.</translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Nouvelle musique&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>Nouvelle musique&#xa0;: une liste de %n morceau.</numerusform>
            <numerusform>Nouvelle musique&#xa0;: une liste de %n morceaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures used: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Images utilisées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Duplicates skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Doublons ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unreadable files skipped: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Fichiers illisibles ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Files not needed: %1.</source>
        <extracomment>%1 is a number of picture files.</extracomment>
        <translation>Fichiers en trop&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This game went on in another window. It is now as you left it there.</source>
        <translation>Cette partie a continué dans une autre fenêtre. La voici telle que vous l’y avez laissée.</translation>
    </message>
    <message>
        <source>This game has ended in another window.</source>
        <translation>Cette partie s’est terminée dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>The date has gone back, so this Daily does not add to your days in a row.</source>
        <translation>La date a reculé&#xa0;: ce Défi du jour ne s’ajoute donc pas à vos jours d’affilée.</translation>
    </message>
    <message>
        <source>Cannot play “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>«&#xa0;%1&#xa0;» est illisible.</translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>%n autre morceau n’a pas pu être lu.</numerusform>
            <numerusform>%n autres morceaux n’ont pas pu être lus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot use “%1”.</source>
        <extracomment>%1 is the name of a file or a folder. A sentence with the cause follows.</extracomment>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: inutilisable.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>This tile is now selected.</source>
        <translation>Cette tuile est sélectionnée.</translation>
    </message>
    <message>
        <source>That move loses the puzzle.</source>
        <translation>Ce coup fait perdre l’énigme.</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>Le chrono est figé.</translation>
    </message>
    <message>
        <source>New item: %1.</source>
        <extracomment>%1 is the name of an item, such as Bomb.</extracomment>
        <translation>Nouvel objet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <extracomment>%1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.</extracomment>
        <translation>Indice&#xa0;: ligne %1, colonne %2 et ligne %3, colonne %4.</translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <extracomment>A screen reader says this when the tiles have been shuffled.</extracomment>
        <translation>Plateau mélangé.</translation>
    </message>
    <message>
        <source>Match undone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>Match redone.</source>
        <extracomment>A match is a move that takes a pair of tiles away.</extracomment>
        <translation>Coup rétabli.</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n d’affilée. Paires restantes&#xa0;: %1.</numerusform>
            <numerusform>%n d’affilée. Paires restantes&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <extracomment>A screen reader says this when a pair has gone. %1 is a number of pairs.</extracomment>
        <translation>Reliées. Paires restantes&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>%n tuile sauvée.</numerusform>
            <numerusform>%n tuiles sauvées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>%n clé prise.</numerusform>
            <numerusform>%n clés prises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>%n cadenas ouvert.</numerusform>
            <numerusform>%n cadenas ouverts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n tuile dégelée.</numerusform>
            <numerusform>%n tuiles dégelées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>%n voile levé.</numerusform>
            <numerusform>%n voiles levés.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pair can go, but a win is not certain.</source>
        <translation>Cette paire est libre, mais la victoire n’est pas assurée.</translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation>Cette paire est libre, mais il faudra annuler ou mélanger pour vider le plateau.</translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation>Aucune paire ne pouvait être reliée&#xa0;: les tuiles ont été mélangées.</translation>
    </message>
    <message>
        <source>The stones were in the way, and have crumbled.</source>
        <translation>Les rochers barraient le passage&#xa0;: ils se sont effondrés.</translation>
    </message>
    <message>
        <source>The locks were in the way, and have opened.</source>
        <translation>Les cadenas barraient le passage&#xa0;: ils se sont ouverts.</translation>
    </message>
    <message>
        <source>The ice was in the way, and has thawed.</source>
        <translation>La glace barrait le passage&#xa0;: elle a fondu.</translation>
    </message>
    <message>
        <source>This board can still be won, so there is no need to go back.</source>
        <translation>Ce plateau peut encore être gagné&#xa0;: inutile de revenir en arrière.</translation>
    </message>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>Retour à un plateau gagnable, %n coup plus tôt.</numerusform>
            <numerusform>Retour à un plateau gagnable, %n coups plus tôt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the start, as no later board was sure to be winnable.</source>
        <translation>Retour au début&#xa0;: aucune position ultérieure n’était gagnable à coup sûr.</translation>
    </message>
    <message>
        <source>Pick the tile to bomb.</source>
        <translation>Quelle tuile faire exploser&#xa0;?</translation>
    </message>
    <message>
        <source>Stuck? Hint shows a pair.</source>
        <translation>Vous séchez&#xa0;? Prenez un indice.</translation>
    </message>
</context>
<context>
    <name>OpenMapDialog</name>
    <message>
        <source>Start From a Shape</source>
        <translation>Partir d’une forme</translation>
    </message>
    <message>
        <source>Blank Sheet</source>
        <extracomment>A button that starts a drawing with no tiles.</extracomment>
        <translation>Page blanche</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your drawing is not saved. Until you quit, Undo brings it back.</source>
        <translation>Dessin non enregistré. Tant que le jeu est ouvert, «&#xa0;Actions &gt; Annuler&#xa0;» le récupère.</translation>
    </message>
</context>
<context>
    <name>OpenPairsStat</name>
    <message>
        <source>Open pairs</source>
        <extracomment>A label for the number of pairs that can be joined now.</extracomment>
        <translation>Paires libres</translation>
    </message>
</context>
<context>
    <name>OwnBar</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Tuiles</translation>
    </message>
</context>
<context>
    <name>OwnSide</name>
    <message>
        <source>Place</source>
        <comment>in a race</comment>
        <extracomment>The player&apos;s position in the race.</extracomment>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>that are left</comment>
        <extracomment>The label of the number of tiles that are left.</extracomment>
        <translation>Tuiles</translation>
    </message>
</context>
<context>
    <name>PaceChoice</name>
    <message>
        <source>No clock, and no place in the top ten.</source>
        <translation>Pas de chrono, et pas de place dans le top 10.</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>The label of the choice between Timed and Relaxed.</extracomment>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Timed</source>
        <extracomment>A pace: the game has a time limit.</extracomment>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A pace: the game has no clock.</extracomment>
        <translation>Zen</translation>
    </message>
</context>
<context>
    <name>ParStat</name>
    <message>
        <source>Par</source>
        <extracomment>The standard time for the day&apos;s board, as in golf.</extracomment>
        <translation>Repère</translation>
    </message>
</context>
<context>
    <name>PartnerCard</name>
    <message>
        <source>Has left</source>
        <extracomment>This player has left the room.</extracomment>
        <translation>N’est plus là</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <extracomment>A short name for the player who uses the keyboard.</extracomment>
        <translation>Clavier</translation>
    </message>
</context>
<context>
    <name>PartnerSelection</name>
    <message>
        <source>Selected by %1</source>
        <extracomment>A screen reader says this of a tile. %1 is a partner&apos;s name.</extracomment>
        <translation>Sélectionnée par %1</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Ready When You Are</source>
        <translation>Quand vous voulez</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The tiles show when you press Play.</source>
        <translation>Appuyez sur «&#xa0;Jouer&#xa0;» pour voir les tuiles.</translation>
    </message>
    <message>
        <source>The clock starts when you press Play.</source>
        <translation>Appuyez sur «&#xa0;Jouer&#xa0;» pour lancer le chrono.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button that starts the game.</extracomment>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>PhraseButton</name>
    <message>
        <source>Say…</source>
        <extracomment>A button that opens a list of phrases to send to the other players.</extracomment>
        <translation>Message…</translation>
    </message>
    <message>
        <source>Say Something</source>
        <translation>Dire quelque chose</translation>
    </message>
    <message>
        <source>Mute Phrases</source>
        <extracomment>This hides the phrases that other players send.</extracomment>
        <translation>Masquer les phrases</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Hello!</source>
        <translation>Bonjour&#xa0;!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Bonne chance&#xa0;!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>That was close!</source>
        <translation>C’était serré&#xa0;!</translation>
    </message>
    <message>
        <source>One more?</source>
        <extracomment>The player asks for another round.</extracomment>
        <translation>Encore une&#xa0;?</translation>
    </message>
    <message>
        <source>One moment, please.</source>
        <translation>Un petit instant&#xa0;!</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>I have to go. Bye!</source>
        <translation>Je dois filer. Salut&#xa0;!</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>A label for the player&apos;s shortest time.</extracomment>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation>Image précédente</translation>
    </message>
    <message>
        <source>This is your first picture.</source>
        <translation>C’est votre première image.</translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation>Image suivante</translation>
    </message>
    <message>
        <source>Clear more levels of the Journey to earn more pictures.</source>
        <translation>Réussissez d’autres niveaux du Voyage pour gagner d’autres images.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation>Jouer ce niveau</translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation>Mettre en arrière-plan</translation>
    </message>
</context>
<context>
    <name>PlayMenu</name>
    <message>
        <source>Items</source>
        <extracomment>The title of the submenu that holds Bomb, Freeze and the like.</extracomment>
        <translation>Objets</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Your Name and Face</source>
        <translation>Votre nom et votre avatar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A screen reader&apos;s name for the tabs of a dialog.</extracomment>
        <translation>Page</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>The tab of general preferences.</extracomment>
        <translation>Général</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <extracomment>These are the keys of the keyboard.</extracomment>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Every key is as it was at first.</source>
        <translation>Toutes les touches sont celles d’origine.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>Suivant (encore %n)</numerusform>
            <numerusform>Suivant (encore %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>encore %n</numerusform>
            <numerusform>encore %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>Give Up</source>
        <extracomment>A button that leaves a puzzle unsolved at its first try.</extracomment>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves a puzzle unsolved when nothing is at stake.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>counts as a miss</source>
        <extracomment>This follows a command&apos;s name: using it fails the first try at a puzzle.</extracomment>
        <translation>vaut un échec</translation>
    </message>
</context>
<context>
    <name>PuzzleExample</name>
    <message>
        <source>Preview of the board</source>
        <translation>Aperçu du plateau</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Look ahead before you match.</source>
        <translation>Anticipez avant de relier.</translation>
    </message>
    <message>
        <source>Point at a pair to see what would slide.</source>
        <translation>Pointez une paire pour voir ce qui glisserait.</translation>
    </message>
</context>
<context>
    <name>PuzzleRecord</name>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>Solved at the first try: %L1 of %L2</source>
        <extracomment>The player has tried %L2 rated puzzles, and solved %L1 of them without a miss.</extracomment>
        <translation>Résolues au premier essai&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Pas encore de record</translation>
    </message>
    <message>
        <source>Try a puzzle, and this chart will follow your rating.</source>
        <translation>Essayez une énigme, et ce graphique suivra votre cote.</translation>
    </message>
</context>
<context>
    <name>PuzzleSides</name>
    <message>
        <source>Rating</source>
        <extracomment>A label for the number that measures the player&apos;s skill at puzzles.</extracomment>
        <translation>Cote</translation>
    </message>
</context>
<context>
    <name>PuzzleStrip</name>
    <message>
        <source>Rating · %1</source>
        <extracomment>%1 names the present try at a puzzle, such as &quot;First try&quot; or &quot;Practice&quot;. The rating is shown below.</extracomment>
        <translation>Cote · %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTab</name>
    <message>
        <source>A small board and no clock. Most ways of playing fail: find one that clears it.</source>
        <translation>Un petit plateau, sans chrono. La plupart des choix mènent à une impasse&#xa0;: trouvez comment le vider.</translation>
    </message>
    <message>
        <source>Play a Friend’s Code…</source>
        <translation>Jouer le code d’un ami…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Suits My Rating</source>
        <extracomment>These are the two ways to play Puzzles. Practice is a noun.</extracomment>
        <translation>Selon ma cote</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Rating %1 · Grade %2</source>
        <extracomment>%1 is the player&apos;s rating, and %2 the grade that suits it, from 1 to 5.</extracomment>
        <translation>Cote %1 · Degré %2</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Degré au choix</translation>
    </message>
    <message>
        <source>Grade</source>
        <extracomment>This is how hard a puzzle is, from 1 to 5.</extracomment>
        <translation>Degré</translation>
    </message>
    <message>
        <source>Only your first try counts. A losing move, a hint or giving up is a miss.</source>
        <translation>Seul le premier essai compte. Un coup perdant, un indice ou un abandon vaut un échec.</translation>
    </message>
    <message>
        <source>Luck alone clears at most 1 in %L1. Your rating stays as it is.</source>
        <extracomment>%L1 is a number from 2 to 1000.</extracomment>
        <translation>En jouant au hasard, au plus 1&#xa0;chance sur&#xa0;%L1 de réussir. Votre cote ne change pas.</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit the Game?</source>
        <translation>Quitter le jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>A button that cancels leaving.</extracomment>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>A button that quits the game.</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>A Duel round with other players is under way. If you quit, you give it up.</source>
        <translation>Une manche de Duel est en cours avec d’autres joueurs. Si vous quittez, vous l’abandonnez.</translation>
    </message>
    <message>
        <source>You are the host of a room. If you quit, it closes for everyone.</source>
        <translation>Vous êtes l’hôte d’un salon. Si vous quittez, il se ferme pour tout le monde.</translation>
    </message>
    <message>
        <source>You are in a room with others. If you quit, they play on without you.</source>
        <translation>Vous êtes dans un salon avec d’autres joueurs. Si vous quittez, ils continuent sans vous.</translation>
    </message>
    <message>
        <source>If you quit now, what has not been written is lost. If you stay, the game keeps trying.</source>
        <translation>Si vous quittez maintenant, ce qui n’a pas été enregistré sera perdu. Si vous restez, le jeu continue d’essayer.</translation>
    </message>
    <message>
        <source>Everything is stored now, so quitting loses nothing.</source>
        <translation>Tout est maintenant enregistré&#xa0;: vous pouvez quitter sans rien perdre.</translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message>
        <source>Out</source>
        <extracomment>This player is out of the round.</extracomment>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>Offline</source>
        <extracomment>This player&apos;s connection is lost.</extracomment>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>In fog</source>
        <extracomment>The attack Fog hides this player&apos;s board.</extracomment>
        <translation>Brouillard</translation>
    </message>
    <message>
        <source>Your attack: %1</source>
        <extracomment>%1 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>Votre attaque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Attack from %1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 is an attack, such as &quot;Fog&quot;.</extracomment>
        <translation>%1 attaque&#xa0;: %2</translation>
    </message>
    <message>
        <source>your target</source>
        <extracomment>A screen reader says this of the player at whom your attacks go.</extracomment>
        <translation>votre cible</translation>
    </message>
    <message>
        <source>Follow this player</source>
        <translation>Suivre ce joueur</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%n d’affilée</numerusform>
            <numerusform>%n d’affilée</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Your rating went from %1 to %2. The highest was %3.</source>
        <extracomment>%1 is the first rating on the chart, %2 the last and %3 the highest.</extracomment>
        <translation>Votre cote est passée de %1 à %2. Son maximum a été de %3.</translation>
    </message>
</context>
<context>
    <name>RatingRow</name>
    <message>
        <source>New title!</source>
        <extracomment>A title is a rank that the player earns, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Nouveau titre&#xa0;!</translation>
    </message>
    <message>
        <source>Your title</source>
        <translation>Votre titre</translation>
    </message>
    <message>
        <source>Rating</source>
        <extracomment>A number for the player&apos;s strength, as in chess.</extracomment>
        <translation>Cote</translation>
    </message>
</context>
<context>
    <name>RecentBoardRow</name>
    <message>
        <source>Won</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Dead end</source>
        <extracomment>This says how a board ended: no pair could be matched.</extracomment>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Goal missed</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Objectif manqué</translation>
    </message>
    <message>
        <source>Not finished</source>
        <extracomment>This says how a board ended.</extracomment>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <translation>Voir le replay</translation>
    </message>
</context>
<context>
    <name>RecentBoards</name>
    <message>
        <source>Your last twenty boards will be here, to watch again.</source>
        <translation>Vos vingt derniers plateaux seront ici, prêts à être revus.</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>Best score %1</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Meilleur score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Record&#xa0;:&#xa0;%1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Those two are not the same.</source>
        <translation>Ces deux tuiles sont différentes.</translation>
    </message>
    <message>
        <source>That takes three turns. A line may turn only twice.</source>
        <translation>Il faudrait trois virages. Un trait n’a droit qu’à deux.</translation>
    </message>
    <message>
        <source>A tile is in the way.</source>
        <translation>Une tuile barre le passage.</translation>
    </message>
    <message>
        <source>A stone is in the way.</source>
        <translation>Un rocher barre le passage.</translation>
    </message>
    <message>
        <source>A stone never goes.</source>
        <translation>Un rocher reste en place.</translation>
    </message>
    <message>
        <source>This tile is locked. Take all the keys first.</source>
        <translation>Cette tuile est sous cadenas. Prenez d’abord toutes les clés.</translation>
    </message>
    <message>
        <source>This tile is in ice. Take a tile beside it first.</source>
        <translation>Cette tuile est dans la glace. Retirez d’abord une tuile voisine.</translation>
    </message>
    <message>
        <source>Five quick matches in a row earn an item.</source>
        <translation>Enchaînez rapidement cinq paires pour gagner un objet.</translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation>Vous n’avez plus d’indice.</translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation>Vous n’avez plus de mélange.</translation>
    </message>
    <message>
        <source>You have no Bomb.</source>
        <extracomment>Bomb is the name of an item.</extracomment>
        <translation>Pas de Bombe en réserve.</translation>
    </message>
    <message>
        <source>You have no Freeze.</source>
        <extracomment>Freeze is the name of an item.</extracomment>
        <translation>Pas de Gel en réserve.</translation>
    </message>
    <message>
        <source>You have no Mirror.</source>
        <extracomment>Mirror is the name of an item.</extracomment>
        <translation>Pas de Miroir en réserve.</translation>
    </message>
    <message>
        <source>You have no Fog.</source>
        <extracomment>Fog is the name of an item.</extracomment>
        <translation>Pas de Brouillard.</translation>
    </message>
    <message>
        <source>You have no Extra Tiles.</source>
        <extracomment>Extra Tiles is the name of an item.</extracomment>
        <translation>Pas de Tuiles en plus en réserve.</translation>
    </message>
    <message>
        <source>The clock stands still already.</source>
        <translation>Le chrono est déjà figé.</translation>
    </message>
    <message>
        <source>This game does not have that item.</source>
        <translation>Cet objet n’existe pas dans ce mode.</translation>
    </message>
    <message>
        <source>This game has no Undo.</source>
        <translation>Ce mode n’a pas d’annulation.</translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation>Aucune paire à relier&#xa0;: il n’y a donc pas d’indice à donner.</translation>
    </message>
    <message>
        <source>This way is lost. Take the move back first.</source>
        <translation>Cette voie est perdante. Annulez d’abord l’erreur.</translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation>Il n’y a aucun coup à annuler.</translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation>Il n’y a aucun coup à rétablir.</translation>
    </message>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>Annuler coûte %Ln point, et vous n’en avez pas encore assez.</numerusform>
            <numerusform>Annuler coûte %Ln points, et vous n’en avez pas encore assez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to Winnable is for Free Play and Daily.</source>
        <translation>Disponible uniquement en Jeu libre et au Défi du jour.</translation>
    </message>
</context>
<context>
    <name>RelayDialog</name>
    <message>
        <source>This is not the address of a relay. One begins with https:// or http://.</source>
        <translation>Ce n’est pas l’adresse d’un relais. Elle doit commencer par https:// ou http://.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>A server that passes on the data between players.</extracomment>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Use Public Relays</source>
        <translation>Relais publics</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.</source>
        <translation>Un relais est un serveur qui aide vos amis à atteindre votre salon par Internet. Laissez ce champ vide pour les relais publics, ou saisissez l’adresse de votre relais ou de celui d’un ami.</translation>
    </message>
    <message>
        <source>Address of the relay</source>
        <translation>Adresse du relais</translation>
    </message>
</context>
<context>
    <name>RelayQuestionDialog</name>
    <message>
        <source>Use This Relay?</source>
        <translation>Utiliser ce relais&#xa0;?</translation>
    </message>
    <message>
        <source>Play Over the Internet?</source>
        <translation>Jouer par Internet&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Make the Invite</source>
        <translation>Créer l’invitation</translation>
    </message>
    <message>
        <source>Join the Room</source>
        <translation>Rejoindre le salon</translation>
    </message>
    <message>
        <source>The game is encrypted, but the others in the room can learn your internet address. Play with people you know.</source>
        <translation>La partie est chiffrée, mais les autres membres du salon peuvent connaître votre adresse IP. Jouez avec des gens que vous connaissez.</translation>
    </message>
    <message>
        <source>This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.</source>
        <translation>Cette invitation passe par un relais qui n’est ni public ni le vôtre. La personne qui le gère voit votre adresse, mais ne peut pas lire la partie. Ne rejoignez le salon que si vous faites confiance à l’expéditeur.</translation>
    </message>
    <message>
        <source>A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.</source>
        <translation>Un relais public vous met en relation. Il voit votre adresse, mais ne peut pas lire la partie. Il est géré par number 0, les créateurs d’iroh, qui n’en garantissent pas le fonctionnement.</translation>
    </message>
    <message>
        <source>Your own relay brings you together. It sees your address, but cannot read the game.</source>
        <translation>Votre propre relais vous met en relation. Il voit votre adresse, mais ne peut pas lire la partie.</translation>
    </message>
</context>
<context>
    <name>RenameMapDialog</name>
    <message>
        <source>Rename Shape</source>
        <translation>Renommer la forme</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <extracomment>A title: the player has taken every tile.</extracomment>
        <translation>Plateau vidé</translation>
    </message>
    <message>
        <source>Victory!</source>
        <extracomment>The player has won the whole game.</extracomment>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Voir le replay</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Level reached</source>
        <extracomment>A label for the number of the last level played.</extracomment>
        <translation>Niveau atteint</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <extracomment>A label for the run of days on which the Daily was cleared.</extracomment>
        <translation>Jours d’affilée</translation>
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
        <translation>avec aide</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation>Aucune paire à relier, et plus aucun mélange.</translation>
    </message>
    <message>
        <source>Too few matches are left to rescue every tile.</source>
        <translation>Il reste trop peu de coups pour sauver toutes les tuiles.</translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>Il reste trop peu de paires pour en enchaîner&#xa0;%n.</numerusform>
            <numerusform>Il reste trop peu de paires pour en enchaîner&#xa0;%n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rescued every tile.</source>
        <translation>Toutes les tuiles sont sauvées.</translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Vous avez vidé le plateau en %1.</translation>
    </message>
    <message>
        <source>You cleared the board.</source>
        <translation>Vous avez vidé le plateau.</translation>
    </message>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>Vous avez réussi %n niveau.</numerusform>
            <numerusform>Vous avez réussi les %n niveaux.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>Longest waits</source>
        <extracomment>The heading of the three longest times that the player took to find a pair.</extracomment>
        <translation>Longues hésitations</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button that returns to the page before.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <extracomment>Starts a game from the position on show.</extracomment>
        <translation>Reprendre d’ici</translation>
    </message>
    <message>
        <source>No pair can be joined here. Go back a few moves first.</source>
        <translation>Aucune paire à relier ici. Reculez d’abord de quelques coups.</translation>
    </message>
</context>
<context>
    <name>ReviewControls</name>
    <message>
        <source>To the Start</source>
        <extracomment>Goes to the board as it was dealt.</extracomment>
        <translation>Revenir au début</translation>
    </message>
    <message>
        <source>Step Back</source>
        <extracomment>A button that goes back one move.</extracomment>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Pause Replay</source>
        <extracomment>A button that stops the playback of the moves.</extracomment>
        <translation>Suspendre le replay</translation>
    </message>
    <message>
        <source>Play Replay</source>
        <extracomment>A button that starts the playback of the moves.</extracomment>
        <translation>Lancer le replay</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The name of the space bar.</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <extracomment>A button that goes on one move.</extracomment>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <extracomment>%1 is the speed of a replay, such as 2×.</extracomment>
        <translation>Vitesse&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ReviewTitle</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Niveau %1</translation>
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
        <translation>Voir le coup perdant</translation>
    </message>
    <message>
        <source>Go to Move %1</source>
        <extracomment>%1 is the number of the losing move.</extracomment>
        <translation>Aller au coup %1</translation>
    </message>
    <message>
        <source>Show Winning Way</source>
        <extracomment>Plays the moves that would have cleared the board.</extracomment>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Earlier Loss</source>
        <extracomment>A button that goes to an earlier move that lost the board.</extracomment>
        <translation>Erreur précédente</translation>
    </message>
    <message>
        <source>Loss %1 of %2</source>
        <extracomment>A board can be lost again after a shuffle has saved it. This is loss number %1, of %2 in all.</extracomment>
        <translation>Erreur %1 sur %2</translation>
    </message>
    <message>
        <source>Later Loss</source>
        <extracomment>A button that goes to a later move that lost the board.</extracomment>
        <translation>Erreur suivante</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Move %1 lost the board.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Le coup %1 vous a fait perdre.</translation>
    </message>
    <message>
        <source>The board was lost by move %1 at the latest.</source>
        <extracomment>%1 is the number of a move.</extracomment>
        <translation>Le plateau était perdu au plus tard au coup %1.</translation>
    </message>
    <message>
        <source>This board was lost from the start.</source>
        <translation>Ce plateau était perdu dès le départ.</translation>
    </message>
    <message>
        <source>Won without a losing move.</source>
        <translation>Gagné sans aucun coup perdant.</translation>
    </message>
    <message>
        <source>No move lost the board.</source>
        <translation>Aucun coup n’était perdant.</translation>
    </message>
    <message>
        <source>Checking the moves…</source>
        <translation>Analyse des coups…</translation>
    </message>
    <message>
        <source>Moves are not judged in a rescue.</source>
        <translation>Les coups d’un sauvetage ne sont pas jugés.</translation>
    </message>
    <message>
        <source>No losing move was found.</source>
        <translation>Aucun coup perdant n’a été trouvé.</translation>
    </message>
    <message>
        <source>Looking for the exact move…</source>
        <translation>Recherche du coup exact…</translation>
    </message>
    <message>
        <source>It was too hard to tell whether an earlier move lost it.</source>
        <translation>Il était trop difficile de savoir si un coup antérieur était déjà perdant.</translation>
    </message>
    <message>
        <source>No order of matches clears it.</source>
        <translation>Aucun ordre ne permet de le vider.</translation>
    </message>
    <message>
        <source>You can step through them meanwhile.</source>
        <translation>Vous pouvez les parcourir en attendant.</translation>
    </message>
    <message>
        <source>You can replay them, and see where the time went.</source>
        <translation>Vous pouvez les revoir, et découvrir où le temps a filé.</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge, so there may be one.</source>
        <translation>Certains coups étaient trop difficiles à juger&#xa0;: il y en a peut-être un.</translation>
    </message>
    <message>
        <source>After move %1 it could be cleared again.</source>
        <extracomment>%1 is the number of a later move, such as a shuffle, that revived a lost board.</extracomment>
        <translation>Après le coup&#xa0;%1, le plateau redevenait gagnable.</translation>
    </message>
    <message>
        <source>Winning way: %1 of %2</source>
        <extracomment>%1 moves are shown, of the %2 that would have cleared the board.</extracomment>
        <translation>Solution&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <extracomment>%1 is the number of the move that comes next.</extracomment>
        <translation>Avant le coup %1</translation>
    </message>
    <message>
        <source>After the last move</source>
        <extracomment>This names the last position of a game.</extracomment>
        <translation>Après le dernier coup</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>The board on show has no tiles left.</extracomment>
        <translation>Vidé</translation>
    </message>
    <message>
        <source>Can be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Peut être vidé</translation>
    </message>
    <message>
        <source>Cannot be cleared</source>
        <extracomment>This is said of the board on show.</extracomment>
        <translation>Ne peut pas être vidé</translation>
    </message>
    <message>
        <source>Not known if it can be cleared</source>
        <translation>On ignore s’il peut être vidé</translation>
    </message>
    <message>
        <source>Wrong partners: the winning way pairs these tiles differently.</source>
        <translation>Mauvaise paire&#xa0;: la solution associe ces tuiles autrement.</translation>
    </message>
    <message>
        <source>Too early: on the winning way, this pair goes later.</source>
        <translation>Trop tôt&#xa0;: dans la solution, cette paire se joue plus tard.</translation>
    </message>
    <message>
        <source>It could be cleared until this bomb.</source>
        <translation>Le plateau était gagnable jusqu’à cette bombe.</translation>
    </message>
    <message>
        <source>It could be cleared until this shuffle.</source>
        <translation>Le plateau était gagnable jusqu’à ce mélange.</translation>
    </message>
    <message>
        <source>It could be cleared until this attack.</source>
        <translation>Le plateau était gagnable jusqu’à cette attaque.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <extracomment>%1 is a time, such as 1:23.</extracomment>
        <translation>Durée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The time ran out while it could still be cleared.</source>
        <translation>Le temps a manqué, mais le plateau était encore gagnable.</translation>
    </message>
    <message>
        <source>The level’s goal was missed.</source>
        <translation>L’objectif du niveau a été manqué.</translation>
    </message>
    <message>
        <source>It could still be cleared when the game ended.</source>
        <translation>Le plateau était encore gagnable à la fin de la partie.</translation>
    </message>
    <message>
        <source>Losing move</source>
        <extracomment>This names the mark on the pair that lost the board.</extracomment>
        <translation>Coup perdant</translation>
    </message>
    <message>
        <source>Winning move</source>
        <extracomment>This names the mark on the pair that would have won.</extracomment>
        <translation>Coup gagnant</translation>
    </message>
    <message>
        <source>Right partner</source>
        <extracomment>This names the mark on the tile with which another should have been paired.</extracomment>
        <translation>Tuile à associer</translation>
    </message>
    <message>
        <source>Can never go</source>
        <extracomment>This names the mark on tiles that can never be taken.</extracomment>
        <translation>Bloquées à jamais</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>%n paire à trouver</numerusform>
            <numerusform>%n paires à trouver</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 names a mark, such as &quot;Losing move&quot;, and %2 lists the tiles that have it.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Just taken: row %1, column %2 and row %3, column %4.</source>
        <extracomment>This is spoken. One tile lay in row %1 and column %2, and the other in row %3 and column %4.</extracomment>
        <translation>Dernière paire&#xa0;: ligne %1, colonne %2 et ligne %3, colonne %4.</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is the number of a player who has no name.</extracomment>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Keyboard Player</source>
        <extracomment>The second person at one window, who plays by keyboard.</extracomment>
        <translation>Joueur au clavier</translation>
    </message>
    <message>
        <source>Bao</source>
        <extracomment>The name of a computer rival, a panda.</extracomment>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Ember</source>
        <extracomment>The name of a computer rival, a fox.</extracomment>
        <translation>Braise</translation>
    </message>
    <message>
        <source>Rumble</source>
        <extracomment>The name of a computer rival, a tiger.</extracomment>
        <translation>Tonnerre</translation>
    </message>
    <message>
        <source>Mochi</source>
        <extracomment>The name of a computer rival, a rabbit.</extracomment>
        <translation>Mochi</translation>
    </message>
    <message>
        <source>Sage</source>
        <extracomment>The name of a computer rival, an owl.</extracomment>
        <translation>Sage</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>Play Lianliankan with me! Choose With Others, Play, then Join a Room, and paste this: %1</source>
        <extracomment>%1 is the invite, one long word. The other names are those of a card and two buttons.</extracomment>
        <translation>Jouons à Lianliankan&#xa0;! Choisissez «&#xa0;À plusieurs&#xa0;», «&#xa0;Jouer&#xa0;», puis «&#xa0;Rejoindre un salon&#xa0;», et collez ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 the phrase that the player has sent.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The host has changed the game to Duel.</source>
        <translation>L’hôte a choisi de passer en mode Duel.</translation>
    </message>
    <message>
        <source>The host has changed the game to Together.</source>
        <translation>L’hôte a choisi de passer en mode Coop.</translation>
    </message>
    <message>
        <source>A round has begun in your room.</source>
        <translation>Une manche a commencé dans votre salon.</translation>
    </message>
    <message>
        <source>The invite is copied. Paste it into any chat.</source>
        <translation>L’invitation est copiée. Collez-la dans une messagerie.</translation>
    </message>
    <message>
        <source>The room code is wrong.</source>
        <translation>Le code du salon est incorrect.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Try again in a minute.</source>
        <translation>Trop de codes erronés. Réessayez dans une minute.</translation>
    </message>
    <message>
        <source>The room has had too many wrong codes. Ask the host for a new one.</source>
        <translation>Le salon a reçu trop de codes erronés. Demandez-en un nouveau à l’hôte.</translation>
    </message>
    <message>
        <source>This invite is no longer valid. Ask the host for a new one.</source>
        <translation>Cette invitation n’est plus valable. Demandez-en une nouvelle à l’hôte.</translation>
    </message>
    <message>
        <source>That room no longer has your seat. Ask the host to invite you again.</source>
        <translation>Vous n’avez plus de place dans ce salon. Demandez à l’hôte de vous réinviter.</translation>
    </message>
    <message>
        <source>Another window is using your seat in that room.</source>
        <translation>Une autre fenêtre occupe votre place dans ce salon.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Le salon est complet.</translation>
    </message>
    <message>
        <source>The host has another version of the game. Whoever has the older one needs to upgrade.</source>
        <translation>L’hôte a une autre version du jeu. La plus ancienne des deux doit être mise à jour.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>L’hôte vous a fait sortir du salon.</translation>
    </message>
    <message>
        <source>The host did not accept one of your moves, so you are out of the room.</source>
        <translation>L’hôte a refusé l’un de vos coups&#xa0;: vous ne faites plus partie du salon.</translation>
    </message>
    <message>
        <source>The host has closed the room.</source>
        <translation>L’hôte a fermé le salon.</translation>
    </message>
    <message>
        <source>There is no invite in that text. An invite is a long word that starts with “llk1”.</source>
        <translation>Ce texte ne contient pas d’invitation. Une invitation est un long mot qui commence par «&#xa0;llk1&#xa0;».</translation>
    </message>
    <message>
        <source>The invite is cut short. Copy all of it, and paste it again.</source>
        <translation>L’invitation est tronquée. Copiez-la en entier, puis collez-la de nouveau.</translation>
    </message>
    <message>
        <source>Some letters of the invite have changed. Copy it again.</source>
        <translation>Des lettres de l’invitation ont changé. Copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>No computer has that address. One looks like 192.168.1.5:47015.</source>
        <translation>Aucun ordinateur n’a cette adresse. Une adresse ressemble à 192.168.1.5:47015.</translation>
    </message>
    <message>
        <source>No room answers at that address. Is a firewall in the way?</source>
        <translation>Aucun salon ne répond à cette adresse. Un pare-feu bloque-t-il l’accès&#xa0;?</translation>
    </message>
    <message>
        <source>That room does not answer. The host may have closed it.</source>
        <translation>Ce salon ne répond pas. L’hôte l’a peut-être fermé.</translation>
    </message>
    <message>
        <source>No relay answers. Check your internet connection.</source>
        <translation>Aucun relais ne répond. Vérifiez votre connexion Internet.</translation>
    </message>
    <message>
        <source>What answers at that address is not a room of this game.</source>
        <translation>Ce qui répond à cette adresse n’est pas un salon de ce jeu.</translation>
    </message>
    <message>
        <source>The connection to the host is lost.</source>
        <translation>La connexion avec l’hôte est perdue.</translation>
    </message>
    <message>
        <source>No room can be opened here. Check “room_address” in settings.json.</source>
        <translation>Impossible d’ouvrir un salon ici. Vérifiez «&#xa0;room_address&#xa0;» dans settings.json.</translation>
    </message>
</context>
<context>
    <name>RoomHelpItem</name>
    <message>
        <source>With friends</source>
        <translation>Entre amis</translation>
    </message>
    <message>
        <source>Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.</source>
        <translation>«&#xa0;Inviter des amis&#xa0;» copie une invitation à envoyer par messagerie, que vos amis collent pour vous rejoindre. Sur un réseau local, un code à six chiffres suffit. Chaque salon est chiffré, et ses manches se jouent sans pause. Un ami qui arrive en cours de manche est spectateur, et peut prendre place pour la suivante.</translation>
    </message>
</context>
<context>
    <name>RoomMapDialog</name>
    <message>
        <source>Shape for Together</source>
        <extracomment>The shape of the board. Together is the name of a game mode.</extracomment>
        <translation>Forme du mode Coop</translation>
    </message>
    <message>
        <source>Shape for Duel</source>
        <translation>Forme du mode Duel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>RoomTab</name>
    <message>
        <source>You are in a room with others. Its host can change between Duel and Together in the lobby.</source>
        <translation>Vous êtes dans un salon avec d’autres joueurs. Dans le lobby, l’hôte peut choisir entre Duel et Coop.</translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message>
        <source>%1 throws Mirror at you!</source>
        <extracomment>%1 is a player&apos;s name. Mirror is an attack.</extracomment>
        <translation>%1 vous lance Miroir&#xa0;!</translation>
    </message>
    <message>
        <source>%1 throws Fog at you!</source>
        <extracomment>%1 is a player&apos;s name. Fog is an attack.</extracomment>
        <translation>%1 vous lance Brouillard&#xa0;!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at you!</source>
        <extracomment>%1 is a player&apos;s name. Extra Tiles is an attack.</extracomment>
        <translation>%1 vous lance Tuiles en plus&#xa0;!</translation>
    </message>
    <message>
        <source>%1 throws Mirror at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Mirror is an attack.</extracomment>
        <translation>%1 lance Miroir sur %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 throws Fog at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Fog is an attack.</extracomment>
        <translation>%1 lance Brouillard sur %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 throws Extra Tiles at %2!</source>
        <extracomment>%1 and %2 are players&apos; names. Extra Tiles is an attack.</extracomment>
        <translation>%1 lance Tuiles en plus sur %2&#xa0;!</translation>
    </message>
    <message>
        <source>You are out of this round.</source>
        <translation>Vous êtes hors jeu pour la manche.</translation>
    </message>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>Reliez une paire d’ici %n seconde, ou vous serez hors jeu.</numerusform>
            <numerusform>Reliez une paire d’ici %n secondes, ou vous serez hors jeu.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of this round.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 est hors jeu pour la manche.</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Connexion perdue. Nouvelle tentative…</translation>
    </message>
</context>
<context>
    <name>RoundHeading</name>
    <message>
        <source>The host’s shape</source>
        <translation>Forme de l’hôte</translation>
    </message>
    <message>
        <source>Board %1</source>
        <extracomment>%1 is the board&apos;s number, counted from 1.</extracomment>
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is the round&apos;s number, counted from 1.</extracomment>
        <translation>Manche %1</translation>
    </message>
</context>
<context>
    <name>RoundOptions</name>
    <message>
        <source>Only the host can change this.</source>
        <translation>Seul l’hôte peut modifier ce réglage.</translation>
    </message>
    <message>
        <source>A New Shape Each Round</source>
        <translation>Une forme par manche</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Things that a player earns and uses, such as a Hint or a Bomb.</extracomment>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Quick matches earn help and attacks.</source>
        <translation>Les séries rapportent aides et attaques.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>A team wins when any member clears.</source>
        <translation>L’équipe gagne dès qu’un membre vide son plateau.</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>The shape of the board.</extracomment>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Forme&#xa0;: %1</translation>
    </message>
    <message>
        <source>The Host’s Own Shape</source>
        <translation>Forme créée par l’hôte</translation>
    </message>
    <message>
        <source>Head starts</source>
        <extracomment>A head start lets a player begin with fewer tiles.</extracomment>
        <translation>Paires d’avance</translation>
    </message>
    <message>
        <source>A slower player begins with fewer tiles.</source>
        <translation>Un joueur plus lent commence avec moins de tuiles.</translation>
    </message>
    <message>
        <source>Give…</source>
        <extracomment>A button that opens the dialog in which head starts are given.</extracomment>
        <translation>Donner…</translation>
    </message>
    <message>
        <source>A New Shape Each Board</source>
        <translation>Une forme par plateau</translation>
    </message>
</context>
<context>
    <name>RoundResultPanel</name>
    <message>
        <source>Too few are left for another round.</source>
        <translation>Trop peu de joueurs pour une autre manche.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>En attente des autres…</translation>
    </message>
    <message>
        <source>Lobby</source>
        <extracomment>A button that goes back to where the players gather before a round.</extracomment>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>A button with which the player says &quot;I am ready&quot;.</extracomment>
        <translation>Prêt</translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Sauvez les tuiles portant une bouée en %n&#xa0;coup au plus.</numerusform>
            <numerusform>Sauvez les tuiles portant une bouée en %n&#xa0;coups au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>Videz le plateau, en enchaînant au passage %n&#xa0;paire.</numerusform>
            <numerusform>Videz le plateau, en enchaînant au passage %n&#xa0;paires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board to earn this picture.</source>
        <translation>Videz le plateau pour gagner cette image.</translation>
    </message>
    <message>
        <source>Clear the board.</source>
        <translation>Videz le plateau.</translation>
    </message>
    <message>
        <source>Time %1</source>
        <extracomment>A level&apos;s time limit. %1 is a time, such as 2:30.</extracomment>
        <translation>Temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>Third star within %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>3e étoile en %1 au plus</translation>
    </message>
    <message>
        <source>Best time %1</source>
        <extracomment>%1 is a time, such as 1:30.</extracomment>
        <translation>Meilleur temps&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is a level&apos;s number, such as 3, or 3-2 on a trail.</extracomment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>verrouillé</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n étoile, prochain à jouer</numerusform>
            <numerusform>%n étoiles, prochain à jouer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Win level %1 to open this one.</source>
        <extracomment>%1 is a level&apos;s number, such as 3 or 3-2.</extracomment>
        <translation>Réussissez d’abord le niveau&#xa0;%1.</translation>
    </message>
</context>
<context>
    <name>RouteMap</name>
    <message>
        <source>Route</source>
        <extracomment>The name of the map of the Journey&apos;s levels.</extracomment>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Earlier Levels</source>
        <extracomment>This button scrolls the map toward the first level.</extracomment>
        <translation>Niveaux précédents</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <extracomment>This button scrolls the map toward the last level.</extracomment>
        <translation>Niveaux suivants</translation>
    </message>
</context>
<context>
    <name>RouteOverview</name>
    <message>
        <source>Scroll bar</source>
        <extracomment>The name of the bar that moves the map, for a screen reader.</extracomment>
        <translation>Défilement</translation>
    </message>
</context>
<context>
    <name>RouteStop</name>
    <message>
        <source>Stars on its trail: %1 of %2</source>
        <extracomment>A picture opens a trail of levels, on which %1 of %2 stars have been earned.</extracomment>
        <translation>Étoiles de son sentier&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message>
        <source>Stars: %1 of %2</source>
        <extracomment>The player has earned %1 of the Journey&apos;s %2 stars.</extracomment>
        <translation>Étoiles&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>The player has no best result so far.</extracomment>
        <translation>Pas encore de record</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>Encore %n étoile pour un nouveau dos de tuile</numerusform>
            <numerusform>Encore %n étoiles pour un nouveau dos de tuile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>Encore %n étoile pour un nouveau tapis</numerusform>
            <numerusform>Encore %n étoiles pour un nouveau tapis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the level, such as &quot;Level 3-2&quot;.</extracomment>
        <translation>Revoir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>RushTab</name>
    <message>
        <source>One clock for the whole game: every match wins time, and quick matches in a row earn items.</source>
        <translation>Un seul chrono pour toute la partie&#xa0;: chaque paire rapporte du temps, et les séries rapides donnent des objets.</translation>
    </message>
    <message>
        <source>Rush is always timed. The clock starts at %1 with your first click.</source>
        <extracomment>%1 is a time such as 3:42.</extracomment>
        <translation>Le Sprint est toujours chronométré. Le chrono part de %1 à votre premier clic.</translation>
    </message>
</context>
<context>
    <name>SaveMapDialog</name>
    <message>
        <source>Save Shape</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Niveau %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <extracomment>The state of a level that cannot be played yet.</extracomment>
        <translation>verrouillé</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Défilement</translation>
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
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage, such as 125.</extracomment>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Langue…</translation>
    </message>
</context>
<context>
    <name>ShapeChoice</name>
    <message>
        <source>Shape</source>
        <extracomment>The label of the shape in which the tiles are laid out.</extracomment>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <extracomment>%1 is the name of the board&apos;s shape.</extracomment>
        <translation>Forme&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ShapePicker</name>
    <message>
        <source>Choose a Shape</source>
        <translation>Choisir une forme</translation>
    </message>
    <message>
        <source>Random</source>
        <extracomment>A button that chooses a shape at random.</extracomment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>A New Shape Each Level</source>
        <translation>Une forme par niveau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>SheetChooser</name>
    <message>
        <source>Choose a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Choisir une planche d’images</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Pictures: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Images&#xa0;: %1</translation>
    </message>
    <message>
        <source>Empty cells: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Cases vides&#xa0;: %1</translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>Doublons&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not needed: %1</source>
        <extracomment>%1 is a number of cells in a sheet of pictures.</extracomment>
        <translation>En trop&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cut Up a Sheet of Pictures</source>
        <extracomment>A sheet is one image that holds many pictures in a grid.</extracomment>
        <translation>Découper une planche d’images</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use These Pictures</source>
        <translation>Utiliser ces images</translation>
    </message>
    <message>
        <source>This grid gives no pictures. Change the columns or the rows.</source>
        <translation>Cette grille ne donne aucune image. Modifiez les colonnes ou les lignes.</translation>
    </message>
    <message>
        <source>The sheet with its grid. Cells that are left out are darkened.</source>
        <translation>La planche et sa grille. Les cases écartées sont assombries.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation>Rien ne bouge.</translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation>Chaque colonne tombe.</translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation>Chaque ligne se tasse à gauche.</translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation>Le haut et le bas s’écartent.</translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation>La gauche et la droite s’écartent.</translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation>Le haut et le bas se rapprochent.</translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation>La gauche et la droite se rapprochent.</translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation>Le haut glisse à gauche, le bas à droite.</translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation>La moitié gauche descend, la droite monte.</translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation>Les tuiles s’écartent vers les coins.</translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation>Les tuiles se regroupent au centre.</translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. A sign by the board shows which way.</source>
        <translation>Après chaque paire, les autres tuiles peuvent glisser. Un panneau près du plateau indique dans quel sens.</translation>
    </message>
</context>
<context>
    <name>SignFigure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a label, such as &quot;Room code&quot;, and %2 is its value.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>SlidePreview</name>
    <message>
        <source>It can be joined to row %1, column %2.</source>
        <extracomment>This is spoken when the cursor is on a tile that can be matched. %1 and %2 say where the other tile is.</extracomment>
        <translation>Peut être reliée à la ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>%1 would slide to row %2, column %3.</source>
        <extracomment>%1 is a tile&apos;s picture, such as Tiger. %2 and %3 say where it would stop.</extracomment>
        <translation>%1 glisserait en ligne %2, colonne %3.</translation>
    </message>
</context>
<context>
    <name>SolvedPanel</name>
    <message>
        <source>Solved</source>
        <extracomment>This is the title of the card that follows a puzzle.</extracomment>
        <translation>Résolue&#xa0;!</translation>
    </message>
    <message>
        <source>This was practice, so your rating stays as it is.</source>
        <translation>C’était un entraînement&#xa0;: votre cote ne change pas.</translation>
    </message>
    <message>
        <source>You got there, but the first try was a miss.</source>
        <translation>Vous avez trouvé, mais le premier essai était un échec.</translation>
    </message>
    <message>
        <source>You solved it at the first try.</source>
        <translation>Vous avez trouvé dès le premier essai.</translation>
    </message>
    <message>
        <source>Copy Code</source>
        <extracomment>This copies the puzzle&apos;s code, to send to a friend.</extracomment>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>This plays the player&apos;s own moves back.</extracomment>
        <translation>Voir le replay</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <extracomment>A button that starts another puzzle.</extracomment>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>%1 is the player&apos;s rating in Puzzles, such as 1240.</extracomment>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>The next puzzle is of grade %1.</source>
        <extracomment>%1 says how hard the next puzzle is, from 1 to 5.</extracomment>
        <translation>La prochaine énigme est de degré %1.</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>No Result</source>
        <translation>Sans résultat</translation>
    </message>
    <message>
        <source>The Blue Team Wins!</source>
        <translation>L’équipe bleue gagne&#xa0;!</translation>
    </message>
    <message>
        <source>The Red Team Wins!</source>
        <translation>L’équipe rouge gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 Wins!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Your Team Wins!</source>
        <translation>Votre équipe gagne&#xa0;!</translation>
    </message>
    <message>
        <source>The Other Team Wins</source>
        <translation>L’autre équipe gagne</translation>
    </message>
    <message>
        <source>You Win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>You Came in at No. %1</source>
        <extracomment>%1 is the player&apos;s position in the race, from 2 to 6.</extracomment>
        <translation>Vous finissez %1e</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 gagne.</translation>
    </message>
    <message>
        <source>Your new title is %1.</source>
        <extracomment>%1 is a title, such as &quot;Clever Fox&quot;.</extracomment>
        <translation>Votre nouveau titre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>This round sets no record.</source>
        <translation>Pas de record pour cette manche.</translation>
    </message>
    <message>
        <source>A connection was lost, or the last player left in made no match.</source>
        <translation>Une connexion a été perdue, ou le dernier joueur en lice n’a relié aucune paire.</translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message>
        <source>ready</source>
        <extracomment>A screen reader says this of a player who is ready for the next round.</extracomment>
        <translation>prêt</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>Avance&#xa0;: %n paire</numerusform>
            <numerusform>Avance&#xa0;: %n paires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarMark</name>
    <message>
        <source>3 stars with %1 s left</source>
        <extracomment>A level earns its third star if it is won with %1 seconds or more on the clock.</extracomment>
        <translation>3 étoiles s’il reste %1&#xa0;s</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>Game</source>
        <extracomment>A screen reader&apos;s name for the tabs that choose a mode.</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Play is a verb, on the button that starts the game.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button that returns to the game in progress.</extracomment>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>This is for a new game. The one in progress stays as it is.</source>
        <translation>Ceci vaut pour une nouvelle partie. Celle en cours ne change pas.</translation>
    </message>
    <message>
        <source>No record yet</source>
        <extracomment>A record is a best score or a best time.</extracomment>
        <translation>Pas encore de record</translation>
    </message>
</context>
<context>
    <name>Stat</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A screen reader says this. %1 is a label such as Score, and %2 its value.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Pick the two equal tiles. A straight line joins them.</source>
        <translation>Choisissez les deux tuiles identiques. Un trait droit les relie.</translation>
    </message>
    <message>
        <source>The line may turn a corner. Pick both tiles.</source>
        <translation>Le trait peut prendre un virage. Choisissez les deux tuiles.</translation>
    </message>
    <message>
        <source>The line may turn twice at most. Match both pairs.</source>
        <translation>Le trait peut tourner deux fois au plus. Reliez les deux paires.</translation>
    </message>
    <message>
        <source>The line may go around the edge. Match both pairs.</source>
        <translation>Le trait peut passer par l’extérieur. Reliez les deux paires.</translation>
    </message>
    <message>
        <source>Try to match the two lit tiles.</source>
        <translation>Essayez de relier les deux tuiles allumées.</translation>
    </message>
    <message>
        <source>They are blocked. Match another pair to free them.</source>
        <translation>Elles sont bloquées. Reliez une autre paire pour les libérer.</translation>
    </message>
    <message>
        <source>Now the way is free. Match the rest.</source>
        <translation>La voie est libre. Reliez les autres.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <extracomment>%1 is the lesson&apos;s present step, and %2 is the number of steps.</extracomment>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Click a tile, or use the arrow keys and %1.</source>
        <extracomment>%1 is the name of a key, such as &quot;Space&quot;.</extracomment>
        <translation>Cliquez sur une tuile, ou utilisez les flèches et %1.</translation>
    </message>
    <message>
        <source>Esc skips the lesson.</source>
        <translation>Échap passe la leçon.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <extracomment>%1 is the lesson&apos;s present step, %2 is the number of steps, and %3 says what to do.</extracomment>
        <translation>Étape %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button that leaves out the lesson.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1&#xa0;: diminuer, valeur %2</translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <extracomment>%1 is a label such as Columns, and %2 its value. The label cannot be inflected, so it may stand first, before a colon.</extracomment>
        <translation>%1&#xa0;: augmenter, valeur %2</translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Impossible de lire %1.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>Impossible d’écrire %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 vient d’une version plus récente du jeu&#xa0;: il n’est donc ni lu ni écrasé.</translation>
    </message>
    <message>
        <source>%1 is a link to a file that is missing. Nothing is stored there until it is back.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 est un lien vers un fichier absent. Rien n’y sera enregistré avant son retour.</translation>
    </message>
    <message>
        <source>A name in the path %1 is not UTF-8. Rename that folder, and try again.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>Un nom du chemin %1 n’est pas en UTF-8. Renommez ce dossier, puis réessayez.</translation>
    </message>
    <message>
        <source>Only part of %1 could be read.</source>
        <extracomment>%1 is the path of a file.</extracomment>
        <translation>%1 n’a pu être lu qu’en partie.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <extracomment>%1 is the path of a file. A sentence with the cause follows.</extracomment>
        <translation>%1 est endommagé.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is the name of a part of a file. Use the quotation marks of the language.</extracomment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>This separates the names in a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>Ignoré&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>Ignoré&#xa0;: %1 et %n autre élément.</numerusform>
            <numerusform>Ignoré&#xa0;: %1 et %n autres éléments.</numerusform>
        </translation>
    </message>
    <message>
        <source>The original has been kept as “%1”.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>L’original a été conservé sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>Le fichier a été laissé tel quel.</translation>
    </message>
    <message>
        <source>“%1” has now been written.</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>«&#xa0;%1&#xa0;» est maintenant enregistré.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <extracomment>This is spoken for a tile that is highlighted.</extracomment>
        <translation>Allumée</translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Choisir un dossier d’images</translation>
    </message>
</context>
<context>
    <name>TileHeading</name>
    <message>
        <source>Trail %1</source>
        <extracomment>%1 is the number of the Journey&apos;s picture to which the level belongs.</extracomment>
        <translation>Sentier %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <extracomment>%1 is the number of the present level, and %2 that of the last.</extracomment>
        <translation>Niveau %1 sur %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the number of a level.</extracomment>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>%1 · Relaxed</source>
        <extracomment>%1 names a level or a board. Relaxed is the pace without a clock.</extracomment>
        <translation>%1 · Zen</translation>
    </message>
    <message>
        <source>%1 · no record: played late</source>
        <extracomment>%1 is the date of a Daily that is played on a later day.</extracomment>
        <translation>%1 · hors&#xa0;record&#xa0;: joué en retard</translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Nice!</source>
        <extracomment>Praise for quick matches in a row, the first of four steps.</extracomment>
        <translation>Joli&#xa0;!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <extracomment>Praise for quick matches in a row, the second of four steps.</extracomment>
        <translation>Superbe&#xa0;!</translation>
    </message>
    <message>
        <source>On Fire!</source>
        <extracomment>Praise for quick matches in a row, the third of four steps.</extracomment>
        <translation>Phénoménal&#xa0;!</translation>
    </message>
    <message>
        <source>Legendary!</source>
        <extracomment>Praise for quick matches in a row, the highest of four steps.</extracomment>
        <translation>Légendaire&#xa0;!</translation>
    </message>
</context>
<context>
    <name>TileSides</name>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Paires restantes</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Score</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Coups restants</translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Score</source>
        <extracomment>A label for the player&apos;s points.</extracomment>
        <translation>Score</translation>
    </message>
    <message>
        <source>Matches left</source>
        <extracomment>A label for the number of pairs that the player may still take.</extracomment>
        <translation>Coups restants</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Paires restantes</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Replay %1</source>
        <extracomment>A button that plays a best time again. %1 names the board.</extracomment>
        <translation>Revoir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TimeStat</name>
    <message>
        <source>Time</source>
        <extracomment>A label over the clock.</extracomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Frozen: %1</source>
        <extracomment>The clock stands still for %1 more seconds.</extracomment>
        <translation>Gel&#xa0;: %1</translation>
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
        <translation>Choisissez deux tuiles identiques qu’un trait peut relier en deux virages au plus.</translation>
    </message>
</context>
<context>
    <name>TogetherHelp</name>
    <message>
        <source>Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?</source>
        <translation>De deux à six joueurs vident un même plateau avant la fin du temps. Chaque plateau vidé en amène un plus grand. Combien en viderez-vous d’affilée&#xa0;?</translation>
    </message>
    <message>
        <source>Colours and marks</source>
        <translation>Couleurs et symboles</translation>
    </message>
    <message>
        <source>Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.</source>
        <translation>Chaque joueur a une couleur et un symbole, visibles sur sa tuile sélectionnée et sur ses traits. Si deux joueurs prennent la même tuile, la première paire compte, et l’autre ne coûte rien.</translation>
    </message>
    <message>
        <source>Everything is shared</source>
        <translation>Tout est en commun</translation>
    </message>
    <message>
        <source>Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.</source>
        <translation>La série est commune, peu importe qui relie les paires. Toutes les cinq paires enchaînées, vous gagnez un indice, un mélange, une bombe ou un gel que chacun peut utiliser. En cas d’impasse, le mélange est offert, et personne n’est mis hors jeu pour sa lenteur.</translation>
    </message>
    <message>
        <source>At one computer</source>
        <translation>Sur un seul ordinateur</translation>
    </message>
    <message>
        <source>In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.</source>
        <translation>Dans le lobby, choisissez «&#xa0;Ajouter un joueur à ce clavier&#xa0;». L’un joue alors à la souris, et l’autre au clavier. Ou jouez avec un partenaire virtuel, qui suit votre rythme et ne touche pas à la tuile que vous avez sélectionnée.</translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n plateau d’affilée</numerusform>
            <numerusform>%n plateaux d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation>Pas encore de record</translation>
    </message>
    <message>
        <source>Your record is the most boards cleared in a row, with any partners.</source>
        <translation>Votre record est votre plus longue série de plateaux vidés, tous partenaires confondus.</translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message>
        <source>Cleared Together!</source>
        <translation>Réussi ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>Time Ran Out</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>The board took %1.</source>
        <extracomment>%1 is a time, such as 3:42.</extracomment>
        <translation>Plateau vidé en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>Il reste %n paire.</numerusform>
            <numerusform>Il reste %n paires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>%n plateau vidé d’affilée.</numerusform>
            <numerusform>%n plateaux vidés d’affilée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Plateau suivant</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Boards in a row</source>
        <extracomment>The number of boards that were cleared one after another.</extracomment>
        <translation>Plateaux d’affilée</translation>
    </message>
    <message>
        <source>Your best</source>
        <extracomment>The most boards that the player has ever cleared in a row.</extracomment>
        <translation>Votre record</translation>
    </message>
</context>
<context>
    <name>TogetherTab</name>
    <message>
        <source>Together: everyone plays on one board, against one clock. How many boards can you clear in a row?</source>
        <translation>Coop&#xa0;: tout le monde joue sur le même plateau, contre le même chrono. Combien de plateaux viderez-vous d’affilée&#xa0;?</translation>
    </message>
    <message>
        <source>Next you choose who plays: a computer partner, someone beside you, or friends anywhere.</source>
        <translation>Vous choisirez ensuite qui joue&#xa0;: un partenaire virtuel, quelqu’un à vos côtés, ou vos amis où qu’ils soient.</translation>
    </message>
</context>
<context>
    <name>TogetherView</name>
    <message>
        <source>One of you clicks, and the other uses the keys.</source>
        <translation>L’un joue à la souris, et l’autre au clavier.</translation>
    </message>
</context>
<context>
    <name>TopTenTable</name>
    <message>
        <source>Name</source>
        <extracomment>The heading of the column of players&apos; names.</extracomment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The speed of the snake.</extracomment>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>The heading of a narrow column: the level that the game reached.</extracomment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>In a row</source>
        <extracomment>The heading of a narrow column: the most quick matches that followed one another.</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>This stands in for the name of a player who gave none.</extracomment>
        <translation>Anonyme</translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation>Personne pour l’instant. Terminez une partie pour ouvrir le bal.</translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <extracomment>Load is the command that goes back to a saved game.</extracomment>
        <translation>* Partie rechargée.</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <extracomment>The list of pieces of music.</extracomment>
        <translation>Morceaux</translation>
    </message>
</context>
<context>
    <name>TrailButton</name>
    <message>
        <source>Play Its Trail</source>
        <extracomment>A button that starts the five levels that a Journey picture opens.</extracomment>
        <translation>Suivre le sentier</translation>
    </message>
</context>
<context>
    <name>TrailPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <extracomment>%1 is the number of a level, such as 3 or 3-2.</extracomment>
        <translation>Niveau %1 réussi</translation>
    </message>
    <message>
        <source>Goal Missed</source>
        <extracomment>A title: the level&apos;s goal can no longer be reached.</extracomment>
        <translation>Objectif manqué</translation>
    </message>
    <message>
        <source>Game Over</source>
        <extracomment>A title: the game is lost.</extracomment>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>You have come to the end of the last trail.</source>
        <translation>Vous voici au bout du dernier sentier.</translation>
    </message>
    <message>
        <source>Route Map</source>
        <extracomment>A button that opens the map of the Journey&apos;s levels.</extracomment>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Watch Replay</source>
        <extracomment>A button that plays the player&apos;s own moves back.</extracomment>
        <translation>Voir le replay</translation>
    </message>
    <message>
        <source>Play Again</source>
        <extracomment>A button that starts the game again.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Next Level</source>
        <extracomment>A button that starts the next level.</extracomment>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Try Again</source>
        <extracomment>A button that starts the same level or board again.</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Your time</source>
        <extracomment>A label for the time that the player took.</extracomment>
        <translation>Votre temps</translation>
    </message>
    <message>
        <source>Tiles rescued</source>
        <extracomment>A label for a number of tiles.</extracomment>
        <translation>Tuiles sauvées</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 tiles have been rescued, of %2 in all.</extracomment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <extracomment>A label for the longest run of quick matches.</extracomment>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Pairs left</source>
        <extracomment>A label for the number of pairs on the board.</extracomment>
        <translation>Paires restantes</translation>
    </message>
    <message>
        <source>In the next level:</source>
        <extracomment>A heading over the next level&apos;s goal or sliding.</extracomment>
        <translation>Au prochain niveau&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Looking for tracks…</source>
        <translation>Recherche de morceaux…</translation>
    </message>
</context>
<context>
    <name>TryWords</name>
    <message>
        <source>Practice</source>
        <extracomment>A noun: this puzzle does not count for the rating.</extracomment>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>This names the try at a puzzle that counts for the rating.</extracomment>
        <translation>Premier essai</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>The first try at the puzzle has failed.</extracomment>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>The puzzle has been cleared.</extracomment>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>This does not count for your rating.</source>
        <translation>Cet essai ne compte pas pour votre cote.</translation>
    </message>
    <message>
        <source>A losing move or a hint is a miss.</source>
        <translation>Un coup perdant ou un indice vaut un échec.</translation>
    </message>
    <message>
        <source>Play on: nothing more is at stake.</source>
        <translation>Continuez&#xa0;: il n’y a plus rien à perdre.</translation>
    </message>
</context>
<context>
    <name>Tunes</name>
    <message>
        <source>Still Waters</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Eaux calmes</translation>
    </message>
    <message>
        <source>Dragon Boat</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Bateau-dragon</translation>
    </message>
    <message>
        <source>Moonlit Bamboo</source>
        <extracomment>The title of a tune.</extracomment>
        <translation>Bambous sous la lune</translation>
    </message>
</context>
<context>
    <name>TwistHelp</name>
    <message>
        <source>Marks a pair that you can match, and draws its line.</source>
        <translation>Signale une paire que vous pouvez relier, et dessine son trait.</translation>
    </message>
    <message>
        <source>Mixes the tiles that are left, so that the board can be cleared.</source>
        <translation>Mélange les tuiles restantes de façon que le plateau puisse être vidé.</translation>
    </message>
    <message>
        <source>Pick any tile, even an iced one. It goes with an equal tile, wherever that lies.</source>
        <translation>Choisissez n’importe quelle tuile, même gelée. Elle disparaît avec une tuile identique, où que soit celle-ci.</translation>
    </message>
    <message>
        <source>The clock stands still for eight seconds, and your matches stay in a row.</source>
        <translation>Le chrono se fige pendant huit secondes, et votre série ne s’interrompt pas.</translation>
    </message>
    <message>
        <source>Stones</source>
        <extracomment>Obstacles on the board.</extracomment>
        <translation>Rochers</translation>
    </message>
    <message>
        <source>A stone blocks lines and never goes. Clear the tiles around it.</source>
        <translation>Un rocher bloque les traits et reste en place. Retirez les tuiles qui l’entourent.</translation>
    </message>
    <message>
        <source>Ice</source>
        <extracomment>An obstacle that covers a tile.</extracomment>
        <translation>Glace</translation>
    </message>
    <message>
        <source>An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.</source>
        <translation>Une tuile gelée bloque les traits et ne peut pas être choisie. Elle dégèle quand une tuile disparaît juste à côté, au-dessus ou en dessous.</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Clés et cadenas</translation>
    </message>
    <message>
        <source>A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.</source>
        <translation>Une tuile sous cadenas bloque les traits et ne peut pas être choisie. Tous les cadenas s’ouvrent quand la dernière clé est prise.</translation>
    </message>
    <message>
        <source>Veils</source>
        <extracomment>Obstacles that hide the pictures of tiles.</extracomment>
        <translation>Voiles</translation>
    </message>
    <message>
        <source>A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.</source>
        <translation>Une tuile voilée peut être reliée, mais ne montre son motif que lorsqu’elle est sélectionnée. Le voile se lève quand une tuile disparaît juste à côté, au-dessus ou en dessous.</translation>
    </message>
    <message>
        <source>Rescue</source>
        <extracomment>This is the goal of a Journey level.</extracomment>
        <translation>Sauvetage</translation>
    </message>
    <message>
        <source>In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.</source>
        <translation>Dans certains niveaux du Voyage, seules les tuiles portant une bouée doivent être retirées, en un nombre de coups limité.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>This is the goal of a Journey level: quick matches in a row.</extracomment>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>In some Journey levels you must make a number of quick matches in a row, as well as clear the board.</source>
        <translation>Dans certains niveaux du Voyage, il faut enchaîner rapidement un certain nombre de paires, en plus de vider le plateau.</translation>
    </message>
</context>
<context>
    <name>TwistTip</name>
    <message>
        <source>Each match adds time, and quick matches in a row earn items.</source>
        <translation>Chaque paire rapporte du temps, et les séries rapides donnent des objets.</translation>
    </message>
    <message>
        <source>Be the first to clear your board. After 30 seconds without a match, you are out.</source>
        <translation>Videz votre plateau avant les autres. Après 30 secondes sans relier de paire, vous êtes hors jeu.</translation>
    </message>
    <message>
        <source>Clear this board together in time. A coloured frame is a partner’s tile.</source>
        <translation>Videz ce plateau ensemble, et à temps. Un cadre coloré signale la tuile d’un partenaire.</translation>
    </message>
    <message>
        <source>After each match, the tiles slide the way that this sign shows.</source>
        <translation>Après chaque paire, les tuiles glissent dans le sens qu’indique ce panneau.</translation>
    </message>
    <message>
        <source>A stone never goes, so lines must pass around it.</source>
        <translation>Un rocher reste en place&#xa0;: les traits doivent le contourner.</translation>
    </message>
    <message>
        <source>Ice thaws when you match a tile right next to it.</source>
        <translation>La glace fond quand vous reliez une tuile juste à côté.</translation>
    </message>
    <message>
        <source>Match every tile that has a key, and the locks open.</source>
        <translation>Reliez toutes les tuiles portant une clé pour ouvrir les cadenas.</translation>
    </message>
    <message>
        <source>Pick a veiled tile to peek, or match a tile next to it to lift the veil.</source>
        <translation>Choisissez une tuile voilée pour y jeter un œil, ou reliez une voisine pour lever le voile.</translation>
    </message>
    <message>
        <source>Match every tile that has a lifebuoy before your matches run out.</source>
        <translation>Reliez toutes les tuiles portant une bouée avant d’avoir épuisé vos coups.</translation>
    </message>
    <message>
        <source>Make enough quick matches in a row, and then clear the board.</source>
        <translation>Enchaînez rapidement assez de paires, puis videz le plateau.</translation>
    </message>
    <message>
        <source>Hint shows you a pair that you can match.</source>
        <translation>L’indice vous montre une paire que vous pouvez relier.</translation>
    </message>
    <message>
        <source>Shuffle mixes the tiles, to open new pairs.</source>
        <translation>Mélanger les tuiles libère de nouvelles paires.</translation>
    </message>
    <message>
        <source>Bomb clears any tile that you pick, and an equal one.</source>
        <translation>La Bombe retire la tuile de votre choix, ainsi qu’une tuile identique.</translation>
    </message>
    <message>
        <source>Freeze stops the clock for eight seconds, while you play on.</source>
        <translation>Le Gel arrête le chrono huit secondes, pendant que vous continuez à jouer.</translation>
    </message>
    <message>
        <source>Mirror is an attack that flips a board from left to right.</source>
        <translation>Le Miroir est une attaque qui inverse un plateau de gauche à droite.</translation>
    </message>
    <message>
        <source>Fog is an attack that hides all but the nearest tiles for four seconds.</source>
        <translation>Le Brouillard est une attaque qui ne laisse voir que les tuiles proches pendant quatre secondes.</translation>
    </message>
    <message>
        <source>Extra Tiles is an attack that adds two pairs to a board.</source>
        <translation>«&#xa0;Tuiles en plus&#xa0;» est une attaque qui ajoute deux paires à un plateau.</translation>
    </message>
    <message>
        <source>Close Tip</source>
        <extracomment>A button that closes a piece of advice.</extracomment>
        <translation>Fermer l’astuce</translation>
    </message>
</context>
<context>
    <name>UnlockedLook</name>
    <message>
        <source>Unlocked: %1</source>
        <extracomment>%1 names a tile back or a table cloth, such as &quot;Coral tile back&quot;.</extracomment>
        <translation>Débloqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try It…</source>
        <extracomment>A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.</extracomment>
        <translation>Essayer…</translation>
    </message>
</context>
<context>
    <name>UnrankedNote</name>
    <message>
        <source>This game sets no record, because its board could be known beforehand.</source>
        <translation>Cette partie ne compte pas pour les records&#xa0;: ce plateau pouvait être connu d’avance.</translation>
    </message>
    <message>
        <source>This game sets no record, because another game has shown this board.</source>
        <translation>Cette partie ne compte pas pour les records&#xa0;: ce plateau a déjà été vu dans une autre.</translation>
    </message>
    <message>
        <source>This game sets no record, because help was used.</source>
        <translation>Jouée avec une aide, cette partie ne compte pas pour les records.</translation>
    </message>
    <message>
        <source>This game sets no record, because Load or another window took it back.</source>
        <translation>Cette partie ne compte pas pour les records&#xa0;: un chargement ou une autre fenêtre l’a fait reculer.</translation>
    </message>
    <message>
        <source>A Daily that is played late sets no best time, and does not add to your days in a row.</source>
        <translation>Un Défi du jour joué en retard ne donne pas de meilleur temps et ne s’ajoute pas à vos jours d’affilée.</translation>
    </message>
    <message>
        <source>A relaxed game sets no record.</source>
        <translation>En Zen, aucun record n’est enregistré.</translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>0 (silent)</source>
        <extracomment>The lowest volume.</extracomment>
        <translation>0 (muet)</translation>
    </message>
</context>
<context>
    <name>WaitButton</name>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>at end</source>
        <extracomment>This stands under the length of a wait that no move ended.</extracomment>
        <translation>à la fin</translation>
    </message>
    <message>
        <source>move %1</source>
        <extracomment>This stands under the length of the wait before move number %1.</extracomment>
        <translation>coup %1</translation>
    </message>
    <message>
        <source>Wait of %1 at the end</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23.</extracomment>
        <translation>Hésitation de %1 à la fin</translation>
    </message>
    <message>
        <source>Wait of %1 before move %2</source>
        <extracomment>%1 is a time, such as &quot;12 s&quot; or 1:23, and %2 the number of a move.</extracomment>
        <translation>Hésitation de %1 avant le coup %2</translation>
    </message>
</context>
<context>
    <name>WaitDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Waiting for your choice in the desktop’s file dialog.</source>
        <translation>En attente de votre choix dans le sélecteur de fichiers du bureau.</translation>
    </message>
</context>
<context>
    <name>WatcherCard</name>
    <message>
        <source>Take a Seat</source>
        <extracomment>A button with which a watcher becomes a player.</extracomment>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Il n’y a plus de place.</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Vous regardez</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <extracomment>%1 is the name of the player whom you are watching.</extracomment>
        <translation>Vous suivez %1</translation>
    </message>
    <message>
        <source>Press a small board to follow that player.</source>
        <translation>Cliquez sur un petit plateau pour suivre ce joueur.</translation>
    </message>
    <message>
        <source>You play in the next round.</source>
        <translation>Vous jouerez la prochaine manche.</translation>
    </message>
</context>
<context>
    <name>WatchersRow</name>
    <message>
        <source>Watching:</source>
        <extracomment>The names of those who watch follow this.</extracomment>
        <translation>Spectateurs&#xa0;:</translation>
    </message>
    <message>
        <source>No one is watching.</source>
        <translation>Aucun spectateur.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <extracomment>A button that gives up the player&apos;s seat, to watch instead.</extracomment>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>There is no place for another watcher.</source>
        <translation>Il n’y a plus de place pour un autre spectateur.</translation>
    </message>
</context>
</TS>
