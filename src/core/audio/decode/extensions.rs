//! What music files are called. A file is played by its content, but found in a folder by its name.

use std::path::Path;

const SOUND_EXTENSIONS: [&str; 52] = [
    "mp3", "mp2", "mp1", "mpa", "ogg", "oga", "opus", "spx", "flac", "m4a", "m4b", "m4r", "mp4", "aac", "3ga", "wav",
    "wave", "w64", "rf64", "aif", "aiff", "aifc", "caf", "au", "snd", "mka", "webm", "weba", "mid", "midi", "kar",
    "rmi", "wma", "asf", "ape", "wv", "tta", "tak", "shn", "mpc", "mp+", "mpp", "ac3", "eac3", "ec3", "dts", "dtshd",
    "dsf", "dff", "amr", "ra", "oma",
];

/// Tracker modules and the music of game consoles. Many begin with their title, or are packed, and so can look
/// like any other kind of file.
pub const MODULE_EXTENSIONS: [&str; 26] = [
    "mod", "xm", "it", "s3m", "mptm", "mo3", "umx", "669", "mtm", "stm", "med", "okt", "ult", "far", "dbm", "ams",
    "spc", "nsf", "nsfe", "gbs", "vgm", "vgz", "gym", "ay", "hes", "kss",
];

/// The names that the apps of Apple, Audible, NetEase, QQ Music, Kugou, Kuwo, Migu and Ximalaya give such files.
pub const LOCKED_EXTENSIONS: [&str; 28] = [
    "m4p", "aa", "aax", "aaxc", "ncm", "qmc0", "qmc2", "qmc3", "qmcflac", "qmcogg", "mflac", "mflac0", "mgg", "mgg0",
    "mgg1", "mggl", "mmp4", "tkm", "bkcmp3", "bkcflac", "kgm", "kgma", "kgg", "vpr", "kwm", "mg3d", "x2m", "x3m",
];

/// The extensions that count as music in a folder. Locked files count, so that the player is told about them.
pub fn track_extensions() -> Vec<&'static str> {
    [&SOUND_EXTENSIONS[..], &MODULE_EXTENSIONS, &LOCKED_EXTENSIONS].concat()
}

/// Whether the path has one of the extensions, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
}
