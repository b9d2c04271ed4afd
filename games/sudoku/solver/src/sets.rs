//! Sets of cells and of shapes, as bits.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// Cells of a grid, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells([u64; 4]);

impl Cells {
    pub(crate) const NONE: Self = Self([0; 4]);

    #[inline]
    pub(crate) fn of(cell: u8) -> Self {
        Self(array::from_fn(|word| u64::from(word == usize::from(cell / 64)) << (cell % 64)))
    }

    #[inline]
    pub(crate) fn has(self, cell: u8) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        // Grids up to 11×11 never reach the upper half.
        let upper = if c | d == 0 { 0 } else { c.count_ones() + d.count_ones() };
        (a.count_ones() + b.count_ones() + upper) as usize
    }

    #[inline]
    pub(crate) fn first(self) -> Option<u8> {
        self.iter().next()
    }

    /// The member of a set of one.
    #[inline]
    pub(crate) fn only(self) -> Option<u8> {
        let [a, b, c, d] = self.0;
        let words = u8::from(a != 0) + u8::from(b != 0) + u8::from(c != 0) + u8::from(d != 0);
        let bits = a | b | c | d;
        if (words == 1) & (bits & bits.wrapping_sub(1) == 0) { self.first() } else { None }
    }

    /// The members in ascending order.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = word as u8 * 64 + bits.trailing_zeros() as u8;
            bits &= bits - 1;
            Some(cell)
        })
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }
}

/// Numbers below [`DIGITS`]: shapes, lines, or positions within a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digits(pub(crate) u32);

impl Digits {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn of(member: u8) -> Self {
        Self(1 << member)
    }

    pub(crate) fn has(self, member: u8) -> bool {
        self.0 >> member & 1 != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) fn first(self) -> Option<u8> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)
    }

    pub(crate) fn last(self) -> Option<u8> {
        self.0.checked_ilog2().map(|member| member as u8)
    }

    fn rest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The member of a set of one.
    pub(crate) fn only(self) -> Option<u8> {
        if self.rest().is_empty() { self.first() } else { None }
    }

    /// The members of a set of two.
    pub(crate) fn pair(self) -> Option<[u8; 2]> {
        let second = self.rest().only()?;
        Some([self.first()?, second])
    }

    pub(crate) fn without(self, member: u8) -> Self {
        self - Self::of(member)
    }

    /// The members in ascending order.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let member = self.first()?;
            self = self.rest();
            Some(member)
        })
    }

    /// Shapes as a host holds them, with bit 0 for shape 1.
    pub(crate) fn notes(self) -> u16 {
        (self.0 >> 1) as u16
    }

    fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        Self(join(self.0, other.0))
    }
}

macro_rules! set_operators {
    ($($name:ident),*) => {$(
        impl BitAnd for $name {
            type Output = Self;
            #[inline]
            fn bitand(self, other: Self) -> Self {
                self.zip(other, |a, b| a & b)
            }
        }

        impl BitOr for $name {
            type Output = Self;
            #[inline]
            fn bitor(self, other: Self) -> Self {
                self.zip(other, |a, b| a | b)
            }
        }

        impl Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                self.zip(other, |a, b| a & !b)
            }
        }

        impl BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl FromIterator<u8> for $name {
            fn from_iter<I: IntoIterator<Item = u8>>(members: I) -> Self {
                members.into_iter().map(Self::of).collect()
            }
        }

        /// The union.
        impl FromIterator<Self> for $name {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, |union, set| union | set)
            }
        }
    )*};
}

set_operators!(Cells, Digits);

/// The length of a table by shape, line or position. Shapes count from 1, and the others from 0.
pub(crate) const DIGITS: usize = 17;
