// The messages between the page and its host. The Rust side is in ../src.

type Color = "black" | "white";

interface Settings {
  size: number;
  rule: string;
  opening: string;
  clock: string | null;
}

/** The host adds the steps so far, which mean nothing to the page. */
interface SoloGame {
  settings: Settings;
  rule: string;
  size: string;
  opening: string;
  level: string;
  seat: string;
}

type Enter =
  | { do: "sit"; name: string; passcode: string; key: number[] }
  | { do: "return"; key: number[] }
  | { do: "watch"; name: string; passcode: string }
  | { do: "solo"; name: string; passcode: string; game: SoloGame };

/** It counts only in the position that `at` names, so it is safe to send again. */
type Step = { do: "answer"; answer: string; at: string } | { do: "draft"; points: string[]; at: string };

type Act =
  | Step
  | { do: "ask"; what: string }
  | { do: "club"; what: unknown }
  | { do: "say"; text: string }
  | { do: "review" }
  | { do: "leave" };

interface Poster {
  is: "poster";
  title: string;
  terms: string;
  watch: string;
  seat: string;
  seat_is_free: boolean;
  admits_watchers: boolean;
  has_tournament: boolean;
  has_passcode: boolean;
  settings: Settings;
}

interface Button {
  label: string;
  icon: string | null;
  is_primary: boolean;
  is_enabled: boolean;
  sends: Act;
  question: [string, string] | null;
}

interface Card {
  title: string;
  detail: string | null;
  tone: "plain" | "success" | "warning" | "note";
  buttons: Button[];
  most: number | null;
  is_state: boolean;
}

interface Played {
  point: string | null;
  color: Color;
  short: string;
  label: string;
}

interface Mark {
  point: string;
  kind: "forbidden" | "shaded" | "proposal" | "twin" | "foul";
  label: string;
}

interface Board {
  size: number;
  stars: string[];
  moves: Played[];
  winning: string[];
  marks: Mark[];
  color: Color;
  tap: "answer" | "keep" | "draft" | null;
}

interface Player {
  name: string;
  role: string;
  color: Color | null;
  is_acting: boolean;
  clock: number | null;
  clock_runs: boolean;
}

interface Game {
  at: string;
  terms: string;
  score: string;
  players: Player[];
  board: Board;
  is_over: boolean;
  sgf: string;
  kept_as: number | null;
}

interface Row {
  number: number | null;
  text: string;
  remark: string;
  figures: string[];
  is_own: boolean;
  button: Button | null;
}

interface List {
  title: string;
  note: string | null;
  rows: Row[];
}

/** A small board. Its stones are SVG paths of dots. */
interface Picture {
  enlarge: Button;
  size: number;
  black: string;
  white: string;
  latest: string;
  seats: { name: string; figure: string; is_acting: boolean }[];
}

interface Code {
  address: string;
  label: string;
  side: number;
  dark: string;
}

interface Room {
  progress: string;
  hall: { boards: Picture[]; code: Code | null } | null;
  lists: List[];
}

interface Scene {
  title: string;
  game: Game | null;
  room: Room | null;
  cards: Card[];
  controls: Button[];
  leave: Button;
  has_chat: boolean;
}

interface TableNews {
  is: "table";
  scene: Scene;
  solo: SoloGame | null;
  is_refused: boolean;
}

interface ChatLine {
  is: "chat";
  from: string;
  text: string;
  is_own: boolean;
}

interface MoveComment {
  title: string;
  verdict: string;
  sign: string | null;
  change: string;
  text: string;
  steps: string[];
  better: string | null;
  better_point: string | null;
}

interface Review {
  is: "review";
  working?: string;
  moves: MoveComment[];
  chances: number[];
  turning_point?: number | null;
}

interface Ended {
  is: "ended";
  why: string | null;
  way_back: "retry" | "take_over" | "join" | null;
}

type FromHost =
  | Poster
  | TableNews
  | ChatLine
  | Review
  | Ended
  | { is: "unsaid"; text: string }
  | { is: "dismissed"; why: string }
  | { is: "beat" };

/** What the browser keeps, to go on after a reload. */
interface Visit {
  /** The tab that has it. */
  tab: string;
  enter: Enter;
  /** The player's, until the host has taken or refused it. */
  step: Step | null;
  chat: ChatLine[];
  /** The record of each of the player's games in a tournament, by table. */
  games?: Record<number, string>;
}

/** Something wrong, that the page itself tells of. */
interface Trouble {
  title: string;
  detail?: string | null;
  actions?: [string, () => void][];
}
