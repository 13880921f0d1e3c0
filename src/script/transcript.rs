//! Transcripts and printed plays: a name, then what they say, until the next name.
//!
//! One line cannot show whether `Listen:` or `Well.` is a name. So the whole file is surveyed first, for how it marks
//! names and for which of them come again.

use foldhash::HashMap;

use super::{
    annotated::{self, Turn},
    cast_list,
    draft::{Scene, Speech, Start},
    error::Skipped,
    label::{Label, Mark},
    names,
    play::{self, starts_paragraph},
    text,
};

/// Words that are often a whole sentence at the start of a paragraph, and never a character.
const SENTENCES: [&str; 16] = [
    "yes",
    "no",
    "oh",
    "ah",
    "well",
    "good",
    "right",
    "okay",
    "ok",
    "thanks",
    "sorry",
    "night",
    "morning",
    "evening",
    "afternoon",
    "later",
];

/// A direction of no more words than this, such as `Enter Mrs. Cole.`, is passed over without a note.
const PLAIN_DIRECTION: usize = 4;

/// How a file would be labelled if it used one mark.
struct Survey {
    mark: Mark,
    counts: HashMap<String, usize>,
    /// Labels that could hardly be anything else.
    sure: usize,
    /// Speeches are paragraphs, so a line inside one is probably wrapped text.
    by_paragraph: bool,
    /// Names are in capitals.
    capitals: bool,
    /// Most labels are `Jack to Gibbs`, so that is not a name like `Servant to Capulet`.
    addressed: bool,
}

impl Survey {
    /// Colons are assumed, unless another mark accounts for more of the file.
    fn best(lines: &[(usize, &str)]) -> Self {
        let [colons, stops, rarer @ ..] =
            [Mark::Colon, Mark::Stop, Mark::Brackets, Mark::Dash, Mark::Time].map(|mark| Self::new(lines, mark));
        let usual = if stops.sure > colons.sure.max(1) { stops } else { colons };
        let weight = |survey: &Self| (survey.sure, survey.counts.values().sum::<usize>());
        // One dash or time is as likely to be in a title.
        let rarer = rarer.into_iter().filter(|survey| survey.mark == Mark::Brackets || weight(survey).1 > 1);
        rarer.fold(usual, |best, survey| if weight(&survey) > weight(&best) { survey } else { best })
    }

    fn new(lines: &[(usize, &str)], mark: Mark) -> Self {
        let labels: Vec<_> = (0..lines.len())
            .filter_map(|index| Some((Label::find(lines[index].1, mark)?, starts_paragraph(lines, index))))
            .filter(|(label, _)| {
                !label.unmarked && !play::is_heading(label.name) && (mark == Mark::Colon || may_be_character(label))
            })
            .map(|(label, first)| (label.key(), label.is_capitals(), first))
            .collect();
        let mut counts = HashMap::default();
        for (key, ..) in &labels {
            *counts.entry(key.clone()).or_default() += 1;
        }
        let sure = || labels.iter().filter(|(key, capitals, _)| *capitals || counts[key] > 1);
        let (firsts, capitals) = (sure().filter(|label| label.2).count(), sure().filter(|label| label.1).count());
        let sure = sure().count();
        let addressed = labels.iter().filter(|(key, ..)| key.contains(" to ")).count() * 2 > labels.len();
        Self {
            mark,
            counts,
            addressed,
            sure,
            by_paragraph: firsts > 1 && firsts * 2 > sure,
            capitals: capitals * 2 > sure,
        }
    }

    fn count(&self, name: &str) -> usize {
        self.counts.get(&names::key(name)).copied().unwrap_or(0)
    }

    fn turn(&self, name: &str) -> Turn {
        if self.addressed { annotated::addressed(name) } else { Turn { speaker: name.to_owned(), to: Vec::new() } }
    }

    /// The label of a line, if it starts a speech.
    fn label<'a>(&self, lines: &[(usize, &'a str)], index: usize) -> Option<Label<'a>> {
        let line = lines[index].1;
        let Some(label) = Label::find(line, self.mark) else {
            return Label::find(line, Mark::Brackets)
                .filter(|label| self.count(label.name) > 0 && text::has_words(label.words));
        };
        let in_place = !self.by_paragraph || starts_paragraph(lines, index);
        // Wrapping can put a name at the start of a line, but seldom at the start of a sentence too.
        let set_off =
            || in_place || label.at.is_some() || lines[index - 1].1.ends_with(['.', '?', '!', '。', '？', '！']);
        let recurs = self.count(label.name) > 1;
        let accepted = match self.mark {
            Mark::Colon if label.is_capitals() || label.at.is_some() => true,
            Mark::Colon if label.is_proper() => recurs || set_off(),
            Mark::Colon => in_place && (recurs || (!self.capitals && label.name.split(' ').count() <= 3)),
            Mark::Stop if label.unmarked => in_place && names::several(label.name).all(|name| self.count(name) > 0),
            _ if !may_be_character(&label) => false,
            Mark::Brackets | Mark::Dash | Mark::Time => recurs || set_off(),
            Mark::Stop if self.capitals => (label.is_capitals() && (in_place || recurs)) || (in_place && recurs),
            Mark::Stop => in_place && (recurs || text::has_words(label.words)),
        };
        accepted.then_some(label)
    }
}

fn may_be_character(label: &Label) -> bool {
    label.is_proper() && !label.name.contains(',') && !text::is_one_of(label.name, &SENTENCES)
}

pub fn read(text: &str, skipped: &mut Skipped) -> Vec<Scene> {
    let text = text.replace('\u{a0}', " ");
    let lines = cast_list::remove(&play::body(&text), skipped);
    let survey = Survey::best(&lines);

    let (mut scenes, mut speeches) = (Vec::new(), Vec::<Speech>::new());
    // A direction with no bracket before it might be speech after all.
    let (mut in_direction, mut doubtful) = (false, false);
    for (index, &(line, row)) in lines.iter().enumerate() {
        let in_place = !survey.by_paragraph || starts_paragraph(&lines, index);
        let front_matter = speeches.is_empty() && play::is_front_matter(row);
        if (in_place || text::is_capitals(row)) && play::is_heading(row) {
            scenes.extend(scene(std::mem::take(&mut speeches)));
        } else if in_place && play::is_direction(row) && !awaits_words(&speeches) {
            in_direction = survey.by_paragraph;
            doubtful = !row.starts_with(['[', '(']);
            if doubtful && row.split_whitespace().count() > PLAIN_DIRECTION {
                skipped.add(line, row, "as a direction");
            }
        } else if let Some(label) =
            survey.label(&lines, index).filter(|label| !front_matter || survey.count(label.name) > 1)
        {
            let (Turn { speaker, to }, text) = (survey.turn(label.name), label.words.to_owned());
            let start = label.at.map_or(Start::Next, Start::At);
            speeches.push(Speech { line, speaker, to, text, start, ..Default::default() });
            in_direction = false;
        } else if row.is_empty() {
            in_direction = false;
        } else if in_direction {
            if doubtful {
                skipped.add(line, row, "as a direction");
            }
        } else if let Some(speech) = speeches.last_mut().filter(|_| !is_rule(row)) {
            speech.text.extend(["\n", row]);
        } else {
            skipped.add(line, row, "before anyone is named");
        }
    }
    scenes.extend(scene(speeches));
    scenes
}

/// The last name stood alone on its line, so whatever comes next is spoken.
fn awaits_words(speeches: &[Speech]) -> bool {
    speeches.last().is_some_and(|speech| speech.text.is_empty())
}

/// A row of stars or dashes.
fn is_rule(row: &str) -> bool {
    row.chars().all(|c| "*-=_~` ".contains(c))
}

fn scene(mut speeches: Vec<Speech>) -> Option<Scene> {
    speeches.retain_mut(|speech| {
        speech.text = text::spoken(&speech.text);
        !speech.text.is_empty()
    });
    (!speeches.is_empty()).then_some(Scene { label: None, speeches })
}
