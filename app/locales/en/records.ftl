## Opening

open = Open
open-record = Open a record
open-title = Open a record
open-file = From a file
open-file-detail = SGF, RenLib, RenjuNet, Piskvork, a list of moves, and more.
open-file-drop = You can also drop a file on this window.
open-path-hint = Or type its path
open-text = From text
open-recent = Recent files
open-text-hint = Paste a record, or moves such as h8 i9 j10
open-text-action = Open the text
open-ask-rule = Which rule was this game played by?
open-ask-rule-detail = The record does not say, and the moves leave it open. Renju forbids some of Black’s moves.
open-reading = Reading…
file-path = Path of the file
pasted-text = the pasted text
choose-game = Choose a game
choose-game-count = There are { $count } games in { $source }.
unread = Cannot open { $source }: { $reason }.
unread-empty = it is empty
unread-format = it holds no game in a known format, and no moves such as h8 i9
unread-mostly = most of it is not understood, starting with “{ $text }”
unread-other-game = it is a record of { $game }
unread-link = the link holds no moves; copy them from its page
unread-archive = it is an archive that cannot be read here; unpack it first
unread-packing = it unpacks to more than { $limit } times its size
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
flaw-column = Each line holds one or two moves, so the lines were read as one game, not a game each.
flaw-wrapped = The lines were read as a game each, but they share no point and may be one game.
flaw-go-letters = No move is in column I, so J was read as the ninth column, as in Go, not the tenth.
flaw-plain-letters = No move is in column I. J was read as the tenth column, but in Go it is the ninth.
flaw-dash-pass = The dash was read as a pass, not as a separator.
flaw-open-bracket = A bracket is not closed, so the moves after it were read as a variation, not as played.
flaw-dashes = The dashes were read as separators, not as passes.
flaw-opening-code = The first word was read as the opening’s code, not as a move.
flaw-chess-order = The score was read with Black’s points first, not White’s as in chess.
flaw-results = The result is given as { $kept } and as { $other }. It was read as { $kept }.
flaw-number = The number { $number } does not fit the moves before it. One may be missing.
flaw-forfeit = The last move ({ $text }) could not be played, and lost the game.
flaw-within = { $file }: { $flaw }
flaw-passed-over = Files passed over, as they are no records of five in a row: { $count }.
flaw-result = The result “{ $text }” names a winner and a draw, and was read as a draw.
flaw-other-game = This game is left empty, because it is a record of { $game }.
flaw-set-up-as-moves = The set-up stones were written as moves.
flaw-more = And { $count } more.

## Exporting

export = Export
export-format = Format
export-moves = Move list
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
loss-details = the players, result, rule and opening steps
loss-marks = drawn shapes
loss-late-set-up = stones that are set up during play, and the moves after them
loss-other-games = the games after the first
loss-result = the result
