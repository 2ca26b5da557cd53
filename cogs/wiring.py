"""Who hears of what. Every hook between the bot's parts is attached here, and each list is called in this order."""

import pkgutil
from functools import partial
from importlib import import_module

import cogs
from bot.client import GolfBot
from bot.coaching import tour
from bot.daily import attempts
from bot.pings import service as pings
from bot.tables.mode import Mode
from bot.tournaments import entering
from cogs.clubhouse.herald import Herald
from cogs.coaching.handlers import Tour
from cogs.commands import CommandTranslator, Golf, GolfAdmin
from cogs.daily.handlers import DailyRound
from cogs.events import Events
from cogs.kit.dispatch import Dispatcher
from cogs.kit.language import report_slips
from cogs.tables.registry import TableRegistry
from cogs.tournaments.registry import TournamentRegistry, TournamentRound


def wire(bot: GolfBot, tables: TableRegistry, tournaments: TournamentRegistry) -> None:
    # What a competition adds to its matches.
    tables.competitions[Mode.DAILY] = DailyRound(bot)
    tables.competitions[tour.MODE] = Tour(bot)
    tables.competitions[Mode.NIGHT] = tables.competitions[Mode.OPEN] = TournamentRound(bot)
    # A table has changed, and the change is on disk.
    bot.tables.listeners += [bot.timers.set_for, bot.director.hear_of, tables.show, tournaments.show_move]
    # A change could not be saved.
    bot.tables.failure_listeners += [bot.timers.try_again]
    # A table has not changed, but has something to announce.
    bot.timers.reminders += [tables.show]
    # A tournament has changed, or one of its matches has ended.
    bot.tournaments.listeners += [bot.director.set_for, tournaments.show, Herald(bot).hear_of]
    # The champion may have changed.
    bot.board_listeners += [Herald(bot).catch_up]
    # Someone has used the bot, perhaps under a new name.
    bot.people.listeners += [partial(entering.note_name, bot.tournaments), partial(pings.note_use, bot.database)]
    # A shard is back from an outage: first the stored deadlines move, and then the alarms are set.
    bot.timers.making_up += [bot.director.make_up_for, attempts.note_outage]
    bot.timers.resumers += [bot.director.resume]
    # A deadline is about to be enforced. On a real gateway, `ConnectionWatch` adds `confirm_hearing` while it runs.
    bot.timers.can_show = tables.can_show


async def setup(bot: GolfBot) -> None:
    report_slips()
    for module in pkgutil.walk_packages(cogs.__path__, "cogs."):
        if "handlers" in module.name.split("."):
            import_module(module.name)  # That routes its buttons.
    dispatcher = Dispatcher(bot)
    tables = TableRegistry(bot)
    tournaments = TournamentRegistry(bot)
    wire(bot, tables, tournaments)
    for cog in (tables, tournaments, Golf(dispatcher), GolfAdmin(dispatcher), Events(dispatcher)):
        await bot.add_cog(cog)
    await bot.tree.set_translator(CommandTranslator())
