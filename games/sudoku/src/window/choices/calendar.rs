//! A month of daily puzzles, with those that have been solved.

use chrono::{Datelike, Months, NaiveDate};
use egui::{Rect, StrokeKind, Ui, Vec2, vec2};
use pocketcade_console::clock;
use pocketcade_ui::theme::{GAP, RADIUS, ink_on, least_target, palette};
use pocketcade_ui::widgets::{Button, Cut, Icon, Text, note, row};
use pocketcade_ui::words::{say, text};
use pocketcade_ui::{Intent, Intents};

use super::variants::{Wish, request};
use crate::game::PuzzleSource;
use crate::history::History;
use crate::window::buttons::next_rows;
use crate::window::layout::is_narrow;
use crate::wording::day;

/// The days stand closer than other buttons, so that seven fit a phone.
const DAY_GAP: f32 = 2.0;

pub(super) fn show(
    ui: &mut Ui,
    month: &mut NaiveDate,
    today: NaiveDate,
    wish: &mut Wish,
    history: &History,
    intents: &mut Intents,
) {
    wish.rule_row(ui);
    wish.grade_row(ui);
    turn(ui, month, today);
    let first = month.with_day(1).unwrap_or(*month);
    let skipped = first.weekday().num_days_from_monday() as usize;
    let weeks = (skipped + usize::from(first.num_days_in_month())).div_ceil(7);
    let mut room = row(ui, 18.0 + GAP + weeks as f32 * (least_target(ui.ctx()) + DAY_GAP));
    let names = room.cut_top(18.0).shrink2(Vec2::X * GAP / 2.0);
    let size = if is_narrow(ui) { 11.0 } else { 13.0 };
    for weekday in 0..7 {
        let place = names.piece(7, 1, weekday).expand2(Vec2::X * GAP / 2.0);
        Text::new(say!("sudoku-view-weekday", day = weekday), size).dim().centred(ui, place);
    }
    let (step, solved_days) = (room.size() / vec2(7.0, weeks as f32), history.daily_days());
    for (place, date) in
        (skipped..).zip(first.iter_days().take_while(|it| it.month() == first.month()))
    {
        let corner = room.min + step * vec2((place % 7) as f32, (place / 7) as f32);
        let rect = Rect::from_min_size(corner, step).shrink(DAY_GAP / 2.0);
        let time = history.daily_time(date, wish.variant(), wish.grade());
        let solved = Solved::of(time, solved_days.contains(&date));
        if show_day(ui, rect, date, today, solved) {
            intents.push(Intent::Open(request(&PuzzleSource::Daily(
                date,
                wish.variant(),
                wish.grade(),
            ))));
        }
    }
    note(ui, say!("sudoku-view-calendar-key"));
}

#[derive(Clone, Copy)]
enum Solved {
    No,
    /// At another grade, or with other rules.
    Otherwise,
    In(u32),
}

impl Solved {
    fn of(seconds: Option<u32>, is_any_solved: bool) -> Self {
        seconds.map_or(if is_any_solved { Self::Otherwise } else { Self::No }, Self::In)
    }
}

/// Tells whether it was pressed.
fn show_day(ui: &mut Ui, rect: Rect, date: NaiveDate, today: NaiveDate, solved: Solved) -> bool {
    let (fill, value) = match solved {
        Solved::In(seconds) => (palette().teal, say!("sudoku-solved", time = clock(seconds))),
        Solved::Otherwise => (palette().button, say!("sudoku-view-day-otherwise")),
        Solved::No => (palette().button, String::new()),
    };
    let fill = if date > today { palette().panel } else { fill };
    let button = Button::new(date, text(&day(date))).blank().value(value).fill(fill);
    let is_pressed = button.enabled(date <= today).pressed(ui, rect);
    let (painter, ink) =
        (ui.painter(), if date > today { palette().dim_text } else { ink_on(fill) });
    Text::new(date.day().to_string(), 16.0)
        .colour(ink)
        .inscribe_centred(painter, rect.translate(Vec2::Y * -4.0));
    let below = rect.center_bottom() - Vec2::Y * 0.2 * rect.height();
    match solved {
        Solved::In(_) => {
            Icon::Tick.paint(painter, Rect::from_center_size(below, Vec2::splat(12.0)), ink)
        }
        Solved::Otherwise => _ = painter.circle_filled(below, 2.5, ink),
        Solved::No => {}
    }
    if date == today {
        painter.rect_stroke(rect, RADIUS, (2.0, palette().accent), StrokeKind::Inside);
    }
    is_pressed
}

/// The month's name, with the buttons that turn to another month or year.
fn turn(ui: &mut Ui, month: &mut NaiveDate, today: NaiveDate) {
    let (own_line, shown) = (is_narrow(ui).then(|| row(ui, 22.0)), *month);
    let mut room = next_rows(ui, 1);
    let side = room.height();
    let is_latest = (shown.year(), shown.month()) >= (today.year(), today.month());
    let earlier = |count| shown.checked_sub_months(Months::new(count)).filter(|it| it.year() > 0);
    let later = |count| shown.checked_add_months(Months::new(count)).filter(|_| !is_latest);
    let turns = [
        (say!("sudoku-view-year-before"), "«", room.cut_left(side), earlier(12)),
        (say!("sudoku-view-month-before"), "‹", room.cut_left(side), earlier(1)),
        (say!("sudoku-view-year-after"), "»", room.cut_right(side), later(12)),
        (say!("sudoku-view-month-after"), "›", room.cut_right(side), later(1)),
    ];
    for (label, sign, rect, goal) in turns {
        if Button::new(sign, label).shows_label(false).enabled(goal.is_some()).pressed(ui, rect) {
            *month = goal.unwrap_or(shown).min(today);
        }
        let ink = if goal.is_some() { ink_on(palette().button) } else { palette().dim_text };
        Text::new(sign, 26.0).colour(ink).inscribe_centred(ui.painter(), rect);
    }
    let name = say!("sudoku-view-month", month = shown.month(), year = shown.year().to_string());
    Text::new(name, 18.0).bold().centred(ui, own_line.unwrap_or(room));
}
