//! The outline of a cage or a region, as the large views and the printed page draw it.

/// Right, down, left and up: the ways to walk clockwise around a cell, starting along its top.
const WAYS: [[i16; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// The corners of each loop around `cells`, moved `inset` into them. A loop ends with its first
/// corner again, and a hole or a separate part has a loop of its own.
///
/// Lengths are in cells, from the top left of a grid of this `size`.
pub(crate) fn outline(
    cells: impl IntoIterator<Item = u8>,
    size: u8,
    inset: f32,
) -> Vec<Vec<[f32; 2]>> {
    let cells = Vec::from_iter(cells.into_iter().map(|it| [it % size, it / size].map(i16::from)));
    let step = |[x, y]: [i16; 2], way: usize| [x + WAYS[way % 4][0], y + WAYS[way % 4][1]];
    let mut sides: Vec<_> = cells.iter().flat_map(|&it| (0..4).map(move |way| (it, way))).collect();
    sides.retain(|&(cell, way)| !cells.contains(&step(cell, way + 3)));
    let mut loops = Vec::new();
    while let Some(&(mut cell, mut way)) = sides.first() {
        let mut corners = Vec::new();
        while let Some(index) = sides.iter().position(|&side| side == (cell, way)) {
            sides.remove(index);
            let (ahead, left, right) = (step(cell, way), (way + 3) % 4, (way + 1) % 4);
            let corner = |along: f32| {
                let reach = |axis: usize| {
                    f32::from(WAYS[way][axis]) * along + f32::from(WAYS[left][axis]) * (0.5 - inset)
                };
                [0, 1].map(|axis| f32::from(cell[axis]) + 0.5 + reach(axis))
            };
            if !cells.contains(&ahead) {
                corners.push(corner(0.5 - inset));
                way = right;
            } else if cells.contains(&step(ahead, left)) {
                corners.push(corner(0.5 + inset));
                (cell, way) = (step(ahead, left), left);
            } else {
                cell = ahead;
            }
        }
        corners.extend(corners.first().copied());
        loops.push(corners);
    }
    loops
}

#[cfg(test)]
mod tests {
    use super::outline;

    #[test]
    fn an_l_has_six_corners_that_all_move_inwards() {
        let corners = [[0.75, 0.25], [0.75, 1.25], [1.75, 1.25], [1.75, 1.75], [0.25, 1.75]];
        let whole = [&corners[..], &[[0.25, 0.25], corners[0]]].concat();
        assert_eq!(outline([0, 4, 5], 4, 0.25), [whole]);
    }

    #[test]
    fn holes_and_separate_parts_have_loops_of_their_own() {
        assert_eq!(outline([0, 1, 2, 4, 6, 8, 9, 10], 4, 0.1).len(), 2);
        assert_eq!(outline([0, 5], 4, 0.1).len(), 2);
        assert_eq!(outline([3, 4], 4, 0.1).len(), 2);
    }
}
