//! One scene's recent commands, and the queues of those who watch it.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use futures_util::Stream;
use tonic::Status;

use super::item::{Item, Kind};
use crate::config::Daemon;

/// A watcher this far behind gets only the latest move of each run, as a move replaces the one before it.
const COALESCE_AT: usize = 1024;
/// A watcher this many bytes behind is too far behind, however few items they make.
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
struct Mailbox {
    queue: VecDeque<Item>,
    bytes: usize,
    waker: Option<Waker>,
    /// How the stream ends once the queue is empty.
    outcome: Option<Result<(), Box<Status>>>,
}

impl Mailbox {
    fn add(&mut self, item: Item) {
        self.bytes += item.bytes();
        self.outcome = (item.kind() == Kind::End).then_some(Ok(()));
        self.queue.push_back(item);
    }

    /// Adds an item, or ends the stream and returns false if its reader is too far behind.
    fn offer(&mut self, item: &Item, backlog: usize) -> bool {
        if self.queue.len() >= COALESCE_AT.min(backlog) && item.kind() != Kind::Story {
            self.bytes -= self.queue.pop_back_if(|last| last.kind() == Kind::Move).map_or(0, |last| last.bytes());
        }
        if item.kind() != Kind::Move && (self.queue.len() >= backlog || self.bytes > MOST_BYTES) {
            let message = "this watcher fell too far behind; resume after the last seq that it received";
            self.outcome = Some(Err(Box::new(Status::data_loss(message))));
            return false;
        }
        self.add(item.clone());
        true
    }
}

/// One side of a watcher's queue. The feed holds one and the client's stream the other.
#[derive(Clone, Default)]
pub struct Watcher(Arc<Mutex<Mailbox>>);

impl Watcher {
    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_gone(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }

    /// Changes the mailbox and wakes its reader. Returns whether the stream goes on.
    fn post(&self, change: impl FnOnce(&mut Mailbox)) -> bool {
        let mut mailbox = self.mailbox();
        change(&mut mailbox);
        let (waker, open) = (mailbox.waker.take(), mailbox.outcome.is_none());
        drop(mailbox);
        waker.into_iter().for_each(Waker::wake);
        open
    }
}

impl Stream for Watcher {
    type Item = Result<Item, Status>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Self::Item>> {
        let mut mailbox = self.mailbox();
        if let Some(item) = mailbox.queue.pop_front() {
            mailbox.bytes -= item.bytes();
            return Poll::Ready(Some(Ok(item)));
        }
        if let Some(outcome) = &mut mailbox.outcome {
            return Poll::Ready(std::mem::replace(outcome, Ok(())).err().map(|status| Err(*status)));
        }
        mailbox.waker = Some(context.waker().clone());
        Poll::Pending
    }
}

#[derive(Default)]
pub struct Feed {
    /// Shots and ends, with consecutive numbers.
    kept: VecDeque<Item>,
    last_move: Option<Item>,
    /// Each with whether it follows the story.
    watchers: Vec<(Watcher, bool)>,
    has_story: bool,
}

impl Feed {
    /// Queues an item for those who want it, and keeps it if it is a command. Returns how many watchers were dropped
    /// for being too far behind.
    pub fn push(&mut self, item: Item, limits: &Daemon) -> u64 {
        let mut lagging = 0;
        self.keep_watchers(|watcher, story| {
            (item.kind() == Kind::Story && !story)
                || watcher.post(|mailbox| lagging += u64::from(!mailbox.offer(&item, limits.watcher_backlog.get())))
        });
        match item.kind() {
            Kind::Story => {}
            Kind::Move => self.last_move = Some(item),
            Kind::Shot | Kind::End => {
                // One more than the shots to keep, to leave room for the end.
                if self.kept.len() > limits.keep_shots.get() {
                    self.kept.pop_front();
                }
                self.kept.push_back(item);
                self.last_move = None;
            }
        }
        lagging
    }

    /// Starts a watcher after a number, or at the shot on air. With a `story`, it gets that first and events from then on.
    pub fn watch(&mut self, after: Option<u32>, open: bool, story: Option<Vec<Item>>) -> Result<Watcher, Status> {
        let (oldest, newest) = self.kept.front().zip(self.kept.back()).map_or((1, 0), |(a, b)| (a.seq(), b.seq()));
        let is_shot = |item: &Item| item.kind() == Kind::Shot;
        let skipped = match after {
            // The scene has been started again, and has no shot yet.
            None if open && !self.kept.back().is_some_and(is_shot) => self.kept.len(),
            None => self.kept.iter().rposition(is_shot).unwrap_or(0),
            Some(after) if after > newest => {
                let message = format!("the scene has only reached seq {newest}; it may have been started again");
                return Err(Status::out_of_range(message));
            }
            Some(after) => (after + 1).checked_sub(oldest).ok_or_else(|| {
                Status::out_of_range(format!("seq {} is no longer kept; the oldest kept is {oldest}", after + 1))
            })? as usize,
        };
        let (watcher, wants_story) = (Watcher::default(), story.is_some());
        let commands = self.kept.range(skipped..).chain(&self.last_move).cloned();
        let goes_on = watcher.post(|mailbox| story.into_iter().flatten().chain(commands).for_each(|i| mailbox.add(i)));
        if self.watchers.len() == self.watchers.capacity() {
            self.is_watched();
        }
        self.watchers.extend(goes_on.then(|| (watcher.clone(), wants_story)));
        self.has_story |= goes_on && wants_story;
        Ok(watcher)
    }

    /// Lets go of watchers who have left, and says whether any remain.
    pub fn is_watched(&mut self) -> bool {
        self.keep_watchers(|_, _| true);
        !self.watchers.is_empty()
    }

    /// The shots and ends that a watcher could resume from.
    pub fn kept(&self) -> impl Iterator<Item = &Item> {
        self.kept.iter()
    }

    /// Whether anyone follows the story.
    pub fn has_story(&self) -> bool {
        self.has_story
    }

    /// Ends every watcher's stream, once it has read what is queued.
    pub fn dismiss(&mut self, outcome: Result<(), Status>) {
        self.keep_watchers(|watcher, _| {
            watcher.post(|mailbox| mailbox.outcome = Some(outcome.clone().map_err(Box::new)))
        });
    }

    fn keep_watchers(&mut self, mut keep: impl FnMut(&Watcher, bool) -> bool) {
        self.watchers.retain(|(watcher, story)| !watcher.is_gone() && keep(watcher, *story));
        self.has_story = self.has_story && self.watchers.iter().any(|&(_, story)| story);
    }
}
