"""What a daily round earns. It is never less than nothing, so playing another day lowers nobody."""

from collections.abc import Mapping

from engine.points import score_group

FOR_FINISHING = 10
FOR_BEATING_EVERYONE = 20


def points(strokes: Mapping[int, int]) -> dict[int, int]:
    """For everyone who finished a day's round. A tie is half of a win, and someone who is alone has beaten nobody."""
    if len(strokes) == 1:
        return dict.fromkeys(strokes, FOR_FINISHING)
    shares = score_group(strokes)
    return {player: FOR_FINISHING + round(FOR_BEATING_EVERYONE * share.points) for player, share in shares.items()}


def winners(strokes: Mapping[int, int]) -> set[int]:
    """Those with the fewest strokes, if they beat anyone."""
    best = min(strokes.values(), default=0)
    first = {player for player, total in strokes.items() if total == best}
    return first if len(first) < len(strokes) else set()
