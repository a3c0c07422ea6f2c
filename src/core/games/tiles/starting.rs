//! Every way to come by a tile game.

use std::path::PathBuf;

use serde_json::Value;
use strum::VariantArray;

use super::solo::Solo;
use crate::events::Notice;
use crate::games::context::Context;
use crate::games::controller::{Controller, Game, Mode, Start, Usual};
use crate::profile::{LayoutChoice, Settings, read_drawing};
use crate::rules::board::{Map, Shape, Shift};
use crate::rules::ranking::AttemptState;
use crate::rules::tile_game::{Difficulty, Setup, Source, TileGame, TileMode, suits_classic};
use crate::storage::{self, Damage, Document, Fault, Place, Problem};

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "one is made for each new game")]
pub enum TileStart {
    Setup(Setup),
    /// The single board on show, from its deal.
    Restart,
    /// From the menu, where it may wait for the next game.
    Difficulty(Difficulty),
    Arcade(Difficulty),
    /// Classic's. `None` is the rectangle.
    Map(Option<Map>),
    /// Classic, with a new map on each level.
    Tour,
    /// What is drawn in the editor.
    Draft,
    Free(LayoutChoice, Shift),
    /// A board, or a map to deal.
    BoardFile(PathBuf, Shift),
    /// A level that has been cleared, or the next.
    Journey(u32),
}

pub fn modes() -> impl Iterator<Item = Mode> {
    TileMode::VARIANTS.iter().filter(|&&mode| mode != TileMode::Duel).map(|mode| Mode {
        name: mode.name(),
        has_start_page: false,
        start,
        version: TileGame::VERSION,
        parse,
    })
}

/// The game in the slot of Save and Load.
pub fn saved_game(context: &mut Context) -> Option<Game> {
    let mut problems = Vec::new();
    let path = context.profile.folders.save();
    let mut game = storage::read::<TileGame>(&path, &mut problems);
    // Only a copy made by hand can put such a game there.
    if game.take_if(|game| !game.can_go_back()).is_some() {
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

/// With a seed, the settings still choose the size, map and shift.
fn start(usual: Usual, context: &mut Context) -> Game {
    let (seed, settings) = (usual.seed.unwrap_or_else(|| context.fresh_seed()), context.profile.settings.clone());
    let setup = match usual.mode.name.parse().unwrap_or_default() {
        TileMode::Classic | TileMode::Duel => settings.classic(seed),
        TileMode::Rush => Setup::new(TileMode::Rush, Difficulty::default(), seed),
        TileMode::Arcade => Setup::new(TileMode::Arcade, settings.difficulty, seed),
        TileMode::Journey => Setup::journey(context.profile.progress.journey.next_level(), seed),
        TileMode::Daily => Setup::daily(context.today()),
        TileMode::Free => match source_of(&settings.free_layout, context) {
            Some(source) => Setup::free(source, settings.free_shift, seed),
            None => Setup::new(TileMode::Free, Difficulty::default(), seed),
        },
    };
    Solo::deal(Setup { known: usual.seed.is_some(), ..setup })
}

impl Start for TileStart {
    fn game(&self, on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        let on_show = on_show.and_then(<dyn Controller>::of_kind::<Solo>).map(|solo| solo.game().setup());
        let seed = context.fresh_seed();
        Some(Solo::deal(match self.clone() {
            TileStart::Setup(setup) => setup,
            TileStart::Restart => on_show.filter(|setup| setup.mode.is_single_board())?.clone().known_beforehand(),
            TileStart::Difficulty(difficulty) => {
                let setup = Setup::new(TileMode::Arcade, difficulty, seed);
                vary(setup, on_show, context, move |settings| settings.difficulty = difficulty)?
            }
            TileStart::Map(map) => {
                vary_classic(Setup::classic(map.filter(|&map| suits_classic(map)), seed), on_show, context)?
            }
            TileStart::Tour => vary_classic(Setup::classic_tour(seed), on_show, context)?,
            TileStart::Draft => {
                let shape = Shape::of_drawing(&context.profile.easel.editor().draft().sketch).ok()?;
                Setup::free(Source::OwnMap(shape), Shift::None, seed)
            }
            TileStart::Free(layout, shift) => {
                let source = source_of(&layout, context)?;
                context.profile.change_settings(move |settings| {
                    (settings.free_layout, settings.free_shift) = (layout.clone(), shift);
                });
                Setup::free(source, shift, seed)
            }
            TileStart::BoardFile(path, shift) => {
                let drawing = read_drawing(&path).map_err(|fault| context.emit(Notice::FileRefused { path, fault }));
                Setup::free(drawing.ok()?.into(), shift, seed)
            }
            TileStart::Arcade(difficulty) => Setup::new(TileMode::Arcade, difficulty, seed),
            TileStart::Journey(level) => {
                context.profile.progress.journey.is_open(level).then(|| Setup::journey(level, seed))?
            }
        }))
    }

    fn is_restart(&self) -> bool {
        matches!(self, TileStart::Restart)
    }
}

fn vary_classic(setup: Setup, on_show: Option<&Setup>, context: &mut Context) -> Option<Setup> {
    vary(setup.clone(), on_show, context, move |settings| settings.choose_classic(&setup))
}

/// In its own mode a variation starts a new game. From another, it waits for that mode's next one.
fn vary(
    setup: Setup,
    on_show: Option<&Setup>,
    context: &mut Context,
    remember: impl Fn(&mut Settings) + Send + Sync + 'static,
) -> Option<Setup> {
    match on_show.filter(|shown| shown.mode == setup.mode) {
        Some(shown) if shown.source != setup.source => return Some(setup),
        Some(_) => {}
        None => context.emit(Notice::KeptForNextGame(setup.mode)),
    }
    context.profile.change_settings(remember);
    None
}

fn source_of(layout: &LayoutChoice, context: &mut Context) -> Option<Source> {
    let source = layout.source(&context.profile.folders.maps());
    source.map_err(|(path, fault)| context.emit(Notice::FileRefused { path, fault })).ok()
}
