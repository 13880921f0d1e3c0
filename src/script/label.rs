//! The name at the start of a line: `JACK (aside): …` in transcripts and captions, `Jack.  …` in printed plays.

use super::{names, sounds, text, timestamp};

const LONGEST: usize = 128;
/// Words that a name may have in lower case.
const JOINERS: [&str; 10] = ["and", "&", "of", "the", "to", "de", "la", "van", "von", "der"];
/// Words whose full stop does not end a name.
const TITLES: [&str; 12] = ["mr", "mrs", "ms", "dr", "st", "rev", "hon", "prof", "capt", "col", "sgt", "lt"];
/// Words that often come before a colon, and are never a character.
const ASIDES: [&str; 14] = [
    "note",
    "please note",
    "editor's note",
    "nb",
    "n.b.",
    "ps",
    "p.s.",
    "tip",
    "hint",
    "warning",
    "important",
    "example",
    "for example",
    "remember",
];

/// What ends a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// `Jack: …`
    Colon,
    /// `Jack.  …`
    Stop,
    /// `[Jack] …`
    Brackets,
    /// `Jack - …`
    Dash,
    /// `Jack  0:05`, with the words below.
    Time,
}

/// What may be a speaker's name. Whether it is one depends on the rest of the file.
pub struct Label<'a> {
    pub name: &'a str,
    /// A time written before or after the name.
    pub at: Option<f64>,
    /// Only a direction follows the name, with no mark.
    pub unmarked: bool,
    pub words: &'a str,
}

impl<'a> Label<'a> {
    pub fn find(line: &'a str, mark: Mark) -> Option<Self> {
        let (at, line) = leading_time(line).map_or((None, line), |(at, rest)| (Some(at), rest));
        let (name, words, at) = match mark {
            Mark::Colon | Mark::Stop => return Self::punctuated(line, mark, at),
            Mark::Brackets => {
                let (name, words) = line.strip_prefix('[')?.split_once(']')?;
                let is_person = name.len() <= LONGEST && !name.ends_with('.') && !sounds::is_sound(name);
                is_person.then_some((name, words.trim_start_matches(':'), at))?
            }
            Mark::Dash => {
                let splits = [" - ", " -- ", " – ", " — "].into_iter().filter_map(|dash| line.split_once(dash));
                splits.min_by_key(|(name, _)| name.len()).map(|(name, words)| (name, words, at))?
            }
            Mark::Time => {
                let (name, time) = line.rsplit_once([' ', '\t'])?;
                (name, "", Some(clock_time(time.trim_matches(['(', ')', '[', ']']))?))
            }
        };
        let name = name.split('(').next()?.trim_matches(['*', ' ', '\t']);
        (is_name(name) && !name.contains(':')).then_some(Self { name, at, unmarked: false, words })
    }

    fn punctuated(line: &'a str, mark: Mark, mut at: Option<f64>) -> Option<Self> {
        let (name, mut rest) = match line.strip_prefix('[').and_then(|line| line.split_once(']')) {
            Some(bracketed) if mark == Mark::Colon => bracketed,
            _ => line.split_at(name_end(line, mark)?),
        };
        let mut directed = false;
        while let Some((inside, after)) =
            rest.trim_start().strip_prefix(['(', '[', '（']).and_then(|rest| rest.split_once([')', ']', '）']))
        {
            (at, rest, directed) = (at.or_else(|| clock_time(inside)), after, true);
        }
        let marks: &[char] = if mark == Mark::Colon { &[':', '：'] } else { &['.'] };
        let marked = rest.trim_start_matches([' ', '*', '_']).strip_prefix(marks);
        let words = marked.or((directed && mark == Mark::Stop).then_some(rest))?;
        let name = name.trim_matches(['*', ' ', '\t']);
        // The colons of `7:35` and `https://` end no name.
        let split_word = words.starts_with("//")
            || (name.ends_with(|c: char| c.is_ascii_digit()) && words.starts_with(|c: char| c.is_ascii_digit()));
        (is_name(name) && !split_word).then_some(Self { name, at, unmarked: marked.is_none(), words })
    }

    pub fn key(&self) -> String {
        names::key(self.name)
    }

    pub fn is_capitals(&self) -> bool {
        text::is_capitals(self.name)
    }

    /// Whether it is written as a proper name, as far as its alphabet can show.
    pub fn is_proper(&self) -> bool {
        let mut words = self.name.split_whitespace();
        let small = |word: &str| word.starts_with(char::is_lowercase);
        !small(self.name) && words.all(|word| !small(word) || JOINERS.contains(&word))
    }
}

fn name_end(line: &str, mark: Mark) -> Option<usize> {
    let start = &line[..line.floor_char_boundary(LONGEST + 1)];
    let mut ends = start.char_indices().filter(|&(at, c)| match c {
        '(' | '[' | '（' | ':' | '：' => true,
        '.' if mark == Mark::Stop => {
            let word = start[..at].rsplit(' ').next().unwrap_or("");
            !text::is_one_of(word, &TITLES) && !line[at + 1..].starts_with(|c: char| c.is_alphanumeric() || c == '.')
        }
        _ => false,
    });
    ends.next().map(|(at, _)| at)
}

fn is_name(name: &str) -> bool {
    let ends_sentence = |word: &str| {
        word.strip_suffix('.')
            .is_some_and(|word| word.len() > 3 && !word.contains('.') && !text::is_one_of(word, &TITLES))
    };
    name.len() <= LONGEST
        && name.contains(char::is_alphabetic)
        && !name.contains(['!', '?', '"', '“', '”', ';', '。', '！', '？', '，', '、'])
        && name.split_whitespace().count() <= 5
        && !text::is_one_of(name, &ASIDES)
        && !name.split_whitespace().any(ends_sentence)
}

fn clock_time(text: &str) -> Option<f64> {
    text.contains(':').then(|| timestamp::seconds(text).ok())?
}

/// `[00:01:02] …` or `00:01:02 - …`
fn leading_time(line: &str) -> Option<(f64, &str)> {
    let (time, rest) = match line.strip_prefix(['[', '(']) {
        Some(bracketed) => bracketed.split_once([']', ')'])?,
        None if line.starts_with(|c: char| c.is_ascii_digit()) => {
            // A date may come first, so the time ends at the first space after a colon.
            let colon = line.find(':')?;
            line.split_at(colon + line[colon..].find([' ', '\t'])?)
        }
        None => return None,
    };
    Some((clock_time(time)?, rest.trim_start_matches([' ', '\t', '-', '–'])))
}
