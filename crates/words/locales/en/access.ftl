### What is said to a screen reader, and what stands in for a pointer.

access-application = Pocketcade. The arrows move, Enter selects and Escape opens the menu.
access-buttons-key = { $key } goes to the buttons.
access-keys = Key help
access-table = The table has { $rows } rows and { $columns } columns.
access-pairs-found = Pairs found: { $found } of { $count }.
access-board = The board has { $size } rows and { $size } columns.
access-presenting = The presentation is on. Escape ends it.
access-draft = Name the deck and fill it. Then press Keep.
access-confirm = To confirm, press the next button.
access-hand-keys =
    arrows | move the hand
    Shift | finely
    Space | next thing
    Enter | hold or let go
    Esc | back

## Soft Square.

access-square = The square is { $soft ->
    [yes] soft
   *[no] rigid
}, with a side of { $side } pixels and a { $border ->
    [blue] blue
    [green] green
   *[white] white
} frame.
access-square-motion = { $motion ->
    [running] It is moving.
    [paused] It is paused.
   *[waiting] It stands still.
}
access-square-effect = { $effect ->
    [gravity] gravity
    [loss] loss at each hit
   *[drag] drag
}
access-square-effects = Switched on: { $effects }.
access-square-energy = Energy: kinetic { $kinetic }, spring { $spring }, gravity { $gravity }, lost { $lost }, total { $total }.

## Mechanics.

access-room = The room is { $width } wide and { $height } high.
access-moving = Free to move: { $bodies }.
access-fixed = Fixed: { $bodies }.
access-more-bodies = { $count } more
access-spring = A spring joins { $first } and { $second }.
access-rod = A rod joins { $first } and { $second }.
access-fixed-point = a fixed point
access-chosen = Chosen: { $kind ->
    [spring] spring { $name }
    [rod] rod { $name }
   *[body] { $name }
}.
access-slider = { $name }: { $value }.
access-energy = The kinetic energy is { $kinetic }, and the total is { $total }.
