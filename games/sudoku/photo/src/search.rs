//! Finds the grids in a picture.

use crate::lattice::{self, Lattice};
use crate::mesh::Mesh;
use crate::plane::{Plane, Point};
use crate::squares::{self, Square};

/// Lines are looked for with the picture's longer side at each of these lengths.
const LENGTHS: [f32; 3] = [640.0, 360.0, 1200.0];
/// The share of a grid's edges that must lie on lines.
const LEAST_LINES: f32 = 0.62;
/// So many lattices are looked at closely.
const MOST_LATTICES: usize = 10;

/// The likeliest first.
pub(crate) fn grids(picture: &Plane) -> Vec<Mesh> {
    let mut lattices = lattices(picture);
    let extent = |(lattice, _): &(Lattice, bool)| {
        lattice.places.len().min(81) as f32 * lattice.projection.side_at(middle(lattice))
    };
    lattices.sort_by(|first, next| extent(next).total_cmp(&extent(first)));
    let mut grids: Vec<(f32, Mesh)> = Vec::new();
    let mut tries = 0;
    for (lattice, has_light_lines) in lattices {
        let is_known = |(lines, mesh): &(f32, Mesh)| *lines > 0.9 && holds(mesh, &lattice);
        if tries == MOST_LATTICES || grids.iter().any(is_known) {
            continue;
        }
        tries += 1;
        let mut mesh = Mesh::new(picture, has_light_lines, lattice.projection, middle(&lattice));
        mesh.frame(&lattice);
        grids.extend(Some((mesh.fit(), mesh)).filter(|it| it.0 >= LEAST_LINES));
    }
    // The puzzle is the large one, beside which a paper prints yesterday's solution.
    let merit = |(lines, mesh): &(f32, Mesh)| {
        lines.powi(4) * (mesh.place(Point::zeros()) - mesh.place(Point::repeat(9.0))).norm()
    };
    grids.sort_by(|first, next| merit(next).total_cmp(&merit(first)));
    grids.into_iter().map(|(_, mesh)| mesh).collect()
}

/// Each with whether its lines are lighter than its cells.
fn lattices(picture: &Plane) -> Vec<(Lattice, bool)> {
    let mut factors = Vec::from(
        LENGTHS.map(|length| (picture.width.max(picture.height) as f32 / length).max(1.0)),
    );
    factors.sort_by(f32::total_cmp);
    factors.dedup();
    let mut lattices = Vec::new();
    for factor in factors {
        let small = picture.shrunk(factor);
        let [dark, light] =
            [small.clone(), small.clone().map(|level| 1.0 - level)].map(|it| squares::inks(&it));
        for (ink, is_light) in
            dark.map(|it| (it, false)).into_iter().chain(light.map(|it| (it, true)))
        {
            let squares = squares::find(ink, small.width).into_iter();
            let squares =
                squares.map(|it| Square { centre: factor * it.centre, side: factor * it.side });
            for lattice in lattice::find(squares.collect()) {
                lattices.extend(
                    of_boxes(&lattice).into_iter().chain([lattice]).map(|it| (it, is_light)),
                );
            }
        }
    }
    lattices
}

/// Where the thin lines are lost, the squares that were found are the boxes.
fn of_boxes(lattice: &Lattice) -> Option<Lattice> {
    let is_close = |first: &[i32; 2]| {
        lattice.places.iter().all(|next| (0..2).all(|axis| (first[axis] - next[axis]).abs() < 3))
    };
    let cells = |&[column, row]: &[i32; 2]| [0, 2].map(|step| [3 * column + step, 3 * row + step]);
    let places = lattice.places.iter().flat_map(cells).collect();
    lattice.places.iter().all(is_close).then(|| Lattice {
        projection: lattice.projection.after(1.0 / 3.0, Point::zeros()),
        places,
    })
}

fn middle(lattice: &Lattice) -> Point {
    let centres = lattice.places.iter().map(|place| Point::from(place.map(|it| it as f32 + 0.5)));
    centres.sum::<Point>() / lattice.places.len() as f32
}

/// Whether the middle of `lattice` lies in `mesh`.
fn holds(mesh: &Mesh, lattice: &Lattice) -> bool {
    let centre = mesh.place(Point::repeat(4.5));
    (lattice.projection.of(middle(lattice)) - centre).norm()
        < (mesh.place(Point::new(0.0, 4.5)) - centre).norm()
}
