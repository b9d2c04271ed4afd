## Refusals of a scene's names and margins

scene-prediction-name = { $item }: the name { $name } must start with a letter, and have only letters, digits and _, at most { $most } in all
scene-name-of-slider = { $item }: { $name } is already the name of a slider
scene-name-taken = { $item }: { $name } is already the name of a prediction that measures something else
scene-margin = { $item }: “{ $field }” takes a number from 0 in the prediction’s unit, or a percentage such as "2%"
scene-ask-shown = “ask” names the slider { $name }, which a pupil can see because it is not “secret”
scene-ask-nothing = “ask” names { $name }, but no prediction and no secret slider has that name
