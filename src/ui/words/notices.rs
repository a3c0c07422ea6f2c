//! The texts of notices, which are messages other than the events of play.

use super::causes::{file, music, stored};
use super::phrase::{fill, joined, plural, translate};
use crate::desktop::packages;
use crate::ui::convert::file_name;
use lianliankan_core::events::{Notice, Unplayable};

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Saved => translate("Notice", "Game saved."),
        Notice::Loaded => translate("Notice", "Saved game loaded."),
        Notice::NothingSaved => translate("Notice", "There is no saved game."),
        //: %1 is a code such as 16x9-down-7-v1. No full stop follows, as it would seem part of the code.
        Notice::CodeCopied(code) => fill(&translate("Notice", "Copied the board code %1"), &[code]),
        Notice::ResultCopied => translate("Notice", "Copied. A friend can paste it into Play Board Code."),
        Notice::DrawnElsewhere => {
            translate("Notice", "You drew in another window. The drawing is now as you left it there.")
        }
        Notice::MapCopied => translate("Notice", "Copied the shape as text."),
        //: %1 is the name of a shape.
        Notice::MapSaved(name) => fill(&translate("Notice", "Saved as “%1”. You find it in Free Play."), &[name]),
        //: %1 is the name of a shape.
        Notice::MapRenamed(name) => fill(&translate("Notice", "The shape is now called “%1”."), &[name]),
        //: %1 is the name of a shape.
        Notice::MapDeleted(name) => fill(&translate("Notice", "Deleted “%1”. The drawing is still here."), &[name]),
        //: %1 is the name of a shape.
        Notice::MapNameTaken(name) => fill(&translate("Notice", "You have a shape called “%1” already."), &[name]),
        Notice::NotAMap(error) => {
            joined([translate("Notice", "The copied text is not a shape."), file(&error.clone().into())])
        }
        Notice::KeptForNextClassic => translate("Notice", "Set for your next Classic game."),
        Notice::AddedToMenu => translate("Notice", "Added to your desktop’s menu. Preferences can take it off again."),
        Notice::RemovedFromMenu => translate("Notice", "Taken off your desktop’s menu."),
        Notice::NoSoundDevice => translate("Notice", "No sound device was found, so the game is silent."),
        // This text is never translated, because there is no font to draw the translation.
        Notice::NoFont(language) => {
            let font =
                packages::providing(&format!("{}-font", language.to_lowercase())).unwrap_or_else(|| "one".into());
            format!("{language} needs a font. Install {font}, and start again.")
        }
        Notice::MusicChanged { path, tracks: 1 } => {
            //: %1 is the name of a file.
            fill(&translate("Notice", "The music is now “%1”."), &[&file_name(path)])
        }
        Notice::MusicChanged { tracks, .. } => plural("Notice", "The music is now a list of %n track(s).", "", *tracks),
        Notice::TilesImported { used, duplicates, unreadable, left_over } => {
            let counts = [
                //: %1 is a number of picture files.
                (translate("Notice", "Pictures used: %1."), used),
                //: %1 is a number of picture files.
                (translate("Notice", "Duplicates skipped: %1."), duplicates),
                //: %1 is a number of picture files.
                (translate("Notice", "Unreadable files skipped: %1."), unreadable),
                //: %1 is a number of picture files.
                (translate("Notice", "Files not needed: %1."), left_over),
            ];
            joined(counts.iter().filter(|(_, count)| **count > 0).map(|(text, count)| fill(text, &[count])))
        }
        Notice::PlayedElsewhere => {
            translate("Notice", "This game went on in another window. It is now as you left it there.")
        }
        Notice::EndedElsewhere => translate("Notice", "This game has ended in another window."),
        Notice::DailyIsLate => {
            translate("Notice", "The date has gone back, so this Daily does not add to your days in a row.")
        }
        //: %1 is the name of a file.
        Notice::Written(path) => fill(&translate("Stored", "“%1” has now been written."), &[&file_name(path)]),
        Notice::Stored(problem) => stored(problem),
        Notice::MusicRefused(Unplayable { path, cause, others }) => {
            //: %1 is the name of a file or a folder. A sentence with the cause follows.
            let failure = fill(&translate("Notice", "Cannot play “%1”."), &[&file_name(path)]);
            let mut sentences = vec![failure, music(*cause)];
            if *others > 0 {
                sentences.push(plural("Notice", "%n more track(s) could not be played.", "", *others));
            }
            joined(sentences)
        }
        Notice::FileRefused { path, fault } => {
            //: %1 is the name of a file or a folder. A sentence with the cause follows.
            let failure = fill(&translate("Notice", "Cannot use “%1”."), &[&file_name(path)]);
            joined([failure, file(fault)])
        }
    }
}
