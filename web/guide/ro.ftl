title = Construiește consola de buzunar Pocketcade
to-the-games = Joacă Pocketcade
to-the-button = Ai făcut legăturile? Programeaz-o

board = Placa ta
board-uno = Arduino Uno
board-nano = Arduino Nano
board-nano-old = Nano cu bootloaderul vechi, ca multe clone
display = Ecranul tău
display-oled = OLED, cu patru pini
display-lcd = LCD Nokia, cu opt pini
flash = Programează
progress = Se programează
hex-files = Fișierele hex, pentru orice alt program de încărcare:
hex-uno-oled = Uno sau Nano cu OLED
hex-uno = Uno sau Nano cu LCD Nokia
hex-atmega324 = ATmega324 cu LCD Nokia

## What the Flash button says. A signature or an address takes the place of the %.

no-serial = Acest browser nu poate programa o placă. Deschide pagina prin HTTPS, în Chrome sau Edge, pe un calculator, ori folosește programul, ca mai jos.
choosing = Alege portul plăcii din lista browserului.
connecting = Se pornește placa…
writing = Se scriu jocurile. Nu scoate cablul.
verifying = Se citesc pentru verificare…
done = Gata. Jocurile sunt pe placă și au fost verificate în întregime. Salvările tale s-au păstrat.
no-port = Nu ai ales niciun port. Dacă placa nu este în listă, încearcă un cablu de date și vezi mai jos pașii pentru sistemul tău.
not-allowed = Browserul nu lasă pagina să folosească porturile seriale. Permite-le în setările site-ului și programează din nou.
cannot-open = Portul nu poate fi deschis. Închide orice program care îl folosește, de pildă monitorul serial din Arduino IDE. Pe Linux trebuie să fii și în grupul dialout, ca mai jos.
silence = Placa nu răspunde. Dacă este un Nano, alege celălalt fel de Nano. Verifică portul și asigură-te că D0 și D1 nu sunt legate la nimic.
noise = Placa răspunde cu date fără sens. Dacă este un Nano, alege celălalt fel de Nano. Închide orice monitor serial și verifică portul.
wrong-chip = Semnătura cipului este %, deci nu este un ATmega328P. Nu s-a scris nimic. Folosește un Uno R3 sau un Nano clasic.
lost = Placa nu mai răspunde. Înfige bine cablul și programează din nou. Salvările tale sunt neatinse.
read-back = La verificare, jocurile diferă la adresa %. Programează din nou, cu alt cablu. Dacă adresa este aceeași, cipul este uzat.
not-loaded = Firmware-ul nu a putut fi descărcat. Verifică legătura la internet și reîncarcă pagina.
