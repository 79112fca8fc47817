from types import SimpleNamespace

from jupyter_server.extension.config import ExtensionConfigManager

from lessons_lib.course import server


def test_installing_enables_the_extension():
    assert ExtensionConfigManager(config_dir_name="").enabled(server.__name__)


def test_a_kernels_connection_still_connects_and_is_not_delayed():
    delays = []

    class Connection:
        websocket_handler = SimpleNamespace(set_nodelay=delays.append)

        def connect(self):
            return "connected"

    settings = {"kernel_websocket_connection_class": Connection}
    server._load_jupyter_server_extension(SimpleNamespace(web_app=SimpleNamespace(settings=settings)))
    assert settings["kernel_websocket_connection_class"]().connect() == "connected"
    assert delays == [True]
