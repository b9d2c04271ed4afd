title = Construiește consola de buzunar Pocketcade
to-the-games = Joacă Pocketcade
games-address = ./?language=ro
to-the-button = Ai făcut legăturile? Programeaz-o

board = Placa ta
board-uno = Arduino Uno
board-nano = Arduino Nano
board-nano-old = Nano cu bootloaderul vechi, ca multe clone
build = Ce încarci pe placă
build-oled = Jocurile pentru OLED, cu patru pini
build-lcd = Jocurile pentru LCD Nokia, cu opt pini
build-own = Fișierul tău hex
file = Fișier hex
flash = Programează
progress = Se programează
hex-files = Fișierele hex, pentru orice alt program de încărcare:
hex-uno-oled = Uno sau Nano cu OLED
hex-uno = Uno sau Nano cu LCD Nokia
hex-atmega324 = ATmega324 cu LCD Nokia

## What the Flash button says. A signature or an address takes the place of the %.

no-serial = Acest browser nu poate programa o placă. Deschide pagina prin HTTPS, în Chrome, Edge, Opera sau Firefox 151 ori mai nou, pe un calculator, sau folosește programul, ca mai jos.
android = Pe cele mai multe dispozitive Android, browserul ajunge la porturi seriale numai prin Bluetooth, deci o placă legată prin USB nu va apărea în listă. Programeaz-o de pe un calculator.
choosing = Alege portul plăcii din lista browserului.
connecting = Se pornește placa…
writing = Se scriu jocurile. Nu scoate cablul.
verifying = Se citesc pentru verificare…
done = Gata. Jocurile sunt pe placă și au fost verificate în întregime. Salvările tale s-au păstrat.
no-port = Nu ai ales niciun port. Dacă placa nu este în listă, încearcă un cablu de date și vezi mai jos pașii pentru sistemul tău.
no-port-android = Nu ai ales niciun port. Cele mai multe dispozitive Android nu lasă browserul să folosească o placă legată prin USB. Programeaz-o de pe un calculator.
done-own = Gata. Fișierul tău este pe placă și a fost verificat în întregime.
not-allowed = Browserul nu lasă pagina să folosească porturile seriale. Permite-le în setările site-ului și programează din nou.
cannot-open = Portul nu poate fi deschis. Închide orice program care îl folosește, de pildă monitorul serial din Arduino IDE. Pe Linux trebuie să fii și în grupul dialout, ca mai jos.
silence = Placa nu răspunde. Dacă este un Nano, alege celălalt fel de Nano. Verifică portul și asigură-te că D0 și D1 nu sunt legate la nimic.
noise = Placa răspunde cu date fără sens. Dacă este un Nano, alege celălalt fel de Nano. Închide orice monitor serial și verifică portul.
wrong-chip = Semnătura cipului este %, deci nu este un ATmega328, 328P sau 328PB. Nu s-a scris nimic. Folosește un Uno R3 sau un Nano clasic.
lost = Placa nu mai răspunde. Înfige bine cablul și programează din nou. Salvările tale sunt neatinse.
read-back = La verificare, jocurile diferă la adresa %. Programează din nou, cu alt cablu. Dacă adresa este aceeași, cipul este uzat.
not-loaded = Firmware-ul nu a putut fi descărcat. Verifică legătura la internet și reîncarcă pagina.

## Why your own hex file is refused. The number of a line, or of bytes, takes the place of the %.

no-file = Alege mai întâi fișierul tău hex.
unreadable = Fișierul nu poate fi citit. Poate s-a schimbat de când l-ai ales, așa că alege-l din nou.
too-large = Fișierul este mult prea mare ca să fie un fișier hex pentru această placă. Nu s-a scris nimic.
not-hex = Acesta nu este un fișier Intel HEX, adică text simplu, cu două puncte la începutul fiecărui rând. Nu s-a scris nimic.
empty = Fișierul nu conține niciun firmware. Nu s-a scris nimic.
checksum = Rândul % are suma de control greșită, deci fișierul este deteriorat. Nu s-a scris nimic.
malformed = Rândul % nu este o înregistrare Intel HEX întreagă, deci fișierul este deteriorat. Nu s-a scris nimic.
cut-short = Ultima înregistrare lipsește, deci fișierul este incomplet. Nu s-a scris nimic.
after-end = Rândul % vine după înregistrarea care încheie fișierul, ca și cum ar fi fost unite două fișiere. Nu s-a scris nimic.
overlap = Rândul % dă pentru o adresă alți octeți decât un rând de mai sus. Nu s-a scris nimic.
reaches-bootloader = Fișierul ar ajunge peste bootloader, fiindcă placa are loc pentru % de octeți. Dacă are „with_bootloader” în nume, alege-l pe cel fără. Nu s-a scris nimic.
outside-flash = Rândul % este în afara memoriei flash a cipului, deci este pentru EEPROM sau pentru alt cip. Nu s-a scris nimic.
no-start = Fișierul nu are nimic la adresa 0, unde începe un program, deci îi lipsesc primele rânduri. Nu s-a scris nimic.
for-atmega324 = Fișierul este pentru un ATmega324. Pentru un Uno sau un Nano, alege-l pe cel cu „uno” în nume. Nu s-a scris nimic.
