import {
  ACESFilmicToneMapping,
  Color,
  Fog,
  Group,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Moment } from "../scene/moment";
import { vector } from "../wire";
import { Figure } from "./figure";
import { Lens } from "./lens";
import { Lights } from "./lights";
import { isLamp, propModel } from "./props";
import { SetPieces } from "./set";
import { discard } from "./shapes";

const NIGHT = new Color("#1c2635");
/** Of a larger cast, or more props, those nearest to what is in focus are drawn. */
const MOST_DRAWN = 48;
/** Metres. The world is shifted by multiples of this to keep the camera near the origin, where shaders are exact. */
const REBASE = 1024;

/** The models of the people, or of the props, that are being drawn. */
class Models<T extends Object3D> extends Group {
  private readonly byName = new Map<string, T>();

  constructor(private readonly make: (name: string) => T) {
    super();
  }

  show<Item extends { id: string }>(items: Item[], place: (model: T, item: Item) => void): void {
    for (const model of this.children) model.visible = false;
    for (const item of items.slice(0, MOST_DRAWN)) {
      const model = this.byName.get(item.id) ?? this.make(item.id);
      if (!model.parent) this.add(model);
      this.byName.set(item.id, model);
      model.visible = true;
      place(model, item);
    }
    // Some that are out of sight are kept, as the next cut may want them back.
    for (const [name, model] of this.byName) {
      if (!model.visible && this.byName.size > 2 * MOST_DRAWN && this.byName.delete(name)) discard(model);
    }
  }
}

/** The scene through the director's camera. */
export class Picture {
  private readonly renderer: WebGLRenderer;
  private readonly fog = new Fog(NIGHT);
  private readonly scene = new Scene();
  private readonly world = new Group();
  private readonly camera = new PerspectiveCamera();
  private readonly figures = new Models((name) => new Figure(name));
  private readonly props = new Models(propModel);
  private readonly set = new SetPieces();
  private readonly lens = new Lens();
  private readonly lights = new Lights();

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas });
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.scene.background = NIGHT;
    this.scene.fog = this.fog;
    this.scene.add(this.world.add(this.camera, this.figures, this.props, this.set, this.lights));
  }

  draw(moment: Moment): void {
    const { view, time, cut } = moment;
    const focus = new Vector3(0, 0, -view.focusDistance).applyQuaternion(view.rotation).add(view.position);
    const nearest = <T>(items: Iterable<T>, at: (item: T) => Vector3): T[] =>
      [...items].sort((a, b) => at(a).distanceToSquared(focus) - at(b).distanceToSquared(focus));
    const people = nearest(moment.people.values(), ({ feet }) => feet);
    const props = nearest(moment.props, ({ position }) => vector(position));

    this.figures.show(people, (figure, person) => figure.show(person, time));
    this.props.show(props, (model, { position, size = 0.3 }) => {
      model.position.copy(vector(position));
      model.scale.setScalar(size);
    });
    this.set.show(moment.obstacles, focus, moment.floor);
    const gaze = moment.people.get(cut.shot.subject ?? "")?.gaze;
    const lookingRight = !gaze || gaze.dot(new Vector3(1, 0, 0).applyQuaternion(view.rotation)) > 0;
    const lamp = props.find(({ id }) => isLamp(id));
    this.lights.aim(view, focus, lookingRight, lamp && vector(lamp.position));
    this.film(moment);
  }

  private film({ view, aspect }: Moment): void {
    const { camera, canvas, renderer } = this;
    const size = new Vector2(canvas.clientWidth, canvas.clientHeight)
      .multiplyScalar(Math.min(devicePixelRatio, 2))
      .round();
    if (size.x !== canvas.width || size.y !== canvas.height) renderer.setSize(size.x, size.y, false);
    this.world.position.copy(view.position).divideScalar(REBASE).round().multiplyScalar(-REBASE);
    // What is behind the subject falls away into the dark, whatever the lens.
    this.fog.near = view.focusDistance;
    this.fog.far = 2.5 * view.focusDistance + 9;
    camera.position.copy(view.position);
    camera.quaternion.copy(view.rotation);
    Object.assign(camera, { fov: view.fovDegrees, aspect, near: view.focusDistance / 25, far: this.fog.far });
    camera.updateProjectionMatrix();
    this.lens.expose(renderer, this.scene, camera, view);
  }
}
