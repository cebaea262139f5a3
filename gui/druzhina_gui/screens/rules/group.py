"""House rules that few tables change, folded under a heading that tells what this one has."""

from PySide6.QtWidgets import QWidget

from druzhina_core.model.house_rules import HouseRules
from druzhina_gui.i18n import tr
from druzhina_gui.narration.pieces import Text, join
from druzhina_gui.panels.fold_heading import FoldHeading
from druzhina_gui.screens.rules.rows import RuleRow
from druzhina_gui.theme import GAP, ROOMY, TIGHT
from druzhina_gui.widgets.layouts import column, holder


class Group(QWidget):
    def __init__(self, title: str, rows: list[RuleRow]) -> None:
        super().__init__()
        self.rows = rows
        self._searching, self._folded_before_search = False, True
        body = holder(column(*rows, gap=2, margins=(ROOMY, GAP)), "card")
        self.heading = FoldHeading(title, body, lambda: self.heading.fold(not self.heading.folded))
        self.setLayout(column(self.heading, body, gap=TIGHT))
        self.heading.fold(True)

    def show_rules(self, rules: HouseRules, *, searching: bool) -> None:
        """After its rows have been shown or hidden."""
        if searching and not self._searching:
            self._folded_before_search = self.heading.folded
            self.heading.fold(False)
        elif self._searching and not searching:
            self.heading.fold(self._folded_before_search)
        self._searching = searching
        shown = [one for one in self.rows if not one.isHidden()]
        changed = (f"{tr(one.setting.label)}: {one.word_value(rules)}" for one in shown if one.is_changed(rules))
        self.heading.show_gist(join(" · ", (Text(text, "accent") for text in changed)))
        self.setVisible(bool(shown))
