import { Box2, MathUtils, Vector2, Vector3 } from "three";
import { colourOf } from "../looks";
import { boxOf } from "../scene/boxes";
import type { Moment, Person } from "../scene/moment";
import { type Obstacle, vector } from "../wire";
import { byId } from "./dom";

const INK = { box: "#2c3542", text: "#c9d1dc", camera: "#ffffff", cone: "#ffffff14", line: "#ff6b5e", prop: "#e2b04a" };
/** Metres around the camera, people and props, and the distance beyond which they are left off the edge. */
const [MARGIN, RANGE] = [1, 20];
/** Metres above the floor. Only obstacles that reach between these are drawn. */
const STANDING = { from: 0.1, to: 1.9 };

const flat = ({ x, z }: Vector3): Vector2 => new Vector2(x, z);

/** The stage from above, with +X to the right and +Z down. */
export class Plan {
  private readonly canvas = byId("plan", HTMLCanvasElement);
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly size = new Vector2();
  private bounds = new Box2();
  /** Pixels to the metre. */
  private scale = 1;

  show(moment?: Moment): void {
    const { canvas, pen } = this;
    this.size.set(canvas.clientWidth, canvas.clientHeight);
    [canvas.width, canvas.height] = [this.size.x * devicePixelRatio, this.size.y * devicePixelRatio];
    if (!moment) {
      this.bounds.makeEmpty();
      return;
    }
    this.fit(moment);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "11px system-ui, sans-serif";
    pen.textAlign = "center";
    for (const obstacle of moment.obstacles) this.box(obstacle, moment.floor);
    this.camera(moment);
    this.lineOfAction(moment);
    for (const { id, position } of moment.props) this.dot(this.place(flat(vector(position))), 3, INK.prop, id);
    for (const person of moment.people.values()) this.person(person);
  }

  /** The map grows to hold each camera and then stays put, unless the action has moved away. */
  private fit({ view, people, props }: Moment): void {
    const things = [...[...people.values()].map(({ feet }) => feet), ...props.map(({ position }) => vector(position))];
    const near = things.filter((thing) => thing.distanceTo(view.position) < RANGE);
    const needed = new Box2().setFromPoints([view.position, ...near].map(flat)).expandByScalar(MARGIN);
    const span = (box: Box2): number => box.getSize(new Vector2()).length();
    if (span(this.bounds.union(needed)) > 3 * span(needed)) this.bounds = needed;
    this.scale = Math.min(...this.size.clone().divide(this.bounds.getSize(new Vector2())));
  }

  private place(point: Vector2): Vector2 {
    return point
      .clone()
      .sub(this.bounds.getCenter(new Vector2()))
      .multiplyScalar(this.scale)
      .addScaledVector(this.size, 0.5);
  }

  private trace(pixels: Vector2[]): void {
    this.pen.beginPath();
    for (const { x, y } of pixels) this.pen.lineTo(x, y);
  }

  private polygon(pixels: Vector2[], colour: string): void {
    this.trace(pixels);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  private dot({ x, y }: Vector2, radius: number, colour: string, label = ""): void {
    const { pen } = this;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
    pen.fillStyle = INK.text;
    pen.fillText(label.slice(0, 24), x, y - radius - 5);
  }

  private box(obstacle: Obstacle, floor: number): void {
    const { centre, size, turn } = boxOf(obstacle);
    // A floor or a ceiling would hide the walls, and a lintel its door.
    if (centre.y + size.y / 2 < floor + STANDING.from || centre.y - size.y / 2 > floor + STANDING.to) return;
    const corners = [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ].map(([x, z]) => new Vector3(x, 0, z));
    this.polygon(
      corners.map((at) => this.place(flat(at.multiply(size).applyQuaternion(turn).add(centre)))),
      INK.box,
    );
  }

  private camera({ view, aspect }: Moment): void {
    const at = this.place(flat(view.position));
    const ahead = flat(new Vector3(0, 0, -1).applyQuaternion(view.rotation)).normalize();
    const point = (forward: number, aside: number): Vector2 =>
      new Vector2(-ahead.y, ahead.x).multiplyScalar(aside).addScaledVector(ahead, forward).add(at);
    const reach = 1.4 * view.focusDistance * this.scale;
    const spread = reach * Math.tan(MathUtils.degToRad(view.fovDegrees / 2)) * aspect;
    this.polygon([at, point(reach, spread), point(reach, -spread)], INK.cone);
    this.polygon([point(-4, 0), point(3, 5), point(3, -5)], INK.camera);
    this.polygon([point(-2, 4), point(-2, -4), point(-14, -4), point(-14, 4)], INK.camera);
  }

  /** Through the shot's pair, or else the pair who are talking. */
  private lineOfAction({ cut: { shot }, people, speeches }: Moment): void {
    const names = shot.other ? [shot.subject, shot.other] : [speeches[0]?.speaker, speeches[0]?.to[0]];
    const [a, b] = names.map((name) => people.get(name ?? "")).map((person) => person && this.place(flat(person.feet)));
    if (!a || !b) return;
    const beyond = b.clone().sub(a).setLength(this.size.length());
    this.trace([a.sub(beyond), b.add(beyond)]);
    this.pen.strokeStyle = INK.line;
    this.pen.setLineDash([5, 5]);
    this.pen.stroke();
  }

  private person({ id, feet, height, heading, speech }: Person): void {
    const [at, radius] = [this.place(flat(feet)), Math.max(4, 0.11 * height * this.scale)];
    const rim = (angle: number, reach: number): Vector2 =>
      new Vector2(Math.sin(heading + angle), Math.cos(heading + angle)).multiplyScalar(reach * radius).add(at);
    if (speech) this.dot(at, radius + 5, `${colourOf(id)}55`);
    this.polygon([rim(-0.9, 1), rim(0, 1.75), rim(0.9, 1)], colourOf(id));
    this.dot(at, radius, colourOf(id), id);
  }
}
