// The daemon's HTTP calls. Paths are relative, so that a proxy may serve the viewer under a prefix.

import { address } from "./address";
import type { Event, Failure, SceneList } from "./wire";

async function call<T>(path: string, init: RequestInit = {}): Promise<T> {
  const headers = address.token ? { Authorization: `Bearer ${address.token}` } : undefined;
  const response = await fetch(path, { ...init, headers });
  if (response.ok) return (await response.json()) as T;
  if (response.status === 401) throw new Error("The daemon wants a valid token: end this page's URL with #token=…");
  const body = (await response.json().catch(() => ({}))) as { error?: Failure };
  throw new Error(body.error?.message ?? `The daemon answered ${response.status} ${response.statusText}`);
}

export const listScenes = (): Promise<SceneList> => call("v1/scenes", { signal: AbortSignal.timeout(10_000) });

export function readScript(file: File): Promise<{ events?: Event[]; notes?: string[] }> {
  const path = `v1/scripts?name=${encodeURIComponent(file.name)}`;
  return call(path, { method: "POST", body: file });
}
