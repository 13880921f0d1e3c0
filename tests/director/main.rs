//! The director, driven as a library.

mod clocks;
mod editing;
mod games;
mod refusals;
mod rules;
mod simulation;
mod support;
