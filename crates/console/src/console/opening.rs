//! Opening what a request, a file or a link asks for, in a saved round or a new one.

use std::io::Read;

use super::saves::Round;
use super::session::Arrival;
use super::sharing::take_looks;
use super::transfer::is_export;
use super::{Change, Console, Session};
use crate::program::{Message, Options, Program, Refusal, message};
use crate::{Request, link};

/// How much of a file is looked at to tell what it is for.
const FILE_START: u64 = 4096;

const NOTES_SHOWN: usize = 3;
const LONGEST_LINK_MIB: u64 = 4;

/// A round that the player would miss.
pub struct SavedRound {
    /// The name that it is stored under.
    pub slot: String,
    /// Its identity, as another round may come to have its slot.
    pub id: String,
    /// Whether it is the one being played.
    pub is_open: bool,
    /// The day on which it was last open, if its save has one.
    pub date: Option<Message>,
    /// The game as it was saved.
    pub program: Box<dyn Program>,
}

/// What becomes of a saved round that a request fits.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    /// It goes on.
    GoOn,
    /// It goes on, unless it is a laboratory that the player has changed.
    AsSent,
    /// It stays in the launcher.
    Afresh,
    /// It has no move in it, and is passed over for the game's first screen.
    Opening,
}

impl Console {
    /// Opens a game, in place of any that is open. If that fails, nothing changes.
    ///
    /// A saved round goes on if it is played the way that the options ask for, and began with the
    /// seed if one is given. Otherwise a new one starts, and the others stay in the launcher. A
    /// request that names no game gives its seed to whichever game the launcher opens.
    pub fn open(&mut self, request: &Request) -> Result<(), Refusal> {
        self.start(request, Way::GoOn)
    }

    /// Opens a new round. A saved one of the same kind stays in the launcher.
    pub fn open_afresh(&mut self, request: &Request) -> Result<(), Refusal> {
        self.start(request, Way::Afresh)
    }

    /// The saved rounds of the open game that the launcher would list, for a view that lists them too.
    pub fn saved_rounds(&mut self) -> Vec<SavedRound> {
        let Some(cartridge) = self.session.as_ref().map(|it| it.cartridge.clone()) else {
            return Vec::new();
        };
        let rounds = self.saves.rounds(&cartridge).into_iter().filter(|round| round.is_listed);
        let today = self.catalog.today();
        let saved = |round: Round| SavedRound {
            date: round.date(today.as_deref()),
            slot: round.slot().into(),
            id: round.claim.lineage.id().into(),
            is_open: round.claim.name == self.saves.open.name,
            program: round.program,
        };
        rounds.map(saved).collect()
    }

    /// Goes on with one of those.
    pub fn resume(&mut self, slot: &str) {
        if !self.go_on(slot, |round| round.is_listed) {
            self.tell_that_list_changed();
        }
    }

    /// Opens a file or pasted text in the game that it is for, or imports it if it is an export
    /// or the scores are shown. One of Pocketcade's own links is followed.
    pub fn open_file(&mut self, mut file: impl Read) -> Result<(), Refusal> {
        let mut start = Vec::new();
        let read = file.by_ref().take(FILE_START).read_to_end(&mut start);
        read.map_err(|error| Refusal::Contents((&error).into()))?;
        let is_short = (start.len() as u64) < FILE_START;
        let (text, mut file) =
            (pocketcade_text::read(&start[..], 1).unwrap_or_default(), start.chain(file));
        if is_export(&text) || self.navigation.chosen_switch.is_some() {
            return self.import(file).map(|added| self.notices.push(added));
        }
        if let Some(at) = self.catalog.query_of_own_link(&text) {
            let text = pocketcade_text::read(file, LONGEST_LINK_MIB);
            return self.follow_link(text.map_err(|it| Refusal::Contents(it.into()))?[at..].trim());
        }
        let open_game = self.session.as_ref().map_or("", |game| game.cartridge.name);
        let taker = self.catalog.taker(open_game, &text);
        let (game, (option, kind)) = taker.ok_or(Refusal::Contents(message!("refused-file")))?;
        let (name, repair) = (game.name, game.repair);
        let value = (kind.read)(&mut file).map_err(Refusal::Contents);
        let opened =
            value.and_then(|it| self.start(&Request::new(name).with(option, &it), Way::AsSent));
        opened.or_else(|refusal| {
            let options = is_short.then(|| repair(&text)).flatten().ok_or(refusal)?;
            self.start(&Request::of(name, options), Way::AsSent)
        })
    }

    /// Opens what a link asks for, given all of it from the `?` on. Its `language` is remembered.
    ///
    /// A puzzle goes on with the player's round, and a laboratory opens as it was sent.
    pub fn follow_link(&mut self, link: &str) -> Result<(), Refusal> {
        match link::language(link).filter(|_| self.navigation.is_live()) {
            Some(Ok(language)) => self.change(Change::Language(language)),
            Some(Err(notice)) => self.notices.push(notice),
            None => {}
        }
        let (request, notices) = self.catalog.read_link(link)?;
        self.notices.extend(notices);
        self.start(&request, Way::AsSent)
    }

    pub(super) fn start(&mut self, request: &Request, way: Way) -> Result<(), Refusal> {
        if request.game.is_empty() && self.navigation.is_live() {
            self.navigation.launcher_seed = request.seed;
            return Ok(());
        }
        let mut request = self.catalog.dated(request);
        let cartridge = self.catalog.find(&request.game)?.clone();
        let looks = take_looks(&mut request, &cartridge)?;
        let fresh_seed = || self.navigation.fresh_seed.as_mut().map_or(0, |fresh| fresh());
        let seed = request.seed.unwrap_or_else(fresh_seed);
        let program = cartridge.open(seed, &request)?;
        self.end_session();
        self.tell_notes(program.live().notes());

        let mut rounds = self.saves.rounds(&cartridge);
        let found = program.options().and_then(|asked| {
            let wish = Wish { request: &request, asked, way, is_live: self.navigation.is_live() };
            if cartridge.is_lab { wish.lab_among(&rounds) } else { wish.round_among(&rounds) }
        });
        let found = found.map(|index| rounds.remove(index));
        let is_seed_named = request.seed.is_some();
        // A round that a seed or a link names does not take the place of the player's own.
        let comes_first = request.seed.is_none() || way == Way::Afresh;
        self.saves.occupy(&cartridge, found.as_ref(), &rounds, comes_first);
        let (seed, program, arrival) = match found {
            Some(round) => (round.seed, round.program, Arrival::Resumed),
            None if way == Way::Afresh => (seed, program, Arrival::Dealt),
            None => (seed, program, Arrival::Brought),
        };
        let session = Session::new(&cartridge, request.seeded(seed), program);
        self.begin(Session { arrival, is_seed_named, looks, ..session }, &rounds);
        Ok(())
    }

    /// A script gets them all. A player would have to dismiss each, so gets the first few as one.
    fn tell_notes(&mut self, mut notes: Vec<Message>) {
        if self.navigation.is_live() && !notes.is_empty() {
            let more = notes.drain(notes.len().min(NOTES_SHOWN)..).count();
            notes.extend((more > 0).then(|| message!("more-notes", count = more)));
            // Not every note ends in a full stop.
            let join = |first, next| message!("notes", first = first, next = next);
            notes = Vec::from_iter(notes.into_iter().reduce(join));
        }
        self.notices.extend(notes);
    }

    /// Goes on with the saved round in `slot`, if it `is_it`.
    pub(super) fn go_on(&mut self, slot: &str, is_it: impl Fn(&Round) -> bool) -> bool {
        let game = slot.split('.').next().and_then(|name| self.catalog.game(name));
        let Some(cartridge) = game.cloned() else { return false };
        let looks = self.session.as_ref().map(|it| it.looks.clone()).unwrap_or_default();
        self.end_session();
        let mut rounds = self.saves.rounds(&cartridge);
        let found = rounds.iter().position(|round| round.slot() == slot && is_it(round));
        let Some(round) = found.map(|index| rounds.remove(index)) else { return false };
        self.saves.occupy(&cartridge, Some(&round), &rounds, true);
        let request = Request::new(cartridge.name).seeded(round.seed);
        let session = Session::new(&cartridge, request, round.program);
        self.begin(Session { arrival: Arrival::Resumed, looks, ..session }, &rounds);
        true
    }
}

/// What a request asks of the saved rounds.
struct Wish<'a> {
    request: &'a Request,
    /// The options of the game that it would start.
    asked: Options,
    way: Way,
    is_live: bool,
}

impl Wish<'_> {
    fn round_among(&self, rounds: &[Round]) -> Option<usize> {
        // The player's own link to a round, whatever way it is being played.
        let is_link = self.is_live && !self.request.options.is_empty();
        let shared = rounds.iter().position(|it| is_link && it.is_listed && self.shows(it));
        let has_grown = |it: &Round| it.is_listed && it.program.kept().has_grown_from(&self.asked);
        shared
            .or_else(|| rounds.iter().position(|it| is_link && has_grown(it)))
            .or_else(|| rounds.iter().position(|it| self.fits(it)))
            .filter(|_| matches!(self.way, Way::GoOn | Way::AsSent))
    }

    fn lab_among(&self, rounds: &[Round]) -> Option<usize> {
        let first = |test: &dyn Fn(&Round) -> bool| rounds.iter().position(test);
        let as_sent = || first(&|it| it.is_in_progress && self.shows(it));
        match self.way {
            Way::GoOn => first(&|it| self.fits(it) && it.is_changed_lab())
                .or_else(as_sent)
                .or_else(|| first(&|it| self.fits(it))),
            Way::AsSent => as_sent(),
            Way::Afresh | Way::Opening => None,
        }
    }

    fn shows(&self, round: &Round) -> bool {
        round.program.kept().share().as_ref() == Some(&self.asked)
    }

    fn fits(&self, round: &Round) -> bool {
        match self.request.seed {
            _ if round.program.options().as_ref() != Some(&self.asked) => false,
            // A script goes on from any screen. A player expects a finished game to start anew.
            None => round.is_in_progress || !self.is_live,
            Some(seed) => round.is_in_progress && round.seed == seed,
        }
    }
}
