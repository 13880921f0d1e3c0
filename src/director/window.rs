//! A stretch of a scene, cut into beats and scored for the decoder.

use super::planner::Need;
use super::quotas::Filter;
use super::scene::Scene;
use crate::story::{ActorId, Audience, Moment, Pair, Subject, Sweep, Value};
use crate::style::{Heard, Link, Links, Outlook, Reaction, Role, Rules, SHOTS, Scorer, State, cues};
use crate::time::{Time, secs};
use crate::viterbi::{Held, Lattice, NO, Scores};

/// Cuts may fall at least this often, as well as at the edges of lines.
const GRID: Time = secs(0.4);
/// Of two edges closer than this, the one that matters less is dropped.
const CROWDED: Time = secs(0.15);

/// A pair that is there only for a quota is offered no more often than this, as each offer is costly to follow.
const GUESTS_EVERY: Time = secs(0.9);

/// By role: the shots that cannot be made without that person.
const WITHOUT: [Scores; 2] = [without(Role::Lead), without(Role::Support)];

const fn without(role: Role) -> Scores {
    let (mut scores, mut state) = (Scores::ZERO, 0);
    while state < SHOTS {
        scores.0[state] = if State(state).needs(role) { NO } else { 0.0 };
        state += 1;
    }
    scores
}

/// Why there is an edge at some time, from the least pressing to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Edge {
    Grid,
    Line,
    Fixed,
}

/// The stretch to score, and what is known of it.
#[derive(Clone, Copy)]
pub struct Span {
    pub from: Time,
    pub end: Time,
    /// Lines are known up to here.
    pub horizon: Time,
    pub held: Option<Held>,
}

struct Family {
    pair: Pair,
    /// By role, when that person leaves.
    until: [Time; 2],
    /// By role, whether that person is the star.
    star: [bool; 2],
    /// What geometry and exhausted quotas add to starting each shot.
    entry: Scores,
    /// What geometry adds to cutting to it from the shot on air.
    from_held: Scores,
}

struct Beat {
    family: u32,
    voices: (u32, u32),
    seconds: f32,
    foresight: usize,
    timing: f32,
    /// The attention due to someone who is not among the voices, and to the star if they are not.
    quiet: [f32; 2],
    reaction: Reaction,
    spotlight: Option<(Subject, f32)>,
}

struct Voice {
    actor: ActorId,
    /// Its cell of [`cues::speech`].
    speech: usize,
    attention: f32,
    saying: Option<(Value, Audience)>,
}

/// Working memory for one window.
#[derive(Default)]
pub struct Window {
    marks: Vec<(Time, Edge)>,
    pub edges: Vec<Time>,
    beats: Vec<Beat>,
    voices: Vec<Voice>,
    families: Vec<Family>,
}

impl Window {
    /// Scores a span. The shot on air is family 0. `capped` is whether exhausted quotas rule shots out.
    #[inline(always)]
    pub fn fill(&mut self, scene: &Scene, span: Span, needs: &[Need], capped: bool) {
        self.mark_edges(scene, span, needs);
        self.edges.clear();
        self.beats.clear();
        self.voices.clear();
        self.families.clear();

        let story = &scene.story;
        let on_air = scene.on_air.as_ref().map(|shot| shot.cut.pair);
        if let Some(pair) = on_air {
            self.add_family(scene, pair, span.from, capped);
        }
        let outlook = scene.settings.scorer.outlook(span.horizon - span.from);
        let mut pair = story.last_pair(span.from).or(on_air).unwrap_or_default();
        let (mut sweep, mut next_guests) = (Sweep::new(&story.talk), span.from);
        for index in 1..self.marks.len() {
            let (time, until) = (self.marks[index - 1].0, self.marks[index].0);
            let moment = sweep.at(time, span.horizon);
            pair = story.pair_at(moment, pair);
            let beat = self.read(scene, outlook, moment, span.horizon, until);
            // A quota may want a shot that this pair cannot give. Its own pair gets a beat of no length.
            if self.marks[index - 1].1 == Edge::Fixed || time >= next_guests {
                for guest in needs.iter().filter_map(|need| need.guest(&story.stage, pair, time)) {
                    self.add_beat(scene, guest, time, capped, Beat { seconds: 0.0, ..beat });
                    next_guests = time + GUESTS_EVERY;
                }
            }
            self.add_beat(scene, pair, time, capped, beat);
        }
        self.edges.push(span.end);
    }

    #[inline(always)]
    fn voices_of(&self, beat: &Beat) -> &[Voice] {
        &self.voices[beat.voices.0 as usize..beat.voices.1 as usize]
    }

    /// About how many rows a decode of one layer fills. Each family is followed for as long as a shot can last.
    pub fn cells(&self) -> usize {
        self.edges.len() + self.families.len() * self.edges.len().min(60)
    }

    pub fn pair(&self, beat: usize) -> Pair {
        self.families[self.beats[beat].family as usize].pair
    }

    #[inline(always)]
    fn mark_edges(&mut self, scene: &Scene, Span { from, end, horizon, held }: Span, needs: &[Need]) {
        let (min, max, marks) = (scene.settings.min, scene.settings.max, &mut self.marks);
        marks.clear();
        marks.push((from, Edge::Fixed));
        let mut mark = |time: Time, edge| marks.extend((from < time && time < end).then_some((time, edge)));

        // The grid divides a legal length and passes through the held shot's last moment, so some path always fits.
        let unit = GRID.clamp(min, max).0;
        let (parts, anchor) = ((unit + GRID.0 - 1) / GRID.0, held.map_or(from, |held| held.latest));
        let grid = if max - min < GRID * 3 { Edge::Fixed } else { Edge::Grid };
        let mut base = anchor + Time((from - anchor).0.div_euclid(unit) * unit);
        while base < end {
            (0..parts).for_each(|part| mark(base + Time(unit / parts * part), grid));
            base = base + Time(unit);
        }
        for line in scene.story.talk.before(end).filter(|line| line.end > from && line.believed <= horizon) {
            mark(line.start, Edge::Line);
            mark(line.end, Edge::Line);
        }
        scene.changes.through(end).for_each(|&(at, _)| mark(at, Edge::Fixed));
        needs.iter().for_each(|need| mark(need.by, Edge::Fixed));
        held.iter().flat_map(|held| [held.earliest, held.latest]).for_each(|time| mark(time, Edge::Fixed));

        marks.sort_unstable_by_key(|mark| mark.0);
        marks.dedup_by(|next, kept| {
            let merge = next.0 == kept.0 || (next.0 - kept.0 < CROWDED && next.1.min(kept.1) < Edge::Fixed);
            if merge && next.1 > kept.1 {
                *kept = *next;
            }
            merge
        });
        marks.push((end, Edge::Fixed));
    }

    #[inline(always)]
    fn read(&mut self, scene: &Scene, outlook: Outlook, moment: &Moment, horizon: Time, until: Time) -> Beat {
        let (foresight, length) = (cues::foresight(horizon - moment.time), until - moment.time);
        let (first, middle) = (self.voices.len() as u32, moment.time + length / 2);
        let (scorer, star) = (&*scene.settings.scorer, scene.story.star());
        let attention = |speech, is_star| scorer.attention(outlook, foresight, speech, is_star);
        let mut reaction = Reaction::default();
        for voice in &moment.voices {
            let line = voice.line;
            let speaking = line.start <= middle && middle < line.end;
            let speech = cues::speech(voice.speech);
            let attention = attention(speech, line.speaker == star);
            if speaking {
                reaction = Scorer::reaction(outlook, scene.seed(), line, moment, attention);
            }
            self.voices.push(Voice {
                actor: line.speaker,
                speech,
                attention,
                saying: speaking.then_some((line.value, line.audience)),
            });
        }
        // An action is shot like a line of its value, unless its actor is talking anyway.
        if let Some(action) = moment.spotlight.filter(|line| !line.spoken)
            && !self.voices[first as usize..].iter().any(|voice| voice.actor == action.speaker)
        {
            let saying = Some((action.value, action.audience));
            self.voices.push(Voice {
                actor: action.speaker,
                speech: 0,
                attention: attention(0, action.speaker == star),
                saying,
            });
        }
        Beat {
            family: 0,
            voices: (first, self.voices.len() as u32),
            seconds: length.0 as f32 * 1e-6,
            foresight,
            timing: scorer.timing(outlook, foresight, moment),
            quiet: [attention(0, false), attention(0, true)],
            reaction,
            spotlight: moment
                .spotlight
                .and_then(|line| line.spotlight)
                .map(|(on, loud)| (on, loud * scorer.spotlight(outlook))),
        }
    }

    #[inline(always)]
    fn add_beat(&mut self, scene: &Scene, pair: Pair, time: Time, capped: bool, beat: Beat) {
        let current =
            self.families.last().is_some_and(|last| last.pair == pair && last.until[0].min(last.until[1]) > time);
        if !current {
            self.add_family(scene, pair, time, capped);
        }
        self.edges.push(time);
        self.beats.push(Beat { family: self.families.len() as u32 - 1, ..beat });
    }

    fn add_family(&mut self, scene: &Scene, pair: Pair, time: Time, capped: bool) {
        let stage = &scene.story.stage;
        let until = Role::BOTH.map(|role| match role.of(&pair).map(|actor| &stage.cast[actor]) {
            Some(actor) if actor.present_at(time) => actor.leaves_after(time),
            Some(_) => time,
            None => Time::NEVER,
        });
        let star = Role::BOTH.map(|role| role.of(&pair) == Some(scene.story.star()));
        let (mut entry, mut from_held) = (Scores::ZERO, Scores::ZERO);
        Role::BOTH.iter().filter(|role| role.of(&pair).is_none()).for_each(|&role| entry += WITHOUT[role as usize]);
        if pair.prop.is_none_or(|prop| !stage.props[prop].on_stage) {
            entry[State::SYMBOLIC.0] = NO;
        }
        for doubt in scene.doubts.iter() {
            let role = doubt.setup.actor().map_or(Some(Role::Lead), |actor| Role::played_by(actor, &pair));
            let state = role.map(|role| State::new(doubt.setup.framing, role));
            if let Some(state) = state.filter(|&state| super::planner::setup_of(state, &pair) == doubt.setup) {
                (if doubt.from_this_shot { &mut from_held } else { &mut entry })[state.0] += doubt.score;
            }
        }
        let spent = scene.quotas.0.iter().filter(|quota| capped && quota.allowed == Some(0));
        for states in spent.filter_map(|quota| quota.filter(stage)).map(|filter| filter.states(&pair)) {
            State::all().filter(|state| states >> state.0 & 1 == 1).for_each(|state| entry[state.0] = NO);
        }
        self.families.push(Family { pair, until, star, entry, from_held });
    }
}

/// A window as the decoder sees it.
pub struct Scored<'a> {
    pub window: &'a Window,
    pub scorer: &'a Scorer,
    pub links: &'a Links,
    pub rules: Rules,
    pub seed: u64,
    pub min: Time,
    /// Whether the scene ends where the window does.
    pub closed: bool,
    pub held: Option<Held>,
    /// What each of the problem's counters counts.
    pub filters: &'a [Filter],
}

impl Lattice for Scored<'_> {
    #[inline(always)]
    fn edges(&self) -> &[Time] {
        &self.window.edges
    }

    #[inline(always)]
    fn family(&self, beat: usize) -> usize {
        self.window.beats[beat].family as usize
    }

    #[inline(always)]
    fn entry(&self, index: usize) -> Scores {
        let (beat, family) = (&self.window.beats[index], &self.window.families[self.family(index)]);
        let mut speech = [0; 2];
        for voice in self.window.voices_of(beat) {
            Role::played_by(voice.actor, &family.pair).inspect(|&role| speech[role as usize] = voice.speech);
        }
        let whim = self.scorer.whim(self.seed, self.window.edges[index]);
        family.entry + *whim + self.scorer.arrival(beat.foresight, speech) + beat.timing
    }

    #[inline(always)]
    fn emission(&self, index: usize, family: usize) -> Scores {
        let (beat, Family { pair, until, star, .. }) = (&self.window.beats[index], &self.window.families[family]);
        let (mut heard, mut attention) = (Heard::Nobody, star.map(|star| beat.quiet[usize::from(star)]));
        for voice in self.window.voices_of(beat) {
            let role = Role::played_by(voice.actor, pair);
            role.inspect(|&role| attention[role as usize] = voice.attention);
            voice.saying.inspect(|&(value, audience)| heard = heard.and(role, value, audience));
        }
        let mut scores = self.scorer.emission(heard, beat.reaction, attention);
        if let Some((lit, score)) = beat.spotlight {
            scores += spotlit(lit, pair) * score;
        }
        scores = scores * beat.seconds;
        for role in 0..2 {
            if self.window.edges[index + 1] > until[role] {
                scores += WITHOUT[role];
            }
        }
        scores
    }

    #[inline(always)]
    fn moves(&self, from: usize, to: usize) -> &[Scores] {
        let families = &self.window.families;
        let link = if from == to { Link::SAME } else { Link::between(&families[from].pair, &families[to].pair) };
        self.links.table(self.rules, link)
    }

    #[inline(always)]
    fn first_move(&self, to: usize) -> Scores {
        match self.held {
            Some(held) => self.moves(held.family, to)[held.state] + self.window.families[to].from_held,
            None => self.scorer.opening,
        }
    }

    #[inline(always)]
    fn length(&self, span: Time) -> f32 {
        self.scorer.length(span)
    }

    #[inline(always)]
    fn last_length(&self, span: Time) -> f32 {
        self.scorer.last_length(span, self.min, self.closed)
    }

    #[inline(always)]
    fn ending(&self, _: usize) -> Scores {
        if self.closed { self.scorer.ending } else { Scores::ZERO }
    }

    fn counted(&self, counter: usize, family: usize) -> u32 {
        self.filters[counter].states(&self.window.families[family].pair)
    }
}

/// 1 for each of a pair's shots that features this subject.
#[cold]
fn spotlit(subject: Subject, pair: &Pair) -> Scores {
    Scores::from_fn(|lane| f32::from(lane < SHOTS && State(lane).subject(pair) == Some(subject)))
}
