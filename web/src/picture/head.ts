import { Group, type Material, MeshBasicMaterial, type Object3D, SphereGeometry, TorusGeometry, Color } from "three";
import type { Looks } from "../looks";
import { attach, egg, paint, stroke } from "./shapes";
import { cap, hair, onFace, skull } from "./skull";

const EYE = { apart: 0.0205, radius: 0.0108 };
const MOUTH = -0.0345;

export interface Expression {
  /** Each from 0 to 1. */
  mouth: number;
  blink: number;
  /** How far the brows are raised, and how far their inner ends are: below 0 is a frown. */
  brows: number;
  worry: number;
  /** Radians that the eyes turn beyond the head. */
  glance: number;
}

/** The front of a ball, out to an angle from +Z. */
const dome = (radius: number, angle: number): SphereGeometry =>
  new SphereGeometry(radius, 24, 8, 0, 2 * Math.PI, 0, angle).rotateX(Math.PI / 2);

/** A head that faces +Z, with its eyes level with its origin. */
export class Head extends Group {
  private readonly sides: { side: number; ball: Object3D; lid: Object3D; brow: Object3D }[];
  private readonly opening: Object3D;
  private readonly lowerLip: Object3D;

  constructor(looks: Looks) {
    super();
    const [skin, locks] = [paint(looks.skin, { roughness: 0.62 }), paint(looks.hair, { roughness: 0.55 })];
    attach(this, skull(), paint(looks.skin, { roughness: 0.62, vertexColors: true }));
    attach(this, hair(looks.haircut), locks);
    if (looks.haircut === "bun") attach(this, egg(0.022, 0.021, 0.019), locks, [0, 0.036, -0.052]);
    if (looks.haircut === "cap") attach(this, cap(), paint(looks.coat));

    this.sides = [-1, 1].map((side) => {
      if (looks.haircut !== "bob") attach(this, egg(0.005, 0.0125, 0.008), skin, [side * 0.0495, -0.008, -0.002]);
      const points = [onFace(side * 0.008, 0.0155), onFace(side * 0.022, 0.0188), onFace(side * 0.035, 0.0148)];
      const middle = onFace(side * 0.022, 0.017);
      const arch = stroke(points, 0.0021).translate(-middle.x, -middle.y, -middle.z);
      const brow = attach(this, arch, locks, middle.toArray());
      return { side, brow, ...this.eye(side, looks, skin) };
    });

    const lips = paint(new Color(looks.skin).multiply(new Color(0.85, 0.5, 0.5)).getStyle(), { roughness: 0.5 });
    const lip = (droop: number, radius: number): Object3D => {
      const points = [-1, -0.5, 0, 0.5, 1].map((x) => onFace(0.0135 * x, MOUTH - droop * (1 - x * x)));
      return attach(this, stroke(points, radius).translate(0, -MOUTH, 0), lips, [0, MOUTH, 0]);
    };
    lip(-0.0009, 0.0016);
    this.lowerLip = lip(0.0026, 0.0019);
    const inside = egg(0.0118, 1, 0.0036).translate(0, -0.8, 0);
    const at = onFace(0, MOUTH, -0.0028).toArray();
    this.opening = attach(this, inside, new MeshBasicMaterial({ color: "#2c0f10" }), at);
    this.opening.rotation.x = 0.3;
    // Nothing but the skull is large enough to show in a shadow.
    this.traverse((part) => (part.castShadow = part === this.children[0]));
  }

  express({ mouth, blink, brows, worry, glance }: Expression): void {
    this.opening.scale.y = 0.0009 + 0.003 * mouth;
    this.lowerLip.position.set(0, MOUTH - 0.0048 * mouth, -0.0016 * mouth);
    this.lowerLip.scale.x = 1 - 0.15 * mouth;
    for (const { side, ball, lid, brow } of this.sides) {
      ball.rotation.y = glance;
      lid.rotation.x = -0.44 - 0.12 * brows + blink;
      brow.position.y = 0.017 + 0.0025 * brows;
      brow.rotation.z = -side * 0.24 * worry;
    }
  }

  private eye(side: number, looks: Looks, skin: Material): { ball: Object3D; lid: Object3D } {
    const [socket, { radius }] = [new Group(), EYE];
    socket.position.copy(onFace(side * EYE.apart, 0, -0.0052));
    socket.scale.z = 0.66;
    socket.rotation.y = side * 0.24;
    this.add(socket);

    const ball = attach(socket, egg(radius), paint("#f4efe8", { roughness: 0.35 }));
    const front = new Group().rotateY(-side * 0.14);
    ball.add(front);
    attach(front, dome(radius * 1.01, 0.56), paint("#15100e"));
    attach(front, dome(radius * 1.02, 0.5), paint(looks.eyes, { roughness: 0.4 }));
    attach(front, dome(radius * 1.03, 0.27), new MeshBasicMaterial({ color: "#08070a" }));
    attach(front, dome(radius * 1.04, 0.085), new MeshBasicMaterial()).rotation.set(-0.17, 0.2, 0);

    const half = (): SphereGeometry => new SphereGeometry(radius * 1.08, 24, 8, 0, 2 * Math.PI, 0, Math.PI / 2);
    attach(socket, half(), skin).rotation.x = Math.PI + 0.6;
    const lid = attach(socket, half(), skin);
    attach(lid, new TorusGeometry(radius * 1.07, 0.0007, 6, 24).rotateX(Math.PI / 2), paint("#1d1411"));
    return { ball, lid };
  }
}
