//! A game as a link and as a save. Neither holds an open menu, a hand or the timeline.

use super::{SoftSquare, toy};
use crate::experiment::Experiment;
use crate::moment::Moment;
use crate::world::World;

impl From<Experiment> for SoftSquare {
    fn from(experiment: Experiment) -> SoftSquare {
        let mut game = SoftSquare::new(experiment.options);
        if let Some(moment) = experiment.moment {
            let world = &mut game.world;
            world.body = moment.body;
            (world.border, world.running, world.age) = (moment.border, moment.running, moment.age);
            [world.ledger, world.earlier] = moment.ledgers;
            (game.paused, game.slowness, game.scene) =
                (moment.paused, moment.slowness, moment.scene);
        }
        game.opened_as = game.experiment();
        game
    }
}

impl SoftSquare {
    /// What opens a game that is like this one now, and moves on exactly as it will.
    pub(crate) fn experiment(&self) -> Experiment {
        let (options, now) = (self.current_options(), self.moment());
        let start = SoftSquare::new(options).moment();
        // A body too wild to be opened again goes back to its start, and the rest is kept.
        let calmed = Moment { border: now.border, scene: now.scene, ..start };
        let moment = if now.is_possible(&options) { now } else { calmed };
        Experiment { options, moment: Some(moment).filter(|&moment| moment != start) }
    }

    /// Three lines of `NAME=VALUE` words: what it was opened as, what it is now, and the options
    /// that `n` starts from. The toy has only its name.
    pub(crate) fn to_text(&self) -> String {
        if self.is_toy {
            return toy::NAME.into();
        }
        let line = |pairs: Vec<(String, String)>| {
            let words: Vec<_> =
                pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
            words.join(" ") + "\n"
        };
        [self.opened_as.pairs(), self.experiment().pairs(), self.world.options.pairs()]
            .map(line)
            .concat()
    }

    /// The game that wrote `text` with [`to_text`](Self::to_text), unless that is damaged.
    pub(crate) fn from_text(text: &str) -> Option<SoftSquare> {
        if text == toy::NAME {
            return Some(SoftSquare::toy());
        }
        let read = |line: &str| {
            let pairs =
                line.split_whitespace().map(|word| word.split_once('=').unwrap_or((word, "")));
            Experiment::parse(pairs).ok()
        };
        let lines: Vec<_> = text.lines().take(4).map(read).collect::<Option<_>>()?;
        let [opened_as, now, afresh] = lines.try_into().ok()?;
        let mut game = SoftSquare { opened_as, ..now.into() };
        let options = &mut game.world.options;
        (options.on, options.dial) = (afresh.options.on, afresh.options.dial);
        Some(game)
    }

    fn moment(&self) -> Moment {
        let World { body, border, running, age, ledger, earlier, .. } = self.world;
        let SoftSquare { paused, slowness, scene, .. } = *self;
        // What was added in setting up would only lengthen the link.
        let ledgers = if running { [ledger, earlier] } else { Default::default() };
        Moment { border, running, paused, slowness, scene, age, ledgers, body }
    }
}
