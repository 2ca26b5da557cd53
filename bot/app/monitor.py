"""The optional port for /health and /metrics."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.base import metrics
from bot.base.errors import SettingsError, StorageError
from bot.client import GolfBot
from bot.tables.storage import shards


@asynccontextmanager
async def monitoring(bot: GolfBot, host: str, port: int) -> AsyncIterator[None]:
    async def count_tables() -> bool:
        try:
            async with asyncio.timeout(2):
                await bot.database.fetch("SELECT version FROM golf_schema")
                metrics.open_tables.set(sum([await shards.count_open(bot.database, s) for s in bot.own_shards]))
        except (StorageError, TimeoutError):
            return False
        return True

    async def health(_: web.Request) -> web.Response:
        checks = {"gateway": bot.is_online, "database": await count_tables()}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def report(_: web.Request) -> web.Response:
        await count_tables()
        metrics.loaded_tables.set(len(bot.tables))
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", report)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    watcher = asyncio.create_task(_watch_lag())
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SettingsError(f"GOLF_METRICS_PORT: cannot listen on {host}:{port}: {error.strerror}.") from None
        yield
    finally:
        watcher.cancel()
        await runner.cleanup()


async def _watch_lag() -> None:
    loop = asyncio.get_running_loop()
    while True:
        due = loop.time() + 1
        await asyncio.sleep(1)
        metrics.loop_lag_seconds.observe(max(0, loop.time() - due))
