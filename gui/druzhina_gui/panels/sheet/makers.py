"""The inputs of folding forms, and the words that they suggest from the rest of the campaign."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from PySide6.QtWidgets import QSizePolicy

from druzhina_core.model.condition import Condition
from druzhina_core.model.sheet import Sheet, fold
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.inputs import WORDS, Bound, Codec, Save, small_button
from druzhina_gui.widgets.buttons import Options, drop_down
from druzhina_gui.widgets.fields import Field
from druzhina_gui.widgets.layouts import holder, row

Make = Callable[[str, Save], Bound]
Suggest = Callable[[], Iterable[str]]
WORD = Codec(str, lambda text, field: text.strip())


class Makers:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def typed(self, field: str, codec: Codec, example: str = "") -> Make:
        def make(caption: str, save: Save) -> Bound:
            bound = inputs.typed(field, codec, self.desk.guard, save, caption)
            assert isinstance(bound.widget, Field)
            bound.widget.setPlaceholderText(example)
            bound.widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            return bound

        return make

    def word(self, field: str, suggest: Suggest, codec: Codec = WORD) -> Make:
        """Free text, beside a list of the words in use: two spellings would be two different things."""

        def make(caption: str, save: Save) -> Bound:
            typed = self.typed(field, codec, tr("with commas") if codec is WORDS else "")(caption, save)
            shown: list[Any] = [()]

            def show(value: Any, force: bool) -> None:
                shown[0] = value
                typed.show(value, force)

            def options() -> Options:
                words = {fold(word): word for word in suggest() if word}
                taken = set(map(fold, shown[0])) if codec is WORDS else set()
                return [(words[key], words[key]) for key in sorted(words.keys() - taken)] or [("—", "")]

            def pick(word: str) -> None:
                if word:
                    save([*shown[0], word] if codec is WORDS else word)

            more = small_button("▾", f"{caption}: {tr('Choose')}", lambda: drop_down(more, options(), pick))
            return Bound(holder(row((typed.widget, 1), more, gap=2)), show)

        return make

    def one_of(self, labels: Mapping[Any, str]) -> Make:
        return lambda caption, save: inputs.picked(
            caption, lambda: [(text, value) for value, text in labels.items()], save
        )

    def conditions(self) -> list[Condition]:
        known = (one.condition for one in self.desk.campaign.conditions.all().values())
        return sorted(known, key=lambda one: fold(one.name))

    def condition_names(self) -> Iterator[str]:
        return (one.name for one in self.conditions())

    def skills(self) -> Iterator[str]:
        yield from (one.skill for one in self.conditions())
        for sheet in self._sheets():
            yield from (skill.name for skill in sheet.skills)
            yield from (ability.skill for ability in sheet.abilities)

    def damage_types(self) -> Iterator[str]:
        yield from (one.harm_type for one in self.conditions())
        for sheet in self._sheets():
            yield from (*sheet.resists, *sheet.ignores, *sheet.suffers)
            yield from (part.type for ability in sheet.abilities for part in (*ability.parts, *ability.avoidable))

    def _sheets(self) -> Iterator[Sheet]:
        campaign = self.desk.campaign
        for holders in (campaign.bestiary.all(), campaign.party.all(), self.desk.state.combatants):
            yield from (one.sheet for one in holders.values())
