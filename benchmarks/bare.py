"""The baseline: the least that a discord.py bot can do, answering each click with a ready 15 KB picture."""

import io
import os

import discord

PICTURE = os.urandom(15_000)
client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)


@client.event
async def on_interaction(interaction):
    view = discord.ui.View(timeout=None)
    for number in range(9):
        view.add_item(discord.ui.Button(label="?", custom_id=str(number), row=number // 3))
    view.stop()
    picture = discord.File(io.BytesIO(PICTURE), "table.png")
    if interaction.message:
        await interaction.response.edit_message(view=view, attachments=[picture])
    else:
        await interaction.response.send_message(view=view, file=picture)


client.run(os.environ["DISCORD_TOKEN"])
