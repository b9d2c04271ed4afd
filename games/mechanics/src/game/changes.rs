//! Changes to the game's scene: opening another, sliding, editing, and taking those back.

use pocketcade_console::program::Reply;
use pocketcade_words::{Message, message};

use super::Mechanics;
use crate::action::Action;
use crate::edit::{Edit, without_idle_sliders};
use crate::file::{Setup, follow_names, moved_note};
use crate::history::Step;
use crate::migrate;
use crate::run::Run;
use crate::words::{phrase, refusal};

impl Mechanics {
    fn edits_drop_lesson(&self) -> bool {
        matches!(self.replay_format, Some(..3))
    }

    /// Returns the step back to the scene that it replaces.
    fn set_scene(&mut self, setup: Setup, opened_as: Option<String>) -> Step {
        self.notes = setup.notes().collect();
        match opened_as {
            Some(_) => self.turn_notebook_to(&setup),
            None => self.notebook.follow(&self.setup, &setup),
        }
        let scene = std::mem::replace(&mut self.setup, setup).source.to_string();
        Step { scene, opened_as: opened_as.map(|it| std::mem::replace(&mut self.opened_as, it)) }
    }

    fn make_step(&mut self, setup: Setup, opened_as: Option<String>) {
        let back = self.set_scene(setup, opened_as);
        self.undos.push(back);
        (self.redos, self.sliding) = Default::default();
    }

    pub(super) fn open(&mut self, setup: Setup) -> Reply {
        let opened_as = setup.option_value();
        self.make_step(setup, Some(opened_as));
        self.restart();
        (self.earlier_run, self.chosen_slider) = (None, 0);
        Reply::Parted
    }

    /// A stray key must not lead away from a scene that someone has built.
    pub(super) fn open_neighbour(&mut self, is_next: bool) -> Reply {
        let is_lesson = match self.edits_drop_lesson() {
            true => self.setup.lesson.question.is_some(),
            false => self.setup.lesson_name().is_some(),
        };
        let names: &[_] = match self.replay_format {
            Some(..4) => &migrate::FIRST_SCENES,
            _ => &Setup::ready_names(),
        };
        let own = names.iter().position(|name| Some(*name) == self.setup.origin());
        let Some(own) = own.filter(|_| is_lesson) else { return Reply::Stay };
        let step = if is_next { 1 } else { names.len() - 1 };
        self.act(Action::Open(names[(own + step) % names.len()]))
    }

    pub(super) fn slide(&mut self, name: &str, value: f64) -> Result<(), Message> {
        let index = self.setup.lesson.slider_for(name, value)?;
        let (setup, _) =
            self.edited(&Edit::default().set(format!("/sliders/{index}/value"), value))?;
        if self.sliding == Some(index) {
            self.set_scene(setup, None);
        } else {
            self.make_step(setup, None);
        }
        self.restart();
        (self.sliding, self.chosen_slider) = (Some(index), index);
        Ok(())
    }

    /// The scene that an edit would make and the measurements that it would lose with their
    /// bodies, or why it is refused.
    pub(crate) fn edited(&self, edit: &Edit) -> Result<(Setup, Vec<String>), Message> {
        let nowhere =
            |pointer| message!("mechanics-no-pointer", pointer = Message::quoted(pointer));
        let mut source = edit.apply(&self.setup).map_err(nowhere)?;
        if self.edits_drop_lesson() && edit.is_physical() {
            migrate::drop_lesson(&mut source);
        }
        let dropped = follow_names(&self.setup.source, &mut source);
        // The cause could name a value that is secret.
        let told = |cause| self.homework.as_ref().map_or(cause, |_| message!("homework-no-value"));
        let setup = Setup::from_edited(source).map_err(told)?;
        // A scene that grew past the limit for files could be saved, but not opened again.
        if setup.write().len() > Setup::LARGEST {
            Err(message!("scene-too-large"))
        } else {
            Ok((setup, dropped))
        }
    }

    /// Within a run the other bodies go on, and the ledger books the change.
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<(), Message> {
        let (setup, dropped) = self.edited(edit)?;
        let setup =
            if self.edits_drop_lesson() { setup } else { without_idle_sliders(setup, edit) };
        let moved = edit.moved_by_rod(self.setup.scene(), setup.scene());
        let is_at_start = self.world().frame() == 0;
        if is_at_start {
            self.run = Run::new(&setup.start);
        } else {
            self.run.change(|world| world.edit(setup.scene())).map_err(refusal)?;
        }
        self.notebook.begin_run(is_at_start);
        self.make_step(setup, None);
        self.notes.extend(moved.map(|(name, metres)| moved_note(&name, metres)));
        if !dropped.is_empty() {
            let labels = Message::all_of(dropped.iter().map(|label| phrase(label)));
            self.notes.insert(0, message!("mechanics-not-measured", labels = labels));
        }
        Ok(())
    }

    pub(super) fn undo_or_redo(&mut self, is_undo: bool) -> Reply {
        let step = if is_undo { self.undos.pop() } else { self.redos.pop() };
        let Some(Step { scene, opened_as }) = step else { return Reply::Stay };
        let Ok(setup) = Setup::read(&scene) else { return Reply::Stay };
        let reply = if opened_as.is_some() { Reply::Parted } else { Reply::Stay };
        let back = self.set_scene(setup, opened_as);
        if is_undo { &mut self.redos } else { &mut self.undos }.push(back);
        self.restart();
        reply
    }
}
