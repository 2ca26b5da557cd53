"""Who gets a table or a seat, when a channel is crowded or closed."""

import discord
from simcord.backend.models import Overwrite

from bot.base.times import MINUTE
from bot.tables import admission
from tests.support.club import button, text


async def allow_only(club, *channels):
    settings = await club.slash(club.moderator, "golf-admin settings")
    await club.press_old(club.moderator, settings, "golf:channels", *channels)


async def test_solo_matches_and_forgotten_lobbies_keep_nobody_out(club, monkeypatch):
    monkeypatch.setattr(admission, "TABLES_PER_CHANNEL", 1)
    await club.start(1)
    assert button(await club.slash(club.bo, "golf start", clock=86400), "Join")
    assert "its limit" in text(await club.slash(club.cy, "golf start"))
    await club.wait(16 * MINUTE)
    assert button(await club.slash(club.cy, "golf start"), "Join")


async def test_giving_up_in_a_full_channel_forfeits_nothing(club, monkeypatch):
    monkeypatch.setattr(admission, "TABLES_PER_CHANNEL", 1)
    await club.start_playing(3, turns=3)
    before = await club.state()
    assert "its limit" in text(await club.press(club.ada, await club.slash(club.ada, "golf start"), "Give it up"))
    assert await club.state() == before


async def test_giving_up_frees_the_place_that_the_new_table_takes(club, monkeypatch):
    monkeypatch.setattr(admission, "TABLES_PER_CHANNEL", 1)
    await club.lobby(1)
    await club.press(club.ada, await club.slash(club.ada, "golf start", holes=4), "Give it up")
    assert (await club.state()).setup.holes == 4


async def test_someone_whom_the_host_removed_stays_out_but_one_who_left_may_return(club):
    await club.lobby(3)
    await club.press(club.cy, club.table, "Leave")
    await club.pick(club.ada, await club.options(), "1 remove")
    await club.restart()
    assert "host removed you" in text(await club.press(club.bo, club.table, "Join"))
    assert "**Cy**" in text(await club.press(club.cy, club.table, "Join"))


async def test_someone_who_cannot_write_in_the_channel_cannot_make_the_bot_post(club):
    await club.play_match(variant="four")
    muted = Overwrite(club.bo.id, 1, deny=discord.Permissions(send_messages=True).value)
    club.env.backend.set_overwrite(club.channel.id, muted)
    assert "can't send messages" in text(await club.press(club.bo, club.table, "Rematch"))


async def test_nobody_is_sent_to_a_channel_that_is_gone(club):
    first, second = (club.guild.create_text_channel(name) for name in ("first", "second"))
    await allow_only(club, first, second)
    club.env.backend.delete_channel(first.id)
    await club.env.settle()
    assert text(await club.slash(club.ada, "golf start")).endswith(f"start in <#{second.id}>.")
    del club.env.backend.channels[second.id]  # While the bot is down.
    club.env.backend.guilds[club.guild.id].channel_ids.remove(second.id)
    await club.restart()
    await club.wait(301)
    assert button(await club.slash(club.ada, "golf start"), "Join")
