//! Says in a few words why a shot was chosen.

use crate::cinematographer::Setup;
use crate::story::{ActorId, Line, Story, Subject, Value};
use crate::time::{Time, secs};
use crate::wire::Rule;

/// What brought a cut about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Opening,
    Story,
    Quota,
    Operator,
    Left(ActorId),
    Teleport(ActorId),
    PropGone,
    Blocked,
}

pub fn reason(story: &Story, setup: Setup, at: Time, why: Why, relaxed: &[Rule]) -> String {
    let name = |actor: ActorId| story.stage.cast[actor].name.as_str();
    let mut words = match why {
        Why::Opening if setup.subject.is_none() => "establishes the scene".to_owned(),
        Why::Opening | Why::Story => from_the_talk(story, setup, at).concat(),
        Why::Quota => "a quota asks for it".to_owned(),
        Why::Operator => "the operator's take".to_owned(),
        Why::Left(actor) => [name(actor), " left"].concat(),
        Why::Teleport(actor) => [name(actor), " is somewhere else"].concat(),
        Why::PropGone => "the prop is gone".to_owned(),
        Why::Blocked => "the last shot was blocked".to_owned(),
    };
    relaxed.iter().for_each(|rule| words += &format!(" (relaxed {rule})"));
    words
}

fn from_the_talk(story: &Story, setup: Setup, at: Time) -> [&str; 3] {
    let name = |actor: ActorId| story.stage.cast[actor].name.as_str();
    let recent = || story.talk.before(at + secs(1.2)).rev().take(16);
    let current = || recent().filter(|line| line.end > at + secs(0.3));
    let Some(subject) = setup.subject else { return ["shows where everyone is", "", ""] };
    let lit = |line: &&Line| line.spotlight.is_some_and(|(on, _)| on == subject);
    match (subject, current().find(lit)) {
        (Subject::Prop(_), Some(line)) if line.spoken => [name(line.speaker), " speaks of ", story.stage.name(subject)],
        (Subject::Prop(_), _) => ["a look at ", story.stage.name(subject), ""],
        (Subject::Actor(actor), Some(action)) if action.speaker == actor => [name(actor), " acts", ""],
        (Subject::Actor(actor), Some(action)) => [name(actor), " reacts to ", name(action.speaker)],
        (Subject::Actor(actor), None) => {
            let spoken = || current().filter(|line| line.spoken);
            match (spoken().find(|line| line.speaker == actor), spoken().next()) {
                (Some(line), _) => {
                    let asked = recent().find(|before| before.start < line.start && before.spoken);
                    let asked = asked.filter(|before| before.value == Value::Question && before.speaker != actor);
                    match (asked, line.partner, line.value) {
                        (Some(question), ..) => [name(actor), " answers ", name(question.speaker)],
                        (_, Some(to), Value::Question) => [name(actor), " asks ", name(to)],
                        (_, Some(to), Value::MoralOrder) => [name(actor), " gives an order to ", name(to)],
                        (_, Some(to), _) => [name(actor), " speaks to ", name(to)],
                        (_, None, _) => [name(actor), " speaks", ""],
                    }
                }
                (None, Some(line)) => [name(actor), " listens to ", name(line.speaker)],
                (None, None) => [name(actor), " in a pause", ""],
            }
        }
    }
}
