//! Mangles samples, and gives them to a reader.

use std::time::{Duration, Instant};
use std::{env, panic};

use lianliankan_core::rules::board::Random;
use serde_json::{Value, json};

/// Mangling inserts these words, which are separated by spaces. Each means something to one of the readers.
const PIECES: &str = "k l v 7k 7l 0 1 11 36 37 255 -1 1e9 0.5 4294967295 18446744073709551615 x . , ; ,, \t \n \r \" # NaN - v1 \u{feff} \u{3000} 龙 \
    null true [] {} [[0,0],[0,1]] \"9999-12-31\" \"-009999-01-01\" \"between-levels\" \"running\" \"30x16\" \"daily\" \"\" #4x4-none-1-v1\n";

pub fn pick<'a, T>(items: &'a [T], random: &mut Random) -> &'a T {
    &items[random.below(items.len())]
}

fn mangle_bytes(bytes: &mut Vec<u8>, other: &[u8], random: &mut Random) {
    let part_of = |bytes: &[u8], random: &mut Random| {
        let start = random.below(bytes.len() + 1);
        start..start + random.below((bytes.len() - start).min(12) + 1)
    };
    let new = match random.below(5) {
        0 => Vec::new(),
        1 => vec![random.next_u64() as u8],
        2 => other[part_of(other, random)].repeat(1 + random.below(3)),
        _ => pick(&PIECES.split(' ').chain([" "]).collect::<Vec<_>>(), random).as_bytes().to_vec(),
    };
    bytes.splice(part_of(bytes, random), new);
}

/// Mangles a JSON value, because most mangled bytes are no longer JSON and never reach the checks behind the parser.
fn mangle_value(value: &mut Value, random: &mut Random) {
    let goes_deeper = random.below(12) > 0;
    match value {
        Value::Object(object) if goes_deeper && !object.is_empty() => {
            let key = (*pick(&object.keys().collect::<Vec<_>>(), random)).clone();
            if random.below(12) == 0 { drop(object.remove(&key)) } else { mangle_value(&mut object[&key], random) }
        }
        Value::Array(items) if goes_deeper && !items.is_empty() => {
            let [first, second] = [(); 2].map(|()| random.below(items.len()));
            match random.below(8) {
                0 => drop(items.remove(first)),
                1 => items.insert(first, items[second].clone()),
                2 => items.swap(first, second),
                _ => mangle_value(&mut items[first], random),
            }
        }
        _ => *value = pick(&PIECES.split(' ').collect::<Vec<_>>(), random).parse().unwrap_or(json!(random.below(16))),
    }
}

/// Runs `check` on mangled samples. `check` returns whether the input was accepted.
pub fn fuzz(samples: &[Vec<u8>], rounds: u64, check: impl Fn(&[u8], &mut Random) -> bool) {
    let limit = Duration::from_secs(env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap()));
    let start = Instant::now();
    let mut accepted = 0;
    let mut tried = 0;
    while tried < rounds || start.elapsed() < limit {
        let mut random = Random::new(tried);
        let mut input = pick(samples, &mut random).clone();
        for _ in 0..=random.below(4) {
            match serde_json::from_slice::<Value>(&input) {
                Ok(mut value @ Value::Object(_)) if random.below(8) > 0 => {
                    mangle_value(&mut value, &mut random);
                    input = value.to_string().into_bytes();
                }
                _ => mangle_bytes(&mut input, &samples[random.below(samples.len())], &mut random),
            }
        }
        let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| check(&input, &mut random)));
        accepted +=
            u64::from(outcome.unwrap_or_else(|_| panic!("round {tried}: {:?}", String::from_utf8_lossy(&input))));
        tried += 1;
    }
    println!("{accepted} of {tried} inputs were accepted");
    assert!((tried / 200..tried).contains(&accepted), "{accepted} of {tried}");
}
