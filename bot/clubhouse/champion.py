"""Who is champion, and keeping their role in line with that. It is worked out afresh each time."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from bot.base.times import DAY, now
from bot.boards.leaderboard import By, Line, Period, Query
from bot.boards.storage import pages
from bot.clubhouse import storage
from bot.db.database import Database
from bot.servers import storage as guilds
from bot.tables.live import Tables
from bot.tournaments.storage import fill_in_places

CHECKED_EVERY = DAY
"""How often the role is given again: the bot hears nothing when a champion leaves, and comes back without it."""


class Obstacle(Enum):
    ROLE_GONE = auto()
    ROLE_HAS_POWERS = auto()
    MAY_NOT_GIVE = auto()
    TWO_FACTOR = auto()
    NOT_A_MEMBER = auto()
    NO_ANSWER = auto()


class Roles(Protocol):
    async def give_role(self, guild_id: int, user_id: int, role_id: int) -> Obstacle | None: ...

    async def take_role(self, guild_id: int, user_id: int, role_id: int) -> Obstacle | None: ...


class Title(NamedTuple):
    champions: frozenset[int] = frozenset()
    obstacle: Obstacle | None = None
    """Why a champion lacks the role."""
    still_held_by: frozenset[int] = frozenset()
    """The people from whom the role could not be taken."""


async def bring_into_line(tables: Tables, guild_id: int, roles: Roles, trusted_for: float = CHECKED_EVERY) -> Title:
    """Give the role to the champions alone. Each is noted first, so that a crash cannot leave it with them for ever.

    `trusted_for` is how long Discord's last answer about a champion stands: that they have it, or have left.
    """
    database = tables.database
    async with tables.lock("champion", guild_id):
        began_at = now()
        role_id = (await storage.get(database, guild_id)).role_id
        champions = await _champions(database, guild_id)
        wanted = {(user_id, role_id) for user_id in champions} if role_id else set()
        not_taken = await _take(database, guild_id, await storage.holders(database, guild_id) - wanted, roles)
        obstacle = None
        for holder in wanted - await storage.checked_since(database, guild_id, now() - trusted_for):
            await storage.add_holder(database, guild_id, *holder)
            found = await roles.give_role(guild_id, *holder)
            if found in (None, Obstacle.NOT_A_MEMBER):
                await storage.note_checked(database, guild_id, *holder)
            obstacle = found or obstacle
        is_temporary = Obstacle.NO_ANSWER in (obstacle, *not_taken.values())
        await storage.note_role_checked(database, guild_id, 0 if is_temporary else began_at)
    return Title(champions, obstacle, frozenset(not_taken))


async def give_back(database: Database, user_id: int, roles: Roles) -> bool:
    """Take every champion's role from someone who is about to be erased. False if one stays with them."""
    held = await storage.held_by(database, user_id)
    obstacles = [await roles.take_role(guild_id, user_id, role_id) for guild_id, role_id in held]
    return not any(obstacles)


async def season_podium(database: Database, guild_id: int, season: int) -> list[Line]:
    """A season's board down to its last medal. Someone above that may have none, for want of a win."""
    page = await pages.page(database, guild_id, Query(By.RATING, Period.SEASON, "", season), 0, 0)
    last_place = max((line.place for line in page.lines if line.has_medal(By.RATING)), default=0)
    return [line for line in page.lines if line.place <= last_place]


async def season_winners(database: Database, guild_id: int, season: int) -> frozenset[int] | None:
    """None if it gives no title, for want of a win or of a rival. A winner who is gone leaves the title empty."""
    page = await pages.page(database, guild_id, Query(By.RATING, Period.SEASON, "", season), 0, 0)
    rated = [line for line in page.lines if line.rating]
    first = [line for line in rated if line.place == 1 and line.has_medal(By.RATING)]
    return frozenset(line.user_id for line in first if not line.is_hidden) if first and len(rated) > 1 else None


async def role_holders(database: Database, guild_id: int) -> frozenset[int] | None:
    """Who should have the champion's role now. None if the server has no such role."""
    return await _champions(database, guild_id) if (await storage.get(database, guild_id)).role_id else None


async def holds_a_role(database: Database, user_id: int) -> bool:
    return bool(await storage.held_by(database, user_id))


async def _champions(database: Database, guild_id: int) -> frozenset[int]:
    """Whoever last won a season or a manager's tournament. Anyone else's tournament could be just for a friend."""
    await guilds.current(database, guild_id)
    await fill_in_places(database, guild_id)
    won_at, winners = await storage.last_tournament_winners(database, guild_id)
    for season, ended_at in reversed((await guilds.past_seasons(database, guild_id)).items()):
        if ended_at < won_at:
            break
        if (first := await season_winners(database, guild_id, season)) is not None:
            return first
    return winners


async def _take(database: Database, guild_id: int, holders: set[tuple[int, int]], roles: Roles) -> dict[int, Obstacle]:
    """Take the role from these holders. Returns those who still have it, and why."""
    not_taken = {}
    for user_id, role_id in holders:
        if obstacle := await roles.take_role(guild_id, user_id, role_id):
            not_taken[user_id] = obstacle
        else:
            await storage.remove_holder(database, guild_id, user_id, role_id)
    return not_taken
