"""A condition's inputs: all of them for the library, and its choice and length for an ability."""

from typing import Any

from msgspec.structs import asdict, replace
from PySide6.QtWidgets import QSizePolicy, QWidget

from druzhina_core.model.condition import Condition
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.abilities import ADVANTAGES, TURN_EDGES, word_condition
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.folds import Entry, Fold, Folds, Test, captioned_beside
from druzhina_gui.panels.sheet.inputs import DICE, SIGNED, WHOLE, Bound, Save
from druzhina_gui.panels.sheet.makers import Makers
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import column


def length_entries(make: Makers, own_check: Test = lambda values: True, *, narrow: bool = False) -> list[Entry]:
    def checked(values: Any) -> bool:
        return values["lasts"] == "check" and bool(own_check(values))

    lengths = {
        "rounds": tr("some rounds"),
        **{edge: tr(words) for edge, words in TURN_EDGES.items()},
        "check": tr("until a check"),
        "fight": tr("the whole fight"),
        "removed": tr("until removed"),
    }
    return [
        Entry("lasts", tr("Lasts"), make.one_of(lengths), wide=narrow),
        Entry("rounds", tr("Rounds"), make.typed("rounds", WHOLE), lambda values: values["lasts"] == "rounds"),
        Entry("skill", tr("Check of"), make.word("skill", make.skills), checked),
        Entry("difficulty", tr("Difficulty"), make.typed("difficulty", WHOLE), checked),
    ]


def doing_entries(make: Makers) -> list[Entry]:
    """What a condition does, apart from its plain modifiers."""
    advantages: dict[str | None, str] = {None: "—"}
    advantages |= {advantage: tr(text) for advantage, text in ADVANTAGES.items()}
    return [
        Entry("harm", tr("Damage each turn"), make.typed("damage", DICE, tr("Dice").lower())),
        Entry(
            "harm_type",
            tr("Damage type"),
            make.word("harm_type", make.damage_types),
            lambda values: values["harm"] or values["harm_type"],
        ),
        Entry("mend", tr("Healing each turn"), make.typed("healing", DICE, tr("Dice").lower())),
        Entry("health", tr("Health each turn"), make.typed("health", SIGNED)),
        Entry("rolls", tr("Own rolls"), make.one_of(advantages)),
        Entry("against", tr("Attacks on the bearer"), make.one_of(advantages)),
        Entry("no_reactions", tr("Cannot react"), inputs.ticked, wide=True),
        Entry("skips_turn", tr("Skips turns"), inputs.ticked, wide=True),
    ]


class ConditionChoice(QWidget):
    """The ability's own copy. If the ability has a check, that is also the one which ends the condition."""

    def __init__(self, make: Makers, caption: str, save: Save, own_check: Test) -> None:
        super().__init__()
        self._make, self._save = make, save
        self._condition: Condition | None = None
        self.picker = Picker(caption, self._options, self._pick)
        self.picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._does = label("", "caption", wrap=True)
        self.length = Folds(
            [Fold(caption, length_entries(make, own_check, narrow=True))],
            lambda changes: self._condition is not None and save(replace(self._condition, **changes)),
        )
        self.setLayout(column(captioned_beside(caption, self.picker), self._does, self.length, gap=3))

    def bound(self) -> Bound:
        return Bound(self, self._show)

    def _show(self, condition: Condition | None, force: bool) -> None:
        self._condition = condition
        self.picker.show_value(condition and condition.name, condition.name if condition else tr("Choose"))
        self._does.setText(word_condition(condition) if condition else "")
        self._does.setVisible(bool(self._does.text()))
        self.length.show_values(asdict(condition) if condition else {}, force=force)

    def _options(self) -> Options:
        return [(name, name) for name in self._make.condition_names()] or [(tr("Open the Conditions page"), "")]

    def _pick(self, name: str) -> None:
        if chosen := next((one for one in self._make.conditions() if one.name == name), None):
            self._save(chosen)
        else:
            self._make.desk.window.show_screen("conditions")
