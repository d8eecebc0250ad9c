## Analysis

analysis-options = Analysis options
analysis-aim = What to look for
analysis-strongest = Best
analysis-even = Even
analysis-even-pair = Even pair
analysis-evenest = The most even moves
analysis-even-about = Each value is { $color }’s chance. These are not kept.
analysis-proposals = No two are symmetrical, so the first { $count } can be proposed together.
analysis-steps = Each value is its player’s, after the swaps and proposals to come.
analysis-foreign = Kept from an earlier version of the engine.
analysis-lines = Lines
analysis-threads = Threads
analysis-memory = Memory, MB
kept-failed = Analysis cannot be kept: { $reason }.
kept-salvaged = Kept analysis was damaged. All that could be read is still there, and the damaged file is { $path }.
export-values = Kept values as labels

## Proofs and threats

means-any = any threats
solve-any = Any
prove = Prove
prove-tip = Add the whole winning tree to the record (Y)
prove-done = The proof is in the record. New moves: { $count }.
prove-comment = Proved: { $color } wins in { $moves }. Any defence that is not listed loses to fours.
trap = Black cannot block the four.
trap-ahead = The line ends in a four that Black cannot block.
defenses = Defences
defenses-about = The threat here, and every defence to it
threat-of = { $color } threatens a win in { $moves } by { $means }
threat-none = No threat against { $color } was found.
threat-defenses = Defences: { $points }.
threat-no-defense = No move ends the threat.
threat-delays = Fours that only put it off: { $points }.
threat-line = Show the threat
gaps-about = Find the defences that this record leaves unanswered, from here on.
gaps-of = { $color }’s
gaps-count = Places with unanswered defences: { $count }
gaps-more = The first { $count } places with unanswered defences

## The queue

queue = Queue
queue-open = Analyse a whole branch…
queue-about = Analyse whole branches, for hours if need be
queue-seconds = Each position
queue-time = { $seconds } s
queue-branch = Add this branch
queue-all = Add all
queue-empty = Nothing is waiting. The queue works while this panel is open, and goes on later where it stopped.
queue-progress = Positions: { $done } of { $total }
queue-left = At most { $hours } h { $minutes } min left
queue-pause = Pause
queue-resume = Go on
queue-remove = Remove from the queue

## A player’s openings

habit-laid = Laid by { $name }, and not the opponent: { $stones }.
habit-swaps-here = Swapped here: { $times } of { $of }.
habit-tens = Offered ten moves here: { $times } of { $of }.
habit-offers = Fifth moves offered: { $moves }.
habit-swaps = Swapped at any step of these games: { $times } of { $of }.
review-deepening = Looking deeper…
