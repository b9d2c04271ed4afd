//! Inputs and ticks, and the saving and recording that follow them.

use super::saves::{Claim, Round, Standing};
use super::{Console, Session};
use crate::Beat;
use crate::program::{Input, Reply, message};
use crate::wording::quoted;

impl Console {
    /// Takes something that the player did. It counts at once, between two ticks.
    pub fn send(&mut self, input: impl Into<Input>) {
        let input = input.into();
        if self.playback().is_some() {
            return;
        }
        if self.is_dealing() {
            return self.pacing.waiting.push_back(input);
        }
        // The last move reaches the disk before this one is made, so that a kill can cost only one.
        self.saves.wait();
        let Some(session) = &mut self.session else {
            if let Input::Key(key) = input {
                self.press_outside_games(key);
            }
            return;
        };
        if let Input::Key(key) = input {
            self.pacing.held = Some(key).filter(|&key| session.program.live().repeats(key));
        }
        self.recording.input(session, &input);
        let is_kept = self.saves.keeps(&session.cartridge);
        if is_kept && session.before_inputs.is_none() {
            session.before_inputs = Some(session.program.save());
        }
        let reply = session.program.input(&input);
        if reply != Reply::Passing
            && let Some(before) = session.before_inputs.take()
        {
            self.saves.open.is_changed |= reply != Reply::Glance
                && (session.program.is_dealing() || session.program.save() != before);
        }
        if let Some((key, on)) = self.switched_by(&input, reply) {
            self.saves.profile.set(key, on);
        }
        match reply {
            Reply::Passing => return,
            Reply::Parted => self.part(),
            _ => {}
        }
        self.follow_change();
        if reply == Reply::Leave {
            self.leave();
        }
    }

    /// Gives the open game another slot, as it has turned to another thing. If that is saved
    /// already, it has its own slot again.
    fn part(&mut self) {
        let Some(session) = &mut self.session else { return };
        let (mut rounds, shown) =
            (self.saves.rounds(&session.cartridge), session.program.kept().share());
        let is_shown = |it: &Round| it.is_in_progress && it.program.kept().share() == shown;
        let taking_over = |(index, it): (usize, &Round)| {
            Some((index, session.program.kept().taking_over(&*it.program)?))
        };
        let (own, input) = rounds.iter().enumerate().find_map(taking_over).unzip();
        let saved = own.or_else(|| rounds.iter().position(is_shown)).map(|it| rounds.remove(it));
        self.saves.occupy(&session.cartridge, saved.as_ref(), &rounds, true);
        (self.saves.open.is_changed, session.own_version) = (saved.is_some(), None);
        input.into_iter().for_each(|input| self.send(input));
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        let Some(session) = &mut self.session else { return };
        if session.program.is_dealing() || self.recording.has_ended() {
            return;
        }
        self.recording.make_room(session, 0, 1);
        let edition = session.program.kept().edition();
        session.program.tick();
        let has_added = session.program.kept().edition() != edition;
        self.saves.open.is_changed |= has_added;
        session.frame += 1;
        self.recording.tick(session);
        if has_added || self.saves.is_due(session) || session.program.is_dealing() {
            self.follow_change();
        }
    }

    /// Plays one beat of a script.
    pub fn perform(&mut self, beat: Beat) {
        match beat {
            Beat::Input(input) => self.send(input),
            Beat::Tick => self.tick(),
        }
    }

    /// The same, but it fails on a token that the game refuses, with the cause in English. To go
    /// on would give another result than the script asks for.
    pub fn perform_checked(&mut self, beat: Beat) -> Result<(), String> {
        let token =
            if let Beat::Input(Input::Token(token)) = &beat { Some(quoted(token)) } else { None };
        self.perform(beat);
        let refusal = || self.game()?.program.live().refusal();
        token.and_then(|token| Some((token, refusal()?))).map_or(Ok(()), |(token, cause)| {
            Err(format!("bad token {token}: {}", self.catalog.command_line_words().text(&cause)))
        })
    }

    /// Saves the open game as it is now. If another copy has gone further, a player catches up.
    pub(super) fn save(&mut self) {
        match self.store() {
            _ if !self.navigation.is_live() => {}
            Standing::Current => {}
            Standing::Behind(slot) => {
                if !self.go_on(&slot, |_| true) {
                    self.refresh();
                }
            }
            // Another tab may clear away a title screen or a result, and this one still shows it.
            Standing::Removed if !self.session.as_ref().is_some_and(Session::is_underway) => {
                self.saves.open = Claim::default();
            }
            Standing::Removed => {
                self.leave();
                self.notices.push(message!("round-gone"));
            }
        }
    }

    fn store(&mut self) -> Standing {
        let is_remembered = self.navigation.is_live() || self.saves.vault.is_some();
        let session = self.session.as_mut().filter(|it| is_remembered && !it.program.is_dealing());
        let Some(session) = session else { return Standing::Current };
        // The end of a drag may never come.
        self.saves.open.is_changed |=
            session.before_inputs.take().is_some_and(|before| session.program.save() != before);
        session.program.report_records(&mut self.saves.profile.records);
        let standing = self.saves.store_round(session);
        self.saves.store_profile(&self.catalog);
        self.write_journal();
        standing
    }

    /// `others` are the game's other saved rounds.
    pub(super) fn begin(&mut self, mut session: Session, others: &[Round]) {
        self.openings += 1;
        session.number = self.openings;
        let sent = session.program.options();
        if session.cartridge.is_lab && session.program.kept().share() == sent {
            let own = others.iter().find(|it| it.is_changed_lab() && it.program.options() == sent);
            session.own_version = own.map(|round| round.slot().into());
        }
        self.gather_attachments(&mut session);
        self.recording.begin(&mut session, &self.saves.profile.records);
        session.program.recall_records(&self.saves.profile.records);
        self.session = Some(session);
        self.navigation.launcher.forget_removed();
        self.open_journal();
        self.tell_switches();
        self.follow_change();
        self.shelf().sweep_attachments();
    }

    /// Leaves a laboratory as it was sent for the player's own version of it.
    pub(super) fn open_own_version(&mut self) {
        let slot = self.session.as_ref().and_then(|session| session.own_version.clone());
        if slot.is_some_and(|slot| !self.go_on(&slot, Round::is_changed_lab)) {
            self.tell_that_list_changed();
        }
    }

    pub(super) fn end_session(&mut self) {
        if let Some(session) = &mut self.session {
            session.finish_dealing();
        }
        self.store();
        if let Some(mut session) = self.session.take() {
            self.saves.leave_round(&mut session);
            self.recording.end(&session);
        }
        self.navigation.chosen_switch = None;
        self.pacing.waiting.clear();
        self.release_all();
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.program.is_dealing())
    }

    /// Deals, all at once if headless and a slice at a time if not, and saves.
    pub(super) fn follow_change(&mut self) {
        let Some(session) = &mut self.session else { return };
        if !self.navigation.is_live() {
            session.finish_dealing();
        } else if session.program.is_dealing() {
            session.program.deal();
        }
        self.pacing.held = self.pacing.held.filter(|&key| session.program.live().repeats(key));
        self.save();
    }
}
