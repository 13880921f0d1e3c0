//! Cuts text into sentences and clauses, and times them.

/// The breath that goes with every sentence, in seconds.
const PAUSE: f64 = 0.3;
/// A letter of an alphabet, or the gap between two words: about 15 a second.
const LETTER: f64 = 0.065;
/// A full stop after one of these ends nothing.
const ABBREVIATIONS: [&str; 12] = ["mr", "mrs", "ms", "dr", "st", "prof", "rev", "capt", "sgt", "lt", "col", "vs"];

/// One sentence, with the punctuation that follows it.
pub struct Sentence<'a> {
    pub text: &'a str,
    /// Whether it has a question mark.
    pub asks: bool,
}

/// Seconds that it takes to say this.
pub fn speaking_time(text: &str) -> f64 {
    sentences(text).map(|sentence| sentence.seconds()).sum()
}

impl Sentence<'_> {
    /// How long it takes to say. A run of spaces and punctuation counts as one gap, so layout changes nothing.
    pub fn seconds(&self) -> f64 {
        let (mut total, mut in_word) = (PAUSE, false);
        for c in self.text.chars() {
            let seconds = sound(c);
            total += seconds.unwrap_or(if in_word { LETTER } else { 0.0 });
            in_word = seconds.is_some();
        }
        if in_word { total + LETTER } else { total }
    }
}

/// Seconds for a character that is spoken, by how much of a syllable its script packs into one.
fn sound(c: char) -> Option<f64> {
    Some(match c {
        'a'..='z' | 'A'..='Z' => LETTER,
        '0'..='9' => 0.25,
        // Thai and Lao, Myanmar, Khmer: tone marks count too, as they stand inside words.
        '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{1049}' | '\u{1780}'..='\u{17d3}' => 0.08,
        _ if !c.is_alphanumeric() => return None,
        // Hebrew, Arabic and the Indic scripts leave vowels unwritten.
        '\u{590}'..='\u{dff}' => 0.085,
        // Kana, at a mora each.
        '\u{3040}'..='\u{30ff}' | '\u{ff66}'..='\u{ff9f}' => 0.13,
        // Ethiopic and Hangul, at a syllable each.
        '\u{1200}'..='\u{137f}' | '\u{ac00}'..='\u{d7af}' => 0.17,
        // Han.
        '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}' => 0.22,
        _ => LETTER,
    })
}

/// The sentences of a text. There is at least one.
pub fn sentences(text: &str) -> impl Iterator<Item = Sentence<'_>> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let (mut begun, mut ended, mut asks, mut greek) = (false, false, false, false);
        for (at, c) in text.char_indices() {
            if ended && (c.is_alphanumeric() || c == '¿') {
                rest = Some(&text[at..]);
                return Some(Sentence { text: &text[..at], asks });
            }
            if c.is_alphanumeric() {
                (begun, greek) = (true, matches!(c, '\u{386}'..='\u{3ce}'));
                continue;
            }
            // Greek is typed with a semicolon for its question mark.
            let question = is_question_mark(c) || (greek && c == ';');
            asks |= question;
            // The Spanish opening mark and the Armenian one stand before the end.
            let closes = question && !matches!(c, '¿' | '՞');
            ended |= begun && (closes || is_stop(c) || (c == '.' && is_full_stop(text, at)));
        }
        Some(Sentence { text, asks })
    })
}

/// The stretches between punctuation marks.
pub fn clauses(text: &str) -> impl Iterator<Item = &str> {
    let mut from = 0;
    let breaks = text.char_indices().filter(|&(at, c)| match c {
        '.' => is_full_stop(text, at),
        '-' => text[at + 1..].starts_with(['-', ' ']),
        ',' | ';' | ':' | '—' | '–' | '…' | '¡' | '，' | '、' | '،' => true,
        _ => is_stop(c) || is_question_mark(c),
    });
    breaks.chain([(text.len(), ' ')]).map(move |(at, c)| &text[std::mem::replace(&mut from, at + c.len_utf8())..at])
}

fn is_question_mark(c: char) -> bool {
    matches!(c, '?' | '¿' | '？' | '﹖' | '︖' | '؟' | '⸮' | '\u{37e}' | '՞' | '፧' | '‽' | '⁇' | '⁈' | '⁉' | '❓' | '❔')
        // Limbu, Coptic, Vai, Bamum, Chakma, Adlam.
        || matches!(c, '\u{1945}' | '\u{2cfa}' | '\u{2cfb}' | '\u{a60f}' | '\u{a6f7}' | '\u{11143}' | '\u{1e95f}')
}

fn is_stop(c: char) -> bool {
    matches!(c, '!' | '！' | '。' | '｡' | '।' | '۔' | '։' | '።' | '။' | '។')
}

/// Whether the dot at `at` ends a sentence, unlike those of "3.5", "Mr. Worthing" and "I... I don't know".
fn is_full_stop(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    let word = &before[before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
    !before.ends_with('.')
        && !after.starts_with(|c: char| c == '.' || c.is_alphanumeric())
        && !ABBREVIATIONS.iter().any(|short| word.eq_ignore_ascii_case(short))
}
