import type { Event, Line } from "../wire";

/** The daemon gives up on speech with no end after this long. */
const LONGEST_UNTIMED = 30;
const LETTERS_A_SECOND = 15;

/** A line, or an action. */
export interface Speech {
  start: number;
  end: number;
  speaker: string;
  to: string[];
  text: string;
  value?: string;
  spoken: boolean;
  /** Whether its end is a guess. */
  open: boolean;
}

function length({ duration, text = "" }: Line): number {
  return duration ?? (text.trim() ? 0.5 + text.length / LETTERS_A_SECOND : LONGEST_UNTIMED);
}

/** Who says and does what, in order of starting. */
export class Talk {
  all: Speech[] = [];

  hear(start: number, { line, action, silence, leave }: Event): void {
    if (line) {
      const { speaker, to = [], text = "", value } = line;
      const open = line.duration === undefined;
      this.add({ start, end: start + length(line), speaker, to, text, value, spoken: true, open });
    } else if (action) {
      const [to, end] = [action.target ? [action.target] : [], start + (action.duration ?? 1.5)];
      const text = [action.kind, ...to].join(" ");
      this.add({ start, end, speaker: action.actor, to, text, spoken: false, open: false });
    } else if (silence ?? leave) {
      for (const speech of this.during(start)) {
        if (speech.speaker === (silence?.speaker ?? leave?.actor)) speech.end = start;
      }
    }
  }

  during(from: number, to = from): Speech[] {
    return this.all.filter(({ start, end }) => start <= to && end > from);
  }

  forget(before: number): void {
    this.all = this.all.filter(({ end }) => end > before);
  }

  private add(speech: Speech): void {
    const running = this.during(speech.start).filter((old) => old.speaker === speech.speaker);
    // A reconnection repeats the lines that are under way or waiting, perhaps in pieces and without their words.
    const repeats = (old: Speech): boolean =>
      old.text === speech.text ? Math.abs(old.start - speech.start) < 0.01 : old.spoken && !speech.text;
    if (running.some(repeats)) return;
    for (const old of running) if (old.open && speech.spoken) old.end = speech.start;
    this.all.splice(this.all.findLastIndex(({ start }) => start <= speech.start) + 1, 0, speech);
  }
}
