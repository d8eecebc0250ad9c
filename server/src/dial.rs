//! Connecting to a host.

use std::{io, net::SocketAddr, time::Duration};

use tokio::{
    net::{TcpStream, lookup_host},
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{address::Address, error::DialError};

/// Less than a join may take, so that a resolver that hangs is blamed on the name.
const LOOKUP: Duration = Duration::from_secs(4);
/// The head start that each address has over the next.
const STAGGER: Duration = Duration::from_millis(150);

pub(crate) async fn connect(address: &Address) -> Result<TcpStream, DialError> {
    let found = timeout(LOOKUP, lookup_host((address.host.as_str(), address.port))).await;
    let mut candidates: Vec<SocketAddr> = found.into_iter().flatten().flatten().collect();
    candidates.sort_by_key(SocketAddr::is_ipv6);
    first_success(candidates.into_iter().map(connect_to)).await.map_err(|mut errors| {
        let is_refusal = |error: &io::Error| error.kind() == io::ErrorKind::ConnectionRefused;
        let address = address.clone();
        match (errors.iter().any(is_refusal), errors.pop()) {
            (true, _) => DialError::Refused(address),
            (false, Some(source)) => DialError::Unreachable { address, source },
            (false, None) => DialError::UnknownName(address.host),
        }
    })
}

async fn connect_to(address: SocketAddr) -> io::Result<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    // Dialling a free port of this computer often enough ends with a socket connected to itself.
    if stream.local_addr()? == address {
        return Err(io::ErrorKind::ConnectionRefused.into());
    }
    Ok(stream)
}

/// Runs `attempts` side by side, each a little behind the one before.
pub(crate) async fn first_success<T: Send + 'static, E: Send + 'static>(
    attempts: impl Iterator<Item = impl Future<Output = Result<T, E>> + Send + 'static>,
) -> Result<T, Vec<E>> {
    let mut running = JoinSet::new();
    for (place, attempt) in (0..).zip(attempts) {
        running.spawn(async move {
            if place > 0 {
                sleep(STAGGER * place).await;
            }
            attempt.await
        });
    }
    let mut errors = Vec::new();
    while let Some(Ok(result)) = running.join_next().await {
        match result {
            Ok(success) => return Ok(success),
            Err(error) => errors.push(error),
        }
    }
    Err(errors)
}
