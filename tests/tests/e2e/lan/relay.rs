//! A TCP relay between guest and host that fails on request. To tell one message from another it
//! has a channel with each, so the guest takes it for the host.

use std::{
    io::{self, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use super::peer::{HELLO, Peer, frame};

/// A message, as its first byte, or else the hello.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Knock = 0,
    Welcome = 3,
    Ready = 5,
    Move = 6,
    Start = 7,
    Hello = 255,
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
                thread::spawn(move || serve(guest, host, mode));
            }
        });
        (address, Self(mode))
    }

    pub(super) fn set(&self, mode: Mode) {
        *self.0.lock().expect("no thread panics") = mode;
    }
}

fn serve(guest: TcpStream, host: SocketAddr, mode: Arc<Mutex<Mode>>) -> io::Result<()> {
    let mut now = mode.lock().expect("no thread panics");
    if let Mode::Cut(Kind::Hello, toward, bytes) = *now {
        *now = Mode::Working;
        let mut to = if toward == Toward::Host { TcpStream::connect(host)? } else { guest };
        return to.write_all(&frame(HELLO)[..bytes]);
    } else if *now == Mode::Silent {
        drop(now);
        return io::copy(&mut &guest, &mut io::sink()).map(drop);
    }
    drop(now);
    let (host, guest) = (Peer::dial(host)?, Peer::accept(guest)?);
    thread::scope(|scope| {
        scope.spawn(|| forward(&guest, &host, Toward::Host, &mode));
        forward(&host, &guest, Toward::Guest, &mode)
    })
}

fn forward(from: &Peer, to: &Peer, toward: Toward, mode: &Mutex<Mode>) -> io::Result<()> {
    to.stream.set_nodelay(true)?;
    loop {
        let message = from.receive();
        let mut mode = mode.lock().expect("no thread panics");
        match (*mode, message) {
            (Mode::Silent, _) => {
                drop(mode);
                return io::copy(&mut &from.stream, &mut io::sink()).map(drop);
            }
            (Mode::Cut(kind, way, bytes), Ok(message))
                if way == toward && message[0] == kind as u8 =>
            {
                *mode = Mode::Working;
                (&to.stream).write_all(&to.seal(&message)[..bytes])?;
                return to
                    .stream
                    .shutdown(Shutdown::Both)
                    .and(from.stream.shutdown(Shutdown::Both));
            }
            (_, Ok(message)) => to.send(&message)?,
            (_, Err(_)) => return to.stream.shutdown(Shutdown::Write),
        }
    }
}
