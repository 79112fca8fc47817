"""How many learners one server keeps up with: python -m benchmarks.classroom

Each scripted learner has a kernel and an explorer, and moves a slider 20 times a second.
"""

import asyncio
import json
import random
import time
from contextlib import suppress

import numpy as np
import psutil
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from .releases import OURS, PIXELS, lab_of
from .timing import print_table

MOVES_A_SECOND, SECONDS, PROMPT, MOST_LEARNERS = 20, 3, 0.1, 60
EXPLORERS = [
    ("distances", "three_routes", "B x"),
    ("minkowski_and_scale", "unit_ball", "p"),
    ("learning_a_line", "fit_by_hand", "slope"),
    ("nearest_neighbors", "the_vote", "k"),
]
SET_UP = """
import os
from lessons_lib.explorers.{} import {} as make
explorer = make()
explorer._density = 2  # for 0.1.0: a laptop's screen
explorer.refresh()
slider = explorer.controls["{}"]
print(slider.model_id, len(slider.options), os.getpid(), end="")
"""


class Learner:
    async def join(self, lab, explorer):
        kernels, token = f"127.0.0.1:{lab.port}/api/kernels", f"?token={lab.token}"
        reply = await AsyncHTTPClient().fetch(f"http://{kernels}{token}", method="POST", body="{}")
        address = f"ws://{kernels}/{json.loads(reply.body)['id']}/channels{token}"
        protocol = "v1.kernel.websocket.jupyter.org"
        self.socket = await websocket_connect(address, subprotocols=[protocol])
        self.session, self.asked, self.waits, self.moves = Session(), {}, [], 0
        self.send("execute_request", {"code": SET_UP.format(*explorer), "silent": False})
        while (message := await self.receive())[0] != "stream":
            assert message[0] != "error", message
        self.slider, *numbers = json.loads(message[2])["text"].split()
        self.stops, self.process = map(int, numbers)
        self.watching = asyncio.create_task(self.watch())

    def send(self, kind, content):
        message = self.session.msg(kind, content)
        packed = serialize_msg_to_ws_v1(message, "shell", self.session.pack)
        self.socket.write_message(packed, binary=True)
        return message["msg_id"]

    async def receive(self):
        """The next message's kind, the request that it answers, and its content."""
        _, parts = deserialize_msg_from_ws_v1(await self.socket.read_message())
        return json.loads(parts[0])["msg_type"], json.loads(parts[1]).get("msg_id"), parts[3]

    async def watch(self):
        with suppress(TypeError):  # the socket has closed
            while True:
                _, request, content = await self.receive()
                if b'"readout"' in content and request in self.asked:
                    self.waits.append(time.monotonic() - self.asked.pop(request))

    async def play(self):
        """Sweep the slider to and fro, and give back each move's wait in seconds."""
        self.waits, start = [], time.monotonic() + random.random() / MOVES_A_SECOND
        for move in range(MOVES_A_SECOND * SECONDS):
            due = start + move / MOVES_A_SECOND
            await asyncio.sleep(due - time.monotonic())
            self.moves += 1
            index = abs(self.moves % (2 * self.stops - 2) - (self.stops - 1))
            update = {"method": "update", "state": {"index": index}, "buffer_paths": []}
            self.asked[self.send("comm_msg", {"comm_id": self.slider, "data": update})] = due
        await asyncio.sleep(1)
        unanswered, self.asked = len(self.asked), {}
        return self.waits + [np.inf] * unanswered


def processor_seconds(learners):
    """The time used so far by the kernels, by their server and by this script."""
    kernels = [psutil.Process(learner.process) for learner in learners]
    groups = kernels, [kernels[0].parent()], [psutil.Process()]
    return np.array([sum(sum(process.cpu_times()[:2]) for process in group) for group in groups])


async def largest_class(lab):
    """Add learners two at a time, until twice running under 95% of moves are answered promptly."""
    learners, best, failures = [], [0, "", ""], 0
    while failures < 2 and len(learners) < MOST_LEARNERS:
        pair = [Learner(), Learner()]
        kinds = [EXPLORERS[(len(learners) + new) % len(EXPLORERS)] for new in (0, 1)]
        await asyncio.gather(*(new.join(lab, kind) for new, kind in zip(pair, kinds, strict=True)))
        learners += pair
        before = processor_seconds(learners)
        waits = np.concatenate(await asyncio.gather(*(learner.play() for learner in learners)))
        slow_wait = np.quantile(waits, 0.95, method="higher")
        failures = 0 if slow_wait <= PROMPT else failures + 1
        if not failures:
            memory = psutil.Process(learners[0].process).memory_info().rss
            best = [len(learners), f"{1000 * slow_wait:.0f}", f"{memory / 1e6:.0f}"]
            costs = 1000 * (processor_seconds(learners) - before) / len(waits)
            best += [f"{cost:.1f}" for cost in costs]
    return best


def row(engine):
    with lab_of(engine, browser=None) as lab:
        return [engine, *asyncio.run(largest_class(lab))]


if __name__ == "__main__":
    headings = ["Engine", "Learners", "95% answered within, ms", "MB a kernel"]
    headings += ["Processor ms a move: kernel", "server", "script"]
    print_table(headings, map(row, [PIXELS, OURS]))
