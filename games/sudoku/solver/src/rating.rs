//! How hard a step or a puzzle is.

use std::fmt;

use crate::{Technique, Variant};

/// A band of ratings. `Display` and `FromStr` use the names in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Grade {
    /// Below 1.5: looking at one box at a time is enough.
    Easy,
    /// Below 2.5: it can be done without notes.
    Medium,
    /// Below 5.0: pairs, fish, wings and rectangles.
    Hard,
    /// The rest, which mostly needs chains.
    Expert,
}

impl Grade {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The grade of a rating in tenths.
    pub fn of(tenths: u8) -> Self {
        Self::ALL.into_iter().find(|grade| tenths <= grade.ceiling()).unwrap_or(Self::Expert)
    }

    /// The hardest grade that is dealt for `variant`.
    pub fn hardest_for(variant: impl Into<Variant>) -> Self {
        match variant.into().model().boxes() {
            Some((3, 3)) => Self::Expert,
            Some((2, 2)) => Self::Easy,
            _ => Self::Medium,
        }
    }

    /// The highest rating of the grade, in tenths.
    pub(crate) fn ceiling(self) -> u8 {
        match self {
            Self::Easy => 14,
            Self::Medium => 24,
            Self::Hard => 49,
            Self::Expert => u8::MAX,
        }
    }

    /// The same for a puzzle that is dealt, which needs no chain too long for a person to follow.
    pub(crate) fn dealt_ceiling(self) -> u8 {
        self.ceiling().min(73)
    }
}

/// A technique and its difficulty on Sudoku Explainer's scale, shown as `hard 3.2 x-wing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The difficulty in tenths: 32 for 3.2.
    pub tenths: u8,
    /// What is that difficult.
    pub technique: Technique,
}

impl Rating {
    /// The rating of the simplest form of `technique`.
    pub(crate) const fn of(technique: Technique) -> Self {
        Self { tenths: technique.tenths(), technique }
    }

    /// The band that the difficulty falls in.
    pub fn grade(self) -> Grade {
        Grade::of(self.tenths)
    }

    /// The same technique in a harder form.
    pub(crate) const fn plus(self, tenths: u8) -> Self {
        Self { tenths: self.tenths + tenths, ..self }
    }

    pub(crate) fn raise_to(&mut self, other: Self) {
        if other.tenths > self.tenths {
            *self = other;
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}.{} {}", self.grade(), self.tenths / 10, self.tenths % 10, self.technique)
    }
}
