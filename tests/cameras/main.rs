//! Cameras, judged by projecting what the director sends with maths that shares nothing with its own.

#[cfg(feature = "daemon")]
mod audit;
mod axes;
mod framings;
mod moves;
mod obstacles;
mod props;
mod support;
