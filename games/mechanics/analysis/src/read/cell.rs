//! What one cell holds.

/// How programs and people write that there is no value, in lower case.
const BLANKS: [&str; 14] = [
    "nan",
    "na",
    "n/a",
    "n.a.",
    "null",
    "none",
    "?",
    "inf",
    "-inf",
    "infinity",
    "-infinity",
    "#n/a",
    "#div/0!",
    "#num!",
];
/// These, alone or combined, are known to be units even with no brackets.
const UNITS: &str = "s ms min h sec seconds m cm mm km metres meters g kg N J W Pa Hz V A rad deg \
    degrees ° °C K %";
/// Besides points and commas, these group thousands.
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cell {
    Empty,
    Text,
    Number(f64, Marks),
}

/// What a number shows of the marks that its file uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Marks {
    None,
    Decimal(Mark),
    /// This one groups thousands, as the comma does in `1,234.5`.
    Grouping(Mark),
    /// As in `1,234`, whose value is given as if the mark were decimal.
    Either(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Point,
    Comma,
}

impl Mark {
    pub(super) fn other(self) -> Mark {
        if self == Mark::Point { Mark::Comma } else { Mark::Point }
    }

    fn letter(self) -> char {
        if self == Mark::Point { '.' } else { ',' }
    }
}

impl Cell {
    pub(super) fn of(text: &str) -> Cell {
        let is_rule = || text.chars().all(|it| "-–—−=_:".contains(it));
        let is_blank = || is_rule() || BLANKS.iter().any(|it| it.eq_ignore_ascii_case(text));
        let number = number(text).or_else(|| number(split_unit(text)?.0));
        number.unwrap_or_else(|| if is_blank() { Cell::Empty } else { Cell::Text })
    }

    pub(super) fn is_number(self) -> bool {
        matches!(self, Cell::Number(..))
    }
}

/// The two parts of `0.25 m` or `30°`. A label such as `7A` has none.
pub(super) fn split_unit(text: &str) -> Option<(&str, &str)> {
    let is_exponent = |at: usize| text[at..].starts_with(['e', 'E']);
    let mut letters = text.match_indices(|it: char| it.is_alphabetic() || it == '°' || it == '%');
    let (number, unit) = text.split_at(letters.find(|it| !is_exponent(it.0))?.0);
    let is_apart = number.ends_with(char::is_whitespace) || !unit.starts_with(char::is_uppercase);
    (is_apart && is_unit(unit)).then(|| (number.trim_end(), unit))
}

pub(super) fn is_unit(text: &str) -> bool {
    let symbols = text.split(|it: char| it.is_numeric() || "/*·^- ".contains(it));
    let mut symbols = symbols.filter(|it| !it.is_empty()).peekable();
    symbols.peek().is_some() && symbols.all(|it| UNITS.split(' ').any(|unit| unit == it))
}

fn number(text: &str) -> Option<Cell> {
    // A spreadsheet puts an apostrophe before a number that it keeps as text.
    let text = text.strip_prefix('\'').unwrap_or(text);
    let (sign, text) = match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => (-1.0, rest),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    if !text.starts_with(|it: char| it.is_ascii_digit() || it == '.' || it == ',') {
        return None;
    }
    let (digits, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    let last = digits
        .rfind(['.', ','])
        .map(|at| (at, if digits[at..].starts_with('.') { Mark::Point } else { Mark::Comma }));
    let (whole, fraction, marks) = match last {
        None => (digits, "", Marks::None),
        Some((at, mark)) => match (&digits[..at], &digits[at + 1..]) {
            (_, "") if mark == Mark::Comma => return None,
            (whole, _) if whole.contains(mark.letter()) => (digits, "", Marks::Grouping(mark)),
            (whole, part) if whole.contains(['.', ',']) => {
                (whole, part, Marks::Grouping(mark.other()))
            }
            (whole, part) if exponent.is_empty() && part.len() == 3 && leads(whole) => {
                (whole, part, Marks::Either(mark))
            }
            (whole, part) => (whole, part, Marks::Decimal(mark)),
        },
    };
    let value: f64 = text.parse().ok().or_else(|| {
        let grouping = if let Marks::Grouping(mark) = marks { mark.letter() } else { ' ' };
        let groups = Vec::from_iter(whole.split(|it| it == grouping || SPACERS.contains(&it)));
        let is_grouped = leads(groups[0]) && groups[1..].iter().all(|it| it.len() == 3);
        let plain = [&groups.concat(), ".", fraction, &exponent.replace('−', "-")].concat();
        plain.parse().ok().filter(|_| groups.len() == 1 || is_grouped)
    })?;
    value.is_finite().then_some(Cell::Number(sign * value, marks))
}

/// Whether these digits can be the first group of a large number.
fn leads(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}
