"""Where each released name went."""

from collections.abc import Mapping
from typing import NamedTuple


class Moved(NamedTuple):
    home: str
    """A module, or `module:name` if the name changed too."""
    renamed: dict[str, str] = {}  # noqa: RUF012
    """A class's parameters."""
    members: dict[str, str] = {}  # noqa: RUF012
    """Not read: a class's lost members are in MEMBERS."""


def _all(home: str, names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), home)


_DISPATCHER = {"desk": "dispatcher"}
_CHANNEL = {"outlet": "channel"}
_REGISTRY = {"stages": "registry"}

MODULES: dict[str, str] = {
    "bot.club.clubhouse": "bot.clubhouse.news",
    "bot.club.plans": "bot.tournaments.plans",
    "bot.club.rounds": "bot.tournaments.rounds",
    "bot.club.tournament": "bot.tournaments.tournament",
    "bot.services.clubhouse": "bot.clubhouse.service",
    "bot.services.daily": "bot.daily.attempts",
    "bot.services.entering": "bot.tournaments.entering",
    "bot.services.organising": "bot.tournaments.organising",
    "bot.services.privacy": "bot.privacy.service",
    "bot.services.tournaments": "bot.tournaments.live",
    "bot.storage.clubhouses": "bot.clubhouse.storage",
    "bot.storage.daily": "bot.daily.storage",
    "bot.storage.privacy": "bot.privacy.storage",
    "bot.storage.tournaments": "bot.tournaments.storage",
    "cogs.screens.challenge": "cogs.screens.table.challenge",
    "cogs.screens.commentary": "cogs.screens.table.commentary",
    "cogs.screens.counting": "cogs.screens.table.counting",
    "cogs.screens.described": "cogs.screens.table.described",
    "cogs.screens.editor": "cogs.screens.table.editor",
    "cogs.screens.elsewhere": "cogs.screens.table.elsewhere",
    "cogs.screens.final": "cogs.screens.table.final",
    "cogs.screens.grid": "cogs.screens.table.grid",
    "cogs.screens.grid_buttons": "cogs.screens.table.grid_buttons",
    "cogs.screens.highlights": "cogs.screens.table.highlights",
    "cogs.screens.lobby": "cogs.screens.table.lobby",
    "cogs.screens.prompt": "cogs.screens.table.prompt",
    "cogs.screens.scenes": "cogs.screens.table.scenes",
    "cogs.screens.history": "cogs.screens.boards.history",
    "cogs.screens.leaderboard": "cogs.screens.boards.leaderboard",
    "cogs.screens.podium": "cogs.screens.boards.podium",
    "cogs.screens.stats": "cogs.screens.boards.stats",
    "cogs.screens.entrant": "cogs.screens.tournaments.entrant",
    "cogs.screens.organiser": "cogs.screens.tournaments.organiser",
    "cogs.screens.standings": "cogs.screens.tournaments.standings",
    "cogs.screens.tournament": "cogs.screens.tournaments.tournament",
    "cogs.screens.coach": "cogs.screens.coaching.coach",
    "cogs.screens.reason_words": "cogs.screens.coaching.reason_words",
    "cogs.screens.tips": "cogs.screens.coaching.tips",
    "cogs.screens.admin": "cogs.screens.managing.admin",
    "cogs.screens.clubhouse": "cogs.screens.managing.clubhouse",
    "cogs.screens.help": "cogs.screens.personal.help",
    "cogs.screens.settings": "cogs.screens.personal.settings",
    "cogs.screens.rule_words": "cogs.screens.words.rule_words",
    "cogs.screens.rules": "cogs.screens.coaching.rules",
    "cogs.screens.privacy": "cogs.screens.personal.privacy",
}
"""Those that moved whole."""

MOVES: dict[str, Mapping[str, str | Moved]] = {
    "bot.club.daily": _all("bot.daily.attempts", "SETUP todays_round"),
    "bot.club.erasure": {"erase": "bot.privacy.service"},
    "bot.club.ratings": {"FULL_MATCH": "bot.club.odds", **_all("bot.club.first_ratings", "NO_CONTEST weight rate")},
    "bot.club.stats": {"days_in_a_row": "bot.compat.retired"},
    "bot.club.study": _all("bot.club.replay", "Frame review frames"),
    "bot.clubhouse.news": {"last_whole_day": "bot.days:UTC.last_whole_day", "champions_in": "bot.compat.calls"},
    "bot.pictures.chart": {"draw_chart": "bot.pictures.player_card"},
    "bot.pictures.paint": {"can_draw": "bot.pictures.fonts", "png": "bot.pictures.encoding"},
    "bot.privacy.service": {"export": "bot.compat.privacy:export_file"},
    "bot.privacy.storage": {"export": "bot.compat.privacy:export_rows"},
    "bot.refusals": {"No": "bot.refusals:Refusal"},
    "bot.run": {"UnreachableError": "bot.login"},
    "bot.services.admission": _all("bot.finding", "InPlay in_play"),
    "bot.services.boards": _all("bot.card", "card card_to_post"),
    "bot.services.director": {"Director": "bot.compat.calls", "RESUMED_PER_SECOND": "bot.tournaments.director"},
    "bot.services.servers": {"purge": "bot.upkeep"},
    "bot.services.timers": {"Timers": "bot.compat.calls"},
    "bot.simulator": {"share_turns": "bot.compat.retired"},
    "bot.storage.boards": {"Period": "bot.club.boards"},
    "bot.storage.database": {"StorageError": "bot.errors"},
    "bot.storage.guilds": _all("bot.services.servers", "KEPT_AFTER_REMOVAL purge"),
    "bot.storage.matches": {"open_daily": "bot.daily.storage", "posted_in_guild": "bot.compat.calls"},
    "bot.storage.postgres": {"holding": "bot.compat.retired"},
    "bot.storage.removal": _all("bot.services.removal", "find remove"),
    "bot.storage.stats": {
        "HISTORY_PAGE": "bot.services.history:PAGE",
        "history": "bot.services.history:results_page",
        "daily_streak": "bot.daily.storage",
        "stats": "bot.compat.calls",
    },
    "bot.storage.tallies": _all("bot.club.tallies", "ALL_TIME ALL_MATCHES DAILY season_period month_period day_period"),
    "bot.tables.admission": _all(
        "bot.services.admission", "TABLES_PER_CHANNEL TABLES_PER_SERVER check_channel open_table join"
    ),
    "bot.tables.clock": {
        "START": "bot.tables.turn:Milestone.START",
        "standing_ping": "bot.compat.calls",
        "FIRST_OPENING": "bot.tables.turn",
        **_all("bot.tables.waiting", "ping_at announcement_at"),
    },
    "bot.tables.service": _all("bot.services.tables", "KEPT_IN_MEMORY MOST_IN_MEMORY ATTEMPTS Step Tables"),
    "bot.tables.table": {"TIME_TO_FINISH": "bot.days"},
    "bot.tables.timers": _all("bot.services.timers", "RETRY_SECONDS BLIP_SECONDS RESUMED_PER_SECOND Timers"),
    "bot.tasks": {"for_study": "bot.tasks:in_background"},
    "bot.times": {"today": "bot.days:UTC.today"},
    "bot.tournaments.entering": {"note_erasure": "bot.compat.privacy"},
    "cogs.actions.play": {
        "bring_table_down": "cogs.actions.finding",
        **_all("cogs.actions.leaving", "ask_to_leave leave"),
    },
    "cogs.announcer": {"Announcer": "cogs.messages.announcer"},
    "cogs.buttons": {"ROUTES": "cogs.listeners.buttons", "Buttons": Moved("cogs.listeners.buttons", _DISPATCHER)},
    "cogs.context": {"Context": Moved("cogs.actions.context", _REGISTRY | {"staged": "touched"})},
    "cogs.delivery.outlet": {
        "missing_permissions": "cogs.delivery.channel",
        "Outlet": "cogs.delivery.channel:TableChannel",
    },
    "cogs.delivery.public": {
        **_all("cogs.messages.public", "BURIED_UNDER LAPSING"),
        "PublicWindow": Moved("cogs.messages.public:PublicMessage", _CHANNEL),
    },
    "cogs.delivery.window": {
        "STRAGGLER_SECONDS": "cogs.messages.live",
        "Window": Moved("cogs.messages.live:LiveMessage", _CHANNEL),
        "PrivateWindow": Moved("cogs.messages.live:PrivateMessage", _CHANNEL),
    },
    "cogs.desk": {
        "PATIENCE_SECONDS": "cogs.dispatch",
        "Desk": "cogs.dispatch:Dispatcher",
    },
    "cogs.events": {
        **_all("cogs.listeners.events", "UPKEEP_MINUTES RETRY_SECONDS"),
        "Events": Moved("cogs.listeners.events", _DISPATCHER),
    },
    "cogs.golf": {"Golf": Moved("cogs.listeners.golf", _DISPATCHER)},
    "cogs.golf_admin": {"GolfAdmin": Moved("cogs.listeners.golf_admin", _DISPATCHER)},
    "cogs.screens.coaching.rules": {"HELP": "cogs.screens.personal.help:help_screen()"},
    "cogs.screens.coaching.tips": _all("bot.compat.retired", "UNSEEN LOW"),
    "cogs.screens.managing.clubhouse": {"news_screen": "cogs.screens.managing.news"},
    "cogs.screens.notices": {
        "why_illegal": "cogs.screens.refusals:why_missed",
        **{
            name: f"cogs.screens.notices:{name.lower()}()"
            for name in ("NOT_SAVED", "FAULT", "BLOCKED", "DISMISSED", "JOINED_REMATCH", "MOVED")
        },
        **_all("cogs.screens.refusals", "REFUSALS refusal why_missed wrong_channel"),
        **_all("cogs.screens.table.pings", "rematch_invitation ping_screen"),
        **_all("cogs.screens.table.leaving", "leave_question resume_question left"),
    },
    "cogs.screens.personal.privacy": {
        "NOTICE": "cogs.screens.personal.privacy:notice_screen()",
        "ERASE_QUESTION": "cogs.screens.personal.privacy:erase_question()",
        "ERASED": "cogs.screens.personal.privacy:erased()",
    },
    "cogs.screens.table": _all("cogs.screens.table.public", "my_grid_button move_button table_screen scores_screen"),
    "cogs.screens.table.final": {"daily_button": "cogs.screens.daily.round"},
    "cogs.screens.table.lobby": {"REMOVE": "cogs.screens.table.options"},
    "cogs.screens.words": {
        "count": "bot.compat.retired",
        "score_sum": "bot.compat.retired",
        "listed": "cogs.language:ENGLISH.listed",
        "number": "cogs.language:ENGLISH.number",
        **_all(
            "cogs.screens.words.naming",
            "LEVELS plain escape plain_names readable likeness with_username names drawn_names",
        ),
        **_all("cogs.screens.words.deck", "cards short_rank suits_as_text"),
        **_all(
            "cogs.screens.words.text",
            "INDENT strokes added sentences lines dotted change medal relative when",
        ),
    },
    "cogs.stage": {
        **_all("cogs.messages.table", "GRIDS_PER_SEAT Moment"),
        "Stage": "cogs.messages.table:TableMessages",
    },
    "cogs.stages": {"LINGER_SECONDS": "cogs.messages.registry", "Stages": "cogs.messages.registry:MessageRegistry"},
}
"""Single names, by their old module. A home that ends in `()` is called to give the old constant."""

MEMBERS: dict[str, dict[str, dict[str, str]]] = {
    "bot.club.boards": {"Query": {"tally_period": "bot.compat.retired:tally_period"}},
    "bot.tables.table": {
        "Table": {"next_round_at": "round.next_at", "round_ends_at": "round.ends_at", "is_round_over": "round.is_over"}
    },
    "bot.tournaments.live": {"Tournaments": {"entered_by": "bot.compat.privacy:entered_by"}},
    "cogs.actions.context": {
        "Context": {
            **_REGISTRY,
            "staged": "touched",
            "stage": "messages_of",
            "player": "caller.player",
            "place_ids": "caller.place_ids",
            **{name: f"bot.compat.retired:{name}" for name in ("require_manager", "tables_here", "own_table")},
        }
    },
    "cogs.dispatch": {"Dispatcher": _REGISTRY},
    "cogs.listeners.buttons": {"Buttons": _DISPATCHER},
    "cogs.listeners.events": {"Events": _DISPATCHER},
    "cogs.listeners.golf": {"Golf": _DISPATCHER},
    "cogs.listeners.golf_admin": {"GolfAdmin": _DISPATCHER},
    "cogs.messages.live": {"LiveMessage": _CHANNEL},
}
"""What classes have lost, by their present module. Code can be handed an object without ever naming its class."""
