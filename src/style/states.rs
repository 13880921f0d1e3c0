//! The model's vocabulary: 22 shots and 11 prep-shots, and what they emit.

use super::Vocabulary;
use crate::story::{ActorId, Pair, Subject, Value};
use crate::wire::Framing;

/// How many states are shots.
pub const SHOTS: usize = 22;
/// How many framings are of people, and so come once for each role.
const OF_PEOPLE: usize = 10;

/// A side of the exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The more important: the paper's X.
    Lead,
    /// The other: the paper's Y.
    Support,
}

impl Role {
    /// Lead, then support.
    pub const BOTH: [Self; 2] = [Self::Lead, Self::Support];

    /// Who has this role in a pair.
    #[inline]
    pub fn of(self, pair: &Pair) -> Option<ActorId> {
        if self == Self::Lead { pair.lead } else { pair.support }
    }

    /// The role that someone has in a pair.
    #[inline]
    pub fn played_by(actor: ActorId, pair: &Pair) -> Option<Self> {
        Self::BOTH.into_iter().find(|role| role.of(pair) == Some(actor))
    }

    /// The other side.
    pub const fn other(self) -> Self {
        if matches!(self, Self::Lead) { Self::Support } else { Self::Lead }
    }

    const fn word(self) -> &'static str {
        ["lead", "support"][self as usize]
    }
}

/// A shot, relative to a [`Pair`]: a lane of the decoder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State(pub usize);

impl State {
    /// The shot of the pair's prop.
    pub const SYMBOLIC: Self = Self::new(Framing::Symbolic, Role::Lead);
    /// The shot of everyone.
    pub const OVERALL: Self = Self::new(Framing::Overall, Role::Lead);

    /// All 22.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SHOTS).map(Self)
    }

    /// A framing of one side. The role means nothing to a symbolic or overall shot.
    pub const fn new(framing: Framing, role: Role) -> Self {
        Self(framing.index() + OF_PEOPLE * if framing.is_of_actor() { role as usize } else { 1 })
    }

    /// Its framing.
    pub const fn framing(self) -> Framing {
        Framing::ALL[if self.0 < OF_PEOPLE { self.0 } else { self.0 - OF_PEOPLE }]
    }

    /// Whom it features, if anyone.
    pub const fn role(self) -> Option<Role> {
        match self.0 / OF_PEOPLE {
            0 => Some(Role::Lead),
            1 => Some(Role::Support),
            _ => None,
        }
    }

    /// Whom or what it features, given the pair.
    pub fn subject(self, pair: &Pair) -> Option<Subject> {
        match self.role() {
            Some(role) => role.of(pair).map(Subject::Actor),
            None => pair.prop.filter(|_| self == Self::SYMBOLIC).map(Subject::Prop),
        }
    }

    /// Whether it cannot be made without the person in this role.
    pub const fn needs(self, role: Role) -> bool {
        matches!(self.role(), Some(own) if own as usize == role as usize || self.framing().needs_other())
    }
}

/// A state that takes no screen time. Each emits one meta-event, which is inserted wherever the pair changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prep {
    /// The scene begins.
    Opening,
    /// Someone who was alone is joined.
    TwoActors,
    /// Someone is left alone.
    OneActor,
    /// Both are replaced: the paper's BOTH.
    NewPair,
    /// The lead is replaced by another lead: HIGH_HIGH.
    NewLead,
    /// The support is replaced by another support: LOW_LOW.
    NewSupport,
    /// The support is replaced by someone who outranks the lead: LOW_HIGH.
    Outranked,
    /// The lead is replaced by someone whom the support outranks: HIGH_LOW.
    Promoted,
    /// The same two change rank.
    Inverted,
    /// A prop comes into question.
    NewProp,
    /// The scene ends.
    Ending,
}

impl Prep {
    const WORDS: [&str; 11] = [
        "opening",
        "two_actors",
        "one_actor",
        "new_pair",
        "new_lead",
        "new_support",
        "outranked",
        "promoted",
        "inverted",
        "new_prop",
        "ending",
    ];

    /// Its row and column among the [`States`].
    pub const fn index(self) -> usize {
        SHOTS + self as usize
    }
}

/// Who is speaking, as a pair sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    /// The lead.
    Lead,
    /// The support.
    Support,
    /// Someone else.
    Outsider,
    /// Nobody.
    Nobody,
}

/// The 22 shots, then the 11 prep-shots.
#[derive(Clone, Debug, PartialEq)]
pub struct States;

impl Vocabulary for States {
    const LEN: usize = SHOTS + Prep::WORDS.len();

    fn name(index: usize) -> String {
        match (index.checked_sub(SHOTS), State(index).role()) {
            (Some(prep), _) => Prep::WORDS[prep].to_owned(),
            (None, Some(role)) => format!("{} {}", State(index).framing(), role.word()),
            (None, None) => State(index).framing().to_string(),
        }
    }

    fn groups(index: usize) -> &'static [&'static str] {
        match (index < SHOTS).then(|| State(index).framing()) {
            Some(framing) if framing.is_single() => &["any", "single"],
            Some(framing) if framing.is_two() => &["any", "two"],
            Some(framing) if framing.is_over_shoulder() => &["any", "over_shoulder"],
            Some(_) => &["any"],
            None => &["prep"],
        }
    }
}

/// The kinds of [`Speaker`].
#[derive(Clone, Debug, PartialEq)]
pub struct Speakers;

impl Vocabulary for Speakers {
    const LEN: usize = 4;

    fn name(index: usize) -> String {
        ["lead", "support", "outsider", "nobody"][index].to_owned()
    }
}

/// The stated kinds of [`crate::story::Audience`].
#[derive(Clone, Debug, PartialEq)]
pub struct Audiences;

impl Vocabulary for Audiences {
    const LEN: usize = 3;

    fn name(index: usize) -> String {
        ["partner", "all", "newcomer"][index].to_owned()
    }
}

/// The six values that are not neutral, from the lead and then from the support.
#[derive(Clone, Debug, PartialEq)]
pub struct Values;

impl Values {
    /// How many there are for each role.
    pub const EACH: usize = Value::ALL.len() - 1;

    /// The column of a value from one side, unless it is neutral.
    pub fn index(role: Role, value: Value) -> Option<usize> {
        (value != Value::Neutral).then_some(role as usize * Self::EACH + value as usize)
    }
}

impl Vocabulary for Values {
    const LEN: usize = 2 * Self::EACH;

    fn name(index: usize) -> String {
        format!("{} {}", Value::ALL[index % Self::EACH].word(), Role::BOTH[index / Self::EACH].word())
    }
}
