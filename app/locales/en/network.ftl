## Hosting

host-title = Host a game
waiting-title = Waiting for a player…
addresses-of = This computer: { $machine }
copy-address = Copy { $address }
address-copied = Copied { $address }
more = More
more-addresses = More addresses
announced = Others click Join, and pick you from the list or type this address.{ -permission }
not-announced = Your game is not listed here. Others click Join and type this address.{ -permission }
show-addresses = Show my address
passcode = Passcode
passcode-host-hint = None: anyone may join
allow-watchers = Let others watch
port = Port
port-change = Change port
port-invalid = A port is a number from 1 to 65535.
table = Table
guest = Opponent
watchers = Watchers
remove = Remove
remove-person = Remove { $name }
remove-guest-title = Remove your opponent?
remove-guest-detail = A running game ends without a result, and you wait for another player.

## Joining

join-title = Join a game
join-by-address = Join by address
address = Address
address-hint = IP address or computer name
passcode-join-hint = Only if the host set one
connect = Connect
watch = Watch
searching = Looking for a game…
dialing = Connecting to { $address }…
connecting = Connecting…
waiting-for-game = Waiting for the game to begin…

## The link

link-lost = Connection lost
reconnecting = Reconnecting…
link-countdown = Reconnecting… You can claim the win in { $seconds } s.
link-claim = You can claim the win, go on waiting, or stop the game.
claim = Claim the win
closed = Disconnected
closed-by-host = The host has closed the table.

## Trouble on the network

lan-no-address = Type the address that the host shows, such as 192.168.1.5.
lan-bad-address = “{ $text }” is not an address. Type the one that the host shows, such as 192.168.1.5.
lan-bad-port = “{ $text }” is not a port. A port is a number from 1 to 65535.
lan-port-in-use = Port { $port } is already in use. Close the other Gomoku or program that has it, or choose another port.
lan-not-local = { $address } is not an address of this computer.
lan-port-forbidden = { PLATFORM() ->
    [windows] Windows keeps port { $port } for itself or for another program. Hyper-V and WSL reserve whole ranges, so try a port some thousands away.
   *[other] Port { $port } is not allowed. Choose one above 1023, and let Gomoku through the firewall.
}
lan-cannot-listen = Cannot listen on { $address }: { $reason }. Check the network, or try another port.
lan-unknown-name = No computer is called “{ $name }”. Check the spelling, or type the IP address that the host shows.
lan-refused = { $address } refused the connection. Check that the other player has clicked Host, that the port is the one they see, and that their firewall lets Gomoku in.
lan-unreachable = { $address } cannot be reached. Check the address, that both computers are on the same network, and that no firewall is in the way.{ -local-network }
lan-no-answer = No answer within 5 seconds. Check the address, that both computers are on the same network, and that the host’s firewall lets Gomoku in.{ -local-network }
lan-not-gomoku = What answered is not a Gomoku host. Check the address and the port against the ones that the host shows.
lan-host-newer = The host runs a newer version of Gomoku. Update the game on this computer.
lan-host-older = The host runs an older version of Gomoku. Ask them to update.
lan-full = The table is full. Watch the game, or try again later.
lan-passcode-needed = This table needs a passcode. Ask the host for it.
lan-wrong-passcode = Wrong passcode. Ask the host for the right one.
lan-too-many-guesses = Too many wrong passcodes. Try again in a few seconds.
lan-no-watching = The host has turned watching off.
lan-too-many-watchers = The table has as many watchers as it can take. Try again later.
lan-unknown-seat = The host no longer has this game. Join again for a new one.
lan-claimed = Your opponent claimed the game while the connection was down.
lan-removed = The host removed you from the table.
lan-replaced = The game was resumed in another window.
lan-told-fault = The other side hung up because it received { $fault }. Check that both games are up to date.
lan-caught = The other side sent { $fault }, and was disconnected.
lan-log-rejected = Your opponent came back with a different record of the game, and was turned away.
fault-illegal-move = an illegal move
fault-garbled = a garbled message
fault-unexpected = an unexpected message
fault-flooding = too many messages
fault-logs-differ = a different record of the game

## Finding hosts

found-title = On your network
found-none = Looking for games…
found-hint = A game appears here once someone clicks Host. Some networks block this; typing the address still works.{ -permission }
found-unavailable = Games cannot be found automatically on this network. Type the address that the host shows.
found-off = Finding games is turned off. Type the address that the host shows.
seat-free = Seat free
seat-taken = Playing
needs-passcode = passcode
play = Play
