## The notebook

notebook-tab = Notebook
notebook-pages = Pages of the notebook
notebook-table = Table
notebook-graph = Graph

## Its table

notebook-empty = The table is empty. { $measures ->
    [no] Turn on the stopwatch or the ruler in the Show tab, and note what they read.
   *[yes] { $sweeps ->
        [no] Each run that measures something adds a row.
       *[yes] Sweep fills it at once. Or move a slider in the first tab and press Go, as each run adds a row.
    } Scatter adds the errors of a real instrument.
}
notebook-sweep = Sweep: { $slider }
notebook-sweep-values = What to sweep
notebook-stop = Stop ({ $done } of { $total })
notebook-from = From
notebook-to = To
notebook-step = Step
notebook-scatter = Scatter
notebook-scatter-on = Scatter is on: each new reading gets a random error.
notebook-scatter-kept = Scatter is off, but some of these readings have it.
notebook-exact = These readings are exact. For real uncertainties, turn on Scatter under Table and measure again.
notebook-replaced = A sweep will replace these exact readings.
notebook-mixed = Only some rows have scatter, so a fit states too small an uncertainty. Clear the table and fill it again.
notebook-unfair = These rows also differ in what the graph does not show: { $sliders }.
notebook-tiny-swing = T₀ is the period that a tiny swing would have. It is a little less than T, and is worked out from T and the amplitude.
notebook-scattered = Scatter is on, so the notebook has { $readings }.
notebook-reading = { $name } = { $value }
notebook-clear = Clear
notebook-csv = CSV
notebook-add-column = Compute
notebook-remove-column = Remove { $name }
notebook-column-formula = Or type a formula of the columns, such as T^2 or v = s / t.
notebook-type-formula = Type a formula
notebook-rows = { $rows ->
    [one] A table of one row.
   *[other] A table of { $rows } rows.
}
notebook-columns = { $is_one ->
    [yes] Column { $first }
   *[no] Columns { $first }–{ $last }
} of { $count }
notebook-no-value = No value
notebook-remove-row = Remove row { $number }
notebook-new-row = Row { $number } has been added to the notebook.
notebook-note = Note { $reading }
notebook-noted = In the notebook: { $reading }
notebook-file = { $scatter ->
    [yes] trials with scatter
   *[no] trials
}
notebook-title = { $scatter ->
    [yes] { $title } (with scatter)
   *[no] { $title }
}

## Its graph

notebook-axis = { $up ->
    [yes] Up: { $column }
   *[no] Across: { $column }
}
notebook-no-points = No row has a value in both of these columns.
notebook-fit = Fit
notebook-model = { $model ->
    [proportional] Proportional
    [line] Line
    [parabola] Parabola
    [power] Power
    [oscillation] Oscillation
   *[none] No fit
}
notebook-fitting = Fitting…
notebook-fitted = Fitted to { $points } points.
notebook-parameter = { $name }
notebook-residuals = Residuals of { $column }
notebook-work-out = Work out
notebook-derived-formula = Or type a formula of { $names }. It may start with a name, such as “g =”.
notebook-range = { $whole ->
    [yes] Range
   *[no] Range: part
}
notebook-all-points = All points
notebook-picture = Graph as PDF
