## The editor of Mechanics

mechanics-edit-hint = Adaugă ceva sau atinge un corp ca să-l modifici. Scena se păstrează sub titlul ei.
mechanics-undo = Anulează
mechanics-redo = Refă
mechanics-next-thing = Altul
mechanics-copy = Copiază
mechanics-delete = Șterge
mechanics-cancel = Renunță
mechanics-ceiling = Tavanul
mechanics-a-point = un punct fix
mechanics-the-room = cameră
mechanics-pins = Prinde { $body } de { $other }
mechanics-around = Trece peste { $names }.
mechanics-corner = Vârful { $number }
mechanics-formula-hint = Forța și momentul pot fi formule de timp, de pildă 2 * t sau 5 * sin(360 * t).
mechanics-contact-hint = Între două suprafețe contează frecarea mai mare și ciocnirea mai puțin elastică.
mechanics-with-unit = { $name } ({ $unit })
mechanics-add = { $kind ->
    [disc] Disc
    [box] Cutie
    [weight] Corp
    [pulley] Scripete
    [ramp] Plan
    [wedge] Pană
    [track] Pistă
    [cart] Cărucior
    [jelly] Jeleu
    [plank] Pârghie
    [hoop] Inel
    [table] Masă
    [pendulum] Pendul
    [rope] Fir
    [spring] Resort
    [rod] Tijă
    [hinge] Ax
   *[more] Altele
}
mechanics-pick = { $step ->
    [rope-first] Atinge locul de unde începe firul.
    [rope-next] Atinge pe rând scripeții, apoi locul unde se termină firul.
    [spring-first] Atinge locul de unde începe resortul.
    [spring-next] Atinge locul unde se termină resortul.
    [rod-first] Atinge locul de unde începe tija.
    [rod-next] Atinge locul unde se termină tija.
   *[hinge-first] Atinge un corp acolo unde să-i fie axul sau unde se ating două corpuri.
}
mechanics-end = { $end ->
    [from] De la:
   *[to] Până la:
} { $held }
mechanics-stretch = { $kind ->
    [line] + Drept
    [left] + Stânga
    [right] + Dreapta
    [loop] + Buclă
   *[shorten] Scurtează
}
mechanics-leg = { $line ->
    [yes] Segmentul
   *[no] Arcul
} { $number }
mechanics-field = { $name ->
    [title] Titlu
    [name] Nume
    [width] Lățime
    [height] Înălțime
    [gravity] Accelerația gravitațională
    [drag] Coeficient de rezistență
    [walls] Pereți
    [pace] Ritmul timpului
    [attraction] Constanta G
    [all] Alte valori
    [fixed] Fix
    [soft] Moale
    [hinged] Cu ax
    [its-hinge] Axul lui
    [collides] Se ciocnește
    [sticky] Lipicios
    [mass] Masă
    [inertia] Moment de inerție
    [angle] Unghi
    [slope] Înclinare
    [turn] Arc
    [turn-by] Rotește cu
    [friction] Coeficient de frecare
    [static_friction] Coeficient de frecare statică
    [bounce] Coeficient de restituire
    [stiffness] Constantă elastică
    [damping] Amortizare
    [length] Lungime
    [radius] Rază
    [spin] Viteză unghiulară
    [vx] Viteză x
    [vy] Viteză y
    [fx] Forță x
    [fy] Forță y
    [torque] Momentul forței
    [motor-on] Motor
    [motor] Viteza motorului
    [swing] Unghi inițial
    [launch-speed] Viteză de lansare
    [launch-angle] Unghi de lansare
    [question] Întrebare
    [label] Etichetă
    [unit] Unitate
    [low] De la
    [high] Până la
    [step] Pas
    [formula] Formulă
    [after] După
    [gone] Distanță
    [passes] La x
    [add-corner] Adaugă un vârf
    [remove-corner] Șterge un vârf
    [force] Forță
    [velocity] Viteză
    [size] Dimensiuni
    [room] Dimensiunile camerei
    [at] Poziție
    [path] Traseu
    [centre] Centru
   *[other] { $name }
}
mechanics-look = Aspect: { $look ->
    [ball] minge
    [bead] mărgea
    [block] bloc
    [bullet] glonț
    [cart] cărucior
    [crate] ladă
    [earth] Pământ
    [hoop] inel
    [moon] Lună
    [planet] planetă
    [plank] scândură
    [pulley] scripete
    [satellite] satelit
    [star] stea
    [weight] greutate
    [wheel] roată
   *[none] obișnuit
}
mechanics-thing = { $kind ->
    [spring] resortul { $number }
    [rod] tija { $number }
    [rope] firul { $number }
    [hinge] articulația { $number }
   *[track] pista { $number }
}
access-chosen = Ai ales: { $name }.
