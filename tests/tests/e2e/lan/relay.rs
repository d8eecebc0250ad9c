//! A TCP relay between guest and host that fails on request.

use std::{
    io::{self, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

/// A message, as the first byte of its frame's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Hello = 0,
    Knock = 2,
    Welcome = 3,
    Ready = 5,
    Move = 6,
    Start = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Toward {
    Host,
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Working,
    /// Passes this many bytes of the next such frame in that direction, closes, and works again.
    Cut(Kind, Toward, usize),
    /// Connections stay open, and one that has swallowed a frame passes nothing ever again.
    Silent,
}

pub(super) struct Relay(Arc<Mutex<Mode>>);

impl Relay {
    /// A relay to `host`, and the address to dial instead.
    pub(super) fn to(host: SocketAddr) -> (SocketAddr, Self) {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let address = listener.local_addr().expect("it is bound");
        let mode = Arc::new(Mutex::new(Mode::Working));
        let alive = Arc::downgrade(&mode);
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                let Some(mode) = alive.upgrade() else { return };
                let Ok(host) = TcpStream::connect(host) else { continue };
                let ends = Arc::new([host, guest]);
                for toward in [Toward::Host, Toward::Guest] {
                    let (ends, mode) = (Arc::clone(&ends), Arc::clone(&mode));
                    thread::spawn(move || forward(&ends, toward, &mode));
                }
            }
        });
        (address, Self(mode))
    }

    pub(super) fn set(&self, mode: Mode) {
        *self.0.lock().expect("no thread panics") = mode;
    }
}

fn forward([host, guest]: &[TcpStream; 2], toward: Toward, mode: &Mutex<Mode>) -> io::Result<()> {
    let (mut from, mut to) = if toward == Toward::Host { (guest, host) } else { (host, guest) };
    to.set_nodelay(true)?;
    loop {
        let frame = read_frame(from);
        let mut mode = mode.lock().expect("no thread panics");
        match (*mode, frame) {
            (Mode::Silent, _) => {
                drop(mode);
                return io::copy(&mut from, &mut io::sink()).map(drop);
            }
            (Mode::Cut(kind, way, bytes), Ok(frame)) if way == toward && frame[4] == kind as u8 => {
                *mode = Mode::Working;
                to.write_all(&frame[..bytes.min(frame.len())])?;
                return to.shutdown(Shutdown::Both).and(from.shutdown(Shutdown::Both));
            }
            (_, Ok(frame)) => to.write_all(&frame)?,
            (_, Err(_)) => return to.shutdown(Shutdown::Write),
        }
    }
}

/// The next frame, with its length.
pub(super) fn read_frame(mut stream: &TcpStream) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    stream.read_exact(&mut length)?;
    let mut frame = length.to_vec();
    frame.resize(4 + u32::from_be_bytes(length) as usize, 0);
    stream.read_exact(&mut frame[4..])?;
    Ok(frame)
}
