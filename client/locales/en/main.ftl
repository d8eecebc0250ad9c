## Everywhere

language-name = English
app-name = Gomoku
back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
try-again = Try again
browse = Browse…
decrease = Decrease: { $what }
increase = Increase: { $what }
seconds = { $count } s
minutes = { $count } min
no-file-dialog = This desktop has no file dialog. Type or paste the path instead.

## The game's terms

black = Black
white = White
side-first = First player
side-second = Second player
side-alternate = Alternate
side-you = { $side } · you
rule = Rule
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-freestyle-summary = Five or more in a row wins.
rule-standard-summary = Exactly five wins; six or more does not.
rule-renju-summary = Black may not make 3-3, 4-4 or six in a row.
rule-caro-summary = Exactly five wins, unless blocked at both ends.
board-size = Board
opening = Opening
opening-free = Free
opening-swap2 = Swap2
opening-free-summary = Black starts anywhere.
opening-swap2-summary = One places three stones, the other picks a colour.
clock = Clock
clock-none = None
clock-main = main time
clock-increment = time added each move
level = Level
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-easy-summary = Blocks your fours, and misses much else.
level-medium-summary = Makes and blocks open threes.
level-hard-summary = Sets up forks, and sees yours coming.
level-expert-summary = Reads long forcing lines.
level-master-summary = Full strength, for as long as you let it think.
style = Style
style-attacking = Attacking
style-balanced = Balanced
style-defensive = Defensive
default-name = Player
name-computer = Computer ({ $level })
name-unnamed = Player { $number }

## The board

board-label = Board, { $size } by { $size }
board-cursor = Cursor on { $point }
point-black = black stone
point-white = white stone
point-forbidden = forbidden
point-empty = empty
move-label = Move { $number }: { $color } { $point }
move-pass = pass
move-count = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## Welcome

welcome-network = With someone on your network
welcome-offline = On this computer
welcome-study = Learn and look back
resume = Resume
host = Host
host-detail = Wait for a player
join = Join
join-detail = Play or watch
quick-match = Quick match
quick-match-detail = Join whoever is waiting, or wait for the next player
solo = Play the computer
solo-detail = From Easy to Master
local = Two players
local-detail = At one screen
how-to-play = How to play
your-name = Your name

## Setting up

you-play = You play
start-game = Start game
move-time = Thinking time
use-external-engine = Use another engine
engine-program = Engine program
engine-path-hint = Path to the program
engine-about = Any engine that speaks the Gomocup protocol. Its name usually starts with “pbrain-”.

## Hosting

host-title = Host a game
waiting-title = Waiting for a player…
addresses-of = This computer: { $machine }
copy-address = Copy { $address }
address-copied = Copied { $address }
more-addresses = More addresses
announced = The other player clicks Join, and picks your game or types this address.
not-announced = Your game is not listed here. The other player clicks Join and types this address.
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

## At the table

table-solo = Computer game
table-lan = LAN game
table-watching = Watching
game-settings = Game settings
terms-next = For next game
terms-now = Start now
mute = Mute
unmute = Turn sound on
score = Score { $own }–{ $other }
score-draws = { $count } drawn
score-stopped = { $count } stopped
watcher-count = { $count } watching
game-time = Time { $time }
your-turn = Your turn
their-turn = Opponent’s turn
computer-thinking = Thinking…
color-to-move = { $color } to move
computer-stalled = The engine did not move
moves = Moves
moves-none = No moves yet
moves-hidden = Hidden while paused
moves-or-chat = Moves or chat
browse-return = Move { $number }: back to the game
undo = Undo
pass = Pass
offer-a-draw = Draw
resign = Resign
pause = Pause
paused = Paused
unpause = Continue
stop = Stop
new-game = New game
review-game = Review
disconnect = Disconnect
leave = Leave
back-to-menu = Back to the menu
chat = Chat
chat-unread = Chat ({ $count } new)
chat-message = Message
chat-hint = Say something…
chat-send = Send
chat-you = You

## Swap2

swap2-title = Swap2 opening
swap2-addressed = { $name }: { $task }
swap2-place = Place stone { $number } of { $total }
swap2-place-three = Black, white, black. Keep it even: your opponent then picks a colour.
swap2-place-two = White, then black. Keep it even: your opponent then picks a colour.
swap2-choose = Choose a colour
swap2-first-choice = White moves next. Or add two stones and let your opponent choose.
swap2-final-choice = Take the side that you like better. White moves next.
swap2-wait-three = { $name } is placing three stones. The other player then picks a colour.
swap2-wait-two = { $name } is adding two stones. The other player then picks a colour.
swap2-wait-choice = { $name } is choosing a colour.
take-black = Play Black
take-white = Play White
take-two = Add two stones

## Results

you-won = You won
you-lost = You lost
color-won = { $color } wins
drawn = Draw
stopped = Game stopped
win-five = Five in a row.
win-resignation = { $loser } resigned.
win-time = { $loser } ran out of time.
win-claim = Claimed while { $loser } was out of reach, and not confirmed.
draw-full = The board is full.
draw-passes = Both players passed.
draw-agreed = Agreed by both players.
stopped-by = { $name } stopped the game.
stopped-by-you = You stopped the game.
stopped-no-result = It has no result.

## Offers and remarks

offer-start = { $name } wants a new game
offer-undo = { $name } asks to take back a move
offer-draw = { $name } offers a draw
offer-draw-local = Do you both agree to a draw?
offered-start = You asked for a new game
offered-undo = You asked to take back your move
offered-draw = You offered a draw
accept = Accept
decline = Decline
withdraw = Withdraw
remark-declined-start = The new game was declined.
remark-declined-undo = The undo was declined.
remark-declined-draw = The draw was declined.
remark-withdrawn = The offer no longer stands.
remark-passed = { $color } passed.
remark-took = { $name } chose { $color }.
remark-undone = The move was taken back.
remark-restored = Connected again. Both boards agree.
remark-guest-left = Your opponent has left.
call-connected = Connected with { $name }

## The link

link-lost = Connection lost
reconnecting = Reconnecting…
link-countdown = Reconnecting… You can claim the win in { $seconds } s.
link-claim = You can claim the win, go on waiting, or stop the game.
claim = Claim the win
closed = Disconnected
closed-by-host = The host has closed the table.

## Questions

leave-title = Leave this game?
leave-offline = It is saved, and Resume will continue it.
leave-lan = The game ends for both players, and cannot be resumed.
disconnect-title = Leave the table?
disconnect-detail = You will no longer be connected to the other player.
resign-title = Resign this game?
resign-detail = It counts as a win for your opponent.
stop-title = Stop this game?
stop-detail = It ends for both players without a result. You stay connected.
restart-title = Start a new game?
restart-detail = This game ends without a result, and stays in My games.

## Settings and shortcuts

settings = Settings
language = Language
follow-system = System
theme = Theme
theme-light = Light
theme-dark = Dark
sound = Sound
sound-on = Sound is on
sound-off = Sound is off
confirm-moves = Confirm a move with a second click
show-move-numbers = Show move numbers on the stones
show-threat-marks = Mark threes and fours in offline games
shortcuts = Keyboard shortcuts
keys-anywhere = Anywhere
keys-game = In a game
key-focus = Next control; Enter presses it
key-mute = Sound on or off
key-fullscreen = Full screen
key-cursor = Move over the board
key-place = Place a stone
key-browse = Look at earlier moves
key-pause = Pause or continue
key-answer = Accept or decline an offer

## How to play

help-basics = Basics
help-rules = Variants
help-network = LAN play
help-basics-intro = Two players take turns to place a stone on an empty intersection, Black first. Stones never move. A full board is a draw.
help-five = Five in a row
help-five-text = Line up five of your stones across, down or diagonally, and you win.
help-three = The open three
help-three-text = Three with room at both ends must be blocked at once. One more stone makes an open four, which nothing stops.
help-fork = The fork
help-fork-text = Games are won by two threats at once. Here White must block the four, and Black then extends the three.
help-rules-intro = The variants differ in which rows count as a win. With a clock such as 5+3, each player has five minutes and gains three seconds a move; running out loses.
help-freestyle-text = Five or more in a row wins, so these six do.
help-standard-text = Only exactly five wins. These six neither win nor lose, and play goes on.
help-caro-text = Exactly five wins, but not with opposing stones at both ends, as here. The edge of the board does not block.
help-renju-intro = Renju offsets Black’s first move with three forbidden moves, marked on the board with a cross. Exactly five always wins for Black. White has no limits, and wins with five or more. A player may pass, and two passes in a row draw.
help-double-three = Double three
help-double-three-text = Black may not make two threes at once that could each become an open four.
help-double-four = Double four
help-double-four-text = Black may not make two fours at once, open or not, even on one line.
help-overline = Overline
help-overline-text = Black may not make six or more in a row.
help-swap2-intro = Swap2 makes the start fair as one cuts a cake: one player sets up the position, and the other chooses a side. White always moves next.
help-swap2-three = First, three stones
help-swap2-three-text = The first player places black, white and black, as evenly as possible.
help-swap2-choose = Then a choice
help-swap2-choose-text = The second player takes Black or White. Whoever has White plays stone 4.
help-swap2-two = Or two more
help-swap2-two-text = The second player may instead add a white and a black stone, and the first player chooses.
help-network-intro = Two computers on one network can play with no account and no server. Traffic is not encrypted, so play on a network that you trust.
help-meet = Find each other
help-meet-text = One player clicks Host. The other clicks Join, and picks the game from the list or types its address. Or both click Quick match. If a firewall asks, allow Gomoku.
help-offers = Play together
help-offers-text = An undo, a draw and a new game need the other player’s consent. Stop ends a game without a result and keeps the connection. Colours swap with each new game.
help-drop = If the link drops
help-drop-text = The game reconnects by itself and goes on where it was. After a minute without your opponent you may claim the win. After a crash, both click Resume.

## Why something was refused

refused-not-your-turn = It is not your turn.
refused-no-game = No game is running.
refused-nothing-to-undo = There is no move to take back.
refused-no-offer = That offer no longer stands.
refused-offer-open = An offer is already waiting for an answer.
refused-paused = The game is paused.
refused-not-here = That is not possible in this kind of game.
refused-only-host = Only the host can do that.
refused-watching = Watchers cannot change the game.
refused-not-connected = The other player is not connected.
refused-overtaken = Something else happened first. Try again.
refused-cannot-claim = You can claim the win once your opponent has been away for a minute.
refused-chat-empty = The message is empty.
refused-chat-too-long = The message is too long.
refused-too-fast = Too many messages. Wait a moment.
illegal-game-over = The game is over.
illegal-off-board = { $point } is off the board.
illegal-occupied = { $point } already has a stone.
illegal-forbidden = Black may not play { $point }: it makes { $reason }.
forbidden-overline = six or more in a row
forbidden-double-four = a double four
forbidden-double-three = a double three
illegal-pass = Passing is allowed only in Renju, after the opening.
illegal-choice-due = Choose a colour first.
illegal-out-of-time = Time has run out.
illegal-other = The rules do not allow that now.

## Trouble on disk

store-no-folder = No data folder was found, so nothing is saved. Set GOMOKU_HOME to a folder.
store-write = Cannot save { $path }: { $reason }. Play goes on without saving.
store-read = Cannot read { $path }: { $reason }.
store-set-aside = { $path } is damaged, and was set aside as { $kept }.
store-damaged = { $path } is damaged, and cannot be set aside: { $reason }.
store-newer = { $path } was written by a newer Gomoku, and is left as it is. Update to use it.
io-not-found = there is no such file
io-permission = permission was denied
io-full = the disk is full
io-read-only = the disk is read-only
io-is-folder = it is a folder
io-not-folder = part of the path is not a folder

## Trouble on the network

lan-no-address = Type the address that the host shows, such as 192.168.1.5.
lan-bad-address = “{ $text }” is not an address. Type the one that the host shows, such as 192.168.1.5.
lan-bad-port = “{ $text }” is not a port. A port is a number from 1 to 65535.
lan-port-in-use = Port { $port } is already in use. Close the other Gomoku or program that has it, or choose another port.
lan-not-local = { $address } is not an address of this computer.
lan-port-forbidden = Port { $port } is not allowed. Choose one above 1023, and let Gomoku through the firewall.
lan-cannot-listen = Cannot listen on { $address }: { $reason }. Check the network, or try another port.
lan-unknown-name = No computer is called “{ $name }”. Check the spelling, or type the IP address that the host shows.
lan-refused = { $address } refused the connection. Check that the other player has clicked Host, that the port is the one they see, and that their firewall lets Gomoku in.
lan-unreachable = { $address } cannot be reached. Check the address, that both computers are on the same network, and that no firewall is in the way.
lan-no-answer = No answer within 5 seconds. Check the address, that both computers are on the same network, and that the host’s firewall lets Gomoku in.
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
fault-oversized = an oversized message
fault-garbled = a garbled message
fault-unexpected = an unexpected message
fault-flooding = too many messages
fault-logs-differ = a different record of the game

## Trouble with an external engine

engine-cannot-start = The engine cannot be started: { $reason }. Check its path.
engine-crashed = The engine quit unexpectedly. Your game is safe.
engine-no-answer = The engine did not answer in time. Your game is safe.
engine-unreadable = The engine answered “{ $text }”, which is not a move.
engine-refused = The engine reported an error: { $text }
engine-illegal = The engine broke the rules. { $reason }
engine-size = The engine does not play on a { $size }×{ $size } board.
engine-rule = The engine does not play { $rule }.

## Finding hosts

found-title = On your network
found-none = Looking for games…
found-hint = A game appears here once someone clicks Host. Some networks block this; typing the address still works.
found-unavailable = Games cannot be found automatically on this network. Type the address that the host shows.
found-off = Finding games is turned off. Type the address that the host shows.
seat-free = Seat free
seat-taken = Playing
needs-passcode = passcode
play = Play
