//! Finds whom a text calls by name.

use smallvec::SmallVec;

use super::{ActorId, Cast, language};

/// The most words in a call, as in "my dear Lady Bracknell".
const LONGEST_CALL: usize = 5;
/// The most calls in a line to look for in the cast, so that long texts and large casts don't multiply.
const MOST_CALLS: usize = 16;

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
pub fn called(cast: &Cast, candidates: impl Iterator<Item = ActorId>, text: &str) -> Option<ActorId> {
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
        let typed = cast[id].name.as_str();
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
