"""`bridge`, decoded here from the protocols' own descriptions, on sockets that the test opens."""

import math

import pytest
from pythonosc.osc_message import OscMessage
from scenes import eyes, walk
from support import basis, binary, on_screen, project, save, shotcaller


def freed(packet):
    assert len(packet) == 29 and packet[0] == 0xD1 and sum(packet) % 256 == 0x40
    fields = [int.from_bytes(packet[at : at + 3], "big", signed=at < 20) for at in range(2, 26, 3)]
    assert max(fields[6:]) <= 0xFFFF, "Unreal's Generic preset reads 16 bits of zoom and focus"
    angles, position = [math.radians(field / 32768) for field in fields[:3]], [field / 64000 for field in fields[3:6]]
    return {"id": packet[1], "angles": angles, "position": position, "mm": fields[6] / 100, "focus": fields[7] / 1000}


def through_freed(packet, target):
    """X is to the right of Y, and Z is up. Pan is clockwise from Y."""
    camera, (x, y, z) = freed(packet), target
    pan, tilt, roll = camera["angles"]
    assert roll == 0
    ahead = [math.sin(pan) * math.cos(tilt), math.cos(pan) * math.cos(tilt), math.sin(tilt)]
    up = [-math.sin(pan) * math.sin(tilt), -math.cos(pan) * math.sin(tilt), math.cos(tilt)]
    fov = 2 * math.degrees(math.atan(36 * 9 / 16 / 2 / camera["mm"]))
    return project([x, -z, y], camera["position"], [math.cos(pan), -math.sin(pan), 0], up, ahead, fov)


def through_vmc(packet, target):
    """Unity's axes: Z is mirrored, and the camera looks along it."""
    message, (x, y, z) = OscMessage(packet), target
    assert message.address == "/VMC/Ext/Cam" and b",sffffffff\0" in packet
    _, *numbers = message.params
    return project([x, y, -z], numbers[:3], *basis(*numbers[3:7]), numbers[7])


def still(origin=0):
    """An opening and three takes of people who stand still, so that each event gives one fixed camera."""
    opening, *events = [event for event in walk("walk", origin) if "tick" not in event]
    opening["open"] |= {"clock": "events", "style": "textbook"}
    return [opening, *(event | {"at": event["at"] + 0.5} for event in events)]


@pytest.mark.parametrize("origin", [0, 5000])
@pytest.mark.parametrize(("protocol", "through"), [("--freed", through_freed), ("--vmc", through_vmc)])
def test_receivers_see_the_directors_picture_and_nothing_between_shots(start, serve, listen, protocol, through, origin):
    daemon, (receiver, address), (*events, close) = serve(), listen(), still(origin)
    bridge = start(
        binary(), "bridge", "walk", "--server", daemon.address, protocol, address, "--origin", f"{origin},0,0"
    )
    bridge.expect("Following")
    packets = []
    for event in events:
        daemon.publish(event)
        while (packet := receiver.recv(99)) in packets[-1:]:
            pass
        packets.append(packet)
        assert [receiver.recv(99) for _ in range(5)] == [packet] * 5
    daemon.publish(close)
    bridge.finish()

    for packet, command in zip(packets, daemon.sent("walk")[:-1], strict=True):
        subject = command["shot"].get("subject", "ben")
        wanted = on_screen(command["shot"]["camera"], eyes(subject, 0, origin))
        assert through(packet, eyes(subject, 0)) == pytest.approx(wanted, abs=1e-3)


def test_it_holds_the_camera_through_a_restart_and_warns_beyond_freeds_reach(start, serve, listen):
    daemon, (receiver, address) = serve(), listen()
    bridge = start(binary(), "bridge", "walk", "--server", daemon.address, "--freed", address, "--camera-id", 7)
    daemon.publish(*still()[:2])
    assert freed(receiver.recv(99))["id"] == 7
    daemon.kill()
    bridge.expect("lost the stream")
    assert all(abs(freed(receiver.recv(99))["position"][0]) < 20 for _ in range(30))
    daemon = serve(address=daemon.address)
    daemon.publish(*still(origin=5000)[:-1])
    while (x := freed(receiver.recv(99))["position"][0]) < 20:
        pass
    assert x == pytest.approx(131.07, abs=0.01)
    daemon.publish({"scene": "walk", "close": {}})
    assert bridge.finish().count("--origin") == 1


def test_it_needs_the_daemons_token(tmp_path, start, serve, listen):
    (tmp_path / "token").write_text("a-secret-for-the-bridge\n")
    (tmp_path / "config.toml").write_text('[tokens.stage]\nsecret_file = "token"\nscopes = ["watch", "publish"]')
    daemon, (receiver, address) = serve("--config", tmp_path / "config.toml"), listen()
    command, token = (
        ["bridge", "walk", "--server", daemon.address, "--freed", address],
        ["--token-file", tmp_path / "token"],
    )
    for wrong in [[], ["--token", "not-the-secret-at-all"]]:
        assert "see --token" in shotcaller(*command, *wrong, fails=True).stderr
    bridge = start(binary(), *command, *token)
    bridge.expect("Following")
    script = save(tmp_path / "walk.jsonl", [event for event in still() if "take" not in event])
    shotcaller("publish", script, "--server", daemon.address, "--speed", "inf", *token)
    assert freed(receiver.recv(99))["id"] == 1
    assert "a-secret" not in bridge.finish()
