"""Several clicks in a row by one person, for what lies too deep to be met often by chance."""

import asyncio

from engine.ai.players import choose
from engine.seats import Level
from tests.support.monkey import acts, buttons
from tests.support.monkey.commands import run_command
from tests.support.monkey.places import home_channel

ERRANDS = [
    ("golf privacy", ["erase-ask", "erase"]),
    ("golf leave", ["leave"]),
    ("golf start", ["call"]),
    ("golf start", ["options", "cpu", "seat", "last-rules"]),
    ("golf start", ["options", "rules", "questions", "set", "set"]),
    ("golf start", ["options", "rules", "set", "make-default", "save-ask"]),
    ("golf settings", ["saved", "forget"]),
    ("golf settings", ["subscribe"]),
    ("golf settings", ["day-offset"]),
    ("golf daily", ["remind"]),
    ("golf play", ["hint", "skip-practice"]),
    ("golf table", ["deal-me-in", "leave-line"]),
    ("golf table", ["deal-me-in"]),
    ("golf table", ["watch", "watch-table"]),
    ("golf table", ["withdraw-ask", "withdraw"]),
    ("golf table", ["call-off-ask", "end-round"]),
    ("golf history", ["past", "replay", "frame", "frame"]),
    ("golf history", ["past", "record", "history"]),
    ("golf history", ["past", "review", "mistake", "retry", "retry-move", "overview"]),
    ("golf puzzle", ["answer", "next-puzzle", "answer"]),
    ("golf tour", ["opponent", "tour-play"]),
    ("golf history", ["tournaments", "past-tournament"]),
    ("golf-admin settings", ["clubhouse", "clubhouse-channel", "champion-role"]),
    ("golf-admin settings", ["clubhouse", "clubhouse-channel", "make-role"]),
    ("golf-admin settings", ["questions", "set", "questions", "set", "server"]),
    ("golf-admin settings", ["calendar", "day-offset", "season-months"]),
    ("golf-admin remove-result", ["remove"]),
    ("golf-admin remove-player", ["remove-player"]),
    ("golf-admin new-season", ["season"]),
]
"""A command, and the verbs to press after it."""
SETTLING_IN = [
    ("golf-admin settings", ["clubhouse", "clubhouse-channel"]),
    ("golf-admin settings", ["calendar", "day-offset", "season-months"]),
    ("golf settings", ["subscribe:games"]),
    ("golf settings", ["subscribe:reminders"]),
]
"""Errands that half of the people run at home before the first step, where they may."""
RETIRED = [
    {"type": 3, "custom_id": "golf:topic:server", "options": [{"value": "holes"}, {"value": "cards"}]},
    {"type": 2, "custom_id": "golf:allow-calls:0"},
    {"type": 2, "custom_id": "golf:allow-calls:1"},
]
"""What a server's settings offered in earlier releases."""
READING_SECONDS = 0.7
DEEPEST = 6
MOST_CLICKS = 250


async def run_errand(run, person, channel):
    name, verbs = run.rng.choice(ERRANDS)
    command = run.commands[name]
    if not command.is_offered(person, channel):
        person = run.people.owner
        channel = home_channel(run)
    await _follow(run, person, channel, command, verbs)


async def settle_in(run):
    channel = home_channel(run)
    for name, verbs in SETTLING_IN:
        for person in run.people.present[::2]:
            if run.commands[name].is_offered(person, channel):
                await _follow(run, person, channel, run.commands[name], verbs)
    for person in run.people.present[:3]:
        await play_daily_round(run, person, channel)
    await go_on_tour(run, run.people.owner, channel)


async def use_old_settings(run, person, channel):
    owner = run.people.owner
    home = home_channel(run)
    await run_command(run, owner, home, run.commands["golf-admin settings"])
    if found := await _find(run, owner, home, "calendar"):
        settings, _ = found
        await buttons.press(run, owner, settings, run.rng.choice(RETIRED))


async def play_daily_round(run, person, channel):
    await run_command(run, person, channel, run.commands["golf daily"])
    await _play_to_the_end(run, person, channel, acts.any_move)


async def go_on_tour(run, person, channel):
    """With care, as only a win opens a choice of opponents."""
    await _follow(run, person, channel, run.commands["golf tour"], ["tour-play"])
    await _play_to_the_end(run, person, channel, _sound_move)
    await _follow(run, person, channel, run.commands["golf tour"], ["opponent"])


async def _play_to_the_end(run, person, channel, choose_move):
    """Chance seldom gets there."""
    for _ in range(MOST_CLICKS):
        await asyncio.sleep(READING_SECONDS)
        grid = acts.last_private(person, channel)
        verbs = {buttons.verb_of(part) for part in buttons.parts_of(grid)} if grid else set()
        if buttons.MOVE in verbs:
            await buttons.press(run, person, grid, choose_move(run, grid))
        elif "grid" not in verbs:
            return


def _sound_move(run, grid):
    """The one that Casual would make."""
    fallback = acts.any_move(run, grid)
    table_id = int(fallback["custom_id"].split(":")[2])
    tables = run.host.process_for(grid.channel.guild_id).bot.tables.all_in_memory()
    view = next(table.match.view(0) for table in tables if table.id == table_id)
    move = view.choices and choose(Level.CASUAL, view)
    return next((part for part in buttons.parts_of(grid) if part["custom_id"].endswith(f":{move}")), fallback)


async def explore(run, person, channel):
    """Any command, and on through its screens. This reaches features that have no errand."""
    await acts.any_command(run, person, channel)
    for _ in range(run.rng.randint(1, DEEPEST)):
        await asyncio.sleep(READING_SECONDS)
        await acts.follow_up(run, person, channel)


async def leave_for_good(run, person):
    channel = home_channel(run)
    await run_command(run, person, channel, run.commands["golf privacy"])
    if asking := await _find(run, person, channel, "erase-ask"):
        await buttons.press(run, person, *asking)
    confirming = await _find(run, person, channel, buttons.ERASE)
    if confirming and person in run.people.present:
        await buttons.erase_for_good(run, person, *confirming)


async def _follow(run, person, channel, command, verbs):
    await run_command(run, person, channel, command, share_given=0)
    for verb in verbs:
        if found := await _find(run, person, channel, verb):
            await buttons.press(run, person, *found)


async def _find(run, person, channel, verb):
    await asyncio.sleep(READING_SECONDS)
    return buttons.find(run, person, channel, verb)
