// What someone looks like. It follows from the name alone, so every page shows the same person.

const COATS = ["#c8553d", "#2f7f86", "#e0a23b", "#5a6fb5", "#6f9a4f", "#a4558c", "#c9c2b2", "#3f8fc4"];
const SKINS = ["#f0c3a2", "#dca57e", "#bf835a", "#96603f", "#e8b48f", "#7a4c33"];
const HAIRS = ["#2a1d17", "#55341f", "#8c4322", "#b98e4c", "#191a20", "#a9a6a1"];
const EYES = ["#4c2f1b", "#35617f", "#4a6a3c", "#6b4a22"];
const SCARVES = ["#efe6d2", "#2b3140", "#d8c08a"];
export const HAIRCUTS = ["short", "bob", "bun", "cap"] as const;

export interface Looks {
  coat: string;
  skin: string;
  hair: string;
  eyes: string;
  scarf: string;
  haircut: (typeof HAIRCUTS)[number];
  /** From 0 to 1, so that no two breathe and blink together. */
  rhythm: number;
}

/** FNV-1a, stirred so that its low bits can be used. */
function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum ^ (sum >>> 15)) >>> 0;
}

const pick = <T>(choices: readonly T[], key: string): T => choices[hash(key) % choices.length] as T;

export const colourOf = (name: string): string => pick(COATS, `${name} coat`);

export function looksOf(name: string): Looks {
  return {
    coat: colourOf(name),
    skin: pick(SKINS, `${name} skin`),
    hair: pick(HAIRS, `${name} hair`),
    eyes: pick(EYES, `${name} eyes`),
    scarf: pick(SCARVES, `${name} scarf`),
    haircut: pick(HAIRCUTS, `${name} haircut`),
    rhythm: hash(name) / 2 ** 32,
  };
}
