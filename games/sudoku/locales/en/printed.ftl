## Sheets of puzzles.

printed-title = { $digits ->
    [yes] Sudoku
   *[no] Shape Sudoku
}
printed-rule =
    Fill each grid with no { $digits ->
        [yes] digit
       *[no] shape
    } twice in a { $houses ->
        [boxes] row, column or box
        [regions] row, column or outlined region
       *[lines] row or column
    }.
printed-other-rule = { $rule ->
    [x] None may repeat on a marked diagonal.
    [windoku] None may repeat in a shaded region.
   *[killer] The { $digits ->
        [yes] digits
       *[no] numbers of the shapes
    } in a dashed cage add up to its sum, and do not repeat.
}
printed-solutions = { $titled ->
    [yes] { $title }: Solutions
   *[no] Solutions
}
printed-solutions-key = What was given is darker.
printed-puzzle = Puzzle { $number }
printed-with-note = { $puzzle } ({ $note })

## What `sudoku hint` prints where it has no step. Scripts read the English, so it must not change.

printed-no-hint = { $why ->
    [none] none
    [multiple] multiple
    [solved] already solved: No cell is empty.
   *[beyond-hints] beyond hints: No technique that Pocketcade knows applies here.
}
