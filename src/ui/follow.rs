//! Carries the session's events to the QObjects.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::Pin;

use cxx_qt::QObject;
use cxx_qt::casting::{Downcast, Upcast};

use super::platform::{self, QAbstractListModel};
use lianliankan_core::events::{Event, Events, Topic};
use lianliankan_core::session::Session;

/// A QObject that receives the session's events.
pub trait Follower {
    /// Handles the events of one command.
    fn on_events(self: Pin<&mut Self>, events: &[Event]);
}

/// The fields of a QObject that shows a part of the session. All are read again together, so none can go stale.
pub trait Snapshot: PartialEq {
    fn is_outdated_by(&self, event: &Event) -> bool;

    /// Reads new fields from the session. `self` supplies those that QML has set, such as the seat.
    fn read(&self, session: &Session) -> Self;
}

/// Keeps a QObject's [`Snapshot`] up to date, and emits its `changed` signal when the snapshot differs.
macro_rules! show_snapshot {
    ($object:ty) => {
        impl cxx_qt::Initialize for $object {
            fn initialize(mut self: std::pin::Pin<&mut Self>) {
                $crate::ui::follow::follow(self.as_mut());
                self.refresh();
            }
        }

        impl $crate::ui::follow::Follower for $object {
            fn on_events(self: std::pin::Pin<&mut Self>, events: &[lianliankan_core::events::Event]) {
                if events.iter().any(|event| $crate::ui::follow::Snapshot::is_outdated_by(&**self, event)) {
                    self.refresh();
                }
            }
        }

        impl $object {
            fn refresh(mut self: std::pin::Pin<&mut Self>) {
                let fields =
                    $crate::ui::live_session::read(|session| $crate::ui::follow::Snapshot::read(&**self, session));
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
    /// The queue of event batches. The first is being delivered, and the rest came from commands that followers sent.
    static PUBLISHED: RefCell<VecDeque<Events>> = const { RefCell::new(VecDeque::new()) };
}

/// Delivers events to the object from now until it is destroyed.
pub fn follow<T: Follower + Upcast<QObject>>(object: Pin<&mut T>) {
    platform::follow_object(object.upcast_pin(), deliver::<QObject, T>);
}

pub fn follow_as_model<T: Follower + Upcast<QAbstractListModel>>(model: Pin<&mut T>) {
    platform::follow_model(model.upcast_pin(), deliver::<QAbstractListModel, T>);
}

fn deliver<Base, T: Follower + Upcast<Base>>(object: Pin<&mut Base>) {
    let events = PUBLISHED.with_borrow(|published| published.front().cloned());
    if let Some((object, events)) = object.downcast_pin::<T>().zip(events) {
        object.on_events(&events);
    }
}

/// Delivers events to every follower. A call during a delivery only queues them, so that all see the same order.
pub fn publish(events: Events) {
    let is_nested = PUBLISHED.with_borrow(|published| !published.is_empty());
    if !events.is_empty() {
        PUBLISHED.with_borrow_mut(|published| published.push_back(events));
    }
    if is_nested {
        return;
    }
    while PUBLISHED.with_borrow(|published| !published.is_empty()) {
        platform::call_followers();
        PUBLISHED.with_borrow_mut(VecDeque::pop_front);
    }
}

pub fn has_changed(events: &[Event], topic: Topic) -> bool {
    events.contains(&Event::Changed(topic))
}
