"""The reasons that the coach can give."""

from enum import Enum, auto


class Why(Enum):
    """Each is a claim about the position. A take gets the reason for the swap that should follow it.

    "The other play" is the one that was made or, in a hint, the most obvious of those that are worse.
    """

    GOES_OUT = auto()
    """It goes out, on a score more than a stroke below every other."""
    CUTS_LOSSES = auto()
    """It goes out without such a lead."""
    EARNS_BONUS = auto()
    """It goes out, and the rules reward that."""
    KNOCKS = auto()
    """It goes out where swapped cards are hidden, so that nobody can tell who leads."""
    MAKES_FOUR = auto()
    """It earns the bonus for four of a kind."""
    MAKES_SET = auto()
    """It cancels cards of its rank, and lowers our score."""
    CANCELS_MINUS_CARDS = auto()
    """The same, although those cards were worth less than nothing."""
    BUILDS_SET = auto()
    """It joins a card of its rank, one short of a set, and the last may still come."""
    STAYS_IN = auto()
    """The other play would turn up our last card, without a lead of more than a stroke."""
    WIDENS_LEAD = auto()
    """The same with such a lead."""
    TOO_SOON_TO_KNOCK = auto()
    """The other play is a knock, and this one lowers our score."""
    DENIES_NEXT_PLAYER = auto()
    """The other play's discard would save the next player more than ours."""
    KEEPS_FOR_SET = auto()
    """The other play gives up a card that one more of its rank would cancel, and that card may still come."""
    LEAVES_ROOM = auto()
    """The other play would fill the last place of a column that one more card of its rank would cancel."""
    SAVES_MORE = auto()
    """It leaves a lower expected score than the other play."""
    HIGHER_CARD = auto()
    """The same, where both replace a card that counts, and this one the higher."""
    KEEPS_MINUS_CARDS = auto()
    """Only the other play would cancel cards that are worth less than nothing."""
    ROOM_TO_PAIR = auto()
    """Both swap the card in, but only here is there an unseen card in its column, which its match could replace."""
    NO_ROOM_TO_PAIR = auto()
    """A discard, where the other play puts the card in a column that has no such room."""
    SPOILS_NO_SET = auto()
    """Both fill an unseen place, and only this one in a column that already holds two ranks."""
    KEEPS_CARDS_DOWN = auto()
    """Only the other play turns up a card."""
    PLAYS_FOR_PAIR = auto()
    """It swaps in a card that is no lower, but of which more are unseen, where one more would cancel it."""
    MAY_BE_THROWN = auto()
    """It swaps in a card that is no lower, but the player before us would throw its match, and keep the old card's."""
    REPLACES_UNKNOWN = auto()
    """It swaps in a card that is below the average, for one that we have not seen."""
    LOWER_CARD = auto()
    """It swaps a card that counts for a lower one, and lowers our score."""
    FREES_MINUS_CARD = auto()
    """It breaks up a set of minus cards, which then count again, and lowers our score."""
    BETTER_CHANCES = auto()
    """It swaps in a card that is no lower, yet lowers our expected score through the odds of a set."""
    LEAST_HARM = auto()
    """A card that was taken lowers our score nowhere, and raises it least here."""
    STOCK_IS_BETTER = auto()
    """A draw saves more on average than the top discard."""
    WORTH_A_DRAW = auto()
    """A draw that saves something on average."""
    NO_GOOD_PLACE = auto()
    """A discard of a card that lowers our score nowhere."""
    SAVES_A_TRIFLE = auto()
    """A discard of a card that saves less than half a stroke."""
    STOCK_IS_AS_GOOD = auto()
    """A draw that saves within half a stroke of what the top discard does."""
    ANY_CARD = auto()
    """A flip, when the face-down cards are all alike."""
    LEARNS_MOST = auto()
    """A flip in a column in which we have seen nothing."""
    MAY_MATCH = auto()
    """A flip of a card that may prove to cancel its column."""
    SHOWS_A_CARD = auto()
    """Any other flip before our last turn."""
    NOTHING_TO_GAIN = auto()
    """A flip or skip on our last turn, when the cards are about to be scored whichever way up they lie."""
    NO_CHOICE = auto()
    GAINS_LATER = auto()
    """It leads by a wide margin, and saves no more at once than the other play."""
    FORECAST = auto()
    """No simple sum explains it, and nothing is claimed."""
    MAY_PAIR = auto()
    """It swaps in a card that one more of its rank would cancel, and that card may still come."""
    HIGH_BUT_MAY_PAIR = auto()
    """The same, with a card that is above the average, for one that we have not seen."""
    FROM_MEMORY = auto()
    """The reason would tell of a card that its owner must remember, so none is given."""
    HIGH_CARD_CAN_WAIT = auto()
    """Only this play turns up a card. The other replaces one that we can see, as a later turn still can."""
    LOOKS_FIRST = auto()
    """A discard that must turn up a card, where the other play replaces one unseen, which may be lower."""
    KEEPS_COLUMN_OPEN = auto()
    """Only the other play mixes a column that has shown one costly rank, and that could still become a set."""
    MAY_START_SET = auto()
    """A flip in a column of three that has shown one costly rank, of which two more are unseen."""
    ROOM_FOR_SET = auto()
    """It puts a costly card in a column of three that shows nothing else, and two more of its rank are unseen."""
    HARDER_TO_IMPROVE = auto()
    """Both swap the card in, and fewer unseen cards would improve on the one that this play replaces."""
    LOWER_MAY_COME = auto()
    """A draw, with turns to come, where the other play takes a card that some unseen cards are below."""
