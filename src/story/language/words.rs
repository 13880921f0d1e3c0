//! A sentence as English words, and the features that the model weighs.

use std::sync::LazyLock;

use foldhash::HashMap;
use smallvec::SmallVec;

/// What `config/language/words.txt` says of a word.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// What it counts as in a pattern of words: its class, or itself for a word of grammar.
    tag: Option<&'static str>,
    marks: u8,
}

const FILLER: u8 = 1;
const OPENER: u8 = 1 << 1;
const SHARED: u8 = 1 << 2;
const FOREIGN: u8 = 1 << 3;
const ADDRESS: u8 = 1 << 4;
const BEFORE_NAME: u8 = 1 << 5;
const AFTER_NAME: u8 = 1 << 6;

static LEXICON: LazyLock<HashMap<&str, Entry>> = LazyLock::new(|| {
    let mut lexicon = HashMap::<_, Entry>::default();
    let lines = include_str!("../../../config/language/words.txt").lines().filter(|line| !line.starts_with('#'));
    let mut list = "";
    for word in lines.flat_map(str::split_whitespace) {
        if let Some(name) = word.strip_suffix(':') {
            list = name;
            continue;
        }
        let entry = lexicon.entry(word).or_default();
        match list {
            "filler" => entry.marks |= FILLER,
            "opener" => entry.marks |= OPENER,
            "shared" => entry.marks |= SHARED,
            "foreign" => entry.marks |= FOREIGN,
            "address" => entry.marks |= ADDRESS,
            "before_name" => entry.marks |= BEFORE_NAME,
            "after_name" => entry.marks |= AFTER_NAME,
            "grammar" => entry.tag = entry.tag.or(Some(word)),
            class => entry.tag = entry.tag.or(Some(class)),
        }
    }
    lexicon
});

/// The entry of a word in any letter case, with or without its apostrophe.
fn look_up(word: &str) -> Entry {
    let mut folded = [0; 24];
    let mut length = 0;
    for (slot, byte) in folded.iter_mut().zip(word.bytes().filter(|&byte| byte != b'\'')) {
        (*slot, length) = (byte.to_ascii_lowercase(), length + 1);
    }
    str::from_utf8(&folded[..length]).ok().and_then(|word| LEXICON.get(word)).copied().unwrap_or_default()
}

/// Whether a text is only a listener's noises, such as "yeah" and "mm-hmm".
pub fn is_backchannel(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| look_up(word).marks & (FILLER | OPENER) != 0) && !text.contains('?')
}

/// Whether a word goes with a name when calling someone, as "hey", "dear" and "Miss" do.
pub fn is_form_of_address(word: &str) -> bool {
    look_up(word).marks & (ADDRESS | FILLER | OPENER) != 0
}

/// Whether a name that ends a clause after this word is a call, as in "come here jack".
pub fn may_precede_name(word: &str) -> bool {
    look_up(word).marks & BEFORE_NAME != 0
}

/// Whether a name that opens a clause before this word is a call, as in "jack come here" but not "will you come".
pub fn may_follow_name(name: &str, word: &str) -> bool {
    let entry = look_up(word);
    (entry.marks & AFTER_NAME != 0 || matches!(entry.tag, Some("VERB" | "WH"))) && look_up(name).tag.is_none()
}

/// One word of a sentence.
struct Word {
    span: std::ops::Range<usize>,
    entry: Entry,
}

/// A sentence without its letter case, punctuation and fillers, so that none of them can change its value.
pub struct Words {
    folded: String,
    words: SmallVec<[Word; 24]>,
    /// How many of the words only lead in, as "well" and "so" do.
    openers: usize,
}

impl Words {
    /// Reads a sentence.
    pub fn new(sentence: &str) -> Self {
        let (mut folded, mut words) = (String::with_capacity(sentence.len()), SmallVec::<[Word; 24]>::new());
        let is_apostrophe = |c: char| matches!(c, '\'' | '’');
        for typed in sentence.split(|c: char| !c.is_alphanumeric() && !is_apostrophe(c)) {
            let from = folded.len();
            for c in typed.trim_matches(is_apostrophe).chars() {
                match c {
                    // People leave apostrophes out, so they go; but "we're" is not "were", nor "he'll" "hell".
                    _ if is_apostrophe(c) => folded.extend(matches!(&folded[from..], "we" | "he").then_some('\'')),
                    _ if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
                    _ => folded.extend(c.to_lowercase()),
                }
            }
            if folded.len() > from {
                let entry = LEXICON.get(&folded[from..]).copied().unwrap_or_default();
                words.extend((entry.marks & FILLER == 0).then_some(Word { span: from..folded.len(), entry }));
            }
        }
        let openers = words.iter().take_while(|word| word.entry.marks & OPENER != 0).count();
        Self { folded, words, openers }
    }

    /// Whether nothing is said but backchannels.
    pub fn is_empty(&self) -> bool {
        self.openers == self.words.len()
    }

    /// The words, in lower case.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| self.text(word))
    }

    fn text(&self, word: &Word) -> &str {
        &self.folded[word.span.clone()]
    }

    fn tag(&self, word: &Word) -> &'static str {
        word.entry.tag.unwrap_or_else(|| match self.text(word).as_bytes() {
            [_, _, .., b'e', b'd'] => "PAST",
            [_, _, .., b'i', b'n', b'g'] => "ING",
            [_, _, .., b'l', b'y'] => "LY",
            [_, _, .., b'f', b'u', b'l'] | [_, _, .., b'l', b'e', b's', b's'] => "JUDGE",
            [_, _, .., b's'] => "XS",
            _ => "X",
        })
    }

    /// Calls `found` with each feature, as the parts of its name. `^` and `$` are the ends of the sentence;
    /// features that begin with `~` are patterns of word classes, which carry over to words never seen in fitting.
    pub fn features(&self, mut found: impl FnMut(&[&str])) {
        let (openers, words) = self.words.split_at(self.openers);
        found(&["#", ["1", "2", "4", "8", "16", "32"][(words.len().max(1).ilog2() as usize).min(5)]]);
        for word in openers {
            found(&["<", self.text(word)]);
        }
        let (mut last, mut tags) = ("^", ["", "^"]);
        let tagged = words.iter().map(|word| (self.text(word), self.tag(word)));
        for (index, (word, tag)) in tagged.chain([("$", "$")]).enumerate() {
            found(&[word]);
            found(&[last, word]);
            found(&["~", tags[1], tag]);
            if tag != word {
                found(&["~", tag]);
            }
            if index < 4 {
                found(&["@", word]);
            }
            if (1..4).contains(&index) {
                found(&["~", tags[0], tags[1], tag]);
            }
            (last, tags) = (word, [tags[1], tag]);
        }
    }

    /// Whether the words are more English than not, given which words were met in fitting.
    pub(super) fn is_english(&self, met: impl Fn(&str) -> bool) -> bool {
        let evidence = self.words.iter().map(|word| match (self.text(word), word.entry) {
            (_, entry) if entry.marks & FOREIGN != 0 => -20,
            ("i", _) => 4,
            (_, entry) if entry.marks & SHARED != 0 => 2,
            (_, entry) if entry.tag.is_some() => 12,
            (text, _) if !text.is_ascii() => -11,
            (text, _) if text.len() < 3 || text.starts_with(|c: char| c.is_ascii_digit()) => 0,
            (text, _) if met(text) => 8,
            (text, _) if ["ed", "ing", "ly", "ness", "ful"].iter().any(|end| text.ends_with(end)) => 6,
            _ => -5,
        });
        evidence.sum::<i64>() > 0
    }

    /// Whether it is only a greeting or thanks, perhaps with a name. Meetings would have these pass for judgements.
    pub(super) fn is_greeting(&self) -> bool {
        let mut words = self.iter().skip(self.openers);
        let length = match (words.next(), words.next()) {
            (Some("hello" | "hi" | "hey" | "goodbye" | "bye" | "goodnight" | "thanks"), _) => 1,
            (Some("thank"), Some("you")) | (Some("good"), Some("morning" | "afternoon" | "evening" | "night")) => 2,
            _ => return false,
        };
        let rest = &self.words[self.openers + length..];
        rest.len() <= 2 && rest.iter().all(|word| word.entry.tag.is_none())
    }

    /// Whether it is about the speaker or the listener, which "I think" and "you know" do not make it.
    pub(super) fn is_personal(&self) -> bool {
        let next = self.iter().skip(1).chain([""]);
        self.iter().zip(next).any(|pair| match pair {
            ("i" | "you", "think" | "guess" | "mean" | "suppose" | "know" | "believe" | "see") => false,
            ("i" | "im" | "ive" | "me" | "my" | "myself" | "we" | "we're" | "us", _) => true,
            ("you" | "youre" | "youve" | "youll" | "youd" | "your" | "yours" | "yourself" | "thou" | "thee", _) => true,
            _ => false,
        })
    }
}
