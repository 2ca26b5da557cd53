"""What each picture of the table shows. It is built from a board or a view, never from a hole."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType

from bot.base.caller import Player
from bot.pictures.scene import NO_SCORE, Badge, Closeup, Hand, HoleEnd, Mark, Pile, Scene, Sheet, Spot
from bot.pictures.sheet import BAND
from cogs.kit.language import Language
from cogs.kit.screen import Picture
from cogs.kit.words.deck import cards
from cogs.kit.words.naming import drawn_names, names, plain_names
from cogs.kit.words.text import change, dotted, labelled, lines, sentences
from cogs.tables.screens.deeds import closing_moves
from cogs.tables.screens.described import described
from cogs.tables.screens.sums import terms_of
from engine.board import Board, Deed, Phase, View
from engine.cards import Card, Grid
from engine.match import HoleResult, Match
from engine.moves import DISCARD, DRAW, KNOCK, PASS, SKIP, TAKE, Move
from engine.scoring import is_strictly_lowest, working
from engine.seats import Seat

Players = tuple[Player, ...]
Departed = Mapping[int, Seat]
"""The seats that the CPU plays to the end, by number. They show no total, and only the holes that the person played."""

_NOBODY: Departed = MappingProxyType({})
_STOCK = Pile("", face_down=True)
_SPOTS = {
    DRAW: Spot.STOCK,
    TAKE: Spot.DISCARD,
    DISCARD: Spot.DISCARD,
    KNOCK: Spot.KNOCK,
    SKIP: Spot.SKIP,
    PASS: Spot.SKIP,
}
_working = lru_cache(2048)(working)


def tags_of(match: Match) -> tuple[str, ...]:
    return tuple(map(_tag, match.seats))


def departed_from(match: Match) -> Departed:
    """The seats of those who left. Those who are away count only once the match is over, as they may come back."""
    return {number: seat for number, seat in enumerate(match.seats) if seat.left or (seat.away and match.ending)}


def top_discard(board: Board) -> Card:
    """The card to show on the pile. A taken card stays there until it is swapped in, as it can still be put back."""
    return board.taken or board.discards[-1]


def board_picture(
    players: Players,
    board: Board,
    totals: Sequence[int],
    tags: Sequence[str] = (),
    view: View | None = None,
    *,
    language: Language,
    frames_each_seat: bool = False,
) -> Picture:
    """A hole in play. With a view, it is that seat's own picture."""
    events = board.events if frames_each_seat else board.events[-1:]
    framed = {event.seat: None if event.deed is Deed.CLEARED else event.place for event in events}
    grids = [view.grid if view and view.seat == seat else grid for seat, grid in enumerate(board.grids)]
    hands = []
    for seat, (name, grid) in enumerate(zip(drawn_names(players, language), grids, strict=True)):
        sums = _working(grid, board.rules)
        hands.append(
            Hand(
                name,
                language.number(totals[seat]) if board.number > 1 else "",
                grid,
                note=change(sums.total) if any(grid) else "",
                tag=(Badge.OUT if seat == board.out else "") + (tags[seat] if tags else ""),
                active=seat == board.turn and board.phase is not Phase.OPENING,
                dealer=seat == board.dealer and not view and not board.rules.variant.finisher_begins,
                moved=framed.get(seat),
                cancelled=sums.cancelled_places,
                private=_private(board, seat, grid),
            )
        )
    top = next(reversed(board.discards), None) if view and view.held else top_discard(board)
    piles = (_STOCK, Pile("", top))
    columns = board.rules.variant.columns
    heading = _on_the_pile(top, language)
    if not view:
        return _from_above(Scene(columns, tuple(hands), piles), players, heading, language)
    if view.held:
        heading = sentences(heading, language.say("In your hand: {card}.", card=cards(view.held, language)))
    (own, plain, bold), *others = _own_first(view.seat, players, hands, language)
    closeup = Closeup(columns, own, tuple(hand for hand, _, _ in others), piles, view.held)
    return described(closeup, heading, [(own, plain, bold), *others], columns, language)


def mistake_picture(
    players: Players, view: View, played: Move | None, better: Move, slot: int | None, language: Language
) -> Picture:
    """A seat's view with the better move marked, and any that was played. A better take also marks its `slot`."""
    picture = board_picture(players, view.board, view.totals, view=view, language=language)
    assert isinstance(picture.drawing, Closeup)
    marks = [Mark(_spot_of(played), is_better=False)] if played else []
    marks.append(Mark(_spot_of(better), is_better=True))
    if better == TAKE and slot is not None and not (played and slot == played.place):
        marks.append(Mark(slot, is_better=True))
    return picture._replace(drawing=picture.drawing._replace(marks=tuple(marks)))


def _spot_of(move: Move) -> int | Spot:
    return _SPOTS[move] if move.place is None else move.place


def result_picture(
    players: Players,
    results: Sequence[HoleResult],
    *,
    whole_sheet: bool = False,
    winners: frozenset[int] = frozenset(),
    language: Language,
    departed: Departed = _NOBODY,
) -> Picture:
    """The score sheet, over the last finished hole with every card up. With the whole sheet, it ends a match."""
    board = results[-1].board
    first = 0 if whole_sheet else max(0, len(results) - BAND)
    hands = [hand._replace(total="", won=False) for hand in _shown_down(players, results, departed, language)]
    sheet = _sheet(players, results, first, departed, language)._replace(winners=winners)
    scene = Scene(board.rules.variant.columns, tuple(hands), sheet=sheet)
    picture = _from_above(scene, players, _end_of(board, language), language)
    scores = sheet_picture(players, results, language, departed)
    moves = closing_moves(board, names(players, language), language) if whole_sheet else ""
    as_text = lines(moves, picture.as_text, scores.as_text if len(results) > 1 else "")
    return Picture(scene, sentences(scores.alt, picture.alt), as_text)


def own_result_picture(
    players: Players,
    results: Sequence[HoleResult],
    seat: int,
    language: Language,
    view: View,
    *,
    with_workings: bool = False,
    departed: Departed = _NOBODY,
) -> Picture:
    """The last finished hole, above the seat's `view` of the next."""
    board = results[-1].board
    columns = board.rules.variant.columns
    seats = _own_first(seat, players, _shown_down(players, results, departed, language), language)
    points = _working(board.grids[seat], board.rules).points
    workings = tuple(language.number(sum(points[column::columns])) for column in range(columns) if with_workings)
    fresh = Hand("", "", view.grid, private=_private(view.board, seat, view.grid))
    fresh = fresh._replace(cancelled=_working(view.grid, board.rules).cancelled_places)
    top = top_discard(view.board)
    finished = tuple(hand for hand, _, _ in seats)
    drawing = HoleEnd(columns, finished, fresh, view.board.number, (_STOCK, Pile("", top)), workings)
    past = described(drawing, "", seats, columns, language)
    # Translators: Heads the reader's new grid.
    yours = language.say("Your cards for hole {hole}", hole=view.board.number)
    coming = described(drawing, _on_the_pile(top, language), [(fresh, yours, f"**{yours}**")], columns, language)
    moves = closing_moves(board, names(players, language), language)
    alt = sentences(coming.alt, _end_of(board, language), past.alt)
    return Picture(drawing, alt, lines(moves, past.as_text, coming.as_text))


def sheet_picture(players: Players, results: Sequence[HoleResult], language: Language, departed: Departed) -> Picture:
    sheet = _sheet(players, results, 0, departed, language)
    say = language.say
    totals = [
        f"{name} {total}"
        for name, total in zip(plain_names(players, language), sheet.totals, strict=True)
        if total is not None
    ]
    # Translators: Heads each player's scores.
    rows = [say("Hole by hole:")]
    for seat, (name, total) in enumerate(zip(names(players, language), sheet.totals, strict=True)):
        scores = dotted(
            *(
                NO_SCORE if score is None else terms_of(result, seat).written(language)
                for result, score in zip(results, sheet.scores[seat], strict=True)
            )
        )
        if total is None:
            rows.append(labelled(name, scores, language))
        else:
            rows.append(say("{name}, total {total}: {scores}", name=name, total=language.number(total), scores=scores))
    alt = say("The score sheet. Totals: {totals}.", totals=language.with_commas(totals) or NO_SCORE)
    return Picture(Scene(sheet=sheet), alt, lines(*rows))


def _sheet(
    players: Players, results: Sequence[HoleResult], first: int, departed: Departed, language: Language
) -> Sheet:
    seats = range(len(players))
    shown = range(first, len(results))
    return Sheet(
        range(first + 1, len(results) + 1),
        drawn_names(players, language),
        scores=tuple(tuple(_own_score(results, hole, seat, departed) for hole in shown) for seat in seats),
        totals=tuple(None if seat in departed else _total(results, seat) for seat in seats),
        adjustments=tuple(tuple(_adjustment(results[hole], seat) for hole in shown) for seat in seats),
    )


def _own_score(results: Sequence[HoleResult], hole: int, seat: int, departed: Departed) -> int | None:
    if seat in departed and hole not in departed[seat].own_holes:
        return None
    return results[hole].scores[seat]


def _adjustment(result: HoleResult, seat: int) -> int:
    return result.scores[seat] - terms_of(result, seat).cards


def _total(results: Sequence[HoleResult], seat: int) -> int:
    return sum(result.scores[seat] for result in results)


def _shown_down(players: Players, results: Sequence[HoleResult], departed: Departed, language: Language) -> list[Hand]:
    board, scores = last = results[-1]
    hands = []
    for seat, name in enumerate(drawn_names(players, language)):
        grid = board.grids[seat]
        has_total = len(results) > 1 and seat not in departed
        hand = Hand(
            name,
            language.number(_total(results, seat)) if has_total else "",
            grid,
            tag=(Badge.OUT if seat == board.out else "") + (_tag(departed[seat]) if seat in departed else ""),
            cancelled=_working(grid, board.rules).cancelled_places,
        )
        if (score := _own_score(results, len(results) - 1, seat, departed)) is not None:
            terms = terms_of(last, seat)
            note = terms.written(language) if terms.has_extras else change(score)
            hand = hand._replace(note=note, won=is_strictly_lowest(scores, seat), score=change(score))
        hands.append(hand)
    return hands


def _tag(seat: Seat) -> str:
    return Badge.CPU if seat.level else Badge.LEFT if seat.left else Badge.AWAY if seat.away else ""


def _private(board: Board, seat: int, grid: Grid) -> frozenset[int]:
    return frozenset(slot for slot in board.face_down(seat) if grid[slot])


def _end_of(board: Board, language: Language) -> str:
    return language.say("The end of hole {hole}.", hole=board.number)


def _on_the_pile(top: Card | None, language: Language) -> str:
    return language.say("Top discard: {card}.", card=cards(top, language)) if top else ""


def _from_above(scene: Scene, players: Players, heading: str, language: Language) -> Picture:
    seats = zip(scene.hands, plain_names(players, language), names(players, language), strict=True)
    return described(scene, heading, seats, scene.columns, language)


def _own_first(seat: int, players: Players, hands: Sequence[Hand], language: Language) -> list[tuple[Hand, str, str]]:
    """Each hand with its plain and bold name, in playing order from this seat, which is named "Your cards"."""
    seats = list(zip(hands, plain_names(players, language), names(players, language), strict=True))
    # Translators: Heads the reader's own grid, in words.
    yours = language.say("Your cards")
    return [(hands[seat], yours, f"**{yours}**"), *seats[seat + 1 :], *seats[:seat]]
