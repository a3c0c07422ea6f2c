//! These tests cover the text files of boards and maps, as people and their programs write them.

use lianliankan_core::rules::board::{
    Board, Drawing, MAX_TEXT_BYTES, Random, Shape, Sketch, TextError, TextFault, with_new_rows,
};

use crate::samples::{any_grid, board};

const BOARD: &str = "1 12 . 36\n36 . 7 7\n. 1 12 .\n";
const MAP: &str = "x x . x\nx . x x\n. x x .\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Returns `text` in every spelling and encoding that must mean the same.
/// Its cells have at most one space between them.
fn forms(text: &str) -> Vec<Vec<u8>> {
    let each_line = |change: fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    let mut spellings = vec![
        text.to_owned(),
        text.to_uppercase(),
        text.trim_end().to_owned(),
        format!("{text}\u{1a}"),
        format!("\n \n{}", text.replace('\n', "\n\n\t\n")),
        format!("# 1 1\n{}", text.replace('\n', "\n  # x x, 注释\n")),
        each_line(|line| format!("  {line} \t")),
        each_line(|line| format!("\t{}", line.replace(' ', "\t"))),
        each_line(|line| format!(";;{}", line.replace(' ', ";"))),
        each_line(|line| format!("{},,", line.replace(' ', ","))),
        each_line(|line| format!("\"{}\"", line.replace(' ', "\",\""))),
        format!("```text\n{text}```\n"),
        format!("Sheet1,,,\n{},,,\n", text.replace(' ', ",")),
    ];
    let separators = ["   ", "\t", ",", ", ", ";", " ; ", "，", "\u{a0}", "\u{3000}"];
    spellings.extend(separators.map(|separator| text.replace(' ', separator)));
    let titles =
        ["My board", "Level 3", "A very fine board", "Box", "我的棋盘", "第 3 关", "Board of 2026-12-25\nby Li"];
    spellings.extend(titles.map(|title| format!("{title}\n{text}")));

    let mut files = Vec::new();
    for spelling in spellings {
        for line_end in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}{}", spelling.replace('\n', line_end));
                // UTF-16 without a byte-order mark is read only for its ASCII, so it cannot have other separators.
                if !mark.is_empty() || !text.contains(['，', '\u{a0}', '\u{3000}']) {
                    files.extend([utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)]);
                }
                files.push(text.into_bytes());
            }
        }
    }
    // These two titles are in GBK and in Latin-1.
    files.extend([&b"\xc6\xe5\xc5\xcc\n"[..], b"Gr\xfc\xdfe\n"].map(|title| [title, text.as_bytes()].concat()));
    files
}

fn parse_board(bytes: &[u8]) -> Result<Board, TextError> {
    Drawing::parse(bytes).map(|drawing| if let Drawing::Board(board) = drawing { board } else { panic!("{drawing:?}") })
}

fn refusal(line: usize, fault: TextFault) -> TextError {
    TextError { line: Some(line), fault }
}

#[test]
fn a_board_reads_the_same_in_every_form() {
    let expected = board(&vec![vec![1, 12, 0, 36], vec![36, 0, 7, 7], vec![0, 1, 12, 0]]);
    for file in [forms(BOARD), forms(&BOARD.replace('.', "0")), forms(&BOARD.replace('7', "07"))].concat() {
        assert_eq!(parse_board(&file).as_ref(), Ok(&expected), "{:?}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn cells_may_be_typed_in_full_width() {
    assert_eq!(parse_board("＃ 注释\n１２，．，１２".as_bytes()), Ok(board(&vec![vec![12, 0, 12]])));
    assert_eq!(Shape::parse("ｘ．Ｘ\n１０１".as_bytes()), Ok(Shape::parse(b"x.x\nx.x").unwrap()));
}

#[test]
fn a_title_may_be_mostly_numbers() {
    for title in ["Level 3 2026", "Board 1, 12, 2026", "2026.12.25", "2024", "Board 1 of 3"] {
        assert_eq!(parse_board(format!("{title}\n{BOARD}").as_bytes()), parse_board(BOARD.as_bytes()), "{title}");
    }
}

#[test]
fn a_map_reads_the_same_in_every_form() {
    let expected = serde_json::json!(["xx.x", "x.xx", ".xx."]);
    for file in [forms(MAP), forms(&MAP.replace(' ', ""))].concat() {
        let rows = Shape::parse(&file).map(|shape| serde_json::to_value(shape).unwrap());
        assert_eq!(rows.as_ref(), Ok(&expected), "{:?}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_printed_board_reads_back() {
    let mut random = Random::new(14);
    for _ in 0..300 {
        let board = board(&any_grid(30, 16, &mut random));
        assert_eq!(parse_board(board.to_string().as_bytes()), Ok(board));
    }
}

#[test]
fn a_bad_board_is_refused_with_line_and_cause() {
    let not_a_face = |text: &str| TextFault::NotAFace { text: text.to_owned() };
    let too_high = |number: &str| TextFault::FaceTooHigh { number: number.to_owned() };
    let refusals = [
        ("1 1\n2 2\n3\n", refusal(3, TextFault::RaggedRow { expected: 2, found: 1 })),
        ("1\n2 2\n3 3\n", refusal(1, TextFault::RaggedRow { expected: 2, found: 1 })),
        ("Title\r\n\r\n# note\r\n1 1\r\n1 .\r\n", refusal(5, TextFault::OddFace { face: 1, count: 3 })),
        ("1 1\n37 37\n", refusal(2, too_high("37"))),
        ("1 1\n257 1\n", refusal(2, too_high("257"))),
        ("1 1\n2 two\n", refusal(2, not_a_face("two"))),
        ("1 1\n-2 -2\n", refusal(2, not_a_face("-2"))),
        ("1 1 l 1\n2 2 2 2\n", refusal(1, not_a_face("l"))),
        ("1.5 1.5\n2 2\n", refusal(1, not_a_face("1.5"))),
        ("1,0;1,0\n2,5;2,5\n", refusal(2, not_a_face("2.5"))),
        ("1,1,2,2\n#N/A,3,3,#N/A\n", refusal(2, not_a_face("#N/A"))),
        ("1 1\nthe end\n", refusal(2, not_a_face("the"))),
        ("1 1\n2 \u{1b}[2Jabcdefghijklm\n", refusal(2, not_a_face("\u{fffd}[2Jabcdefgh…"))),
        ("1,1,.\n2 3,,2 3\n", refusal(2, TextFault::MissingCell)),
        ("1,,1,2\n2,3,3\n", refusal(2, TextFault::RaggedRow { expected: 4, found: 3 })),
        ("NaN NaN 1 1\n2 3 3 2\n", refusal(1, not_a_face("NaN"))),
        ("NaN NaN 1 1\n1 1 0 0\n", refusal(1, not_a_face("NaN"))),
        ("Sheet\nnull,null,null\n1,.,1\n", refusal(2, not_a_face("null"))),
        ("one 1 2 2\n3 4 4 3\n", refusal(1, not_a_face("one"))),
        ("ab cd 1 2\n1 3 3 2\n", refusal(1, not_a_face("ab"))),
        ("11 10\n10 1 1\n", refusal(2, TextFault::RaggedRow { expected: 2, found: 3 })),
        ("# 4x4-none-1-v1\n1 1\n\n# 4x4-none-2-v1\n2 2\n", refusal(4, TextFault::SecondBoard)),
        (&"1 ".repeat(32), refusal(1, TextFault::TooManyColumns { found: 32 })),
        (&"1 1\n".repeat(17), refusal(17, TextFault::TooManyRows)),
        ("", TextFault::NoRows.into()),
        ("# nothing\n\n", TextFault::NoRows.into()),
    ];
    for (text, error) in refusals {
        assert_eq!(parse_board(text.as_bytes()), Err(error), "{text:?}");
    }
}

#[test]
fn a_spreadsheets_blank_cells_never_move_a_tile() {
    let sheets = [
        ("3,,1,2\r\n2,1,,3\r\n", "3 . 1 2\n2 1 . 3"),
        (",1,1\n2,2,\n", ". 1 1\n2 2 ."),
        ("\t1\t1\n2\t2\t\n", ". 1 1\n2 2 ."),
        ("1\t\t1\n2\t2\t\n", "1 . 1\n2 2 ."),
        ("Sheet1;;;;\n;;;;\n;1;\"\";1;\n;;;;\n;2;;2;\n;;;;\n", "1 . 1\n. . .\n2 . 2"),
        ("1\t\t1\n2\t\t2\n", "1 1\n2 2"),
    ];
    for (sheet, plain) in sheets {
        assert_eq!(parse_board(sheet.as_bytes()), Ok(parse_board(plain.as_bytes()).unwrap()), "{sheet:?}");
    }
    assert_eq!(Shape::parse(b"x,,x\n,x,x\n"), Ok(Shape::parse(b"x.x\n.xx").unwrap()));
}

#[test]
fn ones_and_zeros_are_a_map_unless_they_are_a_board() {
    let maps = [
        ("011110\n111111\n011110\n", ".xxxx.\nxxxxxx\n.xxxx."),
        ("0010\n0001\n0011", "..x.\n...x\n..xx"),
        ("Map 1\nx0x\n.11", "x.x\n.xx"),
        ("101\nxxxx", "xxxx"),
    ];
    for (text, plain) in maps {
        assert_eq!(
            Drawing::parse(text.as_bytes()),
            Ok(Drawing::Map(Shape::parse(plain.as_bytes()).unwrap())),
            "{text:?}"
        );
    }
    assert_eq!(parse_board(b"0 1\n1 0"), Ok(board(&vec![vec![0, 1], vec![1, 0]])));
    assert_eq!(Shape::parse(b"0 1\n1 0"), Ok(Shape::parse(b".x\nx.").unwrap()));
    assert_eq!(Drawing::parse(b"0110\n1111\n0100"), Err(refusal(3, TextFault::OddTiles { count: 7 })));
}

#[test]
fn each_deal_code_begins_a_board_and_a_fault_keeps_its_line() {
    let text = "My boards\n# 4x4-none-1-v1\n1 1\n\n2 2\n# a note\n3 3\n\n# 4x4-none-2-v1\n4 4\n";
    let expected = ["1 1\n2 2\n3 3", "4 4"].map(|rows| Drawing::parse(rows.as_bytes()).unwrap());
    assert_eq!(Drawing::parse_all(text.as_bytes()), Ok(expected.into()));
    let odd = TextFault::OddFace { face: 5, count: 1 };
    assert_eq!(Drawing::parse_all(text.replace("4 4", "4 5").as_bytes()), Err(refusal(10, odd)));
}

#[test]
fn a_bad_map_is_refused_with_line_and_cause() {
    let refusals = [
        ("xx\nxx\nx\n", refusal(3, TextFault::RaggedRow { expected: 2, found: 1 })),
        ("Title\nxx\nx.\n..\n", refusal(3, TextFault::OddTiles { count: 3 })),
        ("xx\nxu\n", refusal(2, TextFault::NotAMark { text: "u".to_owned() })),
        ("xxux\nxxxx\n", refusal(1, TextFault::NotAMark { text: "u".to_owned() })),
        (&"x".repeat(32), refusal(1, TextFault::TooManyColumns { found: 32 })),
        (&"xx\n".repeat(17), refusal(17, TextFault::TooManyRows)),
        ("..\n..\n", TextFault::NoTiles.into()),
    ];
    for (text, error) in refusals {
        assert_eq!(Shape::parse(text.as_bytes()), Err(error), "{text:?}");
    }
}

#[test]
fn whole_numbers_may_be_written_with_a_fraction() {
    let styles = [
        ("N.0", ","),
        ("N.0", " "),
        ("N.00", "\t"),
        ("N.", " "),
        ("NE+00", ","),
        ("N.000000000000000000e+00", " "),
        ("\"N.0\"", ","),
        ("N,0", ";"),
        ("N,00", "\t"),
        ("N,0", " "),
        ("\"N,0\"", ","),
    ];
    for (number, separator) in styles {
        let spell = |rows: [[u8; 4]; 2]| {
            rows.map(|row| row.map(|cell| number.replace('N', &cell.to_string())).join(separator)).join("\n")
        };
        let map = spell([[1, 0, 0, 1], [1, 1, 1, 1]]);
        assert_eq!(Shape::parse(map.as_bytes()), Ok(Shape::parse(b"x..x\nxxxx").unwrap()), "{map}");
        let text = spell([[10, 0, 0, 2], [2, 31, 31, 10]]);
        assert_eq!(parse_board(text.as_bytes()), Ok(board(&vec![vec![10, 0, 0, 2], vec![2, 31, 31, 10]])), "{text}");
    }
    for (text, plain) in
        [("1.0,,\n1.0,1.0,1.0", "x..\nxxx"), ("1,0;;\n1,0;1,0;1,0", "x..\nxxx"), ("1.0\n111", "x..\nxxx")]
    {
        assert_eq!(Shape::parse(text.as_bytes()), Ok(Shape::parse(plain.as_bytes()).unwrap()), "{text}");
    }
    for number in ["1.1", "0.5", "10.01"] {
        let text = format!("1 {number}\n1 {number}\n");
        assert_eq!(Shape::parse(text.as_bytes()), Err(refusal(1, TextFault::NotAMark { text: number.to_owned() })));
    }
}

#[test]
fn a_maps_row_with_words_in_it_is_never_dropped() {
    let rows = [
        "NaN NaN 1 1",
        "1 1 nan nan",
        "NA NA NA NA",
        "null NaN None 0",
        "NaN NaN 1 1 1",
        "#N/A 1 1 #REF!",
        "TRUE FALSE FALSE TRUE",
        "tile 1 1 1",
        "1 0 ab cd",
        "leer leer x x",
    ];
    for row in rows {
        for separator in [" ", ",", "\t"] {
            for cells in ["1 1 1 1", "x x x x"] {
                for (text, line) in [(format!("{row}\n{cells}\n{cells}"), 1), (format!("{cells}\n{row}\n{cells}"), 2)] {
                    let text = text.replace(' ', separator);
                    assert_eq!(Shape::parse(text.as_bytes()).map_err(|error| error.line), Err(Some(line)), "{text}");
                }
            }
        }
    }
    let refused = Shape::parse(b"NaN NaN 1 1\n1 1 1 1\n");
    assert_eq!(refused, Err(refusal(1, TextFault::NotAMark { text: "NaN".to_owned() })));
    for title in ["Nan", "Map 1 of 3", "A very fine map", "None of the above", "Version 1.0"] {
        assert_eq!(Shape::parse(format!("{title}\n1 1 1 1").as_bytes()), Ok(Shape::parse(b"xxxx").unwrap()), "{title}");
    }
}

#[test]
fn new_rows_keep_a_files_title_and_comments() {
    let cases: [(&[u8], &str, &[u8]); 8] = [
        (b"", "xx", b"xx\n"),
        (
            b"Lake 1.0\n# by Li\n\nxx\n# shore\nxx\n# end",
            "x. .x xx",
            b"Lake 1.0\n# by Li\n\nx.\n# shore\n.x\nxx\n# end\n",
        ),
        (b"xx\n# a\nxx\n# b\nxx\n", "xxxx", b"xxxx\n# a\n# b\n"),
        (b"# \xc6\xe5\xc5\xcc\r\n1,1\r\n", "xxxx", b"# \xc6\xe5\xc5\xcc\r\nxxxx\r\n"),
        (&utf16("\u{feff}# 湖\nxx\n", u16::to_le_bytes), "xxxx", "# 湖\nxxxx\n".as_bytes()),
        (b"Sheet1,,\nx,,x\n,,\nx,x,\n", "xx", b"Sheet1,,\nxx\n"),
        (b"Ox\nxxxx\n", "xx", b"# Ox\nxx\n"),
        (b"# only a note\n", "xx", b"# only a note\nxx\n"),
    ];
    for (old, rows, expected) in cases {
        let rows: Vec<String> = rows.split(' ').map(String::from).collect();
        assert_eq!(with_new_rows(old, &rows).escape_ascii().to_string(), expected.escape_ascii().to_string());
    }
    for rows in [["xx", "xx"], ["xxo", "i.x"], ["xxxxxx", ".xxxx."]] {
        let rows = rows.map(String::from);
        for old in [forms(MAP), forms(&MAP.replace('x', "1")), forms(BOARD)].concat() {
            let saved = Sketch::parse(&with_new_rows(&old, &rows)).map(|sketch| sketch.rows());
            assert_eq!(saved, Ok(rows.to_vec()), "{:?}", String::from_utf8_lossy(&old));
        }
    }
}

#[test]
fn a_file_may_be_one_mebibyte_and_no_more() {
    let mut file = BOARD.as_bytes().to_vec();
    file.resize(MAX_TEXT_BYTES, b'\n');
    assert_eq!((file.len(), parse_board(&file)), (1 << 20, parse_board(BOARD.as_bytes())));
    file.push(b'\n');
    assert_eq!(parse_board(&file), Err(TextFault::TooLarge.into()));
    assert_eq!(Shape::parse(&file), Err(TextFault::TooLarge.into()));
}

#[test]
fn arbitrary_bytes_give_a_valid_grid_or_one_short_line() {
    let mut random = Random::new(15);
    let samples = [forms(BOARD), forms(MAP)].concat();
    let assert_is_one_short_line = |error: TextError| {
        let message = error.to_string();
        assert!(message.chars().count() < 120 && !message.contains(char::is_control), "{message:?}");
    };
    let mut accepted = 0;
    for round in 0..30_000 {
        let mut file = samples[random.below(samples.len())].clone();
        // The damage ranges from one wrong byte to pure noise.
        for _ in 0..[1, 3, 300][round % 3] {
            let at = random.below(file.len());
            file.splice(at..at + random.below(2), [random.next_u64() as u8]);
        }
        match Drawing::parse(&file) {
            Ok(Drawing::Map(_)) => {}
            Ok(Drawing::Board(board)) => {
                assert_eq!(Board::from_rows(&board.spot_rows()), Ok(board));
                accepted += 1;
            }
            Err(error) => assert_is_one_short_line(error),
        }
        match Shape::parse(&file) {
            Ok(shape) => assert!(shape.tile_count() > 0 && shape.tile_count().is_multiple_of(2)),
            Err(error) => assert_is_one_short_line(error),
        }
    }
    assert!(accepted > 100, "{accepted}");
}
