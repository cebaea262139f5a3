from typing import get_type_hints

from druzhina_core.rules.dispatch import RULES


def test_the_function_named_as_a_commands_tag_takes_that_command():
    assert {kind: get_type_hints(rule)["command"] for kind, rule in RULES.items()} == {kind: kind for kind in RULES}
