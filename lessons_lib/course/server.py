"""A Jupyter server extension that sends each of a kernel's messages to the browser at once.

By default TCP holds a small message back until the last one is acknowledged, which stalls every step of a drag.
"""

from typing import Any


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    settings = server.web_app.settings
    usual: Any = settings["kernel_websocket_connection_class"]

    class Prompt(usual):
        def connect(self) -> Any:
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    settings["kernel_websocket_connection_class"] = Prompt
