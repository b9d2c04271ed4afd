//! Whole houses side by side, and how they compare with the cages or the regions that reach in.

use crate::sets::{Cells, Digits};
use crate::{Cage, Candidates, House, HouseKind, Rules};

/// Houses of one kind that do not overlap.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub(crate) kind: HouseKind,
    pub(crate) indices: Digits,
    pub(crate) cells: Cells,
}

impl Area {
    pub(crate) fn of(house: &House) -> Self {
        Self { kind: house.kind, indices: Digits::of(house.index), cells: house.cells }
    }

    pub(crate) fn with(self, house: &House) -> Self {
        Self {
            indices: self.indices | Digits::of(house.index),
            cells: self.cells | house.cells,
            ..self
        }
    }

    pub(crate) fn count(self) -> u8 {
        self.indices.len()
    }

    pub(crate) fn houses(self, rules: &Rules) -> impl Iterator<Item = &House> + Clone {
        rules.houses_of(self.kind).iter().filter(move |house| self.indices.has(house.index))
    }

    /// The sum of all its digits.
    pub(crate) fn total(self, rules: &Rules) -> i32 {
        i32::from(self.count()) * (1..=i32::from(rules.size)).sum::<i32>()
    }
}

impl Rules {
    /// Each run of `count` rows or columns.
    pub(crate) fn runs(&self, count: u8) -> impl Iterator<Item = Area> {
        let lines = [HouseKind::Row, HouseKind::Column].map(|kind| self.houses_of(kind));
        let runs = lines.into_iter().flat_map(move |lines| lines.windows(count.into()));
        runs.map(|run| run.iter().fold(Area::of(&run[0]), Area::with))
    }

    /// Each run of lines that as many regions of a jigsaw match but for at most `most` cells, and
    /// those regions.
    pub(crate) fn leftovers(&self, most: usize) -> impl Iterator<Item = (Area, Area)> {
        let regions = self.houses_of(HouseKind::Region);
        let counts = (1..=self.size / 2).filter(|_| !regions.is_empty());
        counts.flat_map(|count| self.runs(count)).filter_map(move |lines| {
            let is_mostly_in = |cells: Cells| 2 * (cells & lines.cells).len() > self.size.into();
            let mut inside = regions.iter().filter(|region| is_mostly_in(region.cells));
            let first = Area::of(inside.next()?);
            let regions = inside.fold(first, Area::with);
            let is_near = (1..=most).contains(&(lines.cells - regions.cells).len());
            (regions.count() == lines.count() && is_near).then_some((lines, regions))
        })
    }

    /// Each house, each run of lines up to half the grid, and each two or three boxes or regions
    /// that touch, the smallest first.
    pub(crate) fn find_areas(&self) -> Vec<Area> {
        let mut areas: Vec<_> = self.houses().iter().map(Area::of).collect();
        let tiles = self.tiles();
        let around = |tile: &House| tile.cells.iter().map(|cell| self.neighbours(cell)).collect();
        let borders: Vec<Cells> = tiles.iter().map(around).collect();
        let touch = |a: &House, b: &House| borders[usize::from(a.index)].meets(b.cells);
        let after = |tile: &House| &tiles[usize::from(tile.index) + 1..];
        let pairs = || tiles.iter().flat_map(|a| after(a).iter().map(move |b| (a, b)));
        areas.extend(self.runs(2));
        areas.extend(pairs().filter(|(a, b)| touch(a, b)).map(|(a, b)| Area::of(a).with(b)));
        areas.extend(self.runs(3));
        for (a, b) in pairs() {
            let joins = |c: &&House| match touch(a, b) {
                true => touch(a, c) || touch(b, c),
                false => touch(a, c) && touch(b, c),
            };
            areas.extend(after(b).iter().filter(joins).map(|c| Area::of(a).with(b).with(c)));
        }
        areas.extend((4..=self.size / 2).flat_map(|count| self.runs(count)));
        areas
    }
}

/// The empty cells of a cage with a sum, and what they must add up to.
#[derive(Clone, Copy)]
pub(crate) struct Rest<'a> {
    pub(crate) cage: &'a Cage,
    pub(crate) cells: Cells,
    pub(crate) sum: i32,
}

/// What is left of an area's total when some cages are taken from it: the empty cells `innies`,
/// less the empty cells `outies`, come to `sum`.
#[derive(Clone, Copy)]
pub(crate) struct Balance {
    pub(crate) area: Area,
    /// The empty cells of those cages.
    pub(crate) caged: Cells,
    pub(crate) innies: Cells,
    pub(crate) outies: Cells,
    pub(crate) sum: i32,
}

impl Balance {
    /// The sum of its cells, if they are on one side and their digits all differ.
    pub(crate) fn distinct_sum(&self, rules: &Rules) -> Option<i32> {
        let is_one_sided = self.innies.is_empty() || self.outies.is_empty();
        let sum = if self.innies.is_empty() { -self.sum } else { self.sum };
        (is_one_sided && rules.are_distinct(self.innies | self.outies)).then_some(sum)
    }
}

/// Which of the cages that cross the edge of an area are taken from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crossing {
    None,
    All,
    MostlyInside,
}

impl Candidates {
    /// Each cage with a sum that is not full.
    pub(crate) fn rests(&self) -> impl Iterator<Item = Rest<'_>> {
        self.rules().cages().iter().filter_map(|cage| {
            let cells = Some(cage.cells & self.empty()).filter(|cells| !cells.is_empty())?;
            Some(Rest { cage, cells, sum: i32::from(cage.sum?) - self.total(cage.cells) })
        })
    }

    /// The balance of each area that leaves from one to `most` cells, and takes some cage.
    pub(crate) fn balances(
        &self,
        crossing: Crossing,
        most: usize,
    ) -> impl Iterator<Item = Balance> {
        let rests: Vec<_> = self.rests().collect();
        let areas = if rests.is_empty() { &[] } else { self.grid.rules.areas() };
        areas.iter().filter_map(move |&area| {
            let (mut caged, mut taken) = (Cells::NONE, 0);
            // Most areas have too many cages across their edge, which is quickly seen.
            let mut strays = 0;
            for rest in rests.iter().filter(|rest| rest.cells.meets(area.cells)) {
                let outside = rest.cells - area.cells;
                let is_taken = match crossing {
                    Crossing::None => outside.is_empty(),
                    Crossing::All => true,
                    Crossing::MostlyInside => 2 * outside.len() < rest.cells.len(),
                };
                if is_taken {
                    (caged, taken) = (caged | rest.cells, taken + rest.sum);
                }
                strays += usize::from(!outside.is_empty());
                if strays > most {
                    return None;
                }
            }
            let (innies, outies) = ((area.cells & self.empty()) - caged, caged - area.cells);
            (!caged.is_empty() && (1..=most).contains(&(innies | outies).len())).then(|| {
                let sum = area.total(self.rules()) - self.total(area.cells) - taken;
                Balance { area, caged, innies, outies, sum }
            })
        })
    }
}
