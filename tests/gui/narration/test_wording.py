import re

import pytest

from druzhina_core.model.commands import Command
from druzhina_core.model.events import Event
from druzhina_core.refusal import Reason
from druzhina_core.rules.dispatch import RULES
from druzhina_gui import i18n
from druzhina_gui.narration.labels.moves import NAMES
from druzhina_gui.narration.labels.refusals import MESSAGES
from druzhina_gui.narration.log.story import TELLERS


def test_every_text_is_translated_with_its_blanks_and_the_compiled_file_is_fresh(script):
    translations = script("translations")
    texts, catalogue = translations.source_texts(), translations.read_catalogue()
    assert set(texts) == set(catalogue), "run packaging/translations.py"
    i18n.set_language("ru")
    for text, has_plural in texts.items():
        for form in catalogue[text]:
            assert form, text
            assert set(re.findall(r"{\w+}", form)) == set(re.findall(r"{\w+}", text))
        if has_plural:
            expected = [form.replace("{n}", str(n)) for n, form in zip((1, 2, 5), catalogue[text], strict=True)]
            assert [i18n.plural("", text, n) for n in (1, 2, 5)] == expected
        else:
            assert [i18n.tr(text)] == catalogue[text]


@pytest.mark.parametrize(
    ("n", "russian"), [(0, "раундов"), (1, "раунд"), (3, "раунда"), (11, "раундов"), (21, "раунд"), (112, "раундов")]
)
def test_plurals(n, russian):
    assert i18n.plural("{n} round", "{n} rounds", n) == f"{n} round{'s' * (n != 1)}"
    with i18n.speaking("ru"):
        assert i18n.plural("{n} round", "{n} rounds", n) == f"{n} {russian}"


def test_every_command_event_and_refusal_has_words():
    assert set(NAMES) == set(RULES) == set(Command.__subclasses__())
    assert set(TELLERS) == set(Event.__subclasses__())
    assert set(MESSAGES) == set(Reason)
