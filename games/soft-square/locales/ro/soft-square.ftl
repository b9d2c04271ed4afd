square-title = Pătratul moale
square-blurb = Un jeleu de aruncat. Joacă-te și vezi unde i se duce energia.
square-progress = { $soft ->
    [yes] Moale, la cadrul { $frame }
   *[no] Rigid, la cadrul { $frame }
}
square-spoken = Pătratul moale. { $status }

# What an import has added.
square-stored-experiments = { $count ->
    [one] un experiment cu Pătratul moale
    [few] { $count } experimente cu Pătratul moale
   *[other] { $count } de experimente cu Pătratul moale
}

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

## For a screen reader.

access-square = Pătratul este { $soft ->
    [yes] moale
   *[no] rigid
} și are chenarul { $border ->
    [blue] albastru
    [green] verde
   *[white] alb
}, iar latura lui, în pixeli, este { $side }.
access-square-motion = { $motion ->
    [running] Se mișcă.
    [paused] Este în pauză.
   *[waiting] Stă pe loc.
}
access-square-effect = { $effect ->
    [gravity] gravitația
    [loss] pierderile la ciocniri
   *[drag] rezistența aerului
}
access-square-effects = Efecte pornite: { $effects }.
access-square-energy = Energia: cinetică { $kinetic }; elastică { $spring }; gravitațională { $gravity }; disipată { $lost }; totală { $total }.

## The scenes, by the number of their requirement.

square-scene =
    { $number ->
        [1] Chenar
        [2] Colțuri
        [3] Mutare
        [4] Mărime
        [5] Viraj
        [6] Ricoșeu
        [7] Efecte
       *[8] Moale
    }
square-scene-lesson =
    { $number ->
        [1] Meniul de culori este deschis. Alege o culoare pentru chenar.
        [2] Pătratul este format din patru puncte materiale. Trage-l oriunde.
        [3] Meniul de mutare este deschis. Mută pătratul, apoi păstrează locul cu s.
        [4] Apasă A aici, lângă un perete, apoi pe linia de mijloc: fiecare loc are mărimea lui.
        [5] Cu volanul ținut pe loc, traiectoria este un cerc. Rotește-l mai mult și raza scade.
        [6] Fiecare perete inversează o componentă a vitezei. Modulul vitezei nu se schimbă.
        [7] În cădere viteza crește, iar ciocnirile și rezistența aerului disipă energie.
       *[8] Ciocnirile dau oscilații și rotație. Resorturile roșii sunt alungite, cele albastre sunt comprimate.
    }

## Options that are refused. Their names and values, with a decimal point, are the same in every language.

square-expected =
    { $name ->
        [variant] patru litere de la a la c, de pildă abca, sau all
        [start] X,Y între pereți, cu X de la 32.5 la 607.5 și Y de la 32.5 la 447.5
        [launch] VX,VY cu viteza de cel mult 20
        [tilt] un număr finit de grade
        [stiffness] un număr de la 0.05 la 5
        [on] none sau câteva dintre gravity, loss, drag și soft, despărțite prin virgule
        [dial] o treaptă de la -8 la 8
        [moment] doar textul întreg și neschimbat, așa cum l-a scris butonul Trimite
       *[strength] un număr de la 0 la 1
    }
square-option-unknown = Pătratul moale nu are opțiunea { $name }; are { $names }
square-option-not-for-toy = jucăria nu acceptă alte opțiuni, cum ar fi { $name }
square-option-value = { $name } acceptă { $expected }, nu { $value }
square-option-outside = start { $start } scoate pătratul dintre pereți: la această înclinare, centrul lui trebuie să fie la cel puțin { $clearance } de marginile x = 22,5 și 617,5 și y = 22,5 și 457,5
