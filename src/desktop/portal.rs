//! The desktop portal, through which GNOME, Plasma and the others lend their dark style and their file dialog.
//!
//! Qt's own ways to both depend on its version and on a theme plugin. These wait on threads of their own.

use std::ffi::c_ulong;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ashpd::WindowIdentifier;
use ashpd::desktop::ResponseError;
use ashpd::desktop::file_chooser::{Choice, FileChooserProxy, FileFilter, SelectedFiles};
use ashpd::desktop::settings::{ColorScheme, Settings};
use futures_util::StreamExt;
use zbus::{Connection, connection};

use super::conversation::Conversation;

/// A portal that is set up wrongly keeps its callers waiting for 25 s.
const PATIENCE: Duration = Duration::from_secs(4);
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
    /// Each a name and its extensions, where none means any file.
    pub filters: Vec<(String, Vec<String>)>,
    pub x11_window: Option<c_ulong>,
}

pub enum FileAnswer {
    /// `file:` URLs, one at least.
    Chosen(Vec<String>),
    Cancelled,
    /// The portal's answer 2. It gives that when it fails, but GTK's also gives it when its dialog is closed by Esc.
    Ended,
    NoDialog,
}

/// Tells whether the desktop prefers dark, if it has a preference, now and at each change.
pub fn follow_dark_style(tell: impl Fn(Option<bool>) + Send + Sync + 'static) -> Conversation {
    let tell = move |scheme| tell((scheme != ColorScheme::NoPreference).then_some(scheme == ColorScheme::PreferDark));
    Conversation::start(async move {
        let settings = Settings::with_connection(Connection::session().await?).await?;
        let mut changes = settings.receive_color_scheme_changed().await?;
        tell(settings.color_scheme().await.unwrap_or_default());
        while let Some(scheme) = changes.next().await {
            tell(scheme);
        }
        ashpd::Result::Ok(())
    })
}

/// The dialog closes when the conversation is dropped.
pub fn choose_file(question: FileQuestion, tell: impl FnOnce(FileAnswer) + Send + 'static) -> Conversation {
    Conversation::start(async move { tell(ask(question).await.unwrap_or(FileAnswer::NoDialog)) })
}

async fn ask(question: FileQuestion) -> ashpd::Result<FileAnswer> {
    // The portal closes a dialog when the connection that asked for it ends.
    let connection = connection::Builder::session().method_timeout(PATIENCE).build().await?;
    if FileChooserProxy::with_connection(connection.clone()).await?.version() < FILE_CHOOSER_VERSION {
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
    let mut urls = Vec::from_iter(files.uris().iter().map(|uri| uri.as_str().to_owned()));
    if files.choices().iter().any(|(name, value)| name == WHOLE_FOLDER && value == "true") {
        urls = urls.iter().filter_map(|url| url.rfind('/').map(|slash| url[..=slash].to_owned())).collect();
        urls.dedup();
    }
    Ok(if urls.is_empty() { FileAnswer::Cancelled } else { FileAnswer::Chosen(urls) })
}

fn filter(name: &str, extensions: &[String]) -> FileFilter {
    let any_case = |letter: char| format!("[{letter}{}]", letter.to_ascii_uppercase());
    let patterns =
        extensions.iter().map(|extension| format!("*.{}", String::from_iter(extension.chars().map(any_case))));
    let any_file = extensions.is_empty().then(|| "*".to_owned());
    patterns.chain(any_file).fold(FileFilter::new(name), |filter, pattern| filter.glob(&pattern))
}
