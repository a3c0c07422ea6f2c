//! One picture, made ready for a tile.

use image::RgbaImage;

use super::contrast::backing_for;
use super::pixels::{Colour, encode_png, fit, is_pixel_art, longest_side, opaque, over};
use super::purpose::FACE_SIDE;
use super::similarity::Appearance;

/// The PNG text chunk that tells `ui/cpp/art.cpp` to enlarge a face without smoothing.
const PIXEL_ART_MARK: (&str, &str) = ("Scaling", "pixels");
/// A larger picture is hardly ever enlarged on the board.
const MAX_PIXEL_ART_SIDE: u32 = 160;

pub struct FacePicture {
    image: RgbaImage,
    backing: Option<Colour>,
    appearance: Appearance,
}

impl FacePicture {
    /// Gives the picture a backing if it needs one.
    pub fn new(image: RgbaImage) -> FacePicture {
        let image = if longest_side(&image) > FACE_SIDE { fit(image, FACE_SIDE) } else { image };
        let backing = backing_for(&image);
        FacePicture::with_backing(image, backing)
    }

    pub fn with_backing(image: RgbaImage, backing: Option<Colour>) -> FacePicture {
        FacePicture { appearance: Appearance::new(&image, backing), image, backing }
    }

    pub fn looks_like(&self, other: &FacePicture) -> bool {
        self.appearance.looks_like(&other.appearance)
    }

    pub fn to_png(&self) -> Vec<u8> {
        let is_pixel_art = longest_side(&self.image) <= MAX_PIXEL_ART_SIDE && is_pixel_art(&self.image);
        let marks: &[_] = if is_pixel_art { &[PIXEL_ART_MARK] } else { &[] };
        match self.backing {
            Some(backing) => encode_png(&on_backing(&self.image, backing), marks),
            None => encode_png(&self.image, marks),
        }
    }
}

/// The backing has a margin, and about the shape of the room on a tile.
fn on_backing(image: &RgbaImage, backing: Colour) -> RgbaImage {
    let margins = 2 * longest_side(image).div_ceil(20);
    let width = image.width().max(image.height() * 5 / 6) + margins;
    let height = image.height().max(image.width()) + margins;
    let (left, top) = ((width - image.width()) / 2, (height - image.height()) / 2);
    let mut backed = RgbaImage::from_pixel(width, height, opaque(backing));
    for (x, y, &pixel) in image.enumerate_pixels() {
        backed[(left + x, top + y)] = opaque(over(pixel, backing));
    }
    backed
}
