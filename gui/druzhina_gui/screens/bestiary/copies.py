"""The banner that offers to carry a creature's edit over to its copies in encounters that have not started."""

from PySide6.QtWidgets import QFrame

from druzhina_core.model.commands import Edit
from druzhina_core.model.encounter import Encounter
from druzhina_core.model.party import Creature
from druzhina_core.model.sheet import Sheet
from druzhina_core.storage.campaign import Campaign
from druzhina_core.storage.copies import prepared, updates
from druzhina_gui.desk.desk import Desk
from druzhina_gui.i18n import tr
from druzhina_gui.widgets.buttons import Button
from druzhina_gui.widgets.labels import LineLabel
from druzhina_gui.widgets.layouts import row


class CopiesBar(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._before: dict[str, Sheet] = {}  # Each edited creature, as its copies were made.
        self._prepared: dict[int, Encounter] | None = None
        self._edits: dict[int, list[Edit]] = {}
        self.setObjectName("banner")
        self.text = LineLabel(rows=2)
        self.update_button = Button(tr("Update them"), self._update)
        leave = Button(tr("Leave as is"), self._forget)
        self.setLayout(row((self.text, 1), self.update_button, leave, margins=(10, 3)))
        self.hide()
        desk.changed.connect(self._read_anew)

    def note(self, creature: Creature) -> None:
        """Call before an edit."""
        self._before.setdefault(creature.id, creature.sheet)

    def refresh(self) -> None:
        now = self.desk.campaign.bestiary.all()
        edited = [
            (before, now[key].sheet) for key, before in self._before.items() if key in now and now[key].sheet != before
        ]
        if edited and self._prepared is None:
            self._prepared = prepared(self.desk.campaign)
        states = self._prepared or {}
        found = {key: [edit for pair in edited for edit in updates(state, *pair)] for key, state in states.items()}
        self._edits = {key: edits for key, edits in found.items() if edits}
        titles = ", ".join(states[key].title for key in self._edits)
        self.text.show_line(tr("Copies made before this edit wait in: {titles}").format(titles=titles))
        self.setVisible(bool(self._edits))

    def _read_anew(self) -> None:
        self._prepared = None

    def _update(self) -> None:
        desk = self.desk

        def carry_over(campaign: Campaign) -> None:
            for key, edits in self._edits.items():
                if key != desk.encounter:
                    session = campaign.open(key)
                    for edit in edits:
                        session.do(edit)

        own = self._edits.get(desk.encounter or 0, [])
        if desk.change_campaign(carry_over) and all(map(desk.do, own)):
            self._forget()

    def _forget(self) -> None:
        self._before.clear()
        self._read_anew()
        self.refresh()
