"""Takes an item from the stash or from a friend, and goes on to use it if it has a use."""

from druzhina_core.model.commands import TakeItem, Use
from druzhina_core.model.sheet import Ability, fold
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.rules.base.supplies import Supply, supplies
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.widgets.buttons import Options, Picker


class SupplyForm(DeskForm):
    def __init__(self, desk: Desk, who: int) -> None:
        super().__init__(desk, tr("{name} takes an item").format(name=desk.state.name_of(who)), tr("Take"))
        assert desk.session
        self._who = who
        known = (
            *(one.sheet for one in desk.campaign.bestiary.all().values()),
            *(one.sheet for one in desk.campaign.party.all().values()),
            *(one.sheet for one in desk.state.combatants.values()),
            desk.state.get(who).sheet,
        )
        # Whoever knows how an item is used lends that, and the nearest last.
        self._uses: dict[str, Ability] = {fold(one.item): one for sheet in known for one in sheet.abilities if one.item}
        found = supplies(desk.state, desk.session.shelf, who)
        self._supplies = sorted(found, key=lambda one: fold(one.item.name) not in self._uses)
        if not self._supplies:
            raise Refusal(Reason.NOTHING_TO_TAKE)
        self.item = Picker(tr("What, and from where"), self._options)
        self.item.show_value(self._supplies[0])
        self.lay_out([self.item])

    def _options(self) -> Options:
        def source(one: Supply) -> str:
            return tr("the stash") if one.source is None else self.desk.state.name_of(one.source)

        return [(f"{one.item.name} ×{one.item.count} — {source(one)}", one) for one in self._supplies]

    def submit(self) -> bool:
        supply: Supply = self.item.value
        name = fold(supply.item.name)
        if not self.desk.do(TakeItem(self._who, supply.item.name, supply.source, self._uses.get(name))):
            return False
        abilities = self.desk.state.get(self._who).sheet.abilities
        index = next((at for at, one in enumerate(abilities) if fold(one.item) == name and not one.is_harmful), None)
        if index is not None and self._who == self.desk.state.actor:
            self.desk.do(Use(self._who, index, (self._who,)))
        return True
