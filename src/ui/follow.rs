//! Carries the session's events to the QObjects.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::Pin;

use cxx_qt::QObject;
use cxx_qt::casting::{Downcast, Upcast};

use super::platform::{self, QAbstractListModel};
use lianliankan_core::events::{Event, Events, Topic};
use lianliankan_core::session::Session;

pub trait Follower {
    /// Takes one command's events.
    fn hear(self: Pin<&mut Self>, events: &[Event]);
}

/// The fields of a QObject that shows a part of the session. They are read anew, whole, so none can go stale.
pub trait Snapshot: PartialEq {
    fn is_outdated_by(&self, event: &Event) -> bool;

    fn retaken(&self, session: &Session) -> Self;
}

/// Keeps a QObject's [`Snapshot`] up to date, and emits its `changed` when that differs.
macro_rules! show_snapshot {
    ($object:ty) => {
        impl cxx_qt::Initialize for $object {
            fn initialize(mut self: std::pin::Pin<&mut Self>) {
                $crate::ui::follow::follow(self.as_mut());
                self.retake();
            }
        }

        impl $crate::ui::follow::Follower for $object {
            fn hear(self: std::pin::Pin<&mut Self>, events: &[lianliankan_core::events::Event]) {
                if events.iter().any(|event| $crate::ui::follow::Snapshot::is_outdated_by(&**self, event)) {
                    self.retake();
                }
            }
        }

        impl $object {
            fn retake(mut self: std::pin::Pin<&mut Self>) {
                let fields =
                    $crate::ui::live_session::read(|session| $crate::ui::follow::Snapshot::retaken(&**self, session));
                if fields != **self {
                    *cxx_qt::CxxQtType::rust_mut(self.as_mut()) = fields;
                    self.changed();
                }
            }
        }
    };
}

pub(super) use show_snapshot;

thread_local! {
    /// The first is being heard. Any others came from commands that its hearers sent.
    static PUBLISHED: RefCell<VecDeque<Events>> = const { RefCell::new(VecDeque::new()) };
}

/// From now until the object is destroyed.
pub fn follow<T: Follower + Upcast<QObject>>(object: Pin<&mut T>) {
    platform::follow_object(object.upcast_pin(), deliver::<QObject, T>);
}

pub fn follow_as_model<T: Follower + Upcast<QAbstractListModel>>(model: Pin<&mut T>) {
    platform::follow_model(model.upcast_pin(), deliver::<QAbstractListModel, T>);
}

fn deliver<Base, T: Follower + Upcast<Base>>(object: Pin<&mut Base>) {
    let events = PUBLISHED.with_borrow(|published| published.front().cloned());
    if let Some((object, events)) = object.downcast_pin::<T>().zip(events) {
        object.hear(&events);
    }
}

pub fn publish(events: Events) {
    let is_nested = PUBLISHED.with_borrow(|published| !published.is_empty());
    PUBLISHED.with_borrow_mut(|published| published.extend(Some(events).filter(|events| !events.is_empty())));
    while !is_nested && PUBLISHED.with_borrow(|published| !published.is_empty()) {
        platform::call_followers();
        PUBLISHED.with_borrow_mut(VecDeque::pop_front);
    }
}

pub fn has_changed(events: &[Event], topic: Topic) -> bool {
    events.contains(&Event::Changed(topic))
}
