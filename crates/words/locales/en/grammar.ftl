## How any text is put together.

verbatim = { $text }
quoted = “{ $text }”
list = { $first }, { $next }
list-and = { $first } and { $next }
list-or = { $first } or { $next }
sentences = { $first } { $next }
decimal-point = .
date = { $year }-{ $month }-{ $day }
# What the system says of a failure. $text is English, so another language chooses by $kind, which
# is the name of Rust's `io::ErrorKind`, such as NotFound.
io-error = { $text }
