"""Finding buttons and menus on the screens, and pressing them. Each is known by the verb in its id."""

import asyncio
from itertools import islice

from discord import ComponentType

from tests.support.limits import components
from tests.support.monkey.answers import ask

MOVE = "move"
ERASE = "erase"
PLAY_VERBS = {"join", "start", "accept", "grid", "enter", "round-grid", "tee-off"}
"""They get a match on, and are offered only until it is over."""
ON_A_SCREEN = 5
SETTLING_SECONDS = 30


def verb_of(part):
    return part["custom_id"].split(":")[1]


def pressable(parts):
    return [part for part in parts if "custom_id" in part and not part.get("disabled")]


def parts_of(message):
    return pressable(components(message.body))


def seen_by(person, channel):
    """The messages with buttons or menus, newest first."""
    for message in reversed(channel.messages.values()):
        if message.only_for in (None, person) and message.body.get("components"):
            yield message


def find(run, person, channel, verb):
    """The newest message on their screen that offers this verb, and a button or menu with it.

    The verb may go on with the start of the id's values, as in `subscribe:games`.
    """
    for message in islice(seen_by(person, channel), ON_A_SCREEN):
        if parts := [part for part in parts_of(message) if f"{part['custom_id']}:".startswith(f"golf:{verb}:")]:
            return message, run.rng.choice(parts)
    return None


def rarest(run, parts):
    """At random, but most likely one whose verb has been pressed least."""
    weights = [1 / (1 + run.report.verbs[verb_of(part)]) for part in parts]
    return run.rng.choices(parts, weights)[0]


async def press(run, person, message, part):
    if person not in run.people.present:
        return
    is_for_good = verb_of(part) == ERASE and person is not run.people.owner and run.rng.random() < 0.5
    if is_for_good:
        await erase_for_good(run, person, message, part)
        return
    if run.rng.random() < 0.05:
        run.spawn(_click(run, person, message, part))  # A double tap.
    await _click(run, person, message, part)


async def erase_for_good(run, person, message, part):
    """They never come back, so nothing of theirs may."""
    run.people.replace(person)
    await asyncio.sleep(SETTLING_SECONDS)  # For their last clicks, which would rightly store their name again.
    question = message.text
    await _click(run, person, message, part)
    await asyncio.sleep(SETTLING_SECONDS)
    is_confirmed = message.text != question and not parts_of(message)
    if is_confirmed:
        run.people.erased_at[person] = run.loop.time()


async def _click(run, person, message, part):
    run.report.verbs[verb_of(part)] += 1
    data = {"custom_id": part["custom_id"], "component_type": part["type"]}
    what = part["custom_id"]
    if part["type"] != ComponentType.button.value:
        data["values"] = _picks(run, message.channel.guild_id, part)
        what += f" {data['values']}"
    await ask(run, person, message.channel, message, data, what)


def _picks(run, guild_id, menu):
    offered = _offered(run, guild_id, menu)
    most = min(len(offered), menu.get("max_values", 1))
    least = min(most, menu.get("min_values", 1))
    return run.rng.sample(offered, run.rng.randint(least, most))


def _offered(run, guild_id, menu):
    match ComponentType(menu["type"]):
        case ComponentType.string_select:
            return [option["value"] for option in menu["options"]]
        case ComponentType.user_select | ComponentType.mentionable_select:
            return [str(person.id) for person in run.people.present]
        case ComponentType.role_select:
            return [role["id"] for role in run.wire.roles_of(guild_id)]
        case ComponentType.channel_select:
            return [str(channel.id) for channel in run.wire.channels_of(guild_id)]
    raise AssertionError(f"the monkey cannot use {menu}")
