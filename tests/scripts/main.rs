//! Reading scripts.

mod corpus;
mod formats;
mod mangled;
mod samples;
mod shot_lists;
mod support;
