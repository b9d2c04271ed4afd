## What a pupil sees

homework-heading = Temă
homework-tab = Cerință
homework-title = { $pupil ->
    [0] Temă: { $title }
   *[other] Temă: { $title }, elevul { $pupil }
}
homework-ask-number = Scrie-ți numărul din catalog. Vei primi valorile în funcție de el.
homework-number = Numărul tău din catalog
homework-start = Începe
homework-no-count = Scrie un număr întreg de la 1 la { $most }.
homework-renumber = Elevul { $pupil }: schimbă numărul
homework-find = Se cere: { $label }{ $has_unit ->
    [yes] , în { $unit }
   *[no] {""}
}.
homework-given = Se dau: { $values }.
homework-value = { $label } = { $value }
homework-mass = Masa ({ $name })
homework-stiffness = Constanta elastică (resortul { $number })
homework-measured = { $label }, după măsurare: { $value }
homework-answer = Răspunsul tău
homework-check = Verifică
homework-marking = Se verifică…
homework-verdict = { $right ->
    [yes] Corect: { $answer } se încadrează în toleranță.
   *[no] Mai încearcă: { $answer } nu se încadrează în toleranță.
}
homework-unmarked = Valorile tale nu dau niciun răspuns. Verifică numărul sau spune-i profesorului.
homework-body-at = { $name }: x = { $x }; y = { $y }.

## Why something is refused

homework-no-start = tema nu pornește cu valorile elevului { $pupil }; verifică numărul sau spune-i profesorului
homework-no-edit = tema nu poate fi modificată
homework-fixed = { $name } are o valoare fixă în această temă
homework-no-value = scena nu pornește cu această valoare
homework-none = scena nu este deschisă ca temă a unui elev
homework-asks-nothing = scena nu are nimic de aflat: îi trebuie o predicție sau un glisor secret numit în „ask”
homework-fault-start = scena nu pornește, fiindcă { $cause }
homework-fault-unmeasured = nu se măsoară nimic într-un minut de rulare

## What a teacher sees

homework-set = Dă ca temă
homework-close = Înapoi la scenă
homework-spoken = Pregătirea temei.
homework-no-measurement = Scena nu are încă nicio măsurătoare, deci nu este nimic de aflat. Adaugă una în editor, la Lecție, sau cere valoarea unui glisor.
homework-no-slider = Scena nu are încă niciun glisor, deci toți elevii primesc aceleași valori. În editor, orice număr poate deveni glisor.
homework-editor = Deschide editorul
homework-what = Ce determină elevii
homework-choice = { $is_slider ->
    [yes] { $label } (valoare ascunsă)
   *[no] { $label }
}
homework-sliders = Glisoare
homework-sliders-hint = Un glisor tras la sorți are altă valoare pentru fiecare elev, iar unul ascuns nu le apare elevilor. Pe celelalte le pot mișca.
homework-flag = { $flag ->
    [draw] La sorți
   *[secret] Ascuns
}
homework-end = { $end ->
    [0] De la
   *[1] Până la
}
homework-end-of = { $label }: valoarea { $end ->
    [0] minimă
   *[1] maximă
}
homework-tolerance = Toleranță
homework-pupils = Elevi în clasă
homework-trying = Se verifică varianta fiecărui elev…
homework-ready = { $different ->
    [one] Toți elevii au același răspuns. Ca să difere, trage la sorți un glisor care îl schimbă.
   *[other] Gata. Elevi: { $pupils }; răspunsuri diferite: { $different }.
}
homework-faults = Încă nu există link: { $count ->
    [one] elevul { $pupils } nu are
   *[other] elevii { $pupils } nu au
} răspuns. La elevul { $first }, { $cause }. Restrânge un interval sau trage la sorți alt glisor.
homework-link = { $is_copied ->
    [yes] Copiază linkul
   *[no] Fișierul temei
}
homework-key-file = Barem în CSV
homework-preview = Vezi ca elevul 1
homework-end-preview = Înapoi la pregătirea temei
homework-caution = { $is_copied ->
    [yes] Linkul conține
   *[no] Elevii deschid fișierul în Pocketcade. El conține
} toată scena, deci este pentru exersare, nu pentru examen. Copia ta rămâne la Scene.
homework-key = Barem
homework-pupil = Elev
