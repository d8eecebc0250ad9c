// Made from ../src by `UPDATE_TYPES=1 cargo test --workspace --lib messages`.

/**
 * `at` is what the player saw. So a step can be sent again after a gap and is still taken only
 * once, and nothing is done to a game or an offer that the player has yet to see.
 */
type Act = { "do": "press", action: Press, at: Moment, } | { "do": "reopen", bookmark: Array<Press>, } | { "do": "clock", used: number, asleep: number, at: Moment, } | { "do": "draft", points: Array<string>, at: Moment, };

/**
 * What a button does.
 */
type Action = { "send": { answer?: string, say?: string } } | { "turn": unknown } | "review" | "leave";

type Board = { size: number, stars: Array<string>,
/**
 * The colour of each stone that no move has put down, by point.
 */
set_up: { [key in string]: string }, moves: Array<Played>, winning: Array<string>,
/**
 * The stones of the shape that lost the game.
 */
foul: Array<string>,
/**
 * By point. One on a stone is drawn over it.
 */
marks: { [key in string]: Marked }, proposals: Array<string>,
/**
 * The colour of the next stone.
 */
color: string, tap?: Tap | null, };

type Button<A = Action> = { label: string, icon?: Icon | null, is_primary: boolean, is_enabled: boolean, action: A,
/**
 * It is asked before the action is carried out.
 */
question?: Question | null, };

/**
 * A player's line under a board.
 */
type Caption = { name: string,
/**
 * The score, or else the clock, after a word on what is unusual about the player or the game.
 */
figure: string, is_acting: boolean, is_away: boolean, };

/**
 * One piece of news, and what the player can do about it.
 */
type Card<A = Action> = { kind: Kind, tone: Tone, title: string, detail?: string | null, buttons: Array<Button<A>>,
/**
 * Lesser buttons, on a line of their own.
 */
more: Array<Button<A>>,
/**
 * The one button declares a number, which the player can change from 1 up to this.
 */
most?: number | null, };

type ChatLine = { from: string, text: string, is_own: boolean, };

type Code = { address: string, label: string, side: number,
/**
 * An SVG path of squares.
 */
dark: string, };

type Control = "hint" | "answer" | "restart" | "next";

/**
 * A position that cannot be played on. Its stones are SVG paths of dots, a unit apart.
 */
type Diagram = { size: number, black: string, white: string, latest: string, };

/**
 * Begins a session, in place of any earlier one on the same socket.
 */
type Enter = { "do": "sit", name: string, passcode: string | null, key: number[], } | { "do": "return", key: number[], } | { "do": "watch", name: string, passcode: string | null, } | { "do": "solo", name: string, passcode: string | null, game: SoloGame, };

type FromPage = Enter | Act | { leave: number[] | null, };

type FromSite = { "is": "markup", html: string, } | { "is": "store", files: { [key in string]: string | null }, } | { "is": "home", cards: Array<Card<Press>>, terms: Terms, follows_rating: string, may_resume: boolean, } | { "is": "page", message: ToPage, } | { "is": "think", job: [number, string] | null, } | { "is": "wake", after: number | null, } | { "is": "share", link: string, code: Code | null, };

type Game = { score: string,
/**
 * The viewer comes first. Only a table has any.
 */
players: Array<Player>, board: Board, is_over: boolean, };

type GameRecord = { sgf: string,
/**
 * The title under which the page keeps `sgf`, if the game is the viewer's own and casual.
 */
kept_as?: string | null, };

type Hall = {
/**
 * The boards, by the number of their table.
 */
boards: { [key in number]: Picture }, news?: string | null, code?: Code | null, };

type Icon = "book" | "bulb" | "chart" | "check" | "close" | "eye" | "flag" | "half" | "next" | "pause" | "people" | "play" | "plus" | "share" | "stop" | "undo";

/**
 * What the first screen says of the table.
 */
type Invitation = { title: string, terms: string,
/**
 * The label of the button for watching, if anybody may watch.
 */
watch: string | null, seat: string, seat_is_free: boolean, has_tournament: boolean, has_passcode: boolean, settings: { size: number, rule: string, opening: string, clock: string | null }, };

type KeptGame = { title: string, sgf: string, };

type Kind = "state" | "call" | "notice" | "remark";

/**
 * A list, or a run of exercises from the one at some index.
 */
type Link = "out" | "lessons" | { "lesson": [string, number] } | { "puzzles": [string | null, string | null] } | "sitting" | { "puzzle": [string, number] } | "due" | { "work": number } | { "faults": number };

type Marked = {
/**
 * Its classes in `board.css`.
 */
look: string,
/**
 * The number on it, or nothing.
 */
text: string,
/**
 * What a screen reader says of the point.
 */
label: string, };

/**
 * Names what a player is looking at. The names are the same after any reconnection or restart.
 */
type Moment = {
/**
 * It tells the games of one visit apart.
 */
game: string,
/**
 * It tells the positions of all those games apart.
 */
steps: string, offers: string, };

type MoveComment = { title: string, verdict: string, sign: string | null, change: string | null, text: string, steps: Array<string>, better: string | null, better_point: string | null,
/**
 * For a mistake to try again: what stands in place of the answer, and the way to the try.
 */
riddle: [string, Button<Press>] | null,
/**
 * The way to the lesson about its mistake.
 */
lesson: Button<Press> | null, };

/**
 * What the site does with the things that it keeps. A host keeps none.
 */
type Own = "home" | { "games": number } | { "game": string } | { "set": string } | { "import_as": string } | "play_on" | "share" | "delete";

type Picture = { enlarge: Button<Action>, diagram: Diagram, is_casual: boolean, captions: [Caption, Caption], };

type Played = {
/**
 * A pass has none.
 */
point?: string | null, color: string,
/**
 * What the list of moves shows.
 */
short: string,
/**
 * What a screen reader says.
 */
label: string, };

type Player = { name: string, role: string, color?: string | null, is_acting: boolean,
/**
 * The time left, in milliseconds.
 */
clock?: number | null, clock_runs: boolean, };

/**
 * What a button of the page does.
 */
type Press = { "go": Link } | { "drill": Control } | { "own": Own } | Action;

type Question = { title: string, detail: string,
/**
 * The label of the button that goes ahead.
 */
yes: string,
/**
 * To go ahead loses something for good.
 */
is_grave: boolean, };

type ReviewNews = {
/**
 * How far the work has got, until it is done.
 */
working: string | null, moves: Array<MoveComment>,
/**
 * Black's chance before the first move, and after each.
 */
chances: Array<number>,
/**
 * The number of the move to show first.
 */
first: number | null, accuracy: string,
/**
 * It leads through all the mistakes, if there are any.
 */
again: Button<Press> | null, };

type Room = {
/**
 * The position that the organiser shows. It takes the place of the hall's boards.
 */
shown?: Diagram | null,
/**
 * It takes the place of the list of tables.
 */
hall?: Hall | null, tables?: Rows | null, players: Rows, };

type Row = {
/**
 * Ranked rows are in falling order of this, and equal ones share a rank. The page gets it in
 * place of the rank, which one result can change for everybody.
 */
merit?: number | null, text: string, remark: string,
/**
 * The remark is of somebody who is away.
 */
is_amiss: boolean,
/**
 * The result, or else the points and the tie-break.
 */
figures: Array<string>, is_own: boolean, button?: Button<Action> | null, };

/**
 * The rows are by key, so that a change to one does not move the others.
 */
type Rows = { title: string, note?: string | null, rows: { [key in number]: Row }, };

type Scene = { at: Moment, title: string,
/**
 * The terms of the games, and in a club's room the round.
 */
terms: string,
/**
 * There is none in a list, in a club's room, or for a watcher who waits for the first game.
 */
game?: Game | null, room?: Room | null, cards: Array<Card<Press>>,
/**
 * What somebody waits for from the viewer.
 */
call?: string | null, controls: Array<Button<Press>>, back: Button<Press>,
/**
 * The presses that lead here, if this is no table or room.
 */
bookmark: Array<Press>, has_chat: boolean,
/**
 * There is one while the viewer is to act against somebody on a clock.
 */
own_turn?: TurnTime | null,
/**
 * The game at the viewer's table, even while the room is shown.
 */
record?: GameRecord | null,
/**
 * What the page must keep, to go on with a game against the computer.
 */
solo?: SoloGame | null, };

type SoloGame = {
/**
 * The table's terms, with or without its clock. The next three take the place of its own.
 */
settings: object, rule: string, size: string, opening: string, strength: string,
/**
 * The player's seat.
 */
seat: string,
/**
 * How many games came before it in this visit.
 */
number: number, };

/**
 * How the page was opened.
 */
type Start = {
/**
 * The player's choice first, and then the browser's.
 */
languages: Array<string>,
/**
 * With no query or fragment.
 */
address: string, fragment: string,
/**
 * The value of `?computer=`.
 */
computer: string | null,
/**
 * That of the scene which this tab last showed. An earlier release may have made it.
 */
bookmark: unknown, is_hidden: boolean, };

/**
 * What a pick on the board does.
 */
type Tap = "stone" | "keep" | "draft";

/**
 * The form for a new game, each value as the command line has it.
 */
type Terms = {
/**
 * Otherwise two people play.
 */
is_solo: boolean,
/**
 * It is empty for the strength nearest to the player's rating.
 */
strength: string, seat: string, rule: string, size: string, opening: string,
/**
 * It is empty for none.
 */
clock: string, };

type ToPage = { "is": "invitation" } & Invitation | { "is": "scene", scene: Scene, } | { "is": "changes", changes: object, is_refused: boolean, } | { "is": "chat" } & ChatLine | { "is": "unsaid", text: string, } | { "is": "review" } & ReviewNews | { "is": "back_to_review" } & ReviewNews | { "is": "no_review" } | { "is": "tournament", id: string, title: string, games: { [key in string]: KeptGame }, standings: Array<string> | null, } | { "is": "ended", why: string, way_back: WayBack | null, } | { "is": "left" } | { "is": "dismissed", why: string, } | { "is": "beat" };

type ToSite = { "do": "act", act: Act, } | { "do": "play", terms: Terms, } | { "do": "resume" } | { "do": "leave" } | { "do": "link", text: string, } | { "do": "hidden", is_hidden: boolean, } | { "do": "thought", number: number, thought: string, } | { "do": "tick" };

type Tone = "plain" | "success" | "warning" | "error";

type TurnTime = {
/**
 * The milliseconds that the host has counted.
 */
used: number, runs: boolean, };

/**
 * What a page can do once its session has ended.
 */
type WayBack = "retry" | "take_over" | "join" | "as_newcomer";
