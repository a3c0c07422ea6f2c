//! Cuts a stream of bytes into messages, and encrypts them where the stream does not.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use futures_util::{SinkExt, StreamExt};
use lianliankan_core::net::{RoomError, decode, encode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use snow::TransportState;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::bytes::Bytes;
use tokio_util::codec::{FramedRead, FramedWrite, LengthDelimitedCodec};

use crate::worker::because;

/// The largest message, which is also the largest that Noise can carry.
const MOST_BYTES: usize = u16::MAX as usize;
const NOISE_TAG_BYTES: usize = 16;

type Cipher = Option<Rc<RefCell<TransportState>>>;

pub struct Channel {
    pub reader: Reader,
    pub writer: Writer,
}

pub struct Reader {
    frames: FramedRead<Box<dyn AsyncRead + Unpin>, LengthDelimitedCodec>,
    cipher: Cipher,
}

pub struct Writer {
    frames: FramedWrite<Box<dyn AsyncWrite + Unpin>, LengthDelimitedCodec>,
    cipher: Cipher,
}

impl Channel {
    pub fn new(reader: impl AsyncRead + Unpin + 'static, writer: impl AsyncWrite + Unpin + 'static) -> Channel {
        let codec = || LengthDelimitedCodec::builder().max_frame_length(MOST_BYTES).new_codec();
        Channel {
            reader: Reader { frames: FramedRead::new(Box::new(reader), codec()), cipher: None },
            writer: Writer { frames: FramedWrite::new(Box::new(writer), codec()), cipher: None },
        }
    }

    /// Encrypts every message from now on.
    pub fn encrypt(&mut self, cipher: TransportState) {
        let cipher = Rc::new(RefCell::new(cipher));
        self.reader.cipher = Some(Rc::clone(&cipher));
        self.writer.cipher = Some(cipher);
    }

    /// Sends one step of a handshake.
    pub async fn send_step(&mut self, step: &impl Serialize) -> Result<(), RoomError> {
        self.writer.write(encode(step)).await.map_err(because(RoomError::NoAnswer))
    }

    pub async fn receive_step<Step: DeserializeOwned>(&mut self) -> Result<Step, RoomError> {
        decode(&self.reader.read().await?)
    }
}

impl Reader {
    pub async fn read(&mut self) -> Result<Vec<u8>, RoomError> {
        let frame = match self.frames.next().await {
            Some(Ok(frame)) => frame,
            Some(Err(error)) if error.kind() == io::ErrorKind::InvalidData => return Err(RoomError::NotARoom),
            Some(Err(error)) => return Err(because(RoomError::NoAnswer)(error)),
            None => return Err(RoomError::NoAnswer),
        };
        let Some(cipher) = &self.cipher else { return Ok(frame.into()) };
        let mut message = vec![0; frame.len()];
        let length = cipher.borrow_mut().read_message(&frame, &mut message).map_err(because(RoomError::NotARoom))?;
        message.truncate(length);
        Ok(message)
    }
}

impl Writer {
    pub async fn write(&mut self, mut message: Vec<u8>) -> io::Result<()> {
        if let Some(cipher) = &self.cipher {
            let mut frame = vec![0; message.len() + NOISE_TAG_BYTES];
            cipher.borrow_mut().write_message(&message, &mut frame).map_err(io::Error::other)?;
            message = frame;
        }
        self.frames.send(Bytes::from(message)).await
    }

    pub async fn close(&mut self) -> io::Result<()> {
        SinkExt::<Bytes>::close(&mut self.frames).await
    }
}
