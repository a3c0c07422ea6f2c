//! Finds a backing for a picture whose outline would be lost on the ivory tile.

use image::RgbaImage;

use super::pixels::{Colour, difference, fit, luma, over};

/// The middle of the face in `resources/tiles/body.svg`.
const IVORY: Colour = [0xFC, 0xF4, 0xE1];
/// Slate suits a pale picture. The lighter blue suits one that has dark parts too.
const BACKINGS: [Colour; 2] = [[0x2F, 0x45, 0x58], [0x66, 0x86, 0x9E]];
/// The picture is judged at about its size on the board, where a hairline no longer shows.
const JUDGED_SIDE: u32 = 48;
/// The least [`contrast`] that stands clear. Pink and light grey on ivory fall short of it, and gold does not.
const MIN_CONTRAST: u32 = 70;
/// A picture gets a backing once this share of its outline is lost.
const MAX_LOST_SHARE: f64 = 0.25;
/// A picture that fills this share of its bounds is a card, which is known by what is on it and not by its outline.
const CARD_SHARE: f64 = 0.9;

/// The colour to put behind the picture, if it needs one.
pub fn backing_for(image: &RgbaImage) -> Option<Colour> {
    let small = fit(image.clone(), JUDGED_SIDE);
    let strongest = small.pixels().map(|pixel| pixel[3]).max()?;
    let is_figure = |(x, y): (u32, u32)| small[(x, y)][3] > strongest / 2;
    let figure: Vec<_> = small.enumerate_pixels().map(|(x, y, _)| (x, y)).filter(|&point| is_figure(point)).collect();
    let outline: Vec<_> = figure.iter().filter(|&&point| !around(&small, point).all(is_figure)).collect();

    let stands_clear = |point: (u32, u32), ground| contrast(over(small[point], ground), ground) >= MIN_CONTRAST;
    let lost_on = |ground: Colour| {
        outline.iter().filter(|&&&point| !around(&small, point).any(|near| stands_clear(near, ground))).count()
    };
    let lost_on_ivory = lost_on(IVORY);
    if lost_on_ivory as f64 <= MAX_LOST_SHARE * outline.len() as f64 {
        return None;
    }
    let marks = figure.iter().filter(|&&point| stands_clear(point, IVORY)).count();
    if figure.len() as f64 >= CARD_SHARE * bounding_area(&figure) && marks > figure.len() / 50 {
        return None;
    }
    BACKINGS.into_iter().min_by_key(|&backing| lost_on(backing)).filter(|&backing| lost_on(backing) < lost_on_ivory)
}

/// A difference in brightness counts in full and one in hue counts little, since the eye finds edges by brightness.
fn contrast(first: Colour, second: Colour) -> u32 {
    u32::from(luma(first).abs_diff(luma(second))) + u32::from(difference(first, second)) / 4
}

/// The point and its neighbours within the picture.
fn around(image: &RgbaImage, (x, y): (u32, u32)) -> impl Iterator<Item = (u32, u32)> {
    let columns = x.saturating_sub(1)..(x + 2).min(image.width());
    let rows = y.saturating_sub(1)..(y + 2).min(image.height());
    rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

fn bounding_area(points: &[(u32, u32)]) -> f64 {
    let extent = |coordinate: fn(&(u32, u32)) -> u32| {
        let least = points.iter().map(coordinate).min().unwrap_or(0);
        let most = points.iter().map(coordinate).max().unwrap_or(0);
        f64::from(most - least + 1)
    };
    extent(|point| point.0) * extent(|point| point.1)
}
