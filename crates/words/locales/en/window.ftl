## The launcher.

window-logo = Pocketcade
window-go-on = Go on: { $title }
window-saved-rounds = Saved rounds
window-saved-round = { $title }: { $progress }
window-remove-round = Remove { $round }
window-removed = Removed: { $round }
window-undo-removal = Undo: bring back { $round }
window-undo = Undo

## Scores and settings.

window-settings = Settings
window-settings-key = settings
window-settings-spoken = Settings. Tab moves, Enter chooses and Escape goes back.
window-more-settings = Text size, theme and language
window-text-size = Text size
window-percent = { $size }%
window-theme = Theme
window-theme-name = { $theme ->
    [light] Light
    [dark] Dark
   *[system] System
}
window-language = Language
window-licences = Licences
window-switch-state = { $on ->
    [yes] on
   *[no] off
}
window-transfer = Another device
window-transfer-about = One file holds all that you have made and played. Importing it loses nothing.
window-export = Export all
window-import = Import…
window-export-offer = This browser may delete your saves. Keep a copy in a file.
window-export-now = Back up
window-records = Best scores and times
window-no-records = None yet. Your best scores, and your best times without a hint, will appear here.

## The drawn handheld.

window-lcd = Screen
window-leds = { $lit ->
    [0] No light of three is on
    [one] One light of three is on
   *[other] { $lit } lights of three are on
}
window-speaker = { $sounding ->
    [yes] The speaker is sounding
   *[no] The speaker is silent
}
window-button-up = Up
window-button-down = Down
window-button-left = Left
window-button-right = Right
window-button-select = Select
window-hold-for-menu = hold for menu

## What several views have.

window-row = Row { $row }
window-place = Row { $row }, column { $column }
window-cup = A cup in a shower of confetti
window-key-help = { $keys }: { $action }
window-dismiss = Dismiss
window-own-version = Open your version
window-not-saving = Your work is not being saved.

## Files on the desktop. All but the first are reasons, within a sentence.

window-hold = Hold
window-choose-photos = Photos
window-choose-file = Open a file
window-no-file-chooser = this desktop has no file chooser, so drop the file on the window or paste it
window-no-chooser-to-save = this desktop has no file chooser; install a desktop portal or zenity
window-no-text-viewer = This desktop has no program that opens text files. The licences are in { $path }
window-not-a-file = { $path } is not a file

## The toolbar. A caption is one word, and what a key does is in lower case.

window-home = All games
window-home-key = all games
window-menu = Menu
window-share = Share
window-link-copied = The link is copied.
window-copy-frame = Copy as code for a class’s site
window-frame-copied = The code is copied.
window-link-without-photos = The link is copied. Your photos stay on this device, so it plays with the built-in pictures.
window-focus-key = buttons
window-sound-key = sound
window-full-screen = Full screen
window-full-screen-key = full screen
window-view = { $large ->
    [yes] Large view
   *[no] Handheld
}
window-view-caption = { $large ->
    [yes] Large
   *[no] LCD
}
window-view-key = { $large ->
    [yes] large view
   *[no] handheld
}

## Each line is the keys, a bar, and what they do.

window-keys-widgets =
    Tab | next button
    Enter | press it
    Esc | back

## The dialog that starts another round.

window-ways = Way to play
window-ways-caption = Ways
window-ways-key = way to play
window-close = Close
window-dialog-spoken = Choose what to play. Tab moves, Enter chooses and Escape goes back.
window-own = Your own
window-own-hint = Paste or type it here
window-paste = Paste
window-open-file = Open a file…
window-play-it = Play it
window-refused = { $import ->
    [yes] That cannot be imported: { $cause }.
   *[no] That cannot be played: { $cause }.
}
window-link-refused = This link cannot be followed: { $cause }.
window-not-saved = The file was not saved: { $cause }.
window-no-file = No file was opened: { $cause }.
