// Captures the pictures in docs/viewer.md from the real daemon, directing the demo scene.
import { readFileSync } from "node:fs";
import { game, launchBrowser, shows, startDaemon, tick } from "./test/support.js";

const SIZES = ["close", "medium", "full"];
const OF_PEOPLE = [
  "extreme_close",
  ...["", "_two", "_over_shoulder"].flatMap((kind) => SIZES.map((size) => size + kind)),
];
/** The demo's time in the picture of the whole page. */
const CAPTURED_AT = 25.6;

const inRepo = (path) => `${import.meta.dirname}/../${path}`;
const [{ open }, ...demo] = readFileSync(inRepo("config/demo.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
const [daemon, browser] = [await startDaemon(), await launchBrowser()];

/** A page on a scene that moves only with its events, so that a slow renderer captures the same frame. */
async function begin(scene, query, viewport, lookahead) {
  const [page, stage] = [await browser.newPage({ viewport }), await game(daemon.port, scene)];
  page.setDefaultTimeout(0);
  await page.goto(`http://127.0.0.1:${daemon.port}/?fps=1&scene=${scene}${query}`);
  await shows(page, "#slate", `Waiting for ${scene}`);
  await stage.publish({ at: 0, open: { ...open, lookahead, clock: "CLOCK_EVENTS" } });
  const playTo = async (time) => {
    await stage.publish(tick(time + lookahead));
    await shows(page, "#readout", `${time.toFixed(1).padStart(4, "0")}`);
  };
  return { page, stage, playTo };
}

async function wholePage() {
  const { page, stage, playTo } = await begin("lighthouse", "", { width: 1280, height: 734 }, open.lookahead);
  await stage.publish(...demo.filter(({ at }) => at <= CAPTURED_AT + open.lookahead));
  await playTo(CAPTURED_AT);
  await shows(page, "#scenes", "lighthouse");
  await page.screenshot({ path: inRepo("docs/images/viewer.png") });
  await page.close();
}

async function contactSheet() {
  const { page, stage, playTo } = await begin("framings", "&clean", { width: 640, height: 360 }, 0);
  const takes = OF_PEOPLE.map((framing) => ({ framing, subject: "mara", other: "jonas" }));
  takes.push({ framing: "symbolic", subject: "lantern" }, { framing: "overall" });
  await stage.publish({ at: 0, leave: { actor: "tobias" } });
  await stage.publish({ at: 0, line: { speaker: "mara", to: ["jonas"], duration: 30 } });
  const cells = [];
  for (const [index, take] of takes.entries()) {
    await stage.publish({ at: index + 1, take });
    await playTo(index + 1.5);
    const png = (await page.screenshot()).toString("base64");
    cells.push(`<div><img width="400" src="data:image/png;base64,${png}"><br>${take.framing}</div>`);
  }
  const sheet = await browser.newPage({ viewport: { width: 1232, height: 100 } });
  const style = "display:grid;grid-template-columns:repeat(3,400px);gap:8px;background:#0b0e13;color:#e4e8ee";
  await sheet.setContent(`<body style="${style};font:14px sans-serif">${cells.join("")}</body>`);
  await sheet.screenshot({ path: inRepo("docs/images/viewer-framings.jpg"), fullPage: true, quality: 85 });
}

try {
  await wholePage();
  await contactSheet();
} finally {
  await Promise.all([daemon.stop(), browser.close()]);
}
