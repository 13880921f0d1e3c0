//! What the story fills in when the sender leaves it out.

mod addressees;
mod corpus;
#[path = "../../benches/meetings/mod.rs"]
mod meetings;
mod values;
