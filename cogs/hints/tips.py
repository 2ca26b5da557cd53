"""A guided practice: the rules as they come up, the coach's move at each decision of the first hole, and its score.

It is played under the standard rules of Six-Card Golf or Number Golf, which the lessons take for granted.
"""

from functools import lru_cache

from cogs.hints.advice import move_and_reason
from cogs.kit.language import Language, marked
from cogs.kit.words.deck import cards
from cogs.kit.words.text import added, lines
from engine.ai import coach
from engine.board import Board, Phase, View
from engine.scoring import working

_LESSONS = {
    1: marked("🎓 Two of a rank in a column score 0."),
    3: marked("🎓 You go out when all your cards are face up. The others then have one last turn."),
}
"""The lessons, by the number of the player's turn. Nobody can go out before their fourth."""
_LESSONS_WHERE_COLUMNS_LEAVE = {
    1: marked("🎓 Three equal cards in a column leave your grid, and score nothing."),
    2: marked("🎓 If you discard the card you drew, you must turn up one of yours."),
    3: marked("🎓 You go out when all your cards are face up. The others then have one last turn."),
    4: marked("🎓 Go out only if you'll beat everyone. If you don't, a score above 0 doubles."),
}

_hint = lru_cache(512)(coach.hint)
"""The coach's hint, cached, as a grid is drawn on the event loop at every edit."""


def tip(view: View, language: Language) -> str:
    """The coach's move and its reason. There is none in the opening, where any card will do and a lesson is shown."""
    if not _is_guided(view) or view.board.phase is Phase.OPENING:
        return ""
    return f"💡 {move_and_reason(view, _hint(view), language)}"


def lesson(view: View, language: Language) -> str:
    """The rule to teach now, if any. Each comes at a moment that every hole has, so a first hole teaches them all."""
    board = view.board
    if not _is_guided(view) or view.held:
        return ""
    if board.phase is Phase.OPENING:
        return language.say("🎓 Lowest score wins: swap high cards for low.")
    if board.out is not None:
        return language.say("🎓 After this turn, all your cards are turned up and counted.")
    turn = board.turns_played // board.seats + 1
    lessons = _LESSONS_WHERE_COLUMNS_LEAVE if board.rules.sets == "leave" else _LESSONS
    return language.say(lessons[turn]) if turn in lessons else ""


def _is_guided(view: View) -> bool:
    return view.board.number == 1 and bool(view.legal_moves)


def score_explained(board: Board, seat: int, language: Language) -> str:
    """A grid's score, pair by pair. It is for a grid of two rows."""
    grid = board.grids[seat]
    columns = board.rules.variant.columns
    say = language.say
    sums = working(grid, board.rules)
    told = [say("🎓 Hole 1 is over. You scored {score}:", score=language.number(sums.total))]
    for column in range(columns):
        top, bottom = (cards(card, language) for card in grid[column::columns])
        if column in sums.cancelled_places:
            told.append(say("{top} and {bottom} are a pair: **0**", top=top, bottom=bottom))
        else:
            points = sums.points[column::columns]
            written = f"{added(points, language)} = **{language.number(sum(points))}**"
            told.append(say("{top} and {bottom}: {sum}", top=top, bottom=bottom, sum=written))
    return lines(*told)
