"""The public message: the lobby, then the table, then the final scores."""

from functools import lru_cache

from discord import ButtonStyle

from bot.rules.setup import NO_CLOCK
from bot.tables.table import Status, Table
from cogs.kit import ids
from cogs.kit.language import Language, marked_in
from cogs.kit.screen import Button, Row, Screen
from cogs.kit.words.deck import cards
from cogs.kit.words.naming import names
from cogs.kit.words.text import lines, sentences
from cogs.tables.screens import commentary
from cogs.tables.screens.final import final_screen
from cogs.tables.screens.highlights import hole_highlight
from cogs.tables.screens.line import deal_me_in_button, who_is_next
from cogs.tables.screens.lobby import challenge_screen, lobby_screen
from cogs.tables.screens.scenes import board_picture, departed_from, result_picture, sheet_picture, tags_of, top_discard
from engine.board import Phase
from engine.moves import DRAW, TAKE, Move


def my_grid_button(table: Table, language: Language) -> Button:
    return Button(language.say("My grid"), ids.MY_GRID(table.id), ButtonStyle.success)


@lru_cache(4096)
def pause_button(table: Table, language: Language) -> Button:
    label = language.say("Play on") if table.is_on_pause else language.say("Pause")
    return Button(label, ids.SET_PAUSE(table.id, not table.is_on_pause))


@lru_cache(4096)
def move_button(table_id: int, label: str, move: Move, seen: str | None) -> Button:
    """A move's button. Without `seen` it is disabled, and its id stays the same, so it needs no edit at each move."""
    style = ButtonStyle.primary if seen else ButtonStyle.secondary
    return Button(label, ids.MAKE_MOVE(table_id, seen or "", move), style, bool(seen))


def table_screen(table: Table, language: Language) -> Screen:
    """A table's public screen. It stays the same while a card is in hand, which spares an edit on every turn."""
    if table.started is None:
        return lobby_screen(table, language) if table.challenged is None else challenge_screen(table, language)
    if table.status is Status.FINISHED:
        return final_screen(table, language)
    prompt = lines(_prompt(table, language), commentary.pause_note(table, language), who_is_next(table, language))
    return as_all_see_it(table, language)._replace(prompt=prompt, rows=_buttons(table, language))


def as_all_see_it(table: Table, language: Language) -> Screen:
    """A match in play: the last moves and the picture, with nothing to press."""
    match = table.match
    if match.board.phase is Phase.OPENING and match.results:
        title = commentary.result_title(table, language)
        text = lines(commentary.hole_result(table, language), hole_highlight(table, language))
        picture = result_picture(table.players, match.results, language=language, departed=departed_from(match))
    else:
        title = commentary.title(table, language)
        text = commentary.recent(table, language)
        picture = board_picture(table.players, match.board, match.totals, tags_of(match), language=language)
    return Screen(text, title, picture)


def scores_screen(table: Table, language: Language) -> Screen:
    results = table.match.results
    say = language.say
    rows = ((Button(say("How to play"), ids.HOW_TO_PLAY(table.id)), Button(say("Fair deal"), ids.SEED(table.id))),)
    if not results:
        return Screen(say("No hole has been scored yet."), say(marked_in("heading", "Scores")), rows=rows)
    title = language.plural("Scores after {n} hole", "Scores after {n} holes", len(results))
    picture = sheet_picture(table.players, results, language, departed_from(table.match))
    return Screen("", title, picture, rows=rows)


def _prompt(table: Table, language: Language) -> str:
    match = table.match
    players = names(table.players, language)
    say = language.say
    board = match.board
    if pause := commentary.why_paused(table, language):
        return sentences(pause, say("Press **My grid** to play on."))
    if board.phase is Phase.OPENING:
        way_in = "" if match.results else say("Press **My grid**.")
        return sentences(way_in, commentary.waiting(table, language))
    turn = say("It's {name}'s turn.", name=players[board.turn])
    return commentary.warning(board, players, language) + turn + commentary.time_left(table, language)


def _buttons(table: Table, language: Language) -> tuple[Row, ...]:
    match = table.match
    say = language.say
    is_opening = match.board.phase is Phase.OPENING
    turn = None if is_opening or match.seats[match.board.turn].level else table.turn
    take = say("Take") if is_opening else say("Take {card}", card=cards(top_discard(match.board), language))
    moves = (
        my_grid_button(table, language),
        move_button(table.id, say("Draw"), DRAW, turn),
        move_button(table.id, take, TAKE, turn),
    )
    others = [Button(say("Scores"), ids.SCORES(table.id)), deal_me_in_button(table, language)]
    if table.setup.clock != NO_CLOCK or table.pause.wanted_by:
        others.append(pause_button(table, language))
    return moves, tuple(others)
