"""What has happened at the table, in words. The public table and the private grids share it."""

from collections.abc import Sequence

from bot.tables.mode import Mode
from bot.tables.table import Table
from cogs.language import ENGLISH, Language, marked
from cogs.screens.words import cards, dotted, lines, names, relative
from engine.board import Board, Deed, Event
from engine.shuffle import seed_hash

MOVES_TOLD = 3
CAP_WARNING_ROUNDS = 3

_DEEDS = {
    Deed.DREW_AND_SWAPPED: marked("{name} drew {placed} and swapped it for {discarded}."),
    Deed.TOOK_AND_SWAPPED: marked("{name} took {placed} and swapped it for {discarded}."),
    Deed.DISCARDED: marked("{name} drew {discarded} and discarded it."),
    Deed.FLIPPED: marked("{name} turned up {placed}."),
    Deed.KNOCKED: marked("{name} knocked."),
    Deed.RESHUFFLED: marked("The stock ran out, so the discards were shuffled into a new one."),
}
_HIDDEN_DEEDS = _DEEDS | {
    Deed.DREW_AND_SWAPPED: marked("{name} drew a card and swapped it for {discarded}."),
    Deed.TOOK_AND_SWAPPED: marked("{name} took the discard and swapped it for {discarded}."),
}
_MODES = {Mode.PRACTICE: marked("Practice"), Mode.DAILY: marked("Daily round")}


def tell(event: Event, players: Sequence[str], language: Language = ENGLISH) -> str:
    name = players[event.seat]
    return language.say(
        (_DEEDS if event.placed else _HIDDEN_DEEDS)[event.deed],
        name=language.say("🤖 The CPU, for {name},", name=name) if event.stand_in else name,
        placed=cards(event.placed, language),
        discarded=cards(event.discarded, language),
    )


def title(table: Table, language: Language = ENGLISH) -> str:
    match = table.match
    if target := match.rules.target:
        hole = language.say("Hole {hole} · Up to {target}", hole=match.board.number, target=target)
    else:
        hole = language.say("Hole {hole} of {holes}", hole=match.board.number, holes=match.holes)
    return dotted(hole, _mode(table, language))


def result_title(table: Table, language: Language = ENGLISH) -> str:
    return dotted(language.say("Hole {hole} is over", hole=len(table.match.results)), _mode(table, language))


def _mode(table: Table, language: Language) -> str:
    return language.say(_MODES[table.mode]) if table.mode in _MODES else ""


def recent(table: Table, language: Language = ENGLISH) -> str:
    """The last few moves or, before the first, who deals."""
    match, players, say = table.match, names(table.players, language), language.say
    board = match.board
    if board.events:
        return lines(*(tell(event, players, language) for event in board.events[-min(board.seats, MOVES_TOLD) :]))
    deal = say("{dealer} deals, and {leader} plays first.", dealer=players[board.dealer], leader=players[board.turn])
    if board.number > 1:
        return deal
    first, *again = (
        ", ".join(f"{players[seat]} {cards(card, language)}" for seat, card in drawn.items())
        for drawn in match.dealer_draw
    )
    return lines(
        say("Draw for dealer (king high): {draws}.", draws=first),
        *(say("Tied, so again: {draws}.", draws=draws) for draws in again),
        deal,
    )


def hole_result(table: Table, language: Language = ENGLISH) -> str:
    match, players, say = table.match, names(table.players, language), language.say
    board, scores = match.results[-1]

    def lowest(figures: Sequence[int]) -> dict[str, str]:
        seats = [seat for seat, figure in enumerate(figures) if figure == min(figures)]
        return {"names": language.listed(players[seat] for seat in seats), "score": language.number(min(figures))}

    return lines(
        say("Nobody went out in time.") if board.out is None else say("{name} went out.", name=players[board.out]),
        *(say("Last move: {sentence}", sentence=tell(event, players, language)) for event in board.events[-1:]),
        say("Lowest on the hole: {names}, with {score}.", **lowest(scores)),
        say("In the lead: {names}, on {score}.", **lowest(match.totals)) if len(match.results) > 1 else "",
    )


def warning(board: Board, players: Sequence[str], language: Language = ENGLISH) -> str:
    """A line of its own, or nothing."""
    if board.out is not None:
        return language.say("⚠️ **Last turn!** {name} went out.", name=players[board.out]) + "\n"
    if board.rounds_left > CAP_WARNING_ROUNDS:
        return ""
    rounds_left = language.plural(
        "⚠️ **{n} round left** before the hole is scored as it stands.",
        "⚠️ **{n} rounds left** before the hole is scored as it stands.",
        board.rounds_left,
    )
    return rounds_left + "\n"


def time_left(table: Table, language: Language = ENGLISH) -> str:
    """Follows another sentence on its line."""
    return " " + language.say("Time runs out {when}.", when=relative(table.deadline)) if table.deadline else ""


def waiting(table: Table, language: Language = ENGLISH) -> str:
    """Whom the opening is waiting for."""
    players = names(table.players, language)
    awaited = language.listed(players[seat] for seat in table.match.waiting_for)
    return language.say("Waiting for {names}.", names=awaited) + time_left(table, language)


def seed_line(table: Table, language: Language = ENGLISH) -> str:
    """The promise that the deals were fixed in advance, and once they are no secret, the proof."""
    if table.is_secret:
        return "\n" + language.say("Fair-deal hash: {hash}", hash=seed_hash(table.seed))
    return "\n" + language.say("Fair-deal seed: {seed}", seed=table.seed.hex())
