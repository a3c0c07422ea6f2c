//! The tile rules, checked against worked examples and against the tests' own oracle.

mod boards;
mod codes;
mod dealer;
mod editor;
mod links;
mod obstacles;
#[path = "../support/oracle.rs"]
mod oracle;
mod samples;
mod shifts;
mod solver;
mod text;
