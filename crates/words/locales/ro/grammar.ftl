verbatim = { $text }
quoted = „{ $text }”
list = { $first }, { $next }
list-and = { $first } și { $next }
list-or = { $first } sau { $next }
sentences = { $first } { $next }
decimal-point = ,
date = { $day }.{ $month }.{ $year }
io-error = { $kind ->
    [NotFound] fișierul sau dosarul nu există
    [PermissionDenied] accesul nu este permis
    [ReadOnlyFilesystem] pe acest disc nu se poate scrie
    [StorageFull] discul este plin
    [QuotaExceeded] spațiul tău de pe disc este plin
    [FileTooLarge] fișierul este prea mare
    [IsADirectory] acesta este un dosar, nu un fișier
    [NotADirectory] în locul dosarului este un fișier
    [InvalidData] datele sunt deteriorate
    [UnexpectedEof] fișierul este trunchiat
   *[other] sistemul a dat o eroare ({ $text })
}
