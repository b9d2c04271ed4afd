//! The early frames of a long run, which the game itself has let go.

use crate::run::{Moment, Run};

/// How many frames of a scene with one rigid body are kept, at most.
const MOST_MOMENTS: usize = 2400;

/// Every so many frames since the start. It thins them out as they grow in number.
#[derive(Default)]
pub(super) struct Archive {
    moments: Vec<Moment>,
    /// One frame in 2 to the power of this is kept.
    halvings: u8,
}

impl Archive {
    pub(super) fn follow(&mut self, run: &Run) {
        // The frames from the shown one on may still be changed.
        let now = &run.now().world;
        self.moments.truncate(self.moments.partition_point(|it| it.world.frame() < now.frame()));
        let (next, stride) =
            (self.moments.last().map_or(0, |it| it.world.frame() + 1), 1 << self.halvings);
        let past = run.moments().rev().skip_while(|it| it.world.frame() >= now.frame());
        let new = past.take_while(|it| it.world.frame() >= next);
        let new: Vec<_> = new.filter(|it| it.world.frame().is_multiple_of(stride)).collect();
        self.moments.extend(new.into_iter().rev().cloned());
        let bulk: usize =
            now.scene().bodies.iter().map(|it| if it.soft.is_some() { 5 } else { 1 }).sum();
        if self.moments.len() > MOST_MOMENTS / (1 + bulk / 10) {
            self.halvings += 1;
            self.moments.retain(|it| it.world.frame().is_multiple_of(2 * stride));
        }
    }

    /// Its own frames, and then those that the `run` still has.
    pub(super) fn and<'a>(&'a self, run: &'a Run) -> Vec<&'a Moment> {
        let first = run.moments().next().map_or(0, |it| it.world.frame());
        self.moments.iter().take_while(|it| it.world.frame() < first).chain(run.moments()).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::file::Setup;
    use crate::run::Run;

    #[test]
    fn a_long_run_is_whole_and_in_order_after_the_game_has_let_its_start_go() {
        let setup = Setup::ready("spring").unwrap();
        let (mut run, mut archive) = (Run::new(&setup.start), super::Archive::default());
        for _ in 0..50 {
            (0..100).for_each(|_| run.advance(&setup.lesson));
            archive.follow(&run);
        }
        let frames: Vec<_> = archive.and(&run).iter().map(|it| it.world.frame()).collect();
        assert!(run.moments().len() < 5000);
        assert_eq!((frames[0], frames[frames.len() - 1]), (0, 5000));
        assert!(frames.windows(2).all(|pair| (1..=4).contains(&(pair[1] - pair[0]))));
    }
}
