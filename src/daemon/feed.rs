//! One scene's recent commands, and the queues of those who watch it.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use bytes::{Buf, BufMut};
use futures_util::Stream;
use prost::encoding::{DecodeContext, WireType};
use prost::{DecodeError, Message};
use tonic::Status;

use crate::config::Daemon;
use crate::wire::{Axes, Command};

/// A watcher this far behind gets only the latest move of each run, as a move replaces the one before it.
const COALESCE_AT: usize = 1024;

/// A command in protobuf, encoded once for all its watchers.
#[derive(Clone, Debug, Default)]
pub struct Encoded {
    bytes: Arc<[u8]>,
    /// 0 for a move.
    seq: u32,
    is_end: bool,
}

impl Encoded {
    pub fn new(command: &Command, scratch: &mut Vec<u8>) -> Self {
        scratch.clear();
        command.encode_raw(scratch);
        Self { bytes: scratch[..].into(), seq: command.seq, is_end: command.is_end() }
    }

    pub fn in_axes(self, axes: Axes) -> Self {
        if axes.is_gltf() {
            return self;
        }
        let mut command = Command::decode(&self.bytes[..]).expect("the daemon encoded it");
        axes.export(&mut command);
        Self::new(&command, &mut Vec::new())
    }
}

impl Message for Encoded {
    fn encode_raw(&self, buffer: &mut impl BufMut) {
        buffer.put_slice(&self.bytes);
    }

    /// The server only ever writes these.
    fn merge_field(
        &mut self,
        tag: u32,
        wire: WireType,
        from: &mut impl Buf,
        at: DecodeContext,
    ) -> Result<(), DecodeError> {
        prost::encoding::skip_field(wire, tag, from, at)
    }

    fn encoded_len(&self) -> usize {
        self.bytes.len()
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}

#[derive(Default)]
struct Mailbox {
    queue: VecDeque<Encoded>,
    waker: Option<Waker>,
    /// How the stream ends once the queue is empty.
    outcome: Option<Result<(), Box<Status>>>,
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
    type Item = Result<Encoded, Status>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Self::Item>> {
        let mut mailbox = self.mailbox();
        if let Some(command) = mailbox.queue.pop_front() {
            return Poll::Ready(Some(Ok(command)));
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
    kept: VecDeque<Encoded>,
    last_move: Option<Encoded>,
    watchers: Vec<Watcher>,
}

impl Feed {
    /// Keeps a command and queues it for every watcher. Returns how many were dropped for being too far behind.
    pub fn push(&mut self, command: Encoded, limits: &Daemon) -> u64 {
        let mut lagging = 0;
        self.watchers.retain(|watcher| {
            !watcher.is_gone()
                && watcher.post(|mailbox| {
                    if mailbox.queue.len() >= COALESCE_AT.min(limits.watcher_backlog.get()) {
                        mailbox.queue.pop_back_if(|last| last.seq == 0);
                    }
                    if command.seq > 0 && mailbox.queue.len() >= limits.watcher_backlog.get() {
                        let message = format!("this watcher fell too far behind, and missed seq {} on", command.seq);
                        mailbox.outcome = Some(Err(Box::new(Status::data_loss(message))));
                        lagging += 1;
                    } else {
                        mailbox.queue.push_back(command.clone());
                        mailbox.outcome = command.is_end.then_some(Ok(()));
                    }
                })
        });
        if command.seq == 0 {
            self.last_move = Some(command);
            return lagging;
        }
        // An end does not count against the shots that are kept.
        if self.kept.len() > limits.keep_shots.get() {
            self.kept.pop_front();
        }
        self.kept.push_back(command);
        self.last_move = None;
        lagging
    }

    /// Starts a watcher after a number, or at the shot on air.
    pub fn watch(&mut self, after: Option<u32>) -> Result<Watcher, Status> {
        let (oldest, newest) = self.kept.front().zip(self.kept.back()).map_or((1, 0), |(a, b)| (a.seq, b.seq));
        let skipped = match after {
            None => self.kept.iter().rposition(|command| !command.is_end).unwrap_or(0),
            Some(after) if after > newest => {
                let message = format!("the scene has only reached seq {newest}; it may have been started again");
                return Err(Status::out_of_range(message));
            }
            Some(after) => (after + 1).checked_sub(oldest).ok_or_else(|| {
                Status::out_of_range(format!("seq {} is no longer kept; the oldest kept is {oldest}", after + 1))
            })? as usize,
        };
        let watcher = Watcher::default();
        let open = watcher.post(|mailbox| {
            mailbox.queue.extend(self.kept.range(skipped..).chain(&self.last_move).cloned());
            mailbox.outcome = mailbox.queue.back().is_some_and(|last| last.is_end).then_some(Ok(()));
        });
        if self.watchers.len() == self.watchers.capacity() {
            self.is_watched();
        }
        self.watchers.extend(open.then(|| watcher.clone()));
        Ok(watcher)
    }

    /// Lets go of watchers who have left, and says whether any remain.
    pub fn is_watched(&mut self) -> bool {
        self.watchers.retain(|watcher| !watcher.is_gone());
        !self.watchers.is_empty()
    }

    /// Ends every watcher's stream, once it has read what is queued.
    pub fn dismiss(&mut self, outcome: Result<(), Status>) {
        for watcher in self.watchers.drain(..) {
            watcher.post(|mailbox| mailbox.outcome = Some(outcome.clone().map_err(Box::new)));
        }
    }
}
