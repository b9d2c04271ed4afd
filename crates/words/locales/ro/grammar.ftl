verbatim = { $text }
quoted = „{ $text }”
list = { $first }, { $next }
list-and = { $first } și { $next }
list-or = { $first } sau { $next }
sentences = { $first } { $next }
decimal-point = ,
