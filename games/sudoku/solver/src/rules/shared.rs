//! Rules that many grids refer to.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::Rules;
use crate::areas::Area;

/// Plain rules are made once and for all, so that millions of grids on several threads need not
/// count their references.
#[derive(Clone)]
pub(crate) enum SharedRules {
    Plain(&'static Rules),
    Own(Arc<OwnRules>),
}

pub(crate) struct OwnRules {
    rules: Rules,
    areas: OnceLock<Vec<Area>>,
}

impl SharedRules {
    /// `size` is from 4 to 16, and `box_rows` divides it or is 0.
    pub(crate) fn plain(size: u8, box_rows: u8) -> Self {
        static PLAIN: [[OnceLock<Box<Rules>>; 9]; 17] =
            [const { [const { OnceLock::new() }; 9] }; 17];
        let rules = &PLAIN[usize::from(size)][usize::from(box_rows)];
        Self::Plain(rules.get_or_init(|| Box::new(Rules::plain(size, box_rows))))
    }

    /// The areas to weigh cages against, which are found once. Plain rules need none.
    pub(crate) fn areas(&self) -> &[Area] {
        match self {
            Self::Plain(_) => &[],
            Self::Own(own) => own.areas.get_or_init(|| own.rules.find_areas()),
        }
    }
}

impl From<Rules> for SharedRules {
    fn from(rules: Rules) -> Self {
        if rules.is_plain() {
            Self::plain(rules.size, rules.box_rows)
        } else {
            Self::Own(Arc::new(OwnRules { rules, areas: OnceLock::new() }))
        }
    }
}

impl Deref for SharedRules {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        match self {
            Self::Plain(rules) => rules,
            Self::Own(own) => &own.rules,
        }
    }
}

impl PartialEq for SharedRules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq::<Rules>(&**self, &**other) || **self == **other
    }
}

impl Eq for SharedRules {}

impl fmt::Debug for SharedRules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {:?} {:?}", self.size, self.boxes(), self.names())
    }
}
