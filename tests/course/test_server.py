import asyncio
import json
from importlib.metadata import files
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from jupyter_client.session import Session
from jupyter_server.extension.config import ExtensionConfigManager
from jupyter_server.services.kernels.connection.channels import (
    ZMQChannelsWebsocketConnection as Usual,
)

from lessons_lib.course import server

BUSY, IDLE, FRAME = (
    ("status", {"execution_state": "busy"}),
    ("status", {"execution_state": "idle"}),
    ("comm_msg", {}),
)


def test_installing_changes_nothing_in_the_users_jupyter():
    assert (
        server.__name__ not in ExtensionConfigManager(config_dir_name="").get_jpserver_extensions()
    )
    assert not [file for file in files("lessons-lib") if "jupyter" in file.parent.parts]


@pytest.mark.parametrize(("before", "after"), [(Usual, server.PromptConnection), (Mock, Mock)])
def test_only_the_usual_kind_of_connection_is_replaced(before, after):
    settings = {"kernel_websocket_connection_class": before}
    server._load_jupyter_server_extension(Mock(web_app=SimpleNamespace(settings=settings)))
    assert settings["kernel_websocket_connection_class"] is after


def test_a_connection_still_connects_and_is_not_delayed(monkeypatch):
    monkeypatch.setattr(Usual, "connect", lambda _: "connected")
    monkeypatch.setattr(server.PromptConnection, "websocket_handler", Mock())
    connection = server.PromptConnection()
    assert connection.connect() == "connected"
    connection.websocket_handler.set_nodelay.assert_called_once_with(True)


@pytest.mark.parametrize(
    ("request_type", "published", "delivered"),
    [
        ("comm_msg", [BUSY, FRAME, IDLE, "wait"], [FRAME, IDLE]),
        ("comm_msg", [BUSY, "wait", FRAME, IDLE, "wait"], [BUSY, FRAME, IDLE]),
        ("execute_request", [BUSY, FRAME, IDLE, "wait"], [BUSY, FRAME, IDLE]),
    ],
    ids=["a quick widget", "a slow widget", "a cell"],
)
def test_only_a_quick_widgets_busy_notice_is_dropped(
    monkeypatch, request_type, published, delivered
):
    session, sent = Session(), []
    request = session.msg(request_type)
    monkeypatch.setattr(Usual, "handle_outgoing_message", lambda _, __, parts: sent.append(parts))

    async def publish():
        connection = server.PromptConnection(session=session)
        for step in published:
            if step == "wait":
                await asyncio.sleep(2 * server.NOTICEABLE)
            else:
                message = session.msg(*step, parent=request)
                connection.handle_outgoing_message(
                    "iopub", session.serialize(message, ident=b"topic")
                )

    asyncio.run(publish())
    assert [
        (json.loads(parts[-4])["msg_type"], json.loads(parts[-1])) for parts in sent
    ] == delivered
