mechanics-blurb = Un laborator școlar: experimente, măsurători și grafice.
mechanics-room = Cameră
mechanics-body-at = { $name }: x = { $x }; y = { $y }; viteza { $speed }.
access-open-space = Nu există pereți{ $attraction ->
    [yes] , iar corpurile se atrag
   *[no] {""}
}.
access-tracks = { $count ->
    [one] Există o șină.
    [few] Există { $count } șine.
   *[other] Există { $count } de șine.
}
access-rope = Un fir leagă { $first } și { $second }{ $straight ->
    [no] , iar pe traseul lui se află { $around }
   *[yes] {""}
}.
access-hinge = O articulație leagă { $first } și { $second }.
access-link-force = { $name } transmite o forță de { $force }.
mechanics-go = Pornește
mechanics-pause = Pauză
mechanics-again = Resetează
mechanics-zoom-in = Mărește
mechanics-zoom-out = Micșorează
mechanics-fit = Încadrează scena
mechanics-lag = Dispozitivul nu ține pasul, așa că timpul curge mai încet. Valorile rămân exacte.

mechanics-scenes = Scene
mechanics-scenes-key = scene
mechanics-own-scenes = Scenele tale
mechanics-own-title = { $title }{ $copy ->
    [yes] , copia mea
   *[no] {""}
}
mechanics-own-size = { $bodies ->
    [one] Un corp
    [few] { $bodies } corpuri
   *[other] { $bodies } de corpuri
}{ $changes ->
    [0] {""}
    [one] , o modificare
    [few] , { $changes } modificări
   *[other] , { $changes } de modificări
}
mechanics-own-table = { $title }, tabelul meu
mechanics-own-rows = { $rows ->
    [one] Un rând
    [few] { $rows } rânduri
   *[other] { $rows } de rânduri
}
mechanics-own-with-rows = { $title } ({ $rows })
mechanics-own-answer = { $given ->
    [yes] Ai răspuns
   *[no] Încă fără răspuns
}
mechanics-own-removed = S-a șters
mechanics-new-scene = Scenă nouă
mechanics-own = Sau deschide un fișier cu o scenă
mechanics-own-hint = Lipește aici o scenă

mechanics-tabs = Instrumente
mechanics-try = Încearcă
mechanics-graphs = Grafice
mechanics-show = Arată
mechanics-edit = Modifică

mechanics-type = Scrie: { $name }
mechanics-no-number = Acesta nu este un număr.
mechanics-which-number = Vrei { $large } sau { $small }? Scrie una dintre cele două valori.
mechanics-hide-answer = Fără răspuns
mechanics-guess = Fă o ipoteză, apoi apasă Pornește.
mechanics-guessed = A fost bună ipoteza? Dezactivează „Fără răspuns” ca să afli.
mechanics-spoilt = Ai mișcat un corp cu mâna. Ca să măsori, apasă Resetează, apoi Pornește.
mechanics-measuring = Se așteaptă momentul măsurării.
mechanics-overdue = Încă nu există un rezultat: ce trebuie măsurat nu s-a petrecut. Încearcă alte valori.
mechanics-stopped-early = Nu există un rezultat: mișcarea s-a oprit înainte de măsurare.
mechanics-no-formula = La aceste valori o formulă nu se aplică, așa că nu are rezultat.
mechanics-press-go = Apasă Pornește sau trage un corp.
mechanics-no-lesson = Scena nu are o formulă de comparat. Apasă Pornește sau trage un corp.
mechanics-result = { $label }: { $measured } (din formulă: { $predicted }).
mechanics-compared = S-a măsurat { $measured }. Formula { $law } dă { $predicted }.

mechanics-graph = { $name ->
    [lesson] Graficul scenei
    [position] Poziție
    [velocity] Viteză
    [acceleration] Accelerație
    [momentum] Impuls
    [angular-momentum] Moment cinetic
    [force] Forță
   *[energy] Energie
}
mechanics-choose-graph = Arată lista graficelor
mechanics-bodies = Corpuri
mechanics-whole-run = De la început
mechanics-whole = { $sum ->
    [yes] Total
   *[no] Centrul de masă
}
mechanics-spin-about = Moment cinetic față de { $pivot ->
    [yes] punctul fix
   *[no] origine
}
mechanics-distance = Distanță
mechanics-axis = { $name } ({ $unit })
mechanics-graph-name = Grafic: { $up } în funcție de { $across }
mechanics-at-time = La { $time }:
mechanics-reading = { $name } { $value }

mechanics-velocity = Viteză
mechanics-forces = Forțe
mechanics-components = Componente
mechanics-torques = Momente
mechanics-areas = Arii
mechanics-trail = Traiectorie
mechanics-grid = Caroiaj
mechanics-ruler = Riglă
mechanics-stopwatch = Cronometru
mechanics-ruler-end = Capătul { $number } al riglei
mechanics-watch = { $running ->
    [yes] Oprește
   *[no] Pornește
} · { $seconds }
mechanics-torque = M = { $size }
# The symbols of the school's diagrams, since their names would cover the bodies.
mechanics-force = { $name }{ $part ->
    [along] t
    [across] n
   *[whole] {""}
} = { $size }
mechanics-force-name = { $name ->
    [weight] G
    [normal] N
    [friction] Ff
    [spring] Fe
    [rod] T
    [tension] T
    [hinge] R
    [gravity] Fg
    [drag] Fr
    [hand] F mână
   *[push] F
}
mechanics-run-file = Date în CSV
mechanics-scene-file = Fișierul scenei
