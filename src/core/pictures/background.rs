//! Makes the stored copy of a background.

use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use super::pixels::{WHITE, enlarge_pixels, is_pixel_art, over};
use super::purpose::Purpose;
use super::read::{read, refusal};
use super::toolkit::Toolkit;
use crate::events::{FileFault, Notice};
use crate::profile::Import;

const JPEG_QUALITY: u8 = 92;

pub fn import_background(toolkit: &dyn Toolkit, path: &Path) -> Result<Import, Notice> {
    encode(toolkit, path).map(Import::Background).map_err(|fault| refusal(path, fault))
}

fn encode(toolkit: &dyn Toolkit, path: &Path) -> Result<Vec<u8>, FileFault> {
    let mut image = read(toolkit, path, Purpose::Background)?.into_pixels(Purpose::Background)?;
    // The window scales the copy smoothly, so pixel art stays sharp only if its pixels are already large.
    let factor = Purpose::Background.frame(image.width().into(), image.height().into()).scale as u32;
    if factor > 1 && is_pixel_art(&image) {
        image = enlarge_pixels(&image, factor);
    }
    let flat = RgbImage::from_fn(image.width(), image.height(), |x, y| Rgb(over(image[(x, y)], WHITE)));
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&flat).map_err(|_| FileFault::NotAPicture)?;
    Ok(jpeg)
}
