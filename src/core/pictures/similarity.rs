//! Decides whether two faces would look the same to a player.
//!
//! Scaling and compression change many pixels a little, and a real difference changes a few pixels a lot. So the
//! pictures are blurred to a common size, and then judged by their largest difference and not by the average.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage, RgbaImage};

use super::pixels::{
    Colour, WHITE, difference, enlarge_pixels, longest_side, luma, over, premultiplied, resize, unpremultiply,
};

/// A picture need be no larger than this to be compared.
pub const THUMBNAIL_SIDE: u32 = 96;
/// Detail is compared at about the size of a face on the board.
const DETAIL_SIDE: u32 = 48;
/// Pictures of different sizes are blurred more, because each way of scaling treats thin lines differently.
const SCALED_DETAIL_SIDE: u32 = 36;
const MAX_DETAIL_DIFFERENCE: u8 = 36;
/// The colour of details is compared at half that size, because JPEG and WebP keep colour at half size.
const MAX_DETAIL_COLOUR_DIFFERENCE: u8 = 44;
/// Large areas are compared strictly, so that the same shape in another shade is another face.
const AREA_SIDE: u32 = 6;
const MAX_AREA_DIFFERENCE: u8 = 16;
/// Rounding to whole pixels changes the shape of a small copy by up to this ratio.
const MAX_SHAPE_RATIO: f64 = 1.08;

pub struct Appearance {
    /// The picture, stretched to a square.
    thumbnail: RgbaImage,
    /// The average of each large area. Most pairs are told apart by these alone.
    areas: RgbaImage,
    size: (u32, u32),
    backing: Option<Colour>,
}

impl Appearance {
    pub fn new(image: &RgbaImage, backing: Option<Colour>) -> Appearance {
        // Blocks blur less than a filter that enlarges, and so keep a small picture close to its large original.
        let blocks = enlarge_pixels(image, THUMBNAIL_SIDE.div_ceil(longest_side(image)));
        let thumbnail = resize(blocks, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
        let areas = average_areas(&thumbnail);
        Appearance { thumbnail, areas, size: image.dimensions(), backing }
    }

    pub fn looks_like(&self, other: &Appearance) -> bool {
        let shape = |(width, height): (u32, u32)| f64::from(width) / f64::from(height);
        if (shape(self.size) / shape(other.size)).ln().abs() > MAX_SHAPE_RATIO.ln() {
            return false;
        }
        // A clear ground counts as white, which is what it becomes when the picture is saved as a JPEG.
        let ground = self.backing.or(other.backing).unwrap_or(WHITE);
        let mut areas = self.areas.pixels().zip(other.areas.pixels());
        if areas.any(|(&own, &others)| difference(over(own, ground), over(others, ground)) > MAX_AREA_DIFFERENCE) {
            return false;
        }

        // A small copy has lost the finest detail of its original, so that detail must not count.
        let longest = |(width, height): (u32, u32)| width.max(height);
        let pixels = longest(self.size).min(longest(other.size));
        let side = if self.size == other.size {
            pixels.clamp(AREA_SIDE, DETAIL_SIDE)
        } else {
            (pixels / 2).clamp(AREA_SIDE, SCALED_DETAIL_SIDE)
        };
        let both_at = |side| [self, other].map(|face| blurred(&face.thumbnail, ground, side));
        let brightness = |first, second| luma(first).abs_diff(luma(second));
        largest_difference(&both_at(side), brightness) <= MAX_DETAIL_DIFFERENCE
            && largest_difference(&both_at(side / 2), difference) <= MAX_DETAIL_COLOUR_DIFFERENCE
    }
}

fn average_areas(thumbnail: &RgbaImage) -> RgbaImage {
    let weighted = RgbaImage::from_fn(thumbnail.width(), thumbnail.height(), |x, y| premultiplied(thumbnail[(x, y)]));
    let mut areas = imageops::resize(&weighted, AREA_SIDE, AREA_SIDE, FilterType::Triangle);
    unpremultiply(&mut areas);
    areas
}

fn blurred(thumbnail: &RgbaImage, ground: Colour, side: u32) -> RgbImage {
    let flat = RgbImage::from_fn(thumbnail.width(), thumbnail.height(), |x, y| Rgb(over(thumbnail[(x, y)], ground)));
    imageops::resize(&flat, side, side, FilterType::Triangle)
}

fn largest_difference([first, second]: &[RgbImage; 2], measure: impl Fn(Colour, Colour) -> u8) -> u8 {
    first.pixels().zip(second.pixels()).map(|(first, second)| measure(first.0, second.0)).max().unwrap_or(0)
}
