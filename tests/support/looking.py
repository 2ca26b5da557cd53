"""What several tests do to look at boards, past matches and stored data."""

from bot.db.copying import TABLES
from tests.support.club import parts, text


def file_of(club, message):
    return club.env.backend.cdn.get(message.attachments[0].url)


async def board(club, **options):
    return text(await club.slash(club.ada, "golf leaderboard", **options))


async def open_newest(club, person):
    history = await club.slash(person, "golf history")
    return await club.pick(person, history, parts(history)[0].options[0].value)


async def fair_deal(club, person):
    return text(await club.press(person, await open_newest(club, person), "Fair deal"))


async def play_daily(club, person):
    await club.slash(person, "golf daily")
    await club.play_out()
    return club.private(person)[0]


async def stored_text(club):
    return str([tuple(row) for table in TABLES for row in await club.bot.database.fetch(f"SELECT * FROM {table}")])
