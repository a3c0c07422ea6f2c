//! Holds the credentials that a room accepts, and limits how often its code can be guessed at.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use lianliankan_core::net::{Credentials, RoomError};

const MOST_FROM_AN_ADDRESS: usize = 5;
const ADDRESS_PERIOD: Duration = Duration::from_secs(60);
const MOST_IN_A_ROOM: usize = 30;
const ROOM_PERIOD: Duration = Duration::from_secs(600);
/// No more wrong codes than this are remembered. The room's limit keeps them far fewer, unless its code is renewed.
const MOST_REMEMBERED: usize = 1024;

#[derive(Default)]
pub struct Authenticator {
    pub credentials: Credentials,
    pub wrong_codes: WrongCodes,
}

/// The wrong codes that have come lately, the latest first.
#[derive(Default)]
pub struct WrongCodes(VecDeque<WrongCode>);

struct WrongCode {
    from: IpAddr,
    at: Instant,
    /// Whether this one reached its address's limit, which shuts the address out for a whole period.
    blocks_address: bool,
    /// Whether it was a guess at the code that the room has now.
    is_for_present_code: bool,
}

impl Authenticator {
    pub fn admit(&mut self, credentials: Credentials) {
        if credentials.code != self.credentials.code {
            self.wrong_codes.on_new_code();
        }
        self.credentials = credentials;
    }
}

impl WrongCodes {
    /// Says whether a code from this address may be judged.
    pub fn check(&self, from: IpAddr, now: Instant) -> Result<(), RoomError> {
        if self.within(ADDRESS_PERIOD, now).any(|code| code.from == from && code.blocks_address) {
            return Err(RoomError::Blocked);
        }
        if self.is_locked(now) { Err(RoomError::CodeLocked) } else { Ok(()) }
    }

    pub fn is_locked(&self, now: Instant) -> bool {
        self.within(ROOM_PERIOD, now).filter(|code| code.is_for_present_code).count() >= MOST_IN_A_ROOM
    }

    /// Counts a wrong code. One that would not have been judged is not counted, so that no refusal lasts for ever.
    pub fn count(&mut self, from: IpAddr, now: Instant) {
        if self.check(from, now).is_ok() {
            let earlier = self.within(ADDRESS_PERIOD, now).filter(|code| code.from == from).count();
            let blocks_address = earlier + 1 >= MOST_FROM_AN_ADDRESS;
            self.0.push_front(WrongCode { from, at: now, blocks_address, is_for_present_code: true });
            self.0.truncate(MOST_REMEMBERED);
        }
    }

    pub fn on_new_code(&mut self) {
        for code in &mut self.0 {
            code.is_for_present_code = false;
        }
    }

    fn within(&self, period: Duration, now: Instant) -> impl Iterator<Item = &WrongCode> {
        self.0.iter().take_while(move |code| now.duration_since(code.at) < period)
    }
}
