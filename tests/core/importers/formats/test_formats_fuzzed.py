import copy
import json
import time
from contextlib import suppress
from random import Random

import pytest
import yaml

import other_tools as tools
from druzhina_core.campaign.records import creation, fault_in
from druzhina_core.importers import grid
from druzhina_core.refusal import Reason, Refusal
from druzhina_core.transfer.importing import import_archive
from druzhina_gui.narration.labels.import_problems import word_problem
from other_tools import YAML, fenced, reading

ODD = [
    *(None, True, False, 0, -1, 1.5, 10**18, 1e300, "", " ", "—", "1/0", "9" * 5000, "٣", "²", "0d0", "1d0", "1000d6"),
    *("{@hit", "{@atk}", "[[", "\\", "\x00", "a\nb", "word " * 5000, "{", "[DEX]/0", "remove", "Bog Lurker", "-5"),
    *(
        [],
        [[]],
        [None],
        [1, "a", {}],
        {},
        {"": {}},
        {"name": []},
        {"value": {"value": 1}},
        [{"name": {}, "desc": [{}]}],
    ),
]
MODS = {
    "*": {"mode": "replaceTxt", "replace": "lurker", "with": "elder", "flags": "i", "props": ["name"]},
    "action": [{"mode": "insertArr", "index": 1, "items": "x"}, {"mode": "replaceArr", "replace": {"index": 0}}],
    "_": [{"mode": "setProp", "prop": "hp.average", "value": 9}, {"mode": "removeArr", "names": ["Bite"]}],
}
COPY = {"name": "Elder", "_copy": {"name": "Bog Lurker", "source": "Fens", "_mod": MODS}}
NOTE = [
    yaml.load(YAML, yaml.BaseLoader) | {"attacks": [{"name": "Melee", "desc": "claw +3 Damage 1d4"}]},
    {"monster": "Bog Lurker", "name": "Elder", "actions+": [["Tail", "Swings."]]},
    {
        "name": "Dusk",
        "creatures": [{"2": "Bog Lurker, 5, 9"}, [["Elder", "Bob"], "3"], {"1d4": {"name": "X", "hp": "4"}}],
    },
]


def as_note(parts):
    fences = zip(("statblock", "statblock", "encounter"), parts, strict=True)
    return "".join(fenced(kind, json.dumps(part, ensure_ascii=False)) for kind, part in fences)


SAMPLES = {
    "5e.tools": ({"monster": [tools.FIVE_E_TOOLS, COPY]}, json.dumps),
    "5e-database": ([tools.DATABASE], json.dumps),
    "Open5e": ([tools.OPEN5E_2, *tools.OPEN5E_1_DUMP, *tools.OPEN5E_2_DUMP], json.dumps),
    "Long Story Short": (tools.character(shield=True), lambda inside: json.dumps(tools.exported(inside))),
    "Obsidian": (NOTE, as_note),
}


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


def check(text, campaign):
    """It is refused, or else all that it gives can be worded and stored."""
    with suppress(Refusal):
        read = reading(text, campaign)
        assert all(map(word_problem, read.problems))
        try:
            assert not any(fault_in(creation(filed.record)) for filed in read.archive.records())
        except Refusal as refusal:
            raise AssertionError(refusal) from None


@pytest.mark.parametrize("name", SAMPLES)
def test_wrong_values_anywhere(name, game):
    sample, written = SAMPLES[name]
    random = Random(name)
    import_archive(game.campaign, reading(written(sample)).archive, "skip")
    for _ in range(120):
        value = json.loads(json.dumps(sample))
        for holder, key in random.sample(list(places(value)), 4):
            holder[key] = copy.deepcopy(random.choice(ODD))
        check(written(value), game.campaign)


def test_a_note_with_slips_of_the_hand(game):
    random = Random(1)
    note = f"---\n{YAML}---\n" + fenced("encounter", "creatures:\n - 2: [[Bog Lurker]], 5\n - [[Bog Lurker, Bob]]")
    for _ in range(150):
        text = note
        for _ in range(3):
            at = random.randrange(len(text))
            slip = random.choice(
                [*"\n\t:-[]{}\"'&*!|>#?%@`\\\x00\x85\u2028", "*a", "&a ", "---\n", "<<: ", "\\ud800", ""]
            )
            text = text[:at] + slip + text[at + random.randrange(3) :]
        check(text, game.campaign)


SHAPES = {
    "block": lambda text: f"Wolf\nAC 13\nHP 11\n{text}x\nActions\nBite. +1 to hit. Hit: {text}x",
    "table": lambda text: f'Name,HP,Attacks\nWolf,1,"{text}x"',
    "5e.tools": lambda text: json.dumps({**tools.FIVE_E_TOOLS, "action": [{"name": "a", "entries": [f"{text}x"]}]}),
    "Obsidian": lambda text: fenced("statblock", json.dumps({"name": "a", "hp": 1, "attacks": [{"desc": text}]})),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_time_is_in_proportion_to_the_length(shape):
    def seconds(unit, length):
        text, started = SHAPES[shape](unit * (length // len(unit))), time.process_time()
        with suppress(Refusal):
            reading(text)
        return time.process_time() - started

    for unit in (" ", "a", "1", "(", "[[", "*", "<b ", "{@", "Aa. ", "1d6+", "DC 1 ", "- "):
        # Ten times the length would take a hundred times as long, were a pattern quadratic.
        assert any(seconds(unit, 20_000) < 30 * seconds(unit, 2000) + 0.1 for _ in range(3)), unit


LAUGHS = "a0: &a0 [ha, ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    "rest",
    [
        LAUGHS,
        "a: " + "[ " * 100_000,
        "a:\n" + "- " * 100_000,
        "a: &a x\nb: [" + "*a, " * 101 + "]",
        "a: " + "x" * 500_000,
    ],
    ids=["aliases of aliases", "brackets", "dashes", "many aliases", "length"],
)
def test_yaml_past_its_limits_is_refused(rest):
    with pytest.raises(Refusal) as caught:
        reading(fenced("statblock", YAML + rest))
    assert caught.value.reason is Reason.IMPORT_YAML_TOO_COMPLEX


def test_yaml_builds_no_objects_and_allows_modest_aliases():
    note = "base: &base {ac: 15}\n<<: *base\nname: !!python/name:os.getcwd No\nhp: 010"
    [sheet] = reading(fenced("statblock", note)).sheets()
    assert (sheet.name, sheet.defence, sheet.max_health) == ("No", 15, 10)
    with pytest.raises(Refusal, match="BAD_YAML"):
        reading(fenced("statblock", "name: &a [*a]\nhp: 1"))


@pytest.mark.parametrize("depth", [300, 100_000])
def test_deep_json(depth, game):
    deep = '{"entries": [' * depth + "]}" * depth
    for sample in ({**tools.FIVE_E_TOOLS, "trait": "?"}, {**tools.DATABASE, "actions": "?"}, tools.character(ac="?")):
        check(json.dumps(sample).replace('"?"', deep), game.campaign)


def test_too_many_entries_are_refused_before_any_is_read():
    def progress(done, total):
        raise AssertionError("reading began")

    with pytest.raises(Refusal, match="TOO_MANY_ROWS"):
        reading([tools.DATABASE, *[{}] * grid.MAX_ROWS], progress=progress)


def test_copies_that_unfold_past_the_size_of_an_import_are_refused(monkeypatch):
    monkeypatch.setattr(grid, "MAX_BYTES", 100_000)
    swell = {"trait": [{"mode": "replaceTxt", "replace": "e", "with": "e" * 400}] * 9}
    with pytest.raises(Refusal, match="TOO_LARGE"):
        reading({"monster": [tools.FIVE_E_TOOLS, {**COPY, "_copy": {**COPY["_copy"], "_mod": swell}}]})
