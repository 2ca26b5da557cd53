"""`/golf stats`, and its buttons."""

import asyncio

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.boards.figures import Stats
from bot.stats import card
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.delivery.payload import drawn
from cogs.kit.language import Language
from cogs.kit.screen import Screen
from cogs.kit.words.naming import distinct
from cogs.stats.screens import details_button, details_screen, stats_screen, with_post_button

WAIT_FOR_A_HANDICAP = 0.8
"""The seconds that a card waits for its handicap, before it is shown without."""


async def player_card(context: Context, user_id: int, name: str, avatar: str) -> None:
    """Show a player's card. If judging their matches takes long, the handicap is added to it afterwards."""
    context.spend(Cost.HEAVY)
    language = context.language

    async def screen_of(figures: Stats) -> Screen:
        screen = with_post_button(await _card(context, user_id, name, figures, avatar, language), user_id, language)
        return screen.without_picture() if language.text_mode else screen

    so_far = await card.without_handicap(context.database, context.caller, user_id)
    whole = asyncio.create_task(card.with_handicap(context.tables, context.caller, user_id, so_far))
    try:
        await asyncio.wait([whole], timeout=WAIT_FOR_A_HANDICAP)
        if whole.done():
            await context.reply.send(await screen_of(whole.result()))
            return
        await context.reply.send(await screen_of(so_far))
        await context.reply.update(await screen_of(await whole))
    finally:
        whole.cancel()


@on(ids.CARD_DETAILS)
async def card_details(context: Context, user_id: int) -> None:
    context.spend(Cost.HEAVY)
    if not (name := await context.name_of(user_id)):
        raise RefusedError(Refusal.NO_RESULTS)
    figures = await card.card(context.tables, context.caller, user_id)
    await context.reply.send(details_screen(name, figures, context.language))


@on(ids.POST_CARD)
async def post_card(context: Context, user_id: int) -> None:
    context.spend(Cost.POST)
    name, figures = await card.card_to_post(context.tables, context.caller, user_id)
    language = await context.public_language()
    clicked = context.reply.interaction.message
    avatar = clicked.embeds[0].thumbnail.url if clicked and clicked.embeds else None  # The bot stores none.
    screen = await _card(context, user_id, name, figures, avatar or "", language)
    await context.reply.send(screen._replace(rows=((details_button(user_id, language),),)), private=False)


async def _card(context: Context, user_id: int, name: str, figures: Stats, avatar: str, language: Language) -> Screen:
    member = await context.bot.people.member(context.caller.guild_id, user_id)
    if not member:
        return stats_screen(name, figures, language)
    player, has_namesake = member
    screen = stats_screen(distinct(player, has_namesake), figures, language, username=player.username, avatar=avatar)
    return await drawn(screen, language)
