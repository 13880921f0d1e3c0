import { Box3, type Quaternion, Vector3 } from "three";
import { type Obstacle, quaternion, vector } from "../wire";

export function boxOf({ min, max, rotation }: Obstacle): { centre: Vector3; size: Vector3; turn: Quaternion } {
  const box = new Box3().setFromPoints([vector(min), vector(max)]);
  return { centre: box.getCenter(new Vector3()), size: box.getSize(new Vector3()), turn: quaternion(rotation) };
}
