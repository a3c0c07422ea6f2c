//! The texts that say why a file, a board or a code cannot be used.

use std::io::ErrorKind;

use super::phrase::{fill, plural, translate};
use crate::desktop::packages;
use crate::ui::convert::file_name;
use lianliankan_core::events::{FileFault, FileKind, MusicFault};
use lianliankan_core::rules::board::{CodeError, MAX_COLUMNS, MAX_FACES, MAX_ROWS, SizeError, TextError, TextFault};
use lianliankan_core::storage::{Damage, Fault, Place, Problem, ReadError};

pub(super) fn stored(Problem { path, fault }: &Problem) -> String {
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
        Fault::PathNotUtf8 => fill(
            &translate("Stored", "A name in the path %1 is not UTF-8. Rename that folder, and try again."),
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

pub(super) fn music(cause: MusicFault) -> String {
    let package = |part| packages::providing(part).unwrap_or_default();
    match cause {
        MusicFault::Unreadable(error) => reading(error),
        MusicFault::Empty => translate("Cause", "the file is empty"),
        MusicFault::Damaged => translate("Cause", "it is damaged"),
        MusicFault::UnknownFormat => translate("Cause", "neither the game nor ffmpeg knows its format"),
        MusicFault::Locked => {
            translate("Cause", "the shop has locked it (DRM), so it plays only in the shop’s own app")
        }
        MusicFault::NotMusic(FileKind::Picture) => translate("Cause", "it is a picture, not music"),
        MusicFault::NotMusic(FileKind::WebPage) => {
            translate("Cause", "it is a web page, not music; its download may have failed")
        }
        MusicFault::NotMusic(FileKind::Text) => translate("Cause", "it is text, not music"),
        MusicFault::NotMusic(FileKind::Document) => translate("Cause", "it is a document, not music"),
        MusicFault::NotMusic(FileKind::Archive) => translate("Cause", "it is an archive; unpack it first"),
        MusicFault::NotMusic(FileKind::Program) => translate("Cause", "it is a program, not music"),
        MusicFault::SilentVideo => translate("Cause", "it is a video without sound"),
        MusicFault::BrokeOff => translate("Cause", "it is damaged part of the way through"),
        MusicFault::NoSound => translate("Cause", "it holds no sound"),
        MusicFault::NeedsFfmpeg => {
            fill(&translate("Cause", "the game cannot read it without the package %1"), &[&package("ffmpeg")])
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
        FileFault::NoConverter { format, program } => fill(
            &translate("Cause", "%1 pictures need the package %2"),
            &[format, &packages::providing(program).unwrap_or_default()],
        ),
        FileFault::UnreadableFormat(format) => {
            fill(&translate("Cause", "this system cannot read this %1 picture; save it as PNG or JPEG"), &[format])
        }
        FileFault::BlankPicture => translate("Cause", "it shows nothing, or only pictures that lie in other files"),
        FileFault::TooManyPixels { megapixels } => plural("Cause", "it has more than %n megapixel(s)", "", *megapixels),
        FileFault::NoPictures => translate("Cause", "it holds no picture that can be read"),
    }
}

fn grid(fault: &TextFault) -> String {
    match fault {
        TextFault::TooLarge => {
            reading(ReadError::TooLarge { limit: lianliankan_core::rules::board::MAX_TEXT_BYTES as u64 })
        }
        TextFault::NoRows => translate("Grid", "there are no rows of cells"),
        TextFault::NoTiles => translate("Grid", "the shape has no tiles; mark each with x"),
        TextFault::NotAFace { text } => {
            fill(&translate("Grid", "“%1” is not a picture’s number, a dot, o, or a number and i"), &[text])
        }
        TextFault::NotAMark { text } => fill(&translate("Grid", "“%1” is not x, o, i, a dot, 1 or 0"), &[text]),
        TextFault::MissingCell => translate("Grid", "a cell is left blank; write a dot for an empty cell"),
        TextFault::FaceTooHigh { number } => {
            fill(&translate("Grid", "picture number %1 is too high; there are at most %2"), &[number, &MAX_FACES])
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
            fill(&translate("Grid", "picture %1 is on an odd number of tiles (%2)"), &[face, count])
        }
        TextFault::OddTiles { count } => {
            fill(&translate("Grid", "the shape has an odd number of tiles (%1)"), &[count])
        }
        TextFault::NeverThaws => translate("Grid", "some ice touches no tile that can go, so it would never thaw"),
        TextFault::WalledIn => translate("Grid", "stones keep a tile from reaching any other"),
        TextFault::NoDeal => {
            translate("Grid", "it cannot be cleared: stones or ice always left some tiles without a partner")
        }
    }
}

/// Returns the verdict on a map in the editor, which itself marks the cells at fault.
pub fn verdict(tiles: usize, fault: Option<&TextFault>) -> String {
    match fault {
        None => plural("Editor", "%n tile(s). This shape can be played.", "", tiles),
        Some(TextFault::NeverThaws) => translate("Editor", "The marked ice would never thaw. Put a tile beside it."),
        Some(TextFault::WalledIn) => translate("Editor", "Stones keep the marked tiles from reaching any other."),
        Some(TextFault::NoDeal) => translate("Editor", "The marked tiles could never be matched. Open a way to them."),
        Some(TextFault::OddTiles { .. }) => {
            plural("Editor", "%n tile(s), an odd number. Add one, or take one away.", "", tiles)
        }
        Some(_) => translate("Editor", "Draw some tiles, or open a shape to start from."),
    }
}

pub fn code(error: CodeError) -> String {
    match error {
        CodeError::Malformed => translate("Code", "A board code looks like 16x9-down-7-v1."),
        CodeError::UnknownVersion(_) => translate("Code", "This code is from another version of the game."),
        CodeError::UnknownShift => translate("Code", "This code names no known way of sliding."),
        CodeError::UnknownMap => translate("Code", "This code names no known shape."),
        CodeError::CannotSlide => {
            translate("Code", "This code asks for sliding, but tiles do not slide among stones or ice.")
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
