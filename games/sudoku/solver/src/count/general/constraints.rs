//! The rules of a puzzle, and the sums that follow from them, as lists for the search to run over.

use super::knob;
use crate::areas::Crossing;
use crate::sets::{Cells, Digits};
use crate::{Candidates, HouseKind, Rules, sums};

pub(super) const LANES: usize = 8;

pub(super) enum Constraint {
    /// The empty cells of a house, and the shapes that it lacks.
    House { cells: Vec<u8>, shapes: u16 },
    Cage(Distinct),
    /// The `cells` up to `split`, less the rest, come to `sum`.
    Balance { cells: Vec<u8>, split: usize, sum: i32 },
}

/// Cells that take one of some sets of digits.
pub(super) struct Distinct {
    pub(super) cells: Vec<u8>,
    pub(super) ways: Vec<[u16; LANES]>,
    pub(super) sum: i32,
    pub(super) overlaps: Vec<Overlap>,
}

/// Where two or more of those cells lie in a house.
pub(super) struct Overlap {
    /// The cells that are not in the house.
    pub(super) apart: Vec<u8>,
    /// The other empty cells of the house.
    pub(super) others: Vec<u8>,
    /// The shapes that the house lacks.
    pub(super) shapes: u16,
}

pub(super) struct Constraints {
    /// The cheapest come first.
    pub(super) all: Vec<Constraint>,
    /// For each cell, its empty peers.
    pub(super) peers: Vec<Vec<u8>>,
    /// For each cell, a bit for each constraint on it, by its index modulo 128.
    pub(super) watchers: Vec<u128>,
}

impl Constraint {
    pub(super) fn cells(&self) -> &[u8] {
        match self {
            Self::House { cells, .. } | Self::Balance { cells, .. } => cells,
            Self::Cage(cage) => &cage.cells,
        }
    }
}

impl Constraints {
    pub(super) fn new(board: &Candidates) -> Self {
        let rules = board.rules();
        let mut all = Vec::new();
        let mut known = Vec::new();
        for rest in board.rests() {
            known.push(rest.cells);
            all.push(distinct(board, rest.cells, rest.sum));
        }
        let implied = implied_houses(rules);
        let houses = rules.houses().iter().map(|house| house.cells).chain(implied.iter().copied());
        all.extend(houses.map(|house| Constraint::House {
            cells: list(house & board.empty()),
            shapes: lacking(board, house).notes(),
        }));
        if !known.is_empty() {
        let (most, loose) = (knob("MOST", 7) as usize, knob("LOOSE", 5) as usize);
        for crossing in [Crossing::None, Crossing::All, Crossing::MostlyInside] {
            for balance in board.balances(crossing, most.max(loose)) {
                let cells = balance.innies | balance.outies;
                if known.contains(&cells) {
                    continue;
                }
                let is_one_sided = balance.innies.is_empty() || balance.outies.is_empty();
                let sum = if balance.innies.is_empty() { -balance.sum } else { balance.sum };
                if is_one_sided && rules.are_distinct(cells) && cells.len() <= most {
                    all.push(distinct(board, cells, sum));
                } else if cells.len() <= loose {
                    let cells = balance.innies.iter().chain(balance.outies.iter()).collect();
                    let (split, sum) = (balance.innies.len(), balance.sum.into());
                    all.push(Constraint::Balance { cells, split, sum });
                } else {
                    continue;
                }
                known.push(cells);
            }
        }
        }
        let mut watchers = vec![0; rules.cells.len()];
        for (index, constraint) in all.iter().enumerate() {
            for &cell in constraint.cells() {
                watchers[usize::from(cell)] |= 1 << (index % 128);
            }
        }
        let peers = rules.cells.iter().map(|cell| {
            let further: Cells = implied.iter().copied().filter(|house| house.has(cell)).collect();
            list((rules.peers(cell) | (further - Cells::of(cell))) & board.empty())
        });
        Self { all, peers: peers.collect(), watchers }
    }
}

/// What is left of some lines when one house fewer is taken out of them is a house too. A windoku
/// has several.
fn implied_houses(rules: &Rules) -> Vec<Cells> {
    let (extras, size) = (rules.houses_of(HouseKind::Extra), usize::from(rules.size));
    let mut implied = Vec::new();
    for run in (2..=rules.size).filter(|_| !extras.is_empty()).flat_map(|count| rules.runs(count)) {
        let mut left = run.cells;
        for house in extras.iter().map(|extra| extra.cells).chain(implied.iter().copied()) {
            if (house - left).is_empty() {
                left -= house;
            }
        }
        if left.len() == size && !rules.are_distinct(left) {
            implied.push(left);
        }
    }
    implied
}

fn distinct(board: &Candidates, cells: Cells, sum: i32) -> Constraint {
    let ways = sums::combinations(board.options_of(cells), cells.len(), sum);
    let ov = knob("OV", 2) as usize;
    let houses = board.rules().houses().iter().filter(|house| (house.cells & cells).len() >= ov);
    let overlaps = houses.map(|house| Overlap {
        apart: list(cells - house.cells),
        others: list((house.cells & board.empty()) - cells),
        shapes: lacking(board, house.cells).notes(),
    });
    let ways = ways.chunks(LANES).map(|it| std::array::from_fn(|lane| it.get(lane).map_or(0, |way| way.notes()))).collect();
    Constraint::Cage(Distinct { cells: list(cells), ways, sum: sum.into(), overlaps: overlaps.collect() })
}

fn lacking(board: &Candidates, house: Cells) -> Digits {
    board.rules().shapes() - board.held(house)
}

fn list(cells: Cells) -> Vec<u8> {
    let mut list = Vec::with_capacity(cells.len());
    list.extend(cells.iter());
    list
}
