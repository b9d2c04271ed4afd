//! Lists with games added and left out, and the EEPROM that goes from one to another.

use pocketcade_handheld::built_in::{MatchingPairs, ShapeSudoku};
use pocketcade_handheld::{ADDED_SAVE_BYTES, Added, BuiltIn, Chain, Footprint, List, Without};
use pocketcade_kernel::Button::{self, Down, Left, Menu, Right, Select, Up};
use pocketcade_kernel::{ChipGame, Game, Lcd, Phase, Rom, Tape, text};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::device::{BLANK, Bytes, Device, seeded};
use crate::sample::{read, version_1};

/// Counts presses of `Right`. `Up` lengthens its save, and `Down` ends its round a tick later.
#[derive(Clone, Debug, PartialEq)]
struct Tally<const MAX: u8 = 255> {
    seed: u32,
    count: u8,
    padding: u8,
    is_ending: bool,
    is_over: bool,
}

impl<const MAX: u8> ChipGame for Tally<MAX> {
    const TITLE: Rom = text!("Tally");

    fn new(seed: u32) -> Self {
        Self { seed, count: 0, padding: 0, is_ending: false, is_over: false }
    }
}

impl<const MAX: u8> Game for Tally<MAX> {
    fn phase(&self) -> Phase {
        if self.is_over { Phase::Outside } else { Phase::Underway }
    }

    fn press(&mut self, button: Button) {
        match button {
            Right => self.count = self.count.wrapping_add(1),
            Up => self.padding = self.padding.saturating_add(65),
            Down => self.is_ending = true,
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.is_over |= std::mem::take(&mut self.is_ending);
    }

    fn draw(&self, _: &mut Lcd) {}
    fn restart(&mut self) {}
    fn new_game(&mut self) {}

    fn transfer(&mut self, tape: &mut impl Tape) {
        tape.long(&mut self.seed);
        tape.up_to(&mut self.count, MAX);
        tape.flag(&mut self.is_over);
        tape.byte(&mut self.padding);
        tape.bytes(&mut vec![0xAA; self.padding.into()]);
    }
}

type With<L, const ID: u32> = Chain<L, Added<Tally, ID>>;
type One = With<BuiltIn, 1>;
type Two = With<One, 2>;
type Five = With<With<With<Two, 3>, 4>, 5>;

/// Opens the last game of the launcher, and closes its pause menu.
fn open_last<L: List>(bytes: Bytes) -> Device<L> {
    let mut device = Device::<L>::with_games(bytes);
    device.play(&[Up, Select]);
    if device.handheld.menu().is_some() {
        device.play(&[Select]);
    }
    device
}

fn tally<L: List>(device: &Device<L>) -> &Tally {
    device.handheld.game().unwrap()
}

fn after_counting<L: List>(bytes: Bytes, count: usize) -> Bytes {
    let mut device = open_last::<L>(bytes);
    device.play(&vec![Right; count]);
    device.memory.bytes
}

#[test]
fn the_launcher_shows_three_titles_around_the_chosen_one_and_wraps() {
    let mut device = Device::<Two>::with_games(BLANK);
    let mut titles = |button| {
        device.press(button);
        device.lcd().messages().skip(1).take(3).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(titles(Down), "Shape Sudoku, Matching Pairs, Tally");
    assert_eq!(titles(Down), "Matching Pairs, Tally, Tally");
    assert_eq!(titles(Down), "Matching Pairs, Tally, Tally");
    assert_eq!(titles(Down), "Shape Sudoku, Matching Pairs, Tally");
    assert_eq!(titles(Up), "Matching Pairs, Tally, Tally");
}

#[test]
fn a_new_game_opens_on_its_seed_and_a_saved_one_opens_paused() {
    let mut device = Device::<One>::with_games(BLANK);
    device.handheld.reseed(7);
    device.play(&[Up, Select, Right]);
    let mut again = Device::<One>::with_games(device.memory.bytes);
    again.handheld.reseed(8);
    again.play(&[Up, Select]);
    assert!(again.says("PAUSED"));
    assert_eq!((tally(&again).seed, tally(&again).count), (7, 1));
}

#[test]
fn the_built_in_saves_outlast_an_added_game_whichever_slot_is_newest() {
    let mut ready = Device::power_on(version_1());
    for _ in 0..7 {
        ready.play(&[Left]);
        let bytes = after_counting::<One>(ready.memory.bytes, 200);
        assert_eq!(Device::<One>::with_games(bytes).state(), ready.state());
        assert_eq!(Device::power_on(bytes).state(), ready.state());
    }
}

#[test]
fn an_added_save_outlasts_the_built_in_games_as_their_serial_numbers_wrap() {
    for (bytes, count) in [(version_1(), 0), (after_counting::<One>(version_1(), 3), 3)] {
        let mut device = Device::<One>::with_games(bytes);
        device.play(&[Select, Select]);
        for _ in 0..300 {
            device.play(&[Right]);
            assert_eq!(Device::<One>::with_games(device.memory.bytes).state(), device.state());
        }
        assert_eq!(tally(&open_last::<One>(device.memory.bytes)).count, count);
    }
}

#[test]
fn a_game_finds_its_own_save_anywhere_in_the_list_and_never_another() {
    let bytes = after_counting::<Two>(after_counting::<One>(BLANK, 3), 9);
    assert_eq!(tally(&open_last::<With<With<BuiltIn, 2>, 1>>(bytes)).count, 3);
    assert_eq!(tally(&open_last::<With<BuiltIn, 2>>(bytes)).count, 9);
    assert_eq!(*tally(&open_last::<With<BuiltIn, 3>>(bytes)), Tally::new(0));
}

#[test]
fn an_impossible_save_resets_that_game_alone() {
    let bytes = after_counting::<One>(version_1(), 9);
    let device = open_last::<Chain<BuiltIn, Added<Tally<5>, 1>>>(bytes);
    assert_eq!(device.handheld.game(), Some(&Tally::<5>::new(0)));
    assert_eq!(device.state(), Device::power_on(version_1()).state());
}

#[test]
fn a_game_that_is_left_out_is_not_offered_and_keeps_its_round() {
    type NoSudoku = Chain<Without<ShapeSudoku>, MatchingPairs>;
    type Neither = With<Chain<Without<ShapeSudoku>, Without<MatchingPairs>>, 1>;
    for bytes in [BLANK, version_1()] {
        let mut ready = Device::power_on(bytes);
        ready.play(&[Down, Select, Select, Right]);
        let mut device = Device::<NoSudoku>::with_games(bytes);
        assert!(!device.says("Shape Sudoku"));
        device.play(&[Down, Select, Select, Right]);
        let bytes = after_counting::<Neither>(device.memory.bytes, 20);
        assert_eq!(Device::power_on(bytes).state(), ready.state());
    }
}

#[test]
fn a_game_that_is_struck_from_the_list_leaves_the_other_in_its_place() {
    let mut ready = Device::power_on(version_1());
    let mut alone = Device::<ShapeSudoku>::with_games(version_1());
    ready.play(&[Select, Select]);
    alone.play(&[Select, Select]);
    assert_eq!(alone.lcd(), ready.lcd());
}

#[test]
fn five_added_games_keep_a_save_each() {
    let mut device = Device::<Five>::with_games(version_1());
    device.play(&[Down]);
    for count in 1..=5 {
        device.play(&[Down, Select]);
        device.play(&vec![Right; count]);
        device.play(&[Menu, Up, Select]);
    }
    let mut again = Device::<Five>::with_games(device.memory.bytes);
    again.play(&[Down]);
    for count in 1..=5 {
        again.play(&[Down, Select]);
        assert_eq!(tally(&again).count, count);
        again.play(&[Up, Select]);
    }
    assert_eq!(again.state(), Device::power_on(version_1()).state());
}

#[test]
fn an_added_game_wears_six_slots_evenly() {
    let mut device = open_last::<One>(version_1());
    device.memory.writes.clear();
    device.play(&[Right; 600]);
    let mut wear = [0; 1024];
    device.memory.writes.iter().for_each(|&address| wear[address] += 1);
    assert_eq!(wear.into_iter().max(), Some(100));
}

#[test]
fn a_short_save_writes_few_bytes_over_a_long_one() {
    let mut device = open_last::<One>(version_1());
    device.memory.writes.clear();
    device.play(&[Right]);
    assert!(device.memory.writes.len() <= 6 + 7 + 2, "{:?}", device.memory.writes);
}

#[test]
fn the_sound_setting_and_a_round_that_time_ends_are_saved() {
    let mut device = open_last::<One>(BLANK);
    device.play(&[Menu, Up, Up, Select, Menu, Down]);
    device.wait(1);
    let again = open_last::<One>(device.memory.bytes);
    assert!(tally(&again).is_over && !again.handheld.has_sound());
}

#[test]
fn a_save_that_outgrows_its_slot_leaves_the_last_that_fitted() {
    let mut device = open_last::<One>(BLANK);
    device.play(&[Up, Up, Right, Up, Right]);
    let again = open_last::<One>(device.memory.bytes);
    assert_eq!((tally(&again).padding, tally(&again).count), (130, 1));
    assert!(Footprint::of::<Tally>("tally").save_bytes > Some(ADDED_SAVE_BYTES));
}

#[test]
fn a_game_that_passes_the_limits_of_its_own_save_is_found_out() {
    assert_eq!(Footprint::of::<Tally<5>>("tally").save_bytes, None);
}

#[test]
fn another_name_or_another_limit_gives_another_mark() {
    let id = Footprint::of::<Tally>("tally").id;
    assert_ne!(Footprint::of::<Tally>("other").id, id);
    assert_ne!(Footprint::of::<Tally<5>>("tally").id, id);
}

#[test]
fn the_frozen_slot_of_format_2_opens_under_the_same_mark() {
    assert_eq!(tally(&open_last::<One>(read(include_str!("added-game.txt")))).count, 3);
    assert_eq!(Footprint::of::<Tally>("tally").id, 3_999_962_490);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_cut_harms_no_other_save_and_leaves_its_own_old_or_new(
        lives in vec((vec(select(&[Select, Right][..]), 0..6), 1..12usize, any::<u8>()), 12),
    ) {
        let mut bytes = after_counting::<One>(version_1(), 3);
        for (elsewhere, writes, noise) in lives {
            let mut ready = Device::<Two>::with_games(bytes);
            ready.play(&[Select]);
            ready.play(&elsewhere);
            let mut device = open_last::<Two>(ready.memory.bytes);
            let old = tally(&device).count;
            device.press(Right);
            let is_cut = (0..writes).all(|_| device.beat());
            bytes = device.memory.bytes;
            if is_cut {
                bytes[*device.memory.writes.last().unwrap()] = noise;
            }
            let found = open_last::<Two>(bytes);
            prop_assert!(tally(&found).count == old + 1 || (is_cut && tally(&found).count == old));
            prop_assert_eq!(found.state(), ready.state());
            prop_assert_eq!(tally(&open_last::<One>(bytes)).count, 3);
        }
    }
}
