//! Opens a private channel over TCP. SPAKE2 turns the code or a seat's secret into a key, and Noise proves and uses it.
//!
//! The guest proves the key first. So a recording lets no one test a guess, and either side can test only one.

use std::cell::RefCell;
use std::net::IpAddr;
use std::rc::Rc;
use std::time::Instant;

use lianliankan_core::net::{Credential, RoomError, decode, encode};
use lianliankan_core::rules::round::PlayerId;
use serde::{Deserialize, Serialize};
use snow::HandshakeState;
use spake2::{Ed25519Group, Identity, Password, Spake2};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::authenticator::Authenticator;
use crate::channel::Channel;
use crate::worker::because;

const VERSION: u64 = 2;
const LONGEST_FIRST_LINE: u64 = 4096;
const NOISE_PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// A Noise message of the handshake holds a public key and a tag.
const NOISE_MESSAGE_BYTES: usize = 48;
const GUEST: &[u8] = b"lianliankan guest";
const HOST: &[u8] = b"lianliankan host";

/// Each side begins with this as a line of JSON, which every release can read.
#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Greeting {
    /// The seat whose secret is the password. With none, the room's code is.
    seat: Option<PlayerId>,
    spake2: Vec<u8>,
}

/// Each of the host's two answers is its part of the exchange, or a refusal.
type Answer = Result<Vec<u8>, RoomError>;

/// A try at the code. It counts as a wrong one unless it succeeds, however it ends.
struct Guess {
    authenticator: Rc<RefCell<Authenticator>>,
    from: IpAddr,
    is_right: bool,
}

impl Drop for Guess {
    fn drop(&mut self) {
        if !self.is_right {
            self.authenticator.borrow_mut().wrong_codes.count(self.from, Instant::now());
        }
    }
}

pub async fn as_guest(stream: TcpStream, credential: Credential) -> Result<(Channel, Credential), RoomError> {
    let mut channel = exchange_versions(stream).await?;
    let seat = if let Credential::Seat(key) = credential { Some(key.id) } else { None };
    let (exchange, spake2) =
        Spake2::<Ed25519Group>::start_a(&password(&credential), &Identity::new(GUEST), &Identity::new(HOST));
    channel.send_step(&Greeting { seat, spake2 }).await?;
    let key = exchange.finish(&channel.receive_step::<Answer>().await??).map_err(because(RoomError::NotARoom))?;

    let mut noise = start_noise(&key, true).map_err(because(RoomError::NotARoom))?;
    channel.send_step(&write_noise(&mut noise)?).await?;
    let proof = channel.receive_step::<Answer>().await??;
    noise.read_message(&proof, &mut []).map_err(because(credential.refusal()))?;
    channel.encrypt(noise.into_transport_mode().map_err(because(RoomError::NotARoom))?);
    Ok((channel, credential))
}

pub async fn as_host(
    stream: TcpStream,
    from: IpAddr,
    authenticator: Rc<RefCell<Authenticator>>,
) -> Result<(Channel, Credential), RoomError> {
    let mut channel = exchange_versions(stream).await?;
    let greeting = channel.receive_step().await?;
    match authenticate(&mut channel, greeting, from, authenticator).await {
        Ok(credential) => Ok((channel, credential)),
        Err(why) => {
            channel.send_step(&Answer::Err(why)).await?;
            Err(why)
        }
    }
}

async fn authenticate(
    channel: &mut Channel,
    greeting: Greeting,
    from: IpAddr,
    authenticator: Rc<RefCell<Authenticator>>,
) -> Result<Credential, RoomError> {
    let credential = expected_credential(greeting.seat, from, &authenticator.borrow())?;
    let mut guess =
        greeting.seat.is_none().then(|| Guess { authenticator: Rc::clone(&authenticator), from, is_right: false });
    let (exchange, spake2) =
        Spake2::<Ed25519Group>::start_b(&password(&credential), &Identity::new(GUEST), &Identity::new(HOST));
    let key = exchange.finish(&greeting.spake2).map_err(because(RoomError::NotARoom))?;
    channel.send_step(&Answer::Ok(spake2)).await?;

    let proof: Vec<u8> = channel.receive_step().await?;
    // Other guesses, begun at the same time, may have reached a limit meanwhile.
    expected_credential(greeting.seat, from, &authenticator.borrow())?;
    let mut noise = start_noise(&key, false).map_err(because(RoomError::NotARoom))?;
    noise.read_message(&proof, &mut []).map_err(because(credential.refusal()))?;
    if let Some(guess) = &mut guess {
        guess.is_right = true;
    }
    channel.send_step(&Answer::Ok(write_noise(&mut noise)?)).await?;
    channel.encrypt(noise.into_transport_mode().map_err(because(RoomError::NotARoom))?);
    Ok(credential)
}

/// A seat's secret cannot be guessed, so the limits on wrong codes keep no one from their seat.
fn expected_credential(
    seat: Option<PlayerId>,
    from: IpAddr,
    Authenticator { credentials, wrong_codes }: &Authenticator,
) -> Result<Credential, RoomError> {
    match seat {
        Some(id) => {
            let key = credentials.seats.iter().find(|key| key.id == id);
            key.copied().map(Credential::Seat).ok_or(RoomError::UnknownSeat)
        }
        None => {
            wrong_codes.check(from, Instant::now())?;
            credentials.code.clone().map(Credential::Code).ok_or(RoomError::WrongCode)
        }
    }
}

async fn exchange_versions(stream: TcpStream) -> Result<Channel, RoomError> {
    stream.set_nodelay(true).map_err(because(RoomError::NoAnswer))?;
    let (reader, mut writer) = stream.into_split();
    let own_line = [encode(&FirstLine { version: VERSION }), b"\n".to_vec()].concat();
    writer.write_all(&own_line).await.map_err(because(RoomError::NoAnswer))?;

    let mut reader = BufReader::new(reader);
    let mut line = Vec::new();
    (&mut reader).take(LONGEST_FIRST_LINE).read_until(b'\n', &mut line).await.map_err(because(RoomError::NoAnswer))?;
    if line.is_empty() {
        return Err(RoomError::NoAnswer);
    }
    match decode::<FirstLine>(&line)?.version {
        VERSION => Ok(Channel::new(reader, writer)),
        _ => Err(RoomError::OtherVersion),
    }
}

fn password(credential: &Credential) -> Password {
    match credential {
        Credential::Code(code) => Password::new(code.as_str()),
        Credential::Invite(secret) => Password::new(secret.0),
        Credential::Seat(key) => Password::new(key.secret.0),
    }
}

fn start_noise(key: &[u8], is_guest: bool) -> Result<HandshakeState, snow::Error> {
    let key = key.try_into().map_err(|_| snow::Error::Input)?;
    let builder = snow::Builder::new(NOISE_PATTERN.parse()?).psk(0, key)?;
    if is_guest { builder.build_initiator() } else { builder.build_responder() }
}

fn write_noise(noise: &mut HandshakeState) -> Result<Vec<u8>, RoomError> {
    let mut message = vec![0; NOISE_MESSAGE_BYTES];
    let length = noise.write_message(&[], &mut message).map_err(because(RoomError::NotARoom))?;
    message.truncate(length);
    Ok(message)
}
