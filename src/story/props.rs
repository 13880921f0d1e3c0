//! The things that a symbolic shot can show.

use std::ops::Index;

use compact_str::CompactString;
use glam::DVec3;

use super::Refused;
use super::check::count;
use crate::wire;

/// A place in the list of props.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PropId(u16);

/// One thing.
#[derive(Clone, Debug)]
pub struct Prop {
    /// The id that events use.
    pub name: CompactString,
    /// Its centre.
    pub position: DVec3,
    /// Its longest side, in metres.
    pub size: f64,
    /// Whether it is on stage at the time being decided.
    pub on_stage: bool,
    /// How many updates that place it are still to come.
    expected: u32,
}

/// Every prop that is, was or will be on stage.
#[derive(Default)]
pub struct Props(Vec<Prop>);

impl Props {
    /// Where a prop with no position stands: on a table between the first two staged actors.
    pub(crate) const TABLE: DVec3 = DVec3::new(0.0, 0.9, 0.5);
    /// The size of a prop that states none, in metres.
    pub(crate) const SIZE: f64 = 0.3;

    /// The prop with this id.
    pub fn find(&self, name: &str) -> Option<PropId> {
        self.iter().find(|(_, prop)| prop.name == name).map(|(id, _)| id)
    }

    /// All of them.
    pub fn iter(&self) -> impl Iterator<Item = (PropId, &Prop)> {
        (0..).map(PropId).zip(&self.0)
    }

    /// Takes note of props that [`Self::place`] will bring on, so that lines can already be about them.
    pub fn expect(&mut self, props: &[wire::Prop], limit: u16) -> Result<(), Refused> {
        let in_use = |prop: &Prop| prop.on_stage || prop.expected > 0;
        let new = props.iter().filter(|prop| self.find(&prop.id).is_none_or(|id| !in_use(&self[id])));
        count("props", self.0.iter().filter(|prop| in_use(prop)).count() + new.count(), limit.into())?;
        for wanted in props {
            let name = CompactString::from(&wanted.id);
            let fresh = Prop { name, position: Self::TABLE, size: Self::SIZE, on_stage: false, expected: 1 };
            let full = self.0.len() >= limit.into();
            if let Some(id) = self.find(&wanted.id) {
                self.0[usize::from(id.0)].expected += 1;
            } else if let Some(spare) = self.0.iter_mut().find(|prop| full && !in_use(prop)) {
                *spare = fresh;
            } else {
                self.0.push(fresh);
            }
        }
        Ok(())
    }

    /// Brings on, or moves, a prop that was expected.
    pub fn place(&mut self, placed: &wire::Prop) {
        if let Some(prop) = self.0.iter_mut().find(|prop| prop.name == placed.id) {
            prop.position = placed.position.map_or(prop.position, Into::into);
            prop.size = placed.size.unwrap_or(prop.size);
            (prop.on_stage, prop.expected) = (true, prop.expected.saturating_sub(1));
        }
    }

    /// Takes a prop off.
    pub fn remove(&mut self, name: &str) {
        self.0.iter_mut().filter(|prop| prop.name == name).for_each(|prop| prop.on_stage = false);
    }

    /// The prop on stage that is nearest to a point.
    pub fn nearest(&self, point: DVec3) -> Option<PropId> {
        let distance = |prop: &Prop| prop.position.distance_squared(point);
        let on_stage = self.iter().filter(|(_, prop)| prop.on_stage);
        on_stage.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(id, _)| id)
    }
}

impl Index<PropId> for Props {
    type Output = Prop;
    fn index(&self, id: PropId) -> &Prop {
        &self.0[usize::from(id.0)]
    }
}
