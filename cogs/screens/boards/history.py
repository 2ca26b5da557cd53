"""Past matches: the list, one match, and its replay."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.club.replay import Frame
from bot.club.results import Result
from bot.days import date_of_day
from bot.tables.table import Table
from bot.times import date_of
from cogs import ids
from cogs.language import ENGLISH, Language, marked
from cogs.screen import Button, Download, Menu, Option, Row, Screen
from cogs.screens.table import commentary
from cogs.screens.table.final import final_screen
from cogs.screens.table.scenes import board_picture, result_picture
from cogs.screens.words.deeds import tell
from cogs.screens.words.naming import escape, names
from cogs.screens.words.rule_words import variant_name
from cogs.screens.words.text import INDENT, at, dotted, lines, strokes
from engine.board import Event, Phase
from engine.match import Entry, Incident
from engine.moves import PUT_BACK, READY, SKIP

_PLACES = (
    marked("1st of {seats}"),
    marked("2nd of {seats}"),
    marked("3rd of {seats}"),
    marked("4th of {seats}"),
    marked("5th of {seats}"),
    marked("6th of {seats}"),
)
_ASIDES: dict[object, str] = {
    PUT_BACK: marked("{name} took the discard, and put it back."),
    SKIP: marked("{name} turned up nothing."),
    READY: marked("{name} was ready."),
    Incident.TIMEOUT: marked("{name} ran out of time."),
    Incident.BACK: marked("{name} came back."),
    Incident.LEAVE: marked("{name} left."),
    Incident.STOP: marked("{name} stopped the match."),
    Incident.ABANDON: marked("The match closed unfinished."),
    Incident.VOID: marked("The match was called off."),
}


def history_screen(
    user_id: int,
    name: str,
    results: Sequence[Result],
    page: int,
    more: bool,
    language: Language = ENGLISH,
    *,
    has_tournaments: bool = False,
    secret_until: float | None = None,
) -> Screen:
    """`secret_until` is given if a daily round of theirs is not listed yet."""
    say = language.say
    tournaments = Button(say("Tournaments"), str(ids.PastTournaments()))
    extra: list[Row] = [(tournaments,)] if has_tournaments else []
    held_back = say("The daily round is listed from {time}.", time=at(secret_until)) if secret_until else ""
    if not results:
        empty = say("There are no past matches to show yet. `/golf start` opens a table.")
        return Screen(held_back or empty, rows=tuple(extra))
    text = [say("**{name}**, newest first:", name=escape(name)), held_back]
    options = []
    for result in results:
        match = say("Match {number}", number=result.number)
        outcome = _outcome(result, language)
        played_on = date_of(result.ended_at) if result.day is None else date_of_day(result.day)
        game = dotted(_game(result, language), language.full_date(played_on))
        text.append(f"**{match}** · {outcome}\n{INDENT}{game}")
        options.append(Option(dotted(match, outcome), str(result.match_id), game))
    rows: list[Row] = [(Menu(say("Open a match"), str(ids.PastMatch(user_id, page)), tuple(options)),)]
    if page or more:
        rows.append(
            (
                Button(say("Newer"), str(ids.History(user_id, page - 1)), enabled=page > 0),
                Button(say("Older"), str(ids.History(user_id, page + 1)), enabled=more),
            )
        )
    return Screen(lines(*text), say("History"), rows=(*rows, *extra))


def past_match_screen(table: Table, back: str, language: Language = ENGLISH, *, is_own: bool = True) -> Screen:
    buttons = (
        Button(language.say("Replay"), str(ids.Replay(table.id)), ButtonStyle.primary),
        Button(language.say("Review"), str(ids.Review(table.id)), ButtonStyle.primary, is_own),
        Button(language.say("Download"), str(ids.Record(table.id))),
    )
    screen = final_screen(table, language)
    rows = (buttons, (Button(language.say("Back"), back),))
    return screen._replace(text=screen.text + commentary.seed_line(table, language), rows=rows)


def replay_screen(table: Table, frames: Sequence[Frame], index: int, language: Language = ENGLISH) -> Screen:
    board, match, story = frames[index]
    players = names(table.players, language)
    say = language.say
    text = lines(*(_tell(part, players, language) for part in story))
    if not board.turns_played and not match.ending:
        text = lines(text, say("Play is about to begin."))
    if board.phase is Phase.OVER:
        title = marked("Replay · Hole {hole}, the result")
        picture = result_picture(table.players, match.results, language=language)
    else:
        title = (
            marked("Replay · Hole {hole}, turn {turn}")
            if board.turns_played
            else marked("Replay · Hole {hole}, the opening")
        )
        picture = board_picture(table.players, board, match.totals, language=language)
    starts = {frame.board.number: n for n, frame in reversed(list(enumerate(frames)))}
    holes = tuple(
        Option(say("Hole {hole}", hole=hole), str(starts[hole]), chosen=hole == board.number) for hole in sorted(starts)
    )
    steps = (
        Button(say("Previous", context="a replay's turn"), str(ids.Frame(table.id, index - 1)), enabled=index > 0),
        Button(
            say("Next", context="a replay's turn"),
            str(ids.Frame(table.id, index + 1)),
            ButtonStyle.primary,
            index + 1 < len(frames),
        ),
    )
    rows = (steps, (Menu(say("Go to a hole"), str(ids.Frame(table.id)), holes),))
    return Screen(text, say(title, hole=board.number, turn=board.turns_played), picture, rows=rows)


def record_screen(table: Table, record: str, language: Language = ENGLISH) -> Screen:
    name = f"golf-match-{table.outcome.number if table.outcome else table.id}.json"
    text = language.say(
        "The whole match, with its seed. `python3 golf.py replay {file}` checks every deal, move and score.", file=name
    )
    return Screen(text, download=Download(name, record.encode()))


def _tell(part: Event | Entry, players: Sequence[str], language: Language) -> str:
    if isinstance(part, Event):
        return tell(part, players, language)
    return language.say(_ASIDES[part.act], name=players[part.seat])


def _outcome(result: Result, language: Language) -> str:
    """A total is given only if the person was there for all of it."""
    if result.gone:
        return language.say("unfinished", note='Follows "Match 5".')
    total = strokes(result.total, language) if result.holes or result.counted else ""
    if result.counted:
        return dotted(language.say(_PLACES[result.place - 1], seats=result.seats), total)
    return dotted(total, language.say("not counted", note='Follows "Match 5".'))


def _game(result: Result, language: Language) -> str:
    return variant_name(result.variant, language) if result.day is None else language.say("Daily round")
