import io

import pytest
from PIL import Image

from bot.pictures.badges import stencil
from bot.pictures.cards import card_sprite
from bot.pictures.closeup import HELD, NARROWEST_CARD, plan_closeup
from bot.pictures.encoding import png
from bot.pictures.finished import SMALLEST_CARD, plan_finished
from bot.pictures.hole_end import plan_hole_end
from bot.pictures.layout import EDGE, PILE, layout
from bot.pictures.paint import GOLD, INK, SHADE, WIDTH, lettering
from bot.pictures.render import render
from bot.pictures.scene import Badge, Closeup, Hand, Mark, Pile, Scene, Spot
from bot.pictures.table import draw_table
from engine.cards import pack
from engine.notation import parse_card, parse_grid
from engine.rules import SEATS
from engine.variants import VARIANTS

HAND = Hand("Ada", "12", parse_grid("Ks ? 7d / ? 4h ?"))


def pixels(scene):
    return Image.open(io.BytesIO(render(scene))).convert("RGB").tobytes()


def around(middle, size):
    (x, y) = middle
    (width, height) = size
    return x - width // 2, y - height // 2, x + width // 2, y + height // 2


def assert_apart(boxes, height):
    for n, (left, top, right, bottom) in enumerate(boxes):
        assert EDGE <= left < right <= WIDTH - EDGE
        assert EDGE <= top < bottom <= height - EDGE
        assert all(right <= l2 or r2 <= left or bottom <= t2 or b2 <= top for l2, t2, r2, b2 in boxes[:n])


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
@pytest.mark.parametrize("seats", SEATS)
def test_nothing_overlaps_or_leaves_the_table_and_a_card_is_big_enough_for_a_phone(variant, seats):
    plan = layout(seats, variant.rows, variant.columns, piles=2)
    boxes = [(x, y, x + plan.panel[0], y + plan.panel[1]) for x, y in plan.seats]
    assert_apart([*boxes, *(around(middle, PILE) for middle in plan.piles)], plan.height)
    assert len(plan.seats) == seats
    assert plan.card[0] * 360 / WIDTH >= 21
    assert plan.height <= WIDTH


def test_every_card_differs_by_shape_and_not_only_by_colour():
    shapes = {
        card_sprite(card, (42, 60), SHADE).convert("L").point(lambda v: 255 * (v > 170)).tobytes()
        for card in pack(1, True)
    }
    assert len(shapes) == 53


def test_everything_in_a_scene_shows():
    changes = {
        "name": "Bo",
        "total": "13",
        "grid": parse_grid("Ks ? 7h / ? 4h ?"),
        "note": "showing 11",
        "tag": "OUT",
        "active": True,
        "dealer": True,
        "moved": 0,
        "cancelled": frozenset({0}),
        "private": frozenset({0}),
        "won": True,
    }
    assert {*changes, "score"} == set(Hand._fields)
    hands = [HAND, *(HAND._replace(**{field: value}) for field, value in changes.items())]
    scenes = [Scene(3, (hand, HAND)) for hand in hands]
    scenes += [Scene(3, (HAND, HAND), (Pile("Discard", parse_card(card)),)) for card in ("9s", "9c")]
    assert len(set(map(pixels, scenes))) == len(scenes)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
@pytest.mark.parametrize("seats", SEATS)
def test_from_a_seat_nothing_overlaps_and_ones_own_cards_are_the_largest(variant, seats):
    plan = plan_closeup(seats - 1, variant.rows, variant.columns)
    boxes = [(x, y, x + width, y + height) for (x, y), (width, height), _ in (plan.own, *plan.others)]
    boxes += [*(around(middle, PILE) for middle in plan.piles), around(plan.held, HELD)]
    assert_apart(boxes, plan.height)
    assert all(NARROWEST_CARD <= other.card[0] < plan.own.card[0] for other in plan.others)
    assert plan.height <= WIDTH * (0.75 if variant.name in ("four", "six") else 1.15)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
@pytest.mark.parametrize("seats", SEATS)
def test_the_end_of_a_hole_has_the_size_of_play_and_nothing_overlaps(variant, seats):
    shape = (variant.rows, variant.columns)
    plan = plan_hole_end(seats, *shape)
    finished = plan_finished(seats, *shape, plan.band).seats
    boxes = [(x, EDGE + y, x + width, EDGE + y + height) for (x, y), (width, height), _ in finished]
    (x, y), (width, height), card = plan.fresh
    boxes += [(x, y, x + width, y + height), *(around(middle, PILE) for middle in plan.piles), around(plan.flag, HELD)]
    assert_apart(boxes, plan.height)
    assert plan.height == plan_closeup(seats - 1, *shape).height
    assert all(SMALLEST_CARD <= seat.card[0] < card[0] for seat in finished)


def test_every_mark_of_a_review_shows_in_a_place_of_its_own():
    closeup = Closeup(3, HAND, (HAND,), (Pile("", face_down=True), Pile("", parse_card("9s"))))
    marks = [Mark(on, is_better) for on in (0, 5, *Spot) for is_better in (False, True)]
    assert len({pixels(closeup._replace(marks=(mark,))) for mark in marks}) == len(marks)


def test_every_icon_has_a_shape_of_its_own():
    assert len({stencil(icon, 24).tobytes() for icon in Badge}) == len(Badge)


@pytest.mark.parametrize("mode", ["P", "RGB"])
def test_a_png_holds_exactly_the_picture_that_was_drawn(mode):
    drawn = draw_table(Scene(3, (HAND, HAND))).convert(mode)
    Image.open(io.BytesIO(png(drawn))).verify()
    assert Image.open(io.BytesIO(png(drawn))).convert("RGB").tobytes() == drawn.convert("RGB").tobytes()


def test_a_name_that_is_cut_short_keeps_the_letter_that_tells_it_apart():
    assert len({lettering(f"Casual {letter}", 24, INK, GOLD, 60).tobytes() for letter in "AB"}) == 2
