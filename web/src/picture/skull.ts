// The shape of a head and its hair, in shares of the body's height, about the point between the eyes.

import { type BufferGeometry, Color, Float32BufferAttribute, MathUtils, SphereGeometry, Vector3 } from "three";
import type { Looks } from "../looks";
import { reshape } from "./shapes";

const RADII = new Vector3(0.05, 0.062, 0.052);
const { smoothstep, lerp } = MathUtils;

/** The jaw is fuller than an egg's, and juts a little. `y` runs from -1 to 1. */
const fullness = (y: number): number => 1 + 0.06 * Math.min(y, 0) ** 2;
const jut = (y: number): number => 0.013 * Math.min(y, 0) ** 2;

function fromUnitSphere(point: Vector3): void {
  const { y } = point;
  point.multiply(RADII);
  point.x *= fullness(y);
  point.z += jut(y);
}

/** A point on the face, raised off the skin by `lift`. */
export function onFace(x: number, y: number, lift = 0): Vector3 {
  const up = y / RADII.y;
  const across = x / RADII.x / fullness(up);
  return new Vector3(x, y, RADII.z * Math.sqrt(1 - up ** 2 - across ** 2) + jut(up) + lift);
}

/** One skin with the nose drawn out of it and colour in the cheeks. Its seam is at the back. */
export function skull(): BufferGeometry {
  const colours: number[] = [];
  const bump = (x: number, y: number): number => Math.exp(-(x * x + y * y));
  const geometry = reshape(new SphereGeometry(1, 72, 56, -Math.PI / 2), (point) => {
    // Most of the points are gathered to the front, where the detail is.
    const [azimuth, ring] = [Math.atan2(point.x, point.z), Math.hypot(point.x, point.z)];
    const gathered = azimuth * lerp(0.4, 1, Math.abs(azimuth) / Math.PI);
    fromUnitSphere(point.set(ring * Math.sin(gathered), point.y, ring * Math.cos(gathered)));
    const { x, y } = point;
    const front = Number(point.z > 0);
    const tip = bump(x / 0.0072, (y + 0.0175) / (y > -0.0175 ? 0.0095 : 0.0048));
    const socket = bump((Math.abs(x) - 0.02) / 0.012, y / 0.009);
    const cheek = bump((Math.abs(x) - 0.028) / 0.014, (y + 0.019) / 0.012);
    point.z += front * (0.0105 * tip + 0.003 * bump(x / 0.005, (y + 0.004) / 0.012) - 0.002 * socket + 0.0015 * cheek);
    const flush = front * Math.min(1, cheek + 0.6 * tip + 0.5 * socket);
    colours.push(...new Color(1, 1 - 0.22 * flush, 1 - 0.2 * flush));
  });
  return geometry.setAttribute("color", new Float32BufferAttribute(colours, 3));
}

/** How far down from the crown a haircut reaches, in radians, at the brow, beside the ear and at the nape. */
const HAIRLINES: Record<Looks["haircut"], [number, number, number]> = {
  short: [0.95, 1.55, 2.15],
  bob: [1.08, 2.3, 2.35],
  bun: [0.88, 1.6, 2.15],
  cap: [0.8, 1.68, 2.15],
};

/** A shell over the skull from the crown down to `reach`, which tucks in at its edge. */
function shell(reach: (azimuth: number) => number, bulk: (azimuth: number, polar: number) => number): BufferGeometry {
  const [around, down] = [120, 20];
  return reshape(new SphereGeometry(1, around, down), (point, index) => {
    const azimuth = ((index % (around + 1)) / around) * 2 * Math.PI - Math.PI;
    const along = Math.sin(((Math.floor(index / (around + 1)) / down) * Math.PI) / 2);
    const polar = along * reach(azimuth);
    fromUnitSphere(point.setFromSphericalCoords(1, polar, azimuth));
    point.multiplyScalar(0.99 + bulk(azimuth, polar) * Math.sqrt(Math.min(1, (1 - along) * 9)));
  });
}

export function hair(haircut: Looks["haircut"]): BufferGeometry {
  const [brow, side, nape] = HAIRLINES[haircut];
  const locks = (azimuth: number): number => Math.abs(Math.sin(azimuth * 7.5 + Math.sin(azimuth * 3)));
  const reach = (azimuth: number): number => {
    const back = Math.abs(azimuth);
    const sweep = haircut === "bun" ? 0.22 * Math.min(back, 0.9) - 0.08 : 0.13 * Math.sin(azimuth * 1.6);
    const line = lerp(lerp(brow + sweep, side, smoothstep(back, 0.75, 1.25)), nape, smoothstep(back, 1.6, 2.3));
    return line + 0.05 * locks(azimuth);
  };
  return shell(reach, (azimuth, polar) => {
    const fall = haircut === "bob" ? 0.2 * smoothstep(polar, 1.3, 2.3) : 0;
    return (haircut === "cap" ? 0.05 : 0.1) + fall + 0.035 * locks(azimuth) * Math.sin(polar);
  });
}

/** A knitted cap, with ribs and a turned-up brim. */
export function cap(): BufferGeometry {
  const reach = (azimuth: number): number => 1.35 - 0.36 * Math.cos(azimuth);
  return shell(reach, (azimuth, polar) => {
    const brim = smoothstep(polar - reach(azimuth), -0.42, -0.36);
    return 0.11 + 0.06 * brim + 0.009 * Math.cos(azimuth * 30) * Math.sin(polar);
  });
}
