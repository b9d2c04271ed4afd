//! The rules of a puzzle and what follows from them, as lists for the search to run over.
//!
//! They leave out filled cells where they can. Sets of digits have bit 0 for 1.

use std::array;

use crate::areas::Crossing;
use crate::sets::{Cells, Digits};
use crate::{Candidates, HouseKind, Rules, sums};

/// The ways of a cage that are tested at once, which fill one vector register.
pub(super) const LANES: usize = 8;
/// The most innies and outies that are worth their time, of one house and of several.
const MOST_OF_HOUSE: usize = 7;
const MOST_OF_AREA: usize = 5;

pub(super) enum Constraint {
    /// The cells of a house, and the shapes that it lacks.
    House {
        cells: Vec<u8>,
        shapes: u16,
    },
    Cage(Distinct),
    /// The `cells` in each half, filled ones too, hold the same shapes.
    Leftovers {
        cells: Vec<u8>,
    },
    /// The `cells` before `split`, less the rest, come to `sum`.
    Balance {
        cells: Vec<u8>,
        split: usize,
        sum: i32,
    },
}

/// Cells whose digits differ and have a known sum.
pub(super) struct Distinct {
    pub(super) cells: Vec<u8>,
    pub(super) sum: i32,
    /// The sets of digits that make it, filled up with empty sets.
    pub(super) ways: Vec<[u16; LANES]>,
    pub(super) overlaps: Vec<Overlap>,
}

/// A house that has two or more of those cells.
pub(super) struct Overlap {
    /// The cells that are not in the house.
    pub(super) apart: Vec<[u8; 4]>,
    /// The other cells of the house.
    pub(super) others: Vec<[u8; 8]>,
    /// The shapes that the house lacks.
    pub(super) shapes: u16,
}

pub(super) struct Constraints {
    pub(super) all: Vec<Constraint>,
    pub(super) peers: Vec<Vec<u8>>,
    /// For each cell, a bit for each constraint on it, by its index modulo 128.
    pub(super) watchers: Vec<u128>,
}

impl Constraint {
    pub(super) fn cells(&self) -> &[u8] {
        match self {
            Self::House { cells, .. } | Self::Leftovers { cells } | Self::Balance { cells, .. } => {
                cells
            }
            Self::Cage(cage) => &cage.cells,
        }
    }
}

impl Constraints {
    pub(super) fn new(board: &Candidates) -> Self {
        let (rules, implied) = (board.rules(), implied_houses(board.rules()));
        let mut all: Vec<_> = board.rests().map(|it| distinct(board, it.cells, it.sum)).collect();
        let houses = rules.houses().iter().map(|house| house.cells).chain(implied.iter().copied());
        let houses = houses.filter(|house| house.meets(board.empty()));
        all.extend(houses.map(|house| {
            let (cells, shapes) = (house & board.empty(), rules.shapes() - board.held(house));
            // In a large grid it pays to look at the overlaps of houses too.
            if rules.size > 9 {
                distinct(board, cells, shapes.iter().map(i32::from).sum())
            } else {
                Constraint::House { cells: list(cells), shapes: shapes.notes() }
            }
        }));
        add_balances(board, &mut all);
        all.extend(rules.leftovers(rules.size.into()).map(|(lines, regions)| {
            let sides = [lines.cells - regions.cells, regions.cells - lines.cells];
            Constraint::Leftovers { cells: sides.into_iter().flat_map(Cells::iter).collect() }
        }));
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

fn add_balances(board: &Candidates, all: &mut Vec<Constraint>) {
    let mut known: Vec<_> = board.rests().map(|rest| rest.cells).collect();
    for crossing in [Crossing::None, Crossing::All, Crossing::MostlyInside] {
        for balance in board.balances(crossing, MOST_OF_HOUSE) {
            let cells = balance.innies | balance.outies;
            if known.contains(&cells) {
                continue;
            }
            if let Some(sum) = balance.distinct_sum(board.rules()) {
                all.push(distinct(board, cells, sum));
            } else if balance.area.count() == 1 || cells.len() <= MOST_OF_AREA {
                let cells = balance.innies.iter().chain(balance.outies.iter()).collect();
                let (split, sum) = (balance.innies.len(), balance.sum);
                all.push(Constraint::Balance { cells, split, sum });
            } else {
                continue;
            }
            known.push(cells);
        }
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
    let lanes = |ways: &[Digits]| array::from_fn(|lane| ways.get(lane).map_or(0, |it| it.notes()));
    let houses = board.rules().houses().iter().filter(|house| (house.cells & cells).len() > 1);
    let overlaps = houses.map(|house| Overlap {
        apart: padded(cells - house.cells),
        others: padded((house.cells & board.empty()) - cells),
        shapes: (board.rules().shapes() - board.held(house.cells)).notes(),
    });
    let (ways, overlaps) = (ways.chunks(LANES).map(lanes).collect(), overlaps.collect());
    Constraint::Cage(Distinct { cells: list(cells), sum, ways, overlaps })
}

fn list(cells: Cells) -> Vec<u8> {
    let mut list = Vec::with_capacity(cells.len());
    list.extend(cells.iter());
    list
}

/// Loops of a fixed length are faster, so the last chunk is filled up with repeats.
fn padded<const N: usize>(cells: Cells) -> Vec<[u8; N]> {
    let fill = |chunk: &[u8]| array::from_fn(|at| chunk[at.min(chunk.len() - 1)]);
    list(cells).chunks(N).map(fill).collect()
}
