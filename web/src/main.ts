// The viewer. A `Session` records one scene's events and commands; each frame reads one `Moment` from that
// recording, a lookahead behind the newest event, and hands it to the monitor and the control room.

import { address, urlOf } from "./address";
import { listScenes } from "./api";
import { Monitor } from "./panels/monitor";
import { messageOf } from "./panels/notice";
import { Room } from "./room";
import { momentOf } from "./scene/moment";
import { Session, type State, wall } from "./session";

const POLL_MS = 2000;
/** How often the control room is brought up to date while the picture stands still. */
const IDLE_SECONDS = 0.1;

document.body.classList.toggle("clean", address.clean);
const monitor = new Monitor();
const room = address.clean ? undefined : new Room(choose);
let session: Session | undefined;
/** Whether somebody chose the scene. Until then the page shows whichever is live. */
let chosen = address.scene !== null;
/** Why the daemon would not list its scenes. */
let trouble: string | undefined;
let drawn = { wall: -Infinity, picture: "" };

function watch(scene: string): Session {
  session?.link.close();
  session = new Session(scene);
  document.title = `${scene} · Shotcaller`;
  room?.follow(session);
  return session;
}

function choose(scene: string): Session {
  chosen = true;
  history.replaceState(null, "", urlOf(scene));
  return scene === session?.scene ? session : watch(scene);
}

async function poll(): Promise<void> {
  // This goes on in a hidden tab, where no frames are drawn.
  const recording = session?.programme.advance();
  recording?.forget();
  if (!room && chosen) return;
  try {
    const live = await listScenes();
    trouble = undefined;
    room?.list(live);
    const names = live.scenes?.map(({ scene }) => scene) ?? [];
    const playing = session && (names.includes(session.scene) || (recording?.closed && !recording.over));
    if (!chosen && !playing && names[0]) watch(names[0]);
  } catch (problem) {
    trouble = problem instanceof TypeError ? "The daemon is not answering. Trying again…" : messageOf(problem);
  }
}

function frame(): void {
  requestAnimationFrame(frame);
  if (wall() - drawn.wall < address.frameSeconds - 0.004) return;
  const recording = session?.programme.advance();
  const idle: [State, string] = ["waiting", "No scene is live. Drop a script here to see it directed."];
  const [state, words] = session?.describe(recording) ?? idle;
  monitor.explain(state === "live" ? "" : (trouble ?? words));

  // A picture that stands still, because its scene is paused or over, is not drawn again.
  const picture = [session?.scene, recording?.time, recording?.revision, innerWidth, innerHeight].join();
  const changed = picture !== drawn.picture;
  if (!changed && wall() - drawn.wall < IDLE_SECONDS) return;
  drawn = { wall: wall(), picture };
  const moment = recording && momentOf(recording);
  room?.show(state, recording, moment);
  if (changed) monitor.show(moment);
}

function keepPolling(): void {
  void poll().finally(() => setTimeout(keepPolling, POLL_MS));
}

addEventListener("hashchange", () => location.reload());
if (address.scene !== null) watch(address.scene);
keepPolling();
frame();
