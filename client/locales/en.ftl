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

## My games

my-games = My games
page-games = Games ({ $count })
page-results = Wins and losses
games-none = No games yet
games-none-detail = Every game that you play is saved here by itself.
search = Search
search-hint = Search by name, date, rule or result
search-none = No game matches.
game-untitled = Untitled game
opponent-unnamed = Unnamed opponent
versus = { $black } – { $white }
result-won = Won
result-lost = Lost
result-claimed = { $result } (claimed)
result-stopped = Stopped
result-unfinished = Unfinished
result-none = No result
standing = { $wins } won · { $draws } drawn · { $losses } lost
standings-none = Finish a game against someone, or against the computer, and it counts here.
delete = Delete
delete-game-title = Delete this game?
delete-game-detail =
    { $game }

    It is deleted for good, with its comments and variations.
delete-failed = Cannot delete the game: { $reason }.
troubles-more = More files in { $folder } are damaged or cannot be read ({ $count }). None was deleted.

## Opening

open = Open
open-record = Open a record
open-title = Open a record
open-file = From a file
open-file-detail = SGF, PSQ, PlayOK, RenLib or a list of moves. You can also drop a file on this window.
open-path-hint = Or type its path
open-text = From text
open-text-hint = Paste a record, or moves such as h8 i9 j10
open-text-action = Open the text
open-reading = Reading…
file-path = Path of the file
pasted-text = the pasted text
choose-game = Choose a game
choose-game-count = There are { $count } games in { $source }.
unread = Cannot open { $source }: { $reason }.
unread-empty = it is empty
unread-format = it holds no game in SGF, PSQ, PlayOK or RenLib, and no moves such as h8 i9
unread-truncated = it is cut off before its first game
unread-size = its board size is { $size }, and boards here are square, from 5 to 22
unread-bytes = it is larger than { $limit } MiB
unread-nodes = it has more than { $limit } positions
unread-games = it has more than { $limit } games
unread-depth = one of its lines is more than { $limit } steps deep
unread-properties = one of its positions has more than { $limit } properties

## Flaws in a record

flaws = { $count ->
        [one] 1 problem in this record
       *[other] { $count } problems in this record
    }
flaw-move = Move { $number } ({ $text }) { $reason }. The moves before it are kept.
flaw-variation = In a variation, move { $number } ({ $text }) { $reason }. The moves before it are kept.
bad-point = is not a point
bad-off-board = is off the { $size }×{ $size } board
bad-occupied = is on an occupied point
flaw-rule = Move { $number } ({ $text }) is kept, though it breaks the game’s rule. { $reason }
flaw-set-up = The set-up stone “{ $text }” is not on the board.
flaw-size = This game is left empty, because its board size, { $size }, is not supported.
flaw-truncated = The file is cut off. What comes before is kept.
flaw-text = Skipped text that is not part of a game: “{ $text }”
flaw-encoding = Some characters could not be read, and were replaced.
flaw-column = Each line holds one move, so the lines were read as one game.
flaw-more = And { $count } more.

## Replay

replay = Replay
details = About this game
detail-name = Name
detail-result = Result
detail-date = Date
detail-notes = Notes
detail-file = File
detail-inferred =
    { $terms }
    The record names no rule, so this one was chosen to fit its moves.
step-first = First move
step-back = Previous move
step-forward = Next move
step-last = Last move
step-slider = Move { $number } of { $count }
autoplay = Autoplay
speed-tip = Autoplay speed, in moves a second: { $speed }
numbers = Numbers
numbers-tip = Show move numbers on the stones (N)
play-on = Play from here
play-on-tip = Take the side to move, and play on against the computer
play-on-over = The game is over here. Step back to play on.
copy-position = Copy the position
copy-position-tip = Copy the position as h8i9j10 (Ctrl+C). Ctrl+V opens one.
copy-done = Copied the position
copy-nothing = The board is empty
comment = Comment
comment-hint = Add a comment…
variation-hint = Click the board to try a move.
variation-over = Step back to try another move.
variation-leave = Main line
variation-promote = Make this the main line
variation-delete = Delete from here on
variation-delete-title = Delete from here on?
variation-delete-detail = This move is deleted with every move, variation and comment after it.
edits-copied = Your changes are saved as a new game in My games.
edits-failed = Cannot save your changes: { $reason }. Export the game to keep them.
unsaved-title = Leave without your changes?
unsaved-detail = They could not be saved. To keep them, cancel and export the game.
unsaved-discard = Leave
keys-replay = In Replay
key-step = Previous or next move
key-ends = First or last move
key-variation = Another variation of this move
key-main-line = Back to the main line
key-autoplay = Autoplay, slower, faster
key-copy-paste = Copy or paste a position

## Exporting

export = Export
export-tip = Export the game, or a picture of the board (Ctrl+S)
export-format = Format
export-moves = Move list
export-picture = Picture
export-sgf-about = The whole record, with its comments and variations.
export-psq-about = The main line, for Piskvork and the Gomocup tools.
export-moves-about = The main line as text, such as h8 i9 j10.
export-picture-about = The board as a PNG image.
save = Save
replace = Replace
export-exists = { $name } already exists. Replace it, or choose another name.
export-failed = Cannot save { $name }: { $reason }.
export-no-folder = there is no such folder
export-done = Saved { $path }
export-lossy = Saved { $path }. This format has no place for: { $losses }
loss-variations = variations
loss-comments = comments
loss-set-up = set-up stones
loss-colors = the colours of moves that are out of turn
loss-pass = the pass at move { $number } and the moves after it
loss-result = the result

coach-off = The coach is off while your LAN game is running.
keys-coach = With the coach
key-hint = Hint, or show the answer
key-marks = Threat marks, or heat map
key-review = Review, or try again
key-tabs = Analyse, solve or set up
key-lines = Better line, or what follows

## Shapes. The first kind follows "makes" or "prevents"; the second names one on the board.

shape-open-two = an open two
shape-double-two = two open twos
shape-open-three = an open three
shape-four = a four
shape-double-three = a double three
shape-four-three = a four-three
shape-trap = a four that Black is forbidden to block
shape-double-four = a double four
shape-open-four = an open four
shape-five = five in a row
blow-double-three = the double three
blow-four-three = the four-three
blow-trap = the forbidden-point trap
blow-double-four = the double four
blow-open-four = the open four
blow-five = the five
means-fours = continuous fours (VCF)
means-threes = threes and fours (VCT)
outlook-wins = Win in { $moves }
outlook-loses = Loss in { $moves }
outlook-wins-short = W{ $moves }
outlook-loses-short = L{ $moves }

## What a move does. Each reason follows the name of a point.

move-does = { $point } { $reason }.
move-passes = A pass: no stone is placed.
reason-starts-win = starts a forced win in { $moves }
reason-makes = makes { $shape }
reason-blocks-four = blocks a four
reason-blocks-three = blocks an open three
reason-prevents = prevents { $shape } at { $point }
reason-takes-point = takes the point where the opponent would make { $shape }
reason-holds-out = holds out longest in a lost position
reason-center = takes the centre
reason-develops = is a quiet move that prepares for later
reason-balances = keeps the opening even
reason-better-color = takes the side that stands better
reason-passes = places no stone

## At the table

hint = Hint
hint-tip = Show a good move, and why (H)
hint-waiting = Thinking…
hint-choice = { $choice }: this { $reason }.
threats = Threats
threats-tip = Mark open threes and fours (M). A 4 or a 5 shows where one would grow.

## Review

review = Review
review-tip = A verdict on every move, and where the game turned (R)
review-working = Reviewing… { $done }
review-working-detail = The graph shows Black’s chance to win in black, and White’s in white.
review-cancelled = The review was cancelled
review-restart = Start again
review-summary = Moves
review-move = { $number }. { $color } { $point }
review-chance = { $color }’s chance: { $chance }
review-change = { $color }’s chance: { $before } → { $after }
graph = Graph of the win chance
graph-tip = Move { $number }: Black { $black }, White { $white }
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-missed-win = Missed win
turning-point = Turning point
turning-point-label = Turning point:
turning-point-by-degrees = Turning point: no one move lost this game, but this one cost the most.
better-line = Better line
better-line-is = Better: { $line }
sequel = What follows
attack-direct = { $blow } at { $point }
attack-leading = the attack from { $start }, which leads to { $blow } at { $point }
attack-plain = the attack from { $start }
explain-opening = A stone of the Swap2 opening, which is not judged.
explain-missed-five = { $color } could have made five at { $point }.
explain-missed = { $color } had a forced win in { $moves }, by { $attack }.
explain-four = { $color } had to block the four at { $point }.
explain-three = { $color } had to block the open three. Now { $other } makes an open four at { $point }.
explain-stop = { $color } had to stop { $attack }. Now { $other } has a forced win in { $moves }.
explain-better = { $point } was better because it { $reason }.
explain-keeps-win = { $color } has a forced win in { $moves }, and this move keeps it.
explain-lost = { $color } was already lost, so this move is not to blame.

## Try again, and puzzles

retry = Try again
retry-count = Try again ({ $count })
retry-nothing = No mistakes to try again
retry-tip = Find better moves where the game went wrong (R)
retry-title = Try again: { $number } of { $count }
retry-task = In the game, move { $number } was { $point }, marked with a cross. Verdict: { $verdict }.
puzzles = Puzzles
puzzles-about = Find the forced win and play it out, while the computer defends as long as it can. For puzzles from your own games, review one and choose Try again.
puzzles-solved = { $solved } of { $count } solved
puzzles-next = Next puzzle
puzzle-done = Puzzle { $number }, solved
puzzle-title = Puzzle { $number } of { $count }
puzzle-task = There is a win by { $means }. Any move that still forces the win counts.
drill-win = { $color } to play and win in { $moves }
drill-improve = Find a better move for { $color }
drill-judging = Checking your move…
drill-right = { $moves ->
        [one] Right! Now make five.
       *[other] Right! Keep going: { $moves } more moves win.
    }
drill-wrong = { $point } is not it. Try another move.
drill-wrong-win = After { $point }, { $other } answers { $reply }, and no forced win is left to be found. Try another move.
drill-wrong-better = { $point } is not enough: { $other } answers { $reply }. Try another move.
drill-solved = Solved!
drill-helped = That is the answer. Start over to solve it by yourself.
drill-answer = Show answer
drill-answer-is = The answer: { $line }
drill-restart = Start over
drill-skip = Skip
drill-next = Next
drill-finish = Finish

## Analysis

analysis = Analysis
analyse = Analyse
analyse-tip = Analyse this position (A)
analysis-terms = { $terms } · { $color } to move
analysis-best = { $color }’s best moves and win chances
analysis-depth = Depth { $depth }
analysis-help = Point at a move to see its line. Click the board to play on.
analysis-over = The game is over in this position. Undo a move, or set up another.
tab-explore = Best moves
tab-solve = Solve
tab-set-up = Set up
heat-map = Heat map
heat-map-tip = The better a point, the larger and greener its square (M)
solve-kind = Kind of win
solve-fours = Fours
solve-threes = Threes and fours
solve-working = Looking for a win for { $color }…
solve-cancelled = The search was cancelled
solve-none = None exists of this kind
solve-none-detail = Every attack was tried: { $color } cannot force a win by { $means }.
solve-unknown = None found in { $seconds } s
solve-unknown-detail = The time ran out before every attack was tried. { $color } may still have a win by { $means }.
solve-longer = Search longer
solve-win = { $color } wins in { $moves }
solve-shortest = The shortest win by { $means }.
solve-some = A win by { $means }. There may be a shorter one.
solve-attack = { $color } plays { $point }, and wins in { $moves } from here.
solve-defend = Try any defence for { $color }. Each number is how many moves the win then takes.
solve-no-defense = { $color } has no defence left. Try any point to see why.
solve-only-defenses = Play the marked point. Then try any defence you like.
solve-line = Show the whole line
editor-brush = A click places
editor-erase = Erase
editor-to-move = Next move
editor-turn = { $color } to move
editor-clear = Clear
