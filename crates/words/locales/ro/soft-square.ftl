square-title = Pătratul moale
square-blurb = Aruncă un pătrat elastic și vezi unde i se duce energia.
square-progress = { $soft ->
    [yes] Moale, la cadrul { $frame }
   *[no] Rigid, la cadrul { $frame }
}
square-spoken = Pătratul moale. { $status }

## In the terminal.

terminal-square-form =
    { $soft ->
        [yes] Moale
       *[no] Rigid
    }, { $motion ->
        [paused] în pauză
        [running] în mișcare
       *[waiting] în repaus
    }
terminal-square-side = Latura { $side }
terminal-square-dial = Volan { $notch }
terminal-square-energy = Energie
# Eight letters fit.
terminal-square-part =
    { $part ->
        [gravity] gravit.
        [loss] pierderi
        [drag] aer
        [kinetic] cinetică
        [spring] elastică
        [lost] disipată
       *[total] totală
    }
