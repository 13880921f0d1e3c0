import { urlOf } from "../address";
import type { SceneList } from "../wire";
import { Rows, byId, element, setText } from "./dom";

/** The scenes that are live on this daemon. */
export class Scenes {
  private readonly note = byId("scenes-note", HTMLElement);
  private readonly rows: Rows<string>;

  constructor(choose: (scene: string) => void) {
    this.rows = new Rows<string>(byId("scenes", HTMLElement), (scene) => {
      const link = element("a", "", element("b", "", scene), element("span", ""));
      link.href = urlOf(scene).href;
      link.addEventListener("click", (click) => {
        if (click.ctrlKey || click.metaKey || click.shiftKey) return;
        click.preventDefault();
        choose(scene);
      });
      return link;
    });
  }

  show({ scenes = [], more }: SceneList, current?: string): void {
    const rows = this.rows.show(scenes.map(({ scene }) => scene));
    for (const { scene, style = "", actors = 0 } of scenes) {
      const row = rows.get(scene) as HTMLElement;
      row.ariaCurrent = String(scene === current);
      setText(row.lastElementChild as HTMLElement, `${style} · ${actors} on stage`);
    }
    setText(this.note, more ? "There are more: name one in the URL." : scenes.length > 0 ? "" : "None is live.");
  }
}
