"""The private grid: the table, one line that says what to do now, and the cards as buttons."""

from collections.abc import Iterator
from functools import lru_cache

from discord import ButtonStyle

from bot.tables.table import Status, Table
from cogs import ids
from cogs.language import ENGLISH, Language, marked
from cogs.screen import Button, Row, Screen, Tone
from cogs.screens import commentary
from cogs.screens.coach import advice
from cogs.screens.final import final_screen
from cogs.screens.rule_words import card_values_line
from cogs.screens.scenes import board_picture, result_picture, tags_of, top_discard
from cogs.screens.table import move_button
from cogs.screens.words import cards, lines, names, sentences
from engine.ai.coach import Hint
from engine.board import Phase, View
from engine.cards import Card
from engine.moves import DISCARD, DRAW, KNOCK, PUT_BACK, READY, SKIP, TAKE, Move, flip, swap
from engine.rules import Rules

Aside = Hint | str
"""A hint, or a word on why a click changed nothing."""

_OTHER_MOVES = {READY: marked("Ready"), PUT_BACK: marked("Put back"), SKIP: marked("Skip"), KNOCK: marked("Knock")}
_BLANK = "\u2800"  # Discord trims ordinary spaces from a label.
_THIRD_OF_AN_EM = "\u2004"


def grid_screen(table: Table, seat: int, aside: Aside | None = None, language: Language = ENGLISH) -> Screen:
    if table.status is Status.FINISHED:
        return final_screen(table, language)
    match = table.match
    if match.seats[seat].left:
        return Screen(language.say("You left this match, and a CPU player has your seat."))
    view = match.view(seat)
    if match.results and seat in view.board.opening:
        title, text = commentary.result_title(table, language), commentary.hole_result(table, language)
        picture, footer = result_picture(table.players, match.results, language=language), ""
    else:
        title, text = commentary.title(table, language), commentary.recent(table, language)
        # The card in hand is only in the words, so that drawing it does not make a phone load a new picture.
        tags, without_card = tags_of(match, language), view._replace(held=None)
        picture = board_picture(table.players, view.board, view.totals, tags, without_card, language=language)
        footer = _crib(match.rules, not match.results, language)
    if not table.policy.is_public and view.board.position == "1.0":
        text += commentary.seed_line(table, language)
    prompt = lines(_prompt(table, view, language), *_notes(table, view, aside, language))
    rows = _buttons(table, view, aside.move if isinstance(aside, Hint) else None, language)
    return Screen(text, title, picture, prompt, footer, Tone.ACT if view.legal_moves else Tone.WAIT, rows)


def _prompt(table: Table, view: View, language: Language) -> str:
    board, players, say = view.board, names(table.players, language), language.say
    if table.match.seats[view.seat].away:
        return say("You're away, so the CPU is playing for you. Press **I'm back** to take over.")
    warning = commentary.warning(board, players, language)
    if view.legal_moves:
        return warning + _task(view, language) + commentary.time_left(table, language)
    if board.phase is Phase.OPENING:
        return sentences(say("You're ready."), commentary.waiting(table, language))
    if board.out == view.seat:
        return say("You went out! It's {name}'s last turn.", name=players[board.turn])
    if (board.turn + 1) % board.seats == view.seat:
        return warning + say("It's {name}'s turn. You're next.", name=players[board.turn])
    return warning + say("It's {name}'s turn.", name=players[board.turn])


def _notes(table: Table, view: View, aside: Aside | None, language: Language) -> Iterator[str]:
    seat = table.match.seats[view.seat]
    if aside:
        yield f"💡 {advice(view, aside, language)}" if isinstance(aside, Hint) else f"*{aside}*"
    if seat.missed and not seat.away:
        yield language.say("⏱️ You ran out of time, so the CPU played for you. Miss another turn, and it takes over.")
    if table.match.may_stop(view.seat):
        yield language.say("Everyone else has left. Play on, or stop at no cost with `/golf leave`.")


def _task(view: View, language: Language) -> str:
    board, say, held = view.board, language.say, cards(view.held, language)
    match board.phase:
        case Phase.OPENING:
            return _opening_task(view, language)
        case Phase.DRAWN:
            task = say("## You drew {card}\nSwap it for one of your cards below, or discard it.", card=held)
            return sentences(task, _last_card(view, language))
        case Phase.TAKEN:
            task = say("## You took {card}\nSwap it for one of your cards below.", card=held)
            return sentences(task, _last_card(view, language))
        case Phase.FLIPPING if SKIP in view.legal_moves:
            return say("**Turn up a card**, or skip.")
        case Phase.FLIPPING:
            return say("**Turn up one of your cards.**")
    return sentences(
        say("**Your turn.** Draw from the stock, or take {card}.", card=cards(top_discard(board), language)),
        say("Or turn up a card.") if board.rules.flip_as_turn else "",
        say("Or knock, to end the hole with the cards you have.") if KNOCK in view.legal_moves else "",
    )


def _opening_task(view: View, language: Language) -> str:
    rules, owed = view.board.rules, view.board.flips_owed(view.seat)
    dealt = language.say("**Hole {hole} is dealt.**", hole=view.board.number)
    if rules.variant.hidden_hands:
        return sentences(dealt, language.say("Only you can see your bottom row. Press **Ready**."))
    if not rules.opening_flips:
        return sentences(dealt, language.say("Press **Ready**."))
    if owed < rules.opening_flips:
        return language.plural("**Turn up {n} more card.**", "**Turn up {n} more cards.**", owed)
    return sentences(dealt, language.plural("Turn up any {n} card below.", "Turn up any {n} cards below.", owed))


def _last_card(view: View, language: Language) -> str:
    if view.board.out is None and len(view.board.face_down(view.seat)) == 1:
        return language.say("Swapping your last **?** goes out, which ends the hole.")
    return ""


@lru_cache(256)
def _crib(rules: Rules, is_first_hole: bool, language: Language) -> str:
    say, variant = language.say, rules.variant
    sets = say("A pair in a column scores 0.") if variant.rows == 2 else say("Three of a rank in a column score 0.")
    if is_first_hole:
        ends = say("Knock to end the hole.") if variant.hidden_hands else say("Turn up all your cards to end the hole.")
        sets = sentences(say("Fewest strokes wins."), ends, sets)
    return lines(sets, card_values_line(rules, language))


def _buttons(table: Table, view: View, hinted: Move | None, language: Language) -> tuple[Row, ...]:
    board, legal, say = view.board, view.legal_moves, language.say

    def button(label: str, move: Move) -> Button:
        made = move_button(table, label, move, board.position if move in legal else None)
        if move == hinted:
            return made._replace(style=ButtonStyle.success)
        return made._replace(style=ButtonStyle.danger) if move == KNOCK else made

    on_card = swap if view.held else flip
    columns = board.rules.variant.columns
    grid = [button(_card_label(card, columns), on_card(place)) for place, card in enumerate(view.grid)]
    discard = say("Discard {card}", card=cards(view.held, language)) if DISCARD in legal else say("Discard")
    third = next((button(say(label), move) for move, label in _OTHER_MOVES.items() if move in legal), None)
    take = say("Take {card}", card=cards(top_discard(board), language)) if TAKE in legal else say("Take")
    if table.match.seats[view.seat].away:
        refresh = Button(say("I'm back"), str(ids.MyGrid(table.id)), ButtonStyle.success)
    else:
        refresh = Button(say("Refresh"), str(ids.MyGrid(table.id)))
    if table.policy.has_hints:
        middle = Button(say("Hint"), str(ids.Hint(table.id)), enabled=len(view.choices) > 1)
    else:
        middle = Button(say("Scores"), str(ids.Scores(table.id)))
    return (
        *(tuple(grid[start : start + columns]) for start in range(0, len(grid), columns)),
        (button(say("Draw"), DRAW), button(take, TAKE), third or button(discard, DISCARD)),
        (refresh, middle, Button(say("How to play"), str(ids.HowToPlay(table.id)))),
    )


def _card_label(card: Card | None, columns: int) -> str:
    """Padded to about one width, so that the columns line up. Five across have no room to spare on a phone."""
    width = 3 if columns < 5 else 2
    if card is None:
        return f"?{_THIRD_OF_AN_EM}".ljust(width + 1, _BLANK)
    return (str(card) if card.suit else "JK").ljust(width, _BLANK)
