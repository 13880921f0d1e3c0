import assert from "node:assert/strict";
import { test } from "node:test";
import { cable, game as gameOn, opening, shows, startDaemon, studio, tick, until } from "./support.js";

const room = studio();
const take = (at, framing) => ({ at, take: { framing, subject: "jonas" } });

test("it resumes after the last shot it saw, missing none and repeating nothing", async (t) => {
  const [game, network] = [await room.game("resume"), await cable(t, room.port())];
  const page = await room.page(t, "scene=resume", { port: network.port });
  await shows(page, "#slate", "Waiting for resume");
  await game.publish(
    opening(),
    { at: 0, line: { speaker: "jonas", text: "One. And then two?", duration: 9 } },
    take(1, "close"),
  );
  await shows(page, "#shot", "close · jonas");

  const [seen, sockets] = [game.shots().at(-1).seq, []];
  page.on("websocket", (socket) => sockets.push(new URL(socket.url())));
  network.plug();
  await shows(page, "#tally", "reconnecting");
  await game.publish(take(2, "full"), take(3, "medium_two"));
  network.plug(room.port());

  await shows(page, "#shot", "medium two");
  assert.equal(sockets.at(-1).searchParams.get("afterSeq"), String(seen));
  const listed = await page.locator("#shots li").evaluateAll((rows) => rows.map((row) => Number(row.dataset.seq)));
  assert.deepEqual(
    listed,
    game.shots().map(({ seq }) => seq),
  );
  assert.deepEqual(await page.locator("#lines li").allTextContents(), ["jonasOne. And then two?"]);
});

test("it joins afresh when the daemon has started again", async (t) => {
  const [game, network] = [await room.game("restart"), await cable(t, room.port())];
  await game.publish(opening(), take(1, "close"), take(2, "full"));
  const page = await room.page(t, "scene=restart", { port: network.port });
  await shows(page, "#shot", "full · jonas");

  const second = await startDaemon();
  t.after(second.stop);
  await (await gameOn(second.port, "restart")).publish(opening({ cast: [{ id: "newcomer" }] }));
  network.plug(second.port);
  await shows(page, "#subjects button", "newcomer");
  assert.equal(await page.locator("#subjects button", { hasText: "jonas" }).count(), 0);
});

test("it picks a scene up again when it reopens", async (t) => {
  const game = await room.game("again");
  await game.publish(opening());
  const page = await room.page(t, "scene=again");
  await shows(page, "#tally", "live");
  await game.publish({ at: 1, close: {} });
  await shows(page, "#tally", "ended");
  await game.publish(opening({ cast: [{ id: "encore" }] }), tick(0.5));
  await shows(page, "#subjects button", "encore");
  await shows(page, "#tally", "live");
});

test("a scene that is edited as a whole plays when it closes", async (t) => {
  const game = await room.game("whole");
  await game.publish(opening({ wholeScene: true }));
  const page = await room.page(t, "scene=whole");
  await shows(page, "#slate", "plays when it closes");
  await game.publish({ at: 0, line: { speaker: "jonas", text: "From the top.", duration: 60 } }, { at: 60, close: {} });
  await shows(page, "#captions", "From the top.");
});

test("with no scene named it shows one that is live", async (t) => {
  const daemon = await startDaemon();
  t.after(daemon.stop);
  const page = await room.page(t, "", { port: daemon.port });
  await shows(page, "#scenes-note", "None is live");
  await (await gameOn(daemon.port, "found")).publish({ line: { speaker: "ada", to: ["ben"] } });
  await shows(page, "#tally", "live");
  assert.equal(await page.textContent("#scene"), "found");
  await shows(page, "#subjects button", "ben");
});

test("a scene id that cannot exist is explained", async (t) => {
  const page = await room.page(t, "scene=no%20spaces");
  await shows(page, "#tally", "refused");
  assert.match(await page.textContent("#slate"), /scene/);
});

test("the token goes from the fragment to headers, and never into a URL", async (t) => {
  const page = await room.page(t, "scene=guarded");
  const [devtools, sent, urls] = [await page.context().newCDPSession(page), {}, []];
  await devtools.send("Network.enable");
  devtools.on("Network.webSocketCreated", ({ url }) => urls.push(url));
  devtools.on(
    "Network.webSocketWillSendHandshakeRequest",
    ({ request }) => (sent.socket = request.headers["Sec-WebSocket-Protocol"]),
  );
  page.on("request", (request) => {
    urls.push(request.url().split("#")[0]);
    sent.http ??= request.headers().authorization;
  });
  await page.goto(`${page.url()}#token=s3+cret`);
  await until("both requests", () => sent.socket && sent.http);
  assert.deepEqual(sent, { socket: "shotcaller, bearer.s3+cret", http: "Bearer s3+cret" });
  assert.deepEqual(
    urls.filter((url) => url.includes("cret")),
    [],
  );
});
