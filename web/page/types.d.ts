// What the page keeps for itself. The messages to and from the host are in messages.d.ts.

/** It counts only in the position that `at` names, so it is safe to send again. */
type Step = Exclude<Act, { do: "clock" | "reopen" }>;

/** What the browser keeps, to go on after a reload. */
interface Visit {
  /** Its games are kept under this. */
  id: string;
  /** The tab that has it. */
  tab: string;
  enter: Enter;
  /** The player's step, until the host has taken or refused it. */
  step: Step | null;
  chat: ChatLine[];
  /** The games of its tournament are kept under this. */
  tournament?: string;
  /** It leads back to the lesson or the list that was on show. */
  bookmark?: Press[];
  timing?: Timing | null;
}

/** The player's time for the position that `at` names, in milliseconds. */
interface Timing {
  at: Moment;
  used: number;
  asleep: number;
  /** The time up to which those two are counted, since 1970. */
  countedTo: number;
  isRunning: boolean;
  /** Whether the host last said that the clock runs. */
  mayRun: boolean;
}

/** The player's games of one visit or tournament. */
interface Kept {
  title: string;
  /** When the first was kept, in milliseconds since 1970. */
  time: number;
  games: Record<string, KeptGame>;
  standings?: string[] | null;
}

/** Something wrong, that the page itself tells of. */
interface Trouble {
  title: string;
  detail?: string | null;
  actions?: [string, () => void][];
}
