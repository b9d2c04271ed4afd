mechanics-blurb = Plane înclinate, resorturi și jeleuri, ca în manual.
mechanics-room = Cameră
mechanics-body-at = { $name }: x = { $x }; y = { $y }; viteza { $speed }.
mechanics-go = Pornește
mechanics-pause = Pauză
mechanics-again = Resetează
mechanics-lag = Dispozitivul nu ține pasul, așa că timpul curge mai încet. Valorile rămân exacte.

mechanics-scenes = Scene
mechanics-scenes-key = scene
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
mechanics-spoilt = Ai mișcat un corp cu mâna. Ca să măsori, apasă Resetează, apoi Pornește.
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
   *[energy] Energie
}
mechanics-next-graph = Arată graficul următor
mechanics-next-body = Arată corpul următor
mechanics-graph-name = Grafic în { $unit }, în funcție de timpul în secunde
mechanics-reading = { $name } { $value }

mechanics-velocity = Viteză
mechanics-forces = Forțe
mechanics-trail = Traiectorie
mechanics-grid = Caroiaj
mechanics-ruler = Riglă
mechanics-stopwatch = Cronometru
mechanics-ruler-end = Capătul { $number } al riglei
mechanics-watch = { $running ->
    [yes] Oprește
   *[no] Pornește
} · { $seconds }
# The symbols of the school's diagrams, since their names would cover the bodies.
mechanics-force = { $name ->
    [weight] G
    [normal] N
    [friction] Ff
    [spring] Fe
    [rod] T
    [drag] Fr
    [hand] F mână
   *[push] F
} = { $size }
mechanics-run-file = Date în CSV
mechanics-scene-file = Fișierul scenei

mechanics-edit-hint = Adaugă ceva sau atinge un corp ca să-l modifici. Scena se păstrează sub titlul ei.
mechanics-add = { $kind ->
    [disc] Disc
    [box] Cutie
    [jelly] Jeleu
    [ramp] Plan
    [spring] Resort
   *[rod] Tijă
}
mechanics-undo = Anulează
mechanics-redo = Refă
mechanics-next-thing = Altul
mechanics-copy = Copiază
mechanics-delete = Șterge
mechanics-a-point = un punct fix
mechanics-end = { $end ->
    [from] De la:
   *[to] Până la:
} { $held }
mechanics-with-unit = { $name } ({ $unit })
mechanics-field = { $name ->
    [title] Titlu
    [name] Nume
    [width] Lățime
    [height] Înălțime
    [gravity] Gravitație
    [drag] Rezistența aerului
    [fixed] Fix
    [soft] Moale
    [mass] Masă
    [angle] Unghi
    [friction] Frecare
    [bounce] Restituire
    [stiffness] Constantă elastică
    [damping] Amortizare
    [length] Lungime
    [radius] Rază
    [spin] Viteză unghiulară
    [vx] Viteză x
    [vy] Viteză y
    [fx] Forță x
    [fy] Forță y
    [force] Forță
    [velocity] Viteză
    [size] Dimensiuni
    [room] Dimensiunile camerei
   *[other] { $name }
}
