"""A player's card."""

from collections.abc import Iterator

from bot.club.stats import Form, Stats
from bot.pictures.scene import Chart
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, Picture, Screen
from cogs.screens.boards.leaderboard import PROVISIONAL, rating_words, wins_words
from cogs.screens.words.naming import escape
from cogs.screens.words.rule_words import variant_name
from cogs.screens.words.text import dotted, lines, sentences


def stats_screen(name: str, stats: Stats, language: Language = ENGLISH) -> Screen:
    heading = f"**{escape(name)}**"
    say = language.say
    number = language.number
    if not (stats.matches or stats.daily.best):
        return Screen(say("{name} has no results here yet. `/golf start` opens a table.", name=heading))
    season = say("No rated match yet.")
    if rating := stats.rating:
        season = rating_words(rating, say("Rating **{rating}**", rating=number(rating.mu)), language)
    picture = None
    if chart := stats.chart:
        alt = say(
            "Rating in season {season}: from {first} to {last}.",
            season=stats.season,
            first=number(chart[0]),
            last=number(chart[-1]),
        )
        course = say("Match by match: {ratings}.", ratings=", ".join(map(number, chart[1:]))) if len(chart) > 2 else ""
        picture = Picture(Chart(f"{number(chart[0])} → {number(chart[-1])}", tuple(chart)), sentences(alt, course))
    text = lines(
        heading,
        say("A moderator has taken this player off the boards.") if stats.is_removed else "",
        f"\n**{say('Season {season}', season=stats.season)}**",
        season,
        f"\n**{say('All time')}**",
        *_record(stats, language),
        *(_form(form, language) for form in stats.forms),
    )
    footer = sentences(
        say(PROVISIONAL) if rating and rating.provisional else "",
        say("Averages and bests are under standard rules.") if stats.forms else "",
    )
    return Screen(text, say("Player's card"), picture, footer=footer)


def with_post_button(card: Screen, user_id: int, language: Language) -> Screen:
    """Someone with no results has no card, only a note."""
    post = Button(language.say("Post in this channel"), str(ids.PostCard(user_id)))
    return card._replace(rows=((post,),)) if card.title else card


def _record(stats: Stats, language: Language) -> Iterator[str]:
    say = language.say
    plural = language.plural
    if stats.matches:
        matches = plural("{n} match", "{n} matches", stats.matches)
        yield f"🏆 {dotted(matches, wins_words(stats.wins, stats.cpu_wins, language))}"
        yield say("🔥 Wins in a row: {current} (best {best})", **stats.winning._asdict())
    if stats.went_out:
        yield plural(
            "🚩 Went out {n} time (won the hole: {won})",
            "🚩 Went out {n} times (won the hole: {won})",
            stats.went_out,
            won=stats.went_out_lowest,
        )
    if stats.daily.best:
        yield say("📅 Daily rounds in a row: {current} (best {best})", **stats.daily._asdict())
    if any(stats.rivalry):
        yield say("🤝 Against you: {ahead} won, {behind} lost, {level} tied", **stats.rivalry._asdict())


def _form(form: Form, language: Language) -> str:
    say = language.say
    number = language.number
    figures = dotted(
        say("{average} a hole", average=number(form.strokes / form.holes, 1)),
        "" if form.best_hole is None else say("best hole {score}", score=number(form.best_hole)),
        "" if form.best_round is None else say("best round {score}", score=number(form.best_round)),
    )
    return f"**{variant_name(form.variant, language)}**: {figures}"
