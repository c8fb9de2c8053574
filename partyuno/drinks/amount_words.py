"""The words for an amount."""

from functools import lru_cache

from msgspec.structs import replace

from partyuno.drinks.pace import Amount, PaceName, listed_price
from partyuno.words.text import Listed, Plural, Term, Text


@lru_cache(maxsize=256)
def amount_term(amount: Amount) -> Term:
    match amount.unit:
        case "shots":
            shots: Text = Plural("{count} shot", "{count} shots", amount.shots)
            if (rest := replace(amount, shots=0)).is_alcohol:
                shots = Listed([shots, amount_term(rest).inline])
            return Term(shots, shots)
        case "finish":
            return Term(Text("Finish the drink"), Text("finish the drink"))
        case "sips":
            sips = Plural("{count} sip", "{count} sips", amount.sips)
            return Term(sips, sips)
        case "cards":
            return Term(
                Plural("Draw {count} card", "Draw {count} cards", amount.cards),
                Plural("{count} card", "{count} cards", amount.cards),
            )
        case "water":
            return Term(Text("Water"), Text("water"))
        case "nothing":
            return Term(Text("Gotcha!"), Text("Gotcha!"))
        case "dare":
            return Term(Text("Dare"), Text("dare"))


def asked(amount: Amount, pace: PaceName) -> Text:
    return amount_term(listed_price(amount, pace)).inline
