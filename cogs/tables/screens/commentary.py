"""What has happened at the table, in words. The public table and the private grids share it."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from bot.tables.clock import is_deserted
from bot.tables.mode import Mode
from bot.tables.table import Mark, Table
from cogs.kit.language import Language, marked
from cogs.kit.words.deck import cards
from cogs.kit.words.naming import names
from cogs.kit.words.text import dotted, lines, relative, sentences, when
from cogs.tables.screens.deeds import tell, tell_own
from cogs.tables.screens.sums import terms_of
from engine.board import Board, Deed, Event
from engine.match import Match

MOVES_TOLD = 3
CAP_WARNING_ROUNDS = 3

_MODES = {Mode.PRACTICE: marked("Practice"), Mode.GUIDED: marked("Practice"), Mode.DAILY: marked("Daily round")}


def title(table: Table, language: Language) -> str:
    match = table.match
    if target := match.rules.target:
        hole = language.say("Hole {hole} · Up to {target}", hole=match.board.number, target=target)
    else:
        hole = language.say("Hole {hole} of {holes}", hole=match.board.number, holes=match.holes)
    return dotted(hole, _mode(table, language))


def result_title(table: Table, language: Language) -> str:
    return dotted(language.say("Hole {hole} is over", hole=len(table.match.results)), _mode(table, language))


def _mode(table: Table, language: Language) -> str:
    return language.say(_MODES[table.mode]) if table.mode in _MODES else ""


def recent(table: Table, language: Language) -> str:
    """The last few moves or, before the first, who deals."""
    match = table.match
    players = names(table.players, language)
    say = language.say
    board = match.board
    if board.events:
        return lines(*(tell(event, players, language) for event in board.events[-min(board.seats, MOVES_TOLD) :]))
    dealer = players[board.dealer]
    leader = players[board.turn]
    if board.highest_begins:
        return say("Whoever turns up the highest sum plays first.")
    if board.rules.variant.finisher_begins:
        return say("{leader} plays first.", leader=leader)
    if board.number > 1:
        return say("{dealer} deals, and {leader} plays first.", dealer=dealer, leader=leader)
    card = cards(match.dealer_draw[-1][board.dealer], language)
    return say("{dealer} cut {card} to deal, and {leader} plays first.", dealer=dealer, card=card, leader=leader)


def latest(table: Table, seat: int, language: Language) -> str:
    """Tell the last turn, if it was another seat's. Text mode, with no picture, tells every turn since this seat's."""
    board = table.match.board
    players = names(table.players, language)
    newest_first = list(
        takewhile(lambda e: e.seat != seat or e.stand_in or e.deed is Deed.RESHUFFLED, board.events[::-1])
    )
    if not language.text_mode:
        newest_first = list(takewhile(lambda event: event.seat == board.events[-1].seat, newest_first))
    own = _own_turn(board, seat) if table.is_duel else []  # The reply comes too soon for it to have been seen.
    return sentences(
        *(tell_own(event, language) for event in own),
        *(tell(event, players, language) for event in reversed(newest_first)),
    )


def _own_turn(board: Board, seat: int) -> list[Event]:
    """The events of a seat's last turn, if the person played it."""
    moves = [event for event in board.events if event.deed is not Deed.RESHUFFLED]
    turns = [list(turn) for mover, turn in groupby(moves, lambda event: event.seat) if mover == seat]
    return [event for turn in turns[-1:] for event in turn if not event.stand_in]


def who_went_out(table: Table, language: Language) -> str:
    """Say who went out on the last finished hole, and what that cost or earned."""
    last = table.match.results[-1]
    if (seat := last.board.out) is None:
        return language.say("Nobody went out in time.")
    name = names(table.players, language)[seat]
    terms = terms_of(last, seat)
    if not terms.has_extras:
        return language.say("{name} went out.", name=name)
    score = terms.written(language)
    if terms.is_doubled:
        return language.say("{name} went out without beating everyone, so it doubles: {score}.", name=name, score=score)
    if terms.penalty:
        return language.say("{name} went out, and took a penalty: {score}.", name=name, score=score)
    return language.say("{name} went out, and earned a bonus: {score}.", name=name, score=score)


def how_it_ended(table: Table, language: Language) -> str:
    """Who went out on the last finished hole, unless the flag in its picture says it all."""
    last = table.match.results[-1]
    is_plain = last.board.out is not None and not terms_of(last, last.board.out).has_extras
    return "" if is_plain else who_went_out(table, language)


def own_result(table: Table, seat: int, language: Language) -> str:
    match = table.match
    last = match.results[-1]
    rivals = [total for other, total in _contenders(match).items() if other != seat]
    gap = match.totals[seat] - min(rivals, default=0)
    is_out = last.board.out == seat
    score = language.number(last.scores[seat]) if is_out else terms_of(last, seat).written(language)
    if not rivals:
        standing = language.say("You scored {score}.", score=score)
    elif gap < 0:
        standing = language.say("You scored {score}, and lead by {gap}.", score=score, gap=-gap)
    elif gap > 0:
        standing = language.say("You scored {score}, and trail by {gap}.", score=score, gap=gap)
    else:
        standing = language.say("You scored {score}, and share the lead.", score=score)
    return sentences(standing, how_it_ended(table, language))


def hole_result(table: Table, language: Language) -> str:
    match = table.match
    players = names(table.players, language)
    board = match.results[-1].board
    return lines(
        who_went_out(table, language),
        *(tell(event, players, language) for event in board.events[-1:]),
        who_leads(table, language),
    )


def who_leads(table: Table, language: Language) -> str:
    """Say who has the lowest total, once a hole has been scored."""
    if not table.match.results:
        return ""
    players = names(table.players, language)
    totals = _contenders(table.match)
    lowest = min(totals.values())
    leaders = language.listed(players[seat] for seat, total in totals.items() if total == lowest)
    return language.say("In the lead: {names}, on {score}.", names=leaders, score=language.number(lowest))


def _contenders(match: Match) -> dict[int, int]:
    """The totals of those who have not left, by seat. A leaver places last, however well the CPU plays for them."""
    return {seat: total for seat, total in enumerate(match.totals) if not match.seats[seat].left}


def warning(board: Board, players: Sequence[str], language: Language) -> str:
    """A line that warns of the last turn or the turn cap, with its line break, or nothing."""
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


def time_left(table: Table, language: Language) -> str:
    """The turn's countdown, with a space before it so that it can follow a sentence, or nothing."""
    return f" ⏱️\xa0{relative(table.deadline)}" if table.deadline else ""


def why_paused(table: Table, language: Language) -> str:
    if table.locked:
        return language.say("⏸️ Paused, as I couldn't post here. A player's next click resumes it.")
    return language.say("⏸️ Paused, as everyone is away.") if is_deserted(table) else ""


def pause_note(table: Table, language: Language, reader: int | None = None) -> str:
    """What stands in the way of the usual clock. `reader` is the seat whose grid it is on."""
    say = language.say
    players = names(table.players, language)
    asking = language.listed(players[seat] for seat in table.pause.wanted_by if seat in table.match.people)
    ends = when(table.pause.until or 0)
    if table.is_on_pause and table.pause.first_back_at:
        return say(
            "⏸️ The pause ends {when}, or once all have pressed **Play on**. Not back yet: {names}.",
            when=ends,
            names=asking,
        )
    if table.is_on_pause:
        return say("⏸️ The pause ends {when}. **Play on** ends it within a day, or at once if all press it.", when=ends)
    if asking and reader in table.pause.wanted_by:
        return say("⏸️ You asked for a pause. `/golf pause` takes that back.")
    if asking:
        return say(
            "⏸️ Asking for a pause: {names}. **Pause** agrees to up to a week. Anyone can end it, with a day's notice.",
            names=asking,
        )
    return say("⏱️ Turns have 24 hours until everyone is back.") if Mark.EASED in table.marks else ""


def waiting(table: Table, language: Language) -> str:
    """Say whom the opening is waiting for."""
    players = names(table.players, language)
    awaited = language.listed(players[seat] for seat in table.match.waiting_for)
    return language.say("Waiting for {names}.", names=awaited) + time_left(table, language)
