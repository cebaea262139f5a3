"""One house rule on the page: its editor, and once it is changed, its default and the way back."""

from collections.abc import Callable
from typing import Any, TypeAlias

from PySide6.QtWidgets import QFrame, QSizePolicy

from druzhina_core.model.house_rules import HouseRules
from druzhina_core.model.sheet import fold
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.labels.settings import SETTINGS, Setting, word_setting
from druzhina_gui.narration.pieces import Pill, muted
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.inputs import TEXT, WHOLE, Bound, Codec, Save
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Button, IconButton
from druzhina_gui.widgets.fields import read_whole
from druzhina_gui.widgets.labels import LineLabel, label, tooltip
from druzhina_gui.widgets.layouts import STRETCH, column, holder, row
from druzhina_gui.widgets.rows.model import Guard

Change: TypeAlias = Callable[[dict[str, Any]], bool]
DEFAULTS = HouseRules()
_BLANK_IS_OFF = Codec(lambda value: str(value or ""), lambda text, field: read_whole(text, field, 0))
_NAME_WIDTH, _INPUT_WIDTH, _INDENT, _HEIGHT = 380, 200, 20, 28


class RuleRow(QFrame):
    def __init__(self, setting: Setting, bound: Bound, change: Change) -> None:
        super().__init__()
        self.setting, self.bound = setting, bound
        self.mark = LineLabel()
        usual = {setting.field: getattr(DEFAULTS, setting.field)}
        self.reset = IconButton("rotate-ccw", tr("Reset"), lambda: change(usual), side=27)
        origin = tr("from the text") if setting.from_text else tr("house default")
        self.setToolTip(tooltip(f"{tr(setting.label)}\n{setting.rule} · {origin}"))
        # A dependent setting may be hidden, so its words also find the one that brings it out.
        kin = [one for one in SETTINGS if one.field == setting.field or (one.when and one.when[0] == setting.field)]
        texts = [text for one in kin or [setting] for text in (one.label, one.group, *(one.choices or {}).values())]
        self.words = fold(" ".join((*map(tr, filter(None, texts)), setting.rule)))

    def is_changed(self, rules: HouseRules) -> bool:
        return bool(getattr(rules, self.setting.field) != getattr(DEFAULTS, self.setting.field))

    def word_value(self, rules: HouseRules) -> str:
        return tr("changed")

    def show_rules(self, rules: HouseRules, force: bool) -> None:
        self.bound.show(getattr(rules, self.setting.field), force)
        self.reset.setVisible(self.is_changed(rules))
        self.mark.show_line(
            *((Pill(tr("changed"), "accent"), " ", muted(self._usual())) if self.is_changed(rules) else ())
        )

    def _usual(self) -> str:
        return ""


class TableRow(RuleRow):
    def __init__(self, setting: Setting, bound: Bound, change: Change, about: str = "") -> None:
        super().__init__(setting, bound, change)
        table = holder(column(bound.widget, *([label(about, "caption", wrap=True)] if about else []), gap=3))
        table.setFixedWidth(px(_NAME_WIDTH + _INPUT_WIDTH + 6))
        self.setLayout(row(table, (column(row(self.reset, (self.mark, 1)), STRETCH), 1), margins=(0, 5)))


class SettingRow(RuleRow):
    def __init__(self, setting: Setting, guard: Guard, change: Change, to_campaign: Callable[[], object]) -> None:
        super().__init__(setting, _editor(setting, guard, lambda value: change({setting.field: value})), change)
        title = LineLabel()
        title.show_line(tr(setting.label))
        indent = _INDENT if setting.when else 0
        title.setFixedWidth(px(_NAME_WIDTH) - px(indent))
        self.elsewhere = Button(tr("Set for the campaign"), to_campaign)
        self.elsewhere.hide()
        self.bound.widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.bound.widget.setFixedWidth(px(_INPUT_WIDTH))
        self.setLayout(row(title, self.bound.widget, self.elsewhere, self.reset, (self.mark, 1)))
        self.setContentsMargins(px(indent), 0, 0, 0)
        self.setMinimumHeight(px(_HEIGHT))

    def word_value(self, rules: HouseRules) -> str:
        return word_setting(self.setting, rules)

    def lock(self, locked: bool) -> None:
        """An encounter only shows what is the party's."""
        self.bound.widget.setEnabled(not locked)
        self.elsewhere.setVisible(locked)
        if locked:
            self.reset.hide()

    def _usual(self) -> str:
        return f"{tr('By default').lower()}: {self.word_value(DEFAULTS)}"


def _editor(setting: Setting, guard: Guard, save: Save) -> Bound:
    field, name, choices = setting.field, tr(setting.label), setting.choices
    default = getattr(DEFAULTS, field)
    if choices:
        return inputs.picked(name, lambda: terms.options(choices), save)
    if isinstance(default, bool):
        bound = inputs.ticked("", save)
        bound.widget.setAccessibleName(name)
        return bound
    codec = _BLANK_IS_OFF if setting.optional else TEXT if isinstance(default, str) else WHOLE
    bound = inputs.typed(field, codec, guard, save, name)
    bound.widget.setProperty("placeholderText", "" if default else word_setting(setting, DEFAULTS))
    return bound
