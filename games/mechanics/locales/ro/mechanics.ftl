mechanics-title = Mecanică
mechanics-untitled = Scena mea
mechanics-switch-hide = Mecanica ascunde răspunsurile
mechanics-keys =
    g | pornește
    p | pauză
    {". ,"} | pas
    n | resetează
    săgeți | glisoare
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
   *[other] { $name }
}
mechanics-refused = Nu se poate: { $cause }.
mechanics-no-slider = scena nu are glisorul { $name }
mechanics-slider-range = „{ $label }” ia valori între { $low } și { $high }
mechanics-no-pointer = scena nu are nimic la { $pointer }
mechanics-unchecked = Scena a fost modificată, așa că formulele ei nu mai sunt verificate.
mechanics-not-measured = Fără acel corp nu se mai măsoară: { $labels }. Anularea le readuce.
mechanics-stop-fast = Oprit: corpul { $name } ar depăși 200 m/s.
mechanics-stop-overlap = Oprit: corpul { $name } ar intra în ceea ce atinge.
mechanics-stop-crushed = Oprit: corpul { $name } ar fi strivit.
mechanics-stop-inexact = Oprit: bilanțul energiei nu s-ar închide în cadrul următor.
mechanics-stop-hard = Oprit: calculul cadrului următor ar dura prea mult.

mechanics-body = { $stem ->
    [ball] bila{ $number }
    [block] blocul{ $number }
    [bob] bila{ $number }
    [box] cutia{ $number }
    [cart] căruciorul{ $number }
    [disc] discul{ $number }
    [elbow] articulația{ $number }
    [heavy] bila grea{ $number }
    [jelly] jeleul{ $number }
    [left] stânga{ $number }
    [light] bila ușoară{ $number }
    [lower-ramp] planul de jos{ $number }
    [ramp] planul înclinat{ $number }
    [right] dreapta{ $number }
    [table] suportul{ $number }
    [tip] capătul{ $number }
    [twin] bila-martor{ $number }
    [upper-ramp] planul de sus{ $number }
    [weight] corpul{ $number }
   *[other] { $name }
}

mechanics-phrase = { $key ->
    [free-fall] Căderea liberă
    [free-fall-question] O bilă grea cade mai repede decât una ușoară?
    [free-fall-answer] Doar dacă aerul opune rezistență. În vid, toate corpurile cad cu aceeași accelerație.
    [projectile] Aruncarea oblică
    [projectile-question] Sub ce unghi ajunge bila cel mai departe?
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
    [bounce] Restituirea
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
    [acceleration] Accelerația
    [amplitude] Amplitudinea
    [block] Blocul
    [block-acceleration] Accelerația blocului
    [both] Ambele
    [damping] Amortizarea
    [difference] Diferența
    [disc] Discul
    [disc-acceleration] Accelerația discului
    [displacement] Elongația
    [distance] Distanța
    [drag] Rezistența aerului
    [drop-height] Înălțimea
    [exact-period] Perioada exactă
    [first-ball] Prima bilă
    [first-rebound] Primul salt
    [force] Forța
    [friction] Coeficient de frecare
    [gravity] Gravitația
    [greatest-height] Înălțimea maximă
    [heavy] Bila grea
    [heavy-mass] Masa bilei grele
    [heavy-speed] Bila grea după 0,7 s
    [height] Înălțimea
    [kinetic-after] Energia cinetică finală
    [last-ball] Ultima bilă
    [launch-angle] Unghiul
    [launch-speed] Viteza inițială
    [left] Stânga
    [length] Lungimea
    [lifted] Bile ridicate
    [light] Bila ușoară
    [light-speed] Bila ușoară după 0,7 s
    [mass] Masa
    [momentum-after] Impulsul final
    [period] Perioada
    [radius] Raza
    [range] Bătaia
    [right] Dreapta
    [second-rebound] Al doilea salt
    [slope] Unghiul
    [small-period] Perioada micilor oscilații
    [speed] Viteza
    [stiffness] Constanta elastică
    [target-mass] Masa din dreapta
    [target-speed] Viteza din dreapta
    [total-energy] Energia totală
   *[other] { $text }
}

## For a screen reader.

access-room = Camera are lățimea de { $width } și înălțimea de { $height }.
access-moving = Corpuri libere: { $bodies }.
access-fixed = Corpuri fixe: { $bodies }.
access-more-bodies = încă { $count }
access-spring = Un resort leagă { $first } de { $second }.
access-rod = O tijă leagă { $first } de { $second }.
access-fixed-point = un punct fix
access-chosen = Ai ales: { $kind ->
    [spring] resortul { $name }
    [rod] tija { $name }
   *[body] { $name }
}.
access-slider = { $name }: { $value }.
access-energy = Energia cinetică este { $kinetic }, iar cea totală este { $total }.
