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
        <source>it has more than %n megapixel(s)</source>
        <translation>
            <numerusform>it has more than %n megapixel</numerusform>
            <numerusform>it has more than %n megapixels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it holds more than %Ln track(s) or folders</source>
        <translation>
            <numerusform>it holds more than %Ln track or folder</numerusform>
            <numerusform>it holds more than %Ln tracks or folders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawingGrid</name>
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
    <name>Grid</name>
    <message numerus="yes">
        <source>the row has %n cell(s), but at most %1 fit</source>
        <translation>
            <numerusform>the row has %n cell, but at most %1 fit</numerusform>
            <numerusform>the row has %n cells, but at most %1 fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are more than %n row(s)</source>
        <translation>
            <numerusform>there is more than %n row</numerusform>
            <numerusform>there are more than %n rows</numerusform>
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
        <translation>
            <numerusform>%n pair ahead</numerusform>
            <numerusform>%n pairs ahead</numerusform>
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
        <source>Cannot play “%1”: %2. %n more track(s) could not be played.</source>
        <translation>
            <numerusform>Cannot play “%1”: %2. One more track could not be played.</numerusform>
            <numerusform>Cannot play “%1”: %2. %Ln more tracks could not be played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) thawed.</source>
        <translation>
            <numerusform>%n tile thawed.</numerusform>
            <numerusform>%n tiles thawed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PropButton</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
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
        <source>%1 and %n other part(s)</source>
        <translation>
            <numerusform>%1 and %n other part</numerusform>
            <numerusform>%1 and %n other parts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TilePage</name>
    <message numerus="yes">
        <source>You cleared all %n level(s).</source>
        <translation>
            <numerusform>You cleared the level.</numerusform>
            <numerusform>You cleared all %n levels.</numerusform>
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
