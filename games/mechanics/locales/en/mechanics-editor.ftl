## The editor of Mechanics

mechanics-edit-hint = Add something, or tap a body to change it. Your scene is kept under its title.
mechanics-undo = Undo
mechanics-redo = Redo
mechanics-next-thing = Next
mechanics-copy = Copy
mechanics-delete = Delete
mechanics-cancel = Cancel
mechanics-ceiling = The ceiling
mechanics-a-point = a fixed point
mechanics-the-room = the room
mechanics-pins = Pins { $body } to { $other }
mechanics-around = It goes around { $names }.
mechanics-corner = Corner { $number }
mechanics-formula-hint = A force or a torque may be a formula of the time, such as 2 * t or 5 * sin(360 * t).
mechanics-contact-hint = Two surfaces use the greater friction and the lesser bounce.
mechanics-with-unit = { $name } ({ $unit })
mechanics-add = { $kind ->
    [disc] Disc
    [box] Box
    [weight] Weight
    [pulley] Pulley
    [ramp] Ramp
    [wedge] Wedge
    [track] Track
    [cart] Cart
    [jelly] Jelly
    [plank] Lever
    [hoop] Hoop
    [table] Table
    [pendulum] Pendulum
    [rope] Rope
    [spring] Spring
    [rod] Rod
    [hinge] Hinge
   *[more] More
}
mechanics-pick = { $step ->
    [rope-first] Tap where the rope starts.
    [rope-next] Tap each pulley in turn, and then where the rope ends.
    [spring-first] Tap where the spring starts.
    [spring-next] Tap where the spring ends.
    [rod-first] Tap where the rod starts.
    [rod-next] Tap where the rod ends.
   *[hinge-first] Tap a body where it should turn, or where two bodies meet.
}
mechanics-end = { $end ->
    [from] From
   *[to] To
} { $held }
mechanics-stretch = { $kind ->
    [line] + Line
    [left] + Left
    [right] + Right
    [loop] + Loop
   *[shorten] Shorten
}
mechanics-leg = { $line ->
    [yes] Line
   *[no] Arc
} { $number }
mechanics-field = { $name ->
    [title] Title
    [name] Name
    [width] Width
    [height] Height
    [gravity] Gravity
    [drag] Drag
    [walls] Walls
    [pace] Pace
    [attraction] Attraction G
    [all] More values
    [fixed] Fixed
    [soft] Soft
    [hinged] Hinged
    [its-hinge] Its hinge
    [collides] Collides
    [sticky] Sticky
    [mass] Mass
    [inertia] Inertia
    [angle] Angle
    [slope] Slope
    [turn] Turn
    [turn-by] Turn by
    [friction] Friction
    [static_friction] Static friction
    [bounce] Bounce
    [stiffness] Stiffness
    [damping] Damping
    [length] Length
    [radius] Radius
    [spin] Spin
    [vx] Velocity x
    [vy] Velocity y
    [fx] Force x
    [fy] Force y
    [torque] Torque
    [motor-on] Motor
    [motor] Speed
    [swing] Starting angle
    [launch-speed] Launch speed
    [launch-angle] Launch angle
    [question] Question
    [label] Label
    [unit] Unit
    [low] From
    [high] To
    [step] Step
    [formula] Formula
    [after] After
    [gone] Distance
    [passes] At x
    [add-corner] Add a corner
    [remove-corner] Remove a corner
   *[other] { $name }
}
mechanics-look = Look: { $look ->
    [ball] ball
    [bead] bead
    [block] block
    [bullet] bullet
    [cart] cart
    [crate] crate
    [earth] Earth
    [hoop] hoop
    [moon] moon
    [planet] planet
    [plank] plank
    [pulley] pulley
    [satellite] satellite
    [star] star
    [weight] weight
    [wheel] wheel
   *[none] usual
}
mechanics-thing = { $kind ->
    [spring] spring { $number }
    [rod] rod { $number }
    [rope] rope { $number }
    [hinge] hinge { $number }
   *[track] track { $number }
}
access-chosen = Chosen: { $name }.
