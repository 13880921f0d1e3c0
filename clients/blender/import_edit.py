"""Imports a glb from `shotcaller direct`, and binds each shot's camera to a timeline marker.

blender --python import_edit.py -- dock.glb
"""

import json
import math
import struct
import sys
from typing import Any

import bpy

VERSION = 1


def read_edit(path: str) -> Any:
    """The importer turns seconds into frames, so the frame rate must be known before it runs."""
    with open(path, "rb") as file:
        magic, length = struct.unpack("<4s8xI4x", file.read(20).ljust(20))
        edit = json.loads(file.read(length)).get("extras", {}).get("shotcaller") if magic == b"glTF" else None
    if not edit:
        raise ValueError(f"{path} was not written by `shotcaller direct --format glb`")
    if edit["version"] != VERSION:
        raise ValueError(f"{path} is version {edit['version']}, and this script reads version {VERSION}")
    return edit


def key_lens(camera: bpy.types.Camera, shot: Any, fps: float) -> None:
    camera.sensor_fit, camera.lens_unit = "VERTICAL", "MILLIMETERS"
    camera.sensor_height = 36 / max(shot["aspect"], 1)
    camera.dof.aperture_fstop = shot["fStop"]
    for seconds, fov, focus in shot["lens"]:
        camera.lens = camera.sensor_height / 2 / math.tan(math.radians(fov) / 2)
        camera.dof.focus_distance = focus
        if len(shot["lens"]) > 1:
            camera.keyframe_insert("lens", frame=seconds * fps)
            camera.keyframe_insert("dof.focus_distance", frame=seconds * fps)


def import_edit(path: str) -> None:
    """Makes a new scene, so that nothing already in the file is changed."""
    edit = read_edit(path)
    scene = bpy.data.scenes.new(edit["scenes"][0]["name"])
    bpy.context.window.scene = scene
    scene.render.fps = round(edit["fps"])
    scene.render.fps_base = scene.render.fps / edit["fps"]
    # The default shading fails in Blender 3.4 with NumPy 1.24, and the stand-ins look the same without it.
    bpy.ops.import_scene.gltf(filepath=path, import_shading="SMOOTH")
    scene.frame_start, scene.frame_end = 0, edit["frames"] - 1

    cameras = [thing for thing in scene.objects if thing.type == "CAMERA"]
    cameras.sort(key=lambda camera: camera["shotcaller"]["start"])
    for camera in cameras:
        key_lens(camera.data, camera["shotcaller"], edit["fps"])
        scene.timeline_markers.new(camera.name, frame=camera["shotcaller"]["start"]).camera = camera
    scene.camera = cameras[0]
    aspect = cameras[0]["shotcaller"]["aspect"]
    scene.render.resolution_x = 2 * round(540 * max(aspect, 1))
    scene.render.resolution_y = 2 * round(540 / min(aspect, 1))

    # Flat stand-ins need few samples, and some builds of Blender refuse to render with their denoiser on.
    scene.cycles.samples, scene.cycles.use_denoising = 32, False

    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = (0.5, 0.55, 0.6)
    bpy.ops.object.light_add(type="SUN", rotation=(0.9, 0, 0.5))
    scene.frame_set(0)


if __name__ == "__main__":
    if sys.argv[-2] != "--":
        sys.exit(__doc__)
    import_edit(sys.argv[-1])
