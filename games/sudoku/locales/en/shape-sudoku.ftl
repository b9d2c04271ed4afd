sudoku-title = Shape Sudoku
sudoku-blurb = Ordinary Sudoku in digits, killers too, or five levels of shapes.
sudoku-daily-blurb = A new Sudoku every day.
sudoku-daily-done = Solved.
sudoku-switch-colours = Sudoku’s levels in colour
sudoku-switch-digits = Sudoku’s levels in digits
sudoku-switch-free-colours = Other Sudoku in colour
sudoku-switch-free-digits = Other Sudoku in digits
sudoku-switch-tidy = Sudoku tidies notes
sudoku-switch-clock = Sudoku’s clock
sudoku-switch-clashes = Sudoku marks clashes
sudoku-switch-shape-first = Sudoku takes the digit first
sudoku-record = Shape Sudoku, { $puzzle }

# What an import has added.
sudoku-stored-solved = { $count ->
    [one] 1 solved Sudoku
   *[other] { $count } solved Sudokus
}

## Puzzles, and the ways to choose one.

sudoku-way-levels = Five levels
sudoku-way-daily = Today’s puzzle
sudoku-way-enter = Type in a printed puzzle
sudoku-row-level = Five levels, with shapes
sudoku-row-grade = Ordinary Sudoku: 9×9, with digits
sudoku-level = Level { $level }
sudoku-grade =
    { $grade ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[expert] expert
    }
sudoku-sized = { $size }×{ $size } { $grade }
sudoku-ruled = { $rules } { $sized }
sudoku-rule-name =
    { $rule ->
        [jigsaw] Jigsaw
        [x] X
        [windoku] Windoku
       *[killer] Killer
    }
sudoku-rule =
    { $rule ->
        [jigsaw] Each outlined region holds each digit once, as rows and columns do.
        [x] Each marked diagonal also holds each digit once.
        [windoku] Each shaded region also holds each digit once.
       *[killer] The digits in a cage add up to its small number, and do not repeat.
    }
sudoku-daily = Daily { $date }, { $grade }
sudoku-practice = Practice: { $technique }
sudoku-typing = Type in a puzzle
sudoku-listed = Puzzle { $place } of { $count }
sudoku-own = Your puzzle
sudoku-with-grade = { $puzzle }, { $grade }
sudoku-progress =
    { $empty ->
        [0] { $puzzle }, solved, { $time }
       *[other] { $puzzle }, { $empty } to fill, { $time }
    }
sudoku-refused-sources = give only one of level, puzzle, daily, practice, enter, and size or rules with grade
sudoku-refused-grade =
    { $size ->
        [4] a 4×4 is always easy
       *[other] a { $size }×{ $size } is easy or medium
    }
sudoku-refused-date =
    { $given ->
        [yes] { $date } is no date; write it as YYYY-MM-DD
       *[no] daily needs its date here, as YYYY-MM-DD
    }
sudoku-refused-boxes = give either boxes that tile the grid, such as 2x3, or no-boxes
sudoku-refused-boxes-alone = boxes and no-boxes go only with puzzle or enter
sudoku-refused-givens = givens goes with enter, and takes a digit or a dot for each cell of an unsolved grid
sudoku-refused-typed-rules = regions and cages cannot be typed in; with enter, rules takes only x and windoku
sudoku-refused-first = with level or practice, puzzle must be one puzzle of that level or technique
sudoku-list-cut = The list has more than 1,000 puzzles. Those after the first 1,000 are left out.
sudoku-picture-damaged = the picture is damaged, or is neither JPEG nor PNG
sudoku-picture-heic = the picture is HEIC; save it as JPEG or PNG first
sudoku-picture-pixels = the picture has over { $most } megapixels
sudoku-picture-too-large = the picture is over the limit of { $most } MiB
sudoku-picture-no-grid = no 9×9 grid was found in the picture
sudoku-picture-unsure = the picture reads as { $line }, { $solutions ->
    [one] but that is not sure
    [none] which has no solution
    [full] which is already solved
   *[multiple] which has several solutions
}{ $count ->
    [0] {""}
   *[other] ; check { $places }
}
sudoku-place = row { $row }, column { $column }
sudoku-refused-typo =
    { $first ->
        [yes] the puzzle has no solution; look for a typo in { $places }
       *[no] line { $line }: the puzzle has no solution; look for a typo in its { $places }
    }
sudoku-refused-puzzle =
    { $fault ->
        [full] line { $line }: the puzzle has no empty cell to play
        [none] line { $line }: the puzzle has no solution
        [undecided] line { $line }: the puzzle takes too long to check here; the command “pocketcade sudoku solve” has no such limit
       *[multiple] line { $line }: the puzzle has multiple solutions
    }

## The screens between puzzles, as the LCD has them.

sudoku-prompt-title = SHAPE SUDOKU
sudoku-prompt-start = Press any button to start the game.
sudoku-prompt-dealing = Dealing…
sudoku-prompt-done = DONE!
sudoku-prompt-replay = replay
sudoku-prompt-next = next
sudoku-prompt-again = Play again?
sudoku-prompt-well-done = WELL DONE!
sudoku-prompt-thanks = Thank you!

## Remarks beside the board. Each fits two short lines.

sudoku-look-box = Look in the marked box, number { $index }.
sudoku-look-row = Look in row { $index }.
sudoku-look-column = Look in column { $index }.
sudoku-look-house = Look at the marked cells: { $house }.
sudoku-look-cage =
    { $sum ->
        [0] Look at the marked cage.
       *[other] Look at the marked cage of { $sum }.
    }
sudoku-look-shape = Look at the places left for { $shape }.
sudoku-look-for = What to find: { $technique }.
sudoku-typed-none = No solution. Look for a slip in what you typed.
sudoku-typed-unplayable = It has no solution. Check each digit against the print.
sudoku-typed-typo = It has no solution. Check { $places }.
sudoku-typed-marked = It has no solution. Check the marked cells.
sudoku-typed-undecided = Too few digits so far to count the solutions quickly.
sudoku-typed-several = Several solutions so far. Copy in the printed digits.
sudoku-typed-not-enough = It has several solutions. A printed digit may be missing.
sudoku-typed-one = One solution. Play it when all the digits are in.
sudoku-typed-again = One solution. Play brings back your answers and notes.
sudoku-typed-begun = It has one solution, and play has begun.
sudoku-practice-task =
    { $removes ->
        [yes] Find the { $technique }, and remove the notes that it rules out.
       *[no] Find the { $technique }, and make the move that it proves.
    }
sudoku-practice-more =
    Right so far: { $count ->
        [1] one more note
        [2] two more notes
        [3] three more notes
        [4] four more notes
        [5] five more notes
       *[other] { $count } more notes
    } to remove.
sudoku-practice-slip = That move was wrong. Undo it and look again.
sudoku-daily-solved = You have already solved this puzzle, in { $time }. The calendar has others.
sudoku-cage-combinations =
    { $count ->
        [0] Nothing that is left makes this cage’s { $sum }.
       *[other] Cage of { $sum }: { $sets }.
    }
sudoku-selection-sum =
    { $unknown ->
        [0] These { $count } cells add up to { $sum }.
        [one] These { $count } cells add up to { $sum } and one empty cell.
       *[other] These { $count } cells add up to { $sum } and { $unknown } empty cells.
    }
sudoku-needs-boxes = This puzzle has one solution only with boxes, so it is played with them.

## Results, and the history.

sudoku-solved = Solved in { $time }.
sudoku-solved-graded = Solved in { $time }. Grade: { $grade }.
sudoku-practice-done = You found the { $technique }.
sudoku-times = Best { $best }, median { $median }.
sudoku-streak =
    { $days ->
        [one] Daily streak: 1 day.
       *[other] Daily streak: { $days } days.
    }
sudoku-history-empty = No puzzle has been solved yet.
sudoku-history-kind = { $kind }: { $count } solved.
sudoku-history-line =
    { $date }: { $daily ->
        [yes] daily { $kind }
       *[no] { $kind }
    }, { $time }, { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }{ $restarted ->
        [yes] , restarted
       *[no] { "" }
    }

## For screen readers.

sudoku-cell-empty = empty
sudoku-cell-notes = empty, notes { $notes }
sudoku-cell-shape =
    { $own ->
        [yes] shape { $shape }, yours
       *[no] shape { $shape }, given
    }
sudoku-spoken-level =
    { $level ->
        [0] Free play.
       *[other] Level { $level }.
    }
sudoku-spoken-wrong = Full, but not right.
sudoku-spoken-clash = It clashes with row { $row }, column { $column }.
sudoku-spoken-wrong-sum = It breaks the sum of its cage.
sudoku-spoken-house = In { $house }.
sudoku-spoken-cage =
    In a cage { $sum ->
        [0] with no sum
       *[other] of { $sum }
    }, with { $count ->
        [one] one cell
       *[other] { $count } cells from { $first }
    }.
sudoku-spoken-noting = Writing notes.
sudoku-spoken-hint = Hint: { $hint }

## Each line is the keys, a bar, and what they do.

sudoku-keys-title =
    Enter | start
    Esc | leave
sudoku-keys-playing =
    Arrows | move
    Enter | next shape
    { $keys } | { $noting ->
        [yes] note
       *[no] shape
    }
    0 | clear
    m | { $noting ->
        [yes] shapes
       *[no] notes
    }
    a | all notes
    u/r | undo/redo
    ? | nudge
    h | { $hinting ->
        [yes] apply hint
       *[no] hint
    }
    Esc | pause
sudoku-keys-typing =
    Arrows | move
    { $keys } | given
    0 | clear
    u/r | undo/redo
    g | play
    Esc | pause
sudoku-keys-done =
    Left | replay
    Right | next
    Esc | leave
sudoku-keys-again =
    Left | yes
    Right | no
    Esc | leave
sudoku-keys-thanks =
    Enter | back to the title
    Esc | leave

## In the terminal.

terminal-sudoku-noting = Writing notes
terminal-sudoku-wrong = Full, but not right: the cells marked ! clash.
terminal-sudoku-notes = Notes here: { $notes }
terminal-sudoku-type-on = Press g to type more givens.
terminal-sudoku-hint = Hint: { $name }
terminal-sudoku-rule =
    No { $digits ->
        [yes] digit
       *[no] shape
    } twice in { $boxes ->
        [yes] a row, a column or a box
       *[no] a row or a column
    }. A dot marks your own.
