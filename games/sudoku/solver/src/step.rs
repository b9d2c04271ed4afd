//! One deduction, and its explanation.

use pocketcade_words::Message;

use crate::sets::Cells;
use crate::{Cage, Candidate, Candidates, House, Rating, phrases};

/// One deduction: it places a shape, or rules some out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its technique, and how hard it is.
    pub rating: Rating,
    /// The shape to put in a cell.
    pub place: Option<Candidate>,
    /// The shapes to rule out.
    pub remove: Vec<Candidate>,
    /// The links of a chain or a net, in order. Other steps have none.
    pub arrows: Vec<Arrow>,
    /// The houses that a step about cages or regions rests on, for a host to outline.
    pub houses: Vec<House>,
    /// The cages that it rests on.
    pub cages: Vec<Cage>,
    /// The explanation, with a [`mark`](crate::mark) for each shape. Rows and columns count from 1.
    pub message: Message,
    proof: Cells,
}

/// One inference of a chain or a net, for a host to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// The cause.
    pub from: Candidate,
    /// The effect.
    pub to: Candidate,
    /// A strong link: `from` is out, so `to` is in. Otherwise `from` is in, so `to` is out.
    pub is_strong: bool,
}

impl Step {
    fn new(rating: Rating, message: Message, proof: Cells) -> Self {
        let (place, remove, arrows, houses, cages) = Default::default();
        Self { rating, place, remove, arrows, houses, cages, message, proof }
    }

    pub(crate) fn with_cage(mut self, cage: &Cage) -> Self {
        self.cages.push(*cage);
        self
    }

    pub(crate) fn with_houses<'a>(mut self, houses: impl IntoIterator<Item = &'a House>) -> Self {
        self.houses.extend(houses);
        self
    }

    /// The cells that prove the step, in ascending order.
    pub fn cells(&self) -> impl Iterator<Item = u8> + use<> {
        self.proof.iter()
    }
}

impl Candidates {
    /// A step that places `it` for the reason `why`.
    pub(crate) fn placing(
        &self,
        rating: Rating,
        it: Candidate,
        proof: Cells,
        why: Message,
    ) -> Step {
        let (place, message) = (Some(it), phrases::placement(self.rules(), why, it));
        Step { place, ..Step::new(rating, message, proof) }
    }

    /// A step that rules out `candidates`, unless there are none.
    pub(crate) fn removing(
        &self,
        rating: Rating,
        candidates: impl IntoIterator<Item = Candidate>,
        proof: Cells,
        why: impl FnOnce() -> Message,
    ) -> Option<Step> {
        let remove = Some(Vec::from_iter(candidates)).filter(|remove| !remove.is_empty())?;
        let message = phrases::removal(self.rules(), why(), &remove);
        Some(Step { remove, ..Step::new(rating, message, proof) })
    }

    /// Places and removes what `step` says, as far as that is still possible.
    pub fn apply(&mut self, step: &Step) {
        step.remove.iter().for_each(|gone| self.remove(gone.cell, gone.shape));
        if let Some(candidate) = step.place.filter(|it| self.has(it.cell, it.shape)) {
            self.place(candidate);
        }
    }
}
