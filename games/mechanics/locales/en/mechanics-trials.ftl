## Refusals of a scene's names and margins

scene-prediction-name = { $item }: the name { $name } must start with a letter, and have only letters, digits and _, at most { $most } in all
scene-name-of-slider = { $item }: { $name } is already the name of a slider
scene-name-taken = { $item }: { $name } is already the name of a prediction that measures something else
scene-margin = { $item }: “{ $field }” takes a number from 0 in the prediction’s unit, or a percentage such as "2%"
scene-ask-shown = “ask” names the slider { $name }, which a pupil can see because it is not “secret”
scene-ask-nothing = “ask” names { $name }, but no prediction and no secret slider has that name

## The table of trials

table-full = the table holds at most { $rows } rows and { $columns } old columns, so remove some rows first
table-no-row = the table has no row { $row }
table-damaged = the table of trials is damaged
table-formulas = a table has at most { $most } computed columns, and a formula at most { $longest } characters
table-step = the step must be more than 0
table-long-sweep = a sweep has at most { $most } trials, so take a larger step
table-nothing-measured = this scene measures nothing, so add a measurement first
table-at = At { $name } = { $value }: { $note }
table-not-measured = A minute of play gave no reading of { $names }, so that is left empty.
table-stopped = The run gave no reading of { $names }, so that is left empty. { $cause }
