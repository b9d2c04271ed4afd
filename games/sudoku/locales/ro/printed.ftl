printed-title = { $digits ->
    [yes] Sudoku cu cifre
   *[no] Sudoku cu forme
}
printed-rule =
    Completează fiecare grilă fără să repeți vreo { $digits ->
        [yes] cifră
       *[no] formă
    } { $houses ->
        [boxes] într-un rând, într-o coloană sau într-un bloc
        [regions] într-un rând, într-o coloană sau într-o regiune conturată
       *[lines] într-un rând sau într-o coloană
    }.
printed-other-rule = { $rule ->
    [x] Niciuna nu se repetă pe o diagonală marcată.
    [windoku] Niciuna nu se repetă într-o regiune umbrită.
   *[killer] { $digits ->
        [yes] Cifrele
       *[no] Numerele formelor
    } dintr-o cușcă punctată dau suma ei și nu se repetă.
}
printed-solutions = { $titled ->
    [yes] { $title }: soluții
   *[no] Soluții
}
printed-solutions-key = Ce era dat de la început este mai închis la culoare.
printed-puzzle = Grila { $number }
printed-with-note = { $puzzle } ({ $note })

printed-no-hint = { $why ->
    [none] nicio soluție
    [multiple] mai multe soluții
    [solved] Deja rezolvată: nicio celulă nu este goală.
   *[beyond-hints] Prea greu pentru indicii: nicio tehnică știută de Pocketcade nu se aplică aici.
}
