//! Decodes JPEG, PNG, WebP and TIFF, upright and in sRGB.

use std::error::Error;
use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::codecs::tiff::TiffDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, RgbaImage, imageops};
use imagesize::ImageType;
use moxcms::ColorProfile;
use tiff::decoder::DecodingResult;
use tiff::tags::Tag;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

use super::colour::{convert_inks_to_srgb, convert_to_srgb, parse_profile, profile_of_png_chunks};
use super::pixels::{resize, unpremultiply};
use super::purpose::Purpose;
use crate::events::FileFault;

/// Most formats take up to eight bytes a pixel before they are scaled.
pub const MAX_MEGAPIXELS: u32 = 30;
/// A JPEG is scaled while it is decoded.
const MAX_JPEG_MEGAPIXELS: u32 = 120;
/// Phones take HEIC photos of 50 megapixels.
const MAX_HEIF_MEGAPIXELS: u32 = 64;

type Decoding = Result<Decoded, Box<dyn Error>>;

struct Decoded {
    pixels: RgbaImage,
    profile: Option<ColorProfile>,
    orientation: Orientation,
}

pub fn max_megapixels(format: Option<ImageType>) -> u32 {
    match format {
        Some(ImageType::Jpeg) => MAX_JPEG_MEGAPIXELS,
        Some(ImageType::Heif(_)) => MAX_HEIF_MEGAPIXELS,
        _ => MAX_MEGAPIXELS,
    }
}

pub fn check_size(width: u64, height: u64, megapixels: u32) -> Result<(), FileFault> {
    if width.saturating_mul(height) > u64::from(megapixels) * 1_000_000 {
        return Err(FileFault::TooManyPixels { megapixels });
    }
    Ok(())
}

/// Decodes the part that the purpose needs, and no larger than it needs.
pub fn decode(bytes: &[u8], purpose: Purpose) -> Result<RgbaImage, FileFault> {
    let format = imagesize::image_type(bytes).ok();
    let megapixels = max_megapixels(format);
    let decoding = match format {
        Some(ImageType::Jpeg) => decode_jpeg(bytes, purpose, megapixels),
        Some(ImageType::Png) => decode_png(bytes, megapixels),
        Some(ImageType::Tiff) => decode_tiff(bytes, megapixels),
        Some(ImageType::Webp) => decode_webp(bytes, megapixels),
        _ => return Err(FileFault::NotAPicture),
    };
    finish(decoding, purpose)
}

/// Decodes the PNG that a converter has made. The converter has turned it upright, whatever its EXIF still says.
pub fn decode_converted(png: &[u8], purpose: Purpose, megapixels: u32) -> Result<RgbaImage, FileFault> {
    let decoding = decode_png(png, megapixels);
    finish(decoding.map(|decoded| Decoded { orientation: Orientation::NoTransforms, ..decoded }), purpose)
}

fn finish(decoding: Decoding, purpose: Purpose) -> Result<RgbaImage, FileFault> {
    let Decoded { mut pixels, profile, orientation } =
        decoding.map_err(|error| error.downcast().map_or(FileFault::NotAPicture, |fault| *fault))?;
    if pixels.is_empty() {
        return Err(FileFault::NotAPicture);
    }
    let framing = purpose.frame(pixels.width().into(), pixels.height().into());
    let (width, height) = (framing.width as u32, framing.height as u32);
    if (width, height) != pixels.dimensions() {
        let (left, top) = ((pixels.width() - width) / 2, (pixels.height() - height) / 2);
        pixels = imageops::crop_imm(&pixels, left, top, width, height).to_image();
    }
    if framing.scale < 1.0 {
        let (width, height) = framing.scaled_size();
        pixels = resize(pixels, width, height);
    }
    if let Some(profile) = profile {
        convert_to_srgb(&mut pixels, &profile);
    }
    let mut upright = DynamicImage::from(pixels);
    upright.apply_orientation(orientation);
    Ok(upright.into_rgba8())
}

fn decode_with(mut decoder: impl ImageDecoder, megapixels: u32) -> Decoding {
    let (width, height) = decoder.dimensions();
    check_size(width.into(), height.into(), megapixels)?;
    let profile = parse_profile(decoder.icc_profile().unwrap_or_default());
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok(Decoded { pixels: DynamicImage::from_decoder(decoder)?.into_rgba8(), profile, orientation })
}

fn decode_webp(bytes: &[u8], megapixels: u32) -> Decoding {
    decode_with(WebPDecoder::new(Cursor::new(bytes))?, megapixels)
}

fn decode_png(bytes: &[u8], megapixels: u32) -> Decoding {
    let mut decoded = decode_with(PngDecoder::with_limits(Cursor::new(bytes), image::Limits::default())?, megapixels)?;
    if decoded.profile.is_none() {
        decoded.profile = profile_of_png_chunks(png::Decoder::new(Cursor::new(bytes)).read_info()?.info());
    }
    Ok(decoded)
}

/// The `image` crate neither scales a JPEG while it decodes it nor hands out its inks, so this asks its decoder.
fn decode_jpeg(bytes: &[u8], purpose: Purpose, megapixels: u32) -> Decoding {
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers()?;
    let (width, height) = decoder.dimensions().ok_or(FileFault::NotAPicture)?;
    check_size(width as u64, height as u64, megapixels)?;

    let wanted_scale = purpose.frame(width as f64, height as f64).scale;
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half];
    let scale = scales.into_iter().find(|scale| wanted_scale * scale.denominator() as f64 <= 1.0);
    let has_inks = matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let channels = if has_inks { ColorSpace::CMYK } else { ColorSpace::RGBA };
    decoder.set_options(options.jpeg_set_out_colorspace(channels).jpeg_set_scale(scale));
    let samples = decoder.decode()?;
    let (width, height) = decoder.output_dimensions().ok_or(FileFault::NotAPicture)?;
    let mut pixels = RgbaImage::from_raw(width as u32, height as u32, samples).ok_or(FileFault::NotAPicture)?;

    let mut profile = parse_profile(decoder.icc_profile());
    if has_inks {
        // A JPEG stores 255 for no ink.
        for sample in pixels.iter_mut() {
            *sample = 255 - *sample;
        }
        convert_inks_to_srgb(&mut pixels, profile.take().as_ref());
    }
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok(Decoded { pixels, profile, orientation: orientation.unwrap_or(Orientation::NoTransforms) })
}

fn decode_tiff(bytes: &[u8], megapixels: u32) -> Decoding {
    const PREMULTIPLIED_ALPHA: u16 = 1;
    const PLANAR: u16 = 2;

    let mut tags = tiff::decoder::Decoder::new(Cursor::new(bytes))?;
    let is_planar = tags.find_tag_unsigned(Tag::PlanarConfiguration)? == Some(PLANAR);
    if matches!(tags.colortype()?, tiff::ColorType::CMYK(_)) && !is_planar {
        return decode_tiff_inks(tags, megapixels);
    }
    let mut decoded = decode_with(TiffDecoder::new(Cursor::new(bytes))?, megapixels)?;
    if tags.find_tag_unsigned_vec(Tag::ExtraSamples)? == Some(vec![PREMULTIPLIED_ALPHA]) {
        unpremultiply(&mut decoded.pixels);
    }
    Ok(decoded)
}

/// The `image` crate would convert the inks without their profile.
fn decode_tiff_inks(mut decoder: tiff::decoder::Decoder<Cursor<&[u8]>>, megapixels: u32) -> Decoding {
    let (width, height) = decoder.dimensions()?;
    check_size(width.into(), height.into(), megapixels)?;
    let inks = match decoder.read_image()? {
        DecodingResult::U8(inks) => inks,
        DecodingResult::U16(inks) => inks.into_iter().map(|ink| (ink >> 8) as u8).collect(),
        _ => return Err(FileFault::NotAPicture.into()),
    };
    let mut pixels = RgbaImage::from_raw(width, height, inks).ok_or(FileFault::NotAPicture)?;
    convert_inks_to_srgb(&mut pixels, parse_profile(decoder.get_tag_u8_vec(Tag::IccProfile).ok()).as_ref());
    let orientation = decoder.find_tag_unsigned(Tag::Orientation)?.and_then(Orientation::from_exif);
    Ok(Decoded { pixels, profile: None, orientation: orientation.unwrap_or(Orientation::NoTransforms) })
}
