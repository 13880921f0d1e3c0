//! Roll-up captions, as live television and automatic transcribers write them: each shows the last rows again.

use super::{caption_text, captions::Cue};

/// Roll-up captions show at most four rows.
const MOST_REPEATED: usize = 3;
/// Seconds between captions that follow straight on.
const GAP: f64 = 0.1;

/// Takes out the rows that were already on screen, if most captions have them. Elsewhere a repeat is said twice.
pub fn remove_repeats(cues: &mut [Cue], webvtt: bool) {
    if cues.len() < 3 || cues.iter().all(|cue| cue.text.lines().nth(1).is_none()) {
        return;
    }
    let repeats: Vec<_> = cues.windows(2).map(|pair| repeated(&pair[0], &pair[1], webvtt)).collect();
    if repeats.iter().filter(|&&rows| rows > 0).count() * 2 > cues.len() {
        for (cue, rows) in cues[1..].iter_mut().zip(repeats) {
            cue.text = cue.text.split_inclusive('\n').skip(rows).collect();
        }
    }
}

/// How many rows at the end of one caption begin the next.
fn repeated(before: &Cue, cue: &Cue, webvtt: bool) -> usize {
    if (cue.start - before.end).abs() > GAP {
        return 0;
    }
    let words = |row| caption_text::words(row, webvtt);
    let last: Vec<_> = before.text.lines().rev().take(MOST_REPEATED).map(words).collect();
    let first: Vec<_> = cue.text.lines().take(last.len()).map(words).collect();
    (1..=first.len()).rfind(|&rows| first[..rows].iter().eq(last[..rows].iter().rev())).unwrap_or(0)
}
