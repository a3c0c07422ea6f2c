//! Names the system package of a part that is loaded at run time, from the table that the scripts install by.

const TABLE: &str = include_str!("../../scripts/packages.txt");

/// Returns the packages of a part, such as "qt6-wayland (Debian, Ubuntu), qt6-qtwayland (Fedora), qt6-wayland (Arch)".
pub fn providing(part: &str) -> Option<String> {
    let [.., debian, fedora, arch] = rows().find(|row| row[1] == part)?;
    Some(format!("{} (Debian, Ubuntu), {fedora} (Fedora), {arch} (Arch)", debian.replace('|', " or ")))
}

/// Returns a one-line message that a part which the window needs is missing, and how to install it.
pub fn missing_part_message(part: &str, kind: &str) -> Option<String> {
    Some(format!("Qt's {part} {kind} is missing; install {}", providing(part)?))
}

/// Picks the cause of a failed start out of Qt's messages.
pub fn cause_in(messages: &[String]) -> String {
    let quoted_after = |words: &str| {
        // Qt names what needs a missing module first, and the module itself last.
        messages.iter().rev().find_map(|message| message.rsplit_once(words)?.1.split('"').next())
    };
    (quoted_after("module \"").and_then(|module| missing_part_message(module, "QML module")))
        .or_else(|| missing_part_message(quoted_after("Could not find the Qt platform plugin \"")?, "platform plugin"))
        .or_else(|| messages.iter().find(|message| !message.starts_with("QQmlApplicationEngine")).cloned())
        .unwrap_or_default()
}

fn rows() -> impl Iterator<Item = [&'static str; 5]> {
    let lines = TABLE.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_whitespace().collect::<Vec<_>>().try_into().ok())
}
