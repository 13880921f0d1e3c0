//! One partition's journal: where it stands, what its records mean, and how a batch is added.
//!
//! Records come in generations. Each carries every scene forward, after which those before it can be removed. So
//! storage is bounded by the scenes, not by their age.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use async_nats::{HeaderMap, header};
use bytes::Bytes;
use prost::Message;

use super::Cell;
use super::ledger::Ledger;
use super::record::{self, Batch, FORMAT, Place, Record};
use super::streams::Fault;
use crate::time::Time;

/// A generation ends once it weighs this much, and [`GROWTH`] times what was carried into it.
const LEAST_GENERATION: usize = 2 << 20;
const GROWTH: usize = 4;
/// What a record weighs beyond its bytes, since reading many small ones is slow too.
const RECORD_WEIGHT: usize = 1024;

/// What the records so far come to.
#[derive(Default)]
pub struct Head {
    pub seq: u64,
    /// Who wrote last, unless they gave the partition up.
    pub owner: Option<u64>,
    /// How many claims in a row have been followed by nothing from their claimant.
    pub fruitless: u32,
    pub position: Place,
    pub wall: Time,
    pub generation: u64,
    pub carried: bool,
    /// Whether a generation has been read from its start until all was carried, so that no scene is missing.
    pub whole: bool,
    /// The place of this generation's first record, if that was read.
    opened_at: Option<u64>,
    /// That of the last record that counted.
    mark: Option<u64>,
    weight: usize,
    carried_weight: usize,
    /// The batch that is being put together.
    parts: Option<Vec<Bytes>>,
}

pub struct Journal {
    pub cell: Arc<Cell>,
    pub partition: usize,
    pub stream: String,
    pub head: Head,
    pub ledger: Ledger,
}

impl Journal {
    pub fn start_over(&mut self) {
        self.head = Head::default();
        self.ledger.clear();
    }

    /// Takes in the next stored message.
    pub fn read(&mut self, seq: u64, stored: Bytes) -> anyhow::Result<()> {
        let record = record::open::<Record>(stored, &self.stream)?.filter(|record| record.seq == seq);
        let unlinked = record.as_ref().zip(self.head.mark).is_some_and(|(record, mark)| record.follows != mark);
        if unlinked || seq != self.head.seq + 1 {
            tracing::debug!(stream = self.stream, seq, unlinked, "what came before this record is missing");
            self.start_over();
        }
        self.head.seq = seq;
        record.map_or(Ok(()), |record| self.apply(record))
    }

    pub fn apply(&mut self, record: Record) -> anyhow::Result<()> {
        let head = &mut self.head;
        head.fruitless = if head.owner.is_some_and(|owner| owner != record.owner) { head.fruitless + 1 } else { 0 };
        (head.seq, head.owner, head.generation) = (record.seq, Some(record.owner), record.generation);
        head.mark = Some(record.mark);
        if record.opens {
            (head.opened_at, head.carried, head.weight, head.carried_weight) = (Some(record.seq), false, 0, 0);
        }
        head.weight += record.body.len() + RECORD_WEIGHT;
        if !record.continues {
            head.parts = Some(Vec::new());
        }
        head.parts.iter_mut().for_each(|parts| parts.push(record.body.clone()));
        let Some(parts) = head.parts.take_if(|_| !record.more) else { return Ok(()) };
        let batch = Batch::decode(if record.continues { parts.concat().into() } else { record.body })?;

        (head.position, head.wall, head.carried) = (batch.position, Time(batch.wall), batch.carried);
        head.owner = head.owner.filter(|_| !batch.released);
        head.whole |= head.opened_at.is_some() && batch.carried;
        self.cell.positions[self.partition].store(batch.position.seq, Relaxed);
        for dossier in batch.dossiers {
            head.carried_weight += dossier.encoded_len();
            self.ledger.file(dossier, head.generation);
        }
        let lagging = batch.entries.into_iter().map(|entry| self.ledger.enter(entry, head.generation)).sum();
        self.cell.telemetry.lagged(lagging);
        batch.answers.into_iter().for_each(|answer| self.cell.answer(answer));
        Ok(())
    }

    pub fn wants_new_generation(&self) -> bool {
        let (head, usual) = (&self.head, LEAST_GENERATION.max(GROWTH * self.head.carried_weight));
        // Journals grow alike, and would otherwise all have the broker purge at once.
        let stagger = usual / 2 * self.partition / self.cell.positions.len();
        head.generation == 0 || head.carried && head.weight > usual + stagger
    }

    /// Stores a batch, if nobody else has written since the head. Returns its records, to be applied.
    pub fn append(&self, batch: &Batch, opens: bool) -> impl Future<Output = Result<Vec<Record>, Fault>> + use<> {
        let (cell, partition, mut body) = (self.cell.clone(), self.partition, Bytes::from(batch.encode_to_vec()));
        let (after, generation) = (self.head.seq, self.head.generation + u64::from(opens));
        let (mut follows, needed_from) = (self.head.mark.unwrap_or(0), self.head.opened_at.filter(|_| opens));
        async move {
            let (streams, mut records) = (&cell.streams, Vec::new());
            // Just before an opening, because a 2.9 replica that restarts takes a recent purge for one of everything.
            // If it fails, the next makes up for it.
            if let Some(seq) = needed_from {
                streams.purge(&streams.journal(partition), seq).await.ok();
            }
            while records.is_empty() || !body.is_empty() {
                let record = Record {
                    format: FORMAT,
                    seq: after + 1 + records.len() as u64,
                    owner: cell.id,
                    generation,
                    opens: opens && records.is_empty(),
                    continues: !records.is_empty(),
                    body: body.split_to(body.len().min(streams.largest_body())),
                    more: !body.is_empty(),
                    mark: fastrand::u64(..) ^ cell.id,
                    follows,
                };
                let mut headers = HeaderMap::new();
                if !streams.is_old_cluster() {
                    headers.insert(header::NATS_EXPECTED_LAST_SEQUENCE, (record.seq - 1).to_string());
                }
                let seq = streams.store(streams.journal_subject(partition), headers, record.encode_to_vec()).await?;
                if seq != record.seq {
                    return Err(Fault::Overtaken(Some(seq - 1)));
                }
                follows = record.mark;
                records.push(record);
            }
            Ok(records)
        }
    }
}
