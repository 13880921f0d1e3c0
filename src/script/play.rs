//! The lines of a printed script that nobody speaks.

use super::text::{self, after, is_one_of};

const NUMBERS: [&str; 21] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "first", "second", "third",
    "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "last",
];

/// The numbered lines of a text, less any Project Gutenberg header and licence.
pub fn body(text: &str) -> Vec<(usize, &str)> {
    let mut body = Vec::new();
    // Where the header would have begun, should a start marker turn up.
    let (mut header, mut inside) = (0, true);
    for (number, line) in text::lines(text) {
        let line = line.trim();
        let marker = line.strip_prefix("***").filter(|_| line.to_ascii_uppercase().contains("PROJECT GUTENBERG"));
        match marker.map(str::trim_start) {
            Some(marker) if after(marker, "START OF").is_some() => {
                body.truncate(header);
                // A second book starts afresh, so that its title is not the last speech running on.
                body.push((number, "SCENE"));
                (header, inside) = (body.len(), true);
            }
            Some(marker) if after(marker, "END OF").is_some() => (header, inside) = (body.len(), false),
            _ if ["End of the Project Gutenberg", "End of Project Gutenberg"]
                .iter()
                .any(|end| line.starts_with(end)) =>
            {
                (header, inside) = (body.len(), false);
            }
            _ if inside => body.push((number, line)),
            _ => {}
        }
    }
    body
}

/// `INT. HOUSE - DAY` and its kin.
pub fn is_slug_line(line: &str) -> bool {
    let mut rests = ["INT", "EXT", "EST", "INT/EXT", "I/E", "I./E"].iter().filter_map(|start| after(line, start));
    rests.any(|rest| rest.starts_with(['.', ' ']))
}

/// `ACT II`, `Scene 3: the dock`, `FIRST ACT`, `# The dock` or a screenplay's heading.
pub fn is_heading(line: &str) -> bool {
    let plain = line.trim_start_matches(['#', '*', '_', '=', '-', '[', ' ']);
    let mut words = plain.split_inclusive([' ', '.', ':', ',', '-', '—', ']']).filter(|word| *word != " ");
    let mut word = || words.next().unwrap_or("");
    let (first, second, third) = (word(), word(), word());
    let is_division = |word| is_one_of(letters(word), &["act", "scene"]);
    // What follows must be set off, or `Act one more time` would be a heading.
    let set_off = !second.ends_with(' ') || !text::has_words(third) || is_division(third) || text::is_capitals(plain);
    (is_division(first) && (second.is_empty() || first.ends_with(':')) && plain.starts_with(char::is_uppercase))
        || (is_division(first) && is_number(letters(second)) && set_off)
        || (is_number(letters(first)) && is_division(second) && third.is_empty())
        || (is_slug_line(plain) && text::is_capitals(plain))
        || (line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
}

/// Whether a line follows a blank one or a heading.
pub fn starts_paragraph(lines: &[(usize, &str)], index: usize) -> bool {
    index == 0 || lines[index - 1].1.is_empty() || is_heading(lines[index - 1].1)
}

fn letters(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric())
}

fn is_number(word: &str) -> bool {
    let roman = !word.is_empty() && word.chars().all(|c| "IVXLivx".contains(c));
    roman || word.starts_with(|c: char| c.is_ascii_digit()) || is_one_of(word, &NUMBERS)
}

/// The title over a list of the characters.
pub fn is_cast_list(line: &str) -> bool {
    let title = letters(line);
    let title = after(title, "the ").unwrap_or(title);
    is_one_of(title, &["cast", "characters", "cast of characters", "persons in the play", "persons of the play"])
        || after(title, "dramatis person").is_some()
}

/// `Title: …` and the like.
pub fn is_front_matter(line: &str) -> bool {
    const KEYS: [&str; 19] = [
        "title",
        "credit",
        "author",
        "authors",
        "source",
        "draft date",
        "date",
        "contact",
        "copyright",
        "notes",
        "revision",
        "language",
        "time",
        "place",
        "setting",
        "location",
        "attendees",
        "participants",
        "transcript",
    ];
    line.split_once(':').is_some_and(|(key, _)| is_one_of(key.trim(), &KEYS))
}

/// A direction that has no closed brackets round it: `CURTAIN`, `Enter Jack.`, `[Exit.`
pub fn is_direction(line: &str) -> bool {
    let plain = letters(line);
    let moves = ["Enter", "Re-enter", "Exit", "Exeunt"]
        .iter()
        .filter_map(|verb| plain.strip_prefix(verb))
        .any(|rest| rest.is_empty() || rest.strip_prefix(' ').is_some_and(|who| who.starts_with(char::is_uppercase)));
    (moves && !line.contains([']', ')']))
        || is_one_of(plain, &["curtain", "act drop", "tableau", "the end", "blackout", "intermission", "finis"])
        || (text::is_capitals(plain)
            && (plain.starts_with("END OF ") || plain.starts_with("FADE ") || plain == "CUT TO"))
}
