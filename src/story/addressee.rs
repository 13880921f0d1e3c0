//! Guesses whom a line is for.

use std::collections::VecDeque;

use glam::DVec3;
use smallvec::SmallVec;

use super::{ActorId, Story, language};
use crate::time::Time;

/// The most words in a call, as in "my dear Lady Bracknell".
const LONGEST_CALL: usize = 5;
/// The most calls in a line to look for in the cast, so that long texts and large casts don't multiply.
const MOST_CALLS: usize = 16;
/// Metres beyond which only the person whom the talk points to is a candidate.
const EARSHOT: f64 = 15.0;
/// Metres between two people in conversation, assumed when one has no position.
const USUAL_DISTANCE: f64 = 2.0;

/// Whether a name in `to` means the whole room.
pub fn is_everyone(name: &str) -> bool {
    ["all", "everyone", "everybody"].iter().any(|word| name.eq_ignore_ascii_case(word))
}

/// Whom the line singles out: its one `stated` addressee, or whom its text calls by name.
#[inline]
pub fn named(story: &Story, at: Time, speaker: ActorId, stated: &[ActorId], text: &str) -> Option<ActorId> {
    match stated {
        [_] => candidates(story, at, speaker, stated).next(),
        _ if text.is_empty() => None,
        _ => called(story, candidates(story, at, speaker, stated), text),
    }
}

/// The other side of the exchange, when nobody is [`named`]. It is one of the `stated` addressees, if there are any.
#[inline]
pub fn guess(story: &Story, at: Time, speaker: ActorId, stated: &[ActorId], text: &str) -> Option<ActorId> {
    let (cast, talk) = (&story.stage.cast, &story.talk);
    let eligible =
        |&id: &ActorId| id != speaker && cast[id].present_at(at) && (stated.is_empty() || stated.contains(&id));
    let recent = if text.is_empty() { None } else { talk.remarks.likeliest(speaker, at, eligible) };
    let expected = recent.or_else(|| talk.floor.into_iter().flatten().chain(stated.iter().copied()).find(eligible));
    if cast[speaker].last_known.0.is_none() {
        return expected;
    }
    best_placed(story, speaker, candidates(story, at, speaker, stated), expected).or(expected)
}

/// Those on stage among the `stated` addressees or, if there are none, among the whole cast.
fn candidates(story: &Story, at: Time, speaker: ActorId, stated: &[ActorId]) -> impl Iterator<Item = ActorId> {
    let cast = &story.stage.cast;
    let anyone = cast.iter().map(|(id, _)| id).take(if stated.is_empty() { usize::MAX } else { 0 });
    stated.iter().copied().chain(anyone).filter(move |&id| id != speaker && cast[id].present_at(at))
}

/// What is remembered of a line, to tell who will be answered.
#[derive(Clone, Copy)]
pub struct Remark {
    speaker: ActorId,
    named: Option<ActorId>,
    end: Time,
    /// How strongly it draws a reply: about one for each word.
    pull: f32,
    /// Whether it was only such as "yeah".
    pub backchannel: bool,
}

impl Remark {
    /// Words beyond this many draw no more.
    const FULL: f32 = 8.0;
    const BACKCHANNEL_PULL: f32 = 0.7;

    /// Sums up a line. Its `duration` stands in for its words if it has no text.
    #[inline]
    pub fn new(speaker: ActorId, named: Option<ActorId>, text: &str, end: Time, duration: Time) -> Self {
        let backchannel = !text.is_empty() && language::is_backchannel(text);
        // Five bytes are about a word, in scripts without spaces too.
        let words = if text.is_empty() { duration.secs() as f32 * 3.0 } else { text.len() as f32 / 5.0 };
        let asks = text.ends_with(['?', '？', '؟']);
        let pull = words.clamp(1.0, Self::FULL) * if asks { 2.0 } else { 1.0 };
        Self { speaker, named, end, pull: if backchannel { Self::BACKCHANNEL_PULL } else { pull }, backchannel }
    }
}

/// The latest remarks, oldest first.
#[derive(Default)]
pub struct Remarks(VecDeque<Remark>);

impl Remarks {
    const KEPT: usize = 16;
    /// How much more a remark draws a reply from the person whom it named.
    const NAMED_PULL: f32 = 8.0;

    /// Remembers one more.
    #[inline]
    pub fn add(&mut self, remark: Remark) {
        if self.0.len() == Self::KEPT {
            self.0.pop_front();
        }
        self.0.push_back(remark);
    }

    /// Notes that someone stopped sooner than expected.
    pub fn cut_short(&mut self, speaker: ActorId, at: Time) {
        if let Some(remark) = self.0.iter_mut().rfind(|remark| remark.speaker == speaker) {
            remark.end = remark.end.min(at);
        }
    }

    /// Whether someone else is still saying something of substance.
    pub fn talked_over(&self, speaker: ActorId, at: Time) -> bool {
        self.0.iter().any(|remark| remark.speaker != speaker && !remark.backchannel && remark.end > at)
    }

    /// Whom the speaker named, if they have held the floor since; otherwise who has said most, most lately.
    fn likeliest(&self, speaker: ActorId, at: Time, eligible: impl Fn(&ActorId) -> bool) -> Option<ActorId> {
        let own = self.0.iter().rev().take_while(|remark| remark.speaker == speaker || remark.backchannel);
        let kept = own.filter(|remark| remark.speaker == speaker).find_map(|remark| remark.named);
        kept.filter(&eligible).or_else(|| {
            let mut totals = SmallVec::<[(ActorId, f32); Self::KEPT]>::new();
            for remark in self.0.iter().filter(|remark| eligible(&remark.speaker)) {
                let fading = 1.0 + (at - remark.end).secs().max(0.0) as f32;
                let boost = if remark.named == Some(speaker) { Self::NAMED_PULL } else { 1.0 };
                let pull = remark.pull * boost / (fading * fading);
                match totals.iter_mut().find(|(id, _)| *id == remark.speaker) {
                    Some((_, total)) => *total += pull,
                    None => totals.push((remark.speaker, pull)),
                }
            }
            totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
        })
    }
}

/// Whoever is best by facing and distance, with a head start for the `expected` one.
fn best_placed(
    story: &Story,
    speaker: ActorId,
    candidates: impl Iterator<Item = ActorId>,
    expected: Option<ActorId>,
) -> Option<ActorId> {
    let cast = &story.stage.cast;
    let (position, facing) = cast[speaker].last_known;
    let (position, facing) = (position?, facing.unwrap_or(DVec3::ZERO));
    // Up to 2 for being near, halved at 4 m; up to 2 for being faced, halved at 33 degrees; 1 for being expected.
    let score = |distance: f64, cosine: f64| 2.0 / (1.0 + distance / 4.0) + 2.0 * cosine.max(0.0).powi(4);
    let scored = candidates.filter_map(|id| {
        let is_expected = Some(id) == expected;
        let Some(other) = cast[id].last_known.0 else {
            return is_expected.then(|| (score(USUAL_DISTANCE, 0.0) + 1.0, id));
        };
        let offset = other - position;
        (is_expected || offset.length_squared() <= EARSHOT * EARSHOT).then(|| {
            let distance = offset.length().max(1e-6);
            (score(distance, offset.dot(facing) / distance) + f64::from(is_expected), id)
        })
    });
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, id)| id)
}

/// Words that may be someone's name, used to call them.
struct Call<'a> {
    words: SmallVec<[&'a str; LONGEST_CALL]>,
    /// How many of the first are such as "my dear".
    courtesies: usize,
}

impl<'a> Call<'a> {
    fn new(words: &[&'a str]) -> Self {
        let courtesies = words[..words.len() - 1].iter().take_while(|word| language::is_form_of_address(word)).count();
        Self { words: words.into(), courtesies }
    }

    /// 2 for the whole of a name, 1 for a part that can stand for it, and otherwise 0.
    fn fit(&self, name: &[&str]) -> u8 {
        let same = |a: &[&str], b: &[&str]| a.iter().zip(b).all(|(a, b)| same_word(a, b));
        let spare = self.words.len().checked_sub(name.len()).filter(|&spare| spare <= self.courtesies);
        if !name.is_empty() && spare.is_some_and(|spare| same(&self.words[spare..], name)) {
            return 2;
        }
        let stands_for_it = |word: &str| word.len() > 2 && !word.starts_with(char::is_numeric);
        let core = &self.words[self.courtesies..];
        u8::from(name.windows(core.len()).any(|part| same(core, part)) && stands_for_it(core[0]) && !self.is_courtesy())
    }

    /// Whether it is only a "yes" or a "sir", which is no part of a name worth going by.
    fn is_courtesy(&self) -> bool {
        self.words.last().is_some_and(|word| language::is_form_of_address(word))
    }
}

/// The first of the candidates whom the text calls by name. A name that is only spoken of does not count.
fn called(story: &Story, candidates: impl Iterator<Item = ActorId>, text: &str) -> Option<ActorId> {
    let calls = calls(text);
    if calls.is_empty() {
        return None;
    }
    // Most of a large cast is ruled out by lacking a letter of each call's last word.
    let needed: SmallVec<[u64; MOST_CALLS]> =
        calls.iter().flat_map(|call| call.words.last()).map(|w| letters(w)).collect();
    // For each call, the best fit so far and who has it, if only one does.
    let mut found = [(0, None); MOST_CALLS];
    let mut name = SmallVec::<[&str; 4]>::new();
    for id in candidates {
        let typed = story.stage.cast[id].name.as_str();
        let held = letters(typed);
        if needed.iter().all(|needed| needed & !held != 0) {
            continue;
        }
        name.clear();
        name.extend(words(typed));
        for (call, best) in calls.iter().zip(&mut found) {
            match call.fit(&name) {
                fit if fit > best.0 => *best = (fit, Some(id)),
                fit if fit == best.0 && best.1 != Some(id) => best.1 = None,
                _ => {}
            }
        }
    }
    found.into_iter().find_map(|(_, id)| id)
}

/// Short clauses, and the ends of clauses where a comma may have been left out. Of too many, the first and last stay.
fn calls(text: &str) -> SmallVec<[Call<'_>; 4]> {
    let mut calls = SmallVec::<[Call; 4]>::new();
    let mut clause = SmallVec::<[&str; 24]>::new();
    for text in language::clauses(text) {
        clause.clear();
        clause.extend(words(text));
        let count = clause.len();
        let whole = (1..=LONGEST_CALL).contains(&count).then_some(&clause[..]);
        let lengths = 1..count.min(4);
        let openings =
            lengths.clone().filter(|&n| language::may_follow_name(clause[n - 1], clause[n])).map(|n| &clause[..n]);
        let starts = lengths.map(|n| count - n);
        let endings = starts.filter(|&from| language::may_precede_name(clause[from - 1])).map(|from| &clause[from..]);
        for words in whole.into_iter().chain(openings).chain(endings) {
            if calls.len() == MOST_CALLS {
                calls.remove(MOST_CALLS / 2);
            }
            calls.push(Call::new(words));
        }
    }
    calls
}

/// A bit for each ASCII letter or digit in a text, whatever its case.
fn letters(text: &str) -> u64 {
    let mut bits = 0;
    for &byte in text.as_bytes() {
        bits |= u64::from(byte.is_ascii_alphanumeric()) << ((byte | 0x20) % 96 % 64);
    }
    bits
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '\'' | '’'));
    parts.map(|word| word.trim_matches(['\'', '’'])).filter(|word| !word.is_empty())
}

/// Whether two words are the same in any letter case. A lone letter must match exactly, or "a" would call actor A.
fn same_word(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        return if a.len() == 1 { a == b } else { a.eq_ignore_ascii_case(b) };
    }
    let fold = |c: char| if c == '’' { '\'' } else { c }.to_lowercase();
    a.chars().flat_map(fold).eq(b.chars().flat_map(fold))
}
