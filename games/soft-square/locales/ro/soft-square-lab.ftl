## The playfield.

lab-playfield = Teren de joc
lab-square-at = Pătratul este la x = { $x } și y = { $y }.
lab-magnifier = Pătratul, mărit

## The toy.

square-toy-invitation = Prinde-mă și aruncă-mă!
square-toy-corner = Acum leagănă-mă de un colț!
square-toy-toss = Aruncă
square-toy-lab = Laborator
square-toy-requirements = Cele 8 cerințe
square-toy-key-help =
    săgeți | împinge
    spațiu | aruncă
    G | gravitație

## Tips.

lab-tip-first = Trage pătratul și dă-i drumul ca să-l arunci. Apasă Moale ca să-l poți întinde.
lab-tip-soften = Apasă Moale și vei putea întinde pătratul.
lab-tip-pull = Trage de un colț și dă-i drumul.
lab-tip-launch = Apasă Lansează.
lab-tip-open-colour = Apasă C ca să alegi o culoare pentru chenar.
lab-tip-open-move = Apasă S ca să muți pătratul.
lab-tip-colour = { $variant ->
    [a] Apasă b, g sau w pentru albastru, verde sau alb.
    [b] Apasă 1, 2 sau 3 pentru albastru, verde sau alb.
    [c] Apasă spațiu o dată, de două sau de trei ori, apoi C.
   *[all] Meniul de culori este deschis. Alege o culoare pentru chenar.
}
lab-tip-move = { $variant ->
    [a] Mută pătratul cu săgețile, apoi păstrează locul cu s.
    [b] Mută pătratul cu tab, apoi păstrează locul cu s.
    [c] Scrie x, un număr, y și un număr, apoi păstrează locul cu s.
   *[all] Meniul de mutare este deschis. Mută pătratul, apoi păstrează locul cu s.
}
lab-tip-resize = { $variant ->
    [a] Du pătratul lângă un perete și apasă A: se micșorează.
    [b] Apasă A când pătratul este aproape de centru: se mărește.
    [c] Apasă A când pătratul este pe linia de mijloc: se mărește.
   *[all] Apasă A în centru, lângă un perete și pe linia de mijloc: fiecare loc are mărimea lui.
}
lab-tip-gravity = Energia gravitațională se transformă în energie cinetică, iar totalul se conservă.
lab-tip-loss = Fiecare ciocnire ia o parte din energia cinetică.
lab-tip-drag = Rezistența aerului ia energie tot timpul, mai ales la viteze mari.

## Launching, steering and time.

lab-launch = Lansează
lab-pause = Pauză
lab-go-on = Continuă
lab-reset = Resetează
lab-left = Stânga
lab-right = Dreapta
lab-steer = virează
lab-centre-dial = Îndreaptă volanul
lab-dial = Volanul este la { $notch }.
lab-frame = cadrul { $frame }
lab-trace = CSV
lab-about-trace = Descarcă ultimul minut de mișcare, ca tabel.

## The tabs.

lab-tabs = Paginile laboratorului
lab-laws = Legi
lab-energy = Energie
lab-view = Arată
lab-scenes = Scene
lab-variants = Variante
lab-keys = Taste

## Laws.

lab-gravity = Gravitație
lab-gravity-strength = atracție
lab-loss = Pierderi
lab-loss-strength = la ciocnire
lab-drag = Aer
lab-drag-strength = rezistență
lab-soft = Moale
lab-stiffness = constanta k
lab-tilt = înclinare
lab-degrees = { $degrees }°

## Energy.

lab-energy-kind = { $kind ->
    [kinetic] cinetică
    [spring] elastică
    [gravity] gravitațională
    [lost] disipată
    [added] primită
    [taken] cedată
   *[total] totală
}
lab-graph = Graficul energiei în ultimele cadre
lab-graph-empty = Aici apare graficul energiei.

## View.

lab-springs = Resorturi
lab-velocity = Viteză
lab-force = Forță
lab-trail = Traiectorie
lab-zoom = Lupă
lab-tips = Sfaturi
lab-echo = Ecou

## Scenes and variants.

lab-scene = cerința { $number }
lab-toy = Jucărie
lab-toy-caption = de aruncat
lab-about-scenes = Jocul a pornit de la o temă de curs cu aceste 8 cerințe. Apasă pe una ca s-o încerci.
lab-all-variants = Toate variantele deodată
lab-variant = { $variant ->
    [v1a] literă
    [v1b] cifră
    [v1c] spații
    [v3a] săgeți
    [v3b] tab
    [v3c] x și y
    [v4a] la perete
    [v4b] în centru
    [v4c] pe mijloc
    [v7a] gravitație
    [v7b] pierderi
   *[v7c] aer
}

## Keys.

lab-key = { $key ->
    [left] stânga
    [right] dreapta
    [up] sus
    [down] jos
    [space] spațiu
    [tab] tab
    [esc] esc
    [erase] șterge
    [unnamed] altă tastă
   *[other] { $key }
}
lab-key-does = { $action ->
    [colour] culoare
    [move] mută
    [resize] mărime
    [launch] lansează
    [soft] moale
    [effects] efecte
    [gravity] gravitație
    [loss] pierderi
    [drag] aer
    [afresh] de la capăt
    [dial-up] volan +1
    [dial-centre] volan 0
    [dial-down] volan -1
    [pause] pauză
    [step] pas
    [blue] albastru
    [green] verde
    [white] alb
    [count] numără
    [choose] alege
    [close] închide
    [keep] păstrează
   *[none] { "" }
}
