"""Every feature, as a way to use it and to look at it afterwards. A new one joins FEATURES, and so every promise."""

from collections.abc import Callable
from typing import NamedTuple

from tests.support.club import button, parts
from tests.support.clubhouse import end_season
from tests.support.night import Night


class Feature(NamedTuple):
    name: str
    use: Callable
    """Ada and Bo use it."""
    look: Callable
    """The messages that name them, drawn anew for a reader."""
    covers: tuple[str, ...]
    """Its commands, and its packages in bot/."""
    ranks: bool = False
    """It lists people for all to see, so a moderator can take them off it."""
    is_closed: bool = False
    """What it shows is over, so its places are final."""


async def play_a_match(club):
    await club.play_match(variant="four")


async def play_a_season(club):
    await play_a_match(club)
    await end_season(club)


async def play_the_daily_round(club):
    for person in (club.ada, club.bo):
        await club.slash(person, "golf daily")
    await club.play_out()


async def play_a_game_night(club):
    await Night(club).start(2, rounds=1)
    await Night(club).play(club.ada, club.bo)


async def begin_a_league(club):
    await Night(club).start(2, round_length="1 week")
    await Night(club).play(club.ada, club.bo)


async def open_a_lobby(club):
    await club.press(club.ada, await club.slash(club.ada, "golf settings"), "Ping me")
    await club.lobby(clock=86400)


async def get_better(club):
    await club.play_match()
    await club.press(club.ada, await club.slash(club.ada, "golf puzzle"), "", "answer")
    await club.slash(club.ada, "golf tour")


async def coaching(club, reader):
    return [*await cards(club, reader), await club.slash(reader, "golf puzzle"), await club.slash(reader, "golf tour")]


async def pick_first(club, reader, message):
    return await club.pick(reader, message, parts(message)[0].options[0].value)


async def past_match(club, reader):
    match = await pick_first(club, reader, await club.slash(reader, "golf history", player=club.bo))
    return [match, await club.press(reader, match, "Replay")]


async def history(club, reader):
    return [await club.slash(reader, "golf history", player=person) for person in (club.ada, club.bo)]


async def with_details(club, reader, messages):
    return [*messages, *[await club.press(reader, one, "Details") for one in messages if button(one, "Details")]]


async def cards(club, reader):
    shown = [await club.slash(reader, "golf stats", player=person) for person in (club.ada, club.bo)]
    return await with_details(club, reader, shown)


def boards(*kinds, **options):
    async def look(club, reader):
        shown = [await club.slash(reader, "golf leaderboard", by=by, **options) for by in kinds]
        return await with_details(club, reader, shown)

    return look


async def past_tournament(club, reader):
    listed = await club.press(reader, await club.slash(reader, "golf history"), "Tournaments")
    return [await pick_first(club, reader, listed)]


async def whats_in_the_channel(club, reader):
    await club.wait(3)
    return [await club.slash(reader, "golf table")]


FEATURES = [
    Feature(
        "lobby", open_a_lobby, whats_in_the_channel, ("golf start", "golf table", "golf leave", "golf pause", "pings")
    ),
    Feature("match", play_a_match, past_match, ("golf play", "golf-admin end", "tables")),
    Feature("history", play_a_match, history, ("golf history", "history")),
    Feature("card", play_a_match, cards, ("golf stats", "stats")),
    Feature("coaching", get_better, coaching, ("golf puzzle", "golf tour", "coaching")),
    Feature(
        "boards",
        play_a_match,
        boards("rating", "wins"),
        ("golf leaderboard", "golf-admin remove-result", "boards"),
        True,
    ),
    Feature("season", play_a_season, boards("rating", season=1), ("golf-admin new-season", "clubhouse"), True, True),
    Feature("daily", play_the_daily_round, boards("daily", period="all"), ("golf daily", "daily"), True),
    Feature("game night", play_a_game_night, past_tournament, ("golf tournament", "tournaments"), is_closed=True),
    Feature("league", begin_a_league, whats_in_the_channel, ()),
]

NAME_NOBODY = (
    *("golf help", "golf rules", "golf settings", "golf privacy", "privacy"),
    *("golf-admin settings", "golf-admin language", "golf-admin status", "status", "golf-admin remove-player"),
    *("account", "app", "backups", "base", "db", "pictures", "rules", "servers"),
)
"""The commands that show nobody else's name or result, and the packages that are not features."""
