"""Which icon is guessed for a creature."""

from collections import Counter

import pytest

from druzhina_core.model.sheet import Ability, Sheet, fold
from druzhina_gui.narration.labels import tokens
from druzhina_gui.widgets.icons import has_icon


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("Серые волки", "dog"),
        ("Giant rat 2", "rat"),
        ("Орк-лучник", "bow-arrow"),
        ("Орёл", "bird"),
        ("Магма", "flame-kindling"),
        ("Волколак", "moon"),
        ("Ratibor", "user"),
        ("Sea pirate", "anchor"),
        ("", "user"),
    ],
)
def test_a_stem_matches_only_the_start_of_a_word(name, icon):
    assert tokens.guessed_icon(Sheet(name, 1)) == icon


def test_the_gms_choice_comes_first_then_the_name_the_tags_the_abilities_and_the_kind():
    fields = {"icon": "star", "name": "Wolf", "tags": ("undead",), "abilities": (Ability("longbow"),), "kind": "hero"}
    icons = []
    for field in list(fields):
        icons.append(tokens.token_of(Sheet(**{"name": "Grey", "max_health": 1, **fields}), 0).icon)
        del fields[field]
    assert icons == ["star", "dog", "skull", "bow-arrow", "sword"]


def test_every_icon_of_the_table_exists_and_every_stem_can_match():
    for rows in tokens._table().values():
        assert [row.icon for row in rows if not has_icon(row.icon)] == []
        stems = Counter(stem for row in rows for stem in (*row.en, *row.ru))
        assert [stem for stem, count in stems.items() if count > 1 or fold(stem) != stem] == []
