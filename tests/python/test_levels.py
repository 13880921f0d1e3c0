"""Level files as exporters write them, sound and damaged."""

import json

import pytest
from scenes import level
from support import commands, save, shotcaller

TALK = [{"at": 0, "open": {"level": "yard"}}, {"line": {"speaker": "ada", "duration": 3}}]


def configured(tmp_path, change):
    gltf = level()
    change(gltf)
    (tmp_path / "yard.gltf").write_text(json.dumps(gltf))
    (tmp_path / "yard.toml").write_text('[levels]\nyard = "yard.gltf"')
    return save(tmp_path / "talk.jsonl", TALK), "--config", tmp_path / "yard.toml"


def requiring(extension):
    return lambda gltf: gltf.update(extensionsUsed=[extension], extensionsRequired=[extension])


@pytest.mark.parametrize(
    "extension", ["KHR_texture_transform", "KHR_lights_punctual", "KHR_materials_unlit", "EXT_texture_webp"]
)
def test_how_a_level_looks_does_not_matter(tmp_path, extension):
    def dress(gltf):
        requiring(extension)(gltf)
        gltf.update(textures=[{}], materials=[{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])
        gltf["meshes"][0]["primitives"][0]["material"] = 0

    assert commands(*configured(tmp_path, dress)) == commands(*configured(tmp_path, lambda _: None))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda gltf: gltf["accessors"][0].update(count=30), "overrun"),
        (lambda gltf: gltf["accessors"][1].update(count=30), "overrun"),
        (lambda gltf: gltf["accessors"][0].update(count=3), "overrun"),
        (lambda gltf: gltf["accessors"][0].update(count=0), "overrun"),
        (lambda gltf: gltf["accessors"][0].update(componentType=5123), "wrong type"),
        (lambda gltf: gltf["accessors"][1].update(componentType=5126), "wrong type"),
        (lambda gltf: gltf["meshes"][0]["primitives"][0]["attributes"].update(POSITION=9), "does not exist"),
        (lambda gltf: gltf["asset"].update(version="3.0"), "not glTF 2"),
        (lambda gltf: gltf.update(extensionsUsed=["EXT_mesh_gpu_instancing"]), "GPU instances"),
        (requiring("KHR_draco_mesh_compression"), "compressed"),
        (requiring("KHR_mesh_quantization"), "quantized"),
        (requiring("EXT_unheard_of"), "EXT_unheard_of"),
    ],
)
def test_a_level_that_would_lose_triangles_is_refused(tmp_path, change, cause):
    said = shotcaller("direct", *configured(tmp_path, change), fails=True).stderr
    assert "yard.gltf" in said and cause in said
