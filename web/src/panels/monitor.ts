import { address } from "../address";
import { colourOf } from "../looks";
import { Picture } from "../picture/picture";
import type { Moment } from "../scene/moment";
import type { Speech } from "../scene/talk";
import { framingWords } from "../wire";
import { Rows, byId, element, setText, timecode, tinted } from "./dom";
import { messageOf } from "./notice";

/** A longer line is captioned a part at a time. */
const CAPTION = /\S.{0,109}(?=\s|$)|\S{110}/gsu;

function captionAt({ text, start, end }: Speech, time: number): string {
  const reached = (text.length * (time - start)) / (end - start);
  return [...text.matchAll(CAPTION)].findLast(({ index }, part) => part === 0 || index <= reached)?.[0] ?? "";
}

/** The programme picture, its captions, and the words about the shot on air. */
export class Monitor {
  private readonly frame = byId("frame", HTMLElement);
  private readonly slate = byId("slate", HTMLElement);
  private readonly label = byId("shot", HTMLElement);
  private readonly reason = byId("reason", HTMLElement);
  private readonly readout = byId("readout", HTMLElement);
  private readonly captions = new Rows<Speech>(byId("captions", HTMLElement), ({ speaker }) =>
    element("p", "", tinted(element("b", "", speaker), colourOf(speaker)), element("span", "")),
  );
  private readonly picture?: Picture;
  private readonly broken?: string;

  constructor() {
    try {
      this.picture = new Picture(byId("picture", HTMLCanvasElement));
    } catch (problem) {
      this.broken = `The picture needs WebGL 2. ${messageOf(problem)}`;
    }
  }

  /** Says why there is no picture, or why it stands still. */
  explain(words: string): void {
    setText(this.slate, this.broken ?? words);
  }

  show(moment?: Moment): void {
    const shot = moment?.cut.shot;
    this.frame.classList.toggle("blank", !moment);
    setText(this.label, shot ? [framingWords(shot.framing), shot.subject].filter(Boolean).join(" · ") : "");
    setText(this.reason, shot?.reason ?? "");
    const lens = shot && `${Math.round(shot.camera.focalLengthMm)} mm  f/${shot.camera.fStop.toFixed(1)}`;
    setText(this.readout, moment && lens ? `${lens}  ${timecode(moment.time)}` : "");

    const lines = moment?.speeches.filter(({ spoken, text }) => address.captions && spoken && text) ?? [];
    for (const [speech, row] of this.captions.show(lines.slice(-2))) {
      setText(row.lastElementChild as HTMLElement, captionAt(speech, moment?.time ?? 0));
    }
    if (!moment) return;
    const screen = this.frame.parentElement as HTMLElement;
    const width = Math.min(screen.clientWidth, screen.clientHeight * moment.aspect);
    const size = {
      width: `${width}px`,
      height: `${width / moment.aspect}px`,
      fontSize: `${Math.max(11, width / 46)}px`,
    };
    Object.assign(this.frame.style, size);
    this.picture?.draw(moment);
  }
}
