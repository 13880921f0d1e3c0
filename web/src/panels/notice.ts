// One message at a time, about something that the operator just did.

import { byId } from "./dom";

const SHOWN_MS = 12_000;
const notice = byId("notice", HTMLElement);
let timer: number | undefined;

export function tell(message: string): void {
  notice.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.textContent = ""), SHOWN_MS);
}

export const messageOf = (problem: unknown): string => (problem instanceof Error ? problem.message : String(problem));

export function complain(problem: unknown): void {
  tell(messageOf(problem));
}
