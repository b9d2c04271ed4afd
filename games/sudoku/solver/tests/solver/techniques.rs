//! A position for each technique, found among random puzzles.

use pocketcade_sudoku_solver::{Dealer, Grid, Solutions, Technique, Variant, solve};

use crate::hints::follow;
use crate::proofs;
use crate::puzzles::{classic, parse};

/// On each line, the rating of a step and a position whose hints include it.
const CLASSIC: &str = "\
easy 1.2 hidden-single ..489....9654..2.371....4......35....9.....72...........3.2.6.9.4.9..1.........5.
medium 1.5 hidden-single ...4...2314..3..8..6...845....2..9.72.9...8.4..48..265.2...65...3...5......78....
medium 1.7 direct-pointing 596..1.48.1...86..8.246..1...8.......5.8..43.9..6..8..281..67.4.751..3.93.9......
medium 2.0 direct-hidden-pair ...4...2314..3..8..6...845....2..9.7..9.....4..4....65.2...65...3...5......78....
medium 2.3 naked-single ...........6..4..38259..614..4.2...7..138...6...74..9.5...........4.27...1..5.8..
hard 2.5 direct-hidden-triple ....6......6..4..38259..614..4.2...7..138...6...74..9.5...........4.27...1.65.8..
hard 2.6 pointing 2348967159654..283718352496....3596.39....572.5...983...352.64954.9.312..29...35.
hard 2.8 claiming .9...47.5.5.87.....4..9..6....94..7....38..2...9..74.8.1.7.....58.4....79...3.2.1
hard 3.0 naked-pair 647513289195826347283479...938164725761285...5249376183.96.28..8527.1...4.63.8..2
hard 3.2 x-wing ...751264724693815561...9376...2..51.75.386424.2....89.4..7.5........1.8.....94..
hard 3.4 hidden-pair 7..2.....5...3.....164..5...9.674..5461..9237857123694.84.1..5.....42..6......4..
hard 3.6 naked-triple 659..3..223.......8.1.29.3....9...23..2374.56..3..249.7..24631..2.83..6.3.6.9.2..
hard 3.8 swordfish 793..64.1.....1.73.81.37..69.5.78..2...3.5.9......9...168792345379154..8..2863719
hard 4.0 hidden-triple ..2..9.5857918264348......9.6.3....1....14...8...2.....45......72.5...8.398..1..5
hard 4.0 skyscraper 425816973386497215..9253468.6.3751.9..7...3525931.26.765.7..8.1.....15.49.15.8726
hard 4.1 two-string-kite 9...82.4624..69.8.8367451..65.4.8.3.7985236144.39.68.55.4891.6.16923745838.654..1
hard 4.2 turbot-fish .768...34.43.6.7.8...4376.5.15..836783.71645..673..8.1324579186751683.4.6..124573
hard 4.2 xy-wing 269481735748635..15132974861...5...8..58...1.8..1...57.5.31.8.23..5.816..81..25.3
hard 4.3 grouped-turbot-fish .2....4....5..4..68..91.7.5471639582.8...7..15..128.47.9..6.15..5..91..4..6..5..9
hard 4.4 xyz-wing 43.67.198617489253...31.4673.9841...846257931.7.936..456..23.49..3.94.....4.6831.
hard 4.5 unique-rectangle .42...917761....35.3917..46154967328623851794987...651478523169215...4.3396.1.5.2
hard 4.6 unique-rectangle 5....4.61.1..56.34946317258361.428.5...5.314645.6813.21..4.56877851694236.4..8519
hard 4.6 unique-loop 259184763781623549...7..821..2.6...7..5478.32.7..12..6938241675517836294426..7318
hard 4.7 unique-rectangle 513294687...387...9..615432759842...34.961...1.6573.....1.5....8.5.3.2...3.12..5.
hard 4.7 unique-loop 918623..7..4958631536...298.5.831964483596712169472385..1....2.....8..7......9..3
expert 5.0 naked-quad ...8..5....5..6.8.....54.767..369..4...4176..463528791.2.6....7...9...1..8..41.6.
expert 5.2 jellyfish 93.71.5.2..2354....5.2.......3.7.125...4657..597132.8..895.731......3957375..12.8
expert 5.4 hidden-quad 271.8.3.5954..3...368.5.4...1..98...49.376....8.5......4.937182837.4.956129865743
expert 5.5 wxyz-wing .1.46.85.5863.174.924587361845.1..73.6.734.85.7..58416.38...59445...3628692845137
expert 5.6 bivalue-grave .35..21..4.2.156...17..92.5173296854..6453721524178369351864972248937516769521483
expert 5.7 bivalue-grave 6259387417194523683481769..5637......87....3..94..3..7931267584872345196456819273
expert 6.2 vwxyz-wing 3..7..184718364259245891376932518647....4359..5..7983....98..2.5..1...6..2.4..91.
expert 6.4 uvwxyz-wing 238.17.6.579624318..48.3..7781235946952461783346..8152..5..2....23189.75..7..6...
expert 6.6 x-chain ..8...43..4..5.792...4..68.9....452...2...943.34..981..76.41.594..97..68..9..2174
expert 7.2 chain .......133...6..85..8.39764..9..5326.3..9.8478.....591.....8652.86...4.92.....1.8
expert 8.4 forcing-net .38.9..1..7.48.53....1..8..283579641..4...9.89..84..538.....3......5.18..9.2.8...";

/// With 3×3 boxes, direct pointing always finds the same single first.
fn direct_claiming() -> (&'static str, Grid) {
    let layout = Grid::new(8).unwrap().with_boxes(2, 4).unwrap();
    let cells = "2645..8.17..5462...4.8..5..74.....7.6....4...3..41..8.2.7..21...";
    ("medium 1.9 direct-claiming", parse(layout, cells))
}

/// The rating of a step, and a position whose hints include it.
pub(crate) fn positions() -> impl Iterator<Item = (&'static str, Grid)> {
    let lines = CLASSIC.lines().map(|line| line.rsplit_once(' ').unwrap());
    lines.map(|(rating, cells)| (rating, parse(classic(), cells))).chain([direct_claiming()])
}

/// A puzzle for each technique of other rules.
pub(crate) fn variant_puzzles() -> impl Iterator<Item = Grid> {
    let new = Technique::all().filter(|technique| technique.variant() != Variant::CLASSIC);
    new.map(|technique| Dealer::needing(technique, 1).finish())
}

fn check(rating: &str, position: &Grid) {
    let Solutions::One(solution) = solve(position) else { panic!("{position}") };
    let (steps, is_solved) = follow(position, &solution);
    assert!(is_solved, "{rating}");
    assert!(steps.iter().any(|step| step.rating.to_string() == rating), "{rating}");
    proofs::check(position, &steps);
}

#[test]
fn each_technique_is_found_and_proved() {
    positions().for_each(|(rating, position)| check(rating, &position));
}
