"""Serves the demo's page. Each tab has a socket, which takes its taps and keeps it up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import simcord
from aiohttp import web

from bot.app.demo import simulator
from bot.app.demo.room import FIRST_CHANNEL, PEOPLE, Room

PAGE = Path(__file__).with_name("page")


class _Visit(NamedTuple):
    name: str
    where: str


class Site:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._tabs: dict[web.WebSocketResponse, _Visit] = {}

    @asynccontextmanager
    async def listening(self, port: int) -> AsyncIterator[str]:
        app = web.Application()
        app.router.add_get("/", self._index)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/attachments/{path:.*}", self._attachment)
        app.router.add_static("/page", PAGE)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
            yield f"http://127.0.0.1:{runner.addresses[0][1]}/"
        finally:
            await runner.cleanup()

    async def redraw(self) -> None:
        room = self._room
        for visit in self._tabs.values():
            room.mark_read(*visit)
        for tab, (name, where) in list(self._tabs.items()):
            now = room.env.now().timestamp()
            await _send(tab, messages=room.messages(name, where), unread=room.unread(name), now=now)

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE / "index.html")

    async def _attachment(self, request: web.Request) -> web.Response:
        if (data := simulator.attachment(self._room.env, request.path)) is None:
            raise web.HTTPNotFound
        kind = "image/png" if request.path.endswith(".png") else None
        return web.Response(body=data, content_type=kind, headers={"Cache-Control": "max-age=86400"})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if request.headers.get("Origin") != f"http://{request.host}":
            raise web.HTTPForbidden  # A browser lets any site open a socket to loopback.
        room = self._room
        tab = web.WebSocketResponse()
        name = asked if (asked := request.query.get("as", "")) in PEOPLE else PEOPLE[0]
        channels = room.channels(name)
        where = asked if (asked := request.query.get("in", "")) in channels else FIRST_CHANNEL
        await tab.prepare(request)
        await _send(
            tab,
            you=name,
            everyone=PEOPLE,
            here=where,
            channels=channels,
            people=room.people(where),
            channelIds=room.channel_ids(),
            commands=room.commands(name, where),
            locale=room.locale,
        )
        self._tabs[tab] = _Visit(name, where)
        try:
            await self.redraw()
            async for frame in tab:
                try:
                    await self._act(tab, name, where, frame.json())
                except (simcord.SetupError, simcord.BackendError, ValueError) as error:
                    await _send(tab, problem=str(error))
                await self.redraw()
                await _send(tab, done=True)
        finally:
            del self._tabs[tab]
        return tab

    async def _act(self, tab: web.WebSocketResponse, name: str, where: str, act: dict[str, Any]) -> None:
        match act:
            case {"press": custom_id, "message": message_id}:
                await _send(tab, form=await self._room.press(name, int(message_id), custom_id, where))
            case {"submit": typed}:
                await self._room.submit(name, typed, where)
            case {"suggest": option, "for": command}:
                await _send(tab, suggested=await self._room.suggestions(name, command, option, where))
            case {"choose": custom_id, "message": message_id, "values": values}:
                await self._room.choose(name, int(message_id), custom_id, values, where)
            case {"dismiss": message_id}:
                self._room.dismiss(int(message_id))
            case {"command": command, "options": options}:
                await self._room.run_command(name, command, options, where)
            case {"chat": text}:
                await self._room.chat(name, text, where)
            case {"skip": seconds}:
                await self._room.skip(int(seconds))


async def _send(tab: web.WebSocketResponse, **news: object) -> None:
    with suppress(ConnectionError):  # The tab has just been closed.
        await tab.send_json(news)
