"""What a grid tells its owner to do now, or whom they are waiting for."""

from bot.tables.table import Table
from cogs.kit.language import Language
from cogs.kit.words.deck import cards
from cogs.kit.words.naming import names
from cogs.kit.words.text import bold, relative, sentences
from cogs.rules.screens.house_rules import sentence
from cogs.tables.screens import commentary
from cogs.tables.screens.scenes import top_discard
from engine.board import Board, Phase, View
from engine.moves import KNOCK, SKIP


def prompt(table: Table, view: View, language: Language) -> str:
    board = view.board
    players = names(table.players, language)
    say = language.say
    is_away = table.match.seats[view.seat].away
    if pause := commentary.why_paused(table, language):
        return sentences(pause, say("Press **I'm back** to play on.") if is_away else "")
    if is_away:
        return say("You're away, so the CPU is playing for you. Press **I'm back** to take over.")
    warning = commentary.warning(board, players, language)
    if view.legal_moves:
        return warning + _task(view, language) + commentary.time_left(table, language)
    if board.phase is Phase.OPENING:
        awaited = language.listed(players[seat] for seat in board.waiting_for)
        steps_in = say("The CPU plays for them {when}.", when=relative(table.deadline)) if table.deadline else ""
        return sentences(say("Waiting for {names}.", names=awaited), steps_in)
    if board.out == view.seat:
        return say("You went out! It's {name}'s last turn.", name=players[board.turn])
    if board.seats > 2 and (board.turn + 1) % board.seats == view.seat:
        turn = say("It's {name}'s turn. You're next.", name=players[board.turn])
    else:
        turn = say("It's {name}'s turn.", name=players[board.turn])
    return warning + turn + commentary.time_left(table, language)


def _task(view: View, language: Language) -> str:
    board = view.board
    say = language.say
    held = cards(view.held, language)
    match board.phase:
        case Phase.OPENING:
            return _opening_task(view, language)
        case Phase.DRAWN:
            task = say("**You drew {card}.** Swap it for a card, or discard it.", card=held)
            return sentences(task, _last_card(view, language))
        case Phase.TAKEN:
            task = say("**You took {card}.** Swap it for a card.", card=held)
            return sentences(task, _last_card(view, language))
        case Phase.FLIPPING if SKIP in view.legal_moves:
            return sentences(say("**Turn up a card**, or skip."), _last_card(view, language))
        case Phase.FLIPPING:
            return say("**Turn up one of your cards.**")
    return sentences(
        say("**Your turn.** Draw, or take {card}.", card=cards(top_discard(board), language)),
        say("Or turn up a card.") if board.rules.flip_as_turn else "",
        say("Or pass.") if board.rules.pass_ else "",
        say("Or knock, to end the hole with the cards you have.") if KNOCK in view.legal_moves else "",
        _last_card(view, language) if board.rules.flip_as_turn else "",
    )


def _opening_task(view: View, language: Language) -> str:
    board = view.board
    rules = board.rules
    say = language.say
    if owed := board.flips_owed(view.seat):
        task = _flipping_task(owed, board, language)
    elif owed := board.peeks_owed(view.seat):
        task = language.plural("**Look at {n} face-down card.**", "**Look at {n} face-down cards.**", owed)
    else:
        task = say("**Press Ready** for hole {hole}.", hole=board.number)
    secret = say("Only you can see your bottom row.") if rules.peek == "row" else ""
    return sentences(task, secret)


def _flipping_task(owed: int, board: Board, language: Language) -> str:
    rules = board.rules
    if owed < rules.opening_flips:
        return language.plural("**Turn up {n} more card.**", "**Turn up {n} more cards.**", owed)
    if rules.opening_shape != "any":
        return bold(sentence("opening_shape", rules.opening_shape, language))
    if board.number == 1:
        return language.plural("**Turn up any {n} card.**", "**Turn up any {n} cards.**", owed)
    return language.plural(
        "**Turn up any {n} card** for hole {hole}.",
        "**Turn up any {n} cards** for hole {hole}.",
        owed,
        hole=board.number,
    )


def _last_card(view: View, language: Language) -> str:
    """Warn of the moves that would go out, and of what that can cost."""
    board = view.board
    rules = board.rules
    if board.out is not None or len(board.face_down(view.seat)) > 1:
        return ""
    must_flip = board.phase is Phase.DRAWN and not rules.may_skip_flip(1)
    if not view.held:
        warning = language.say("If you turn up your last card, you go out.")
    elif must_flip and rules.hides_swaps:
        warning = language.say("You go out if you discard this.")
    elif must_flip:
        warning = language.say("You go out if you discard this, or swap it for your last face-down card.")
    elif rules.hides_swaps:
        return ""
    else:
        warning = language.say("If you swap your last face-down card, you go out.")
    penalty = rules.settings["finisher_penalty"]
    return sentences(warning, "" if penalty == "none" else sentence("finisher_penalty", penalty, language))
