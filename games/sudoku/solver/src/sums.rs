//! The ways to make a sum.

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

/// The options of some cells, by position.
type Options = [Digits; 16];

/// Strikes from `options` what is in no way to give each cell its own digit of one of `ways`, and
/// from `ways` those that the cells cannot take.
pub(crate) fn arrange(options: &mut [Digits], ways: &mut Vec<Digits>) {
    let mut used: Options = [Digits::NONE; 16];
    let count = options.len();
    ways.retain(|&way| {
        let mut own = [Digits::NONE; 16];
        own.iter_mut().zip(&*options).for_each(|(own, &all)| *own = all & way);
        if !match_up(&own[..count], &mut used) {
            return false;
        }
        for position in 0..count {
            let all = own[position];
            while let Some(digit) = (own[position] - used[position]).first() {
                let untried = own[position].without(digit);
                own[position] = Digits::of(digit);
                match_up(&own[..count], &mut used);
                own[position] = untried;
            }
            own[position] = all;
        }
        true
    });
    options.copy_from_slice(&used[..count]);
}

/// Gives each cell a different one of its `options`, if it can, and adds that to those `used`.
fn match_up(options: &[Digits], used: &mut Options) -> bool {
    let mut owners = [None; DIGITS];
    let fits = (0..options.len()).all(|cell| claim(options, cell, &mut owners, &mut Digits(0)));
    for (digit, owner) in (0..).zip(owners).filter(|_| fits) {
        owner.inspect(|&cell| used[cell] |= Digits::of(digit));
    }
    fits
}

/// Finds `cell` a digit, moving other cells to other digits as needed.
fn claim(
    options: &[Digits],
    cell: usize,
    owners: &mut [Option<usize>; DIGITS],
    tried: &mut Digits,
) -> bool {
    while let Some(digit) = (options[cell] - *tried).first() {
        *tried |= Digits::of(digit);
        if owners[usize::from(digit)].is_none_or(|owner| claim(options, owner, owners, tried)) {
            owners[usize::from(digit)] = Some(cell);
            return true;
        }
    }
    false
}
