// What the page's own URL asks for.

const query = new URLSearchParams(location.search);
const fps = Number(query.get("fps"));
// Browsers never send the fragment. A "+" in it is a "+", not a space.
const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token") ?? "";

export const address = {
  scene: query.get("scene"),
  clean: query.has("clean"),
  captions: query.get("captions") !== "off",
  /** The least time between frames. */
  frameSeconds: fps > 0 ? 1 / fps : 0,
  /** A socket can carry only these characters, so a token with others counts as none. */
  token: /^[\w!#$%&'*+.^`|~-]+$/.test(token) ? token : undefined,
};

/** This page's URL, for another scene. */
export function urlOf(scene: string): URL {
  const url = new URL(location.href);
  url.searchParams.set("scene", scene);
  return url;
}
