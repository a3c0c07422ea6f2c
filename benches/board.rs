//! Measures links, deals and the solver, and prints the tables of docs/benchmarks.md.
//!
//! `cargo bench --no-default-features --bench board [-- links | deals | solver | plain]`

use std::hint::black_box;
use std::time::{Duration, Instant};

use lianliankan_core::rules::board::{Board, DealCode, Face, Layout, Map, Pair, Random, Shift, Verdict, solve};

const SOLVER_LIMIT: Duration = Duration::from_millis(100);
const DEALS_PER_SHIFT: u64 = 200;

fn main() {
    let tables: [(&str, fn()); _] = [("links", links), ("deals", deals), ("solver", solver), ("plain", plain)];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, table) in tables {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            table();
            println!();
        }
    }
}

fn layout(name: &str) -> Layout {
    name.parse().expect("a size or a map")
}

fn dealt(layout: Layout, shift: Shift, seed: u64) -> Board {
    DealCode { layout, shift, seed }.deal().board
}

/// The baseline: the same tiles in a uniformly random order.
fn plainly_shuffled(board: &Board, random: &mut Random) -> Board {
    let mut faces: Vec<Face> = board.tiles().map(|(_, face)| face).collect();
    random.shuffle(&mut faces);
    let mut rows = board.to_rows();
    for ((cell, _), face) in board.tiles().zip(faces) {
        rows[usize::from(cell.row)][usize::from(cell.column)] = face;
    }
    Board::from_rows(&rows).expect("the faces are still paired")
}

/// A deal after a random number of random legal moves. Play that meets a dead end stops there.
fn position(layout: Layout, shift: Shift, seed: u64) -> Board {
    let mut board = dealt(layout, shift, seed);
    let mut random = Random::new(!seed);
    for _ in 0..random.below(board.tile_count() / 2) {
        let pairs = board.removable_pairs();
        let Some(&pair) = pairs.get(random.below(pairs.len())) else { break };
        board.remove(pair, shift);
    }
    board
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3
}

fn print_header(columns: &[&str]) {
    println!("| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}

/// Every two tiles of one face, whether or not a line joins them.
fn twins(board: &Board) -> Vec<Pair> {
    let later_twins = |(cell, face)| {
        board.tiles().filter(move |&other| other.0 > cell && other.1 == face).map(move |(twin, _)| [cell, twin])
    };
    board.tiles().flat_map(later_twins).collect()
}

/// Times the fastest of several rounds, and returns the nanoseconds for each of its `operations`.
fn best_ns<T>(operations: usize, round: impl Fn() -> T) -> f64 {
    let best = (0..20).map(|_| timed(&round).1).min().unwrap_or_default();
    best.as_secs_f64() * 1e9 / operations as f64
}

fn links() {
    print_header(&["Board", "Can two equal tiles link?", "Their shortest line", "All legal moves"]);
    for name in ["10x8", "16x9", "30x16"] {
        let shifts = (0..110).zip(Shift::ALL.into_iter().cycle());
        let boards: Vec<Board> = shifts.map(|(seed, shift)| position(layout(name), shift, seed)).collect();
        let pairs: Vec<(&Board, Pair)> =
            boards.iter().flat_map(|board| twins(board).into_iter().map(move |pair| (board, pair))).collect();

        let test = best_ns(pairs.len(), || pairs.iter().filter(|(board, pair)| board.is_removable(*pair)).count());
        let line =
            best_ns(pairs.len(), || pairs.iter().filter_map(|(board, pair)| black_box(board.link(*pair))).count());
        let moves = best_ns(boards.len(), || boards.iter().map(|board| board.removable_pairs().len()).sum::<usize>());
        println!("| {name} | {test:.0} ns | {line:.0} ns | {:.1} µs |", moves / 1e3);
    }
}

/// The mean numbers of equal tiles side by side, and of removable pairs.
fn mean_open_pairs(boards: &[Board]) -> [f64; 2] {
    let moves: Vec<Pair> = boards.iter().flat_map(Board::removable_pairs).collect();
    let neighbours = moves.iter().filter(|[a, b]| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1);
    [neighbours.count(), moves.len()].map(|total| total as f64 / boards.len() as f64)
}

/// Formats the least and the greatest of the values.
fn format_range(values: impl Iterator<Item = f64>) -> String {
    let (least, most) = values.fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(value), most.max(value)));
    format!("{least:.1} to {most:.1}")
}

fn deals() {
    print_header(&["Board", "Median", "99th percentile", "Equal neighbours", "(plain)", "Removable pairs", "(plain)"]);
    let mut random = Random::new(0);
    for name in ["4x4", "10x8", "heart", "16x9", "30x16"] {
        let mut times = Vec::new();
        let mut means = Vec::new();
        let mut baseline = Vec::new();
        for shift in Shift::ALL {
            let (boards, durations): (Vec<_>, Vec<_>) =
                (0..DEALS_PER_SHIFT).map(|seed| timed(|| dealt(layout(name), shift, seed))).unzip();
            times.extend(durations);
            means.push(mean_open_pairs(&boards));
            baseline.extend(boards.iter().map(|board| plainly_shuffled(board, &mut random)));
        }
        let [median, slow] = [50, 99].map(|percent| percentile_ms(&mut times, percent));
        let [neighbours, pairs] = [0, 1].map(|measure| format_range(means.iter().map(|mean| mean[measure])));
        let [plain_neighbours, plain_pairs] = mean_open_pairs(&baseline);
        println!(
            "| {name} | {median:.2} ms | {slow:.2} ms | {neighbours} | {plain_neighbours:.1} | {pairs} | {plain_pairs:.1} |"
        );
    }

    println!();
    print_header(&["Maps with stones or ice", "Median", "99th percentile", "Slowest map at the 99th"]);
    let obstacle_maps = Map::ALL.into_iter().filter(|map| map.shape().has_obstacles());
    let time_deals = |map| (0..DEALS_PER_SHIFT).map(move |seed| timed(|| dealt(Layout::Map(map), Shift::None, seed)).1);
    let mut times: Vec<Vec<Duration>> = obstacle_maps.map(|map| time_deals(map).collect()).collect();
    let slowest = times.iter_mut().map(|times| percentile_ms(times, 99)).fold(0.0, f64::max);
    let [median, slow] = [50, 99].map(|percent| percentile_ms(&mut times.concat(), percent));
    println!("| {} | {median:.2} ms | {slow:.2} ms | {slowest:.2} ms |", times.len());
}

/// The verdicts on some boards, and the time that each took.
#[derive(Default)]
struct Tally {
    winnable: usize,
    lost: usize,
    times: Vec<Duration>,
}

impl Tally {
    const COLUMNS: [&str; 7] = ["", "Boards", "Winnable", "Lost", "Decided", "Median", "95th percentile"];

    fn solve(&mut self, board: &Board, shift: Shift) {
        let deadline = Instant::now() + SOLVER_LIMIT;
        let (verdict, time) = timed(|| solve(board, shift, u64::MAX, &|| Instant::now() >= deadline));
        self.times.push(time);
        match verdict {
            Verdict::Winnable(moves) if time <= SOLVER_LIMIT => {
                assert!(board.is_cleared_by(&moves, shift));
                self.winnable += 1;
            }
            Verdict::Lost if time <= SOLVER_LIMIT => self.lost += 1,
            _ => {}
        }
    }

    fn add(&mut self, other: Self) {
        self.winnable += other.winnable;
        self.lost += other.lost;
        self.times.extend(other.times);
    }

    fn print(&mut self, label: &str) {
        let boards = self.times.len();
        let [winnable, lost] = [self.winnable, self.lost].map(|count| count as f64 * 100.0 / boards as f64);
        let [median, slow] = [50, 95].map(|percent| percentile_ms(&mut self.times, percent));
        let decided = winnable + lost;
        println!(
            "| {label} | {boards} | {winnable:.1}% | {lost:.1}% | {decided:.2}% | {median:.2} ms | {slow:.1} ms |"
        );
    }
}

fn solver() {
    print_header(&Tally::COLUMNS);
    for (name, positions) in [("10x8", 200), ("16x9", 1000), ("30x16", 100)] {
        let mut total = Tally::default();
        for shift in Shift::ALL {
            let mut tally = Tally::default();
            for seed in 0..positions {
                tally.solve(&position(layout(name), shift, seed), shift);
            }
            if name == "16x9" {
                tally.print(&format!("{name} `{shift}`"));
            }
            total.add(tally);
        }
        total.print(&format!("**{name}, all shifts**"));
    }
}

/// Prints how often a plain shuffle can be cleared, beside deals whose solution the solver is not told.
fn plain() {
    print_header(&Tally::COLUMNS);
    let mut random = Random::new(0);
    for shift in [Shift::None, Shift::Down, Shift::Left, Shift::Inward] {
        let mut shuffles = Tally::default();
        let mut deals = Tally::default();
        for seed in 0..DEALS_PER_SHIFT {
            let board = dealt(layout("16x9"), shift, seed);
            shuffles.solve(&plainly_shuffled(&board, &mut random), shift);
            deals.solve(&board, shift);
        }
        shuffles.print(&format!("`{shift}`, plain shuffle"));
        deals.print(&format!("`{shift}`, dealt"));
    }
}
