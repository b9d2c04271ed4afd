//! Innies and outies: whole houses have a known total, and so do the cells by which some cages fall
//! short of them or stick out of them.

use pocketcade_words::{Message, message};

use super::cages::misfits;
use crate::areas::{Balance, Crossing};
use crate::sets::{Cells, Digits};
use crate::{Candidate, Candidates, Rating, Step, sums};

/// The most cells that may repeat a digit, as each way to fill those is tried.
const MOST_LOOSE: usize = 5;

/// Among `FEWEST` to `MOST` cells.
pub(super) fn innies<const FEWEST: usize, const MOST: usize>(
    board: &Candidates,
    rating: Rating,
) -> Option<Step> {
    find(board, rating, Crossing::None, FEWEST, MOST)
}

pub(super) fn outies<const FEWEST: usize, const MOST: usize>(
    board: &Candidates,
    rating: Rating,
) -> Option<Step> {
    find(board, rating, Crossing::All, FEWEST, MOST)
}

/// Innies and outies at once, of which only the difference is known.
pub(super) fn both<const FEWEST: usize, const MOST: usize>(
    board: &Candidates,
    rating: Rating,
) -> Option<Step> {
    find(board, rating, Crossing::MostlyInside, FEWEST, MOST)
}

fn find(
    board: &Candidates,
    rating: Rating,
    crossing: Crossing,
    fewest: usize,
    most: usize,
) -> Option<Step> {
    board.balances(crossing, most).find_map(|balance| {
        let Balance { area, caged, innies, outies, sum } = balance;
        let cells = innies | outies;
        if cells.len() < fewest || crossing != Crossing::None && outies.is_empty() {
            return None;
        }
        let step = if let Some(cell) = cells.only() {
            let shape = u8::try_from(if innies.is_empty() { -sum } else { sum }).ok()?;
            let why = board.has(cell, shape).then(|| explain(board, &balance))?;
            board.placing(rating, Candidate { cell, shape }, cells, why)
        } else {
            let fits = fits(board, &balance).filter(|fits| !fits[0].is_empty())?;
            board.removing(rating, misfits(board, cells, &fits), cells, || {
                message!("step-balance-misfit", why = explain(board, &balance))
            })?
        };
        let cages = board.rules().cages().iter().filter(|cage| cage.cells.meets(caged));
        Some(cages.fold(step, Step::with_cage).with_houses(area.houses(board.rules())))
    })
}

/// For each of the cells, the digits with which the others can make the sum.
fn fits(board: &Candidates, balance: &Balance) -> Option<Vec<Digits>> {
    let cells = balance.innies | balance.outies;
    let mut fits: Vec<_> = cells.iter().map(|cell| board.options(cell)).collect();
    if let Some(sum) = balance.distinct_sum(board.rules()) {
        let mut ways = sums::combinations(board.options_of(cells), fits.len(), sum);
        sums::arrange(&mut fits, &mut ways);
        return Some(fits);
    }
    if fits.len() > MOST_LOOSE {
        return None;
    }
    let term = |(cell, &options)| Term {
        cell,
        options,
        sign: if balance.innies.has(cell) { 1 } else { -1 },
        peers: board.rules().peers(cell),
    };
    let terms: Vec<_> = cells.iter().zip(&fits).map(term).collect();
    fits.fill(Digits::NONE);
    for position in 0..terms.len() {
        for digit in terms[position].options.iter() {
            if fits[position].has(digit) {
                continue;
            }
            let mut trial = terms.clone();
            trial[position].options = Digits::of(digit);
            if fill(&mut trial, balance.sum) {
                fits.iter_mut().zip(trial).for_each(|(fits, term)| *fits |= term.options);
            }
        }
    }
    Some(fits)
}

#[derive(Clone, Copy)]
struct Term {
    cell: u8,
    options: Digits,
    sign: i32,
    peers: Cells,
}

/// Leaves each of `terms` one option such that they come to `sum`, if it can.
fn fill(terms: &mut [Term], sum: i32) -> bool {
    let (mut least, mut most) = (0, 0);
    for term in &*terms {
        let Some((low, high)) = term.options.first().zip(term.options.last()) else { return false };
        let ends = [low, high].map(|digit| term.sign * i32::from(digit));
        (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
    }
    let Some((term, others)) = terms.split_first_mut() else { return sum == 0 };
    if !(least..=most).contains(&sum) {
        return false;
    }
    let mut before = [Digits::NONE; MOST_LOOSE];
    before.iter_mut().zip(&*others).for_each(|(before, other)| *before = other.options);
    term.options.iter().any(|digit| {
        term.options = Digits::of(digit);
        for (other, options) in others.iter_mut().zip(before) {
            other.options =
                if term.peers.has(other.cell) { options.without(digit) } else { options };
        }
        fill(others, sum - term.sign * i32::from(digit))
    })
}

/// All the numbers are given, so that the player can check the arithmetic.
fn explain(board: &Candidates, balance: &Balance) -> Message {
    let (rules, &Balance { area, caged, innies, outies, sum }) = (board.rules(), balance);
    let cages = || rules.cages().iter().filter(|cage| cage.cells.meets(caged));
    let covered: Cells = cages().map(|cage| cage.cells).collect();
    let [inside, outside] = [area.cells - covered, covered - area.cells].map(|it| board.total(it));
    let cage_sum: i32 = cages().filter_map(|cage| cage.sum).map(i32::from).sum();
    let total = area.total(rules);
    let mut sentences = vec![
        message!("step-area", area = rules.name_area(area), total = total),
        message!("step-area-cages", count = cages().count(), sum = cage_sum),
    ];
    sentences.extend((inside != 0).then(|| message!("step-area-filled", sum = inside)));
    sentences.extend((outside != 0).then(|| message!("step-area-spilled", sum = outside)));
    let name = |cells| rules.name_cells(cells);
    sentences.push(if outies.is_empty() {
        let sum = worked(total, [-cage_sum, -inside, outside]);
        message!("step-innies", sum = sum, cells = name(innies), count = innies.len())
    } else if innies.is_empty() {
        let sum = worked(cage_sum, [inside, -outside, -total]);
        message!("step-outies", sum = sum, cells = name(outies), count = outies.len())
    } else {
        let (more, less) = if sum < 0 { (outies, innies) } else { (innies, outies) };
        message!("step-difference", more = name(more), less = name(less), sum = sum.abs())
    });
    Message::sentences(sentences)
}

/// Such as "45 − 25 + 10 = 30".
fn worked(first: i32, others: [i32; 3]) -> String {
    let mut text = first.to_string();
    for term in others.into_iter().filter(|&term| term != 0) {
        text += &format!(" {} {}", if term < 0 { '−' } else { '+' }, term.abs());
    }
    format!("{text} = {}", first + others.iter().sum::<i32>())
}
