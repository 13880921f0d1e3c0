// Stand-ins for props. A prop has only a name and a size, so its name chooses its shape.

import { BoxGeometry, CylinderGeometry, Group, MeshBasicMaterial, OctahedronGeometry, TorusGeometry } from "three";
import { attach, egg, paint, turned } from "./shapes";

const BRASS = { roughness: 0.38, metalness: 0.35 };

export const isLamp = (name: string): boolean => /lamp|lantern|torch|candle/i.test(name);

function lantern(group: Group): void {
  const brass = paint("#a8782f", BRASS);
  attach(group, turned([0, -0.5], [0.2, -0.5], [0.21, -0.44], [0.18, -0.35], [0.1, -0.31], [0, -0.31]), brass);
  attach(group, turned([0, 0.13], [0.17, 0.14], [0.15, 0.19], [0.08, 0.24], [0.06, 0.31], [0, 0.33]), brass);
  attach(group, new TorusGeometry(0.1, 0.011, 8, 28), brass, [0, 0.39, 0]);
  for (const angle of [0.8, 2.4, 3.9, 5.5]) {
    const bar = new CylinderGeometry(0.009, 0.009, 0.5, 8);
    attach(group, bar, brass, [0.16 * Math.cos(angle), -0.1, 0.16 * Math.sin(angle)]);
  }
  const flame = turned([0, -0.27], [0.04, -0.21], [0.03, -0.12], [0, -0.01]);
  attach(group, flame, paint("#000", { emissive: "#ffe2a0", emissiveIntensity: 8 }));
  const glow = new MeshBasicMaterial({ color: "#ffb347", transparent: true, opacity: 0.55 });
  attach(group, egg(0.145, 0.27, 0.145), glow, [0, -0.09, 0]);
}

function book(group: Group): void {
  const cover = paint("#7c2a26", { roughness: 0.6 });
  attach(group, new BoxGeometry(0.68, 0.13, 0.94), paint("#eadfc4"));
  attach(group, new BoxGeometry(0.04, 0.19, 1), cover, [-0.36, 0, 0]);
  for (const y of [-0.08, 0.08]) attach(group, new BoxGeometry(0.74, 0.03, 1), cover, [0, y, 0]);
  attach(group, new BoxGeometry(0.4, 0.01, 0.22), paint("#d9b56a", BRASS), [0, 0.097, -0.18]);
  group.rotation.y = 0.5;
}

function gem(group: Group): void {
  const gold = paint("#e2b04a", { ...BRASS, emissive: "#3a2505" });
  attach(group, new OctahedronGeometry(0.42).scale(0.72, 1, 0.72).rotateY(0.5), gold, [0, 0.08, 0]);
  attach(group, new CylinderGeometry(0.16, 0.28, 0.2, 6), paint("#2b3140"), [0, -0.4, 0]);
}

/** A model whose longest side is 1, about its centre. */
export function propModel(name: string): Group {
  const group = new Group();
  const shape = isLamp(name) ? lantern : /book|log|letter|ledger|diary|map|note/i.test(name) ? book : gem;
  shape(group);
  return group;
}
