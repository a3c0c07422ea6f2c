<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lianliankan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of joining pairs, in which every board can be won. Its code, art and music are free under the MIT licence. It is made with Rust and Qt.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Deal Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Deal Code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Still Win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Music…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BackgroundChooser</name>
    <message>
        <source>Choose a Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Board, %1 columns and %2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardChooser</name>
    <message>
        <source>Open a Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BonusLines</name>
    <message>
        <source>Seconds left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints in hand: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffles in hand: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New best time!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message>
        <source>it does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file is where a folder should be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system reports an error (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or not sound in WAV, MP3, Ogg Vorbis, FLAC or M4A format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has no tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or not a PNG, JPEG, WebP or SVG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no PNG, JPEG, WebP or SVG picture that can be read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClearTableDialog</name>
    <message>
        <source>Clear This Table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scores are removed for good. The other tables stay.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Code</name>
    <message>
        <source>A deal code looks like 16x9-down-7-v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code is from another version of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code names no known shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code names no known map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of tiles must be even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board is from 4×4 to 30×16.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play Deal Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A code gives the same board to everyone. It is played in Free Play, and sets no record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColourDialog</name>
    <message>
        <source>Jade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lacquer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Celadon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Willow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeadEndPanel</name>
    <message>
        <source>Dead End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair can be joined.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FiveBoard</name>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomoku board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Food</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FiveHelp</name>
    <message>
        <source>Then Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First Gomoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The white stones stay as obstacles, so a quick win makes an easy course. Steer to the red food, and keep off the walls, the stones and your own body.

In Loop, one food wins the round and Gomoku starts again. In Score, the black stones are food too, and every bite makes you longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play black and move first. Take turns placing a stone on a free point.

Five or more of your stones in a line, across, down or slanting, win. If white gets there first, the game is over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FivePage</name>
    <message>
        <source>Your turn. You play black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five in a row! Now for the snake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is full. The round starts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer with the arrow keys, WASD or a swipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round won! Back to Gomoku.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FiveResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FiveStartPage</name>
    <message>
        <source>Win at Gomoku, then steer a snake among the stones that are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One food wins the round, and Gomoku starts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat as much as you can before you crash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FreePlayDialog</name>
    <message>
        <source>Open a Board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shisen-Sho, 18×8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best times are kept for rectangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear it without help to set a best time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own maps are text files of x and dots in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play This Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as Background</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GiveUpDialog</name>
    <message>
        <source>End the Game in Progress?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game of %1 is not finished. Starting another one ends it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>there are no rows of cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has no tiles; mark each with x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a face number or a dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an x or a dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell is missing between two separators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>face %1 is too high; there are at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has %1 cells, but should have %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has %1 cells, but at most %2 fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>face %1 has an odd number of tiles (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has an odd number of tiles (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HallOfFameDialog</name>
    <message>
        <source>Hall of Fame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one is here yet. Finish a game to be the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* This game used Load.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HallRow</name>
    <message>
        <source>used Load</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Beat the clock, level after level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eleven levels of sliding tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncover fifteen landscapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any board, at your own pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One board a day for everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomoku, then Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most rounds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound Off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportProgress</name>
    <message>
        <source>Preparing your pictures…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyHelp</name>
    <message>
        <source>Select a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, tap, Space or Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click it again, or Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light all tiles of one face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right click, long press or Menu key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to the next tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl and an arrow key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play your own music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a file on the window</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelPanel</name>
    <message>
        <source>Level %1 Cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” joins your gallery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LinkHelp</name>
    <message>
        <source>Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every deal and every shuffle can be cleared, though a careless order can still lead to a dead end. Hint shows a pair on a winning line whenever one is known, and says so when it is not. In the timed modes, Undo costs 500 points and the match&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Logo</name>
    <message>
        <source>Lianliankan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Luck</name>
    <message>
        <source>Hints %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffles %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good luck! %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad luck! %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Lianliankan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainMenuBar</name>
    <message>
        <source>Menu bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vol. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapPreview</name>
    <message>
        <source>Preview of the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModeCard</name>
    <message>
        <source>In progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModeHelp</name>
    <message>
        <source>Clear each board before the time runs out. Every level has less time. Seconds, hints and shuffles that you save become points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eleven levels, each with its own shift, in three difficulties. Every match wins a little time, and now and then luck gives or takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fifteen levels, each hiding a picture for your gallery. A dead end is shuffled for free, and a lost level is simply tried again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any size, map and shift, with no time limit. The lamp tells whether you can still win, and Rewind goes back to where you could. Best times count only without help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same Free Play board for everyone, new each day. Clear it every day to keep your streak.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MusicChooser</name>
    <message>
        <source>Choose Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>A New Record!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You Made the Top Ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Rat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Koi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of bamboo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White dragon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plum blossom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peach Blossom Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Li River at Dawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tea Hills in the Rain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bamboo Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lotus on West Lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rice Terraces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow Mountain Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crescent Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grassland Evening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Great Wall in Autumn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mid-Autumn Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow Mountain Lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plum Blossom in Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lantern Festival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Journey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five &amp; Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <comment>variant</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the middle row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the middle column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows shear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns shear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White made five in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake hit the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake hit a stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake bit itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake has filled the whole course.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair can be joined, and no shuffle is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cleared the board in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cleared all %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Matched. Pairs left: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not the same. This tile is now selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line joins these two. This tile is now selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: row %1, column %2 and row %3, column %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match redone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pair can go, but it is not proved to lead to a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pair can go, but the board cannot be cleared without Undo or Shuffle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair could be joined, so the tiles were shuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board can still be won: nothing to rewind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to a board that can be won. Matches undone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the start. No position was proved winnable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved game loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no saved game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the deal code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set for your next Arcade game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set for your next Classic game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The music is now “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures used: %1. Duplicates skipped: %2. Unreadable files skipped: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot play “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles and the snake jump instead of sliding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a match shows its line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message>
        <source>Next (%1 more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No board is in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no hints left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no shuffles left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair can be joined, so there is nothing to hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no match to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no match to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo needs a score of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind is for Free play and Daily.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayControl</name>
    <message>
        <source>Stop Replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Game Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board Cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsMenu</name>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mahjong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShiftHelp</name>
    <message>
        <source>Nothing moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every column falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row packs to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The halves part, up and down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The halves part, left and right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper and lower halves close in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and right halves close in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper rows go left, lower rows right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left columns go down, right ones up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles move out to the corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles move in to the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each match, the other tiles may slide. The strip above the board shows which way.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Drop the file to play it as the music</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Decrease %1, now %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Increase %1, now %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer version of the game, so it is neither read nor overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged (%2). It has been kept as “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged (%2). It has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Lit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TileFolderChooser</name>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message>
        <source>Pick two equal tiles that a line with at most two turns can join.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TileStrip</name>
    <message>
        <source>Level %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VolumeMenu</name>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 (silent)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
