"""Offers to group copies where they are added, and remembers the answer (G4)."""

from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.widgets.fields import check_box
from druzhina_gui.widgets.labels import tooltip

_SETTING = "group_copies"


class GroupChoice:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.box = check_box(tr("As a group"), lambda ticked: desk.remember(_SETTING, ticked))
        self.box.setToolTip(tooltip(tr("One initiative, one row and one turn for all the copies.")))
        self.box.hide()

    def offer(self, count: str) -> None:
        """`count` is as typed: a number, dice or nothing."""
        several = count.strip() not in ("", "1")
        if several and self.box.isHidden():
            self.box.setChecked(self.desk.campaign.settings.get(_SETTING, bool, False))
        self.box.setVisible(several)

    @property
    def chosen(self) -> bool:
        return not self.box.isHidden() and self.box.isChecked()
