"""A Jupyter server extension that clears the way between a kernel's picture and the screen.

Two things would hold the picture up. TCP keeps a small message back until the last one is acknowledged. And each move
of a slider marks the kernel as busy, so the browser would redraw its toolbar before it painted the picture.
"""

import asyncio
import json
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

NOTICEABLE = 0.05  # seconds. A widget that is answered sooner than this does not show the kernel as busy.


class PromptConnection(ZMQChannelsWebsocketConnection):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._held_back: dict[str, asyncio.TimerHandle] = {}

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        send = super().handle_outgoing_message
        parts: Any = self.session.feed_identities(outgoing_msg)[1]
        header, parent, _, content = parts[1:5]
        if json.loads(header)["msg_type"] == "status" and (request := json.loads(parent)).get("msg_type") == "comm_msg":
            if json.loads(content)["execution_state"] == "busy":
                later = asyncio.get_running_loop().call_later(NOTICEABLE, send, stream, outgoing_msg)
                self._held_back[request["msg_id"]] = later
                return
            if held := self._held_back.pop(request["msg_id"], None):
                held.cancel()
        send(stream, outgoing_msg)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    settings = server.web_app.settings
    if settings["kernel_websocket_connection_class"] is ZMQChannelsWebsocketConnection:  # not a gateway's, or a hub's
        settings["kernel_websocket_connection_class"] = PromptConnection
