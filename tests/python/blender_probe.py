"""Runs in Blender after the import: notes where the actors' eyes fall in each frame, and renders some frames."""

import json
import os

import bpy
from bpy_extras.object_utils import world_to_camera_view
from mathutils import Vector

scene, frames = bpy.context.scene, []
scene.render.engine = "CYCLES"
scene.render.resolution_percentage, scene.view_settings.view_transform = 15, "Standard"
for frame in range(scene.frame_start, scene.frame_end + 1):
    scene.frame_set(frame)
    eyes = {}
    for actor in scene.objects:
        if actor.type == "MESH" and actor.scale.z > 0:
            seen = world_to_camera_view(scene, scene.camera, actor.matrix_world @ Vector((0, 0, 0.93)))
            eyes[actor.name] = [2 * seen.x - 1, 2 * seen.y - 1]
    frames.append({"camera": scene.camera.name, "eyes": eyes})
    if frame in json.loads(os.environ["RENDER"]):
        scene.render.filepath = os.path.abspath(f"{frame}.png")
        bpy.ops.render.render(write_still=True)
with open("probe.json", "w") as out:
    json.dump({"fps": scene.render.fps / scene.render.fps_base, "frames": frames}, out)
