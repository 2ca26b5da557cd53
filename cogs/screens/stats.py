"""A player's card."""

from bot.pictures.scene import Chart
from bot.storage.stats import Form, Stats
from cogs.screen import Picture, Screen
from cogs.screens.rule_words import variant_name
from cogs.screens.words import count, escape, number


def stats_screen(name: str, stats: Stats) -> Screen:
    heading = f"**{escape(name)}**"
    if not (stats.matches or stats.daily.best):
        return Screen(f"{heading} has no results on this server yet. `/golf start` opens a table.")
    if rating := stats.rating:
        heading += f" · rating **{number(rating.mu)}**" + " (provisional)" * rating.provisional
    lines = [heading]
    if stats.matches:
        wins, matches = count(stats.wins, "win", "wins"), count(stats.matches, "match", "matches")
        lines += [f"🏆 {wins} in {matches}", f"🔥 Wins in a row: {stats.winning.current} (best {stats.winning.best})"]
    if stats.went_out:
        lines.append(f"🚩 Going out paid {stats.went_out_lowest} of {count(stats.went_out, 'time', 'times')}")
    if stats.daily.best:
        lines.append(f"📅 Daily rounds in a row: {stats.daily.current} (best {stats.daily.best})")
    if any(rivalry := stats.rivalry):
        lines.append(f"🤝 Against you: {rivalry.ahead} won, {rivalry.behind} lost, {rivalry.level} tied")
    lines += map(_form, stats.forms)
    picture = None
    if stats.chart:
        title = f"Rating in season {stats.season}"
        alt = f"{title}: from {number(stats.chart[0])} to {number(stats.chart[-1])}."
        picture = Picture(Chart(title, tuple(stats.chart)), alt)
    footer = "Going out pays when you are lowest on that hole. Averages and bests are under standard rules."
    return Screen("\n".join(lines), "Player's card", picture, footer=footer)


def _form(form: Form) -> str:
    figures = f"{number(form.strokes / form.holes, 1)} a hole · best hole {number(form.best_hole)}"
    if form.best_round is not None:
        figures += f" · best round {number(form.best_round)}"
    return f"\n**{variant_name(form.variant)}**\n{figures}"
