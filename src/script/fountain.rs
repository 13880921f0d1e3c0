//! Fountain screenplays. Only headings, cues and dialogue matter here; the rest is passed over.

use foldhash::HashSet;

use super::{
    draft::{Scene, Speech, Start},
    error::Skipped,
    label::{Label, Mark},
    names, play, text,
};

/// Marks where a note or boneyard was, since a line that held nothing else is no line at all, not a blank one.
const REMOVED: char = '\0';

pub fn read(text: &str, skipped: &mut Skipped) -> Vec<Scene> {
    let text = without(&without(text, "/*", "*/", None), "[[", "]]", Some("\n\n"));
    let lines = text::lines(&text).filter_map(|(number, line)| {
        let kept = line.replace(REMOVED, "");
        (kept.len() == line.len() || !kept.trim().is_empty()).then_some((number, kept))
    });
    let lines: Vec<_> = lines.collect();
    let row = |index: usize| lines.get(index).map_or("", |(_, line)| line.trim());

    let mut scenes = vec![Scene::default()];
    let mut known = HashSet::default();
    let mut index = (0..lines.len()).find(|&index| !row(index).is_empty()).unwrap_or(0);
    // A title page may have keys of its own beside the usual ones.
    let first_block = (index..).map(row).take_while(|row| !row.is_empty());
    if row(index).contains(':') && first_block.clone().any(play::is_front_matter) {
        index += first_block.count();
    }
    let (mut block_starts, mut headed, mut after_speech) = (true, false, false);
    while let Some(&(line, _)) = lines.get(index) {
        let current = row(index);
        index += 1;
        let set_apart = block_starts && (row(index).is_empty() || current.starts_with('.'));
        if is_heading(current) && (set_apart || (text::is_capitals(current) && !current.starts_with('.'))) {
            // What comes before the first heading is a scene only if someone speaks in it.
            scenes.pop_if(|scene| !headed && scene.speeches.is_empty());
            scenes.push(Scene { label: scene_number(current), speeches: Vec::new() });
            (block_starts, headed, after_speech) = (true, true, false);
        } else if let Some((speaker, dual)) = cue(current, &known).filter(|_| block_starts && !row(index).is_empty()) {
            known.insert(names::key(speaker));
            let mut words = String::new();
            // Two spaces keep a speech going over a blank line, unless every line has them or a new element follows.
            let padded = lines[index - 1].1.ends_with("  ");
            let goes_on = |index: usize| {
                let next = row(index + 1);
                !padded
                    && lines.get(index).is_some_and(|(_, blank)| blank == "  ")
                    && !(next.is_empty() || is_heading(next) || cue(next, &known).is_some())
            };
            while !row(index).is_empty() || goes_on(index) {
                words.extend([row(index).trim_start_matches('~'), "\n"]);
                index += 1;
            }
            let text = text::spoken(&words);
            let start = if dual && after_speech { Start::Together } else { Start::Next };
            after_speech = !text.is_empty();
            if let Some(scene) = scenes.last_mut().filter(|_| after_speech) {
                scene.speeches.push(Speech { line, speaker: speaker.to_owned(), text, start, ..Default::default() });
            }
        } else {
            let named = Label::find(current, Mark::Colon).map_or(current, |label| label.name);
            if named.len() <= names::LONGEST_NAME && known.contains(&names::key(named)) {
                skipped.add(line, current, "as action, though it names a speaker");
            } else if block_starts && !row(index).is_empty() && is_caseless_name(current) {
                skipped.add(line, current, "as action; put @ before a name that has no capitals");
            }
            block_starts = current.is_empty() || current.starts_with(['#', '=']) || is_transition(current);
        }
    }
    scenes
}

/// The first of several paragraphs that start with nothing but a name.
pub fn missed_cue(text: &str) -> Option<usize> {
    let text = without(text, "/*", "*/", None);
    let rows: Vec<_> = text::lines(&text).map(|(line, row)| (line, row.trim())).collect();
    let is_name = |row: &str| {
        let capitalised = |word: &str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
        row.split(' ').all(capitalised) && row.split(' ').count() <= 3 && !is_heading(row) && !is_transition(row)
    };
    let mut names = rows.windows(2).filter(|pair| pair[0].1.is_empty() && is_name(pair[1].1)).map(|pair| pair[1].0);
    names.next().filter(|_| names.next().is_some())
}

/// Takes out all from `open` to `close`, but for line ends. One that is unclosed, or reaches `limit`, is plain text.
fn without(text: &str, open: &str, close: &str, limit: Option<&str>) -> String {
    let mut kept = String::with_capacity(text.len());
    let blocks: Vec<_> = limit.map_or_else(|| vec![text], |limit| text.split_inclusive(limit).collect());
    for mut rest in blocks {
        while let Some((before, (inside, after))) =
            rest.split_once(open).and_then(|(before, after)| Some((before, after.split_once(close)?)))
        {
            kept.push_str(before);
            kept.push(REMOVED);
            kept.extend(inside.matches('\n').flat_map(|_| ['\n', REMOVED]));
            rest = after;
        }
        kept.push_str(rest);
    }
    kept
}

fn is_heading(line: &str) -> bool {
    line.strip_prefix('.').is_some_and(|forced| forced.starts_with(char::is_alphanumeric)) || play::is_slug_line(line)
}

fn is_transition(line: &str) -> bool {
    let fades = ["FADE IN", "FADE OUT", "FADE TO", "FADE UP"].iter().any(|fade| line.starts_with(fade));
    text::is_capitals(line) && (line.ends_with("TO:") || fades)
}

/// A few letters of a script that has no capitals, such as Japanese or Arabic.
fn is_caseless_name(line: &str) -> bool {
    let caseless = |c: char| c == ' ' || (c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase());
    line.chars().all(caseless) && line.chars().count() <= 20
}

/// The `2B` of `INT. HOUSE #2B#`.
fn scene_number(heading: &str) -> Option<String> {
    let (_, number) = heading.strip_suffix('#')?.rsplit_once('#')?;
    text::has_words(number).then(|| number.to_owned())
}

/// The character that a line names, and whether they speak over the one before.
fn cue<'a>(line: &'a str, known: &HashSet<String>) -> Option<(&'a str, bool)> {
    let (line, dual) = line.strip_suffix('^').map_or((line, false), |line| (line.trim_end(), true));
    if let Some(forced) = line.strip_prefix('@') {
        return (!names::bare(forced).is_empty()).then_some((forced, dual));
    }
    let (name, extension) = line.split_at(line.find('(').unwrap_or(line.len()));
    if line.starts_with(['!', '#', '=', '>', '~', '.', '['])
        || is_transition(line)
        || name.trim_end_matches(':').contains(':')
        || !(extension.is_empty() || extension.trim_end_matches([':', '*', '_']).ends_with(')'))
    {
        return None;
    }
    // Fountain wants capitals, but `Jack (CONT'D)`, or the bare name of someone who has spoken, is never action.
    let mut marks = extension.split(['(', ')']).map(|mark| mark.replace(['.', '\'', '’', ' '], ""));
    let marked = marks.any(|mark| text::is_one_of(&mark, &["VO", "OS", "OC", "CONTD", "CONT", "CONTINUED"]));
    let named = text::is_capitals(name)
        || (marked && name.contains(char::is_alphabetic) && name.split_whitespace().count() <= 4)
        || known.contains(&names::key(name));
    named.then_some((line, dual))
}
