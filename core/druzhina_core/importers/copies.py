"""How many copies a name asks for: "3 bandits", "bandit ×3", "1d4 wolves"."""

import re

from druzhina_core.dice.notation import parse_sum
from druzhina_core.refusal import Refusal

COUNT = re.compile(
    r"^(\d{1,4})(?: ?[x×х*] | ?× ?| шт\.? | )(?=[^\W\d])|(?: ?[×*]| \(?[xх]| \(×) ?(\d{1,4})\)?$|,? \(?(\d{1,4}) ?шт\.?\)?$",
    re.IGNORECASE,
)
ROLLED = re.compile(r"^(\d{0,3}[dкд]\d{1,3}(?:[-+]\d{1,3})?) (?=[^\W\d])", re.IGNORECASE)


def counted_name(text: str) -> tuple[str, str]:
    """The number as it was typed, if there is one, and the name without it."""
    count = COUNT.search(text)
    return (next(filter(None, count.groups())), text.replace(count[0], "", 1)) if count else ("", text)


def leading_count(text: str) -> tuple[str, str]:
    """The same for a count that opens a whole line. Only an encounter can roll one, so only here may it be dice."""
    first, _, rest = text.strip().partition(" ")
    try:
        parse_sum(first)
    except Refusal:
        return "", text.strip()
    return (first, rest.strip()) if rest.strip() and not re.match(r"(?:[x×х*]|шт\.?) ", rest) else ("", text.strip())
