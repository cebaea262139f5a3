"""A form for a sheet. It shows whichever fields it is given, so it serves combatants and library entries."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.ability_list import AbilityList
from druzhina_gui.panels.sheet.folds import order_tabs
from druzhina_gui.panels.sheet.inputs import (
    DICE,
    LEVEL,
    OPTIONAL,
    SIGNED,
    TEXT,
    WHOLE,
    WORDS,
    Bound,
    Cell,
    Codec,
    ListInput,
    Save,
)
from druzhina_gui.panels.sheet.makers import Makers
from druzhina_gui.panels.sheet.traits import Traits
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.layouts import STRETCH, captioned, column, row

LOCATION = Codec(
    terms.location,
    lambda text, field: next((key for key in terms.LOCATIONS if terms.location(key) == text.strip()), text.strip()),
)


class SheetEditor(QWidget):
    def __init__(
        self,
        desk: Desk,
        save: Callable[[str, Any], bool],
        options: Callable[[str], Options],
        extra: QWidget | None = None,
    ) -> None:
        super().__init__()
        guard, make = desk.guard, Makers(desk)
        self._guard, self._save, self._options = guard, save, options
        self.inputs: dict[str, Bound] = {}
        self._frames: dict[str, QWidget] = {}
        self._carried: list[str] = []
        self.abilities = AbilityList(make, self._saver("abilities"), lambda: self._carried)
        self.traits = Traits(make, save)
        self.setLayout(
            column(
                self._add("name", inputs.typed("name", TEXT, guard, self._saver("name"))),
                self._typed(tags=WORDS),
                self._typed(max_health=WHOLE, health=WHOLE, defence=WHOLE, parry=SIGNED),
                self._add("abilities", self.abilities.bound()),
                self.traits,
                self._add("notes", inputs.notes(tr("Notes"), self._saver("notes"))),
                self._ticked("public_notes"),
                self._list(
                    "inventory",
                    [Cell("name", TEXT, 7), Cell("count", WHOLE, 2)],
                    lambda: {"name": tr("item"), "count": 1},
                ),
                *([extra] if extra else []),
                self._disguise(),
                self._typed(initiative=SIGNED, stamina=WHOLE, max_stamina=OPTIONAL),
                self._typed(level=LEVEL, xp_value=WHOLE, earned_xp=WHOLE),
                self._picked("kind", "status"),
                self._picked("side", "master"),
                row(self._ticked("trained"), self._ticked("reserve"), STRETCH),
                self._typed(health_dice=DICE, skill=WHOLE, armour=WHOLE),
                self._list(
                    "bonuses",
                    [Cell("name", TEXT, 7), Cell("dice", SIGNED, 2)],
                    lambda: {"name": tr("bonus"), "dice": 1},
                ),
                self._list(
                    "wounds",
                    [Cell("location", LOCATION, 7), Cell("severity", WHOLE, 2)],
                    lambda: {"location": "torso", "severity": 1},
                ),
                STRETCH,
            )
        )
        self.inputs["name"].widget.setObjectName("title")

    def show_values(self, values: Mapping[str, Any], *, force: bool = False) -> None:
        for field, bound in self.inputs.items():
            if field in values:
                bound.show(values[field], force)
            self._frames[field].setVisible(field in values)
        self._carried = [item.name for item in values.get("inventory", ())]
        self.traits.show_values(values, force=force)
        order_tabs(self)

    def start_typing_name(self) -> None:
        name = self.inputs["name"].widget
        assert isinstance(name, QLineEdit)
        name.setFocus()
        name.selectAll()

    def _saver(self, field: str) -> Save:
        return lambda value: self._save(field, value)

    def _add(self, field: str, bound: Bound, *, caption: bool = False) -> QWidget:
        self.inputs[field] = bound
        self._frames[field] = captioned(terms.field_name(field), bound.widget) if caption else bound.widget
        return self._frames[field]

    def _typed(self, **codecs: Codec) -> QLayout:
        bounds = {field: inputs.typed(field, codec, self._guard, self._saver(field)) for field, codec in codecs.items()}
        return row(*((self._add(field, bound, caption=True), 1) for field, bound in bounds.items()), gap=4)

    def _ticked(self, field: str) -> QWidget:
        return self._add(field, inputs.ticked(terms.field_name(field), self._saver(field)))

    def _disguise(self) -> QLayout:
        layout = row((self._typed(alias=TEXT), 1))
        layout.addWidget(self._ticked("hidden"), alignment=Qt.AlignmentFlag.AlignBottom)
        return layout

    def _picked(self, *fields: str) -> QLayout:
        def picker(field: str) -> Bound:
            fixed = {"kind": terms.KINDS, "status": terms.STATUSES}.get(field)
            return inputs.picked(
                terms.field_name(field),
                lambda: terms.options(fixed) if fixed else self._options(field),
                self._saver(field),
            )

        return row(*((self._add(field, picker(field), caption=True), 1) for field in fields), gap=4)

    def _list(self, field: str, cells: list[Cell], new: Callable[[], Mapping[str, Any]]) -> QWidget:
        return self._add(field, ListInput(terms.field_name(field), cells, new, self._guard, self._saver(field)).bound())
