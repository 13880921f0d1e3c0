// The daemon's messages, as far as the viewer reads them. Proto3 JSON leaves out every field that is zero or empty.

import { Quaternion, Vector3 } from "three";

export type Vec3 = Partial<Record<"x" | "y" | "z", number>>;
export type Quat = Vec3 & { w?: number };

export interface Actor {
  id: string;
  position?: Vec3;
  facing?: Vec3;
  height?: number;
}
export type Pose = Omit<Actor, "id"> & { actor: string };

export interface Prop {
  id: string;
  position?: Vec3;
  size?: number;
}

export interface Obstacle {
  min?: Vec3;
  max?: Vec3;
  rotation?: Quat;
}

export interface Settings {
  style?: string;
  minShot?: number;
  maxShot?: number;
}

export interface Update extends Settings {
  props?: Prop[];
  removeProps?: string[];
  obstacles?: Obstacle[];
  clearObstacles?: boolean;
}

export interface Open extends Update {
  lookahead?: number;
  wholeScene?: boolean;
  clock?: "CLOCK_UNSPECIFIED" | "CLOCK_EVENTS" | "CLOCK_PACED";
  aspect?: number;
  cast?: Actor[];
}

export interface Line {
  speaker: string;
  to?: string[];
  value?: string;
  text?: string;
  duration?: number;
}

export interface Event {
  scene?: string;
  at?: number;
  open?: Open;
  line?: Line;
  silence?: { speaker: string };
  action?: { kind: string; actor: string; target?: string; duration?: number };
  enter?: Actor;
  leave?: { actor: string };
  pose?: Pose;
  tick?: { poses?: Pose[] };
  take?: { framing?: string; subject?: string };
  release?: object;
  blocked?: object;
  update?: Update;
  close?: object;
}

export interface Camera {
  position?: Vec3;
  rotation?: Quat;
  verticalFovDegrees: number;
  focusDistance: number;
  fStop: number;
  focalLengthMm: number;
}

export interface Shot {
  framing: string;
  subject?: string;
  other?: string;
  reason?: string;
  camera: Camera;
  relaxed?: string[];
  staged?: { actor: string; position?: Vec3 }[];
}

export interface Command {
  seq?: number;
  at: number;
  shot?: Shot;
  move?: { shotSeq: number; camera: Camera };
  end?: object;
}

export interface Receipt {
  refusal?: { message: string };
}

export interface Failure {
  code: string;
  message: string;
}

export interface SceneList {
  scenes?: { scene: string; style?: string; actors?: number }[];
  styles?: string[];
  more?: boolean;
}

export const vector = ({ x = 0, y = 0, z = 0 }: Vec3 = {}): Vector3 => new Vector3(x, y, z);

export const quaternion = ({ x = 0, y = 0, z = 0, w = 0 }: Quat = {}): Quaternion =>
  new Quaternion(x, y, z, w).normalize();

/** `FRAMING_CLOSE_TWO` as "close two". */
export const framingWords = (framing: string): string =>
  framing.replace("FRAMING_", "").replaceAll("_", " ").toLowerCase();
