mechanics-title = Mecanică
mechanics-untitled = Scena mea
mechanics-switch-hide = Mecanica ascunde răspunsurile
mechanics-run-keys =
    g | pornește
    p | pauză
    {". ,"} | pas
    n | resetează
    săgeți | glisoare
mechanics-keys =
    { mechanics-run-keys }
    {"[ ]"} | scene
mechanics-spoken = { $title }, { $motion ->
    [running] în mișcare
    [paused] în pauză la { $time }
   *[waiting] gata de pornire
}.
mechanics-figure = { $value }{ $unit }
mechanics-time = Timp
mechanics-predicted = { $checked ->
    [no] Neverificat
   *[yes] Calculat
}
mechanics-measured = Măsurat
mechanics-energy = Energie
mechanics-quantity = { $name ->
    [kinetic] Cinetică
    [elastic] Elastică
    [gravity] Gravitațională
    [lost] Disipată
    [added] Primită
    [total] Totală
    [speed] Viteză
    [normal] Normala
    [friction] Forța de frecare
   *[other] { $name }
}
mechanics-refused = Nu se poate: { $cause }.
mechanics-no-slider = scena nu are glisorul { $name }
mechanics-slider-range = „{ $label }” ia valori între { $low } și { $high }
mechanics-no-pointer = scena nu are nimic la { $pointer }
mechanics-unchecked = Scena a fost modificată, așa că formulele ei nu mai sunt verificate.
mechanics-not-measured = Fără acel element nu se mai măsoară: { $labels }. Anularea le readuce.
mechanics-stop-fast = Oprit: corpul { $name } ar depăși { $most }.
mechanics-stop-overlap = Oprit: corpul { $name } ar intra în ceea ce atinge.
mechanics-stop-crushed = Oprit: corpul { $name } ar fi strivit.
mechanics-stop-drive = Oprit: formula unei forțe sau a unui moment nu dă un număr.
mechanics-stop-inexact = Oprit: bilanțul energiei nu s-ar închide în cadrul următor.
mechanics-stop-hard = Oprit: calculul cadrului următor ar dura prea mult.

# What an import has added.
mechanics-stored-scenes = { $count ->
    [one] o scenă de mecanică
    [few] { $count } scene de mecanică
   *[other] { $count } de scene de mecanică
}
mechanics-stored-tables = { $count ->
    [one] un tabel cu date reale
    [few] { $count } tabele cu date reale
   *[other] { $count } de tabele cu date reale
}

mechanics-body = { $stem ->
    [ball] bila{ $number }
    [bead] mărgeaua{ $number }
    [block] blocul{ $number }
    [bob] bila{ $number }
    [box] cutia{ $number }
    [bullet] glonțul{ $number }
    [cart] căruciorul{ $number }
    [crate] lada{ $number }
    [disc] discul{ $number }
    [Earth] Pământul{ $number }
    [elbow] articulația{ $number }
    [fixed-pulley] scripetele fix{ $number }
    [heavy] bila grea{ $number }
    [hinge] articulația{ $number }
    [hoop] inelul{ $number }
    [jelly] jeleul{ $number }
    [left] stânga{ $number }
    [lever] pârghia{ $number }
    [light] bila ușoară{ $number }
    [load] sarcina{ $number }
    [lower-ramp] planul de jos{ $number }
    [middle] mijloc{ $number }
    [moving-pulley] scripetele mobil{ $number }
    [pivot] axul{ $number }
    [planet] planeta{ $number }
    [plank] scândura{ $number }
    [pulley] scripetele{ $number }
    [ramp] planul înclinat{ $number }
    [right] dreapta{ $number }
    [rod] tija{ $number }
    [rope] firul{ $number }
    [satellite] satelitul{ $number }
    [spring] resortul{ $number }
    [string] firul{ $number }
    [Sun] Soarele{ $number }
    [table] suportul{ $number }
    [tip] capătul{ $number }
    [twin] bila-martor{ $number }
    [upper-ramp] planul de sus{ $number }
    [wedge] pana{ $number }
    [weight] corpul{ $number }
    [wheel] roata{ $number }
   *[other] { $name }
}

mechanics-phrase = { $key ->
    [free-fall] Căderea liberă
    [free-fall-question] O bilă grea cade mai repede decât una ușoară?
    [free-fall-answer] Doar dacă aerul opune rezistență. În vid, toate corpurile cad cu aceeași accelerație.
    [projectile] Aruncarea oblică
    [projectile-question] Sub ce unghi trebuie aruncată bila ca să ajungă cel mai departe?
    [projectile-answer] La 45°. Bila-martor arată că urcarea și coborârea nu depind de mișcarea pe orizontală.
    [second-law] Principiul al doilea
    [second-law-question] Ce se întâmplă dacă dublezi forța? Dar dacă dublezi masa?
    [second-law-answer] O forță dublă dublează accelerația, iar o masă dublă o înjumătățește.
    [ramp] Planul înclinat
    [ramp-question] La ce unghi începe blocul să alunece?
    [ramp-answer] Când tg α depășește μ, oricare ar fi masa.
    [rolling] Rostogolirea
    [rolling-question] Cine câștigă: blocul care alunecă sau discul care se rostogolește?
    [rolling-answer] Blocul. O treime din energia cinetică a discului este de rotație, oricât de mare ar fi el.
    [collisions] Ciocniri
    [collisions-question] Ce se conservă în orice ciocnire: impulsul, energia cinetică sau ambele?
    [collisions-answer] Impulsul se conservă mereu. Energia cinetică, doar în ciocnirea perfect elastică (e = 1).
    [cradle] Pendulul lui Newton
    [cradle-question] Ridici o bilă, apoi două. Câte sar la celălalt capăt?
    [cradle-answer] Tot atâtea câte ai ridicat. Așa se conservă și impulsul, și energia.
    [bounce] Coeficientul de restituire
    [bounce-question] Cum este fiecare înălțime față de cea dinainte?
    [bounce-answer] Raportul lor este mereu același: pătratul coeficientului de restituire.
    [spring] Pendulul elastic
    [spring-question] Cum se schimbă perioada la o masă de patru ori mai mare?
    [spring-answer] Se dublează. La un k de patru ori mai mare, se înjumătățește. Amortizarea abia o schimbă.
    [pendulum] Pendulul simplu
    [pendulum-question] De ce anume depinde perioada: de lungime, de amplitudine sau de masă?
    [pendulum-answer] Depinde de lungime; de amplitudine, doar când este mare; de masă, deloc.
    [double-pendulum] Pendulul dublu
    [double-pendulum-question] Pornesc aproape la fel. Se mișcă la fel și mai târziu?
    [double-pendulum-answer] Doar la oscilații mici. La cele mari se despart repede, dar energia se conservă.
    [jelly] Jeleu
    [jelly-question] Unde se duce energia jeleului când aterizează?
    [jelly-answer] În deformare și oscilații, iar de acolo în căldură. Totalul nu se schimbă.
    [pile] Multe jeleuri
    [pile-question] Aruncă-le încoace și încolo. Se mai conservă energia?
    [pile-answer] Da. Dacă scazi lucrul mecanic al mâinii tale, totalul rămâne cel de la început.
    [chapter-motion] Mișcarea
    [chapter-forces] Forțe
    [chapter-gravitation] Gravitația
    [chapter-energy] Lucru mecanic și energie
    [chapter-momentum] Impulsul
    [chapter-oscillations] Oscilații și unde
    [friction-title] Frecarea
    [friction-question] Tragi tot mai tare. Ce face forța de frecare?
    [friction-answer] Crește odată cu forța ta, până la o limită. Apoi lada pornește, iar frecarea scade.
    [atwood] Mașina lui Atwood
    [atwood-question] Tensiunea din fir este cât greutatea corpului mai greu?
    [atwood-answer] Este mai mică, altfel corpul n-ar coborî. Un scripete greu micșorează accelerația.
    [tackle] Scripetele mobil
    [tackle-question] O forță de două ori mai mică ridică sarcina. Faci un lucru mecanic mai mic?
    [tackle-answer] Nu. Forța este jumătate, dar tragi de două ori mai mult fir, deci lucrul mecanic este același.
    [lever] Pârghia
    [lever-question] Unde trebuie agățat corpul de 1 kg ca pârghia să stea în echilibru?
    [lever-answer] Acolo unde momentele forțelor sunt egale: o greutate pe jumătate cere un braț dublu.
    [hooke] Legea lui Hooke
    [hooke-question] Cât se alungește resortul sub o sarcină dublă?
    [hooke-answer] De două ori mai mult. Alungirea este greutatea împărțită la constanta elastică.
    [circle] Mișcarea circulară
    [circle-question] Cu ce viteză trebuie să pornească bila ca să facă un cerc întreg?
    [circle-answer] Pentru o rotație completă trebuie v² = 5gL. Jos, tensiunea este cu 6mg mai mare decât sus.
    [loop] Bucla
    [loop-question] De la ce înălțime minimă parcurge bila toată bucla?
    [loop-answer] De la 2,5 raze. Înălțimea buclei nu ajunge, fiindcă bila are nevoie de viteză și sus.
    [ballistic] Pendulul balistic
    [ballistic-question] Poți afla viteza glonțului din înălțimea la care urcă blocul?
    [ballistic-answer] Da. În ciocnire se conservă impulsul, iar la urcare se conservă puțina energie rămasă.
    [plank] Pendulul fizic
    [plank-question] Unde trebuie pus axul ca scândura să oscileze cel mai repede?
    [plank-answer] La 0,29 din lungime față de mijloc, adică aici la 0,7 m. Masa nu contează.
    [resonance] Rezonanța
    [resonance-question] Aceeași forță le scutură pe toate trei. Care oscilează cel mai tare?
    [resonance-answer] Cel a cărui frecvență proprie este a forței: 0,5 Hz, 1 Hz și 1,5 Hz, de la stânga la dreapta.
    [standing-wave] Unde staționare
    [standing-wave-question] Cum se schimbă frecvența dacă dublezi numărul de ventre?
    [standing-wave-answer] Aproape se dublează, la fel ca la o tensiune de patru ori mai mare. Nodurile stau pe loc.
    [satellite] Satelitul
    [satellite-question] Cu ce viteză nu mai cade pe Pământ și cu ce viteză evadează?
    [satellite-answer] La 2000 km, cu 6,9 km/s descrie un cerc, iar cu 9,8 km/s, de √2 ori mai mult, nu se mai întoarce.
    [kepler] Legile lui Kepler
    [kepler-question] O orbită mai turtită face anul mai lung?
    [kepler-answer] Nu, contează doar semiaxa mare: T² = a³. Lângă Soare planeta merge mai repede și mătură arii egale.
    [acceleration] Accelerația
    [altitude] Altitudinea
    [amplitude] Amplitudinea
    [bead-mass] Masa unei mărgele
    [block] Blocul
    [block-acceleration] Accelerația blocului
    [block-mass] Masa blocului
    [both] Ambele
    [bottom-speed] Viteza jos
    [bottom-tension] Tensiunea jos
    [breakaway] Forța la pornire
    [bullet-mass] Masa glonțului
    [bullet-speed] Viteza glonțului
    [damping] Amortizarea
    [difference] Diferența
    [disc] Discul
    [disc-acceleration] Accelerația discului
    [displacement] Elongația
    [distance] Distanța
    [double-stretch] Cu sarcină dublă
    [drag] Coeficient de rezistență
    [driving-frequency] Frecvența forței
    [drop-height] Înălțimea
    [eccentricity] Excentricitatea
    [exact-period] Perioada exactă
    [far-altitude] Altitudinea în partea opusă
    [far-sweep] Aria pe an, departe
    [first-ball] Prima bilă
    [first-rebound] Primul salt
    [force] Forța
    [fourth-bead] A patra mărgea
    [frequency] Frecvența
    [friction] Coeficient de frecare
    [friction-force] Forța de frecare
    [gravity] Accelerația gravitațională
    [greatest-height] Înălțimea maximă
    [harmonic] Armonica
    [heavy] Bila grea
    [heavy-mass] Masa bilei grele
    [heavy-speed] Bila grea după 0,7 s
    [height] Înălțimea
    [kinetic-after] Energia cinetică finală
    [last-ball] Ultima bilă
    [launch-angle] Unghiul
    [launch-speed] Viteza inițială
    [left] Stânga
    [left-amplitude] Amplitudinea din stânga
    [left-arm] Brațul stâng
    [left-mass] Masa corpului din stânga
    [left-tension] Tensiunea din stânga
    [length] Lungimea
    [lifted] Bile ridicate
    [lifting-speed] Viteza de ridicare
    [light] Bila ușoară
    [light-speed] Bila ușoară după 0,7 s
    [load] Sarcina
    [load-height] Urcarea sarcinii
    [loop-height] Înălțimea în buclă
    [loop-radius] Raza buclei
    [lost-energy] Căldura degajată
    [mass] Masa
    [middle] Mijloc
    [middle-amplitude] Amplitudinea din mijloc
    [middle-bead] Mărgeaua din mijloc
    [momentum-after] Impulsul final
    [near-sweep] Aria pe an, aproape
    [net-torque] Momentul rezultant
    [normal-force] Normala
    [period] Perioada
    [period-in-years] Perioada în ani
    [pivot-distance] Axul față de mijloc
    [pull] Forța de tracțiune
    [pulley-mass] Masa scripetelui
    [radius] Raza
    [range] Bătaia
    [right] Dreapta
    [right-amplitude] Amplitudinea din dreapta
    [right-arm] Brațul drept
    [right-mass] Masa corpului din dreapta
    [rope-out] Fir tras
    [rope-pulled] Fir tras pentru 1 m
    [second-rebound] Al doilea salt
    [semi-major-axis] Semiaxa mare
    [sliding-force] Frecarea la alunecare
    [sliding-friction] Coeficient de frecare
    [slope] Unghiul
    [small-period] Perioada micilor oscilații
    [speed] Viteza
    [speed-from-swing] Viteza din înălțime
    [static-friction] Coeficient de frecare statică
    [stiffness] Constanta elastică
    [stretch] Alungirea
    [target-mass] Masa corpului din dreapta
    [target-speed] Viteza corpului din dreapta
    [tension] Tensiunea
    [tilt] Înclinarea
    [top-normal] Normala acolo
    [top-tension] Tensiunea sus
    [total-energy] Energia totală
    [work] Lucrul mecanic pentru 1 m
   *[other] { $text }
}

## For a screen reader.

access-room = Camera are lățimea de { $width } și înălțimea de { $height }.
access-moving = Corpuri libere: { $bodies }.
access-fixed = Corpuri fixe: { $bodies }.
access-more-bodies = încă { $count }
access-spring = Un resort leagă { $first } și { $second }.
access-rod = O tijă leagă { $first } și { $second }.
access-fixed-point = un punct fix
access-slider = { $name }: { $value }.
access-energy = Energia cinetică este { $kinetic }, iar cea totală este { $total }.
