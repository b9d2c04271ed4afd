## A „linie” is a line of the file, and a „rând” is a row of the grid.

puzzles-at-line = linia { $line }: { $cause }
puzzles-no-puzzle = nu s-a găsit nicio grilă; scrie una ca o linie de 81 de celule sau ca un tabel, cu . în celulele goale
puzzles-binary = acestea sunt date binare sau text UTF-16 fără marcaj BOM; salvează fișierul în format UTF-8
puzzles-workbook = acesta este un registru de calcul sau o arhivă, nu text; salvează grilele în format CSV
puzzles-long-line = linia depășește limita de 1 MiB
puzzles-long-xml = textul XML depășește limita de 64 MiB
puzzles-xml = textul XML este greșit
puzzles-cells = { $count ->
    [one] o celulă
    [few] { $count } celule
   *[other] { $count } de celule
}, dar o grilă are 16, 25, 36, 49, 64, 81 sau un pătrat mai mare, iar un rând are între 4 și 16
puzzles-stray = { $text } nu este o celulă; scrie o cifră de la 1 la 9 sau . pentru o celulă goală
puzzles-pencil-marks = acestea par notițe, dar nu alcătuiesc o grilă întreagă
puzzles-shape = { $shape } este prea mare pentru o grilă { $size }×{ $size }; lipsesc celule?
puzzles-rounded = grila a fost rotunjită la { $number } într-o foaie de calcul; formatează-i coloana ca text
puzzles-two-puzzles = sunt două grile diferite; pune-o pe fiecare pe linia ei
puzzles-width = acest rând are { $found ->
    [one] o celulă
    [few] { $found } celule
   *[other] { $found } de celule
}, dar rândul de pe linia { $other } are { $expected }
puzzles-unlike = acest rând nu este scris la fel ca acela de pe linia { $other }
puzzles-one-row = grila care începe aici nu este pătrată: are un rând cu { $width ->
    [one] o celulă
    [few] { $width } celule
   *[other] { $width } de celule
}
puzzles-height = grila care începe aici nu este pătrată: are { $rows ->
    [one] un rând
    [few] { $rows } rânduri
   *[other] { $rows } de rânduri
} cu câte { $width ->
    [one] o celulă
    [few] { $width } celule
   *[other] { $width } de celule
}
puzzles-empty-rows = nu este clar care rânduri goale țin de această grilă; scrie 0 în celulele lor
puzzles-solo-seed = acesta este un cod aleatoriu din Solo; copiază în schimb ID-ul jocului din dialogul „Specific”
puzzles-solo-cells = ID-ul jocului descrie { $found ->
    [one] o celulă
    [few] { $found } celule
   *[other] { $found } de celule
}, dar mărimea lui cere { $expected }
puzzles-json = textul JSON sau Python este greșit
puzzles-row-of-array = rândul { $number } are { $found ->
    [one] o celulă
    [few] { $found } celule
   *[other] { $found } de celule
}, dar celelalte au câte { $expected }
puzzles-bare-link = acest link nu conține grila, iar linkurile nu se descarcă; lipește chiar celulele
puzzles-only-solutions = această grilă este numită soluție, iar grila de rezolvat lipsește
puzzles-beside-solution = { $text }, de lângă soluție, nu este o grilă întreagă; scrie . în celulele ei goale
puzzles-misaligned = dacă spațiile sunt celulele goale ale grilei, rândurile nu se aliniază; scrie . în locul lor
puzzles-boxes = blocurile de { $rows }x{ $columns } nu acoperă exact o grilă { $size }×{ $size }
puzzles-boxes-of-jigsaw = această grilă are regiuni neregulate, pe care blocurile nu le pot înlocui
puzzles-size = grila este { $size }×{ $size }, dar se citesc doar mărimile de la 4×4 la 16×16
puzzles-alphabet = alfabetul este ambiguu, căci A poate fi 1 sau 10; scrie celulele ca numere

puzzles-lacked =
    grila are { $several ->
        [yes] regulile { $names }, pe care Pocketcade nu le are
       *[no] regula { $names }, pe care Pocketcade nu o are
    }
puzzles-rule-unstated = fișierul numește regula „{ $rule }”, dar nu o descrie într-un fel care se poate citi; folosește un ID din Solo sau JSON din f-puzzles
puzzles-json-groups = regula de la { $key } nu are o formă cunoscută; folosește un ID din Solo sau JSON din f-puzzles
puzzles-json-long = regula de la { $key } este pentru o listă prea lungă; scrie-o la fiecare grilă
puzzles-field = valoarea de la { $key } este greșită sau nu se potrivește cu grila
puzzles-regions = regiunile trebuie să acopere grila, fiecare cu câte { $size } celule
puzzles-map = aceasta pare o hartă a regiunilor, dar nu are { $size } regiuni dintr-o bucată cu câte { $size } celule
puzzles-map-alone = aceasta este o hartă a regiunilor, iar lângă ea nu este nicio grilă de aceeași mărime
puzzles-two-sums = o cușcă are două sume
puzzles-solo-cut = ID-ul jocului se termină înaintea regiunilor, a cuștilor sau a sumelor
puzzles-solo-walls = regiunile sau cuștile din ID-ul jocului nu se potrivesc cu mărimea lui
puzzles-damaged-link = grila din acest link este stricată sau trunchiată; copiază din nou linkul
puzzles-long-link = grila din acest link depășește limita de 10.000 de caractere
puzzles-short-link = acesta este un link scurt, care nu conține grila, iar linkurile nu se descarcă; lipește linkul lung din f-puzzles
puzzles-scl-link = acesta este un link scl din SudokuPad, care doar desenează regulile; lipește linkul din f-puzzles
