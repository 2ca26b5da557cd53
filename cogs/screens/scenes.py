"""The table's picture, with its alt text and its stand-in as text. Built from a board or a view, never a hole."""

from collections.abc import Sequence
from functools import lru_cache

from bot.pictures.scene import Hand, Pile, Scene, Sheet
from bot.pictures.sheet import BAND
from bot.tables.table import Player
from cogs.language import ENGLISH, Language
from cogs.screen import Picture
from cogs.screens.words import cards, dotted, drawn_names, lines, names, plain_names, sentences
from engine.board import Board, Phase, View
from engine.cards import Card
from engine.match import HoleResult, Match
from engine.notation import format_grid
from engine.scoring import hole_bonus, working

Players = tuple[Player, ...]

_working = lru_cache(2048)(working)


def tags_of(match: Match, language: Language = ENGLISH) -> tuple[str, ...]:
    say = language.say
    return tuple(
        say("CPU") if s.level else say("LEFT") if s.left else say("AWAY") if s.away else "" for s in match.seats
    )


def top_discard(board: Board) -> Card:
    """A taken card is shown on the pile until it is placed, as it can still be put back."""
    return board.taken or board.discards[-1]


def board_picture(
    players: Players,
    board: Board,
    totals: Sequence[int],
    tags: Sequence[str] = (),
    view: View | None = None,
    marked: int | None = None,
    language: Language = ENGLISH,
) -> Picture:
    """A hole in play. With a view, it adds what only that seat knows, and `marked` frames one of its cards."""
    last = next((event for event in board.events[-1:] if marked is None), None)
    grids = [view.grid if view and view.seat == seat else grid for seat, grid in enumerate(board.grids)]
    hands, say, number = [], language.say, language.number
    for seat, (name, grid) in enumerate(zip(drawn_names(players, language), grids, strict=True)):
        sums = _working(grid, board.rules)
        hands.append(
            Hand(
                name,
                number(totals[seat]) if board.number > 1 else "",
                grid,
                note=say("showing {score}", score=number(sums.total)) if any(grid) else "",
                tag=say("OUT") if seat == board.out else tags[seat] if tags else "",
                active=seat == board.turn and board.phase is not Phase.OPENING,
                dealer=seat == board.dealer,
                moved=last.place if last and last.seat == seat else marked if view and view.seat == seat else None,
                cancelled=sums.cancelled_places,
                private=frozenset(place for place in board.face_down(seat) if grid[place]),
            )
        )
    drawn = view.held if view and board.phase is Phase.DRAWN else None
    stock, top = Pile(say("You drew"), drawn) if drawn else Pile(say("Stock"), face_down=True), top_discard(board)
    scene = Scene(board.rules.variant.columns, tuple(hands), (stock, Pile(say("Discard"), top)))
    return _described(scene, players, say("Top discard: {card}.", card=cards(top, language)), language)


def result_picture(
    players: Players, results: Sequence[HoleResult], *, whole_sheet: bool = False, language: Language = ENGLISH
) -> Picture:
    """The last finished hole with every card up, over the score sheet."""
    board, scores = results[-1]
    hands = tuple(
        Hand(
            name,
            language.number(sum(result.scores[seat] for result in results)),
            board.grids[seat],
            note=_hole_score(board, seat, scores[seat], language),
            tag=language.say("OUT") if seat == board.out else "",
            cancelled=_working(board.grids[seat], board.rules).cancelled_places,
        )
        for seat, name in enumerate(drawn_names(players, language))
    )
    first = 0 if whole_sheet else max(0, len(results) - BAND)
    scene = Scene(board.rules.variant.columns, hands, sheet=_sheet(players, results, first, language))
    return _described(scene, players, language.say("The end of hole {hole}.", hole=board.number), language)


def sheet_picture(players: Players, results: Sequence[HoleResult], language: Language = ENGLISH) -> Picture:
    sheet = _sheet(players, results, 0, language)
    totals = [f"{name} {total}" for name, total in zip(plain_names(players, language), sheet.totals, strict=True)]
    rows = zip(names(players, language), sheet.scores, strict=True)
    as_text = lines(*(f"{name}: {dotted(*map(language.number, scores))}" for name, scores in rows))
    alt = language.say("The score sheet. Totals: {totals}.", totals=", ".join(totals))
    return Picture(Scene(sheet=sheet), alt, as_text)


def _sheet(players: Players, results: Sequence[HoleResult], first: int, language: Language) -> Sheet:
    rows = list(zip(*(result.scores for result in results), strict=True))
    holes, shown, totals = range(first + 1, len(results) + 1), tuple(row[first:] for row in rows), tuple(map(sum, rows))
    return Sheet(holes, drawn_names(players, language), shown, totals, language.say("Hole"), language.say("Total"))


def _hole_score(board: Board, seat: int, score: int, language: Language) -> str:
    bare, shown = [_working(grid, board.rules).total for grid in board.grids], language.number(score)
    bonus = hole_bonus(bare, seat, board.out, board.rules)
    if score - bonus != bare[seat]:
        if bonus:
            return language.say("{score}: penalty, bonus", score=shown)
        return language.say("{score} with penalty", score=shown)
    if bonus or _working(board.grids[seat], board.rules).bonus:
        return language.say("{score} with bonus", score=shown)
    return language.say("{score} this hole", score=shown)


@lru_cache(256)
def _described(scene: Scene, players: Players, heading: str, language: Language) -> Picture:
    alt, as_text = [heading], [heading]
    for hand, plain, bold in zip(scene.hands, plain_names(players, language), names(players, language), strict=True):
        grid = cards(format_grid(hand.grid, scene.columns), language)
        figures = ", ".join(filter(None, [hand.note, hand.total and language.say("total {score}", score=hand.total)]))
        alt.append(f"{plain}: {grid} ({figures})." if figures else f"{plain}: {grid}.")
        as_text.append(sentences("▶" if hand.active else "", bold, f"`{grid}`", figures))
    return Picture(scene, sentences(*alt), lines(*as_text))
