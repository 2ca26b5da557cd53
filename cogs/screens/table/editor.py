"""The rules editor, for a lobby's host and for a server's defaults: a preset, or a topic and then its value."""

from collections.abc import Mapping

from bot.rules.setup import CLOCKS, CLOCKS_WITHOUT_BOT, Setup
from cogs import ids
from cogs.language import ENGLISH, Language
from cogs.screen import Button, ChannelMenu, Menu, Option, Row, Screen, Tone
from cogs.screens.words import rule_words
from cogs.screens.words.deck import cards
from cogs.screens.words.rule_words import (
    RULES,
    card_values_line,
    holes,
    house_rules,
    summary,
    value_label,
    variant_name,
)
from cogs.screens.words.text import channel_link, lines, sentences
from engine.cards import Rank
from engine.notation import parse_rank
from engine.rules import CARD_VALUES, HOLES, HOUSE_RULES, Conflict

SERVER = "server"
FIRST_TOPIC = "preset"


def editor_screen(
    target: str,
    setup: Setup,
    topic: str,
    channels: tuple[int, ...] = (),
    conflict: Conflict | None = None,
    language: Language = ENGLISH,
    dropped: Mapping[str, str] | None = None,
    has_bot: bool = True,
    calls_off: bool = False,
) -> Screen:
    """`target` is a table's id, or SERVER. `dropped` has the rules that the last change took away besides."""
    rank = parse_rank(topic)
    say = language.say
    rows: list[Row] = [(_topics(target, setup, topic if rank is None else "cards", language),)]
    if topic == "cards" or rank is not None:
        rows += _card_rows(target, setup, rank, language)
    elif topic == FIRST_TOPIC:
        rows.insert(0, (Menu(say("Choose a preset"), str(ids.SetValue(target, topic)), _presets(setup, language)),))
    else:
        rows.append((Menu(say("Choose"), str(ids.SetValue(target, topic)), _values(setup, topic, has_bot, language)),))
    text = f"**{variant_name(setup.rules.variant.name, language)}**\n{summary(setup, language)}"
    if target == SERVER:
        mentions = language.with_commas(channel_link(channel) for channel in channels)
        if channels:
            text += "\n\n" + say("Matches may start only in {channels}.", channels=mentions)
        else:
            text += "\n\n" + say("Matches may start in any channel.")
        rows.append((ChannelMenu(say("Limit matches to some channels"), str(ids.SetChannels()), channels),))
        if rank is None:  # A card's values take up the last rows.
            calls = say("Call players: off") if calls_off else say("Call players: on")
            clubhouse = Button(say("Clubhouse"), str(ids.OpenClubhouse()))
            rows.append((clubhouse, Button(say("Days and seasons"), str(ids.OpenCalendar()))))
            rows.append((Button(calls, str(ids.AllowCalls(int(calls_off)))),))
    else:
        rows.append((Button(say("How to play"), str(ids.HowToPlay(int(target)))),))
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
        return sentences(language.say("⚠️ Not changed."), language.say(rule_words.CONFLICTS[conflict]))
    if dropped:
        return lines(language.say("⚠️ That switched off:"), *(f"- {rule}" for rule in house_rules(dropped, language)))
    return ""


def _presets(setup: Setup, language: Language) -> tuple[Option, ...]:
    say = language.say
    presets = rule_words.PRESETS.items()
    return tuple(Option(say(name), key, say(about), key == setup.preset) for key, (name, about) in presets)


def _topics(target: str, setup: Setup, chosen: str, language: Language) -> Menu:
    rules = setup.rules
    say = language.say
    topics = {
        "preset": (say("Presets"), say("A whole set of house rules at once")),
        "variant": (say("Game"), variant_name(rules.variant.name, language)),
        "holes": (say("Holes"), holes(setup.holes, language)),
        "clock": (say("Clock"), say(rule_words.CLOCKS[setup.clock])),
        "cards": (say("Card values"), card_values_line(rules, language)),
        **{name: (say(RULES[name].title), say(RULES[name].values[rules.settings[name]])) for name in HOUSE_RULES},
    }
    # The editor opens on the presets, with this menu still showing what it is for.
    options = tuple(Option(label, topic, now, topic == chosen != FIRST_TOPIC) for topic, (label, now) in topics.items())
    return Menu(say("Or change one thing"), str(ids.ChooseTopic(target)), options)


def _values(setup: Setup, topic: str, has_bot: bool, language: Language) -> tuple[Option, ...]:
    say = language.say
    match topic:
        case "variant":
            current = setup.rules.variant.name
            variants = rule_words.VARIANTS.items()
            return tuple(Option(say(name), key, say(about), key == current) for key, (name, about) in variants)
        case "holes":
            return tuple(Option(holes(n, language), str(n), chosen=n == setup.holes) for n in HOLES)
        case "clock":
            clocks = CLOCKS if has_bot else CLOCKS_WITHOUT_BOT
            return tuple(Option(say(rule_words.CLOCKS[n]), str(n), chosen=n == setup.clock) for n in clocks)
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
    rows: list[Row] = [(Menu(language.say("Choose a card"), str(ids.ChooseTopic(target, "rank")), ranks),)]
    if chosen is not None:
        half = len(CARD_VALUES) // 2  # A menu holds only 25 options.
        for part in (CARD_VALUES[:half], CARD_VALUES[half:]):
            options = tuple(Option(number(value), str(value)) for value in part)
            placeholder = language.say("New value: {low} to {high}", low=number(part[0]), high=number(part[-1]))
            rows.append((Menu(placeholder, str(ids.SetValue(target, str(chosen), str(part[0]))), options),))
    return rows
