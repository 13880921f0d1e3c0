//! Why an event is turned away.

/// The kind of a refusal, for programs and metrics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It is not an event.
    Malformed,
    /// It says something impossible.
    Invalid,
    /// It names a style, level or subject that there is none of.
    Unknown,
    /// It goes past a limit.
    Limit,
    /// Its scene has ended.
    Closed,
    /// The sender may not send it.
    Denied,
    /// The daemon cannot take it now; it may be sent again.
    Unavailable,
}

impl Cause {
    /// The word used in refusals and metric labels.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Malformed => "malformed",
            Self::Invalid => "invalid",
            Self::Unknown => "unknown",
            Self::Limit => "limit",
            Self::Closed => "closed",
            Self::Denied => "denied",
            Self::Unavailable => "unavailable",
        }
    }

    /// A refusal of this kind.
    #[cold]
    pub fn because(self, message: impl ToString) -> Refused {
        Refused { cause: self, message: message.to_string() }
    }
}

/// An event was turned away, and changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refused {
    /// What kind of trouble.
    pub cause: Cause,
    /// What exactly.
    pub message: String,
}
