//! The list under `CHARACTERS`, whose `JACK: a pirate` would pass for speech.

use foldhash::HashSet;

use super::{
    error::Skipped,
    label::{Label, Mark},
    play,
};

/// In lines.
const LONGEST: usize = 100;

/// A script's lines, less its lists of characters.
pub fn remove<'a>(lines: &[(usize, &'a str)], skipped: &mut Skipped) -> Vec<(usize, &'a str)> {
    let mut kept = Vec::with_capacity(lines.len());
    let mut index = 0;
    while let Some(&(number, row)) = lines.get(index) {
        let titled = play::starts_paragraph(lines, index) && play::is_cast_list(row);
        index += 1;
        if !titled {
            kept.push((number, row));
            continue;
        }
        // The list ends with its paragraph or, if it gives each person one, at a heading that follows soon.
        let rest = &lines[index..lines.len().min(index + LONGEST)];
        let blanks = rest.iter().take_while(|(_, row)| row.is_empty()).count();
        let paragraph = rest[blanks..].iter().position(|(_, row)| row.is_empty()).map(|rows| blanks + rows);
        let heading = rest.iter().position(|(_, row)| play::is_heading(row));
        let listed = paragraph.filter(|&end| end > blanks + 1 && heading.is_none_or(|heading| end < heading));
        let end = listed.or(heading).or(paragraph);
        let speech = first_speech(&rest[..end.unwrap_or(rest.len())]);
        for &(line, row) in &rest[..speech.or(end).unwrap_or(0)] {
            skipped.add(line, row, "as a list of the cast");
            index += 1;
        }
    }
    kept
}

/// A list keeps to one form, names nobody twice, and neither asks nor exclaims.
fn first_speech(rows: &[(usize, &str)]) -> Option<usize> {
    let (mut named, mut plain) = (HashSet::default(), false);
    rows.iter().position(|(_, row)| match Label::find(row, Mark::Colon) {
        Some(label) => (plain && named.is_empty()) || !named.insert(label.key()) || label.words.contains(['?', '!']),
        None => {
            plain |= !row.is_empty();
            false
        }
    })
}
