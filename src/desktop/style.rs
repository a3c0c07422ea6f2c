//! The desktop's dark style, contrast and font size, as its portal reports them.
//!
//! Qt's own support for these depends on its version and on a theme plugin.

use ashpd::desktop::settings::{ColorScheme, Contrast, Settings};
use futures_util::StreamExt;
use zbus::Connection;

use super::bus_task::BusTask;

const GNOME_INTERFACE: &str = "org.gnome.desktop.interface";
const GNOME_ACCESS: &str = "org.gnome.desktop.a11y.interface";
const KDE_GENERAL: &str = "org.kde.kdeglobals.General";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// Whether the desktop prefers dark, or `None` if it has no preference.
    pub dark: Option<bool>,
    pub high_contrast: bool,
    pub font_points: Option<f64>,
    /// The factor by which GNOME enlarges all text.
    pub text_factor: Option<f64>,
}

/// Calls `report` with the desktop's style, now and at each change.
pub fn follow_style(report: impl Fn(Style) + Send + Sync + 'static) -> BusTask {
    BusTask::start("the portal's style", async move {
        let settings = Settings::with_connection(Connection::session().await?).await?;
        let mut changes = settings.receive_setting_changed().await?;
        report(read_style(&settings).await);
        while changes.next().await.is_some() {
            report(read_style(&settings).await);
        }
        ashpd::Result::Ok(())
    })
}

/// Each desktop has only some of these settings, so one that is missing is no failure.
async fn read_style(settings: &Settings) -> Style {
    let dark = match logged("colour scheme", settings.color_scheme().await) {
        None | Some(ColorScheme::NoPreference) => None,
        Some(scheme) => Some(scheme == ColorScheme::PreferDark),
    };
    let contrast = logged("contrast", settings.contrast().await);
    let gnome_contrast = logged("GNOME contrast", settings.read::<bool>(GNOME_ACCESS, "high-contrast").await);
    let kde_font = logged("KDE font", settings.read::<String>(KDE_GENERAL, "font").await);
    let gnome_font = logged("GNOME font", settings.read::<String>(GNOME_INTERFACE, "font-name").await);
    // KDE writes "Noto Sans,10,-1,5", and GNOME writes "Cantarell 11".
    let kde_points = kde_font.and_then(|font| font.split(',').nth(1)?.parse().ok());
    let gnome_points = gnome_font.and_then(|font| font.rsplit(' ').next()?.parse().ok());
    Style {
        dark,
        high_contrast: contrast == Some(Contrast::High) || gnome_contrast == Some(true),
        font_points: kde_points.or(gnome_points),
        text_factor: logged("text scale", settings.read::<f64>(GNOME_INTERFACE, "text-scaling-factor").await),
    }
}

fn logged<T>(what: &str, answer: ashpd::Result<T>) -> Option<T> {
    answer.inspect_err(|error| log::debug!("the portal gives no {what}: {error}")).ok()
}
