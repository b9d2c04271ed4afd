## The launcher, the scores and the pause menu, in every host.

pocketcade = Pocketcade
language-name = Română
handheld-title = Consola de buzunar
handheld-play = Joacă pe consola de buzunar
handheld-guide = Construiește consola
handheld-guide-page = handheld.ro.html
handheld-guide-whereabouts = Ghidul de construcție este pe pagina web Pocketcade și în manual, în docs/handheld.md.
today = Azi
way-play = Joacă
launcher-changed = Partida s-a schimbat în altă filă sau fereastră. Aceasta este lista de acum.
notes = { $first } · { $next }
more-notes = Alte observații de acest fel: { $count }.
round-gone = Partida a fost terminată sau ștearsă în altă filă sau fereastră.
item-changed = A fost modificat în altă filă sau fereastră, așa că nu a fost șters.
both-versions-kept = S-au făcut modificări și în altă filă sau fereastră. Se păstrează ambele versiuni.
scores-title = Scoruri și setări
switch-sound = Sunet
switch-large-view = Afișare mare
yes = Da
no = Nu
pause-heading = Pauză
pause-resume = Continuă
pause-restart = De la capăt
pause-new-game = Joc nou
pause-sound =
    { $on ->
        [yes] Sunet pornit
       *[no] Sunet oprit
    }
pause-quit = Ieși
pause-question = { $item }?
pause-warning = Mutările tale se vor pierde.

## The keys of a screen. Each line is the keys, a bar, and what they do.

keys-launcher =
    Săgeți | alege
    Enter | deschide
keys-saved-round =
    Săgeți | alege
    Enter | continuă
    Delete | șterge
keys-removed-round =
    Săgeți | alege
    Enter | adu înapoi
keys-scores =
    Sus/Jos | alege
    Enter | schimbă
    Esc | înapoi
keys-buttons =
    Săgeți | mută
    Enter | alege
    Esc | meniu
keys-pause =
    Sus/Jos | alege
    Enter | confirmă
    Esc | continuă
keys-question =
    Stânga | da
    Dreapta | nu

## For screen readers.

spoken-launcher = Pocketcade. { $entry }. { $place } din { $count }.
spoken-round = { $title }, din salvări: { $progress }
spoken-removed = { $title }, partidă ștearsă: { $progress }. Enter o aduce înapoi
spoken-switch =
    { $on ->
        [yes] { $name }: da.
       *[no] { $name }: nu.
    }
spoken-record = Record, { $name }: { $best }.
spoken-pause = Pauză. { $item }.
spoken-item = Ai ales: { $item }.
spoken-answers = Stânga pentru „{ $left }”, dreapta pentru „{ $right }”.
spoken-place = Rândul { $row }, coloana { $column }: { $holds }.

## Why a game cannot be opened. Each follows a colon, and has no full stop.

refused-game = nu există jocul { $name }; alege dintre { $games }
refused-option = { $game } nu are opțiunea { $name }
refused-value = { $name } acceptă { $wanted }, nu { $value }
refused-seed = { $name } acceptă un număr întreg de la 0 la 4294967295, nu { $value }
refused-file = niciun joc nu deschide fișiere
wanted-switch = true, false sau lipsa valorii
wanted-some = { $words }, sau mai multe, cu virgule între ele
wanted-number = valori de la { $least } la { $most }

## Saves and replays.

save-set-aside =
    { $fault ->
        [newer] Salvarea { $name } provine dintr-o versiune mai nouă de Pocketcade și a fost pusă deoparte ca { $new }.
       *[damaged] Salvarea { $name } este deteriorată și a fost pusă deoparte ca { $new }.
    }
save-left =
    { $fault ->
        [newer] Salvarea { $name } provine dintr-o versiune mai nouă de Pocketcade și a rămas neatinsă.
       *[damaged] Salvarea { $name } este deteriorată și a rămas neatinsă.
    }
save-failed = Nu se poate salva: { $cause }. Poți juca mai departe, dar progresul s-ar putea pierde.
recording-has-photos = Înregistrarea conține pozele acestui pachet. Oricine o primește le poate vedea.
recording-full = Înregistrarea s-a încheiat la limita de 10.000.000 de pași sau taste.
recording-failed = Înregistrarea s-a oprit: { $cause }.
replay-watching = Urmărești o reluare.
replay-ended = Reluarea s-a încheiat.
replay-ended-unchecked = Reluarea s-a încheiat. A fost înregistrată cu altă versiune a fizicii, așa că nu a fost verificată.
replay-stopped = Reluarea s-a oprit, fiindcă înregistrarea nu mai poate fi urmată.
replay-differs = Reluarea s-a oprit: la pasul { $tick }, starea diferă de amprenta înregistrată.
replay-save-damaged = partida salvată de la care pornește este deteriorată

## Links. The first is a cause, which follows a colon.

link-cut = parametrul { $name } este deteriorat; poate că linkul a fost trunchiat
link-slip = Parametrul { $name } din link este ignorat. Trebuia să fie { $meant }?
link-language = Limba { $value } din link este ignorată. Poți alege { $known }.
link-stray = { $game ->
    [yes] Parametrul { $name } din link este ignorat, fiindcă ține de alt joc.
   *[no] Parametrul { $name } din link este dat fără un joc, așa că este ignorat.
}

## Taking all that is stored to another device. Those in lower case are causes.

export-has-photos = Fișierul conține poze sau măsurători de-ale tale. Oricine îl are le poate vedea.
export-nothing = aici nu s-a salvat încă nimic
export-unreadable = nu toate salvările pot fi citite
export-too-large = salvările depășesc cei { $mebibytes } MiB pe care îi acceptă un import; șterge mai întâi din poze sau din măsurători
import-added = Importul a adăugat { $things }.
import-added-nothing = Importul nu a avut nimic nou de adăugat.
import-scores = S-au păstrat cele mai bune scoruri.
import-rounds = { $count ->
    [one] o partidă salvată
    [few] { $count } partide salvate
   *[other] { $count } de partide salvate
} la { $game }
import-items = { $count ->
    [one] un element
    [few] { $count } elemente
   *[other] { $count } de elemente
} la { $game }
import-entries = { $count ->
    [one] un rezultat
    [few] { $count } rezultate
   *[other] { $count } de rezultate
} la { $game }
import-updated = Aduse la zi, fiindcă le-ai continuat în altă parte: { $count }.
import-removed = Nu a adăugat ce ștersesei de aici ({ $count }), dar poți readuce totul din lista de jocuri.
import-left-out = { $count ->
    [one] partea { $names } nu se poate citi
    [few] { $count } părți, printre care { $names }, nu se pot citi
   *[other] { $count } de părți, printre care { $names }, nu se pot citi
} ({ $newer ->
    [yes] date deteriorate sau dintr-o versiune mai nouă
   *[no] date deteriorate
}); tot restul a fost adăugat
import-unreadable = { $export ->
    [yes] exportul este deteriorat sau trunchiat
   *[no] acesta nu este un export din Pocketcade
}
import-not-stored = nu s-a putut păstra totul
import-newer = exportul provine dintr-o versiune mai nouă de Pocketcade
import-too-large = fișierul depășește limita de { $mebibytes } MiB

## Why a file gives no text.

text-too-large = depășește limita de { $mebibytes } MiB
text-not-plain = nu este text simplu; salvează fișierul în format UTF-8
