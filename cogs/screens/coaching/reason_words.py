"""The coach's reasons, in words. Each says only what its `Why` claims."""

from cogs.language import Language, marked
from cogs.screens.words.deck import cards
from engine.ai.coach import Hint, Why
from engine.board import View

_REASONS = {
    Why.GOES_OUT: marked(
        "You go out while you're ahead: about {after} for you, and {rival} for the best other grid as it stands."
    ),
    Why.CUTS_LOSSES: marked("You have no clear lead, but going out cuts short the others' time to improve."),
    Why.EARNS_BONUS: marked("You go out, which earns {bonus}."),
    Why.KNOCKS: marked("Your cards should score about {after}, and knocking cuts short the others' time to improve."),
    Why.MAKES_FOUR: marked("It makes four of a kind, which earns {four}."),
    Why.MAKES_SET: marked("The matching cards cancel, which saves about {saves} strokes."),
    Why.CANCELS_MINUS_CARDS: marked("The minus cards cancel to 0, but that still saves about {saves} strokes."),
    Why.BUILDS_SET: marked("One more {rank} would then make a set that scores 0. Still unseen: {matches}."),
    Why.STAYS_IN: marked(
        "Turning up your last card would put you out with your grid at about {other_after}, and the best other at "
        "about {rival}. Stay in to improve."
    ),
    Why.WIDENS_LEAD: marked(
        "Turning up your last card would put you out ahead, but there may be time to widen your lead first."
    ),
    Why.TOO_SOON_TO_KNOCK: marked("This should save about {saves} strokes, so it's too soon to knock."),
    Why.DENIES_NEXT_PLAYER: marked(
        "It keeps {kept} from the next player, who could save about {gift} strokes with it."
    ),
    Why.KEEPS_FOR_SET: marked(
        "Keep {kept} for now, as one more {kept_rank} would cancel it. Still unseen: {kept_matches}."
    ),
    Why.LEAVES_ROOM: marked(
        "It leaves the unseen card in column {other_column}, which may yet match and cancel there."
    ),
    Why.SAVES_MORE: marked("It leaves your expected score about {more} strokes lower."),
    Why.GOES_OUT_SOONER: marked("One more card face up lets you go out sooner."),
    Why.LOW_AND_SOONER: marked(
        "It counts {value} where an unseen card averages {average}, and one more card face up lets you go out sooner."
    ),
    Why.HIGH_BUT_SOONER: marked(
        "It counts {value} where an unseen card averages {average}, but one more card face up lets you go out sooner."
    ),
    Why.KEEPS_CARDS_DOWN: marked("It turns up none of your cards, so it doesn't hurry the end of the hole."),
    Why.WAITS_FOR_BETTER: marked(
        "Swapping in {card} would save about {other_saves} strokes, but a later card may save more in that place."
    ),
    Why.PLAYS_FOR_PAIR: marked(
        "It's no lower, but it's easier to match. Still unseen: {matches} of its rank, and {old_matches} of the other."
    ),
    Why.MAY_BE_THROWN: marked(
        "It's no lower, but the player before you has no use for another {rank}, and may throw you its match."
    ),
    Why.REPLACES_UNKNOWN: marked("It counts {value}, and an unseen card averages {average}."),
    Why.LOWER_CARD: marked("It trades a card that counts {old_value} for one that counts {value}."),
    Why.FREES_MINUS_CARD: marked("Minus cards score 0 in a set, so breaking it up saves about {saves} strokes."),
    Why.BETTER_CHANCES: marked("It's no lower, but with the odds of a set counted in, it saves about {saves} strokes."),
    Why.LEAST_HARM: marked("It lowers your expected score nowhere, and does the least harm there."),
    Why.STOCK_IS_BETTER: marked("A draw saves {saves} strokes on average, and {card} would save only {best_swap}."),
    Why.USELESS_DISCARD: marked("No swap with {card} would lower your expected score."),
    Why.WORTH_A_DRAW: marked("A draw saves {saves} strokes on average."),
    Why.NO_GOOD_PLACE: marked("No swap with it would lower your expected score."),
    Why.SAVES_A_TRIFLE: marked("Swapping it in would save less than half a stroke."),
    Why.STOCK_IS_AS_GOOD: marked("A draw saves {saves} strokes on average, about as much as {card} would."),
    Why.ANY_CARD: marked("Any face-down card will do."),
    Why.LEARNS_MOST: marked("You have seen nothing of that column yet."),
    Why.MAY_MATCH: marked("It may match its column, and cancel it."),
    Why.SHOWS_A_CARD: marked("Then you'll know whether it's worth keeping."),
    Why.NOTHING_TO_GAIN: marked("This is your last turn, and your cards score the same face up or down."),
    Why.NO_CHOICE: marked("It's your only move."),
    Why.FORECAST: marked("No simple sum decides this one, so it rests on Pro's forecast."),
}


def reason(view: View, hint: Hint, language: Language) -> str:
    facts = hint.facts
    rules = view.board.rules
    number = language.number
    card = view.held or view.board.discards[-1]
    old = None if facts.place is None else view.grid[facts.place]
    return language.say(
        _REASONS[hint.why],
        card=cards(card, language),
        rank=cards(card.rank, language),
        value=number(rules.values[card.rank]),
        matches=facts.matches,
        old_value=old and number(rules.values[old.rank]),
        old_matches=facts.old_matches,
        kept=cards(facts.kept, language),
        kept_rank=facts.kept and cards(facts.kept.rank, language),
        kept_matches=facts.kept_matches,
        after=number(facts.score - facts.saves),
        other_after=number(facts.score - facts.other_saves),
        rival=number(facts.rival),
        average=number(facts.average, 1),
        saves=number(facts.saves, 1),
        other_saves=number(facts.other_saves, 1),
        more=number(facts.saves - facts.other_saves, 1),
        other_column=(facts.other.place or 0) % rules.variant.columns + 1,
        best_swap=number(facts.best_swap, 1),
        gift=number(facts.gift, 1),
        bonus=number(rules.going_out_bonus),
        four=number(rules.four_of_a_kind),
    )
