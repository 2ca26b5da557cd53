"""The private grid: what just happened, what to do now, the table from one's own seat, and the cards as buttons."""

from collections.abc import Iterator
from functools import lru_cache

from bot.base.times import HOUR, now
from bot.tables import play
from bot.tables.table import Status, Table
from cogs.hints.advice import advice
from cogs.hints.tips import lesson, score_explained, tip
from cogs.kit.language import Language
from cogs.kit.screen import Screen, Tone
from cogs.kit.words.deck import cards
from cogs.kit.words.text import at, dotted, lines
from cogs.rules.screens.house_rules import house_rules, in_play
from cogs.rules.screens.words import special_values
from cogs.tables.screens import commentary
from cogs.tables.screens.final import final_screen
from cogs.tables.screens.grid_buttons import grid_buttons
from cogs.tables.screens.highlights import hole_highlight
from cogs.tables.screens.prompt import prompt
from cogs.tables.screens.scenes import board_picture, departed_from, own_result_picture, tags_of
from engine.ai.coach import Hint
from engine.board import View
from engine.rules import Rules

DAILY_WARNING = 3 * HOUR

Aside = Hint | str
"""A hint, or a word on why a click changed nothing."""


def grid_screen(table: Table, seat: int, aside: Aside | None, language: Language) -> Screen:
    if table.status is Status.FINISHED:
        return final_screen(table, language)
    match = table.match
    if match.seats[seat].left:
        return Screen(language.say("You left this match, and a CPU player has your seat."))
    view = match.view(seat)
    if match.results and seat in view.board.opening:
        news = _result(table, seat, language)
        is_lesson = _is_first_lesson(table)
        picture = own_result_picture(
            table.players, match.results, seat, language, view, with_workings=is_lesson, departed=departed_from(match)
        )
    else:
        news = dotted(commentary.title(table, language), "" if view.held else commentary.latest(table, seat, language))
        picture = board_picture(
            table.players,
            view.board,
            view.totals,
            tags_of(match),
            view,
            language=language,
            frames_each_seat=table.is_duel,
        )
    return Screen(
        news,
        picture=picture,
        prompt=lines(prompt(table, view, language), *_notes(table, view, aside, language)),
        footer=_small_print(table, view, language),
        tone=Tone.ACT if view.legal_moves else Tone.WAIT,
        rows=grid_buttons(table, view, aside.move if isinstance(aside, Hint) else None, language),
    )


def _is_first_lesson(table: Table) -> bool:
    return table.policy.has_tips and len(table.match.results) == 1


def _result(table: Table, seat: int, language: Language) -> str:
    if _is_first_lesson(table) and table.match.rules.variant.rows == 2:
        return score_explained(table.match.results[0].board, seat, language)
    heading = dotted(commentary.result_title(table, language), commentary.own_result(table, seat, language))
    return lines(heading, hole_highlight(table, language))


def _notes(table: Table, view: View, aside: Aside | None, language: Language) -> Iterator[str]:
    seat = table.match.seats[view.seat]
    if table.policy.has_tips:
        yield lesson(view, language)
    if aside:
        yield f"💡 {advice(view, aside, language)}" if isinstance(aside, Hint) else f"*{aside}*"
    elif table.policy.has_tips:
        yield tip(view, language)
    if not view.board.rules.remember and view.grid != view.board.grids[view.seat]:
        yield language.say("🧠 Remember your face-down cards: they're hidden once you move.")
    if seat.missed and not seat.away:
        yield language.say("⏱️ You ran out of time, so the CPU played for you. Miss another turn, and it takes over.")
    yield commentary.pause_note(table, language, view.seat)
    if play.may_stop(table, view.seat):
        yield language.say("Everyone else has left. Play on, or stop with `/golf leave`: you place first either way.")


def _small_print(table: Table, view: View, language: Language) -> str:
    ends_at = table.competition.ends_at
    if ends_at and ends_at < now() + DAILY_WARNING:
        return language.say("⚠️ Finish by {time}.", time=at(ends_at))
    is_ending = view.board.out is not None or len(view.board.face_down(view.seat)) == 1  # A warning needs the room.
    return "" if view.board.opening or is_ending else _crib(view.board.rules, language)


@lru_cache(256)
def _crib(rules: Rules, language: Language) -> str:
    """What a card's face does not tell."""
    groups = special_values(rules).items()
    values = (f"{'/'.join(cards(r, language) for r in ranks)}:\xa0{language.number(value)}" for value, ranks in groups)
    surprises = {name: text for name, text in rules.differences.items() if name in ("wild", "lines")}
    leaving = {"sets": "leave"} if rules.sets == "leave" else {}
    return dotted(*values, *house_rules(in_play(rules, surprises | leaving), language))
