//! The desktop's preferences: dark or light style, contrast, font size, and the first day of the week.

use std::pin::Pin;

use cxx_qt::{CxxQtType, Threading};

use crate::desktop::BusTask;
use crate::desktop::style::{Style, follow_style};
use crate::ui::platform;

/// Qt lays a window out at 96 pixels to the inch, and an inch has 72 points.
const PIXELS_PER_POINT: f64 = 96.0 / 72.0;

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
        #[qproperty(bool, prefers_contrast, READ, NOTIFY = changed)]
        #[qproperty(f64, font_pixels, READ, NOTIFY = changed)]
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
    prefers_contrast: bool,
    font_pixels: f64,
    style_watcher: Option<BusTask>,
}

impl cxx_qt::Initialize for qobject::Desktop {
    fn initialize(mut self: Pin<&mut Self>) {
        self.as_mut().take_style(Style::default());
        let ui = self.qt_thread();
        let watcher = follow_style(move |style| {
            ui.queue(move |desktop| desktop.take_style(style)).ok();
        });
        self.rust_mut().style_watcher = Some(watcher);
    }
}

impl qobject::Desktop {
    fn first_day_of_week(&self) -> i32 {
        qobject::first_day_in_region()
    }

    fn take_style(mut self: Pin<&mut Self>, style: Style) {
        let points = style.font_points.unwrap_or_else(platform::theme_font_points);
        let factor = if platform::is_scaled_by_font_dpi() { 1.0 } else { style.text_factor.unwrap_or(1.0) };
        let pixels = points * factor * PIXELS_PER_POINT;
        let mut own = self.as_mut().rust_mut();
        own.prefers_dark = style.dark == Some(true);
        own.prefers_light = style.dark == Some(false);
        own.prefers_contrast = style.high_contrast;
        own.font_pixels = if pixels.is_finite() { pixels.max(0.0) } else { 0.0 };
        self.changed();
    }
}
