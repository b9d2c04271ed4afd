### What Soft Square itself says.

## The status: two lines of at most 80 characters. The keys are the same in every language.

square-toy-keys = The arrows kick the square, and space tosses it.
square-toy-gravity-key = G switches gravity.
square-colour-close = Any other key closes the menu.
square-key-rigid = R rigid
square-key-soft = R soft
square-key-effects = X effects  1 gravity  2 loss  3 drag
square-key-gravity = X gravity
square-key-loss = X loss
square-key-drag = X drag
square-keys-flying = g launch  left/right/down steer  { $form }  { $effects }
square-resize-too-lively = A does nothing while kinetic + spring energy exceeds 1,000.
square-resize-nowhere = A does nothing here: no rule for a size applies at this place.
square-stiffen-too-lively = Stiffer springs would hold too much energy now. Calm the square first.
square-pull-too-lively = The hand only brakes while kinetic + spring energy exceeds 1,000.
square-keys-paused = Paused: p go on  . step  C colour  S move  A resize  n start afresh
square-keys-other = C colour  S move  A resize  p pause  n start afresh
square-colour-by-letter = b blue, g green, w white
square-colour-by-digit = 1 blue, 2 green, 3 white
square-colour-by-spaces = 1-3 spaces, then C
square-colour-blue = C for blue, or space for green
square-colour-green = C for green, or space for white
square-colour-white = C for white
square-colour-menu = Colour: { $next }
square-move-undo = Any other key puts the square back.
square-move-digit-or = a digit or { $key }
square-move-by-arrows = arrows 3 pixels
square-move-by-tab = tab 15 pixels
square-move-by-numbers = x NUMBER y NUMBER
square-move-keep = s or enter keeps the place.
square-move-digit = a digit
square-move-done = Any key but a digit keeps the place.
square-move-menu = Move: { $next }
square-move-offset = Move: { $right } right, { $down } down. Next: { $next }
square-ways = { $first } | { $next }
