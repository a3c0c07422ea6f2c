//! These tests check the rules of the board against worked examples, and against the oracle, which is a second and
//! plainer implementation of those rules.

mod boards;
mod codes;
mod dealer;
mod editor;
mod links;
mod obstacles;
mod obstructions;
#[path = "../support/oracle.rs"]
mod oracle;
mod samples;
mod shifts;
mod solver;
mod text;
