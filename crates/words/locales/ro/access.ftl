### What is said to a screen reader, and what stands in for a pointer.

access-application = Pocketcade. Cu săgețile te miști, cu Enter alegi, iar cu Escape deschizi meniul.
access-buttons-key = Cu { $key } ajungi la butoane.
access-keys = Ajutor pentru taste
access-table = Masa are { $rows } rânduri și { $columns } coloane.
access-pairs-found = Perechi găsite: { $found } din { $count }.
access-board = Grila are { $size } rânduri și { $size } coloane.
access-presenting = Prezentarea este pornită. Cu Escape o închei.
access-draft = Dă un nume pachetului și completează-l. Apoi apasă Păstrează.
access-confirm = Ca să confirmi, apasă butonul următor.
access-hand-keys =
    săgeți | mută mâna
    Shift | pas mic
    Spațiu | obiectul următor
    Enter | apucă sau lasă
    Esc | înapoi

## Soft Square.

access-square = Pătratul este { $soft ->
    [yes] moale
   *[no] rigid
} și are chenarul { $border ->
    [blue] albastru
    [green] verde
   *[white] alb
}, iar latura lui, în pixeli, este { $side }.
access-square-motion = { $motion ->
    [running] Se mișcă.
    [paused] Este în pauză.
   *[waiting] Stă pe loc.
}
access-square-effect = { $effect ->
    [gravity] gravitația
    [loss] pierderile la ciocniri
   *[drag] rezistența aerului
}
access-square-effects = Efecte pornite: { $effects }.
access-square-energy = Energia: cinetică { $kinetic }; elastică { $spring }; gravitațională { $gravity }; disipată { $lost }; totală { $total }.

## Mechanics.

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
