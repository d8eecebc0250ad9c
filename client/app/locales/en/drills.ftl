## Try again, and puzzles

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
