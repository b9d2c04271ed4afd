//! Choosing a few sets whose union is small.

use crate::sets::{DIGITS, Digits};

/// Offers `found` each choice of `count` non-empty `sets` whose union has `span` members, as the
/// indices and that union, until it accepts one.
pub(crate) fn find_subset<T>(
    sets: &[Digits; DIGITS],
    count: u8,
    span: u8,
    mut found: impl FnMut(Digits, Digits) -> Option<T>,
) -> Option<T> {
    let fits = |&index: &u8| (1..=span).contains(&sets[usize::from(index)].len());
    let choices = (0..DIGITS as u8).filter(fits).collect();
    Search { sets, span, found: &mut found }.extend(count, choices, Digits::NONE, Digits::NONE)
}

struct Search<'a, F> {
    sets: &'a [Digits; DIGITS],
    span: u8,
    found: &'a mut F,
}

impl<T, F: FnMut(Digits, Digits) -> Option<T>> Search<'_, F> {
    fn extend(&mut self, count: u8, mut free: Digits, chosen: Digits, union: Digits) -> Option<T> {
        if count == 0 {
            return if union.len() == self.span { (self.found)(chosen, union) } else { None };
        }
        free.iter().find_map(|index| {
            free = free.without(index);
            let union = union | self.sets[usize::from(index)];
            if union.len() > self.span {
                return None;
            }
            self.extend(count - 1, free, chosen | Digits::of(index), union)
        })
    }
}
