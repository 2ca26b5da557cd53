"""The casual player: counts the cards, and makes the move with the best expected score one step ahead."""

import numpy as np

from engine.ai.counting import Floats, card_spread, odds_of, unseen_counts
from engine.ai.expectation import estimate_table
from engine.ai.impatience import brings_the_end_nearer, impatience
from engine.board import Phase, View
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, TAKE, Move, swap
from engine.scoring import with_penalty

WORTH_A_TURN = 0.35
"""It knocks rather than play for a smaller gain than this, in card spreads."""


def choose(view: View) -> Move:
    gains, odds, ahead = weigh(view)
    return act(view, gains + _for_staying_in(view, odds), odds, ahead)


def _for_staying_in(view: View, odds: Floats) -> Floats | float:
    """By place: the penalty that a swap there avoids, beside a discard, if going out would not beat everyone."""
    board = view.board
    rules = board.rules
    face_down = board.face_down(view.seat)
    if rules.finisher_penalty == "none" or board.out is not None or len(face_down) > 1 or impatience(board):
        return 0.0
    scores = estimate_table(view, odds).scores.round().astype(int).tolist()
    penalty = with_penalty(scores, 0, rules)[0] - scores[0]
    goes_out = np.isin(np.arange(len(view.grid)), face_down) & (not rules.hides_swaps)
    avoided: Floats = penalty * (float(not rules.may_skip_flip(1)) - goes_out)
    return avoided


def weigh(view: View) -> tuple[Floats, Floats, bool]:
    """The gain from each rank in each place, the odds of each rank, and whether the seat seems to be ahead."""
    rules = view.board.rules
    odds = odds_of(unseen_counts(view))
    may_choose_to_go_out = KNOCK in view.choices or SKIP in view.choices
    found = estimate_table(view, odds, seats=None if may_choose_to_go_out else 1)
    rivals = found.scores[1:] - found.best_gains()[1:] @ odds
    gains = found.gains[0] + impatience(view.board) * np.array(brings_the_end_nearer(view))
    face_down = view.board.face_down(view.seat)
    if len(face_down) == 1 and view.board.out is None and rules.flip_on_discard == "no" and not rules.hides_swaps:
        gains[:, face_down] -= rules.going_out_bonus  # Where a discard can go out too, the bonus favours no swap.
    return gains, odds, bool((found.scores[0] + rules.going_out_bonus < rivals).all())


def act(view: View, gains: Floats, odds: Floats, ahead: bool) -> Move:
    board = view.board
    if view.held:
        place = int(gains[view.held.rank].round(6).argmax())
        return swap(place) if board.phase is Phase.TAKEN or gains[view.held.rank, place] > 1e-6 else DISCARD
    if board.phase is not Phase.CHOOSING:
        return _turn_up(view, ahead)
    from_stock = odds @ np.maximum(gains.max(axis=1), 0)
    from_pile = gains[board.discards[-1].rank].max()
    too_little = WORTH_A_TURN * card_spread(board.rules) + 2 * impatience(board)
    if KNOCK in view.choices and (ahead or impatience(board)) and max(from_stock, from_pile) < too_little:
        return KNOCK
    return TAKE if from_pile > from_stock + 1e-6 else DRAW


def _turn_up(view: View, ahead: bool) -> Move:
    """Flip or peek at a card in the column that it knows least about, but not the last card while it is behind."""
    flips = {move: move.place for move in view.choices if move.place is not None}
    if not flips or (len(flips) == 1 and SKIP in view.choices and not ahead):
        return view.choices[-1]
    columns = view.board.rules.variant.columns
    return max(flips, key=lambda move: view.grid[flips[move] % columns :: columns].count(None))
