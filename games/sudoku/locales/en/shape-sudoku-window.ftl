## Beside the grid.

sudoku-view-shape = Shape { $shape }
sudoku-view-clear = Clear
sudoku-view-notes = Notes
sudoku-view-undo = Undo
sudoku-view-redo = Redo
sudoku-view-hint = Hint
sudoku-view-apply = Apply
sudoku-view-close = Close
sudoku-view-tint =
    { $digits ->
        [yes] Tint digits
       *[no] Tint shapes
    }
sudoku-view-digits = Digits
sudoku-view-fold = Back to the shapes
sudoku-view-full-but-wrong = Full, but not right
sudoku-view-left = { $count } left
sudoku-view-nudge = Nudge
sudoku-view-more = More
sudoku-view-play = Play
sudoku-view-more-givens = More givens
sudoku-view-edit-givens = Edit givens
sudoku-view-fill-notes = Fill notes
sudoku-view-shape-first =
    { $digits ->
        [yes] Digit first
       *[no] Shape first
    }
sudoku-view-print = Print
sudoku-view-print-how-many = Print this puzzle alone, or followed by new ones like it. The solutions come last.
sudoku-view-print-count =
    { $count ->
        [one] This one
       *[other] { $count } puzzles
    }
sudoku-view-print-making = Making the puzzles: { $done } of { $count }…
sudoku-view-cancel = Cancel
sudoku-view-zoom = Zoom
sudoku-view-keys = c | corner, colour
sudoku-view-pen-centre = Centre
sudoku-view-pen-corner = Corner
sudoku-view-pen-colour = Colour
sudoku-view-pen-next = Press for the next kind of mark
sudoku-view-colour =
    { $colour ->
        [1] Orange
        [2] Blue
        [3] Green
        [4] Pink
        [5] Grey
       *[6] Yellow
    }
sudoku-view-colour-on =
    { $is_cell ->
        [yes] On the cell, or a note…
       *[no] On the note { $note }…
    }
sudoku-view-whole-cell = Cell
sudoku-view-lesson = Lesson
sudoku-view-tidy = Tidy
sudoku-view-clock = Clock
sudoku-view-clashes = Clashes
sudoku-view-rule =
    No { $digits ->
        [yes] digit
       *[no] shape
    } twice in { $boxes ->
        [yes] a row, a column or a box
       *[no] a row or a column
    }.
sudoku-view-how = Choose a cell, and then what goes there.
sudoku-view-how-notes = Choose a cell or drag over several, and then notes.
sudoku-view-how-colours = Choose a cell or drag over several, and then a colour.
sudoku-view-how-shape-first = Choose a key of the pad, and then its cells.
sudoku-view-dot = A dot marks your own entries.

## The grid, for screen readers.

sudoku-view-grid = Puzzle
sudoku-view-cell = { $holds }.
sudoku-view-cell-corners = Corner marks { $shapes }.
sudoku-view-cell-colour =
    { $is_cell ->
        [yes] { $colour }.
       *[no] Note { $note }: { $colour }.
    }
sudoku-view-cell-typo = It may be a typo.
sudoku-view-cell-clash = It clashes.
sudoku-view-cell-selected = It is selected.
sudoku-view-cell-proof = The hint rests on it.
sudoku-view-cell-gains = The hint puts { $shape } here.
sudoku-view-cell-loses = The hint rules out { $shapes } here.
sudoku-view-cell-mistake = It is a mistake.

## Before and after a puzzle.

sudoku-view-wheel = Six triangles in a ring, each turned another way
sudoku-view-first-rule =
    Every shape is one triangle, turned.
    No shape twice in a row or a column.
sudoku-view-start = Start
sudoku-view-dealing = Dealing…
sudoku-view-done = Done!
sudoku-view-another = Another
sudoku-view-replay = Replay
sudoku-view-next = Next
sudoku-view-again = Play again?
sudoku-view-last-level = You have solved the last level.
sudoku-view-yes = Yes
sudoku-view-no = No
sudoku-view-well-done = Well done!
sudoku-view-thanks = Thank you!
sudoku-view-to-title = Title screen

## The dialog that starts another puzzle.

sudoku-view-new = New puzzle
sudoku-view-new-caption = New
sudoku-view-new-key = new puzzle
sudoku-view-practice = Practice
sudoku-view-techniques = Choose a technique. The easiest come first.
sudoku-view-variants = Variants
sudoku-view-rarer = More to choose
sudoku-view-more-puzzles = More puzzles…
sudoku-view-kept = Your puzzle is kept if you start another.
sudoku-view-unfinished =
    { $more ->
        [yes] Go on with a puzzle. The older ones are under All games.
       *[no] Go on with a puzzle
    }
sudoku-view-variant-techniques = For killer, jigsaw and X
sudoku-view-calendar = Calendar
sudoku-view-calendar-key = A tick marks a solved day, and a dot one that you solved at another grade or with other rules.
sudoku-view-day-solved = Solved
sudoku-view-day-otherwise = Solved at another grade or with other rules
sudoku-view-year-before = A year earlier
sudoku-view-month-before = A month earlier
sudoku-view-month-after = A month later
sudoku-view-year-after = A year later
sudoku-view-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
sudoku-view-weekday =
    { $day ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
sudoku-view-trend = The trend of your times, from the oldest: { $times }
sudoku-view-history = History
sudoku-view-earlier = Earlier puzzles
sudoku-view-back = Back
sudoku-photo = From a photo
sudoku-photo-reading = Reading the photo…
sudoku-photo-refused = This cannot be read: { $cause }.
sudoku-photo-marking = { $found ->
    [yes] Drag the rings to the corners of the grid, and press Read.
   *[no] No 9×9 grid was found. Drag the rings to its corners, and press Read.
}
sudoku-photo-status = { $solutions ->
    [one] { $doubtful ->
        [0] It has one solution. Compare the digits with the print, and press Play.
       *[other] Check the cells with a question mark: tap one, and then its digit.
    }
    [none] This has no solution. Tap a cell that was misread, and then its digit.
    [full] This grid is already full.
   *[multiple] This has several solutions. Tap a cell whose digit was missed.
}
sudoku-photo-read = Read
sudoku-photo-another = Another photo
sudoku-photo-corners = Corners
sudoku-photo-empty = Empty
sudoku-photo-picture = Your photo
sudoku-photo-grid = The puzzle as read
sudoku-photo-keys = Arrow keys choose a cell, and a digit corrects it
sudoku-photo-corner = Corner { $number }
sudoku-photo-corner-at = { $x }% across, { $y }% down
sudoku-photo-cell = { $digit ->
    [0] empty
   *[other] { $digit }
}{ $marked ->
    [yes] , doubtful
   *[no] {""}
}
sudoku-view-own = Your own puzzle
sudoku-view-own-hint = Paste or type it here, with . or 0 for an empty cell

## For a screen reader.

access-sudoku-front = That starts the levels with shapes. There are buttons for ordinary Sudoku, killers and today’s puzzle.
access-board = The board has { $size } rows and { $size } columns.
