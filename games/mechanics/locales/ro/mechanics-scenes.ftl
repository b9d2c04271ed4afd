## Why a scene file is refused. The names of its fields, and the numbers of JSON, stay English.

scene-item-scene = scena
scene-item-body = corpul { $name }
scene-item-soft = „soft” de la { $body }
scene-item-spring = resortul { $number }
scene-item-rod = tija { $number }
scene-item-rope = firul { $number }
scene-item-hinge = articulația { $number }
scene-item-track = pista { $number }
scene-item-end = „{ $field }” de la { $link }
scene-item-arc = elementul { $number } din traseul de la { $track }
scene-item-entry = elementul { $number } din „{ $list }”

scene-not-ready = nu există nicio scenă inclusă și niciun fișier cu numele { $name }; scenele incluse sunt { $names }
scene-too-large = o scenă poate avea cel mult 1 MiB
scene-no-json = aceasta nu este o scenă, fiindcă textul JSON are o greșeală la linia { $line }, coloana { $column }
scene-no-version = aceasta nu este o scenă: îi trebuie câmpul „mechanics” cu valoarea 1 sau 2
scene-newer = scena are versiunea { $version } a formatului, deci cere un Pocketcade mai nou
scene-needs-format-2 = { $item } are { $what ->
    [time] timpul „t” în „{ $field }”
   *[field] câmpul „{ $field }”
}, care există doar în formatul 2, deci câmpul „mechanics” din fișier trebuie să fie 2
scene-no-object = { $item } trebuie să fie un obiect între acolade
scene-unknown-field = { $item } are câmpul necunoscut { $field }; câmpurile permise sunt { $known }
scene-missing = { $item } are nevoie de câmpul „{ $field }”
scene-wrong-kind = { $item }: „{ $field }” acceptă { $kind ->
    [text] un text între ghilimele
    [flag] true sau false
    [list] o listă între paranteze drepte
    [pair] două numere, de pildă [1.5, 2]
    [shape] „disc”, „box” sau „polygon”
    [end] numele unui corp, un punct, de pildă [1.5, 2], sau un obiect cu „body” și „at”
    [names] o listă cu nume de corpuri, între paranteze drepte
    [hinged] numele unui corp sau numele a două corpuri
    [points] o listă de puncte, de pildă [[0, 0], [2, 0], [0, 1]]
    [path] o listă care începe cu un punct și continuă cu puncte și arce
    [values] un obiect cu cel mult 40 de nume și valori
   *[number] un număr fără ghilimele, de pildă 1.5
}, nu { $value }
scene-other-shape = { $item } are forma „{ $shape }”, deci are „{ $own }”, nu „{ $other }”
scene-too-many = scena are { $count ->
    [few] { $count }
   *[other] { $count } de
} { $things ->
    [bodies] corpuri
    [soft-bodies] corpuri moi
    [springs] resorturi
    [rods] tije
    [ropes] fire
    [hinges] articulații
    [tracks] piste
    [links] resorturi, tije, fire și articulații
    [pulleys] scripeți pe același fir
    [pieces] porțiuni într-o pistă
    [path] elemente într-un „path”
    [points] puncte într-un poligon
    [sliders] glisoare
   *[other] elemente în „{ $things }”
}, dar încap cel mult { $most }
scene-range = { $item }: „{ $label }” este { $value }, dar trebuie să fie între { $low } și { $high }
scene-not-positive = { $item }: „{ $label }” este { $value }, dar trebuie să fie peste 0
scene-nameless = corpul { $number } are nevoie de un nume cu 1 până la 100 de caractere
scene-same-name = două corpuri au numele { $name }
scene-fixed-moving = corpul { $name } este fix, deci nu poate avea viteză sau rotație
scene-too-fast = corpul { $name }: „velocity” și „spin” îi mișcă un punct cu { $speed } m/s, dar limita este { $most }
scene-no-body = { $item } se prinde de { $name }, dar niciun corp nu are acest nume
scene-loop = { $item } are ambele capete pe { $name }
scene-rod-misfit = { $item } are „length” { $length }, dar între capete sunt { $distance } m
scene-overlap = corpurile { $first } și { $second } se suprapun cu { $depth }
scene-outside = corpul { $name } se află în afara camerei
scene-no-look = { $item } are aspectul necunoscut { $name }; „look” poate fi { $looks }
scene-link-name = { $item } nu poate avea numele { $name }: îi trebuie între 1 și 100 de caractere, iar nicio altă legătură nu îl poate avea
scene-not-convex = corpul { $name } are nevoie în „points” de 3 până la 12 puncte, date în ordine pe un contur convex
scene-not-rigid = corpul { $name } este moale, deci nu poate avea „{ $field }”
scene-not-pulley = { $item } trece peste { $name }, care nu este un disc rigid
scene-no-side = { $item } ar putea trece pe oricare parte a corpului { $name }, fiindcă acesta este în linie cu vecinii lui
scene-inside-pulley = { $item } trece peste { $name }, deci nu poate duce și la un punct din interiorul lui
scene-jammed = motorul de la { $item } nu se poate roti, fiindcă alte legături îi blochează corpurile
scene-empty-track = { $item } nu are lungime
scene-on-track = { $item } trece prin corpul { $name }
scene-slider-range = { $item } are nevoie de „value” în intervalul „range” și de „step” mai mare decât 0
scene-value-name = { $name } nu poate denumi o valoare: trebuie să fie un singur cuvânt, folosit o singură dată și diferit de „t”
scene-formula = { $item }: în formula pentru „{ $field }”, { $cause }
scene-formula-long = sunt peste { $most ->
    [few] { $most } caractere
   *[other] { $most } de caractere
}
scene-formula-name = { $name } nu înseamnă nimic
scene-formula-short = lipsește ceva la sfârșit
scene-formula-at = { $rest } nu se poate citi
scene-rod-moved = Corpul { $name } a fost mutat cu { $distance }, ca să se potrivească cu lungimea unei tije sau a unui fir.
scene-rod-velocity = O legătură nu permite viteza dată corpului { $name }, care pornește cu { $x } pe orizontală și { $y } pe verticală.
