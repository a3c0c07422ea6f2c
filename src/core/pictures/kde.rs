//! The tile sets of KDE's mahjongg games, read from where they are installed.
//!
//! A set is a `.desktop` file and the SVG that it names, in which each face is an element such as `CHARACTER_1`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use image::RgbaImage;
use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::{Node, Tree};

use super::face::FacePicture;
use super::face_set::FaceSet;
use super::pixels::{Colour, WHITE, luma, over};
use super::purpose::{FACE_SIDE, Purpose};
use super::read::{Picture, catch_panic, read, refusal};
use super::svg;
use super::toolkit::Toolkit;
use crate::events::{FileFault, Notice};
use crate::profile::Import;
use crate::storage::{ReadError, files_in, read_limited};

/// Each suit's prefix and number of faces. A small board uses only the first faces, so the plainest come first.
const SUITS: [(&str, usize); 7] =
    [("ROD", 9), ("BAMBOO", 9), ("DRAGON", 3), ("WIND", 4), ("CHARACTER", 9), ("FLOWER", 4), ("SEASON", 4)];
const MAX_DESCRIPTION_BYTES: u64 = 1 << 20;
/// Faces that were drawn for a tile darker than this keep its colour behind them.
const MIN_PALE_TILE_LUMA: u8 = 170;
/// An element is first drawn at this size, to find its figure.
const SKETCH_SIDE: u32 = 96;
/// With more, the faces of one set would differ too much in scale.
const MAX_ZOOM: f32 = 1.35;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KdeTileSet {
    /// The name of its `.desktop` file, without the extension.
    pub id: String,
    drawing: PathBuf,
    /// The keys and values of its `.desktop` file.
    entries: Vec<(String, String)>,
}

/// Of two sets with the same id, the one in the earlier folder counts.
pub fn installed_kde_tile_sets(data_folders: &[PathBuf]) -> Vec<KdeTileSet> {
    let mut sets: Vec<KdeTileSet> = Vec::new();
    for set in data_folders.iter().flat_map(|folder| sets_in(&folder.join("kmahjongglib/tilesets"))) {
        if sets.iter().all(|known| known.id != set.id) {
            sets.push(set);
        }
    }
    sets
}

pub fn import_kde_tile_set(toolkit: &dyn Toolkit, data_folders: &[PathBuf], id: &str) -> Result<Import, Notice> {
    let set = installed_kde_tile_sets(data_folders).into_iter().find(|set| set.id == id);
    let set = set.ok_or_else(|| refusal(Path::new(id), ReadError::Io(ErrorKind::NotFound).into()))?;
    let pngs = set.faces(toolkit)?.pngs_to_store(toolkit);
    Ok(Import::KdeTiles { id: set.id, pngs })
}

/// The sets in the order of their ids, but with KDE's default first.
pub fn sets_in(folder: &Path) -> Vec<KdeTileSet> {
    let descriptions = files_in(folder, &["desktop"]).unwrap_or_default();
    let mut sets: Vec<_> = descriptions.iter().filter_map(|path| KdeTileSet::described_by(path)).collect();
    sets.sort_by_key(|set| set.id != "default");
    sets
}

impl KdeTileSet {
    fn described_by(path: &Path) -> Option<KdeTileSet> {
        let bytes = read_limited(path, MAX_DESCRIPTION_BYTES).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let (_, group) = text.split_once("[KMahjonggTileset]")?;
        let lines = group.lines().take_while(|line| !line.starts_with('['));
        let entries: Vec<(String, String)> = lines
            .filter_map(|line| line.split_once('='))
            .map(|(key, value)| (key.trim().into(), value.trim().into()))
            .collect();
        let (_, file_name) = entries.iter().find(|(key, _)| key == "FileName")?;
        let drawing = path.with_file_name(Path::new(file_name).file_name()?);
        let id = path.file_stem()?.to_string_lossy().into_owned();
        drawing.is_file().then_some(KdeTileSet { id, drawing, entries })
    }

    /// The name in a language such as `zh_CN`, or else in English.
    pub fn name(&self, language: &str) -> &str {
        let base_language = language.split('_').next().unwrap_or(language);
        let keys = [format!("Name[{language}]"), format!("Name[{base_language}]"), "Name".to_owned()];
        let entry = keys.iter().find_map(|wanted| self.entries.iter().find(|(key, _)| key == wanted));
        entry.map_or(&self.id, |(_, name)| name)
    }

    /// A face from each of the three suits, as PNG.
    pub fn samples(&self, toolkit: &dyn Toolkit) -> Result<Vec<Vec<u8>>, Notice> {
        self.with_drawing(toolkit, |tree| {
            let ids = ["ROD_1", "BAMBOO_3", "CHARACTER_1"].map(String::from);
            Ok(draw_faces(tree, ids).map(|face| face.to_png()).collect())
        })
    }

    pub(super) fn faces(&self, toolkit: &dyn Toolkit) -> Result<FaceSet, Notice> {
        self.with_drawing(toolkit, faces_in)
    }

    fn with_drawing<T>(
        &self,
        toolkit: &dyn Toolkit,
        work: impl FnOnce(&Tree) -> Result<T, FileFault>,
    ) -> Result<T, Notice> {
        let outcome = read(toolkit, &self.drawing, Purpose::Face).and_then(|picture| match picture {
            Picture::Drawing(tree) if is_tile_set(&tree) => catch_panic(|| work(&tree)),
            _ => Err(FileFault::NoPictures),
        });
        outcome.map_err(|fault| refusal(&self.drawing, fault))
    }
}

pub fn is_tile_set(tree: &Tree) -> bool {
    ["ROD_1", "BAMBOO_1", "CHARACTER_1"].iter().all(|id| tree.node_by_id(id).is_some())
}

pub fn faces_in(tree: &Tree) -> Result<FaceSet, FileFault> {
    let ids = SUITS.iter().flat_map(|&(suit, count)| (1..=count).map(move |number| format!("{suit}_{number}")));
    catch_panic(|| {
        let mut faces = FaceSet::default();
        for face in draw_faces(tree, ids) {
            faces.add(face);
            if faces.is_full() {
                break;
            }
        }
        if faces.count() == 0 { Err(FileFault::NoPictures) } else { Ok(faces) }
    })
}

/// A face that shows nothing, as the white dragon of some sets does, is left out.
fn draw_faces(tree: &Tree, ids: impl IntoIterator<Item = String>) -> impl Iterator<Item = FacePicture> {
    let backing = tile_colour(tree).filter(|&colour| luma(colour) < MIN_PALE_TILE_LUMA);
    let images = ids.into_iter().filter_map(|id| {
        let node = tree.node_by_id(&id)?;
        let zoom = zoom_to_figure(&draw_element(node, SKETCH_SIDE, 1.0)?)?;
        draw_element(node, FACE_SIDE, zoom)
    });
    images.map(move |image| FacePicture::with_backing(image, backing))
}

/// The colour in the middle of the set's own tile.
fn tile_colour(tree: &Tree) -> Option<Colour> {
    let tile = draw_element(tree.node_by_id("TILE_1")?, SKETCH_SIDE, 1.0)?;
    Some(over(tile[(tile.width() / 2, tile.height() / 2)], WHITE))
}

/// An element has a faint or invisible frame around its figure, and the game's tile adds a margin of its own.
/// Returns how far the element can be enlarged about its middle, or nothing if it has no figure.
fn zoom_to_figure(sketch: &RgbaImage) -> Option<f32> {
    const FAINT: u8 = 110;
    let reach =
        |place: u32, length: u32| ((place as f32 + 0.5 - length as f32 / 2.0).abs() + 1.5) * 2.0 / length as f32;
    let figure = sketch.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > FAINT);
    let farthest = figure.map(|(x, y, _)| reach(x, sketch.width()).max(reach(y, sketch.height()))).reduce(f32::max)?;
    Some((1.0 / farthest).clamp(1.0, MAX_ZOOM))
}

/// Draws one element alone, as KDE does: without the transforms of the groups around it.
fn draw_element(node: &Node, side: u32, zoom: f32) -> Option<RgbaImage> {
    let bounds = bounds_of(node, Transform::identity())?.to_non_zero_rect()?;
    let scale = side as f32 / bounds.width().max(bounds.height());
    let scaled = |length: f32| (length * scale).round().clamp(1.0, side as f32) as u32;
    let (width, height) = (scaled(bounds.width()), scaled(bounds.height()));
    // resvg moves the node by its place in the whole drawing, which the last step undoes.
    let place = node.abs_layer_bounding_box()?;
    let transform = Transform::from_translate(width as f32 / 2.0, height as f32 / 2.0)
        .pre_scale(scale * zoom, scale * zoom)
        .pre_translate(-bounds.x() - bounds.width() / 2.0, -bounds.y() - bounds.height() / 2.0)
        .pre_translate(place.x(), place.y());
    Some(svg::paint(width, height, |canvas| {
        resvg::render_node(node, transform, canvas);
    }))
}

/// usvg's own bounds of a group reach to the origin if it holds an empty group, as many faces do.
fn bounds_of(node: &Node, transform: Transform) -> Option<Rect> {
    let Node::Group(group) = node else { return node.stroke_bounding_box().transform(transform) };
    let transform = transform.pre_concat(group.transform());
    let parts = group.children().iter().filter_map(|child| bounds_of(child, transform));
    parts.reduce(|all, part| all.join(&part).unwrap_or(all))
}
