"""The greeting, and commands that can be tapped."""

import re

from discord import PermissionOverwrite

from bot.app.demo.simulator import dispatch
from bot.base.times import DAY
from tests.support.club import labels, text


async def join(club):
    dispatch(club.env, "guild_join", club.bot.get_guild(club.id))
    await club.env.settle()


def greetings(channel):
    return [message for message in channel.history() if "Hello" in message.content]


async def test_a_new_server_is_greeted_once_with_a_button_that_deals_a_game(club, address):
    await join(club)
    await club.restart()
    await join(club)
    [greeting] = greetings(club.channel)
    assert "Refresh" in labels(await club.press(club.ada, greeting, "Play"))


async def test_a_server_that_the_bot_has_long_been_in_is_not_greeted(club):
    club.stop_upkeep()
    await club.wait(DAY)
    await join(club)
    assert not greetings(club.channel)


async def test_the_greeting_is_in_the_servers_language_and_where_everyone_may_chat(club):
    guild = club.env.create_guild("Neu", preferred_locale="de")
    notices = guild.create_text_channel(
        "regeln", overwrites={guild.default_role: PermissionOverwrite(send_messages=False)}
    )
    chat = guild.create_text_channel("plaudern")
    await club.env.settle()
    dispatch(club.env, "guild_join", club.bot.get_guild(guild.id))
    await club.env.settle()
    assert not notices.history()
    assert ["Hallo" in message.content for message in chat.history()] == [True]


async def test_a_refusal_names_a_command_as_a_mention_or_with_no_id_as_text(club):
    assert re.search(r"</golf start:\d+> opens one", text(await club.slash(club.ada, "golf table")))
    club.bot.command_ids.clear()
    assert "`/golf start` opens one" in text(await club.slash(club.ada, "golf table"))


async def test_help_has_the_link_only_if_the_application_is_public(club):
    for is_public in (True, False):
        club.bot.application.bot_public = is_public
        assert (club.bot.invite_url in text(await club.slash(club.ada, "golf help"))) is is_public
