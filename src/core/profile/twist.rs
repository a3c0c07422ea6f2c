//! The things in a game that are explained where the player first meets them.

use serde::{Deserialize, Serialize};

use crate::rules::board::{Mark, Shift};
use crate::rules::tile_game::{Attack, Prop, TileGame, TileMode};
use crate::rules::trail::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    Rush,
    Duel,
    Together,
    Sliding,
    Stones,
    Ice,
    Locks,
    Veils,
    Rescue,
    Chain,
    Hint,
    Shuffle,
    Bomb,
    Freeze,
    Mirror,
    Fog,
    Extra,
}

impl Twist {
    /// Lists the twists that are in play, with the attacks that have `landed` on the board first.
    pub fn all_in(game: &TileGame, landed: &[Attack]) -> Vec<Twist> {
        let mut twists: Vec<Twist> = landed.iter().map(|&attack| Prop::Attack(attack).into()).collect();
        let of_game = [
            (Twist::Rush, game.setup().mode == TileMode::Rush),
            (Twist::Duel, game.setup().mode == TileMode::Duel),
            (Twist::Together, game.setup().mode == TileMode::Together),
            (Twist::Rescue, matches!(game.goal(), Goal::Rescue(_))),
            (Twist::Chain, matches!(game.goal(), Goal::Chain(_))),
            (Twist::Sliding, game.shift() != Shift::None),
            (Twist::Stones, game.board().has(Mark::Stone)),
            (Twist::Ice, game.board().has(Mark::Ice)),
            (Twist::Locks, game.board().has(Mark::Lock)),
            (Twist::Veils, game.board().has(Mark::Veil)),
        ];
        let of_props = game.props().iter().map(|&prop| (prop.into(), game.in_hand(prop) != Some(0)));
        for (twist, is_in_play) in of_game.into_iter().chain(of_props) {
            if is_in_play && !twists.contains(&twist) {
                twists.push(twist);
            }
        }
        twists
    }
}

impl From<Prop> for Twist {
    fn from(prop: Prop) -> Twist {
        match prop {
            Prop::Hint => Twist::Hint,
            Prop::Shuffle => Twist::Shuffle,
            Prop::Bomb => Twist::Bomb,
            Prop::Freeze => Twist::Freeze,
            Prop::Attack(Attack::Mirror) => Twist::Mirror,
            Prop::Attack(Attack::Fog) => Twist::Fog,
            Prop::Attack(Attack::Extra) => Twist::Extra,
        }
    }
}
