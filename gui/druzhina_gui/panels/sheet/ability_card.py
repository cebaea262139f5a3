"""One ability in the sheet editor: its main fields, the stat block's line, and whatever else it uses."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from druzhina_core.model.resources import Costs, Resource
from druzhina_core.model.sheet import Ability
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.abilities import ability_line
from druzhina_gui.panels.sheet.ability_edits import form_values
from druzhina_gui.panels.sheet.ability_folds import ability_folds
from druzhina_gui.panels.sheet.folds import Fold, Folds, Values, order_tabs
from druzhina_gui.panels.sheet.inputs import DICE, SIGNED, TEXT, Bound, Codec, small_button
from druzhina_gui.panels.sheet.line_menu import attach_line_menu
from druzhina_gui.panels.sheet.makers import Makers, Suggest
from druzhina_gui.widgets.buttons import Button, Options, commit_typing, drop_down
from druzhina_gui.widgets.labels import tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row
from druzhina_gui.widgets.paragraphs import Block, Paragraphs

_MOST_ROWS = 6
_HEAD = (("name", TEXT), ("bonus", SIGNED), ("healing", DICE), ("temporary", DICE), ("damage", DICE))
_PLAIN = form_values(Ability())


class AbilityCard(QFrame):
    def __init__(
        self,
        make: Makers,
        save: Callable[[Values, Sequence[Resource]], bool],
        commands: Callable[[], Options],
        parts: Suggest,
        sheet: Callable[[], Values],
    ) -> None:
        super().__init__()
        self._make, self._save_with, self._parts, self._sheet = make, save, parts, sheet
        self._per = _PLAIN["per"]  # An ability with no uses has nowhere to keep it.
        self.ability = Ability()
        self.unfolded = False
        self.inputs = {field: self._input(field, codec) for field, codec in _HEAD}
        self.menu = small_button(
            "…", tr("More about this ability"), lambda: self._offer(self.menu, [*self._properties(), *commands()])
        )
        self.toggle = small_button("›", tr("Show or hide the details"), self._toggle)
        self.preview = Paragraphs(self._preview_clicked)
        self.preview.setCursor(Qt.CursorShape.PointingHandCursor)
        self._summary = holder(
            row((column(STRETCH, self.preview, STRETCH, gap=0), 1), column(self.toggle, STRETCH, gap=0), gap=3)
        )
        self._summary.setToolTip(tooltip(tr("As the stat block will show it. Click for the details.")))
        self.add_property = Button(
            tr("Property"), lambda: self._offer(self.add_property, self._properties()), icon="plus"
        )
        self._details = holder(column(row(self.add_property, STRETCH), gap=3, margins=(6, 6)), "card")
        head = row(*zip((one.widget for one in self.inputs.values()), (9, 3, 5, 5, 5), strict=True), self.menu, gap=3)
        self.setLayout(column(head, self._summary, self._details, gap=2))
        attach_line_menu(self, commands)

    @cached_property
    def folds(self) -> Folds:
        parts = ability_folds(self._make, self._parts, self._sheet, lambda: self.ability, self._save_costs)
        folds = Folds(parts, self._save, _PLAIN)
        layout = self._details.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.insertWidget(0, folds)
        return folds

    def show_ability(self, ability: Ability, *, force: bool = False) -> None:
        self.ability = ability
        if (values := form_values(ability))["uses"] or force:
            self._per = values["per"]
        for field, bound in self.inputs.items():
            bound.show(getattr(ability, field), force)
        self.inputs["bonus"].widget.setVisible(ability.resolve == "attack" and not ability.routine)
        self.inputs["damage"].widget.setVisible(not ability.routine)
        for field in ("healing", "temporary"):  # The dice that follow a helpful ability's name must not hurt.
            self.inputs[field].widget.setVisible(bool(getattr(ability, field)) and ability.resolve != "attack")
        if self.unfolded:
            self.folds.show_values(self._values(), force=force)
        self._details.setVisible(self.unfolded)
        self.preview.show_blocks([Block(ability_line(ability, self._make.desk.state.rules), rows=_MOST_ROWS)])
        self._summary.setVisible(self.unfolded or not ability_is_plain(ability))
        self.toggle.symbol = "chevron-down" if self.unfolded else "chevron-right"
        self.toggle.update()

    def _values(self) -> Values:
        return {**form_values(self.ability), "per": self._per}

    def _save(self, changes: Values) -> bool:
        self._per = changes.get("per", self._per)
        saved = self._save_with({**changes, "per": self._per} if "uses" in changes else changes, ())
        if saved and "per" in changes:
            self.show_ability(self.ability)
        return saved

    def _save_costs(self, costs: Costs, new: Sequence[Resource]) -> bool:
        self.folds.keep_open("costs")
        return self._save_with({"costs": costs}, new)

    def _input(self, field: str, codec: Codec) -> Bound:
        name = terms.field_name(field)
        bound = self._make.typed(field, codec, name)(name, lambda value: self._save({field: value}))
        bound.widget.setToolTip(tooltip(name))
        return bound

    def _preview_clicked(self, block: int) -> None:
        if commit_typing(self.window()):
            self._toggle()

    def _toggle(self) -> None:
        self.unfolded = not self.unfolded
        self.show_ability(self.ability, force=True)
        order_tabs(self)

    def _properties(self) -> Options:
        self.folds.show_values(self._values(), force=not self.unfolded)
        return [(f"+ {fold.title}", partial(self._unfold, fold)) for fold in self.folds.closed()]

    def _unfold(self, fold: Fold) -> None:
        self.unfolded = True
        self.show_ability(self.ability)
        self.folds.unfold(fold)
        order_tabs(self)

    def _offer(self, button: Button, options: Options) -> None:
        drop_down(button, options, lambda run: run())


def ability_is_plain(ability: Ability) -> bool:
    return ability == Ability(ability.name, ability.bonus, ability.damage)
