## What a pupil sees

homework-heading = Homework
homework-tab = Task
homework-title = { $pupil ->
    [0] Homework: { $title }
   *[other] Homework: { $title }, pupil { $pupil }
}
homework-ask-number = Type your number in the class. It gives you your own values.
homework-number = Your number in the class
homework-start = Start
homework-no-count = Type a whole number from 1 to { $most }.
homework-renumber = Pupil { $pupil }: change the number
homework-find = Find: { $label }{ $has_unit ->
    [yes] , in { $unit }
   *[no] {""}
}.
homework-given = Given: { $values }.
homework-value = { $label } = { $value }
homework-mass = Mass ({ $name })
homework-stiffness = Stiffness (spring { $number })
homework-measured = { $label }, as measured: { $value }
homework-answer = Your answer
homework-check = Check
homework-marking = Checking…
homework-verdict = { $right ->
    [yes] Right: { $answer } is within the tolerance.
   *[no] Not yet: { $answer } is outside the tolerance.
}
homework-unmarked = Your values give no answer. Check your number, or tell your teacher.
homework-body-at = { $name } is { $x } across and { $y } up.

## Why something is refused

homework-no-start = the homework does not start with the values of pupil { $pupil }; check the number, or tell the teacher
homework-no-edit = homework cannot be changed
homework-fixed = { $name } is fixed in this homework
homework-no-value = the scene does not start with that value
homework-none = this scene is not open as a pupil's homework
homework-asks-nothing = the scene has nothing to find: it needs a prediction, or a secret slider named in “ask”
homework-fault-start = the scene does not start, as { $cause }
homework-fault-unmeasured = nothing is measured within a minute of play

## What a teacher sees

homework-set = Set as homework
homework-close = Back to the scene
homework-spoken = Setting homework.
homework-no-measurement = The scene has no measurement yet, so there is nothing to find. Add one in the editor, under Lesson, or ask for a slider's value.
homework-no-slider = The scene has no slider yet, so all pupils get the same values. In the editor, any number can become a slider.
homework-editor = Open the editor
homework-what = What pupils find
homework-choice = { $is_slider ->
    [yes] { $label } (kept secret)
   *[no] { $label }
}
homework-sliders = Sliders
homework-sliders-hint = A drawn slider has another value for each pupil, and a secret one is hidden. Pupils can move the rest.
homework-flag = { $flag ->
    [draw] Drawn
   *[secret] Secret
}
homework-end = { $end ->
    [0] From
   *[1] To
}
homework-end-of = { $label }: { $end ->
    [0] lowest
   *[1] highest
} value
homework-tolerance = Tolerance
homework-pupils = Pupils in the class
homework-trying = Trying each pupil's scene…
homework-ready = { $different ->
    [one] Every pupil has the same answer. To give them different ones, draw a slider that changes it.
   *[other] Ready: { $pupils } pupils have { $different } different answers.
}
homework-faults = No link yet: { $count ->
    [one] pupil { $pupils } has
   *[other] pupils { $pupils } have
} no answer. For pupil { $first }, { $cause }. Narrow a range, or draw another slider.
homework-link = { $is_copied ->
    [yes] Copy the link
   *[no] Homework file
}
homework-key-file = Key as CSV
homework-preview = Try as pupil 1
homework-end-preview = Back to setting the homework
homework-caution = { $is_copied ->
    [yes] The link holds
   *[no] Pupils open the file in Pocketcade. It holds
} the whole scene, so it is for practice and not for an examination. Your copy stays under Scenes.
homework-key = Key
homework-pupil = Pupil
