"""A renderer that follows a scene's camera over gRPC, and picks up where it left off if the connection drops."""

import argparse
import os
import sys
import time
from collections.abc import Iterator

import grpc
from shotcaller.v1.commands_pb2 import Command
from shotcaller.v1.director_pb2 import WatchRequest
from shotcaller.v1.director_pb2_grpc import DirectorStub
from shotcaller.v1.types_pb2 import Framing


def follow(server: str, request: WatchRequest) -> Iterator[Command]:
    token = os.environ.get("SHOTCALLER_TOKEN")
    metadata = [("authorization", f"Bearer {token}")] if token else []
    with grpc.insecure_channel(server) as channel:
        while True:
            try:
                for command in DirectorStub(channel).Watch(request, metadata=metadata, wait_for_ready=True):
                    if command.seq:
                        request.after_seq = command.seq
                    yield command
                return
            except grpc.RpcError as error:
                if error.code() == grpc.StatusCode.OUT_OF_RANGE and request.HasField("after_seq"):
                    request.ClearField("after_seq")  # Those shots are gone, so join the one on air.
                elif error.code() not in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DATA_LOSS):
                    sys.exit(error.details())
                time.sleep(0.2)


def render(command: Command) -> None:
    match command.WhichOneof("kind"):
        case "shot":  # Jump to this camera. Never blend from the one before.
            shot = command.shot
            print(f"{command.at:.2f} cut {Framing.Name(shot.framing)} {shot.subject}: {shot.reason}")
        case "move":  # Ease to this one, within the same shot.
            position = command.move.camera.position
            print(f"{command.at:.2f} move {position.x:.2f} {position.y:.2f} {position.z:.2f}")
        case "end":
            print(f"{command.at:.2f} end")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene")
    parser.add_argument("--server", default="127.0.0.1:7420")
    parser.add_argument("--after-seq", type=int, help="0 is the start; the default is the shot on air")
    args = parser.parse_args()
    for command in follow(args.server, WatchRequest(scene=args.scene, after_seq=args.after_seq)):
        render(command)
