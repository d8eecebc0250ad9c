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
start = Start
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

## Results

you-won = You won
you-lost = You lost
color-won = { $color } wins
drawn = Draw
stopped = Game stopped
you-resigned = You resigned.
you-ran-out = You ran out of time.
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
remark-no-game = { $name } has not taken up your challenge.
remark-passed = { $color } passed.
remark-took = { $name } chose { $color }.
remark-undone = The move was taken back.
remark-restored = Connected again. Both boards agree.
remark-guest-left = Your opponent has left.
call-return = Go there
call-connected = Connected with { $name }

## Questions

leave-title = Leave this game?
leave-offline = It is saved, and Resume will continue it.
leave-lan = The game ends for both players, and cannot be resumed.
disconnect-title = Leave the table?
disconnect-detail = You will no longer be connected to the other player.
pass-title = Pass this turn?
pass-detail = You place no stone. If your opponent passes too, the game is drawn.
resign-title = Resign this game?
resign-detail = It counts as a win for your opponent.
stop-title = Stop this game?
stop-detail = It ends for both players without a result. You stay connected.
restart-title = Start a new game?
restart-detail = This game ends without a result, and stays in My games.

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

## Trouble with an external engine

engine-cannot-start = The engine cannot be started: { $reason }. Check its path.
engine-archive = The engine’s file is an archive. Unpack it, and choose the program inside.
engine-crashed = The engine quit unexpectedly. Your game is safe.
engine-no-answer = The engine did not answer in time. Your game is safe.
engine-unreadable = The engine answered “{ $text }”, which is not a move.
engine-refused = The engine reported an error: { $text }
engine-illegal = The engine broke the rules. { $reason }
engine-size = The engine does not play on a { $size }×{ $size } board.
