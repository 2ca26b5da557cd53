"""A person's own settings, as they are stored."""

from bot.account.preferences import Preferences
from bot.db.database import Database, Reader, upsert
from bot.db.personal import Personal, Section

PROFILE = Personal(
    sections=(
        Section(
            "people",
            "Your own settings, if you have changed any.",
            "SELECT * FROM people WHERE user_id = $1",
            {
                "text_mode": "1 if your screens have words in place of pictures.",
                "language": "The language that you chose. Empty means that of your Discord.",
            },
        ),
        Section(
            "members",
            "Each server or conversation in which you have a result.",
            "SELECT * FROM members WHERE user_id = $1",
            {"removed": "1 if a moderator has taken you off its leaderboards."},
        ),
        Section(
            "ratings",
            "Your rating in each server or conversation, for each season.",
            "SELECT * FROM ratings WHERE user_id = $1",
            {"mu": "Your rating.", "sigma": "How uncertain it is, in rating points."},
        ),
        Section(
            "tallies",
            "The sums of your results that the leaderboards show.",
            "SELECT * FROM tallies WHERE user_id = $1",
            {
                "period": "All time, a season, a month, or a daily round's day, counted from 1 January 1970.",
                "scope": "All matches but daily rounds, one game under its standard rules, or daily rounds.",
                "matches": "How many matches counted.",
                "wins": "How many you won, leaving out cpu_wins.",
                "holes": "The holes that you were dealt, including cpu_holes.",
                "strokes": "Your strokes in those holes.",
                "best_round": "Your lowest total for a front or back nine.",
                "cpu_holes": "The holes that a CPU player finished, or mostly played, for you.",
                "points": "Your points from daily rounds.",
                "is_off": "1 if you were off the leaderboards in that period.",
                "cpu_wins": "Your wins over CPU players alone.",
            },
        ),
    ),
    erasure=tuple(f"DELETE FROM {table} WHERE user_id = $1" for table in ("people", "members", "ratings", "tallies")),
)


async def preferences(reader: Reader, user_id: int) -> Preferences:
    rows = await reader.fetch("SELECT text_mode, language FROM people WHERE user_id = $1", user_id)
    return Preferences(bool(rows[0]["text_mode"]), rows[0]["language"]) if rows else Preferences()


async def save(database: Database, user_id: int, chosen: Preferences) -> None:
    sql = upsert("people", "user_id", Preferences._fields)
    await database.write([(sql, (user_id, int(chosen.text_mode), chosen.language))])
