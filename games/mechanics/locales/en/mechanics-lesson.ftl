## Making a lesson in the editor of Mechanics, and its worksheet

mechanics-lesson = Lesson
mechanics-sliders = Sliders
mechanics-measurements = Measurements
mechanics-remove = Remove
mechanics-of = { $name }, { $owner }
mechanics-as-slider = Slider for { $name }
mechanics-add-slider = Add a slider
mechanics-slider-hint = For any other number, tap its body or its link, and press the number’s name.
mechanics-slider-entry = { $label }: { $low } to { $high }
mechanics-slider-made = It is now a slider on the Try tab. Its range is under Lesson.
mechanics-slider-cut = The range ends where the scene could no longer start.
mechanics-slider-taken = another slider already sets that
mechanics-slider-stuck = the scene could start with no other value
mechanics-add-measurement = Add a measurement
mechanics-measurement-entry = { $label }, { $name }
mechanics-other-what = Measure something else
mechanics-choice = { $part ->
    [of] Of
    [when] When
   *[law] Formula
}: { $choice }
mechanics-what = { $what ->
    [time] Time
    [period] Period
    [speed] Speed
    [acceleration] Acceleration
    [distance] Distance
    [range] Distance across
    [height] Height
    [energy] Kinetic energy
    [momentum] Momentum
    [normal] Normal force
    [friction] Force of friction
    [tension] Tension
   *[stretch] Stretch
}
mechanics-when = { $when ->
    [after] after some seconds
    [lands] it reaches the floor
    [gone] it has gone a distance
    [passes] it passes a place
    [highest] it is highest
    [lowest] it is lowest
    [turns] it turns back
    [stops] it stops
    [swing] after one swing to and fro
   *[bob] after one swing up and down
}
mechanics-no-law = none
mechanics-type-formula = Type a formula
mechanics-law-hint = A formula is such as 2 * sqrt(3 / pi), and may use: { $names }.
mechanics-would-read = A run measures { $measured }.{ $has_formula ->
    [yes] { " " }The formula gives { $predicted }.
   *[no] { "" }
}
mechanics-never-happens = That moment does not come within a minute. Choose another, or set the body moving.
mechanics-choose-question = Choose a question
mechanics-ask-value = { $what }: what will it be?
mechanics-ask-law = How does “{ $what }” depend on “{ $slider }”?
mechanics-only-measured = { $label }: measured { $measured }.

worksheet = Worksheet
worksheet-name = Name
worksheet-date = Date
worksheet-scale = Scale: 1 cm on paper is { $length }. Print at 100%.
worksheet-strobe = The dots are { $interval } apart, and the first is at the start.
worksheet-value = { $label }: { $name } = { $value }.
# The tag that a PDF has for this language.
worksheet-language = en
