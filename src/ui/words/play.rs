//! The texts for the events of a game.

use super::names::prop;
use super::notices::notice;
use super::phrase::{fill, joined, plural, translate};
use super::room;
use lianliankan_core::events::{Event, OWN_SEAT, SeatEvent};
use lianliankan_core::rules::board::{Mark, Obstacle};
use lianliankan_core::rules::tile_game::Event::{
    Attacked, Earned, Frozen, Hinted, Lucky, Matched, ObstaclesRemoved, Redone, Refused, Rewound, Shuffled, Undone,
};
use lianliankan_core::rules::tile_game::{Attack, Luck, Match, Outlook, Prop, Refusal};

/// Returns the text for a screen reader of an event that the board already shows.
pub fn spoken(event: &Event) -> Option<String> {
    let event = match event {
        Event::Seat(OWN_SEAT, event) => event,
        Event::Room(event) => return room::spoken(event),
        _ => return (*event == Event::NewRecord).then(|| translate("Notice", "A new record!")),
    };
    Some(match event {
        SeatEvent::Played(Lucky(event)) => luck(*event).join(" "),
        SeatEvent::Mismatched => translate("Notice", "This tile is now selected."),
        SeatEvent::Played(Matched(matched)) => spoken_match(matched),
        SeatEvent::LosingMove => translate("Notice", "That move loses the puzzle."),
        SeatEvent::Played(Frozen) => translate("Notice", "The clock stands still."),
        SeatEvent::Played(Attacked(Attack::Mirror)) => translate("Duel", "Your board is flipped left to right."),
        SeatEvent::Played(Attacked(Attack::Fog)) => translate("Duel", "Fog lies on your board."),
        SeatEvent::Played(Attacked(Attack::Extra)) => translate("Duel", "More tiles have landed on your board."),
        //: %1 is the name of an item, such as Bomb.
        SeatEvent::Played(Earned(earned)) => fill(&translate("Notice", "New item: %1."), &[&prop(*earned)]),
        SeatEvent::Played(Hinted(hint)) => {
            let [a, b] = hint.pair;
            fill(
                //: %1 and %2 are the row and column numbers of one tile, and %3 and %4 those of the other.
                &translate("Notice", "Hint: row %1, column %2 and row %3, column %4."),
                &[&(a.row + 1), &(a.column + 1), &(b.row + 1), &(b.column + 1)],
            )
        }
        SeatEvent::Played(Shuffled { at_dead_end: false }) => {
            //: A screen reader says this when the tiles have been shuffled.
            translate("Notice", "Shuffled.")
        }
        //: A match is a move that takes a pair of tiles away.
        SeatEvent::Played(Undone) => translate("Notice", "Match undone."),
        //: A match is a move that takes a pair of tiles away.
        SeatEvent::Played(Redone) => translate("Notice", "Match redone."),
        _ => return None,
    })
}

fn spoken_match(matched: &Match) -> String {
    let pattern = match matched.combo.shown_ms() {
        //: %n is the number of quick matches in a row, and %1 a number of pairs.
        Some(_) => plural("Notice", "%n in a row. Pairs left: %1.", "", matched.combo.length()),
        //: A screen reader says this when a pair has gone. %1 is a number of pairs.
        None => translate("Notice", "Matched. Pairs left: %1."),
    };
    let mut sentences = vec![fill(&pattern, &[&matched.pairs_left])];
    let thawed = matched.freed_of(Mark::Ice).len();
    let unlocked = matched.freed_of(Mark::Lock).len();
    let unveiled = matched.freed_of(Mark::Veil).len();
    let counted = [
        (matched.rescued.len(), plural("Notice", "%n tile(s) rescued.", "", matched.rescued.len())),
        (matched.keys.len(), plural("Notice", "%n key(s) taken.", "", matched.keys.len())),
        (unlocked, plural("Notice", "%n lock(s) opened.", "", unlocked)),
        (thawed, plural("Notice", "%n tile(s) thawed.", "", thawed)),
        (unveiled, plural("Notice", "%n veil(s) lifted.", "", unveiled)),
    ];
    sentences.extend(counted.into_iter().filter(|&(count, _)| count > 0).map(|(_, sentence)| sentence));
    joined(sentences)
}

/// Returns the message that every player sees for an event.
pub fn shown(event: &Event) -> Option<String> {
    let played = match event {
        Event::Room(event) => return room::shown(event),
        Event::Notice(told) => return Some(notice(told)),
        Event::Seat(OWN_SEAT, SeatEvent::Played(played)) => played,
        Event::Seat(OWN_SEAT, event) => return shown_for_pointing(event),
        _ => return None,
    };
    Some(match played {
        Hinted(hint) if hint.outlook == Outlook::Unsure => {
            translate("Notice", "This pair can go, but a win is not certain.")
        }
        Hinted(hint) if hint.outlook == Outlook::Lost => {
            translate("Notice", "This pair can go, but the board cannot be cleared without Undo or Shuffle.")
        }
        Shuffled { at_dead_end: true } => translate("Notice", "No pair could be joined, so the tiles were shuffled."),
        ObstaclesRemoved(Mark::Stone) => translate("Notice", "The stones were in the way, and have crumbled."),
        ObstaclesRemoved(Mark::Lock) => translate("Notice", "The locks were in the way, and have opened."),
        ObstaclesRemoved(_) => translate("Notice", "The ice was in the way, and has thawed."),
        Rewound { matches: 0, .. } => {
            translate("Notice", "This board can still be won, so there is no need to go back.")
        }
        Rewound { matches, to: Outlook::Winnable } => {
            plural("Notice", "Back to a board that can be won, %n match(es) ago.", "", *matches)
        }
        Rewound { .. } => translate("Notice", "Back to the start, as no later board was sure to be winnable."),
        Refused(cause) => refusal(*cause)?,
        _ => return None,
    })
}

/// Returns the message for an event at the player's seat that is no move.
fn shown_for_pointing(event: &SeatEvent) -> Option<String> {
    Some(match event {
        SeatEvent::Aimed { is_aiming: true } => translate("Notice", "Pick the tile to bomb."),
        SeatEvent::Stuck => translate("Notice", "Stuck? Hint shows a pair."),
        SeatEvent::Mismatched => translate("Refusal", "Those two are not the same."),
        SeatEvent::Blocked(_, obstruction) => match obstruction.cause {
            Obstacle::ThirdTurn => translate("Refusal", "That takes three turns. A line may turn only twice."),
            Obstacle::Tile => translate("Refusal", "A tile is in the way."),
            Obstacle::Stone => translate("Refusal", "A stone is in the way."),
        },
        SeatEvent::PickedObstacle(_, Mark::Stone) => translate("Refusal", "A stone never goes."),
        SeatEvent::PickedObstacle(_, Mark::Lock) => {
            translate("Refusal", "This tile is locked. Take all the keys first.")
        }
        SeatEvent::PickedObstacle(..) => translate("Refusal", "This tile is in ice. Take a tile beside it first."),
        _ => return None,
    })
}

/// Returns two texts for a lucky event: whether it is good, and what it does.
pub fn luck(event: Luck) -> [String; 2] {
    let (what, change) = match event {
        //: %1 is a gain or a loss with its sign, such as +1. The word is a noun.
        Luck::Hints(change) => (translate("Luck", "Hints %1"), change),
        //: %1 is a gain or a loss with its sign, such as +1. The word is a noun.
        Luck::Shuffles(change) => (translate("Luck", "Shuffles %1"), change),
        //: %1 is a gain or a loss of seconds with its sign, such as +10.
        Luck::Seconds(change) => (translate("Luck", "Time %1 s"), change),
        //: %1 is a gain or a loss with its sign, such as +1. The word is a noun.
        Luck::Points(change) => (translate("Luck", "Score %1"), change),
    };
    let cry = if event.is_good() {
        //: A cry when chance gives the player something.
        translate("Luck", "Lucky!")
    } else {
        //: A cry when chance takes something from the player.
        translate("Luck", "Unlucky!")
    };
    [cry, fill(&what, &[&format!("{change:+}").replace("-", "−")])]
}

fn refusal(cause: Refusal) -> Option<String> {
    let lacking = |lack: String| joined([lack, translate("Refusal", "Five quick matches in a row earn an item.")]);
    Some(match cause {
        Refusal::NotPlaying | Refusal::NoLine => return None,
        Refusal::NoneLeft(Prop::Hint) => translate("Refusal", "You have no hints left."),
        Refusal::NoneLeft(Prop::Shuffle) => translate("Refusal", "You have no shuffles left."),
        //: Bomb is the name of an item.
        Refusal::NoneLeft(Prop::Bomb) => lacking(translate("Refusal", "You have no Bomb.")),
        //: Freeze is the name of an item.
        Refusal::NoneLeft(Prop::Freeze) => lacking(translate("Refusal", "You have no Freeze.")),
        //: Mirror is the name of an item.
        Refusal::NoneLeft(Prop::Attack(Attack::Mirror)) => lacking(translate("Refusal", "You have no Mirror.")),
        //: Fog is the name of an item.
        Refusal::NoneLeft(Prop::Attack(Attack::Fog)) => lacking(translate("Refusal", "You have no Fog.")),
        //: Extra Tiles is the name of an item.
        Refusal::NoneLeft(Prop::Attack(Attack::Extra)) => lacking(translate("Refusal", "You have no Extra Tiles.")),
        Refusal::AlreadyFrozen => translate("Refusal", "The clock stands still already."),
        Refusal::NoSuchProp => translate("Refusal", "This game does not have that item."),
        Refusal::NoGoingBack => translate("Refusal", "This game has no Undo."),
        Refusal::NoPair => translate("Refusal", "No pair can be joined, so there is nothing to hint."),
        Refusal::AlreadyLost => translate("Refusal", "This way is lost. Take the move back first."),
        Refusal::NothingToUndo => translate("Refusal", "There is no match to undo."),
        Refusal::NothingToRedo => translate("Refusal", "There is no match to redo."),
        Refusal::UndoCosts(points) => {
            plural("Refusal", "Undo costs %Ln point(s), and you do not have that many yet.", "", points)
        }
        Refusal::NoRewind => translate("Refusal", "Back to Winnable is for Free Play and Daily."),
    })
}
