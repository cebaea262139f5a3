"""Times the reader of stat blocks. 3,000 blocks may cost at most 12 times what 300 do.

python tests/benchmarks/import_speed.py
"""

import sys
import time

from druzhina_core.importers.prose.text_blocks import read_blocks

MOST = 12
BLOCKS = (
    """## Mire Hound {n}
*Large beast, unaligned*
**Armor Class** 14 (caked mud)
**Hit Points** {n} (6d10 + 12)
| STR | DEX | CON | INT | WIS | CHA |
| 16 (+3) | 14 (+2) | 15 (+2) | 3 (−4) | 8 (−1) | 6 (−2) |
**Damage Resistances** cold
**Challenge** 2 (450 XP)
***Wet Nose.*** The hound smells fear across a river.
### Actions
***Multiattack.*** The hound makes two bite attacks.
***Bite.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 10 (2d6 + {n}) piercing damage, and the
target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute.
""",
    """Болотник {n}
Средняя нежить, нейтрально-злая
Класс Доспеха 13
Хиты {n} (4к8 + 4)
Опасность 1/2 (100 опыта)
Действия
Цепкие руки. Рукопашная атака оружием: +4 к попаданию. Попадание: 5 (1к6 + {n}) дробящего урона.
Топь (перезарядка 5–6). Все существа рядом совершают спасбросок Силы Сл 12, получая 7 (2к6) урона холодом при
провале, или половину этого урона при успехе.
""",
)


def seconds(count):
    text = "\n".join(BLOCKS[n % 2].format(n=n) for n in range(1, count + 1))
    started = time.process_time()
    found = read_blocks(text)
    assert len(found.creatures) == count
    return time.process_time() - started


if __name__ == "__main__":
    seconds(10)
    few, many = (min(times) for times in zip(*((seconds(300), seconds(3000)) for _ in range(3)), strict=True))
    print(f"300 blocks {few:.2f} s, 3,000 blocks {many:.2f} s: {many / few:.1f} times, of at most {MOST}")
    sys.exit(many > MOST * few)
