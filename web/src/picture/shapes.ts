// The few shapes that figures and props are built from.

import {
  type BufferGeometry,
  CatmullRomCurve3,
  LatheGeometry,
  type Material,
  Mesh,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  type Object3D,
  SphereGeometry,
  SplineCurve,
  TubeGeometry,
  Vector2,
  Vector3,
} from "three";

export type Triple = [number, number, number];

export const paint = (color: string, more: MeshStandardMaterialParameters = {}): MeshStandardMaterial =>
  new MeshStandardMaterial({ color, roughness: 0.85, ...more });

export function attach(parent: Object3D, geometry: BufferGeometry, material: Material, at: Triple = [0, 0, 0]): Mesh {
  const mesh = new Mesh(geometry, material);
  mesh.position.set(...at);
  mesh.castShadow = true;
  parent.add(mesh);
  return mesh;
}

export const egg = (x: number, y = x, z = x): BufferGeometry => new SphereGeometry(1, 16, 12).scale(x, y, z);

/** A smooth solid about Y, from radii and heights that run from the bottom up. */
export function turned(...profile: [radius: number, height: number][]): BufferGeometry {
  const curve = new SplineCurve(profile.map((point) => new Vector2(...point)));
  return new LatheGeometry(curve.getPoints(4 * profile.length), 28, Math.PI);
}

/** A stroke through points, which thins towards its ends. */
export function stroke(points: Vector3[], radius: number): BufferGeometry {
  const [curve, steps, sides] = [new CatmullRomCurve3(points), 16, 8];
  return reshape(new TubeGeometry(curve, steps, radius, sides), (point, index) => {
    const along = Math.floor(index / (sides + 1)) / steps;
    point.lerp(curve.getPointAt(along), 1 - Math.sqrt(Math.max(0, Math.sin(Math.PI * along))));
  });
}

export function reshape(geometry: BufferGeometry, move: (point: Vector3, index: number) => void): BufferGeometry {
  const [positions, point] = [geometry.getAttribute("position"), new Vector3()];
  for (let index = 0; index < positions.count; index++) {
    move(point.fromBufferAttribute(positions, index), index);
    positions.setXYZ(index, point.x, point.y, point.z);
  }
  geometry.computeVertexNormals();
  return geometry;
}

/** Takes something out of the picture, and frees what it held on the graphics card. */
export function discard(object: Object3D): void {
  object.removeFromParent().traverse((part) => {
    if (!(part instanceof Mesh)) return;
    const { geometry, material } = part as Mesh<BufferGeometry, Material>;
    geometry.dispose();
    material.dispose();
  });
}
