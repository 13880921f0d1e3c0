import { CapsuleGeometry, Group, type Material, type Object3D, TorusGeometry } from "three";
import type { Looks } from "../looks";
import { attach, egg, paint, turned } from "./shapes";

interface Side {
  side: number;
  hip: Object3D;
  knee: Object3D;
  shoulder: Object3D;
  elbow: Object3D;
}

/** A limb that hangs from a joint. */
function limb(parent: Object3D, material: Material, radius: number, length: number, x: number, y: number): Object3D {
  return attach(parent, new CapsuleGeometry(radius, length, 6, 16).translate(0, -length / 2, 0), material, [x, y, 0]);
}

/** A body one unit tall, less its head. It stays within 0.11 of its axis, which is the room that cameras leave it. */
export class Body extends Group {
  private readonly sides: Side[];

  constructor(looks: Looks) {
    super();
    const [coat, skin, scarf] = [paint(looks.coat), paint(looks.skin, { roughness: 0.62 }), paint(looks.scarf)];
    const trousers = paint("#313948");
    const leather = paint("#35251c", { roughness: 0.5 });

    // prettier-ignore
    const trunk = turned(
      [0, 0.43], [0.08, 0.425], [0.088, 0.44], [0.08, 0.52], [0.07, 0.6], [0.074, 0.68],
      [0.081, 0.755], [0.084, 0.79], [0.05, 0.823], [0, 0.842],
    );
    attach(this, trunk.scale(1, 1, 0.72), coat);
    attach(this, turned([0.0725, 0.585], [0.0735, 0.598], [0.0715, 0.611]).scale(1, 1, 0.73), leather);
    const brass = paint("#d9b56a", { roughness: 0.35 });
    attach(this, egg(0.011, 0.011, 0.003), brass, [0, 0.598, 0.054]);
    for (const [y, z] of [
      [0.655, 0.0525],
      [0.705, 0.055],
      [0.755, 0.0585],
    ] as const) {
      attach(this, egg(0.0048, 0.0048, 0.002), brass, [0, y, z]);
    }
    attach(this, new CapsuleGeometry(0.023, 0.03, 4, 20), skin, [0, 0.87, -0.003]);
    attach(this, new TorusGeometry(0.029, 0.0125, 12, 28).rotateX(Math.PI / 2 + 0.22), scarf, [0, 0.842, -0.002]);
    attach(this, egg(0.012, 0.011, 0.009), scarf, [0.008, 0.826, 0.041]);
    for (const tilt of [-0.25, 0.5]) {
      const tail = egg(0.011, 0.027, 0.004).translate(0, -0.024, 0);
      attach(this, tail, scarf, [0.008, 0.825, 0.044]).rotation.set(-0.42, 0, tilt);
    }

    this.sides = [-1, 1].map((side) => {
      const hip = limb(this, trousers, 0.033, 0.22, side * 0.039, 0.49);
      const knee = limb(hip, trousers, 0.028, 0.2, 0, -0.23);
      attach(knee, new CapsuleGeometry(0.0305, 0.075, 4, 16), leather, [0, -0.18, 0]);
      attach(knee, egg(0.03, 0.022, 0.056), leather, [0, -0.24, 0.02]);
      const shoulder = limb(this, coat, 0.0235, 0.15, side * 0.073, 0.778);
      const elbow = limb(shoulder, coat, 0.021, 0.115, 0, -0.155);
      attach(elbow, egg(0.012, 0.028, 0.018), skin, [0, -0.152, 0]);
      attach(elbow, egg(0.006, 0.014, 0.006), skin, [-side * 0.003, -0.147, 0.017]).rotation.x = -0.5;
      return { side, hip, knee, shoulder, elbow };
    });
  }

  /** `stride` is in radians; `walk` and `gesture` run from 0 to 1; `beat` from -1 to 1. */
  pose(stride: number, walk: number, gesture: number, beat: number): void {
    for (const { side, hip, knee, shoulder, elbow } of this.sides) {
      const swing = side * Math.sin(stride) * walk;
      const raised = gesture * (side > 0 ? 0.35 : 1);
      hip.rotation.x = -0.42 * swing - 0.08 * walk;
      knee.rotation.x = walk * (0.1 + 0.75 * Math.max(0, side * Math.cos(stride)));
      shoulder.rotation.set(0.35 * swing + 0.06 + 0.12 * raised, -side * 0.45 * raised, side * 0.11);
      elbow.rotation.x = -0.2 - 0.3 * walk - raised * (1.2 + 0.22 * beat);
    }
  }
}
