//! Putting rules together, and refusing those that make no puzzle.

use super::{Cage, Diagonal, House, HouseKind, MOST_EXTRAS, Rules, RulesError, SIZES};
use crate::sets::Cells;

impl Rules {
    /// Rows and columns alone.
    pub fn new(size: u8) -> Result<Self, RulesError> {
        SIZES.contains(&size).then(|| Self::plain(size, 0)).ok_or(RulesError::Size(size))
    }

    /// Rows, columns and, unless `box_rows` is 0, boxes.
    pub(super) fn plain(size: u8, box_rows: u8) -> Self {
        let cells = (0..=size * (size - 1) + (size - 1)).collect();
        let (houses, cages, peers) = Default::default();
        let mut rules = Self { size, box_rows, cells, houses, cages, peers };
        rules.set_houses(HouseKind::Row, rules.rectangles(1));
        rules.set_houses(HouseKind::Column, rules.rectangles(size));
        if box_rows != 0 {
            rules.set_houses(HouseKind::Box, rules.rectangles(box_rows));
        }
        rules
    }

    /// With boxes of `rows` × `columns` cells, in place of any boxes or regions.
    pub fn with_boxes(self, rows: u8, columns: u8) -> Result<Self, RulesError> {
        if rows < 2 || columns < 2 || rows.checked_mul(columns) != Some(self.size) {
            return Err(RulesError::Boxes { rows, columns, size: self.size });
        }
        let boxes = self.rectangles(rows);
        Ok(self.with_tiles(boxes))
    }

    /// With a region for each of the `labels`, which are one to a cell, in place of any boxes or
    /// regions. Regions that are the rectangles of boxes become boxes.
    pub fn with_regions(self, labels: &[u8]) -> Result<Self, RulesError> {
        if labels.len() != self.cells.len() {
            return Err(RulesError::Map { count: labels.len(), area: self.cells.len() });
        }
        let label = |cell: u8| labels[usize::from(cell)];
        let (mut regions, mut left) = (Vec::new(), self.cells);
        while let Some(first) = left.first() {
            let region: Cells = left.iter().filter(|&cell| label(cell) == label(first)).collect();
            self.check_region(region, first)?;
            regions.push(region);
            left -= region;
        }
        Ok(self.with_tiles(regions))
    }

    /// With neither boxes nor the regions of a jigsaw.
    pub fn without_boxes(self) -> Self {
        self.with_tiles(Vec::new())
    }

    /// With `diagonal` as a house too.
    pub fn with_diagonal(mut self, diagonal: Diagonal) -> Self {
        if !self.has_diagonal(diagonal) {
            let size = self.size;
            let column = |row| if diagonal == Diagonal::Falling { row } else { size - 1 - row };
            let cells = (0..size).map(|row| row * size + column(row)).collect();
            self.insert(House::new(HouseKind::Diagonal, diagonal as u8, cells));
            self.find_peers();
        }
        self
    }

    /// With the four windows of a windoku as extra regions.
    pub fn with_windows(self) -> Result<Self, RulesError> {
        if self.size != 9 {
            return Err(RulesError::Windows);
        }
        let window = |corner: u8| [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|cell| corner + cell);
        [10, 14, 46, 50].into_iter().try_fold(self, |rules, at| rules.with_extra(&window(at)))
    }

    /// With `cells` as an extra region.
    pub fn with_extra(mut self, cells: &[u8]) -> Result<Self, RulesError> {
        let (region, first) = self.set_of(cells)?;
        self.check_region(region, first)?;
        let mut extras: Vec<_> = self.houses_of(HouseKind::Extra).iter().collect();
        if extras.iter().any(|extra| extra.cells == region) {
            return Ok(self);
        }
        if extras.len() == MOST_EXTRAS {
            return Err(RulesError::Extras);
        }
        let new = House::new(HouseKind::Extra, 0, region);
        extras.insert(extras.partition_point(|extra| extra.cells() < new.cells()), &new);
        self.set_houses(HouseKind::Extra, extras.iter().map(|extra| extra.cells).collect());
        Ok(self)
    }

    /// With a cage of `cells`, none of which is in another cage.
    pub fn with_cage(mut self, cells: &[u8], sum: Option<u16>) -> Result<Self, RulesError> {
        let (cage, first) = self.set_of(cells)?;
        let (at, count, size) = (self.at(first), cells.len(), self.size);
        if count > size.into() {
            return Err(RulesError::LargeCage { at, count, size });
        }
        if let Some(cell) = self.cages.iter().find_map(|other| (other.cells & cage).first()) {
            return Err(RulesError::Overlap { at: self.at(cell) });
        }
        let least = count * (count + 1) / 2;
        let reach = least..=count * (usize::from(size) + 1) - least;
        if let Some(sum) = sum.filter(|&sum| !reach.contains(&sum.into())) {
            return Err(RulesError::Sum { at, count, sum });
        }
        let place = self.cages.partition_point(|other| other.cells()[0] < first);
        self.cages.insert(place, Cage::new(cage, sum.map(|sum| sum as u8)));
        make_peers(&mut self.peers, cage);
        Ok(self)
    }

    /// `tiles` are the boxes, the regions or nothing, in the order of their first cells.
    fn with_tiles(mut self, tiles: Vec<Cells>) -> Self {
        let mut heights = (2..self.size).filter(|&rows| self.size.is_multiple_of(rows));
        self.box_rows = heights.find(|&rows| self.rectangles(rows) == tiles).unwrap_or(0);
        self.houses.retain(|house| house.kind > HouseKind::Region);
        self.set_houses(if self.box_rows == 0 { HouseKind::Region } else { HouseKind::Box }, tiles);
        self
    }

    /// The rectangles `height` cells high that tile the grid.
    fn rectangles(&self, height: u8) -> Vec<Cells> {
        let (size, width) = (self.size, self.size / height);
        let rectangle = |index: u8| {
            let corner = index / height * height * size + index % height * width;
            (0..size).map(|position| corner + position / width * size + position % width).collect()
        };
        (0..size).map(rectangle).collect()
    }

    fn set_houses(&mut self, kind: HouseKind, houses: Vec<Cells>) {
        self.houses.retain(|house| house.kind != kind);
        (0..).zip(houses).for_each(|(index, cells)| self.insert(House::new(kind, index, cells)));
        self.find_peers();
    }

    fn insert(&mut self, new: House) {
        let place = self.houses.partition_point(|it| (it.kind, it.index) < (new.kind, new.index));
        self.houses.insert(place, new);
    }

    fn find_peers(&mut self) {
        let mut peers = vec![Cells::NONE; self.cells.len()];
        self.groups().for_each(|group| make_peers(&mut peers, group));
        self.peers = peers;
    }

    /// `cells` as a set, and the first of them.
    fn set_of(&self, cells: &[u8]) -> Result<(Cells, u8), RulesError> {
        let mut set = Cells::NONE;
        for &cell in cells {
            if !self.cells.has(cell) {
                return Err(RulesError::Outside);
            }
            if set.has(cell) {
                return Err(RulesError::Repeated { at: self.at(cell) });
            }
            set |= Cells::of(cell);
        }
        Ok((set, set.first().ok_or(RulesError::NoCells)?))
    }

    fn check_region(&self, region: Cells, first: u8) -> Result<(), RulesError> {
        let (at, count, size) = (self.at(first), region.len(), self.size);
        if count == size.into() { Ok(()) } else { Err(RulesError::Region { at, count, size }) }
    }

    fn at(&self, cell: u8) -> (u8, u8) {
        (cell / self.size + 1, cell % self.size + 1)
    }
}

fn make_peers(peers: &mut [Cells], group: Cells) {
    for cell in group.iter() {
        peers[usize::from(cell)] |= group - Cells::of(cell);
    }
}
