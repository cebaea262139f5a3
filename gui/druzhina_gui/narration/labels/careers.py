"""Words for a hero's record."""

from collections.abc import Callable, Sequence

from druzhina_core.play.feats import Career
from druzhina_gui.i18n import plural, tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Line, join, line, muted, strong

_MOST_GUARDS = 12


def word_encounters(career: Career) -> str:
    return terms.phrase(
        ", ",
        plural("{n} fight", "{n} fights", career.fights) if career.fights else "",
        plural("{n} battle", "{n} battles", career.battles) if career.battles else "",
    )


def word_tally(career: Career) -> str:
    """Nothing that is nought."""
    return terms.phrase(
        ", ",
        word_encounters(career),
        plural("{n} foe felled", "{n} foes felled", career.felled) if career.felled else "",
        plural("{n} fall", "{n} falls", career.falls) if career.falls else "",
        plural("{n} wound", "{n} wounds", career.wounds) if career.wounds else "",
    )


def word_blow(career: Career) -> Line:
    if not career.blow:
        return ()
    blow, title = career.blow
    weapon = "" if blow.weapon is None else f", {terms.weapon(blow.weapon)}"
    return line(strong(blow.amount), f"{weapon} → {blow.target}", muted(f" ({title})"))


def word_guards(career: Career) -> Line:
    """The latest, under the battle in which they died."""
    battles: dict[str, list[str]] = {}
    for name, title in career.guards[-_MOST_GUARDS:]:
        battles.setdefault(title, []).append(name)
    earlier = len(career.guards) - _MOST_GUARDS
    told = (line(", ".join(names), muted(f" ({title})")) for title, names in battles.items())
    return line(join("; ", told), f" +{earlier}" if earlier > 0 else "")


def career_lines(career: Career) -> list[Line]:
    named = ((tr("Best blow"), word_blow(career)), (tr("Fallen bodyguards"), word_guards(career)))
    return [line(word_tally(career)), *(line(muted(f"{name}: "), told) for name, told in named if told)]


def honours(named: Sequence[tuple[str, Career]]) -> list[Line]:
    """Who leads the party. Those who are level share it."""

    def leading(title: str, score: Callable[[Career], int]) -> Line:
        top = max((score(one) for _, one in named), default=0)
        names = ", ".join(name for name, one in named if score(one) == top)
        return line(muted(f"{title}: "), strong(top), f" — {names}") if top else ()

    told = (
        leading(tr("Most foes felled"), lambda one: one.felled),
        leading(tr("Best blow"), lambda one: one.blow[0].amount if one.blow else 0),
    )
    return list(filter(None, told)) or list(filter(None, [leading(tr("Most encounters"), _encounters)]))


def _encounters(career: Career) -> int:
    return career.fights + career.battles
