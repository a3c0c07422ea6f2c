//! How much of a picture is needed, and at what size.

/// The longest side of a stored face, in pixels.
pub const FACE_SIDE: u32 = 256;
/// No window is longer than this many times its breadth.
const LONGEST_WINDOW_SHAPE: f64 = 4.0;
const BACKGROUND_PIXELS: f64 = 2560.0 * 1920.0;
const SHEET_PIXELS: f64 = 4096.0 * 4096.0;
/// An SVG sheet is drawn at this size, which leaves each of a hundred cells about 200 pixels.
const DRAWN_SHEET_PIXELS: f64 = 2048.0 * 2048.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Face,
    Background,
    Sheet,
}

/// The part in the middle of a picture that is used, and the scale that suits it. The scale may be above 1.
pub struct Framing {
    pub width: f64,
    pub height: f64,
    pub scale: f64,
}

impl Purpose {
    pub fn frame(self, width: f64, height: f64) -> Framing {
        match self {
            Purpose::Face => Framing { width, height, scale: f64::from(FACE_SIDE) / width.max(height) },
            Purpose::Sheet => Framing::with_area(width, height, SHEET_PIXELS),
            Purpose::Background => {
                let longest = LONGEST_WINDOW_SHAPE * width.min(height);
                Framing::with_area(width.min(longest), height.min(longest), BACKGROUND_PIXELS)
            }
        }
    }

    /// A drawing has no pixels of its own, so it is always drawn at the size that this gives.
    pub fn frame_drawing(self, width: f64, height: f64) -> Framing {
        const LONGEST_SIDE: f64 = 16384.0;
        if self != Purpose::Sheet {
            return self.frame(width, height);
        }
        let mut framing = Framing::with_area(width, height, DRAWN_SHEET_PIXELS);
        framing.scale = framing.scale.min(LONGEST_SIDE / width.max(height));
        framing
    }
}

impl Framing {
    fn with_area(width: f64, height: f64, pixels: f64) -> Framing {
        Framing { width, height, scale: (pixels / width / height).sqrt() }
    }

    pub fn scaled_size(&self) -> (u32, u32) {
        let scaled = |length: f64| (length * self.scale).round().max(1.0) as u32;
        (scaled(self.width), scaled(self.height))
    }
}
