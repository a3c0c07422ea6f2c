//! Cuts a sprite sheet into faces.

use std::ops::Range;
use std::sync::OnceLock;

use image::{Rgba, RgbaImage, imageops};

use super::area::Area;
use super::face::FacePicture;
use super::face_set::FaceSet;
use super::grid::{Axis, GridSize, MAX_GRID_SIDE, guess_grid};
use super::ground::{Lines, distance, find_ground_and_erase_rules, is_same_colour};
use super::pixels::{WHITE, encode_png, is_pixel_art, opaque};
use super::sheet_preview::{draw_overview, mark_cell};
use super::toolkit::Toolkit;
use crate::profile::Import;

pub struct Sheet {
    image: RgbaImage,
    ground: Option<Rgba<u8>>,
    columns: Axis,
    rows: Axis,
    guess: GridSize,
    /// The sheet at the size of the preview.
    overview: OnceLock<RgbaImage>,
}

pub struct CutSheet {
    faces: FaceSet,
    pub empty_cells: usize,
    /// The cells that were not looked at, because there was already a picture for every face.
    pub spare_cells: usize,
    /// The sheet with its grid as a PNG, in which the cells that are left out are darkened.
    pub preview: Vec<u8>,
}

/// What a cell holds besides the ground.
struct Figure {
    bounds: Area,
    /// The sum of its pixels' distances from the ground's colour, which noise hardly changes.
    weight: f64,
    /// The centre of that weight.
    centre: (f64, f64),
}

impl Sheet {
    pub(super) fn new(mut image: RgbaImage) -> Sheet {
        let ground = find_ground_and_erase_rules(&mut image);
        let columns = Axis::new(&image, Lines::Columns, ground);
        let rows = Axis::new(&image, Lines::Rows, ground);
        let guess = guess_grid(&columns, &rows);
        Sheet { image, ground, columns, rows, guess, overview: OnceLock::new() }
    }

    pub fn guess(&self) -> GridSize {
        self.guess
    }

    /// Whether the guessed grid makes this a sheet, and not one picture that happens to have a pattern.
    pub(super) fn has_several_faces(&self) -> bool {
        self.guess.columns * self.guess.rows >= 3 && self.cut(self.guess).face_count() >= 3
    }

    /// Takes the cells row by row, and leaves out those that are empty or look like an earlier one.
    pub fn cut(&self, size: GridSize) -> CutSheet {
        let columns = self.columns.cells(size.columns.clamp(1, MAX_GRID_SIDE));
        let rows = self.rows.cells(size.rows.clamp(1, MAX_GRID_SIDE));
        let cells: Vec<Area> =
            rows.iter().flat_map(|y| columns.iter().map(|x| Area { x: x.clone(), y: y.clone() })).collect();
        let mut figures: Vec<Option<Figure>> = cells.iter().map(|cell| self.figure_in(cell)).collect();
        self.drop_unused_cells(&mut figures);
        // One size for all keeps a small figure small beside a large one.
        let width = figures.iter().flatten().map(|figure| figure.bounds.width()).max().unwrap_or(1);
        let height = figures.iter().flatten().map(|figure| figure.bounds.height()).max().unwrap_or(1);
        let face_in = |bounds: &Area| FacePicture::new(self.face(bounds, width, height));

        let mut cut = CutSheet { faces: FaceSet::default(), empty_cells: 0, spare_cells: 0, preview: Vec::new() };
        let mut preview = self.overview.get_or_init(|| draw_overview(&self.image)).clone();
        let mut used: Vec<&Figure> = Vec::new();
        for (cell, figure) in cells.iter().zip(&figures) {
            let mut is_used = false;
            match figure {
                None => cut.empty_cells += 1,
                Some(_) if cut.faces.is_full() => cut.spare_cells += 1,
                Some(figure) => {
                    let mut aligned = self.bounds_as_copy(figure, &used).into_iter().map(|bounds| face_in(&bounds));
                    let copy = aligned.find(|face| cut.faces.has_lookalike(face));
                    is_used = cut.faces.add(copy.unwrap_or_else(|| face_in(&figure.bounds)));
                    if is_used {
                        used.push(figure);
                    }
                }
            }
            mark_cell(&mut preview, &self.image, cell, is_used);
        }
        cut.preview = encode_png(&preview, &[]);
        cut
    }

    /// Returns nothing if the cell has only ground, or a speck.
    fn figure_in(&self, cell: &Area) -> Option<Figure> {
        let Some(ground) = self.ground else {
            let has_pixels = cell.width() > 0 && cell.height() > 0;
            return has_pixels.then(|| Figure { bounds: cell.clone(), weight: 0.0, centre: (0.0, 0.0) });
        };
        let mut bounds: Option<Area> = None;
        let mut pixels = 0;
        let mut total = 0.0;
        let mut moments = (0.0, 0.0);
        for (x, y) in cell.points().filter(|&point| !is_same_colour(self.image[point], ground)) {
            let bounds = bounds.get_or_insert(Area { x: x..x + 1, y: y..y + 1 });
            bounds.x = bounds.x.start.min(x)..bounds.x.end.max(x + 1);
            bounds.y.end = y + 1;
            let weight = f64::from(distance(self.image[(x, y)], ground));
            pixels += 1;
            total += weight;
            moments = (moments.0 + weight * f64::from(x), moments.1 + weight * f64::from(y));
        }
        let bounds = bounds.filter(|_| pixels > cell.width() * cell.height() / 1000)?;
        Some(Figure { bounds, weight: total, centre: (moments.0 / total, moments.1 / total) })
    }

    /// A JPEG's noise gives two copies of a figure different bounds, which would set their faces apart by a pixel or
    /// two. Returns the bounds that this figure would have as a copy of each earlier one of nearly the same weight.
    fn bounds_as_copy(&self, figure: &Figure, earlier: &[&Figure]) -> Vec<Area> {
        const MOST_TRIED: usize = 2;
        let gap = |other: &Figure| (other.weight - figure.weight).abs();
        let mut likely: Vec<_> = earlier.iter().filter(|other| gap(other) < 0.04 * figure.weight).collect();
        likely.sort_by(|first, second| gap(first).total_cmp(&gap(second)));
        let moved = |lines: &Range<u32>, by: f64, limit: u32| {
            let start = lines.start.checked_add_signed(by.round() as i32)?;
            let end = start + (lines.end - lines.start);
            (end <= limit).then_some(start..end)
        };
        let aligned = likely.into_iter().take(MOST_TRIED).filter_map(|other| {
            let x = moved(&other.bounds.x, figure.centre.0 - other.centre.0, self.image.width())?;
            let y = moved(&other.bounds.y, figure.centre.1 - other.centre.1, self.image.height())?;
            Some(Area { x, y })
        });
        aligned.collect()
    }

    /// Where the faces fill their cells, an unused cell is plain white or black, or has the colour behind the others.
    /// On a sheet that is mostly plain colours, those are its faces.
    fn drop_unused_cells(&self, figures: &mut [Option<Figure>]) {
        let plain_colours: Vec<_> = figures.iter().map(|figure| self.plain_colour(&figure.as_ref()?.bounds)).collect();
        let detailed = figures.iter().zip(&plain_colours).filter(|(_, plain)| plain.is_none());
        let corners: Vec<_> =
            detailed.filter_map(|(figure, _)| Some(self.image[figure.as_ref()?.bounds.corner()])).collect();
        if corners.len() < 2 {
            return;
        }
        for (figure, colour) in figures.iter_mut().zip(plain_colours) {
            let Some(colour) = colour else { continue };
            let behind_others = corners.iter().filter(|&&corner| is_same_colour(corner, colour)).count();
            let is_blank = [WHITE, [0; 3]].into_iter().any(|blank| is_same_colour(opaque(blank), colour));
            if 2 * behind_others > corners.len() || (is_blank && self.ground.is_none()) {
                *figure = None;
            }
        }
    }

    /// The rim is not looked at, because scaling and compression smear the neighbours into it.
    fn plain_colour(&self, area: &Area) -> Option<Rgba<u8>> {
        let inner = area.inset(area.width().min(area.height()) / 16);
        let colour = self.image[inner.corner()];
        inner.points().all(|point| is_same_colour(self.image[point], colour)).then_some(colour)
    }

    /// The figure in the middle of a picture of this size.
    fn face(&self, figure: &Area, width: u32, height: u32) -> RgbaImage {
        let crop = |area: &Area| {
            imageops::crop_imm(&self.image, area.x.start, area.y.start, area.width(), area.height()).to_image()
        };
        let image = crop(figure);
        let Some(ground) = self.ground else {
            let smeared_rim = figure.width().min(figure.height()) / 40;
            return if is_pixel_art(&image) { image } else { crop(&figure.inset(smeared_rim)) };
        };
        // A shape on a coloured ground would look cramped if it touched the edges of that ground.
        let is_shape = ground[3] > 0 && is_same_colour(image[(0, 0)], ground);
        let margins = if is_shape { 2 * (width.max(height) / 16) } else { 0 };
        let mut face = RgbaImage::from_pixel(width + margins, height + margins, ground);
        let (left, top) = ((face.width() - image.width()) / 2, (face.height() - image.height()) / 2);
        imageops::replace(&mut face, &image, left.into(), top.into());
        face
    }
}

impl CutSheet {
    pub fn face_count(&self) -> usize {
        self.faces.count()
    }

    pub fn duplicates(&self) -> usize {
        self.faces.duplicates()
    }

    pub fn face_pngs(&self) -> Vec<Vec<u8>> {
        self.faces.pngs()
    }

    /// Returns nothing if every cell is empty.
    pub fn import(&self, toolkit: &dyn Toolkit) -> Option<Import> {
        let summary = self.faces.summary(0, 0);
        (self.faces.count() > 0).then(|| Import::Tiles(self.faces.pngs_to_store(toolkit), vec![summary]))
    }
}
