## Refusals of a scene's names and margins

scene-prediction-name = { $item }: numele { $name } trebuie să înceapă cu o literă și să aibă doar litere, cifre și _, cel mult { $most } în total
scene-name-of-slider = { $item }: { $name } este deja numele unui glisor
scene-name-taken = { $item }: { $name } este deja numele unei predicții care măsoară altceva
scene-margin = { $item }: „{ $field }” cere un număr de la 0 în sus, în unitatea predicției, sau un procent precum „2%”
scene-ask-shown = „ask” numește glisorul { $name }, pe care elevul îl vede, fiindcă nu este „secret”
scene-ask-nothing = „ask” numește { $name }, dar nicio predicție și niciun glisor secret nu are acest nume

## The table of trials

table-full = tabelul are loc pentru cel mult { $rows } de rânduri și { $columns } de coloane vechi, așa că șterge mai întâi câteva rânduri
table-no-row = tabelul nu are rândul { $row }
table-damaged = tabelul de încercări este deteriorat
table-formulas = un tabel are cel mult { $most } de coloane calculate, iar o formulă cel mult { $longest } de caractere
table-step = pasul trebuie să fie mai mare decât 0
table-long-sweep = o serie are cel mult { $most } de încercări, așa că alege un pas mai mare
table-nothing-measured = scena nu măsoară nimic, așa că adaugă mai întâi o măsurătoare
table-at = La { $name } = { $value }: { $note }
table-not-measured = Într-un minut de rulare nu s-a putut măsura { $names }, așa că locul rămâne gol.
table-stopped = Rularea nu a putut măsura { $names }, așa că locul rămâne gol. { $cause }
