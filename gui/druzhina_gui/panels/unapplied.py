"""The banner that lists finished fights whose results have not reached the party, and leads to them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from druzhina_core.model.sheet import fold
from druzhina_core.storage.encounters import Listing
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import row


def unapplied(desk: Desk) -> list[Listing]:
    return [one for one in desk.campaign.listings() if one.unapplied]


def unapplied_before(desk: Desk) -> list[Listing]:
    """Those of other fights that would change someone in the open encounter."""
    here = {mark for one in desk.state.combatants.values() if one.member for mark in (one.member, fold(one.name))}
    others = (one for one in unapplied(desk) if one.id != desk.encounter) if here else ()
    return [one for one in others if here.intersection(f"{one.members}\n{one.heroes}".split("\n"))]


def word_unapplied(due: Sequence[Listing]) -> str:
    return tr("Results not applied yet: {titles}").format(titles=", ".join(one.title for one in due))


class UnappliedBar(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._due: Sequence[Listing] = ()
        self.setObjectName("banner")
        self.text = LineLabel()
        self.open = Button(tr("Go to the results"), lambda: desk.open(self._due[0].id))
        self.setLayout(row((self.text, 1), self.open, margins=(10, 3)))
        self.hide()

    def show_listings(self, due: Sequence[Listing]) -> None:
        self._due = due
        self.text.show_line(word_unapplied(due))
        self.setVisible(bool(due))
