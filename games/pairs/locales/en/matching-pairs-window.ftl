## Choosing a table.

pairs-view-choose = Choose a table to start
pairs-view-size = { $pairs ->
    [one] { $pairs } pair
   *[other] { $pairs } pairs
}
pairs-view-more = More
pairs-view-deck = Cards
pairs-view-players = Players
pairs-view-player-count =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
pairs-view-computer = Computer
pairs-view-way = Way to play
pairs-view-clock = Timed
pairs-view-face-up = Face up
pairs-view-skill =
    { $skill ->
        [easy] Easy
        [fair] Fair
       *[perfect] Perfect
    }
pairs-view-spoken = Spoken cards
pairs-view-names = Names
pairs-view-print = Print
pairs-view-no-voice = This device has no voice of its own for { $language }, so those cards stay silent.
pairs-language =
    { $code ->
        [ar] Arabic
        [bg] Bulgarian
        [zh] Chinese
        [hr] Croatian
        [cs] Czech
        [da] Danish
        [nl] Dutch
        [en] English
        [fi] Finnish
        [fr] French
        [de] German
        [el] Greek
        [he] Hebrew
        [hi] Hindi
        [hu] Hungarian
        [id] Indonesian
        [it] Italian
        [ja] Japanese
        [ko] Korean
        [la] Latin
        [nb] Norwegian
        [pl] Polish
        [pt] Portuguese
        [ro] Romanian
        [ru] Russian
        [sr] Serbian
        [sk] Slovak
        [es] Spanish
        [sv] Swedish
        [th] Thai
        [tr] Turkish
        [uk] Ukrainian
        [vi] Vietnamese
       *[other] { $code }
    }

## The cards, for screen readers.

pairs-view-table = Cards

## During a round.

pairs-view-match = A pair!
pairs-view-miss = Not a pair
pairs-view-pairs = Pairs
pairs-view-found = { $found } of { $all }
pairs-view-time = Time
pairs-view-count = { $turn ->
    [yes] { $count }, and plays next
   *[no] { $count }
}

## At its end.

pairs-view-again = Play again
pairs-view-review = Practise these
pairs-view-missed = These pairs were mixed up:

## For a screen reader.

access-table = The table has { $rows } rows and { $columns } columns.
access-pairs-found = Pairs found: { $found } of { $count }.
access-deck = Type or paste a list, or add pictures. Each change is kept.
access-confirm = To confirm, press the next button.
