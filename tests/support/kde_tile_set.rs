//! This helper draws a small tile set in the format of KDE's mahjongg games.

use std::fs;
use std::path::Path;

/// Writes `ID.desktop` and `ID.svg`. Face N of a suit has N bars below a disc in the suit's colour, which for the first
/// suit is red. The third bamboo repeats the second.
pub fn write_kde_tile_set(folder: &Path, id: &str, name: &str, tile_colour: &str) {
    let suits = [
        ("ROD", 9, "red"),
        ("BAMBOO", 9, "lime"),
        ("CHARACTER", 9, "blue"),
        ("DRAGON", 3, "orange"),
        ("WIND", 4, "magenta"),
        ("FLOWER", 4, "cyan"),
        ("SEASON", 4, "gray"),
    ];
    let mut body = format!("<rect id='TILE_1' width='96' height='116' fill='{tile_colour}'/>");
    for (row, (suit, count, colour)) in (1..).zip(suits) {
        body += &format!("<g transform='translate(20 {}) scale(0.9)'>", 120 * row);
        for number in 1..=count {
            body += &format!("<g id='{suit}_{number}' transform='translate({} 0)'>", 100 * number);
            body += &format!(
                "<rect width='69' height='89' fill='none'/><circle cx='34.5' cy='35' r='25' fill='{colour}'/>"
            );
            for bar in 0..if (suit, number) == ("BAMBOO", 3) { 2 } else { number } {
                body += &format!("<rect x='{}' y='68' width='4' height='16' fill='{colour}'/>", 4 + 7 * bar);
            }
            body += "</g>";
        }
        body += "</g>";
    }
    let drawing = format!("<svg xmlns='http://www.w3.org/2000/svg' width='1000' height='1000'>{body}</svg>");
    let description =
        format!("[KMahjonggTileset]\nName={name}\nName[zh_CN]=试验\nVersionFormat=1\nFileName={id}.svg\n");
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join(format!("{id}.svg")), drawing).unwrap();
    fs::write(folder.join(format!("{id}.desktop")), description).unwrap();
}
