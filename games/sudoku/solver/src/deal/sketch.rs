//! A puzzle of any variant in the making, and the changes that make it tell less.

use pocketcade_kernel::Chance;

use super::regions;
use crate::sets::{Cells, Digits};
use crate::{Diagonal, Grade, Grid, Rule, Variant, count};

/// A change that takes away some of what a puzzle tells.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cut {
    /// Empties a cell and the one opposite.
    Empty(u8),
    /// Joins the cages of two neighbours, if one is a single cell and the other is small.
    Adopt(u8, u8),
    /// Joins them whatever their sizes.
    Join(u8, u8),
}

#[derive(Clone, Debug)]
pub(super) struct Sketch {
    /// Its rules have no cages.
    solution: Grid,
    empty: Cells,
    cages: Vec<Cells>,
    fewest_givens: usize,
    largest_cage: usize,
}

impl Sketch {
    /// A random solved grid, with a cage for each cell if it is a killer, and the cuts to try on it,
    /// the first of them last.
    pub(super) fn new(
        variant: Variant,
        grade: Grade,
        chance: &mut Chance,
    ) -> Option<(Self, Vec<Cut>)> {
        let solution = solution(variant, chance)?;
        let (area, is_killer) = (solution.area(), variant.has(Rule::Killer));
        let mut sketch = Self {
            empty: Cells::NONE,
            cages: solution.indices().filter(|_| is_killer).map(Cells::of).collect(),
            // Newspapers leave about two cells in five of an easy puzzle filled.
            fewest_givens: match grade {
                Grade::Easy if is_killer => area / 4,
                Grade::Easy => area * 2 / 5,
                _ => 0,
            },
            largest_cage: [3, 4, 5, 7][grade as usize],
            solution,
        };
        let mut empties: Vec<_> =
            sketch.solution.indices().take(area.div_ceil(2)).map(Cut::Empty).collect();
        chance.shuffle(&mut empties);
        if !is_killer {
            return Some((sketch, empties));
        }
        let rules = sketch.solution.rules();
        let later = |a: u8| rules.neighbours(a).iter().filter(move |&b| b > a).map(move |b| (a, b));
        let mut sides: Vec<_> = rules.cells.iter().flat_map(later).collect();
        chance.shuffle(&mut sides);
        let adoptions = sides.iter().map(|&(a, b)| Cut::Adopt(a, b));
        // An easy killer has givens, and the others have only their sums.
        if grade == Grade::Easy {
            for cut in adoptions {
                sketch.make(cut);
            }
            return Some((sketch, empties));
        }
        sketch.empty = rules.cells;
        Some((sketch, sides.iter().map(|&(a, b)| Cut::Join(a, b)).chain(adoptions).collect()))
    }

    /// How many cuts are likely to hold at first.
    pub(super) fn first_stride(&self) -> usize {
        self.solution.area() / 5
    }

    /// Makes `cut` if it applies, and tells whether it did.
    pub(super) fn make(&mut self, cut: Cut) -> bool {
        match cut {
            Cut::Empty(cell) => self.empty(cell),
            Cut::Adopt(a, b) => {
                let (first, second) = (self.cage_of(a), self.cage_of(b));
                let sizes = [first.len(), second.len()];
                matches!(sizes, [1, ..4] | [..4, 1]) && self.join(first, second)
            }
            Cut::Join(a, b) => self.join(self.cage_of(a), self.cage_of(b)),
        }
    }

    fn empty(&mut self, cell: u8) -> bool {
        let area = self.solution.area();
        let empty = self.empty | Cells::of(cell) | Cells::of((area - 1) as u8 - cell);
        let applies = area - empty.len() >= self.fewest_givens;
        if applies {
            self.empty = empty;
        }
        applies
    }

    fn cage_of(&self, cell: u8) -> Cells {
        self.cages.iter().copied().find(|cage| cage.has(cell)).unwrap_or(Cells::NONE)
    }

    fn join(&mut self, first: Cells, second: Cells) -> bool {
        let (joined, size) = (first | second, first.len() + second.len());
        let digits: Digits = joined.iter().map(|cell| self.solution.get(cell)).collect();
        let applies = size <= self.largest_cage && size == digits.len().into();
        if applies {
            self.cages.retain(|cage| !cage.meets(joined));
            self.cages.push(joined);
        }
        applies
    }

    pub(super) fn puzzle(&self) -> Option<Grid> {
        let mut puzzle = self.solution.clone();
        self.empty.iter().for_each(|cell| puzzle.set(cell, 0));
        if self.cages.is_empty() {
            return Some(puzzle);
        }
        let rules = self.cages.iter().try_fold(puzzle.rules().clone(), |rules, cage| {
            let sum = cage.iter().map(|cell| u16::from(self.solution.get(cell))).sum();
            rules.with_cage(&Vec::from_iter(cage.iter()), Some(sum))
        });
        puzzle.with_rules(rules.ok()?)
    }
}

fn solution(variant: Variant, chance: &mut Chance) -> Option<Grid> {
    let mut rules = variant.model().rules().clone();
    if variant.has(Rule::X) {
        rules = Diagonal::BOTH.into_iter().fold(rules, |rules, it| rules.with_diagonal(it));
    }
    if variant.has(Rule::Windoku) {
        rules = rules.with_windows().ok()?;
    }
    let solution = count::random_solution(&rules.into(), chance)?;
    if variant.has(Rule::Jigsaw) { regions::bent(&solution, chance) } else { Some(solution) }
}
