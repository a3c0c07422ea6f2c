//! Collects faces that can all be told apart, from each other and from the default faces that fill in.

use super::face::FacePicture;
use super::purpose::FACE_SIDE;
use super::similarity::THUMBNAIL_SIDE;
use super::svg;
use super::toolkit::Toolkit;
use crate::events::Notice;
use crate::rules::board::{Face, MAX_FACES};

#[derive(Default)]
pub struct FaceSet {
    faces: Vec<FacePicture>,
    duplicates: usize,
}

impl FaceSet {
    /// Returns false, and counts a duplicate, if the face looks like one that the set has.
    pub fn add(&mut self, face: FacePicture) -> bool {
        if self.has_lookalike(&face) {
            self.duplicates += 1;
            return false;
        }
        self.faces.push(face);
        true
    }

    pub fn count(&self) -> usize {
        self.faces.len()
    }

    pub fn duplicates(&self) -> usize {
        self.duplicates
    }

    pub fn is_full(&self) -> bool {
        self.faces.len() >= usize::from(MAX_FACES)
    }

    /// Tells the player what became of the pictures.
    pub fn summary(&self, unreadable: usize, left_over: usize) -> Notice {
        Notice::TilesImported { used: self.faces.len(), duplicates: self.duplicates, unreadable, left_over }
    }

    pub fn pngs(&self) -> Vec<Vec<u8>> {
        self.faces.iter().map(FacePicture::to_png).collect()
    }

    /// The faces to store. The board shows default face N wherever there is no picture N. If one of those looks like
    /// a picture of the player's, the set is instead filled up here, with default faces that do not.
    pub fn pngs_to_store(&self, toolkit: &dyn Toolkit) -> Vec<Vec<u8>> {
        let mut pngs = self.pngs();
        if self.is_full() {
            return pngs;
        }
        let default_face = |face: Face, side: u32| {
            let tree = svg::parse(&toolkit.default_face(face)).ok()?;
            Some(FacePicture::new(svg::draw_square(&tree, side)))
        };
        let is_taken = |face: &Face| default_face(*face, THUMBNAIL_SIDE).is_some_and(|face| self.has_lookalike(&face));
        if (1..=MAX_FACES).skip(pngs.len()).any(|face| is_taken(&face)) {
            let free = (1..=MAX_FACES).filter(|face| !is_taken(face)).filter_map(|face| default_face(face, FACE_SIDE));
            pngs.extend(free.take(usize::from(MAX_FACES) - pngs.len()).map(|face| face.to_png()));
        }
        pngs
    }

    pub fn has_lookalike(&self, face: &FacePicture) -> bool {
        self.faces.iter().any(|known| known.looks_like(face))
    }
}
