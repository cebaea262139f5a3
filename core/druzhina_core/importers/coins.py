"""The five coins of a player's sheet, and what a party may call them."""

from collections.abc import Iterable, Mapping

from druzhina_core.model.sheet import fold
from druzhina_core.rules.base.vocabulary import Vocabulary, Word


def _coin(english: str, russian: str, metal: str, noun: str, adjective: str) -> Word:
    short = rf"{english}|{russian}"
    return Word(
        english, russian, rf"{short}|{metal}(?: coins?| pieces?)?|{noun}|{adjective}(?:ые|ых|ой|ая|ый)(?: монет[аы]?)?"
    )


COINS = Vocabulary(
    _coin("pp", "пм", "platinum", "платин[аы]", "платинов"),
    _coin("gp", "зм", "gold", "золот[оа]", "золот"),
    _coin("ep", "эм", "electrum", "электрума?", "электрумов"),
    _coin("sp", "см", "silver", "серебр[оа]", "серебрян"),
    _coin("cp", "мм", "coppers?", "мед[ьи]|медяк(?:и|ов)?", "медн"),
)


def is_same_coin(one: str, other: str) -> bool:
    coin = COINS.named(fold(one).rstrip("."))
    return coin is not None and coin == COINS.named(fold(other).rstrip("."))


def count_of(coin: str, items: Mapping[str, int]) -> int:
    """Under any of its names."""
    return sum(count for name, count in items.items() if is_same_coin(coin, name))


def as_called(coins: Mapping[str, int], names: Iterable[str]) -> dict[str, int]:
    """Each under the first of `names` that means it."""
    known = list(names)
    return {next((one for one in known if is_same_coin(coin, one)), coin): count for coin, count in coins.items()}
