"""A relay on loopback that behaves like a slow network."""

import asyncio
import threading
from contextlib import contextmanager, suppress

from harness.lab import free_port


class Link:
    """Fast until `slow_down` is called, so that the page can load first."""

    def __init__(self):
        self.port, self.delay, self.bits_per_second = free_port(), 0, float("inf")

    def slow_down(self, delay, bits_per_second):
        """`delay` is in seconds, each way."""
        self.delay, self.bits_per_second = delay, bits_per_second

    async def carry(self, reader, writer):
        loop, free_at = asyncio.get_running_loop(), 0
        with suppress(ConnectionError):
            while data := await reader.read(8192):
                free_at = max(free_at, loop.time()) + max(
                    8 * len(data) / self.bits_per_second, 1e-6
                )
                loop.call_at(
                    free_at + self.delay,
                    lambda data=data: writer.is_closing() or writer.write(data),
                )
        loop.call_at(max(free_at, loop.time()) + self.delay + 0.01, writer.close)


@contextmanager
def link_to(port):
    link, loop = Link(), asyncio.new_event_loop()

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(link.carry(reader, far_writer), link.carry(far_reader, writer))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    server = asyncio.run_coroutine_threadsafe(
        asyncio.start_server(relay, "127.0.0.1", link.port), loop
    ).result()
    yield link
    loop.call_soon_threadsafe(server.close)
