## Mechanics

mechanics-title = Mechanics
mechanics-untitled = My scene
mechanics-switch-hide = Mechanics hides answers
mechanics-run-keys =
    g | go
    p | pause
    {". ,"} | step
    n | start again
    arrows | sliders
mechanics-keys =
    { mechanics-run-keys }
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
    [normal] Normal force
    [friction] Friction
   *[other] { $name }
}
mechanics-refused = Not done: { $cause }.
mechanics-no-slider = this scene has no slider { $name }
mechanics-slider-range = { $label } goes from { $low } to { $high }
mechanics-no-pointer = the scene has nothing at { $pointer }
mechanics-unchecked = The scene has been changed, so its formulas are no longer checked.
mechanics-not-measured = With that gone, these are no longer measured: { $labels }. Undo brings them back.
mechanics-stop-fast = Stopped: { $name } would pass { $most }.
mechanics-stop-overlap = Stopped: { $name } would sink into what it touches.
mechanics-stop-crushed = Stopped: { $name } would be crushed flat.
mechanics-stop-drive = Stopped: the formula of a force or a torque gives no number.
mechanics-stop-inexact = Stopped: the energy of the next frame would not add up.
mechanics-stop-hard = Stopped: the next frame would take too long to work out.

# What an import has added.
mechanics-stored-scenes = { $count ->
    [one] 1 saved scene of Mechanics
   *[other] { $count } saved scenes of Mechanics
}
mechanics-stored-tables = { $count ->
    [one] 1 table of real data
   *[other] { $count } tables of real data
}

# The bodies and links of the ready scenes. Any other keeps its name. Of "lower ramp2", the $stem is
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
    [chapter-motion] Motion
    [chapter-forces] Forces
    [chapter-gravitation] Gravitation
    [chapter-energy] Work and energy
    [chapter-momentum] Momentum
    [chapter-oscillations] Oscillations and waves
    [friction-title] Friction
    [friction-question] The pull keeps growing. What does friction do?
    [friction-answer] It matches the pull up to its limit. Then the crate lets go, and friction drops.
    [atwood] Atwood's machine
    [atwood-question] Does the rope pull as hard as the heavier weight weighs?
    [atwood-answer] Less, or it would not fall. A heavy pulley slows both weights, as it has to be spun up.
    [tackle] A moving pulley
    [tackle-question] Half the weight lifts the load. Does that save any work?
    [tackle-answer] No. Half the force has to pull twice the rope, so the work is the same.
    [lever] The lever
    [lever-question] Where must the 1 kg weight hang to balance the lever?
    [lever-answer] Where weight times arm is the same on both sides: half the weight needs twice the arm.
    [hooke] Hooke's law
    [hooke-question] How much farther does twice the load stretch a spring?
    [hooke-answer] Twice as far. The stretch is the load's weight divided by the stiffness.
    [circle] Whirling a ball
    [circle-question] How fast must the ball start, to get round on a taut string?
    [circle-answer] To get round, it needs v² = 5gL. The string then pulls 6mg harder at the bottom than at the top.
    [loop] Loop the loop
    [loop-question] From what height does the ball just get round the loop?
    [loop-answer] From 2.5 times the radius. The loop's own height is too little, as the ball needs speed at the top.
    [ballistic] Ballistic pendulum
    [ballistic-question] Can the block's swing tell how fast the bullet was?
    [ballistic-answer] Yes. The hit keeps the momentum, and the swing keeps what little energy is left.
    [plank] A swinging plank
    [plank-question] Where should the pivot be for the quickest swing?
    [plank-answer] At 0.29 of the length from the middle, which here is 0.7 m. The mass makes no difference.
    [resonance] Resonance
    [resonance-question] The same force shakes all three. Which swings most?
    [resonance-answer] The one whose own frequency is the force's: 0.5 Hz, 1 Hz and 1.5 Hz, from left to right.
    [standing-wave] Standing waves
    [standing-wave-question] What does twice the number of loops do to the frequency?
    [standing-wave-answer] It very nearly doubles it, and so does four times the tension. The nodes never move.
    [satellite] A satellite
    [satellite-question] How fast must it go to miss the Earth, and how fast to escape?
    [satellite-answer] From 2,000 km up, 6.9 km/s gives a circle, and √2 times that, 9.8 km/s, never comes back.
    [kepler] Kepler's laws
    [kepler-question] Does a flatter orbit make the year longer?
    [kepler-answer] No, only its size does: T² = a³. The planet hurries near the Sun, and so sweeps equal areas.
    [acceleration] Acceleration
    [altitude] Altitude
    [amplitude] Amplitude
    [bead-mass] Mass of a bead
    [block] Block
    [block-acceleration] Block's acceleration
    [block-mass] Block's mass
    [both] Both
    [bottom-speed] Speed at the bottom
    [bottom-tension] Tension at the bottom
    [breakaway] Pull when it lets go
    [bullet-mass] Bullet's mass
    [bullet-speed] Bullet's speed
    [damping] Damping
    [difference] Difference
    [disc] Disc
    [disc-acceleration] Disc's acceleration
    [displacement] Displacement
    [distance] Distance
    [double-stretch] With twice the load
    [drag] Drag
    [driving-frequency] Force's frequency
    [drop-height] Height
    [eccentricity] Eccentricity
    [exact-period] Period at any amplitude
    [far-altitude] Altitude opposite
    [far-sweep] Area a year, when far
    [first-ball] First ball
    [first-rebound] First rebound
    [force] Force
    [fourth-bead] Fourth bead
    [frequency] Frequency
    [friction] Friction
    [friction-force] Friction
    [gravity] Gravity
    [greatest-height] Greatest height
    [harmonic] Harmonic
    [heavy] Heavy ball
    [heavy-mass] Heavy ball's mass
    [heavy-speed] Heavy ball after 0.7 s
    [height] Height
    [kinetic-after] Kinetic energy after
    [last-ball] Last ball
    [launch-angle] Angle
    [launch-speed] Speed
    [left] Left
    [left-amplitude] Left amplitude
    [left-arm] Left arm
    [left-mass] Left mass
    [left-tension] Tension on the left
    [length] Length
    [lifted] Balls lifted
    [lifting-speed] Lifting speed
    [light] Light ball
    [light-speed] Light ball after 0.7 s
    [load] Load
    [load-height] Load's rise
    [loop-height] Height in the loop
    [loop-radius] Loop's radius
    [lost-energy] Energy lost in the hit
    [mass] Mass
    [middle] Middle
    [middle-amplitude] Middle amplitude
    [middle-bead] Middle bead
    [momentum-after] Momentum after
    [near-sweep] Area a year, when near
    [net-torque] Net torque
    [normal-force] Normal force
    [period] Period
    [period-in-years] Period in years
    [pivot-distance] Pivot from the middle
    [pull] Pull
    [pulley-mass] Pulley's mass
    [radius] Radius
    [range] Range
    [right] Right
    [right-amplitude] Right amplitude
    [right-arm] Right arm
    [right-mass] Right mass
    [rope-out] Rope pulled
    [rope-pulled] Rope for 1 m of lift
    [second-rebound] Second rebound
    [semi-major-axis] Semi-major axis
    [sliding-force] Friction while sliding
    [sliding-friction] Sliding friction
    [slope] Slope
    [small-period] Period of small swings
    [speed] Speed
    [speed-from-swing] Speed from the swing
    [static-friction] Static friction
    [stiffness] Stiffness
    [stretch] Stretch
    [target-mass] Right cart's mass
    [target-speed] Right cart's speed
    [tension] Tension
    [tilt] Tilt
    [top-normal] Normal force there
    [top-tension] Tension at its highest
    [total-energy] Total energy
    [work] Work for 1 m of lift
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
access-slider = { $name }: { $value }.
access-energy = The kinetic energy is { $kinetic }, and the total is { $total }.
