//! `serve --durable` as real processes on real JetStream. Needs `nats-server` and `openssl` on the PATH.
#![cfg(feature = "daemon")]

mod chaos;
mod cluster;
mod credentials;
#[path = "../daemon/harness/mod.rs"]
mod harness;
mod jetstream;
mod load;
mod proxy;
mod sharing;
mod storage;
mod survival;
