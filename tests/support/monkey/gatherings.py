"""People who set out to play, as chance alone seldom fills a table or a tournament and starts it."""

import asyncio
from typing import NamedTuple

from tests.support.monkey import buttons
from tests.support.monkey.commands import run_command
from tests.support.monkey.places import any_channel, free_channel


class Gathering(NamedTuple):
    command: str
    options: dict
    verbs: list
    """Each person presses each of these, where it is offered. With none, each runs the command instead."""
    needs_the_bot: bool = False


SHORT = {"holes": 1, "variant": "four"}
TOURNAMENT_VERBS = ["enter", "tee-off", "round-grid"]
GATHERINGS = [
    Gathering("golf start", SHORT, ["call", "join", "start", "grid"]),
    Gathering("golf daily", {}, []),
    Gathering("golf tournament", {**SHORT, "format": "tables"}, TOURNAMENT_VERBS, needs_the_bot=True),
    Gathering("golf tournament", {**SHORT, "round_length": "5m"}, TOURNAMENT_VERBS, needs_the_bot=True),
    Gathering("golf play", {"holes": 1}, []),
    Gathering("golf start", {}, ["join", "options", "practice", "start", "grid"]),
    Gathering("golf tournament", {**SHORT, "format": "open"}, TOURNAMENT_VERBS, needs_the_bot=True),
]
"""Spells of play and of wandering take turns, so with an odd number of these, each gets both."""
PAUSE_SECONDS = 0.5
VISITORS = 11


async def gather(run, gathering):
    """Returns where it is."""
    channel = free_channel(run) if gathering.needs_the_bot else any_channel(run)
    party = run.rng.sample(run.people.present, run.rng.choice([2, 2, 3, 4]))
    openers = party[:1] if gathering.verbs else party
    for person in openers:
        await run_command(run, person, channel, run.commands[gathering.command], share_given=0, **gathering.options)
    for verb in gathering.verbs:
        for person in party:
            await _press_if_offered(run, person, channel, verb)
    return channel


async def draw_a_crowd(run):
    """More people enter a tournament than one page of its standings holds. Then the visitors go home."""
    channel = free_channel(run)
    host = run.people.owner
    await run_command(run, host, channel, run.commands["golf tournament"], share_given=0, **SHORT, format="open")
    with run.people.with_visitors(VISITORS):
        for person in list(run.people.present):
            await _press_if_offered(run, person, channel, "enter")
    for verb in ("tee-off", "places", "places-page", "withdraw-ask", "withdraw", "call-off-ask", "end-round"):
        await _press_if_offered(run, host, channel, verb)


async def _press_if_offered(run, person, channel, verb):
    await asyncio.sleep(PAUSE_SECONDS)
    if found := buttons.find(run, person, channel, verb):
        await buttons.press(run, person, *found)
