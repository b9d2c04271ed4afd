//! The game: a scene, its run, and what keys and actions do to them.

mod changes;
mod notebooks;

use pocketcade_bodies::{Vector, World};
use pocketcade_console::program::Reply;
use pocketcade_kernel::Key;
use pocketcade_words::{Message, message};

use crate::action::Action;
use crate::file::Setup;
use crate::history::Steps;
use crate::homework::{Homework, Sight};
use crate::notebook::Notebook;
use crate::run::Run;
use crate::words::stopped;

/// More would hide the room.
const MOST_NOTES: usize = 2;
/// How far from a body a grab still takes it, in a room of 1 to 100 m.
const REACH: f64 = 0.1;

/// A scene being played. The same keys, actions and ticks give the same bits on every platform.
#[derive(Clone, Debug)]
pub(crate) struct Mechanics {
    pub(crate) setup: Setup,
    /// The `scene` option that finds its save, whatever has been done to the scene since.
    pub(crate) opened_as: String,
    /// What a pupil has been set. `setup` is then their copy, which tells them no secret.
    pub(crate) homework: Option<Homework>,
    /// Every reading of the motion that is shown or written goes through this.
    pub(crate) sight: Sight,
    pub(crate) run: Run,
    /// How many runs have begun before this one.
    pub(crate) run_number: u32,
    /// The run before this one, for comparison.
    pub(crate) earlier_run: Option<Run>,
    is_running: bool,
    /// How many ticks a frame lasts.
    pub(crate) slowness: u8,
    /// Ticks since the last frame.
    pub(crate) waited: u8,
    /// The slider that the left and right arrows move.
    pub(crate) chosen_slider: usize,
    /// The slider that was moved last. One undo takes back all its consecutive moves.
    sliding: Option<usize>,
    pub(crate) notebook: Notebook,
    /// Those of the scenes that have been left, each with what tells its scene from others.
    closed_notebooks: Vec<(String, Notebook)>,
    pub(crate) undos: Steps,
    pub(crate) redos: Steps,
    /// Why the last action could not be done, if it could not.
    pub(crate) refusal: Option<Message>,
    /// What else the last change to the scene did.
    notes: Vec<Message>,
    /// The format of the replay that it plays, whose rules may be earlier ones.
    pub(crate) replay_format: Option<usize>,
}

impl Mechanics {
    /// The scene at its start, waiting for `g`.
    pub(crate) fn new(setup: Setup, seed: u32) -> Mechanics {
        Mechanics {
            run: Run::new(&setup.start),
            run_number: 0,
            opened_as: setup.option_value(),
            notes: setup.notes().collect(),
            notebook: Notebook::new(&setup, seed),
            closed_notebooks: Vec::new(),
            setup,
            homework: None,
            sight: Sight::ALL,
            earlier_run: None,
            is_running: false,
            slowness: 1,
            waited: 0,
            chosen_slider: 0,
            sliding: None,
            undos: Steps::default(),
            redos: Steps::default(),
            refusal: None,
            replay_format: None,
        }
    }

    /// Takes a key, and ignores one that it has no use for.
    pub(crate) fn key(&mut self, key: Key) -> Reply {
        self.refusal = None;
        let sliders = self.setup.lesson.sliders.len().max(1);
        match key {
            Key::Esc => return Reply::Leave,
            Key::Char('g' | 'G') => self.is_running = true,
            Key::Char('p' | 'P') => self.is_running = !self.is_running && self.world().frame() > 0,
            Key::Space | Key::Enter => self.is_running = !self.is_running,
            Key::Char('n' | 'N') => self.restart(),
            Key::Char('.') => {
                self.is_running = false;
                self.advance();
            }
            Key::Char(',') => {
                self.is_running = false;
                self.run.show(self.world().frame().saturating_sub(1));
            }
            Key::Char(bracket @ ('[' | ']')) => return self.open_neighbour(bracket == ']'),
            Key::Up => self.chosen_slider = (self.chosen_slider + sliders - 1) % sliders,
            Key::Down => self.chosen_slider = (self.chosen_slider + 1) % sliders,
            Key::Left | Key::Right => {
                if let Some(slider) = self.setup.lesson.sliders.get(self.chosen_slider) {
                    let step = if key == Key::Left { -slider.step } else { slider.step };
                    self.act(Action::Set(slider.name.clone(), slider.notch(slider.value + step)));
                }
            }
            _ => {}
        }
        Reply::Stay
    }

    /// Takes an action. If it cannot be done, nothing changes but `refusal`.
    pub(crate) fn act(&mut self, action: Action) -> Reply {
        if !action.is_in_range() {
            return Reply::Stay;
        }
        self.refusal = self.homework.as_ref().and_then(|it| it.forbids(&action));
        if self.refusal.is_some() {
            return Reply::Stay;
        }
        let is_passing = matches!(action, Action::Pull(_) | Action::Rewind(_));
        match action {
            Action::Grab(at) => self.grab(at),
            Action::Pull(to) if self.world().held().is_some() => {
                self.run.change(|world| world.pull(to))
            }
            Action::Release if self.world().held().is_some() => self.run.change(World::release),
            Action::Pull(_) | Action::Release => {}
            Action::Undo => return self.undo_or_redo(true),
            Action::Redo => return self.undo_or_redo(false),
            Action::Set(name, value) => self.refusal = self.slide(&name, value).err(),
            Action::Open(name) => {
                return Setup::ready(name).map_or(Reply::Stay, |it| self.open(it));
            }
            Action::Edit(edit) => self.refusal = self.edit(&edit).err(),
            Action::Notebook(change) => {
                self.refusal = self.notebook.change(change, &self.setup).err();
            }
            Action::Answer(answer) => match &mut self.homework {
                Some(homework) => homework.answer = answer,
                None => self.refusal = Some(message!("homework-none")),
            },
            Action::Slow(ticks) => (self.slowness, self.waited) = (ticks, 0),
            Action::Rewind(frames) => {
                let last = self.run.moments().next_back().map_or(0, |last| last.world.frame());
                self.run.show(last.saturating_sub(frames.into()));
                self.is_running = false;
            }
        }
        if is_passing { Reply::Passing } else { Reply::Stay }
    }

    /// Plays one frame.
    pub(crate) fn advance(&mut self) {
        self.run.advance(&self.setup.lesson);
        self.notebook.record(&self.setup.lesson, &self.run.now().gauges);
    }

    pub(crate) fn world(&self) -> &World {
        &self.run.now().world
    }

    /// Whether ticks move the scene on.
    pub(crate) fn is_running(&self) -> bool {
        self.is_running && self.world().stopped().is_none()
    }

    /// Why the last action was refused or the run has stopped, or before a run what else an edit did.
    pub(crate) fn status(&self) -> Option<Message> {
        let refusal = self.refusal.clone().map(|it| message!("mechanics-refused", cause = it));
        let has_notes =
            !self.notes.is_empty() && self.homework.is_none() && self.world().frame() == 0;
        let notes =
            || has_notes.then(|| Message::sentences(self.notes.iter().take(MOST_NOTES).cloned()));
        refusal.or_else(|| stopped(self.world())).or_else(|| self.notebook.note()).or_else(notes)
    }

    /// What tells the player's own work from the ready scene in a list.
    pub(crate) fn own_title(&self) -> Message {
        let (title, is_copy) = (self.setup.lesson.title.clone(), self.setup.origin().is_some());
        match (&self.homework, self.setup.lesson_name()) {
            (Some(homework), _) => homework.title(),
            (None, Some(_)) => message!("mechanics-own-table", title = title),
            (None, None) => message!("mechanics-own-title", title = title, copy = is_copy),
        }
    }

    fn grab(&mut self, at: Vector) {
        let side = self.world().scene().room.x.max(self.world().scene().room.y);
        let reach = REACH * side / side.clamp(1.0, 100.0);
        let gaps = self.world().moving_bodies().map(|(index, body)| (index, body.distance(at)));
        let nearest = gaps.filter(|(_, gap)| *gap <= reach).min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((index, _)) = nearest {
            self.run.change(|world| world.grab(index, at));
        }
    }

    fn restart(&mut self) {
        let ended = std::mem::replace(&mut self.run, Run::new(&self.setup.start));
        if ended.moments().len() > 1 {
            (self.earlier_run, self.run_number) = (Some(ended), self.run_number.wrapping_add(1));
        }
        self.notebook.begin_run(true);
        (self.is_running, self.waited, self.sliding) = (false, 0, None);
        self.chosen_slider =
            self.chosen_slider.min(self.setup.lesson.sliders.len().saturating_sub(1));
    }
}
