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
clock = Clock
clock-none = None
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
quick-match-detail = With whoever is waiting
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
