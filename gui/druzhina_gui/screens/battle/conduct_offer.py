"""Offers the present conduct table to a battle that still has release 1's (M13)."""

from PySide6.QtWidgets import QFrame

from druzhina_core.campaign.changes import Edit
from druzhina_core.model.commands import SetRules
from druzhina_core.model.house_rules import conduct_update
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import row

_DECLINED = "keeps_earlier_conducts"


class ConductOffer(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.setObjectName("banner")
        text = LineLabel()
        text.show_line(tr("The earlier conduct table makes heroism too safe."))
        self.switch = Button(tr("Switch to the new table"), self._switch)
        self.keep = Button(tr("Keep this one"), self._keep)
        self.setLayout(row((text, 1), self.switch, self.keep, margins=(10, 3)))
        self.hide()

    def refresh(self) -> None:
        state = self.desk.state
        outdated = state.ending is None and bool(conduct_update(state.rules))
        self.setVisible(outdated and not self.desk.campaign.settings.get(_DECLINED, bool, False))

    def _switch(self) -> None:
        """The campaign's default too, or the next battle would have the earlier table again."""
        desk = self.desk
        if update := conduct_update(desk.campaign.house_rules()):
            desk.change(Edit("rules", "", update))
        desk.do(SetRules(conduct_update(desk.state.rules)))

    def _keep(self) -> None:
        self.desk.remember(_DECLINED, True)
        self.desk.changed.emit()
