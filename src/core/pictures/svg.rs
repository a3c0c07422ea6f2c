//! Draws SVG as a browser draws it in an `<img>`: with its text and embedded pictures, and nothing that it links to.

use std::io::Read;
use std::sync::{Arc, LazyLock};

use encoding_rs::{Encoding, UTF_8};
use flate2::read::GzDecoder;
use image::RgbaImage;
use resvg::tiny_skia::{Pixmap, PixmapMut, Transform};
use resvg::usvg::{self, FontFamily, FontResolver, ImageHrefResolver, ImageKind, Tree, fontdb};

use super::pixels::{encode_png, unpremultiply};
use super::purpose::Purpose;
use super::raster;
use crate::events::FileFault;
use crate::storage::ReadError;

const GZIP_MAGIC: &[u8] = b"\x1F\x8B";
const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// The fonts are listed only once a drawing has text.
static SYSTEM_FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| Arc::new(load_system_fonts()));

/// Whether a file that begins like this is worth parsing.
pub fn may_be_svg(start: &[u8]) -> bool {
    start.starts_with(GZIP_MAGIC) || UTF_8.decode(start).0.trim_start().starts_with('<')
}

pub fn parse(bytes: &[u8]) -> Result<Tree, FileFault> {
    let mut unpacked = Vec::new();
    let mut bytes = bytes;
    if bytes.starts_with(GZIP_MAGIC) {
        let mut decoder = GzDecoder::new(bytes).take(MAX_UNPACKED_BYTES + 1);
        decoder.read_to_end(&mut unpacked).map_err(|_| FileFault::NotAPicture)?;
        if decoder.limit() == 0 {
            return Err(ReadError::TooLarge { limit: MAX_UNPACKED_BYTES }.into());
        }
        bytes = &unpacked;
    }
    let options = usvg::Options {
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, data, _| embedded_picture(&data)),
            resolve_string: Box::new(|_, _| None),
        },
        font_resolver: FontResolver { select_font: Box::new(select_font), ..FontResolver::default() },
        ..usvg::Options::default()
    };
    let (text, ..) = declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes);
    Tree::from_str(text.trim_start(), &options).map_err(|_| FileFault::NotAPicture)
}

pub fn draw(tree: &Tree, purpose: Purpose) -> RgbaImage {
    let (own_width, own_height) = (f64::from(tree.size().width()), f64::from(tree.size().height()));
    let framing = purpose.frame_drawing(own_width, own_height);
    let (width, height) = framing.scaled_size();
    let scale_x = f64::from(width) / framing.width;
    let scale_y = f64::from(height) / framing.height;
    let transform = Transform::from_scale(scale_x as f32, scale_y as f32)
        .pre_translate((framing.width - own_width) as f32 / 2.0, (framing.height - own_height) as f32 / 2.0);
    paint(width, height, |canvas| resvg::render(tree, transform, canvas))
}

pub fn draw_square(tree: &Tree, side: u32) -> RgbaImage {
    let transform = Transform::from_scale(side as f32 / tree.size().width(), side as f32 / tree.size().height());
    paint(side, side, |canvas| resvg::render(tree, transform, canvas))
}

/// Hands `painter` a clear canvas of this size, and returns what it has drawn.
pub fn paint(width: u32, height: u32, painter: impl FnOnce(&mut PixmapMut)) -> RgbaImage {
    let mut canvas = Pixmap::new(width, height).expect("the size is neither zero nor vast");
    painter(&mut canvas.as_mut());
    let mut image = RgbaImage::from_raw(width, height, canvas.take()).expect("a pixmap has four bytes a pixel");
    unpremultiply(&mut image);
    image
}

/// The encoding that the XML declaration names. The parser itself reads only UTF-8.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let encoding = Encoding::for_label(rest.split(['"', '\'']).nth(1)?.as_bytes())?;
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    Some(encoding.output_encoding())
}

/// An embedded picture gets the same limits, colour profile and orientation as one in a file.
fn embedded_picture(data: &Arc<Vec<u8>>) -> Option<ImageKind> {
    if may_be_svg(&data[..data.len().min(1024)]) {
        return parse(data).ok().map(ImageKind::SVG);
    }
    if data.starts_with(b"GIF8") {
        let size = imagesize::blob_size(data).ok()?;
        raster::check_size(size.width as u64, size.height as u64, raster::MAX_MEGAPIXELS).ok()?;
        return Some(ImageKind::GIF(data.clone()));
    }
    let image = raster::decode(data, Purpose::Sheet).ok()?;
    Some(ImageKind::PNG(Arc::new(encode_png(&image, &[]))))
}

fn select_font(font: &usvg::Font, fonts: &mut Arc<fontdb::Database>) -> Option<fontdb::ID> {
    if fonts.is_empty() {
        *fonts = SYSTEM_FONTS.clone();
    }
    // usvg replaces any missing font with a serif, but a browser knows these for sans-serifs.
    if let [FontFamily::Named(name)] = font.families()
        && ["Arial", "Helvetica", "Verdana", "Sans"].iter().any(|known| name.contains(known))
    {
        let families = [fontdb::Family::Name(name), fontdb::Family::SansSerif];
        let weight = fontdb::Weight(font.weight());
        let is_upright = font.style() == usvg::FontStyle::Normal;
        let style = if is_upright { fontdb::Style::Normal } else { fontdb::Style::Italic };
        return fonts.query(&fontdb::Query { families: &families, weight, style, ..fontdb::Query::default() });
    }
    FontResolver::default_font_selector()(font, fonts)
}

/// fontdb takes the generic families from fontconfig's files without checking that they are installed, and text in
/// a font that is not would vanish.
fn load_system_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let installed: Vec<String> = fonts.faces().filter_map(|face| Some(face.families.first()?.0.clone())).collect();
    let choose = |style: &str| {
        let usual = ["Liberation", "DejaVu", "Noto"].map(|maker| format!("{maker} {style}"));
        let usual = usual.iter().find(|family| installed.contains(family));
        let similar = || installed.iter().find(|family| family.contains(style));
        usual.or_else(similar).or(installed.first()).cloned().unwrap_or_default()
    };
    fonts.set_serif_family(choose("Serif"));
    fonts.set_sans_serif_family(choose("Sans"));
    fonts.set_monospace_family(choose("Mono"));
    fonts
}
