"""All lettering can be read on a phone. Its size is taken from Pillow, as each picture is drawn."""

import sys
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from bot.pictures.render import render
from bot.pictures.scene import Badge, Closeup, Hand, HoleEnd, Lesson, Pile, PlayerCard, Podium, Scene, Sheet, Step, Tile
from engine.notation import parse_card
from engine.rules import SEATS
from engine.variants import VARIANTS

ON_A_PHONE = 300
"""A picture's longer side in px, on a screen of 390."""
LEAST = 11

NAME = "W" * 32
TEN = parse_card("10s")
PILES = (Pile("", face_down=True), Pile("", TEN))


def forget_sprites():
    for name, module in list(sys.modules.items()):
        if name.startswith("bot.pictures.") and name != "bot.pictures.fonts":
            for thing in vars(module).values():
                if hasattr(thing, "cache_clear"):
                    thing.cache_clear()


@pytest.fixture
def lettered(monkeypatch):
    """Draws pictures, and gives each text in them with its size on a phone."""
    sizes = []
    write = ImageDraw.ImageDraw.text
    shrink = Image.Image.reduce

    def noting(draw, position, text, ink, font, **options):
        sizes.append([draw.im, text, font.size])
        write(draw, position, text, ink, font, **options)

    def shrinking(image, factor):
        for entry in sizes:
            if entry[0] is image.im:
                entry[:] = None, entry[1], entry[2] / factor
        return shrink(image, factor)

    def draw(drawings):
        longest = max(max(Image.open(BytesIO(render(drawing))).size) for drawing in drawings)
        return {(text, size * ON_A_PHONE / longest) for image, text, size in sizes if not is_a_trial(image)}

    forget_sprites()
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", noting)
    monkeypatch.setattr(Image.Image, "reduce", shrinking)
    return draw


def is_a_trial(image):
    """Whether a font has a letter is tried out in grey."""
    return image is not None and image.mode == "L"


def sheet(seats, holes):
    scores = ((-12,) * holes,) * seats
    adjustments = ((10,) * holes,) * seats
    return Sheet(
        range(1, holes + 1), (NAME,) * seats, scores, (1234,) * seats, adjustments=adjustments, winners=frozenset({0})
    )


def tables():
    for variant in VARIANTS.values():
        grid = (TEN,) * variant.size
        hand = Hand(NAME, "123", grid, "120 + 120 − 5", Badge.OUT, dealer=True, cancelled=frozenset({0}), score="+235")
        for seats in SEATS:
            hands = (hand,) * seats
            yield Scene(variant.columns, hands, PILES)
            yield Scene(variant.columns, hands, sheet=sheet(seats, 3))
            yield Closeup(variant.columns, hand, hands[1:], PILES, TEN)
            yield HoleEnd(variant.columns, hands, hand, 18, PILES)
        yield HoleEnd(variant.columns, (hand, hand), hand, 2, PILES, ("−12",) * variant.columns)
        yield Lesson(grid, frozenset({0}), ("−10 − 10 = −20",) * variant.columns, "Σ 12", (("J, Q", "10"),))


def sheets():
    return [Scene(sheet=sheet(seats, holes)) for seats, holes in ((2, 9), (6, 18))]


def posters():
    tiles = (Tile(Badge.MATCHES, "12345"),) * 12
    yield PlayerCard(NAME, "1234?", (1000, 1234), tiles)
    yield Podium(tuple(Step(place, NAME, "1234?", Badge.RATING, tiles[:3]) for place in (1, 2, 3)))


@pytest.mark.parametrize("drawings", [tables, sheets, posters])
def test_no_lettering_is_under_eleven_px_and_only_names_are_cut_short(lettered, drawings):
    written = lettered(drawings())
    assert len(written) > 5
    assert [(text, size) for text, size in written if size < LEAST] == []
    assert [text for text, _ in written if "…" in text and not text.startswith("W")] == []
