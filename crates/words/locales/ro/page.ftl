page-copy-link = Copiază acest link:
page-copy-frame = Copiază acest cod:
page-no-terminal = O pagină nu are terminal, așa că parametrul „terminal” din link este ignorat.
page-old-browser = Acest browser este prea vechi, iar pozele sau lipirea pot să nu meargă. Pocketcade are nevoie de cel puțin Chrome sau Edge 102, Firefox 125 ori Safari 16.4.
page-no-recording = Nu există nicio înregistrare: { $cause }.

## Causes. Each follows a colon, and has no full stop.

page-file-too-large = depășește limita de { $mebibytes } MiB
page-file-unreadable = browserul nu poate citi fișierul
page-download-refused = browserul a refuzat descărcarea
page-storage-blocked = browserul blochează stocarea pentru acest site
page-storage-full = spațiul de stocare al browserului pentru acest site este plin
page-photos-unstored = spațiul de stocare al browserului nu a primit toate pozele și măsurătorile
page-module-missing = o parte a site-ului nu a fost încă descărcată; conectează-te și reîncarcă pagina
page-paste-here = Lipește aici:
