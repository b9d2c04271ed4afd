## Fișiere cu măsurători

table-damaged-zip = această arhivă ZIP este deteriorată sau are parolă
table-workbook = acesta este fișierul propriu al unui program de calcul tabelar; salvează-l ca CSV
table-no-numbers = nu conține niciun tabel cu numere
table-too-wide = tabelul are mai multe coloane decât limita de { $most } sau are aproape numai celule goale
table-not-number = linia { $line }: { $cell } se află printre numere, dar nu este un număr; corectează celula sau las-o goală
table-unclear-mark = linia { $line }: semnul din { $cell } poate fi zecimal sau poate grupa miile; salvează numerele cu un singur semn zecimal și fără grupare
table-other-unit = linia { $line }: { $cell } nu are unitatea coloanei sale; dă toate numerele din coloană în aceeași unitate
table-ragged = linia { $line } nu are câte o celulă pentru fiecare coloană; dacă numerele au virgulă zecimală, separă celulele prin punct și virgulă sau prin tab
table-second = la linia { $line } începe alt tabel; păstrează un singur tabel în fiecare fișier

## Ajustări

fit-few-points = această ajustare are nevoie de cel puțin { $least } puncte pentru incertitudini, dar are { $found }
fit-few-x = această ajustare are nevoie de cel puțin { $least } valori diferite ale lui x
fit-negative-x = o putere nu poate fi ajustată acolo unde x este negativ
fit-no-oscillation = aceste puncte nu arată nicio oscilație; alege un interval cu cel puțin o oscilație completă
fit-unsettled = aceste puncte nu determină parametrii acestei legi
fit-out-of-range = niciun punct nu este în interval; { $x } merge de la { $from } la { $to }
fit-no-pairs = niciun rând nu are numere atât în { $x }, cât și în { $y }; unitatea se scrie în titlul coloanei
fit-no-answer = calculul nu a putut fi pornit; încearcă din nou

## Coloane și formule

study-no-column = nu există coloana { $name }; coloanele sunt { $columns }
study-empty = tabelul nu are coloane
study-unclear-column = { $name } poate însemna { $columns }; scrie titlul întreg sau numărul coloanei
study-formula = în formula { $formula }, { $cause }
study-unclear-angle = unghiul poate fi în grade sau în radiani; înmulțește-l cu deg sau cu rad
study-no-value = nu există o valoare pentru această ajustare

## Măsurători reale în fereastră

measured-switch = Date reale
measured-choose = Deschide un fișier
measured-paste = Lipește
measured-remove = Șterge tabelul
measured-bring-back = Readu tabelul
measured-not-in-link = Linkul a fost copiat. Conține scena și determinările ei, dar nu și datele reale. Pe acestea le poți trimite ca CSV.
measured-others = Alege alt tabel
measured-none = Trage aici, lipește sau deschide un tabel din phyphox, din Tracker sau dintr-o foaie de calcul. Poate fi CSV, text sau arhiva ZIP din phyphox.
measured-lost = Numerele acestui tabel nu se află în salvările de aici. Reîncarcă sau deschide din nou fișierul lui.
measured-reading = Se citește fișierul…
measured-refused = { $name } nu s-a deschis: { $cause }.
measured-too-many = are mai multe numere decât se pot păstra, adică { $most }
measured-pasted = Tabel lipit
measured-file = tabel
measured-open = Este deschis { $name }.
measured-lay = Suprapune peste simulare
measured-line = { $name } măsurat
measured-other-unit = Măsurătoarea este în { $own }, iar acest grafic este în { $graph }.
measured-shift = Decalaj în timp
measured-offset = Decalaj vertical
measured-line-up = Aliniază
measured-take-off = Scoate
