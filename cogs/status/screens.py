"""A server's status, and under it the bot's, for its owner."""

from collections.abc import Sequence

from bot.status.figures import BotStatus, ServerStatus, Use
from cogs.kit.language import Language
from cogs.kit.screen import Screen, Tone
from cogs.kit.words.text import bold, dotted, lines, relative, sentences

MEGABYTE = 1_000_000


def status_screen(server: ServerStatus, problems: Sequence[str], bot: BotStatus | None, language: Language) -> Screen:
    verdict = lines(*map(_flagged, problems)) or language.say("I found nothing wrong on this server.")
    parts = [verdict, _played(server, language), _daily(server, language)]
    if bot:
        parts.append(_whole_bot(bot, language))
    return Screen("\n\n".join(parts), language.say("Status"), tone=Tone.ACT if problems else Tone.FELT)


def _flagged(text: str) -> str:
    return sentences("⚠️", text)


def _played(server: ServerStatus, language: Language) -> str:
    return lines(
        bold(language.say("The last 7 days")),
        _week(server.this_week, language),
        bold(language.say("The 7 days before")),
        _week(server.last_week, language),
    )


def _week(use: Use, language: Language) -> str:
    players = language.plural("{n} player", "{n} players", use.players)
    matches = language.plural("{n} match", "{n} matches", use.matches)
    return dotted(players, matches)


def _daily(server: ServerStatus, language: Language) -> str:
    return lines(
        bold(language.say("Daily round")),
        language.plural("{n} player today", "{n} players today", server.daily_today),
        language.plural("{n} player yesterday", "{n} players yesterday", server.daily_yesterday),
    )


def _whole_bot(bot: BotStatus, language: Language) -> str:
    say = language.say
    will_be_lost = say("My database is on a temporary disk, and will be lost. Give it a volume, or use PostgreSQL.")
    return lines(
        bold(say("The whole bot, for its owner only")),
        _flagged(will_be_lost) if bot.is_on_temporary_disk else "",
        say("Version {version}, started {when}", version=bot.version, when=relative(bot.started_at)),
        say("Servers: {count}", count=bot.servers),
        say("Open tables: {count}", count=bot.open_tables),
        say("Database: {size} MB", size=language.number(bot.database_bytes / MEGABYTE, 1)),
        _last_backup(bot, language),
        say("Errors logged since the start: {count}", count=bot.errors),
    )


def _last_backup(bot: BotStatus, language: Language) -> str:
    if not bot.is_sqlite:
        return language.say("I can't see PostgreSQL's backups.")
    if bot.backed_up_at is None:
        return language.say("No backup yet. `GOLF_BACKUP_DAYS=7` makes one daily.")
    return language.say("Last backup: {when}", when=relative(bot.backed_up_at))
