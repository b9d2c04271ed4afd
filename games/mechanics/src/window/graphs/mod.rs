//! Graphs against time: the lesson's, the energies, the bodies' motion and the links' forces.

mod archive;
mod choice;
mod curves;
mod legend;
mod lines;
mod overlay;

use egui::{Align2, Ui};
use pocketcade_bodies::{FRAME_RATE, Vector};
use pocketcade_ui::instruments::{Curve, Graph};
use pocketcade_ui::theme::{GAP, TARGET, palette};
use pocketcade_ui::widgets::{Cut, Text, row};
use pocketcade_ui::words::say;

use self::archive::Archive;
use self::choice::Choice;
use self::curves::{colours, curves, times};
use self::legend::Legend;
use self::lines::{Kind, Line};
pub(super) use self::overlay::Overlay;
use super::{Bench, form};
use crate::game::Mechanics;
use crate::prefix::Prefixed;
use crate::words::{figure, figure_in};

/// The least height of the curves, and the height of a line of words.
const PLOT: f32 = 96.0;
const LINE: f32 = 17.0;

#[derive(Default)]
pub(super) struct Graphs {
    choice: Choice,
    run: (u64, u32),
    archive: Archive,
    /// The time at which a tap has left a reading.
    pinned: Option<f64>,
}

impl Graphs {
    /// Takes in the frames up to the one that is shown.
    pub(super) fn follow(&mut self, bench: &Bench) {
        if std::mem::replace(&mut self.run, bench.run) != bench.run {
            (self.archive, self.pinned) = Default::default();
        }
        self.archive.follow(&bench.game.run);
    }

    /// Whether this game has any graph to show.
    pub(super) fn has_any(game: &Mechanics) -> bool {
        Kind::all(game).next().is_some()
    }

    /// The buttons, and the graph that they choose, down to `bottom` if it fits.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        bottom: f32,
        bench: &Bench,
        speeds: Vector,
        overlay: &mut Option<Overlay>,
    ) {
        self.choice.show(ui, bench.game, speeds);
        // With an overlay, its controls and the scene's sliders stay in view too.
        let below =
            overlay::CONTROLS + bench.game.setup.lesson.sliders.len() as f32 * (TARGET + GAP);
        let bottom = if overlay.is_some() { bottom - below } else { bottom };
        self.pinned = self.plot(ui, bottom, bench, &self.choice, overlay);
        let Some(laid) = overlay else { return };
        let unit = self.choice.kind.axis(bench.game).1;
        if !laid.unit.is_empty() && laid.unit != unit {
            let warning = say!("measured-other-unit", own = &*laid.unit, graph = unit);
            form::paragraph(ui, Text::new(warning, 13.0).colour(palette().red));
        }
        overlay.take_if(|it| it.controls(ui));
    }

    /// Chooses a graph that has the unit of `overlay`, unless the present one has.
    pub(super) fn turn_to(&mut self, overlay: &Overlay, game: &Mechanics) {
        self.choice.check(game);
        let mut kinds = [self.choice.kind].into_iter().chain(Kind::all(game));
        if let Some(kind) = kinds.find(|kind| kind.axis(game).1 == overlay.unit) {
            self.choice.kind = kind;
            self.choice.choose_first_bodies(game, Vector::X);
        }
    }

    /// Graphs the motion of the body of this name alone.
    pub(super) fn single_out(&mut self, name: &str) {
        self.choice.single_out(name);
    }

    /// The scene's own graph, or else its energies.
    pub(super) fn show_lesson(
        &mut self,
        ui: &mut Ui,
        bottom: f32,
        bench: &Bench,
        overlay: &mut Option<Overlay>,
    ) {
        let mut choice = Choice::default();
        choice.check(bench.game);
        let overlay = if choice.kind == self.choice.kind { overlay } else { &mut None };
        self.pinned = self.plot(ui, bottom, bench, &choice, overlay);
    }

    /// Paints the curves, and under them their values now, under the pointer or where it has
    /// tapped. Returns the time of that tap.
    fn plot(
        &self,
        ui: &mut Ui,
        bottom: f32,
        bench: &Bench,
        choice: &Choice,
        overlay: &mut Option<Overlay>,
    ) -> Option<f64> {
        let game = bench.game;
        let (lines, moments) = (lines::lines(choice, game), self.archive.and(&game.run));
        let times = times(choice, &lines, game, &moments);
        let mut curves = curves(&lines, &moments, &times, bench);
        let colours = colours(&lines, game);
        let spare =
            [palette().accent, palette().violet].into_iter().find(|it| !colours.contains(it));
        let spare = spare.unwrap_or(palette().dim_text);
        if let Some(overlay) = overlay {
            // Of the first line's curves, the one that reaches furthest.
            let end = |it: &&Curve| it.points.last().map_or(0, |it| it[0].to_bits());
            let run = curves.iter().take(curves.len() / lines.len().max(1)).max_by_key(end);
            curves.push(overlay.curve(&times, run.map_or(&[], |it| &it.points), spare));
        }
        let (quantity, unit) = choice.kind.axis(game);
        let tallest =
            curves.iter().flat_map(|it| &it.points).fold(0.0, |most, it| it[1].abs().max(most));
        // Rounding errors of a value that stays at zero are not worth a prefix.
        let tallest = if tallest < 1e-5 { 1.0 } else { tallest };
        let (seconds, unit) = (Prefixed::new(*times.end(), "s"), Prefixed::new(tallest, unit));
        for point in curves.iter_mut().flat_map(|curve| &mut curve.points) {
            *point = [point[0] / seconds.size, point[1] / unit.size];
        }

        let laid = overlay.as_ref().map(|overlay| {
            let name = say!("measured-line", name = &*overlay.name);
            Line::new(name, |now| overlay.at(now.world.time()).unwrap_or(f64::NAN))
        });
        let lines = Vec::from_iter(lines.into_iter().chain(laid));
        let titles =
            [(quantity, &unit), (say!("mechanics-time"), &seconds)].map(|(name, unit)| match unit
                .suffix
                .trim()
            {
                "" => name,
                unit => say!("mechanics-axis", name = name, unit = unit),
            });
        let name = say!("mechanics-graph-name", up = &*titles[0], across = &*titles[1]);
        let [up, across] = titles.map(|title| Text::new(title, 13.0).bold());
        let (width, legend) = (ui.available_width(), Legend::new(&lines, ui.available_width()));
        let title = up.height(ui.painter(), width).max(LINE);
        let least = title + GAP + PLOT + LINE + legend.height();
        let mut room = row(ui, (bottom - ui.cursor().min.y).max(least));
        let (heading, key) = (room.cut_top(title), room.cut_bottom(legend.height()));
        let foot = room.with_min_y(room.max.y + GAP - LINE);
        up.wrapped(ui, heading, Align2::LEFT_BOTTOM);
        across.line(ui, foot, Align2::RIGHT_CENTER);

        let (now, pinned) = (game.world().time(), self.pinned.filter(|time| times.contains(time)));
        let mark = pinned.or(Some(now).filter(|_| !game.is_running() && now > 0.0));
        let graph = Graph {
            id: "graph",
            name,
            times: times.start() / seconds.size..=times.end() / seconds.size,
            now: mark.map(|time| time / seconds.size),
            curves,
            text_size: 12.0,
        };
        let pointed = graph.show(ui, room.with_max_y(foot.min.y));
        let pointed = pointed.map(|time| time * seconds.size);
        let half_frame = 0.5 * game.world().scene().pace / f64::from(FRAME_RATE);
        let near =
            |time: f64| moments.iter().copied().find(|it| it.world.time() >= time - half_frame);
        let moment = pointed.or(pinned).and_then(near).unwrap_or(game.run.now());
        let time = say!("mechanics-at-time", time = figure_in(moment.world.time(), &seconds));
        Text::new(time, 13.0).dim().line(ui, foot.with_max_x(foot.center().x), Align2::LEFT_CENTER);
        for (index, (line, colour)) in
            lines.iter().zip(colours.into_iter().chain([spare])).enumerate()
        {
            let value = match overlay.as_ref().filter(|_| index + 1 == lines.len()) {
                Some(laid) if !laid.unit.is_empty() => figure((line.read)(moment), &laid.unit),
                _ => figure_in((line.read)(moment), &unit),
            };
            let reading = say!("mechanics-reading", name = &*line.name, value = value);
            legend.show(ui, key, index, Text::new(reading, 13.0).colour(colour));
        }
        // A tap past the end of the run takes the reading away.
        match pointed.filter(|_| {
            ui.input(|input| input.pointer.primary_down() || input.pointer.primary_released())
        }) {
            Some(time) => near(time).map(|moment| moment.world.time()),
            None => pinned,
        }
    }
}
