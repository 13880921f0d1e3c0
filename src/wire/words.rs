//! Enums as people type them: `close_two` reads as `FRAMING_CLOSE_TWO`. JSON is written with the full names.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Axes, Clock, Framing, Rule};

/// A word that names no member of an enum.
#[derive(Debug, thiserror::Error)]
#[error("unknown {what} {word:?}; expected one of {expected}")]
pub struct UnknownWord {
    what: String,
    word: String,
    expected: String,
}

/// The part of a protobuf name after its prefix, in lower case.
fn word(name: &str) -> String {
    name.split_once('_').map_or(name, |(_, word)| word).to_ascii_lowercase()
}

struct Word<T>(std::marker::PhantomData<T>);

impl<T: FromStr<Err = UnknownWord> + TryFrom<i32>> de::Visitor<'_> for Word<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        let member = i32::try_from(number).ok().and_then(|number| T::try_from(number).ok());
        member.ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(number), &self))
    }
}

macro_rules! words {
    ($($name:ident $prefix:literal),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(&word(self.as_str_name()))
            }
        }

        impl FromStr for $name {
            type Err = UnknownWord;

            fn from_str(text: &str) -> Result<Self, UnknownWord> {
                let typed = || text.trim().to_ascii_uppercase().replace([' ', '-'], "_");
                Self::from_str_name(text)
                    .or_else(|| Self::from_str_name(&format!("{}{}", $prefix, typed().trim_start_matches($prefix))))
                    .ok_or_else(|| {
                        let members = (1..).map_while(|number| Self::try_from(number).ok());
                        UnknownWord {
                            what: stringify!($name).to_ascii_lowercase(),
                            word: text.chars().take(40).collect(),
                            expected: members.map(|member| member.to_string()).collect::<Vec<_>>().join(", "),
                        }
                    })
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str_name())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_any(Word(std::marker::PhantomData))
            }
        }
    )*};
}

words!(Framing "FRAMING_", Clock "CLOCK_", Axes "AXES_");

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&word(self.as_str_name()))
    }
}
