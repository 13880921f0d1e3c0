//! A table with a row for each state, written in words.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::States;
use super::numbers::{Count, rounded};

/// The names of a table's rows or columns.
pub trait Vocabulary {
    /// How many there are; at most 64.
    const LEN: usize;
    /// The name of one, such as `close lead`.
    fn name(index: usize) -> String;
    /// Further words that pick it out, along with others.
    fn groups(_index: usize) -> &'static [&'static str] {
        &["any"]
    }
}

/// A key such as `two lead`: the members that answer to every one of its words.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String", bound = "V: Vocabulary")]
pub struct Selector<V> {
    text: String,
    members: u64,
    vocabulary: PhantomData<V>,
}

impl<V> Selector<V> {
    /// Whether it picks out this member.
    pub fn has(&self, index: usize) -> bool {
        self.members >> index & 1 == 1
    }
}

impl<V: Vocabulary> TryFrom<String> for Selector<V> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let typed = text.to_lowercase();
        let answers = |index: usize| {
            let name = V::name(index);
            typed
                .split_whitespace()
                .all(|word| name.split(' ').any(|own| own == word) || V::groups(index).contains(&word))
        };
        let members = (0..V::LEN).filter(|&index| answers(index)).fold(0, |members, index| members | 1 << index);
        if members == 0 || typed.trim().is_empty() {
            let words = (0..V::LEN).map(|index| format!("{} {}", V::name(index), V::groups(index).join(" ")));
            let words = words.collect::<Vec<_>>().join(" ");
            let words: std::collections::BTreeSet<_> = words.split(' ').collect();
            return Err(format!("{text:?} matches nothing; the words here are {}", Vec::from_iter(words).join(", ")));
        }
        Ok(Self { text, members, vocabulary: PhantomData })
    }
}

impl<V> Serialize for Selector<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<V> PartialEq for Selector<V> {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl<V> Eq for Selector<V> {}

impl<V> PartialOrd for Selector<V> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<V> Ord for Selector<V> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.text.cmp(&other.text)
    }
}

/// How often each state goes with each column. In a file, every entry whose keys match a cell adds to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights<C> {
    cells: Vec<f64>,
    columns: PhantomData<C>,
}

impl<C: Vocabulary> Weights<C> {
    /// The share that a weight of zero stands for, so that learned scores never rule a shot out.
    const FLOOR: f64 = 1e-6;

    /// The probability of a column in a row, given that it is one of `among`. An empty row is uniform.
    pub fn chance(&self, row: usize, column: usize, among: Range<usize>) -> f64 {
        let total: f64 = self[row][among.clone()].iter().sum();
        if total > 0.0 { (self[row][column] / total).max(Self::FLOOR) } else { 1.0 / among.len() as f64 }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[f64] {
        &self.cells
    }

    /// Every cell, row by row.
    pub fn cells_mut(&mut self) -> &mut [f64] {
        &mut self.cells
    }
}

impl<C: Vocabulary> Default for Weights<C> {
    fn default() -> Self {
        Self { cells: vec![0.0; States::LEN * C::LEN], columns: PhantomData }
    }
}

impl<C: Vocabulary> Index<usize> for Weights<C> {
    type Output = [f64];
    fn index(&self, row: usize) -> &[f64] {
        &self.cells[row * C::LEN..][..C::LEN]
    }
}

impl<C: Vocabulary> IndexMut<usize> for Weights<C> {
    fn index_mut(&mut self, row: usize) -> &mut [f64] {
        &mut self.cells[row * C::LEN..][..C::LEN]
    }
}

impl<'de, C: Vocabulary> Deserialize<'de> for Weights<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use std::collections::BTreeMap;
        let mut table = Self::default();
        for (rows, entries) in BTreeMap::<Selector<States>, BTreeMap<Selector<C>, Count>>::deserialize(deserializer)? {
            for (columns, Count(weight)) in entries {
                for row in (0..States::LEN).filter(|&row| rows.has(row)) {
                    (0..C::LEN).filter(|&column| columns.has(column)).for_each(|column| table[row][column] += weight);
                }
            }
        }
        Ok(table)
    }
}

impl<C: Vocabulary> Serialize for Weights<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let used = (0..States::LEN).filter(|&row| self[row].iter().any(|&weight| weight > 0.0));
        serializer.collect_map(used.map(|row| (States::name(row), NamedRow::<C>(&self[row], PhantomData))))
    }
}

struct NamedRow<'a, C>(&'a [f64], PhantomData<C>);

impl<C: Vocabulary> Serialize for NamedRow<'_, C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let used = self.0.iter().enumerate().filter(|&(_, &weight)| rounded(weight) > 0.0);
        serializer.collect_map(used.map(|(column, &weight)| (C::name(column), Count(weight))))
    }
}
