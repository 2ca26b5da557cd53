"""Who hears of what. Every hook between the bot's parts is attached here, and each list is called in this order."""

from functools import partial

from bot.client import GolfBot
from bot.daily import attempts
from bot.pings import service as calls
from bot.tournaments import entering
from cogs.messages.herald import Herald
from cogs.messages.registry import MessageRegistry


def wire(bot: GolfBot, registry: MessageRegistry) -> None:
    # A table has changed, and the change is on disk.
    bot.tables.listeners += [bot.timers.set_for, bot.director.hear_of, registry.show]
    # A change could not be saved.
    bot.tables.failure_listeners += [bot.timers.try_again]
    # A table has not changed, but has something to announce.
    bot.timers.reminders += [registry.show]
    # A tournament has changed, or one of its matches has ended.
    bot.tournaments.listeners += [bot.director.set_for, registry.show_tournament, Herald(bot).hear_of]
    # Someone has used the bot, perhaps under a new name.
    bot.people.listeners += [partial(entering.note_name, bot.tournaments), partial(calls.note_use, bot.tables)]
    # A shard is back from an outage: first the stored deadlines move, and then the alarms are set.
    bot.timers.making_up += [bot.director.make_up_for, attempts.note_outage]
    bot.timers.resumers += [bot.director.resume]
    # A deadline is about to be enforced. On a real gateway, `Hearing.watch` adds `confirm_hearing` while it runs.
    bot.timers.can_show = registry.can_show
