"""What a person does in one step."""

from itertools import islice

from tests.support.monkey import buttons
from tests.support.monkey.commands import run_command

FAVOURITES = {"golf start": 6, "golf tournament": 4, "golf daily": 3, "golf play": 2}
"""How many times as often as the others these commands are run."""
HURRYING_MOVES = ("ready", "knock", "swap")


async def play(run, person, channel):
    """Anyone makes a click that gets a match on. If there is none to make, this person opens something."""
    moves = []
    others = []
    for player in run.people.present:
        for message in islice(buttons.seen_by(player, channel), buttons.ON_A_SCREEN):
            for part in buttons.parts_of(message):
                click = (player, message, part)
                if buttons.verb_of(part) == buttons.MOVE and message.only_for:
                    moves += [click] * _appeal(part)
                elif buttons.verb_of(part) in buttons.PLAY_VERBS:
                    others.append(click)
    choices = moves if moves and run.rng.random() < 0.85 else others
    if choices:
        await buttons.press(run, *run.rng.choice(choices))
    else:
        await _one_of(run, person, channel, FAVOURITES)


def any_move(run, grid):
    moves = [part for part in buttons.parts_of(grid) if buttons.verb_of(part) == buttons.MOVE]
    return run.rng.choices(moves, map(_appeal, moves))[0]


def _appeal(move):
    is_hurrying = move["custom_id"].split(":")[-1].startswith(HURRYING_MOVES)
    return 4 if is_hurrying else 1


async def press_any(run, person, channel):
    if message := _scroll(run, person, channel):
        await _press_one(run, person, message, buttons.parts_of(message))


async def press_stale(run, person, channel):
    """A button that may since have left its message, as a slow phone sends it."""
    if message := _scroll(run, person, channel):
        await _press_one(run, person, message, buttons.pressable(run.once_offered[message]))


async def follow_up(run, person, channel):
    if message := last_private(person, channel):
        await _press_one(run, person, message, buttons.parts_of(message))


def last_private(person, channel):
    return next((message for message in buttons.seen_by(person, channel) if message.only_for), None)


async def any_command(run, person, channel):
    await _one_of(run, person, channel, run.commands)


async def _one_of(run, person, channel, names):
    offered = [name for name in names if run.commands[name].is_offered(person, channel)]
    weights = [FAVOURITES.get(name, 1) for name in offered]
    [name] = run.rng.choices(offered, weights)
    await run_command(run, person, channel, run.commands[name])


def _scroll(run, person, channel):
    """Usually not far up."""
    reach = run.rng.choice([1, 3, 40])
    messages = list(islice(buttons.seen_by(person, channel), reach))
    return run.rng.choice(messages) if messages else None


async def _press_one(run, person, message, parts):
    if parts:
        await buttons.press(run, person, message, buttons.rarest(run, parts))
