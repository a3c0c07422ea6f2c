//! The words for messages that start in Rust.
//!
//! lupdate reads this file as C++, so each text stands in a call of `translate` or `plural` with a literal
//! context, and the file has no lifetimes or character literals, which would look like open quotes.

use std::fmt::Display;
use std::io::ErrorKind;

use cxx_qt_lib::QString;

use super::convert::{file_name, int};
use super::platform::{translate_into, translate_text};
use crate::audio::Tags;
use crate::desktop::packages;
use crate::events::{Event, FileFault, MusicFault, Notice, OWN_SEAT, SeatEvent, Unplayable};
use crate::music::{Track, Tune};
use crate::rules::board::{CodeError, MAX_COLUMNS, MAX_FACES, MAX_ROWS, Mark, SizeError, TextError, TextFault};
use crate::rules::tile_game::Event::{
    Earned, Frozen, Hinted, Lifted, Lucky, Matched, Redone, Refused, Rewound, Shuffled, Undone,
};
use crate::rules::tile_game::{Luck, Outlook, Prop, Refusal, TileMode};
use crate::storage::{Damage, Fault, Place, Problem, ReadError};

fn translate(context: &str, text: &str) -> String {
    translate_text(context, text, -1).into()
}

/// For a text with %n. lupdate looks for the count after a comment.
fn plural(context: &str, text: &str, _comment: &str, count: impl TryInto<i32>) -> String {
    translate_text(context, text, int(count)).into()
}

pub fn language_name(tag: &str) -> QString {
    let translate = |context, text| translate_into(tag, context, text);
    //: The name of this language, in itself.
    translate("Language", "English")
}

pub fn fallback_font(tag: &str) -> QString {
    let translate = |context, text| translate_into(tag, context, text);
    //: The font family for characters that the font of the system lacks.
    translate("Language", "Noto Sans CJK SC")
}

/// Puts the values in place of %1, %2 and so on, in one pass, so that a value may itself hold "%2".
fn fill(pattern: &str, values: &[&dyn Display]) -> String {
    let mut parts = pattern.split("%");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let value = part.get(..1).and_then(|digit| values.get(digit.parse::<usize>().ok()?.checked_sub(1)?));
        value.map_or_else(|| format!("{text}%{part}"), |value| format!("{text}{value}{}", &part[1..]))
    })
}

/// What the board already shows, for a screen reader.
pub fn spoken(event: &Event) -> Option<String> {
    let Event::Seat(OWN_SEAT, event) = event else {
        return (*event == Event::NewRecord).then(|| translate("Notice", "A new record!"));
    };
    Some(match event {
        SeatEvent::Played(Lucky(event)) => luck(*event).join(" "),
        SeatEvent::Mismatched => translate("Notice", "Not the same. This tile is now selected."),
        SeatEvent::Blocked(_) => translate("Notice", "No line joins these two. This tile is now selected."),
        SeatEvent::Played(Matched(matched)) => {
            let pattern = match matched.combo.shown_ms() {
                Some(_) => translate("Notice", "Combo of %2. Pairs left: %1."),
                None => translate("Notice", "Matched. Pairs left: %1."),
            };
            let thawed =
                matched.thawed.first().map(|_| plural("Notice", "%n tile(s) thawed.", "", matched.thawed.len()));
            Vec::from_iter([fill(&pattern, &[&matched.pairs_left, &matched.combo.length()])].into_iter().chain(thawed))
                .join(" ")
        }
        SeatEvent::Knocked(_, Mark::Stone) => translate("Notice", "A stone never goes."),
        SeatEvent::Knocked(..) => translate("Notice", "It thaws when a tile beside it goes."),
        SeatEvent::Played(Frozen) => translate("Notice", "The clock stands still."),
        SeatEvent::Played(Earned(earned)) => fill(&translate("Notice", "New prop: %1."), &[&prop(*earned)]),
        SeatEvent::Played(Hinted(hint)) => {
            let [a, b] = hint.pair;
            fill(
                &translate("Notice", "Hint: row %1, column %2 and row %3, column %4."),
                &[&(a.row + 1), &(a.column + 1), &(b.row + 1), &(b.column + 1)],
            )
        }
        SeatEvent::Played(Shuffled { at_dead_end: false }) => translate("Notice", "Shuffled."),
        SeatEvent::Played(Undone) => translate("Notice", "Match undone."),
        SeatEvent::Played(Redone) => translate("Notice", "Match redone."),
        _ => return None,
    })
}

/// What every player is told.
pub fn shown(event: &Event) -> Option<String> {
    let played = match event {
        Event::Told(told) => return Some(notice(told)),
        Event::Seat(OWN_SEAT, SeatEvent::Aimed { is_aiming: true }) => {
            return Some(translate("Notice", "Pick the tile to bomb."));
        }
        Event::Seat(OWN_SEAT, SeatEvent::Played(played)) => played,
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
        Lifted(Mark::Stone) => translate("Notice", "The stones were in the way, and have crumbled."),
        Lifted(_) => translate("Notice", "The ice was in the way, and has thawed."),
        Rewound { matches: 0, .. } => translate("Notice", "This board can still be won: nothing to rewind."),
        Rewound { matches, to: Outlook::Winnable } => {
            plural("Notice", "Back to a board that can be won, %n match(es) ago.", "", *matches)
        }
        Rewound { .. } => translate("Notice", "Back to the start. No position was proved winnable."),
        Refused(cause) => refusal(*cause)?,
        _ => return None,
    })
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Saved => translate("Notice", "Game saved."),
        Notice::Loaded => translate("Notice", "Saved game loaded."),
        Notice::NothingSaved => translate("Notice", "There is no saved game."),
        Notice::CodeCopied(code) => fill(&translate("Notice", "Copied the deal code %1"), &[code]),
        Notice::ResultCopied => translate("Notice", "Copied. A friend can paste it into Play Deal Code."),
        Notice::MapCopied => translate("Notice", "Copied the map as text."),
        Notice::MapSaved(name) => fill(&translate("Notice", "Saved as “%1”. You find it in Free Play."), &[name]),
        Notice::MapDeleted(name) => fill(&translate("Notice", "Deleted “%1”. The drawing is still here."), &[name]),
        Notice::MapNameTaken(name) => fill(&translate("Notice", "You have a map called “%1” already."), &[name]),
        Notice::NotAMap(error) => {
            fill(&translate("Notice", "The copied text is not a map: %1."), &[&file(&error.clone().into())])
        }
        Notice::KeptForNextGame(TileMode::Arcade) => translate("Notice", "Set for your next Arcade game."),
        Notice::KeptForNextGame(_) => translate("Notice", "Set for your next Classic game."),
        Notice::NoSoundDevice => translate("Notice", "No sound device was found, so the game is silent."),
        // Never translated, because it could not be read.
        Notice::NoFont(language) => {
            let font =
                packages::providing(&format!("{}-font", language.to_lowercase())).unwrap_or_else(|| "one".into());
            format!("{language} needs a font. Install {font}, and start again.")
        }
        Notice::MusicChanged { path, tracks: 1 } => {
            fill(&translate("Notice", "The music is now “%1”."), &[&file_name(path)])
        }
        Notice::MusicChanged { tracks, .. } => plural("Notice", "The music is now a list of %n track(s).", "", *tracks),
        Notice::TilesImported { used, duplicates, unreadable, left_over } => {
            let counts = [
                (translate("Notice", "Pictures used: %1."), used),
                (translate("Notice", "Duplicates skipped: %1."), duplicates),
                (translate("Notice", "Unreadable files skipped: %1."), unreadable),
                (translate("Notice", "Files not needed: %1."), left_over),
            ];
            Vec::from_iter(counts.iter().filter(|(_, count)| **count > 0).map(|(text, count)| fill(text, &[count])))
                .join(" ")
        }
        Notice::PlayedElsewhere => {
            translate("Notice", "This game went on in another window. It is now as you left it there.")
        }
        Notice::Written(path) => fill(&translate("Stored", "“%1” has now been written."), &[&file_name(path)]),
        Notice::Stored(problem) => stored(problem),
        Notice::MusicRefused(Unplayable { path, cause, others }) => {
            let pattern = match others {
                0 => translate("Notice", "Cannot play “%1”: %2."),
                _ => plural("Notice", "Cannot play “%1”: %2. %n more track(s) could not be played.", "", *others),
            };
            fill(&pattern, &[&file_name(path), &music(*cause)])
        }
        Notice::FileRefused { path, fault } => {
            fill(&translate("Notice", "Cannot use “%1”: %2."), &[&file_name(path), &file(fault)])
        }
    }
}

/// Whether it is good, and what it does.
pub fn luck(event: Luck) -> [String; 2] {
    let (what, change) = match event {
        Luck::Hints(change) => (translate("Luck", "Hints %1"), change),
        Luck::Shuffles(change) => (translate("Luck", "Shuffles %1"), change),
        Luck::Seconds(change) => (translate("Luck", "Time %1 s"), change),
        Luck::Points(change) => (translate("Luck", "Score %1"), change),
    };
    let cry = if event.is_good() { translate("Luck", "Lucky!") } else { translate("Luck", "Unlucky!") };
    [cry, fill(&what, &[&format!("{change:+}").replace("-", "−")])]
}

fn prop(prop: Prop) -> String {
    match prop {
        Prop::Hint => translate("Actions", "Hint"),
        Prop::Shuffle => translate("Actions", "Shuffle"),
        Prop::Bomb => translate("Actions", "Bomb"),
        Prop::Freeze => translate("Actions", "Freeze"),
    }
}

fn refusal(cause: Refusal) -> Option<String> {
    Some(match cause {
        Refusal::NotPlaying | Refusal::NoLine => return None,
        Refusal::NoneLeft(Prop::Hint) => translate("Refusal", "You have no hints left."),
        Refusal::NoneLeft(Prop::Shuffle) => translate("Refusal", "You have no shuffles left."),
        Refusal::NoneLeft(wanted) => {
            fill(&translate("Refusal", "You have no %1. Every fifth link of a combo earns a prop."), &[&prop(wanted)])
        }
        Refusal::AlreadyFrozen => translate("Refusal", "The clock stands still already."),
        Refusal::NoSuchProp => translate("Refusal", "This game does not have that prop."),
        Refusal::NoGoingBack => translate("Refusal", "This game has no Undo."),
        Refusal::NoPair => translate("Refusal", "No pair can be joined, so there is nothing to hint."),
        Refusal::NothingToUndo => translate("Refusal", "There is no match to undo."),
        Refusal::NothingToRedo => translate("Refusal", "There is no match to redo."),
        Refusal::UndoCosts(points) => {
            fill(&translate("Refusal", "Undo costs %1 points, and you do not have that many yet."), &[&points])
        }
        Refusal::NoRewind => translate("Refusal", "Rewind is for Free Play and Daily."),
    })
}

fn stored(Problem { path, fault }: &Problem) -> String {
    let path = &path.display();
    match fault {
        Fault::Unreadable(error) => fill(&translate("Stored", "Cannot read %1: %2."), &[path, &reading(*error)]),
        Fault::Unwritable(kind) => fill(&translate("Stored", "Cannot write %1: %2."), &[path, &system(*kind)]),
        Fault::Newer => fill(
            &translate("Stored", "%1 is from a newer version of the game, so it is neither read nor overwritten."),
            &[path],
        ),
        Fault::BrokenLink => fill(
            &translate("Stored", "%1 is a link to a file that is missing. Nothing is stored there until it is back."),
            &[path],
        ),
        Fault::Flawed { lost, kept_as: Some(copy) } => fill(
            &translate("Stored", "%1 was read, except for %2. The original has been kept as “%3”."),
            &[path, &places(lost), &file_name(copy)],
        ),
        Fault::Flawed { lost, kept_as: None } => {
            fill(&translate("Stored", "%1 was read, except for %2. It has been left as it is."), &[path, &places(lost)])
        }
        Fault::Damaged { cause, kept_as: Some(copy) } => fill(
            &translate("Stored", "%1 is damaged: %2. It has been kept as “%3”."),
            &[path, &damage(cause), &file_name(copy)],
        ),
        Fault::Damaged { cause, kept_as: None } => {
            fill(&translate("Stored", "%1 is damaged: %2. It has been left as it is."), &[path, &damage(cause)])
        }
    }
}

fn places(lost: &[Place]) -> String {
    const MOST_NAMED: usize = 4;
    let quote = |place: &Place| fill(&translate("Stored", "“%1”"), &[&place.as_str()]);
    let named = Vec::from_iter(lost.iter().take(MOST_NAMED).map(quote)).join(&translate("Stored", ", "));
    match lost.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => fill(&plural("Stored", "%1 and %n other part(s)", "", more), &[&named]),
    }
}

fn damage(cause: &Damage) -> String {
    match cause {
        Damage::Unreadable(error) => reading(*error),
        Damage::Empty => translate("Cause", "the file is empty"),
        Damage::NotText => translate("Cause", "it is not UTF-8 text"),
        Damage::CutShort => translate("Cause", "it is cut short"),
        Damage::NotJson { line } => fill(&translate("Cause", "line %1 is not valid JSON"), &[line]),
        Damage::Foreign => translate("Cause", "it does not hold what the game writes there"),
        Damage::Value(key) => fill(&translate("Cause", "its value “%1” is wrong or missing"), &[key]),
    }
}

fn system(kind: ErrorKind) -> String {
    match kind {
        ErrorKind::NotFound => translate("Cause", "it does not exist"),
        ErrorKind::PermissionDenied => translate("Cause", "permission is denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            translate("Cause", "the disk is full")
        }
        ErrorKind::ReadOnlyFilesystem => translate("Cause", "the disk is read-only"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => translate("Cause", "a file is where a folder should be"),
        ErrorKind::IsADirectory => translate("Cause", "it is a folder"),
        ErrorKind::InvalidFilename => translate("Cause", "its path is too long"),
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => translate("Cause", "it is in use"),
        ErrorKind::OutOfMemory => translate("Cause", "there is not enough memory"),
        ErrorKind::TimedOut
        | ErrorKind::NotConnected
        | ErrorKind::HostUnreachable
        | ErrorKind::StaleNetworkFileHandle => translate("Cause", "its drive does not answer"),
        _ => translate("Cause", "the disk or the system reports an error"),
    }
}

fn reading(error: ReadError) -> String {
    match error {
        ReadError::Io(kind) => system(kind),
        ReadError::NotAFile => translate("Cause", "it is not an ordinary file"),
        ReadError::TooLarge { limit } => fill(&translate("Cause", "it is larger than %1 MiB"), &[&(limit >> 20)]),
    }
}

fn music(cause: MusicFault) -> String {
    let package = |part| packages::providing(part).unwrap_or_default();
    match cause {
        MusicFault::Unreadable(error) => reading(error),
        MusicFault::Empty => translate("Cause", "the file is empty"),
        MusicFault::Damaged => translate("Cause", "it is damaged, or not music"),
        MusicFault::BrokeOff => translate("Cause", "it is damaged part of the way through"),
        MusicFault::NoSound => translate("Cause", "it holds no sound"),
        MusicFault::NeedsFfmpeg => {
            fill(&translate("Cause", "it is damaged, or in a format that needs the package %1"), &[&package("ffmpeg")])
        }
        MusicFault::NeedsSoundFont => {
            fill(&translate("Cause", "MIDI needs a sound font, such as the package %1"), &[&package("sound-font")])
        }
        MusicFault::NotLocal => translate("Cause", "it is not a file on this computer"),
        MusicFault::Garbled => translate("Cause", "its name is garbled in the playlist; save that as UTF-8 (.m3u8)"),
        MusicFault::NoTracks => translate("Cause", "it holds no music"),
        MusicFault::TooManyTracks { limit } => plural("Cause", "it holds more than %Ln track(s) or folders", "", limit),
        MusicFault::TooManyToRemember => translate("Cause", "too many files were chosen at once; choose their folder"),
    }
}

pub fn game_name() -> String {
    translate("Main", "Lianliankan")
}

/// A track with no title goes by its file name.
pub fn title_and_artist(track: &Track, tags: &Tags) -> [String; 2] {
    match track {
        Track::BuiltIn(Tune::Music) => [translate("Tunes", "Still Waters"), game_name()],
        Track::BuiltIn(Tune::Race) => [translate("Tunes", "Dragon Boat"), game_name()],
        Track::BuiltIn(Tune::Night) => [translate("Tunes", "Moonlit Bamboo"), game_name()],
        Track::File(path) if tags.title.is_empty() => [file_name(&path.with_extension("")), tags.artist.clone()],
        Track::File(_) => [tags.title.clone(), tags.artist.clone()],
    }
}

pub fn file(fault: &FileFault) -> String {
    match fault {
        FileFault::Unreadable(error) => reading(*error),
        FileFault::Text(TextError { line: Some(line), fault }) => {
            fill(&translate("Cause", "line %1: %2"), &[line, &grid(fault)])
        }
        FileFault::Text(TextError { line: None, fault }) => grid(fault),
        FileFault::EmptyBoard => translate("Cause", "the board has no tiles"),
        FileFault::NotAPicture => translate("Cause", "it is damaged, or not a picture that this system can read"),
        FileFault::NoPlugin(format) => fill(
            &translate("Cause", "%1 pictures need the package %2"),
            &[format, &packages::providing("webp").unwrap_or_default()],
        ),
        FileFault::TooManyPixels { megapixels } => plural("Cause", "it has more than %n megapixel(s)", "", *megapixels),
        FileFault::NoPictures => translate("Cause", "it holds no picture that can be read"),
    }
}

pub fn file_filters() -> [String; 2] {
    [translate("Files", "Usable files"), translate("Files", "All files")]
}

fn grid(fault: &TextFault) -> String {
    match fault {
        TextFault::TooLarge => reading(ReadError::TooLarge { limit: crate::rules::board::MAX_TEXT_BYTES as u64 }),
        TextFault::NoRows => translate("Grid", "there are no rows of cells"),
        TextFault::NoTiles => translate("Grid", "the map has no tiles; mark each with x"),
        TextFault::NotAFace { text } => {
            fill(&translate("Grid", "“%1” is not a face number, a dot, o, or a number and i"), &[text])
        }
        TextFault::NotAMark { text } => fill(&translate("Grid", "“%1” is not x, o, i, a dot, 1 or 0"), &[text]),
        TextFault::MissingCell => translate("Grid", "a cell is left blank; write a dot for an empty cell"),
        TextFault::FaceTooHigh { number } => {
            fill(&translate("Grid", "face %1 is too high; there are at most %2"), &[number, &MAX_FACES])
        }
        TextFault::RaggedRow { expected, found } => {
            fill(&translate("Grid", "the length of the row is %1, but should be %2"), &[found, expected])
        }
        TextFault::TooManyColumns { found } => {
            fill(&plural("Grid", "the row has %n cell(s), but at most %1 fit", "", *found), &[&MAX_COLUMNS])
        }
        TextFault::SecondBoard => translate("Grid", "a second board begins here, but only one can be played"),
        TextFault::TooManyRows => plural("Grid", "there are more than %n row(s)", "", MAX_ROWS),
        TextFault::OddFace { face, count } => {
            fill(&translate("Grid", "face %1 has an odd number of tiles (%2)"), &[face, count])
        }
        TextFault::OddTiles { count } => fill(&translate("Grid", "the map has an odd number of tiles (%1)"), &[count]),
        TextFault::NeverThaws => translate("Grid", "some ice touches no tile that can go, so it would never thaw"),
        TextFault::WalledIn => translate("Grid", "stones keep a tile from reaching any other"),
        TextFault::NoDeal => {
            translate("Grid", "no deal was found: stones or ice always left some tiles without a partner")
        }
    }
}

/// On a map in the editor, where the cells to blame are marked.
pub fn verdict(tiles: usize, fault: Option<&TextFault>) -> String {
    match fault {
        None => plural("Editor", "%n tile(s). This map can be played.", "", tiles),
        Some(TextFault::NeverThaws) => translate("Editor", "The marked ice would never thaw. Put a tile beside it."),
        Some(TextFault::WalledIn) => translate("Editor", "Stones keep the marked tiles from reaching any other."),
        Some(TextFault::NoDeal) => translate("Editor", "No deal clears the marked tiles. Open a way to them."),
        Some(TextFault::OddTiles { .. }) => {
            plural("Editor", "%n tile(s), an odd number. Add one, or take one away.", "", tiles)
        }
        Some(_) => translate("Editor", "Draw some tiles, or open a map to start from."),
    }
}

pub fn code(error: CodeError) -> String {
    match error {
        CodeError::Malformed => translate("Code", "A deal code looks like 16x9-down-7-v1."),
        CodeError::UnknownVersion(_) => translate("Code", "This code is from another version of the game."),
        CodeError::UnknownShift => translate("Code", "This code names no known shift."),
        CodeError::UnknownMap => translate("Code", "This code names no known map."),
        CodeError::CannotSlide => translate("Code", "This code has a shift, but its map has stones or ice."),
        CodeError::Size(error) => size(error),
    }
}

pub fn size(error: SizeError) -> String {
    match error {
        SizeError::OddTiles => translate("Code", "The number of tiles must be even."),
        SizeError::Malformed | SizeError::OutOfRange => translate("Code", "A board is from 4×4 to 30×16."),
    }
}
