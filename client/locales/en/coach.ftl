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
explain-better = { $point } was better: it { $reason }.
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
