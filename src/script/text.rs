//! Bytes to text, and text to the words that are spoken.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::error::Fault;

/// The text of a file, with every line ending as `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (text, malformed) = decode_lossy(bytes);
    // With no byte-order mark, UTF-16 passes for UTF-8 with a NUL beside each letter.
    if malformed || text.chars().take(2).any(|c| c == '\0') {
        let line = lines(&text).find(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER));
        return Err(Fault::new(line.map_or(1, |(number, _)| number), "this is not valid text; save the file as UTF-8"));
    }
    if text.trim_start().is_empty() {
        return Err(Fault::new(1, "the file is empty"));
    }
    Ok(text)
}

/// As [`decode`], but bad bytes are replaced, and the flag says whether there were any.
pub fn decode_lossy(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (mut text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') {
        // The first is what CRLF becomes when it is written in text mode again.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if text.contains("\x1b[") {
        // A chat log copied from a terminal has colour codes, which would hide its names.
        text = anstream::adapter::strip_str(&text).to_string().into();
    }
    (text, malformed)
}

/// Lines with their numbers. Files joined end to end have byte-order marks in the middle.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{feff}')))
}

/// One line, with single spaces, composed accents and no control characters.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for word in text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()) {
        if !tidied.is_empty() {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    if unicode_normalization::is_nfc(&tidied) { tidied } else { tidied.nfc().collect() }
}

/// Takes out sounds and stage directions. Round brackets inside a sentence are the speaker's own aside, and stay.
pub fn without_directions(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    // For each open bracket: where it is, and whether a sentence was under way there.
    let (mut square, mut round) = (Vec::new(), Vec::new());
    let mut mid_sentence = false;
    for c in text.chars() {
        let opened = match c {
            '[' | '【' | '［' => {
                square.push((kept.len(), mid_sentence));
                None
            }
            '(' | '（' => {
                round.push((kept.len(), mid_sentence));
                None
            }
            ']' | '】' | '］' => square.pop(),
            ')' | '）' => round.pop().filter(|&(_, mid_sentence)| !mid_sentence),
            _ => None,
        };
        if let Some((start, was_mid_sentence)) = opened {
            kept.truncate(start);
            mid_sentence = was_mid_sentence;
            for stack in [&mut square, &mut round] {
                while stack.pop_if(|(inner, _)| *inner >= start).is_some() {}
            }
        } else {
            kept.push(c);
            mid_sentence = c.is_alphanumeric() || (mid_sentence && !"\n.!?:…。！？：".contains(c));
        }
    }
    if kept.len() < text.len() && !has_words(&kept) { String::new() } else { kept }
}

/// The spoken words of a speech in a script, without directions or `*emphasis*`.
pub fn spoken(text: &str) -> String {
    let text = without_directions(text);
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    // Emphasis closes on a word. Where none does, a star is only a star, as in `dial *69`.
    let emphasised = text.match_indices('*').any(|(at, _)| !text[..at].ends_with(char::is_whitespace));
    while let Some(c) = chars.next() {
        let in_word = || plain.ends_with(char::is_alphanumeric);
        match c {
            '\\' => plain.push(chars.next_if(|next| "*_".contains(*next)).unwrap_or(c)),
            '_' if in_word() && chars.peek().is_some_and(|next| next.is_alphanumeric()) => plain.push(c),
            '*' if !emphasised => plain.push(c),
            '*' | '_' => {}
            _ => plain.push(c),
        }
    }
    tidy(&plain)
}

/// Whether there is a letter or a digit.
pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Whether there are capitals and no small letters.
pub fn is_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

/// Whether `word` is in a list, in any letter case.
pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// What follows `prefix`, in any letter case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}
