//! A running scene, told as events.
