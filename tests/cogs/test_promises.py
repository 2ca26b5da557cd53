"""What the bot promises, tried against every feature. Each promise is a subtest, and a feature's share one server."""

import re
from pathlib import Path

import pytest

import bot
from bot.app.demo.simulator import commands_for
from bot.base.times import DAY, MINUTE
from bot.db.copying import TABLES
from cogs.kit.words.naming import escape
from tests.support.club import text
from tests.support.clubhouse import choose, holders, open_clubhouse
from tests.support.features import FEATURES, NAME_NOBODY

MARKUP = "**Zed** @everyone"
MEDALS = re.compile(r"(?m)^[🥇🥈🥉#]\d*")
MEDAL_FOR_NOTHING = re.compile(r"[🥇🥈🥉].*(\n\u2800.*)?\b(0 wins|0 pts|no score)")


async def seen(club, feature):
    messages = await feature.look(club, club.cy)
    alts = [attachment.description or "" for message in messages for attachment in message.attachments]
    return "\n".join([*map(text, messages), *alts])


async def rename(club, person, name):
    """Discord tells the bot at their next use of it."""
    club.env.backend.edit_member(club.guild.id, person.id, {"nick": name})
    await club.slash(person, "golf table" if await club.bot.tables.with_person(person.id) else "golf help")


async def a_medal_takes_a_win(club, feature):
    assert not MEDAL_FOR_NOTHING.search(await seen(club, feature))


async def an_outage_loses_nothing(club, feature):
    def figures(said):
        return re.findall(r"\d+", re.sub(r"<[t@].*?>", "", said))

    before = await seen(club, feature)
    await club.restart(downtime=3 * DAY)
    assert figures(await seen(club, feature)) == figures(before)


async def a_new_name_replaces_the_old_and_stays_text(club, feature):
    await rename(club, club.ada, MARKUP)
    said = await seen(club, feature)
    assert escape(MARKUP) in said
    assert "Ada" not in said


async def namesakes_are_told_apart(club, feature):
    for person in (club.ada, club.bo):
        await rename(club, person, "Zed")
    said = (await seen(club, feature)).replace("\u200b", "")
    assert "@Ada" in said
    assert "@Bo" in said


async def text_mode_has_no_private_picture(club, feature):
    await club.press(club.cy, await club.slash(club.cy, "golf settings"), "Turn text mode on")
    messages = await feature.look(club, club.cy)
    assert messages
    assert not any(message.attachments for message in messages if message.flags.ephemeral)


async def closed_places_never_move(club, feature):
    """Ada and Bo are removed in turn, and nobody gains a medal or the role by it."""
    if feature.is_closed:
        before = MEDALS.findall(await seen(club, feature)), holders(club, club.role)
        for person in (club.ada, club.bo):
            await set_removed(club, person, "Take")
            assert MEDALS.findall(await seen(club, feature)) == before[0]
            assert holders(club, club.role) == before[1] - {person.id}
            await set_removed(club, person, "Put")


async def set_removed(club, person, label):
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin remove-player", player=person), label)


async def a_removed_player_is_off_the_boards_and_has_no_role(club, feature):
    if not feature.ranks and not holders(club, club.role):
        return
    for person in (club.ada, club.bo):
        await rename(club, person, "Zed")
    assert "Zed" in await seen(club, feature)
    for person in (club.ada, club.bo):
        await set_removed(club, person, "Take")
    assert holders(club, club.role) == set()
    if feature.ranks:
        assert "Zed" not in await seen(club, feature)
        assert "taken you off" in text((await feature.look(club, club.ada))[0])
    for person in (club.ada, club.bo):
        await set_removed(club, person, "Put")


async def an_erased_person_is_nowhere(club, feature):
    await rename(club, club.ada, "Xanthe")
    await club.press_old(club.ada, await club.slash(club.ada, "golf privacy"), "golf:erase")
    club.env.backend.edit_member(club.guild.id, club.ada.id, {"nick": "As Discord has it"})
    assert "Xanthe" not in await seen(club, feature)
    assert club.ada.id not in holders(club, club.role)
    stored = str([tuple(row) for table in TABLES for row in await club.bot.database.fetch(f"SELECT * FROM {table}")])
    assert "Xanthe" not in stored
    assert str(club.ada.id) not in stored


async def deleted_channels_and_roles_leave_nothing_open(club, feature):
    club.env.backend.delete_role(club.guild.id, club.role.id)
    for channel in (club.clubhouse, club.channel):
        club.env.backend.delete_channel(channel.id)
    await club.wait(5 * MINUTE)
    club.channel = club.guild.create_text_channel("new")
    assert "aren't in" in text(await club.slash(club.bo, "golf leave"))


PROMISES = [
    a_medal_takes_a_win,
    closed_places_never_move,
    an_outage_loses_nothing,
    a_new_name_replaces_the_old_and_stays_text,
    namesakes_are_told_apart,
    text_mode_has_no_private_picture,
    a_removed_player_is_off_the_boards_and_has_no_role,
    an_erased_person_is_nowhere,
    deleted_channels_and_roles_leave_nothing_open,
]


@pytest.mark.parametrize("feature", FEATURES, ids=lambda feature: feature.name)
async def test_every_promise_holds(club, feature, subtests):
    club.clubhouse = await open_clubhouse(club)
    club.role = club.guild.create_role("Champion")
    await choose(club, "Choose the champion", club.role)
    await feature.use(club)
    for promise in PROMISES:
        with subtests.test(promise.__name__):
            await promise(club, feature)


async def test_every_command_and_package_has_joined_the_features(club):
    packages = {path.parent.name for path in Path(bot.__file__).parent.glob("*/__init__.py")}
    covered = {*NAME_NOBODY, *(name for feature in FEATURES for name in feature.covers)}
    assert {*commands_for(club.moderator, club.channel), *packages} - covered == set()
