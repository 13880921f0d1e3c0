//! Which daemons are there, and which should own each partition. It is only advice: a journal decides who does.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use futures_util::StreamExt;

use super::{Cell, fnv};
use crate::daemon::readiness::Readiness;

const ANNOUNCE_EVERY: Duration = Duration::from_millis(250);
const ABSENT_AFTER: Duration = Duration::from_millis(1200);
/// A broker that answers but has no JetStream for this long may be cut off from its cluster, so another is tried.
const MOVE_ON_AFTER: Duration = Duration::from_secs(8);

#[derive(PartialEq)]
pub struct Roster {
    pub members: Vec<u64>,
    /// By partition.
    pub assigned: Vec<u64>,
}

impl Roster {
    /// Shares differ by at most one, and most partitions stay where they are when a member comes or goes.
    pub fn new(mut members: Vec<u64>, partitions: usize) -> Self {
        members.sort_unstable();
        let liking = |member: u64, partition: usize| {
            fnv([member, partition as u64, member].iter().flat_map(|number| number.to_le_bytes()))
        };
        let mut wishes: Vec<_> = (0..members.len()).flat_map(|m| (0..partitions).map(move |p| (m, p))).collect();
        wishes.sort_by_key(|&(member, partition)| Reverse(liking(members[member], partition)));
        let (mut assigned, mut loads) = (vec![None; partitions], vec![0; members.len()]);
        for share in [partitions / members.len(), partitions / members.len() + 1] {
            for &(member, partition) in &wishes {
                if assigned[partition].is_none() && loads[member] < share {
                    (assigned[partition], loads[member]) = (Some(members[member]), loads[member] + 1);
                }
            }
        }
        Self { members, assigned: assigned.into_iter().flatten().collect() }
    }
}

fn subject(cell: &Cell, word: &str) -> String {
    format!("{}.roster.{word}", cell.streams.config.nats.cell)
}

/// Listens for the others, and announces this daemon for as long as it could take any partition.
pub async fn keep(cell: &Cell, readiness: &Readiness) -> anyhow::Result<()> {
    let client = &cell.streams.client;
    let (mut heard, mut seen) = (client.subscribe(subject(cell, "*")).await?, BTreeMap::new());
    let mut beat = tokio::time::interval(ANNOUNCE_EVERY);
    beat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let (mut loaded, mut last_able) = (cell.loaded.subscribe(), None);
    loop {
        tokio::select! {
            biased;
            Some(message) = heard.next() => {
                let Ok(id) = <[u8; 8]>::try_from(&message.payload[..]).map(u64::from_le_bytes) else { continue };
                if message.subject.ends_with(".here") { seen.insert(id, Instant::now()) } else { seen.remove(&id) };
            }
            _ = loaded.changed() => beat.reset_immediately(),
            _ = beat.tick() => {
                let able = cell.in_touch.iter().all(|partition| partition.load(Relaxed));
                readiness.set_connected(able).await;
                if able {
                    client.publish(subject(cell, "here"), cell.id.to_le_bytes().to_vec().into()).await?;
                    last_able = Some(Instant::now());
                } else if last_able.is_some_and(|when| when.elapsed() > MOVE_ON_AFTER) {
                    client.force_reconnect().await?;
                    last_able = Some(Instant::now());
                }
                seen.retain(|_, when| when.elapsed() < ABSENT_AFTER);
            }
        }
        seen.insert(cell.id, Instant::now());
        if !seen.keys().eq(&cell.roster.borrow().members) {
            cell.roster.send_replace(Roster::new(seen.keys().copied().collect(), cell.positions.len()));
        }
    }
}

pub async fn leave(cell: &Cell) {
    cell.streams.client.publish(subject(cell, "gone"), cell.id.to_le_bytes().to_vec().into()).await.ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_are_even_and_do_not_depend_on_the_order_of_members() {
        let mut random = fastrand::Rng::with_seed(1);
        for (count, partitions) in (1..10).flat_map(|count| [1, 8, 64].map(|partitions| (count, partitions))) {
            let members: Vec<_> = (0..count).map(|_| random.u64(..)).collect();
            let assigned = Roster::new(members.clone(), partitions).assigned;
            assert_eq!(assigned, Roster::new(members.iter().rev().copied().collect(), partitions).assigned);
            assert_eq!(assigned.len(), partitions);
            for member in members {
                let share = assigned.iter().filter(|&&owner| owner == member).count();
                assert!((partitions / count..=partitions.div_ceil(count)).contains(&share));
            }
        }
    }
}
