sudoku-title = Sudoku cu forme
sudoku-blurb = Sudoku obișnuit cu cifre, variante killer sau niveluri cu forme.
sudoku-daily-blurb = Un Sudoku nou în fiecare zi.
sudoku-daily-done = Rezolvată.
sudoku-switch-colours = Niveluri Sudoku în culori
sudoku-switch-digits = Niveluri Sudoku cu cifre
sudoku-switch-free-colours = Alte grile Sudoku în culori
sudoku-switch-free-digits = Alte grile Sudoku cu cifre
sudoku-switch-tidy = Sudoku curăță notițele
sudoku-switch-clock = Ceas la Sudoku
sudoku-switch-clashes = Sudoku arată conflictele
sudoku-switch-shape-first = La Sudoku, întâi cifra
sudoku-record = Sudoku cu forme, { $puzzle }

# What an import has added.
sudoku-stored-solved = { $count ->
    [one] un Sudoku rezolvat
    [few] { $count } jocuri de Sudoku rezolvate
   *[other] { $count } de jocuri de Sudoku rezolvate
}

## Puzzles, and the ways to choose one.

sudoku-way-levels = Cinci niveluri
sudoku-way-daily = Grila zilei
sudoku-way-enter = Copiază o grilă tipărită
sudoku-row-level = Cinci niveluri, cu forme
sudoku-row-grade = Sudoku obișnuit: 9×9, cu cifre
sudoku-level = Nivelul { $level }
sudoku-grade =
    { $grade ->
        [easy] ușor
        [medium] mediu
        [hard] greu
       *[expert] expert
    }
sudoku-sized = { $size }×{ $size } { $grade }
sudoku-ruled = { $rules } { $sized }
sudoku-rule-name =
    { $rule ->
        [jigsaw] Neregulat
        [x] X
        [windoku] Windoku
       *[killer] Killer
    }
sudoku-rule =
    { $rule ->
        [jigsaw] Fiecare regiune conturată are fiecare cifră o dată, ca rândurile și coloanele.
        [x] Și fiecare diagonală marcată are fiecare cifră o dată.
        [windoku] Și fiecare regiune umbrită are fiecare cifră o dată.
       *[killer] Cifrele dintr-o cușcă nu se repetă, iar suma lor este scrisă în colț.
    }
sudoku-daily = Grila din { $date } ({ $grade })
sudoku-practice = Exercițiu: { $technique }
sudoku-typing = Copiază o grilă
sudoku-listed = Grila { $place } din { $count }
sudoku-own = Grila ta
sudoku-with-grade = { $puzzle }, nivel { $grade }
sudoku-progress =
    { $empty ->
        [0] { $puzzle }, gata, { $time }
        [one] { $puzzle }, o celulă goală, { $time }
        [few] { $puzzle }, { $empty } celule goale, { $time }
       *[other] { $puzzle }, { $empty } de celule goale, { $time }
    }
sudoku-refused-sources = folosește doar una dintre opțiunile level, puzzle, daily, practice, enter și size sau rules cu grade
sudoku-refused-grade =
    { $size ->
        [4] o grilă 4×4 este mereu ușoară
       *[other] o grilă { $size }×{ $size } este ușoară sau medie
    }
sudoku-refused-date =
    { $given ->
        [yes] { $date } nu este o dată; scrie-o ca AAAA-LL-ZZ
       *[no] aici, daily are nevoie de o dată, scrisă ca AAAA-LL-ZZ
    }
sudoku-refused-boxes = folosește fie boxes, cu blocuri care acoperă exact grila, de pildă 2x3, fie no-boxes
sudoku-refused-boxes-alone = boxes și no-boxes merg doar cu puzzle sau cu enter
sudoku-refused-givens = givens se dă împreună cu enter și acceptă câte o cifră sau un punct pentru fiecare celulă a unei grile nerezolvate
sudoku-refused-typed-rules = regiunile și cuștile nu se pot copia; împreună cu enter, rules acceptă doar x și windoku
sudoku-refused-first = împreună cu level sau practice, puzzle trebuie să fie o singură grilă de acel nivel sau pentru acea tehnică
sudoku-list-cut = Lista are peste 1.000 de grile. Cele de după primele 1.000 sunt lăsate deoparte.
sudoku-picture-damaged = imaginea este deteriorată sau nu este nici JPEG, nici PNG
sudoku-picture-heic = imaginea este HEIC; salveaz-o întâi ca JPEG sau PNG
sudoku-picture-pixels = imaginea are peste { $most } de megapixeli
sudoku-picture-too-large = imaginea depășește limita de { $most } MiB
sudoku-picture-no-grid = nu s-a găsit nicio grilă de 9×9 în imagine
sudoku-picture-unsure = imaginea se citește { $line }, { $solutions ->
    [one] dar citirea nu este sigură
    [none] care nu are soluție
    [full] care este deja rezolvat
   *[multiple] care are mai multe soluții
}{ $count ->
    [0] {""}
   *[other] ; verifică { $places }
}
sudoku-place = în rândul { $row }, coloana { $column }
sudoku-refused-typo =
    { $first ->
        [yes] grila nu are soluție; caută o greșeală de scriere { $places }
       *[no] linia { $line }: grila nu are soluție; caută o greșeală de scriere { $places }
    }
sudoku-refused-puzzle =
    { $fault ->
        [full] linia { $line }: grila nu are nicio celulă goală
        [none] linia { $line }: grila nu are soluție
        [undecided] linia { $line }: verificarea grilei ar dura prea mult aici; comanda „pocketcade sudoku solve” nu are această limită
       *[multiple] linia { $line }: grila are mai multe soluții
    }

## The screens between puzzles, as the LCD has them.

sudoku-prompt-title = SUDOKU CU FORME
sudoku-prompt-start = Apasă orice buton ca să începi jocul.
sudoku-prompt-dealing = Se pregătește…
sudoku-prompt-done = GATA!
sudoku-prompt-replay = din nou
sudoku-prompt-next = mai departe
sudoku-prompt-again = Mai joci o dată?
sudoku-prompt-well-done = BRAVO!
sudoku-prompt-thanks = Mulțumim!

## Remarks beside the board. Each fits two short lines.

sudoku-look-box = Caută în blocul marcat, numărul { $index }.
sudoku-look-row = Caută în rândul { $index }.
sudoku-look-column = Caută în coloana { $index }.
sudoku-look-house = Caută în celulele marcate: { $house }.
sudoku-look-cage =
    { $sum ->
        [0] Caută în cușca marcată.
       *[other] Caută în cușca marcată, cu suma { $sum }.
    }
sudoku-look-shape = Vezi ce locuri au rămas pentru { $shape }.
sudoku-look-for = Tehnica: { $technique }.
sudoku-typed-none = Nicio soluție. Caută o greșeală în ce ai scris.
sudoku-typed-unplayable = Nu are nicio soluție. Compară fiecare cifră cu cea tipărită.
sudoku-typed-typo = Nu are nicio soluție. Verifică { $places }.
sudoku-typed-marked = Nu are nicio soluție. Verifică celulele marcate.
sudoku-typed-undecided = Încă sunt prea puține cifre ca soluțiile să fie numărate repede.
sudoku-typed-several = Încă sunt mai multe soluții. Copiază cifrele tipărite.
sudoku-typed-not-enough = Are mai multe soluții. Poate lipsește o cifră tipărită.
sudoku-typed-one = Soluție unică. Joacă după ce ai pus toate cifrele.
sudoku-typed-again = O singură soluție. Joacă îți readuce răspunsurile și notițele.
sudoku-typed-begun = Are o singură soluție, iar jocul a început.
sudoku-practice-task =
    { $removes ->
        [yes] Caută tiparul „{ $technique }” și șterge notițele excluse.
       *[no] Caută tiparul „{ $technique }” și fă mutarea care rezultă.
    }
sudoku-practice-more =
    Bine până aici: mai ai de șters { $count ->
        [1] o notiță
        [2] două notițe
        [3] trei notițe
        [4] patru notițe
        [5] cinci notițe
        [few] { $count } notițe
       *[other] { $count } de notițe
    }.
sudoku-practice-slip = Mutarea a fost greșită. Anuleaz-o și mai caută.
sudoku-daily-solved = Ai rezolvat deja această grilă, în { $time }. Calendarul are și altele.
sudoku-cage-combinations =
    { $count ->
        [0] Nimic din ce a rămas nu dă suma { $sum } a cuștii.
       *[other] Cușca de { $sum }: { $sets }.
    }
sudoku-selection-sum =
    Celule alese: { $count }. { $unknown ->
        [0] Suma lor este { $sum }.
        [one] Suma lor este { $sum }, plus o celulă goală.
        [few] Suma lor este { $sum }, plus { $unknown } celule goale.
       *[other] Suma lor este { $sum }, plus { $unknown } de celule goale.
    }
sudoku-needs-boxes = Grila are soluție unică doar cu blocuri, așa că le primește.

## Results, and the history.

sudoku-solved = Ai rezolvat în { $time }.
sudoku-solved-graded = Ai rezolvat în { $time }. Nivel: { $grade }.
sudoku-practice-done = Ai găsit tiparul „{ $technique }”.
sudoku-times = Record { $best }, mediană { $median }.
sudoku-streak =
    { $days ->
        [one] Serie zilnică: o zi.
        [few] Serie zilnică: { $days } zile.
       *[other] Serie zilnică: { $days } de zile.
    }
sudoku-history-empty = Nu ai rezolvat încă nicio grilă.
sudoku-history-kind =
    { $kind }: { $count ->
        [one] o grilă rezolvată
        [few] { $count } grile rezolvate
       *[other] { $count } de grile rezolvate
    }.
sudoku-history-line =
    { $date }: { $daily ->
        [yes] grila zilei, { $kind }
       *[no] { $kind }
    }, { $time }, { $hints ->
        [0] fără indicii
        [one] un indiciu
        [few] { $hints } indicii
       *[other] { $hints } de indicii
    }{ $restarted ->
        [yes] , cu reluare
       *[no] { "" }
    }

## For screen readers.

sudoku-cell-empty = goală
sudoku-cell-notes = goală, cu notițele { $notes }
sudoku-cell-shape =
    { $own ->
        [yes] forma { $shape }, pusă de tine
       *[no] forma { $shape }, dată
    }
sudoku-spoken-level =
    { $level ->
        [0] Joc liber.
       *[other] Nivelul { $level }.
    }
sudoku-spoken-wrong = Grila este plină, dar are greșeli.
sudoku-spoken-clash = Este în conflict cu rândul { $row }, coloana { $column }.
sudoku-spoken-wrong-sum = Strică suma cuștii sale.
sudoku-spoken-house = În { $house }.
sudoku-spoken-cage =
    Într-o cușcă { $sum ->
        [0] fără sumă
       *[other] cu suma { $sum }
    }, { $count ->
        [one] de o celulă
       *[other] de { $count } celule, care începe { $first }
    }.
sudoku-spoken-noting = Scrii notițe.
sudoku-spoken-hint = Indiciu: { $hint }

## Each line is the keys, a bar, and what they do.

sudoku-keys-title =
    Enter | începe
    Esc | ieși
sudoku-keys-playing =
    Săgeți | mută
    Enter | altă formă
    { $keys } | { $noting ->
        [yes] notiță
       *[no] formă
    }
    0 | șterge
    m | { $noting ->
        [yes] forme
       *[no] notițe
    }
    a | notează tot
    u/r | anulează/refă
    ? | pont
    h | { $hinting ->
        [yes] aplică
       *[no] indiciu
    }
    Esc | pauză
sudoku-keys-typing =
    Săgeți | mută
    { $keys } | cifră dată
    0 | șterge
    u/r | anulează/refă
    g | joacă
    Esc | pauză
sudoku-keys-done =
    Stânga | din nou
    Dreapta | mai departe
    Esc | ieși
sudoku-keys-again =
    Stânga | da
    Dreapta | nu
    Esc | ieși
sudoku-keys-thanks =
    Enter | înapoi la început
    Esc | ieși

## In the terminal.

terminal-sudoku-noting = Scrii notițe
terminal-sudoku-wrong = Plină, dar celulele cu ! sunt în conflict.
terminal-sudoku-notes = Notițe aici: { $notes }
terminal-sudoku-type-on = Apasă g ca să mai adaugi cifre date.
terminal-sudoku-hint = Indiciu: { $name }
terminal-sudoku-rule =
    Nicio { $digits ->
        [yes] cifră
       *[no] formă
    } de două ori într-un { $boxes ->
        [yes] rând, într-o coloană sau într-un bloc
       *[no] rând sau într-o coloană
    }. Punctul arată ce ai pus tu.
