//! What the desktop prefers.

use std::pin::Pin;

use cxx_qt::{CxxQtType, Threading};

use crate::desktop::Conversation;
use crate::desktop::portal::follow_dark_style;

#[cxx_qt::bridge]
mod qobject {
    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(bool, prefers_dark, READ, NOTIFY = changed)]
        #[qproperty(bool, prefers_light, READ, NOTIFY = changed)]
        type Desktop = super::DesktopRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
    }

    impl cxx_qt::Initialize for Desktop {}
    impl cxx_qt::Threading for Desktop {}
}

#[derive(Default)]
pub struct DesktopRust {
    prefers_dark: bool,
    prefers_light: bool,
    following: Option<Conversation>,
}

impl cxx_qt::Initialize for qobject::Desktop {
    fn initialize(self: Pin<&mut Self>) {
        let ui = self.qt_thread();
        let following = follow_dark_style(move |dark| drop(ui.queue(move |desktop| desktop.prefer(dark))));
        self.rust_mut().following = Some(following);
    }
}

impl qobject::Desktop {
    fn prefer(mut self: Pin<&mut Self>, dark: Option<bool>) {
        let mut own = self.as_mut().rust_mut();
        (own.prefers_dark, own.prefers_light) = (dark == Some(true), dark == Some(false));
        self.changed();
    }
}
