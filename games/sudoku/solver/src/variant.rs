//! The kinds of puzzles that are dealt.

use pocketcade_kernel::Tape;

use crate::rules::SharedRules;
use crate::{Grid, Rule, RulesError};

/// A size and some rules that puzzles are dealt for. Each deal has its own regions and cages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    size: u8,
    /// 0 without boxes. A jigsaw's regions are made from the boxes.
    box_rows: u8,
    /// A bit for each [`Rule`].
    rules: u8,
}

impl Variant {
    /// The 9×9 with boxes.
    pub const CLASSIC: Self = Self { size: 9, box_rows: 3, rules: 0 };

    /// The grid of `size` with its usual boxes, if it has any, and with `rules`.
    pub fn new(size: u8, rules: &[Rule]) -> Result<Self, RulesError> {
        if !matches!(size, 4..=9 | 12 | 16) {
            return Err(RulesError::NotDealt { size, rule: None });
        }
        if let Some(&rule) = rules.iter().find(|&&rule| !is_dealt(size, rule)) {
            return Err(RulesError::NotDealt { size, rule: Some(rule) });
        }
        let box_rows = Grid::boxed(size).and_then(|grid| grid.boxes()).map_or(0, |(rows, _)| rows);
        Ok(Self::plain(size, box_rows).with(rules))
    }

    const fn plain(size: u8, box_rows: u8) -> Self {
        Self { size, box_rows, rules: 0 }
    }

    pub(crate) fn with(self, rules: &[Rule]) -> Self {
        Self { rules: rules.iter().fold(self.rules, |bits, &rule| bits | 1 << rule as u8), ..self }
    }

    /// Cells along a side.
    pub fn size(self) -> u8 {
        self.size
    }

    /// The rows and columns of a box, if there are boxes.
    pub fn boxes(self) -> Option<(u8, u8)> {
        self.model().boxes().filter(|_| !self.has(Rule::Jigsaw))
    }

    /// Whether it has `rule`.
    pub fn has(self, rule: Rule) -> bool {
        self.rules >> rule as u8 & 1 != 0
    }

    /// Its rules, beyond rows, columns and boxes.
    pub fn rules(self) -> Vec<Rule> {
        Rule::ALL.into_iter().filter(|&rule| self.has(rule)).collect()
    }

    /// An empty grid with its lines and boxes alone.
    pub(crate) fn model(self) -> Grid {
        Grid::empty(SharedRules::plain(self.size, self.box_rows))
    }

    /// A number that differs for each size and each set of rules, and is 0 for the classic grid.
    pub(crate) fn key(self) -> u32 {
        u32::from(self.size ^ 9) << 4 | u32::from(self.rules)
    }

    /// Saves or loads the size, the rows of a box, and a bit for each rule.
    pub fn transfer(&mut self, tape: &mut impl Tape) {
        let mut bytes = [self.size, self.box_rows, self.rules];
        tape.bytes(&mut bytes);
        let [size, box_rows, rules] = bytes;
        let loaded = Self { size, box_rows, rules };
        let plain = Grid::new(size).and_then(|grid| match size.checked_div(box_rows) {
            Some(columns) => grid.with_boxes(box_rows, columns),
            None => Some(grid),
        });
        if plain.is_some_and(|plain| Self::nearest(&plain, &loaded.rules()) == loaded) {
            *self = loaded;
        } else {
            tape.reject();
        }
    }

    fn nearest(grid: &Grid, rules: &[Rule]) -> Self {
        let size = match grid.size() {
            10..=13 => 12,
            14.. => 16,
            size => size,
        };
        if grid.rules.is_plain() && rules.is_empty() && size <= 9 {
            return Self::plain(size, grid.boxes().map_or(0, |(rows, _)| rows));
        }
        let sizes = [size, if size < 6 { 6 } else { 9 }];
        sizes.into_iter().find_map(|size| Self::new(size, rules).ok()).unwrap_or(Self::CLASSIC)
    }
}

fn is_dealt(size: u8, rule: Rule) -> bool {
    match rule {
        Rule::Jigsaw | Rule::X => matches!(size, 6 | 9 | 12 | 16),
        Rule::Killer => matches!(size, 6 | 9),
        Rule::Windoku => size == 9,
    }
}

/// The variant that is most like the grid.
impl From<&Grid> for Variant {
    fn from(grid: &Grid) -> Self {
        Self::nearest(grid, &grid.rules.names())
    }
}
