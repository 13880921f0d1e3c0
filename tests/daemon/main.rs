//! The daemon as a real process, with a real broker and real clients. Needs these on the PATH:
//! `nats-server`, `grpcurl`, `openssl`, `curl`, `prlimit` and `prometheus`.
#![cfg(feature = "daemon")]

mod access;
mod broker;
mod command_line;
mod deploy;
mod films;
mod grpc;
mod harness;
mod limits;
mod operating;
mod recording;
mod web;
