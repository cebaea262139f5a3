import pytest

from druzhina_core.importers.found import ProblemKind as Kind
from druzhina_core.importers.prose.actions import abilities_in, sounds_like_actions
from druzhina_core.model.sheet import MAX_ABILITIES
from druzhina_core.model.usage import usage_of

BLOWS = "Bite. +5 to hit. Hit: 7 (1d8+3). Claw. +4 to hit. Hit: 5 (1d4+3). Sling. +2 to hit, range 30 ft. Hit: 1d4."
УДАРЫ = "Укус. +5 к попаданию. Попадание: 1к8. Коготь. +4 к попаданию. Попадание: 1к4."


def only(text):
    (ability,) = abilities_in(text, "It").value
    return ability


def parts(damage):
    return [f"{part.dice} {part.type}".strip() for part in damage]


@pytest.mark.parametrize(
    ("text", "bonus", "damage"),
    [
        ("Melee Attack Roll: +4, reach 5 ft. 4 (1d4 + 2) Piercing damage.", 4, ["1d4+2 piercing"]),
        ("Melee Attack Roll: +4, reach 5 ft. Hit: 4 (1d4 + 2) Piercing damage.", 4, ["1d4+2 piercing"]),
        ("<i>Melee Weapon Attack:</i> −1 to hit, one foe. <i>Hit:</i> 1 cold damage.", -1, ["1 cold"]),
        ("+5 to hit. _Hit:_ 7 (1d8 + 3) cold damage plus 2 (1d4) fire damage.", 5, ["1d8+3 cold", "1d4 fire"]),
        ("+5 to hit, 1d8+3 slashing + 1d6 fire", 5, ["1d8+3 slashing", "1d6 fire"]),
        ("+5 to hit. Hit: 4 (1d8) moonlight damage.", 5, ["1d8 moonlight"]),
        (
            "Бросок рукопашной атаки: +4, досягаемость 5 фт. Попадание: 4 (1к4 + 2) колющего урона.",
            4,
            ["1d4+2 колющий"],
        ),
        (
            "+6 к попаданию. Попадание: Рубящий урон 9 (2к6 + 2) плюс урон огнём 3 (1к6).",
            6,
            ["2d6+2 рубящий", "1d6 огонь"],
        ),
        ("Бросок атаки в ближнем бою: +3. Попадание: 5 (2d4) урона некротической энергией.", 3, ["2d4 некротический"]),
    ],
)
def test_attacks_that_are_read_whole(text, bonus, damage):
    (attack,), doubt = abilities_in(text)
    assert (attack.is_blow, attack.bonus, parts(attack.parts), attack.ranged) == (True, bonus, damage, False)
    assert (attack.unread, attack.text, doubt) == (False, "", None)


@pytest.mark.parametrize(
    ("label", "ranged"),
    [("Ranged Weapon Attack", True), ("Melee or Ranged Attack Roll", False), ("Дальнобойная атака оружием", True)],
)
def test_ranged_attacks(label, ranged):
    assert only(f"{label}: +2, 30/120. Hit: 3 (1d6).").ranged is ranged


@pytest.mark.parametrize(
    ("hit", "damage"),
    [
        ("4 (1d8) cold damage plus 2 (1d4) fire damage at night.", ["1d8 cold"]),
        ("4 (1d8) cold damage, plus 2 (1d4) fire damage, if it is angry.", ["1d8 cold"]),
        ("4 (1d8) cold damage, or 5 (1d10) from horseback, plus 2 (1d4) fire damage.", ["1d8 cold", "1d4 fire"]),
        ("4 (1d8) cold damage, and the target bursts into song.", ["1d8 cold"]),
        ("4 (1d8) cold damage. If the elk ran up first, the target is knocked prone.", ["1d8 cold"]),
        ("4 (1d8) cold damage. It sings. It hums. It naps. Then DC 9 Wisdom save or be stunned.", ["1d8 cold"]),
        ("4 (1к8) урона холодом. Если цель уже отравлена, она чихает.", ["1d8 холод"]),
        ("the victim sleeps for 2 (1d4) hours.", []),
        ("the victim loses 1d4 Strength.", []),
        ("1d6 x 10 fire damage.", []),
        ("(7) 1d8 + 3 cold damage.", ["1d8+3 cold"]),
    ],
)
def test_what_a_hit_does_only_sometimes_stays_as_text_and_is_marked(hit, damage):
    text = f"Melee Weapon Attack: +5 to hit, reach 5 ft., one target that the creature can see or smell. Hit: {hit}"
    (attack,), doubt = abilities_in(text)
    assert (parts(attack.parts), attack.condition, attack.unread, attack.text) == (damage, None, True, text)
    assert doubt is Kind.PARTLY_READ


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw, taking 10 (3d6) fire damage on a"
            " failed save, or half as much damage on a successful one.",
            ("several", "Agility", 13, ["3d6 fire"], "half"),
        ),
        (
            "Constitution Saving Throw: DC 12, one creature within 30 ft. Failure: 9 (2d8) Poison damage.",
            ("one", "Fortitude", 12, ["2d8 poison"], "nothing"),
        ),
        (
            "One foe must make a Wisdom save (DC 11). On a failure, it takes 2d6 psychic damage. On a success, it takes half.",
            ("one", "Will", 11, ["2d6 psychic"], "half"),
        ),
        ("A line of 4d6 cold damage, Reflex DC 15 half.", ("several", "Agility", 15, ["4d6 cold"], "half")),
        (
            "Все существа в облаке совершают спасбросок Телосложения со Сл 14, получая урон ядом 7 (2к6) при провале,"
            " или половину этого урона при успехе.",
            ("several", "Стойкость", 14, ["2d6 яд"], "half"),
        ),
        (
            "Испытание Ловкости: СЛ 12, одно существо. Провал: 7 (2к6) урона Кислотой. Успех: половина урона.",
            ("one", "Ловкость", 12, ["2d6 кислота"], "half"),
        ),
    ],
)
def test_checks(text, expected):
    check = only(text)
    assert (check.aim, check.skill, check.difficulty, parts(check.parts), check.on_pass) == expected
    assert (check.resolve, check.unread, check.text) == ("check", False, text)


def test_a_check_after_a_hit_guards_only_its_own_damage():
    sting = only(
        "+3 to hit. Hit: 2 (1d4) piercing damage, and the target must make a DC 11 Con save, taking 2d6 poison damage"
        " on a failure, or half as much on a success."
    )
    assert (parts(sting.parts), parts(sting.avoidable)) == (["1d4 piercing"], ["2d6 poison"])
    assert (sting.resolve, sting.skill, sting.difficulty, sting.on_pass) == ("attack", "Fortitude", 11, "half")


@pytest.mark.parametrize(
    ("rider", "expected"),
    [
        (", and the target is grappled (escape DC 13).", ("", "entangled", "check", 1, 13)),
        (". If the target is a Small creature, it has the Prone condition.", ("", "knocked down", "fight", 1, 10)),
        (". DC 12 Wisdom save or be frightened for 1 minute.", ("Will", "frightened", "rounds", 10, 10)),
        (
            ". DC 12 Con save or be stunned until the end of its next turn.",
            ("Fortitude", "stunned", "bearer_end", 1, 10),
        ),
        (
            ". DC 14 Con save or be poisoned for 1 minute. It repeats the save at the end of its turns.",
            ("Fortitude", "poisoned", "check", 1, 14),
        ),
    ],
)
def test_conditions_and_their_lengths(rider, expected):
    attack = only(f"+3 to hit. Hit: 2 (1d4) cold damage{rider}")
    got = attack.condition
    assert (attack.skill, got.name, got.lasts, got.rounds, got.difficulty) == expected
    assert not attack.unread


def test_russian_conditions():
    hit = "+3 к попаданию. Попадание: 2 (1к4) колющего урона, и цель "
    poisoned = only(hit + "должна преуспеть в спасброске Телосложения Сл 11, иначе станет отравленной на 2 раунда.")
    held = only(hit + "схвачена (Сл высвобождения 14).").condition
    assert (poisoned.condition.name, poisoned.condition.rounds, poisoned.unread) == ("отравление", 2, False)
    assert (held.name, held.skill, held.difficulty) == ("путы", "Ловкость", 14)


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("Howl (Recharge 5–6)", (5, 0, "fight")),
        ("Howl (перезарядка 6)", (6, 0, "fight")),
        ("Howl (3/Day)", (0, 3, "rest")),
        ("Howl (2 раза в день)", (0, 2, "rest")),
        ("Howl (1/encounter)", (0, 1, "fight")),
        ("Howl (Recharges after a Long Rest)", (0, 1, "rest")),
    ],
)
def test_limits(name, limit):
    howl = only(f"{name}. DC 10 Wisdom save or be frightened.")
    usage = usage_of(howl)
    assert (howl.name, (usage.recharge, usage.uses, usage.per)) == ("Howl", limit)


@pytest.mark.parametrize(
    ("text", "routine", "unread"),
    [
        (
            f"Multiattack. It makes three attacks: one with its bite and two with its claws. {BLOWS}",
            "Bite Claw Claw",
            False,
        ),
        (f"Multiattack. The claw crab makes two Bite attacks and one Sling attack. {BLOWS}", "Bite Bite Sling", False),
        (f"Multiattack. It makes two ranged attacks. {BLOWS}", "Sling Sling", False),
        (f"Multiattack. Two attacks. {BLOWS}", "Bite Bite", True),
        (f"Multiattack. It makes two attacks, only one of which can be a bite. {BLOWS}", "Claw Claw", True),
        (f"Multiattack. It makes two Claw attacks or three Sling attacks. {BLOWS}", "Claw Claw", True),
        (f"Multiattack. It makes two attacks: one with its bite and one with its horn. {BLOWS}", "Bite", True),
        (f"Multiattack. It makes 1d4 bite attacks. {BLOWS}", "", True),
        (f"Multiattack. It makes one bite attack and a couple of claw attacks. {BLOWS}", "Bite Claw Claw", False),
        (f"Multiattack. It attacks with both of its claws, then its bite. {BLOWS}", "Claw Claw Bite", False),
        (f"Multiattack. It attacks with both its bite and its sling. {BLOWS}", "Bite Sling", False),
        (f"Multiattack. It makes two attacks, both with its claws. {BLOWS}", "Claw Claw", False),
        (f"Multiattack. It makes three attacks (two claws, one bite). {BLOWS}", "Claw Claw Bite", False),
        (f"Multiattack. It makes three attacks, one bite and two claws. {BLOWS}", "Bite Claw Claw", False),
        (f"Multiattack. It makes four attacks (two claws, one bite). {BLOWS}", "Claw Claw Bite", True),
        (f"Multiattack. It makes two Sling attacks plus a Bite attack. {BLOWS}", "Sling Sling Bite", False),
        (f"Multiattack. It makes a bite attack followed by two claws. {BLOWS}", "Bite Claw Claw", False),
        (f"Multiattack. It attacks: claw x2 + bite. {BLOWS}", "Claw Claw Bite", False),
        (f"Multiattack. It makes a claw attack ahead of its bite. {BLOWS}", "Bite", True),
        (f"Multiattack. It attacks with several claws. {BLOWS}", "", True),
        (f"Мультиатака. Зверь атакует парой когтей, а затем укусом. {УДАРЫ}", "Коготь Коготь Укус", False),
        (f"Мультиатака. Зверь атакует обоими когтями с последующим укусом. {УДАРЫ}", "Коготь Коготь Укус", False),
        (f"Мультиатака. Три атаки (две когтями плюс одна укусом). {УДАРЫ}", "Коготь Коготь Укус", False),
        (f"Multiattack. It makes a trio of claw attacks before one bite. {BLOWS}", "Claw Claw Claw Bite", False),
        (f"Multiattack. It makes a double claw attack. {BLOWS}", "Claw Claw", False),
        (f"Multiattack. Claw/bite attacks. {BLOWS}", "Bite", True),
        (f"Мультиатака. Зверь совершает серию из трёх атак когтями. {УДАРЫ}", "Коготь Коготь Коготь", False),
        (f"Мультиатака. Зверь совершает по две атаки когтями и укусом. {УДАРЫ}", "Коготь Коготь Укус", True),
        (f"Snap. It makes one bite attack. {BLOWS}", "Bite", False),
        (f"Мультиатака. Зверь совершает три атаки: одну укусом и две когтями. {УДАРЫ}", "Укус Коготь Коготь", False),
    ],
)
def test_routines(text, routine, unread):
    first, *others = abilities_in(text).value
    assert (list(first.routine), first.unread) == (routine.split(), unread)
    assert [one.bonus for one in others[:2]] == [5, 4]


def test_choices_share_the_limit_of_the_action_that_offers_them():
    text = "Songs (2/Day). It sings one of these.\nSad Song. DC 9 Wisdom save or be stunned.\nKick. +1 to hit, 1d4."
    assert [(one.name, usage_of(one).uses) for one in abilities_in(text).value] == [
        ("Songs", 2),
        ("Sad Song", 2),
        ("Kick", 0),
    ]


@pytest.mark.parametrize(
    ("repeat", "unread"),
    [
        (". It repeats the save at the end of each of its turns, ending the effect on a success.", False),
        (". It repeats the save at the end of each of its turns, and takes 3d4 cold damage on a failure.", True),
        (", repeating the save at the end of each of its turns and taking 5 cold damage on a failure.", True),
        (". It repeats the save at the end of its next turn, and is petrified on a failure.", True),
    ],
)
def test_what_a_repeated_check_does_is_no_part_of_the_blow_and_is_marked(repeat, unread):
    blow = only(f"+3 to hit. Hit: 1d6 cold damage, and the target must make a DC 11 Wisdom save or be stunned{repeat}")
    assert (parts(blow.parts), blow.avoidable, blow.condition.lasts) == (["1d6 cold"], (), "check")
    assert blow.unread == unread


def test_healing():
    assert only("The ally it touches regains 9 (2d8) hit points.").healing == "2d8"
    assert only("It gains 5 temporary hit points.").temporary == "5"
    assert only("Знахарь восстанавливает 7 (2к6) хитов.").aim == "self"


def test_a_line_of_an_older_game():
    claws, bite, routine = abilities_in("2 claws +5 melee (1d4+3) and bite +0 melee (1d6+1/19-20)").value
    assert (claws.bonus, claws.damage, claws.unread, bite.damage, bite.unread) == (5, "1d4+3", False, "1d6+1", True)
    assert routine.routine == ("claws", "claws", "bite")


@pytest.mark.parametrize(
    "text",
    [
        "It calls 2d4 crows, which come in 1d4 rounds.",
        "It casts spells (spell save DC 13, +5 to hit with spell attacks): spark, which deals 1d6 fire damage.",
        "A DC 12 Strength check breaks the door, and 1d6 fire damage burns it.",
    ],
)
def test_no_attack_is_invented(text):
    (kept,), doubt = abilities_in(text, "Trick")
    assert (kept.resolve, kept.parts, kept.text, kept.unread, doubt) == (
        "automatic",
        (),
        text,
        True,
        Kind.KEPT_AS_NOTES,
    )
    assert not sounds_like_actions(text)


@pytest.mark.parametrize(
    "text",
    [
        "Allies within 30 feet gain +2 to hit and deal an extra 1d6 damage.",
        "Союзники получают +2 к атаке и 1к4 к урону.",
        "Allies gain +1 (1d4).",
        "Он совершает спасбросок Телосложения со Сл 5 + полученный урон.",
    ],
)
def test_a_boon_is_no_attack_and_a_formula_no_difficulty(text):
    assert (only(text).resolve, only(text).parts, only(text).unread) == ("automatic", (), True)


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Melee Weapon Attack: +2 plus PB to hit. Hit: 1d8 cold damage.", "1d8"),
        ("DC 13 Wisdom save, taking 2d6 cold damage on a success or 4d6 on a failure.", ""),
        ("DC 13 Wisdom save or take 1d6 x 10 cold damage.", ""),
    ],
)
def test_a_figure_that_is_only_part_of_the_truth_is_marked(text, damage):
    assert (only(text).damage, only(text).unread) == (damage, True)


def test_there_is_a_limit_to_abilities():
    abilities, doubt = abilities_in(" ".join(f"Jab. +{n} to hit. Hit: 1d4." for n in range(MAX_ABILITIES + 1)))
    assert (len({one.name for one in abilities}), doubt) == (MAX_ABILITIES, Kind.PARTLY_READ)
