"""The editor of a member's bodyguards. Each is a name and a role, or another member of the party."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QWidget

from druzhina_core.model.party import Member, Retainer
from druzhina_core.rules.battle.bodyguards import MORTAL
from druzhina_core.rules.roster.members import can_guard, retainer_name
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.pieces import Pill
from druzhina_gui.panels.sheet import inputs
from druzhina_gui.panels.sheet.inputs import TEXT, Save
from druzhina_gui.widgets.buttons import IconButton, Options, Picker
from druzhina_gui.widgets.labels import LineLabel, label
from druzhina_gui.widgets.layouts import STRETCH, column, row, scroll_to
from druzhina_gui.widgets.rows.model import Guard


def word_absence(guard: Retainer, party: Mapping[str, Member]) -> str:
    """Why a linked member guards nobody."""
    return tr(terms.STATUSES[party[guard.link].vitals.status]) if guard.link in party else tr("not in the party")


def _wounds() -> Options:
    wounds = [(tr("{severity} wound").format(severity=terms.severity(n)), n) for n in range(1, MORTAL)]
    return [(tr("no wounds"), 0), *wounds]


class RetainerLine(QWidget):
    def __init__(
        self, guard: Guard, saver: Callable[[str], Save], links: Callable[[], Options], remove: Callable[[], object]
    ) -> None:
        super().__init__()
        self.name, self.role = (inputs.typed(field, TEXT, guard, saver(field)) for field in ("name", "role"))
        self.role.widget.setProperty("placeholderText", terms.field_name("role"))
        self.link = inputs.picked(tr("Party member"), links, saver("link"))
        self.wound = inputs.picked(terms.field_name("wound"), _wounds, saver("wound"))
        self.state = LineLabel()
        self.remove = IconButton("x", tr("Remove"), remove, side=27)
        who = row((self.name.widget, 1), (self.role.widget, 1), self.remove, gap=3)
        how = row((self.link.widget, 1), (self.wound.widget, 1), (self.state, 1), gap=3)
        self.setLayout(column(who, how, gap=2))

    def show_retainer(self, guard: Retainer, party: Mapping[str, Member], force: bool) -> None:
        self.name.show(retainer_name(guard, party), force or bool(guard.link))
        self.role.show(guard.role, force)
        self.link.show(guard.link, force)
        self.wound.show(guard.wound, force)
        # A member's name and wounds are on their own sheet.
        self.name.widget.setProperty("readOnly", bool(guard.link))
        self.wound.widget.setVisible(not guard.link)
        self.state.setVisible(bool(guard.link))
        self.state.show_line(
            Pill(tr("on guard"), "good") if can_guard(guard, party) else Pill(word_absence(guard, party), "bad")
        )


class RetainerList(QWidget):
    def __init__(self, guard: Guard, save: Callable[[tuple[Retainer, ...]], bool]) -> None:
        super().__init__()
        self._guard, self._save = guard, save
        self._guards: tuple[Retainer, ...] = ()
        self._others: dict[str, str] = {}  # The other members' names, by id.
        self.lines: list[RetainerLine] = []
        self.from_party = Picker(tr("From the party"), self._free_members, self._add_member, tr("From the party"))
        self.add_button = IconButton("plus", f"{tr('Bodyguards')}: {tr('Add')}", self._add_by_name, side=27)
        self._body = column(gap=8)
        heading = row(label(tr("Bodyguards"), "heading"), STRETCH, self.from_party, self.add_button, gap=3)
        self.setLayout(column(heading, self._body, gap=3))

    def show_member(self, member: Member, party: Mapping[str, Member], force: bool) -> None:
        self._guards = member.vitals.bodyguards
        self._others = {one.id: one.sheet.name for one in party.values() if one.id != member.id}
        self.from_party.setVisible(bool(self._free_members()))
        while len(self.lines) < len(self._guards):
            self._add_line(len(self.lines))
        for index, line in enumerate(self.lines):
            line.setVisible(index < len(self._guards))
        for line, guard in zip(self.lines, self._guards, strict=False):
            line.show_retainer(guard, party, force)

    def _free_members(self) -> Options:
        linked = {guard.link for guard in self._guards}
        return [(name, key) for key, name in self._others.items() if key not in linked]

    def _add_member(self, member: str) -> None:
        self._save((*self._guards, Retainer(self._others[member], link=member)))

    def _add_by_name(self) -> None:
        if self._save((*self._guards, Retainer(tr("Guard")))):
            name = self.lines[len(self._guards) - 1].name.widget
            assert isinstance(name, QLineEdit)
            name.setFocus()
            name.selectAll()
            scroll_to(name)

    def _add_line(self, index: int) -> None:
        def put(*guards: Retainer) -> bool:
            return self._save((*self._guards[:index], *guards, *self._guards[index + 1 :]))

        def saver(field: str) -> Save:
            return lambda value: put(replace(self._guards[index], **{field: value}))

        def links() -> Options:
            own = self._guards[index]
            linked = [(self._others.get(own.link, own.name), own.link)] if own.link else []
            members = [(tr("member: {name}").format(name=name), key) for name, key in (*linked, *self._free_members())]
            return [(tr("not a member"), ""), *members]

        self.lines.append(RetainerLine(self._guard, saver, links, put))
        self._body.addWidget(self.lines[-1])
