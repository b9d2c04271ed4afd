square-title = Soft Square
square-blurb = A jelly to throw. Play with it, and see where its energy goes.
square-progress = { $soft ->
    [yes] Soft, at frame { $frame }
   *[no] Rigid, at frame { $frame }
}
square-spoken = Soft Square. { $status }

# What an import has added.
square-stored-experiments = { $count ->
    [one] 1 experiment of Soft Square
   *[other] { $count } experiments of Soft Square
}

## In the terminal.

terminal-square-form =
    { $soft ->
        [yes] Soft
       *[no] Rigid
    }, { $motion ->
        [paused] paused
        [running] running
       *[waiting] waiting
    }
terminal-square-side = Side { $side }
terminal-square-dial = Dial { $notch }
terminal-square-energy = Energy
terminal-square-part =
    { $part ->
        [gravity] gravity
        [loss] loss
        [drag] drag
        [kinetic] kinetic
        [spring] spring
        [lost] lost
       *[total] total
    }

## For a screen reader.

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

## The scenes, by the number of their requirement.

square-scene =
    { $number ->
        [1] Frame
        [2] Corners
        [3] Move
        [4] Resize
        [5] Steer
        [6] Bounce
        [7] Effects
       *[8] Soft
    }
square-scene-lesson =
    { $number ->
        [1] The colour menu is open. Choose a colour for the frame.
        [2] Four point masses make the square. Drag it anywhere.
        [3] The move menu is open. Move the square, then keep its place with s.
        [4] Press A here, then near a wall, then astride the middle: each place has its size.
        [5] A steady dial makes a circle. Turn it further and the circle tightens.
        [6] Each wall reverses one component of the velocity. The speed never changes.
        [7] Gravity trades height for speed, while hits and drag take their share.
       *[8] Hits turn flight into wobble and spin. Red springs are stretched, blue ones squeezed.
    }

## Options that are refused. Their names and values are the same in every language.

square-expected =
    { $name ->
        [variant] four letters from a to c, such as abca, or all
        [start] X,Y inside the walls, with X from 32.5 to 607.5 and Y from 32.5 to 447.5
        [launch] VX,VY with a speed of up to 20
        [tilt] a finite number of degrees
        [stiffness] a number from 0.05 to 5
        [on] some of gravity, loss, drag and soft with commas between, or none
        [dial] a notch from -8 to 8
        [moment] whole and unchanged, as Share wrote it
       *[strength] a number from 0 to 1
    }
square-option-unknown = Soft Square has no option { $name }; it has { $names }
square-option-not-for-toy = the toy takes no other option, such as { $name }
square-option-value = { $name } must be { $expected }, not { $value }
square-option-outside = start { $start } puts the square outside the walls: at this tilt its centre must be at least { $clearance } inside x = 22.5 to 617.5 and y = 22.5 to 457.5
