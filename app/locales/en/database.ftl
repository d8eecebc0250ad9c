## The database

database-failed = Cannot search the games: { $reason }.
database-unopened = Cannot open the game: { $reason }.
database-restored = The database of games was damaged, and has been built again with all its games.
database-restored-in-part = The database of games was damaged, and has been built again. Your own games are all there, but some imported ones could not be had back.
database-own-only = Only your own games are shown, as the database cannot be opened: { $reason }.
database-no-folder = there is no data folder
database-newer = a newer Gomoku wrote the database
database-damaged = the database is damaged
database-unwritable = the disk refuses to write, and may be full
database-busy = another copy of Gomoku is busy with the database
database-gone = it is no longer in the database
database-cancelled = it was cancelled

## Collections

page-collections = Collections
collections-about = Add a file or a folder of games, such as RenjuNet’s database. My games and the explorer then search them too.
collection-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
collection-export = Export { $name }
collection-export-about = All its games go into one SGF file.
collection-remove = Remove
collection-remove-named = Remove { $name }
collection-remove-title = Remove this collection?
collection-remove-detail = The games of { $name } leave the database, unless another collection has them too. The files that they came from are left alone.
collection-not-removed = Cannot remove the collection: { $reason }.
collection-part = { $games }, only a part
collection-unfinished = The import of { $name } ended early. Import it again, or remove it, under Collections.
collection-damaged = Damage took some games of { $name }. Import it again, or remove it, under Collections.
import = Import
import-title = Import games
import-all = Import them all
import-file = Choose a file…
import-folder = Choose a folder…
import-path = Path of the file or folder
import-rule = Rule of the games
import-rule-named = As each file says
import-working = Importing… Games read: { $count }
import-leave-title = Stop the import?
import-leave-detail = The games that are in stay. Import the same file again to add the rest.
import-leave = Stop it
import-ended = The import ended early: { $reason }. Import again to add the rest.
import-added = Games added: { $count }.
import-known = Already there: { $count }.
import-updated = Of those, brought up to date: { $count }.
import-removed = Removed, as the source no longer has them: { $count }.
import-bad = Bad, and left out: { $count }.
import-without-rule = Of unknown rule: { $count }.
import-ask-rule = Which rule were these games played by?
import-ask-rule-detail = { $name } does not say, and the moves leave it open in { $count } of its games.
import-ask-rule-unknown = I don’t know
import-passed-over = Files passed over, as they are no records: { $count }.
import-bad-game = { $file }, game { $number } ({ $title }): { $reason }
import-bad-move = move { $number } ({ $text }) { $reason }
import-cut-off = it is cut off
import-file-flaw = { $file }: { $flaw }

## Filters

filters = Filters
filters-set = Filters ({ $count })
filters-clear = Clear all
filters-done = Done
filter-any = Any
filter-collection = Collection
filter-own-games = My own games
filter-player = Player
filter-player-hint = A name or a surname
filter-player-several = { $count } players have this name. Choose one:
rule-unknown = Rule unknown
filter-color = The player’s colour
filter-own-color = My colour
filter-rule = Rule
filter-opening = Opening rule
filter-years = Years
filter-first-year = From
filter-last-year = To
position = Position
position-title = Search by position
position-about = It is found in any orientation and order of moves.
position-clear = Any position
order = Order
order-newest = Newest first
order-oldest = Oldest first
order-black = By Black
order-white = By White
order-event = By event

## Results

results-by = Count by
results-by-opponent = By opponent
results-by-opening = By opening
results-player-hint = Yours, or type a player’s name
results-opening = { $opening }, as { $color }
results-other-openings = Other openings

## The explorer

explorer = Explorer
explorer-about = Who has played this position, and how it went
explorer-none = No game has reached this position.
explorer-empty = Play, or import games in My games, and their moves show here.
explorer-score = { $count ->
        [one] 1 game
       *[other] { $count } games
    }: Black won { $black }, { $draws } drawn, White won { $white }
explorer-alike = By symmetry, this counts { $points } too.
explorer-more = More moves ({ $count })
explorer-fewer = Fewer moves
explorer-all-games = List all { $count }
explorer-book = The engine’s book, for { $rule }
explorer-book-tip = Our own engine’s short analysis and all that you have kept, and not opening theory. The figure is what the side to move can expect to score.
