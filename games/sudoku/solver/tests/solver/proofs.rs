//! Checks that a step follows from the cells that it lights, knowing no technique and no solution.

use pocketcade_kernel::Chance;
use pocketcade_sudoku_solver::{
    Cage, Candidate, Candidates, Dealer, Exercise, Grade, Grid, House, HouseKind, Step, Technique,
    Variant, solve,
};

use crate::hints::follow;
use crate::puzzles::{classic, layouts, minimal, odd_rules, variants};

/// Asserts that no way to fill the cells of a step goes against it.
pub(crate) fn check(position: &Grid, steps: &[Step]) {
    let (mut grid, mut board) = (position.clone(), Candidates::new(position));
    for step in steps {
        assert!(holds(&grid, &board, step), "{grid}: {step:?}");
        board.apply(step);
        step.place.iter().for_each(|placed| grid.set(placed.cell, placed.shape));
    }
}

fn holds(grid: &Grid, board: &Candidates, step: &Step) -> bool {
    let cells: Vec<_> = step.cells().collect();
    let options: Vec<_> = grid.indices().map(|cell| board.of(cell)).collect();
    let doubt = Doubt {
        grid,
        units: grid.rules().houses().iter().map(House::cells).collect(),
        equations: equations(grid, step),
        may_use_uniqueness: matches!(
            step.rating.technique,
            Technique::UniqueRectangle | Technique::UniqueLoop
        ),
    };
    let is_refuted = |&Candidate { cell, shape }: &Candidate, keeps: fn(u16) -> u16| {
        let mut options = options.clone();
        options[usize::from(cell)] &= keeps(1 << (shape - 1));
        let mut open: Vec<_> =
            cells.iter().copied().filter(|&other| other != cell && grid.get(other) == 0).collect();
        open.push(cell);
        !doubt.can_fill(&options, &open, &open)
    };
    if step.rating.technique == Technique::BivalueGrave {
        let shape = step.place.iter().chain(&step.remove).next().unwrap().shape;
        let left = |cell: u8| board.of(cell) & !(u16::from(cells.contains(&cell)) << (shape - 1));
        let count =
            |unit: &[u8], bit: u8| unit.iter().filter(|&&cell| left(cell) >> bit & 1 == 1).count();
        return grid.indices().all(|cell| grid.get(cell) != 0 || left(cell).count_ones() == 2)
            && doubt.units.iter().all(|unit| (0..16).all(|bit| matches!(count(unit, bit), 0 | 2)))
            && grid.rules().cages().iter().flat_map(Cage::cells).all(|&cell| grid.get(cell) != 0);
    }
    step.place.iter().all(|placed| is_refuted(placed, |bit| !bit))
        && step.remove.iter().all(|removed| is_refuted(removed, |bit| bit))
}

/// The values of some cells, each times its weight, come to `total`.
struct Equation {
    weights: Vec<i32>,
    /// The shape that counts 1 while all others count 0. Without it, each counts as its digit.
    counted: Option<u8>,
    total: i32,
}

/// What the rules say about the cages and the houses that `step` outlines.
fn equations(grid: &Grid, step: &Step) -> Vec<Equation> {
    let equation = |terms: &[(&[u8], i32, i32)], counted| {
        let weight = |cell| terms.iter().filter(|it| it.0.contains(&cell)).map(|it| it.1).sum();
        let total = terms.iter().map(|&(_, sign, total)| sign * total).sum();
        Equation { weights: grid.indices().map(weight).collect(), counted, total }
    };
    assert!(step.houses.iter().all(|house| grid.rules().houses().contains(house)));
    assert!(step.cages.iter().all(|cage| grid.rules().cages().contains(cage)));
    let full = (1..=i32::from(grid.size())).sum();
    let cages = step.cages.iter().map(|cage| (cage.cells(), -1, cage.sum.unwrap().into()));
    let houses = step.houses.iter().map(|house| (house.cells(), 1, full));
    let mut equations = vec![equation(&Vec::from_iter(cages.clone().chain(houses)), None)];
    equations.extend(cages.map(|cage| equation(&[cage], None)));
    let sign = |house: &House| if house.kind == HouseKind::Region { -1 } else { 1 };
    let once: Vec<_> = step.houses.iter().map(|house| (house.cells(), sign(house), 1)).collect();
    equations.extend((1..=grid.size()).map(|shape| equation(&once, Some(shape))));
    equations.retain(|equation| equation.weights.iter().any(|&weight| weight != 0));
    equations
}

struct Doubt<'a> {
    grid: &'a Grid,
    units: Vec<&'a [u8]>,
    equations: Vec<Equation>,
    may_use_uniqueness: bool,
}

impl Doubt<'_> {
    /// Whether the cells of `all` that are still `open` can be filled, leaving every unit a place
    /// for every shape and every equation a way to hold.
    fn can_fill(&self, options: &[u16], open: &[u8], all: &[u8]) -> bool {
        let of = |cell: u8| options[usize::from(cell)];
        let shapes = |&cell: &u8| u32::from(of(cell)) << 1 | 1 << self.grid.get(cell);
        let lacks_a_shape = |unit: &&[u8]| {
            (unit.iter().map(shapes).fold(0, |a, b| a | b) >> 1).count_ones() < unit.len() as u32
        };
        if self.units.iter().any(lacks_a_shape)
            || self.equations.iter().any(|it| !self.can_meet(it, options, all))
        {
            return false;
        }
        let Some(&cell) = open.iter().min_by_key(|&&cell| of(cell).count_ones()) else {
            return !(self.may_use_uniqueness && self.can_swap(options, all));
        };
        let rest: Vec<_> = open.iter().copied().filter(|&other| other != cell).collect();
        (0..16).map(|bit| 1 << bit).filter(|shape| of(cell) & shape != 0).any(|shape| {
            let left = |other| {
                if self.grid.are_peers(cell, other) { of(other) & !shape } else { of(other) }
            };
            let mut options: Vec<_> = self.grid.indices().map(left).collect();
            options[usize::from(cell)] = shape;
            self.can_fill(&options, &rest, all)
        })
    }

    /// The notes count only in the `lit` cells. Any other empty cell may hold anything.
    fn can_meet(&self, equation: &Equation, options: &[u16], lit: &[u8]) -> bool {
        let (mut least, mut most) = (0, 0);
        for (cell, &weight) in self.grid.indices().zip(&equation.weights).filter(|it| *it.1 != 0) {
            let can_take = |&shape: &u8| match self.grid.get(cell) {
                0 => !lit.contains(&cell) || options[usize::from(cell)] >> (shape - 1) & 1 == 1,
                held => held == shape,
            };
            let value =
                |shape| equation.counted.map_or(shape, |counted| u8::from(shape == counted));
            let terms =
                (1..=self.grid.size()).filter(can_take).map(|it| weight * i32::from(value(it)));
            least += terms.clone().min().unwrap_or(0);
            most += terms.max().unwrap_or(0);
        }
        (least..=most).contains(&equation.total)
    }

    /// Whether two shapes could trade places among `cells`, to give a second solution.
    fn can_swap(&self, shapes: &[u16], cells: &[u8]) -> bool {
        let of = |cell: &u8| shapes[usize::from(*cell)];
        let mut pairs = cells.iter().flat_map(|a| cells.iter().map(move |b| of(a) | of(b)));
        pairs.any(|pair| {
            let mut ring: Vec<_> = cells.iter().filter(|cell| of(cell) & pair != 0).collect();
            let cages = self.grid.rules().cages().iter().map(Cage::cells);
            let groups = self.units.iter().copied().chain(cages);
            while let Some(unit) = groups
                .clone()
                .find(|unit| ring.iter().filter(|cell| unit.contains(cell)).count() == 1)
            {
                ring.retain(|cell| !unit.contains(cell));
            }
            !ring.is_empty()
        })
    }
}

#[test]
fn every_hint_follows_from_the_cells_that_it_lights() {
    let mut chance = Chance::new(7);
    for layout in layouts() {
        for _ in 0..4 {
            let (puzzle, solution) = minimal(&layout, &mut chance);
            check(&puzzle, &follow(&puzzle, &solution).0);
        }
    }
}

#[test]
fn a_step_from_later_on_does_not_pass_for_a_deduction() {
    let (puzzle, solution) = minimal(&classic(), &mut Chance::new(1));
    let (steps, _) = follow(&puzzle, &solution);
    let board = Candidates::new(&puzzle);
    assert!(!steps.iter().all(|step| holds(&puzzle, &board, step)));
}

#[test]
fn every_hint_of_every_variant_follows_from_what_it_lights() {
    let (mut chance, mut seen) = (Chance::new(8), Vec::new());
    let dealt = variants().map(|variant| Dealer::like(variant, Grade::Expert, 8).finish());
    let odd = (0..60).map(|_| odd_rules(&mut chance).0);
    for puzzle in dealt.chain(odd) {
        let (steps, _) = follow(&puzzle, &solve(&puzzle).unique().unwrap());
        check(&puzzle, &steps);
        seen.extend(steps.iter().map(|step| step.rating.technique));
    }
    let mut new = Technique::all().filter(|technique| technique.variant() != Variant::CLASSIC);
    assert_eq!(new.find(|technique| !seen.contains(technique)), None);
}

#[test]
fn a_step_about_sums_or_regions_is_no_proof_without_its_outlines() {
    for technique in [Technique::Innies, Technique::Outies, Technique::Leftovers] {
        let puzzle = Dealer::practising(technique, 1).finish();
        let Exercise { grid, candidates, mut step } = Exercise::find(&puzzle, technique).unwrap();
        assert!(holds(&grid, &candidates, &step));
        step.houses.pop();
        assert!(!holds(&grid, &candidates, &step), "{technique}");
    }
}
