//! Lets the rules choose among the likeliest readings of a grid.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Verdict;
use crate::digits::Chances;

/// A cost is the logarithm of how many times less likely something is than the likeliest. This is
/// that of a reading being wrong in some way that is not tried, such as a misprint.
const COST_OF_THE_UNTRIED: f32 = 8.5;
const MOST_TRIES: usize = 2000;

/// Another reading of one cell.
struct Other {
    cost: f32,
    cell: usize,
    digit: u8,
}

/// The likeliest cells that have one solution, or else just the likeliest, and the chance that each
/// is right. The last tells which of the two they are.
pub(crate) fn settle(chances: &Chances) -> (Vec<u8>, Vec<f32>, bool) {
    let best = |cell: &[f32; 10]| {
        (0..10).max_by(|&first, &next| cell[first].total_cmp(&cell[next])).unwrap_or_default() as u8
    };
    let likeliest = Vec::from_iter(chances.iter().map(best));
    let puzzles = puzzles(chances, &likeliest);
    let Some((_, cells)) = puzzles.first().cloned() else {
        let confidence =
            chances.iter().zip(&likeliest).map(|(cell, &digit)| cell[usize::from(digit)]).collect();
        return (likeliest, confidence, false);
    };
    let confidence = |cell: usize| {
        let untried = (-COST_OF_THE_UNTRIED).exp();
        let weight = |agrees: bool| {
            let those = puzzles.iter().filter(|(_, other)| (other[cell] == cells[cell]) == agrees);
            let own = those.map(|(cost, _)| (-cost).exp()).sum::<f32>();
            own + if (likeliest[cell] == cells[cell]) == agrees { untried } else { 0.0 }
        };
        weight(true) / (weight(true) + weight(false))
    };
    let confidence = (0..81).map(confidence).collect();
    (cells, confidence, true)
}

/// The readings that have one solution, each with its cost, cheapest first.
fn puzzles(chances: &Chances, likeliest: &[u8]) -> Vec<(f32, Vec<u8>)> {
    let other = |cell: usize, digit: u8| {
        let [best, own] = [likeliest[cell], digit].map(|it| chances[cell][usize::from(it)]);
        Other { cost: (best / own).ln(), cell, digit }
    };
    let others = (0..81).flat_map(|cell| {
        (0..10).filter(move |&it| it != likeliest[cell]).map(move |it| other(cell, it))
    });
    let mut others = Vec::from_iter(others.filter(|it| it.cost < COST_OF_THE_UNTRIED));
    others.sort_by(|first, next| first.cost.total_cmp(&next.cost));

    // Each set of them leads to two dearer ones, so that all come once and in order of their cost.
    let cost = |set: &[usize]| set.iter().map(|&it| others[it].cost).sum::<f32>().abs();
    let (mut sets, mut puzzles) = (BinaryHeap::from([Reverse((0, Vec::new()))]), Vec::new());
    for _ in 0..MOST_TRIES {
        let Some(Reverse((_, set))) = sets.pop() else { break };
        let mut cells = likeliest.to_vec();
        set.iter().for_each(|&it: &usize| cells[others[it].cell] = others[it].digit);
        let changed = cells.iter().zip(likeliest).filter(|(own, first)| own != first).count();
        if changed == set.len() && Verdict::of(&cells) == Verdict::OneSolution {
            puzzles.push((cost(&set), cells));
        }
        let next = set.last().map_or(0, |last| last + 1);
        let kept = [Some(&set[..]), set.split_last().map(|(_, rest)| rest)];
        for dearer in kept
            .into_iter()
            .flatten()
            .filter(|_| next < others.len())
            .map(|it| [it, &[next]].concat())
        {
            sets.extend(
                (cost(&dearer) < COST_OF_THE_UNTRIED)
                    .then(|| Reverse((cost(&dearer).to_bits(), dearer))),
            );
        }
    }
    puzzles
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &[u8] =
        b"....6..37.75..94.1.....5.6..86..17.....2.3.....26..89..3.9.....5.41..67.16..7....";

    /// The confidence in the fifth cell, a 6, and what it is settled as, if it looks like these.
    fn settled(looks: &[(usize, f32)]) -> (u8, f32) {
        let certain = |&cell: &u8| {
            std::array::from_fn(|it| {
                if it == usize::from(cell.saturating_sub(b'0')) { 1.0 } else { 1e-9 }
            })
        };
        let mut chances = Vec::from_iter(PUZZLE.iter().map(certain));
        chances[4] = [1e-9; 10];
        looks.iter().for_each(|&(digit, chance)| chances[4][digit] = chance);
        let (cells, confidence, _) = settle(&chances);
        (cells[4], confidence[4])
    }

    #[test]
    fn the_rules_settle_a_doubt_and_never_make_a_long_shot_sure() {
        // Its row has a 3 already.
        assert!(matches!(settled(&[(3, 0.7), (6, 0.3)]), (6, 0.99..)));
        assert!(matches!(settled(&[(3, 0.9995), (6, 0.0005)]), (6, ..0.9)));
    }
}
