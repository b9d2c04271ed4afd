//! The techniques, with their names and ratings.

use std::str::FromStr;

use pocketcade_words::{Message, message};

use crate::{Rule, Variant};

macro_rules! techniques {
    ($($variant:ident: $words:literal, $tenths:literal, $heading:expr;)*) => {
        /// A way to make progress. `Display` and `FromStr` use its [`name`](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[derive(strum::Display, strum::EnumIter, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Technique {
            $(#[doc = $words] $variant),*
        }

        impl Technique {
            /// Its name in JSON, such as `two-string kite`.
            pub fn spaced_name(self) -> &'static str {
                match self { $(Self::$variant => $words),* }
            }

            /// The rating of its simplest form, in tenths.
            pub const fn tenths(self) -> u8 {
                match self { $(Self::$variant => $tenths),* }
            }

            /// Its name as a player reads it.
            pub fn heading(self) -> Message {
                match self { $(Self::$variant => $heading),* }
            }
        }
    };
}

// Saves hold a technique by its place here, so a new one goes just before `DirectClaiming`.
techniques! {
    HiddenSingle: "hidden single", 12, message!("technique-hidden-single");
    DirectPointing: "direct pointing", 17, message!("technique-direct-pointing");
    DirectHiddenPair: "direct hidden pair", 20, message!("technique-direct-hidden-pair");
    NakedSingle: "naked single", 23, message!("technique-naked-single");
    DirectHiddenTriple: "direct hidden triple", 25, message!("technique-direct-hidden-triple");
    Pointing: "pointing", 26, message!("technique-pointing");
    Claiming: "claiming", 28, message!("technique-claiming");
    NakedPair: "naked pair", 30, message!("technique-naked-pair");
    XWing: "x-wing", 32, message!("technique-x-wing");
    HiddenPair: "hidden pair", 34, message!("technique-hidden-pair");
    NakedTriple: "naked triple", 36, message!("technique-naked-triple");
    Swordfish: "swordfish", 38, message!("technique-swordfish");
    HiddenTriple: "hidden triple", 40, message!("technique-hidden-triple");
    Skyscraper: "skyscraper", 40, message!("technique-skyscraper");
    TwoStringKite: "two-string kite", 41, message!("technique-two-string-kite");
    TurbotFish: "turbot fish", 42, message!("technique-turbot-fish");
    XyWing: "xy-wing", 42, message!("technique-xy-wing");
    GroupedTurbotFish: "grouped turbot fish", 43, message!("technique-grouped-turbot-fish");
    XyzWing: "xyz-wing", 44, message!("technique-xyz-wing");
    UniqueRectangle: "unique rectangle", 45, message!("technique-unique-rectangle");
    UniqueLoop: "unique loop", 46, message!("technique-unique-loop");
    NakedQuad: "naked quad", 50, message!("technique-naked-quad");
    Jellyfish: "jellyfish", 52, message!("technique-jellyfish");
    HiddenQuad: "hidden quad", 54, message!("technique-hidden-quad");
    WxyzWing: "wxyz-wing", 55, message!("technique-wxyz-wing");
    BivalueGrave: "bivalue grave", 56, message!("technique-bivalue-grave");
    VwxyzWing: "vwxyz-wing", 62, message!("technique-vwxyz-wing");
    UvwxyzWing: "uvwxyz-wing", 64, message!("technique-uvwxyz-wing");
    XChain: "x-chain", 65, message!("technique-x-chain");
    Chain: "chain", 70, message!("technique-chain");
    ForcingNet: "forcing net", 80, message!("technique-forcing-net");
    LastInCage: "last in cage", 13, message!("technique-last-in-cage");
    Innies: "innies", 16, message!("technique-innies");
    Outies: "outies", 18, message!("technique-outies");
    CageCombinations: "cage combinations", 24, message!("technique-cage-combinations");
    CageAndHouse: "cage and house", 27, message!("technique-cage-and-house");
    SharedPeers: "shared peers", 29, message!("technique-shared-peers");
    Leftovers: "leftovers", 31, message!("technique-leftovers");
    // These cannot be asked for. No 9×9 needs the first, and the others only rate a whole puzzle.
    DirectClaiming: "direct claiming", 19, message!("technique-direct-claiming");
    AlreadySolved: "already solved", 0, message!("technique-already-solved");
    BeyondHints: "beyond hints", 100, message!("technique-beyond-hints");
}

impl Technique {
    /// Those that a 9×9 puzzle can need: the classic ones from the easiest to the hardest, and
    /// then those of other rules.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        <Self as strum::IntoEnumIterator>::iter().take(Self::DirectClaiming as usize)
    }

    /// Those that have an [`Exercise`](crate::Exercise).
    pub fn practised() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|technique| technique.is_practised())
    }

    /// Easier classic techniques need no notes, and harder ones have no pattern to learn.
    pub fn is_practised(self) -> bool {
        (Self::Pointing.tenths()..=Self::XChain.tenths()).contains(&self.tenths())
            || self.variant() != Variant::CLASSIC
    }

    /// The kind of puzzle in which it is practised.
    pub fn variant(self) -> Variant {
        Variant::CLASSIC.with(match self {
            Self::LastInCage | Self::Innies | Self::Outies => &[Rule::Killer],
            Self::CageCombinations | Self::CageAndHouse => &[Rule::Killer],
            Self::SharedPeers => &[Rule::X],
            Self::Leftovers => &[Rule::Jigsaw],
            _ => &[],
        })
    }

    /// In lower case, with hyphens for spaces.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Takes either case, and spaces for hyphens.
impl FromStr for Technique {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.replace(' ', "-").to_ascii_lowercase();
        Self::all().find(|it| it.name() == name).ok_or(strum::ParseError::VariantNotFound)
    }
}
