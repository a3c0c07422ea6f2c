//! Converts a picture's colours from its own profile to sRGB.
//!
//! A profile that is broken, or that is for other channels than the picture has, is ignored, as viewers ignore it.

use image::RgbaImage;
use moxcms::{
    Chromaticity, CmsError, ColorPrimaries, ColorProfile, DataColorSpace, Layout, TransformOptions, XyY,
    curve_from_gamma,
};

use super::pixels::difference;

pub fn parse_profile(icc: Option<Vec<u8>>) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(&icc?).ok()
}

/// The profile that a PNG describes by its gamma and primaries, unless they only approximate sRGB.
pub fn profile_of_png_chunks(info: &png::Info) -> Option<ColorProfile> {
    if info.srgb.is_some() {
        return None;
    }
    let gamma = info.gama_chunk.map(|gamma| 1.0 / gamma.into_value());
    let gamma = gamma.filter(|gamma| (0.1..10.0).contains(gamma) && (gamma - 2.2).abs() > 0.1);
    let point = |(x, y): (png::ScaledFloat, png::ScaledFloat)| Chromaticity::new(x.into_value(), y.into_value());
    let primaries = info.chrm_chunk.filter(|chunk| {
        let is_possible = [chunk.white, chunk.red, chunk.green].iter().all(|&colour| point(colour).y > 0.0);
        let is_srgb = (point(chunk.red).x - 0.64).abs() < 0.01 && (point(chunk.green).x - 0.3).abs() < 0.01;
        is_possible && !is_srgb
    });
    if gamma.is_none() && primaries.is_none() {
        return None;
    }

    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    if let Some(gamma) = gamma {
        profile.red_trc = Some(curve_from_gamma(gamma));
        profile.green_trc = profile.red_trc.clone();
        profile.blue_trc = profile.red_trc.clone();
    }
    if let Some(chunk) = primaries {
        let white = point(chunk.white);
        profile.update_rgb_colorimetry(
            XyY { x: white.x.into(), y: white.y.into(), yb: 1.0 },
            ColorPrimaries { red: point(chunk.red), green: point(chunk.green), blue: point(chunk.blue) },
        );
    }
    Some(profile)
}

pub fn convert_to_srgb(image: &mut RgbaImage, profile: &ColorProfile) {
    let is_grey = || image.pixels().all(|pixel| difference([pixel[0], pixel[0]], [pixel[1], pixel[2]]) == 0);
    let (layout, channels) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgb, 3),
        DataColorSpace::Gray if is_grey() => (Layout::Gray, 1),
        _ => return,
    };
    let mut samples = Vec::with_capacity(image.len() / 4 * channels);
    for pixel in image.pixels() {
        samples.extend_from_slice(&pixel.0[..channels]);
    }
    if let Ok(converted) = transform(profile, layout, &samples) {
        for (pixel, colour) in image.pixels_mut().zip(converted.chunks_exact(3)) {
            pixel.0[..3].copy_from_slice(colour);
        }
    }
}

/// Takes a picture whose four channels are cyan, magenta, yellow and black ink, and leaves it opaque sRGB.
pub fn convert_inks_to_srgb(image: &mut RgbaImage, profile: Option<&ColorProfile>) {
    let profile = profile.filter(|profile| profile.color_space == DataColorSpace::Cmyk);
    // moxcms has no layout for inks, and takes any four channels as RGBA.
    if let Some(Ok(converted)) = profile.map(|profile| transform(profile, Layout::Rgba, image)) {
        for (pixel, colour) in image.pixels_mut().zip(converted.chunks_exact(3)) {
            pixel.0 = [colour[0], colour[1], colour[2], 255];
        }
        return;
    }
    for pixel in image.pixels_mut() {
        let [cyan, magenta, yellow, black] = pixel.0;
        let light = |ink: u8| (u32::from(255 - ink) * u32::from(255 - black) / 255) as u8;
        pixel.0 = [light(cyan), light(magenta), light(yellow), 255];
    }
}

fn transform(profile: &ColorProfile, layout: Layout, samples: &[u8]) -> Result<Vec<u8>, CmsError> {
    let srgb = ColorProfile::new_srgb();
    let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgb, TransformOptions::default())?;
    let mut converted = vec![0; samples.len() / layout.channels() * 3];
    transform.transform(samples, &mut converted)?;
    Ok(converted)
}
