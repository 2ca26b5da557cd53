"""What goes wrong around the bot."""

import asyncio

from tests.support.monkey.places import FICKLE, open_channel
from tests.support.world import Message, snowflake


async def a_message_is_deleted(run, person, channel):
    if newest := list(channel.messages.values())[-5:]:
        run.rng.choice(newest).delete()


async def chat_buries_the_table(run, person, channel):
    if channel.has_bot:
        for _ in range(run.rng.randint(1, 12)):
            chat = Message(channel, None, snowflake()).payload()
            chat |= {"author": person.payload(), "guild_id": str(channel.guild_id)}
            run.host.tell(channel.guild_id, "MESSAGE_CREATE", chat)


async def a_name_changes(run, person, channel):
    run.people.rename(person)


async def discord_has_errors(run, person, channel):
    run.wire.fails_until = run.loop.time() + run.rng.choice([10, 60, 600])


async def tokens_die(run, person, channel):
    run.wire.expire_tokens(channel)


async def uploads_are_limited_or_freed(run, person, channel):
    channel.uploads_limited = not channel.uploads_limited


async def answers_are_hidden_or_shown(run, person, channel):
    for visited in run.wire.channels.values():
        if visited.place == "visited":
            visited.hides_answers = not visited.hides_answers


async def the_disk_fails(run, person, channel):
    run.disk.fails_until = run.loop.time() + run.rng.choice([2, 10, 30])


async def the_disk_crawls(run, person, channel):
    run.disk.crawls_until = run.loop.time() + run.rng.choice([3, 10])


async def the_gateway_reconnects(run, person, channel):
    process = run.host.process_for(channel.guild_id)
    if process.is_up:
        process.dispatch("shard_disconnect")
        await asyncio.sleep(run.rng.choice([1, 8]))
        process.dispatch("shard_resumed")


async def a_channel_is_replaced(run, person, channel):
    if channel.has_bot:
        guild_id = channel.guild_id
        del run.wire.channels[channel.id]
        run.host.tell(guild_id, "CHANNEL_DELETE", {**channel.payload(), "guild_id": str(guild_id)})
        open_channel(run, guild_id)


async def the_bot_is_added_or_removed(run, person, channel):
    guild_id = run.rng.choice(FICKLE)
    [only] = run.wire.channels_of(guild_id)
    only.place = "visited" if only.has_bot else "server"
    only.hides_answers = False
    run.host.tell(guild_id, "GUILD_CREATE" if only.has_bot else "GUILD_DELETE", run.wire.guild(guild_id))


MISHAPS = {
    a_message_is_deleted: 4,
    chat_buries_the_table: 3,
    a_name_changes: 1,
    discord_has_errors: 2,
    tokens_die: 1,
    uploads_are_limited_or_freed: 1,
    answers_are_hidden_or_shown: 1,
    the_disk_fails: 2,
    the_disk_crawls: 2,
    the_gateway_reconnects: 1,
    a_channel_is_replaced: 1,
    the_bot_is_added_or_removed: 1,
}
"""Each with its weight."""


async def any_mishap(run, person, channel):
    [mishap] = run.rng.choices(list(MISHAPS), MISHAPS.values())
    run.note(f"{mishap.__name__}, near {channel.id}")
    run.report.counts["mishaps"] += 1
    await mishap(run, person, channel)
