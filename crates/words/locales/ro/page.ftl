page-copy-link = Copiază acest link:
page-no-terminal = O pagină nu are terminal, așa că parametrul „terminal” din link este ignorat.
page-no-recording = Nu există nicio înregistrare: { $cause }.

## Causes. Each follows a colon, and has no full stop.

page-file-too-large = depășește limita de { $mebibytes } MiB
page-file-unreadable = browserul nu poate citi fișierul
page-download-refused = browserul a refuzat descărcarea
page-storage-blocked = browserul blochează stocarea pentru acest site
page-storage-full = spațiul de stocare al browserului pentru acest site este plin
page-paste-here = Lipește aici:
