## The launcher, the scores and the pause menu, in every host.

pocketcade = Pocketcade
# What this language calls itself.
language-name = English
handheld-title = The handheld
handheld-play = Play the handheld
handheld-guide = Build the handheld
# A translation of the guide is handheld.CODE.html.
handheld-guide-page = handheld.html
handheld-guide-whereabouts = The build guide is on Pocketcade’s web page, and in its manual as docs/handheld.md.
today = Today
way-play = Play
launcher-changed = That round has changed in another tab or window. This is the list as it stands now.
notes = { $first } · { $next }
more-notes = Further notes like these: { $count }.
round-gone = That round was finished or removed in another tab or window.
item-changed = It has been changed in another tab or window, so it was not removed.
both-versions-kept = This was also changed in another tab or window. Both versions are kept.
scores-title = Scores and settings
switch-sound = Sound
switch-large-view = Large view
yes = Yes
no = No
pause-heading = Paused
pause-resume = Resume
pause-restart = Restart
pause-new-game = New game
pause-sound =
    { $on ->
        [yes] Sound on
       *[no] Sound off
    }
pause-quit = Quit
pause-question = { $item }?
pause-warning = Your moves will be lost.

## The keys of a screen. Each line is the keys, a bar, and what they do.

keys-launcher =
    Arrows | choose
    Enter | open
keys-saved-round =
    Arrows | choose
    Enter | go on
    Delete | remove
keys-removed-round =
    Arrows | choose
    Enter | bring it back
keys-scores =
    Up/Down | choose
    Enter | on/off
    Esc | back
keys-buttons =
    Arrows | move
    Enter | select
    Esc | menu
keys-pause =
    Up/Down | choose
    Enter | do it
    Esc | resume
keys-question =
    Left | yes
    Right | no

## For screen readers.

spoken-launcher = Pocketcade. { $entry }. { $place } of { $count }.
spoken-round = { $title }, saved round: { $progress }
spoken-removed = { $title }, removed: { $progress }. Enter brings it back
spoken-switch =
    { $on ->
        [yes] { $name } is on.
       *[no] { $name } is off.
    }
spoken-record = Best, { $name }: { $best }.
spoken-pause = Paused. { $item }.
spoken-item = { $item } is chosen.
spoken-answers = Left for { $left }, right for { $right }.
spoken-place = Row { $row }, column { $column }: { $holds }.

## Why a game cannot be opened. Each follows a colon, and has no full stop.

refused-game = there is no game { $name }; choose from { $games }
refused-option = { $game } has no option { $name }
refused-value = { $name } takes { $wanted }, not { $value }
refused-seed = { $name } takes a whole number from 0 to 4294967295, not { $value }
refused-file = no game opens files
wanted-switch = no value, true or false
wanted-some = { $words }, or several with commas between them
wanted-number = { $least } to { $most }

## Saves and replays.

save-set-aside =
    { $fault ->
        [newer] The save { $name } is from a newer version of Pocketcade, and has been set aside as { $new }.
       *[damaged] The save { $name } is damaged, and has been set aside as { $new }.
    }
save-left =
    { $fault ->
        [newer] The save { $name } is from a newer version of Pocketcade, and has been left as it is.
       *[damaged] The save { $name } is damaged, and has been left as it is.
    }
save-failed = Cannot save: { $cause }. You can play on, but your progress may not be kept.
recording-has-photos = The recording holds the photos of this deck. Whoever gets it can see them.
recording-full = The recording has ended at its limit of 10,000,000 ticks or keys.
recording-failed = The recording has stopped: { $cause }.
replay-watching = Watching a replay.
replay-ended = The replay has ended.
replay-ended-unchecked = The replay has ended. It was recorded with another version of the physics, so it was not checked.
replay-stopped = The replay has stopped: { $cause }.
replay-differs = The replay has stopped: the state differs from the recorded hash at tick { $tick }.
replay-save-damaged = the saved game that it starts from is damaged

## Links. The first is a cause, which follows a colon.

link-cut = its { $name } is damaged; the link may have been cut short
link-slip = The link’s { $name } is ignored. Was { $meant } meant?
link-language = The link’s language { $value } is ignored. It can be { $known }.
link-stray = { $game ->
    [yes] The link’s { $name } is ignored, as it belongs to another game.
   *[no] The link’s { $name } is given without a game, and is ignored.
}

## Taking all that is stored to another device. Those in lower case are causes.

export-has-photos = The file holds the photos or measurements that you have added. Whoever has it can see them.
export-nothing = nothing has been saved here yet
export-unreadable = not all of the saves can be read
export-too-large = the saves are over the { $mebibytes } MiB that an import takes; remove some photos or measurements first
import-added = The import added { $things }.
import-added-nothing = The import had nothing new to add.
import-scores = It kept the best of all scores.
import-rounds = { $count ->
    [one] 1 saved game
   *[other] { $count } saved games
} of { $game }
import-items = { $count ->
    [one] 1 item
   *[other] { $count } items
} of { $game }
import-entries = { $count ->
    [one] 1 result
   *[other] { $count } results
} of { $game }
import-updated = Brought up to date, as you had gone on with them elsewhere: { $count }.
import-removed = It left out { $count } that you had removed here, which Undo in the launcher brings back.
import-left-out = { $count ->
    [one] { $names } is
   *[other] { $count } parts, such as { $names }, are
} { $newer ->
    [yes] damaged or from a newer version
   *[no] damaged
}; all the rest was added
import-unreadable = { $export ->
    [yes] the export is damaged or cut short
   *[no] this is not an export of Pocketcade
}
import-not-stored = not all of it could be stored
import-newer = the export is from a newer version of Pocketcade
import-too-large = the file is over the limit of { $mebibytes } MiB

## Why a file gives no text.

text-too-large = larger than the limit of { $mebibytes } MiB
text-not-plain = this is not plain text; save it as UTF-8
