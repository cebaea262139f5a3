"""The results tab."""

from functools import cached_property

from druzhina_core.model import commands as cmd
from druzhina_core.rules.results.rewards import keepable_zombies
from druzhina_core.rules.results.sheet_changes import sheet_changes
from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyTab
from druzhina_gui.desk.screen import Screen
from druzhina_gui.i18n import later, tr


class Results(LazyTab[Screen]):
    name, title = "results", later("Results")
    answers = (cmd.RollFates,)
    comes_by_itself = True

    @cached_property
    def _story_drafts(self) -> dict[int | None, str]:
        """By encounter. Opening one drops the editor, and a GM may well look something up while writing."""
        return {}

    def build(self) -> Screen:
        from druzhina_gui.screens.results.screen import ResultsScreen

        return ResultsScreen(self.desk)

    def offered(self) -> bool:
        """Without rewards, only while there is something besides health for the party to keep or lose."""
        state, session = self.desk.state, self.desk.session
        if state.rules.rewards or not (session and state.ending):
            return state.rules.rewards
        return bool(state.from_stash or keepable_zombies(state) or sheet_changes(state, session.shelf))

    def in_use(self) -> bool:
        return self.desk.state.stage != "prep"

    def actions(self) -> list[Action]:
        desk, do = self.desk, self.desk.do

        def unpaid() -> bool:
            return desk.state.ending is not None and desk.state.results.paid is None

        return [
            Action(
                "draw",
                "results",
                tr("Roll the loot"),
                lambda: do(cmd.DrawItems()),
                enabled=unpaid,
                offered=lambda: desk.state.rules.rewards,
            ),
            Action(
                "apply",
                "results",
                tr("Apply to the party"),
                lambda: do(cmd.ApplyResults()),
                shortcut="Ctrl+Return",
                enabled=unpaid,
            ),
            Action(
                "take_back",
                "results",
                tr("Take the results back"),
                lambda: do(cmd.TakeBackResults()),
                enabled=lambda: desk.state.results.paid,
            ),
            Action(
                "story",
                "results",
                tr("Rewrite the story"),
                self.rewrite_story,
                enabled=lambda: desk.state.ending,
                short=tr("Story"),
                icon="feather",
            ),
            Action(
                "back_to_battle",
                "outcome",
                tr("Go back to the battle"),
                self.back_to_battle,
                enabled=lambda: unpaid() and desk.state.battle.outcome,
                offered=lambda: desk.state.rules.mass_battle,
            ),
        ]

    def rewrite_story(self) -> None:
        from druzhina_gui.screens.results.story import StoryForm

        if self.desk.session:
            key, drafts = self.desk.encounter, self._story_drafts
            form = StoryForm(self.desk, self.desk.session, drafts.get(key))
            form.text.textChanged.connect(lambda: drafts.update({key: form.text.toPlainText()}))
            form.closed.connect(lambda: drafts.pop(key, None))
            self.desk.window.open_form(form)

    def back_to_battle(self) -> None:
        if self.desk.do(cmd.ResumeFight()):
            self.desk.window.show_screen("battle")
