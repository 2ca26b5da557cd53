"""The real process where the bot is no member. The stand-in faults any use of the bot's own token there."""

import asyncio

from tests.support.forked import ForkedBot
from tests.support.process import Party, until
from tests.support.world import PLACES


async def test_every_place_plays_through_a_restart_and_lapsed_tokens_and_has_its_own_board(discord, tmp_path):
    parties = [Party(discord, 1 if place == "bot's DM" else 2, place=place) for place in [*PLACES, "DM"]]
    seen = []
    for party in parties[1:]:
        party.people[0] = parties[0].people[0]
    discord.watch = lambda message: seen.append(message.text)

    async def finish(party):
        await party.refresh()
        await party.play(2)
        await asyncio.sleep(0.2)
        discord.expire_tokens(party.channel)
        while not party.over:
            await (discord.click(*choice) if (choice := party.choice()) else party.refresh())
            await asyncio.sleep(0.02)
        return (await discord.slash(party.people[0], party.channel, "golf leaderboard")).reply.text

    async with ForkedBot(discord, tmp_path) as bot, asyncio.timeout(90):
        await asyncio.gather(*(party.start(holes=1) for party in parties))
        await asyncio.gather(*(party.play(5) for party in parties))
        await bot.kill()
        await bot.start()
        boards = await asyncio.gather(*map(finish, parties))
    assert [board.count("** ") for board in boards] == [len(party.people) for party in parties]
    assert not any("I need" in text for text in seen)
    assert "integration_type=1" in bot.log
    assert discord.faults == []


async def test_a_lobby_that_discord_hides_is_closed_and_solo_play_is_offered(discord, tmp_path):
    party = Party(discord, 1, place="visited")
    party.channel.hides_answers = True
    [ada] = party.people
    async with ForkedBot(discord, tmp_path):
        await discord.slash(ada, party.channel, "golf start")
        offer = await until(lambda: next((m for m in party.channel.newest_first(ada) if m.buttons("Play")), None))
        assert "Use External Apps" in offer.text
        await party.press(ada, "Play", offer)
        await until(lambda: party.grid(ada))
    assert not any(message.buttons("Join") for message in party.channel.messages.values())
    assert discord.faults == []


async def test_nobody_is_invited_to_a_rematch_that_discord_hides(discord, tmp_path):
    party = Party(discord, place="visited")
    ada = party.people[0]
    async with ForkedBot(discord, tmp_path) as bot:
        await party.start(holes=1)
        await party.play()
        party.channel.hides_answers = True
        sent = []
        discord.watch = lambda message: sent.append(message.text)
        await party.press(ada, "Rematch")
        await until(lambda: "Use External Apps" in str(sent))
        bot.process.terminate()  # It finishes the click in hand.
        await bot.process.wait()
    assert "wants a rematch" not in str(sent)


async def test_with_user_installs_off_it_serves_servers_and_says_what_to_switch_on(discord, tmp_path):
    del discord.installs["1"]
    party = Party(discord)
    async with ForkedBot(discord, tmp_path) as bot:
        await party.start()
    assert "tick User Install" in bot.log
    assert discord.faults == []


async def test_a_match_follows_its_clicks_from_one_process_to_another(discord, postgres, tmp_path):
    parties = [Party(discord, 1, guild_id=3 << 22, place=place) for place in ("visited", "DM")]
    bots = [ForkedBot(discord, tmp_path, GOLF_DATABASE=postgres, GOLF_SHARD_COUNT="2", GOLF_SHARD_IDS=n) for n in "01"]
    try:
        await asyncio.gather(*(bot.launch() for bot in bots))
        await until(lambda: len(discord.shards) == 2)
        for party in parties:
            party.channel.clicks_go_to = 0
            await party.start(holes=1)
            await party.play(6)  # The CPU answers only if the process with the clicks runs its clock.
            await until(party.choice)
            party.channel.clicks_go_to = party.channel.guild_id
            await party.play()
            assert party.over
    finally:
        await asyncio.gather(*(bot.kill() for bot in bots))
    assert "Traceback" not in bots[0].log
    assert discord.faults == []
