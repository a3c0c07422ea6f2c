//! The texts that say why a file, a board or a code cannot be used. Each cause is a whole sentence.

use std::io::ErrorKind;
use std::path::Path;

use super::phrase::{fill, joined, plural, translate};
use crate::desktop::packages;
use crate::ui::convert::file_name;
use lianliankan_core::events::{FileFault, FileKind, MusicFault};
use lianliankan_core::rules::board::{CodeError, MAX_COLUMNS, MAX_FACES, MAX_ROWS, SizeError, TextError, TextFault};
use lianliankan_core::rules::puzzle::PuzzleCodeError;
use lianliankan_core::rules::tile_game::ChallengeError;
use lianliankan_core::storage::{Damage, Fault, Place, Problem, ReadError};

pub(super) fn stored(Problem { path, fault }: &Problem) -> String {
    let path = &path.display();
    match fault {
        Fault::Unreadable(error) => {
            //: %1 is the path of a file. A sentence with the cause follows.
            let failure = fill(&translate("Stored", "Cannot read %1."), &[path]);
            joined([failure, reading(*error)])
        }
        Fault::Unwritable(kind) => {
            //: %1 is the path of a file. A sentence with the cause follows.
            let failure = fill(&translate("Stored", "Cannot write %1."), &[path]);
            joined([failure, system(*kind)])
        }
        Fault::Newer => fill(
            //: %1 is the path of a file.
            &translate("Stored", "%1 is from a newer version of the game, so it is neither read nor overwritten."),
            &[path],
        ),
        Fault::BrokenLink => fill(
            //: %1 is the path of a file.
            &translate("Stored", "%1 is a link to a file that is missing. Nothing is stored there until it is back."),
            &[path],
        ),
        Fault::PathNotUtf8 => fill(
            //: %1 is the path of a file.
            &translate("Stored", "A name in the path %1 is not UTF-8. Rename that folder, and try again."),
            &[path],
        ),
        Fault::Flawed { lost, kept_as } => {
            //: %1 is the path of a file.
            let failure = fill(&translate("Stored", "Only part of %1 could be read."), &[path]);
            joined([failure, left_out(lost), original(kept_as.as_deref())])
        }
        Fault::Damaged { cause, kept_as } => {
            //: %1 is the path of a file. A sentence with the cause follows.
            let failure = fill(&translate("Stored", "%1 is damaged."), &[path]);
            joined([failure, damage(cause), original(kept_as.as_deref())])
        }
    }
}

fn left_out(lost: &[Place]) -> String {
    const MOST_NAMED: usize = 4;
    //: %1 is the name of a part of a file. Use the quotation marks of the language.
    let quote = |place: &Place| fill(&translate("Stored", "“%1”"), &[&place.as_str()]);
    //: This separates the names in a list.
    let named = Vec::from_iter(lost.iter().take(MOST_NAMED).map(quote)).join(&translate("Stored", ", "));
    let pattern = match lost.len().saturating_sub(MOST_NAMED) {
        //: %1 is a list of the parts of a file that could not be read.
        0 => translate("Stored", "Left out: %1."),
        //: %1 is a list of the parts of a file that could not be read.
        more => plural("Stored", "Left out: %1 and %n other part(s).", "", more),
    };
    fill(&pattern, &[&named])
}

/// Says what has become of a file that could not be read in full.
fn original(kept_as: Option<&Path>) -> String {
    match kept_as {
        //: %1 is the name of a file.
        Some(copy) => fill(&translate("Stored", "The original has been kept as “%1”."), &[&file_name(copy)]),
        None => translate("Stored", "The file has been left as it is."),
    }
}

fn damage(cause: &Damage) -> String {
    match cause {
        Damage::Unreadable(error) => reading(*error),
        Damage::Empty => translate("Cause", "The file is empty."),
        Damage::NotText => translate("Cause", "It is not UTF-8 text."),
        Damage::CutShort => translate("Cause", "It is cut short."),
        Damage::NotJson { line } => {
            //: %1 is the number of a line in a file.
            fill(&translate("Cause", "Line %1 is not valid JSON."), &[line])
        }
        Damage::Foreign => translate("Cause", "It does not hold what the game writes there."),
        //: %1 is the name of a value in a file.
        Damage::Value(key) => fill(&translate("Cause", "Its value “%1” is wrong or missing."), &[key]),
    }
}

fn system(kind: ErrorKind) -> String {
    match kind {
        //: In all these causes, “it” is the file or the folder that the sentence before has named.
        ErrorKind::NotFound => translate("Cause", "It does not exist."),
        ErrorKind::PermissionDenied => translate("Cause", "Permission is denied."),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            translate("Cause", "The disk is full.")
        }
        ErrorKind::ReadOnlyFilesystem => translate("Cause", "The disk is read-only."),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            translate("Cause", "A file is where a folder should be.")
        }
        ErrorKind::IsADirectory => translate("Cause", "It is a folder."),
        ErrorKind::InvalidFilename => translate("Cause", "Its path is too long."),
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => translate("Cause", "It is in use."),
        ErrorKind::OutOfMemory => translate("Cause", "There is not enough memory."),
        ErrorKind::TimedOut
        | ErrorKind::NotConnected
        | ErrorKind::HostUnreachable
        | ErrorKind::StaleNetworkFileHandle => translate("Cause", "Its drive does not answer."),
        _ => translate("Cause", "The disk or the system reports an error."),
    }
}

fn reading(error: ReadError) -> String {
    match error {
        ReadError::Io(kind) => system(kind),
        ReadError::NotAFile => translate("Cause", "It is not an ordinary file."),
        ReadError::TooLarge { limit } => {
            //: %1 is the size that a file may have, such as 16.
            fill(&translate("Cause", "It is larger than %1 MiB."), &[&(limit >> 20)])
        }
    }
}

pub(super) fn music(cause: MusicFault) -> String {
    let package = |part| packages::providing(part).unwrap_or_default();
    match cause {
        MusicFault::Unreadable(error) => reading(error),
        MusicFault::Empty => translate("Cause", "The file is empty."),
        MusicFault::Damaged => translate("Cause", "It is damaged."),
        MusicFault::UnknownFormat => translate("Cause", "Neither the game nor ffmpeg knows its format."),
        MusicFault::Locked => {
            translate("Cause", "The shop has locked it (DRM), so it plays only in the shop’s own app.")
        }
        MusicFault::NotMusic(FileKind::Picture) => translate("Cause", "It is a picture, not music."),
        MusicFault::NotMusic(FileKind::WebPage) => {
            translate("Cause", "It is a web page, not music. Its download may have failed.")
        }
        MusicFault::NotMusic(FileKind::Text) => translate("Cause", "It is text, not music."),
        MusicFault::NotMusic(FileKind::Document) => translate("Cause", "It is a document, not music."),
        MusicFault::NotMusic(FileKind::Archive) => translate("Cause", "It is an archive. Unpack it first."),
        MusicFault::NotMusic(FileKind::Program) => translate("Cause", "It is a program, not music."),
        MusicFault::SilentVideo => translate("Cause", "It is a video without sound."),
        MusicFault::BrokeOff => translate("Cause", "It is damaged part of the way through."),
        MusicFault::NoSound => translate("Cause", "It holds no sound."),
        MusicFault::NeedsFfmpeg => {
            //: %1 is the name of a software package.
            fill(&translate("Cause", "The game cannot read it without the package %1."), &[&package("ffmpeg")])
        }
        MusicFault::NeedsSoundFont => {
            //: %1 is the name of a software package.
            fill(&translate("Cause", "MIDI needs a sound font, such as the package %1."), &[&package("sound-font")])
        }
        MusicFault::NotLocal => translate("Cause", "It is not a file on this computer."),
        MusicFault::Garbled => translate("Cause", "Its name is garbled in the playlist. Save that as UTF-8 (.m3u8)."),
        MusicFault::NoTracks => translate("Cause", "It holds no music."),
        MusicFault::TooManyTracks { limit } => {
            plural("Cause", "It holds more than %Ln track(s) or folder(s).", "", limit)
        }
        MusicFault::TooManyToRemember => translate("Cause", "Too many files were chosen at once. Choose their folder."),
    }
}

pub fn file(fault: &FileFault) -> String {
    match fault {
        FileFault::Unreadable(error) => reading(*error),
        FileFault::Text(TextError { line: Some(line), fault }) => {
            //: %1 is the number of a line in a file, and %2 a whole sentence that says what is wrong there.
            fill(&translate("Cause", "Line %1: %2"), &[line, &grid(fault)])
        }
        FileFault::Text(TextError { line: None, fault }) => grid(fault),
        FileFault::EmptyBoard => translate("Cause", "The board has no tiles."),
        FileFault::NotAPicture => translate("Cause", "It is damaged, or not a picture that this system can read."),
        FileFault::NoPlugin(format) => fill(
            //: %1 is a file format such as WebP, and %2 the name of a software package.
            &translate("Cause", "Pictures in the %1 format need the package %2."),
            &[format, &packages::providing("webp").unwrap_or_default()],
        ),
        FileFault::NoConverter { format, program } => fill(
            //: %1 is a file format such as WebP, and %2 the name of a software package.
            &translate("Cause", "Pictures in the %1 format need the package %2."),
            &[format, &packages::providing(program).unwrap_or_default()],
        ),
        FileFault::UnreadableFormat(format) => {
            //: %1 is a file format such as WebP.
            fill(&translate("Cause", "This system cannot read this %1 picture. Save it as PNG or JPEG."), &[format])
        }
        FileFault::BlankPicture => translate("Cause", "It shows nothing, or only pictures that lie in other files."),
        FileFault::TooManyPixels { megapixels } => {
            plural("Cause", "It has more than %n megapixel(s).", "", *megapixels)
        }
        FileFault::NoPictures => translate("Cause", "It holds no picture that can be read."),
    }
}

fn grid(fault: &TextFault) -> String {
    match fault {
        TextFault::TooLarge => {
            reading(ReadError::TooLarge { limit: lianliankan_core::rules::board::MAX_TEXT_BYTES as u64 })
        }
        TextFault::NoRows => translate("Grid", "There are no rows of cells."),
        //: The letter x is a code, and stays as it is.
        TextFault::NoTiles => translate("Grid", "The shape has no tiles. Mark each with x."),
        TextFault::NotAFace { text } => {
            //: %1 is text from a file. The single letters are codes, and stay as they are.
            fill(&translate("Grid", "“%1” is not a picture’s number, a dot, o, or a number and i, k, l or v."), &[text])
        }
        TextFault::NotAMark { text } => {
            //: %1 is text from a file. The single letters are codes, and stay as they are.
            fill(&translate("Grid", "“%1” is not x, o, i, k, l, v, a dot, 1 or 0."), &[text])
        }
        TextFault::MissingCell => translate("Grid", "A cell is left blank. Write a dot for an empty cell."),
        TextFault::FaceTooHigh { number } => {
            //: %1 and %2 are the numbers that stand for tiles' pictures in a file.
            fill(&translate("Grid", "Picture number %1 is too high. The highest is %2."), &[number, &MAX_FACES])
        }
        TextFault::RaggedRow { expected, found } => {
            //: %1 and %2 are numbers of cells.
            fill(&translate("Grid", "The length of the row is %1, but should be %2."), &[found, expected])
        }
        TextFault::TooManyColumns { found } => {
            //: %1 is the most cells that a row may have.
            fill(&plural("Grid", "The row has %n cell(s), but the limit is %1.", "", *found), &[&MAX_COLUMNS])
        }
        TextFault::SecondBoard => translate("Grid", "A second board begins here, but only one can be played."),
        TextFault::TooManyRows => plural("Grid", "There are more than %n row(s).", "", MAX_ROWS),
        TextFault::OddFace { face, count } => {
            //: %1 is the number that stands for a picture, and %2 a number of tiles.
            fill(&translate("Grid", "Picture %1 is on an odd number of tiles (%2)."), &[face, count])
        }
        TextFault::OddTiles { count } => {
            //: %1 is a number of tiles.
            fill(&translate("Grid", "The shape has an odd number of tiles (%1)."), &[count])
        }
        TextFault::NeverThaws => translate("Grid", "Some ice touches no tile that can go, so it would never thaw."),
        TextFault::WalledIn => translate("Grid", "Stones keep a tile from reaching any other."),
        TextFault::NoKey => translate("Grid", "There are locks, but no key to open them."),
        TextFault::KeyOutOfReach => translate("Grid", "A key can never be reached, because locks are in the way."),
        TextFault::NoDeal => {
            translate("Grid", "It cannot be cleared, because obstacles always leave some tiles without a partner.")
        }
    }
}

/// Returns the verdict on a map in the editor, which itself marks the cells at fault.
pub fn verdict(tiles: usize, fault: Option<&TextFault>) -> String {
    match fault {
        None => plural("Editor", "%n tile(s). This shape can be played.", "", tiles),
        Some(TextFault::NeverThaws) => translate("Editor", "The marked ice would never thaw. Put a tile beside it."),
        Some(TextFault::WalledIn) => translate("Editor", "Stones keep the marked tiles from reaching any other."),
        Some(TextFault::NoKey) => translate("Editor", "The marked locks would never open. Add a key."),
        Some(TextFault::KeyOutOfReach) => {
            translate("Editor", "The marked keys could never be reached. Open a way to them.")
        }
        Some(TextFault::NoDeal) => translate("Editor", "The marked tiles could never be matched. Open a way to them."),
        Some(TextFault::OddTiles { .. }) => {
            plural("Editor", "%n tile(s), an odd number. Add one, or take one away.", "", tiles)
        }
        Some(_) => translate("Editor", "Draw some tiles, or open a shape to start from."),
    }
}

pub fn code(error: ChallengeError) -> String {
    match error {
        ChallengeError::Deal(error) => deal_code(error),
        ChallengeError::Puzzle(PuzzleCodeError::UnknownVersion(version)) => {
            deal_code(CodeError::UnknownVersion(version))
        }
        ChallengeError::Puzzle(_) => {
            //: The example of a code stays as it is.
            translate("Code", "A puzzle code looks like puzzle-3-7-v1, with a grade from 1 to 5.")
        }
        ChallengeError::Splits(_) => {
            translate("Code", "This result is cut short or damaged. Paste the whole line, or the board code alone.")
        }
    }
}

fn deal_code(error: CodeError) -> String {
    match error {
        //: The example of a code stays as it is.
        CodeError::Malformed => translate("Code", "A board code looks like 16x9-down-7-v1."),
        CodeError::UnknownVersion(_) => translate("Code", "This code is from another version of the game."),
        CodeError::UnknownShift => translate("Code", "This code names no known way of sliding."),
        CodeError::UnknownMap => translate("Code", "This code names no known shape."),
        CodeError::CannotSlide => {
            translate("Code", "This code asks for sliding, but tiles do not slide among obstacles.")
        }
        CodeError::Size(error) => size(error),
    }
}

pub fn size(error: SizeError) -> String {
    match error {
        SizeError::OddTiles => translate("Code", "The number of tiles must be even."),
        SizeError::Malformed | SizeError::OutOfRange => translate("Code", "A board is from 4×4 to 30×16."),
    }
}
