//! Telling a file of measurements from a scene, a puzzle or a word list, by its start.

/// How sure the player's wish for measurements is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Launcher,
    Lab,
    /// The page of real measurements, where a faulty table should get the reader's own error.
    Measurements,
}

pub(super) fn is_table(start: &[u8], place: Place) -> bool {
    if start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xD0\xCF\x11\xE0") {
        return place != Place::Launcher || start.windows(4).any(|it| it == b".csv");
    }
    let text = pocketcade_text::read(start, 1).unwrap_or_default();
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    if lines.len() < 2 || text.trim_start().starts_with(['{', '<']) {
        return false;
    }
    let rows = Vec::from_iter(lines.iter().map(|line| numbers(line)).filter(|it| it.len() > 1));
    let has_fractions = rows.iter().flatten().any(|it| it.contains(['.', ',']));
    let has_units = lines.iter().take(8).any(|line| line.contains(" (") && numbers(line).len() < 2);
    let is_grid = text.split(SEPARATORS).flat_map(|it| it.split(',')).any(is_of_puzzle);
    match place {
        Place::Measurements => true,
        _ if is_grid || rows.len() < 2 => false,
        Place::Launcher => (has_fractions || has_units) && 3 * rows.len() >= lines.len(),
        // A grid of whole numbers has no headings, and at least four columns.
        Place::Lab => has_fractions || rows[0].len() < 4 || text.contains(char::is_alphabetic),
    }
}

const SEPARATORS: [char; 5] = ['\t', ';', '|', ' ', '\n'];

/// The cells of `line` that are numbers.
fn numbers(line: &str) -> Vec<&str> {
    let is_number = |cell: &&str| {
        let plain = cell.trim_matches(['"', ' ']).replace(',', ".").replace('−', "-");
        plain.parse::<f64>().is_ok_and(f64::is_finite)
    };
    let spaced = Vec::from_iter(line.split(SEPARATORS).filter(is_number));
    let by_commas = Vec::from_iter(line.split(',').filter(is_number));
    if spaced.len() > 1 && !line.contains(", ") || by_commas.len() < 2 { spaced } else { by_commas }
}

/// Whether it is an empty cell of a Sudoku, or many of its cells.
fn is_of_puzzle(cell: &str) -> bool {
    let is_long = cell.len() >= 36;
    let has_gaps = cell == "." || cell.contains("..") && cell != "...";
    cell.bytes().all(|it| it.is_ascii_digit() || it == b'.') && (is_long || has_gaps)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_are_taken_from_anywhere() {
        for file in [
            "\"Time (s)\",\"a (m/s^2)\"\n1.8E1,5.2E-2\n1.9E1,-2.9E-2\n",
            "mass_A\r\nt\tx\r\n0,0\t0,14722697361090442\r\n0,03\t0,1\r\n",
            "0.000 6.818E-2\n0.033 4.691E-2\n",
            "m (g), x (mm)\n100, 12\n200, 25\n",
            "PK\x03\x04Raw Data.csv",
        ] {
            assert!(
                [Place::Launcher, Place::Lab].iter().all(|&it| is_table(file.as_bytes(), it)),
                "{file}"
            );
        }
        assert!(is_table(b"F,x\n1,2\n2,4\n", Place::Lab));
    }

    #[test]
    fn puzzles_word_lists_and_scenes_are_left_alone() {
        let line =
            "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
        for file in [
            "1,0,3,4\n3,4,0,2\n2,1,4,0\n0,3,2,1\n",
            "1.3 4.6 ..9\n4.6 7.9 1.3\n",
            &format!("id,puzzle,rating\n1,{line},2.5\n2,{line},3.5\n"),
            "half\t0.5\nquarter\t0.25\n",
            "{\"room\": [\n8.5, 4.5\n1.5, 2.5]}",
        ] {
            assert!(
                [Place::Launcher, Place::Lab].iter().all(|&it| !is_table(file.as_bytes(), it)),
                "{file}"
            );
        }
        assert!(!is_table(b"PK\x03\x04collection.anki2", Place::Launcher));
        assert!(!is_table(b"2\t4\n3\t9\n", Place::Launcher));
    }
}
