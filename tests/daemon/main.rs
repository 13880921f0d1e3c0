//! The daemon as a real process, with a real broker and real clients. Needs `nats-server` and `grpcurl` on the PATH.
#![cfg(feature = "daemon")]

mod broker;
mod command_line;
mod films;
mod grpc;
mod harness;
mod operating;
mod recording;
mod web;
