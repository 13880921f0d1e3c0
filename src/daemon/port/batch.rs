//! A request's events, weighed before they are decoded: two bytes on the wire can stand for a hundred in memory.

use bytes::{Buf, BufMut, Bytes};
use prost::encoding::{self, DecodeContext, WireType};
use prost::{DecodeError, Message};
use serde::{Deserialize, de::IgnoredAny};

use crate::story::{Cause, Refused, check::count};
use crate::wire::{Event, PublishRequest};

/// The most events in a request.
const MOST_EVENTS: usize = 10_000;
/// The most actors, poses, obstacles and so on in a request.
const MOST_PARTS: usize = 250_000;
/// The lowest field number in `Event.kind`.
const FIRST_KIND: u32 = 4;

/// A `PublishRequest`. Past a limit it is only counted. It is never written.
#[derive(Default)]
pub struct Batch {
    events: Vec<Event>,
    length: usize,
    parts: usize,
    bytes: usize,
}

impl Batch {
    /// A request or one bare event. A fault is reported for the one that it was meant to be.
    pub fn from_json(text: &str) -> Result<Self, Refused> {
        #[derive(Deserialize)]
        struct Shape {
            events: Option<Vec<IgnoredAny>>,
        }
        let malformed = |error| Cause::Malformed.because(format!("bad JSON: {error}"));
        let listed = serde_json::from_str::<Shape>(text).map_err(malformed)?.events;
        let marks = |mark| text.bytes().filter(|&byte| byte == mark).count();
        let (length, bytes) = (listed.as_ref().map_or(1, Vec::len), text.len() + marks(b',') * size_of::<String>());
        let batch = Self { events: Vec::new(), length, parts: marks(b'{'), bytes };
        batch.check()?;
        let events = match listed {
            Some(_) => serde_json::from_str(text).map(|request: PublishRequest| request.events),
            None => serde_json::from_str(text).map(|event| vec![event]),
        };
        Ok(Self { events: events.map_err(malformed)?, ..batch })
    }

    /// An event that names no scene is for this one.
    pub fn default_to(&mut self, scene: &str) {
        let unnamed = self.events.iter_mut().filter(|event| event.scene.is_empty());
        unnamed.for_each(|event| scene.clone_into(&mut event.scene));
    }

    /// About how much memory it holds.
    pub fn weight(&self) -> usize {
        self.bytes + self.length * size_of::<Event>() + self.parts * size_of::<crate::wire::Actor>()
    }

    pub fn into_events(self) -> Result<Vec<Event>, Refused> {
        self.check().map(|()| self.events)
    }

    fn check(&self) -> Result<(), Refused> {
        count("events in one request", self.length, MOST_EVENTS)?;
        count("actors, poses and other parts in one request", self.parts, MOST_PARTS)
    }
}

/// How many strings and messages an event's kind holds.
fn parts(event: &[u8]) -> Result<usize, DecodeError> {
    let mut found = 0;
    each_field(event, |tag, kind| {
        if tag >= FIRST_KIND {
            // An unknown field need not be a message, and a kind that is not one fails when it is decoded.
            each_field(kind, |_, _| found += 1).ok();
        }
    })?;
    Ok(found)
}

/// Visits the fields that have a length, without decoding them.
fn each_field(mut message: &[u8], mut visit: impl FnMut(u32, &[u8])) -> Result<(), DecodeError> {
    while !message.is_empty() {
        let (tag, wire) = encoding::decode_key(&mut message)?;
        let mut field = message;
        encoding::skip_field(wire, tag, &mut message, DecodeContext::default())?;
        if wire == WireType::LengthDelimited {
            let length = encoding::decode_varint(&mut field)? as usize;
            visit(tag, &field[..length]);
        }
    }
    Ok(())
}

impl Message for Batch {
    fn merge_field(
        &mut self,
        tag: u32,
        wire: WireType,
        from: &mut impl Buf,
        at: DecodeContext,
    ) -> Result<(), DecodeError> {
        if tag != 1 {
            return encoding::skip_field(wire, tag, from, at);
        }
        let mut event = Bytes::new();
        encoding::bytes::merge(wire, &mut event, from, at)?;
        self.length += 1;
        self.bytes += event.len();
        self.parts += parts(&event)?;
        if self.length <= MOST_EVENTS && self.parts <= MOST_PARTS {
            self.events.push(Event::decode(&event[..])?);
        }
        Ok(())
    }

    fn encode_raw(&self, _: &mut impl BufMut) {}

    fn encoded_len(&self) -> usize {
        0
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}
