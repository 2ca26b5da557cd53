"""A player's card, and the details behind it."""

from collections.abc import Iterator
from itertools import chain

from bot.base.caller import Player
from bot.boards.figures import Form, Honours, Placing, Stats
from bot.pictures.scene import Badge, PlayerCard
from cogs.boards.screens.leaderboard import PROVISIONAL, rating_figure, rating_words, wins_words
from cogs.boards.screens.podium import Fact, tiles_of
from cogs.coaching.screens.handicap import explanation, with_trend
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Picture, Screen
from cogs.kit.words.naming import drawn_names, escape
from cogs.kit.words.text import as_sentence, bold, dotted, labelled, lines, place_sign, sentences
from cogs.rules.screens.words import only_in_six_card, variant_name
from engine.rules import Rules

_PLACINGS = 5
_IN_THE_TEXT = (
    (Badge.TARGET,),
    (Badge.MATCHES, Badge.WINNER, Badge.CPU, Badge.AVERAGE),
    (Badge.DAILY,),
    (Badge.STREAK,),
)
"""Which facts go on each line of the card's text."""
_TOLD_APART = (Badge.TARGET, Badge.AVERAGE, Badge.BEST)
"""The facts that Details shows on their own, and not under "All time"."""


def stats_screen(name: str, stats: Stats, language: Language, *, username: str = "", avatar: str = "") -> Screen:
    """A player's card. `username` is drawn if no font has the name. `avatar` is an address, which Discord fetches."""
    heading = f"**{escape(name)}**"
    say = language.say
    if not (stats.matches or stats.honours.daily_rounds or stats.daily.best or stats.honours.tournaments):
        return Screen(say("{name} has no results here yet. `/golf start` opens a table.", name=heading))
    facts = list(_facts(stats, language))
    against_you = say("🤝 Against you: {ahead} won, {behind} lost, {level} tied", **stats.rivalry._asdict())
    text = lines(
        dotted(heading, _rating(stats, language)),
        *(dotted(*(fact.words for fact in facts if fact.icon in icons)) for icons in _IN_THE_TEXT),
        _handicap_to_come(stats, language),
        against_you if any(stats.rivalry) else "",
        say("A moderator has taken this player off the boards.") if stats.is_removed else "",
    )
    [drawn] = drawn_names((Player(0, name, username),), language)
    rating = rating_figure(stats.rating, language) if stats.rating else ""
    drawing = PlayerCard(drawn, rating, tuple(stats.chart), tiles_of(facts))
    course = _course(stats, language)
    alt = sentences(as_sentence(dotted(drawn, *(fact.words for fact in facts)), language), course)
    as_text = lines(*(fact.words for fact in facts if fact.icon not in chain(*_IN_THE_TEXT)), course)
    return Screen(text, say("Player's card"), Picture(drawing, alt, as_text or Badge.MATCHES), thumbnail=avatar)


def with_post_button(card: Screen, user_id: int, language: Language) -> Screen:
    """Add the Post and Details buttons, unless the player has no results, and so only a note instead of a card."""
    post = Button(language.say("Post in this channel"), ids.POST_CARD(user_id))
    return card._replace(rows=((post, details_button(user_id, language)),)) if card.title else card


def details_button(user_id: int, language: Language) -> Button:
    return Button(language.say("Details"), ids.CARD_DETAILS(user_id))


def details_screen(name: str, stats: Stats, language: Language) -> Screen:
    """What each of the card's icons stands for, and the figures that it leaves out."""
    say = language.say
    went_out = language.plural(
        "🚩 Went out {n} time (won the hole: {won})",
        "🚩 Went out {n} times (won the hole: {won})",
        stats.went_out,
        won=stats.went_out_lowest,
    )
    facts = [fact for fact in _facts(stats, language) if fact.icon not in _TOLD_APART]
    text = lines(
        f"**{escape(name)}**",
        f"{Badge.TARGET} {with_trend(stats.handicap, language)}" if stats.handicap else "",
        "\n" + bold(say("Season {season}", season=stats.season)),
        f"{Badge.RATING} {_rating(stats, language)}" if stats.rating else say("No rated match yet."),
        say(PROVISIONAL) if stats.rating and stats.rating.provisional else "",
        "\n" + bold(say("All time")),
        *(f"{fact.icon} {fact.words}" for fact in facts),
        say("Wins in a row: {current} (best {best})", **stats.winning._asdict()) if stats.winning.best else "",
        went_out if stats.went_out else "",
        "\n" + bold(say("Under standard rules")) if stats.forms else "",
        *(_form(form, language) for form in stats.forms),
    )
    return Screen(text, say("Player's card"), footer=explanation(language))


def _facts(stats: Stats, language: Language) -> Iterator[Fact]:
    """A player's figures. Each is a tile of the picture, and a line of the details and of text mode."""
    say = language.say
    plural = language.plural
    number = language.number
    if stats.handicap:
        yield Fact(Badge.TARGET, number(stats.handicap.strokes, 1), with_trend(stats.handicap, language))
    if stats.matches:
        yield Fact(Badge.MATCHES, number(stats.matches), plural("{n} match", "{n} matches", stats.matches))
    if stats.wins:
        yield Fact(Badge.WINNER, number(stats.wins), wins_words(stats.wins, 0, language))
    if stats.cpu_wins:
        yield Fact(Badge.CPU, number(stats.cpu_wins), wins_words(0, stats.cpu_wins, language))
    yield from _daily_facts(stats, language)
    if stats.forms:
        form = stats.forms[0]
        average = number(form.strokes / form.holes, 1)
        game = variant_name(form.variant, language)
        yield Fact(Badge.AVERAGE, average, say("{average} a hole in {game}", average=average, game=game))
        if form.best_round is not None:
            yield Fact(Badge.BEST, number(form.best_round), say("best round {score}", score=number(form.best_round)))
    yield from _placings(stats.honours, language)


def _daily_facts(stats: Stats, language: Language) -> Iterator[Fact]:
    played = stats.honours.daily_rounds
    won = stats.honours.days_won
    if played:
        rounds = language.plural("{n} daily round", "{n} daily rounds", played)
        days_won = language.plural("{n} day won", "{n} days won", won) if won else ""
        yield Fact(Badge.DAILY, language.number(played), dotted(rounds, days_won))
    if stats.daily.best > 1:
        words = language.say("Daily streak: {current} (best {best})", **stats.daily._asdict())
        yield Fact(Badge.STREAK, language.number(stats.daily.best), words)


def _placings(honours: Honours, language: Language) -> Iterator[Fact]:
    """One fact for all of a player's places in seasons and tournaments. Its tile shows the best."""
    say = language.say
    in_tournaments = [
        say("{place} of {field}", place=_sign(each), field=each.of) for each in honours.tournaments[:_PLACINGS]
    ]
    in_seasons = [say("{place} in season {season}", place=_sign(each), season=each.of) for each in honours.seasons]
    if placings := (*honours.tournaments, *honours.seasons):
        places = language.with_commas(in_tournaments)
        tournaments = say("Tournaments: {places}", places=places) if places else ""
        yield Fact(Badge.MEDAL, f"#{min(each.place for each in placings)}", dotted(*in_seasons, tournaments))


def _sign(placing: Placing) -> str:
    return place_sign(placing.place, placing.has_medal)


def _rating(stats: Stats, language: Language) -> str:
    if not stats.rating:
        return ""
    return language.say("Rating **{rating}**", rating=rating_words(stats.rating, language))


def _course(stats: Stats, language: Language) -> str:
    if not stats.chart:
        return ""
    ratings = [language.number(rating) for rating in stats.chart]
    overall = language.say(
        "Rating in season {season}: from {first} to {last}.", season=stats.season, first=ratings[0], last=ratings[-1]
    )
    each_match = language.say("Match by match: {ratings}.", ratings=language.with_commas(ratings[1:]))
    return sentences(overall, each_match if len(ratings) > 2 else "")


def _form(form: Form, language: Language) -> str:
    say = language.say
    number = language.number
    average = say("{average} a hole", average=number(form.strokes / form.holes, 1))
    figures = [f"{Badge.AVERAGE} {average}"]
    if form.best_hole is not None:
        figures.append(say("best hole {score}", score=number(form.best_hole)))
    if form.best_round is not None:
        figures.append(sentences(Badge.BEST, say("best round {score}", score=number(form.best_round))))
    return labelled(f"**{variant_name(form.variant, language)}**", dotted(*figures), language)


def _handicap_to_come(stats: Stats, language: Language) -> str:
    if holes := stats.holes_to_a_handicap:
        return language.plural("Handicap after {n} more hole", "Handicap after {n} more holes", holes)
    plays_only_other_forms = stats.forms and all(form.variant != Rules().variant.name for form in stats.forms)
    return only_in_six_card(language) if plays_only_other_forms and not stats.handicap else ""
