"""`/golf-admin status`."""

from types import SimpleNamespace

import pytest
from discord import PermissionOverwrite, TeamMemberRole, TeamMembershipState

from bot.base.caller import Caller, Player
from bot.base.times import DAY
from bot.base.venue import Venue
from bot.clubhouse import service as clubhouse
from bot.servers import settings
from bot.status.figures import BotStatus, ServerStatus, Use
from bot.version import VERSION
from cogs.kit.language import ENGLISH
from cogs.status.screens import status_screen
from tests.support.club import text
from tests.support.looking import play_daily


async def status(club):
    message = await club.slash(club.moderator, "golf-admin status")
    assert message.flags.ephemeral
    return text(message)


def manager(club):
    return Caller(Player(club.moderator.id, "Mo"), Venue(club.guild.id, club.channel.id), is_manager=True)


def channel_without(club, permission):
    overwrites = {club.guild.default_role: PermissionOverwrite(**{permission: False})}
    return club.guild.create_text_channel("other", overwrites=overwrites)


async def test_a_manager_sees_their_servers_play_and_nothing_of_the_whole_bot(club):
    await play_daily(club, club.ada)
    assert "1 player today\n0 players yesterday" in await status(club)
    await club.restart(downtime=DAY)
    assert (await status(club)).splitlines() == [
        "Status",
        "I found nothing wrong on this server.",
        "",
        "**The last 7 days**",
        "1 player · 0 matches",
        "**The 7 days before**",
        "0 players · 0 matches",
        "",
        "**Daily round**",
        "0 players today",
        "1 player yesterday",
    ]


async def test_the_owner_sees_the_whole_bot_too(club):
    club.env.create_guild("Another")
    await club.lobby()
    club.bot.application.owner = SimpleNamespace(id=club.moderator.id)
    shown = await status(club)
    assert f"Version {VERSION}, started <t:{int(club.bot.vitals.started_at)}:R>" in shown
    assert "Servers: 2\nOpen tables: 1\nDatabase: 0." in shown
    assert "No backup yet" in shown
    assert shown.endswith("Errors logged since the start: 0")


async def test_a_teams_application_is_owned_by_those_who_may_see_its_token(club):
    roles = {1: TeamMemberRole.admin, 2: TeamMemberRole.developer, 3: TeamMemberRole.read_only}
    members = [
        SimpleNamespace(id=user_id, role=role, membership_state=TeamMembershipState.accepted)
        for user_id, role in roles.items()
    ]
    members.append(SimpleNamespace(id=4, role=TeamMemberRole.admin, membership_state=TeamMembershipState.invited))
    club.bot.application.team = SimpleNamespace(owner_id=1, members=members)
    assert [user_id for user_id in range(5) if club.bot.is_owned_by(user_id)] == [1, 2]


async def test_missing_permissions_are_named_here_and_in_the_channels_for_play(club):
    sound = club.channel
    hidden = channel_without(club, "view_channel")
    plain = channel_without(club, "attach_files")
    await settings.limit_channels(club.bot.database, manager(club), (sound.id, hidden.id, plain.id))
    club.channel = channel_without(club, "attach_files")
    assert (await status(club)).splitlines()[1:4] == [
        f"⚠️ For matches in <#{hidden.id}>, I need View Channel.",
        f"⚠️ For matches in <#{plain.id}> and <#{club.channel.id}>, I need Attach Files.",
        "",
    ]


async def test_a_clubhouse_that_is_shut_is_told_from_one_that_is_gone(club):
    shut = channel_without(club, "embed_links")
    await clubhouse.set_channel(club.bot.tables, manager(club), shut.id)
    assert f"For the news in <#{shut.id}>, I need Embed Links." in await status(club)
    await clubhouse.set_channel(club.bot.tables, manager(club), shut.id + 999)
    assert "The clubhouse's channel is gone" in await status(club)


async def test_refused_uploads_and_a_server_without_the_bot_are_named(club):
    club.bot.access.note_refused_upload(club.guild.id)
    assert "refusing my pictures" in await status(club)
    club.bot.access.is_member = lambda guild_id: False
    assert "[Add me properly](https://discord.com/oauth2/authorize" in await status(club)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"backed_up_at": 5}, "Last backup: <t:5:R>"),
        ({"is_sqlite": False}, "I can't see PostgreSQL's backups."),
        ({"is_on_temporary_disk": True}, "⚠️ My database is on a temporary disk"),
    ],
)
def test_the_owner_is_told_how_safe_the_data_is(changes, said):
    server = ServerStatus(Use(), Use(), 0, 0)
    usual = BotStatus("1", 0, 1, 0, 0, is_sqlite=True, backed_up_at=None, errors=0, is_on_temporary_disk=False)
    assert said not in status_screen(server, [], usual, ENGLISH).text
    assert said in status_screen(server, [], usual._replace(**changes), ENGLISH).text


async def test_only_what_people_played_is_counted(club, night):
    await club.start_playing()
    await club.slash(club.moderator, "golf-admin end")
    await night.start(3, rounds=1)
    await club.wait(100)
    await club.play_match(variant="four")
    assert "2 players · 1 match" in await status(club)
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin remove-result", match=3), "Remove")
    assert "**The last 7 days**\n0 players · 0 matches" in await status(club)
