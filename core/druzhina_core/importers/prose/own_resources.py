"""Resources in a GM's words, «Мана: 6», and as a card prints them: "Mana (6), refills on a rest"."""

import re

from druzhina_core.importers import values
from druzhina_core.importers.prose.words import lowered
from druzhina_core.importers.values import Read, Unreadable
from druzhina_core.model.resources import Refill, Resource

# "Age: 40" has the same shape, so without a label or a refill only these are resources.
_USUAL = re.compile(
    r"ман[аы]|ярость|ки|ци|вера|благодать|заряд(?:ы|ов)|чары|удача|энергия|вдохновение|ячейки|мп|деяни[еяй]"
    r"|очки (?:магии|маны|веры|удачи)|deeds?"
    r"|mana|mp|rage|ki|faith|charges|luck|energy|inspiration|focus|grit|(?:spell )?slots|(?:spell|magic|mana|luck) points"
)
_REFILLS: dict[Refill, str] = {
    "turn": r"(?:в свой|каждый|в|за) (?:ход|раунд)|ход|(?:each |per )?(?:turn|round)",
    "fight": r"после боя|(?:на |за )?бой|after a fight|(?:per )?(?:fight|encounter)",
    "rest": r"на отдыхе|(?:до|после) отдыха|отдых|в день|on a rest|(?:per )?(?:rest|day)",
    "never": r"без восполнения|никогда|never(?: refills)?",
}
_RESOURCE = re.compile(
    r"(?:(?P<name>.*?\S)(?::? \(?|:| ?×)(?:\d+ ?/ ?)?(?P<most>\d{1,9})\)?|(?P<first>\d{1,9}) (?P<of>[^\W\d]+))"
    r"(?:,? \(?(?:восполнение при|refills on a d6 of) (?P<face>[1-6])(?:–6)?(?: на к6)?)?"
    r"(?:,? \(?(?:восполнение |refills )?(?:"
    + "|".join(f"(?P<{refill}>{words})" for refill, words in _REFILLS.items())
    + r"))?\)?",
    re.IGNORECASE,
)
_NEXT = r",(?= [^,]*\d)(?! (?:восполнение|refills))"


def _resource(text: str) -> tuple[Resource, bool] | None:
    """With whether it says how it refills."""
    if len(text) > 600 or not (found := _RESOURCE.fullmatch(text)):
        return None
    refill = next((one for one in _REFILLS if found[one]), None)
    face = int(found["face"] or 0)
    most = values.amount(found["most"] or found["first"]).value
    return Resource(found["name"] or found["of"], most, refill or ("turn" if face else "rest"), face), bool(
        refill or face
    )


def known_resource(text: str) -> Resource | None:
    found = _resource(text)
    return found[0] if found and _USUAL.fullmatch(lowered(found[0].name)) else None


def resources_in(text: str) -> Read[tuple[Resource, ...]]:
    found = [_resource(part.strip()) for part in re.split(";" if ";" in text else _NEXT, text) if part.strip()]
    if not all(found):
        raise Unreadable
    return Read(tuple(one[0] for one in found if one))
