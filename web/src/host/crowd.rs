//! Keeps a number of strangers bounded without ever refusing a new one.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, PoisonError},
};

use tokio::sync::oneshot;

use super::limits;

/// The oldest first.
#[derive(Default)]
pub(crate) struct Crowd(Mutex<Vec<(IpAddr, oneshot::Sender<()>)>>);

/// Completes when its holder is pushed out. Dropping it frees the place.
pub(crate) type Slot = oneshot::Receiver<()>;

impl Crowd {
    /// In a full crowd, the oldest from the address that has the most makes room.
    pub(crate) fn enter(&self, address: IpAddr) -> Slot {
        let mut members = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        members.retain(|(_, member)| !member.is_closed());
        if members.len() >= limits::CROWD {
            let mut counts = HashMap::<IpAddr, usize>::new();
            members.iter().for_each(|(from, _)| *counts.entry(*from).or_default() += 1);
            let busiest = (0..members.len()).rev().max_by_key(|&index| counts[&members[index].0]);
            busiest.map(|index| members.remove(index));
        }
        let (member, slot) = oneshot::channel();
        members.push((address, member));
        slot
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot::error::TryRecvError;

    use super::*;

    #[test]
    fn the_busiest_address_loses_its_oldest_place() {
        let crowd = Crowd::default();
        let mut places = vec![crowd.enter([10, 0, 0, 1].into())];
        (0..500).for_each(|_| drop(crowd.enter([10, 0, 0, 3].into())));
        places.extend((0..=limits::CROWD).map(|_| crowd.enter([10, 0, 0, 2].into())));
        let is_out = |index: &usize| places[*index].try_recv() == Err(TryRecvError::Closed);
        assert_eq!((0..limits::CROWD + 2).filter(is_out).collect::<Vec<_>>(), [1, 2]);
    }
}
