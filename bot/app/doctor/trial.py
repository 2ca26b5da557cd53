"""A test table in a real channel: posted, edited, read back and deleted, as a match's table is."""

import io
from collections.abc import AsyncIterator

import discord

from bot.app.doctor.application import permission_names
from bot.app.doctor.verdict import Finding, Verdict
from bot.client import PERMISSIONS, GolfBot
from bot.pictures.render import render
from bot.pictures.scene import Hand, Pile, Scene
from engine.notation import parse_card, parse_grid

_PICTURE = "golf.png"
_DEALT = "K♠ ? ? / ? 5♥ ?"
_PLAYED = "K♠ ? ? / K♦ 5♥ ?"
_LAST_WORDS = "The test is over."

_BY_CODE = {
    10003: "Check the ID. With Developer Mode on in Discord's settings, right-click the channel and copy its ID.",
    50001: "The bot is not in that server, or cannot see the channel. Give it View Channel, or invite it with {invite}",
    50008: "Choose a text channel, not a category or a forum.",
    50013: "In that channel, give the bot {permissions}.",
    160005: "Unlock the thread, or choose another channel.",
    200000: "The server's AutoMod blocked it. Exempt the bot's role.",
    400001: "Discord has limited uploads in that server, as it may in a new one. Matches there are shown as text.",
}


async def try_table(bot: GolfBot, channel_id: int) -> AsyncIterator[Finding]:
    channel = bot.get_partial_messageable(channel_id)
    try:
        posted = await channel.send(embed=_embed("A test. It goes in a moment."), file=_file(_DEALT), view=_buttons())
    except discord.HTTPException as error:
        yield _refused(bot, "post", error)
        return
    yield Finding(Verdict.OK, "A test table was posted.")
    try:
        findings = await _edit_and_read(bot, posted)
    finally:
        deletion = await _delete(posted)
    for finding in (*findings, deletion):
        yield finding


async def _edit_and_read(bot: GolfBot, posted: discord.Message) -> list[Finding]:
    try:
        await posted.edit(embed=_embed("A card was swapped."), attachments=[_file(_PLAYED)])
        edited = await posted.edit(embed=_embed(_LAST_WORDS))  # With no upload, the picture should stay.
    except discord.HTTPException as error:
        return [_refused(bot, "edit", error)]
    findings = [Finding(Verdict.OK, "It was edited.")]
    try:
        edited = await posted.fetch()
    except discord.Forbidden:
        text = "The bot lacks Read Message History, which play does not need. Discord's answer to the edit is used."
        findings.append(Finding(Verdict.NOTE, text))
    except discord.HTTPException as error:
        return [*findings, _refused(bot, "read back", error)]
    return [*findings, _compare(posted, edited)]


def _compare(posted: discord.Message, edited: discord.Message) -> Finding:
    if not edited.embeds:
        return Finding(Verdict.FAIL, "Discord dropped its embed.", "In that channel, give the bot Embed Links.")
    if edited.embeds[0].description != _LAST_WORDS:
        cause = "its words did not change"
    elif not edited.embeds[0].image.url:
        cause = "its picture was gone"
    elif _picture_of(edited) == _picture_of(posted):
        cause = "its picture did not change"
    elif not edited.components:
        cause = "its buttons were gone"
    else:
        return Finding(Verdict.OK, "It was read back with its new words, its new picture and its buttons.")
    mend = "Discord does not behave as the bot expects. Please report this. Text mode, in /golf settings, may help."
    return Finding(Verdict.FAIL, f"After the edit, {cause}.", mend)


def _picture_of(message: discord.Message) -> object:
    """What tells one picture from another. An address's signature is left out, as it changes by itself."""
    addresses = [(embed.image.url or "").partition("?")[0] for embed in message.embeds]
    return addresses, [file.size for file in message.attachments]


async def _delete(posted: discord.Message) -> Finding:
    try:
        await posted.delete()
    except discord.HTTPException as error:
        return Finding(Verdict.FAIL, f"The bot could not delete the test table: {error.text}", "Delete it by hand.")
    return Finding(Verdict.OK, "It was deleted.")


def _refused(bot: GolfBot, verb: str, error: discord.HTTPException) -> Finding:
    mend = _BY_CODE.get(error.code, "Try again, or try another channel.")
    return Finding(
        Verdict.FAIL,
        f"The bot could not {verb} the test table: {error.text} (error {error.code}).",
        mend.format(invite=bot.invite_url, permissions=permission_names(PERMISSIONS)),
    )


def _embed(words: str) -> discord.Embed:
    return discord.Embed(title="Golf", description=words).set_image(url=f"attachment://{_PICTURE}")


def _file(grid: str) -> discord.File:
    hands = Hand("Ada", "0", parse_grid(grid), active=True), Hand("Bo", "0", parse_grid("? 2♣ ? / ? ? 9♦"))
    scene = Scene(3, hands, (Pile("", face_down=True), Pile("", parse_card("7♣"))))
    return discord.File(io.BytesIO(render(scene)), _PICTURE, description="Two grids of cards")


def _buttons() -> discord.ui.View:
    """The test table's buttons. They are disabled, so that a running bot gets no click from them."""
    view = discord.ui.View(timeout=None)
    for label in ("My grid", "Draw", "Take"):
        view.add_item(discord.ui.Button(label=label, disabled=True))
    view.stop()
    return view
