//! Plays one list: keeps the supply of samples full, and goes from track to track.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::gather::tracks_in;
use super::order::PlayOrder;
use super::track::Track;
use super::track_list::TrackList;
use crate::audio::{Recording, Resampler, Supply, Tags};
use crate::events::{MusicFault, Unplayable};
use crate::profile::Repeat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayMode {
    pub shuffle: bool,
    pub repeat: Repeat,
}

#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// The supply has called.
    Attend,
    SetPlayMode(PlayMode),
    Next,
    Previous,
    /// From its start.
    Play(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// One of them is ready to be heard.
    Loaded(Arc<[Track]>),
    Playing(Playing),
    /// The list has ended, and is not repeated. It waits to be told what to play.
    Finished,
    Skipped(Unplayable),
    /// Nothing can be played, and the jukebox is gone.
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Playing {
    pub place: usize,
    pub tags: Tags,
}

/// How a jukebox reaches whoever started it.
pub trait Owner {
    fn hear(&self, report: Report);

    fn is_listening(&self) -> bool;
}

pub struct PlaybackWorker<'a> {
    owner: &'a dyn Owner,
    supply: Supply,
    /// One resampler serves the whole list, so that a track runs into the next without a seam.
    resampler: Resampler,
    list: TrackList,
    order: PlayOrder,
    manner: PlayMode,
    /// The track that is being decoded, which near an end is the next to be heard.
    decoding: (usize, Recording),
    heard: usize,
    /// One for each of the supply's cues.
    when_heard: VecDeque<Report>,
    is_finished: bool,
}

impl<'a> PlaybackWorker<'a> {
    pub fn load(
        choice: &[PathBuf],
        first: Option<&Path>,
        manner: PlayMode,
        supply: Supply,
        owner: &'a dyn Owner,
    ) -> Option<PlaybackWorker<'a>> {
        let tracks = tracks_in(choice, &|| owner.is_listening());
        let mut list = TrackList::new(tracks.map_err(|refused| owner.hear(Report::Skipped(refused))).ok()?);
        let first = first.and_then(|first| list.tracks.iter().position(|track| track.stored_name() == first));
        let order = order_for(&mut list, manner, first);
        let round = order.round_from(first.unwrap_or(order.first()));
        let opened = list.open_any(round.into_iter().take_while(|_| owner.is_listening()));
        if let Some(decoding) = &opened {
            owner.hear(Report::Loaded(list.tracks.clone()));
            owner.hear(playing(decoding));
        }
        list.take_news().into_iter().for_each(|news| owner.hear(Report::Skipped(news)));
        let (decoding, when_heard) = (opened?, VecDeque::new());
        let heard = decoding.0;
        let resampler = Resampler::for_mixer();
        Some(PlaybackWorker {
            owner,
            supply,
            resampler,
            list,
            order,
            manner,
            decoding,
            heard,
            when_heard,
            is_finished: false,
        })
    }

    /// `None` if nothing is left that can be played.
    pub fn obey(&mut self, order: Order) -> Option<()> {
        while self.when_heard.len() > self.supply.cues() {
            let report = self.when_heard.pop_front()?;
            self.announce(report);
        }
        match order {
            Order::Attend => self.set_attention(),
            Order::Next => self.jump(self.order.round_after(self.heard)),
            Order::Previous => self.jump(self.order.round_before(self.heard)),
            Order::Play(place) => {
                self.list.forgive(place);
                self.jump(self.order.round_from(place))
            }
            Order::SetPlayMode(manner) => {
                if std::mem::replace(&mut self.manner, manner).shuffle != manner.shuffle {
                    self.order = order_for(&mut self.list, manner, Some(self.decoding.0));
                }
                Some(())
            }
        }
    }

    /// Supplies one block only, so that other orders get their turn however hungry the device.
    fn set_attention(&mut self) -> Option<()> {
        while self.supply.is_hungry() && !self.is_finished {
            if let Some(block) = self.decoding.1.next() {
                let mut samples = Vec::new();
                self.resampler.convert(block.rate, &block.samples, &mut samples);
                self.supply.add(&samples);
                break;
            }
            self.go_on()?;
        }
        Some(())
    }

    fn go_on(&mut self) -> Option<()> {
        let ended = self.decoding.0;
        match self.decoding.1.fault() {
            Some(MusicFault::Damaged) => self.list.blame(ended, MusicFault::BrokeOff),
            fault => fault.into_iter().for_each(|cause| self.list.blame(ended, cause)),
        }
        let repeats_track = self.manner.repeat == Repeat::Track;
        self.open(if repeats_track { self.order.round_from(ended) } else { self.order.round_after(ended) })?;
        self.is_finished = self.manner.repeat == Repeat::Nothing && self.order.starts_again(ended, self.decoding.0);
        if self.is_finished {
            let mut samples = Vec::new();
            self.resampler.flush(&mut samples);
            self.supply.finish(&samples);
        }
        let change = (self.decoding.0 != ended).then(|| playing(&self.decoding));
        for report in change.into_iter().chain(self.is_finished.then_some(Report::Finished)) {
            self.supply.cue(self.resampler.pending_samples());
            self.when_heard.push_back(report);
        }
        Some(())
    }

    fn jump(&mut self, round: Vec<usize>) -> Option<()> {
        self.open(round)?;
        self.supply.cut();
        self.resampler = Resampler::for_mixer();
        self.when_heard.clear();
        self.is_finished = false;
        self.announce(playing(&self.decoding));
        Some(())
    }

    fn open(&mut self, round: Vec<usize>) -> Option<()> {
        let opened = self.list.open_any(round.into_iter().take_while(|_| self.owner.is_listening()));
        self.list.take_news().into_iter().for_each(|news| self.owner.hear(Report::Skipped(news)));
        self.decoding = opened?;
        Some(())
    }

    fn announce(&mut self, report: Report) {
        if let Report::Playing(playing) = &report {
            self.heard = playing.place;
        }
        self.owner.hear(report);
    }
}

fn order_for(list: &mut TrackList, manner: PlayMode, first: Option<usize>) -> PlayOrder {
    list.is_shuffled = manner.shuffle;
    let length = list.tracks.len();
    if manner.shuffle { PlayOrder::shuffled(length, first) } else { PlayOrder::straight(length) }
}

fn playing((place, recording): &(usize, Recording)) -> Report {
    Report::Playing(Playing { place: *place, tags: recording.tags.clone() })
}
