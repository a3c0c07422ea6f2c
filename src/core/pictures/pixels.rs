//! Scaling, blending and encoding of sRGB pixels, whose alpha is not premultiplied.

use std::collections::HashSet;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

pub type Colour = [u8; 3];

pub const WHITE: Colour = [255; 3];

/// Scales smoothly to exactly this size.
pub fn resize(mut image: RgbaImage, width: u32, height: u32) -> RgbaImage {
    if image.dimensions() == (width, height) {
        return image;
    }
    // Without this, the colour of invisible pixels would bleed into the edges.
    for pixel in image.pixels_mut() {
        *pixel = premultiplied(*pixel);
    }
    // Averaging blocks is much quicker than filtering, and leaves the filter enough to work with.
    if image.width() > 4 * width && image.height() > 4 * height {
        image = imageops::thumbnail(&image, 3 * width, 3 * height);
    }
    let mut scaled = imageops::resize(&image, width, height, FilterType::CatmullRom);
    unpremultiply(&mut scaled);
    scaled
}

/// Scales smoothly, up or down, until the longer side has this length.
pub fn fit(image: RgbaImage, side: u32) -> RgbaImage {
    let scale = f64::from(side) / f64::from(longest_side(&image));
    let scaled = |length: u32| (f64::from(length) * scale).round().max(1.0) as u32;
    let (width, height) = (scaled(image.width()), scaled(image.height()));
    resize(image, width, height)
}

/// Makes each pixel a square block.
pub fn enlarge_pixels(image: &RgbaImage, factor: u32) -> RgbaImage {
    RgbaImage::from_fn(image.width() * factor, image.height() * factor, |x, y| image[(x / factor, y / factor)])
}

pub fn longest_side(image: &RgbaImage) -> u32 {
    image.width().max(image.height())
}

/// Whether the picture was drawn pixel by pixel, so that smoothing would smear it as it is enlarged.
pub fn is_pixel_art(image: &RgbaImage) -> bool {
    /// At this size every pixel is a feature, however many colours there are.
    const ICON_SIDE: u32 = 32;
    const MAX_COLOURS: usize = 64;
    /// Anti-aliased edges on a clear ground have many more degrees of opacity.
    const MAX_OPACITIES: usize = 4;

    if longest_side(image) <= ICON_SIDE {
        return true;
    }
    let mut colours = HashSet::new();
    for pixel in image.pixels() {
        colours.insert(premultiplied(*pixel).0);
        if colours.len() > MAX_COLOURS {
            return false;
        }
    }
    let opacities: HashSet<u8> = colours.iter().map(|colour| colour[3]).collect();
    opacities.len() <= MAX_OPACITIES
}

pub fn premultiplied(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Rgba<u8> {
    let scaled = |channel: u8| ((u32::from(channel) * u32::from(alpha) + 127) / 255) as u8;
    Rgba([scaled(red), scaled(green), scaled(blue), alpha])
}

pub fn unpremultiply(image: &mut RgbaImage) {
    for Rgba([colour @ .., alpha]) in image.pixels_mut() {
        let alpha = u32::from(*alpha);
        if alpha > 0 && alpha < 255 {
            *colour = colour.map(|channel| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8);
        }
    }
}

/// The colour that shows where this pixel lies on an opaque ground.
pub fn over(pixel: Rgba<u8>, ground: Colour) -> Colour {
    let alpha = u32::from(pixel[3]);
    [0, 1, 2].map(|channel| {
        ((u32::from(pixel[channel]) * alpha + u32::from(ground[channel]) * (255 - alpha) + 127) / 255) as u8
    })
}

pub fn opaque([red, green, blue]: Colour) -> Rgba<u8> {
    Rgba([red, green, blue, 255])
}

pub fn luma([red, green, blue]: Colour) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// The largest difference in any channel.
pub fn difference<const CHANNELS: usize>(first: [u8; CHANNELS], second: [u8; CHANNELS]) -> u8 {
    first.into_iter().zip(second).map(|(first, second)| first.abs_diff(second)).max().unwrap_or(0)
}

/// Encodes a PNG, with these text chunks as keywords and values.
pub fn encode_png(image: &RgbaImage, texts: &[(&str, &str)]) -> Vec<u8> {
    let write = || {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        for &(keyword, value) in texts {
            encoder.add_text_chunk(keyword.into(), value.into())?;
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(image)?;
        writer.finish()?;
        Ok::<_, png::EncodingError>(bytes)
    };
    write().expect("a picture that is not empty can be encoded into memory")
}
