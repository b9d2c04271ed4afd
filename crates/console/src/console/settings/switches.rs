//! The settings that are on or off, and how a game hears of them.

use super::Settings;
use crate::Console;
use crate::program::{Input, Reply, Switch};

impl Settings<'_> {
    /// Whether the switch with this key is on.
    pub fn is_on(self, key: &str) -> bool {
        let mut looks = self.console.game().into_iter().flat_map(|session| &session.looks);
        let sent = looks.rfind(|(own, _)| own == key).map(|&(_, is_on)| is_on);
        sent.or(self.console.saves.profile.get(key)).unwrap_or_else(|| {
            if key == Switch::LARGE_VIEW {
                return self.console.navigation.starts_large;
            }
            let Some(switch) = self.console.catalog.switches().find(|it| it.key == key) else {
                return false;
            };
            let inherited = switch.split_from.and_then(|key| self.console.saves.profile.get(key));
            let in_scripts = switch.in_scripts.filter(|_| !self.console.navigation.is_live());
            inherited.or(in_scripts).unwrap_or(switch.is_on_at_first)
        })
    }
}

impl Console {
    pub(super) fn set_switch(&mut self, key: &str, on: bool) {
        let is_news = self.settings().is_on(key) != on;
        if let Some(session) = self.session.as_mut().filter(|_| is_news) {
            session.looks.retain(|(own, _)| own != key);
        }
        // Hosts start with different views, so a choice of view is kept even if it changes nothing.
        if is_news || key == Switch::LARGE_VIEW {
            // A choice that is made now is for this switch alone.
            for heir in self.catalog.switches().filter(|it| it.split_from == Some(key)) {
                let is_on = self.settings().is_on(heir.key);
                self.saves.profile.set(heir.key, is_on);
            }
            self.saves.profile.set(key, on);
            self.saves.store_profile(&self.catalog);
            let switch = self.catalog.switches().find(|switch| switch.key == key).cloned();
            switch.inspect(|switch| self.tell(switch, on));
        }
    }

    /// Tells the game in the way of a script, so that a replay goes as the game did.
    fn tell(&mut self, switch: &Switch, on: bool) {
        if self.playback().is_none()
            && let Some(session) = &mut self.session
            && switch.in_scripts.is_some()
            && (switch.key == Switch::SOUND || session.cartridge.switches.contains(switch))
        {
            let input = Input::switch(switch.key, on);
            self.recording.input(session, &input);
            session.program.input(&input);
        }
    }

    pub(in crate::console) fn switched_by(
        &self,
        input: &Input,
        reply: Reply,
    ) -> Option<(&'static str, bool)> {
        match (reply, input) {
            (Reply::Switched(key, on), _) => Some((key, on)),
            (_, Input::Token(_)) => {
                self.catalog.switches().find_map(|it| Some((it.key, input.switches(it.key)?)))
            }
            _ => None,
        }
    }

    /// Tells the game that is opening of each switch that does not stand as it expects.
    pub(in crate::console) fn tell_switches(&mut self) {
        for switch in self.catalog.switches().cloned().collect::<Vec<_>>() {
            if switch.in_scripts != Some(self.settings().is_on(switch.key)) {
                self.tell(&switch, self.settings().is_on(switch.key));
            }
        }
    }
}
