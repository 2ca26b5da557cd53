import hashlib
import hmac
from collections import Counter

from engine.cards import pack
from engine.shuffle import shuffled
from tests.support.holes import SEED


def chi_squared(counts, cells, trials):
    expected = trials / cells
    return sum((count - expected) ** 2 / expected for count in counts.values()) + (cells - len(counts)) * expected


def test_the_shuffle_is_the_documented_one():
    deck = pack(1, jokers=True)
    keys = {hmac.new(SEED, f"3/1/{n}".encode(), hashlib.sha256).hexdigest(): card for n, card in enumerate(deck)}
    assert list(shuffled(deck, SEED, 3, 1)) == [keys[key] for key in sorted(keys)]


def test_every_card_is_equally_likely_in_every_position():
    deck = pack(1, jokers=False)
    trials = 2000
    seen = Counter(pair for n in range(trials) for pair in enumerate(shuffled(deck, n.to_bytes(32), 1, 0)))
    # The statistic has mean 52 × 51 = 2652 and a deviation of about 73.
    assert 2400 < chi_squared(seen, 52 * 52, trials * 52) < 2900


def test_every_order_of_four_cards_is_equally_likely():
    cards = pack(1, jokers=False)[:4]
    trials = 24_000
    seen = Counter(shuffled(cards, SEED, hole, 0) for hole in range(trials))
    assert chi_squared(seen, 24, trials) < 49.7  # The 99.9th percentile for 23 degrees of freedom.
