import { colourOf } from "../looks";
import type { Cut } from "../scene/edit";
import type { Recording } from "../scene/recording";
import type { Speech } from "../scene/talk";
import type { Key } from "../scene/track";
import { framingWords } from "../wire";
import { Rows, byId, element, tinted } from "./dom";

const PIXELS_A_SECOND = 52;
/** How far across the picture's time is. The style sheet draws the playhead at the same place. */
const PLAYHEAD = 0.75;
const NOBODY = "#8793a3";

function block(colour: string, heading: string, words: string): HTMLElement {
  const made = element("li", "", element("b", "", heading), element("span", "", words));
  made.title = `${heading}: ${words}`;
  return tinted(made, colour);
}

function shotBlock({ value: { seq, shot } }: Key<Cut>): HTMLElement {
  const heading = [framingWords(shot.framing), shot.subject].filter(Boolean).join(" · ");
  const made = block(shot.subject ? colourOf(shot.subject) : NOBODY, heading, shot.reason ?? "");
  made.classList.toggle("relaxed", Boolean(shot.relaxed?.length));
  made.dataset.seq = String(seq);
  return made;
}

/** Shots and lines slide past the playhead. To its right is what is known but not yet shown. */
export class Timeline {
  private readonly strip = byId("timeline", HTMLElement);
  private readonly shots = new Rows(byId("shots", HTMLElement), shotBlock);
  private readonly lines = new Rows<Speech>(byId("lines", HTMLElement), ({ speaker, text, spoken }) =>
    block(colourOf(speaker), speaker, spoken ? text : `(${text})`),
  );

  show(recording: Recording | undefined, wall: number): void {
    if (!recording) {
      this.shots.show([]);
      this.lines.show([]);
      return;
    }
    const { time, edit, talk, playhead } = recording;
    const seconds = this.strip.clientWidth / PIXELS_A_SECOND;
    const from = time - PLAYHEAD * seconds;
    const span = ({ style }: HTMLElement, start: number, end: number): void => {
      // A block is cut off at the left edge, so that its words stay in sight.
      const left = Math.max(start, from);
      style.left = `${(left - from) * PIXELS_A_SECOND}px`;
      style.width = `${Math.max(0, Math.min(end - left, seconds)) * PIXELS_A_SECOND}px`;
    };

    const first = Math.max(edit.cuts.indexAt(from), 0);
    const decided = recording.closed ? edit.end : Math.max(time, playhead.due(wall));
    [...this.shots.show(edit.cuts.keys.slice(first, edit.cuts.indexAt(from + seconds) + 1))].forEach(
      ([cut, row], index) => {
        span(row, cut.at, edit.cuts.keys[first + index + 1]?.at ?? decided);
        row.classList.toggle("on-air", cut.value === edit.cuts.at(time));
      },
    );

    let topFreeAt = -Infinity;
    for (const [{ start, end }, row] of this.lines.show(talk.during(from, from + seconds))) {
      span(row, start, end);
      // Speech that overlaps goes underneath. The choice is made once, so that a line never changes lane.
      row.dataset.lane ??= start < topFreeAt - 0.01 ? "under" : "top";
      if (row.dataset.lane === "top") topFreeAt = end;
    }
  }
}
