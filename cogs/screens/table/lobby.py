"""The lobby."""

from discord import ButtonStyle

from bot.base.times import MINUTE, now
from bot.base.venue import Install
from bot.rules.setup import QUICK_HOLES
from bot.tables.clock import is_slow
from bot.tables.length import minutes, seconds_if_slow
from bot.tables.lobby import guests_may_start_at
from bot.tables.table import Status, Table
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, Row, Screen
from cogs.screens.table.counting import whether_rated
from cogs.screens.words.naming import names, names_with_levels
from cogs.screens.words.rule_words import summary, variant_name
from cogs.screens.words.text import at, dotted, lines, sentences
from engine.rules import SEATS


def lobby_screen(table: Table, language: Language = ENGLISH) -> Screen:
    say = language.say
    if table.status is Status.EXPIRED:
        return Screen(say("This lobby closed, as nobody started it. Open another with `/golf start`."))
    if table.status is not Status.LOBBY:
        return Screen(say("This lobby was cancelled. Open another with `/golf start`."))
    players = names_with_levels(table.players, language)
    players[table.host_seat] = say("{name} (host)", name=players[table.host_seat])
    seats = lines(*(f"{number}. {name}" for number, name in enumerate(players, 1)))
    return Screen(
        title=f"⛳ {variant_name(table.setup.rules.variant.name, language)}",
        text=lines(terms(table, language), f"\n{seats}", _waiting_for(table, language)),
        footer=_for_slow_play(table, language),
        rows=_rows(table, language),
    )


def terms(table: Table, language: Language) -> str:
    """What joining means: the length, the clock, the rules, and whether it is rated."""
    return lines(summary(table.setup, language), dotted(length_line(table, language), whether_rated(table, language)))


def length_line(table: Table, language: Language) -> str:
    together = language.duration(minutes(table) * MINUTE)
    if not (slow := seconds_if_slow(table)):
        return language.say("⏱️ About {time}", time=together)
    return language.say("⏱️ About {slow}, or {time} in one sitting", slow=language.roughly(slow), time=together)


def _waiting_for(table: Table, language: Language) -> str:
    may_start_at = guests_may_start_at(table)
    if may_start_at and (table.attention.absent_from(table.host_seat) or 0) <= now():
        return host_is_away(table, may_start_at, language)
    if table.yet_to_join and len(table.players) < SEATS[-1]:
        return language.say("Waiting for {names}.", names=language.listed(names(table.yet_to_join, language)))
    return ""


def host_is_away(table: Table, may_start_at: float, language: Language) -> str:
    say = language.say
    values = {"name": names(table.players, language)[table.host_seat], "time": at(may_start_at)}
    if may_start_at > now():
        return say("If {name} isn't here by {time}, a guest can **Start**.", **values)
    if is_slow(table):
        return say("Any guest can **Start**. {name} keeps their seat.", **values)
    if len(table.players) == SEATS[0]:
        return say("{name} isn't here. **Start** now plays the CPU instead.", **values)
    return say("{name} isn't here. Any guest can **Start** without them.", **values)


def _for_slow_play(table: Table, language: Language) -> str:
    say = language.say
    if not seconds_if_slow(table):
        return ""
    shorter = say("Three holes suit slow play.") if table.setup.holes > QUICK_HOLES or table.setup.rules.target else ""
    if table.place.has_bot:
        return sentences(shorter, say("Never online together? Try the daily round, or a league."))
    return sentences(shorter, say("Never online together? Try the daily round."))


def _rows(table: Table, language: Language) -> tuple[Row, ...]:
    say = language.say
    has_room = len(table.players) < SEATS[-1]
    start = say("Start") if len(table.players) >= SEATS[0] else say("Start with a CPU")
    first = (
        Button(say("Join"), str(ids.Join(table.id)), ButtonStyle.primary, has_room),
        Button(start, str(ids.Start(table.id)), ButtonStyle.secondary if table.yet_to_join else ButtonStyle.success),
    )
    second = [Button(say("Options"), str(ids.LobbyOptions(table.id))), Button(say("Leave"), str(ids.Unseat(table.id)))]
    if table.place is not Install.DM:
        second.insert(0, Button(say("Call players"), str(ids.CallPlayers(table.id)), enabled=has_room))
    return first, tuple(second)
