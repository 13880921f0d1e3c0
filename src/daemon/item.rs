//! What watchers are sent. However many watch, it is encoded once for each format and axes that any of them asks for.

use std::sync::{Arc, OnceLock};

use bytes::{Buf, BufMut, Bytes};
use prost::encoding::{DecodeContext, WireType};
use prost::{DecodeError, Message};

use crate::wire::{Axes, Command, Event};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Shot,
    Move,
    End,
    Story,
}

/// A command, or an event of the story.
#[derive(Clone)]
pub struct Item(Arc<Shared>);

struct Shared {
    kind: Kind,
    seq: u32,
    /// In glTF's axes.
    protobuf: Box<[u8]>,
    /// By axes: protobuf, then JSON.
    forms: OnceLock<Box<[[OnceLock<Bytes>; 2]; 4]>>,
}

impl Item {
    pub fn command(command: &Command, scratch: &mut Vec<u8>) -> Self {
        let kind = match command {
            _ if command.is_move() => Kind::Move,
            _ if command.is_end() => Kind::End,
            _ => Kind::Shot,
        };
        scratch.clear();
        command.encode_raw(scratch);
        Self::new(kind, command.seq, scratch[..].into())
    }

    /// A command that is already encoded.
    pub fn from_stored(protobuf: Vec<u8>) -> Option<Self> {
        #[derive(Message)]
        struct Glance {
            #[prost(uint32, tag = "2")]
            seq: u32,
            #[prost(message, optional, tag = "6")]
            end: Option<()>,
        }
        let Glance { seq, end } = Glance::decode(&protobuf[..]).ok()?;
        let kind = end.map_or(if seq == 0 { Kind::Move } else { Kind::Shot }, |()| Kind::End);
        Some(Self::new(kind, seq, protobuf.into()))
    }

    pub fn stored(&self) -> &[u8] {
        &self.0.protobuf
    }

    pub fn story(event: &Event) -> Self {
        Self::new(Kind::Story, 0, event.encode_to_vec().into())
    }

    fn new(kind: Kind, seq: u32, protobuf: Box<[u8]>) -> Self {
        Self(Arc::new(Shared { kind, seq, protobuf, forms: OnceLock::new() }))
    }

    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    pub fn seq(&self) -> u32 {
        self.0.seq
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.0.protobuf.len()
    }

    fn protobuf(&self, axes: Axes) -> &[u8] {
        if axes.is_gltf() {
            return &self.0.protobuf;
        }
        self.forms(axes)[0].get_or_init(|| self.in_axes(axes).encode_to_vec().into())
    }

    /// The text of its WebSocket frame. The story is always told in glTF's axes.
    pub fn json(&self, axes: Axes) -> Bytes {
        #[derive(serde::Serialize)]
        struct Story {
            event: Event,
        }
        let story = self.kind() == Kind::Story;
        let encode = || {
            let mut text = Vec::with_capacity(640);
            let written = match story {
                true => serde_json::to_writer(&mut text, &Story { event: self.decode() }),
                false => serde_json::to_writer(&mut text, &self.in_axes(axes)),
            };
            written.expect("its enums were checked");
            text.into()
        };
        self.forms(if story { Axes::Gltf } else { axes })[1].get_or_init(encode).clone()
    }

    fn forms(&self, axes: Axes) -> &[OnceLock<Bytes>; 2] {
        &self.0.forms.get_or_init(Box::default)[match axes {
            Axes::Unspecified | Axes::Gltf | Axes::Godot => 0,
            Axes::Unity => 1,
            Axes::Unreal => 2,
            Axes::Blender => 3,
        }]
    }

    fn in_axes(&self, axes: Axes) -> Command {
        let mut command = self.decode();
        axes.export(&mut command);
        command
    }

    fn decode<T: Message + Default>(&self) -> T {
        T::decode(&self.0.protobuf[..]).expect("the daemon encoded it")
    }
}

/// A command as the gRPC server writes it. It is never read.
pub struct Protobuf(pub Item, pub Axes);

impl Message for Protobuf {
    fn encode_raw(&self, buffer: &mut impl BufMut) {
        buffer.put_slice(self.0.protobuf(self.1));
    }

    fn encoded_len(&self) -> usize {
        self.0.protobuf(self.1).len()
    }

    fn merge_field(
        &mut self,
        tag: u32,
        wire: WireType,
        from: &mut impl Buf,
        at: DecodeContext,
    ) -> Result<(), DecodeError> {
        prost::encoding::skip_field(wire, tag, from, at)
    }

    fn clear(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_watcher_shares_one_encoding() {
        let command = serde_json::from_str(r#"{"move":{"camera":{"position":{"z":2}}}}"#).unwrap();
        let first = Item::command(&command, &mut Vec::new());
        let second = first.clone();
        for axes in [Axes::Gltf, Axes::Unity, Axes::Unreal, Axes::Blender] {
            assert_eq!(first.json(axes).as_ptr(), second.json(axes).as_ptr());
            assert_eq!(first.protobuf(axes).as_ptr(), second.protobuf(axes).as_ptr());
        }
        assert_ne!(first.json(Axes::Gltf), first.json(Axes::Unity));
    }
}
