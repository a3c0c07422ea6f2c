//! The C++ helpers in `cpp/`, for what cxx-qt-lib does not bind.

pub use ffi::*;

#[cxx::bridge]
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
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
        type QObject = cxx_qt::QObject;
        type QAbstractListModel;

        include!("lianliankan/dispatcher.h");
        #[cxx_name = "follow"]
        fn follow_object(object: Pin<&mut QObject>, deliver: fn(Pin<&mut QObject>));
        #[cxx_name = "follow"]
        fn follow_model(model: Pin<&mut QAbstractListModel>, deliver: fn(Pin<&mut QAbstractListModel>));
        #[cxx_name = "callFollowers"]
        fn call_followers();
        #[cxx_name = "onWake"]
        fn on_wake(wake: fn());
        #[cxx_name = "wakeAfter"]
        fn wake_after(ms: i32);
        #[cxx_name = "wakeSoon"]
        fn wake_soon();

        include!("lianliankan/platform.h");
        #[cxx_name = "useSoftwareRenderer"]
        fn use_software_renderer();
        #[cxx_name = "delayJit"]
        fn delay_jit();
        #[cxx_name = "prepareApplication"]
        fn prepare_application();
        #[cxx_name = "prepareEngine"]
        fn prepare_engine(engine: Pin<&mut QQmlEngine>);
        #[cxx_name = "setWindowIcon"]
        fn set_window_icon() -> bool;
        #[cxx_name = "themeFontPoints"]
        fn theme_font_points() -> f64;
        #[cxx_name = "isScaledByFontDpi"]
        fn is_scaled_by_font_dpi() -> bool;
        #[cxx_name = "x11Window"]
        fn x11_window() -> u32;
        #[cxx_name = "quitSoon"]
        fn quit_soon();
        #[cxx_name = "copyToClipboard"]
        fn copy_to_clipboard(text: &QString);
        #[cxx_name = "clipboardText"]
        fn clipboard_text() -> QString;

        include!("lianliankan/language.h");
        #[cxx_name = "systemLanguage"]
        fn system_language(tags: &QStringList) -> i32;
        #[cxx_name = "englishName"]
        fn english_name(tag: &str) -> QString;
        #[cxx_name = "canDrawText"]
        fn can_draw_text(text: &QString) -> bool;
        #[cxx_name = "useTranslation"]
        fn use_translation(tag: &str, fallback_font: &QString, own_file: &QString);
        #[cxx_name = "localeName"]
        fn locale_name() -> QString;
        #[cxx_name = "translateText"]
        fn translate_text(context: &str, text: &str, count: i32) -> QString;
        #[cxx_name = "translateInto"]
        fn translate_into(tag: &str, context: &str, text: &str) -> QString;

        include!("lianliankan/messages.h");
        #[cxx_name = "holdMessages"]
        fn hold_messages(on_failed_start: fn(&QStringList));
        #[cxx_name = "releaseMessages"]
        fn release_messages() -> QStringList;

        include!("lianliankan/opengl_guard.h");
        #[cxx_name = "beginOpenGlGuard"]
        fn begin_opengl_guard();
        #[cxx_name = "requireOpenGl"]
        fn require_opengl();
        #[cxx_name = "restartIfGuarded"]
        fn restart_if_guarded();
        #[cxx_name = "endOpenGlGuardAtFirstFrame"]
        fn end_opengl_guard_at_first_frame();
        #[cxx_name = "endOpenGlGuard"]
        fn end_opengl_guard();

        include!("lianliankan/art.h");
        #[cxx_name = "setOwnPicturesFolder"]
        fn set_own_pictures_folder(folder: &QString);
        #[cxx_name = "holdPreview"]
        fn hold_preview(folder: &QString, name: &QString, png: &QByteArray);
        #[cxx_name = "releasePreviews"]
        fn release_previews(folder: &QString);
        #[cxx_name = "defaultFaceSvg"]
        fn default_face_svg(face: i32) -> QByteArray;

        include!("lianliankan/first_art.h");
        #[cxx_name = "recallFirstArt"]
        fn recall_first_art();

        include!("lianliankan/head_start.h");
        #[cxx_name = "beginReadingFonts"]
        fn begin_reading_fonts();
        #[cxx_name = "openFont"]
        fn open_font(family: &QString);
        #[cxx_name = "beginCompiling"]
        fn begin_compiling(engine: Pin<&mut QQmlEngine>, file: &QString);
        #[cxx_name = "finishCompiling"]
        fn finish_compiling(engine: Pin<&mut QQmlEngine>, file: &QString);

        include!("lianliankan/decode.h");
        #[cxx_name = "pictureFormats"]
        fn picture_formats() -> QStringList;
        #[cxx_name = "pictureSize"]
        fn picture_size(file: i32, extension: &QString) -> QSize;
        #[cxx_name = "pictureAsPng"]
        fn picture_as_png(file: i32, extension: &QString) -> QByteArray;
    }
}
