//! Every limit and delay of the web server. `docs/browser.md` states them for players.

use std::time::Duration;

/// The most HTTP connections, and apart from them the most pages that are at no table.
pub(crate) const CROWD: usize = 128;
/// The most bytes in the head of a request. No request has a body.
pub(crate) const REQUEST_BYTES: usize = 16 * 1024;
/// How long a connection has for the head of its next request.
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(5);
/// How long an HTTP connection lasts, however busy or slow.
pub(crate) const CONNECTION_TIME: Duration = Duration::from_secs(30);
pub(crate) const REQUESTS_PER_CONNECTION: u32 = 100;

/// The most bytes in a message from a page. The longest game against the computer fits.
pub(crate) const MESSAGE_BYTES: usize = 16 * 1024;
/// What a page may send between two beats. A step that is taken is free.
pub(crate) const MESSAGES_PER_BEAT: u32 = 200;
/// What a message counts as if it starts a session, a review or a list of exercises.
pub(crate) const COSTLY_MESSAGE: u32 = 20;
/// How often a page is shown that the host is there.
pub(crate) const BEAT: Duration = Duration::from_secs(2);
/// How often a browser is asked whether it is there. It answers without waking its page.
pub(crate) const PING: Duration = Duration::from_secs(1);
/// The session of a browser that is silent for this long stands still. So the table meets the
/// silence itself, and the page then says how much of it was thinking.
pub(crate) const OVERDUE: Duration = Duration::from_millis(1300);
/// A browser that is silent for this long, or takes this long to read a message, is gone. By then
/// the table has noticed.
pub(crate) const SILENCE: Duration = Duration::from_secs(6);

/// The most games against the computer at once. Each thinks on one thread.
pub(crate) const SOLO_GAMES: usize = 4;
/// A game that is left alone for this long gives up its place, and can be taken up again.
pub(crate) const SOLO_IDLE: Duration = Duration::from_mins(10);
/// The most reviews at once. Others wait their turn.
pub(crate) const REVIEWS: usize = 1;
/// The most moves in lessons and puzzles that are judged at once. Others wait their turn.
pub(crate) const JUDGES: usize = 2;
/// A club's hall view is sent no more often than this, however many boards change.
pub(crate) const HALL_PACE: Duration = Duration::from_millis(250);
