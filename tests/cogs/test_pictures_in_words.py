"""Whatever a picture shows is in the words that take its place, on every screen that has one."""

import re
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

import discord
import pytest

import cogs
from bot.boards.figures import Form, Handicap, Rivalry, Stats, Streak
from bot.boards.leaderboard import By, Line, Page, Period, Query
from bot.boards.ratings import Rating
from bot.clubhouse.news import SeasonEnded
from bot.coaching.puzzles import Progress, Puzzle
from bot.coaching.reviewing import Study
from bot.coaching.solving import Posed
from bot.coaching.tour import Score, ladder
from bot.history import replay
from bot.pictures.faces import Ladder
from bot.pictures.scene import Badge, Closeup, Hand, HoleEnd, Lesson, PlayerCard, Podium, Scene, Spot
from bot.tables.mode import Mode
from cogs.boards.screens.leaderboard import leaderboard_screen
from cogs.clubhouse.screens.news import news_screen
from cogs.coaching.screens.puzzle import puzzle_screen
from cogs.coaching.screens.review import overview_screen, review_screen
from cogs.coaching.screens.tour import tour_screen
from cogs.hints.moves import slot_name
from cogs.history.screens import past_match_screen, replay_screen
from cogs.kit.delivery.payload import Parcel
from cogs.kit.language import ENGLISH, choices, language_for
from cogs.kit.words.deck import cards
from cogs.kit.words.text import lines
from cogs.rules.screens.how_to_play import rules_screen
from cogs.stats.screens import stats_screen
from cogs.tables.screens.deeds import tell
from cogs.tables.screens.described import described
from cogs.tables.screens.final import final_screen
from cogs.tables.screens.grid import grid_screen
from cogs.tables.screens.public import scores_screen, table_screen
from cogs.tournaments.screens.public import tournament_screen
from cogs.tournaments.screens.standings import standings_screen
from engine.ai import coach
from engine.ai.coach import BestMove, Review, hint, verdict
from engine.match import Entry
from engine.moves import DRAW, KNOCK, READY, flip, swap
from engine.notation import parse_rows
from engine.rules import Rules
from engine.seats import Level
from engine.variants import VARIANTS
from tests.engine.ai.positions import position
from tests.support.known_tables import ADA, BO, CY, DI, ED, FLO, dealt
from tests.support.known_tournaments import OPEN, after_rounds, begun

ALOUD = ENGLISH.in_text_mode
PUZZLE = Puzzle(1, position("Q 3 ? / ? ? ?", "4 5 ? / ? ? ?", "K 5 ? / ? ? ?", discards="Q"), is_own=False)
BADGES = {Badge.AWAY: "away", Badge.LEFT: "left", Badge.OUT: "went out"}
SPOTS = {
    Spot.STOCK: ("drew", "drawing"),
    Spot.DISCARD: ("took|discarded", "take|taking|discarding"),
    Spot.KNOCK: ("knocked", "knocking"),
}


def next_entry(table):
    """Everyone swaps each face-down card in turn, or soon knocks."""
    board = table.match.board
    seat = board.waiting_for[0]
    slot = board.face_down(seat)[0]
    wanted = (swap(slot), KNOCK if board.turns_played > 2 else DRAW, DRAW, flip(slot), READY)
    return Entry(seat, next(move for move in wanted if move in board.legal_moves(seat)))


@cache
def match_of(variant, *players):
    """The table after each move of two holes."""
    tables = [dealt(*players, rules=Rules.of(variant), holes=2)]
    while not tables[-1].match.ending:
        tables.append(tables[-1].after([next_entry(tables[-1])]))
    return tables


def entries_of(tables):
    return tuple(map(next_entry, tables[:-1]))


def match():
    return match_of("six", ADA, BO, CY)


def grids():
    guided = (replace(table, mode=Mode.GUIDED) for table in match_of("six", ADA, BO))
    return [grid_screen(table, 1, None, ALOUD) for table in (*match(), *match_of("four", ADA, BO), *guided)]


def replays():
    frames = replay.frames(match()[0].match, entries_of(match()))
    yield past_match_screen(match()[-1], "back", ALOUD, is_own=True)
    yield from (replay_screen(match()[-1], frames, index, ALOUD) for index in range(len(frames)))


def review():
    tables = match_of("four", ADA, BO)
    return review_screen(tables[-1], coach.review(tables[0].match, entries_of(tables), 0), 0, ALOUD)


def overview():
    table = match()[-1]
    best = BestMove(PUZZLE.view, hint(PUZZLE.view), 1)
    return overview_screen(table, Study(Review(1, 0, (), 0), best), ALOUD)


def puzzles():
    marks = (None, *(verdict(PUZZLE.view, move) for move in PUZZLE.view.choices))
    return [puzzle_screen(Posed(PUZZLE, Progress()), ADA, each, ALOUD) for each in marks]


def card():
    forms = [Form("six", 10, 47, -2, 19)]
    stats = Stats(
        1, Rating(1012), [1000, 1031, 1012], 23, 12, 0, 0, forms, Streak(3, 6), Streak(4, 8), Rivalry(0, 0, 0), 7
    )
    return stats_screen("Ada", stats._replace(handicap=Handicap(5.2, 6.1)), ALOUD)


def boards():
    first = Line(1, ADA.user_id, ADA.name, 13, 7, 20, 90, 19, Rating(1040), cpu_wins=2)
    second = Line(2, BO.user_id, BO.name, 11, 3, 20, 112, 24, Rating(1020, 50))
    for by in By:
        for period in (None, Period.ALL):
            yield leaderboard_screen(Query.of(by, period, "six", 1), Page(0, 1, [first, second], None), 0, ALOUD)


def tournament():
    return after_rounds(begun(OPEN, ADA, BO, CY, rounds_planned=1), {ADA: 5, BO: 9, CY: 7})


def season():
    first = Line(1, ADA.user_id, ADA.name, 3, 2, 9, 90, None, Rating(1040))
    return SeasonEnded(1, [first, first._replace(place=2, user_id=BO.user_id, name=BO.name, rating=Rating(1020))])


SCREENS = {
    "tables/screens/public": lambda: [
        *(table_screen(table, ALOUD) for table in match()),
        scores_screen(match()[-1], ALOUD),
    ],
    "tables/screens/grid": grids,
    "tables/screens/final": lambda: [final_screen(match()[-1], ALOUD)],
    "history/screens": replays,
    "coaching/screens/review": lambda: [review(), overview()],
    "coaching/screens/puzzle": puzzles,
    "coaching/screens/tour": lambda: [tour_screen(ladder({Level.ROOKIE: Score(2, 7)}, Level.CASUAL), None, ALOUD)],
    "rules/screens/how_to_play": lambda: [rules_screen(Rules.of(variant), ALOUD) for variant in VARIANTS],
    "stats/screens": lambda: [card()],
    "boards/screens/leaderboard": boards,
    "tournaments/screens/standings": lambda: [standings_screen(tournament(), ADA.user_id, 0, ALOUD)],
    "tournaments/screens/public": lambda: [tournament_screen(tournament(), ALOUD)],
    "clubhouse/screens/news": lambda: [news_screen(tournament(), ALOUD), news_screen(season(), ALOUD)],
}
"""By their module."""


def in_order(*parts):
    """Matches a line that has each of these, whole."""
    return ".*".join(rf"(?<![\w−]){re.escape(str(part).replace('-', '−'))}(?!\w)" for part in parts)


def ranks(grid):
    """A run of face-down cards may be told as one."""
    told = [cards(card.rank, ALOUD) if card else "face down" for card in grid]
    return [word for word, run in groupby(told) for _ in ([word] if word == "face down" else run)]


def facts_of_a_seat(hand, name):
    yield in_order(name, *filter(None, [hand.note.removeprefix("+"), hand.total]), *ranks(hand.grid))
    yield from (in_order(name, words) for badge, words in BADGES.items() if badge in hand.tag)
    yield from [in_order(name, "won the hole")] if hand.won else []
    yield from (in_order(name, "cancel", *ranks([hand.grid[slot]])) for slot in hand.cancelled)


def fact_of_a_mark(mark, columns):
    """In four-card or six-card."""
    if mark.on not in SPOTS:
        move = in_order(slot_name(mark.on, VARIANTS["four" if columns == 2 else "six"], ALOUD))
    else:
        move = "(?i:{})".format("|".join(SPOTS[mark.on]) if mark.is_better else SPOTS[mark.on][0])
    return f"(Better:|Right!|best move).*{move}" if mark.is_better else f"You .*{move}"


def facts_of(drawing):
    match drawing:
        case Scene(_, hands, piles, sheet):
            yield from (fact for hand in hands for fact in facts_of_a_seat(hand, hand.name))
            yield from (in_order("discard", cards(pile.top, ALOUD)) for pile in piles if pile.top)
            for seat, name in enumerate(sheet.names if sheet else ()):
                yield in_order(name, sheet.totals[seat])
                yield in_order(name, *sheet.scores[seat])
        case HoleEnd(columns, (own, *others), fresh, hole, piles, workings):
            yield from facts_of_a_seat(own, "Your cards")
            yield from facts_of_a_seat(fresh, f"Your cards for hole {hole}")
            yield from facts_of(Scene(columns, others, piles))
            yield from (re.escape(f"**{working}**") for working in workings)
        case Closeup(columns, own, others, piles, held, marks):
            yield from (fact_of_a_mark(mark, columns) for mark in marks)
            yield from facts_of_a_seat(own, "Your cards")
            yield from facts_of(Scene(columns, others, piles))
            yield from [in_order("hand", cards(held, ALOUD))] if held else []
        case Lesson(grid, _, workings, total, values):
            yield in_order(*ranks(grid))
            yield in_order(*workings, total.removeprefix("Σ "))
            yield in_order("Card values", *(value for _, value in values))
        case PlayerCard(name, rating, chart, tiles):
            yield in_order(name, *rating.replace("?", " provisional").split())
            yield in_order(*chart)
            yield from (in_order(tile.figure) for tile in tiles)
        case Podium(steps):
            for step in steps:
                yield in_order(step.name, *step.figure.replace("?", " provisional").split())
                yield in_order(step.name, *(tile.figure for tile in step.tiles))
        case Ladder(portraits, _):
            for _, name, score, is_open, is_beaten in portraits:
                state = "not open" if not is_open else "beaten" if is_beaten else "won 0"
                yield in_order(name, *(score.split("–") if score else [state]))
        case _:
            pytest.fail(f"say here what a {type(drawing).__name__} shows")


@pytest.mark.parametrize("module", SCREENS)
def test_the_words_have_all_that_is_drawn(module):
    for screen in SCREENS[module]():
        words = lines(screen.without_picture().text, screen.prompt)
        assert [fact for fact in facts_of(screen.picture.drawing) if not re.search(fact, words)] == [], words
        assert not re.search("[♠♥♦♣]", words)


def test_no_screen_with_a_picture_is_left_out():
    draws = re.compile(r"(?s)(?=.*\bScreen\().*\b(Picture|\w+_picture|podium_of)\(")
    root = Path(cogs.__file__).parent
    drawing = (
        path for path in root.rglob("*.py") if "kit" not in path.parts and draws.match(path.read_text(encoding="utf-8"))
    )
    assert {path.relative_to(root).with_suffix("").as_posix() for path in drawing} == set(SCREENS)


def test_every_mark_on_a_seat_changes_its_words():
    top, bottom = parse_rows("8s 4h / 8h As")
    plain = Hand("Bo", "", (*top, *bottom))
    marks = {
        "total": "3",
        "grid": (*bottom, *top),
        "note": "+5",
        "tag": Badge.AWAY,
        "active": True,
        "dealer": True,
        "moved": 0,
        "cancelled": frozenset({0, 2}),
        "private": frozenset({2}),
        "won": True,
    }
    assert {"name", "score", *marks} == set(Hand._fields)
    hands = [plain, *(plain._replace(**{field: value}) for field, value in marks.items())]
    assert len({described(Scene(), "", [(hand, "Bo", "Bo")], 2, ALOUD).as_text for hand in hands}) == len(hands)


@pytest.mark.parametrize("hole", [1, 2])
@pytest.mark.parametrize("seat", [0, 1, 2])
def test_everyone_hears_the_last_turns_of_every_hole(hole, seat):
    table = next(table for table in match() if len(table.match.results) == hole)
    words = grid_screen(table, seat, None, ALOUD).without_picture().text
    for event in table.match.results[-1].board.events[-2:]:
        assert tell(event, ["**Ada**", "**Bo**", "**Cy**"], ALOUD) in words


def test_the_reader_is_never_spoken_of_as_someone_else_is():
    table = next(table for table in match() if table.match.board.out is not None)
    out = table.match.board.out
    assert "**Your cards** (you went out)." in grid_screen(table, out, None, ALOUD).picture.as_text
    assert "** (went out)." in grid_screen(table, (out + 1) % 3, None, ALOUD).picture.as_text


@pytest.mark.parametrize("code", choices())
async def test_the_largest_table_fits_in_a_message(code):
    tables = match_of("twelve", ADA, BO, CY, DI, ED, FLO)
    hole_over = next(index for index, table in enumerate(tables) if table.match.results)
    for table in (tables[hole_over], tables[-2]):
        screen = grid_screen(table, 0, None, language_for(code).in_text_mode).without_picture()
        assert "…" not in Parcel(screen, discord.Permissions.all()).as_new()["content"]
