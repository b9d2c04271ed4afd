## Fișiere cu măsurători

table-damaged-zip = această arhivă ZIP este deteriorată sau are parolă
table-workbook = acesta este fișierul propriu al unui program de calcul tabelar; salvează-l ca CSV
table-no-numbers = nu conține niciun tabel cu numere
table-too-wide = tabelul are mai multe coloane decât limita de { $most } sau are aproape numai celule goale
table-not-number = linia { $line }: { $cell } se află printre numere, dar nu este un număr; corectează celula sau las-o goală
table-unclear-mark = linia { $line }: semnul din { $cell } poate fi zecimal sau poate grupa miile; salvează numerele cu un singur semn zecimal și fără grupare
table-ragged = linia { $line } nu are câte o celulă pentru fiecare coloană; dacă numerele au virgulă zecimală, separă celulele prin punct și virgulă sau prin tab
table-second = la linia { $line } începe alt tabel; păstrează un singur tabel în fiecare fișier

## Ajustări

fit-few-points = această ajustare are nevoie de cel puțin { $least } puncte pentru incertitudini, dar are { $found }
fit-few-x = această ajustare are nevoie de cel puțin { $least } valori diferite ale lui x
fit-negative-x = o putere nu poate fi ajustată acolo unde x este negativ
fit-no-oscillation = aceste puncte nu arată nicio oscilație; alege un interval cu cel puțin o oscilație completă
fit-unsettled = aceste puncte nu determină parametrii acestei legi
fit-no-answer = calculul nu a putut fi pornit; încearcă din nou

## Coloane și formule

study-no-column = nu există coloana { $name }; coloanele sunt { $columns }
study-empty = tabelul nu are coloane
study-unclear-column = { $name } poate însemna { $columns }; scrie titlul întreg sau numărul coloanei
study-formula = în formula { $formula }, { $cause }
study-unclear-angle = unghiul poate fi în grade sau în radiani; înmulțește-l cu deg sau cu rad
study-no-value = nu există o valoare pentru această ajustare
