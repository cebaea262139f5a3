"""druzhina, with no subcommand."""

import gc

from druzhina_gui.cli.common import Arguments, campaign_path, is_first_start
from druzhina_gui.cli.postponing import unused_imports_postponed


def run(arguments: Arguments) -> int:
    from druzhina_gui.application import start_qt

    gc.disable()  # Starting makes little garbage, so scanning for it only slows the start.
    start_qt(display=True)
    with unused_imports_postponed():
        from druzhina_gui.window.start import run_window

    # A campaign that was mistyped or has vanished is asked about, not replaced by an empty one.
    create = arguments.demo or is_first_start(arguments)
    return run_window(campaign_path(arguments), create=create, demo=arguments.demo)
