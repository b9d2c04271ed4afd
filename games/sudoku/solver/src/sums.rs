//! The ways to make a sum.

use crate::sets::Digits;

/// Each set of `count` of the `digits` that adds up to `sum`, those with the lowest digits first.
pub(crate) fn combinations(digits: Digits, count: usize, sum: u8) -> Vec<Digits> {
    let mut found = Vec::new();
    extend(Digits::NONE, digits, count as u8, sum, &mut found);
    found
}

fn extend(chosen: Digits, mut free: Digits, count: u8, sum: u8, found: &mut Vec<Digits>) {
    match count {
        0 => found.extend((sum == 0).then_some(chosen)),
        1 => found.extend((sum <= 16 && free.has(sum)).then(|| chosen | Digits::of(sum))),
        _ => {
            for digit in free.iter().take_while(|&digit| digit <= sum / count) {
                free = free.without(digit);
                extend(chosen | Digits::of(digit), free, count - 1, sum - digit, found);
            }
        }
    }
}
