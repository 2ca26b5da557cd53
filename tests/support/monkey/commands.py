"""Running the commands that the bot registered, with any values that Discord would let through."""

from dataclasses import dataclass

from discord import AppCommandOptionType as Option
from discord import AppCommandType

from engine.codes import PRESET_CODES
from tests.support.holes import FAMILY_RULES
from tests.support.monkey.answers import NAMES_FOR_RULES, ask
from tests.support.world import PLACES

TIMES = ["5m", "20m", "2h", "1 day", "3 days"]
TEXTS = {"starts": TIMES, "round_length": TIMES, "rules": [*FAMILY_RULES, *PRESET_CODES, *NAMES_FOR_RULES]}
"""For each option that takes free text, some that it accepts."""
NONSENSE = ["0", "-1", "界", "@everyone", "9" * 30, "<t:0>"]
SHORTENERS = {"holes", "rounds"}
"""Mostly given, and small, so that matches get to their ends."""
NESTED = {Option.subcommand.value, Option.subcommand_group.value}


@dataclass
class Command:
    root: dict
    path: list
    """The group and the subcommand, where it has them."""
    options: list

    @property
    def name(self):
        return " ".join(part["name"] for part in [self.root, *self.path])

    @property
    def kind(self):
        return AppCommandType(self.root["type"])

    def is_offered(self, person, channel):
        context, installer = PLACES[channel.place]
        needed = int(self.root.get("default_member_permissions") or 0)
        is_allowed = person.permissions & needed == needed
        return is_allowed and context in self.root["contexts"] and int(installer) in self.root["integration_types"]

    def obstacles(self):
        """Why the monkey cannot run it."""
        if self.kind not in (AppCommandType.chat_input, AppCommandType.user):
            yield f"it is a {self.kind.name} command"
        for option in self.options:
            if option.get("choices"):
                continue
            kind = Option(option["type"])
            if kind not in VALUES:
                yield f"`{option['name']}` is of the type {kind.name}, which is not in VALUES"
            elif kind is Option.string and option["name"] not in TEXTS:
                yield f"`{option['name']}` has no samples in TEXTS"


def discover(registered):
    found = [command for root in registered for command in _under(root, [], root.get("options", []))]
    return {command.name: command for command in found}


def _under(root, path, options):
    nested = [option for option in options if option["type"] in NESTED]
    if not nested:
        yield Command(root, path, options)
    for option in nested:
        yield from _under(root, [*path, option], option.get("options", []))


async def run_command(run, person, channel, command, share_given=0.3, **chosen):
    """Options that are not `chosen` get random values, or are left out."""
    if person not in run.people.present:
        return
    options = []
    for option in command.options:
        name = option["name"]
        if name in chosen:
            options.append({"name": name, "type": option["type"], "value": chosen[name]})
        elif _is_given(run, channel, option, share_given):
            options.append({"name": name, "type": option["type"], "value": _value(run, channel, option)})
    what = " ".join([f"/{command.name}", *(f"{option['name']}:{option['value']}" for option in options)])
    for part in reversed(command.path):
        options = [{"name": part["name"], "type": part["type"], "options": options}]
    data = {"id": "1", "name": command.root["name"], "type": command.kind.value, "resolved": _resolved(run, channel)}
    if command.kind is AppCommandType.user:
        data["target_id"] = str(run.people.anyone().id)
    else:
        data["options"] = options
    await ask(run, person, channel, None, data, what)


def _is_given(run, channel, option, share_given):
    if option.get("required"):
        return True
    needs_a_server = Option(option["type"]) in (Option.channel, Option.role)
    if needs_a_server and not channel.guild_id:
        return False
    share = max(share_given, 0.9) if option["name"] in SHORTENERS else share_given
    return run.rng.random() < share


def _resolved(run, channel):
    resolved = {"users": {str(person.id): person.payload() for person in run.people.present}}
    if channel.guild_id:
        channels = run.wire.channels_of(channel.guild_id)
        resolved["channels"] = {str(each.id): {**each.payload(), "permissions": "0"} for each in [channel, *channels]}
        resolved["members"] = {user_id: {"roles": [], "flags": 0} for user_id in resolved["users"]}
        resolved["roles"] = {role["id"]: role for role in run.wire.roles_of(channel.guild_id)}
    return resolved


def _value(run, channel, option):
    if option.get("choices"):
        return run.rng.choice(option["choices"])["value"]
    return VALUES[Option(option["type"])](run, channel, option)


def _text(run, channel, option):
    samples = NONSENSE if run.rng.random() < 0.1 else TEXTS[option["name"]]
    return run.rng.choice(samples)[: option.get("max_length")]


def _number(run, channel, option):
    least = option.get("min_value", 0)
    most = option.get("max_value", 2**53)
    if run.rng.random() < 0.03:
        return most
    above_least = run.rng.choice([0, 0, 0, 1] if option["name"] in SHORTENERS else [0, 0, 1, 1, 2, 3, 5])
    return min(most, least + above_least)


def _flag(run, channel, option):
    return run.rng.random() < 0.5


def _person(run, channel, option):
    return str(run.people.anyone().id)


def _channel(run, channel, option):
    return str(run.rng.choice([channel, *run.wire.channels_of(channel.guild_id)]).id)


def _role(run, channel, option):
    return run.rng.choice(run.wire.roles_of(channel.guild_id))["id"]


VALUES = {
    Option.string: _text,
    Option.integer: _number,
    Option.number: _number,
    Option.boolean: _flag,
    Option.user: _person,
    Option.mentionable: _person,
    Option.channel: _channel,
    Option.role: _role,
}
