"""A grid's buttons. Each move keeps its position, so a second tap never lands on one that cannot be undone."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.tables.table import Table
from cogs.kit import ids
from cogs.kit.language import Language, marked, marked_in
from cogs.kit.screen import MOST_ROWS, Button, Row
from cogs.kit.words.deck import cards, no_card, short_rank
from cogs.tables.screens.public import move_button, pause_button
from cogs.tables.screens.scenes import top_discard
from engine.board import View
from engine.cards import GAP, Card, Slot
from engine.moves import DISCARD, DRAW, KNOCK, PASS, PUT_BACK, READY, SKIP, TAKE, Action, Move, flip, peek, swap

_BLANK = "\u2800"  # Discord trims ordinary spaces from a label.
_THIRD_OF_AN_EM = "\u2004"
_SLOTS = (
    (
        marked("Top left, {card}"),
        # Translators: The column is a number.
        marked("Top {column}, {card}"),
        marked("Top right, {card}"),
    ),
    (marked("Middle left, {card}"), marked("Middle {column}, {card}"), marked("Middle right, {card}")),
    (marked("Bottom left, {card}"), marked("Bottom {column}, {card}"), marked("Bottom right, {card}")),
)
_MIDDLES = (marked("Top middle, {card}"), marked("Centre, {card}"), marked("Bottom middle, {card}"))
_ON_A_CARD = {
    TAKE: (
        # Translators: The card is like K♠. Three such buttons must fit a phone.
        marked("Take {card}"),
        # Translators: The card is like "king of spades". There is room.
        marked_in("text mode", "Take {card}"),
    ),
    DISCARD: (marked("Discard {card}"), marked_in("text mode", "Discard {card}")),
}


def grid_buttons(table: Table, view: View, hinted: Move | None, language: Language) -> tuple[Row, ...]:
    board = view.board
    legal = view.legal_moves

    def button(label: str, move: Move) -> Button:
        made = move_button(table.id, label, move, board.position if move in legal else None)
        if move == hinted:
            return made._replace(style=ButtonStyle.success)
        return made._replace(style=ButtonStyle.danger) if move == KNOCK and made.enabled else made

    others = _other_buttons(table, view, language)
    rows = move_rows(view, button, language)
    turns = whole_turns(view, button, language)
    if len(turns) > 1 and len(rows) + 2 <= MOST_ROWS:
        return *rows, tuple(others[:3]), tuple(turns)
    return *rows, (*others[: 2 if turns else 3], *turns)


def whole_turns(view: View, button: Callable[[str, Move], Button], language: Language) -> list[Button]:
    """Pass and Knock, where the rules have them."""
    rules = view.board.rules
    # Translators: A verb: to do nothing on one's turn.
    passes = [button(language.say("Pass"), PASS)] if rules.pass_ else []
    knocks = [button(language.say("Knock"), KNOCK)] if rules.knock else []
    return passes + knocks


def move_rows(view: View, button: Callable[[str, Move], Button], language: Language) -> tuple[Row, ...]:
    """The cards, and under them every move but a pass or a knock. `button` makes one from its label and its move."""
    board = view.board
    legal = view.legal_moves
    say = language.say
    on_card = swap if view.held else peek if any(move.action is Action.PEEK for move in legal) else flip
    columns = board.rules.variant.columns
    grid = [button(_card_label(view, slot, language), on_card(slot)) for slot in range(len(view.grid))]
    # Take keeps its width when it is off, so that the button beside it stays where it is.
    take = _move_label(TAKE, top_discard(board), language) if TAKE in legal else say("Take") + 2 * _BLANK
    discard = _move_label(DISCARD, view.held, language) if DISCARD in legal else say("Discard")
    moves = (
        button(say("Skip"), SKIP) if SKIP in legal else button(say("Draw"), DRAW),
        button(say("Ready"), READY) if READY in legal else button(take, TAKE),
        button(say("Put back"), PUT_BACK) if PUT_BACK in legal else button(discard, DISCARD),
    )
    return *(tuple(grid[start : start + columns]) for start in range(0, len(grid), columns)), moves


def _other_buttons(table: Table, view: View, language: Language) -> list[Button]:
    """The buttons that are not moves, the most needed first, as a phone has room for three."""
    say = language.say
    if table.match.seats[view.seat].away:
        buttons = [Button(say("I'm back"), ids.MY_GRID(table.id), ButtonStyle.success)]
    else:
        buttons = [Button(say("Refresh"), ids.MY_GRID(table.id))]
    if table.pause.wanted_by and table.is_on_pause == (view.seat in table.pause.wanted_by):
        buttons.append(pause_button(table, language))
    if table.policy.has_hints:
        buttons.append(Button(say("Hint"), ids.HINT(table.id), enabled=len(view.choices) > 1))
    if table.policy.has_tips:
        buttons.append(Button(say("Skip practice"), ids.SKIP_PRACTICE(table.id)))
    return [
        *buttons,
        Button(say("Scores"), ids.SCORES(table.id)),
        Button(say("How to play"), ids.HOW_TO_PLAY(table.id)),
    ]


def _move_label(move: Move, card: Card | None, language: Language) -> str:
    short, spoken = _ON_A_CARD[move]
    return language.say(spoken if language.text_mode else short, card=cards(card, language))


def _card_label(view: View, slot: int, language: Language) -> str:
    card = view.grid[slot]
    variant = view.board.rules.variant
    if not language.text_mode:
        return _padded(card, variant.columns)
    row, column = divmod(slot, variant.columns)
    words = _SLOTS[_third(row, variant.rows)][_third(column, variant.columns)]
    if variant.columns == 3 and column == 1:
        words = _MIDDLES[_third(row, variant.rows)]
    return language.say(words, column=column + 1, card=cards(card, language) if card else no_card(card, language))


def _third(index: int, count: int) -> int:
    """0 for the first, 2 for the last, and 1 for any between."""
    return 0 if index == 0 else 2 if index == count - 1 else 1


def _padded(card: Slot, columns: int) -> str:
    """A card's label, padded so that the columns line up. Five across fit a phone only without their suits."""
    width = 3 if columns < 5 else 2
    if not card:
        return f"{'·' if card is GAP else '?'}{_THIRD_OF_AN_EM}".ljust(width + 1, _BLANK)
    return (str(card) if card.suit and columns < 5 else short_rank(card.rank)).ljust(width, _BLANK)
