import { colourOf } from "../looks";
import type { Moment } from "../scene/moment";
import type { Recording } from "../scene/recording";
import { type Event, framingWords } from "../wire";
import { Rows, byId, element, tinted } from "./dom";

/** In the order of the keyboard's top row: the framing, its button, and its key's code and legend. */
const FRAMINGS = [
  ["EXTREME_CLOSE", "Extreme", "Digit1", "1"],
  ["CLOSE", "Close", "Digit2", "2"],
  ["MEDIUM", "Medium", "Digit3", "3"],
  ["FULL", "Full", "Digit4", "4"],
  ["CLOSE_TWO", "Close two", "Digit5", "5"],
  ["MEDIUM_TWO", "Med. two", "Digit6", "6"],
  ["FULL_TWO", "Full two", "Digit7", "7"],
  ["CLOSE_OVER_SHOULDER", "Close OTS", "Digit8", "8"],
  ["MEDIUM_OVER_SHOULDER", "Med. OTS", "Digit9", "9"],
  ["FULL_OVER_SHOULDER", "Full OTS", "Digit0", "0"],
  ["SYMBOLIC", "Prop", "Minus", "-"],
  ["OVERALL", "Overall", "Equal", "="],
] as const;
const MOST_SUBJECTS = 100;

/** The operator's take, hold and release. */
export class Desk {
  private readonly hold = byId("hold", HTMLButtonElement);
  private readonly framings = new Map<string, HTMLButtonElement>();
  private readonly subjects = new Rows<string>(byId("subjects", HTMLElement), (name) => {
    const button = element("button", "", name || "Who speaks");
    button.addEventListener("click", () => (this.subject = name));
    return name ? tinted(button, colourOf(name)) : button;
  });
  /** Whom or what the next take is of. Empty leaves it to the director. */
  private subject = "";
  private names: string[] = [];
  private moment?: Moment;

  constructor(private readonly send: (event: Event) => void) {
    const release = byId("release", HTMLButtonElement);
    const buttons = new Map([
      ["h", this.hold],
      ["r", release],
    ]);
    this.hold.addEventListener("click", () => send({ take: {} }));
    release.addEventListener("click", () => send({ release: {} }));
    for (const [name, label, code, legend] of FRAMINGS) {
      const [framing, button] = [`FRAMING_${name}`, element("button", "", element("kbd", "", legend), label)];
      button.ariaLabel = button.title = `Take ${framingWords(framing)}`;
      button.addEventListener("click", () => this.take(framing));
      byId("framings", HTMLElement).append(button);
      this.framings.set(framing, button);
      buttons.set(code, button);
    }
    // The top row goes by position and letters by meaning, which works on any layout.
    addEventListener("keydown", (press) => {
      const key = press.key.toLowerCase();
      const button = buttons.get(key) ?? buttons.get(press.code);
      if (press.ctrlKey || press.metaKey || press.altKey || press.repeat || (!button && key !== "s")) return;
      press.preventDefault();
      if (button) button.click();
      else
        this.subject =
          this.names.at((this.names.indexOf(this.subject) + (press.shiftKey ? -1 : 1)) % this.names.length) ?? "";
    });
  }

  show(recording?: Recording, moment?: Moment): void {
    this.moment = moment;
    this.names = ["", ...(moment?.people.keys() ?? []), ...(moment?.props.map(({ id }) => id) ?? [])].slice(
      0,
      MOST_SUBJECTS,
    );
    if (!this.names.includes(this.subject)) this.subject = "";
    for (const [name, button] of this.subjects.show(this.names)) button.ariaPressed = String(name === this.subject);
    for (const [framing, button] of this.framings)
      button.classList.toggle("on-air", framing === moment?.cut.shot.framing);
    this.hold.ariaPressed = String(recording?.held.at(recording.time) ?? false);
  }

  /** A person is no subject for a shot of a prop, nor a prop for a shot of people. */
  private take(framing: string): void {
    const ofProp = framing === "FRAMING_SYMBOLIC";
    const suits = ofProp
      ? this.moment?.props.some(({ id }) => id === this.subject)
      : this.moment?.people.has(this.subject);
    this.send({ take: { framing, subject: suits ? this.subject : "" } });
  }
}
