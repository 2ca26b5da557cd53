"""Every click and command comes through here, and every one is answered."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

import discord

from bot.base.errors import Refusal, RefusedError, StorageError, WrongChannelError
from bot.base.limits import Limits
from bot.base.pressure import Priority
from bot.base.times import now
from bot.client import GolfBot
from cogs.kit import notices, refusals
from cogs.kit.context import Context
from cogs.kit.delivery.channel import missing_permissions
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.delivery.reply import Reply
from cogs.kit.screen import Screen
from cogs.kit.words.text import channel_link
from engine.conflicts import ConflictError, WrongWordError

log = logging.getLogger(__name__)

P = ParamSpec("P")

PATIENCE_SECONDS = 1.0


class Dispatcher:
    def __init__(self, bot: GolfBot) -> None:
        self.bot = bot
        self.limits = Limits()
        self._least_delay = math.inf

    def forget_idle(self) -> None:
        self.limits.forget_idle()
        self._least_delay = math.inf

    async def handle(
        self,
        interaction: discord.Interaction,
        action: Callable[Concatenate[Context, P], Awaitable[None]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        reply = Reply(interaction, self.bot.access)
        tasks = self.bot.tasks
        channel_id = interaction.channel_id or 0
        context = Context(self.bot, self.limits, reply, interaction.guild_id or channel_id, channel_id)
        if task := asyncio.current_task():
            tasks.adopt(task)
        timer = asyncio.get_running_loop().call_later(
            self._patience(interaction), lambda: tasks.spawn(_buy_time(reply))
        )
        try:
            if tasks.closing:
                raise RefusedError(Refusal.RESTARTING)
            await tasks.pressure.turn(Priority.CLICK)
            reply.read_with(await self.bot.people.preferences(interaction.user.id))
            await self.bot.people.note_name(context.caller)
            await action(context, *args, **kwargs)
        except Exception as error:
            if apology := _apology(error, context):
                with suppress(DeliveryError):
                    await reply.send(notices.with_command_mentions(Screen(apology), self.bot.command_ids))
        finally:
            timer.cancel()
        interaction.message = None  # The token keeps the interaction for 15 minutes, and this is most of its size.
        if reply.answered:
            for messages in context.touched:
                messages.answered(reply)

    def _patience(self, interaction: discord.Interaction) -> float:
        """How long an answer may take before it is deferred. The time runs from the click, not from its turn here."""
        delay = now() - interaction.created_at.timestamp()
        self._least_delay = min(self._least_delay, delay)  # Our clock and Discord's differ by about this much.
        return 0 if self.bot.tasks.pressure.is_strained else max(0, PATIENCE_SECONDS - (delay - self._least_delay))


async def _buy_time(reply: Reply) -> None:
    with suppress(DeliveryError):
        await reply.defer()


def _apology(error: Exception, context: Context) -> str:
    """What to tell the user about an error, or nothing if Discord is out of reach. Our own faults are logged too."""
    language = context.language
    say = language.say
    match error:
        case RefusedError():
            return refusals.refusal(error.why, language)
        case WrongWordError() | ConflictError():
            return refusals.wrong_rules(error, language)
        case WrongChannelError():
            channels = language.listed(map(channel_link, error.allowed))
            return say("On this server, matches start in {channels}.", channels=channels)
        case DeliveryError(failure=Failure.MADE_PRIVATE):
            return say(
                "Discord showed that only to you. That happens when you lack **Use External Apps** here, "
                "or can't post just now."
            )
        case DeliveryError(failure=Failure.TEXT_BLOCKED):
            for messages in context.touched:
                messages.hide_names()
            return say("This server's AutoMod blocked my answer, perhaps for a name in it. Please try again.")
        case DeliveryError():
            log.warning("An answer at match %s did not reach Discord: %s", context.table_id, error)
            missing = missing_permissions(context.reply.interaction)
            if error.failure is Failure.FORBIDDEN and missing and context.caller.install.has_bot:
                return notices.needs(missing, language)
            if error.may_pass or error.failure in (Failure.DEAD_TOKEN, Failure.NO_FOLLOW_UPS):
                return ""
            return say(
                "Discord refused my answer. If it had a file, this server may be limiting uploads. "
                "Any move that you made is saved."
            )
        case StorageError():
            log.error("The database failed at match %s: %s", context.table_id, error)
            return say(
                "I couldn't reach my database, so that may not have happened. Nothing is lost: please try again."
            )
    log.error("A click or command failed at match %s", context.table_id, exc_info=error)
    return say("Something went wrong on my side, and I've logged it. Your match is safe: please try again.")
