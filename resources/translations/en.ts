<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cause</name>
    <message numerus="yes">
        <source>It holds more than %Ln track(s) or folder(s).</source>
        <translation>
            <numerusform>It holds more than %Ln track or folder.</numerusform>
            <numerusform>It holds more than %Ln tracks or folders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n megapixel(s).</source>
        <translation>
            <numerusform>It has more than %n megapixel.</numerusform>
            <numerusform>It has more than %n megapixels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelHelp</name>
    <message numerus="yes">
        <source>The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.</source>
        <translation>
            <numerusform>The host can give a player a head start of up to %n pair. Rounds that count move your rating, which earns ten titles.</numerusform>
            <numerusform>The host can give a player a head start of up to %n pairs. Rounds that count move your rating, which earns ten titles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DuelRecord</name>
    <message numerus="yes">
        <source>%L1 of %Ln won</source>
        <extracomment>The player has played %Ln rounds, and won %L1 of them.</extracomment>
        <translation>
            <numerusform>%L1 of %Ln won</numerusform>
            <numerusform>%L1 of %Ln won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>%n tile(s), an odd number. Add one, or take one away.</source>
        <translation>
            <numerusform>%n tile, an odd number. Add one, or take one away.</numerusform>
            <numerusform>%n tiles, an odd number. Add one, or take one away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s). This shape can be played.</source>
        <translation>
            <numerusform>%n tile. This shape can be played.</numerusform>
            <numerusform>%n tiles. This shape can be played.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameAction</name>
    <message numerus="yes">
        <source>costs %Ln point(s)</source>
        <extracomment>This follows a command&apos;s name, such as Undo.</extracomment>
        <translation>
            <numerusform>costs %Ln point</numerusform>
            <numerusform>costs %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoalLine</name>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Rescue the tiles with a lifebuoy within %n match.</numerusform>
            <numerusform>Rescue the tiles with a lifebuoy within %n matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quick match(es) in a row, and clear the board.</source>
        <translation>
            <numerusform>Make %n quick match in a row, and clear the board.</numerusform>
            <numerusform>Make %n quick matches in a row, and clear the board.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message numerus="yes">
        <source>The row has %n cell(s), but the limit is %1.</source>
        <extracomment>%1 is the most cells that a row may have.</extracomment>
        <translation>
            <numerusform>The row has %n cell, but the limit is %1.</numerusform>
            <numerusform>The row has %n cells, but the limit is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are more than %n row(s).</source>
        <translation>
            <numerusform>There is more than %n row.</numerusform>
            <numerusform>There are more than %n rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyTimes</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message numerus="yes">
        <source>%n pair(s) ahead</source>
        <extracomment>The player begins with this many pairs already gone.</extracomment>
        <translation>
            <numerusform>%n pair ahead</numerusform>
            <numerusform>%n pairs ahead</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookChoice</name>
    <message numerus="yes">
        <source>This needs %n star(s) from Journey. You have %1.</source>
        <extracomment>%n is the number of stars that unlock a tile back or a table cloth, and %1 the number that the player has.</extracomment>
        <translation>
            <numerusform>This needs %n star from Journey. You have %1.</numerusform>
            <numerusform>This needs %n stars from Journey. You have %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapGrid</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NamedMember</name>
    <message numerus="yes">
        <source>Out, %n left</source>
        <extracomment>This player is out of the round, with %n tiles left.</extracomment>
        <translation>
            <numerusform>Out, %n left</numerusform>
            <numerusform>Out, %n left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>%n tile left</numerusform>
            <numerusform>%n tiles left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message numerus="yes">
        <source>Back to a board that can be won, %n match(es) ago.</source>
        <translation>
            <numerusform>Back to a board that can be won, %n match ago.</numerusform>
            <numerusform>Back to a board that can be won, %n matches ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The music is now a list of %n track(s).</source>
        <translation>
            <numerusform>The music is now a list of %n track.</numerusform>
            <numerusform>The music is now a list of %Ln tracks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n tile thawed.</numerusform>
            <numerusform>%n tiles thawed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) rescued.</source>
        <translation>
            <numerusform>%n tile rescued.</numerusform>
            <numerusform>%n tiles rescued.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n key(s) taken.</source>
        <translation>
            <numerusform>%n key taken.</numerusform>
            <numerusform>%n keys taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock(s) opened.</source>
        <translation>
            <numerusform>%n lock opened.</numerusform>
            <numerusform>%n locks opened.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n veil(s) lifted.</source>
        <translation>
            <numerusform>%n veil lifted.</numerusform>
            <numerusform>%n veils lifted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more track(s) could not be played.</source>
        <translation>
            <numerusform>One more track could not be played.</numerusform>
            <numerusform>%Ln more tracks could not be played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row. Pairs left: %1.</source>
        <extracomment>%n is the number of quick matches in a row, and %1 a number of pairs.</extracomment>
        <translation>
            <numerusform>%n in a row. Pairs left: %1.</numerusform>
            <numerusform>%n in a row. Pairs left: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemBanner</name>
    <message numerus="yes">
        <source>Next (%n more)</source>
        <extracomment>A button that shows the next message. %n is the number of messages that wait.</extracomment>
        <translation>
            <numerusform>Next (%n more)</numerusform>
            <numerusform>Next (%n more)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>This is spoken after an item&apos;s name: the player has %n more of it.</extracomment>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RacerCard</name>
    <message numerus="yes">
        <source>%n in a row</source>
        <extracomment>%n quick matches have followed one another. Keep it short.</extracomment>
        <translation>
            <numerusform>%n in a row</numerusform>
            <numerusform>%n in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message numerus="yes">
        <source>Undo costs %Ln point(s), and you do not have that many yet.</source>
        <translation>
            <numerusform>Undo costs %Ln point, and you do not have that many yet.</numerusform>
            <numerusform>Undo costs %Ln points, and you do not have that many yet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>You cleared all %n level.</numerusform>
            <numerusform>You cleared all %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few pairs are left to make %n in a row.</source>
        <extracomment>%n is the number of quick matches that the level asks for.</extracomment>
        <translation>
            <numerusform>Too few pairs are left to make %n in a row.</numerusform>
            <numerusform>Too few pairs are left to make %n in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message numerus="yes">
        <source>%n pair(s) to be found</source>
        <extracomment>These pairs could have been matched at that moment of the game.</extracomment>
        <translation>
            <numerusform>%n pair to be found</numerusform>
            <numerusform>%n pairs to be found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundBanner</name>
    <message numerus="yes">
        <source>Make a match within %n second(s), or you are out.</source>
        <translation>
            <numerusform>Make a match within %n second, or you are out.</numerusform>
            <numerusform>Make a match within %n seconds, or you are out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteDescription</name>
    <message numerus="yes">
        <source>Clear the board, and make %n in a row on the way.</source>
        <extracomment>%n is a number of quick matches, each soon after the last.</extracomment>
        <translation>
            <numerusform>Clear the board, and make %n in a row on the way.</numerusform>
            <numerusform>Clear the board, and make %n in a row on the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rescue the tiles with a lifebuoy within %n match(es).</source>
        <translation>
            <numerusform>Rescue the tiles with a lifebuoy within %n match.</numerusform>
            <numerusform>Rescue the tiles with a lifebuoy within %n matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteLevels</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), next to play</source>
        <extracomment>The state of the level that the player should play next.</extracomment>
        <translation>
            <numerusform>%n star, next to play</numerusform>
            <numerusform>%n stars, next to play</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTally</name>
    <message numerus="yes">
        <source>%n more star(s) for a new tile back</source>
        <translation>
            <numerusform>%n more star for a new tile back</numerusform>
            <numerusform>%n more stars for a new tile back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new table cloth</source>
        <translation>
            <numerusform>%n more star for a new table cloth</numerusform>
            <numerusform>%n more stars for a new table cloth</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTime</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SceneCard</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StandingsRow</name>
    <message numerus="yes">
        <source>Head start: %n pair(s)</source>
        <translation>
            <numerusform>Head start: %n pair</numerusform>
            <numerusform>Head start: %n pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stored</name>
    <message numerus="yes">
        <source>Left out: %1 and %n other part(s).</source>
        <extracomment>%1 is a list of the parts of a file that could not be read.</extracomment>
        <translation>
            <numerusform>Left out: %1 and %n other part.</numerusform>
            <numerusform>Left out: %1 and %n other parts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TogetherRecord</name>
    <message numerus="yes">
        <source>%n board(s) in a row</source>
        <translation>
            <numerusform>%n board in a row</numerusform>
            <numerusform>%n boards in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TogetherResultPanel</name>
    <message numerus="yes">
        <source>%n pair(s) left.</source>
        <translation>
            <numerusform>%n pair left.</numerusform>
            <numerusform>%n pairs left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cleared in a row.</source>
        <translation>
            <numerusform>%n board cleared in a row.</numerusform>
            <numerusform>%n boards cleared in a row.</numerusform>
        </translation>
    </message>
</context>
</TS>
