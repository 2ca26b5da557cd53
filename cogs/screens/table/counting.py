"""Whether a match is rated and, if not, why."""

from bot.tables.competition import Contest
from bot.tables.odds import Unrated, rates_cpus, why_unrated
from bot.tables.table import Table
from cogs.language import Language
from engine.match import Ending


def whether_rated(table: Table, language: Language) -> str:
    say = language.say
    match why_unrated(table):
        case Unrated.MODE if table.round.competition is Contest.STROKE_PLAY:
            return say("Unrated: only your strokes count, against the other entrants'.")
        case Unrated.MODE if table.round.is_daily:
            return say("Unrated: the daily round has its own board.")
        case Unrated.MODE:
            return say("Unrated: practice stays off the leaderboard.")
        case Unrated.CARD_VALUES:
            return say("Unrated: the card values are changed.")
        case Unrated.CPU_RULES:
            return say("Unrated: against CPUs, only standard Six-Card is rated.")
    if any(player.level for player in table.players) and not rates_cpus(table.setup.rules):
        return say("Rated, between the people only.")
    return say("Rated.")


def how_it_counted(table: Table, language: Language) -> str:
    """By what was stored, as an earlier release had other rules."""
    if table.match.ending is Ending.VOIDED or not table.outcome or was_removed(table):
        return ""
    if table.outcome.ratings:
        return language.say("Rated.")
    return whether_rated(table, language) if why_unrated(table) else language.say("Unrated.")


def was_removed(table: Table) -> bool:
    should_count = table.policy.is_counted and table.match.ending is not Ending.VOIDED
    return should_count and table.outcome is not None and not table.outcome.counts
