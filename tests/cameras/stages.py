"""Seeded scenes of many kinds. `python3 stages.py KIND SEED` prints one as event lines."""

import json
import math
import random
import sys
from bisect import bisect_right

VALUES = ["narration", "question", "moral_general", "moral_personal", "moral_order", "neutral"]
FRAMINGS = ["EXTREME_CLOSE", "CLOSE", "MEDIUM", "FULL", "SYMBOLIC", "OVERALL"] + [
    f"{size}_{kind}" for size in ("CLOSE", "MEDIUM", "FULL") for kind in ("TWO", "OVER_SHOULDER")
]
KINDS = {}


def kind(build):
    KINDS[build.__name__] = build
    return build


def polar(radius, angle, centre=(0, 0, 0)):
    return (centre[0] + radius * math.cos(angle), centre[1], centre[2] + radius * math.sin(angle))


class Scene:
    """A stage built about the origin, and written out turned and moved."""

    def __init__(self, name, seed):
        self.name, self.rng = f"{name}-{seed}", random.Random(f"{name}-{seed}")
        self.any, self.pick = self.rng.uniform, self.rng.choice
        self.length = round(self.any(25, 45), 1)
        self.turn = self.pick([0, self.any(0, math.tau), self.any(0, math.tau)])
        self.shift = self.pick([(0, 0, 0), (self.any(-90, 90), self.any(-20, 20), self.any(-90, 90))])
        self.open = {"minShot": self.pick([1, 1.5, 1.5, 2]), "maxShot": self.pick([5, 7, 7, 10])}
        self.rate = self.pick([5, 10, 20, 20, 30, 50, 60, 120])
        self.cast, self.talkers, self.boxes, self.events = [], [], [], []
        self.paths, self.gazes, self.away, self.props = {}, {}, {}, []

    def actor(self, position, talks=True, **more):
        name = f"p{len(self.cast)}"
        self.cast.append({"id": name, "position": position, **more})
        self.talkers += [name] * talks
        return name

    def pair(self, span=None):
        self.span = span or self.any(0.9, 2.6)
        return self.actor((0, 0, 0), importance=2), self.actor((self.span, 0, 0), importance=1)

    def box(self, low, high):
        # The audit knows only boxes that are square to the axes.
        self.turn = round(self.turn / (math.pi / 2)) * math.pi / 2
        self.boxes.append((low, high))

    def room(self, west, east, north, south, ceiling):
        low, high = (west - 0.3, -0.3, north - 0.3), (east + 0.3, ceiling + 0.3, south + 0.3)
        for axis, (near, far) in enumerate([(west, east), (0, ceiling), (north, south)]):
            self.box(low, (*high[:axis], near, *high[axis + 1 :]))
            self.box((*low[:axis], far, *low[axis + 1 :]), high)

    def free_spot(self, radius, gap):
        while True:
            spot = polar(radius * math.sqrt(self.any(0, 1)), self.any(0, math.tau), (0.75, 0, 0))
            if all(math.dist(spot, a["position"]) > gap for a in self.cast):
                return spot
            radius *= 1.01

    def face_travel(self, name):
        def gaze(t):
            step = [b - a for a, b in zip(self.paths[name](t), self.paths[name](t + 0.1), strict=True)]
            return [c / math.hypot(*step) for c in step] if any(step) else None

        self.gazes[name] = gaze

    def vector(self, v, shift=(0, 0, 0)):
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        turned = (v[0] * cos - v[2] * sin, v[1], v[0] * sin + v[2] * cos)
        return {axis: round(c + s, 4) for axis, c, s in zip("xyz", turned, shift, strict=True)}

    def placed(self, thing):
        shifts = {"position": self.shift, "facing": (0, 0, 0)}
        return {k: self.vector(v, shifts[k]) if k in shifts else v for k, v in thing.items() if v is not None}

    def talk(self):
        t, longest, speaker = self.any(0, 1), self.pick([1.5, 3, 5, 5, 9]), None
        while t < self.length - 1:
            there = [n for n in self.talkers if not self.away.get(n, (0, 0))[0] <= t < self.away.get(n, (0, 0))[1]]
            speaker = self.pick([n for n in there if n != speaker or self.any(0, 1) < 0.2] or there)
            others = [n for n in there if n != speaker]
            to = others if self.any(0, 1) < 0.1 else self.rng.sample(others, min(1, len(others)))
            duration = round(min(self.any(0.5, longest), self.length - t), 2)
            line = {"speaker": speaker, "to": to, "value": self.pick(VALUES), "duration": duration}
            if self.props and self.any(0, 1) < 0.25:
                line |= {"value": "symbolic", "about": self.pick(self.props)["id"]}
            yield round(t, 2), {"line": line}
            t += max(0.3, duration + self.any(-0.3, 1.2))

    def poses(self):
        for tick in range(1, int(self.length * self.rate)):
            t = tick / self.rate
            for name, path in self.paths.items():
                pose = {"actor": name, "position": path(t), "facing": self.gazes.get(name, lambda _: None)(t)}
                yield round(t, 4), {"pose": self.placed(pose)}

    def write(self):
        for actor in (a for a in self.cast if a["id"] in self.paths):
            actor["position"] = self.paths[actor["id"]](0)
        corners = [[self.vector(corner, self.shift) for corner in box] for box in self.boxes]
        boxes = [{f.__name__: {k: f(a[k], b[k]) for k in a} for f in (min, max)} for a, b in corners]
        stage = {"cast": [*map(self.placed, self.cast)], "props": [*map(self.placed, self.props)], "obstacles": boxes}
        middle = [(t, {k: self.placed(v) for k, v in e.items()}) for t, e in self.events]
        middle = sorted([*middle, *self.poses(), *self.talk()], key=lambda timed: timed[0])
        timed = [(0, {"open": self.open | stage}), *middle, (self.length, {"close": {}})]
        return [{"scene": self.name, "at": t, **event} for t, event in timed]


@kind
def two_hander(s):
    s.pair(s.pick([s.any(0.5, 1), s.any(1, 3), s.any(3, 9)]))


@kind
def alone(s):
    s.actor((0, 0, 0), facing=s.pick([None, polar(1, s.any(0, 7))]))


@kind
def corridor(s):
    s.pair()
    width = s.any(0.9, 2.5)
    north = -s.any(0.4, width - 0.4)
    s.room(-s.pick([20, 20, s.any(0.5, 2)]), s.span + s.pick([20, s.any(0.4, 2)]), north, north + width, s.any(2.1, 3))


@kind
def small_room(s):
    s.pair(s.any(0.8, 2))
    if s.any(0, 1) < 0.3:
        s.actor((s.span / 2, 0, 0.7))
    s.room(-s.any(0.4, 2), s.span + s.any(0.4, 2), -s.any(0.4, 2), s.any(1, 2), s.any(2.1, 3))


@kind
def pillars(s):
    s.pair()
    for _ in range(s.rng.randint(1, 10)):
        half = s.any(0.1, 0.45)
        x, _, z = s.free_spot(4, 1.5 * half + 0.3)
        s.box((x - half, 0, z - half), (x + half, s.pick([1, 3, 3]), z + half))


@kind
def walls(s):
    s.pair()
    gap = s.any(0.25, 0.8)
    choices = [((-9, 0, gap), (9, 3, gap + 0.2)), ((-gap - 0.2, 0, -9), (-gap, 3, 9))]
    choices += [((s.span + gap, 0, -9), (s.span + gap + 0.2, 3, 9))]
    for low, high in s.rng.sample(choices, s.rng.randint(1, 2)):
        s.box(low, high)


@kind
def bystanders(s):
    s.pair(s.any(1, 2))
    count, radius, phase = s.rng.randint(4, 12), s.any(1.7, 3), s.any(0, 7)
    for k in range(count):
        s.actor(polar(radius, phase + k * math.tau / count, (s.span / 2, 0, 0)), talks=False)


@kind
def crowd(s):
    s.pair(s.any(1, 2))
    radius = s.any(2.5, 6)
    for k in range(s.rng.randint(5, 30)):
        s.actor(s.free_spot(radius, 0.7), talks=k == 0, height=s.any(1.5, 2))


@kind
def table(s):
    count = s.rng.randint(3, 12)
    radius, seated, facing = max(0.8, count * s.any(0.13, 0.33)), s.pick([None, 1.3]), s.pick([0, 1])
    for k in range(count):
        angle = k * math.tau / count
        s.actor(polar(radius, angle), height=seated, facing=polar(-1, angle) if facing else None)
    if s.any(0, 1) < 0.4:
        s.box((-radius / 2, 0, -radius / 2), (radius / 2, 0.75, radius / 2))
    if s.any(0, 1) < 0.3:
        s.room(-radius - 1.2, radius + 1.2, -radius - 1, radius + 2, 2.7)


@kind
def side_by_side(s):
    gap, way = s.any(0.55, 2), s.pick([-1, 1])
    for k in range(s.pick([2, 2, 2, 3, 5])):
        s.actor((k * gap, 0, 0), facing=(s.pick([0, s.any(-0.4, 0.4)]), 0, way * s.any(0.7, 2)))


@kind
def facing(s):
    s.pair()
    for actor in s.cast:
        actor["facing"] = polar(1, s.pick([0, math.pi, s.any(0, 7), s.any(0, 7)]))


@kind
def same_spot(s):
    s.pair(s.pick([1e-9, 1e-9, 1e-3, s.any(0, 0.5)]))
    if s.any(0, 1) < 0.2:
        s.actor((0, 0, 0))


@kind
def above(s):
    s.actor((0, 0, 0))
    s.actor((s.pick([0, 0, s.any(0, 1), s.any(1, 4)]), s.pick([1, 1, -1]) * s.any(1.9, 7), 0))


@kind
def sizes(s):
    for _ in range(s.pick([2, 3, 3])):
        height = s.pick([s.any(0.2, 0.8), s.any(1, 2.2), s.any(3, 10)])
        gap = 0.7 + 0.2 * max([height] + [a["height"] for a in s.cast])
        s.actor(s.free_spot(2 * gap, gap), height=height)


@kind
def far(s):
    s.pick([two_hander, table, walking])(s)
    s.shift = tuple(s.pick([-1, 1]) * 10 ** s.any(3, 7) for _ in "xyz")


@kind
def aspect(s):
    s.pick([two_hander, two_hander, table, walking, bystanders, corridor, side_by_side])(s)
    s.open["aspect"] = s.pick([0.45, 0.5625, 0.5625, 0.75, 1, 4 / 3, 2.39, 32 / 9])


@kind
def walking(s, speed=None):
    speed, bend = speed or s.any(0.5, 2), s.pick([0, 0, s.any(-0.12, 0.12)])
    heading, faces = s.pick([math.pi / 2, math.pi / 2, 0, s.any(0, 7)]), s.pick([0, 1])
    for name, actor in zip(s.pair(), s.cast, strict=True):
        start = actor["position"]
        if bend:
            centre = polar(1 / bend, heading + math.pi / 2)
            radius, phase = math.dist(start, centre), math.atan2(start[2] - centre[2], start[0] - centre[0])
            s.paths[name] = lambda t, r=radius, p=phase, c=centre: polar(r, p + speed * bend * t, c)
        else:
            s.paths[name] = lambda t, start=start: polar(speed * t, heading, start)
        if faces:
            s.face_travel(name)


@kind
def running(s):
    walking(s, s.any(3, 8))


@kind
def stopping(s):
    """They walk, stand, and set off another way."""
    times, spots = [0], [(0, 0, 0)]
    while times[-1] <= s.length + 1:
        seconds = s.any(1, 6)
        times.append(times[-1] + seconds)
        spots.append(polar(s.pick([0, s.any(0.8, 2.2)]) * seconds, s.any(0, 7), spots[-1]))

    def path(t, x):
        k = bisect_right(times, t)
        share = (t - times[k - 1]) / (times[k] - times[k - 1])
        return [a + (b - a) * share + o for a, b, o in zip(spots[k - 1], spots[k], (x, 0, 0), strict=True)]

    for name, x in zip(s.pair(), (0, s.span), strict=True):
        s.paths[name] = lambda t, x=x: path(t, x)


@kind
def circling(s):
    a, b = s.pair()
    rate, both = s.pick([-1, 1]) * s.any(0.15, 1.0), s.any(0, 1) < 0.3
    s.paths[b] = lambda t: polar(s.span / (1 + both), rate * t)
    if both:
        s.paths[a] = lambda t: polar(-s.span / 2, rate * t)


@kind
def crossing(s):
    """One paces to and fro past the other."""
    _, b = s.pair()
    reach, miss, speed = s.any(1.5, 5), s.any(0.6, 1.5), s.any(0.6, 1.6)
    s.paths[b] = lambda t: (reach * math.cos(speed * t / reach), 0, miss)


@kind
def passers_by(s):
    s.pair()
    s.rate = min(s.rate, 30)
    for _ in range(s.rng.randint(1, 4)):
        z, speed, when = s.pick([-1, 1]) * s.any(0.7, 3), s.pick([-1, 1]) * s.any(0.8, 1.8), s.any(2, s.length)
        s.paths[s.actor((0, 0, 0), talks=False)] = lambda t, z=z, v=speed, w=when: (v * (t - w), 0, z)


@kind
def walking_indoors(s):
    speed, abreast = s.any(0.7, 1.6), s.pick([0, 1])
    gap = s.any(0.7, 1.3)
    for name, (x, z) in zip(s.pair(), [(0, 0), (0, gap) if abreast else (gap + 0.3, 0)], strict=True):
        s.paths[name] = lambda t, x=x, z=z: (x + speed * t, 0, z)
    if s.any(0, 1) < 0.5:
        s.room(-9, 90, -s.any(0.5, 1.5), gap * abreast + s.any(0.5, 1.5), 2.6)
    else:
        step, z = s.any(3, 7), s.pick([-s.any(1, 2), gap + s.any(0.7, 2)])
        for k in range(int(80 / step)):
            s.box((k * step, 0, z - 0.25), (k * step + 0.5, 4, z + 0.25))


@kind
def parting(s):
    """One walks up from afar, stays a while, and goes off another way."""
    _, b = s.pair()
    speed, arrives, leaves, ways = s.any(0.8, 3), s.any(0, 10), s.any(12, 25), [s.any(-1.5, 1.5) for _ in "ab"]
    s.paths[b] = lambda t: polar(speed * max(arrives - t, t - leaves, 0), ways[t > arrives], (s.span, 0, 0))
    if s.any(0, 1) < 0.5:
        s.face_travel(b)


@kind
def climbing(s):
    slope, speed = s.any(-0.6, 0.6), s.any(0.5, 1.5)
    for name, x in zip(s.pair(), (0, s.span), strict=True):
        s.paths[name] = lambda t, x=x: (x, slope * speed * t, speed * t)


@kind
def turning(s):
    for name, x in zip(s.pair(), (0, s.span), strict=True):
        swing, rate, ahead = s.any(0.3, 2.5), s.any(0.2, 1), math.pi * (x > 0)
        s.paths[name] = lambda _, x=x: (x, 0, 0)
        s.gazes[name] = lambda t, a=ahead, w=swing, r=rate: polar(1, a + w * math.sin(r * t))


@kind
def sitting(s):
    """They sit and stand by turns, sending poses only as they do. `hopping` has the sudden kind of change."""
    for name, x in zip(s.pair(), (0, s.span), strict=True):
        drop = s.any(0.35, 0.75)
        for turn in range(4):
            start, ticks = round(6 * turn + s.any(1, 5)), round(s.any(0.5, 1) * s.rate)
            for tick in range(1, ticks + 1):
                seated = abs(turn % 2 - tick / ticks)
                pose = {"actor": name, "position": (x, 0, 0.3 * seated), "height": 1.75 - drop * seated}
                s.events.append((round(start + tick / s.rate, 4), {"pose": pose}))


@kind
def hopping(s):
    """Positions come seldom, and are metres apart."""
    for name in s.pair():
        for _ in range(3):
            pose = {"actor": name, "position": polar(s.any(1, 9), s.any(0, 7))}
            s.events.append((round(s.any(1, s.length - 1), 2), {"pose": pose}))


@kind
def noise(s):
    s.pick([two_hander, two_hander, table, corridor, bystanders])(s)
    size, s.rate = s.any(0.002, 0.0095), min(s.rate, 60)
    for actor in s.cast[:2]:
        s.paths[actor["id"]] = lambda _, at=actor["position"]: polar(s.any(0, size), s.any(0, 7), at)


@kind
def teleport(s):
    s.pick([two_hander, two_hander, walking])(s)
    s.gazes.clear()
    when, jump, lag = s.any(3, s.length - 8), polar(10 ** s.any(1.4, 4), s.any(0, 7)), s.pick([0, 0, 0, 0.1, 3, 99])
    for k, actor in enumerate(s.cast):
        path = s.paths.get(actor["id"], lambda _, at=actor["position"]: at)
        s.paths[actor["id"]] = lambda t, p=path, w=when + k * lag: [
            c + j * (t > w) for c, j in zip(p(t), jump, strict=True)
        ]


@kind
def comings(s):
    s.pick([two_hander, two_hander, table, corridor])(s)
    for actor in s.rng.sample(s.cast, min(2, len(s.cast) - 1)):
        leaves = round(s.any(2, 15), 2)
        s.away[actor["id"]] = (leaves, round(leaves + s.any(0.5, 9), 2))
        s.events += zip(s.away[actor["id"]], [{"leave": {"actor": actor["id"]}}, {"enter": actor}], strict=True)


@kind
def props(s):
    s.pick([two_hander, two_hander, table, small_room, bystanders])(s)
    x, _, z = s.cast[0]["position"]
    position, size = (x + s.any(0.3, 0.4), s.any(0.1, 1.6), z + s.any(0.25, 0.7)), 10 ** s.any(-1.7, 0)
    s.props.append({"id": "key", "position": position, "size": size})
    s.open["quotas"] = [{"framing": "FRAMING_SYMBOLIC", "atLeast": 1, "by": round(s.any(8, 20), 1)}]


@kind
def takes(s):
    s.pair(s.any(1, 2.2))
    s.open["aspect"] = s.pick([16 / 9, 16 / 9, 2.39, 1])
    s.props.append({"id": "key", "position": (s.span / 2, 0.9, 0.6), "size": 0.2})
    t = s.any(1, 5)
    for framing in s.rng.sample(FRAMINGS, 4):
        subject = {"OVERALL": None, "SYMBOLIC": "key"}.get(framing, s.pick(s.talkers))
        s.events.append((round(t, 2), {"take": {"framing": f"FRAMING_{framing}", "subject": subject}}))
        t += s.any(1, 4)
    s.events.append((round(t, 2), {"release": {}}))


def generate(name, seed):
    scene = Scene(name, seed)
    KINDS[name](scene)
    return scene.write()


if __name__ == "__main__":
    print("\n".join(map(json.dumps, generate(sys.argv[1], int(sys.argv[2])))))
