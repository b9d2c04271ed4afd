//! The points of a graph and their fit, worked out once for each change.

use pocketcade_analysis::{self as analysis, Answer, Fit, Model};
use pocketcade_ui::{Job, Platform};
use pocketcade_words::Message;

use super::scale::Scale;
use crate::study::Points;
use crate::window::ANALYSIS;

/// Up to this many points are all drawn.
pub(super) const FEW: usize = 500;
/// Of more, one is drawn in each cell of a grid with so many columns and rows.
const CELLS: [usize; 2] = [150, 60];

pub(super) struct Plotted {
    /// The points in the range.
    pub(super) points: Points,
    /// Where the x of all points lie.
    pub(super) extent: Scale,
    /// What is drawn of all points, and of those in the range.
    pub(super) all: Vec<[f64; 2]>,
    pub(super) chosen: Vec<[f64; 2]>,
    model: Option<Model>,
    /// It is here and not with the job, so that it cannot outlive its points.
    pub(super) fitted: Option<Result<Fitted, Message>>,
    is_asked: bool,
}

pub(super) struct Fitted {
    pub(super) fit: Fit,
    pub(super) curve: Vec<[f64; 2]>,
    pub(super) residuals: Vec<[f64; 2]>,
}

/// The fit that a worker has in hand. It may be of points that are gone.
#[derive(Default)]
pub(super) struct Fitter(Option<Job<Result<Vec<u8>, Message>>>);

impl Plotted {
    pub(super) fn new(points: &Points, between: Option<[f64; 2]>, model: Option<Model>) -> Self {
        let (all, points) = (Vec::from_iter(points.pairs()), points.between(between));
        let (extent, chosen) = (Scale::of(&all, 0), thinned(points.pairs().collect()));
        Self { points, extent, all: thinned(all), chosen, model, fitted: None, is_asked: false }
    }

    pub(super) fn fitted(&self) -> Option<&Fitted> {
        self.fitted.as_ref()?.as_ref().ok()
    }

    pub(super) fn forget_fit(&mut self) {
        (self.fitted, self.is_asked) = (None, false);
    }

    /// The model, if its fit is yet to be asked for.
    pub(super) fn wanted(&self) -> Option<Model> {
        self.model.filter(|_| !self.is_asked && !self.all.is_empty())
    }

    fn take_in(&mut self, fit: Result<Fit, Message>) {
        self.fitted = Some(fit.map(|fit| {
            let pairs = Vec::from_iter(self.points.pairs());
            // Many points can hold many swings.
            let (span, count) = (Scale::of(&pairs, 0), pairs.len().clamp(200, 2000));
            let places = (0..=count).map(|at| span.value(at as f32 / count as f32));
            let curve = places.map(|x| [x, fit.at(x)]).filter(|it| it[1].is_finite()).collect();
            let residuals = thinned(pairs.into_iter().map(|[x, y]| [x, y - fit.at(x)]).collect());
            Fitted { fit, curve, residuals }
        }));
    }
}

impl Fitter {
    /// Asks for one fit at a time, so that quick changes do not queue up.
    pub(super) fn update(&mut self, plotted: &mut Plotted, platform: &mut dyn Platform) {
        self.collect(plotted);
        if let Some(model) = plotted.wanted().filter(|_| self.0.is_none()) {
            let Points { x, y } = &plotted.points;
            self.0 = Some(platform.work(ANALYSIS, analysis::Job::fit(model, &x.values, &y.values)));
            plotted.is_asked = true;
            self.collect(plotted);
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    fn collect(&mut self, plotted: &mut Plotted) {
        let Some(answer) = self.0.as_mut().and_then(Job::take) else { return };
        self.0 = None;
        if plotted.is_asked {
            plotted.take_in(answer.and_then(|it| Answer::fit(&it).map_err(Message::from)));
        }
    }
}

fn thinned(points: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    pocketcade_export::thinned(points, FEW, CELLS)
}

#[cfg(test)]
mod tests {
    use pocketcade_analysis::Column;

    use super::*;

    #[test]
    fn the_answer_for_points_that_are_gone_is_not_shown() {
        let column = |values: [f64; 3]| Column { values: values.into(), ..Column::default() };
        let points = Points { x: column([1.0, 2.0, 3.0]), y: column([2.0, 4.0, 7.0]) };
        let asked = analysis::Job::fit(Model::Line, &points.x.values, &points.y.values);
        for is_asked in [true, false] {
            let mut plotted =
                Plotted { is_asked, ..Plotted::new(&points, None, Some(Model::Line)) };
            let mut fitter = Fitter(Some(Job::done(Ok(analysis::work(&asked)))));
            fitter.collect(&mut plotted);
            assert!(fitter.is_idle());
            assert_eq!(plotted.fitted().is_some(), is_asked);
        }
    }
}
