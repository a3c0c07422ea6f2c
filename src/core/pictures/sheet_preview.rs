//! Draws a sprite sheet with its grid, for the player to check the cut.

use std::ops::Range;

use image::{Rgba, RgbaImage};

use super::area::Area;
use super::pixels::{Colour, WHITE, enlarge_pixels, fit, is_pixel_art, longest_side, opaque, over};

/// The longer side of the preview, in pixels.
const PREVIEW_SIDE: u32 = 1000;
/// Both pale and dark faces show on this grey, where the sheet is clear.
const PREVIEW_GROUND: Colour = [0xB4, 0xBF, 0xC7];
const PREVIEW_VEIL: Rgba<u8> = Rgba([0x20, 0x28, 0x2C, 0xB4]);
const PREVIEW_LINE: Colour = [0x10, 0x14, 0x16];

/// The sheet at the size of the preview.
pub fn draw_overview(sheet: &RgbaImage) -> RgbaImage {
    let factor = if is_pixel_art(sheet) { PREVIEW_SIDE.div_ceil(longest_side(sheet)) } else { 1 };
    let mut overview = fit(enlarge_pixels(sheet, factor), PREVIEW_SIDE);
    for pixel in overview.pixels_mut() {
        *pixel = opaque(over(*pixel, PREVIEW_GROUND));
    }
    overview
}

/// Frames one cell of the sheet in its preview, and darkens it if it is left out.
pub fn mark_cell(preview: &mut RgbaImage, sheet: &RgbaImage, cell: &Area, is_used: bool) {
    let scaled = |lines: &Range<u32>, from: u32, to: u32| {
        let scaled = |line: u32| (u64::from(line) * u64::from(to) / u64::from(from)) as u32;
        scaled(lines.start)..scaled(lines.end)
    };
    let area = Area {
        x: scaled(&cell.x, sheet.width(), preview.width()),
        y: scaled(&cell.y, sheet.height(), preview.height()),
    };
    for (x, y) in area.points() {
        let depth = (x - area.x.start).min(area.x.end - 1 - x).min(y - area.y.start).min(area.y.end - 1 - y);
        let Rgba([red, green, blue, _]) = preview[(x, y)];
        // A dark line between two light ones shows on any picture.
        preview[(x, y)] = opaque(match depth {
            0..2 => PREVIEW_LINE,
            2..4 if is_used => WHITE,
            _ if is_used => [red, green, blue],
            _ => over(PREVIEW_VEIL, [red, green, blue]),
        });
    }
}
