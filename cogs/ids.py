"""One record for each kind of button. Buttons stay on old messages for ever, so a verb and its fields never change.

`str(MakeMove(7, "1.4", DRAW))` is `golf:move:7:1.4:draw`, and `read` turns that back.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args

from bot.base.errors import Refusal, RefusedError
from bot.boards.leaderboard import By, Period
from bot.pings.lists import Topic
from cogs.screen import ID_PREFIX, button_id
from engine.moves import Move

Kind = TypeVar("Kind", bound=type)

KINDS: dict[str, Any] = {}


def read(custom_id: str) -> tuple[str, tuple[object, ...]]:
    """An id's verb, and its record."""
    try:
        prefix, verb, *texts = custom_id.split(":")
        readers = _readers(verb)[: len(texts)]
        if prefix == ID_PREFIX:
            return verb, KINDS[verb](*(reader(text) for reader, text in zip(readers, texts, strict=True)))
    except (KeyError, TypeError, ValueError):
        pass
    raise RefusedError(Refusal.UNKNOWN_BUTTON)


@cache
def _readers(verb: str) -> list[Any]:
    return [_reader(field) for field in KINDS[verb].__annotations__.values()]


def _reader(field: Any) -> Any:
    kind, *_ = get_args(field) or [field]
    return getattr(kind, "parse", kind)


def _verb(verb: str) -> Callable[[Kind], Kind]:
    def register(kind: Kind) -> Kind:
        KINDS[verb] = kind
        KINDS[verb].__str__ = lambda record: button_id(verb, *(value for value in record if value is not None))
        return kind

    return register


# In a lobby.


@_verb("join")
class Join(NamedTuple):
    table_id: int


@_verb("unseat")
class Unseat(NamedTuple):
    table_id: int


@_verb("cpu")
class AddCpu(NamedTuple):
    table_id: int
    seen: str


@_verb("seat")
class ChangeSeat(NamedTuple):
    table_id: int
    seen: str


@_verb("practice")
class Practice(NamedTuple):
    table_id: int
    on: int


@_verb("holes")
class SetHoles(NamedTuple):
    table_id: int
    holes: int


@_verb("cancel")
class Cancel(NamedTuple):
    table_id: int


@_verb("start")
class Start(NamedTuple):
    table_id: int


@_verb("options")
class LobbyOptions(NamedTuple):
    table_id: int


@_verb("last-rules")
class UseLastRules(NamedTuple):
    table_id: int


@_verb("stay")
class Stay(NamedTuple):
    table_id: int


@_verb("call")
class CallPlayers(NamedTuple):
    table_id: int


@_verb("accept")
class Accept(NamedTuple):
    table_id: int


@_verb("decline")
class Decline(NamedTuple):
    table_id: int


# In the editor. A target is a table's id, or the server.


@_verb("rules")
class EditRules(NamedTuple):
    table_id: int


@_verb("topic")
class ChooseTopic(NamedTuple):
    target: str
    menu: str | None = None
    """Only tells two menus on one message apart."""


@_verb("set")
class SetValue(NamedTuple):
    target: str
    topic: str
    menu: str | None = None


@_verb("channels")
class SetChannels(NamedTuple):
    pass


@_verb("allow-calls")
class AllowCalls(NamedTuple):
    on: int


@_verb("calendar")
class OpenCalendar(NamedTuple):
    pass


@_verb("day-offset")
class SetDayOffset(NamedTuple):
    in_settings: int


@_verb("season-months")
class SetSeasonMonths(NamedTuple):
    pass


@_verb("clubhouse")
class OpenClubhouse(NamedTuple):
    pass


@_verb("clubhouse-channel")
class SetClubhouse(NamedTuple):
    pass


@_verb("make-role")
class MakeChampionRole(NamedTuple):
    pass


@_verb("champion-role")
class SetChampionRole(NamedTuple):
    pass


# In play.


@_verb("move")
class MakeMove(NamedTuple):
    table_id: int
    seen: str
    move: Move


@_verb("grid")
class MyGrid(NamedTuple):
    table_id: int


@_verb("hint")
class Hint(NamedTuple):
    table_id: int


@_verb("scores")
class Scores(NamedTuple):
    table_id: int


@_verb("howto")
class HowToPlay(NamedTuple):
    table_id: int


@_verb("leave")
class Leave(NamedTuple):
    table_id: int


@_verb("leave-which")
class ChooseWhatToLeave(NamedTuple):
    pass


@_verb("pause")
class SetPause(NamedTuple):
    table_id: int
    on: int


@_verb("dismiss")
class Dismiss(NamedTuple):
    pass


# Opening another table.


@_verb("resume")
class Resume(NamedTuple):
    table_id: int


@_verb("giveup")
class GiveUp(NamedTuple):
    table_id: int
    holes: str
    variant: str
    clock: str
    cpus: str
    level: str


@_verb("lobby")
class OpenLobby(NamedTuple):
    pass


@_verb("commands")
class AllCommands(NamedTuple):
    pass


@_verb("rematch")
class Rematch(NamedTuple):
    table_id: int


@_verb("play")
class Play(NamedTuple):
    pass


@_verb("again")
class PlayAgain(NamedTuple):
    table_id: int


@_verb("guide")
class Guide(NamedTuple):
    pass


@_verb("end-practice")
class EndPractice(NamedTuple):
    table_id: int


@_verb("skip-practice")
class SkipPractice(NamedTuple):
    table_id: int


# Tournaments.


@_verb("enter")
class Enter(NamedTuple):
    tournament_id: int


@_verb("round-grid")
class TournamentGrid(NamedTuple):
    tournament_id: int


@_verb("tee-off")
class StartTournament(NamedTuple):
    tournament_id: int


@_verb("places")
class TournamentStandings(NamedTuple):
    tournament_id: int


@_verb("places-page")
class TournamentPage(NamedTuple):
    tournament_id: int
    page: int


@_verb("withdraw-ask")
class AskToWithdraw(NamedTuple):
    tournament_id: int


@_verb("withdraw")
class Withdraw(NamedTuple):
    tournament_id: int


@_verb("call-off-ask")
class AskToEndTournament(NamedTuple):
    tournament_id: int


@_verb("call-off")
class EndTournament(NamedTuple):
    tournament_id: int


@_verb("end-round")
class EndRound(NamedTuple):
    tournament_id: int
    round: int


@_verb("tournaments")
class PastTournaments(NamedTuple):
    pass


@_verb("past-tournament")
class PastTournament(NamedTuple):
    pass


# Boards.


@_verb("standings")
class Standings(NamedTuple):
    by: By


@_verb("board")
class BoardPage(NamedTuple):
    by: By
    period: Period
    variant: str
    season: int
    page: int


@_verb("board-by")
class RankBy(NamedTuple):
    by: By
    period: Period
    variant: str
    season: int


@_verb("board-period")
class ChoosePeriod(NamedTuple):
    by: By
    period: Period
    variant: str
    season: int


@_verb("board-details")
class BoardDetails(NamedTuple):
    by: By
    period: Period
    variant: str
    season: int
    page: int


@_verb("share")
class Share(NamedTuple):
    table_id: int


@_verb("post-board")
class PostBoard(NamedTuple):
    by: By
    period: Period
    variant: str
    season: int
    page: int


@_verb("post-card")
class PostCard(NamedTuple):
    user_id: int


@_verb("yesterday")
class Yesterday(NamedTuple):
    pass


@_verb("season-board")
class SeasonBoard(NamedTuple):
    season: int


@_verb("card-details")
class CardDetails(NamedTuple):
    user_id: int


@_verb("daily")
class Daily(NamedTuple):
    pass


# History.


@_verb("history")
class History(NamedTuple):
    user_id: int
    page: int


@_verb("past")
class PastMatch(NamedTuple):
    user_id: int
    page: int


@_verb("replay")
class Replay(NamedTuple):
    table_id: int


@_verb("frame")
class Frame(NamedTuple):
    table_id: int
    number: int | None = None
    """None on the menu, whose choice gives it."""


@_verb("review")
class Review(NamedTuple):
    table_id: int


@_verb("mistake")
class Mistake(NamedTuple):
    table_id: int
    page: int


@_verb("seed")
class Seed(NamedTuple):
    table_id: int


@_verb("record")
class Record(NamedTuple):
    table_id: int


# Getting better.


@_verb("overview")
class Overview(NamedTuple):
    table_id: int


@_verb("retry")
class TryAgain(NamedTuple):
    table_id: int
    page: int


@_verb("retry-move")
class RetryMove(NamedTuple):
    table_id: int
    page: int
    move: Move


@_verb("puzzle")
class OpenPuzzle(NamedTuple):
    pass


@_verb("next-puzzle")
class NextPuzzle(NamedTuple):
    pass


@_verb("answer")
class Answer(NamedTuple):
    puzzle_id: int
    tries: int
    move: Move


@_verb("tour")
class OpenTour(NamedTuple):
    opponent: str | None = None


@_verb("opponent")
class ChooseOpponent(NamedTuple):
    pass


@_verb("tour-play")
class PlayOnTour(NamedTuple):
    opponent: str


# A person's own settings and data.


@_verb("language")
class OwnLanguage(NamedTuple):
    pass


@_verb("text-mode")
class TextMode(NamedTuple):
    on: int


@_verb("subscribe")
class Subscribe(NamedTuple):
    topic: Topic
    on: int


@_verb("remind")
class RemindMe(NamedTuple):
    pass


@_verb("export")
class Export(NamedTuple):
    pass


@_verb("erase-ask")
class AskToErase(NamedTuple):
    pass


@_verb("erase")
class Erase(NamedTuple):
    pass


# Moderating.


@_verb("end")
class EndTable(NamedTuple):
    pass


@_verb("season")
class NewSeason(NamedTuple):
    number: int


@_verb("remove")
class RemoveResult(NamedTuple):
    number: int


@_verb("remove-player")
class RemovePlayer(NamedTuple):
    user_id: int
    on: int
