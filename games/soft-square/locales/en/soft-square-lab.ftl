## The playfield.

lab-playfield = Playfield
lab-square-at = The square is at x { $x }, y { $y }.
lab-magnifier = The square, magnified

## The toy.

square-toy-invitation = Grab me and throw me!
square-toy-corner = Now swing me by a corner!
square-toy-toss = Toss
square-toy-lab = Lab
square-toy-requirements = The 8 requirements
square-toy-key-help =
    arrows | kick
    space | toss
    G | gravity

## Tips. The variant is a, b, c or all.

lab-tip-first = Drag the square and let go to throw it. Switch on Soft to stretch it.
lab-tip-soften = Switch on Soft, and the square can be stretched.
lab-tip-pull = Pull a corner and let go.
lab-tip-launch = Press Launch.
lab-tip-open-colour = Press C to choose a colour for the frame.
lab-tip-open-move = Press S to move the square.
lab-tip-colour = { $variant ->
    [a] Press b, g or w for blue, green or white.
    [b] Press 1, 2 or 3 for blue, green or white.
    [c] Press space once, twice or three times, and then C.
   *[all] The colour menu is open. Choose a colour for the frame.
}
lab-tip-move = { $variant ->
    [a] Move the square with the arrows, then keep its place with s.
    [b] Move the square with tab, then keep its place with s.
    [c] Type x, a number, y and a number, then keep the place with s.
   *[all] The move menu is open. Move the square, then keep its place with s.
}
lab-tip-resize = { $variant ->
    [a] Take the square close to a wall and press A: it shrinks.
    [b] Press A while the square is near the centre: it grows.
    [c] Press A while the square is astride the middle: it grows.
   *[all] Press A in the centre, near a wall and astride the middle: each place has its size.
}
lab-tip-gravity = Gravity trades height for speed, and the total stays the same.
lab-tip-loss = Each hit takes a share of the kinetic energy.
lab-tip-drag = Drag takes energy all the time, and most when the square is fast.

## Launching, steering and time.

lab-launch = Launch
lab-pause = Pause
lab-go-on = Go on
lab-reset = Reset
lab-left = Left
lab-right = Right
lab-steer = steer
lab-centre-dial = Centre the dial
lab-dial = The dial is at { $notch }.
lab-frame = frame { $frame }
lab-trace = CSV
lab-about-trace = Download the last minute of motion as a table.

## The tabs.

lab-tabs = Pages of the lab
lab-laws = Laws
lab-energy = Energy
lab-view = View
lab-scenes = Scenes
lab-variants = Variants
lab-keys = Keys

## Laws.

lab-gravity = Gravity
lab-gravity-strength = pull
lab-loss = Loss
lab-loss-strength = per hit
lab-drag = Drag
lab-drag-strength = rate
lab-soft = Soft
lab-stiffness = stiffness
lab-tilt = tilt
lab-degrees = { $degrees }°

## Energy.

lab-energy-kind = { $kind ->
    [kinetic] kinetic
    [spring] spring
    [gravity] gravity
    [lost] lost
    [added] you added
    [taken] you took
   *[total] total
}
lab-graph = Graph of the energy over the last frames
lab-graph-empty = Energy over the frames appears here.

## View.

lab-springs = Springs
lab-velocity = Velocity
lab-force = Force
lab-trail = Trail
lab-zoom = Zoom
lab-tips = Tips
lab-echo = Echo

## Scenes and variants.

lab-scene = requirement { $number }
lab-toy = Toy
lab-toy-caption = just play
lab-about-scenes = This game began as a course exercise with these 8 requirements. Press one to try it.
lab-all-variants = All variants at once
lab-variant = { $variant ->
    [v1a] letter
    [v1b] digit
    [v1c] spaces
    [v3a] arrows
    [v3b] tab
    [v3c] x and y
    [v4a] at wall
    [v4b] central
    [v4c] astride
    [v7a] gravity
    [v7b] loss
   *[v7c] drag
}

## Keys.

lab-key = { $key ->
    [left] left
    [right] right
    [up] up
    [down] down
    [space] space
    [tab] tab
    [esc] esc
    [erase] erase
    [unnamed] other key
   *[other] { $key }
}
lab-key-does = { $action ->
    [colour] colour
    [move] move
    [resize] resize
    [launch] launch
    [soft] soft
    [effects] effects
    [gravity] gravity
    [loss] loss
    [drag] drag
    [afresh] afresh
    [dial-up] dial +1
    [dial-centre] dial 0
    [dial-down] dial -1
    [pause] pause
    [step] step
    [blue] blue
    [green] green
    [white] white
    [count] count
    [choose] choose
    [close] close
    [keep] keep
   *[none] { "" }
}
