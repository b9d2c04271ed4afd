//! What the view asks of the game that no key can.

use std::fmt;
use std::str::FromStr;

/// `favour:PAIR,PAIR` deals these places of the deck more often, on a table that was just dealt.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Favour(pub(crate) Vec<u16>);

impl FromStr for Favour {
    type Err = &'static str;

    fn from_str(token: &str) -> Result<Self, Self::Err> {
        let pairs = token
            .strip_prefix("favour:")
            .and_then(|it| it.split(',').map(|it| it.parse::<u16>().ok()).collect());
        pairs.map(Self).ok_or("`favour:` takes places in the deck from 0, with commas between them")
    }
}

impl fmt::Display for Favour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "favour:{}", Vec::from_iter(self.0.iter().map(u16::to_string)).join(","))
    }
}
