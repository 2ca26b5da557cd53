"""A person's own settings."""

from collections.abc import Callable

from bot.account.storage import Preferences
from bot.base.limits import Cost
from bot.base.venue import Install
from bot.pings import service as calls
from bot.pings.lists import Topic
from bot.tournaments import organising
from cogs.actions.context import Context
from cogs.language import choices
from cogs.screen import Screen
from cogs.screens.personal.settings import reminders_on, settings_screen


async def show(context: Context) -> None:
    await context.reply.send(await _screen(context))


async def set_text_mode(context: Context, on: int) -> None:
    await _change(context, lambda chosen: chosen._replace(text_mode=bool(on)))


async def set_language(context: Context) -> None:
    code = context.values[0] if context.values[0] in choices() else ""
    await _change(context, lambda chosen: chosen._replace(language=code))


async def subscribe(context: Context, topic: Topic, on: int) -> None:
    """Also from a call's own button, which is public."""
    context.spend(Cost.PAGE)
    await calls.subscribe(context.tables, context.caller, topic, bool(on), can_remind=await _can_remind(context))
    await context.reply.show(await _screen(context))


async def ask_for_reminders(context: Context) -> None:
    """From another screen, which stays as it is."""
    context.spend(Cost.PAGE)
    await calls.subscribe(context.tables, context.caller, Topic.REMINDERS, True, can_remind=await _can_remind(context))
    await context.reply.send(reminders_on(context.language))


async def redraw(context: Context) -> None:
    await context.reply.update(await _screen(context))


async def _can_remind(context: Context) -> bool:
    has_clubhouse = await context.herald.can_post(context.caller.club_id)
    return has_clubhouse or await organising.has_league(context.bot.tournaments, context.caller.club_id)


async def _screen(context: Context) -> Screen:
    chosen = await context.bot.people.preferences(context.user_id)
    caller = context.caller
    pings = await calls.choices(context.tables, caller, can_remind=await _can_remind(context))
    has_no_admin_command = caller.place is Install.DM or (caller.place is Install.VISITED and caller.is_manager)
    calendar = (await context.guild()).calendar if has_no_admin_command else None
    return settings_screen(chosen, context.language, pings, calendar)


async def _change(context: Context, step: Callable[[Preferences], Preferences]) -> None:
    context.spend(Cost.PAGE)
    chosen = await context.bot.people.change(context.user_id, step)
    context.reply.read_with(chosen)
    await redraw(context)
