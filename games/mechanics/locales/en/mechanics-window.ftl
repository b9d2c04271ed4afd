## Mechanics in the window and on the page

mechanics-blurb = A school laboratory: ramps, springs, measurements and graphs.
mechanics-room = Room
mechanics-body-at = { $name } is { $x } across and { $y } up, at { $speed }.
access-open-space = There are no walls{ $attraction ->
    [yes] , and the bodies attract each other
   *[no] {""}
}.
access-tracks = { $count ->
    [one] There is a track.
   *[other] There are { $count } tracks.
}
access-rope = A rope joins { $first } and { $second }{ $straight ->
    [no] , around { $around }
   *[yes] {""}
}.
access-hinge = A hinge joins { $first } and { $second }.
access-link-force = The force in { $name } is { $force }.
mechanics-go = Go
mechanics-pause = Pause
mechanics-again = Reset
mechanics-zoom-in = Zoom in
mechanics-zoom-out = Zoom out
mechanics-fit = Fit the view
mechanics-lag = This machine cannot keep up, so time runs slowly. The numbers stay exact.

mechanics-scenes = Scenes
mechanics-scenes-key = scenes
mechanics-own-scenes = Your scenes
mechanics-own-title = { $title }{ $copy ->
    [yes] , my copy
   *[no] {""}
}
mechanics-own-size = { $bodies ->
    [one] 1 body
   *[other] { $bodies } bodies
}{ $changes ->
    [0] {""}
    [one] , 1 change
   *[other] , { $changes } changes
}
mechanics-own-table = { $title }, my table
mechanics-own-rows = { $rows ->
    [one] 1 row
   *[other] { $rows } rows
}
mechanics-own-with-rows = { $title } ({ $rows })
mechanics-own-answer = { $given ->
    [yes] Answered
   *[no] Not answered yet
}
mechanics-own-removed = Removed
mechanics-new-scene = Build your own
mechanics-own = Or open a scene file
mechanics-own-hint = Paste a scene here

mechanics-tabs = Instruments
mechanics-try = Try
mechanics-graphs = Graphs
mechanics-show = Show
mechanics-edit = Edit

mechanics-type = Type: { $name }
mechanics-no-number = That is not a number.
mechanics-which-number = Do you mean { $large } or { $small }? Type one of the two.
mechanics-hide-answer = Hide answer
mechanics-guess = Guess first, then press Go.
mechanics-guessed = Was your guess right? Switch off “Hide answer” to see.
mechanics-spoilt = You moved a body by hand. To measure, press Reset and then Go.
mechanics-measuring = Waiting for the moment to measure.
mechanics-overdue = No result yet: what is to be measured has not happened. Try other values.
mechanics-stopped-early = No result: the run stopped before it could be measured.
mechanics-no-formula = A formula does not apply at these values, so it has no result.
mechanics-press-go = Press Go, or drag a body.
mechanics-no-lesson = This scene has no formula to compare. Press Go, or drag a body.
mechanics-result = { $label }: { $measured } (formula { $predicted }).
mechanics-compared = Measured { $measured }. The formula { $law } gives { $predicted }.

mechanics-graph = { $name ->
    [lesson] This scene's
    [position] Position
    [velocity] Velocity
    [acceleration] Acceleration
    [momentum] Momentum
    [angular-momentum] Angular momentum
    [force] Force
   *[energy] Energy
}
mechanics-choose-graph = Lists the graphs
mechanics-bodies = Bodies
mechanics-whole-run = Whole run
mechanics-whole = { $sum ->
    [yes] Total
   *[no] Centre of mass
}
mechanics-spin-about = Angular momentum about { $pivot ->
    [yes] the pivot
   *[no] the origin
}
mechanics-distance = Distance
mechanics-axis = { $name } ({ $unit })
mechanics-graph-name = Graph of { $up } against { $across }
mechanics-at-time = At { $time }:
mechanics-reading = { $name } { $value }

mechanics-velocity = Velocity
mechanics-forces = Forces
mechanics-components = Components
mechanics-torques = Torques
mechanics-areas = Areas
mechanics-trail = Trail
mechanics-grid = Grid
mechanics-ruler = Ruler
mechanics-stopwatch = Stopwatch
mechanics-ruler-end = End { $number } of the ruler
mechanics-watch = { $running ->
    [yes] Stop
   *[no] Start
} · { $seconds }
mechanics-torque = torque { $size }
mechanics-force = { $name }{ $part ->
    [along] {" "}along
    [across] {" "}across
   *[whole] {""}
} { $size }
mechanics-force-name = { $name ->
    [weight] weight
    [normal] normal
    [friction] friction
    [spring] spring
    [rod] rod
    [tension] tension
    [hinge] hinge
    [gravity] gravity
    [drag] drag
    [hand] hand
   *[push] applied
}
mechanics-run-file = Run as CSV
mechanics-scene-file = Scene file
