//! The task for one partition: it follows the journal, and at times leads it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::{Fuse, FusedFuture};
use futures_util::{FutureExt, StreamExt};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until};
use tonic::Status;

use super::journal::Journal;
use super::now;
use super::owner::Owner;
use super::reader::Lane;
use super::record::Place;
use super::streams::Fault;
use super::tail::tail;
use crate::daemon::shard::{Job, Workshop};
use crate::daemon::telemetry::Throttle;

/// An owner writes at least this often, to show that it is alive.
const HEARTBEAT: Duration = Duration::from_millis(400);
/// How long entries that nobody waits for are left to gather.
const GATHER: Duration = Duration::from_millis(20);
/// The silence after which the daemon that should own a partition claims it. The others wait half as long again.
const SILENCE: Duration = Duration::from_millis(1500);
/// The same, if its owner is still heard from, and so the trouble may be the broker's.
const LONG_SILENCE: Duration = Duration::from_secs(5);
/// A partition that had to be rescued is not handed on sooner than this, in case it would be dropped again.
const HOLD: Duration = Duration::from_secs(3);
/// Watchers are sent elsewhere once the journal has been out of reach for this long.
const OUT_OF_TOUCH: Duration = Duration::from_secs(10);
const MOST_DEPOSED: u32 = 20;
const LOOK_EVERY: Duration = Duration::from_millis(50);
/// No more events are taken while this many bytes wait for the journal.
const LARGEST_DRAFT: usize = 2 << 20;

pub struct Partition {
    journal: Journal,
    workshop: Workshop,
    jobs: mpsc::Receiver<Job>,
    stopping: bool,
    /// Whether the ledger has had everything at some time, and so can be served from.
    loaded: bool,
    /// How many leaders have been asked to step down since the last append that was stored.
    deposed: u32,
    tidied: Instant,
    log: Throttle,
}

impl Partition {
    pub fn new(journal: Journal, workshop: Workshop, jobs: mpsc::Receiver<Job>) -> Self {
        let (tidied, log) = (Instant::now(), Throttle::default());
        Self { journal, workshop, jobs, stopping: false, loaded: false, deposed: 0, tidied, log }
    }

    pub async fn run(mut self) -> anyhow::Result<()> {
        let cell = self.journal.cell.clone();
        while !self.stopping && !cell.prepared.is_cancelled() {
            tokio::select! {
                job = self.jobs.recv() => self.serve(job, None),
                () = cell.prepared.cancelled() => {}
            }
        }
        while !self.stopping {
            self.follow().await?;
            if !self.stopping {
                self.lead().await?;
            }
        }
        self.journal.ledger.dismiss("the daemon is stopping");
        Ok(())
    }

    fn serve(&mut self, job: Option<Job>, owner: Option<&mut Owner>) {
        let ledger = &mut self.journal.ledger;
        match job {
            Some(Job::Watch { scene, after, story, reply }) => {
                let unready = || Err(Status::unavailable("this daemon has yet to read the journal"));
                reply.send(if self.loaded { ledger.watch(&scene, after, story, now()) } else { unready() }).ok();
                if self.tidied.elapsed() > LONG_SILENCE {
                    self.tidied = Instant::now();
                    ledger.tidy();
                }
            }
            Some(Job::List { prefix, most, reply }) => drop(reply.send(ledger.list(&prefix, most))),
            Some(Job::Studio(studio)) => {
                owner.into_iter().for_each(|owner| owner.shard.set_studio(studio.clone()));
                ledger.studio = studio;
            }
            Some(Job::Deliver { .. } | Job::Publish { .. }) => unreachable!("events come through the stream"),
            Some(Job::Stop) | None => self.stopping = true,
        }
    }

    fn set_loaded(&mut self, loaded: bool) {
        if std::mem::replace(&mut self.loaded, loaded) != loaded {
            self.journal.cell.loaded.send_modify(|count| if loaded { *count += 1 } else { *count -= 1 });
        }
    }

    /// Reads the journal until it is time to claim it.
    async fn follow(&mut self) -> anyhow::Result<()> {
        let cell = self.journal.cell.clone();
        let mut news = tail(&cell.streams, &self.journal.stream, Place::at(self.journal.head.seq));
        let (mut heard, mut touched, mut caught_up) = (Instant::now(), Instant::now(), false);
        let mut look = interval(LOOK_EVERY);
        look.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while !self.stopping {
            tokio::select! {
                biased;
                job = self.jobs.recv() => self.serve(job, None),
                Some(read) = news.next() => {
                    let (messages, pending) = read.unzip();
                    if !caught_up || messages.as_ref().is_none_or(|messages| !messages.is_empty()) {
                        heard = Instant::now();
                    }
                    touched = pending.map_or(touched, |_| Instant::now());
                    messages.into_iter().flatten().try_for_each(|s| self.journal.read(s.place.seq, s.message.payload))?;
                    caught_up = pending == Some(0);
                    let sound = self.journal.head.whole || self.journal.head.seq == 0;
                    if caught_up && !sound {
                        self.log.then(|| tracing::error!(stream = self.journal.stream, "records are missing"));
                        self.journal.start_over();
                        cell.streams.depose(&self.journal.stream).await;
                        sleep(SILENCE).await;
                        (news, caught_up) = (tail(&cell.streams, &self.journal.stream, Place::default()), false);
                    }
                    let loaded = sound && (self.loaded || caught_up);
                    cell.in_touch[self.journal.partition].store(loaded && pending.is_some(), Relaxed);
                    self.set_loaded(loaded);
                }
                _ = look.tick() => if touched.elapsed() > OUT_OF_TOUCH {
                    touched = Instant::now();
                    self.journal.ledger.dismiss("this daemon cannot reach the broker");
                }
            }
            if caught_up && heard.elapsed() >= self.patience() {
                break;
            }
        }
        Ok(())
    }

    /// How long the journal may be silent before this daemon claims it.
    fn patience(&self) -> Duration {
        let (cell, roster) = (&self.journal.cell, self.journal.cell.roster.borrow());
        let mine = roster.assigned[self.journal.partition] == cell.id;
        let usual = match self.journal.head.owner {
            Some(owner) if owner == cell.id => Duration::ZERO,
            Some(owner) if roster.members.contains(&owner) => LONG_SILENCE,
            None if mine => Duration::ZERO,
            _ if mine => SILENCE,
            _ => SILENCE * 3 / 2,
        };
        // An event that takes longer than this to direct would otherwise pass from daemon to daemon for ever.
        usual * (1 << self.journal.head.fruitless.saturating_sub(1).min(8))
    }

    /// Claims the partition with an empty batch, and directs it until it is handed on or an append fails. One append
    /// is in flight at a time. After a failure the directors are dropped, as they may be ahead of the journal.
    async fn lead(&mut self) -> anyhow::Result<()> {
        let (cell, partition) = (self.journal.cell.clone(), self.journal.partition);
        let rescued = self.journal.head.owner.is_some_and(|owner| owner != cell.id);
        let assigned = || cell.roster.borrow().assigned[partition] == cell.id;
        let held_until = Instant::now() + if rescued || !assigned() { HOLD } else { Duration::ZERO };
        let mut owner = Owner::new(self.workshop.shard(&self.journal.ledger.studio), &self.journal);
        let (sender, mut shares) = mpsc::channel(4);
        let mut lane = Some(Lane { partition, position: self.journal.head.position, shares: sender });
        let (mut flight, mut timer) = (std::pin::pin!(Fuse::terminated()), std::pin::pin!(sleep_until(held_until)));
        let (mut written, mut releasing) = (Instant::now() - HEARTBEAT, false);

        let fault = loop {
            let (instant, claimed) = (Instant::now(), lane.is_none());
            let mut due = written + if owner.has_news() { GATHER } else { HEARTBEAT };
            let leaving = claimed && (self.stopping || instant >= held_until && !assigned());
            if flight.is_terminated() && (leaving || owner.draft().urgent || instant >= due) {
                let (batch, opens) = owner.seal(&self.journal, leaving);
                flight.set(self.journal.append(&batch, opens).fuse());
                (written, releasing) = (instant, leaving);
            }
            if !flight.is_terminated() {
                due = instant + HEARTBEAT;
            }
            let working = claimed && !releasing && owner.draft().bytes < LARGEST_DRAFT;
            if working {
                due = due.min(instant + Duration::from_micros((owner.next_chore() - now()).0.clamp(0, 1 << 30) as u64));
            }
            // A timer that is too early is left to ring for nothing, which is cheaper than moving it.
            if due < timer.deadline() || timer.is_elapsed() {
                timer.as_mut().reset(due);
            }
            tokio::select! {
                biased;
                stored = &mut flight, if !flight.is_terminated() => {
                    match stored {
                        Ok(records) => records.into_iter().try_for_each(|record| self.journal.apply(record))?,
                        Err(fault) => break Some(fault),
                    }
                    self.deposed = 0;
                    if let Some(lane) = lane.take() {
                        tracing::info!(partition, rescued, "took a partition");
                        cell.telemetry.partitions_owned.increment(1);
                        cell.telemetry.failovers.increment(rescued.into());
                        cell.lanes.send(lane).ok();
                    }
                    if releasing {
                        break None;
                    }
                }
                job = self.jobs.recv(), if !self.stopping => self.serve(job, Some(&mut owner)),
                Some(share) = shares.recv(), if working => {
                    owner.direct(share, &self.journal.ledger);
                    if !shares.is_empty() {
                        // Let the connections send what has been produced.
                        tokio::task::yield_now().await;
                    }
                }
                () = &mut timer => if working {
                    owner.attend(&self.journal.ledger);
                }
            }
            owner.shard.crew.tally.flush();
        };

        drop((owner, shares));
        if lane.is_none() {
            tracing::info!(partition, fault = fault.as_ref().map(ToString::to_string), "gave up a partition");
            cell.telemetry.partitions_owned.decrement(1);
        }
        match fault {
            Some(Fault::Overtaken(Some(last))) if last < self.journal.head.seq => self.recover_from_loss().await,
            Some(fault @ Fault::Refused { .. }) => {
                self.log.then(|| tracing::error!(stream = self.journal.stream, %fault, "cannot write the journal"));
                sleep(HEARTBEAT).await;
            }
            // While the stream has no leader claims fail at once, and each try costs the broker a consumer.
            Some(_) if lane.is_some() => sleep(HEARTBEAT).await,
            Some(_) => sleep(LOOK_EVERY).await,
            None => {}
        }
        Ok(())
    }

    /// The broker has less of the journal than it had. Unless another replica has the rest, what is left must do.
    async fn recover_from_loss(&mut self) {
        if self.deposed < MOST_DEPOSED && self.journal.cell.streams.depose(&self.journal.stream).await {
            self.deposed += 1;
            return sleep(SILENCE).await;
        }
        tracing::error!(stream = self.journal.stream, "the broker lacks records that it had; reading it again");
        self.deposed = 0;
        self.journal.start_over();
        self.set_loaded(false);
    }
}
