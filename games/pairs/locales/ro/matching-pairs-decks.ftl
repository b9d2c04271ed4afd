pairs-deck =
    { $deck ->
        [letters] Litere A–Z
        [letters-ro] Litere
        [counting] Numere
        [sums] Adunări
        [times] Înmulțiri
        [words] Engleză
        [words-ro] Română
       *[pictures] Imagini
    }
pairs-alphabet = letters-ro

## Why a deck is refused.

pairs-refused-deck = { $value } nu este nici o listă de cuvinte, nici unul dintre pachetele { $decks }
pairs-refused-small-deck = masa cere { $needs ->
    [one] o pereche
    [few] { $needs } perechi
   *[other] { $needs } de perechi
}, iar pachetul are doar { $has } fără texte comune
pairs-deck-not-found = nu există un astfel de fișier sau dosar; pachetele incluse sunt { $decks }
pairs-deck-damaged = pachetul este deteriorat
pairs-deck-empty = nu conține nicio pereche
pairs-deck-too-many = un pachet are cel mult 5.000 de perechi, iar acesta are mai multe
pairs-deck-too-many-photos = numărul pozelor ar fi { $count }, iar limita unui pachet este { $most }
pairs-refused-cards = `cards` descrie o masă care nu se poate împărți din acest pachet
pairs-refused-with-note = { $cause }; linia { $line }: { $note }

## Word lists.

pairs-words-too-large = o listă de cuvinte poate avea cel mult { $most } MiB
pairs-words-not-text = aceasta nu este o listă de cuvinte; salvează textul în UTF-8 și foaia de calcul în format CSV, iar pozele pune-le într-un dosar
pairs-words-encoding = linia { $line }: este într-o codificare veche; salvează lista ca UTF-8, adică CSV UTF-8 în Excel
pairs-note = linia { $line }: { $cause }
pairs-note-title = acesta este luat drept titlu
pairs-note-heading = acesta este luat drept cap de tabel și este omis
pairs-note-lone = nu are separator, deci dă două cartonașe la fel
pairs-note-without = nu are „{ $sign }”, deci dă două cartonașe la fel
pairs-note-extra = are mai multe părți decât celelalte linii, iar restul este omis
pairs-note-repeated = omisă, fiindcă aceeași pereche apare mai sus
pairs-note-half = omisă, fiindcă lipsește o jumătate a perechii
pairs-note-open-quote = omisă, fiindcă ghilimelele se deschid și nu se închid
pairs-note-too-long = omisă, fiindcă pe un cartonaș încap cel mult { $most } de caractere
pairs-note-control = omisă, fiindcă are un caracter de control
pairs-script =
    { $script ->
        [Arabic] scrierea arabă
        [Hebrew] scrierea ebraică
        [Han] scrierea chineză
        [Hangul] scrierea coreeană
        [Cyrillic] scrierea chirilică
        [Greek] scrierea greacă
        [Latin] o literă latină rară
        [Inherited] un semn diacritic rar
        [Common] un emoji sau un simbol
       *[other] scrierea { $script }
    }
pairs-script-card = (nu se poate desena { $script })
pairs-script-deck = Lista conține { $script }, care nu se poate desena aici. Textul este păstrat și apare ca semne de întrebare.
pairs-print-script = perechea { $number } conține { $script }, care nu se poate desena aici
pairs-print-letters = pachetul are prea multe litere diferite pentru a fi tipărit dintr-odată; împarte-l

## Photos.

pairs-photo-unreadable = { $file } nu se poate citi: { $cause }
pairs-photo-damaged = fișierul { $file } este deteriorat sau nu este nici JPEG, nici PNG
pairs-photo-heic = { $file } este HEIC; transformă-l în JPEG cu Exportă din Poze sau din Previzualizare ori cu heif-convert
pairs-photo-pixels = { $file } are { $count ->
    [few] { $count } megapixeli
   *[other] { $count } de megapixeli
}, iar o poză poate avea cel mult { $most }
pairs-photo-too-large = { $file } depășește limita de { $most } MiB

## Your own decks, on screen.

pairs-own-title = Ale tale
pairs-own-private = Cuvintele și pozele tale rămân pe acest dispozitiv.
pairs-own-add-words = Adaugă cuvinte
pairs-own-add-photos = Adaugă poze
pairs-own-words-name = Cuvintele mele
pairs-own-photos-name = Pozele mele
pairs-own-edit = Modifică { $name }
pairs-own-name = Nume
pairs-own-words = Un cuvânt sau o pereche pe fiecare linie
pairs-own-words-hint =
    pisică = cat
    câine = dog
    soare
pairs-own-open-file = Fișier
pairs-own-photos = Poze
pairs-own-pictures = Desene
pairs-own-share = Copiază linkul
pairs-own-done = Gata
pairs-own-unfinished = Neterminat
pairs-own-as-text = Arată lista ca text
pairs-own-setting = { $name }: { $value }
pairs-own-separator = Separator
pairs-own-separator-name =
    { $index ->
        [0] Tab
        [1] Semnul egal
        [2] Punct și virgulă
        [3] Bară
        [4] Linie
        [5] Două puncte
        [6] Virgulă
       *[7] Automat
    }
pairs-own-column =
    { $side ->
        [0] Prima coloană
       *[1] A doua coloană
    }
pairs-own-heading = Primul rând este cap de tabel
pairs-own-language =
    { $side ->
        [0] Prima limbă
       *[1] A doua limbă
    }
pairs-own-no-language = Nu se rostește
pairs-own-table = Perechile citite
pairs-own-only-notes = Doar liniile cu observații ({ $count })
pairs-own-card =
    { $side ->
        [0] Primul cartonaș
       *[1] Al doilea cartonaș
    }
pairs-own-row-done = Închide perechea
pairs-own-remove-one = Șterge { $name }
pairs-own-bring-back = Readu { $name }
pairs-own-captions = Potrivește imaginile cu textele lor
pairs-own-picture = Imaginea { $number }
pairs-own-caption = Textul { $number }
pairs-own-picture-more = Mai multe pentru imaginea { $number }
pairs-own-join = Pereche cu cea de sus
pairs-own-remove-picture = Șterge imaginea
pairs-own-back = Înapoi
pairs-own-remove = Șterge pachetul
pairs-own-remove-sure = Da, șterge-l
pairs-own-progress = Se micșorează pozele: { $done } din { $all }
pairs-own-not-added = Nu s-a adăugat: { $cause }
pairs-own-added-note = În lista adăugată, { $note }
pairs-own-more-faults = Alte observații: { $count }
pairs-own-too-few = cere cel puțin două perechi diferite
pairs-own-refused = Încă nu iese un pachet: { $cause }
