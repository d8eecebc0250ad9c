//! Times a guest's move, from its request to the host's confirmation, against a bare TCP echo.
//! Both cross loopback between the same two threads, in alternating batches, since where the
//! system puts a thread matters more than anything that it does. Nothing is saved.

use std::{
    error::Error,
    io::{self, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    thread,
    time::{Duration, Instant},
};

use gomoku_protocol::{
    Change, Event, Host, HostOptions, Offer, Request, SecretKey, Session, Side, Visitor,
};
use gomoku_rules::{Point, Size};
use gomoku_server::{Driver, Listener};
use tokio::{runtime, sync::mpsc};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const GAMES: usize = 400;
/// The guest's moves in each game, and the echoes after it.
const BATCH: usize = 30;
/// As long as the frame of a move.
const ECHOED: [u8; 13] = [0; 13];

/// What the host's thread is to do next.
enum Job {
    Play(Point),
    OfferGame,
    /// Echo a batch with blocking calls.
    Echo,
}

fn main() -> Outcome {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let (mut echo, far_end) = socket_pair()?;
    let (address, host) = start_host(far_end)?;
    let (mut moves, mut echoes) = (Vec::new(), Vec::new());
    runtime.block_on(async {
        let guest = Visitor::guest("Guest", None, 1.into(), Instant::now());
        let mut guest = Driver::dial(guest, address.into());
        until(&mut guest, Change::Started).await?;
        for _ in 0..GAMES {
            play_game(&mut guest, &host, &mut moves).await?;
            host.send(Job::Echo)?;
            for _ in 0..BATCH {
                let start = Instant::now();
                echo.write_all(&ECHOED)?;
                echo.read_exact(&mut { ECHOED })?;
                echoes.push(start.elapsed());
            }
        }
        Outcome::Ok(())
    })?;
    let (move_median, echo_median) = (report("move", &mut moves), report("echo", &mut echoes));
    println!("ratio of the medians: {:.2}", move_median.div_duration_f64(echo_median));
    Ok(())
}

async fn play_game(
    guest: &mut Driver<Visitor>,
    host: &mpsc::UnboundedSender<Job>,
    times: &mut Vec<Duration>,
) -> Outcome {
    // No two stones touch, so nobody wins.
    let size = Size::default();
    let apart = size.points().filter(|point| point.column() % 2 == 0 && point.row() % 2 == 0);
    let stones: Vec<Point> = apart.collect();
    for pair in stones.chunks(2).take(BATCH) {
        host.send(Job::Play(pair[0]))?;
        until(guest, Change::Stepped).await?;
        let start = Instant::now();
        guest.session_mut().answer(pair[1].into(), start)?;
        until(guest, Change::Stepped).await?;
        times.push(start.elapsed());
    }
    host.send(Job::OfferGame)?;
    guest.session_mut().request(Request::Offer(Offer::Start), Instant::now())?;
    until(guest, Change::Started).await
}

async fn until(guest: &mut Driver<Visitor>, awaited: Change) -> Outcome {
    let is_awaited = |event: &Event| matches!(event, Event::Game(change, _) if *change == awaited);
    while !guest.flush(|_, _| {}).iter().any(is_awaited) {
        guest.wait().await?;
    }
    Ok(())
}

/// A host on a thread of its own, which does the jobs that it is sent.
fn start_host(mut echo: TcpStream) -> Outcome<(SocketAddr, mpsc::UnboundedSender<Job>)> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let listener =
        runtime.block_on(async { Listener::bind(Some(Ipv4Addr::LOCALHOST.into()), 0) })?;
    let (address, (sender, mut jobs)) = (listener.address(), mpsc::unbounded_channel());
    let options = HostOptions { first: Some(Side::Host), ..HostOptions::default() };
    let serve = async move {
        let mut host =
            Driver::host(Host::new("Host", options, Instant::now()), listener, SecretKey([7; 32]));
        loop {
            tokio::select! {
                Some(job) = jobs.recv() => match job {
                    Job::Play(point) => host.session_mut().answer(point.into(), Instant::now())?,
                    Job::OfferGame => {
                        host.session_mut().request(Request::Offer(Offer::Start), Instant::now())?;
                    }
                    Job::Echo => echo_batch(&mut echo)?,
                },
                waited = host.wait() => waited?,
            }
            host.flush(|_, _| {});
        }
    };
    thread::spawn(move || -> Outcome { runtime.block_on(serve) });
    Ok((address, sender))
}

fn echo_batch(stream: &mut TcpStream) -> io::Result<()> {
    let mut frame = ECHOED;
    (0..BATCH)
        .try_for_each(|_| stream.read_exact(&mut frame).and_then(|()| stream.write_all(&frame)))
}

fn socket_pair() -> io::Result<(TcpStream, TcpStream)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let (near, (far, _)) = (TcpStream::connect(listener.local_addr()?)?, listener.accept()?);
    near.set_nodelay(true)?;
    far.set_nodelay(true)?;
    Ok((near, far))
}

fn report(name: &str, times: &mut [Duration]) -> Duration {
    times.sort();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{name}: median {median:.1?}, 99th percentile {slow:.1?}, {} samples", times.len());
    median
}
