pairs-title = Jocul perechilor
pairs-blurb = Întoarce câte două cartonașe și găsește toate perechile.
pairs-record = Jocul perechilor, { $level }

# What an import has added.
pairs-stored-decks = { $count ->
    [one] un pachet de cartonașe
    [few] { $count } pachete de cartonașe
   *[other] { $count } de pachete de cartonașe
}

## Ways to play, and how far a saved round has got.

pairs-way-clock = Contra cronometru
pairs-way-relaxed = Fără grabă
pairs-way-two = Doi jucători
pairs-way-computer =
    { $skill ->
        [easy] Calculator începător
        [fair] Calculator priceput
       *[perfect] Calculator perfect
    }
pairs-with-relaxed = fără grabă
pairs-with-face-up = la vedere
pairs-with-players =
    { $count ->
        [2] doi jucători
        [3] trei jucători
       *[4] patru jucători
    }
pairs-with-computer =
    { $skill ->
        [easy] calculator începător
        [fair] calculator priceput
       *[perfect] calculator perfect
    }
pairs-found =
    { $found } din { $count ->
        [few] { $count } perechi
       *[other] { $count } de perechi
    }
pairs-refused-rivals = și players, și computer spun cine mai joacă; folosește doar una dintre opțiuni
pairs-refused-face-up = calculatorul nu joacă atunci când cartonașele sunt la vedere; folosește doar una dintre opțiuni

## The table.

pairs-levels = Alege o masă.
pairs-level =
    { $level ->
        [1] Ușor
        [2] Mediu
       *[3] Greu
    }
pairs-face =
    { $face ->
        [0] inimă
        [1] stea
        [2] lună
        [3] inel
        [4] cruce
        [5] copac
        [6] casă
        [7] notă
        [8] pește
        [9] cheie
        [10] zâmbet
        [11] săgeată
        [12] măr
        [13] balon
        [14] barcă
        [15] fluture
        [16] mașină
        [17] pisică
        [18] coroană
        [19] rață
        [20] floare
        [21] înghețată
        [22] ciupercă
        [23] rachetă
        [24] melc
        [25] umbrelă
        [26] iepure
       *[27] ceașcă
    }
pairs-dots =
    { $count ->
        [one] 1 punct
        [few] { $count } puncte
       *[other] { $count } de puncte
    }
pairs-card-picked = { $card }, cartonaș ales
pairs-card-down = cu fața în jos
pairs-card-gone = loc gol
pairs-side =
    { $computer ->
        [yes]
            { $number ->
                [1] Tu
               *[2] Calculatorul
            }
       *[no] Jucătorul { $number }
    }
pairs-turn = La rând: { $side }.
pairs-verdict =
    { $matched ->
        [yes] Pereche!
       *[no] Nu e pereche.
    }

## The end of a round.

pairs-draw = Egalitate!
pairs-you-win = Ai câștigat!
pairs-winner = { $side } a câștigat!
pairs-side-count = { $side }: { $count }
pairs-score = Scor { $score }
pairs-time = Timp { $time }
pairs-attempts =
    { $count ->
        [one] o încercare
        [few] { $count } încercări
       *[other] { $count } de încercări
    }
pairs-best = Record { $score }
pairs-well-done = Bravo!
pairs-all-found = Ai găsit toate perechile.
pairs-pair = { $first } = { $second }
pairs-missed = Încurcate: { $pairs }

## Each line is the keys, a bar, and what they do.

pairs-keys-levels =
    Săgeți | alege
    Enter | împarte
    Esc | ieși
pairs-keys-playing =
    Săgeți | mută
    Enter | întoarce
    Esc | pauză
pairs-keys-over =
    Enter | joacă din nou
    Esc | ieși
pairs-keys-missed =
    Enter | joacă din nou
    R | exersează perechile încurcate
    Esc | ieși

## In the terminal.

terminal-pairs-match = Perechi { $piles }
terminal-pairs-clock = { $time }   Încercări { $attempts }
