## Caietul

notebook-tab = Caiet
notebook-pages = Paginile caietului
notebook-table = Tabel
notebook-graph = Grafic

## Tabelul

notebook-empty = Tabelul este gol. { $measures ->
    [no] Pornește cronometrul sau rigla din fila Arată și notează ce indică.
   *[yes] { $sweeps ->
        [no] Fiecare experiment care măsoară ceva adaugă un rând.
       *[yes] „Variază” îl completează dintr-odată. Sau schimbă o valoare în prima filă și pornește: fiecare experiment adaugă un rând.
    } „Erori” adaugă erorile unui instrument real.
}
notebook-sweep = Variază: { $slider }
notebook-sweep-values = Ce variază
notebook-stop = Oprește ({ $done } din { $total })
notebook-from = De la
notebook-to = Până la
notebook-step = Pas
notebook-scatter = Erori
notebook-scatter-on = Erorile sunt pornite: fiecare citire nouă primește o eroare aleatorie.
notebook-scatter-kept = Erorile sunt oprite, dar unele dintre aceste citiri le au.
notebook-exact = Aceste valori sunt exacte. Pentru incertitudini reale, pornește „Erori” la „Tabel” și măsoară din nou.
notebook-replaced = O serie nouă va înlocui aceste citiri exacte.
notebook-mixed = Doar unele rânduri au erori, așa că regresia dă o incertitudine prea mică. Golește tabelul și completează-l din nou.
notebook-unfair = Aceste rânduri diferă și prin ceea ce graficul nu arată: { $sliders }.
notebook-tiny-swing = T₀ este perioada pe care ar avea-o o oscilație foarte mică. Este puțin mai mică decât T și se calculează din T și din amplitudine.
notebook-scattered = Erorile sunt pornite, așa că în caiet scrie { $readings }.
notebook-reading = { $name } = { $value }
notebook-clear = Golește
notebook-csv = CSV
notebook-add-column = Calculează
notebook-remove-column = Șterge { $name }
notebook-column-formula = Sau scrie o formulă cu coloanele, de exemplu T^2, sqrt(L) sau ln(T).
notebook-type-formula = Scrie o formulă
notebook-rows = { $rows ->
    [one] Un tabel cu un rând.
    [few] Un tabel cu { $rows } rânduri.
   *[other] Un tabel cu { $rows } de rânduri.
}
notebook-columns = { $is_one ->
    [yes] Coloana { $first }
   *[no] Coloanele { $first }–{ $last }
} din { $count }
notebook-no-value = Fără valoare
notebook-remove-row = Șterge rândul { $number }
notebook-new-row = Rândul { $number } a fost adăugat în caiet.
notebook-note = Notează { $reading }
notebook-noted = În caiet: { $reading }
notebook-file = { $scatter ->
    [yes] determinări cu erori
   *[no] determinări
}
notebook-title = { $scatter ->
    [yes] { $title } (cu erori de măsurare)
   *[no] { $title }
}

## Graficul

notebook-axis = { $up ->
    [yes] Vertical: { $column }
   *[no] Orizontal: { $column }
}
notebook-no-points = Niciun rând nu are valori în ambele coloane.
notebook-fit = Regresie
notebook-model = { $model ->
    [proportional] Proporțională
    [line] Dreaptă
    [parabola] Parabolă
    [power] Putere
    [oscillation] Oscilație
   *[none] Fără regresie
}
notebook-fitting = Se calculează…
notebook-fitted = { $points ->
    [few] Regresie pe { $points } puncte.
   *[other] Regresie pe { $points } de puncte.
}
# Formulele folosesc numele englezești.
notebook-parameter = { $name ->
    [slope] panta (slope)
    [intercept] ordonata la origine (intercept)
    [amplitude] amplitudinea (amplitude)
    [damping] amortizarea (damping)
    [period] perioada (period)
    [phase] faza (phase)
    [offset] decalajul (offset)
    [factor] factor
    [exponent] exponent
   *[other] { $name }
}
notebook-residuals = Reziduuri pentru { $column }
notebook-work-out = Determină
notebook-derived-formula = Sau scrie o formulă cu { $names } și pi. Poate începe cu un nume, de exemplu „g =”.
notebook-range = { $whole ->
    [yes] Interval
   *[no] Interval: parțial
}
notebook-all-points = Toate punctele
notebook-picture = Graficul în PDF
