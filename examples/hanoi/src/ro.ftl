hanoi-title = Turnurile din Hanoi
hanoi-blurb = Mută turnul pe ultima tijă, fără să pui un disc peste unul mai mic.
hanoi-way = { $discs } discuri
hanoi-peg = Tija { $number }
hanoi-moves =
    { $count ->
        [one] o mutare
        [few] { $count } mutări
       *[other] { $count } de mutări
    }
hanoi-playing = Până acum: { $moves }. Alege tija de pe care iei, apoi tija pe care pui.
hanoi-won = Turnul este gata, după { $moves }.
hanoi-keys =
    1-3 | ia sau pune un disc
    Esc | ieși
