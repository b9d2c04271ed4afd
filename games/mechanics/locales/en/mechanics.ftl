## Mechanics

mechanics-title = Mechanics
mechanics-untitled = My scene
mechanics-switch-hide = Mechanics hides answers
mechanics-keys =
    g | go
    p | pause
    {". ,"} | step
    n | start again
    arrows | sliders
    {"[ ]"} | scenes
mechanics-spoken = { $title }, { $motion ->
    [running] running
    [paused] paused at { $time }
   *[waiting] ready to start
}.
mechanics-figure = { $value }{ $unit }
mechanics-time = Time
mechanics-predicted = { $checked ->
    [no] Unchecked
   *[yes] Formula
}
mechanics-measured = Measured
mechanics-energy = Energy
mechanics-quantity = { $name ->
    [kinetic] Kinetic
    [elastic] Elastic
    [gravity] Gravity
    [lost] Lost
    [added] Added
    [total] Total
    [speed] Speed
   *[other] { $name }
}
mechanics-refused = Not done: { $cause }.
mechanics-no-slider = this scene has no slider { $name }
mechanics-slider-range = { $label } goes from { $low } to { $high }
mechanics-no-pointer = the scene has nothing at { $pointer }
mechanics-unchecked = The scene has been changed, so its formulas are no longer checked.
mechanics-not-measured = With that body gone, these are no longer measured: { $labels }. Undo brings them back.
mechanics-stop-fast = Stopped: { $name } would pass 200 m/s.
mechanics-stop-overlap = Stopped: { $name } would sink into what it touches.
mechanics-stop-crushed = Stopped: { $name } would be crushed flat.
mechanics-stop-inexact = Stopped: the energy of the next frame would not add up.
mechanics-stop-hard = Stopped: the next frame would take too long to work out.

# The bodies of the ready scenes. Any other keeps its name. Of "lower ramp2", the $stem is
# "lower-ramp" and the $number is " 2".
mechanics-body = { $name }

# What the ready scenes say: their titles, questions and answers, and the names of their quantities.
mechanics-phrase = { $key ->
    [free-fall] Free fall
    [free-fall-question] Does a heavy ball fall faster than a light one?
    [free-fall-answer] Only with drag. Without it, every mass gains the same speed each second.
    [projectile] Projectile
    [projectile-question] At which angle does the ball fly farthest?
    [projectile-answer] At 45°. Its twin shows that the rise and fall do not depend on the motion across.
    [second-law] Newton's second law
    [second-law-question] What does twice the force do, and what does twice the mass?
    [second-law-answer] Twice the force doubles the acceleration, and twice the mass halves it.
    [ramp] A block on a ramp
    [ramp-question] At which slope does the block start to slide?
    [ramp-answer] When tan α passes μ, whatever its mass.
    [rolling] Rolling and sliding
    [rolling-question] Which wins, the sliding block or the rolling disc?
    [rolling-answer] The block. A third of the disc's kinetic energy goes into its spin, whatever its size.
    [collisions] Collisions
    [collisions-question] What does every collision keep: momentum, kinetic energy, or both?
    [collisions-answer] Momentum is always kept. Kinetic energy is kept only with a bounce of 1.
    [cradle] Newton's cradle
    [cradle-question] Lift one ball, and then two. How many swing out?
    [cradle-answer] As many as swung in, which keeps both the momentum and the energy.
    [bounce] Bounce
    [bounce-question] How does each height compare with the one before?
    [bounce-answer] It is the same share each time: the square of the bounce.
    [spring] A mass on a spring
    [spring-question] What does four times the mass do to the period?
    [spring-answer] It doubles it, and four times the stiffness halves it. Damping hardly changes it.
    [pendulum] Pendulum
    [pendulum-question] What changes the period: the length, the amplitude or the mass?
    [pendulum-answer] The length does, the amplitude only when it is large, and the mass not at all.
    [double-pendulum] Double pendulum
    [double-pendulum-question] They start almost alike. Do they stay alike?
    [double-pendulum-answer] Only in small swings. In large ones they soon part, yet the energy stays.
    [jelly] Jelly
    [jelly-question] Where does the jelly's energy go when it lands?
    [jelly-answer] Into squash and wobble, and from there into heat. The total never changes.
    [pile] A pile of jellies
    [pile-question] Throw them about. Does the energy still add up?
    [pile-answer] Yes. Take away what your hand added, and the total is what it was.
    [acceleration] Acceleration
    [amplitude] Amplitude
    [block] Block
    [block-acceleration] Block's acceleration
    [both] Both
    [damping] Damping
    [difference] Difference
    [disc] Disc
    [disc-acceleration] Disc's acceleration
    [displacement] Displacement
    [distance] Distance
    [drag] Drag
    [drop-height] Height
    [exact-period] Period at any amplitude
    [first-ball] First ball
    [first-rebound] First rebound
    [force] Force
    [friction] Friction
    [gravity] Gravity
    [greatest-height] Greatest height
    [heavy] Heavy ball
    [heavy-mass] Heavy ball's mass
    [heavy-speed] Heavy ball after 0.7 s
    [height] Height
    [kinetic-after] Kinetic energy after
    [last-ball] Last ball
    [launch-angle] Angle
    [launch-speed] Speed
    [left] Left
    [length] Length
    [lifted] Balls lifted
    [light] Light ball
    [light-speed] Light ball after 0.7 s
    [mass] Mass
    [momentum-after] Momentum after
    [period] Period
    [radius] Radius
    [range] Range
    [right] Right
    [second-rebound] Second rebound
    [slope] Slope
    [small-period] Period of small swings
    [speed] Speed
    [stiffness] Stiffness
    [target-mass] Right cart's mass
    [target-speed] Right cart's speed
    [total-energy] Total energy
   *[other] { $text }
}

## For a screen reader.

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
