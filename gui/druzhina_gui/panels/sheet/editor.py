"""A form for a sheet. It shows whichever fields it is given, so it serves combatants and library entries."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec import to_builtins
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from druzhina_core.model.resources import Resource, with_amount
from druzhina_core.model.sheet import Sheet
from druzhina_core.model.sheet_fields import SHEET_FIELDS, FieldKind
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.ability_list import AbilityList
from druzhina_gui.panels.sheet.folds import Values, order_tabs
from druzhina_gui.panels.sheet.inputs import CODECS, SIGNED, TEXT, WHOLE, Bound, Cell, Codec, ListInput
from druzhina_gui.panels.sheet.makers import Makers
from druzhina_gui.panels.sheet.traits import BLANK, Traits
from druzhina_gui.panels.token_button import TokenButton
from druzhina_gui.theme import GAP
from druzhina_gui.widgets.buttons import Options
from druzhina_gui.widgets.labels import label
from druzhina_gui.widgets.layouts import STRETCH, captioned, column, row

LOCATION = Codec(
    terms.location,
    lambda text, field: next((key for key in terms.LOCATIONS if terms.location(key) == text.strip()), text.strip()),
)
# The form also shows what a combatant or a member has beside the sheet.
_KINDS: dict[str, FieldKind] = {
    **{key: field.kind for key, field in SHEET_FIELDS.items()},
    **dict.fromkeys(("health", "stamina", "earned_xp"), "whole"),
    **dict.fromkeys(("status", "side", "master"), "choice"),
    **dict.fromkeys(("public_notes", "hidden", "reserve"), "tick"),
    "alias": "line",
}
_CHOICES = {"kind": terms.KINDS, "status": terms.STATUSES}
_IN_A_ROW = 3


class SheetEditor(QWidget):
    def __init__(
        self,
        desk: Desk,
        save: Callable[[Values], bool],
        options: Callable[[str], Options],
        extra: QWidget | None = None,
        set_left: Callable[[Resource, int], bool] | None = None,
    ) -> None:
        super().__init__()
        make, unplaced = Makers(desk), column()
        self._guard, self._save_fields, self._options = desk.guard, save, options
        self.inputs: dict[str, Bound] = {}
        self._frames: dict[str, QWidget] = {}
        self._values: Values = {}
        self.abilities = AbilityList(make, save, lambda: self._values)
        self.traits = Traits(make, save, set_left or self._set_left)
        self.save_token = save  # For a picture that is dropped beside the token.
        self.token = TokenButton(desk, save)
        self._desk = desk
        self.setLayout(
            column(
                row(self.token, (self._add("name", self._input("name")), 1)),
                self._row("tags"),
                self._row("max_health", "health", "defence", "parry"),
                self._add("abilities", self.abilities.bound()),
                self.traits,
                self._field("notes"),
                self._field("public_notes"),
                self._list("inventory", TEXT, WHOLE, name=tr("item"), count=1),
                *([extra] if extra else []),
                label(tr("The rest"), "heading"),
                self._disguise(),
                self._row("initiative", "stamina", "max_stamina"),
                self._row("level", "xp_value", "earned_xp"),
                unplaced,
                self._row("kind", "status"),
                row((self._field("side"), 2), (self._field("master"), 3)),
                row(self._field("trained"), self._field("reserve"), STRETCH),
                self._row("health_dice", "skill", "armour"),
                self._list("bonuses", TEXT, SIGNED, name=tr("bonus"), dice=1),
                self._list("wounds", LOCATION, WHOLE, location="torso", severity=1),
                STRETCH,
                gap=GAP,
            )
        )
        rest = [field for field in SHEET_FIELDS if field not in self.inputs and field not in BLANK]
        for at in range(0, len(rest), _IN_A_ROW):
            unplaced.addLayout(self._row(*rest[at : at + _IN_A_ROW]))
        self.inputs["name"].widget.setObjectName("title")

    def show_values(self, values: Mapping[str, Any], *, force: bool = False) -> None:
        self._values = values
        for field, bound in self.inputs.items():
            if field in values:
                bound.show(values[field], force)
            self._frames[field].setVisible(field in values)
        self.traits.show_values(values, force=force)
        self._show_token(values)
        order_tabs(self)

    def start_typing_name(self) -> None:
        name = self.inputs["name"].widget
        assert isinstance(name, QLineEdit)
        name.setFocus()
        name.selectAll()

    def _show_token(self, values: Values) -> None:
        """A form that leaves some of the sheet out gives the whole of it as "sheet"."""
        sheet = values.get("sheet") or Sheet(**{key: values[key] for key in Sheet.__struct_fields__ if key in values})
        usual = 0 if sheet.kind == "hero" or "health" in values else 1
        self.token.show_sheet(sheet, list(self._desk.state.sides).index(values["side"]) if "side" in values else usual)

    def _save(self, field: str, value: Any) -> bool:
        return self._save_fields({field: value})

    def _set_left(self, resource: Resource, left: int) -> bool:
        spent = with_amount(self._values["spent"], resource.name, resource.maximum - left)
        return self._save("spent", to_builtins(spent))

    def _add(self, field: str, bound: Bound, *, caption: bool = False) -> QWidget:
        self.inputs[field] = bound
        self._frames[field] = captioned(terms.field_name(field), bound.widget) if caption else bound.widget
        return self._frames[field]

    def _input(self, field: str) -> Bound:
        kind, name, save = _KINDS[field], terms.field_name(field), partial(self._save, field)
        if kind == "choice":
            fixed = _CHOICES.get(field)
            return inputs.picked(name, lambda: terms.options(fixed) if fixed else self._options(field), save)
        if kind in CODECS:
            return inputs.typed(field, CODECS[kind], self._guard, save)
        return {"tick": inputs.ticked, "text": inputs.notes}[kind](name, save)

    def _field(self, field: str) -> QWidget:
        return self._add(field, self._input(field), caption=_KINDS[field] not in ("tick", "text"))

    def _row(self, *fields: str) -> QLayout:
        return row(*((self._field(field), 1) for field in fields))

    def _disguise(self) -> QLayout:
        layout = row((self._row("alias"), 1))
        layout.addWidget(self._field("hidden"), alignment=Qt.AlignmentFlag.AlignBottom)
        return layout

    def _list(self, field: str, words: Codec, number: Codec, **new: object) -> QWidget:
        """Each line is some words and a number. `new` names the two, with what a new line holds."""
        cells = list(map(Cell, new, (words, number), (7, 2)))
        return self._add(
            field,
            ListInput(terms.field_name(field), cells, lambda: new, self._guard, partial(self._save, field)).bound(),
        )
