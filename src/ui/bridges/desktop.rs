//! The desktop's preferences: dark or light style, and the first day of the week.

use std::pin::Pin;

use cxx_qt::{CxxQtType, Threading};

use crate::desktop::BusTask;
use crate::desktop::portal::follow_dark_style;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("lianliankan/language.h");
        #[cxx_name = "firstDayOfWeek"]
        fn first_day_in_region() -> i32;
    }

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

        /// Returns the day, from 0 for Sunday. If the system names no region, the game's language decides.
        #[qinvokable]
        fn first_day_of_week(&self) -> i32;
    }

    impl cxx_qt::Initialize for Desktop {}
    impl cxx_qt::Threading for Desktop {}
}

#[derive(Default)]
pub struct DesktopRust {
    prefers_dark: bool,
    prefers_light: bool,
    style_watcher: Option<BusTask>,
}

impl cxx_qt::Initialize for qobject::Desktop {
    fn initialize(self: Pin<&mut Self>) {
        let ui = self.qt_thread();
        let watcher = follow_dark_style(move |dark| {
            ui.queue(move |desktop| desktop.prefer(dark)).ok();
        });
        self.rust_mut().style_watcher = Some(watcher);
    }
}

impl qobject::Desktop {
    fn first_day_of_week(&self) -> i32 {
        qobject::first_day_in_region()
    }

    fn prefer(mut self: Pin<&mut Self>, dark: Option<bool>) {
        let mut own = self.as_mut().rust_mut();
        own.prefers_dark = dark == Some(true);
        own.prefers_light = dark == Some(false);
        self.changed();
    }
}
