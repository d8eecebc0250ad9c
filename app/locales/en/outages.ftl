## A lost link

link-player-away = A player has lost the connection
aside-title = Put the game aside?
aside-detail = The clocks stand, and both of you can go on with Resume. To end the game instead, choose Disconnect.
aside = Put aside
aside-club-title = Close the window?
aside-club-detail = You keep your place, and Resume brings you back. A tournament clock goes on running.
aside-club = Close
cut-off-title = Leave for now?
cut-off-detail = The host cannot be told, so your place is kept. Resume leads back to it.
link-move = You can still move.
link-move-on-clock = Your clock is running, and you can still move.
link-aside-title = The game is put aside
link-aside = The clocks stand. The game goes on once both players have it open again, and Resume opens it.
win-forfeit = Claimed while the program of { $loser } was not running.
find-host = New address…
find-host-title = Has the host’s address changed?
find-host-detail = Type the address that the host shows now. You keep your seat.
chat-unsent = (not sent yet)
lan-wrong-host = What answered at { $address } is not this game’s host, or is too old a version to prove it. Your seat is kept; check the address that the host shows.
refused-host-not-lost = The connection to the host is not lost.

## Other trouble at a table

fault-early-timeout = a loss on time before the time was up
refused-log-full = This game has had too many offers. Start a new one, or if that fails, join again.
table-cannot-start = The game cannot start: { $reason }. Close other programs, and try again.
table-crashed = The table failed unexpectedly. An unfinished game can be resumed.
