"""Scenes with nothing symmetric about them, so that a mirrored or swapped axis shows."""

import base64
import struct

from support import point

HEIGHTS = {"ada": 1.6, "ben": 1.9}


def feet(name, at, origin=0):
    x, z = {"ada": (3, -2), "ben": (4.4, -1.3)}[name]
    return [origin + x + 0.3 * at, 0.5, z + 0.6 * at]


def eyes(name, at, origin=0):
    x, y, z = feet(name, at, origin)
    return [x, y + 0.93 * HEIGHTS[name], z]


def walk(scene, origin=0, seconds=6):
    """Two people walk, and are cut between every two seconds."""
    cast = [{"id": name, "height": HEIGHTS[name], "position": point(*feet(name, 0, origin))} for name in HEIGHTS]
    events = [{"at": 0, "open": {"cast": cast}}]
    for tick in range(20 * seconds):
        at = tick / 20
        poses = [{"actor": name, "position": point(*feet(name, at, origin))} for name in HEIGHTS]
        events.append({"at": at, "tick": {"poses": poses}})
        if tick % 40 == 0:
            subject, other = ("ada", "ben") if tick % 80 == 0 else ("ben", "ada")
            events.append({"at": at, "take": {"framing": "medium", "subject": subject, "other": other}})
    return [{"scene": scene, **event} for event in [*events, {"at": seconds, "close": {}}]]


def level():
    """A glTF file of one wall, 4 m by 3 m, which its node puts 20 m along X."""
    data = struct.pack("<12f6I", 0, 0, 0, 0, 0, 4, 0, 3, 4, 0, 3, 0, 0, 1, 2, 0, 2, 3)
    return {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "translation": [20, 0, 0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [0, 3, 4]},
            {"bufferView": 1, "componentType": 5125, "count": 6, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 24}],
        "buffers": [
            {"byteLength": 72, "uri": "data:application/octet-stream;base64," + base64.b64encode(data).decode()}
        ],
    }
