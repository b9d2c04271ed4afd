### A „simbol” is a shape or a digit. No $shape follows a line's number, as „3, 5” would misread.

## A cell brings its own „în”, which keeps a list of cells readable. A unit has its article, and is
## never put in the genitive.

place-cell = în rândul { $row }, coloana { $column }
place-row = rândul { $number }
place-column = coloana { $number }
place-rows = rândurile { $numbers }
place-columns = coloanele { $numbers }
place-along = în { $line }, { $crossings }
place-box = blocul din { $side } { $height }
place-centre-box = blocul central
place-top = sus
place-upper-middle = de deasupra mijlocului
place-middle = de la mijloc
place-lower-middle = de sub mijloc
place-bottom = jos
place-left = stânga
place-centre-left = centru-stânga
place-centre = centru
place-centre-right = centru-dreapta
place-right = dreapta
place-numbered-box = blocul { $number }
place-region = regiunea { $number }
place-regions = regiunile { $numbers }
place-extra = regiunea umbrită { $number }
place-falling = diagonala descendentă
place-rising = diagonala ascendentă
place-same =
    { $kind ->
        [row] în același rând
        [column] în aceeași coloană
        [diagonal] pe aceeași diagonală
        [box] în același bloc
        [region] în aceeași regiune
       *[cage] în aceeași cușcă
    }
place-kind =
    { $kind ->
        [row] rând
        [column] coloană
        [diagonal] diagonală
        [box] bloc
       *[region] regiune
    }
place-each = { $all }

## Conclusions.

step-place = { $why } Deci pune { $shape } { $cell }.
step-remove = { $why } Deci { $clauses }.
step-clause =
    { $count ->
        [one] { $shapes } este exclus { $cells }
       *[other] { $shapes } sunt excluse { $cells }
    }
step-clauses = { $first }; { $next }
step-in-sight = Nicio celulă aflată { $units } cu fiecare dintre ele nu îl mai poate primi.

## Reasons.

step-last-cell = În { $unit } a rămas o singură celulă goală și lipsește doar { $shape }.
step-hidden-single = În { $unit } trebuie să apară { $shape }, dar poate sta doar într-una dintre celulele goale.
step-naked-single = Doar { $shape } se potrivește { $cell }: toate celelalte simboluri apar deja { $units }.
step-naked-single-later = Doar { $shape } se potrivește { $cell }: celelalte simboluri apar deja { $units } ori au fost excluse mai devreme.
step-locked = Toate locurile pentru { $shape } din { $base } se află în { $cover }. Unul dintre ele îl va primi, așa că { $shape } nu are alt loc în { $cover }.
step-locked-single = { $why } Astfel, în { $unit } îi rămâne un singur loc.
step-hidden-subset = În { $unit }, simbolurile { $shapes } pot sta doar { $cells }. Ele ocupă acele celule și nu mai lasă loc altui simbol.
step-hidden-subset-single = { $why } Astfel, în { $unit } rămâne un singur loc pentru { $shape }.
step-naked-subset = Celulele aflate { $cells } pot primi doar { $shapes }. Împreună, ele folosesc aceste simboluri și nu lasă niciunul pentru celelalte celule din { $unit }.
step-fish =
    Toate locurile pentru { $shape } din { $bases } se află în { $covers }. Oricum l-ai așeza, { $kind ->
        [row] fiecare dintre aceste coloane îl primește într-unul dintre aceste rânduri
       *[column] fiecare dintre aceste rânduri îl primește într-una dintre aceste coloane
    }.
step-links =
    Atât { $first }, cât și { $second } au nevoie de { $shape }, dar numai { $first_kind ->
        [row] unul
        [box] unul
       *[other]
            { $second_kind ->
                [row] unul
                [box] unul
               *[other] una
            }
    } îl poate avea în { $bridge }. Celelalte locuri ale lor sunt { $cells }. Unul dintre acestea îl primește. { $sight }
step-wing = Poți pune doar { $shape } sau { $link } { $tip }. Dacă pui { $link }, atunci { $cells } rămân doar { $shapes }. În ambele cazuri, { $shape } ajunge într-una dintre celulele aflate { $ends }. { $sight }
step-grave = Fără { $shape } { $cells }, orice celulă goală ar avea două simboluri posibile, iar orice simbol ar avea două locuri în fiecare { $units }. O astfel de grilă nu are niciodată soluție unică, dar a ta are.
step-grave-shared = { $why } Una dintre acele celule primește { $shape }. { $sight }
step-loop =
    Dacă { $cells } ar sta doar { $shapes }, cele două s-ar putea schimba între ele, iar grila ar avea încă o soluție. Doar { $count ->
        [one] celula aflată { $roof } poate
       *[other] celulele aflate { $roof } pot
    } împiedica acest lucru. { $then }
step-loop-cell = Acea celulă primește un al treilea simbol.
step-loop-shared = Una dintre ele primește { $shape }. { $sight }
step-loop-locked = Una dintre ele primește { $shape }, care nu are alt loc în { $unit }, iar cealaltă primește un al treilea simbol.
step-loop-subset =
    Una dintre ele primește { $thirds }. Împreună cu { $count ->
        [one] celula aflată
       *[other] celulele aflate
    } { $cells }, ea folosește simbolurile { $shapes } din { $unit }.
step-shared-peers = În { $unit }, singurele locuri pentru { $shape } sunt { $cells }. Unul dintre ele îl primește. { $sight }

## Cages.

step-lone-cage = Această cușcă are o singură celulă, iar suma ei este { $sum }.
step-last-in-cage = În această cușcă a rămas o singură celulă goală. Suma cuștii este { $sum } și până acum are { $filled }, așa că lipsește { $shape }.
step-cage = Cușca aflată { $cell } trebuie să dea suma { $sum } fără să repete vreo cifră. { $ways }
step-cage-rest = Celulele goale din cușca aflată { $cell } trebuie să dea suma { $sum } fără să repete vreo cifră. { $ways }
step-plus = { $first }+{ $next }
step-ways =
    { $count ->
        [one] Singura variantă care se mai potrivește acolo este { $ways }.
       *[other] Variantele care se mai potrivesc acolo sunt { $ways }.
    }
step-ways-counted =
    Acolo se mai potrivesc { $count ->
        [few] { $count } variante
       *[other] { $count } de variante
    }.
step-cage-unused =
    { $why } Astfel, { $count ->
        [one] cifra { $shapes } rămâne nefolosită
       *[other] cifrele { $shapes } rămân nefolosite
    }.
step-cage-misfit = { $why } Cu unele notițe, celelalte celule n-ar mai putea completa suma.
step-cage-needs = { $why } În orice caz, cușca are nevoie de { $shapes }.
step-cage-single = { $why } Doar una dintre celulele ei îl poate primi.
step-cage-house = { $why } Toate locurile ei pentru { $shapes } se află în { $units }, așa că celelalte celule de acolo nu pot primi { $shapes }.
step-cage-peers = { $why } Îl primește una dintre celulele aflate { $cells }. { $sight }

## Innies and outies.

step-area = Cifrele din { $area } dau împreună { $total }.
step-area-cages =
    { $count ->
        [one] Cușca marcată are suma { $sum }.
       *[other] Cuștile marcate au în total { $sum }.
    }
step-area-filled = Celelalte celule completate de acolo au în total { $sum }.
step-area-spilled = Celulele completate care ies în afară au în total { $sum }.
step-innies =
    Rămâne { $sum } pentru { $count ->
        [one] celula aflată
       *[other] celulele aflate
    } { $cells }.
step-outies =
    Este cu { $sum } prea mult, iar surplusul trebuie să fie în { $count ->
        [one] celula goală care iese în afară, aflată
       *[other] celulele goale care ies în afară, aflate
    } { $cells }.
step-difference =
    Unele celule goale rămân pe dinăuntru, iar altele ies în afară, așa că totalul aflat { $more } trebuie să fie { $sum ->
        [0] egal cu
       *[other] cu { $sum } mai mare decât
    } cel aflat { $less }.
step-balance-misfit = { $why } Cu unele notițe de acolo, socoteala n-ar mai putea ieși.

## Leftovers.

step-leftovers = Fiecare simbol apare în { $lines } de tot atâtea ori ca în { $regions }. Fără celulele lor comune, rămân două grupuri care trebuie să aibă aceleași simboluri. Unul se află { $inner }. Celălalt se află { $outer }.
step-leftovers-single = { $why } Un grup îl are pe { $shape }, iar celălalt are un singur loc pentru el.
step-leftovers-absent = { $why } Un grup nu are loc pentru { $shapes }, așa că nu are nici celălalt.

## Chains.

step-suppose = Să presupunem că pui { $shape } { $cell }.
step-then-cell = Atunci { $cell } poate sta doar { $shape }.
step-then-box = Atunci { $unit } poate avea { $shape } doar { $cell }.
step-then-row = Atunci rândul { $row } poate avea { $shape } doar în coloana { $column }.
step-then-column = Atunci coloana { $column } poate avea { $shape } doar în rândul { $row }.
step-no-shape = Acum niciun simbol nu se mai potrivește { $cell }.
step-no-place = Acum { $unit } nu mai are loc pentru { $shape }.

## Hints that are no deduction.

step-mistake = Ce ai pus în rândul { $row }, coloana { $column } este greșit. Mai întâi golește celula.
step-lost-note = Din notițele din rândul { $row }, coloana { $column } lipsește tocmai cea corectă. Mai întâi pune-o la loc.
step-beyond = Totul este corect până aici, dar pasul următor este prea greu pentru indicii.

## Rules that make no puzzle.

rules-size = grila este de { $size }×{ $size }, dar se pot juca doar grile de la 4×4 la 16×16
rules-boxes = blocurile de { $rows }×{ $columns } nu se potrivesc într-o grilă de { $size }×{ $size }
rules-map = numărul de celule este { $count } în harta regiunilor, dar { $area } în grilă
rules-region = regiunea aflată { $cell } are nevoie de { $size } celule, dar are { $count }
rules-windows = ferestrele unui windoku cer o grilă de 9×9
rules-extras = sunt mai mult de { $most } de regiuni suplimentare
rules-no-cells = o cușcă sau o regiune nu are nicio celulă
rules-outside = o cușcă sau o regiune are o celulă în afara grilei
rules-repeated = o cușcă sau o regiune conține de două ori celula aflată { $cell }
rules-overlap = două cuști se suprapun { $cell }
rules-large-cage = cușca aflată { $cell } are mai multe celule ({ $count }) decât cele { $size } cifre
rules-sum = cușca aflată { $cell } nu poate avea suma { $sum } cu numărul ei de celule ({ $count })
rules-size-not-dealt = nu se creează grile de { $size }×{ $size }; mărimile sunt de la 4 la 9, 12 și 16
rules-not-dealt =
    nu se creează grile { $rule } de { $size }×{ $size }, ci doar de { $rule ->
        [windoku] 9×9
        [killer] 6×6 și 9×9
       *[other] 6×6, 9×9, 12×12 și 16×16
    }

## Headings. The fish and the wings keep the names that Romanian players know.

technique-mistake = Greșeală
technique-hidden-single = Loc unic
technique-direct-pointing = Indicare directă
technique-direct-claiming = Revendicare directă
technique-direct-hidden-pair = Pereche ascunsă directă
technique-naked-single = Candidat unic
technique-direct-hidden-triple = Triplet ascuns direct
technique-pointing = Indicare
technique-claiming = Revendicare
technique-naked-pair = Pereche vizibilă
technique-x-wing = X-wing
technique-hidden-pair = Pereche ascunsă
technique-naked-triple = Triplet vizibil
technique-swordfish = Swordfish
technique-hidden-triple = Triplet ascuns
technique-skyscraper = Zgârie-nori
technique-two-string-kite = Zmeu cu două sfori
technique-turbot-fish = Turbot
technique-xy-wing = XY-wing
technique-grouped-turbot-fish = Turbot cu grupuri
technique-xyz-wing = XYZ-wing
technique-unique-rectangle = Dreptunghi unic
technique-unique-loop = Buclă unică
technique-naked-quad = Cvartet vizibil
technique-jellyfish = Jellyfish
technique-hidden-quad = Cvartet ascuns
technique-wxyz-wing = WXYZ-wing
technique-bivalue-grave = Impas bivalent
technique-vwxyz-wing = VWXYZ-wing
technique-uvwxyz-wing = UVWXYZ-wing
technique-x-chain = Lanț X
technique-chain = Lanț
technique-forcing-net = Rețea de deducții
technique-last-in-cage = Ultima din cușcă
technique-innies = Celule interioare
technique-outies = Celule exterioare
technique-cage-combinations = Combinațiile cuștii
technique-cage-and-house = Cușcă și zonă
technique-shared-peers = Vecini comuni
technique-leftovers = Resturi
technique-already-solved = Deja rezolvată
technique-beyond-hints = Prea greu pentru indicii
