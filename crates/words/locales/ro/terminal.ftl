terminal-too-small = Pocketcade cere mai mult loc: 80×24 ajunge. Ieși cu Ctrl-C.
terminal-quit = Ieși cu Ctrl-C
terminal-replay = { $news } Ieși cu q.
terminal-paste = Ce ai lipit nu se poate juca: { $cause }.
terminal-round = Continuă: { $title }, { $progress }
terminal-removed = Ai șters: { $title }, { $progress }
terminal-switch =
    { $on ->
        [yes] da
       *[no] nu
    }
terminal-records = Cele mai bune rezultate
terminal-no-records = Încă niciunul. Termină o partidă!
