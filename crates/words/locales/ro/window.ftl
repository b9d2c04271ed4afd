## The launcher.

window-logo = Pocketcade
window-go-on = Continuă: { $title }
window-saved-rounds = Partide salvate
window-saved-round = { $title }: { $progress }
window-remove-round = Șterge { $round }
window-removed = Ai șters: { $round }
window-undo-removal = Anulează: adu înapoi { $round }
window-undo = Anulează

## Scores and settings.

window-settings = Setări
window-settings-key = setări
window-settings-spoken = Setări. Cu Tab treci mai departe, cu Enter alegi, iar cu Escape te întorci.
window-more-settings = Mărimea textului, tema și limba
window-text-size = Mărimea textului
window-percent = { $size }%
window-theme = Tema
window-theme-name = { $theme ->
    [light] Luminoasă
    [dark] Întunecată
   *[system] Automată
}
window-language = Limba
window-licences = Licențe
window-switch-state = { $on ->
    [yes] da
   *[no] nu
}
window-transfer = Alt dispozitiv
window-transfer-about = Un singur fișier ține tot ce ai făcut și ai jucat. La import nu se pierde nimic.
window-export = Exportă tot
window-import = Importă…
window-export-offer = Browserul îți poate șterge salvările. Păstrează o copie într-un fișier.
window-export-now = Copie
window-records = Cele mai bune rezultate
window-no-records = Încă niciunul. Aici vor apărea cele mai bune scoruri și cei mai buni timpi obținuți fără indicii.

## The drawn handheld.

window-lcd = Ecran
window-leds = { $lit ->
    [0] Niciun led din trei nu este aprins
    [one] Un led din trei este aprins
   *[other] { $lit } leduri din trei sunt aprinse
}
window-speaker = { $sounding ->
    [yes] Difuzorul sună
   *[no] Difuzorul tace
}
window-button-up = Sus
window-button-down = Jos
window-button-left = Stânga
window-button-right = Dreapta
window-button-select = Alege
window-hold-for-menu = ține pentru meniu

## What several views have.

window-row = Rândul { $row }
window-place = Rândul { $row }, coloana { $column }
window-cup = O cupă într-o ploaie de confeti
window-key-help = { $keys }: { $action }
window-dismiss = Închide
window-own-version = Deschide versiunea ta
window-not-saving = Ce faci acum nu se salvează.

## Files on the desktop.

window-hold = Ține
window-choose-photos = Poze
window-choose-file = Deschide un fișier
window-no-file-chooser = sistemul nu are un dialog pentru fișiere, așa că trage fișierul peste fereastră sau lipește-l
window-no-chooser-to-save = sistemul nu are un dialog pentru fișiere; instalează un portal de desktop sau zenity
window-no-text-viewer = Sistemul nu are un program care să deschidă fișiere text. Licențele sunt în { $path }
window-not-a-file = { $path } nu este un fișier

## The toolbar. A caption is one word, and what a key does is in lower case.

window-home = Toate jocurile
window-home-key = toate jocurile
window-menu = Meniu
window-share = Trimite
window-link-copied = Linkul a fost copiat.
window-copy-frame = Copiază codul pentru site-ul clasei
window-frame-copied = Codul a fost copiat.
window-link-without-photos = Linkul a fost copiat. Pozele tale rămân pe acest dispozitiv, așa că în locul lor apar imaginile jocului.
window-focus-key = butoane
window-sound-key = sunet
window-full-screen = Tot ecranul
window-full-screen-key = tot ecranul
window-view = { $large ->
    [yes] Afișare mare
   *[no] Consolă
}
window-view-caption = { $large ->
    [yes] Mare
   *[no] LCD
}
window-view-key = { $large ->
    [yes] afișare mare
   *[no] consolă
}

## Each line is the keys, a bar, and what they do.

window-keys-widgets =
    Tab | butonul următor
    Enter | apasă-l
    Esc | înapoi

## The dialog that starts another round.

window-ways = Mod de joc
window-ways-caption = Moduri
window-ways-key = mod de joc
window-close = Închide
window-dialog-spoken = Alege ce deschizi. Cu Tab treci mai departe, cu Enter alegi, iar cu Escape te întorci.
window-own = De la tine
window-own-hint = Lipește sau scrie aici
window-paste = Lipește
window-open-file = Alege un fișier…
window-play-it = Joacă
window-refused = { $import ->
    [yes] Nu se poate importa: { $cause }.
   *[no] Nu se poate juca: { $cause }.
}
window-link-refused = Linkul nu poate fi deschis: { $cause }.
window-not-saved = Fișierul nu a fost salvat: { $cause }.
window-no-file = Nu s-a deschis niciun fișier: { $cause }.
