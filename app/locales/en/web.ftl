## Browsers, on the Host screen

allow-browsers = Let browsers join
web-scan = From a phone, scan this or open:
web-qr-code = QR code of { $address }
web-url = Address from afar
web-url-about = If a tunnel or a reverse proxy leads here, the address that others open.
web-bad-url = “{ $text }” is not a page’s address. Write it as in https://example.org/gomoku/
web-refused-port = Browsers refuse port { $port }, so no phone can open the page there. Choose another port.

## The page

web-table-of = { $name }’s table
web-no-script = This page needs JavaScript.
web-no-webassembly = This page needs WebAssembly. Use another browser, or turn Lockdown Mode off for this site.
web-other-host = Another host has this address now. Wait for yours, or reload to join the other.
web-unreachable = The host cannot be reached. Check that you are on the same Wi-Fi. If the host’s program has stopped, ask them to choose Resume.
web-replaced = The game goes on in another tab, or on another device.
web-handed-over = The organiser has given your place to another device.
web-place-kept = Your place is kept, and this page goes on by itself once the host is back.
web-awaits-host = This page goes on by itself once the host is back.
web-leave-later = The host hears of it only once the connection is back, so keep this page open.
web-left-unheard = The host has yet to hear that you left, and is told once the connection is back.
hall-casual = casual
web-play-here = Play here
web-aim = Tap { $point } again
web-aim-here = Choose { $point }
web-left = Aim left
web-up = Aim up
web-down = Aim down
web-right = Aim right
web-first = To the start
web-previous = Previous move
web-next = Next move
web-last = To the end
web-download = Download SGF
web-own-games = Download my games
web-copy-record = This browser cannot download. Copy the record instead.
web-fewer = Fewer
web-more = More

## Why a browser is turned away

web-off = The host has turned browsers off.
web-unknown-host = This table does not answer to that name. Open the address that the host shows.
web-other-site = Only the host’s own page may connect. Open the address that the host shows.
web-garbled = The host did not understand this page. Reload it.
web-computer-busy = The host’s computer is already playing { $count } games. Try again in a moment.
web-neglected = The computer has stopped waiting for you. Your game is kept.
