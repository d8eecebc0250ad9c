## Tasks

drill-good-move = Find a good move for { $color }
drill-wrong-weaker = After { $point } your outlook is { $left }, and a better move keeps { $kept }. Try another move.
retry-stronger = { $point } is stronger still.
puzzle-rated = Rated { $rating }
puzzle-task-two = Make a threat that one move cannot stop, and then make five.
puzzle-task-fours = Win by fours alone: each move must threaten five.
puzzle-task-within = You have only { $stones } stones, the last of the five included.
puzzle-task-any = Any move that still forces the win counts.
puzzle-task-good = Meet any threat, and keep your chances.
lesson-practice = Now try it in a position from a game.

## The end of a run

run-done = That was the last one
run-score = Right at the first try: { $found } of { $count }.
run-rating = Your puzzle rating went from { $before } to { $after }.
run-repeats = To come back tomorrow, under Due again: { $count }.
run-more = Another set
run-lesson-done = Lesson finished
run-lesson-skipped = Come back for what you skipped
run-lessons = Lessons finished: { $finished } of { $count }.
run-next-lesson = Next comes: { $title }.
run-after-lessons = Next, solve some puzzles or play the computer.

## Problem sets

material = My material
material-about = Import a book of problems or an opening library, or add a position from the study board’s More menu.
material-import = Import problems
material-import-about = An SGF collection, text diagrams, a JSON book or a library. Name the file, or paste the text with Ctrl+V.
material-import-rule = Problems that name no rule: { $count }. Which rule are they for?
material-import-tree = This is one tree of moves. What is it for?
material-import-one = Set it as one problem
material-unread = That cannot be read: { $reason }
material-warnings = Not all was read as written. Warnings: { $count }. The first: { $first }
material-delete = Delete { $name }?
material-delete-detail = It is deleted for good. A file that it was imported from stays.
set-default = My problems
set-pasted = Pasted problems
set-new = New set
set-new-name = New set’s name
set-add = Add to my problem set
set-added = Added to { $name } as problem { $number }. Find it under Puzzles.
set-has-it = { $name } has it already, as problem { $number }.
set-receives = New problems go to this set
set-empty = It has no problems yet. Add one from the study board’s More menu, or with the plus beside a puzzle or a mistake.
set-counts = Set: { $set } · Unsound: { $unsound } · No win found: { $unproved } · Of another kind: { $other }
set-checking = Checking in the background. Left: { $count }
set-export-about = The set as an SGF file, to give away. It holds the solutions, so it needs no second check.
set-page = Problems
problem-number = Problem { $number }
problem-unset = Problem { $number }, not set
problem-solve = Solve from here
problem-remove = Remove problem { $number }?
problem-remove-detail = The problems after it move up by one.
problem-waiting = It is still to be checked.
problem-other = It is of a kind that is not set here, such as a cover or points to be marked.
problem-unproved = The prover has found no such win. The problem is very hard, or unsound.
problem-no-fours = Unsound: every run of fours fails.
problem-lost = Unsound: it is the opponent who wins by force.
problem-over = Unsound: the game is over already.

## Repertoires, and guessing a game

repertoire-make = Drill as a repertoire
repertoire-name = Name
repertoire-default = My repertoire
repertoire-whole = All of it
repertoire-branch = From the move on show
repertoire-part = Lines
repertoire-about = The computer plays the other side’s moves, in any orientation. Lines that you miss come back.
repertoire-entry = Repertoire: { $name }
repertoire-counts = As { $color } · Lines: { $lines } · Known: { $known } · Due: { $due }
repertoire-drill = Drill
repertoire-left = { $color } left the repertoire { $name } at move { $number }, with { $point }. It has { $known }.
repertoire-followed = The game followed the repertoire { $name } up to move { $number }.
guess = Guess the moves
guess-about = Guess one side’s moves. The computer plays the other side’s.
line-none = { $color } has no move in these lines.
drill-recall = Play your repertoire as { $color }
drill-guess = Guess { $color }’s moves
line-task = The board may be turned or mirrored.
line-task-game = Find the moves that were played in the game.
line-right = Right. The reply is { $reply }. Moves left: { $moves }.
line-wrong = { $point } is not in your repertoire. Try another move.
line-wrong-game = { $point } was not played. Try another move.
line-other = That is in your repertoire too. This line goes on with { $point }.
line-done = The end of the line. Moves found at the first try: { $found } of { $count }.

## Handouts

handout = Handout to print
handout-about = A web page with a diagram for each stretch of moves, its comments and its variations.
handout-first = Begin at move
handout-restart = Number that move 1
handout-save = Save the page
handout-position = The position
handout-move = Move { $number }
handout-moves = Moves { $first }–{ $last }
handout-variation = Variation · { $moves }
handout-too-long = it would have more than { $most } diagrams
worksheet-name = Title
worksheet-count = Problems
worksheet-all = All
worksheet-fitting = Problems that fit: { $count }. Each sheet draws from them afresh.
difficulty = Difficulty
difficulty-any = Any
difficulty-beginner = Beginner
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
