"""The private grid: the table, one line that says what to do now, and the cards as buttons."""

from functools import lru_cache

from discord import ButtonStyle

from bot.tables.table import Mode, Status, Table
from cogs.screen import Button, Row, Screen, Tone, button_id
from cogs.screens import commentary
from cogs.screens.coach import advice
from cogs.screens.final import final_screen
from cogs.screens.rule_words import card_values_line
from cogs.screens.scenes import board_picture, result_picture, tags_of, top_discard
from cogs.screens.table import move_button
from cogs.screens.words import count, names
from engine.ai.coach import Hint
from engine.board import Phase, View
from engine.cards import Card
from engine.moves import DISCARD, DRAW, KNOCK, PUT_BACK, READY, SKIP, TAKE, Move, flip, swap
from engine.rules import Rules

Aside = Hint | str
"""A hint, or a word on why a click changed nothing."""

_BLANK = "\u2800"  # Discord trims ordinary spaces from a label.
_THIRD_OF_AN_EM = "\u2004"


def grid_screen(table: Table, seat: int, aside: Aside | None = None) -> Screen:
    if table.status is Status.FINISHED:
        return final_screen(table)
    match = table.match
    if match.seats[seat].left:
        return Screen("You left this match, and a CPU player has your seat.")
    view = match.view(seat)
    if match.results and seat in view.board.opening:
        title, text = commentary.result_title(table), commentary.hole_result(table)
        picture, footer = result_picture(table.players, match.results), ""
    else:
        title, text = commentary.title(table), commentary.recent(table)
        # The card in hand is only in the words, so that drawing it does not make a phone load a new picture.
        picture = board_picture(table.players, view.board, view.totals, tags_of(match), view._replace(held=None))
        footer = _crib(match.rules, is_first_hole=not match.results)
    prompt = _prompt(table, view)
    if isinstance(aside, Hint):
        prompt += f"\n💡 {advice(view, aside)}"
    elif aside:
        prompt += f"\n*{aside}*"
    if match.seats[seat].missed and not match.seats[seat].away:
        prompt += "\n⏱️ You ran out of time, so the CPU played for you. Miss another turn, and it takes over."
    if match.may_stop(seat):
        prompt += "\nEveryone else has left. Play on, or stop at no cost with `/golf leave`."
    if table.mode is Mode.DAILY and view.board.position == "1.0":
        text += commentary.seed_line(table)
    rows = _buttons(table, view, aside.move if isinstance(aside, Hint) else None)
    return Screen(text, title, picture, prompt, footer, Tone.ACT if view.legal_moves else Tone.WAIT, rows)


def _prompt(table: Table, view: View) -> str:
    board, players = view.board, names(table.players)
    if table.match.seats[view.seat].away:
        return "You're away, so the CPU is playing for you. Press **I'm back** to take over."
    if view.legal_moves:
        return commentary.warning(board, players) + _task(view) + commentary.time_left(table)
    if board.phase is Phase.OPENING:
        return f"You're ready. {commentary.waiting(table)}"
    if board.out == view.seat:
        return f"You went out! It's {players[board.turn]}'s last turn."
    is_next = (board.turn + 1) % board.seats == view.seat
    return f"{commentary.warning(board, players)}It's {players[board.turn]}'s turn." + " You're next." * is_next


def _task(view: View) -> str:
    board, rules = view.board, view.board.rules
    match board.phase:
        case Phase.OPENING if rules.variant.hidden_hands:
            return f"**Hole {board.number} is dealt.** Only you can see your bottom row. Press **Ready**."
        case Phase.OPENING if not rules.opening_flips:
            return f"**Hole {board.number} is dealt.** Press **Ready**."
        case Phase.OPENING if (owed := board.flips_owed(view.seat)) < rules.opening_flips:
            return f"**Turn up {count(owed, 'more card', 'more cards')}.**"
        case Phase.OPENING:
            cards = count(rules.opening_flips, "card", "cards")
            return f"**Hole {board.number} is dealt.** Turn up any {cards} below."
        case Phase.DRAWN:
            return f"## You drew {view.held}\nSwap it for one of your cards below, or discard it.{_last_card(view)}"
        case Phase.TAKEN:
            return f"## You took {view.held}\nSwap it for one of your cards below.{_last_card(view)}"
        case Phase.FLIPPING:
            return "**Turn up a card**, or skip." if SKIP in view.legal_moves else "**Turn up one of your cards.**"
    task = f"**Your turn.** Draw from the stock, or take {top_discard(board)}."
    task += " Or turn up a card." * rules.flip_as_turn
    return task + " Or knock, to end the hole with the cards you have." * (KNOCK in view.legal_moves)


def _last_card(view: View) -> str:
    goes_out = view.board.out is None and len(view.board.face_down(view.seat)) == 1
    return " Swapping your last **?** goes out, which ends the hole." * goes_out


@lru_cache(256)
def _crib(rules: Rules, is_first_hole: bool) -> str:
    sets = "A pair in a column scores 0." if rules.variant.rows == 2 else "Three of a rank in a column score 0."
    ends = "Knock to end the hole." if rules.variant.hidden_hands else "Turn up all your cards to end the hole."
    return f"{f'Fewest strokes wins. {ends} ' * is_first_hole}{sets}\n{card_values_line(rules)}"


def _buttons(table: Table, view: View, hinted: Move | None) -> tuple[Row, ...]:
    board, legal = view.board, view.legal_moves

    def button(label: str, move: Move) -> Button:
        made = move_button(table, label, move, board.position if move in legal else None)
        if move == hinted:
            return made._replace(style=ButtonStyle.success)
        return made._replace(style=ButtonStyle.danger) if move == KNOCK else made

    on_card = swap if view.held else flip
    columns = board.rules.variant.columns
    cards = [button(_card_label(card, columns), on_card(place)) for place, card in enumerate(view.grid)]
    third = next(
        (
            button(label, move)
            for label, move in (("Ready", READY), ("Put back", PUT_BACK), ("Skip", SKIP), ("Knock", KNOCK))
            if move in legal
        ),
        button(f"Discard {view.held}" if DISCARD in legal else "Discard", DISCARD),
    )
    take = f"Take {top_discard(board)}" if TAKE in legal else "Take"
    if table.match.seats[view.seat].away:
        refresh = Button("I'm back", button_id("grid", table.id), ButtonStyle.success)
    else:
        refresh = Button("Refresh", button_id("grid", table.id))
    if table.mode is Mode.PRACTICE:
        middle = Button("Hint", button_id("hint", table.id), enabled=len(view.choices) > 1)
    else:
        middle = Button("Scores", button_id("scores", table.id))
    return (
        *(tuple(cards[start : start + columns]) for start in range(0, len(cards), columns)),
        (button("Draw", DRAW), button(take, TAKE), third),
        (refresh, middle, Button("How to play", button_id("howto", table.id))),
    )


def _card_label(card: Card | None, columns: int) -> str:
    """Padded to about one width, so that the columns line up. Five across have no room to spare on a phone."""
    width = 3 if columns < 5 else 2
    if card is None:
        return f"?{_THIRD_OF_AN_EM}".ljust(width + 1, _BLANK)
    return (str(card) if card.suit else "JK").ljust(width, _BLANK)
