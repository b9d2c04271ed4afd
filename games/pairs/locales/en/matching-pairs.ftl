pairs-title = Matching Pairs
pairs-blurb = Turn two cards at a time, and clear the table.
pairs-record = Matching Pairs, { $level }

# What an import has added.
pairs-stored-decks = { $count ->
    [one] 1 deck of cards
   *[other] { $count } decks of cards
}

## Ways to play, and how far a saved round has got.

pairs-way-clock = Against the clock
pairs-way-relaxed = Relaxed
pairs-way-two = Two players
pairs-way-computer =
    { $skill ->
        [easy] Easy computer
        [fair] Fair computer
       *[perfect] Perfect computer
    }
pairs-with-relaxed = relaxed
pairs-with-face-up = face up
pairs-with-players =
    { $count ->
        [2] two players
        [3] three players
       *[4] four players
    }
pairs-with-computer =
    { $skill ->
        [easy] easy computer
        [fair] fair computer
       *[perfect] perfect computer
    }
pairs-found = { $found } of { $count } pairs
pairs-refused-rivals = players and computer each say who else plays; give one
pairs-refused-face-up = the computer does not play face-up; give one of the two

## The table.

pairs-levels = Choose a table.
pairs-level =
    { $level ->
        [1] Easy
        [2] Medium
       *[3] Hard
    }
pairs-face =
    { $face ->
        [0] heart
        [1] star
        [2] moon
        [3] ring
        [4] cross
        [5] tree
        [6] house
        [7] note
        [8] fish
        [9] key
        [10] smile
        [11] arrow
        [12] apple
        [13] balloon
        [14] boat
        [15] butterfly
        [16] car
        [17] cat
        [18] crown
        [19] duck
        [20] flower
        [21] ice cream
        [22] mushroom
        [23] rocket
        [24] snail
        [25] umbrella
        [26] rabbit
       *[27] cup
    }
pairs-dots =
    { $count ->
        [one] 1 dot
       *[other] { $count } dots
    }
pairs-card-picked = { $card }, picked
pairs-card-down = face down
pairs-card-gone = cleared
pairs-side =
    { $computer ->
        [yes]
            { $number ->
                [1] You
               *[2] Computer
            }
       *[no] Player { $number }
    }
pairs-turn = To play: { $side }.
pairs-verdict =
    { $matched ->
        [yes] Match!
       *[no] No match.
    }

## The end of a round.

pairs-draw = A draw!
pairs-you-win = You win!
pairs-winner = { $side } wins!
pairs-side-count = { $side }: { $count }
pairs-score = Score { $score }
pairs-time = Time { $time }
pairs-attempts =
    { $count ->
        [one] 1 attempt
       *[other] { $count } attempts
    }
pairs-best = Best { $score }
pairs-well-done = Well done!
pairs-all-found = You found all the pairs.
pairs-pair = { $first } = { $second }
pairs-missed = Mixed up: { $pairs }

## Each line is the keys, a bar, and what they do.

pairs-keys-levels =
    Arrows | choose
    Enter | deal
    Esc | leave
pairs-keys-playing =
    Arrows | move
    Enter | turn a card
    Esc | pause
pairs-keys-over =
    Enter | play again
    Esc | leave
pairs-keys-missed =
    Enter | play again
    R | practise the missed pairs
    Esc | leave

## In the terminal.

terminal-pairs-match = Pairs { $piles }
terminal-pairs-clock = { $time }   Attempts { $attempts }
