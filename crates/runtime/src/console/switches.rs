//! The settings that are on or off, and how a game hears of them.

use super::Console;
use crate::program::{Input, Reply, Switch};

impl Console {
    /// Whether the switch with this key is on.
    pub fn is_on(&self, key: &str) -> bool {
        self.saves.profile.get(key).unwrap_or_else(|| {
            if key == Switch::LARGE_VIEW {
                return self.navigation.starts_large;
            }
            let Some(switch) = self.catalog.switches().find(|it| it.key == key) else {
                return false;
            };
            let inherited = switch.split_from.and_then(|key| self.saves.profile.get(key));
            let untold = switch.untold.filter(|_| !self.navigation.is_live());
            inherited.or(untold).unwrap_or(switch.is_on_at_first)
        })
    }

    /// Makes the large view the one that is shown until the player chooses, as a pointer needs.
    pub fn start_in_large_view(&mut self) {
        self.navigation.starts_large = true;
    }

    /// Turns the switch with this key on or off, and remembers it.
    pub fn turn(&mut self, key: &str, on: bool) {
        let is_news = self.is_on(key) != on;
        // Hosts start with different views, so a choice of view is kept even if it changes nothing.
        if is_news || key == Switch::LARGE_VIEW {
            // A choice that is made now is for this switch alone.
            for heir in self.catalog.switches().filter(|it| it.split_from == Some(key)) {
                let is_on = self.is_on(heir.key);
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
        if let Some(session) = self.session.as_mut().filter(|_| !self.recording.is_playing())
            && switch.untold.is_some()
            && (switch.key == Switch::SOUND || session.cartridge.switches.contains(switch))
        {
            let input = Input::switch(switch.key, on);
            self.recording.input(session, &input);
            session.program.input(&input);
        }
    }

    pub(super) fn switched_by(&self, input: &Input, reply: Reply) -> Option<(&'static str, bool)> {
        match (reply, input) {
            (Reply::Switched(key, on), _) => Some((key, on)),
            (_, Input::Token(_)) => {
                self.catalog.switches().find_map(|it| Some((it.key, input.switches(it.key)?)))
            }
            _ => None,
        }
    }

    /// Tells the game that is opening of each switch that does not stand as it expects.
    pub(super) fn tell_switches(&mut self) {
        for switch in self.catalog.switches().cloned().collect::<Vec<_>>() {
            if switch.untold != Some(self.is_on(switch.key)) {
                self.tell(&switch, self.is_on(switch.key));
            }
        }
    }
}
