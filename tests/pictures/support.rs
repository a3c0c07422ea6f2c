//! These helpers draw pictures, put them in a scratch folder, and inspect what is imported from it.

use std::fs::{self, File};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use lianliankan_core::events::{FileFault, Notice};
use lianliankan_core::pictures::{TileSource, Toolkit, import_background, open_tile_folder};
use lianliankan_core::profile::Import;
use resvg::{tiny_skia, usvg};
use tempfile::TempDir;

pub const RED: [u8; 3] = [255, 0, 0];
pub const GREEN: [u8; 3] = [0, 255, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];
pub const WHITE: [u8; 3] = [255; 3];
pub const BLACK: [u8; 3] = [0; 3];
pub const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// This toolkit lacks the named programs, and reads none of the formats that need Qt.
pub struct Without(pub &'static [&'static str]);

/// This toolkit has every program that is installed.
pub const SYSTEM: &Without = &Without(&[]);

impl Toolkit for Without {
    fn convert_to_png(&self, _: &File, _: &str, _: u32) -> Result<Vec<u8>, FileFault> {
        Err(FileFault::NotAPicture)
    }

    fn default_face(&self, face: u8) -> Vec<u8> {
        built_in_svg("characters", face).into_bytes()
    }

    fn command(&self, program: &str) -> Command {
        Command::new(if self.0.contains(&program) { "/nonexistent/program" } else { program })
    }
}

pub struct Folder(TempDir);

pub struct Tiles {
    pub pngs: Vec<Vec<u8>>,
    pub used: usize,
    pub duplicates: usize,
    pub unreadable: usize,
    pub problems: Vec<Notice>,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Saves the picture in the format of its extension. A JPEG gets a white ground.
    pub fn save(&self, name: &str, image: &RgbaImage) -> PathBuf {
        let format = ImageFormat::from_path(name).unwrap();
        let mut image = DynamicImage::from(image.clone());
        if format == ImageFormat::Jpeg {
            image = DynamicImage::from(on_ground(&image.into_rgba8(), WHITE)).into_rgb8().into();
        }
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format).unwrap();
        self.put(name, bytes.into_inner())
    }

    /// Runs a command line in the folder, and asserts that it succeeds.
    pub fn run(&self, line: &str) {
        let (program, arguments) = line.split_once(' ').unwrap();
        let output = Command::new(program).args(arguments.split(' ')).current_dir(self.path()).output();
        let output = output.expect("the program is installed; scripts/test sees to that");
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }

    pub fn import(&self) -> Tiles {
        tiles_of(open_tile_folder(SYSTEM, self.path(), &|_| ()).unwrap())
    }
}

pub fn tiles_of(source: TileSource) -> Tiles {
    let TileSource::Faces(Import::Tiles(pngs, mut problems)) = source else { panic!("it was taken for a sheet") };
    let Notice::TilesImported { used, duplicates, unreadable, .. } = problems.remove(0) else {
        panic!("there is no summary")
    };
    Tiles { pngs, used, duplicates, unreadable, problems }
}

/// Imports a file with these bytes, and returns the face that it gives.
pub fn face_of(bytes: impl AsRef<[u8]>) -> RgbaImage {
    let folder = Folder::new();
    folder.put("picture", bytes);
    // A second picture keeps the first from being taken for a sheet.
    folder.save("second.png", &plain(50, 5, [1, 2, 3]));
    let tiles = folder.import();
    assert_eq!(tiles.used, 2, "{:?}", tiles.problems);
    decode(&tiles.pngs[0])
}

pub fn background_of(toolkit: &dyn Toolkit, path: &Path) -> Result<RgbaImage, FileFault> {
    match import_background(toolkit, path) {
        Ok(Import::Background(jpeg)) => Ok(decode(&jpeg)),
        Err(Notice::FileRefused { fault, .. }) => Err(fault),
        _ => panic!("neither a background nor a refusal"),
    }
}

pub fn decode(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).unwrap().into_rgba8()
}

pub fn opaque([red, green, blue]: [u8; 3]) -> Rgba<u8> {
    Rgba([red, green, blue, 255])
}

pub fn plain(width: u32, height: u32, colour: [u8; 3]) -> RgbaImage {
    RgbaImage::from_pixel(width, height, opaque(colour))
}

pub fn on_ground(image: &RgbaImage, ground: [u8; 3]) -> RgbaImage {
    RgbaImage::from_fn(image.width(), image.height(), |x, y| {
        let pixel = image[(x, y)].0.map(u32::from);
        opaque([0, 1, 2].map(|at| ((pixel[at] * pixel[3] + u32::from(ground[at]) * (255 - pixel[3])) / 255) as u8))
    })
}

/// Wraps `body` in an SVG of 100 by 100 units.
pub fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{body}</svg>")
}

pub fn built_in_svg(set: &str, face: u8) -> String {
    fs::read_to_string(format!("{}/resources/tiles/{set}/{face}.svg", env!("PROJECT_ROOT"))).unwrap()
}

pub fn render(svg: &str, side: u32) -> RgbaImage {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap();
    let mut canvas = tiny_skia::Pixmap::new(side, side).unwrap();
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut canvas.as_mut());
    RgbaImage::from_fn(side, side, |x, y| {
        let colour = canvas.pixel(x, y).unwrap().demultiply();
        Rgba([colour.red(), colour.green(), colour.blue(), colour.alpha()])
    })
}

/// Returns the pixel at `x` percent of the width and `y` percent of the height.
pub fn at(image: &RgbaImage, x: u32, y: u32) -> Rgba<u8> {
    image[(image.width() * x / 100, image.height() * y / 100)]
}

#[track_caller]
pub fn assert_colour(seen: Rgba<u8>, wanted: [u8; 3], case: &str) {
    let is_near = seen.0.iter().zip(opaque(wanted).0).all(|(seen, wanted)| seen.abs_diff(wanted) <= 10);
    assert!(is_near, "{case}: {:?} should be {wanted:?}", seen.0);
}
