//! What a stone on a vacant cell would make along one line.

use super::lines::Window;
use crate::rules::five_snake::board::Stone;

/// The shapes, weakest first. Each is defined by the best that one more stone makes of it, so gaps, blocks and edges
/// need no cases of their own. Open shapes lead to an open four; closed ones only to a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// There is no room for a five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    /// An open two with three or more ways to go on.
    WideTwo,
    ClosedThree,
    OpenThree,
    /// An open three with two ways to go on.
    WideThree,
    /// One cell completes a five.
    Four,
    /// Either of two cells completes a five, and only one can be blocked.
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 12] = [
        Self::Dead,
        Self::ClosedOne,
        Self::OpenOne,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::WideTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// The shape from which one more stone can make each of `successors`.
    fn leading_to(successors: impl Iterator<Item = Self> + Clone) -> Self {
        let ways_to = |least| successors.clone().filter(|&shape| shape >= least).count();
        match successors.clone().max() {
            Some(Self::Five) if ways_to(Self::Five) >= 2 => Self::OpenFour,
            Some(Self::Five) => Self::Four,
            Some(Self::OpenFour) if ways_to(Self::OpenFour) >= 2 => Self::WideThree,
            Some(Self::OpenFour) => Self::OpenThree,
            Some(Self::Four) => Self::ClosedThree,
            Some(Self::WideThree | Self::OpenThree) if ways_to(Self::OpenThree) >= 3 => Self::WideTwo,
            Some(Self::WideThree | Self::OpenThree) => Self::OpenTwo,
            Some(Self::ClosedThree) => Self::ClosedTwo,
            Some(Self::WideTwo | Self::OpenTwo) => Self::OpenOne,
            Some(Self::ClosedTwo) => Self::ClosedOne,
            Some(Self::OpenOne | Self::ClosedOne | Self::Dead) | None => Self::Dead,
        }
    }
}

/// Black's and white's shape in the middle of every window.
pub struct Shapes(Box<[[Shape; 2]; Window::COUNT]>);

impl Shapes {
    pub fn new() -> Self {
        let mut table = Self(Box::new([[Shape::Dead; 2]; _]));
        // The windows are visited from the highest down, so that a window's successors are known before it.
        for window in (0..=u16::MAX).rev().map(Window) {
            table.0[usize::from(window.0)] = Stone::BOTH.map(|stone| {
                if window.run(stone) >= 5 {
                    return Shape::Five;
                }
                Shape::leading_to(window.successors(stone).map(|next| table.of(next, stone)))
            });
        }
        table
    }

    pub fn of(&self, window: Window, stone: Stone) -> Shape {
        self.0[usize::from(window.0)][stone as usize]
    }
}
