"""Every click and command must be answered."""

import asyncio

from tests.support.monkey import notified

THINKING_SECONDS = 60
NAMES_FOR_RULES = ["Gran's", "@everyone", "界", "`", "six"]


async def ask(run, person, channel, source, data, what):
    """Returns when the bot has answered, or should have."""
    run.note(f"{person.name} in {channel.place} {channel.id}: {what}")
    notified.note_reasons(run)
    run.used_at[person.id].append(run.loop.timestamp())
    process = run.host.process_for(channel.guild_id)
    was_up = process.is_up
    interaction = await run.wire.interact(person, channel, source, data)
    if interaction.form:
        await _fill_in(run, interaction)
    elif interaction.answered.is_set():
        run.spawn(_see_that_thinking_ends(run, process, interaction, what))
    elif was_up and process.is_up:
        run.fault("no answer in three seconds", what)


async def _fill_in(run, opened):
    run.report.verbs[opened.form["custom_id"].split(":")[1]] += 1
    typed = {"type": 4, "custom_id": "text", "value": run.rng.choice(NAMES_FOR_RULES)}
    data = {"custom_id": opened.form["custom_id"], "components": [{"type": 18, "component": typed}]}
    await ask(run, opened.user, opened.channel, opened.source, data, str(data))


async def _see_that_thinking_ends(run, process, interaction, what):
    if not _is_thinking(interaction.reply):
        return
    await asyncio.sleep(THINKING_SECONDS)
    could_answer = process.is_up and not interaction.dead and run.wire.fails_until < interaction.born
    if could_answer and _is_thinking(interaction.reply):
        run.fault("left thinking", what)


def _is_thinking(message):
    return message.text == "thinking" and message.id in message.channel.messages
