## Files of measurements

table-damaged-zip = this ZIP is damaged or has a password
table-workbook = this is a spreadsheet program's own file; save it as CSV
table-no-numbers = there is no table of numbers in it
table-too-wide = the table has more than { $most } columns, or is nearly all empty cells
table-not-number = line { $line }: { $cell } stands among numbers but is not one; correct it or leave the cell empty
table-unclear-mark = line { $line }: the mark in { $cell } may be decimal or may group thousands; save the numbers with one decimal mark and no grouping
table-other-unit = line { $line }: { $cell } does not have the unit of its column; give all its numbers in one unit
table-ragged = line { $line } does not have one cell for each column; if the numbers have decimal commas, separate the cells with semicolons or tabs
table-second = line { $line } starts another table; keep one table in each file

## Fits

fit-few-points = this fit needs at least { $least } points for its uncertainties, and has { $found }
fit-few-x = this fit needs at least { $least } different values of x
fit-negative-x = a power cannot be fitted where x is negative
fit-no-oscillation = these points show no oscillation; choose a range with at least one whole swing
fit-unsettled = these points do not settle the parameters of this law
fit-out-of-range = no point is in the range; { $x } goes from { $from } to { $to }
fit-no-pairs = no row has a number in both { $x } and { $y }; a unit goes in the heading
fit-no-answer = the calculation could not be started; try again

## Columns and formulas

study-no-column = there is no column { $name }; the columns are { $columns }
study-empty = the table has no columns
study-unclear-column = { $name } may mean { $columns }; give the whole heading or the column's number
study-formula = in the formula { $formula }, { $cause }
study-unclear-angle = the angle may be in degrees or in radians; multiply it by deg or by rad
study-no-value = it has no value for this fit

## Real measurements in the window

measured-switch = Real data
measured-choose = Open a file
measured-paste = Paste
measured-remove = Remove table
measured-bring-back = Undo removal
measured-not-in-link = The link is copied. It has the scene and its trials, but no real data. To pass those on, send their CSV.
measured-others = Choose another table
measured-none = Drop, paste or open a table from phyphox, Tracker or a spreadsheet. It may be CSV, text or phyphox's ZIP.
measured-lost = The numbers of this table are not in the saves here. Reload, or open its file again.
measured-reading = Reading the file…
measured-refused = { $name } was not opened: { $cause }.
measured-too-many = it has more numbers than the { $most } that can be kept
measured-pasted = Pasted table
measured-file = table
measured-open = { $name } is open.
measured-lay = Lay over the run
measured-line = Measured { $name }
measured-other-unit = The measurement is in { $own }, and this graph is in { $graph }.
measured-shift = Shift
measured-offset = Offset
measured-line-up = Line up
measured-take-off = Take off
