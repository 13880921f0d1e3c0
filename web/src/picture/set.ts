import { BoxGeometry, type BufferGeometry, Group, Mesh, MeshLambertMaterial, PlaneGeometry, type Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { boxOf } from "../scene/boxes";
import type { Obstacle } from "../wire";
import { attach, discard } from "./shapes";
import { TILE, courses } from "./textures";

const FLOOR_TILES = 100;
/** Metres. A box at least this tall and this long is masonry; anything else is timber. */
const WALL = { height: 1.5, length: 1.2 };

/** A box about the origin, whose texture keeps its scale on every face. */
function textured({ x, y, z }: Vector3, centre: Vector3): BufferGeometry {
  const geometry = new BoxGeometry(x, y, z);
  const [points, normals, uv] = [
    geometry.getAttribute("position"),
    geometry.getAttribute("normal"),
    geometry.getAttribute("uv"),
  ];
  for (let index = 0; index < uv.count; index++) {
    const [px, py, pz] = [points.getX(index) + centre.x, points.getY(index) + centre.y, points.getZ(index) + centre.z];
    uv.setXY(index, (normals.getX(index) ? pz : px) / TILE, (normals.getY(index) ? pz : py) / TILE);
  }
  return geometry;
}

/** The floor and the obstacles. */
export class SetPieces extends Group {
  private readonly floor: Mesh;
  private readonly boxes = new Group();
  private readonly masonry = new MeshLambertMaterial({ map: courses("#5d6c7e", 12, 6, 3) });
  private readonly timber = new MeshLambertMaterial({ map: courses("#6b5340", 24, 2, 2) });
  private built?: Obstacle[];

  constructor() {
    super();
    const map = courses("#5b5048", 18, 2, 2);
    map.repeat.setScalar(FLOOR_TILES);
    const plane = new PlaneGeometry(TILE * FLOOR_TILES, TILE * FLOOR_TILES, 20, 20).rotateX(-Math.PI / 2);
    // A scene's own floor, at the same level, wins.
    this.floor = new Mesh(
      plane,
      new MeshLambertMaterial({ map, polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 4 }),
    );
    this.floor.receiveShadow = true;
    this.add(this.floor, this.boxes);
  }

  /** The floor has no edge: it moves under `near` by whole tiles. */
  show(obstacles: Obstacle[], near: Vector3, floorLevel: number): void {
    this.floor.position.copy(near).divideScalar(TILE).round().multiplyScalar(TILE);
    this.floor.position.y = floorLevel - 0.002;
    if (obstacles !== this.built) this.build(obstacles);
  }

  private build(obstacles: Obstacle[]): void {
    this.built = obstacles;
    [...this.boxes.children].forEach(discard);
    const boxes = obstacles.map(boxOf);
    // Vertices have single precision, so they are measured from the first box.
    if (boxes[0]) this.boxes.position.copy(boxes[0].centre);
    const [walls, furniture]: [BufferGeometry[], BufferGeometry[]] = [[], []];
    for (const { centre, size, turn } of boxes) {
      const offset = centre.sub(this.boxes.position);
      const isWall = size.y >= WALL.height && Math.max(size.x, size.z) >= WALL.length;
      (isWall ? walls : furniture).push(
        textured(size, offset)
          .applyQuaternion(turn)
          .translate(...offset.toArray()),
      );
    }
    for (const [parts, material] of [
      [walls, this.masonry],
      [furniture, this.timber],
    ] as const) {
      if (parts.length > 0) attach(this.boxes, mergeGeometries(parts), material).receiveShadow = true;
    }
  }
}
