## Why a scene file is refused. The names of its fields stay English.

scene-item-scene = the scene
scene-item-body = body { $name }
scene-item-soft = “soft” of { $body }
scene-item-spring = spring { $number }
scene-item-rod = rod { $number }
scene-item-rope = rope { $number }
scene-item-hinge = hinge { $number }
scene-item-track = track { $number }
scene-item-end = “{ $field }” of { $link }
scene-item-arc = number { $number } in the path of { $track }
scene-item-entry = number { $number } of “{ $list }”

scene-not-ready = no ready scene and no file is called { $name }; the ready ones are { $names }
scene-too-large = a scene may have at most 1 MiB
scene-no-json = this is no scene, as it is not JSON: { $cause }
scene-no-version = this is no scene: it needs the field “mechanics” with the value 1 or 2
scene-newer = this scene has version { $version } of the format, so it needs a newer Pocketcade
scene-needs-format-2 = { $item } has { $what ->
    [time] the time “t” in “{ $field }”
   *[field] the field “{ $field }”
}, which came with format 2, so the file must say “"mechanics": 2”
scene-no-object = { $item } must be an object in braces
scene-unknown-field = { $item } has the unknown field { $field }; its fields are { $known }
scene-missing = { $item } needs the field “{ $field }”
scene-wrong-kind = { $item }: “{ $field }” takes { $kind ->
    [text] text in quotes
    [flag] true or false
    [list] a list in square brackets
    [pair] two numbers such as [1.5, 2]
    [shape] “disc”, “box” or “polygon”
    [end] a body's name, a point such as [1.5, 2], or an object with “body” and “at”
    [names] a list of bodies' names, such as ["wheel"]
    [hinged] the names of one or two bodies
    [points] a list of points such as [[0, 0], [2, 0], [0, 1]]
    [path] a list that starts with a point, and goes on with points and arcs
    [values] an object of at most 40 names and values
   *[number] a number such as 1.5, without quotes
}, not { $value }
scene-other-shape = { $item } is a { $shape }, so it has “{ $own }” and no “{ $other }”
scene-too-many = the scene has { $count } { $things ->
    [soft-bodies] soft bodies
    [links] springs, rods, ropes and hinges
    [pulleys] pulleys on one rope
    [pieces] pieces in one track
    [path] entries in one “path”
    [points] points in one polygon
   *[other] { $things }
}, but at most { $most } fit
scene-range = { $item }: “{ $field }” is { $value }, but must be from { $low } to { $high }
scene-not-positive = { $item }: “{ $field }” is { $value }, but must be more than 0
scene-nameless = body { $number } needs a name of 1 to 100 characters
scene-same-name = two bodies have the name { $name }
scene-fixed-moving = body { $name } is fixed, so it cannot have a velocity or a spin
scene-too-fast = body { $name }: “velocity” and “spin” move a point of it at { $speed } m/s, but { $most } is the most
scene-no-body = { $item } is attached to { $name }, but no body has that name
scene-loop = { $item } has both ends on { $name }
scene-rod-misfit = { $item } has the “length” { $length }, but its ends are { $distance } m apart
scene-overlap = bodies { $first } and { $second } overlap by { $depth }
scene-outside = body { $name } lies outside the room
scene-no-look = { $item } has the unknown “look” { $name }; the looks are { $looks }
scene-link-name = { $item } cannot have the name { $name }: it needs 1 to 100 characters, and no other link may have it
scene-not-convex = body { $name } needs 3 to 12 “points” that go in order around an outline with no dent
scene-not-rigid = body { $name } is soft, so it cannot have “{ $field }”
scene-not-pulley = { $item } goes around { $name }, which is not a rigid disc
scene-no-side = { $item } could pass { $name } on either side, as that is in line with its neighbours
scene-inside-pulley = { $item } goes around { $name }, so it cannot also lead to a point inside it
scene-jammed = the motor of { $item } cannot turn, as other links hold its bodies fast
scene-empty-track = { $item } has no length
scene-on-track = { $item } runs through body { $name }
scene-slider-range = { $item } needs a “value” within its “range”, and a “step” above 0
scene-value-name = { $name } cannot name a value: it must be one word, used once, and not “t”
scene-formula = { $item }: in the formula for “{ $field }”, { $cause }
scene-formula-long = there are more than { $most } characters
scene-formula-name = { $name } means nothing
scene-formula-short = something is missing at the end
scene-formula-at = { $rest } cannot be read
scene-rod-moved = { $name } was moved by { $distance }, to fit the length of a rod or a rope.
scene-rod-velocity = A link forbids the velocity of { $name }, which starts at { $x } across and { $y } up instead.
