### Sudoku's hints. A $shape is drawn as the player sees it, and $shapes is a list of them.
###
### The English here is also that of the JSON, so it must not change. Another language may use the
### further variables that are named here.

## Places. $count is the length of the list.

place-cell = row { $row } column { $column }
place-row = row { $number }
place-column = column { $number }
place-rows = rows { $numbers }
place-columns = columns { $numbers }
# One line, and where in it: "row 3 columns 4 and 7".
place-along = { $line } { $crossings }
place-box = the { $height } { $side } box
place-centre-box = the centre box
place-top = top
place-upper-middle = upper middle
place-middle = middle
place-lower-middle = lower middle
place-bottom = bottom
place-left = left
place-centre-left = centre left
place-centre = centre
place-centre-right = centre right
place-right = right
place-numbered-box = box { $number }
place-region = region { $number }
place-regions = regions { $numbers }
place-extra = shaded region { $number }
place-falling = the falling diagonal
place-rising = the rising diagonal
# A $kind is row, column, diagonal, box, region or cage. The first is one that two cells share.
place-same = { $kind }
place-kind = { $kind }
# After "each". $all is the same list with "and".
place-each = { $any }

## Conclusions.

step-place = { $why } So put { $shape } at { $cell }.
# $count is how many candidates go.
step-remove = { $why } So rule out { $clauses }.
# $count is the number of shapes.
step-clause = { $shapes } at { $cells }
step-clauses = { $first }; { $next }
step-in-sight = A cell that shares a { $units } with each of them cannot.

## Reasons. A $unit is a house, and $count is the number of $cells.

step-last-cell = Only one cell of { $unit } is empty, and only { $shape } is missing.
step-hidden-single = There must be one { $shape } in { $unit }, and it is ruled out of all the empty cells there but one.
step-naked-single = Only { $shape } fits at { $cell }: every other shape is already in its { $units }.
step-naked-single-later = Only { $shape } fits at { $cell }: every other shape is already in its { $units }, or was ruled out earlier.
step-locked = Every place for { $shape } in { $base } is in { $cover }. One of them must take it, which keeps { $shape } out of the rest of { $cover }.
# "It" is $shape.
step-locked-single = { $why } That leaves one place for it in { $unit }.
step-hidden-subset = In { $unit }, the shapes { $shapes } fit only at { $cells }. They fill those cells, and leave no room there for any other shape.
step-hidden-subset-single = { $why } That leaves one place for { $shape } in { $unit }.
step-naked-subset = The cells at { $cells } can only take { $shapes }. Between them they use up those shapes, and leave none for the rest of { $unit }.
# $kind is what the $bases are, row or column, and $count is how many.
step-fish = Every place for { $shape } in { $bases } is in { $covers }. However it is placed there, each of { $covers } gets its { $shape } from one of { $bases }.
# $first_kind and $second_kind are kinds of houses.
step-links = Both { $first } and { $second } need { $shape }, and only one of them can have it in { $bridge }. Their other places for it are { $cells }. One of these takes it. { $sight }
step-wing = The cell at { $tip } takes { $shape } or { $link }. If it takes { $link }, the cells at { $cells } are left with just { $shapes }. Either way, one of { $ends } takes { $shape }. { $sight }
step-grave = Without { $shape } at { $cells }, every empty cell would have two shapes left, and every shape two places in each { $units }. Such a board never has just one solution, but this puzzle does.
step-grave-shared = { $why } One of those cells takes { $shape }. { $sight }
# $count is the number of cells in the $roof.
step-loop = If the cells at { $cells } held only { $shapes }, the two could be swapped, and the puzzle would have a second solution. Only { $roof } can prevent that. { $then }
step-loop-cell = That cell takes a third shape.
step-loop-shared = One of those takes { $shape }. { $sight }
step-loop-locked = One of the two takes { $shape }, which has no other place in { $unit }, and the other a third shape.
step-loop-subset = One of the two takes { $thirds }. Together with { $cells }, it uses up { $shapes } in { $unit }.
step-shared-peers = In { $unit }, the only places for { $shape } are { $cells }. One of them takes it. { $sight }

## Cages. A cage is named by the $cell that shows its sum.

step-lone-cage = This cage has only one cell, and its sum is { $sum }.
step-last-in-cage = Only one cell of this cage is empty. The cage adds up to { $sum } and has { $filled } so far, so { $shape } is missing.
step-cage = The cage at { $cell } must add up to { $sum } with no digit twice. { $ways }
step-cage-rest = The empty cells of the cage at { $cell } must add up to { $sum } with no digit twice. { $ways }
step-plus = { $first }+{ $next }
step-ways =
    { $count ->
        [one] The only way that still fits there is { $ways }.
       *[other] The ways that still fit there are { $ways }.
    }
step-ways-counted = There are { $count } ways that still fit there.
# $count is the number of $shapes.
step-cage-unused = { $why } That leaves no use for { $shapes }.
step-cage-misfit = { $why } Some notes would leave the other cells no way to finish that sum.
step-cage-needs = { $why } In any case the cage needs { $shapes }.
step-cage-single = { $why } Only one of its cells can take it.
step-cage-house = { $why } All its places for { $shapes } are in { $units }, which keeps { $shapes } out of the other cells there.
step-cage-peers = { $why } One of { $cells } takes it. { $sight }

## Innies and outies. An $area is one or more houses.

step-area = The digits in { $area } add up to { $total }.
step-area-cages =
    { $count ->
        [one] The marked cage holds { $sum }.
       *[other] The { $count } marked cages hold { $sum }.
    }
step-area-filled = Other filled cells there hold { $sum }.
step-area-spilled = Filled cells that stick out hold { $sum }.
step-innies =
    That leaves { $sum } for { $count ->
        [one] the cell
       *[other] the cells
    } at { $cells }.
step-outies =
    That is { $sum } too much, which must be in { $count ->
        [one] the empty cell that sticks out
       *[other] the empty cells that stick out
    }, at { $cells }.
step-difference =
    Some empty cells are left over and some stick out, and so the total at { $more } must { $sum ->
        [0] equal
       *[other] be { $sum } more than
    } the total at { $less }.
step-balance-misfit = { $why } Some of their notes fit no way of making that.

## Leftovers.

step-leftovers = Each shape appears as often in { $lines } as in { $regions }. Leave out the cells that they share, and two groups remain that must hold the same shapes. One is { $inner }. The other is { $outer }.
step-leftovers-single = { $why } One group has { $shape }, and the other has just one place for it.
step-leftovers-absent = { $why } One group has no place for { $shapes }, and so neither has the other.

## Chains.

step-suppose = Suppose that { $cell } takes { $shape }.
step-then-cell = Then { $cell } can only take { $shape }.
step-then-box = Then { $unit } can only have { $shape } at { $cell }.
step-then-row = Then row { $row } can only have { $shape } in column { $column }.
step-then-column = Then column { $column } can only have { $shape } in row { $row }.
step-no-shape = Now no shape fits at { $cell }.
step-no-place = Now { $unit } has no place for { $shape }.

## Hints that are no deduction.

step-mistake = Your entry in row { $row }, column { $column } is wrong. Clear it first.
step-lost-note = The notes in row { $row }, column { $column } have lost the one that is right. Put it back first.
step-beyond = All is right so far, but the next step is harder than any that hints know.

## Rules that make no puzzle.

rules-size = the grid is { $size }×{ $size }, and only 4×4 to 16×16 can be played
rules-boxes = boxes of { $rows }×{ $columns } do not fit a { $size }×{ $size } grid
rules-map = the map of regions has { $count } cells, and the grid has { $area }
rules-region = the region at { $cell } needs { $size } cells, and has { $count }
rules-windows = the windows of a windoku need a 9×9 grid
rules-extras = there are more than { $most } extra regions
rules-no-cells = a cage or a region has no cells
rules-outside = a cage or a region has a cell outside the grid
rules-repeated = a cage or a region lists { $cell } twice
rules-overlap = two cages overlap at { $cell }
rules-large-cage = the cage at { $cell } has { $count } cells, and there are only { $size } digits
rules-sum = the { $count }-cell cage at { $cell } cannot add up to { $sum }
rules-size-not-dealt = { $size }×{ $size } puzzles are not made; the sizes are 4 to 9, 12 and 16
rules-not-dealt =
    { $rule } puzzles are not made at { $size }×{ $size }, only at { $rule ->
        [windoku] 9×9
        [killer] 6×6 and 9×9
       *[other] 6×6, 9×9, 12×12 and 16×16
    }

## Headings.

technique-mistake = Mistake
technique-hidden-single = Hidden single
technique-direct-pointing = Direct pointing
technique-direct-claiming = Direct claiming
technique-direct-hidden-pair = Direct hidden pair
technique-naked-single = Naked single
technique-direct-hidden-triple = Direct hidden triple
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-x-wing = X-wing
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-swordfish = Swordfish
technique-hidden-triple = Hidden triple
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-xy-wing = XY-wing
technique-grouped-turbot-fish = Grouped turbot fish
technique-xyz-wing = XYZ-wing
technique-unique-rectangle = Unique rectangle
technique-unique-loop = Unique loop
technique-naked-quad = Naked quad
technique-jellyfish = Jellyfish
technique-hidden-quad = Hidden quad
technique-wxyz-wing = WXYZ-wing
technique-bivalue-grave = Bivalue grave
technique-vwxyz-wing = VWXYZ-wing
technique-uvwxyz-wing = UVWXYZ-wing
technique-x-chain = X-chain
technique-chain = Chain
technique-forcing-net = Forcing net
technique-last-in-cage = Last in cage
technique-innies = Innies
technique-outies = Outies
technique-cage-combinations = Cage combinations
technique-cage-and-house = Cage and house
technique-shared-peers = Shared peers
technique-leftovers = Leftovers
technique-already-solved = Already solved
technique-beyond-hints = Beyond hints
