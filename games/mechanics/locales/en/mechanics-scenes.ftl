## Why a scene file is refused. The names of its fields stay English.

scene-item-scene = the scene
scene-item-body = body { $name }
scene-item-soft = “soft” of { $body }
scene-item-spring = spring { $number }
scene-item-rod = rod { $number }
scene-item-entry = number { $number } of “{ $list }”

scene-not-ready = no ready scene and no file is called { $name }; the ready ones are { $names }
scene-too-large = a scene may have at most 1 MiB
scene-no-json = this is no scene, as it is not JSON: { $cause }
scene-no-version = this is no scene: it needs the field “mechanics” with the value 1
scene-newer = this scene has version { $version } of the format, so it needs a newer Pocketcade
scene-no-object = { $item } must be an object in braces
scene-unknown-field = { $item } has the unknown field { $field }; its fields are { $known }
scene-missing = { $item } needs the field “{ $field }”
scene-wrong-kind = { $item }: “{ $field }” takes { $kind ->
    [text] text in quotes
    [flag] true or false
    [list] a list in square brackets
    [pair] two numbers such as [1.5, 2]
    [shape] “disc” or “box”
    [end] a body's name or a point such as [1.5, 2]
    [values] an object of at most 40 names and values
   *[number] a number such as 1.5, without quotes
}, not { $value }
scene-other-shape = { $item } is a { $shape }, so it has “{ $own }” and no “{ $other }”
scene-too-many = the scene has { $count } { $things ->
    [soft-bodies] soft bodies
    [springs-and-rods] springs and rods
   *[other] { $things }
}, but at most { $most } fit
scene-range = { $item }: “{ $field }” is { $value }, but must be from { $low } to { $high }
scene-nameless = body { $number } needs a name of 1 to 100 characters
scene-same-name = two bodies have the name { $name }
scene-fixed-moving = body { $name } is fixed, so it cannot have a velocity or a spin
scene-too-fast = body { $name }: “velocity” and “spin” move a point of it at { $speed } m/s, but 30 is the most
scene-no-body = { $item } ends at { $name }, but no body has that name
scene-loop = { $item } has both ends on { $name }
scene-rod-misfit = { $item } has the “length” { $length }, but its ends are { $distance } m apart
scene-overlap = bodies { $first } and { $second } overlap by { $depth } mm
scene-outside = body { $name } lies outside the room
scene-slider-range = { $item } needs a “value” within its “range”, and a “step” above 0
scene-value-name = { $name } cannot name a value: it must be one word, used once, and not “t”
scene-formula = { $item }: in the formula for “{ $field }”, { $cause }
scene-formula-long = there are more than { $most } characters
scene-formula-name = { $name } means nothing
scene-formula-short = something is missing at the end
scene-formula-at = { $rest } cannot be read
scene-rod-moved = { $name } was moved by { $distance }, to fit the length of a rod.
scene-rod-velocity = A rod forbids the velocity of { $name }, which starts at { $x } across and { $y } up instead.
