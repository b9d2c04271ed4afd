//! What the game puts in the launcher.

use pocketcade_console::program::{Daily, Front, Message, Options, message};

use crate::history::History;

pub(crate) fn front() -> Front {
    Front { daily: Some(daily), ..Front::default() }
}

fn daily(journal: &str, today: &str) -> Daily {
    let history = History::new(journal, Some(today));
    let streak = message!("sudoku-streak", days = history.streak());
    let detail = match history.streak() {
        0 => message!("sudoku-daily-blurb"),
        _ if history.has_today() => Message::sentences([message!("sudoku-daily-done"), streak]),
        _ => streak,
    };
    // With no date, it is the day on which it is opened.
    let options = Options::default().with("daily", "");
    Daily { title: message!("sudoku-way-daily"), detail, options }
}
