//! Two houses that each need a shape, and cannot both have it inside a third, the bridge.
//!
//! One of them has it outside the bridge, so no cell that sees all those outer places can.

use pocketcade_words::message;

use crate::phrases::kind_key;
use crate::sets::{Cells, Digits};
use crate::{Candidates, House, HouseKind, Rating, Step, mark};

pub(super) fn skyscraper(board: &Candidates, rating: Rating) -> Option<Step> {
    find(board, rating, 2, |a, b| a == b && a.is_line())
}

pub(super) fn kite(board: &Candidates, rating: Rating) -> Option<Step> {
    find(board, rating, 2, |a, b| a == HouseKind::Row && b == HouseKind::Column)
}

pub(super) fn turbot_fish(board: &Candidates, rating: Rating) -> Option<Step> {
    find(board, rating, 2, |a, b| !a.is_line() || b == HouseKind::Diagonal)
}

/// With several cells at an end of a link, as in the empty rectangle and the finned X-wing.
pub(super) fn grouped(board: &Candidates, rating: Rating) -> Option<Step> {
    find(board, rating, 6, |_, _| true)
}

type Suits = fn(HouseKind, HouseKind) -> bool;

struct Link<'a> {
    house: &'a House,
    places: Cells,
    /// The places of the shape that see all of `places` outside the bridge.
    targets: Cells,
}

/// `suits` says which kinds the two houses may be, and `most` how many places each may have.
fn find(board: &Candidates, rating: Rating, most: usize, suits: Suits) -> Option<Step> {
    let rules = board.rules();
    let mut links = Vec::new();
    board.shapes().find_map(|shape| {
        let all = board.places(shape);
        let is_short = |house: &&House| (2..=most).contains(&(all & house.cells).len());
        let houses: Vec<_> = rules.houses().iter().filter(is_short).collect();
        rules.houses().iter().find_map(|bridge| {
            links.clear();
            links.extend(houses.iter().filter_map(|&house| {
                let places = all & house.cells;
                let outer = places - bridge.cells;
                if outer.is_empty() || outer == places {
                    return None;
                }
                Some(Link { house, places, targets: (all - places) & rules.common_peers(outer) })
            }));
            let mut pairs = links
                .iter()
                .enumerate()
                .flat_map(|(index, a)| links[index + 1..].iter().map(move |b| (a, b)));
            let (a, b) = pairs.find(|(a, b)| {
                a.targets.meets(b.targets)
                    && !a.places.meets(b.places)
                    && suits(a.house.kind, b.house.kind)
            })?;
            let places = a.places | b.places;
            let targets = board.among(a.targets & b.targets, Digits::of(shape));
            board.removing(rating, targets, places, || {
                let outer = places - bridge.cells;
                message!(
                    "step-links",
                    first = a.house,
                    first_kind = kind_key(a.house.kind),
                    second = b.house,
                    second_kind = kind_key(b.house.kind),
                    shape = mark(shape),
                    bridge = bridge,
                    cells = rules.name_cells(outer),
                    count = outer.len(),
                    sight = rules.in_sight_of_all()
                )
            })
        })
    })
}
