"""One line on something rare, or nothing. Only people are praised."""

from itertools import accumulate

from bot.tables.table import Table
from cogs.kit.language import Language
from cogs.kit.words.naming import names
from engine.match import Ending, Match

COMEBACK_PER_CARD = 3


def hole_highlight(table: Table, language: Language) -> str:
    """Praise a person's first hole below zero in this match."""
    *earlier, last = table.match.results
    for seat in sorted(_present(table.match), key=last.scores.__getitem__):
        if last.scores[seat] < 0 and all(result.scores[seat] >= 0 for result in earlier):
            name = names(table.players, language)[seat]
            score = language.number(last.scores[seat])
            return language.say("🦅 Below zero! {name} scored {score} on the hole.", name=name, score=score)
    return ""


def match_highlight(table: Table, winners: frozenset[int], language: Language) -> str:
    match = table.match
    players = names(table.players, language)
    if match.ending is not Ending.PLAYED_OUT or not winners:
        return ""
    if table.outcome and table.outcome.bests:
        return language.plural(
            "⭐ A personal best over {n} hole for {names}!",
            "⭐ A personal best over {n} holes for {names}!",
            len(match.results),
            names=language.listed(players[seat] for seat in sorted(table.outcome.bests)),
        )
    for seat in _present(match):
        if seat in winners and (behind := _most_behind(match, seat)) >= COMEBACK_PER_CARD * match.rules.variant.size:
            return language.plural(
                "📈 What a comeback! {name} was {n} stroke behind.",
                "📈 What a comeback! {name} was {n} strokes behind.",
                behind,
                name=players[seat],
            )
    return hole_highlight(table, language)


def _present(match: Match) -> list[int]:
    return [seat for seat in match.people if not match.seats[seat].away]


def _most_behind(match: Match, seat: int) -> int:
    """The most that a seat trailed by after any hole, among those who stayed to the end."""
    stayed = [number for number, other in enumerate(match.seats) if not other.gone]
    running = {number: list(accumulate(result.scores[number] for result in match.results)) for number in stayed}
    return max(own - theirs for other in stayed for own, theirs in zip(running[seat], running[other], strict=True))
