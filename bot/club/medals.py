"""Who gets a medal, in a match, on a board or in a tournament."""

MEDALS = 3


def earns_medal(place: int, *, has_beaten_someone: bool) -> bool:
    return place <= MEDALS and has_beaten_someone
