## Refusals of a scene's names and margins

scene-prediction-name = { $item }: numele { $name } trebuie să înceapă cu o literă și să aibă doar litere, cifre și _, cel mult { $most } în total
scene-name-of-slider = { $item }: { $name } este deja numele unui glisor
scene-name-taken = { $item }: { $name } este deja numele unei predicții care măsoară altceva
scene-margin = { $item }: „{ $field }” cere un număr de la 0 în sus, în unitatea predicției, sau un procent precum "2%"
scene-ask-shown = „ask” numește glisorul { $name }, pe care elevul îl vede, fiindcă nu este „secret”
scene-ask-nothing = „ask” numește { $name }, dar nicio predicție și niciun glisor secret nu are acest nume
