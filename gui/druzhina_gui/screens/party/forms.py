"""The forms of the party's page: items, awards, rest and the table of levels."""

import re
from collections.abc import Iterable

from PySide6.QtWidgets import QGridLayout, QWidget

from druzhina_core.campaign import changes as ask
from druzhina_core.model.combatant import DEAD
from druzhina_core.model.party import Member
from druzhina_core.rules.results.loot import even_shares
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels import terms
from druzhina_gui.narration.log.result_events import word_items
from druzhina_gui.narration.pieces import muted
from druzhina_gui.panels.treasure import offer_item_names
from druzhina_gui.theme import px
from druzhina_gui.widgets.buttons import Options, Picker
from druzhina_gui.widgets.fields import Input, check_box, read_whole
from druzhina_gui.widgets.labels import LineLabel

SHARE, SPEND = "share", "spend"
_TICKS_IN_A_ROW = 4
_WORST_WOUND = 6
_COUNT_FIRST = re.compile(r"\s*([0-9]+)\s+([^\s0-9].*)")


def living(desk: Desk) -> list[Member]:
    return [one for one in desk.campaign.party.all().values() if one.vitals.status not in DEAD]


def heroes(desk: Desk) -> list[Member]:
    """Those who usually get a share."""
    return [one for one in living(desk) if one.sheet.kind != "other" and not one.master] or living(desk)


def holders(desk: Desk) -> Options:
    members = desk.campaign.party.all().values()
    return [*((one.sheet.name, one.id) for one in members), (terms.capital(tr("the party's stash")), "")]


class Ticks(QWidget):
    def __init__(self, desk: Desk, ticked: Iterable[Member]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Who"))
        self.boxes = {one.id: check_box(one.sheet.name[:24]) for one in living(desk)}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, px(3), 0, px(3))
        grid.setColumnStretch(_TICKS_IN_A_ROW, 1)
        for place, box in enumerate(self.boxes.values()):
            grid.addWidget(box, *divmod(place, _TICKS_IN_A_ROW))
        for one in ticked:
            if one.id in self.boxes:
                self.boxes[one.id].setChecked(True)
        for first in list(self.boxes.values())[:1]:
            self.setFocusProxy(first)

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(key for key, box in self.boxes.items() if box.isChecked())


class Reason(Input):
    """Private, unless `public` is ticked. That tick appears with the first letter."""

    def __init__(self) -> None:
        super().__init__(tr("Reason"), tr("for the chronicle"))
        self.public = check_box(tr("Tell the players the reason"))
        self.public.hide()
        self.textChanged.connect(lambda text: self.public.setVisible(bool(text.strip())))

    @property
    def given(self) -> tuple[str, bool]:
        return self.text(), self.public.isChecked()


class StackForm(DeskForm):
    """Hands over, splits or spends some of a stack."""

    def __init__(self, desk: Desk, giver: str, item: str, held: int, way: str | None = None) -> None:
        self.giver, self.item, self.way = giver, item, way
        owner = next(name for name, key in holders(desk) if key == giver)
        verb = {None: tr("Hand over"), SHARE: tr("Split"), SPEND: tr("Spend")}[way]
        super().__init__(desk, f"{owner}: {word_items({item: held})}", verb)
        takers = [one for one in holders(desk) if one[1] != giver]
        self.count = Input(tr("How many"), width=80)
        self.count.setText(str(1 if way == SPEND else held))
        self.count.textChanged.connect(lambda: self._show_shares())
        self.taker = Picker(tr("Goes to"), lambda: takers)
        self.taker.show_value(takers[0][1] if takers else "")
        self.taker.setMaximumWidth(px(200))
        self.reason = Reason()
        self.shares = LineLabel()
        self.among = Ticks(desk, heroes(desk))
        for box in self.among.boxes.values():
            box.toggled.connect(lambda: self._show_shares())
        fields = [self.count] if way else [self.count, self.taker]
        self.lay_out([*fields, (self.reason, 1)], self.reason.public, (self.shares, 9), between=self.among)
        self.among.setVisible(way == SHARE)
        self._show_shares()

    def _show_shares(self) -> None:
        text, among = self.count.text().strip(), self.among.ticked
        if self.way == SHARE and among and text.isdecimal() and len(text) < 12:
            each = even_shares(int(text), among)[among[0]]
            words = tr("{each} each, and {rest} to the stash")
            self.shares.show_line(muted(words.format(each=each, rest=int(text) - each * len(among))))
        else:
            self.shares.show_line()

    def submit(self) -> bool:
        way, stack = self.way, (self.item, read_whole(self.count.text(), "count"), *self.reason.given)
        if way == SHARE:
            return self.desk.change(ask.Share(self.giver, self.among.ticked, *stack))
        if way == SPEND:
            return self.desk.change(ask.Spend(self.giver, *stack))
        return self.desk.change(ask.Transfer(self.giver, self.taker.value, *stack))


class GainForm(DeskForm):
    def __init__(self, desk: Desk, taker: str) -> None:
        super().__init__(desk, tr("An item found, bought or earned"), tr("Add"))
        self.item, self.count = Input(tr("Item"), tr("30 silver")), Input(tr("How many"), "1", 70)
        offer_item_names(self.item, desk)
        self.taker = Picker(tr("Goes to"), lambda: holders(desk))
        self.taker.show_value(taker)
        self.taker.setMaximumWidth(px(170))
        self.reason = Reason()
        self.lay_out([(self.item, 1), self.count, self.taker, (self.reason, 1)], self.reason.public)

    def submit(self) -> bool:
        typed, item = self.count.text(), self.item.text()
        if not typed.strip() and (spoken := _COUNT_FIRST.fullmatch(item)):
            typed, item = spoken.groups()
        return self.desk.change(ask.Gain(self.taker.value, item, read_whole(typed, "count", 1), *self.reason.given))


class AwardForm(DeskForm):
    def __init__(self, desk: Desk, chosen: list[Member]) -> None:
        super().__init__(desk, tr("XP outside a fight"), tr("Award"))
        self.xp, self.reason = Input(tr("XP"), width=80), Reason()
        self.shared = Picker(tr("How"), lambda: [(tr("to each"), False), (tr("between them"), True)])
        self.shared.show_value(False)
        self.among = Ticks(desk, chosen or heroes(desk))
        self.lay_out([self.xp, self.shared, (self.reason, 1)], self.reason.public, between=self.among)

    def submit(self) -> bool:
        xp = read_whole(self.xp.text(), "earned_xp")
        return self.desk.change(ask.Award(self.among.ticked, xp, self.shared.value, *self.reason.given))


class RestForm(DeskForm):
    def __init__(self, desk: Desk, chosen: list[Member]) -> None:
        super().__init__(desk, tr("A rest restores health, stamina and the uses of abilities"), tr("Rest"))
        self.among = Ticks(desk, chosen or living(desk))
        usual = min(desk.campaign.house_rules().rest_healing, _WORST_WOUND)
        words = {0: tr("stay"), _WORST_WOUND: tr("heal")}
        ways = [(words.get(n) or tr("ease by {n}").format(n=n), n) for n in sorted({0, 1, usual, _WORST_WOUND})]
        self.healing = Picker(tr("Wounds"), lambda: ways)
        self.healing.show_value(usual)
        hurt = any(one.vitals.wounds or any(guard.wound for guard in one.vitals.bodyguards) for one in living(desk))
        self.lay_out([*([self.healing] if hurt else []), (self.among, 1)])

    def submit(self) -> bool:
        return self.desk.change(ask.Rest(self.among.ticked, self.healing.value))


class LevelsForm(DeskForm):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Marks who is due a new level. You raise it yourself."), tr("Save"))
        self.steps = Input(tr("XP for levels 2, 3, 4…"), "300, 900, 2700")
        self.steps.setText(", ".join(map(str, desk.campaign.house_rules().level_xp)))
        self.lay_out([(self.steps, 1)])

    def submit(self) -> bool:
        text = self.steps.text().replace(";", ",")
        steps = [read_whole(one, "level_xp") for one in text.split("," if "," in text else None) if one.strip()]
        return self.desk.change(ask.Edit("rules", "", {"level_xp": steps}))
