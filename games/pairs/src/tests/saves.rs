//! Saves of version 1, which are loaded through their migration.

use pocketcade_kernel::{Game, Snapshot};
use pocketcade_pairs_rules::Card;

use super::{Player, against, two_players};
use crate::game::{Rules, Skill};
use crate::migrate;

/// Where the faces, and then the two places that are up, lie in a save.
const FACES: usize = 21;
const UP: usize = FACES + 24;

/// The part of today's save that version 1 had.
pub(super) fn save(player: &Player) -> Vec<u8> {
    let bytes = Snapshot::save(|tape| player.large().clone().transfer(tape));
    let json = bytes.windows(9).position(|it| it == br#"{"names":"#).unwrap();
    bytes[6..json - 4 - 4 - player.large().piles().len()].into()
}

fn load(bytes: &[u8]) -> Option<Player> {
    let (mut player, bytes) = (Player::new(999, Rules::default()), migrate::from_version_1(bytes)?);
    player.0.game.is_replay_before_3 = true;
    Snapshot::load(&migrate::from_version_2(&bytes), |tape| player.0.game.transfer(tape))
        .then_some(player)
}

#[test]
fn a_loaded_game_goes_on_as_if_it_had_never_stopped() {
    let rivals = [Rules::default(), two_players()].into_iter().chain(Skill::ALL.map(against));
    for (rival, relaxed) in rivals.zip([false, true, false, true, false]) {
        let mut player = Player::new(1, Rules { relaxed, ..rival });
        player.0.game.is_replay_before_3 = true;
        let mut chance = pocketcade_kernel::Chance::new(1);
        player.keys("^");
        for _ in 0..1500 {
            let (mut loaded, place) = (load(&save(&player)).unwrap(), chance.below(24));
            assert_eq!(save(loaded.turn(&[place]).wait(13)), save(player.turn(&[place]).wait(13)));
            assert_eq!((&*loaded, &loaded.large().rules), (&*player, &player.large().rules));
        }
    }
}

#[test]
fn a_table_that_cannot_be_played_out_is_rejected() {
    let mut player = Player::dealt(Rules::default());
    let places = player.paired();
    let bytes = save(player.turn(&places[..2]).wait(30));
    let [gone, _, down, twin, other] = places[..5] else { unreachable!() };
    let loads = |changes: &[(usize, u8)]| {
        let mut changed = bytes.clone();
        changes.iter().for_each(|&(offset, value)| changed[offset] = value);
        load(&changed).is_some()
    };
    let face = |place: u8| FACES + usize::from(place);
    assert!(loads(&[(UP, down), (UP + 1, other)]) && loads(&[(face(down), 11), (face(twin), 11)]));
    let faults: [&[(usize, u8)]; 12] = [
        &[(face(down), 11)],
        &[(face(down), 12), (face(twin), 12)],
        &[(UP, gone)],
        &[(UP, 12)],
        &[(UP + 1, down)],
        &[(UP, down), (UP + 1, down)],
        &[(UP, down), (UP + 1, gone)],
        &[(0, 0), (UP, down), (UP + 1, other)],
        &[(1, 3)],
        &[(7, 0x70), (8, 0x17)],
        &[(9, 60)],
        &[(UP + 7, 40)],
    ];
    for fault in faults {
        assert!(!loads(fault), "{fault:?}");
    }
}

#[test]
fn the_computer_chooses_the_same_whatever_the_unseen_cards_are() {
    for (skill, seed) in
        Skill::ALL.into_iter().flat_map(|skill| (0..30).map(move |seed| (skill, seed)))
    {
        let mut player = Player::new(seed, against(skill));
        let places = player.keys("^S").paired();
        let mut seen = places[1..3].to_vec();
        player.turn(&places[1..3]).keys("S");
        while player.large().is_computer_playing() {
            let mut bytes = save(&player);
            let unseen: Vec<_> = (0..24)
                .filter(|place| !seen.contains(place))
                .map(|place| FACES + usize::from(place))
                .collect();
            unseen.windows(2).for_each(|pair| bytes.swap(pair[0], pair[1]));
            assert_eq!(load(&bytes).unwrap().wait(40).cursor(), player.wait(40).cursor());
            seen.extend((0..24).filter(|&place| matches!(player.card(place), Card::Up(_))));
            player.keys("S");
        }
    }
}

#[test]
fn each_skill_finds_a_pair_only_while_it_remembers_both_cards() {
    // Ending on the second card of a pair whose first was shown `age` cards before.
    let takes_pair = |skill, age: usize| {
        (0..20).all(|seed| {
            let mut player = Player::new(seed, against(skill));
            let places = player.keys("^S").paired();
            let shown: Vec<_> =
                places.iter().step_by(2).take(age).chain([&places[1]]).copied().collect();
            for two in shown.chunks(2) {
                let mut bytes = save(player.turn(two).keys("S"));
                bytes[UP + 4] = (two.last() == shown.last()).into();
                player = load(&bytes).unwrap();
            }
            player.wait(80).card(places[0]) == Card::Up(0) && player.verdict() == Some(true)
        })
    };
    let spans = Skill::ALL.map(|skill| [3, 5, 7, 11].map(|age| takes_pair(skill, age)));
    assert_eq!(spans, [[false; 4], [true, true, false, false], [true; 4]]);
}

#[test]
fn the_computer_remembers_only_places_and_faces_that_exist() {
    let mut player = Player::dealt(against(Skill::Fair));
    let bytes = save(player.turn(&[0]));
    let loads = |memory: [u8; 2]| load(&[&bytes[..bytes.len() - 2], &memory].concat()).is_some();
    assert_eq!([[23, 11], [24, 11], [23, 12]].map(loads), [true, false, false]);
}

#[test]
fn the_choice_of_level_loads_as_it_was() {
    let mut player = Player::new(0, two_players());
    assert_eq!(load(&save(player.keys("v"))).unwrap().lcd(), player.lcd());
}
