import { Group, MathUtils, MeshBasicMaterial, RingGeometry } from "three";
import { looksOf } from "../looks";
import { EYE_LEVEL, type Person, headingOf } from "../scene/moment";
import { Body } from "./body";
import { Head } from "./head";
import { attach } from "./shapes";

const { clamp, damp } = MathUtils;
/** Two steps, in heights. */
const STRIDE = 0.8;
/** Seconds in which any movement is complete. */
const SETTLED = 10;
/** Radians that a neck turns. */
const NECK = 0.9;
/** How a line's value sets the brows: raised, and worried. */
const BROWS = new Map([
  ["question", [1, 0.3]],
  ["moral_personal", [0.2, 1]],
  ["moral_order", [-0.6, -1]],
  ["moral_general", [0, 0.4]],
]);

/** The same angle, between -π and π. */
const wrap = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

/** One actor: turns, walks, talks and blinks. */
export class Figure extends Group {
  private readonly body: Body;
  private readonly head: Head;
  private readonly halo: MeshBasicMaterial;
  private readonly rhythm: number;
  private readonly eased = { heading: 0, look: 0, pitch: 0, walk: 0, talk: 0, brows: 0, worry: 0 };
  private stride = 0;
  private time = -Infinity;

  constructor(name: string) {
    super();
    const looks = looksOf(name);
    [this.body, this.head, this.rhythm] = [new Body(looks), new Head(looks), looks.rhythm];
    this.head.position.y = EYE_LEVEL;
    this.head.rotation.order = "YXZ";
    this.add(this.body.add(this.head));
    this.halo = new MeshBasicMaterial({ color: looks.coat, transparent: true, depthWrite: false });
    attach(this, new RingGeometry(0.17, 0.182, 48).rotateX(-Math.PI / 2), this.halo, [0, 0.004, 0]).castShadow = false;
  }

  show({ feet, height, speed, heading, gaze, speech }: Person, time: number): void {
    // In a paused scene nothing would ever finish turning, so there it turns at once.
    const elapsed = time === this.time ? SETTLED : Math.min(Math.abs(time - this.time), SETTLED);
    const { eased } = this;
    const ease = (key: keyof typeof eased, goal: number, rate: number): number =>
      (eased[key] = damp(eased[key], goal, rate, elapsed));
    const turn = (key: keyof typeof eased, goal: number, rate: number): number =>
      ease(key, eased[key] + wrap(goal - eased[key]), rate);
    if (elapsed < SETTLED) this.stride += (2 * Math.PI * elapsed * Math.min(speed / height, 2)) / STRIDE;
    this.time = time;
    this.position.copy(feet);
    this.scale.setScalar(height);
    this.rotation.y = turn("heading", heading, 6);

    const own = time + 100 * this.rhythm;
    const walk = ease("walk", Math.min(1, (1.8 * speed) / height), 9);
    const talk = ease("talk", speech ? 1 : 0, 6);
    this.body.pose(this.stride, walk, talk * (1 - walk), Math.sin(own * 3.1) * Math.sin(own * 1.3));
    this.body.position.y = 0.0008 * Math.sin(own * 1.6) - 0.012 * walk * Math.sin(this.stride) ** 2;
    this.halo.opacity = 0.8 * talk;

    // The eyes lead, then the head, then the body. Nobody looks over their shoulder for long.
    const wanted = gaze && Math.abs(wrap(headingOf(gaze) - heading)) < 2 * NECK ? headingOf(gaze) : heading;
    const neck = clamp(wrap(turn("look", wanted, 10) - eased.heading), -NECK, NECK);
    const pitch = ease("pitch", gaze ? clamp(-0.7 * Math.atan2(gaze.y, Math.hypot(gaze.x, gaze.z)), -0.4, 0.4) : 0, 8);
    const nod = talk * 0.03 * Math.sin(own * 4.7);
    this.head.rotation.set(pitch + nod, neck + 0.015 * Math.sin(own * 0.9), (0.015 + 0.025 * talk) * Math.sin(own));

    const [brows = 0, worry = 0] = BROWS.get(speech?.value ?? "") ?? [];
    this.head.express({
      mouth: speech?.spoken ? Math.abs(Math.sin(own * 11)) * (0.65 + 0.35 * Math.sin(own * 4.3)) : 0,
      blink: Math.max(0, 1 - Math.abs(MathUtils.euclideanModulo(own, 3.4 + this.rhythm) - 0.1) / 0.09),
      brows: ease("brows", brows, 6),
      worry: ease("worry", worry, 4),
      glance: clamp(wrap(wanted - eased.heading - neck), -0.35, 0.35),
    });
  }
}
