//! `lianliankan review`: finds the move that lost a stored game's board.

use std::cell::Cell;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::board_report::write_json_line;
use super::failure::Failure;
use lianliankan_core::games::review::board_in;
use lianliankan_core::rules::board::Pair;
use lianliankan_core::rules::review::{Loss, analyse};
use lianliankan_core::storage::Fault;

#[derive(clap::Args)]
pub struct Arguments {
    /// A stored tile game, such as autosave/free.json, or a board from records/ or best-times/
    file: PathBuf,

    /// How many milliseconds to search before answering with what has been proved
    #[arg(long, value_name = "N", default_value_t = 5000, allow_negative_numbers = true)]
    time_ms: u64,

    /// Print one JSON object, with the losing move, whether it is proved, and a better pair
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    losing_move: Option<usize>,
    proved: bool,
    better: Option<Pair>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let board = board_in(&arguments.file).map_err(|fault| refusal(&arguments.file, fault))?;
    let limit = Duration::from_millis(arguments.time_ms);
    let start = Instant::now();
    // A Rescue is not judged, so its answer is that nothing is known.
    let has_answer = Cell::new(!board.summary.can_be_judged());
    let should_stop = || has_answer.get() || start.elapsed() >= limit;
    let findings = analyse(&board.timeline, &should_stop, &|findings| has_answer.set(findings.is_conclusive()));

    let loss = findings.losses.first();
    let proved = findings.is_conclusive();
    let report = Report {
        losing_move: loss.map(|loss| loss.move_number),
        proved,
        better: if proved { loss.and_then(Loss::better_pair) } else { None },
    };
    if arguments.json {
        write_json_line(out, &report)?;
    } else {
        writeln!(out, "{}", in_words(&report))?;
    }
    Ok(())
}

fn in_words(report: &Report) -> String {
    match (report.losing_move, report.better) {
        (None, _) if report.proved => "never lost".into(),
        (None, _) => "unknown".into(),
        (Some(0), _) if report.proved => "lost from the start".into(),
        (Some(number), None) => format!("lost by move {number} at the latest"),
        (Some(number), Some([from, to])) => {
            format!("lost at move {number}; {},{} {},{} would have won", from.row, from.column, to.row, to.column)
        }
    }
}

fn refusal(path: &Path, fault: Fault) -> Failure {
    let path = path.display();
    Failure::Input(match fault {
        Fault::Damaged { cause, .. } => format!("{path} is not a tile game that can be reviewed: {cause}"),
        Fault::Newer => format!("{path} is from a newer version of the game"),
        Fault::Unreadable(error) => format!("cannot read {path}: {error}"),
        _ => format!("cannot read {path}: it is a link to a file that is missing"),
    })
}
