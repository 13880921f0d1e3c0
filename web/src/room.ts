import { readScript } from "./api";
import { Desk } from "./panels/desk";
import { byId, setText } from "./panels/dom";
import { onScript } from "./panels/drop";
import { complain, messageOf, tell } from "./panels/notice";
import { Pace } from "./panels/pace";
import { Plan } from "./panels/plan";
import { Scenes } from "./panels/scenes";
import { Timeline } from "./panels/timeline";
import type { Moment } from "./scene/moment";
import type { Recording } from "./scene/recording";
import { freshScene, inFrames, paced } from "./script";
import { type Session, type State, wall } from "./session";
import type { Event, SceneList } from "./wire";

/** Of what the script reader passed over. */
const MOST_NOTES = 4;

/** The control room: everything on the page but the picture. */
export class Room {
  private readonly plan = new Plan();
  private readonly timeline = new Timeline();
  private readonly desk = new Desk((event) => void this.send(event));
  private readonly pace = new Pace((event) => this.send(event));
  private readonly scenes: Scenes;
  private readonly controls = byId("controls", HTMLFieldSetElement);
  private readonly tally = byId("tally", HTMLElement);
  private readonly name = byId("scene", HTMLElement);
  private readonly delay = byId("delay", HTMLElement);
  private readonly cleanLink = byId("clean", HTMLAnchorElement);
  private session?: Session;
  private live: SceneList = {};

  constructor(private readonly watch: (scene: string) => Session) {
    this.scenes = new Scenes(watch);
    onScript((file) => {
      this.direct(file).catch((problem: unknown) => tell(`Could not play ${file.name}: ${messageOf(problem)}`));
    });
  }

  follow(session: Session): void {
    this.session = session;
    this.name.textContent = session.scene;
    this.cleanLink.href = `?scene=${encodeURIComponent(session.scene)}&clean${location.hash}`;
    this.list(this.live);
  }

  list(live: SceneList): void {
    this.live = live;
    this.scenes.show(live, this.session?.scene);
    this.pace.styles = live.styles ?? [];
  }

  show(state: State, recording?: Recording, moment?: Moment): void {
    const held = state === "live" && recording?.held.at(recording.time);
    setText(this.tally, (this.tally.className = held ? "held" : state));
    const lookahead = recording?.open.lookahead;
    setText(this.delay, lookahead ? `${lookahead} s lookahead` : "");
    this.controls.disabled = !recording || recording.closed || state === "reconnecting";
    this.desk.show(recording, moment);
    this.pace.show(recording?.settings);
    this.plan.show(moment);
    this.timeline.show(recording, wall());
  }

  private async send(event: Event): Promise<void> {
    await this.session?.link.publish([event]).catch(complain);
  }

  private async direct(file: File): Promise<void> {
    const { events: script = [], notes = [] } = await readScript(file);
    const [events, scenes] = [paced(script), new Set(script.map(({ scene }) => scene)).size];
    if (scenes > 1) notes.unshift(`${file.name} has ${scenes} scenes. This is the first.`);
    tell(notes.slice(0, MOST_NOTES).join("\n"));
    const { link } = this.watch(freshScene(file.name));
    // All are sent at once, so that turning to another scene cannot leave this one half told.
    await Promise.all([...inFrames(events)].map((frame) => link.publish(frame)));
  }
}
