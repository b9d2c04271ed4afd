//! Just enough algebra to write a place as a formula of sliders, such as `4 + L * sin(a)`.

use std::ops::{Add, Mul, Sub};

use pocketcade_bodies::Vector;
use pocketcade_console::program::Value;

use crate::words::to_figures;

/// A term this much smaller than the largest is the noise of arithmetic.
const NOISE: f64 = 1e-8;

/// Terms that are each a number and a product of names, which is empty in the constant one.
#[derive(Clone)]
pub(super) struct Sum(Vec<(f64, String)>);

pub(super) type Pair = [Sum; 2];

impl Sum {
    pub(super) fn number(value: f64) -> Sum {
        Sum(vec![(value, String::new())])
    }

    pub(super) fn name(name: &str) -> Sum {
        Sum(vec![(1.0, name.into())])
    }

    fn times(self, factor: &str) -> Sum {
        let joined = |own: String| match own.is_empty() {
            true => factor.to_owned(),
            false => format!("{own} * {factor}"),
        };
        Sum(self.0.into_iter().map(|(number, own)| (number, joined(own))).collect())
    }

    /// As a scene file has it: a formula, or a number if it names nothing.
    pub(super) fn written(&self) -> Value {
        let largest = self.0.iter().fold(0.0, |most, term| term.0.abs().max(most));
        let terms = || self.0.iter().filter(|term| term.0.abs() > NOISE * largest);
        if terms().all(|term| term.1.is_empty()) {
            return to_figures(terms().map(|term| term.0).sum(), 10).into();
        }
        let mut text = String::from("=");
        for (number, names) in terms() {
            text += match (text.len() == 1, *number < 0.0) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            text += &match (to_figures(number.abs(), 9), &**names) {
                (size, "") => size.to_string(),
                (1.0, _) => names.clone(),
                (size, _) => format!("{size} * {names}"),
            };
        }
        text.into()
    }
}

pub(super) fn pair(Vector { x, y }: Vector) -> Pair {
    [x, y].map(Sum::number)
}

pub(super) fn minus([x, y]: Pair, [other_x, other_y]: Pair) -> Pair {
    [x - other_x, y - other_y]
}

/// How far `way` moves as it turns from `now` degrees to those of the slider with this name.
/// With a `sign` of −1 the slider counts clockwise.
pub(super) fn turning(way: Pair, now: f64, name: &str, sign: f64) -> Pair {
    let (back, [x, y]) = (Vector::from_angle((sign * now).to_radians()), way.clone());
    let (along, across) = (x.clone() * back.x + y.clone() * back.y, y * back.x - x * back.y);
    let [cos, sin] = ["cos", "sin"].map(|function| format!("{function}({name})"));
    let x = along.clone().times(&cos) - across.clone().times(&sin) * sign;
    minus([x, along.times(&sin) * sign + across.times(&cos)], way)
}

impl Add for Sum {
    type Output = Sum;

    fn add(mut self, other: Sum) -> Sum {
        for (number, names) in other.0 {
            match self.0.iter_mut().find(|own| own.1 == names) {
                Some(own) if (own.0 + number).abs() < 1e-12 * number.abs() => own.0 = 0.0,
                Some(own) => own.0 += number,
                None => self.0.push((number, names)),
            }
        }
        self
    }
}

impl Sub for Sum {
    type Output = Sum;

    fn sub(self, other: Sum) -> Sum {
        self + other * -1.0
    }
}

impl Mul<f64> for Sum {
    type Output = Sum;

    fn mul(mut self, factor: f64) -> Sum {
        self.0.iter_mut().for_each(|term| term.0 *= factor);
        self
    }
}
