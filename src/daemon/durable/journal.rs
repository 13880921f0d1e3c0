//! One partition's journal: where it stands, what its records mean, and how a batch is added.
//!
//! Records alternate between two subjects, a generation at a time. Each generation carries every scene forward, and
//! the first record of the next one removes the one before it. So storage is bounded by the scenes, not by their age,
//! and only a record that won its place can remove anything.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_nats::{HeaderMap, header};
use bytes::Bytes;
use futures_util::future::select_all;
use prost::Message;

use super::Cell;
use super::ledger::Ledger;
use super::record::{self, Batch, FORMAT, Record};
use super::streams::Fault;
use crate::time::Time;

/// A generation ends once it weighs this much, and [`GROWTH`] times what was carried into it.
const LEAST_GENERATION: usize = 2 << 20;
const GROWTH: usize = 4;
/// What a record weighs beyond its bytes, since reading many small ones is slow too.
const RECORD_WEIGHT: usize = 1024;
const PROBES: u32 = 200;
const PROBE_GAP: Duration = Duration::from_millis(5);

/// What the records so far come to.
#[derive(Default)]
pub struct Head {
    pub seq: u64,
    /// Who wrote last, unless they gave the partition up.
    pub owner: Option<u64>,
    /// How many claims in a row have been followed by nothing from their claimant.
    pub fruitless: u32,
    pub position: u64,
    pub wall: Time,
    pub generation: u64,
    pub carried: bool,
    /// Whether a generation has been read from its start until all was carried, so that no scene is missing.
    pub whole: bool,
    saw_opening: bool,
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
        if seq != self.head.seq + 1 {
            tracing::debug!(stream = self.stream, seq, "reading from the journal's oldest record");
            self.start_over();
        }
        self.head.seq = seq;
        let record = record::open::<Record>(stored, &self.stream)?;
        record.filter(|record| record.seq == seq).map_or(Ok(()), |record| self.apply(record))
    }

    pub fn apply(&mut self, record: Record) -> anyhow::Result<()> {
        let head = &mut self.head;
        head.fruitless = if head.owner.is_some_and(|owner| owner != record.owner) { head.fruitless + 1 } else { 0 };
        (head.seq, head.owner, head.generation) = (record.seq, Some(record.owner), record.generation);
        if record.opens {
            (head.saw_opening, head.carried, head.weight, head.carried_weight) = (true, false, 0, 0);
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
        head.whole |= head.saw_opening && batch.carried;
        self.cell.positions[self.partition].store(batch.position, Relaxed);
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
        let head = &self.head;
        head.generation == 0 || head.carried && head.weight > LEAST_GENERATION.max(GROWTH * head.carried_weight)
    }

    /// In a 2.9 cluster, a leader that has led before can swallow as many messages as the stream has ever refused.
    /// Void records use that up far sooner than claims would. They stop at the first answer.
    pub async fn unblock(&self) {
        let streams = &self.cell.streams;
        if !streams.is_old_cluster() || self.head.seq == 0 {
            return;
        }
        let subject = streams.journal_subject(self.partition, self.head.generation % 2);
        let probes = (0..PROBES).map(|number| {
            let subject = subject.clone();
            Box::pin(async move {
                tokio::time::sleep(PROBE_GAP * number).await;
                streams.store(subject, HeaderMap::new(), Bytes::new()).await
            })
        });
        tokio::time::timeout(PROBE_GAP * PROBES, select_all(probes)).await.ok();
    }

    /// Stores a batch, if nobody else has written since the head. Returns its records, to be applied.
    pub fn append(&self, batch: &Batch, opens: bool) -> impl Future<Output = Result<Vec<Record>, Fault>> + use<> {
        let (cell, mut body) = (self.cell.clone(), Bytes::from(batch.encode_to_vec()));
        let (after, generation) = (self.head.seq, self.head.generation + u64::from(opens));
        let subject = cell.streams.journal_subject(self.partition, generation % 2);
        async move {
            let mut records = Vec::new();
            while records.is_empty() || !body.is_empty() {
                let (seq, continues) = (after + 1 + records.len() as u64, !records.is_empty());
                let part = body.split_to(body.len().min(cell.streams.largest_body()));
                let (opens, more, owner) = (opens && !continues, !body.is_empty(), cell.id);
                let record = Record { format: FORMAT, seq, owner, generation, opens, continues, more, body: part };
                let mut headers = HeaderMap::new();
                headers.insert(header::NATS_EXPECTED_LAST_SEQUENCE, (seq - 1).to_string());
                if opens && generation > 2 {
                    headers.insert("Nats-Rollup", "sub");
                }
                if cell.streams.store(subject.clone(), headers, record.encode_to_vec().into()).await? != seq {
                    return Err(Fault::Overtaken(None));
                }
                records.push(record);
            }
            Ok(records)
        }
    }
}
