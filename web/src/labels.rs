//! The words that the page needs before, or apart from, any table. It fills in `{point}` itself.

use std::fmt::Display;

use gomoku_app::{tr, words};
use gomoku_engine::{Level, Strength};
use gomoku_rules::{Color, Opening, Rule, Seat, Size};
use serde_json::{Value, json};

pub(crate) fn all() -> Value {
    let size = |size: Size| format!("{size}×{size}");
    let seat = |seat: Seat| words::color(Color::ALL[seat.index()]);
    let sizes: Vec<_> = (Size::MIN.get()..=Size::MAX.get()).filter_map(Size::new).collect();
    let strengths: Vec<_> = (1..=Strength::MAX.get()).filter_map(Strength::new).collect();
    let labels = [
        ("appName", tr!("app-name")),
        ("noScript", tr!("web-no-script")),
        ("noWebAssembly", tr!("web-no-webassembly")),
        ("otherHost", tr!("web-other-host")),
        ("connecting", tr!("connecting")),
        ("linkLost", tr!("link-lost")),
        ("moveOnClock", tr!("link-move-on-clock")),
        ("reconnecting", tr!("reconnecting")),
        ("unreachable", tr!("web-unreachable")),
        ("placeKept", tr!("web-place-kept")),
        ("awaitsHost", tr!("web-awaits-host")),
        ("leaveLater", tr!("web-leave-later")),
        ("leftUnheard", tr!("web-left-unheard")),
        ("back", tr!("back")),
        ("resume", tr!("resume")),
        ("restartTitle", tr!("restart-title")),
        ("restartDetail", tr!("restart-detail")),
        ("myGames", tr!("my-games")),
        ("finalStandings", tr!("club-final")),
        ("usualStrength", Strength::from(Level::Medium).to_string()),
        ("yourName", tr!("your-name")),
        ("passcode", tr!("passcode")),
        ("play", tr!("play")),
        ("watch", tr!("watch")),
        ("solo", tr!("solo")),
        ("level", tr!("level")),
        ("youPlay", tr!("you-play")),
        ("rule", tr!("rule")),
        ("boardSize", tr!("board-size")),
        ("opening", tr!("opening")),
        ("clock", tr!("clock")),
        ("noClock", tr!("clock-none")),
        ("startGame", tr!("start-game")),
        ("leave", tr!("leave")),
        ("cancel", tr!("cancel")),
        ("close", tr!("close")),
        ("closed", tr!("closed")),
        ("backToMenu", tr!("back-to-menu")),
        ("tryAgain", tr!("try-again")),
        ("replaced", tr!("web-replaced")),
        ("playHere", tr!("web-play-here")),
        ("mute", tr!("mute")),
        ("unmute", tr!("unmute")),
        ("board", tr!("board-label", size = "{size}")),
        ("blackStone", tr!("point-black")),
        ("whiteStone", tr!("point-white")),
        ("empty", tr!("point-empty")),
        ("aim", tr!("web-aim", point = "{point}")),
        ("aimHere", tr!("web-aim-here", point = "{point}")),
        ("left", tr!("web-left")),
        ("up", tr!("web-up")),
        ("down", tr!("web-down")),
        ("right", tr!("web-right")),
        ("fewer", tr!("web-fewer")),
        ("more", tr!("web-more")),
        ("moves", tr!("moves")),
        ("firstMove", tr!("web-first")),
        ("previousMove", tr!("web-previous")),
        ("nextMove", tr!("web-next")),
        ("lastMove", tr!("web-last")),
        ("backToGame", tr!("browse-return", number = "{number}")),
        ("why", tr!("review-why")),
        ("graph", tr!("graph")),
        ("download", tr!("web-download")),
        ("ownGames", tr!("web-own-games")),
        ("copyRecord", tr!("web-copy-record")),
        ("chat", tr!("chat")),
        ("chatUnread", tr!("chat-unread", count = "{count}")),
        ("chatMessage", tr!("chat-message")),
        ("chatHint", tr!("chat-hint")),
        ("chatSend", tr!("chat-send")),
    ];
    let options = json!({
        "strength": options(&strengths, words::strength),
        "seat": options(&Seat::ALL, seat),
        "rule": options(Rule::ALL, words::rule),
        "size": options(&sizes, size),
        "opening": options(Opening::ALL, words::opening),
    });
    let labels = labels.into_iter().map(|(key, text)| (key, text.into()));
    labels.chain([("options", options)]).collect()
}

/// Each value as the host reads it, and as a player does.
pub(crate) fn options<T: Copy + Display>(values: &[T], name: impl Fn(T) -> String) -> Value {
    values.iter().map(|&value| json!([value.to_string(), name(value)])).collect()
}
