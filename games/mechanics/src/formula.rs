//! The arithmetic in scene files, such as `g * (sin(slope) - mu * cos(slope))`.
//!
//! It is written here because formula crates use the platform's sines, which differ in the last bit.

use pocketcade_words::{Message, message};

use crate::quantity::Quantity;
use crate::spelling::is_in_name;

const LONGEST: usize = 400;

/// A formula whose sliders and named values have been filled in.
#[derive(Clone, Debug)]
pub(crate) enum Formula {
    Number(f64),
    Time,
    /// A quantity of the body with this index, or of the whole scene.
    Reading(Option<usize>, Quantity),
    /// One of a list of values that the caller knows, such as a table's columns.
    Variable(usize),
    /// A function or a sign, by its name and by what it does.
    Of(&'static str, fn(f64) -> f64, Box<Formula>),
    OfTwo(&'static str, fn(f64, f64) -> f64, Box<[Formula; 2]>),
}

type Function = (&'static str, fn(f64) -> f64);
type Operation = (&'static str, fn(f64, f64) -> f64);

const MINUS: Operation = ("-", |a, b| a - b);

/// Says what a name stands for.
pub(crate) type Names<'a> = &'a dyn Fn(&str) -> Option<Formula>;

impl Formula {
    pub(crate) fn parse(text: &str, names: Names<'_>) -> Result<Formula, Message> {
        if text.len() > LONGEST {
            return Err(message!("scene-formula-long", most = LONGEST));
        }
        let text = typed(text);
        let mut parser = Parser { rest: &text, names };
        let formula = parser.sum()?;
        if parser.rest.trim().is_empty() { Ok(formula) } else { Err(parser.unexpected()) }
    }

    pub(crate) fn value(&self, time: f64, read: &dyn Fn(Option<usize>, Quantity) -> f64) -> f64 {
        match self {
            Formula::Number(number) => *number,
            Formula::Time => time,
            Formula::Reading(body, quantity) => read(*body, *quantity),
            Formula::Variable(_) => f64::NAN,
            Formula::Of(_, function, argument) => function(argument.value(time, read)),
            Formula::OfTwo(_, function, pair) => {
                function(pair[0].value(time, read), pair[1].value(time, read))
            }
        }
    }

    /// The value of a formula that reads no body.
    pub(crate) fn at(&self, time: f64) -> f64 {
        self.value(time, &|_, _| f64::NAN)
    }

    /// Whether it reads neither the time nor the run.
    pub(crate) fn is_constant(&self) -> bool {
        match self {
            Formula::Number(_) => true,
            Formula::Time | Formula::Reading(..) | Formula::Variable(_) => false,
            Formula::Of(.., argument) => argument.is_constant(),
            Formula::OfTwo(.., pair) => pair.iter().all(Formula::is_constant),
        }
    }

    fn joined(self, (name, function): Operation, other: Formula) -> Formula {
        Formula::OfTwo(name, function, Box::new([self, other]))
    }
}

/// `text` with plain signs for those of a word processor or a phone's keyboard.
pub(crate) fn typed(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars() {
        match letter {
            '−' | '–' => plain.push('-'),
            '×' | '·' => plain.push('*'),
            '“' | '”' | '„' => plain.push('"'),
            '²' => plain.push_str("^2"),
            '³' => plain.push_str("^3"),
            _ => plain.push(letter),
        }
    }
    plain
}

struct Parser<'a> {
    rest: &'a str,
    names: Names<'a>,
}

type Parsed = Result<Formula, Message>;

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Parsed {
        self.chain([("+", |a, b| a + b), MINUS], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain([("*", |a, b| a * b), ("/", |a, b| a / b)], Self::power)
    }

    fn chain(&mut self, signs: [Operation; 2], part: fn(&mut Self) -> Parsed) -> Parsed {
        let mut whole = part(self)?;
        while let Some(function) = signs.into_iter().find(|(sign, _)| self.eat(sign)) {
            whole = whole.joined(function, part(self)?);
        }
        Ok(whole)
    }

    fn power(&mut self) -> Parsed {
        if self.eat("-") {
            return Ok(Formula::Number(0.0).joined(MINUS, self.power()?));
        }
        let base = self.atom()?;
        Ok(if self.eat("^") { base.joined(("^", libm::pow), self.power()?) } else { base })
    }

    fn atom(&mut self) -> Parsed {
        if self.eat("(") {
            return self.until(")");
        }
        let quoted = self.rest.trim_start().strip_prefix('"').and_then(|it| it.split_once('"'));
        if let Some((name, rest)) = quoted {
            self.rest = rest;
            return (self.names)(name).ok_or_else(|| unknown(name));
        }
        let word = self.word();
        let unknown = || unknown(word);
        if word.is_empty() {
            return Err(self.unexpected());
        }
        if word.starts_with(|first: char| first.is_ascii_digit()) {
            return word.parse().map(Formula::Number).map_err(|_| unknown());
        }
        if !self.eat("(") {
            let pi = (word == "pi").then_some(Formula::Number(std::f64::consts::PI));
            return (self.names)(word).or(pi).ok_or_else(unknown);
        }
        if let Some(function) = OF_TWO.into_iter().find(|it| it.0 == word) {
            return Ok(self.until(",")?.joined(function, self.until(")")?));
        }
        let (name, function) = OF_ONE.into_iter().find(|it| it.0 == word).ok_or_else(unknown)?;
        Ok(Formula::Of(name, function, Box::new(self.until(")")?)))
    }

    fn until(&mut self, end: &str) -> Parsed {
        let inner = self.sum()?;
        if self.eat(end) { Ok(inner) } else { Err(self.unexpected()) }
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        let is_end = |letter| !is_in_name(letter);
        let end = |from: usize| rest[from..].find(is_end).map_or(rest.len(), |at| from + at);
        let (mut word, after) = rest.split_at(end(0));
        // The sign in 6.674e-11 is part of the number.
        let is_mantissa = word.starts_with(|first: char| first.is_ascii_digit());
        if is_mantissa && word.ends_with(['e', 'E']) && after.starts_with(['-', '+']) {
            word = &rest[..end(word.len() + 1)];
        }
        self.rest = &rest[word.len()..];
        word
    }

    fn unexpected(&self) -> Message {
        match self.rest.trim() {
            "" => message!("scene-formula-short"),
            rest => message!("scene-formula-at", rest = Message::quoted(rest)),
        }
    }
}

fn unknown(name: &str) -> Message {
    message!("scene-formula-name", name = Message::quoted(name))
}

/// Angles are in degrees, as everywhere in a scene.
const OF_ONE: [Function; 8] = [
    ("sin", |degrees| libm::sin(degrees.to_radians())),
    ("cos", |degrees| libm::cos(degrees.to_radians())),
    ("tan", |degrees| libm::tan(degrees.to_radians())),
    ("sqrt", libm::sqrt),
    ("exp", libm::exp),
    ("ln", libm::log),
    ("abs", f64::abs),
    ("floor", libm::floor),
];

const OF_TWO: [Operation; 3] = [
    ("min", |a, b| if b < a { b } else { a }),
    ("max", |a, b| if b > a { b } else { a }),
    // The arithmetic-geometric mean, which gives a pendulum's period at any amplitude.
    ("agm", |a, b| (0..9).fold((a, b), |(a, b), _| ((a + b) / 2.0, libm::sqrt(a * b))).0),
];
