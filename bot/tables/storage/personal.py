"""What tables store about a person, for their download and their erasure."""

from bot.db.personal import Personal, Section

CHALLENGES = Personal(
    sections=(
        Section(
            "challenges",
            "Challenges to you, of the last day, that you have not accepted.",
            "SELECT * FROM challenges WHERE user_id = $1",
            {
                "challenger_id": "The challenger's Discord id. It is below 0 if they have erased their data.",
                "made_at": "When they last challenged you.",
            },
        ),
        Section(
            "challenges_sent",
            "Your challenges, of the last day, that have not been accepted.",
            "SELECT * FROM challenges WHERE challenger_id = $1",
            {
                "user_id": "The Discord id of the person whom you challenged.",
                "challenger_id": "Your Discord id.",
                "made_at": "When you last challenged them.",
            },
        ),
        Section(
            "challenged_to",
            "The tables that were opened as a challenge to you.",
            "SELECT id AS match_id, guild_id, channel_id, status FROM matches WHERE challenged = $1",
            {"status": "As in seats."},
        ),
    ),
    erasure=(
        "UPDATE matches SET version = version + 1, challenged = 0 WHERE challenged = $1",
        "DELETE FROM challenges WHERE user_id = $1",
        # Their own get an id that is nobody's, and still count towards how often the other person is pinged.
        """UPDATE challenges SET challenger_id = (
               SELECT COALESCE(MIN(challenger_id), 0) - 1 FROM challenges AS others
               WHERE others.user_id = challenges.user_id AND others.challenger_id < 0
           ) WHERE challenger_id = $1""",
    ),
)

# "[1, 23]" is read as " 1, 23,", so that no id can be taken for a part of another.
_BARRED = "REPLACE(REPLACE(barred, '[', ' '), ']', ',')"
_THEIR_ID = "' ' || CAST($1 AS BIGINT) || ','"
_NOT_FINISHED = "status IN ('lobby', 'playing', 'cancelled', 'expired', 'set_aside')"
_BARS_THEM = f"{_NOT_FINISHED} AND {_BARRED} LIKE '%' || {_THEIR_ID} || '%'"

REMOVALS = Personal(
    sections=(
        Section(
            "removed_from",
            "The tables whose host removed you.",
            f"SELECT id AS match_id, guild_id, channel_id FROM matches WHERE {_BARS_THEM}",
            {},
        ),
    ),
    erasure=(
        f"""UPDATE matches
            SET version = version + 1, barred = '[' || TRIM(REPLACE({_BARRED}, {_THEIR_ID}, ''), ' ,') || ']'
            WHERE {_BARS_THEM}""",
    ),
)

LINES = Personal(
    sections=(
        Section(
            "next_in_line",
            "The tables at which you have asked for a seat in the next match.",
            "SELECT * FROM next_in_line WHERE user_id = $1",
            {"position": "Your place in that line, counted from 0."},
        ),
    ),
    erasure=(
        "UPDATE matches SET version = version + 1 WHERE id IN (SELECT match_id FROM next_in_line WHERE user_id = $1)",
        "DELETE FROM next_in_line WHERE user_id = $1",
    ),
)

# Without the + 0, SQLite would go through all of the person's matches for each few.
_THEIRS_IN_BATCH = "match_id IN ({matches}) AND user_id + 0 = $1"
_THEIR_MATCHES = "SELECT match_id FROM seats WHERE user_id = $1"
# An entry is the seat's one digit, a space and the move.
_MOVES = """SELECT STRING_AGG(SUBSTR(entry, 3), ',') FROM (
                SELECT entry FROM entries WHERE entries.match_id = seats.match_id AND entry LIKE (seat + 1) || ' %'
                ORDER BY number
            ) AS own"""

_RESULTS = Section(
    "results",
    "Your result in each finished match.",
    f"SELECT * FROM results WHERE {_THEIRS_IN_BATCH}",
    {
        "number": "The match's number in that server or conversation.",
        "ended_at": "When it ended.",
        "day": "For a daily round, its day.",
        "variant": "The game that was played.",
        "standard": "1 if it was played by the standard rules.",
        "counted": "1 if it counts towards your statistics.",
        "seats": "How many played.",
        "place": "Where you finished. 1 is first.",
        "won": "1 if you won.",
        "total": "Your seat's final score.",
        "holes": "The holes that you played yourself.",
        "strokes": "Your strokes in those holes.",
        "best_hole": "Your lowest score in one of them.",
        "best_round": "Your lowest total for a front or back nine.",
        "went_out": "In how many holes you went out.",
        "went_out_lowest": "In how many of those you alone had the lowest score.",
        "weight": "The share of the match that you played yourself or, where luck is null, the match's length.",
        "mu_before": "Your rating before the match, if it was rated.",
        "sigma_before": "How uncertain that rating was, in rating points.",
        "mu_after": "Your rating after the match.",
        "luck": "How much luck a match of this kind has, in rating points.",
        "gone": "1 if you had left, or were away, at the end.",
        "cpu_holes": "The holes that a CPU player finished, or mostly played, for you.",
        "cpu_strokes": "The strokes in those holes.",
        "points": "The points that a daily round earned.",
        "won_day": "1 if that round was the best of its day.",
        "scored": "1 once those two are up to date.",
        "played": "0 if you never came, or the match was called off or removed.",
        "local_day": "The day on which it ended, by that server's calendar.",
        "cpu_win": "1 if you won, but over CPU players alone.",
    },
    matches="SELECT match_id FROM results WHERE user_id = $1",
)

_SEATS = Section(
    "seats",
    "Your seat at each table, with your moves. The cards of a finished match are in /golf history.",
    f"""SELECT seats.*, guild_id, channel_id, status, mode, ({_MOVES}) AS moves
        FROM seats JOIN matches ON id = match_id WHERE {_THEIRS_IN_BATCH}""",
    {
        "level": "Always null: only a CPU player has a level.",
        "status": "lobby, playing, finished, cancelled, expired, or set_aside for a match that could not be loaded.",
        "mode": "The kind of match, such as rated, practice or daily.",
        "moves": "What was done from your seat, in order, also by a CPU player after a timeout. "
        "A number is a slot in your grid, counted from 1 in reading order.",
    },
    matches=_THEIR_MATCHES,
)

MATCHES = Personal(
    sections=(_RESULTS, _SEATS),
    # Their seats and results stay, with nobody's name on them, so that other people's matches are whole.
    erasure=(
        f"UPDATE matches SET version = version + 1 WHERE id IN ({_THEIR_MATCHES})",
        # A rematch's lobby names those whom it waits for.
        f"UPDATE matches SET version = version + 1 WHERE status = 'lobby' AND rematch_of IN ({_THEIR_MATCHES})",
        "UPDATE seats SET user_id = NULL, name = '', username = '' WHERE user_id = $1",
        "UPDATE results SET user_id = NULL WHERE user_id = $1",
    ),
)
