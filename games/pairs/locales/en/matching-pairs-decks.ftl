pairs-deck =
    { $deck ->
        [letters] Letters
        [letters-ro] Romanian letters
        [counting] Counting
        [sums] Sums
        [times] Times
        [words] English
        [words-ro] Romanian
       *[pictures] Pictures
    }
# The name of the deck of letters that the choice offers in this language.
pairs-alphabet = letters

## Why a deck is refused.

pairs-refused-deck = { $value } is neither a word list nor one of the decks: { $decks }
pairs-refused-small-deck = the table needs { $needs } pairs, and the deck has only { $has } with no label in common
pairs-deck-not-found = there is no such file or folder; the built-in decks are { $decks }
pairs-deck-damaged = the deck is damaged
pairs-deck-empty = it holds no pair
pairs-deck-too-many = a deck holds up to 5,000 pairs, and this has more
pairs-deck-too-many-photos = that makes { $count } photos, and a deck holds up to { $most }
pairs-refused-cards = `cards` names a table that this deck cannot deal
pairs-refused-with-note = { $cause }; line { $line }: { $note }

## Word lists.

pairs-words-too-large = a word list may have up to { $most } MiB
pairs-words-not-text = this is not a word list; save text as UTF-8 and a spreadsheet as CSV, and put photos in a folder
pairs-words-encoding = line { $line }: it is in an old encoding; save the list as UTF-8, which Excel calls CSV UTF-8
pairs-note = line { $line }: { $cause }
pairs-note-title = this is taken as the title
pairs-note-heading = this is taken as a heading, and left out
pairs-note-lone = it has no separator, so it makes two like cards
pairs-note-without = it has no “{ $sign }”, so it makes two like cards
pairs-note-extra = it has more parts than the other lines, and the rest is left out
pairs-note-repeated = left out, as the same pair stands above
pairs-note-half = left out, as one half of the pair is missing
pairs-note-open-quote = left out, as a quote opens and never closes
pairs-note-too-long = left out, as a card holds up to { $most } characters
pairs-note-control = left out, as it holds a control character
pairs-script =
    { $script ->
        [Arabic] Arabic script
        [Hebrew] Hebrew script
        [Han] Chinese script
        [Hangul] Korean script
        [Cyrillic] Cyrillic script
        [Greek] Greek script
        [Latin] a rare Latin letter
        [Inherited] a rare accent
        [Common] an emoji or a symbol
       *[other] { $script } script
    }
pairs-script-card = (cannot draw { $script })
pairs-script-deck = This list has { $script }, which the cards cannot draw here. It is kept, and shown as question marks.
pairs-print-script = pair { $number } has { $script }, which cannot be drawn here
pairs-print-letters = the deck has too many different letters to print at once; split it

## Photos.

pairs-photo-unreadable = { $file } cannot be read: { $cause }
pairs-photo-damaged = { $file } is damaged, or is neither JPEG nor PNG
pairs-photo-heic = { $file } is HEIC; convert it to JPEG with Export in Photos or Preview, or with heif-convert
pairs-photo-pixels = { $file } has { $count } megapixels, and a photo may have up to { $most }
pairs-photo-too-large = { $file } is over the limit of { $most } MiB

## Your own decks, on screen.

pairs-own-title = Your decks
pairs-own-private = Your words and photos stay on this device.
pairs-own-add-words = Add words
pairs-own-add-photos = Add photos
pairs-own-words-name = My words
pairs-own-photos-name = My photos
pairs-own-edit = Edit { $name }
pairs-own-name = Name
pairs-own-words = A word or a pair on each line
pairs-own-words-hint =
    cat = pisică
    dog = câine
    sun
pairs-own-open-file = File
pairs-own-photos = Photos
pairs-own-pictures = Pictures
pairs-own-share = Copy link
pairs-own-done = Done
pairs-own-unfinished = Not finished
pairs-own-as-text = Show the list as text
pairs-own-setting = { $name }: { $value }
pairs-own-separator = Separator
pairs-own-separator-name =
    { $index ->
        [0] Tab
        [1] Equals sign
        [2] Semicolon
        [3] Bar
        [4] Dash
        [5] Colon
        [6] Comma
       *[7] Automatic
    }
pairs-own-column =
    { $side ->
        [0] First column
       *[1] Second column
    }
pairs-own-heading = The first row is a heading
pairs-own-language =
    { $side ->
        [0] First language
       *[1] Second language
    }
pairs-own-no-language = Not spoken
pairs-own-table = The pairs as read
pairs-own-only-notes = Only the lines with a note ({ $count })
pairs-own-card =
    { $side ->
        [0] First card
       *[1] Second card
    }
pairs-own-row-done = Close this pair
pairs-own-remove-one = Remove { $name }
pairs-own-bring-back = Bring back { $name }
pairs-own-captions = Match pictures with their captions
pairs-own-picture = Picture { $number }
pairs-own-caption = Caption { $number }
pairs-own-picture-more = More for picture { $number }
pairs-own-join = Pair with the one above
pairs-own-remove-picture = Remove the picture
pairs-own-back = Back
pairs-own-remove = Remove the deck
pairs-own-remove-sure = Yes, remove it
pairs-own-progress = Shrinking photos: { $done } of { $all }
pairs-own-not-added = Not added: { $cause }
pairs-own-added-note = In the list that was added, { $note }
pairs-own-more-faults = Other notes: { $count }
pairs-own-too-few = it needs at least two different pairs
pairs-own-refused = This makes no deck yet: { $cause }
