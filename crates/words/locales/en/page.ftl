page-copy-link = Copy this link:
page-copy-frame = Copy this code:
page-no-terminal = A page has no terminal, so the link’s “terminal” is ignored.
page-old-browser = This browser is too old for photos or pasting to work. Pocketcade needs Chrome or Edge 102, Firefox 125 or Safari 16.4, or a later one.
page-no-recording = There is no recording: { $cause }.

## Causes. Each follows a colon, and has no full stop.

page-file-too-large = it is over the limit of { $mebibytes } MiB
page-file-unreadable = the browser cannot read it
page-download-refused = the browser refused the download
page-storage-blocked = the browser blocks this site's storage
page-storage-full = the browser's storage for this site is full
page-photos-unstored = the browser's storage has not taken all the photos and measurements
page-module-missing = a part of this site has not been downloaded yet; go online and reload
page-paste-here = Paste it here:
