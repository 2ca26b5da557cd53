"""Counts the words on each screen of four journeys: `python -m benchmarks.words`. It also runs on earlier commits."""

import asyncio
import random
import re
import secrets
from tempfile import TemporaryDirectory

from tests.support.club import button, labels, open_club, text


def words(message):
    """In its text and on its buttons. A figure, a card or a time is a word, and an emoji is none."""
    shown = re.sub(r"<[t@#][^>]*>", "0", " ".join([text(message), *labels(message)]))
    return sum(any(sign.isalnum() for sign in word) for word in shown.split())


async def play(club, person, screens):
    """Notes the first grid of each kind, and the table beside it."""
    while grid := club.grid(person):
        hole = re.search(r"Hole \d", text(grid))[0]
        kind = next((label for label in ("Draw", "Discard") if button(grid, label)), "opening or waiting")
        is_between_holes = " is over" in text(grid)
        if hole == "Hole 1":
            screens.setdefault("hole's end" if is_between_holes else f"grid: {kind}", words(grid))
            if club.public and not club.over:
                screens.setdefault(f"table: {'between holes' if is_between_holes else kind}", words(club.table))
        if not await club.move():
            break


async def first_match(club):
    screens = {"help": words(await club.slash(club.ada, "golf help"))}
    await club.slash(club.ada, "golf play")
    await play(club, club.ada, screens)
    final = club.private(club.ada)[0]
    screens["final scores"] = words(final)
    screens["review"] = words(await club.press(club.ada, final, "Review"))
    return screens


async def daily_round(club):
    screens = {}
    await club.slash(club.ada, "golf daily")
    await play(club, club.ada, screens)
    final = club.private(club.ada)[0]
    return screens | {"ending": words(final), "share": words(await club.press(club.ada, final, "Share"))}


async def friends(club):
    await club.lobby(holes=2)
    screens = {"lobby": words(club.table)}
    await club.begin()
    await play(club, club.ada, screens)
    return screens | {"final scores": words(club.table)}


async def boards(club):
    await club.play_match(3)
    screens = {
        f"by {by}": words(await club.slash(club.ada, "golf leaderboard", by=by)) for by in ("rating", "wins", "daily")
    }
    return screens | {command: words(await club.slash(club.ada, f"golf {command}")) for command in ("stats", "history")}


async def main():
    deals = random.Random(0)
    secrets.token_bytes = lambda count=32: deals.randbytes(count)
    with TemporaryDirectory() as folder:
        async with open_club(f"{folder}/golf.db") as club:
            with club.env.time_context():
                for journey in (first_match, daily_round, friends, boards):
                    screens = await journey(club)
                    print(f"{journey.__name__}: {sum(screens.values())} words. {screens}")


if __name__ == "__main__":
    asyncio.run(main())
