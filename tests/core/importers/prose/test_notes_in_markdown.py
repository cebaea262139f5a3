import pytest

from other_tools import folder, kinds, reading

HEAD = "**Armor Class** 12\n**Hit Points** 19\n**Challenge** 3\n"
PECK = "Peck. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing damage."
WING = "Wing: Melee Weapon Attack: +2 to hit, reach 5 ft. Hit: 2d4 bludgeoning damage"


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "note",
    [
        f"```ad-statblock\ntitle: Iron Goose\n{HEAD}{PECK}\n```",
        f"````ad-note\ncollapse: open\ntitle: **Iron Goose**\nicon: feather\n*Small beast*\n{HEAD}{PECK}\n````",
        f"# Iron Goose\n\n```ad-statblock\ncollapse: open\n{HEAD}{PECK}\n```",
        quoted(f"[!statblock]- Iron Goose\n{HEAD}{PECK}"),
    ],
)
def test_the_title_of_a_box_is_the_name(note, tmp_path):
    for read in (reading(note), reading(folder(tmp_path, {"birds.md": note}))):
        [sheet] = read.sheets()
        assert (sheet.name, [one.name for one in sheet.abilities], kinds(read)) == ("Iron Goose", ["Peck"], [])


def test_a_heading_may_hold_a_whole_action():
    twice = "Multiattack. The goose makes two peck attacks."
    read = reading(f"# St. Orm's Old Goose\n{HEAD}## Actions\n### {twice}\n\n### {PECK}\n\n### {WING}")
    [sheet] = read.sheets()
    assert (sheet.name, kinds(read)) == ("St. Orm's Old Goose", [])
    assert [(one.name, one.routine or one.damage) for one in sheet.abilities] == [
        ("Multiattack", ("Peck", "Peck")),
        ("Peck", "1d6+2"),
        ("Wing", "2d4"),
    ]


@pytest.mark.parametrize(
    ("line", "xp"),
    [("Challenge 3", 700), ("CR 1/4 (PB +2)", 50), ("Опасность 2", 450), ("Challenge 3 (0 XP)", 0), ("Level 3", 0)],
)
def test_a_rating_without_xp_gives_its_usual_xp_and_a_level_none(line, xp):
    assert reading(f"Goose\nAC 12\nHP 19\n{line}\n{PECK}").sheets()[0].xp_value == xp


@pytest.mark.parametrize(
    ("line", "ignores", "immune"),
    [
        ("Иммунитет к состояниям Лежащий, Испуганный", (), ("сбит с ног", "страх")),
        ("Иммунитеты огонь; лежачий", ("огонь",), ("сбит с ног",)),
        ("Immunities fire, sleep, disease", ("fire",), ("asleep", "diseased")),
    ],
)
def test_a_list_of_immunities_names_conditions_in_its_own_way(line, ignores, immune):
    [sheet] = reading(f"{'Ooze' if line.isascii() else 'Слизень'}\nAC 8\nHP 19\n{line}").sheets()
    assert (sheet.ignores, sheet.immune) == (ignores, immune)
