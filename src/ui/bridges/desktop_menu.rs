//! The download's entry in the desktop's menu, and the offer to add it.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use lianliankan_core::download::{Download, MenuEntry, MenuState};
use lianliankan_core::events::Notice;
use lianliankan_core::storage::data_folders;

use crate::ui::live_session::{change_settings, read, send};

#[cxx_qt::bridge]
mod qobject {
    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(bool, can_change, READ, NOTIFY = changed)]
        #[qproperty(bool, has_game, READ, NOTIFY = changed)]
        #[qproperty(bool, is_offered, READ, NOTIFY = changed)]
        type DesktopMenu = super::DesktopMenuRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Records that the offer has been shown, so that no later start makes it again.
        #[qinvokable]
        fn note_offer_shown(&self);
        #[qinvokable]
        fn decline_offer(self: Pin<&mut Self>);
        #[qinvokable]
        fn add_game(self: Pin<&mut Self>);
        #[qinvokable]
        fn remove_game(self: Pin<&mut Self>);
    }

    impl cxx_qt::Initialize for DesktopMenu {}
}

#[derive(Default)]
pub struct DesktopMenuRust {
    /// Only a download has an entry of its own.
    entry: Option<MenuEntry>,
    can_change: bool,
    has_game: bool,
    is_offered: bool,
}

impl cxx_qt::Initialize for qobject::DesktopMenu {
    fn initialize(mut self: Pin<&mut Self>) {
        let (Some(download), Some(data_home)) = (Download::running(), dirs::data_dir()) else { return };
        let entry = MenuEntry::new(download.launcher(), env!("CARGO_PKG_VERSION"), data_home, data_folders());
        if let Err(problem) = entry.update() {
            log::warn!("cannot update the entry in the desktop's menu: {problem:?}");
        }
        let was_offered = read(|session| session.profile().settings.desktop_menu_offered);
        self.as_mut().rust_mut().is_offered = !was_offered && entry.state() == MenuState::Absent;
        self.as_mut().rust_mut().entry = Some(entry);
        self.refresh();
    }
}

impl qobject::DesktopMenu {
    fn note_offer_shown(&self) {
        change_settings(|settings| settings.desktop_menu_offered = true);
    }

    fn decline_offer(mut self: Pin<&mut Self>) {
        self.as_mut().rust_mut().is_offered = false;
        self.changed();
    }

    fn add_game(self: Pin<&mut Self>) {
        let Some(entry) = &self.entry else { return };
        let notice = entry.add().map_or_else(Notice::Stored, |()| Notice::AddedToMenu);
        self.finish_change(notice);
    }

    fn remove_game(self: Pin<&mut Self>) {
        let Some(entry) = &self.entry else { return };
        let notice = entry.remove().map_or_else(Notice::Stored, |()| Notice::RemovedFromMenu);
        self.finish_change(notice);
    }

    fn finish_change(mut self: Pin<&mut Self>, notice: Notice) {
        self.as_mut().rust_mut().is_offered = false;
        self.refresh();
        send(|_| vec![notice.into()]);
    }

    fn refresh(mut self: Pin<&mut Self>) {
        let Some(state) = self.entry.as_ref().map(MenuEntry::state) else { return };
        let mut own = self.as_mut().rust_mut();
        own.can_change = state != MenuState::Installed;
        own.has_game = state != MenuState::Absent;
        self.changed();
    }
}
