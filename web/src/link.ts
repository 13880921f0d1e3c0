// One scene's socket. It comes back by itself, and resumes after the last shot that it saw.

import { address } from "./address";
import type { Command, Event, Failure, Receipt } from "./wire";

const RETRY_MS = { first: 250, longest: 4000 };

type Frame = Command | { event: Event } | { results: Receipt[] } | { error: Failure };

export interface Listener {
  event(event: Event): void;
  command(command: Command): void;
  /** What follows does not continue what came before. */
  restart(): void;
}

export class Link {
  /** Why the daemon will not show this scene. */
  failure?: string;
  private socket: WebSocket;
  private afterSeq?: number;
  private retryMs = RETRY_MS.first;
  private readonly stopped = new AbortController();
  /** Frames are answered in order. */
  private readonly answers: ((problem?: string) => void)[] = [];

  constructor(
    readonly scene: string,
    private readonly listener: Listener,
  ) {
    this.socket = this.connect();
  }

  get connected(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Sends events to this scene, and fails with the first refusal. Nothing is kept to be sent late. */
  publish(events: Event[]): Promise<void> {
    const socket = this.socket;
    const frame = JSON.stringify({ events: events.map((event) => ({ ...event, scene: this.scene })) });
    return new Promise((resolve, reject) => {
      if (socket.readyState > WebSocket.OPEN) throw new Error("Not sent: there is no connection to the daemon.");
      this.answers.push((problem) => {
        if (problem === undefined) resolve();
        else reject(new Error(problem));
      });
      const send = (): void => {
        socket.send(frame);
      };
      if (this.connected) send();
      else socket.addEventListener("open", send);
    });
  }

  close(): void {
    this.stopped.abort();
    this.socket.close();
  }

  private connect(): WebSocket {
    const url = new URL("v1/ws", location.href.replace(/^http/, "ws"));
    url.search = new URLSearchParams({ scene: this.scene, story: "true" }).toString();
    if (this.afterSeq !== undefined) url.searchParams.set("afterSeq", String(this.afterSeq));
    const socket = new WebSocket(url, address.token ? ["shotcaller", `bearer.${address.token}`] : []);
    const { signal } = this.stopped;
    socket.addEventListener("message", ({ data }) => this.hear(JSON.parse(data as string) as Frame), { signal });
    socket.addEventListener("open", () => (this.retryMs = this.failure ? RETRY_MS.longest : RETRY_MS.first));
    socket.addEventListener("close", () => this.retry(), { signal });
    return socket;
  }

  private retry(): void {
    for (const answer of this.answers.splice(0)) answer("The connection closed before the daemon answered.");
    setTimeout(() => {
      if (!this.stopped.signal.aborted) this.socket = this.connect();
    }, this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.longest);
  }

  private hear(frame: Frame): void {
    this.failure = undefined;
    if ("results" in frame) {
      this.answers.shift()?.(frame.results.find(({ refusal }) => refusal)?.refusal?.message);
    } else if ("error" in frame) {
      this.fail(frame.error);
    } else if ("event" in frame) {
      this.listener.event(frame.event);
    } else {
      this.afterSeq = frame.seq ?? this.afterSeq;
      this.listener.command(frame);
    }
  }

  private fail({ code, message }: Failure): void {
    if (code === "OUT_OF_RANGE" && this.afterSeq !== undefined) {
      // The daemon has started again, or no longer keeps what was missed: join afresh.
      this.afterSeq = undefined;
      this.listener.restart();
    } else if (this.answers.length > 0) {
      this.answers.shift()?.(message);
    } else if (code !== "UNAVAILABLE" && code !== "DATA_LOSS") {
      this.failure = message;
    }
  }
}
