"""A player's card."""

from collections.abc import Iterator

from bot.club.stats import Form, Stats
from bot.pictures.scene import Chart
from cogs.language import ENGLISH, Language
from cogs.screen import Picture, Screen
from cogs.screens.leaderboard import rating_words
from cogs.screens.rule_words import variant_name
from cogs.screens.words import dotted, escape, lines


def stats_screen(name: str, stats: Stats, language: Language = ENGLISH) -> Screen:
    heading, say, number = f"**{escape(name)}**", language.say, language.number
    if not (stats.matches or stats.daily.best):
        return Screen(say("{name} has no results on this server yet. `/golf start` opens a table.", name=heading))
    if rating := stats.rating:
        shown = say("rating **{rating}**", rating=number(rating.mu))
        heading = dotted(heading, rating_words(rating, shown, language))
    picture = None
    if chart := stats.chart:
        alt = say(
            "Rating in season {season}: from {first} to {last}.",
            season=stats.season,
            first=number(chart[0]),
            last=number(chart[-1]),
        )
        picture = Picture(Chart(say("Rating in season {season}", season=stats.season), tuple(chart)), alt)
    text = lines(heading, *_record(stats, language), *(_form(form, language) for form in stats.forms))
    footer = say("Going out pays when you are lowest on that hole. Averages and bests are under standard rules.")
    return Screen(text, say("Player's card"), picture, footer=footer)


def _record(stats: Stats, language: Language) -> Iterator[str]:
    say, plural = language.say, language.plural
    if stats.matches:
        wins = plural("{n} win", "{n} wins", stats.wins)
        yield plural("🏆 {wins} in {n} match", "🏆 {wins} in {n} matches", stats.matches, wins=wins)
        yield say("🔥 Wins in a row: {current} (best {best})", **stats.winning._asdict())
    if stats.went_out:
        yield plural(
            "🚩 Going out paid {paid} of {n} time",
            "🚩 Going out paid {paid} of {n} times",
            stats.went_out,
            paid=stats.went_out_lowest,
        )
    if stats.daily.best:
        yield say("📅 Daily rounds in a row: {current} (best {best})", **stats.daily._asdict())
    if any(stats.rivalry):
        yield say("🤝 Against you: {ahead} won, {behind} lost, {level} tied", **stats.rivalry._asdict())


def _form(form: Form, language: Language) -> str:
    say, number = language.say, language.number
    figures = dotted(
        say("{average} a hole", average=number(form.strokes / form.holes, 1)),
        say("best hole {score}", score=number(form.best_hole)),
        "" if form.best_round is None else say("best round {score}", score=number(form.best_round)),
    )
    return f"\n**{variant_name(form.variant, language)}**\n{figures}"
