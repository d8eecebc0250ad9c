## With the coach

coach-off = The coach is off while your LAN game is running.
keys-coach = With the coach
key-hint = Hint, or show the answer
key-marks = Threat marks, or heat map
key-review = Review, or try again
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
reason-stands-better = leads to a better position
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
review-working = Reviewing… { $done }
review-working-detail = The graph shows Black’s chance to win in black, and White’s in white.
review-cancelled = The review was cancelled
review-restart = Start again
review-summary = Moves
review-move = { $number }. { $color } { $point }
review-kept = { $number }. White keeps { $point }
review-chances = { $color }’s chance: { $change }
review-prospects = { $color }’s prospects: { $change }
review-loses-sooner = { $color } could have held out for { $before } moves, and now loses in { $after }
graph = Graph of the win chance
graph-tip = Move { $number }: Black { $black }, White { $white }
verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-missed-win = Missed win
review-unjudged = Opening
review-already-lost = Already lost
turning-point = Turning point
turning-point-label = Turning point:
turning-point-by-degrees = Turning point: no one move lost this game, but this one cost the most.
better-line = Better line
better-line-is = Better: { $line }
line-led = { $first }, and play goes on { $rest }
review-hidden = Can you find a better move? Try again, or ask why.
review-why = Why?
sequel = What follows
attack-direct = { $blow } at { $point }
attack-leading = the attack from { $start }, which leads to { $blow } at { $point }
attack-plain = the attack from { $start }
explain-opening = A stone of the opening.
step-judged = { $step }: { $verdict }, { $change } for { $whose }.
step-proposals = For Black: { $values }.
step-by-placer = its player, counting the steps to come
step-by-chooser = the chooser
explain-missed-five = { $color } could have made five at { $point }.
explain-missed = { $color } had a forced win in { $moves }, by { $attack }.
explain-four = { $color } had to block the four at { $point }.
explain-three = { $color } had to block the open three. Now { $other } makes an open four at { $point }.
explain-stop = { $color } had to stop { $attack }. Now { $other } has a forced win in { $moves }.
explain-better = { $point } was better because it { $reason }.
explain-lines = { $point } keeps { $kept }, where { $line } leaves { $left }.
explain-keeps-win = { $color } has a forced win in { $moves }, and this move keeps it.
explain-last-straw = { $color } was nearly lost already, and now { $other } has a forced win in { $moves }.
explain-lost = { $color } was already lost, so this move is not to blame.
