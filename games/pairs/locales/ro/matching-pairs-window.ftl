## Choosing a table.

pairs-view-choose = Alege o masă și începe
pairs-view-size = { $pairs ->
    [one] o pereche
    [few] { $pairs } perechi
   *[other] { $pairs } de perechi
}
pairs-view-more = Altele
pairs-view-deck = Cartonașe
pairs-view-players = Jucători
pairs-view-player-count =
    { $count ->
        [one] 1 jucător
       *[other] { $count } jucători
    }
pairs-view-computer = Calculator
pairs-view-way = Mod de joc
pairs-view-clock = Cu ceas
pairs-view-face-up = La vedere
pairs-view-skill =
    { $skill ->
        [easy] Începător
        [fair] Priceput
       *[perfect] Perfect
    }
pairs-view-spoken = Cu voce
pairs-view-names = Nume
pairs-view-print = Tipărește
pairs-view-no-voice = Dispozitivul nu are o voce proprie pentru { $language }, deci acele cartonașe nu se rostesc.
pairs-language =
    { $code ->
        [ar] arabă
        [bg] bulgară
        [zh] chineză
        [hr] croată
        [cs] cehă
        [da] daneză
        [nl] neerlandeză
        [en] engleză
        [fi] finlandeză
        [fr] franceză
        [de] germană
        [el] greacă
        [he] ebraică
        [hi] hindi
        [hu] maghiară
        [id] indoneziană
        [it] italiană
        [ja] japoneză
        [ko] coreeană
        [la] latină
        [nb] norvegiană
        [pl] poloneză
        [pt] portugheză
        [ro] română
        [ru] rusă
        [sr] sârbă
        [sk] slovacă
        [es] spaniolă
        [sv] suedeză
        [th] thailandeză
        [tr] turcă
        [uk] ucraineană
        [vi] vietnameză
       *[other] { $code }
    }

## The cards, for screen readers.

pairs-view-table = Cartonașe

## During a round.

pairs-view-match = O pereche!
pairs-view-miss = Nu e pereche
pairs-view-pairs = Perechi
pairs-view-found = { $found } din { $all }
pairs-view-time = Timp
pairs-view-count = { $turn ->
    [yes] { $count }, este la rând
   *[no] { $count }
}

## At its end.

pairs-view-again = Joacă din nou
pairs-view-review = Exersează-le
pairs-view-missed = Aceste perechi au fost încurcate:

## For a screen reader.

access-table = Masa are { $rows } rânduri și { $columns } coloane.
access-pairs-found = Perechi găsite: { $found } din { $count }.
access-deck = Scrie sau lipește o listă, ori adaugă imagini. Fiecare schimbare este păstrată.
access-confirm = Ca să confirmi, apasă butonul următor.
