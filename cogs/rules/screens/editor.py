"""The rules editor, for a lobby's host and for a server's defaults: a preset, or a topic and then its value."""

from collections.abc import Mapping

from bot.rules.setup import CLOCKS, CLOCKS_WITHOUT_BOT, Setup
from cogs.kit import ids
from cogs.kit.language import Language
from cogs.kit.screen import Button, Menu, Option, Row, Screen, Tone
from cogs.kit.words.deck import cards
from cogs.kit.words.text import lines, sentences
from cogs.rules.screens import words
from cogs.rules.screens.words import RULES, card_values_line, holes, house_rules, summary, value_label, variant_name
from engine.cards import Rank
from engine.notation import parse_rank
from engine.rules import CARD_VALUES, HOLES, HOUSE_RULES, Conflict

SERVER = "server"
FIRST_TOPIC = "preset"


def editor_screen(
    target: str,
    setup: Setup,
    topic: str,
    language: Language,
    *,
    conflict: Conflict | None = None,
    dropped: Mapping[str, str] | None = None,
    has_bot: bool = True,
) -> Screen:
    """`target` is a table's id, or SERVER. `dropped` has the other rules that the last change switched off."""
    rank = parse_rank(topic)
    say = language.say
    rows: list[Row] = [(_topics(target, setup, topic if rank is None else "cards", language),)]
    if topic == "cards" or rank is not None:
        rows += _card_rows(target, setup, rank, language)
    elif topic == FIRST_TOPIC:
        rows.insert(0, (Menu(say("Choose a preset"), ids.SET_VALUE(target, topic, None), _presets(setup, language)),))
    else:
        rows.append(
            (Menu(say("Choose"), ids.SET_VALUE(target, topic, None), _values(setup, topic, has_bot, language)),)
        )
    text = f"**{variant_name(setup.rules.variant.name, language)}**\n{summary(setup, language)}"
    if target != SERVER:
        rows.append((Button(say("How to play"), ids.HOW_TO_PLAY(int(target))),))
    return Screen(
        title=say("This server's defaults") if target == SERVER else say("This table's rules"),
        text=text,
        prompt=_warning(conflict, dropped, language),
        footer=say("I'm not a member here, so I can't keep a long clock.") if topic == "clock" and not has_bot else "",
        tone=Tone.ACT if conflict or dropped else Tone.FELT,
        rows=tuple(rows),
    )


def _warning(conflict: Conflict | None, dropped: Mapping[str, str] | None, language: Language) -> str:
    if conflict:
        return sentences(language.say("⚠️ Not changed."), language.say(words.CONFLICTS[conflict]))
    if dropped:
        return lines(language.say("⚠️ That switched off:"), *(f"- {rule}" for rule in house_rules(dropped, language)))
    return ""


def _presets(setup: Setup, language: Language) -> tuple[Option, ...]:
    say = language.say
    presets = words.PRESETS.items()
    return tuple(Option(say(name), key, say(about), key == setup.preset) for key, (name, about) in presets)


def _topics(target: str, setup: Setup, chosen: str, language: Language) -> Menu:
    rules = setup.rules
    say = language.say
    topics = {
        "preset": (say("Presets"), say("A whole set of house rules at once")),
        "variant": (say("Game"), variant_name(rules.variant.name, language)),
        "holes": (say("Holes"), holes(setup.holes, language)),
        "clock": (say("Clock"), say(words.CLOCKS[setup.clock])),
        "cards": (say("Card values"), card_values_line(rules, language)),
        **{name: (say(RULES[name].title), say(RULES[name].values[rules.settings[name]])) for name in HOUSE_RULES},
    }
    # The editor opens on the presets, with this menu still showing what it is for.
    options = tuple(Option(label, topic, now, topic == chosen != FIRST_TOPIC) for topic, (label, now) in topics.items())
    return Menu(say("Or change one thing"), ids.CHOOSE_TOPIC(target, None), options)


def _values(setup: Setup, topic: str, has_bot: bool, language: Language) -> tuple[Option, ...]:
    say = language.say
    match topic:
        case "variant":
            current = setup.rules.variant.name
            variants = words.VARIANTS.items()
            return tuple(Option(say(name), key, say(about), key == current) for key, (name, about) in variants)
        case "holes":
            return tuple(Option(holes(n, language), str(n), chosen=n == setup.holes) for n in HOLES)
        case "clock":
            clocks = CLOCKS if has_bot else CLOCKS_WITHOUT_BOT
            return tuple(Option(say(words.CLOCKS[n]), str(n), chosen=n == setup.clock) for n in clocks)
    return tuple(
        Option(
            value_label(value, language), value, say(RULES[topic].values[value]), value == setup.rules.settings[topic]
        )
        for value in HOUSE_RULES[topic]
    )


def _card_rows(target: str, setup: Setup, chosen: Rank | None, language: Language) -> list[Row]:
    values = setup.rules.values
    number = language.number
    ranks = tuple(
        Option(f"{cards(rank, language)} = {number(values[rank])}", str(rank), chosen=rank is chosen)
        for rank in Rank
        if setup.rules.jokers or rank is not Rank.JOKER
    )
    rows: list[Row] = [(Menu(language.say("Choose a card"), ids.CHOOSE_TOPIC(target, "rank"), ranks),)]
    if chosen is not None:
        half = len(CARD_VALUES) // 2  # A menu holds only 25 options.
        for part in (CARD_VALUES[:half], CARD_VALUES[half:]):
            options = tuple(Option(number(value), str(value)) for value in part)
            placeholder = language.say("New value: {low} to {high}", low=number(part[0]), high=number(part[-1]))
            rows.append((Menu(placeholder, ids.SET_VALUE(target, str(chosen), str(part[0])), options),))
    return rows
