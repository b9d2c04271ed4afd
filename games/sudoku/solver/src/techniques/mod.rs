//! The ways in which a person gets on with a puzzle.

mod balances;
mod cages;
mod chains;
mod fish;
mod graves;
mod hidden_singles;
mod hidden_subsets;
mod leftovers;
mod locked;
mod naked_singles;
mod naked_subsets;
mod nets;
mod shared_peers;
mod strong_links;
mod supposition;
mod unique_loops;
mod wings;

pub(crate) use hidden_singles::fill as fill_hidden_singles;

use self::locked::{CLAIMING, POINTING};
use crate::{Candidates, Rating, Step, Technique};

/// Looks for a step, and gives it the rating or, for the larger patterns of a kind, a higher one.
type Find = fn(&Candidates, Rating) -> Option<Step>;

/// Every technique, in the order in which they are tried.
const LADDER: &[(Rating, Find)] = &[
    (hidden_singles::IN_BOX, hidden_singles::last_cell),
    (hidden_singles::IN_BOX, hidden_singles::in_box),
    (Rating::of(Technique::LastInCage), cages::last_cell),
    (hidden_singles::IN_LINE, hidden_singles::in_line),
    (Rating::of(Technique::Innies), balances::innies::<1, 1>),
    (Rating::of(Technique::DirectPointing), locked::direct::<POINTING>),
    (Rating::of(Technique::Outies), balances::outies::<1, 1>),
    (Rating::of(Technique::DirectClaiming), locked::direct::<CLAIMING>),
    (Rating::of(Technique::DirectHiddenPair), hidden_subsets::direct::<2>),
    (Rating::of(Technique::NakedSingle), naked_singles::find),
    (Rating::of(Technique::CageCombinations), cages::combinations),
    (Rating::of(Technique::DirectHiddenTriple), hidden_subsets::direct::<3>),
    (Rating::of(Technique::Pointing), locked::find::<POINTING>),
    (Rating::of(Technique::CageAndHouse), cages::in_house),
    (Rating::of(Technique::Claiming), locked::find::<CLAIMING>),
    (Rating::of(Technique::SharedPeers), shared_peers::find),
    (Rating::of(Technique::SharedPeers), cages::shared_peers),
    (Rating::of(Technique::NakedPair), naked_subsets::find::<2>),
    (Rating::of(Technique::Innies).plus(15), balances::innies::<2, 2>),
    (Rating::of(Technique::Leftovers), leftovers::find::<3>),
    (Rating::of(Technique::XWing), fish::find::<2>),
    (Rating::of(Technique::Outies).plus(15), balances::outies::<2, 2>),
    (Rating::of(Technique::HiddenPair), hidden_subsets::find::<2>),
    (Rating::of(Technique::NakedTriple), naked_subsets::find::<3>),
    (Rating::of(Technique::Innies).plus(21), balances::innies::<3, 3>),
    (Rating::of(Technique::Swordfish), fish::find::<3>),
    (Rating::of(Technique::Outies).plus(21), balances::outies::<3, 3>),
    (Rating::of(Technique::Leftovers).plus(8), leftovers::find::<6>),
    (Rating::of(Technique::HiddenTriple), hidden_subsets::find::<3>),
    (Rating::of(Technique::Skyscraper), strong_links::skyscraper),
    (Rating::of(Technique::TwoStringKite), strong_links::kite),
    (Rating::of(Technique::TurbotFish), strong_links::turbot_fish),
    (Rating::of(Technique::XyWing), wings::xy),
    (Rating::of(Technique::GroupedTurbotFish), strong_links::grouped),
    (Rating::of(Technique::XyzWing), wings::find::<3>),
    (Rating::of(Technique::Outies).plus(26), balances::both::<2, 2>),
    (Rating::of(Technique::UniqueRectangle), unique_loops::find),
    (Rating::of(Technique::NakedQuad), naked_subsets::find::<4>),
    (Rating::of(Technique::Innies).plus(34), balances::innies::<4, 4>),
    (Rating::of(Technique::Outies).plus(33), balances::outies::<4, 4>),
    (Rating::of(Technique::Jellyfish), fish::find::<4>),
    (Rating::of(Technique::Outies).plus(35), balances::both::<3, 4>),
    (Rating::of(Technique::HiddenQuad), hidden_subsets::find::<4>),
    (Rating::of(Technique::WxyzWing), wings::find::<4>),
    (Rating::of(Technique::BivalueGrave), graves::find),
    (Rating::of(Technique::Innies).plus(42), balances::innies::<5, 8>),
    (Rating::of(Technique::Outies).plus(41), balances::outies::<5, 8>),
    (Rating::of(Technique::VwxyzWing), wings::find::<5>),
    (Rating::of(Technique::UvwxyzWing), wings::find::<6>),
    (Rating::of(Technique::XChain), chains::of_one_shape),
    (Rating::of(Technique::Chain), chains::of_any_shapes),
    (Rating::of(Technique::ForcingNet), nets::find),
];

impl Candidates {
    /// The easiest deduction, or `None` if the board is full, plainly wrong, or too hard.
    ///
    /// Some techniques rest on the puzzle having one solution, so check that first with
    /// [`solve`](crate::solve), and that the player's entries agree with it.
    pub fn next_step(&self) -> Option<Step> {
        easiest(self, u8::MAX)
    }
}

/// The easiest step, among the techniques that start at `ceiling` tenths or below.
pub(crate) fn easiest(board: &Candidates, ceiling: u8) -> Option<Step> {
    if board.empty().is_empty() || board.is_broken() {
        return None;
    }
    let mut allowed = LADDER.iter().take_while(|(rating, _)| rating.tenths <= ceiling);
    allowed.find_map(|&(rating, find)| find(board, rating))
}

/// Whether `technique` gives a step, though an easier one may too.
pub(crate) fn fits(board: &Candidates, technique: Technique) -> bool {
    // Loops are found along with rectangles, which rate just below.
    let near = technique.tenths() - 1..=technique.tenths();
    let finders = LADDER.iter().filter(|(rating, _)| near.contains(&rating.tenths));
    let mut steps = finders.filter_map(|&(rating, find)| find(board, rating));
    steps.any(|step| step.rating.technique == technique)
}
