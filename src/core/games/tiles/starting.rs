//! The ways to start or load a tile game.

use std::path::PathBuf;

use jiff::civil::Date;
use serde_json::Value;
use strum::VariantArray;

use super::solo::Solo;
use crate::events::Notice;
use crate::games::context::Context;
use crate::games::controller::{Controller, DefaultStart, Game, Mode, Start};
use crate::profile::{LayoutChoice, Stop, read_drawing};
use crate::rules::board::{Map, Shape, Shift};
use crate::rules::ranking::AttemptState;
use crate::rules::tile_game::{Difficulty, Setup, Source, TileGame, TileMode, suits_classic};
use crate::storage::{self, Damage, Document, Fault, Place, Problem};

/// A request for a new tile game.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "one is made for each new game")]
pub enum TileStart {
    Setup(Setup),
    /// Plays the single board on show again from its deal.
    Restart,
    /// Sets Classic's map. `None` is the plain rectangle.
    Map(Option<Map>),
    /// Sets Classic to have a new map on each level.
    Tour,
    /// Plays the map that is drawn in the editor.
    Draft,
    Free(LayoutChoice, Shift),
    /// Plays a file that holds a board, or a map to deal.
    BoardFile(PathBuf, Shift),
    /// Plays a level of the Journey, if it is open.
    Journey(Stop),
    /// Plays the Daily of today or of an earlier day.
    Daily(Date),
}

pub fn modes() -> impl Iterator<Item = Mode> {
    TileMode::VARIANTS.iter().filter(|mode| mode.is_solo()).map(|mode| Mode {
        name: mode.name(),
        has_start_page: false,
        is_resumed: true,
        start,
        version: TileGame::VERSION,
        parse,
    })
}

/// Reads the game that Save has stored.
pub fn saved_game(context: &mut Context) -> Option<Game> {
    let mut problems = Vec::new();
    let path = context.profile.folders.save();
    let mut game = storage::read::<TileGame>(&path, &mut problems);
    // Save refuses such a game, so the file must have been copied there by hand.
    if game.as_ref().is_some_and(|game| !game.can_go_back() || !game.setup().mode.is_solo()) {
        game = None;
        problems.push(Problem { path, fault: Fault::Damaged { cause: Damage::Value("mode".into()), kept_as: None } });
    }
    context.report(problems);
    let mut game = game?;
    game.mark_loaded();
    Some(Solo::open(game))
}

/// The attempt that Load would bring back. Whatever is wrong with the file is left for Load to report.
pub fn attempt_of_saved_game(context: &Context) -> Option<AttemptState> {
    let game = storage::peek::<TileGame>(&context.profile.folders.save())?;
    Some(game.attempt(false))
}

fn parse(mode: Mode, stored: Value, lost: &mut Vec<Place>) -> Result<Game, Damage> {
    let game = TileGame::parse(stored, lost)?;
    if game.setup().mode.name() == mode.name { Ok(Solo::open(game)) } else { Err(Damage::Value("mode".into())) }
}

/// Deals the mode's usual game. Even with a given seed, the settings choose the size, map and shift.
fn start(usual: DefaultStart, context: &mut Context) -> Game {
    let seed = usual.seed.unwrap_or_else(|| context.fresh_seed());
    let settings = context.profile.settings.clone();
    let setup = match usual.mode.name.parse().unwrap_or_default() {
        TileMode::Classic | TileMode::Duel | TileMode::Together | TileMode::Puzzle | TileMode::Lesson => {
            settings.classic(seed)
        }
        TileMode::Rush => Setup::new(TileMode::Rush, Difficulty::default(), seed),
        TileMode::Arcade => Setup::new(TileMode::Arcade, settings.difficulty, seed),
        TileMode::Journey => Setup::journey(context.profile.progress.journey.next_level(), seed),
        TileMode::Daily => Setup::daily(context.today()),
        TileMode::Free => match source_of(&settings.free_layout, context) {
            Some(source) => Setup::free(source, settings.free_shift, seed),
            None => Setup::new(TileMode::Free, Difficulty::default(), seed),
        },
    };
    Solo::deal(Setup { known: usual.seed.is_some(), ..setup.relaxed_if(settings.relaxed) })
}

impl Start for TileStart {
    fn game(&self, on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        let on_show = on_show.and_then(<dyn Controller>::of_kind::<Solo>).map(|solo| solo.game().setup());
        let seed = context.fresh_seed();
        let setup = match self.clone() {
            TileStart::Setup(setup) => setup,
            TileStart::Restart => on_show.filter(|setup| setup.mode.is_single_board())?.clone().known_beforehand(),
            TileStart::Map(map) => start_or_remember_classic(
                Setup::classic(map.filter(|&map| suits_classic(map)), seed),
                on_show,
                context,
            )?,
            TileStart::Tour => start_or_remember_classic(Setup::classic_tour(seed), on_show, context)?,
            TileStart::Draft => {
                let shape = Shape::of_drawing(&context.profile.map_editor.editor().draft().sketch).ok()?;
                Setup::free(Source::OwnMap(shape), Shift::None, seed)
            }
            TileStart::Free(layout, shift) => {
                let source = source_of(&layout, context)?;
                context.profile.change_settings(move |settings| {
                    settings.free_layout = layout.clone();
                    settings.free_shift = shift;
                });
                Setup::free(source, shift, seed)
            }
            TileStart::BoardFile(path, shift) => match read_drawing(&path) {
                Ok(drawing) => Setup::free(drawing.into(), shift, seed),
                Err(fault) => {
                    context.emit(Notice::FileRefused { path, fault });
                    return None;
                }
            },
            TileStart::Journey(stop) if context.profile.progress.journey.is_open(stop) => stop.setup(seed)?,
            TileStart::Daily(day) if day <= context.today() => Setup::daily(day),
            TileStart::Journey(_) | TileStart::Daily(_) => return None,
        };
        Some(Solo::deal(setup.relaxed_if(context.profile.settings.relaxed)))
    }

    fn is_restart(&self) -> bool {
        matches!(self, TileStart::Restart)
    }
}

/// Returns the setup if Classic is on show with another layout, so that a new game starts. Otherwise only stores the
/// choice for Classic's next game.
fn start_or_remember_classic(setup: Setup, on_show: Option<&Setup>, context: &mut Context) -> Option<Setup> {
    match on_show.filter(|shown| shown.mode == TileMode::Classic) {
        Some(shown) if shown.source != setup.source => return Some(setup),
        Some(_) => {}
        None => context.emit(Notice::KeptForNextClassic),
    }
    context.profile.change_settings(move |settings| settings.choose_classic(&setup));
    None
}

fn source_of(layout: &LayoutChoice, context: &mut Context) -> Option<Source> {
    match layout.source(&context.profile.folders.maps()) {
        Ok(source) => Some(source),
        Err((path, fault)) => {
            context.emit(Notice::FileRefused { path, fault });
            None
        }
    }
}
