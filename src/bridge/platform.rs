//! The C++ helpers in `cpp/`, for what cxx-qt-lib does not bind.

pub use ffi::*;

#[cxx_qt::bridge]
mod ffi {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qbytearray.h");
        type QByteArray = cxx_qt_lib::QByteArray;
        include!("cxx-qt-lib/qqmlengine.h");
        type QQmlEngine = cxx_qt_lib::QQmlEngine;
        include!("cxx-qt-lib/qsize.h");
        type QSize = cxx_qt_lib::QSize;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;

        include!("lianliankan/platform.h");
        #[cxx_name = "useSoftwareRenderer"]
        fn use_software_renderer();
        #[cxx_name = "prepareApplication"]
        fn prepare_application();
        #[cxx_name = "prepareEngine"]
        fn prepare_engine(engine: Pin<&mut QQmlEngine>);
        #[cxx_name = "canDrawArt"]
        fn can_draw_art() -> bool;
        #[cxx_name = "x11Window"]
        fn x11_window() -> u32;
        #[cxx_name = "readsPictureFormat"]
        fn reads_picture_format(format: &str) -> bool;
        #[cxx_name = "hasChineseFont"]
        fn has_chinese_font() -> bool;
        #[cxx_name = "systemSpeaksChinese"]
        fn system_speaks_chinese() -> bool;
        #[cxx_name = "speakChinese"]
        fn speak_chinese(chinese: bool);
        #[cxx_name = "translateText"]
        fn translate_text(context: &str, text: &str) -> QString;
        #[cxx_name = "copyToClipboard"]
        fn copy_to_clipboard(text: &QString);

        include!("lianliankan/art.h");
        #[cxx_name = "setOwnPicturesFolder"]
        fn set_own_pictures_folder(folder: &QString);

        include!("lianliankan/decode.h");
        #[cxx_name = "pictureSize"]
        fn picture_size(file: &QByteArray) -> QSize;
        #[cxx_name = "scaledPicture"]
        fn scaled_picture(file: &QByteArray, size: &QSize, as_tile: bool) -> QByteArray;
    }
}
