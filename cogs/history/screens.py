"""Past matches: the list, one match, and its replay."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.base.calendar import date_of_day
from bot.boards.results import Result, Seated
from bot.history.listed import Listed, Occasion
from bot.history.replay import Frame
from bot.tables.mode import Mode
from bot.tables.table import Table
from cogs.kit import ids
from cogs.kit.language import Language, marked, marked_in
from cogs.kit.screen import Button, Download, Menu, Option, Row, Screen
from cogs.kit.words.naming import escape, names, plain_names
from cogs.kit.words.text import at, dotted, lines, sentences, strokes
from cogs.rules.screens.words import variant_name
from cogs.tables.screens.deeds import tell
from cogs.tables.screens.final import final_screen
from cogs.tables.screens.lobby import how_it_counted
from cogs.tables.screens.scenes import board_picture, departed_from, result_picture
from engine.board import Event, Phase
from engine.match import Entry, Incident
from engine.moves import Action, Move
from engine.rules import Rules
from engine.shuffle import seed_hash

_ALL_NAMED = 4
"""The most seats that a line of the list has room for."""
_ASIDES: dict[object, str] = {
    Action.PEEK: marked("{name} looked at a card."),
    Action.PUT_BACK: marked("{name} took the discard, and put it back."),
    Action.SKIP: marked("{name} turned up nothing."),
    Action.READY: marked("{name} was ready."),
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
    listed: Sequence[Listed],
    page: int,
    more: bool,
    language: Language,
    *,
    has_tournaments: bool,
    secret_until: float | None,
) -> Screen:
    """A page of past matches. `secret_until` is when a daily round joins them."""
    say = language.say
    tournaments = Button(say("Tournaments"), ids.PAST_TOURNAMENTS())
    extra: list[Row] = [(tournaments,)] if has_tournaments else []
    held_back = ""
    if secret_until and not page:
        held_back = say("The latest daily round appears here at {time}.", time=at(secret_until))
    if not listed:
        empty = say("There are no past matches to show yet. `/golf start` opens a table.")
        return Screen(held_back or empty, rows=tuple(extra))
    text = [f"**{escape(name)}**"]
    options = []
    for match in listed:
        result = match.own
        players = tuple(seat.player for seat in match.seats)
        number = f"#{result.number}"
        about = dotted(language.day(date_of_day(result.played_on)), _game(result, language))
        text.append(dotted(f"`{number}` {_scores(match, names(players, language), language)}", about))
        label = f"{number} {_scores(match, plain_names(players, language), language)}"
        options.append(Option(label, str(result.match_id), about))
    rows: list[Row] = [(Menu(say("Open a match"), ids.PAST_MATCH(user_id, page), tuple(options)),)]
    if page or more:
        newer = Button(say("Newer"), ids.HISTORY(user_id, page - 1), enabled=page > 0)
        older = Button(say("Older"), ids.HISTORY(user_id, page + 1), enabled=more)
        rows.append((newer, older))
    return Screen(lines(*text, held_back), say("History"), rows=(*rows, *extra))


def past_match_screen(table: Table, back: str, language: Language, *, is_own: bool) -> Screen:
    buttons = (
        Button(language.say("Replay"), ids.REPLAY(table.id), ButtonStyle.primary),
        Button(language.say("Review"), ids.REVIEW(table.id), ButtonStyle.primary, is_own),
        Button(language.say("Download"), ids.RECORD(table.id)),
    )
    screen = final_screen(table, language)
    more = (Button(language.say("Back"), back), Button(language.say("Fair deal"), ids.SEED(table.id)))
    number = language.say("Match {number}", number=table.outcome.number) if table.outcome else ""
    return screen._replace(prompt="", footer=dotted(number, how_it_counted(table, language)), rows=(buttons, more))


def seed_screen(table: Table, language: Language) -> Screen:
    """The seed's hash, which promises that the deals were fixed in advance, and the seed once it is no secret."""
    say = language.say
    fingerprint = say("Fair-deal hash: {hash}", hash=seed_hash(table.seed))
    if table.is_secret:
        promise = say("Every deal follows from one secret seed. Afterwards, check it against this hash.")
        return Screen(lines(promise, fingerprint))
    promise = say("Every deal followed from this seed. Its hash was under **Fair deal** from the start.")
    return Screen(lines(promise, say("Fair-deal seed: {seed}", seed=table.seed.hex()), fingerprint))


def replay_screen(table: Table, frames: Sequence[Frame], index: int, language: Language) -> Screen:
    board, match, story = frames[index]
    players = names(table.players, language)
    say = language.say
    text = lines(*(_tell(part, players, language) for part in story))
    if not board.turns_played and not match.ending:
        text = lines(text, say("Play is about to begin."))
    if board.phase is Phase.OVER:
        title = marked("Replay · Hole {hole}, the result")
        picture = result_picture(table.players, match.results, language=language, departed=departed_from(match))
    else:
        opening = marked("Replay · Hole {hole}, the opening")
        title = marked("Replay · Hole {hole}, turn {turn}") if board.turns_played else opening
        picture = board_picture(table.players, board, match.totals, language=language)
    starts = {frame.board.number: n for n, frame in reversed(list(enumerate(frames)))}
    holes = tuple(
        Option(say("Hole {hole}", hole=hole), str(starts[hole]), chosen=hole == board.number) for hole in sorted(starts)
    )
    steps = (
        Button(say(marked_in("a replay's turn", "Previous")), ids.FRAME(table.id, index - 1), enabled=index > 0),
        Button(
            say(marked_in("a replay's turn", "Next")),
            ids.FRAME(table.id, index + 1),
            ButtonStyle.primary,
            index + 1 < len(frames),
        ),
    )
    rows = (steps, (Menu(say("Go to a hole"), ids.FRAME(table.id, None), holes),))
    return Screen(text, say(title, hole=board.number, turn=board.turns_played), picture, rows=rows)


def record_screen(table: Table, record: str, language: Language) -> Screen:
    name = f"golf-match-{table.outcome.number if table.outcome else table.id}.json"
    text = language.say(
        "The whole match, with its seed. `python3 golf.py replay {file}` checks every deal, move and score.", file=name
    )
    return Screen(text, download=Download(name, record.encode()))


def _tell(part: Event | Entry, players: Sequence[str], language: Language) -> str:
    if isinstance(part, Event):
        return tell(part, players, language)
    return language.say(_ASIDES[part.act.action if isinstance(part.act, Move) else part.act], name=players[part.seat])


def _scores(match: Listed, names: Sequence[str], language: Language) -> str:
    """Where the deals are shared, a round is played against the field, so the CPU player's score is left out."""
    own, seats, occasion = match
    if occasion.mode.policy.shares_deals:
        place = f"#{occasion.place}" if occasion.place else ""
        scores = dotted(
            _round_name(occasion, language), strokes(own.total, language) if own.holes and not own.gone else "", place
        )
    else:
        scores = _company(own, seats, names, language)
    if own.gone:
        # Translators: Follows a match's scores.
        return dotted(scores, language.say("unfinished"))
    if own.counted or (own.played and occasion.mode is Mode.OPEN):
        return scores
    # Translators: Follows a match's scores.
    return dotted(scores, language.say("Practice") if occasion.mode.policy.has_hints else language.say("not counted"))


def _round_name(occasion: Occasion, language: Language) -> str:
    if occasion.mode is Mode.DAILY:
        return language.say("Daily round")
    name = language.say("League") if occasion.is_league else language.say("Stroke play")
    return language.say("{tournament}, round {round}", tournament=name, round=occasion.round)


def _company(own: Result, seats: Sequence[Seated], names: Sequence[str], language: Language) -> str:
    """The players, best first, with a total for each who stayed to the end. Of a large table, only a few are named."""
    has_scores = any(seat.result.holes or seat.result.total for seat in seats) and (own.holes or own.counted)
    parts = []
    for (_, result), name in sorted(zip(seats, names, strict=True), key=lambda pair: pair[0].result.place):
        if len(seats) > _ALL_NAMED and result.place > 1 and result.seat != own.seat:
            continue
        has_won = result.won and own.counted
        is_cpu_left_alone = own.gone and result.user_id is None
        has_total = has_scores and not result.gone and not is_cpu_left_alone
        parts.append(sentences("🏆" if has_won else "", name, language.number(result.total) if has_total else ""))
    if others := len(seats) - len(parts):
        # Translators: The players who are not named.
        parts.append(language.plural("{n} other", "{n} others", others))
    return dotted(*parts)


def _game(result: Result, language: Language) -> str:
    """The variant's name, or nothing for Six-Card."""
    return "" if result.variant == Rules().variant.name else variant_name(result.variant, language)
