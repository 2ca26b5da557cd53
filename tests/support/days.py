"""Days going by in a simulated server, quickly."""

from bot.base.caller import Player
from bot.base.times import HOUR, now
from bot.daily import attempts
from bot.servers import storage as guilds
from tests.support.tables import finish_match


async def go_to(club, hour, days_on=1):
    """To that hour of a later day of the server's, as if the bot had run all along, with one upkeep there."""
    calendar = await guilds.calendar(club.bot.database, club.guild.id)
    club.stop_upkeep()
    await club.wait(calendar.begins_at(calendar.today() + days_on) + hour * HOUR - now())
    await club.upkeep()
    await club.wait(1)


async def play_round(club, person):
    """At random, past the screens."""
    tables = club.bot.tables
    table = await attempts.todays_round(
        tables, club.guild.id, club.channel.id, Player(person.id, person.name, person.name)
    )
    await finish_match(tables, table, seed=club.rng.randrange(10**6))
    await club.wait(0)
