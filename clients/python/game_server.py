"""A game server that tells the director, over NATS, where its players are and what they say."""

import argparse
import asyncio
import json
import sys

import nats
from nats.aio.msg import Msg

TICKS_A_SECOND = 20
# By tick. A real server would send these as its players talk.
LINES = {
    10: {"speaker": "ada", "to": ["ben"], "text": "Where were you when the lamp went out?"},
    80: {"speaker": "ben", "to": ["ada"], "text": "Down at the landing. The tide had the boat."},
    160: {"speaker": "ada", "to": ["ben"], "text": "Then show me."},
}
LAST_TICK = 220


async def play(url: str, scene: str, speed: float) -> None:
    broker = await nats.connect(url)

    async def send(tick: int, kind: str, body: object) -> None:
        event = {"at": tick / TICKS_A_SECOND, kind: body}
        await broker.publish(f"narrative.{scene}", json.dumps(event).encode())

    async def report(refusal: Msg) -> None:
        print("refused:", json.loads(refusal.data)["message"], file=sys.stderr)

    await broker.subscribe(f"refused.{scene}", cb=report)
    cast = [{"id": "ada", "position": {"x": 0}}, {"id": "ben", "position": {"x": 1.5}}]
    await send(0, "open", {"cast": cast, "maxShot": 5})
    for tick in range(1, LAST_TICK):
        await asyncio.sleep(1 / TICKS_A_SECOND / speed)
        walked = 0.8 * tick / TICKS_A_SECOND
        poses = [{"actor": name, "position": {"x": x, "z": walked}} for name, x in [("ada", 0), ("ben", 1.5)]]
        await send(tick, "tick", {"poses": poses})
        if tick in LINES:
            await send(tick, "line", LINES[tick])
    await send(LAST_TICK, "close", {})
    await broker.drain()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene")
    parser.add_argument("--nats", default="nats://127.0.0.1:4222")
    parser.add_argument("--speed", type=float, default=1, help="times faster than real time")
    args = parser.parse_args()
    asyncio.run(play(args.nats, args.scene, args.speed))
