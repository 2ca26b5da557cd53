"""The rules editor, for a lobby's host and for a server's defaults: the rules so far, over a page of questions."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from discord import ButtonStyle

from bot.rules.setup import CLOCKS, CLOCKS_WITHOUT_BOT, Setup
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Menu, Option, Row, Screen, Tone
from cogs.kit.words.deck import cards
from cogs.kit.words.naming import quoted
from cogs.kit.words.text import lines, sentences
from cogs.rules.screens import words
from cogs.rules.screens.house_rules import house_rules, in_play
from cogs.rules.screens.questions import FIRST_TOPIC, PAGES, QUESTIONS, page_of
from engine.cards import Rank
from engine.codes import read_code
from engine.notation import parse_rank
from engine.rules import CARD_VALUES, HOLES, ConflictError

SERVER = "server"
SAVED = "saved:"
"""Begins the value of an option that is a saved name."""
_COMMON_HOLES = (9, 18, 3)
_TARGETS = (100, 50, 150, 200)


class Editor(NamedTuple):
    target: str
    """A table's id, or SERVER."""
    setup: Setup
    saved: Mapping[str, str]
    """The reader's own codes, by name."""
    has_bot: bool = True
    may_make_default: bool = False


def editor_screen(editor: Editor, topic: str, language: Language, note: str = "") -> Screen:
    """The page that has this topic. A rank's has the values that it can be given."""
    say = language.say
    rules = editor.setup.rules
    page = page_of(topic)
    rank = parse_rank(topic)
    rows = list(_question_rows(editor, page, language) if rank is None else _value_rows(editor, rank, language))
    tabs = [
        Button(say(name), ids.OPEN_QUESTIONS(editor.target, topics[0]), _tab_style(topics == page))
        for name, topics in PAGES.items()
    ]
    game = f"**{words.variant_name(rules.variant.name, language)}**"
    has_no_long_clock = "clock" in page and not editor.has_bot
    return Screen(
        title=say("This server's defaults") if editor.target == SERVER else say("This table's rules"),
        text=lines(game, words.summary(editor.setup, language), quoted(rules.code) if rules.differences else ""),
        prompt=note,
        footer=say("I'm not a member here, so I can't keep a long clock.") if has_no_long_clock else "",
        tone=Tone.ACT if note else Tone.FELT,
        rows=(*rows, tuple(tabs[:3]), tuple(tabs[3:])),
    )


def switched_off(before: Setup, after: Setup, language: Language) -> str:
    """Tell of the house rules that another form or a preset has done away with."""
    now = after.rules.settings
    lost = house_rules(
        {name: text for name, text in before.rules.differences.items() if now.get(name) != text}, language
    )
    return sentences(language.say("⚠️ That switched off:"), *lost) if lost else ""


def brought_along(before: Setup, after: Setup, answer: str, language: Language) -> str:
    """Tell of the house rules that an answer changed, besides those in its code."""
    was = before.rules.settings
    _, asked = read_code(answer)
    others = {name: text for name, text in after.rules.settings.items() if was[name] != text and name not in asked}
    told = house_rules(others, language)
    return sentences(language.say("I changed this to go with it:"), *told) if told else ""


def _tab_style(is_open: bool) -> ButtonStyle:
    return ButtonStyle.primary if is_open else ButtonStyle.secondary


def _question_rows(editor: Editor, page: tuple[str, ...], language: Language) -> Iterator[Row]:
    for topic in page:
        if len(options := tuple(_options(editor, topic, language))) > 1:
            yield (Menu(language.say(QUESTIONS[topic].words), ids.SET_VALUE(editor.target, topic, None), options),)
    if FIRST_TOPIC in page:
        yield tuple(_buttons(editor, language))


def _buttons(editor: Editor, language: Language) -> Iterator[Button]:
    say = language.say
    yield Button(say("Save"), ids.ASK_TO_SAVE_RULES(editor.target))
    if editor.target == SERVER:
        yield Button(say("Back"), ids.SERVER_SETTINGS())
        return
    if editor.may_make_default:
        # Translators: Makes these the default rules of the server or the chat.
        yield Button(say("Make default"), ids.MAKE_DEFAULT(int(editor.target)))
    yield Button(say("How to play"), ids.HOW_TO_PLAY(int(editor.target)))


def _option(label: str, value: str, is_so: bool, description: str | None = None) -> Option:
    """An option that is ticked, and never chosen: a menu with a chosen option hides its question."""
    return Option(f"✓ {label}" if is_so else label, value, description)


def _options(editor: Editor, topic: str, language: Language) -> Iterator[Option]:
    setup = editor.setup
    say = language.say
    match topic:
        case "preset":
            yield from _presets(editor, language)
        case "variant":
            for key, (name, about) in words.VARIANTS.items():
                yield _option(say(name), key, key == setup.rules.variant.name, say(about))
        case "holes":
            yield from _lengths(setup, language)
        case "clock":
            for seconds in CLOCKS if editor.has_bot else CLOCKS_WITHOUT_BOT:
                yield _option(say(words.CLOCKS[seconds]), str(seconds), seconds == setup.clock)
        case _:
            yield from _answers(setup, topic, language)
    if topic == "cards":
        yield from _ranks(setup, language)


def _presets(editor: Editor, language: Language) -> Iterator[Option]:
    rules = editor.setup.rules
    for name, code in editor.saved.items():
        yield _option(name, SAVED + name, code == rules.code, code)
    for key, (name, about) in words.PRESETS.items():
        with suppress(ConflictError):
            is_so = editor.setup.changed("preset", key).rules.code == rules.code
            yield _option(language.say(name), key, is_so, language.say(about))


def _lengths(setup: Setup, language: Language) -> Iterator[Option]:
    by_holes = [("holes", number) for number in (*_COMMON_HOLES, *sorted(set(HOLES) - set(_COMMON_HOLES)))]
    by_target = [("target", number) for number in _TARGETS]
    for topic, number in (*by_holes[:3], *by_target, *by_holes[3:]):
        label = words.length(setup.changed(topic, str(number)), language)
        value = str(number) if topic == "holes" else f"target={number}"
        yield _option(label, value, label == words.length(setup, language))


def _answers(setup: Setup, topic: str, language: Language) -> Iterator[Option]:
    """The answers that this form allows, but for idle rules that are unset. One that holds may take itself back."""
    for answer in QUESTIONS[topic].answers:
        code, _, undoing = answer.partition("/")
        _, chosen = read_code(code)
        with suppress(ConflictError):
            rules = setup.answered(code).rules
            is_so = rules.differences == setup.rules.differences
            is_changed = not setup.rules.differences.keys().isdisjoint(chosen)
            if is_changed or in_play(rules, chosen) == chosen:
                yield _option(house_rules(chosen, language)[0], undoing if is_so and undoing else code, is_so)


def _ranks(setup: Setup, language: Language) -> Iterator[Option]:
    rules = setup.rules
    for rank in Rank:
        if str(rank) in rules.settings and (rules.jokers or rank is not Rank.JOKER):
            values = {"card": cards(rank, language), "value": language.number(rules.values[rank])}
            yield Option(language.say("Change {card}, now {value}…", **values), str(rank))


def _value_rows(editor: Editor, rank: Rank, language: Language) -> Iterator[Row]:
    number = language.number
    half = len(CARD_VALUES) // 2  # A menu holds only 25 options.
    for part in (CARD_VALUES[:half], CARD_VALUES[half:]):
        options = tuple(Option(number(value), str(value)) for value in part)
        placeholder = language.say(
            "{card} counts: {low} to {high}", card=cards(rank, language), low=number(part[0]), high=number(part[-1])
        )
        yield (Menu(placeholder, ids.SET_VALUE(editor.target, str(rank), str(part[0])), options),)
