"""Brings a server's news to its clubhouse."""

import asyncio
import logging
import secrets
from contextlib import suppress

from tenacity import retry, retry_if_exception, stop_after_attempt, wait_exponential

from bot.base.errors import StorageError
from bot.base.pressure import Priority
from bot.base.venue import Shard
from bot.client import GolfBot
from bot.clubhouse import champion
from bot.clubhouse import service as clubhouse
from bot.clubhouse.champion import Obstacle, Title
from bot.clubhouse.news import News
from bot.pings.reach import Finder
from bot.servers import settings
from bot.tournaments.tournament import Stage, Tournament
from cogs.clubhouse import roles
from cogs.clubhouse.screens.news import news_screen
from cogs.kit.delivery.channel import TableChannel, trouble_in
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.delivery.payload import drawn
from cogs.kit.language import language_for
from cogs.kit.screen import Screen
from cogs.pings.finder import finder
from cogs.pings.handlers import has_clubhouse

log = logging.getLogger(__name__)

SERVERS_AT_ONCE = 10


class Herald:
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot

    async def catch_up_all(self, shard: Shard) -> None:
        """Post the news of every server that has some, a few at a time, unless an earlier pass is still running."""
        if (running := self._bot.tables.lock("news", shard.id)).locked():
            return
        async with running:
            waiting = iter(await clubhouse.with_news(self._bot.database, shard))

            async def work() -> None:
                for guild_id in waiting:
                    if not self._bot.tasks.closing:
                        await self.catch_up(guild_id)

            await asyncio.gather(*(work() for _ in range(SERVERS_AT_ONCE)))

    async def catch_up(self, guild_id: int) -> None:
        """Post a server's news and move its role. A failure waits for a later upkeep, and holds up no other server."""
        await self._bot.tasks.pressure.turn(Priority.BACKGROUND)
        try:
            if await has_clubhouse(self._bot, guild_id):
                await clubhouse.bring_news(self._bot.tables, guild_id, self)
            else:
                await clubhouse.move_role(self._bot.tables, guild_id, self)
        except (DeliveryError, StorageError) as error:
            if not (isinstance(error, DeliveryError) and error.failure is Failure.FORBIDDEN):  # Its settings say so.
                log.warning("The news of server %d is late: %s", guild_id, error)
        except Exception:
            log.exception("The news of server %d is late", guild_id)

    def hear_of(self, tournament: Tournament) -> None:
        if tournament.stage is Stage.FINISHED:
            self._bot.tasks.spawn(self.catch_up(tournament.venue.guild_id))

    async def check_title(self, guild_id: int, role_id: int | None) -> Title:
        """Bring the champion's role up to date, and return who has the title and any obstacle, for a manager."""
        title = await champion.bring_into_line(self._bot.tables, guild_id, self, trusted_for=0)
        known = roles.obstacle(self._bot, guild_id, role_id) if role_id else None
        return title._replace(obstacle=known or title.obstacle)

    async def say_hello(self, guild_id: int, channel_id: int) -> None:
        with suppress(DeliveryError):  # Its settings say why.
            welcome = await clubhouse.welcome(self._bot.database, guild_id)
            await self.post(guild_id, channel_id, welcome, secrets.randbits(63))

    def finder(self, guild_id: int, channel_id: int) -> Finder:
        return finder(self._bot, guild_id, channel_id)

    async def post(self, guild_id: int, channel_id: int, news: News, nonce: int) -> None:
        if trouble_in(self._bot, guild_id, channel_id):
            raise DeliveryError(Failure.FORBIDDEN)
        guild = self._bot.get_guild(guild_id)
        preferred = guild.preferred_locale.value if guild else ""
        language = language_for(await settings.public_locale(self._bot.database, guild_id, preferred))
        channel = TableChannel(self._bot.get_partial_messageable(channel_id, guild_id=guild_id), self._bot.access)
        screen = await drawn(news_screen(news, language), language)
        try:
            await _post_until_known(channel, screen, nonce)
        except DeliveryError as error:
            if error.failure is not Failure.TEXT_BLOCKED:
                raise
            nameless = screen._replace(text="", picture=None)  # Names are the only text that is not ours.
            await _post_until_known(channel, nameless, nonce)

    async def give_role(self, guild_id: int, user_id: int, role_id: int) -> Obstacle | None:
        return await roles.give(self._bot, guild_id, user_id, role_id)

    async def take_role(self, guild_id: int, user_id: int, role_id: int) -> Obstacle | None:
        return await roles.take(self._bot, guild_id, user_id, role_id)


@retry(
    retry=retry_if_exception(lambda error: isinstance(error, DeliveryError) and error.may_pass),
    wait=wait_exponential(max=30),
    stop=stop_after_attempt(8),
    reraise=True,
)
async def _post_until_known(channel: TableChannel, screen: Screen, nonce: int) -> None:
    """Post, and retry soon: a failed request may yet have landed, and Discord keeps its nonce only a few minutes."""
    await channel.post(screen, nonce)
