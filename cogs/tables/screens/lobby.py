"""A lobby or a challenge, and whether its match will be rated."""

from dataclasses import replace

from discord import ButtonStyle

from bot.base.caller import Player
from bot.base.times import MINUTE, now
from bot.base.venue import Install
from bot.rules.setup import NO_CLOCK, QUICK_HOLES
from bot.tables.clock import guests_may_start_at, is_slow
from bot.tables.competition import Contest
from bot.tables.length import minutes, seconds_if_slow
from bot.tables.odds import Unrated, rates_cpus, why_unrated
from bot.tables.table import Status, Table
from cogs.kit import ids
from cogs.kit.language import Language, marked_in
from cogs.kit.screen import Button, Row, Screen
from cogs.kit.words.naming import names, names_with_levels
from cogs.kit.words.text import at, dated, dotted, lines, mentions, sentences
from cogs.rules.screens.words import summary, variant_name
from engine.match import Ending
from engine.rules import SEATS


def whether_rated(table: Table, language: Language) -> str:
    say = language.say
    match why_unrated(table):
        case Unrated.MODE if table.competition.kind is Contest.STROKE_PLAY:
            return say("Unrated: only your strokes count, against the other entrants'.")
        case Unrated.MODE if table.competition.is_daily:
            return say("Unrated: the daily round has its own board.")
        case Unrated.MODE:
            return say("Unrated: practice stays off the leaderboard.")
        case Unrated.CARD_VALUES:
            return say("Unrated: the card values are changed.")
        case Unrated.CPU_RULES if len(table.players) < SEATS[0]:
            return say("Rated, between the people only.")
        case Unrated.CPU_RULES:
            return say("Unrated: against CPUs, only standard Six-Card is rated.")
    if any(player.level for player in table.players) and not rates_cpus(table.setup.rules):
        return say("Rated, between the people only.")
    return say("Rated.")


def how_it_counted(table: Table, language: Language) -> str:
    """Say whether a past match was rated. It goes by the stored result, as an earlier release had other rules."""
    if table.match.ending is Ending.VOIDED or not table.outcome or was_removed(table):
        return ""
    if table.outcome.ratings:
        return language.say("Rated.")
    return whether_rated(table, language) if why_unrated(table) else language.say("Unrated.")


def was_removed(table: Table) -> bool:
    should_count = table.policy.is_counted and table.match.ending is not Ending.VOIDED
    return should_count and table.outcome is not None and not table.outcome.counts


def lobby_screen(table: Table, language: Language) -> Screen:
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
    can_be_stalled = table.setup.clock == NO_CLOCK or not table.install.has_bot
    return lines(
        summary(table.setup, language),
        dotted(length_line(table, language), _room(table, language), whether_rated(table, language)),
        language.say("Whoever holds it up for a week loses.") if can_be_stalled and table.policy.is_counted else "",
    )


def _room(table: Table, language: Language) -> str:
    """How many can play, where the rules have cards for fewer than usual."""
    most = table.setup.rules.most_seats
    return language.plural("Up to {n} player", "Up to {n} players", most) if most < SEATS[-1] else ""


def length_line(table: Table, language: Language) -> str:
    together = language.duration(minutes(table) * MINUTE)
    if not (slow := seconds_if_slow(table)):
        return language.say("⏱️ About {time}", time=together)
    return language.say("⏱️ About {slow}, or {time} in one sitting", slow=language.roughly(slow), time=together)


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


def challenge_screen(table: Table, language: Language) -> Screen:
    say = language.say
    if table.status is not Status.LOBBY or not table.challenged:
        return Screen(say("This challenge is closed, at no cost to anyone."))
    challenge = say(
        "⛳ {opponent}, {name} challenges you to **{game}**!",
        opponent=mentions([table.challenged]),
        name=names(table.players, language)[0],
        game=variant_name(table.setup.rules.variant.name, language),
    )
    as_accepted = replace(table, players=(*table.players, Player(table.challenged)))
    answers = (
        Button(say("Accept"), ids.ACCEPT(table.id), ButtonStyle.success),
        Button(say("Decline"), ids.DECLINE(table.id)),
    )
    others = (
        Button(say("How to play"), ids.HOW_TO_PLAY(table.id)),
        Button(say(marked_in("call it off", "Cancel")), ids.CANCEL(table.id)),
    )
    return Screen(
        lines(challenge, terms(as_accepted, language)),
        footer=say("Declining costs nothing. Open until {time}.", time=dated(table.closes_at)),
        rows=(answers, others),
        pings=(table.challenged,),
    )


def _waiting_for(table: Table, language: Language) -> str:
    may_start_at = guests_may_start_at(table)
    if may_start_at and (table.attention.absent_from(table.host_seat) or 0) <= now():
        return host_is_away(table, may_start_at, language)
    if table.yet_to_join and not table.is_full:
        return language.say("Waiting for {names}.", names=language.listed(names(table.yet_to_join, language)))
    return ""


def _for_slow_play(table: Table, language: Language) -> str:
    say = language.say
    if not seconds_if_slow(table):
        return ""
    shorter = say("Three holes suit slow play.") if table.setup.holes > QUICK_HOLES or table.setup.rules.target else ""
    if table.install.has_bot:
        return sentences(shorter, say("Never online together? Try the daily round, or a league."))
    return sentences(shorter, say("Never online together? Try the daily round."))


def _rows(table: Table, language: Language) -> tuple[Row, ...]:
    say = language.say
    has_room = not table.is_full
    start = say("Start") if len(table.players) >= SEATS[0] else say("Start with a CPU")
    first = (
        Button(say("Join"), ids.JOIN(table.id), ButtonStyle.primary, has_room),
        Button(start, ids.START(table.id), ButtonStyle.secondary if table.yet_to_join else ButtonStyle.success),
    )
    second = [Button(say("Options"), ids.LOBBY_OPTIONS(table.id)), Button(say("Leave"), ids.UNSEAT(table.id))]
    if table.install is not Install.DM:
        second.insert(0, Button(say("Call players"), ids.CALL_PLAYERS(table.id), enabled=has_room))
    return first, tuple(second)
