"""A position to solve on the grid's own buttons: a puzzle, or a mistake that is tried again."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.base.caller import Player
from bot.coaching.puzzles import Progress
from bot.coaching.solving import Posed
from bot.tables.table import Table
from cogs.coaching.screens.review import better_move
from cogs.hints.advice import move_and_reason
from cogs.hints.moves import made
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Row, Screen, Tone
from cogs.kit.words.deck import cards
from cogs.kit.words.naming import names
from cogs.kit.words.text import bold, dotted, lines, sentences
from cogs.tables.screens import commentary
from cogs.tables.screens.grid_buttons import move_rows, whole_turns
from cogs.tables.screens.scenes import board_picture, mistake_picture
from engine.ai.coach import Mistake
from engine.board import Phase, View
from engine.moves import Move


def puzzle_screen(posed: Posed, reader: Player, mark: Mistake | None, language: Language) -> Screen:
    """A puzzle, with its answer once it has a `mark`. Rivals have no names, as the match may be another server's."""
    say = language.say
    puzzle, progress = posed
    view = puzzle.view
    players = tuple(reader if seat == view.seat else Player() for seat in range(view.board.seats))
    source = say("From one of your matches") if puzzle.is_own else ""
    is_back = puzzle.tries > 0 and not mark
    heading = dotted("🧩 " + bold(say("Puzzle")), say("You missed this one before") if is_back else source)
    screen = _position(view, players, mark, lambda move: ids.ANSWER(puzzle.id, puzzle.tries, move), language)
    screen = screen._replace(text=heading, footer=_in_a_row(progress, language))
    if not mark:
        return screen
    if mark.cost:
        screen = screen._replace(footer=dotted(say("This one will come back later"), screen.footer))
    onward = Button(say("Next puzzle"), ids.NEXT_PUZZLE(), ButtonStyle.primary)
    return screen._replace(rows=(*screen.rows, (onward,)))


def retry_screen(
    table: Table, page: int, view: View, mark: Mistake | None, language: Language, *, has_next: bool = False
) -> Screen:
    say = language.say
    screen = _position(view, table.players, mark, lambda move: ids.RETRY_MOVE(table.id, page, move), language)
    heading = dotted(bold(say("Mistake {number}", number=page + 1)), say("Hole {hole}", hole=view.board.number))
    buttons = [Button(say("Back"), ids.OVERVIEW(table.id))]
    if has_next:
        buttons.insert(0, Button(say("Next mistake"), ids.TRY_AGAIN(table.id, page + 1), ButtonStyle.primary))
    return screen._replace(text=heading, rows=(*screen.rows, tuple(buttons)))


def _position(
    view: View, players: tuple[Player, ...], mark: Mistake | None, id_of: Callable[[Move], str], language: Language
) -> Screen:
    rows = _rows(view, mark, id_of, language)
    if not mark:
        picture = board_picture(players, view.board, view.totals, view=view, language=language)
        return Screen(picture=picture, prompt=_question(view, players, language), tone=Tone.ACT, rows=rows)
    wrong = mark.played if mark.cost else None
    picture = mistake_picture(players, view, wrong, mark.better.move, mark.better.facts.place, language)
    return Screen(picture=picture, prompt=_verdict(mark, language), rows=rows)


def _question(view: View, players: tuple[Player, ...], language: Language) -> str:
    say = language.say
    in_hand = ""
    if view.held:
        card = cards(view.held, language)
        in_hand = say("You took {card}.", card=card) if view.board.taken else say("You drew {card}.", card=card)
    warning = commentary.warning(view.board, names(players, language), language)
    return warning + sentences(in_hand, say("**What's the best move?**"))


def _verdict(mark: Mistake, language: Language) -> str:
    view, played, hint, cost = mark
    if not cost:
        return sentences(language.say("✅ **Right!**"), move_and_reason(view, hint, language))
    wrong = language.say("❌ **That costs {cost} strokes.**", cost=language.number(cost, 1))
    return lines(sentences(wrong, made(view, played, language)), better_move(mark, language))


def _rows(view: View, mark: Mistake | None, id_of: Callable[[Move], str], language: Language) -> tuple[Row, ...]:
    """The move buttons. They stay after the answer, so that a second tap cannot land on the button that comes next."""

    def button(label: str, move: Move) -> Button:
        is_open = move in view.choices and not mark
        style = ButtonStyle.primary if is_open else ButtonStyle.secondary
        if mark and move == mark.played:
            style = ButtonStyle.danger if mark.cost else ButtonStyle.success
        elif mark and mark.cost and move == mark.better.move:
            style = ButtonStyle.success
        return Button(label, id_of(move), style, is_open)

    *grid, moves = move_rows(view, button, language)
    if view.board.phase is Phase.CHOOSING and (turns := whole_turns(view, button, language)):
        moves = (*moves[:2], *turns)  # With no card in hand, there is none to discard.
    return *grid, moves


def _in_a_row(progress: Progress, language: Language) -> str:
    if not progress.best_run:
        return ""
    return language.say("Right in a row: {run} (best {best})", run=progress.run, best=progress.best_run)
