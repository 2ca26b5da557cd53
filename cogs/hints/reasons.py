"""The coach's reasons, in words. Each says only what its `Why` claims, and gives no order, as reviews use them too."""

from cogs.kit.language import Language, marked
from cogs.kit.words.deck import cards, counts_as_shown
from engine.ai.coach import Hint, Why
from engine.board import View

_REASONS = {
    Why.GOES_OUT: marked("You go out ahead, on about {after} against {rival}."),
    Why.CUTS_LOSSES: marked("With no clear lead, going out still leaves the others less time."),
    Why.EARNS_BONUS: marked("Going out earns {bonus}."),
    Why.KNOCKS: marked("You're on about {after}, and going out leaves the others less time."),
    Why.MAKES_FOUR: marked("Cards of a kind earn {kind_bonus}."),
    Why.MAKES_SET: marked("Matching cards cancel to 0."),
    Why.CANCELS_MINUS_CARDS: marked("The minus cards cancel to 0, but it still saves about {saves}."),
    Why.BUILDS_SET: marked("One more {rank} would make a set ({matches} unseen)."),
    Why.STAYS_IN: marked("That avoids going out on about {other_after} against {rival}."),
    Why.WIDENS_LEAD: marked("You could go out ahead, but there may be time to widen your lead."),
    Why.TOO_SOON_TO_KNOCK: marked("It's too soon to knock: this saves about {saves}."),
    Why.DENIES_NEXT_PLAYER: marked("Giving up {kept} would save the next player about {gift}."),
    Why.KEEPS_FOR_SET: marked("That spares your {kept}, to match ({kept_matches} unseen) or replace later."),
    Why.LEAVES_ROOM: marked("That leaves room to match your {partner}."),
    Why.SAVES_MORE: marked("Straight away, it saves about {more} more."),
    Why.HIGHER_CARD: marked("Your {old} costs you more than your {kept}."),
    Why.KEEPS_MINUS_CARDS: marked("Matching minus cards cancel to 0, so it's better apart from your {rank}."),
    Why.ROOM_TO_PAIR: marked("That column has room to match it ({matches} unseen)."),
    Why.NO_ROOM_TO_PAIR: marked("Where it was to go, there's no room to match it."),
    Why.SPOILS_NO_SET: marked("That column is mixed already, so it spoils no set."),
    Why.KEEPS_CARDS_DOWN: marked("Turning up a card would bring the hole's end nearer."),
    Why.MAY_PAIR: marked("Another {rank} would pair it ({matches} unseen)."),
    Why.HIGH_BUT_MAY_PAIR: marked("It's high, but you may pair it ({matches} unseen), or replace it later."),
    Why.PLAYS_FOR_PAIR: marked("It's easier to pair than {old}: {matches} unseen against {old_matches}."),
    Why.MAY_BE_THROWN: marked("The player before you has no use for another {rank}, and may discard one."),
    Why.REPLACES_UNKNOWN: marked("It counts {value}, and an unseen card about {average}."),
    Why.LOWER_CARD: marked("It counts {value}, and your {old} counts {old_value}."),
    Why.FREES_MINUS_CARD: marked("Minus cards score 0 in a set, so breaking it saves about {saves}."),
    Why.BETTER_CHANCES: marked("With the odds of a set, it saves about {saves}."),
    Why.LEAST_HARM: marked("It does the least harm there."),
    Why.STOCK_IS_BETTER: marked("On average, that beats taking the {card}."),
    Why.WORTH_A_DRAW: marked("An average draw saves {saves}."),
    Why.NO_GOOD_PLACE: marked("It lowers your score nowhere."),
    Why.SAVES_A_TRIFLE: marked("It would save less than half a stroke."),
    Why.STOCK_IS_AS_GOOD: marked("On average, that is about as good as taking the {card}."),
    Why.ANY_CARD: marked("Any face-down card will do."),
    Why.LEARNS_MOST: marked("You have seen nothing of that column yet."),
    Why.MAY_MATCH: marked("It may match its column, and save you strokes."),
    Why.SHOWS_A_CARD: marked("Then you'll know whether it's worth keeping."),
    Why.NOTHING_TO_GAIN: marked("On your last turn, cards score the same face up or down."),
    Why.NO_CHOICE: marked("It's your only move."),
    Why.GAINS_LATER: marked("It saves no more now, but leaves you more to gain on later turns."),
    Why.HIGH_CARD_CAN_WAIT: marked("That turns up a card, and your {kept} can still be replaced later."),
    Why.LOOKS_FIRST: marked("The card that you turn up may be lower. If it's high, you can replace it later."),
    Why.KEEPS_COLUMN_OPEN: marked("The column with your {partner} stays open for a set."),
    Why.MAY_START_SET: marked("It may match the card in its column, and start a set."),
    Why.ROOM_FOR_SET: marked("Two more of them would make a set in that column ({matches} unseen)."),
    Why.HARDER_TO_IMPROVE: marked("Your {old} is harder to improve on later, so it goes first."),
    Why.LOWER_MAY_COME: marked("There may be time to find a lower card than the {card}."),
    Why.FORECAST: marked("No simple sum decides this: it's my forecast for the whole hole."),
    Why.FROM_MEMORY: marked("That goes by the cards you've seen, which I may not name."),
}


def reason(view: View, hint: Hint, language: Language) -> str:
    facts = hint.facts
    rules = view.board.rules
    number = language.number
    card = view.held or view.board.discards[-1]
    old = None if facts.place is None else view.grid[facts.place]
    if hint.why is Why.LOWER_CARD and old and all(counts_as_shown(each.rank, rules) for each in (card, old)):
        return language.say("That saves {saves}.", saves=number(rules.values[old.rank] - rules.values[card.rank]))
    return language.say(
        _REASONS[hint.why],
        card=cards(card, language),
        rank=cards(card.rank, language),
        value=number(rules.values[card.rank]),
        matches=facts.matches,
        old=cards(old, language),
        old_value=old and number(rules.values[old.rank]),
        old_matches=facts.old_matches,
        kept=cards(facts.kept, language),
        kept_matches=facts.kept_matches,
        partner=cards(facts.partner, language),
        after=number(facts.score - facts.saves),
        other_after=number(facts.score - facts.other_saves),
        rival=number(facts.rival),
        average=number(facts.average, 1),
        saves=number(facts.saves, 1),
        more=number(facts.saves - facts.other_saves, 1),
        gift=number(facts.gift, 1),
        bonus=number(rules.going_out_bonus),
        kind_bonus=number(facts.kind_bonus),
    )
