"""The forecast tab."""

from typing import TYPE_CHECKING

from druzhina_gui.desk.action import Action
from druzhina_gui.desk.lazy_screen import LazyTab
from druzhina_gui.i18n import later, tr

if TYPE_CHECKING:
    from druzhina_gui.screens.forecast.screen import ForecastScreen


class Forecast(LazyTab["ForecastScreen"]):
    name, title = "forecast", later("Forecast")

    def build(self) -> "ForecastScreen":
        from druzhina_gui.screens.forecast.screen import ForecastScreen

        return ForecastScreen(self.desk)

    def actions(self) -> list[Action]:
        return [
            Action(
                "forecast",
                "flow",
                tr("Forecast"),
                self.forecast,
                anywhere=True,
                shortcut="O",
                short=tr("Forecast again"),
                icon="refresh-cw",
            ),
        ]

    def forecast(self) -> None:
        if self.desk.window.shown == self.name:
            self.screen.run()
        self.show()
