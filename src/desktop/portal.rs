//! The file dialog that GNOME, Plasma and others provide through the desktop portal.
//!
//! Qt's own support for it depends on its version and on a theme plugin. Each call here waits on its own thread.

use std::ffi::c_ulong;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ashpd::WindowIdentifier;
use ashpd::desktop::ResponseError;
use ashpd::desktop::file_chooser::{Choice, FileChooserProxy, FileFilter, SelectedFiles};
use zbus::connection;

use super::bus_task::BusTask;

/// The time limit for a call. Without one, a portal that is set up wrongly keeps its callers waiting for 25 s.
const CALL_TIMEOUT: Duration = Duration::from_secs(4);
/// The first version that can choose a folder.
const FILE_CHOOSER_VERSION: u32 = 3;
const WHOLE_FOLDER: &str = "whole-folder";

pub struct FileQuestion {
    pub title: String,
    pub folder: PathBuf,
    pub wants_folder: bool,
    pub takes_several: bool,
    /// The label of a tick box that takes the chosen file's folder instead. A portal's dialog cannot offer both.
    pub whole_folder_label: Option<String>,
    /// The filters, each a name and its extensions. A filter with no extensions matches any file.
    pub filters: Vec<(String, Vec<String>)>,
    pub x11_window: Option<c_ulong>,
}

pub enum FileAnswer {
    /// The chosen files, as one or more `file:` URLs.
    Chosen(Vec<String>),
    Cancelled,
    /// The portal's response 2, which means failure. GTK's portal also gives it when Esc closes the dialog.
    Ended,
    NoDialog,
}

/// Opens the desktop's file dialog, which closes when the returned task is dropped.
pub fn choose_file(question: FileQuestion, report: impl FnOnce(FileAnswer) + Send + 'static) -> BusTask {
    BusTask::start("the portal's file dialog", async move {
        match run_dialog(question).await {
            Ok(answer) => {
                report(answer);
                Ok(())
            }
            Err(error) => {
                report(FileAnswer::NoDialog);
                Err(error)
            }
        }
    })
}

async fn run_dialog(question: FileQuestion) -> ashpd::Result<FileAnswer> {
    // The portal closes a dialog when the connection that asked for it ends.
    let connection = connection::Builder::session().method_timeout(CALL_TIMEOUT).build().await?;
    let version = FileChooserProxy::with_connection(connection.clone()).await?.version();
    if version < FILE_CHOOSER_VERSION {
        log::debug!("the portal's file dialog has version {version}, and {FILE_CHOOSER_VERSION} is needed");
        return Ok(FileAnswer::NoDialog);
    }
    let request = SelectedFiles::open_file()
        .connection(Some(connection))
        .identifier(question.x11_window.map(WindowIdentifier::from_xid))
        .title(question.title.as_str())
        .directory(question.wants_folder)
        .multiple(question.takes_several)
        .filters(question.filters.iter().map(|(name, extensions)| filter(name, extensions)))
        .choices(question.whole_folder_label.iter().map(|label| Choice::boolean(WHOLE_FOLDER, label, false)))
        .current_folder::<&Path>(question.folder.as_path())?
        .send()
        .await?;
    let files = match request.response() {
        Ok(files) => files,
        Err(ashpd::Error::Response(ResponseError::Cancelled)) => return Ok(FileAnswer::Cancelled),
        Err(ashpd::Error::Response(ResponseError::Other)) => return Ok(FileAnswer::Ended),
        Err(error) => return Err(error),
    };
    let mut urls: Vec<String> = files.uris().iter().map(|uri| uri.as_str().to_owned()).collect();
    if files.choices().iter().any(|(name, value)| name == WHOLE_FOLDER && value == "true") {
        urls = urls.iter().filter_map(|url| url.rfind('/').map(|slash| url[..=slash].to_owned())).collect();
        urls.dedup();
    }
    Ok(if urls.is_empty() { FileAnswer::Cancelled } else { FileAnswer::Chosen(urls) })
}

fn filter(name: &str, extensions: &[String]) -> FileFilter {
    let any_case = |letter: char| format!("[{letter}{}]", letter.to_ascii_uppercase());
    if extensions.is_empty() {
        return FileFilter::new(name).glob("*");
    }
    let mut filter = FileFilter::new(name);
    for extension in extensions {
        let pattern: String = extension.chars().map(any_case).collect();
        filter = filter.glob(&format!("*.{pattern}"));
    }
    filter
}
