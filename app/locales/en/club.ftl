## The room

club = Club
club-detail = Run a tournament
club-title = { $name }’s tournament
club-swiss = Swiss
club-round-robin = Round robin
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
club-your-table = You play { $name } at table { $table }
club-wooden-first = Play on a wooden board; you begin. Tell the organiser the result.
club-wooden-second = Play on a wooden board; your opponent begins. Tell the organiser the result.
club-finished = The tournament is over
club-winners = First place: { $names }
club-reconnecting = The link to the organiser is down. Your place is kept; reconnecting…
club-closed = The organiser has closed the room.
club-closed-resume = The organiser has closed the room. Your place is kept: when it opens again, choose Resume.
club-challenge = Challenge
club-challenge-name = Challenge { $name }
club-challenged = { $name } asks you for a casual game
club-challenging = You have asked { $name } for a game
club-leave-title = Leave the tournament?
club-leave-detail = You are withdrawn, and lose a game that is in progress.
club-close-title = Close the room?
club-close-detail = Everybody is disconnected. A tournament that is under way can be resumed from the welcome screen.
club-close = Close the room

## The organiser

club-start-round = Start round { $round }
club-start-anyway = Use this pairing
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
club-add-detail = For somebody without a device, who plays on a wooden board.
club-waits = { $name } waits to be admitted
club-admit = Admit
club-send-away = Send away
club-give-place = Give back the place of { $name }
club-give-detail = If this is a player on another device, give them their place back:
club-edit-player = Manage { $name }
club-edit-table = Manage table { $table }
club-rename = Rename
club-withdraw = Withdraw from the tournament
club-withdraw-detail = A game in progress is then lost.
club-result = Result
club-wins = { $name } wins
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
club-open-folder = Open the folder with the CSV and the games
club-saved = The cross table and the games are in { $folder }
club-cannot-open = { $path } could not be opened: { $reason }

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

## Results

by-ruling = Decided by the organiser
cross-round = R
cross-bye = bye
cross-first = F
cross-second = S
cross-legend-swiss = A cell has the opponent’s row, the seat (F first, S second) and the score. Buchholz is the sum of the opponents’ points.
cross-legend-round-robin = A cell has the row’s score against the column. Sonneborn-Berger is the points of the opponents beaten, and half those of the opponents drawn with.
