//! A rectangle of pixels.

use std::ops::Range;

#[derive(Clone)]
pub struct Area {
    pub x: Range<u32>,
    pub y: Range<u32>,
}

impl Area {
    pub fn points(&self) -> impl Iterator<Item = (u32, u32)> {
        self.y.clone().flat_map(|y| self.x.clone().map(move |x| (x, y)))
    }

    pub fn width(&self) -> u32 {
        self.x.end - self.x.start
    }

    pub fn height(&self) -> u32 {
        self.y.end - self.y.start
    }

    pub fn corner(&self) -> (u32, u32) {
        (self.x.start, self.y.start)
    }

    pub fn inset(&self, by: u32) -> Area {
        Area { x: self.x.start + by..self.x.end - by, y: self.y.start + by..self.y.end - by }
    }
}
