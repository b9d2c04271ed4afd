//! Puzzles that are drawn in fonts which training did not use, photographed badly, and read back.

use ab_glyph::{Font, FontRef};
use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};
use fastrand::Rng;
use pocketcade_sudoku_photo::{Plane, Point, Projection, read, read_within};
use pocketcade_sudoku_solver::{Dealer, Grade, Variant};

const CELL: f32 = 60.0;
/// The paper around the grid, in cells.
const MARGIN: f32 = 1.0;
const SIZE: [usize; 2] = [800, 600];

fn puzzle(seed: u64) -> Vec<u8> {
    Dealer::daily(seed as i32, Variant::CLASSIC, Grade::Easy).finish().cells().to_vec()
}

/// A page with the grid, and with pencil marks in some empty cells.
fn page(cells: &[u8], rng: &mut Rng) -> Plane {
    let side = ((9.0 + 2.0 * MARGIN) * CELL) as usize;
    let mut page = Plane::from_fn(side, side, |at| {
        let at = at / CELL - Point::repeat(MARGIN);
        let is_line = |along: f32| {
            (along - along.round()).abs() < if along.round() % 3.0 == 0.0 { 0.04 } else { 0.014 }
        };
        f32::from(
            !(at.iter().all(|it| (-0.04..9.04).contains(it)) && (is_line(at.x) || is_line(at.y))),
        )
    });
    let font = FontRef::try_from_slice([UBUNTU_LIGHT, HACK_REGULAR][rng.usize(..2)]).unwrap();
    let mut write = |digit: u8, middle: Point, size: f32| {
        let glyph = font
            .outline_glyph(font.glyph_id((b'0' + digit).into()).with_scale(size * CELL))
            .unwrap();
        let corner = (middle + Point::repeat(MARGIN)) * CELL
            - Point::new(glyph.px_bounds().width(), glyph.px_bounds().height()) / 2.0;
        glyph.draw(|x, y, ink| {
            page.levels[(corner.y as u32 + y) as usize * side + (corner.x as u32 + x) as usize] -=
                ink
        });
    };
    let size = 0.7 + 0.3 * rng.f32();
    for (cell, &digit) in cells.iter().enumerate() {
        let middle = Point::new((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5);
        let marks = (0..9).filter(|_| digit == 0 && cell % 4 == 0 && rng.bool());
        marks.for_each(|mark| {
            write(
                mark + 1,
                middle + 0.3 * Point::new(f32::from(mark % 3) - 1.0, f32::from(mark / 3) - 1.0),
                0.28,
            )
        });
        (digit > 0).then(|| write(digit, middle, size));
    }
    page
}

/// A photo of `page`, and where the grid's corners are in it, as shares of its size.
fn photo(page: &Plane, rng: &mut Rng) -> (Plane, [[f32; 2]; 4]) {
    let mut around = |reach: f32| reach * (2.0 * rng.f32() - 1.0);
    let (turn, radius) =
        (around(0.2) + std::f32::consts::FRAC_PI_2 * around(2.0).round(), 290.0 + around(50.0));
    let corners = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]].map(Point::from).map(|corner| {
        let angle = turn + (corner.y - 4.5).atan2(corner.x - 4.5);
        let place = Point::new(400.0 + around(25.0), 300.0 + around(25.0))
            + radius * Point::new(angle.cos(), angle.sin());
        (place, (corner + Point::repeat(MARGIN)) * CELL)
    });
    let (back, curl, shade) =
        (Projection::fit(&corners).unwrap(), around(8.0), Point::new(around(0.3), around(0.3)));
    let sharp = Plane::from_fn(SIZE[0], SIZE[1], |at| {
        let on_page = back.of(at);
        (0.2 + 0.6 * page.at(on_page + curl * (on_page.x / 180.0).sin() * Point::y()))
            * (0.8 + shade.dot(&at) / 800.0)
    });
    let blurred = sharp.blurred([1.1 + around(0.6); 2]);
    let photo = Plane::from_fn(SIZE[0], SIZE[1], |at| blurred.at(at) + around(0.015));
    let shares = corners.map(|(place, _)| place.component_div(&photo.size()).into());
    (photo, shares)
}

#[test]
fn warped_blurred_and_turned_puzzles_are_read_on_light_and_on_dark() {
    let mut sure = 0;
    for seed in 0..24 {
        let (cells, rng) = (puzzle(seed), &mut Rng::with_seed(seed));
        let photo = photo(&page(&cells, rng), rng)
            .0
            .map(|level| if seed % 4 == 3 { 1.0 - level } else { level });
        let reading = read(&photo).unwrap_or_else(|| panic!("seed {seed}: no grid"));
        assert_eq!(reading.cells, cells, "seed {seed}");
        sure += u8::from(reading.is_sure());
    }
    assert!(sure >= 22, "only {sure} of 24 are sure");
}

#[test]
fn corners_that_are_marked_roughly_and_in_any_order_give_the_same_reading() {
    for seed in 0..4 {
        let (cells, rng) = (puzzle(seed), &mut Rng::with_seed(seed));
        let (photo, corners) = photo(&page(&cells, rng), rng);
        let mut corners =
            corners.map(|corner| corner.map(|share| share + 0.05 * (rng.f32() - 0.5)));
        corners.swap(seed as usize, 2);
        assert_eq!(read_within(&photo, corners).unwrap().cells, cells, "seed {seed}");
    }
}

#[test]
fn a_screenshot_with_pale_lines_between_dark_ones_and_no_border_is_read() {
    let (cells, rng) = (puzzle(2), &mut Rng::with_seed(2));
    let page = page(&cells, rng);
    let screenshot = Plane::from_fn(page.width, page.height, |at| {
        let own = at / CELL - Point::repeat(MARGIN);
        let is_near =
            |lines: &[f32]| own.iter().any(|it| lines.iter().any(|line| (it - line).abs() < 0.05));
        let ink = if is_near(&[0.0, 9.0]) {
            0.0
        } else if is_near(&[1.0, 2.0, 4.0, 5.0, 7.0, 8.0]) {
            0.15
        } else {
            1.0
        };
        1.0 - ink * (1.0 - page.at(at))
    });
    assert_eq!(read(&screenshot).unwrap().cells, cells);
}

#[test]
fn a_misprint_is_not_corrected_in_silence() {
    let (mut cells, rng) = (puzzle(1), &mut Rng::with_seed(1));
    let givens = Vec::from_iter((0..9).filter(|&cell| cells[cell] > 0));
    cells[givens[0]] = cells[givens[1]];
    let reading = read(&photo(&page(&cells, rng), rng).0).unwrap();
    assert!(reading.cells == cells && !reading.is_sure());
}

#[test]
fn a_picture_with_no_grid_gives_none() {
    let mut rng = Rng::with_seed(1);
    let noise = Plane::from_fn(400, 300, |_| rng.f32());
    let plain = [[1, 1], [1, 900], [300, 300]]
        .map(|[width, height]| Plane::from_fn(width, height, |_| 0.5));
    for picture in plain.into_iter().chain([noise.blurred([2.0; 2]), noise]) {
        assert_eq!(read(&picture), None);
        for corners in [[[0.5; 2]; 4], [[0.0; 2], [0.5; 2], [1.0; 2], [1.0, 0.0]]] {
            assert!(read_within(&picture, corners).is_none_or(|it| !it.is_sure()));
        }
    }
}

#[test]
fn the_weights_are_under_100_kb() {
    assert!(include_bytes!("../weights.bin").len() < 100_000);
}
