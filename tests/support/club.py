"""A server in simcord, with people who know only what their screens show."""

import copy
import random
import re
from contextlib import asynccontextmanager

from discord import Permissions

from bot.app.demo.simulator import create_dm, fast_forward, message_in, new_bot, simulate, slash
from bot.settings import Settings
from bot.tables.storage import matches
from bot.tables.table import Status
from tests.support.tables import played_plainly

NEW_MESSAGE = 4
EPHEMERAL = 64
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


def text(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return "\n".join(filter(None, parts)).replace("\ufe0e", "")


def parts(message):
    return [part for row in getattr(message, "message", message).components for part in row.children]


def labels(message, enabled=False):
    buttons = [part for part in parts(message) if hasattr(part, "label")]
    return [button.label.rstrip("\u2800\u2004\ufe0e") for button in buttons if not (enabled and button.disabled)]


def button(message, label, verb=None):
    """The first that can be pressed, by the start of its label, and by its id's verb if one is given."""
    found = [p for p in parts(message) if hasattr(p, "label") and p.label.startswith(label) and not p.disabled]
    return next((p for p in found if verb in (None, p.custom_id.split(":")[1])), None)


@asynccontextmanager
async def open_club(address, pace=0):
    settings = Settings(golf_database=address, golf_cpu_pace=pace)
    async with simulate(settings) as env:
        yield Club(env, settings)
        env.raise_errors()


class Club:
    def __init__(self, env, settings):
        self.env = env
        self.settings = settings
        self.guild = env.create_guild("Clubhouse")
        self.channel = self.guild.create_text_channel("golf")
        self.people = [self.add(name) for name in NAMES]
        self.ada, self.bo, self.cy = self.people[:3]
        managers = self.guild.create_role("Managers", permissions=Permissions(manage_guild=True))
        self.moderator = self.guild.add_member(env.create_user("Mo"), roles=[managers])
        self.rng = random.Random(0)

    def add(self, username, nick=None):
        return self.guild.add_member(self.env.create_user(username), nick=nick)

    def dm(self):
        """The same helpers, for Ada and Bo in their DM. Call it once, and use its own `ada` and `bo`."""
        dm = copy.copy(self)
        dm.people = [self.ada.user, self.bo.user]
        dm.ada, dm.bo = dm.people
        dm.moderator = dm.ada  # Only to read the public messages.
        dm.guild = None
        dm.channel = create_dm(self.env, dm.people)
        return dm

    @property
    def bot(self):
        return self.env.bot

    @property
    def id(self):
        return (self.guild or self.channel).id

    @property
    def public(self):
        """Newest first."""
        seen = self._seen_by(self.moderator, lambda stored: not stored.flags & EPHEMERAL)
        return [message for message in seen if message.author.bot]

    @property
    def table(self):
        """A ping is one line, and a table that carries one has more."""
        is_ping = re.compile(r"<@.*").fullmatch
        return next(m for m in self.public if m.embeds or not (is_ping(m.content) or m.content.startswith("⛳")))

    @property
    def pings(self):
        """Whom the messages now in the channel notified."""
        stored = self.env.backend.messages.get(self.channel.id, {}).values()
        return [user for message in stored for user in message.ping_user_ids]

    @property
    def notified(self):
        """Everyone whom a new message has ever notified, in order."""
        posts = [request.json for request in self.env.http_requests if request.method == "POST" and request.json]
        bodies = [post.get("data", post) for post in posts if post.get("type", NEW_MESSAGE) == NEW_MESSAGE]
        return [int(user) for body in bodies for user in body.get("allowed_mentions", {}).get("users", [])]

    @property
    def over(self):
        return "Final scores" in text(self.table)

    def private(self, person):
        return self._seen_by(person, lambda stored: stored.flags & EPHEMERAL)

    def _seen_by(self, person, is_wanted):
        """Newest first. The channel's own history would build every message, which is slow."""
        stored = sorted(self.env.backend.messages.get(self.channel.id, {}).values(), key=lambda one: -one.id)
        return [
            message_in(self.channel, one.id).message for one in stored if one.visible_to(person.id) and is_wanted(one)
        ]

    def grid(self, person):
        return next((m for m in self.private(person) if {"Refresh", "I'm back"} & set(labels(m))), None)

    def find(self, person, message):
        """A message as it is now, or None if it has gone."""
        return next(iter(self._seen_by(person, lambda stored: stored.id == message.id)), None)

    async def state(self):
        """The channel's open table, for what no screen shows."""
        [table] = await self.bot.tables.in_channel(self.id, self.channel.id)
        return table

    async def mover(self):
        table = await self.state()
        user_id = table.players[table.match.waiting_for[0]].user_id
        return next(person for person in self.people if person.id == user_id)

    async def slash(self, person, command, **options):
        result = await slash(person, self.channel, command, **options)
        assert result.acknowledged
        return self._doable(person, self.find(person, result.response))

    async def press(self, person, message, label, verb=None):
        found = button(message, label, verb)
        assert found, f"no {label!r} among {labels(message, enabled=True)}"
        return self._answer(person, message, await person.click(message, custom_id=found.custom_id))

    async def details(self, person, command, **options):
        """The words behind a board's or a card's Details."""
        return text(await self.press(person, await self.slash(person, command, **options), "Details"))

    async def press_old(self, person, message, custom_id, *values):
        """A click on a button, or a pick from a menu, that has since left the message, as a slow phone sends it."""
        if not values:
            part = {"type": 2, "style": 2, "label": "Old"}
        elif isinstance(values[0], str):
            part = {"type": 3, "options": [{"label": value, "value": value} for value in values]}
        else:
            part = {"type": 8, "max_values": 25}
        stored = self.env.backend.get_message(message.channel.id, message.id)
        current = stored.components
        old = stored.components = [{"type": 1, "components": [{**part, "custom_id": custom_id}]}]
        message = self.find(person, message)
        if values:
            result = await person.select(message, list(values), custom_id=custom_id)
        else:
            result = await person.click(message, custom_id=custom_id)
        if stored.components is old:
            stored.components = current
        return self._answer(person, message, result)

    async def pick(self, person, message, value, menu=None):
        """Pick from the last menu that has this value, or from the one with this placeholder."""
        menus = [part for part in parts(message) if hasattr(part, "placeholder")]
        if menu:
            found = next(m for m in menus if m.placeholder.startswith(menu))
        else:
            found = [m for m in menus if value in [option.value for option in m.options]][-1]
        result = await person.select(message, value if isinstance(value, list) else [value], custom_id=found.custom_id)
        return self._answer(person, message, result)

    def _answer(self, person, message, result):
        assert result.acknowledged
        return self._doable(person, self.find(person, (result.followups or [result.response or message])[-1]))

    def _doable(self, person, answer):
        """Whatever any answer tells its reader to press must be there to press, on it or in the channel."""
        for label in re.findall(r"[Pp]ress \*\*([A-Z][^*]+)\*\*", text(answer) if answer else ""):
            in_sight = [answer, *self.public, *self.private(person)]
            assert any(button(message, label) for message in in_sight), f"no {label!r} to press: {text(answer)}"
        return answer

    async def lobby(self, people=2, **options):
        host, *guests = self.people[:people]
        await self.slash(host, "golf start", **options)
        for guest in guests:
            await self.press(guest, self.table, "", "join")

    async def options(self):
        """Ada opens her lobby's Options."""
        return await self.press(self.ada, self.table, "", "options")

    async def option(self, label):
        return await self.press(self.ada, await self.options(), label)

    async def begin(self):
        await self.press(self.people[0], self.table, "Start")
        for person in self.people[1 : len((await self.state()).people)]:
            await self.press(person, self.table, "My grid")

    async def start(self, people=2, **options):
        await self.lobby(people, **options)
        await self.begin()

    async def start_playing(self, people=2, turns=0, **options):
        """Start a match, and play through its opening and some turns."""
        await self.start(people, **options)
        while (board := (await self.state()).match.board).opening or board.turns_played < turns:
            await self.move()

    async def move(self):
        """One click, by anyone who has one to make."""
        for person in self.people:
            if grid := self.grid(person):
                open_ = labels(grid, enabled=True)
                order = ["Ready", "Draw", "?", "Discard"]
                if "?" not in labels(grid):
                    order.insert(0, "Knock")
                if label := next((want for want in order if any(have.startswith(want) for have in open_)), None):
                    await self.press(person, grid, label)
                    return True
        return False

    async def turn(self):
        await self.move()
        await self.move()

    async def finish(self):
        while await self.move():
            pass
        assert self.over, text(self.table)

    async def play_on(self):
        """A few clicks show that the match still works, and the rest of it is played past the screens."""
        for _ in range(4):
            assert await self.move()
        await self.play_out()
        assert self.over, text(self.table)

    async def play_out(self):
        """The moves that `move` would make in this channel's matches, but past the screens, which is far quicker."""
        tables = self.bot.tables
        with self.env._bot_scope():
            for table in await tables.get_all(await matches.open_in_guild(tables.database, self.id)):
                if table.status is Status.PLAYING and table.channel_id == self.channel.id:
                    await tables.change(table.id, played_plainly)
        await self.env.settle()

    async def play_match(self, people=2, **options):
        await self.start(people, **{"holes": 1, **options})
        await self.play_out()
        assert self.over, text(self.table)

    async def upkeep(self):
        """One round of it, with all that it sets going."""
        with self.env._bot_scope():
            await self.bot.get_cog("Events").upkeep()
        await self.env.settle()

    def stop_upkeep(self):
        """For a test that waits for days, and needs none of it."""
        self.bot.get_cog("Events").upkeep.cancel()

    async def wait(self, seconds):
        await fast_forward(self.env, seconds)

    async def restart(self, downtime=0):
        """As after SIGKILL: the old bot gets no chance to tidy up."""
        old = self.bot
        new = await new_bot(self.settings)
        await self.env.settle()
        old.timers.stop()
        old.director.stop()
        await old.tasks.finish(0)
        await old.remove_cog("Events")
        self.env.backend.advance_clock(downtime)
        await self.env.restart_bot(new)
        await old.database.close()

    def requests(self, since=0):
        return [f"{request.method} {request.path}" for request in self.env.http_requests[since:]]
