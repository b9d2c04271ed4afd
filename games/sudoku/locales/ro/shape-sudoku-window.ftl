## Beside the grid.

sudoku-view-shape = Forma { $shape }
sudoku-view-clear = Șterge
sudoku-view-notes = Notițe
sudoku-view-undo = Anulează
sudoku-view-redo = Refă
sudoku-view-hint = Indiciu
sudoku-view-apply = Aplică
sudoku-view-close = Închide
sudoku-view-tint =
    { $digits ->
        [yes] Cifre color
       *[no] Forme color
    }
sudoku-view-digits = Cifre
sudoku-view-fold = Înapoi la forme
sudoku-view-full-but-wrong = Plină, dar cu greșeli
sudoku-view-left = încă { $count }
sudoku-view-nudge = Pont
sudoku-view-more = Altele
sudoku-view-play = Joacă
sudoku-view-more-givens = Mai adaugă
sudoku-view-edit-givens = Modifică grila
sudoku-view-fill-notes = Notează tot
sudoku-view-shape-first =
    { $digits ->
        [yes] Întâi cifra
       *[no] Întâi forma
    }
sudoku-view-print = Tipărește
sudoku-view-print-how-many = Tipărește grila singură sau urmată de altele noi, la fel. Soluțiile sunt la sfârșit.
sudoku-view-print-count =
    { $count ->
        [one] Doar ea
        [few] { $count } grile
       *[other] { $count } de grile
    }
sudoku-view-print-making = Se pregătesc grilele: { $done } din { $count }…
sudoku-view-cancel = Renunță
sudoku-view-zoom = Mărește
sudoku-view-keys = c | colț, culoare
sudoku-view-pen-centre = Centru
sudoku-view-pen-corner = Colț
sudoku-view-pen-colour = Culoare
sudoku-view-pen-next = Apasă pentru următorul fel de semn
sudoku-view-colour =
    { $colour ->
        [1] Portocaliu
        [2] Albastru
        [3] Verde
        [4] Roz
        [5] Gri
       *[6] Galben
    }
sudoku-view-colour-on =
    { $is_cell ->
        [yes] Pe celulă sau pe o notiță…
       *[no] Pe notița { $note }…
    }
sudoku-view-whole-cell = Celula
sudoku-view-lesson = Lecție
sudoku-view-tidy = Curățare
sudoku-view-clock = Ceas
sudoku-view-clashes = Conflicte
sudoku-view-rule =
    Nicio { $digits ->
        [yes] cifră
       *[no] formă
    } de două ori într-un { $boxes ->
        [yes] rând, într-o coloană sau într-un bloc
       *[no] rând sau într-o coloană
    }.
sudoku-view-how = Alege o celulă, apoi ce pui în ea.
sudoku-view-how-notes = Alege o celulă sau trage peste mai multe, apoi notează.
sudoku-view-how-colours = Alege o celulă sau trage peste mai multe, apoi o culoare.
sudoku-view-how-shape-first = Alege un simbol, apoi celulele lui.
sudoku-view-dot = Punctul arată ce ai pus tu.

## The grid, for screen readers.

sudoku-view-grid = Grilă
sudoku-view-cell = { $holds }.
sudoku-view-cell-corners = În colțuri: { $shapes }.
sudoku-view-cell-colour =
    { $is_cell ->
        [yes] { $colour }.
       *[no] Notița { $note }: { $colour }.
    }
sudoku-view-cell-typo = Poate fi o greșeală de scriere.
sudoku-view-cell-clash = Este în conflict.
sudoku-view-cell-selected = Este selectată.
sudoku-view-cell-proof = Indiciul se bazează pe ea.
sudoku-view-cell-gains = Indiciul pune { $shape } aici.
sudoku-view-cell-loses = Indiciul exclude { $shapes } de aici.
sudoku-view-cell-mistake = Este greșită.

## Before and after a puzzle.

sudoku-view-wheel = Șase triunghiuri în cerc, fiecare rotit altfel
sudoku-view-first-rule =
    Fiecare formă este un triunghi rotit.
    Nu o repeta în rând sau în coloană.
sudoku-view-start = Începe
sudoku-view-dealing = Se pregătește…
sudoku-view-done = Gata!
sudoku-view-another = Încă una
sudoku-view-replay = Din nou
sudoku-view-next = Mai departe
sudoku-view-again = Mai joci o dată?
sudoku-view-last-level = Ai rezolvat ultimul nivel.
sudoku-view-yes = Da
sudoku-view-no = Nu
sudoku-view-well-done = Bravo!
sudoku-view-thanks = Mulțumim!
sudoku-view-to-title = La început

## The dialog that starts another puzzle.

sudoku-view-new = Grilă nouă
sudoku-view-new-caption = Nou
sudoku-view-new-key = grilă nouă
sudoku-view-practice = Exersează
sudoku-view-techniques = Alege o tehnică. Primele sunt cele ușoare.
sudoku-view-variants = Variante
sudoku-view-rarer = Alte opțiuni
sudoku-view-more-puzzles = Mai multe grile…
sudoku-view-kept = Grila ta se păstrează dacă începi alta.
sudoku-view-unfinished =
    { $more ->
        [yes] Continuă o grilă. Cele mai vechi sunt la Toate jocurile.
       *[no] Continuă o grilă
    }
sudoku-view-variant-techniques = Pentru killer, neregulat și X
sudoku-view-calendar = Calendar
sudoku-view-calendar-key = Bifa arată o zi rezolvată, iar punctul una rezolvată la alt nivel sau cu alte reguli.
sudoku-view-day-solved = Rezolvată
sudoku-view-day-otherwise = Rezolvată la alt nivel sau cu alte reguli
sudoku-view-year-before = Cu un an înainte
sudoku-view-month-before = Luna anterioară
sudoku-view-month-after = Luna următoare
sudoku-view-year-after = Cu un an mai târziu
sudoku-view-month =
    { $month ->
        [1] ianuarie
        [2] februarie
        [3] martie
        [4] aprilie
        [5] mai
        [6] iunie
        [7] iulie
        [8] august
        [9] septembrie
        [10] octombrie
        [11] noiembrie
       *[12] decembrie
    } { $year }
sudoku-view-weekday =
    { $day ->
        [0] lun
        [1] mar
        [2] mie
        [3] joi
        [4] vin
        [5] sâm
       *[6] dum
    }
sudoku-view-trend = Evoluția timpilor tăi, de la cel mai vechi: { $times }
sudoku-view-history = Istoric
sudoku-view-earlier = Grile anterioare
sudoku-view-back = Înapoi
sudoku-photo = Dintr-o poză
sudoku-photo-reading = Se citește poza…
sudoku-photo-refused = Nu se poate citi: { $cause }.
sudoku-photo-marking = { $found ->
    [yes] Trage inelele în colțurile grilei și apasă Citește.
   *[no] Nu s-a găsit nicio grilă de 9×9. Trage inelele în colțurile ei și apasă Citește.
}
sudoku-photo-status = { $solutions ->
    [one] { $doubtful ->
        [0] Are o singură soluție. Compară cifrele cu cele tipărite și apasă Joacă.
       *[other] Verifică celulele cu semnul întrebării: atinge una, apoi cifra ei.
    }
    [none] Nu are soluție. Atinge o celulă citită greșit, apoi cifra ei.
    [full] Grila este deja completă.
   *[multiple] Are mai multe soluții. Atinge o celulă a cărei cifră lipsește.
}
sudoku-photo-read = Citește
sudoku-photo-another = Altă poză
sudoku-photo-corners = Colțuri
sudoku-photo-empty = Goală
sudoku-photo-picture = Poza ta
sudoku-photo-grid = Grila citită
sudoku-photo-keys = Săgețile aleg o celulă, iar o cifră o corectează
sudoku-photo-corner = Colțul { $number }
sudoku-photo-corner-at = { $x }% spre dreapta, { $y }% în jos
sudoku-photo-cell = { $digit ->
    [0] goală
   *[other] { $digit }
}{ $marked ->
    [yes] , nesigură
   *[no] {""}
}
sudoku-view-own = Grila ta
sudoku-view-own-hint = Lipește-o sau scrie-o aici, cu . sau 0 în celulele goale

## For a screen reader.

access-sudoku-front = Așa încep nivelurile cu forme. Există butoane pentru Sudoku obișnuit, killer și grila zilei.
access-board = Grila are { $size } rânduri și { $size } coloane.
