//! The ways to make a sum.

use std::mem;

use crate::sets::{DIGITS, Digits};

/// Each set of `count` of the `digits` that adds up to `sum`, those with the lowest digits first.
pub(crate) fn combinations(digits: Digits, count: usize, sum: i32) -> Vec<Digits> {
    let mut found = Vec::new();
    if let Ok(sum) = sum.try_into() {
        extend(Digits::NONE, digits, count as u8, sum, &mut found);
    }
    found
}

fn extend(chosen: Digits, mut free: Digits, count: u8, sum: u8, found: &mut Vec<Digits>) {
    match count {
        0 => found.extend((sum == 0).then_some(chosen)),
        1 => found.extend((sum <= 16 && free.has(sum)).then(|| chosen | Digits::of(sum))),
        _ if free.len() < count => {}
        _ => {
            for digit in free.iter().take_while(|&digit| digit <= sum / count) {
                free = free.without(digit);
                extend(chosen | Digits::of(digit), free, count - 1, sum - digit, found);
            }
        }
    }
}

/// Strikes from `options` what is in no way to give each cell its own digit of one of `ways`, and
/// from `ways` those that the cells cannot take.
pub(crate) fn arrange(options: &mut [Digits], ways: &mut Vec<Digits>) {
    let mut used = [Digits::NONE; 16];
    ways.retain(|&way| {
        let mut matching = Matching { options, way, free: way, owners: [0; DIGITS] };
        if !(0..options.len() as u8).all(|cell| matching.claim(cell, &mut Digits(0))) {
            return false;
        }
        matching.record(&mut used);
        for cell in 0..options.len() {
            for digit in (options[cell] & way).iter() {
                if !used[cell].has(digit) {
                    matching.moved(cell as u8, digit).inspect(|other| other.record(&mut used));
                }
            }
        }
        true
    });
    options.copy_from_slice(&used[..options.len()]);
}

/// Which cell, by its position, has which digit of a `way`.
#[derive(Clone, Copy)]
struct Matching<'a> {
    options: &'a [Digits],
    way: Digits,
    free: Digits,
    owners: [u8; DIGITS],
}

impl Matching<'_> {
    /// Finds `cell` a digit, moving other cells to digits that have not been `tried`.
    fn claim(&mut self, cell: u8, tried: &mut Digits) -> bool {
        let options = self.options[usize::from(cell)] & self.way;
        while let Some(digit) = (options & self.free).first().or((options - *tried).first()) {
            *tried |= Digits::of(digit);
            if self.free.has(digit) || self.claim(self.owners[usize::from(digit)], tried) {
                (self.owners[usize::from(digit)], self.free) = (cell, self.free.without(digit));
                return true;
            }
        }
        false
    }

    /// A full matching like this one in which `cell` has `digit`.
    fn moved(mut self, cell: u8, digit: u8) -> Option<Self> {
        self.free = self.way.iter().filter(|&own| self.owners[usize::from(own)] == cell).collect();
        let ousted = mem::replace(&mut self.owners[usize::from(digit)], cell);
        self.claim(ousted, &mut Digits::of(digit)).then_some(self)
    }

    fn record(&self, used: &mut [Digits]) {
        for digit in self.way.iter() {
            used[usize::from(self.owners[usize::from(digit)])] |= Digits::of(digit);
        }
    }
}
