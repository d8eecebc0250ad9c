## The room

club = Club
club-detail = Run a tournament
club-title = { $name }’s tournament
club-swiss = Swiss
club-round-robin = Round robin
club-double-round-robin = Double round robin
club-rounds-planned = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
club-round-of = Round { $round } of { $rounds }
club-round = Round { $round }
club-final = Final standings
club-table = Table { $table }
club-casual = Casual game
club-tables = Tables
club-no-tables = No games yet.
club-standings = Standings
club-player-count = { $count ->
    [one] 1 player
   *[other] { $count } players
}
club-no-players = Nobody has come in yet.
club-rank = Rank
club-name = Name
club-points = Points
club-buchholz = Buchholz
club-sonneborn-berger = Sonneborn-Berger
club-computer = Computer
club-you = you
club-away = away
club-no-device = no device
club-withdrawn = withdrawn
club-half-bye-next = half-point bye next
club-round-off-next = next round off
club-by-forfeit = { $score } by forfeit
club-has-black = { $name } has Black
club-begins = { $name } begins
club-wooden = wooden board
club-playing = playing
club-no-result = no result
club-bye = Bye: { $name }
club-watch = Watch table { $table }
club-back = Back to the room
club-to-game = Back to your game
club-hall = Hall view
club-full-screen = Full screen
club-enlarge = Enlarge table { $table }
club-scan = Scan to join

## Where a player stands

club-not-admitted = The organiser has yet to admit you
club-you-withdrew = You are out of the tournament
club-you-withdrew-detail = The organiser can enter you again.
club-not-begun = Waiting for the first round
club-meanwhile = Meanwhile, challenge somebody or watch a game.
club-games-left = { $count ->
    [one] 1 game is still being played
   *[other] { $count } games are still being played
}
club-round-over = Round { $round } is over
club-your-bye = You have the bye in this round, and a point for it.
club-your-rest = You have no game in this round.
club-on-wood = Play on a wooden board; { $begins }. Tell the organiser the result.
club-your-table = You play { $name } at table { $table }
club-finished = The tournament is over
club-winners = First place: { $names }
club-reconnecting = The link to the organiser is down. Your place is kept; reconnecting…
club-clocks-stand = Most of the room has lost its link. Every clock stands until most are back.
club-paused = The organiser has paused the round.
club-closed = The organiser has closed the room.
club-closed-resume = The organiser has closed the room. Your place is kept: when it opens again, choose Resume.
club-challenge = Challenge
club-challenge-name = Challenge { $name }
club-challenged = { $name } asks you for a casual game
club-challenging = You have asked { $name } for a game
club-pick-name = If your name is on the list under another spelling, pick it there.
club-claim = I am { $name }
club-that-is-me = That is me
club-claimed = Ask the organiser to confirm that you are { $name }.
club-leave-title = Leave the tournament?
club-leave-detail = You are withdrawn, and lose a game that is in progress.
club-close-title = Close the room?
club-close-detail = Everybody is disconnected. A tournament that is under way can be resumed from the welcome screen.
club-close = Close the room

## The organiser

club-start-round = Start round { $round }
club-start-anyway = Use this pairing
club-see-pairings = See the pairings
club-draft = Pairings for round { $round }
club-draft-detail = The player on the left begins. Click two players to exchange them.
club-discard = Discard
club-unpair = Take the round back
club-unpair-title = Take round { $round } back?
club-unpair-detail = Its games stop and count for nothing. They stay in the records.
club-is-late = { $name } has no game in this round
club-pair-with = Pair with { $name }
club-go-on = Go on
club-title-field = Title
club-seeding = First round
club-by-rating = By rating
club-by-lot = By lot
club-automatic = Auto
club-next-round = Next round
club-plays = Plays
club-options = Options
club-system = System
club-rounds = Rounds
club-shown-round = Round shown
club-admits = Admit newcomers at once
club-allow-undo = Allow undo
club-allow-chat = Allow chat
club-stand-in = The computer plays the bye
club-stand-in-strength = Its strength
club-play-too = Play too
club-add = Add a player
club-add-detail = Type a name, or paste a class list. Whoever has no device plays on a wooden board.
club-who-is-here = Who is here?
club-everybody = Everybody
club-waits = { $name } waits to be admitted
club-admit = Admit
club-send-away = Send away
club-give-place = This is { $name }
club-give-detail = If this is a player on another device, give them their place back:
club-edit-player = Manage { $name }
club-edit-table = Manage table { $table }
club-rename = Rename
club-withdraw = Withdraw from the tournament
club-withdraw-detail = A game in progress is then lost.
club-result = Result
club-wins = { $name } wins
club-no-game = No game
club-absent = { $name } absent
club-clear = Clear the result, and play on
club-live-title = End this game?
club-live-detail = It is still being played. If you clear the result later, it goes on.
club-study-game = Open on the study board
club-study-games = Open the games
club-study-tonight = This evening’s games
club-empty-board = An empty board
club-study-detail = The room stays open. On the study board, turn on “Show in the room”.
club-show = Show in the room
club-showing = A position is shown in the room
club-stop-showing = Stop showing
club-add-minute = Add a minute for
club-both = Both
club-to-wood = Move to a wooden board
club-to-screens = Play on the screens
club-use-wood-detail = The game on the screens ends without a result. You enter the result of the wooden board.
club-end = End the tournament now
club-end-title = End the tournament?
club-end-detail = The standings become final. Games in progress get no result.
club-save = Save the results so far
club-open-table = Open the cross table
club-open-folder = Open the folder
club-saved = The cross table and the games are in { $folder }

## What cannot be done

club-no-computer = The computer does not play here during the tournament.
refused-game-counts = A tournament game is played to its end.
refused-undo-off = The organiser allows no undo.
refused-chat-off = The organiser has turned chat off.
refused-ask-organiser = In a club, ask the organiser.
refused-playing = Finish your own game first.
refused-not-free = That player is playing, away or not admitted.
refused-no-table = That game is no longer there.
lan-room-full = The room is full: a club takes { $count } players.
objection-results = The round is not over. Tables without a result: { $tables }.
objection-too-few = A round needs two players who have yet to meet.
objection-finished = The tournament is over. To go on, add a round.
objection-breaches = No pairing keeps every rule. In the nearest: { $breaches }.
breach-meet-again = { $one } and { $other } meet again
breach-second-bye = { $name } has a second bye
breach-seat-three-times = { $name } has one seat three times running
breach-seat-imbalance = { $name } has one seat three times more than the other
objection-no-player = That player has left.
objection-name-taken = Another player has that name.
objection-name-empty = Type a name.
objection-cannot-give = A place can go only to a newcomer who has yet to play, and not your own place.
objection-no-clock = Time can be added only to a running game with a clock.
objection-has-result = That table has a result already.
objection-no-device = One of the two has no device.
objection-begun = The system cannot change once the first round has begun.
objection-rounds = The number of rounds must be from { $least } to { $most }.
objection-not-begun = No round has begun.
objection-draft-changed = The pairing has changed. Look at it again.
objection-no-bye = That needs a player with the bye, and another who is not in this round.
objection-have-met = Those two have met already.
objection-no-game = No game of a round is being played.
objection-only-swiss = Only a Swiss has half-point byes.
objection-earlier-round = A result can be cleared only in the latest round.
objection-decided = The players ended that game themselves, so it cannot go on.

## Results

by-ruling = Decided by the organiser
cross-bye = Bye
cross-half-bye = Half-point bye
cross-round-off = Round off
cross-not-counted = not counted
cross-won = Won
cross-drew = Drew
cross-lost = Lost
cross-won-by-forfeit = Won by forfeit
cross-lost-by-forfeit = Lost by forfeit
cross-both-absent = Both absent
cross-no-result = No result
cross-won-against = Beat
cross-drew-with = Drew with
cross-lost-to = Lost to
cross-won-by-forfeit-against = Won by forfeit against
cross-lost-by-forfeit-to = Lost by forfeit to
cross-both-absent-with = Both absent:
cross-no-result-against = No result against
cross-legend-swiss = A win or a bye is 1 point, and a draw ½. Between equal points, Buchholz decides: the sum of the opponents’ points, by FIDE’s rules for unplayed rounds.
cross-legend-round-robin = A cell says how the player of its row did against the player of its column. A win is 1 point, and a draw ½. Between equal points, Sonneborn-Berger decides: the points of the opponents beaten, and half those of the opponents drawn with. The games of a player who left before playing half of them are not counted.

## Members and the term

term-title = The term’s table
term-title-of = { $club }: the term’s table
term-evenings = Evenings
term-games = Games
term-rating = Rating
term-evening-count = { $count ->
    [one] 1 evening
   *[other] { $count } evenings
}
term-legend = The points are those of all the term’s evenings together. A rating starts at 1500, and rises with wins, the more so against strong players.
list-no-names = No names were found.
list-too-large = That is too large: a class list has at most { $most } names and 8 MB.
list-unreadable = That file cannot be read. Save it as xlsx or CSV.
list-file = A class list as CSV or xlsx
list-enter = { $count ->
    [one] Enter 1 player
   *[other] Enter { $count } players
}
list-only-members = Only make them members
list-passed-over = Not taken for names ({ $count }): { $rows }
term-members = Members
term-member-count = { $count ->
    [one] 1 member
   *[other] { $count } members
}
term-no-members = Whoever plays here, or is on a class list, becomes a member.
term-past-evenings = Past evenings
term-no-evenings = No round has been played yet.
term-print = Print
term-saved = The term’s table is in { $folder }, also as xlsx and CSV
term-new = Begin a new term
term-new-title = Begin a new term?
term-new-detail = Points, evenings and games start again from nothing, so print the table first. Members, ratings and past evenings stay.
term-same-as = The same person as
term-search = Search the members
term-merge = Merge
term-merge-title = Merge these two?
term-merge-detail = Everything of { $duplicate } then counts for { $kept }. This cannot be undone.
term-remove = Remove with all their data
term-remove-title = Remove { $name }?
term-remove-detail = Their points and rating go, and their name goes from every past table and game. This cannot be undone.
term-in-room = Somebody who is in the room cannot be removed.
