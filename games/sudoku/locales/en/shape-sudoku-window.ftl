## Beside the grid.

sudoku-view-shape = Shape { $shape }
sudoku-view-clear = Clear
sudoku-view-notes = Notes
sudoku-view-undo = Undo
sudoku-view-redo = Redo
sudoku-view-hint = Hint
sudoku-view-apply = Apply
sudoku-view-close = Close
sudoku-view-colours = Colours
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
sudoku-view-how-shape-first = Choose a key of the pad, and then its cells.
sudoku-view-dot = A dot marks your own entries.

## The grid, for screen readers.

sudoku-view-grid = Puzzle
sudoku-view-cell = { $holds }.
sudoku-view-cell-clash = It clashes.
sudoku-view-cell-selected = It is selected.
sudoku-view-cell-proof = The hint rests on it.
sudoku-view-cell-gains = The hint puts { $shape } here.
sudoku-view-cell-loses = The hint rules out { $shapes } here.
sudoku-view-cell-mistake = It is a mistake.

## Before and after a puzzle.

sudoku-view-title = Shape Sudoku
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
sudoku-view-small = Small grids with boxes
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

access-board = The board has { $size } rows and { $size } columns.
