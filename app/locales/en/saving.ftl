## Trouble on disk

store-no-folder = No data folder was found, so nothing is saved. Set GOMOKU_HOME to a folder.
store-write = Cannot save { $path }: { $reason }. Play goes on, and saving is tried again.
store-read = Cannot read { $path }: { $reason }.
store-set-aside = { $path } is damaged, and was set aside as { $kept }.
store-damaged = { $path } is damaged, and cannot be set aside: { $reason }.
store-restored = { $path } is damaged, and was set aside as { $kept }. Its backup takes its place, and may lack the very last change.
store-left-damaged = { $path } is damaged, and is left as it is.
store-mended = { $path } was cut off. The moves that could be saved are kept, and the file as { $kept }.
store-kept-apart = Another copy of Gomoku has changed { $path }, so your changes are saved as { $kept }.
store-behind = This is an earlier state of what you left: the disk refused the last changes. If you saved them elsewhere, quit and copy them into the data folder.
not-reopened = A game that you hosted is kept for later. { $reason }
rescue = Save elsewhere
rescue-offer = The latest moves or results are not saved yet.
rescue-about = Name a new folder on another disk, such as a USB stick. Once there is room, copy what it holds into the data folder.
open-folder = Open the folder
cannot-launch = { $path } could not be opened: { $reason }
quit-unsaved-title = Quit without saving?
quit-unsaved-detail = The disk has refused the latest moves or results. Make room on it, and they are saved at once, or use Save elsewhere. If you quit now, they are lost.
quit-anyway = Quit anyway
store-newer = { $path } was written by a newer Gomoku, and is left as it is. Update to use it.
io-not-found = there is no such file
io-permission = permission was denied
io-full = the disk is full
io-read-only = the disk is read-only
io-is-folder = it is a folder
io-not-folder = part of the path is not a folder

## My games

my-games = My games
page-games = Games ({ $count })
page-results = Wins and losses
games-none = No games yet
games-none-detail = Every game that you play is saved here by itself.
search = Search
search-hint = Search by name, date, rule or result
search-none = No game matches.
game-untitled = Untitled game
opponent-unnamed = Unnamed opponent
versus = { $black } – { $white }
result-won = Won
result-lost = Lost
result-claimed = { $result } (claimed)
result-stopped = Stopped
result-unfinished = Unfinished
result-none = No result
standing = { $wins } won · { $draws } drawn · { $losses } lost
standings-none = Finish a game against someone, or against the computer, and it counts here.
delete = Delete
delete-game-title = Delete this game?
delete-game-detail =
    { $game }

    It is deleted for good, with its comments and variations.
delete-failed = Cannot delete the game: { $reason }.
troubles-more = More files in { $folder } are damaged or cannot be read ({ $count }). None was deleted.
