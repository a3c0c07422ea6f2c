//! Opens a picture with the reader that suits its content, because a file from the web often has the wrong extension.

use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use image::RgbaImage;
use imagesize::ImageType;
use resvg::usvg::Tree;

use super::purpose::Purpose;
use super::toolkit::Toolkit;
use super::{converters, raster, svg};
use crate::events::{FileFault, Notice};
use crate::storage::{ReadError, open_limited, read_limited};

/// The extensions of the formats that are read here. The toolkit may read more.
pub const EXTENSIONS: [&str; 15] =
    ["png", "apng", "jpg", "jpeg", "jfif", "webp", "tif", "tiff", "svg", "svgz", "heic", "heif", "hif", "avif", "jxl"];
const MAX_FILE_BYTES: u64 = 256 << 20;
/// This much of a file tells its format, and holds the list of an AVIF's parts.
const START_BYTES: u64 = 64 << 10;

pub enum Picture {
    /// Upright, in sRGB, and no larger than its purpose needs.
    Pixels(RgbaImage),
    Drawing(Box<Tree>),
}

impl Picture {
    /// Refuses a picture that shows nothing, as a drawing that only links to other files does.
    pub fn into_pixels(self, purpose: Purpose) -> Result<RgbaImage, FileFault> {
        let pixels = match self {
            Picture::Pixels(pixels) => pixels,
            Picture::Drawing(tree) => catch_panic(|| Ok(svg::draw(&tree, purpose)))?,
        };
        if pixels.pixels().all(|pixel| pixel[3] == 0) {
            return Err(FileFault::BlankPicture);
        }
        Ok(pixels)
    }
}

pub fn read(toolkit: &dyn Toolkit, path: &Path, purpose: Purpose) -> Result<Picture, FileFault> {
    let file = open_limited(path, MAX_FILE_BYTES)?;
    let mut start = Vec::new();
    (&file).take(START_BYTES).read_to_end(&mut start).map_err(ReadError::from)?;
    if svg::may_be_svg(&start) {
        let bytes = read_limited(path, MAX_FILE_BYTES)?;
        return catch_panic(|| svg::parse(&bytes)).map(|tree| Picture::Drawing(Box::new(tree)));
    }

    let format = imagesize::image_type(&start).ok();
    if let Some(ImageType::Jpeg | ImageType::Png | ImageType::Webp | ImageType::Tiff) = format {
        let bytes = read_limited(path, MAX_FILE_BYTES)?;
        match catch_panic(|| raster::decode(&bytes, purpose)) {
            // Another reader may know a rare variant, such as a JPEG with arithmetic coding.
            Err(FileFault::NotAPicture) => {}
            outcome => return outcome.map(Picture::Pixels),
        }
    }

    let megapixels = raster::max_megapixels(format);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let png = match (toolkit.convert_to_png(&file, &extension, megapixels), format) {
        (Err(fault @ (FileFault::NotAPicture | FileFault::NoPlugin(_))), Some(format)) => {
            if format == ImageType::Tiff || converters::format_name(format).is_some() {
                check_declared_size(&file, megapixels)?;
            }
            match converters::convert(toolkit, path, format, &start) {
                Err(FileFault::NotAPicture) => Err(fault),
                outcome => outcome,
            }
        }
        (outcome, _) => outcome,
    }?;
    catch_panic(|| raster::decode_converted(&png, purpose, megapixels)).map(Picture::Pixels)
}

pub fn refusal(path: &Path, fault: FileFault) -> Notice {
    Notice::FileRefused { path: path.to_owned(), fault }
}

/// A decoder may panic on a bad file, which then counts as unreadable.
pub fn catch_panic<T>(decode: impl FnOnce() -> Result<T, FileFault>) -> Result<T, FileFault> {
    panic::catch_unwind(AssertUnwindSafe(decode)).unwrap_or(Err(FileFault::NotAPicture))
}

/// Refuses a picture that is too large before a converter spends time and memory on it.
fn check_declared_size(mut file: &File, megapixels: u32) -> Result<(), FileFault> {
    file.rewind().map_err(ReadError::from)?;
    match catch_panic(|| Ok(imagesize::reader_size(BufReader::new(file))))? {
        Ok(size) => raster::check_size(size.width as u64, size.height as u64, megapixels),
        Err(_) => Ok(()),
    }
}
