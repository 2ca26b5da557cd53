"""The boards' sums, worked out from the results without the bot's code.

When a day or a month begins is the bot's affair: a day is the one stored with the result, and the months are added up.
"""

from collections import defaultdict

SUMS = ["matches", "wins", "holes", "strokes", "cpu_holes", "cpu_wins"]
EVERY_MONTH = "every month"


def from_results(run):
    boards = defaultdict(list)
    for result in run.rows("SELECT * FROM results WHERE counted AND user_id IS NOT NULL"):
        for period in _periods(result):
            for scope in _scopes(result):
                boards[result["guild_id"], period, scope, result["user_id"]].append(_as_tally(result))
    return {key: _total(rows) for key, rows in boards.items()}


def from_tallies(run):
    boards = defaultdict(list)
    for row in run.rows("SELECT * FROM tallies"):
        period = EVERY_MONTH if row["period"].startswith("month") else row["period"]
        boards[row["guild_id"], period, row["scope"], row["user_id"]].append(row)
    return {key: _total(rows) for key, rows in boards.items()}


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
        "best_round": result["best_round"],
    }


def _total(rows):
    total = {name: sum(row[name] for row in rows) for name in SUMS}
    rounds = [row["best_round"] for row in rows if row["best_round"] is not None]
    total["best_round"] = min(rounds, default=None)
    return total
