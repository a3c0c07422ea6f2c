//! A stretch of a file that counts as a track, as a CUE sheet marks it.

use std::iter;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::block::{Block, Blocks};
use super::disc_image::ByteOrder;
use super::metadata::Metadata;
use super::source::Source;
use crate::events::MusicFault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub path: PathBuf,
    /// The byte order, if the file is the bare samples of a CD.
    pub disc_image: Option<ByteOrder>,
    pub start: Duration,
    /// With no end, the excerpt runs to the end of the file.
    pub end: Option<Duration>,
}

/// Carries the decoder from an excerpt that has ended to the one that follows it. Not every format can seek to an
/// exact sample, so this is what makes an album gapless in all of them.
#[derive(Clone, Default)]
pub struct Handover(Arc<Mutex<Option<Remainder>>>);

struct Remainder {
    path: PathBuf,
    start: Duration,
    source: Source,
}

impl Handover {
    /// Closes the decoder that is waiting, if there is one.
    pub fn clear(&self) {
        self.replace(None);
    }

    fn replace(&self, remainder: Option<Remainder>) -> Option<Remainder> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), remainder)
    }
}

impl Excerpt {
    pub fn open(&self, handover: &Handover) -> Result<Source, MusicFault> {
        let source = match (handover.replace(None), self.disc_image) {
            (Some(remainder), _) if remainder.path == self.path && remainder.start == self.start => remainder.source,
            (_, Some(order)) => Source::open_disc_image(&self.path, order, self.start.as_secs_f64())?,
            (_, None) => Source::open_at(&self.path, self.start.as_secs_f64())?,
        };
        let Some(end) = self.end else { return Ok(source) };
        let blocks = self.cut_at(end, source.blocks, source.metadata.clone(), handover.clone());
        Ok(Source { blocks, ..source })
    }

    fn cut_at(&self, end: Duration, blocks: Blocks, metadata: Metadata, handover: Handover) -> Blocks {
        let path = self.path.clone();
        let mut seconds_left = end.saturating_sub(self.start).as_secs_f64();
        let mut blocks = Some(blocks);
        Box::new(iter::from_fn(move || {
            let mut block = match blocks.as_mut()?.next()? {
                Ok(block) => block,
                fault => return Some(fault),
            };
            let beyond = block.samples.split_off(block.samples_before(seconds_left));
            seconds_left -= block.seconds();
            if !beyond.is_empty() {
                let rest = iter::once(Ok(Block { rate: block.rate, samples: beyond })).chain(blocks.take()?);
                let source = Source { metadata: metadata.clone(), sound_font: None, blocks: Box::new(rest) };
                handover.replace(Some(Remainder { path: path.clone(), start: end, source }));
            }
            Some(Ok(block))
        }))
    }
}
