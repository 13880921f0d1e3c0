import type { Event, Settings } from "../wire";
import { Rows, byId, setText } from "./dom";

/** The scene's style, and its shortest and longest shot. */
export class Pace {
  styles: string[] = [];
  private readonly select = byId("style", HTMLSelectElement);
  private readonly options = new Rows<string>(this.select, (name) => new Option(name, name));
  private readonly sliders = {
    minShot: byId("min-shot", HTMLInputElement),
    maxShot: byId("max-shot", HTMLInputElement),
  };
  private shown?: string;

  constructor(send: (event: Event) => Promise<void>) {
    const { minShot, maxShot } = this.sliders;
    // After an answer the controls show what the scene has, which undoes a change that was refused.
    const update = (settings: Settings): void => void send({ update: settings }).then(() => (this.shown = undefined));
    this.select.addEventListener("change", () => update({ style: this.select.value }));
    for (const moved of [minShot, maxShot]) {
      moved.addEventListener("input", () => {
        if (minShot.valueAsNumber > maxShot.valueAsNumber) minShot.value = maxShot.value = moved.value;
        this.label({ minShot: minShot.valueAsNumber, maxShot: maxShot.valueAsNumber });
      });
      moved.addEventListener("change", () =>
        update({ minShot: minShot.valueAsNumber, maxShot: maxShot.valueAsNumber }),
      );
    }
  }

  /** Touches the controls only when the scene's settings change, so as not to fight the hand on them. */
  show(settings: Settings = {}): void {
    const { style = "", minShot, maxShot } = settings;
    const state = JSON.stringify([style, minShot, maxShot, this.styles]);
    if (state === this.shown) return;
    this.shown = state;
    this.options.show([...new Set([...this.styles, style])].filter(Boolean));
    this.select.value = style;
    this.sliders.minShot.value = String(minShot);
    this.sliders.maxShot.value = String(maxShot);
    this.label(settings);
  }

  private label(settings: Settings): void {
    for (const key of ["minShot", "maxShot"] as const) {
      const seconds = settings[key];
      setText(
        this.sliders[key].nextElementSibling as HTMLElement,
        seconds === undefined ? "" : `${seconds.toFixed(1)} s`,
      );
    }
  }
}
