"""Who plays a side or a creature, and by which tactics."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from druzhina_core.analysis.repertoire import mattering
from druzhina_core.model.commands import EditSide
from druzhina_gui.desk.desk import Desk
from druzhina_gui.desk.screen import DeskForm
from druzhina_gui.i18n import tr
from druzhina_gui.narration.labels.moves import names_of
from druzhina_gui.narration.labels.tactics import TITLES, choices
from druzhina_gui.widgets.buttons import Options, Picker


class TacticsForm(DeskForm):
    def __init__(self, desk: Desk, side: int, who: Sequence[int] = ()) -> None:
        """It opens on the side, unless those in `who` have tactics of their own."""
        super().__init__(desk, tr("Tactics: the proposals and the forecast both follow them"), tr("Apply"))
        state = desk.state
        self._side, self._who = side, tuple(who)
        self.whose = Picker(tr("Whose"), self._holders, self._show)
        self.player = Picker(tr("Who plays them"), lambda: [(tr("the app proposes"), True), (tr("by hand"), False)])
        fields = mattering(state, state.members(side))
        self.fields = {field: Picker(tr(TITLES[field]), partial(choices, field)) for field in fields}
        self.lay_out([self.whose, *self.fields.values()], self.player)
        own = any(one.tactics or one.by_app is not None for one in map(state.get, who))
        self._show(bool(who) and (own or state.side(side).players))

    def _holders(self) -> Options:
        state = self.desk.state
        side = (tr("the side: {side}").format(side=state.side(self._side).name), False)
        return [side, (names_of(self._who, state), True)] if self._who else [side]

    def _show(self, own: bool) -> None:
        state, side = self.desk.state, self.desk.state.side(self._side)
        first = state.get(self._who[0]) if own else None
        tactics = state.tactics_of(first) if first else side.tactics
        self.whose.show_value(own)
        self.player.show_value(state.app_plays(first) if first else not side.by_hand)
        self.player.setVisible(own or not side.players)
        for field, picker in self.fields.items():
            picker.show_value(getattr(tactics, field))

    def submit(self) -> bool:
        state, side = self.desk.state, self.desk.state.side(self._side)
        shown = state.tactics_of(state.get(self._who[0])) if self.whose.value else side.tactics
        tactics = replace(shown, **{field: picker.value for field, picker in self.fields.items()})
        if not self.whose.value:
            return self.desk.do(EditSide(side.id, {"tactics": tactics, "by_hand": not self.player.value}))
        # What is the same as the side's goes on following the side.
        by_app = None if self.player.value == side.app_plays else self.player.value
        return self.desk.edit(self._who, tactics=None if tactics == side.tactics else tactics, by_app=by_app)
