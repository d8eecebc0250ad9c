## The site, which needs no server

site-rating = Rating: { $rating }
site-lessons = Lessons: { $finished }
site-games = My games ({ $count })
site-games-shown = { $first } to { $last } of { $count }
site-newer = Newer
site-older = Older
site-delete-detail = It is deleted for good.
site-export = Export everything
site-kept = Your games and progress are kept in this browser only. Export them now and then, and to move to another device.
site-not-stored = This browser refuses to keep your games and progress. Export them before you close this page.
site-other-tab = Gomoku is open in another tab.
site-crashed = Something went wrong. What you did before is kept.
site-set-aside = { $name } could not be read, and was set aside.
site-not-resumed = The unfinished game could not be read.
site-no-strength = The computer’s strength is a number from 1 to { $most }.
site-newer-files = A newer Gomoku has stored your progress, so this one leaves it as it is and adds nothing. Reload to update.
site-file-unread = That file cannot be opened.
site-not-read = This browser will not open what is kept here, so nothing is saved for now.
site-no-download = This browser cannot download. Open the site in your usual browser, and export there.
site-paste-link = Paste a link to open it
site-share = Share
site-copy-link = Copy the link
site-copied = Copied
site-no-code = This is too much for a QR code. Send the link instead.
site-too-long = This is too much for a link. Export it instead.
site-bad-link = That link cannot be opened: { $reason }
site-too-many = it has more than { $most } games or problems, which is too many for a phone
point-played = played in the game

## Between a phone and a computer

bundle = Phone
bundle-about = Gomoku on a phone exports one file, with its games, progress and problem sets. An import adds them to this profile, and replaces nothing.
bundle-import = Import from a phone
bundle-export = Export for a phone
bundle-export-about = The saved games, the problem sets and this profile’s progress. On the phone, choose Import.
bundle-imported = Imported. New games: { $games }. New problem sets: { $sets }.
bundle-other-file = it is not a file that Gomoku exported
bundle-damaged = it is damaged
bundle-too-large = it unpacks to more than { $megabytes } MB
bundle-newer = a newer Gomoku wrote it

## A class

class-while-waiting = While you wait
class-set-for-you = Your teacher has set:
class = Classwork
class-about = Those who wait in the room find lessons and puzzles on the page. Set one for all, and see here how they do.
class-set = Set for the class
class-nothing = Nothing
class-solved = { $name }: { $solved } of { $count }
class-change = Set something else
class-no-mistakes = Nobody has erred yet.
class-nobody = Nobody has begun.
class-most-missed = Most often wrong
class-missed = { $number }. { $task } · { $erred } of { $tried } erred
class-legend = Green: right at once. Amber: solved after a mistake or a hint. Red: not solved. Grey: not tried.
class-unknown = “{ $name }” is no longer there.
class-unchecked = No problem of “{ $name }” is checked yet. Open it under Puzzles first.
