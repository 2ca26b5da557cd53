"""The boards' sums, worked out from the results without the bot's code.

When a day or a month begins is the bot's affair: a day is the one stored with the result, and the months are added up.
"""

from collections import defaultdict
from itertools import combinations

SUMS = ["matches", "wins", "holes", "strokes", "cpu_holes", "cpu_wins", "points"]
EVERY_MONTH = "every month"
DAILY_ROUNDS = """SELECT guild_id, day, match_id, user_id, total, counted, gone, points, won_day, scored, (
                      SELECT is_off FROM tallies
                      WHERE (guild_id, user_id, period) = (results.guild_id, results.user_id, 'day ' || day)
                  ) AS removed FROM results WHERE day IS NOT NULL AND seat = 0"""


def from_results(run):
    boards = defaultdict(list)
    for result in run.rows("SELECT * FROM results WHERE counted AND user_id IS NOT NULL"):
        for period in _periods(result):
            for scope in _scopes(result):
                boards[result["guild_id"], period, scope, result["user_id"]].append(_as_tally(result))
    return {key: _total(rows) for key, rows in boards.items()}


def from_tallies(run):
    boards = defaultdict(list)
    for row in run.rows("SELECT * FROM tallies WHERE user_id > 0"):
        period = EVERY_MONTH if row["period"].startswith("month") else row["period"]
        boards[row["guild_id"], period, row["scope"], row["user_id"]].append(row)
    return {key: _total(rows) for key, rows in boards.items()}


def wrongly_scored(run):
    """The days that are said to be scored, and have other points or winners than their strokes give."""
    days = defaultdict(list)
    for result in run.rows(DAILY_ROUNDS):
        days[result["guild_id"], result["day"]].append(result)
    for rounds in days.values():
        kept = [(each["points"], each["won_day"]) for each in rounds]
        if all(each["scored"] for each in rounds) and kept not in _ways_to_score(rounds):
            yield rounds


def _ways_to_score(rounds):
    """Nothing says any more whether someone who has been erased was off the boards."""
    finished = [each for each in rounds if each["counted"] and not each["gone"]]
    erased = [each for each in finished if each["user_id"] is None]
    for count in range(len(erased) + 1):
        for left_out in combinations(erased, count):
            field = [each for each in finished if not each["removed"] and each not in left_out]
            yield [_score(each, field) if each in finished else (0, 0) for each in rounds]


def _score(own, field):
    """Its points, and whether it won the day."""
    others = [each["total"] for each in field if each is not own]
    if own not in field or not others:
        return 10, 0
    beaten = sum(total > own["total"] for total in others)
    tied = others.count(own["total"])
    has_won = beaten > 0 and beaten + tied == len(others)
    return 10 + round(20 * (beaten + tied / 2) / len(others)), int(has_won)


def _periods(result):
    periods = ["all", f"season {result['season']}", EVERY_MONTH]
    if result["day"] is not None:
        periods.append(f"day {result['day']}")
    return periods


def _scopes(result):
    if result["day"] is not None:
        return ["daily"]
    return ["all", result["variant"]] if result["standard"] else ["all"]


def _as_tally(result):
    return {
        "matches": 1,
        "wins": result["won"] - result["cpu_win"],
        "holes": result["holes"] + result["cpu_holes"],
        "strokes": result["strokes"] + result["cpu_strokes"],
        "cpu_holes": result["cpu_holes"],
        "cpu_wins": result["cpu_win"],
        "points": result["points"],
        "best_round": result["best_round"],
    }


def _total(rows):
    total = {name: sum(row[name] for row in rows) for name in SUMS}
    rounds = [row["best_round"] for row in rows if row["best_round"] is not None]
    total["best_round"] = min(rounds, default=None)
    return total
