## Try again, and a run of exercises

retry-count = Try again ({ $count })
retry-nothing = No mistakes to try again
retry-tip = Find better moves where the game went wrong (G)
retry-title = Try again: { $number } of { $count }
retry-task = In the game, move { $number } was { $point }, marked with a cross. Verdict: { $verdict }.
retry-step = In the game: { $step }. Verdict: { $verdict }.
puzzles = Puzzles
puzzles-solved = { $solved } of { $count } solved
puzzles-next = Next puzzle
puzzle-done = Puzzle { $number }, solved
puzzle-title = Puzzle { $number } of { $count }
puzzle-task = There is a win by { $means }. Any move that still forces the win counts.
drill-improve = Find a better move for { $color }
drill-improve-opening = Find a better step in the opening
drill-judging = Checking your move…
drill-right = { $moves ->
        [one] Right! Now make five.
       *[other] Right! Keep going: { $moves } more moves win.
    }
drill-wrong = { $point } is not it. Try another move.
drill-wrong-win = { $point } gives { $other } time to answer { $reply }. Try another move.
drill-solved = Solved!
drill-helped = That is the answer. Start over to solve it by yourself.
drill-answer = Show answer
drill-answer-is = The answer: { $line }
drill-restart = Start over
drill-skip = Skip
drill-next = Next
drill-finish = Finish

## Tasks, refutations and hints

drill-black-first = Black to play
drill-white-first = White to play
drill-win = { $first } and win in { $moves }
drill-defend = { $first } and defend
drill-make = { $first } and make { $shape }
drill-foul = Find Black’s forbidden point
drill-wrong-blow = { $point } is not enough: { $other } answers { $reply }, and wins with { $shape }. Try another move.
drill-wrong-loses = { $point } is not enough: { $other } answers { $reply }. That wins in { $moves }, by { $attack }. Try another move.
drill-wrong-slow = { $point } may win too, but not in the way that is asked here. Try another move.
drill-wrong-shape = { $point } makes { $shape }, which is not what is asked. Try another move.
drill-wrong-unmade = { $point } does not make { $shape }. Try another move.
drill-wrong-allowed = Black may play { $point }: it makes no double three, no double four and no overline. Try another point.
drill-wrong-step = Try another.
clue-aim = Aim for { $shape }.
clue-stop = Your opponent is heading for { $shape }.
clue-stones = Look at the marked stones.
clue-play = Start at { $point }.

## Puzzles

puzzles-about = Win by force, or find the one defence. The next puzzle is chosen by your rating. Those that you fail come back later, and so do the blunders from your reviewed games.
puzzles-rating = Puzzle rating: { $rating }
puzzles-due = Due again ({ $count })
puzzles-theme = Theme
puzzles-any-theme = Mixed
puzzle-task-five = One move makes five.
puzzle-task-defend = Your opponent threatens to win, and only one move holds.
puzzle-theme-five = Five
puzzle-theme-open-four = Open four
puzzle-theme-four-three = Four-three
puzzle-theme-double-three = Double three
puzzle-theme-double-four = Double four
puzzle-theme-fours = Win by fours
puzzle-theme-threes = Win by threes
puzzle-theme-counter-four = Counter-four
puzzle-theme-block-four = Block a four
puzzle-theme-block-three = Block a three
puzzle-theme-stop-fours = Stop the fours
puzzle-theme-trap = Trap
puzzle-theme-avoid-foul = Avoid a foul
worksheet = Worksheet
worksheet-tip = A page to print, with the answers apart
worksheet-title = Gomoku worksheet
worksheet-blanks = Name: ____________________ Date: ____________
worksheet-answers = Answers
