//! Who may come in: whoever knows the room's code, or holds the token of a seat.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::message::Hello;
use super::trouble::Trouble;

const WRONG_CODES: usize = 5;
const WRONG_CODES_KEPT: usize = 4096;
const REVOKED_KEPT: usize = 32;
const MINUTE: Duration = Duration::from_secs(60);

pub struct Guard {
    pub code: String,
    memory: Mutex<Memory>,
}

/// Each queue has the latest first.
#[derive(Default)]
struct Memory {
    tokens: Vec<u64>,
    revoked: VecDeque<(u64, Trouble)>,
    wrong_codes: VecDeque<WrongCode>,
}

struct WrongCode {
    from: IpAddr,
    at: Instant,
    was_one_too_many: bool,
}

impl Guard {
    pub(super) fn new(code: String) -> Guard {
        Guard { code, memory: Mutex::default() }
    }

    pub fn honour(&self, token: u64) {
        self.memory().tokens.push(token);
    }

    pub fn revoke(&self, token: u64, why: Trouble) {
        let mut memory = self.memory();
        memory.tokens.retain(|&other| other != token);
        memory.revoked.push_front((token, why));
        memory.revoked.truncate(REVOKED_KEPT);
    }

    /// A token counts first, so that guesses from the same address keep no one from their seat.
    pub(super) fn check(&self, hello: &Hello, from: IpAddr) -> Result<(), Trouble> {
        let Memory { tokens, revoked, wrong_codes } = &mut *self.memory();
        wrong_codes.retain(|code| code.at.elapsed() < MINUTE);
        let own = || wrong_codes.iter().filter(|code| code.from == from);
        match hello.token {
            Some(token) if tokens.contains(&token) => Ok(()),
            Some(token) => {
                Err(revoked.iter().find(|(old, _)| *old == token).map_or(Trouble::TimedOut, |&(_, why)| why))
            }
            None if own().any(|code| code.was_one_too_many) => Err(Trouble::Blocked),
            None if hello.code == self.code => Ok(()),
            None => {
                let was_one_too_many = own().count() + 1 >= WRONG_CODES;
                wrong_codes.push_front(WrongCode { from, at: Instant::now(), was_one_too_many });
                wrong_codes.truncate(WRONG_CODES_KEPT);
                Err(Trouble::WrongCode)
            }
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
