## Why a file of puzzles cannot be read. Each is a cause, and has no full stop.

puzzles-at-line = line { $line }: { $cause }
puzzles-no-puzzle = no puzzle found; write one as a line of 81 cells or as a grid, with . for empty
puzzles-binary = this is binary data, not text, or UTF-16 with no byte-order mark; save it as UTF-8
puzzles-workbook = this is a workbook or an archive, not text; save the puzzles as CSV
puzzles-long-line = the line is longer than the limit of 1 MiB
puzzles-long-xml = the XML is larger than the limit of 64 MiB
puzzles-xml = bad XML: { $why }
puzzles-cells = { $count } cells, but a puzzle has 16, 25, 36, 49, 64, 81 or a larger square, and a row 4 to 16
puzzles-stray = { $text } is not a cell; write 1 to 9, or . for empty
puzzles-pencil-marks = these look like pencil marks, but not like a whole grid of them
puzzles-shape = { $shape } is too high for a { $size }×{ $size } puzzle; are cells missing?
puzzles-rounded = a spreadsheet has rounded the puzzle to { $number }; format its column as text
puzzles-two-puzzles = two different puzzles; give each a line of its own
puzzles-width = this row has { $found } cells, but the row on line { $other } has { $expected }
puzzles-unlike = this row is not written like the one on line { $other }
puzzles-one-row = the grid that starts here is not square: 1 row of { $width } cells
puzzles-height = the grid that starts here is not square: { $rows } rows of { $width } cells
puzzles-empty-rows = it is unclear which empty rows belong to this grid; write 0 in their cells
puzzles-solo-seed = this is a random seed of Solo; copy the game ID from its "Specific" dialog instead
puzzles-solo-cells = the game ID describes { $found } cells, but its size needs { $expected }
puzzles-json = bad JSON or Python: { $why }
puzzles-row-of-array = row { $number } has { $found } cells, but the other rows have { $expected }
puzzles-bare-link = this link does not hold its puzzle, and links are not fetched; paste the cells instead
puzzles-only-solutions = this grid is named a solution, and there is no puzzle
puzzles-beside-solution = { $text }, beside the solution, is not a whole puzzle; write . for its empty cells
puzzles-misaligned = if spaces are the empty cells of this grid, its rows do not line up; write . instead
puzzles-boxes = boxes of { $rows }x{ $columns } do not tile a { $size }×{ $size } puzzle
puzzles-boxes-of-jigsaw = this jigsaw has regions of its own, which boxes cannot replace
puzzles-size = the grid is { $size }×{ $size }, and only sizes from 4×4 to 16×16 are read
puzzles-alphabet = the alphabet is ambiguous, as A may stand for 1 or for 10; write the cells as numbers

## Other rules.

puzzles-lacked =
    the puzzle has { $several ->
        [yes] the rules { $names }
       *[no] the rule { $names }
    }, which Pocketcade lacks
puzzles-rule-unstated = the file names the rule "{ $rule }", but does not lay it out in a way that is read; use a Solo ID or f-puzzles JSON
puzzles-json-groups = the rule under { $key } is in no known layout; use a Solo ID or f-puzzles JSON
puzzles-json-long = the rule under { $key } is for a list that is too long to hold; state it in each puzzle
puzzles-field = the value of { $key } is damaged, or does not fit the grid
puzzles-regions = the regions must cover the grid, with { $size } cells in each
puzzles-map = this looks like a map of regions, but not of { $size } connected regions with { $size } cells in each
puzzles-map-alone = this is a map of regions, and no givens of its size stand beside it
puzzles-two-sums = a cage has two sums
puzzles-solo-cut = the game ID ends before its regions, cages or sums
puzzles-solo-walls = the regions or cages of the game ID do not fit its size
puzzles-damaged-link = the puzzle in this link is damaged or cut short; copy the link again
puzzles-long-link = the puzzle in this link is longer than the limit of 10,000 characters
puzzles-short-link = this is a short link, which does not hold its puzzle, and links are not fetched; paste the long link of f-puzzles instead
puzzles-scl-link = this is an scl link of SudokuPad, which draws its rules and does not state them; paste the link of f-puzzles instead
