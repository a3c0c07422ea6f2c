//! Plays one list: keeps the buffer of samples full, and goes from track to track.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::gather::tracks_in;
use super::order::PlayOrder;
use super::track::Track;
use super::track_list::TrackList;
use crate::audio::{MusicBuffer, Recording, Resampler, Tags};
use crate::events::{MusicFault, Unplayable};
use crate::profile::Repeat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMode {
    pub shuffle: bool,
    pub repeat: Repeat,
}

#[derive(Clone, Copy, Debug)]
pub enum PlaybackCommand {
    /// The buffer has room, or has reached a cue.
    Refill,
    SetPlayMode(PlayMode),
    Next,
    Previous,
    /// Plays the track at this index from its start.
    Play(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// The list has been read, and one of its tracks is ready to play.
    Loaded(Arc<[Track]>),
    Playing(Playing),
    /// The list has ended, and is not repeated. The worker waits to be told what to play.
    Finished,
    Skipped(Unplayable),
    /// Nothing can be played, and the worker is gone.
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Playing {
    pub place: usize,
    pub tags: Tags,
}

/// How a worker reaches whoever started it.
pub trait Reporter {
    fn send_report(&self, report: Report);

    fn is_wanted(&self) -> bool;
}

/// The list has no track that can be played, or is no longer wanted.
pub struct NothingToPlay;

pub struct PlaybackWorker<'a> {
    reporter: &'a dyn Reporter,
    buffer: MusicBuffer,
    /// One resampler serves the whole list, so that a track runs into the next without a seam.
    resampler: Resampler,
    list: TrackList,
    order: PlayOrder,
    play_mode: PlayMode,
    /// The track that is being decoded, which near an end is the next to be heard.
    decoding: (usize, Recording),
    /// The index of the track that the device is playing.
    heard: usize,
    /// The reports that wait for the buffer's cues, one for each cue.
    pending_reports: VecDeque<Report>,
    is_finished: bool,
}

impl<'a> PlaybackWorker<'a> {
    pub fn load(
        choice: &[PathBuf],
        first: Option<&Path>,
        play_mode: PlayMode,
        buffer: MusicBuffer,
        reporter: &'a dyn Reporter,
    ) -> Result<PlaybackWorker<'a>, NothingToPlay> {
        let mut list = match tracks_in(choice, &|| reporter.is_wanted()) {
            Ok(tracks) => TrackList::new(tracks),
            Err(refused) => {
                reporter.send_report(Report::Skipped(refused));
                return Err(NothingToPlay);
            }
        };
        let first = first.and_then(|first| list.tracks.iter().position(|track| track.stored_name() == first));
        let order = order_for(&mut list, play_mode, first);
        let round = order.round_from(first.unwrap_or(order.first()));
        let opened = list.open_any(round.into_iter().take_while(|_| reporter.is_wanted()));
        if let Some(decoding) = &opened {
            reporter.send_report(Report::Loaded(list.tracks.clone()));
            reporter.send_report(playing(decoding));
        }
        if let Some(faults) = list.take_new_faults() {
            reporter.send_report(Report::Skipped(faults));
        }
        let decoding = opened.ok_or(NothingToPlay)?;
        let heard = decoding.0;
        let resampler = Resampler::for_mixer();
        Ok(PlaybackWorker {
            reporter,
            buffer,
            resampler,
            list,
            order,
            play_mode,
            decoding,
            heard,
            pending_reports: VecDeque::new(),
            is_finished: false,
        })
    }

    /// Sends the reports whose cues have been reached, and then carries out the command.
    pub fn apply(&mut self, command: PlaybackCommand) -> Result<(), NothingToPlay> {
        while self.pending_reports.len() > self.buffer.cues()
            && let Some(report) = self.pending_reports.pop_front()
        {
            self.announce(report);
        }
        match command {
            PlaybackCommand::Refill => self.refill(),
            PlaybackCommand::Next => self.jump(self.order.round_after(self.heard)),
            PlaybackCommand::Previous => self.jump(self.order.round_before(self.heard)),
            PlaybackCommand::Play(place) => {
                self.list.clear_fault(place);
                self.jump(self.order.round_from(place))
            }
            PlaybackCommand::SetPlayMode(play_mode) => {
                let has_shuffle_changed = self.play_mode.shuffle != play_mode.shuffle;
                self.play_mode = play_mode;
                if has_shuffle_changed {
                    self.order = order_for(&mut self.list, play_mode, Some(self.decoding.0));
                }
                Ok(())
            }
        }
    }

    /// Decodes one block at most, so that other commands get their turn however fast the device takes samples.
    fn refill(&mut self) -> Result<(), NothingToPlay> {
        while self.buffer.needs_refill() && !self.is_finished {
            if let Some(block) = self.decoding.1.next() {
                let mut samples = Vec::new();
                self.resampler.convert(block.rate, &block.samples, &mut samples);
                self.buffer.add(&samples);
                break;
            }
            self.advance_track()?;
        }
        Ok(())
    }

    fn advance_track(&mut self) -> Result<(), NothingToPlay> {
        let ended = self.decoding.0;
        match self.decoding.1.fault() {
            Some(MusicFault::Damaged) => self.list.record_fault(ended, MusicFault::BrokeOff),
            Some(cause) => self.list.record_fault(ended, cause),
            None => {}
        }
        let repeats_track = self.play_mode.repeat == Repeat::Track;
        self.open(if repeats_track { self.order.round_from(ended) } else { self.order.round_after(ended) })?;
        self.is_finished = self.play_mode.repeat == Repeat::Nothing && self.order.starts_again(ended, self.decoding.0);
        if self.is_finished {
            let mut samples = Vec::new();
            self.resampler.flush(&mut samples);
            self.buffer.finish(&samples);
        }
        if self.decoding.0 != ended {
            self.report_when_heard(playing(&self.decoding));
        }
        if self.is_finished {
            self.report_when_heard(Report::Finished);
        }
        Ok(())
    }

    /// Holds the report back until the device has taken all that has been decoded so far.
    fn report_when_heard(&mut self, report: Report) {
        self.buffer.cue(self.resampler.pending_samples());
        self.pending_reports.push_back(report);
    }

    fn jump(&mut self, round: Vec<usize>) -> Result<(), NothingToPlay> {
        self.open(round)?;
        self.buffer.cut();
        self.resampler = Resampler::for_mixer();
        self.pending_reports.clear();
        self.is_finished = false;
        self.announce(playing(&self.decoding));
        Ok(())
    }

    fn open(&mut self, round: Vec<usize>) -> Result<(), NothingToPlay> {
        let opened = self.list.open_any(round.into_iter().take_while(|_| self.reporter.is_wanted()));
        if let Some(faults) = self.list.take_new_faults() {
            self.reporter.send_report(Report::Skipped(faults));
        }
        self.decoding = opened.ok_or(NothingToPlay)?;
        Ok(())
    }

    fn announce(&mut self, report: Report) {
        if let Report::Playing(playing) = &report {
            self.heard = playing.place;
        }
        self.reporter.send_report(report);
    }
}

fn order_for(list: &mut TrackList, play_mode: PlayMode, first: Option<usize>) -> PlayOrder {
    list.is_shuffled = play_mode.shuffle;
    let length = list.tracks.len();
    if play_mode.shuffle { PlayOrder::shuffled(length, first) } else { PlayOrder::straight(length) }
}

fn playing((place, recording): &(usize, Recording)) -> Report {
    Report::Playing(Playing { place: *place, tags: recording.tags.clone() })
}
