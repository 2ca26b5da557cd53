"""The id of each button and menu: a verb, and the types of what it carries.

Buttons stay on old messages for ever, so a released id never changes.
"""

from bot.boards.leaderboard import By, Period
from bot.pings.lists import Topic
from bot.servers.guild import Switch
from cogs.kit.buttons import Id, TableId
from engine.moves import Move

TournamentId = int
UserId = int
Page = int
Seen = str
"""The state that a button was drawn for, so that a late click changes nothing."""

# In a lobby.
JOIN = Id[TableId]("join")
UNSEAT = Id[TableId]("unseat")
ADD_CPU = Id[TableId, Seen]("cpu")
CHANGE_SEAT = Id[TableId, Seen]("seat")
PRACTICE = Id[TableId, bool]("practice")
SET_HOLES = Id[TableId, int]("holes")
CANCEL = Id[TableId]("cancel")
START = Id[TableId]("start")
LOBBY_OPTIONS = Id[TableId]("options")
USE_LAST_RULES = Id[TableId]("last-rules")
STAY = Id[TableId]("stay")
CALL_PLAYERS = Id[TableId]("call")
ACCEPT = Id[TableId]("accept")
DECLINE = Id[TableId]("decline")

# In the editor. A target is a table's id, or the server. A last, optional field tells two menus apart.
EDIT_RULES = Id[TableId]("rules")
CHOOSE_TOPIC = Id[str, str | None]("topic")
SET_VALUE = Id[str, str, str | None]("set")
OPEN_QUESTIONS = Id[str, str]("questions")
ASK_TO_SAVE_RULES = Id[str]("save-ask")
SAVE_RULES = Id[str]("save")
SAVED_RULES = Id[()]("saved")
FORGET_RULES = Id[()]("forget")
MAKE_DEFAULT = Id[TableId]("make-default")
SERVER_SETTINGS = Id[()]("server")
SET_CHANNELS = Id[()]("channels")
SET_SWITCH = Id[Switch, bool]("switch")
ALLOW_LOBBY_PINGS = Id[bool]("allow-calls")
OPEN_CALENDAR = Id[()]("calendar")
SET_DAY_OFFSET = Id[bool]("day-offset")
SET_SEASON_MONTHS = Id[()]("season-months")
OPEN_CLUBHOUSE = Id[()]("clubhouse")
SET_CLUBHOUSE = Id[()]("clubhouse-channel")
MAKE_CHAMPION_ROLE = Id[()]("make-role")
SET_CHAMPION_ROLE = Id[()]("champion-role")

# In play.
MAKE_MOVE = Id[TableId, Seen, Move]("move")
MY_GRID = Id[TableId]("grid")
HINT = Id[TableId]("hint")
SCORES = Id[TableId]("scores")
HOW_TO_PLAY = Id[TableId]("howto")
LEAVE = Id[TableId]("leave")
CHOOSE_WHAT_TO_LEAVE = Id[()]("leave-which")
SET_PAUSE = Id[TableId, bool]("pause")
DEAL_ME_IN = Id[TableId]("deal-me-in")
LEAVE_LINE = Id[TableId]("leave-line")
DISMISS = Id[()]("dismiss")

# Opening another table.
RESUME = Id[TableId]("resume")
GIVE_UP = Id[TableId, str, str, str, str, str]("giveup")
OPEN_LOBBY = Id[str | None]("lobby")
MEET_FORM = Id[str]("form")
ALL_COMMANDS = Id[()]("commands")
REMATCH = Id[TableId]("rematch")
PLAY = Id[str | None]("play")
PLAY_AGAIN = Id[TableId]("again")
GUIDE = Id[str | None]("guide")
END_PRACTICE = Id[TableId]("end-practice")
SKIP_PRACTICE = Id[TableId]("skip-practice")

# Tournaments.
ENTER = Id[TournamentId]("enter")
TOURNAMENT_GRID = Id[TournamentId]("round-grid")
START_TOURNAMENT = Id[TournamentId]("tee-off")
TOURNAMENT_STANDINGS = Id[TournamentId]("places")
TOURNAMENT_PAGE = Id[TournamentId, Page]("places-page")
ASK_TO_WITHDRAW = Id[TournamentId]("withdraw-ask")
WITHDRAW = Id[TournamentId]("withdraw")
ASK_TO_END_TOURNAMENT = Id[TournamentId]("call-off-ask")
END_TOURNAMENT = Id[TournamentId]("call-off")
END_ROUND = Id[TournamentId, int]("end-round")
WATCH = Id[TournamentId]("watch")
WATCH_TABLE = Id[TournamentId, Page]("watch-table")
STOP_REPEATING = Id[TournamentId]("stop-repeating")
PAST_TOURNAMENTS = Id[()]("tournaments")
PAST_TOURNAMENT = Id[()]("past-tournament")

# Boards.
STANDINGS = Id[By]("standings")
BOARD_PAGE = Id[By, Period, str, int, Page]("board")
RANK_BY = Id[By, Period, str, int]("board-by")
CHOOSE_PERIOD = Id[By, Period, str, int]("board-period")
BOARD_DETAILS = Id[By, Period, str, int, Page]("board-details")
SHARE = Id[TableId]("share")
POST_BOARD = Id[By, Period, str, int, Page]("post-board")
POST_CARD = Id[UserId]("post-card")
YESTERDAY = Id[()]("yesterday")
SEASON_BOARD = Id[int]("season-board")
CARD_DETAILS = Id[UserId]("card-details")
DAILY = Id[()]("daily")

# History.
HISTORY = Id[UserId, Page]("history")
PAST_MATCH = Id[UserId, Page]("past")
REPLAY = Id[TableId]("replay")
FRAME = Id[TableId, int | None]("frame")
REVIEW = Id[TableId]("review")
MISTAKE = Id[TableId, Page]("mistake")
SEED = Id[TableId]("seed")
RECORD = Id[TableId]("record")

# Getting better.
OVERVIEW = Id[TableId]("overview")
TRY_AGAIN = Id[TableId, Page]("retry")
RETRY_MOVE = Id[TableId, Page, Move]("retry-move")
OPEN_PUZZLE = Id[()]("puzzle")
NEXT_PUZZLE = Id[()]("next-puzzle")
ANSWER = Id[int, int, Move]("answer")
OPEN_TOUR = Id[str | None]("tour")
CHOOSE_OPPONENT = Id[()]("opponent")
PLAY_ON_TOUR_INSTEAD = Id[TableId, str]("tour-instead")
PLAY_ON_TOUR = Id[str]("tour-play")

# A person's own settings and data.
OWN_LANGUAGE = Id[()]("language")
TEXT_MODE = Id[bool]("text-mode")
SUBSCRIBE = Id[Topic, bool]("subscribe")
REMIND_ME = Id[()]("remind")
EXPORT = Id[()]("export")
ASK_TO_ERASE = Id[()]("erase-ask")
ERASE = Id[()]("erase")

# Moderating.
END_TABLE = Id[()]("end")
NEW_SEASON = Id[int]("season")
REMOVE_RESULT = Id[int]("remove")
REMOVE_PLAYER = Id[UserId, bool]("remove-player")
