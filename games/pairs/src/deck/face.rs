//! The front of a card.

use serde::{Deserialize, Serialize};

/// The names of the pictures. The first twelve are the faces of the three levels.
pub(crate) const PICTURES: &[&str] = &[
    "heart",
    "star",
    "moon",
    "ring",
    "cross",
    "tree",
    "house",
    "note",
    "fish",
    "key",
    "smile",
    "arrow",
    "apple",
    "balloon",
    "boat",
    "butterfly",
    "car",
    "cat",
    "crown",
    "duck",
    "flower",
    "ice cream",
    "mushroom",
    "rocket",
    "snail",
    "umbrella",
    "rabbit",
    "cup",
];

/// Their names in the deck `words-ro`, which stay as they are though the screen's wording changes.
pub(crate) const ROMANIAN_NAMES: &str = "inimă stea lună inel cruce copac casă notă pește cheie zâmbet \
    săgeată măr balon barcă fluture mașină pisică coroană rață floare înghețată ciupercă rachetă \
    melc umbrelă iepure ceașcă";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(crate) enum Face {
    /// The picture with this place in [`PICTURES`].
    Picture(u8),
    /// A letter, a number, a sum or words.
    Words(String),
    /// So many dots, to count.
    Dots(u8),
    /// Its pixels are kept outside the game, under `id`, which is their hash.
    Photo { name: String, id: u64 },
}

impl Face {
    /// What scripts know the card by.
    pub(crate) fn label(&self) -> String {
        match self {
            Self::Picture(index) => PICTURES[usize::from(*index)].into(),
            Self::Words(label) | Self::Photo { name: label, .. } => label.clone(),
            Self::Dots(1) => "1 dot".into(),
            Self::Dots(count) => format!("{count} dots"),
        }
    }
}

/// A face of a player's deck, in JSON.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Words(String),
    Picture {
        picture: String,
    },
    /// Its id is in hex.
    Photo {
        photo: String,
        name: String,
    },
}

impl From<Face> for Written {
    fn from(face: Face) -> Self {
        match face {
            Face::Picture(_) => Self::Picture { picture: face.label() },
            Face::Photo { name, id } => Self::Photo { photo: format!("{id:016x}"), name },
            _ => Self::Words(face.label()),
        }
    }
}

impl TryFrom<Written> for Face {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let face = match written {
            Written::Words(words) => Some(Self::Words(words)),
            Written::Picture { picture } => (0..)
                .zip(PICTURES)
                .find(|(_, own)| **own == picture)
                .map(|(it, _)| Self::Picture(it)),
            Written::Photo { photo, name } => {
                u64::from_str_radix(&photo, 16).ok().map(|id| Self::Photo { name, id })
            }
        };
        face.ok_or("no such picture")
    }
}
