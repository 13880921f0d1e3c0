//! What each framing means.

use super::Framing;

impl Framing {
    /// All twelve. The first ten are of people.
    pub const ALL: [Self; 12] = [
        Self::ExtremeClose,
        Self::Close,
        Self::Medium,
        Self::Full,
        Self::CloseTwo,
        Self::MediumTwo,
        Self::FullTwo,
        Self::CloseOverShoulder,
        Self::MediumOverShoulder,
        Self::FullOverShoulder,
        Self::Symbolic,
        Self::Overall,
    ];

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        (self as usize).saturating_sub(1)
    }

    /// One person, alone in the frame.
    pub const fn is_single(self) -> bool {
        matches!(self, Self::ExtremeClose | Self::Close | Self::Medium | Self::Full)
    }

    /// Two people, both seen.
    pub const fn is_two(self) -> bool {
        matches!(self, Self::CloseTwo | Self::MediumTwo | Self::FullTwo)
    }

    /// One person, seen past another.
    pub const fn is_over_shoulder(self) -> bool {
        matches!(self, Self::CloseOverShoulder | Self::MediumOverShoulder | Self::FullOverShoulder)
    }

    /// Whether the partner is in the frame.
    pub const fn needs_other(self) -> bool {
        self.is_two() || self.is_over_shoulder()
    }

    /// Whether the subject is an actor.
    pub const fn is_of_actor(self) -> bool {
        self.is_single() || self.needs_other()
    }

    /// Whether the subject is seen head to foot.
    pub const fn is_full(self) -> bool {
        matches!(self, Self::Full | Self::FullTwo | Self::FullOverShoulder)
    }

    /// The single of the same size as an over-the-shoulder shot; anything else unchanged.
    pub const fn without_shoulder(self) -> Self {
        match self {
            Self::CloseOverShoulder => Self::Close,
            Self::MediumOverShoulder => Self::Medium,
            Self::FullOverShoulder => Self::Full,
            other => other,
        }
    }

    /// Whether `other` fits this as a filter, where unspecified means any.
    pub fn admits(self, other: Self) -> bool {
        self == Self::Unspecified || self == other
    }
}
