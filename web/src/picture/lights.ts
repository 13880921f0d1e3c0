import { DirectionalLight, Group, HemisphereLight, PointLight, Vector3 } from "three";
import type { View } from "../scene/edit";

/** Metres either side of the subject within which things cast shadows. */
const SHADOWED = 9;

/** A fixed light from above gives the shadows. A key and a rim go with the camera, as a crew would relight. */
export class Lights extends Group {
  private readonly top = new DirectionalLight("#ffe9d0", 1.25);
  private readonly key = new DirectionalLight("#ffe2c2", 1.9);
  private readonly rim = new DirectionalLight("#9cc4ff", 2.2);
  private readonly lamp = new PointLight("#ffa64d", 0, 9, 1.3);

  constructor() {
    super();
    const { top, key, rim, lamp } = this;
    top.castShadow = true;
    top.shadow.mapSize.setScalar(1024);
    top.shadow.radius = 2.5;
    top.shadow.normalBias = 0.04;
    Object.assign(top.shadow.camera, { left: -SHADOWED, right: SHADOWED, top: SHADOWED, bottom: -SHADOWED, far: 60 });
    key.target = rim.target = top.target;
    this.add(new HemisphereLight("#a9bfe0", "#8a705c", 0.95), top, top.target, key, rim, lamp);
  }

  /** `lookingRight` puts the key on the side that the subject faces, so that the cheek nearer the lens is darker. */
  aim({ rotation }: View, focus: Vector3, lookingRight: boolean, lamp?: Vector3): void {
    const side = lookingRight ? 1 : -1;
    // Whole metres, so that shadows do not crawl as the camera moves.
    const centre = this.top.target.position.copy(focus).round();
    this.top.position.set(5, 20, 8).add(centre);
    this.key.position.copy(new Vector3(side * 0.85, 0.35, 0.7).applyQuaternion(rotation)).add(centre);
    this.rim.position.copy(new Vector3(-side * 0.7, 0.25, -0.8).applyQuaternion(rotation)).add(centre);
    this.lamp.intensity = lamp ? 2.8 : 0;
    if (lamp) this.lamp.position.copy(lamp);
  }
}
