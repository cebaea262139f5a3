<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>druzhina</name>
    <message>
      <source>#{n}</source>
      <translation>№{n}</translation>
    </message>
    <message>
      <source>(nearly {verdict})</source>
      <translation>(почти {verdict})</translation>
    </message>
    <message>
      <source>({name}: {old}, corrected to {new})</source>
      <translation>({name}: было {old}, исправлено на {new})</translation>
    </message>
    <message>
      <source>({n} per box)</source>
      <translation>(по {n} в клетке)</translation>
    </message>
    <message>
      <source>+50% damage</source>
      <translation>+50% урона</translation>
    </message>
    <message>
      <source>+{n} health</source>
      <translation>+{n} здоровья</translation>
    </message>
    <message>
      <source>+{n} temp.</source>
      <translation>+{n} врем.</translation>
    </message>
    <message>
      <source>12, 2d6+3, or 8 fire</source>
      <translation>12, 2к6+3 или 8 огонь</translation>
    </message>
    <message>
      <source>15 or 3d8</source>
      <translation>15 или 3к8</translation>
    </message>
    <message>
      <source>2 is a moderate wound, 3 severe and 4 critical.</source>
      <translation>2 — среднее ранение, 3 — тяжёлое, 4 — критическое.</translation>
    </message>
    <message>
      <source>2 mana, 1 arrow</source>
      <translation>2 маны, 1 стрела</translation>
    </message>
    <message>
      <source>2d6+3, 4d6kh3, 7d</source>
      <translation>2к6+3, 4к6вл3, 7К</translation>
    </message>
    <message>
      <source>30 silver</source>
      <translation>30 серебро</translation>
    </message>
    <message>
      <source>3d6×10 silver</source>
      <translation>3к6×10 серебро</translation>
    </message>
    <message>
      <source>5d is a pool of five six-sided dice. Click to edit this army.</source>
      <translation>5К — это пять шестигранных кубиков. Щёлкните, чтобы изменить армию.</translation>
    </message>
    <message>
      <source>6 gob, Grey; Fang, or 3 thugs, hp 11, club +3 1d6</source>
      <translation>6 гоб, Серый; Клык или 3 вора, хп 11, нож +3 1к6</translation>
    </message>
    <message>
      <source>; {n} to the stash</source>
      <translation>; {n} — в общий мешок</translation>
    </message>
    <message>
      <source>A aims at the selected rows.</source>
      <translation>A — целиться в выбранные строки.</translation>
    </message>
    <message>
      <source>A battle needs armies. Each side gets one, which you can then name and arm.</source>
      <translation>Для сражения нужны армии. Каждая сторона получит свою, и её можно будет назвать и вооружить.</translation>
    </message>
    <message>
      <source>A block of YAML can have at most {limit} characters, {levels} levels and {aliases} aliases, which must not swell it tenfold.</source>
      <translation>Пределы для блока YAML: знаков — {limit}, уровней вложенности — {levels}, ссылок на якоря — {aliases}, и ссылки не должны раздувать его вдесятеро.</translation>
    </message>
    <message>
      <source>A blow hits when d20 + bonus reaches the defence. Damage is rounded down once, to at least 1.</source>
      <translation>Удар попадает, если к20 с бонусом не меньше защиты. Урон округляется вниз один раз, но не ниже 1.</translation>
    </message>
    <message>
      <source>A bodyguard takes a wound and is out for the battle. Afterwards a d6: 1 is a light wound, 5 and 6 are death.</source>
      <translation>Телохранитель берёт рану на себя и выбывает до конца сражения. Потом к6: 1 — лёгкое ранение, 5 и 6 — гибель.</translation>
    </message>
    <message>
      <source>A boss's deed</source>
      <translation>Деяние босса</translation>
    </message>
    <message>
      <source>A boss's deeds</source>
      <translation>Деяния босса</translation>
    </message>
    <message>
      <source>A click on a row adds or removes a target.</source>
      <translation>Щелчок по строке добавляет или убирает цель.</translation>
    </message>
    <message>
      <source>A click shows the dice. A right click corrects the line, or undoes back to it.</source>
      <translation>Щелчок покажет броски. Правой кнопкой можно исправить строку или откатить бой до неё.</translation>
    </message>
    <message>
      <source>A command, an encounter or a creature…</source>
      <translation>Команда, столкновение или существо…</translation>
    </message>
    <message>
      <source>A cue: a note that comes up at its moment, and can bring reserves</source>
      <translation>Событие напомнит о себе в нужный момент и может ввести подкрепление</translation>
    </message>
    <message>
      <source>A declared fight</source>
      <translation>Объявленный бой</translation>
    </message>
    <message>
      <source>A die with a one-off modifier</source>
      <translation>Кубик с разовой поправкой</translation>
    </message>
    <message>
      <source>A draw</source>
      <translation>Ничья</translation>
    </message>
    <message>
      <source>A dry run: nothing was imported.</source>
      <translation>Пробный запуск: ничего не импортировано.</translation>
    </message>
    <message>
      <source>A duel begins: {fighters}.</source>
      <translation>Начинается поединок: {fighters}.</translation>
    </message>
    <message>
      <source>A duel cannot start while another duel or a fight is under way.</source>
      <translation>Поединок нельзя начать, пока идёт другой поединок или бой.</translation>
    </message>
    <message>
      <source>A duel is a skirmish among chosen characters inside a battle. The others stay in the battle.</source>
      <translation>Поединок — это бой выбранных персонажей посреди сражения. Остальные продолжают сражаться.</translation>
    </message>
    <message>
      <source>A d{sides} cannot show {face}.</source>
      <translation>На к{sides} не может выпасть {face}.</translation>
    </message>
    <message>
      <source>A d{sides} cannot show {face}. For a total, type ={face}.</source>
      <translation>На к{sides} не может выпасть {face}. Если это сумма, введите ={face}.</translation>
    </message>
    <message>
      <source>A few letters find a condition. A new one is saved for next time.</source>
      <translation>Состояние найдётся по первым буквам. Новое сохранится на будущее.</translation>
    </message>
    <message>
      <source>A few letters find a creature. For someone new, type a name and health.</source>
      <translation>Существо найдётся по первым буквам. Для нового введите имя и здоровье.</translation>
    </message>
    <message>
      <source>A fight that is already under way. The examples have a campaign of their own, so yours stays clean.</source>
      <translation>Бой уже идёт. У примеров своя кампания, так что ваша останется чистой.</translation>
    </message>
    <message>
      <source>A folder can have at most {limit} files. Import the folders inside it one by one.</source>
      <translation>Файлов в папке может быть не больше {limit}. Импортируйте вложенные папки по одной.</translation>
    </message>
    <message>
      <source>A forecast process stopped unexpectedly. Try again.</source>
      <translation>Расчёт прогноза неожиданно прервался. Попробуйте ещё раз.</translation>
    </message>
    <message>
      <source>A group has one place and one turn, and each member keeps their own health. A standing order decides a reaction without asking.</source>
      <translation>У группы одно место и один ход, а здоровье у каждого своё. Приказ для реакции решает её без вопросов.</translation>
    </message>
    <message>
      <source>A group takes two or more copies of one creature, on one side.</source>
      <translation>Для группы нужны хотя бы две копии одного существа на одной стороне.</translation>
    </message>
    <message>
      <source>A hero at 0 health</source>
      <translation>Герой при 0 здоровья</translation>
    </message>
    <message>
      <source>A hero: earns XP, stays in the party</source>
      <translation>Герой: получает опыт, остаётся в отряде</translation>
    </message>
    <message>
      <source>A horde</source>
      <translation>Толпа</translation>
    </message>
    <message>
      <source>A leader with a band</source>
      <translation>Вожак со свитой</translation>
    </message>
    <message>
      <source>A line for the summary</source>
      <translation>Строка для сводки</translation>
    </message>
    <message>
      <source>A natural 1 always misses. A skill check succeeds when d20 + modifier reaches the difficulty.</source>
      <translation>Натуральная 1 — всегда промах. Проверка навыка успешна, если к20 с модификатором не меньше сложности.</translation>
    </message>
    <message>
      <source>A natural 20 always hits, for +50% damage or an extra effect. A natural 1 brings trouble, but never death.</source>
      <translation>Натуральная 20 — всегда попадание и +50% урона или дополнительный эффект. Натуральная 1 — осложнение, но не смерть.</translation>
    </message>
    <message>
      <source>A natural 20 can be parried</source>
      <translation>Натуральную 20 можно парировать</translation>
    </message>
    <message>
      <source>A new condition. It changes only the numbers that are filled in below.</source>
      <translation>Новое состояние. Оно меняет только числа, указанные ниже.</translation>
    </message>
    <message>
      <source>A parried blow ends the series</source>
      <translation>Парированный удар обрывает серию</translation>
    </message>
    <message>
      <source>A parry comes after the hit and before damage. A failed parry still spends the reaction.</source>
      <translation>Парируют после попадания и до урона. Неудачное парирование тоже тратит ответ.</translation>
    </message>
    <message>
      <source>A parry must beat</source>
      <translation>Парирование должно превысить</translation>
    </message>
    <message>
      <source>A pool counts successes, not points. Did you mean {suggestion}?</source>
      <translation>Пул считает успехи, а не очки. Может быть, {suggestion}?</translation>
    </message>
    <message>
      <source>A pool's die succeeds from</source>
      <translation>Успех в пуле: кубик от</translation>
    </message>
    <message>
      <source>A portrait takes one picture, not several files.</source>
      <translation>Для портрета нужна одна картинка, а не несколько файлов.</translation>
    </message>
    <message>
      <source>A printout can have at most {limit} pages. Choose less, or save it as text.</source>
      <translation>В распечатке может быть не больше {limit} страниц. Выберите меньше или сохраните как текст.</translation>
    </message>
    <message>
      <source>A promise, a rumour, a name to remember</source>
      <translation>Обещание, слух, имя на память</translation>
    </message>
    <message>
      <source>A ranged attack can be a counterattack</source>
      <translation>Контратаковать можно дальней атакой</translation>
    </message>
    <message>
      <source>A ranged attack can be parried</source>
      <translation>Дальнюю атаку можно парировать</translation>
    </message>
    <message>
      <source>A ranged miss draws a counterattack</source>
      <translation>Контратака после промаха издали</translation>
    </message>
    <message>
      <source>A reroll uses the bare die and changes no score. The target of a stealthy blow cannot react.</source>
      <translation>При ничьей перебрасывают без модификаторов, и инициатива не меняется. Цель скрытного удара не может реагировать.</translation>
    </message>
    <message>
      <source>A rest eases each wound by</source>
      <translation>Отдых облегчает каждую рану на</translation>
    </message>
    <message>
      <source>A rest restores health, stamina and the uses of abilities</source>
      <translation>Отдых восстанавливает здоровье, выносливость и способности</translation>
    </message>
    <message>
      <source>A roll can have at most {limit} dice.</source>
      <translation>В броске может быть не больше {limit} кубиков.</translation>
    </message>
    <message>
      <source>A saved setting was damaged, and is back to its default. The campaign itself is not affected.</source>
      <translation>Одна из настроек была повреждена и сброшена. Сама кампания не пострадала.</translation>
    </message>
    <message>
      <source>A sheet for each hero</source>
      <translation>Лист каждому герою</translation>
    </message>
    <message>
      <source>A shortfall is what was spent from results that were then taken back. Applying them again covers it.</source>
      <translation>Недостача возникает, если награду потратили, а итоги потом отозвали. Примените их снова, и она исчезнет.</translation>
    </message>
    <message>
      <source>A sudden attack (+100, stealth)</source>
      <translation>Внезапное нападение (+100, скрытно)</translation>
    </message>
    <message>
      <source>A sudden attack adds 100.</source>
      <translation>Внезапное нападение даёт +100.</translation>
    </message>
    <message>
      <source>A tie at {score}. {name} rerolls, {dice}</source>
      <translation>Ничья ({score}). {name} перебрасывает, {dice}</translation>
    </message>
    <message>
      <source>A truce</source>
      <translation>Перемирие</translation>
    </message>
    <message>
      <source>A victim leaves one item of its level, or of the nearest lower level. Chance 2 comes up twice as often as 1, and 0 never.</source>
      <translation>Убитый оставляет один предмет своего уровня или ближайшего меньшего. Шанс 2 выпадает вдвое чаще, чем 1, а 0 — никогда.</translation>
    </message>
    <message>
      <source>Abilities</source>
      <translation>Способности</translation>
    </message>
    <message>
      <source>Abilities and conditions</source>
      <translation>Способности и состояния</translation>
    </message>
    <message>
      <source>Abilities can share a resource. A deed is offered once after each other creature's turn, and takes no attack or reaction.</source>
      <translation>Несколько способностей могут тратить один ресурс. Действие между ходами предлагается раз после каждого чужого хода и не тратит ни атаку, ни реакцию.</translation>
    </message>
    <message>
      <source>Ability</source>
      <translation>Способность</translation>
    </message>
    <message>
      <source>About Druzhina</source>
      <translation>О Дружине</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Принять</translation>
    </message>
    <message>
      <source>Accept, or let the app roll</source>
      <translation>Принять или доверить бросок приложению</translation>
    </message>
    <message>
      <source>Achieved</source>
      <translation>Достигнута</translation>
    </message>
    <message>
      <source>Act at once</source>
      <translation>Ходить сразу</translation>
    </message>
    <message>
      <source>Act between turns</source>
      <translation>Вмешаться между ходами</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Добавить</translation>
    </message>
    <message>
      <source>Add a combatant</source>
      <translation>Добавить участника</translation>
    </message>
    <message>
      <source>Add a condition</source>
      <translation>Наложить состояние</translation>
    </message>
    <message>
      <source>Add a description</source>
      <translation>Добавить описание</translation>
    </message>
    <message>
      <source>Add a note to the log</source>
      <translation>Заметка в журнал</translation>
    </message>
    <message>
      <source>Add a side</source>
      <translation>Добавить сторону</translation>
    </message>
    <message>
      <source>Add all…</source>
      <translation>Добавить всех…</translation>
    </message>
    <message>
      <source>Add an army</source>
      <translation>Добавить армию</translation>
    </message>
    <message>
      <source>Add an effect</source>
      <translation>Добавить эффект</translation>
    </message>
    <message>
      <source>Add as copies</source>
      <translation>Добавить копиями</translation>
    </message>
    <message>
      <source>Add bodyguards</source>
      <translation>Добавить телохранителей</translation>
    </message>
    <message>
      <source>Add someone who is not in reserve first.</source>
      <translation>Сначала добавьте хотя бы одного участника не в резерве.</translation>
    </message>
    <message>
      <source>Add the party</source>
      <translation>Добавить отряд</translation>
    </message>
    <message>
      <source>Add to a new encounter</source>
      <translation>Добавить в новое столкновение</translation>
    </message>
    <message>
      <source>Add to “{title}”</source>
      <translation>Добавить в «{title}»</translation>
    </message>
    <message>
      <source>Add treasure</source>
      <translation>Добавить клад</translation>
    </message>
    <message>
      <source>Add {n} to “{title}”</source>
      <translation>Добавить {n} в «{title}»</translation>
    </message>
    <message>
      <source>Added: {name}, health {roll}.</source>
      <translation>Пополнение: {name}, здоровье {roll}.</translation>
    </message>
    <message>
      <source>Added: {name}.</source>
      <translation>Пополнение: {name}.</translation>
    </message>
    <message>
      <source>Advantage (V) or disadvantage (Shift+V)</source>
      <translation>Преимущество (V) или помеха (Shift+V)</translation>
    </message>
    <message>
      <source>After the battle (1d6)</source>
      <translation>Судьба (1к6)</translation>
    </message>
    <message>
      <source>After the foes' turn, Enter confirms no ending. Alt+Enter does.</source>
      <translation>После хода врагов Enter не завершает бой. Нажмите Alt+Enter.</translation>
    </message>
    <message>
      <source>After the selected line</source>
      <translation>После выбранной строки</translation>
    </message>
    <message>
      <source>Against the rules ({name}): {breach}.</source>
      <translation>Не по правилам ({name}): {breach}.</translation>
    </message>
    <message>
      <source>Against whom</source>
      <translation>Противник</translation>
    </message>
    <message>
      <source>Against: {party}.</source>
      <translation>Герои: {party}.</translation>
    </message>
    <message>
      <source>Against: {party}. Already here: {foes}.</source>
      <translation>Герои: {party}. Уже здесь: {foes}.</translation>
    </message>
    <message>
      <source>Aimed at</source>
      <translation>Цель</translation>
    </message>
    <message>
      <source>All the bodyguards live.</source>
      <translation>Все телохранители живы.</translation>
    </message>
    <message>
      <source>All three rule texts</source>
      <translation>Все три текста правил</translation>
    </message>
    <message>
      <source>All to the bestiary…</source>
      <translation>Всех в бестиарий…</translation>
    </message>
    <message>
      <source>All to the party…</source>
      <translation>Всех в отряд…</translation>
    </message>
    <message>
      <source>All wounds leave dying at a sum of</source>
      <translation>При смерти, если сумма ран от</translation>
    </message>
    <message>
      <source>Allow a reaction</source>
      <translation>Разрешить ответ</translation>
    </message>
    <message>
      <source>Already in the campaign: {n}</source>
      <translation>Уже есть в кампании: {n}</translation>
    </message>
    <message>
      <source>Always show the log's arithmetic</source>
      <translation>Всегда показывать расчёты в журнале</translation>
    </message>
    <message>
      <source>Ambush</source>
      <translation>Засада</translation>
    </message>
    <message>
      <source>Ambush and joining</source>
      <translation>Засада и вступление в бой</translation>
    </message>
    <message>
      <source>Ambush at the ford</source>
      <translation>Засада у брода</translation>
    </message>
    <message>
      <source>Ambush: the selected strikes first</source>
      <translation>Засада: выбранный бьёт первым</translation>
    </message>
    <message>
      <source>Ammunition</source>
      <translation>Боеприпасы</translation>
    </message>
    <message>
      <source>Amount</source>
      <translation>Количество</translation>
    </message>
    <message>
      <source>An encounter holds at most {limit} combatants.</source>
      <translation>В столкновении может быть не больше {limit} участников.</translation>
    </message>
    <message>
      <source>An encounter manager for game masters.</source>
      <translation>Менеджер столкновений для ведущих.</translation>
    </message>
    <message>
      <source>An encounter needs at least one side.</source>
      <translation>В столкновении нужна хотя бы одна сторона.</translation>
    </message>
    <message>
      <source>An entry in the chronicle</source>
      <translation>Запись в летописи</translation>
    </message>
    <message>
      <source>An expression can have at most {limit} characters.</source>
      <translation>В формуле может быть не больше {limit} знаков.</translation>
    </message>
    <message>
      <source>An extra effect</source>
      <translation>Дополнительный эффект</translation>
    </message>
    <message>
      <source>An import can be at most {limit} MB, unpacked.</source>
      <translation>Импортировать можно не больше {limit} МБ в распакованном виде.</translation>
    </message>
    <message>
      <source>An import can have at most {limit} rows.</source>
      <translation>Импортировать можно не больше {limit} строк.</translation>
    </message>
    <message>
      <source>An import can span at most {columns} columns and {limit} cells.</source>
      <translation>Импортировать можно не больше {columns} столбцов и {limit} ячеек.</translation>
    </message>
    <message>
      <source>An item found, bought or earned</source>
      <translation>Найденный, купленный или заслуженный предмет</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>Анимация</translation>
    </message>
    <message>
      <source>Another amount…</source>
      <translation>Другое число…</translation>
    </message>
    <message>
      <source>Another program has changed or replaced {path}. Nothing will be written over it.</source>
      <translation>Файл {path} изменила или заменила другая программа. Поверх него ничего записано не будет.</translation>
    </message>
    <message>
      <source>Another resource</source>
      <translation>Другой ресурс</translation>
    </message>
    <message>
      <source>Another version of this fight, “{title}”, is applied. Take its results back first; it may be in the trash.</source>
      <translation>Уже применены итоги другой версии этого боя, «{title}». Сначала отзовите их; та версия может лежать в корзине.</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Ответ</translation>
    </message>
    <message>
      <source>Any creatures</source>
      <translation>Любые существа</translation>
    </message>
    <message>
      <source>Any level</source>
      <translation>Все уровни</translation>
    </message>
    <message>
      <source>Any shape</source>
      <translation>Любой состав</translation>
    </message>
    <message>
      <source>Any tag</source>
      <translation>Все метки</translation>
    </message>
    <message>
      <source>Anyone else at 0 health</source>
      <translation>Остальные при 0 здоровья</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Применить</translation>
    </message>
    <message>
      <source>Apply to the party</source>
      <translation>Применить к отряду</translation>
    </message>
    <message>
      <source>Archive: {n}</source>
      <translation>Архив: {n}</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Область</translation>
    </message>
    <message>
      <source>Area spell</source>
      <translation>Заклинание по области</translation>
    </message>
    <message>
      <source>Armies</source>
      <translation>Армии</translation>
    </message>
    <message>
      <source>Armies and pools</source>
      <translation>Армии и пулы</translation>
    </message>
    <message>
      <source>Armour</source>
      <translation>Броня</translation>
    </message>
    <message>
      <source>Armour − piercing</source>
      <translation>Броня − бронебойность</translation>
    </message>
    <message>
      <source>Army</source>
      <translation>Армия</translation>
    </message>
    <message>
      <source>Army bonus</source>
      <translation>Бонус армии</translation>
    </message>
    <message>
      <source>Army losses and wound penalties</source>
      <translation>Потери армий и штраф за раны</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>Стрелы</translation>
    </message>
    <message>
      <source>As a group</source>
      <translation>Группой</translation>
    </message>
    <message>
      <source>As it was read</source>
      <translation>Что получилось</translation>
    </message>
    <message>
      <source>As the stat block will show it. Click for the details.</source>
      <translation>Так она выглядит в карточке. Щёлкните, чтобы раскрыть подробности.</translation>
    </message>
    <message>
      <source>Ask me for their dice</source>
      <translation>Спрашивать их кубики у меня</translation>
    </message>
    <message>
      <source>Asta</source>
      <translation>Аста</translation>
    </message>
    <message>
      <source>At first the enemy has the upper hand.</source>
      <translation>Поначалу верх берёт враг.</translation>
    </message>
    <message>
      <source>At first the heroes have the upper hand.</source>
      <translation>Поначалу верх берёт войско героев.</translation>
    </message>
    <message>
      <source>At this table</source>
      <translation>У нас</translation>
    </message>
    <message>
      <source>At this table:</source>
      <translation>За вашим столом:</translation>
    </message>
    <message>
      <source>Attack</source>
      <translation>Атака</translation>
    </message>
    <message>
      <source>Attack bonus</source>
      <translation>Бонус атаки</translation>
    </message>
    <message>
      <source>Attack name</source>
      <translation>Название атаки</translation>
    </message>
    <message>
      <source>Attacker</source>
      <translation>Атакующий</translation>
    </message>
    <message>
      <source>Attacks</source>
      <translation>Атаки</translation>
    </message>
    <message>
      <source>Attacks and series</source>
      <translation>Атаки и серии</translation>
    </message>
    <message>
      <source>Attacks on the bearer</source>
      <translation>Атаки по нему</translation>
    </message>
    <message>
      <source>Attacks, parries and checks get −1 for each {n} of severity.</source>
      <translation>Атаки, парирование и проверки получают −1 за каждые {n} ед. тяжести.</translation>
    </message>
    <message>
      <source>Award</source>
      <translation>Начислить</translation>
    </message>
    <message>
      <source>Award XP</source>
      <translation>Дать опыт</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Назад</translation>
    </message>
    <message>
      <source>Back to my campaign</source>
      <translation>К своей кампании</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>Резервные копии</translation>
    </message>
    <message>
      <source>Battle</source>
      <translation>Сражение</translation>
    </message>
    <message>
      <source>Battle turn</source>
      <translation>Ход сражения</translation>
    </message>
    <message>
      <source>Battle turn {n}</source>
      <translation>Ход сражения {n}</translation>
    </message>
    <message>
      <source>Battle turn {n}, continued</source>
      <translation>Ход сражения {n}, продолжение</translation>
    </message>
    <message>
      <source>Battle: successes by turn</source>
      <translation>Сражение: успехи по ходам</translation>
    </message>
    <message>
      <source>Before play</source>
      <translation>До начала игры</translation>
    </message>
    <message>
      <source>Best blow</source>
      <translation>Лучший удар</translation>
    </message>
    <message>
      <source>Bestiary</source>
      <translation>Бестиарий</translation>
    </message>
    <message>
      <source>Between fights: {names}.</source>
      <translation>Между боями: {names}.</translation>
    </message>
    <message>
      <source>Between games</source>
      <translation>Между играми</translation>
    </message>
    <message>
      <source>Between turns</source>
      <translation>Между ходами</translation>
    </message>
    <message>
      <source>Blank the players' screen</source>
      <translation>Погасить экран игроков</translation>
    </message>
    <message>
      <source>Blessing or curse</source>
      <translation>Благословение или проклятие</translation>
    </message>
    <message>
      <source>Blows</source>
      <translation>Удары</translation>
    </message>
    <message>
      <source>Blows and series</source>
      <translation>Удары и серии</translation>
    </message>
    <message>
      <source>Bodyguard {name}: {fate}.</source>
      <translation>Телохранитель {name}: {fate}.</translation>
    </message>
    <message>
      <source>Bodyguards</source>
      <translation>Телохранители</translation>
    </message>
    <message>
      <source>Bodyguards ({name}): {guards}.</source>
      <translation>Телохранители ({name}): {guards}.</translation>
    </message>
    <message>
      <source>Bodyguards lost</source>
      <translation>Потеряет телохранителей</translation>
    </message>
    <message>
      <source>Bodyguards take wounds</source>
      <translation>Телохранители принимают раны</translation>
    </message>
    <message>
      <source>Bodyguards who give their lives: </source>
      <translation>Телохранители отдают жизнь: </translation>
    </message>
    <message>
      <source>Bodyguards' fates</source>
      <translation>Судьба телохранителей</translation>
    </message>
    <message>
      <source>Bonus</source>
      <translation>Бонус</translation>
    </message>
    <message>
      <source>Bonus for the duel…</source>
      <translation>Бонус за поединок…</translation>
    </message>
    <message>
      <source>Bonus to a stealthy blow</source>
      <translation>Бонус к скрытному удару</translation>
    </message>
    <message>
      <source>Bor</source>
      <translation>Бор</translation>
    </message>
    <message>
      <source>Both act right after their master. The summoned give no XP or loot, and take none. A body yields once, however often it is raised.</source>
      <translation>И те и другие ходят сразу после хозяина. Призванные не дают и не получают ни опыта, ни добычи. Тело даёт награду один раз, сколько его ни поднимай.</translation>
    </message>
    <message>
      <source>Both are off until you set them. An army that loses a turn loses Strength, and routs at 0. Wounds cost a character dice.</source>
      <translation>Оба правила выключены, пока вы не зададите числа. Проиграв ход, армия теряет Силу, а при нуле бежит. Раненый персонаж бросает меньше кубиков.</translation>
    </message>
    <message>
      <source>Both versions are kept</source>
      <translation>Остаются обе версии</translation>
    </message>
    <message>
      <source>Brawler</source>
      <translation>Буян</translation>
    </message>
    <message>
      <source>Bring back</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Bring back the app's story</source>
      <translation>Вернуть рассказ программы</translation>
    </message>
    <message>
      <source>Bring back to life</source>
      <translation>Воскресить</translation>
    </message>
    <message>
      <source>Bring back, and apply</source>
      <translation>Вернуть и применить</translation>
    </message>
    <message>
      <source>Bring in: {name}</source>
      <translation>Ввести в бой: {name}</translation>
    </message>
    <message>
      <source>Bring into the fight</source>
      <translation>Ввести в бой</translation>
    </message>
    <message>
      <source>Bring it up now</source>
      <translation>Запустить сейчас</translation>
    </message>
    <message>
      <source>Brings</source>
      <translation>Подкрепление</translation>
    </message>
    <message>
      <source>Brought up to date: {names}.</source>
      <translation>Обновятся столкновения: {names}.</translation>
    </message>
    <message>
      <source>But death holds off: {who} clings to life.</source>
      <translation>Но смерть отступает: {who} держится за жизнь.</translation>
    </message>
    <message>
      <source>But there is a price: {what}.</source>
      <translation>Но за победу приходится платить: {what}.</translation>
    </message>
    <message>
      <source>But {by} comes to the rescue, and {who} is back in the fight.</source>
      <translation>Но на помощь приходит {by}, и {who} возвращается в бой.</translation>
    </message>
    <message>
      <source>But {who} comes back into the fight.</source>
      <translation>Но {who} возвращается в бой.</translation>
    </message>
    <message>
      <source>By default</source>
      <translation>По умолчанию</translation>
    </message>
    <message>
      <source>By default, if different</source>
      <translation>По умолчанию, если иначе</translation>
    </message>
    <message>
      <source>By hand</source>
      <translation>Вручную</translation>
    </message>
    <message>
      <source>Call them</source>
      <translation>Как назвать</translation>
    </message>
    <message>
      <source>Came from</source>
      <translation>Откуда</translation>
    </message>
    <message>
      <source>Campaign</source>
      <translation>Кампания</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was changed.</source>
      <translation>Отменено. Ничего не изменилось.</translation>
    </message>
    <message>
      <source>Cancels</source>
      <translation>Компенс.</translation>
    </message>
    <message>
      <source>Cannot open a window: no display is available ({cause}). Commands such as list, roll and report need none.</source>
      <translation>Не удалось открыть окно: нет дисплея ({cause}). Командам list, roll и report он не нужен.</translation>
    </message>
    <message>
      <source>Cannot react</source>
      <translation>Не может реагировать</translation>
    </message>
    <message>
      <source>Cannot read {path} ({cause}).</source>
      <translation>Не удаётся прочитать {path} ({cause}).</translation>
    </message>
    <message>
      <source>Cannot read “{text}” as dice. Type the numbers that they show.</source>
      <translation>Не удаётся прочитать «{text}». Введите числа, выпавшие на кубиках.</translation>
    </message>
    <message>
      <source>Cannot tell the format of {path}. Use one of: {formats}.</source>
      <translation>Непонятен формат файла {path}. Подходят: {formats}.</translation>
    </message>
    <message>
      <source>Cannot use {path} ({cause}).</source>
      <translation>Не удаётся работать с {path} ({cause}).</translation>
    </message>
    <message>
      <source>Cannot write {path} ({cause}).</source>
      <translation>Не удаётся записать {path} ({cause}).</translation>
    </message>
    <message>
      <source>Captives and those who fled will be listed here.</source>
      <translation>Здесь появятся пленные и беглецы.</translation>
    </message>
    <message>
      <source>Captured: {names}</source>
      <translation>В плену: {names}</translation>
    </message>
    <message>
      <source>Carries</source>
      <translation>Несёт</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>Шанс</translation>
    </message>
    <message>
      <source>Chance encounter</source>
      <translation>Случайная встреча</translation>
    </message>
    <message>
      <source>Chances</source>
      <translation>Шансы</translation>
    </message>
    <message>
      <source>Change the XP</source>
      <translation>Изменить опыт</translation>
    </message>
    <message>
      <source>Change the chance</source>
      <translation>Изменить шанс</translation>
    </message>
    <message>
      <source>Change the condition</source>
      <translation>Изменить состояние</translation>
    </message>
    <message>
      <source>Change the cue</source>
      <translation>Изменить событие</translation>
    </message>
    <message>
      <source>Change the description</source>
      <translation>Изменить описание</translation>
    </message>
    <message>
      <source>Change the level</source>
      <translation>Изменить уровень</translation>
    </message>
    <message>
      <source>Change the tactics…</source>
      <translation>Изменить тактику…</translation>
    </message>
    <message>
      <source>Changes apply from now on. What has already happened stays as it was.</source>
      <translation>Изменения действуют с этого момента. То, что уже произошло, не меняется.</translation>
    </message>
    <message numerus="yes">
      <source>Changes apply to {n} selected rows.</source>
      <translation>
        <numerusform>Правки коснутся {n} выбранной строки.</numerusform>
        <numerusform>Правки коснутся {n} выбранных строк.</numerusform>
        <numerusform>Правки коснутся {n} выбранных строк.</numerusform>
      </translation>
    </message>
    <message>
      <source>Changes reach the abilities in the bestiary and the party. Encounters keep their own copies.</source>
      <translation>Правки коснутся и способностей в бестиарии и отряде. В столкновениях остаются свои копии.</translation>
    </message>
    <message>
      <source>Changes to sheets</source>
      <translation>Правки листов</translation>
    </message>
    <message>
      <source>Changes to sheets: the party keeps those that are ticked</source>
      <translation>Правки листов: отмеченные останутся в отряде</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Изменить…</translation>
    </message>
    <message>
      <source>Character</source>
      <translation>Персонаж</translation>
    </message>
    <message>
      <source>Characters</source>
      <translation>Персонажи</translation>
    </message>
    <message>
      <source>Characters in the battle</source>
      <translation>Персонажи в сражении</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Проверка</translation>
    </message>
    <message>
      <source>Check of</source>
      <translation>Проверка</translation>
    </message>
    <message>
      <source>Check to keep holding when hurt, least difficulty</source>
      <translation>Проверка удержания при уроне, сложность от</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>Проверки</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>Выбрать</translation>
    </message>
    <message>
      <source>Choose an icon…</source>
      <translation>Выбрать значок…</translation>
    </message>
    <message>
      <source>Choose at least two fighters.</source>
      <translation>Выберите хотя бы двух бойцов.</translation>
    </message>
    <message>
      <source>Chronicle</source>
      <translation>Летопись</translation>
    </message>
    <message>
      <source>Click a die to roll it; Shift+click adds it to the expression.</source>
      <translation>Щелчок по кубику бросает его, Shift+щелчок добавляет в формулу.</translation>
    </message>
    <message>
      <source>Click a full pip to spend one, or a hollow pip to get one back.</source>
      <translation>Щелчок по закрашенной точке тратит одну, по пустой — возвращает.</translation>
    </message>
    <message>
      <source>Click an army to set its Strength and units, and choose each character's conduct.</source>
      <translation>Щёлкните по армии, чтобы задать Силу и состав, и выберите поведение персонажей.</translation>
    </message>
    <message>
      <source>Click to aim here, or to take the aim off.</source>
      <translation>Щелчок выбирает эту цель или снимает выбор.</translation>
    </message>
    <message>
      <source>Click to choose: the app asks for this side's dice, or rolls them itself.</source>
      <translation>Щёлкните, чтобы выбрать, кто бросает за эту сторону: вы или приложение.</translation>
    </message>
    <message>
      <source>Click to deal damage or heal. A double click edits:</source>
      <translation>Щелчок — урон или лечение. Двойной щелчок — правка:</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Close: it is settled</source>
      <translation>Закрыть: с этим покончено</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Столбец</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Столбцы</translation>
    </message>
    <message>
      <source>Combatants</source>
      <translation>Участники</translation>
    </message>
    <message>
      <source>Compose</source>
      <translation>Подобрать</translation>
    </message>
    <message>
      <source>Compose an encounter</source>
      <translation>Подбор столкновения</translation>
    </message>
    <message>
      <source>Compose an encounter…</source>
      <translation>Подобрать столкновение…</translation>
    </message>
    <message>
      <source>Compose more foes for this encounter…</source>
      <translation>Добрать врагов в это столкновение…</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Состояние</translation>
    </message>
    <message>
      <source>Condition “{name}”</source>
      <translation>Состояние «{name}»</translation>
    </message>
    <message>
      <source>Conditions</source>
      <translation>Состояния</translation>
    </message>
    <message>
      <source>Conduct</source>
      <translation>Поведение</translation>
    </message>
    <message>
      <source>Confirm the cue, and bring its reserves</source>
      <translation>Подтвердить событие и ввести подкрепление</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Содержание</translation>
    </message>
    <message>
      <source>Copied for the players, without your secrets.</source>
      <translation>Скопировано для игроков, без ваших тайн.</translation>
    </message>
    <message>
      <source>Copied.</source>
      <translation>Скопировано.</translation>
    </message>
    <message>
      <source>Copied. To paste it, press + beside another sheet's abilities.</source>
      <translation>Скопировано. Чтобы вставить, нажмите + рядом со способностями на другом листе.</translation>
    </message>
    <message>
      <source>Copies made before this edit wait in: {titles}</source>
      <translation>Копии без этой правки остались здесь: {titles}</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Копировать</translation>
    </message>
    <message>
      <source>Copy for a chat</source>
      <translation>Скопировать для чата</translation>
    </message>
    <message>
      <source>Copy for another sheet</source>
      <translation>Копировать для другого листа</translation>
    </message>
    <message>
      <source>Copy stat blocks or a table from anywhere, or drop a file on this window.</source>
      <translation>Скопируйте описания существ или таблицу откуда угодно либо перетащите файл в это окно.</translation>
    </message>
    <message>
      <source>Correct the count</source>
      <translation>Исправить число</translation>
    </message>
    <message>
      <source>Correct the damage: {name}, {n}</source>
      <translation>Исправить урон: {name}, {n}</translation>
    </message>
    <message>
      <source>Correct the healing: {name}, {n}</source>
      <translation>Исправить лечение: {name}, {n}</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Цена</translation>
    </message>
    <message>
      <source>Cost of the second blow</source>
      <translation>Цена второго удара</translation>
    </message>
    <message>
      <source>Cost of the third blow</source>
      <translation>Цена третьего удара</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Число</translation>
    </message>
    <message>
      <source>Count as a winner</source>
      <translation>Засчитать победу</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>Создать</translation>
    </message>
    <message>
      <source>Create a new, empty campaign there?</source>
      <translation>Создать на этом месте новую пустую кампанию?</translation>
    </message>
    <message>
      <source>Create it</source>
      <translation>Создать</translation>
    </message>
    <message>
      <source>Creatures</source>
      <translation>Существа</translation>
    </message>
    <message>
      <source>Creatures: {creatures}. Encounters: {encounters}. Skipped as duplicates: {skipped}.</source>
      <translation>Существ: {creatures}. Столкновений: {encounters}. Пропущено повторов: {skipped}.</translation>
    </message>
    <message>
      <source>Critical hit</source>
      <translation>Критический удар</translation>
    </message>
    <message>
      <source>Criticals and checks</source>
      <translation>Криты и проверки</translation>
    </message>
    <message>
      <source>Crumbled, since every winner is of a higher level: {names}.</source>
      <translation>Рассыпается добыча ({names}): все победители выше уровнем.</translation>
    </message>
    <message>
      <source>Cue</source>
      <translation>Событие</translation>
    </message>
    <message>
      <source>Cue: {text}</source>
      <translation>Событие: {text}</translation>
    </message>
    <message>
      <source>Cues</source>
      <translation>События</translation>
    </message>
    <message>
      <source>Damage</source>
      <translation>Урон</translation>
    </message>
    <message>
      <source>Damage each turn</source>
      <translation>Урон за ход</translation>
    </message>
    <message>
      <source>Damage in a series of three, %</source>
      <translation>Урон в серии из трёх атак, %</translation>
    </message>
    <message>
      <source>Damage on a failure</source>
      <translation>Урон при провале</translation>
    </message>
    <message>
      <source>Damage type</source>
      <translation>Тип урона</translation>
    </message>
    <message>
      <source>Damaged portraits: {count}. Icons stand in for them.</source>
      <translation>Повреждённых портретов: {count}. Вместо них показаны значки.</translation>
    </message>
    <message>
      <source>Dark theme</source>
      <translation>Тёмная тема</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Дата</translation>
    </message>
    <message>
      <source>Dead, may return: {names}</source>
      <translation>Мертвы, но могут вернуться: {names}</translation>
    </message>
    <message>
      <source>Dealt</source>
      <translation>Урон</translation>
    </message>
    <message>
      <source>Declare a truce</source>
      <translation>Объявить перемирие</translation>
    </message>
    <message>
      <source>Declare the winner: {army}?</source>
      <translation>Объявить исход? Побеждает: {army}.</translation>
    </message>
    <message>
      <source>Decline a reaction</source>
      <translation>Отказаться от ответа</translation>
    </message>
    <message>
      <source>Deeds</source>
      <translation>Деяния</translation>
    </message>
    <message>
      <source>Defeat</source>
      <translation>Поражение</translation>
    </message>
    <message>
      <source>Defence</source>
      <translation>Защита</translation>
    </message>
    <message>
      <source>Defence lost with balance</source>
      <translation>Потеря равновесия: штраф к защите</translation>
    </message>
    <message>
      <source>Delay</source>
      <translation>Отложить ход</translation>
    </message>
    <message>
      <source>Delay until after: {name}</source>
      <translation>Отложить ход, сначала {name}</translation>
    </message>
    <message>
      <source>Delete this encounter</source>
      <translation>Удалить это столкновение</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>Описание</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Подробности</translation>
    </message>
    <message>
      <source>Dexterity, for initiative</source>
      <translation>Ловкость, для инициативы</translation>
    </message>
    <message>
      <source>Dice</source>
      <translation>Кубики</translation>
    </message>
    <message>
      <source>Dice expression</source>
      <translation>Формула броска</translation>
    </message>
    <message>
      <source>Dice tray</source>
      <translation>Лоток с кубиками</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Сложность</translation>
    </message>
    <message>
      <source>Difficulty of the roll against death</source>
      <translation>Сложность броска против смерти</translation>
    </message>
    <message>
      <source>Discard it and go on</source>
      <translation>Отменить его и продолжить</translation>
    </message>
    <message>
      <source>Do it anyway</source>
      <translation>Всё равно сделать</translation>
    </message>
    <message>
      <source>Do not count as a winner</source>
      <translation>Не засчитывать победу</translation>
    </message>
    <message>
      <source>Do not import</source>
      <translation>Не импортировать</translation>
    </message>
    <message>
      <source>Do not keep</source>
      <translation>Не оставлять</translation>
    </message>
    <message>
      <source>Dobrava</source>
      <translation>Добрава</translation>
    </message>
    <message>
      <source>Does it cause damage? Leave blank for none; it stops at 1 health.</source>
      <translation>Есть ли урон? Если нет, оставьте поле пустым. Здоровье не упадёт ниже 1.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Готово</translation>
    </message>
    <message>
      <source>Draw again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <source>Draw this line again</source>
      <translation>Подобрать эту строку заново</translation>
    </message>
    <message>
      <source>Drop one file at a time.</source>
      <translation>Перетаскивайте файлы по одному.</translation>
    </message>
    <message>
      <source>Dropped weapons</source>
      <translation>Выпавшее оружие</translation>
    </message>
    <message>
      <source>Druzhina</source>
      <translation>Дружина</translation>
    </message>
    <message>
      <source>Druzhina does not know this kind of JSON. Copy the stat block as text from where it is shown, and paste that.</source>
      <translation>Такой JSON приложению незнаком. Скопируйте статблок как текст оттуда, где он показан, и вставьте его.</translation>
    </message>
    <message>
      <source>Druzhina: the players' screen (F11 or a double click for full screen)</source>
      <translation>Дружина: экран игроков (F11 или двойной щелчок — на весь экран)</translation>
    </message>
    <message>
      <source>Due a new level: {names}.</source>
      <translation>Пора повысить уровень: {names}.</translation>
    </message>
    <message>
      <source>Duel</source>
      <translation>Поединок</translation>
    </message>
    <message>
      <source>Duel ({fighters}): no winner.</source>
      <translation>Поединок ({fighters}): без победителя.</translation>
    </message>
    <message>
      <source>Duel ({fighters}): {winners} won.</source>
      <translation>Поединок ({fighters}), победа: {winners}.</translation>
    </message>
    <message>
      <source>Duel {n}</source>
      <translation>Поединок {n}</translation>
    </message>
    <message>
      <source>Duels</source>
      <translation>Поединки</translation>
    </message>
    <message>
      <source>Duel…</source>
      <translation>Поединок…</translation>
    </message>
    <message>
      <source>Duplicate</source>
      <translation>Дублировать</translation>
    </message>
    <message>
      <source>Duplicate, to run again</source>
      <translation>Дублировать, чтобы сыграть заново</translation>
    </message>
    <message>
      <source>Duplicates</source>
      <translation>Повторы</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Длительность</translation>
    </message>
    <message>
      <source>Dying: {names}</source>
      <translation>При смерти: {names}</translation>
    </message>
    <message>
      <source>Each 1 takes a success away</source>
      <translation>Каждая 1 отнимает успех</translation>
    </message>
    <message>
      <source>Each level must take more XP than the one before.</source>
      <translation>Каждый уровень должен требовать больше опыта, чем предыдущий.</translation>
    </message>
    <message>
      <source>Each round at initiative {n}</source>
      <translation>Каждый раунд на инициативе {n}</translation>
    </message>
    <message>
      <source>Each total is rounded down once. The item comes from the nearest level of the table that is not above the victim's.</source>
      <translation>Каждая сумма округляется вниз один раз. Предмет берётся с ближайшего уровня таблицы не выше уровня убитого.</translation>
    </message>
    <message>
      <source>Each wound rolls 6 damage dice and a location. Its piercing is the enemy army's average + 1.</source>
      <translation>На каждую рану бросают 6 кубиков повреждений и локацию. Бронебойность на 1 выше средней во вражеской армии.</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Правка</translation>
    </message>
    <message>
      <source>Edit a cell</source>
      <translation>Править ячейку</translation>
    </message>
    <message>
      <source>Effects</source>
      <translation>Эффекты</translation>
    </message>
    <message>
      <source>Encounter</source>
      <translation>Столкновение</translation>
    </message>
    <message>
      <source>Encounters</source>
      <translation>Столкновения</translation>
    </message>
    <message>
      <source>Encounters of only the note's own creature are not imported. Skipped: {value}.</source>
      <translation>Столкновения с одним лишь существом из той же заметки не импортируются. Пропущено: {value}.</translation>
    </message>
    <message>
      <source>End</source>
      <translation>Завершить</translation>
    </message>
    <message>
      <source>End the battle</source>
      <translation>Завершить сражение</translation>
    </message>
    <message>
      <source>End the duel</source>
      <translation>Завершить поединок</translation>
    </message>
    <message>
      <source>End the duel as proposed</source>
      <translation>Завершить поединок, как предложено</translation>
    </message>
    <message>
      <source>End the encounter</source>
      <translation>Завершить столкновение</translation>
    </message>
    <message>
      <source>End the fight</source>
      <translation>Завершить бой</translation>
    </message>
    <message>
      <source>End the fight as proposed</source>
      <translation>Завершить бой, как предложено</translation>
    </message>
    <message>
      <source>End the fight…</source>
      <translation>Завершить бой…</translation>
    </message>
    <message>
      <source>Ends a condition</source>
      <translation>Снимает состояние</translation>
    </message>
    <message>
      <source>Enter a character's dice</source>
      <translation>Ввести кубики персонажа</translation>
    </message>
    <message>
      <source>Enter confirms these, or type others</source>
      <translation>Enter подтверждает эти числа; можно ввести другие</translation>
    </message>
    <message>
      <source>Enter gives {bonus}, as for heroism; 0 gives none</source>
      <translation>Enter даёт {bonus}, как за героизм; 0 — без бонуса</translation>
    </message>
    <message>
      <source>Enter it with the mouse</source>
      <translation>Ввести мышью</translation>
    </message>
    <message>
      <source>Enter rolls for everyone. You can first type any die in its row.</source>
      <translation>Enter бросает за всех. До этого любой бросок можно вписать в его строку.</translation>
    </message>
    <message>
      <source>Entry {number} of the campaign's journal is damaged.</source>
      <translation>Запись {number} в журнале кампании повреждена.</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Стереть</translation>
    </message>
    <message>
      <source>Erase for good…</source>
      <translation>Стереть навсегда…</translation>
    </message>
    <message numerus="yes">
      <source>Erase {n} entries for good? What a fight has paid the party stays paid.</source>
      <translation>
        <numerusform>Стереть насовсем {n} запись? Всё, что отряд получил за бои, останется у него.</numerusform>
        <numerusform>Стереть насовсем {n} записи? Всё, что отряд получил за бои, останется у него.</numerusform>
        <numerusform>Стереть насовсем {n} записей? Всё, что отряд получил за бои, останется у него.</numerusform>
      </translation>
    </message>
    <message>
      <source>Erased: {names}.</source>
      <translation>Стираются: {names}.</translation>
    </message>
    <message>
      <source>Every action is saved, and every action can be undone.</source>
      <translation>Каждое действие сохраняется, и каждое можно отменить.</translation>
    </message>
    <message>
      <source>Every action will be written here.</source>
      <translation>Здесь будет записано каждое действие.</translation>
    </message>
    <message>
      <source>Everyone</source>
      <translation>Весь отряд</translation>
    </message>
    <message>
      <source>Everyone else stays in the battle.</source>
      <translation>Остальные продолжают сражаться.</translation>
    </message>
    <message>
      <source>Everyone has rolled already.</source>
      <translation>Все уже бросили.</translation>
    </message>
    <message>
      <source>Everything was read as written.</source>
      <translation>Всё прочитано без замечаний.</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>Примеры</translation>
    </message>
    <message>
      <source>Examples added: {added}. Already there: {kept}.</source>
      <translation>Добавлено примеров: {added}. Уже было: {kept}.</translation>
    </message>
    <message>
      <source>Experience</source>
      <translation>Опыт</translation>
    </message>
    <message>
      <source>Experience and loot</source>
      <translation>Опыт и добыча</translation>
    </message>
    <message>
      <source>Experience and loot appear here when the fight is over.</source>
      <translation>Опыт и добыча появятся здесь, когда бой закончится.</translation>
    </message>
    <message>
      <source>Export the bestiary (CSV)…</source>
      <translation>Экспорт бестиария (CSV)…</translation>
    </message>
    <message>
      <source>Export the campaign (JSON)…</source>
      <translation>Экспорт кампании (JSON)…</translation>
    </message>
    <message>
      <source>Export this encounter (JSON)…</source>
      <translation>Экспорт этого столкновения (JSON)…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Экспорт…</translation>
    </message>
    <message>
      <source>Faces of the die</source>
      <translation>Грани кубика</translation>
    </message>
    <message>
      <source>Fallen bodyguards</source>
      <translation>Павшие телохранители</translation>
    </message>
    <message>
      <source>Fallen: {names}.</source>
      <translation>Потери: {names}.</translation>
    </message>
    <message>
      <source>Falls</source>
      <translation>Падёт</translation>
    </message>
    <message>
      <source>Fang</source>
      <translation>Клык</translation>
    </message>
    <message>
      <source>Fates are rolled after the battle has ended.</source>
      <translation>Судьбу телохранителей определяют после сражения.</translation>
    </message>
    <message>
      <source>Felled</source>
      <translation>Побед</translation>
    </message>
    <message>
      <source>Fight</source>
      <translation>Бой</translation>
    </message>
    <message>
      <source>Fights: {fights}. Undecided: {undecided}. Mean rounds: {rounds}.</source>
      <translation>Боёв: {fights}. Без исхода: {undecided}. В среднем раундов: {rounds}.</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Файл</translation>
    </message>
    <message>
      <source>File type:</source>
      <translation>Тип файлов:</translation>
    </message>
    <message>
      <source>File → Undo the last import takes it back.</source>
      <translation>Передумаете — выберите Файл → Отменить последний импорт.</translation>
    </message>
    <message>
      <source>Find a command</source>
      <translation>Найти команду</translation>
    </message>
    <message>
      <source>Find a rule</source>
      <translation>Найти правило</translation>
    </message>
    <message>
      <source>Find a rule…</source>
      <translation>Найти правило…</translation>
    </message>
    <message>
      <source>Find an icon: wolf, bow, crown…</source>
      <translation>Найти значок: волк, лук, вождь…</translation>
    </message>
    <message>
      <source>Find in the manual</source>
      <translation>Поиск по руководству</translation>
    </message>
    <message>
      <source>First answer the question about the previous creature.</source>
      <translation>Сначала ответьте на вопрос о предыдущем существе.</translation>
    </message>
    <message>
      <source>First apply or cancel what you are typing: it would be lost.</source>
      <translation>Сначала примените или отмените ввод: иначе набранное пропадёт.</translation>
    </message>
    <message>
      <source>First value</source>
      <translation>Первое значение</translation>
    </message>
    <message>
      <source>Fled: {names}</source>
      <translation>В бегах: {names}</translation>
    </message>
    <message>
      <source>Flee</source>
      <translation>Сбежать</translation>
    </message>
    <message>
      <source>Flees below 10 health. Knows where the prisoners are.</source>
      <translation>Бежит, когда здоровья меньше 10. Знает, где пленники.</translation>
    </message>
    <message>
      <source>Flees: {name}</source>
      <translation>Бежит: {name}</translation>
    </message>
    <message>
      <source>Foes</source>
      <translation>Враги</translation>
    </message>
    <message>
      <source>Foes felled</source>
      <translation>Повержено врагов</translation>
    </message>
    <message>
      <source>Fold the list</source>
      <translation>Свернуть список</translation>
    </message>
    <message>
      <source>Folder:</source>
      <translation>Папка:</translation>
    </message>
    <message>
      <source>For the players</source>
      <translation>Игрокам</translation>
    </message>
    <message>
      <source>For whom</source>
      <translation>За кого</translation>
    </message>
    <message>
      <source>Forecast</source>
      <translation>Прогноз</translation>
    </message>
    <message>
      <source>Forecast again</source>
      <translation>Пересчитать</translation>
    </message>
    <message>
      <source>Forget “{name}”</source>
      <translation>Забыть «{name}»</translation>
    </message>
    <message>
      <source>Fortitude</source>
      <translation>Стойкость</translation>
    </message>
    <message>
      <source>Fought</source>
      <translation>За плечами</translation>
    </message>
    <message>
      <source>Frequency</source>
      <translation>Частота</translation>
    </message>
    <message>
      <source>From now on</source>
      <translation>Впредь</translation>
    </message>
    <message>
      <source>From the GM's notes</source>
      <translation>Из заметок ведущего</translation>
    </message>
    <message>
      <source>From the bestiary:</source>
      <translation>Из бестиария:</translation>
    </message>
    <message>
      <source>From the party</source>
      <translation>Из отряда</translation>
    </message>
    <message>
      <source>From the stash</source>
      <translation>Из общего мешка</translation>
    </message>
    <message>
      <source>From the text: heroism's −2 and +2, and what the front line and insane heroism cancel. The rest are house values.</source>
      <translation>Из текста правил: −2 и +2 за героизм, компенсация единиц на передовой и при безумном героизме. Остальное — домашние правила.</translation>
    </message>
    <message>
      <source>From the text: the row for 4. The outer rows also cover what lies beyond them.</source>
      <translation>Из текста правил взята строка для 4. Крайние строки действуют и за пределами таблицы.</translation>
    </message>
    <message>
      <source>From whom</source>
      <translation>С кого</translation>
    </message>
    <message>
      <source>GM's award</source>
      <translation>награда ведущего</translation>
    </message>
    <message>
      <source>GM's copy</source>
      <translation>копия ведущего</translation>
    </message>
    <message>
      <source>GM's notes</source>
      <translation>Заметки ведущего</translation>
    </message>
    <message>
      <source>GM's ruling ({name}): {breach}.</source>
      <translation>Решение ведущего ({name}): {breach}.</translation>
    </message>
    <message>
      <source>Gained</source>
      <translation>Получено</translation>
    </message>
    <message>
      <source>Gift: {giver} → {minion}, {xp}.</source>
      <translation>Подарок: {giver} → {minion}, {xp}.</translation>
    </message>
    <message>
      <source>Gifts to minions</source>
      <translation>Подарки прислужникам</translation>
    </message>
    <message>
      <source>Give XP for them</source>
      <translation>Давать за них опыт</translation>
    </message>
    <message>
      <source>Give an item</source>
      <translation>Дать предмет</translation>
    </message>
    <message>
      <source>Give no XP for them</source>
      <translation>Не давать за них опыт</translation>
    </message>
    <message>
      <source>Give the party an item</source>
      <translation>Дать отряду предмет</translation>
    </message>
    <message>
      <source>Give the turn to the selected</source>
      <translation>Передать ход выбранному</translation>
    </message>
    <message>
      <source>Go ahead where Enter waits</source>
      <translation>Продолжить там, где Enter ждёт</translation>
    </message>
    <message>
      <source>Go back to the battle</source>
      <translation>Вернуться к сражению</translation>
    </message>
    <message>
      <source>Go to the results</source>
      <translation>Перейти к итогам</translation>
    </message>
    <message>
      <source>Goes to</source>
      <translation>Кому</translation>
    </message>
    <message>
      <source>Gorazd</source>
      <translation>Горазд</translation>
    </message>
    <message>
      <source>Grey values are derived. Type over one, or clear it to go back.</source>
      <translation>Серые значения вычислены. Впишите своё или очистите поле, чтобы вернуть расчёт.</translation>
    </message>
    <message>
      <source>Group the copies</source>
      <translation>Собрать копии в группу</translation>
    </message>
    <message>
      <source>Groups and standing orders</source>
      <translation>Группы и приказы</translation>
    </message>
    <message>
      <source>Guard</source>
      <translation>Страж</translation>
    </message>
    <message>
      <source>Guard, or Tim; Fang</source>
      <translation>Стражник или Тим; Клык</translation>
    </message>
    <message>
      <source>Guards whom</source>
      <translation>Кого охраняет</translation>
    </message>
    <message>
      <source>Half for</source>
      <translation>½ урона</translation>
    </message>
    <message>
      <source>Hand over</source>
      <translation>Передать</translation>
    </message>
    <message>
      <source>Hand over, split or spend an item</source>
      <translation>Передать, поделить или потратить вещь</translation>
    </message>
    <message>
      <source>Handed over</source>
      <translation>Передача</translation>
    </message>
    <message>
      <source>Has the XP for a new level.</source>
      <translation>Опыта хватает на новый уровень.</translation>
    </message>
    <message>
      <source>Headcount</source>
      <translation>Численность</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>Заголовок</translation>
    </message>
    <message>
      <source>Header in row {n}</source>
      <translation>Заголовок в строке {n}</translation>
    </message>
    <message>
      <source>Heal</source>
      <translation>Лечение</translation>
    </message>
    <message>
      <source>Healing</source>
      <translation>Лечение</translation>
    </message>
    <message>
      <source>Healing each turn</source>
      <translation>Лечение за ход</translation>
    </message>
    <message>
      <source>Health</source>
      <translation>Здоровье</translation>
    </message>
    <message>
      <source>Health by round</source>
      <translation>Здоровье по раундам</translation>
    </message>
    <message>
      <source>Health dice</source>
      <translation>Кубики здоровья</translation>
    </message>
    <message>
      <source>Health each turn</source>
      <translation>Здоровье за ход</translation>
    </message>
    <message>
      <source>Health left</source>
      <translation>Останется</translation>
    </message>
    <message>
      <source>Health, wounds, XP and items go back to the party. The results ask about other changes.</source>
      <translation>Здоровье, раны, опыт и вещи вернутся в отряд. Об остальных правках спросят в итогах.</translation>
    </message>
    <message>
      <source>Health/turn</source>
      <translation>Здор. за ход</translation>
    </message>
    <message>
      <source>Held</source>
      <translation>Удерживается</translation>
    </message>
    <message>
      <source>Held abilities</source>
      <translation>Удерживаемые способности</translation>
    </message>
    <message>
      <source>Held spell</source>
      <translation>Удерживаемые чары</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Справка</translation>
    </message>
    <message>
      <source>Here: {ours}. In the file: {theirs}.</source>
      <translation>Здесь: {ours}. В файле: {theirs}.</translation>
    </message>
    <message>
      <source>Hero</source>
      <translation>Герой</translation>
    </message>
    <message>
      <source>Heroes</source>
      <translation>Герои</translation>
    </message>
    <message>
      <source>Heroes and zombies share XP for victims of their level or above. Each victim leaves its gear and a random item.</source>
      <translation>Герои и зомби делят ОПТ за убитых своего уровня и выше. От каждого убитого остаются его вещи и случайный предмет.</translation>
    </message>
    <message>
      <source>Heroism and wounds</source>
      <translation>Героизм и раны</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>Скрыть</translation>
    </message>
    <message>
      <source>Hidden from players</source>
      <translation>Скрыто от игроков</translation>
    </message>
    <message>
      <source>Hide the description from the players</source>
      <translation>Скрыть описание от игроков</translation>
    </message>
    <message>
      <source>Hide the preparation</source>
      <translation>Скрыть подготовку</translation>
    </message>
    <message>
      <source>History</source>
      <translation>История</translation>
    </message>
    <message>
      <source>Holds</source>
      <translation>Содержит</translation>
    </message>
    <message>
      <source>Hostile to</source>
      <translation>Противники</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Правила стола</translation>
    </message>
    <message>
      <source>House:</source>
      <translation>Домашнее:</translation>
    </message>
    <message>
      <source>How</source>
      <translation>Как</translation>
    </message>
    <message>
      <source>How a pool is read is inferred from the text's examples. The army with more successes wins the turn.</source>
      <translation>Как считать успехи в пуле, выведено из примеров в правилах. Ход выигрывает армия, у которой больше успехов.</translation>
    </message>
    <message>
      <source>How many</source>
      <translation>Сколько</translation>
    </message>
    <message>
      <source>How many come</source>
      <translation>Сколько придёт</translation>
    </message>
    <message>
      <source>How much</source>
      <translation>Сколько</translation>
    </message>
    <message>
      <source>How much damage?</source>
      <translation>Сколько урона?</translation>
    </message>
    <message>
      <source>How much healing?</source>
      <translation>Сколько здоровья вернуть?</translation>
    </message>
    <message>
      <source>How the fight starts</source>
      <translation>Как начинается бой</translation>
    </message>
    <message>
      <source>I print on one side: no spare backs</source>
      <translation>Печатаю с одной стороны: без запасных оборотов</translation>
    </message>
    <message>
      <source>Icon</source>
      <translation>Значок</translation>
    </message>
    <message>
      <source>Icon or portrait…</source>
      <translation>Значок или портрет…</translation>
    </message>
    <message>
      <source>Identical copies share one initiative roll</source>
      <translation>Общая инициатива у одинаковых копий</translation>
    </message>
    <message>
      <source>Ignores</source>
      <translation>Иммунитет</translation>
    </message>
    <message>
      <source>Ignores: no damage</source>
      <translation>Иммунитет: без урона</translation>
    </message>
    <message>
      <source>Immune to</source>
      <translation>Не действуют</translation>
    </message>
    <message>
      <source>Immune to conditions</source>
      <translation>Иммунитет к состояниям</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Импорт</translation>
    </message>
    <message>
      <source>Import a folder of notes…</source>
      <translation>Импортировать папку заметок…</translation>
    </message>
    <message>
      <source>Imported: {count}.</source>
      <translation>Импортировано: {count}.</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>Импорт…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Импорт…</translation>
    </message>
    <message>
      <source>In a mass battle, the pool loses a die for each {n} of severity.</source>
      <translation>В сражении каждые {n} ед. тяжести ран отнимают один кубик.</translation>
    </message>
    <message>
      <source>In one turn</source>
      <translation>За один ход</translation>
    </message>
    <message>
      <source>In reserve</source>
      <translation>В резерве</translation>
    </message>
    <message>
      <source>In reserve until the cue: {names}.</source>
      <translation>В резерве до события: {names}.</translation>
    </message>
    <message>
      <source>In reserve: {count}</source>
      <translation>В резерве: {count}</translation>
    </message>
    <message>
      <source>In the archive</source>
      <translation>В архиве</translation>
    </message>
    <message>
      <source>In the campaign, {what}: {ours}; on the sheet: {theirs}.</source>
      <translation>В кампании {what}: {ours}, в листе — {theirs}.</translation>
    </message>
    <message>
      <source>In the end the weapons are lowered.</source>
      <translation>В конце концов все опускают оружие.</translation>
    </message>
    <message>
      <source>In the end {deed}, and {result}.</source>
      <translation>Под конец {deed}, и {result}.</translation>
    </message>
    <message>
      <source>In the file, the last steps of “{name}” are undone.</source>
      <translation>В файле последние шаги столкновения «{name}» отменены.</translation>
    </message>
    <message>
      <source>In the file, the last steps of “{name}” were undone and played anew.</source>
      <translation>В файле последние шаги столкновения «{name}» отменены и сыграны заново.</translation>
    </message>
    <message>
      <source>In the file, the results of “{name}” were taken back.</source>
      <translation>В файле итоги столкновения «{name}» отозваны.</translation>
    </message>
    <message>
      <source>In the file, “{name}” has not paid the party what it has paid here.</source>
      <translation>За столкновение «{name}» отряд в файле получил не то же, что здесь.</translation>
    </message>
    <message>
      <source>In the file, “{name}” is erased.</source>
      <translation>В файле столкновение «{name}» стёрто.</translation>
    </message>
    <message>
      <source>In the party</source>
      <translation>В отряде</translation>
    </message>
    <message>
      <source>In the texts, everyone rolls initiative and takes a turn of their own.</source>
      <translation>По текстам каждый сам бросает инициативу и ходит отдельно.</translation>
    </message>
    <message>
      <source>Init.</source>
      <translation>Иниц.</translation>
    </message>
    <message>
      <source>Initiative</source>
      <translation>Инициатива</translation>
    </message>
    <message>
      <source>Initiative and ambush</source>
      <translation>Инициатива и засада</translation>
    </message>
    <message>
      <source>Initiative die</source>
      <translation>Кубик инициативы</translation>
    </message>
    <message>
      <source>Into the archive: {names}.</source>
      <translation>В архив: {names}.</translation>
    </message>
    <message>
      <source>Into the group “{group}”: {names}.</source>
      <translation>В группу «{group}»: {names}.</translation>
    </message>
    <message>
      <source>Into the trash: {names}.</source>
      <translation>В корзину: {names}.</translation>
    </message>
    <message>
      <source>Inventory</source>
      <translation>Инвентарь</translation>
    </message>
    <message>
      <source>It begins suddenly: {by} attacks, and {result}.</source>
      <translation>Всё начинается внезапно: {by} нападает, и {result}.</translation>
    </message>
    <message>
      <source>It begins suddenly: {by} attacks, and {who} is the first to be hurt.</source>
      <translation>Всё начинается внезапно: {by} нападает, и под удар попадает {who}.</translation>
    </message>
    <message>
      <source>It begins suddenly: {by} attacks, but the blow goes wide.</source>
      <translation>Всё начинается внезапно: {by} нападает, но удар уходит мимо.</translation>
    </message>
    <message>
      <source>It begins suddenly: {by} attacks.</source>
      <translation>Всё начинается внезапно: нападает {by}.</translation>
    </message>
    <message>
      <source>It has not paid the party the same there as here.</source>
      <translation>Награда за него там и здесь разная.</translation>
    </message>
    <message>
      <source>It is brought back</source>
      <translation>Возвращаем столкновение</translation>
    </message>
    <message>
      <source>It is erased here too</source>
      <translation>Здесь оно тоже стирается</translation>
    </message>
    <message>
      <source>It is undone here too</source>
      <translation>Здесь это тоже отменяется</translation>
    </message>
    <message>
      <source>It pays as in the file</source>
      <translation>Награда будет как в файле</translation>
    </message>
    <message>
      <source>It stays as it is here</source>
      <translation>Здесь всё остаётся как есть</translation>
    </message>
    <message>
      <source>It stays erased, and is left out</source>
      <translation>Не возвращаем</translation>
    </message>
    <message>
      <source>It takes a result at least as high as the current actor's, and the new place is kept for good.</source>
      <translation>Для этого нужна инициатива не ниже, чем у того, кто сейчас ходит. Новое место в очереди остаётся до конца боя.</translation>
    </message>
    <message>
      <source>It turns out that {by} is really {who}.</source>
      <translation>Оказывается, {by} — на самом деле {who}.</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>Предмет</translation>
    </message>
    <message>
      <source>Items</source>
      <translation>Предметы</translation>
    </message>
    <message>
      <source>Items: {items}.</source>
      <translation>Предметов: {items}.</translation>
    </message>
    <message>
      <source>Its conditions and summoned creatures end when the user holds another, falls or lets go. After damage the GM decides, or a check.</source>
      <translation>Её состояния и призванные пропадают, когда владелец удерживает другую, падает или отпускает её. После урона решает ведущий или проверка.</translation>
    </message>
    <message>
      <source>Its story cannot be read.</source>
      <translation>Запись этого боя не читается.</translation>
    </message>
    <message>
      <source>Join this night to the one before</source>
      <translation>Объединить эту игру с предыдущей</translation>
    </message>
    <message>
      <source>Joining and interrupting</source>
      <translation>Вступление в бой и прерывание</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Оставить</translation>
    </message>
    <message>
      <source>Keep in the bestiary</source>
      <translation>Сохранить в бестиарий</translation>
    </message>
    <message>
      <source>Keep the party's values</source>
      <translation>Оставить как в отряде</translation>
    </message>
    <message>
      <source>Killed: {names}</source>
      <translation>Убиты: {names}</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Тип</translation>
    </message>
    <message>
      <source>Knight's spirit</source>
      <translation>Дух рыцаря</translation>
    </message>
    <message>
      <source>Lair in the marsh</source>
      <translation>Логово на болоте</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Крупнее</translation>
    </message>
    <message>
      <source>Last time</source>
      <translation>В прошлый раз</translation>
    </message>
    <message>
      <source>Lasting effects</source>
      <translation>Длительные эффекты</translation>
    </message>
    <message>
      <source>Lasts</source>
      <translation>Длится</translation>
    </message>
    <message>
      <source>Leave as is</source>
      <translation>Оставить как есть</translation>
    </message>
    <message>
      <source>Leave it: not found, or not taken</source>
      <translation>Оставить: не нашли или не взяли</translation>
    </message>
    <message>
      <source>Leave out of these results</source>
      <translation>Не учитывать в итогах</translation>
    </message>
    <message>
      <source>Leave those items out</source>
      <translation>Не брать эти вещи</translation>
    </message>
    <message>
      <source>Leaves the party: {name}.</source>
      <translation>Покидает отряд: {name}.</translation>
    </message>
    <message>
      <source>Left out, as a part of the routine is missing: {abilities}.</source>
      <translation>Не учтены, так как для натиска не хватает одной из частей: {abilities}.</translation>
    </message>
    <message>
      <source>Left out, as they are spent or cannot be paid for: {abilities}.</source>
      <translation>Не учтены, так как потрачены или за них нечем платить: {abilities}.</translation>
    </message>
    <message>
      <source>Left out, as they neither damage nor heal: {abilities}.</source>
      <translation>Не учтены, так как не наносят урона и не лечат: {abilities}.</translation>
    </message>
    <message>
      <source>Lel</source>
      <translation>Лель</translation>
    </message>
    <message>
      <source>Let die</source>
      <translation>Дать умереть</translation>
    </message>
    <message>
      <source>Let go of the held ability</source>
      <translation>Перестать удерживать</translation>
    </message>
    <message>
      <source>Let the app choose the icon</source>
      <translation>Подбирать значок автоматически</translation>
    </message>
    <message>
      <source>Let the app roll their dice</source>
      <translation>Пусть кубики бросает приложение</translation>
    </message>
    <message>
      <source>Let the party rest</source>
      <translation>Дать отряду отдохнуть</translation>
    </message>
    <message>
      <source>Let the target parry or counterattack, although the rules give no reaction.</source>
      <translation>Позволить цели парировать или контратаковать, хотя правила этого не дают.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Уровень</translation>
    </message>
    <message>
      <source>Levels…</source>
      <translation>Уровни…</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Лицензии</translation>
    </message>
    <message>
      <source>Light theme</source>
      <translation>Светлая тема</translation>
    </message>
    <message>
      <source>Limit</source>
      <translation>Лимит</translation>
    </message>
    <message>
      <source>Limited uses</source>
      <translation>Число применений</translation>
    </message>
    <message>
      <source>Line {line} is damaged or in another encoding. Save the file as UTF-8.</source>
      <translation>Строка {line} повреждена или записана в другой кодировке. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
      <source>List of encounters</source>
      <translation>Список столкновений</translation>
    </message>
    <message>
      <source>List one by one</source>
      <translation>Показать по одному</translation>
    </message>
    <message>
      <source>Locals</source>
      <translation>Местные</translation>
    </message>
    <message>
      <source>Location</source>
      <translation>Локация</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Журнал</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>Идёт подбор…</translation>
    </message>
    <message>
      <source>Loose ends</source>
      <translation>Незакрытые истории</translation>
    </message>
    <message>
      <source>Loot</source>
      <translation>Добыча</translation>
    </message>
    <message>
      <source>Loot them anyway</source>
      <translation>Всё равно забрать</translation>
    </message>
    <message>
      <source>Loot: {items}</source>
      <translation>Добыча: {items}</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Пропало</translation>
    </message>
    <message>
      <source>Lvl</source>
      <translation>УР</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>Создана</translation>
    </message>
    <message>
      <source>Made with Python {python} and Qt {qt}. Qt and PySide6 are used under the GNU LGPL, version 3.</source>
      <translation>Сделано на Python {python} и Qt {qt}. Qt и PySide6 используются по лицензии GNU LGPL версии 3.</translation>
    </message>
    <message>
      <source>Make the party</source>
      <translation>Соберите отряд</translation>
    </message>
    <message>
      <source>Make these the campaign's default</source>
      <translation>Сделать правилами кампании</translation>
    </message>
    <message>
      <source>Mal</source>
      <translation>Мал</translation>
    </message>
    <message>
      <source>Mana</source>
      <translation>Мана</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Руководство</translation>
    </message>
    <message>
      <source>Marks who is due a new level. You raise it yourself.</source>
      <translation>Отмечает, кому пора на новый уровень. Повышаете его вы сами.</translation>
    </message>
    <message>
      <source>Mass battle</source>
      <translation>Массовое сражение</translation>
    </message>
    <message>
      <source>Master</source>
      <translation>Хозяин</translation>
    </message>
    <message>
      <source>Max health</source>
      <translation>Макс. здор.</translation>
    </message>
    <message>
      <source>Max. SP</source>
      <translation>Макс. ОВ</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Максимум</translation>
    </message>
    <message>
      <source>Mean XP</source>
      <translation>Средний ОПТ</translation>
    </message>
    <message>
      <source>Minions</source>
      <translation>Прислужники</translation>
    </message>
    <message>
      <source>Modifier</source>
      <translation>Модификатор</translation>
    </message>
    <message>
      <source>Modifiers</source>
      <translation>Модификаторы</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Ещё</translation>
    </message>
    <message>
      <source>More about this ability</source>
      <translation>Свойства и действия</translation>
    </message>
    <message>
      <source>More damage</source>
      <translation>Доп. урон</translation>
    </message>
    <message>
      <source>More foes</source>
      <translation>Добрать врагов</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Другие варианты</translation>
    </message>
    <message>
      <source>Most at risk: {name}, with a {chance} chance to fall.</source>
      <translation>Больше всех рискует {name}: шанс пасть — {chance}.</translation>
    </message>
    <message>
      <source>Most encounters</source>
      <translation>Больше всех столкновений</translation>
    </message>
    <message>
      <source>Most foes felled</source>
      <translation>Больше всего поверженных</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Ниже</translation>
    </message>
    <message>
      <source>Move down the order</source>
      <translation>Ниже в очереди</translation>
    </message>
    <message>
      <source>Move to the archive</source>
      <translation>Убрать в архив</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Выше</translation>
    </message>
    <message>
      <source>Move up the order</source>
      <translation>Выше в очереди</translation>
    </message>
    <message>
      <source>My campaign</source>
      <translation>Моя кампания</translation>
    </message>
    <message>
      <source>My entries and loose ends</source>
      <translation>Мои записи, пленные, беглецы</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Имя</translation>
    </message>
    <message>
      <source>Name for the players</source>
      <translation>Имя для игроков</translation>
    </message>
    <message>
      <source>Name of stamina points</source>
      <translation>Название очков выносливости</translation>
    </message>
    <message>
      <source>Name or date this night</source>
      <translation>Название и дата этой игры</translation>
    </message>
    <message>
      <source>Nechai</source>
      <translation>Нечай</translation>
    </message>
    <message>
      <source>Needs</source>
      <translation>Успехов</translation>
    </message>
    <message>
      <source>Neither army wins the battle.</source>
      <translation>В сражении никто не берёт верх.</translation>
    </message>
    <message>
      <source>New campaign…</source>
      <translation>Новая кампания…</translation>
    </message>
    <message>
      <source>New condition</source>
      <translation>Новое состояние</translation>
    </message>
    <message>
      <source>New conditions in the campaign: {names}.</source>
      <translation>Новые состояния в кампании: {names}.</translation>
    </message>
    <message>
      <source>New creature</source>
      <translation>Новое существо</translation>
    </message>
    <message>
      <source>New encounter</source>
      <translation>Новое столкновение</translation>
    </message>
    <message>
      <source>New encounters start with these. Existing ones keep their own copy.</source>
      <translation>С этими правилами начинаются новые столкновения. У прежних остаётся своя копия.</translation>
    </message>
    <message>
      <source>New encounters: {names}.</source>
      <translation>Новые столкновения: {names}.</translation>
    </message>
    <message>
      <source>New hero</source>
      <translation>Новый герой</translation>
    </message>
    <message>
      <source>New in the party: {names}</source>
      <translation>Новые в отряде: {names}</translation>
    </message>
    <message>
      <source>New item</source>
      <translation>Новый предмет</translation>
    </message>
    <message>
      <source>New resource</source>
      <translation>Новый ресурс</translation>
    </message>
    <message>
      <source>New side: {side}.</source>
      <translation>Новая сторона: {side}.</translation>
    </message>
    <message>
      <source>New targets</source>
      <translation>Новые цели</translation>
    </message>
    <message>
      <source>Next battle turn</source>
      <translation>Следующий ход сражения</translation>
    </message>
    <message>
      <source>Next conduct</source>
      <translation>Следующее поведение</translation>
    </message>
    <message>
      <source>Next stat block</source>
      <translation>Следующий статблок</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Следующий ход</translation>
    </message>
    <message>
      <source>Next weapon or ability</source>
      <translation>Следующее оружие или способность</translation>
    </message>
    <message>
      <source>Night camp</source>
      <translation>Ночной привал</translation>
    </message>
    <message>
      <source>Night {n}</source>
      <translation>Игра {n}</translation>
    </message>
    <message>
      <source>No armies yet</source>
      <translation>Армий пока нет</translation>
    </message>
    <message>
      <source>No army has won a duel in this battle turn.</source>
      <translation>В этом ходу сражения ни одна армия не выиграла поединок.</translation>
    </message>
    <message>
      <source>No battle is under way.</source>
      <translation>Сражение сейчас не идёт.</translation>
    </message>
    <message>
      <source>No column holds the names. Choose one, or give it the header “Name”.</source>
      <translation>Нет столбца с именами. Выберите его или озаглавьте «Имя».</translation>
    </message>
    <message>
      <source>No counterattack</source>
      <translation>Без контратаки</translation>
    </message>
    <message>
      <source>No creatures or items are recognised. Choose the header's row, and say what each column holds.</source>
      <translation>Ни существ, ни предметов не видно. Выберите строку заголовка и укажите, что в каком столбце.</translation>
    </message>
    <message>
      <source>No creatures or items found. Paste a whole stat block with its armour class and hit points, a table with a header, or a list of names.</source>
      <translation>Ни существ, ни предметов не нашлось. Вставьте статблок целиком, с классом доспеха и хитами, таблицу с заголовком или список имён.</translation>
    </message>
    <message>
      <source>No header</source>
      <translation>Без заголовка</translation>
    </message>
    <message>
      <source>No losses. Health left: {left} of {most}.</source>
      <translation>Без потерь. Осталось здоровья: {left} из {most}.</translation>
    </message>
    <message>
      <source>No note or JSON file in this folder has a stat block, a hero or an encounter.</source>
      <translation>В заметках и файлах JSON этой папки нет ни статблоков, ни героев, ни столкновений.</translation>
    </message>
    <message>
      <source>No printer is installed. You can save a PDF and print it elsewhere.</source>
      <translation>Принтер не установлен. Можно сохранить PDF и распечатать его в другом месте.</translation>
    </message>
    <message>
      <source>No problems found.</source>
      <translation>Проблем не найдено.</translation>
    </message>
    <message>
      <source>No question is waiting for this answer.</source>
      <translation>Сейчас приложение не ждёт такого ответа.</translation>
    </message>
    <message>
      <source>No rolls yet</source>
      <translation>Бросков ещё не было</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>Никто</translation>
    </message>
    <message>
      <source>Nobody can be their own master, directly or through others.</source>
      <translation>Нельзя быть хозяином самому себе, даже через других.</translation>
    </message>
    <message>
      <source>Nobody else is left to act in this round.</source>
      <translation>В этом раунде больше некому ходить.</translation>
    </message>
    <message>
      <source>Nobody has anything yet. Loot arrives with the results of a fight, or add an item here.</source>
      <translation>Пока ни у кого ничего нет. Добыча придёт с итогами боя, а можно добавить предмет здесь.</translation>
    </message>
    <message>
      <source>Nobody has won.</source>
      <translation>Победителя нет.</translation>
    </message>
    <message>
      <source>Nobody here is called “{name}”, so there will be no master.</source>
      <translation>Здесь нет никого по имени «{name}», поэтому хозяина не будет.</translation>
    </message>
    <message>
      <source>Nobody here yet. Type a name and health below, add the party, or paste a stat block.</source>
      <translation>Пока никого. Введите внизу имя и здоровье, добавьте отряд или вставьте статблок.</translation>
    </message>
    <message>
      <source>Nobody is able to take this turn.</source>
      <translation>Этот ход некому сделать.</translation>
    </message>
    <message>
      <source>Nobody is in this encounter yet.</source>
      <translation>В этом столкновении пока никого нет.</translation>
    </message>
    <message>
      <source>Nobody on the players' side can fight. Heal them, or let the party rest.</source>
      <translation>На стороне игроков некому сражаться. Вылечите героев или дайте отряду отдохнуть.</translation>
    </message>
    <message>
      <source>Nobody on the players' side is likely to fall.</source>
      <translation>На стороне игроков вряд ли кто-то падёт.</translation>
    </message>
    <message>
      <source>Nobody takes part yet. Press Ins to add a hero, or pick one under “Take part”.</source>
      <translation>Пока никто не участвует. Нажмите Ins, чтобы добавить героя, или выберите его в списке «Ввести в сражение».</translation>
    </message>
    <message>
      <source>Nobody wins it.</source>
      <translation>Победителя в нём нет.</translation>
    </message>
    <message>
      <source>Not a scratch.</source>
      <translation>Ни царапины.</translation>
    </message>
    <message>
      <source>Not a stat block</source>
      <translation>Это не статблок</translation>
    </message>
    <message>
      <source>Not added from the party, so without its wounds and losses: {names}.</source>
      <translation>Добавлены не из отряда, поэтому его раны и потери не учтены: {names}.</translation>
    </message>
    <message>
      <source>Not applied yet. Ctrl+Z goes a step back.</source>
      <translation>Ещё не применено. Ctrl+Z — шаг назад.</translation>
    </message>
    <message>
      <source>Not done: this would damage the campaign ({cause}). Nothing was changed.</source>
      <translation>Не выполнено: это повредило бы кампанию ({cause}). Ничего не изменилось.</translation>
    </message>
    <message>
      <source>Not for the players</source>
      <translation>Не для игроков</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Не вводить</translation>
    </message>
    <message>
      <source>Not read in full, so go by the text: {names}.</source>
      <translation>Прочитано не всё, сверяйтесь с текстом: {names}.</translation>
    </message>
    <message>
      <source>Not rolled yet: {names}.</source>
      <translation>Ещё не брошено: {names}.</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>Не сохранено</translation>
    </message>
    <message>
      <source>Not saved: another program changed this encounter. Open it again.</source>
      <translation>Не сохранено: это столкновение изменила другая программа. Откройте его заново.</translation>
    </message>
    <message>
      <source>Not saved: another program is holding {path}.</source>
      <translation>Не сохранено: файл {path} занят другой программой.</translation>
    </message>
    <message>
      <source>Not saved: the disk with {path} is full.</source>
      <translation>Не сохранено: на диске с файлом {path} нет места.</translation>
    </message>
    <message>
      <source>Not saved: {path} is read-only.</source>
      <translation>Не сохранено: файл {path} доступен только для чтения.</translation>
    </message>
    <message>
      <source>Not the players' side</source>
      <translation>Не сторона игроков</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Заметка</translation>
    </message>
    <message>
      <source>Note: {text}</source>
      <translation>Заметка: {text}</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Заметки</translation>
    </message>
    <message>
      <source>Notes and sides</source>
      <translation>Заметки и стороны</translation>
    </message>
    <message>
      <source>Nothing fits</source>
      <translation>Ничего не подходит</translation>
    </message>
    <message>
      <source>Nothing has been played yet.</source>
      <translation>Ещё ничего не сыграно.</translation>
    </message>
    <message>
      <source>Nothing here is new to the campaign.</source>
      <translation>Ничего нового для кампании здесь нет.</translation>
    </message>
    <message>
      <source>Nothing in the bestiary makes this fight “{verdict}”. This is the nearest.</source>
      <translation>Оценки «{verdict}» с этим бестиарием не выходит. Вот ближайший вариант.</translation>
    </message>
    <message>
      <source>Nothing in this night is for the players.</source>
      <translation>В этой игре нет ничего для пересказа.</translation>
    </message>
    <message>
      <source>Nothing matches the search.</source>
      <translation>По этому запросу ничего нет.</translation>
    </message>
    <message>
      <source>Nothing that fits makes this fight “{verdict}”. These are the nearest.</source>
      <translation>Оценки «{verdict}» с такими врагами не выходит. Вот ближайшие варианты.</translation>
    </message>
    <message>
      <source>Nothing was imported.</source>
      <translation>Ничего не импортировано.</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Сейчас</translation>
    </message>
    <message>
      <source>Now in the bestiary: {name}.</source>
      <translation>Теперь в бестиарии: {name}.</translation>
    </message>
    <message>
      <source>Now in the party: {name}.</source>
      <translation>Теперь в отряде: {name}.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Номер</translation>
    </message>
    <message>
      <source>Objective</source>
      <translation>Цель</translation>
    </message>
    <message>
      <source>Objective achieved: {text}</source>
      <translation>Цель достигнута: {text}</translation>
    </message>
    <message>
      <source>Objective: {text}</source>
      <translation>Цель: {text}</translation>
    </message>
    <message>
      <source>Odds, then dice</source>
      <translation>Шансы, затем бросок</translation>
    </message>
    <message>
      <source>On a pass</source>
      <translation>При успехе</translation>
    </message>
    <message>
      <source>One attack a turn, or a series of up to three. Two blows deal half each, and each later blow is 1 harder.</source>
      <translation>За ход — одна атака или серия до трёх ударов. В серии из двух каждый наносит половину урона. Каждый следующий удар сложнее на 1.</translation>
    </message>
    <message>
      <source>One fewer goes for this target</source>
      <translation>На эту цель — на одного меньше</translation>
    </message>
    <message>
      <source>One great foe</source>
      <translation>Один сильный враг</translation>
    </message>
    <message>
      <source>One initiative, one row and one turn for all the copies.</source>
      <translation>Одна инициатива, одна строка и один ход на все копии.</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>На один меньше</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>На один больше</translation>
    </message>
    <message>
      <source>One more goes for this target</source>
      <translation>На эту цель — на одного больше</translation>
    </message>
    <message>
      <source>One wound leaves dying at severity</source>
      <translation>При смерти, если тяжесть раны от</translation>
    </message>
    <message>
      <source>Ones per success</source>
      <translation>Единиц за успех</translation>
    </message>
    <message>
      <source>Only a duel's winners share the XP and loot of those who fell in it.</source>
      <translation>Опыт и добычу за павших в поединке делят только его победители.</translation>
    </message>
    <message>
      <source>Only ambush, joining, XP and loot (d100 initiative)</source>
      <translation>Только засада, вступление в бой, опыт и добыча (инициатива на к100)</translation>
    </message>
    <message>
      <source>Only d20 combat with series and reactions</source>
      <translation>Только бой на к20 с сериями и ответами</translation>
    </message>
    <message>
      <source>Only mass battle</source>
      <translation>Только массовое сражение</translation>
    </message>
    <message>
      <source>Only the campaign's history changes.</source>
      <translation>Пополнится только история кампании.</translation>
    </message>
    <message>
      <source>Open a campaign…</source>
      <translation>Открыть кампанию…</translation>
    </message>
    <message>
      <source>Open anyway</source>
      <translation>Всё равно открыть</translation>
    </message>
    <message>
      <source>Open the Conditions page</source>
      <translation>Открыть страницу «Состояния»</translation>
    </message>
    <message>
      <source>Open the encounter</source>
      <translation>Открыть столкновение</translation>
    </message>
    <message>
      <source>Open the examples</source>
      <translation>Открыть примеры</translation>
    </message>
    <message>
      <source>Open “{title}”</source>
      <translation>Открыть «{title}»</translation>
    </message>
    <message>
      <source>Open5e keeps creatures and their actions in separate files. Import the folder that has both.</source>
      <translation>Open5e хранит существ и их действия в разных файлах. Импортируйте папку, где есть оба.</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>Открытие…</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Противник</translation>
    </message>
    <message>
      <source>Or a character</source>
      <translation>Или персонаж</translation>
    </message>
    <message>
      <source>Orc</source>
      <translation>Орк</translation>
    </message>
    <message>
      <source>Orc archer</source>
      <translation>Орк-лучник</translation>
    </message>
    <message>
      <source>Orc chieftain</source>
      <translation>Вожак орков</translation>
    </message>
    <message>
      <source>Orcs</source>
      <translation>Орки</translation>
    </message>
    <message>
      <source>Other reactions</source>
      <translation>Другие ответы</translation>
    </message>
    <message>
      <source>Out of the archive: {names}.</source>
      <translation>Из архива: {names}.</translation>
    </message>
    <message>
      <source>Out of the group: {names}.</source>
      <translation>Из группы: {names}.</translation>
    </message>
    <message>
      <source>Out of the trash: {names}.</source>
      <translation>Из корзины: {names}.</translation>
    </message>
    <message>
      <source>Out: {count}</source>
      <translation>Выбыли: {count}</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Исход</translation>
    </message>
    <message>
      <source>Overrule</source>
      <translation>Задать</translation>
    </message>
    <message>
      <source>Overrule this check</source>
      <translation>Задать исход проверки вручную</translation>
    </message>
    <message>
      <source>Own rolls</source>
      <translation>Свои броски</translation>
    </message>
    <message>
      <source>Page {page} of {count}</source>
      <translation>Страница {page} из {count}</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Бумага</translation>
    </message>
    <message>
      <source>Parries and counterattacks</source>
      <translation>Парирование и контратаки</translation>
    </message>
    <message>
      <source>Parry</source>
      <translation>Парир.</translation>
    </message>
    <message>
      <source>Parry and counterattack</source>
      <translation>Парирование и контратака</translation>
    </message>
    <message>
      <source>Parry the blow</source>
      <translation>Парировать</translation>
    </message>
    <message>
      <source>Party</source>
      <translation>Отряд</translation>
    </message>
    <message>
      <source>Party member</source>
      <translation>Член отряда</translation>
    </message>
    <message>
      <source>Pass the turn</source>
      <translation>Передать ход</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Вставить</translation>
    </message>
    <message>
      <source>Paste a portrait</source>
      <translation>Вставить портрет</translation>
    </message>
    <message>
      <source>Paste a stat block or a table</source>
      <translation>Вставить статблок или таблицу</translation>
    </message>
    <message>
      <source>Paste your own notes</source>
      <translation>Вставьте свои заметки</translation>
    </message>
    <message>
      <source>Paste “{name}”</source>
      <translation>Вставить «{name}»</translation>
    </message>
    <message>
      <source>Penalty</source>
      <translation>Штраф</translation>
    </message>
    <message>
      <source>Pick up the weapon</source>
      <translation>Поднять оружие</translation>
    </message>
    <message>
      <source>Piercing</source>
      <translation>Бронебойность</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>Закрепить</translation>
    </message>
    <message>
      <source>Pin: it stays as it is when you draw again</source>
      <translation>Закрепить: строка переживёт новый подбор</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>Закреплено</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Сыграть</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Играть дальше</translation>
    </message>
    <message>
      <source>Play the foes until a player must decide</source>
      <translation>Играть за врагов до решения игроков</translation>
    </message>
    <message>
      <source>Play this action by hand</source>
      <translation>Разыграть это действие вручную</translation>
    </message>
    <message>
      <source>Played by the app</source>
      <translation>Играет приложение</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Игроки</translation>
    </message>
    <message>
      <source>Players' copy</source>
      <translation>Копия для игроков</translation>
    </message>
    <message numerus="yes">
      <source>Playing on, {n} more share: {names}.</source>
      <translation>
        <numerusform>Если играть дальше, ещё {n} делит цели: {names}.</numerusform>
        <numerusform>Если играть дальше, ещё {n} делят цели: {names}.</numerusform>
        <numerusform>Если играть дальше, ещё {n} делят цели: {names}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Playing the first fights…</source>
      <translation>Идут первые бои…</translation>
    </message>
    <message>
      <source>Pool</source>
      <translation>Пул</translation>
    </message>
    <message>
      <source>Pool bonuses</source>
      <translation>Бонусы к пулу</translation>
    </message>
    <message>
      <source>Pool of d6: {pool}</source>
      <translation>Пул: {pool}</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Портрет</translation>
    </message>
    <message>
      <source>Portrait from a file…</source>
      <translation>Портрет из файла…</translation>
    </message>
    <message>
      <source>Position {position}: a die needs 1 to {limit} sides.</source>
      <translation>Позиция {position}: у кубика должно быть от 1 до {limit} граней.</translation>
    </message>
    <message>
      <source>Position {position}: a number or dice should stand here.</source>
      <translation>Позиция {position}: здесь нужно число или кубики.</translation>
    </message>
    <message>
      <source>Position {position}: a pool adds only dice. Did you mean {suggestion}?</source>
      <translation>Позиция {position}: к пулу добавляют только кубики. Может быть, {suggestion}?</translation>
    </message>
    <message>
      <source>Position {position}: a pool only adds and subtracts pools, as in 7d+2d.</source>
      <translation>Позиция {position}: к пулу можно только прибавить или вычесть другой пул, например 7К+2К.</translation>
    </message>
    <message>
      <source>Position {position}: at most {limit} levels of brackets.</source>
      <translation>Позиция {position}: скобки вкладываются не глубже {limit} уровней.</translation>
    </message>
    <message>
      <source>Position {position}: cannot read “{text}”.</source>
      <translation>Позиция {position}: не удаётся прочитать «{text}».</translation>
    </message>
    <message>
      <source>Position {position}: keep 1 to {limit} of these dice.</source>
      <translation>Позиция {position}: оставить можно от 1 до {limit} из этих кубиков.</translation>
    </message>
    <message>
      <source>Position {position}: numbers can go up to {limit}.</source>
      <translation>Позиция {position}: числа не могут превышать {limit}.</translation>
    </message>
    <message>
      <source>Position {position}: roll at least one die.</source>
      <translation>Позиция {position}: нужен хотя бы один кубик.</translation>
    </message>
    <message>
      <source>Position {position}: this bracket is never closed.</source>
      <translation>Позиция {position}: эта скобка не закрыта.</translation>
    </message>
    <message>
      <source>Position {position}: this could divide by zero.</source>
      <translation>Позиция {position}: здесь возможно деление на ноль.</translation>
    </message>
    <message>
      <source>Potion</source>
      <translation>Зелье</translation>
    </message>
    <message>
      <source>Prep sheet</source>
      <translation>Лист подготовки</translation>
    </message>
    <message>
      <source>Preparation</source>
      <translation>Подготовка</translation>
    </message>
    <message>
      <source>Preparing the pages…</source>
      <translation>Готовим страницы…</translation>
    </message>
    <message>
      <source>Presets</source>
      <translation>Наборы</translation>
    </message>
    <message>
      <source>Previous stat block</source>
      <translation>Предыдущий статблок</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Печать</translation>
    </message>
    <message>
      <source>Print the description on the players' sheets</source>
      <translation>Печатать описание на листах игроков</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Печать…</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>Замечания</translation>
    </message>
    <message>
      <source>Property</source>
      <translation>Свойство</translation>
    </message>
    <message>
      <source>Put in reserve, or take out of it</source>
      <translation>Убрать в резерв или вернуть из него</translation>
    </message>
    <message>
      <source>Putyata</source>
      <translation>Путята</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Выход</translation>
    </message>
    <message>
      <source>Raise as the actor's zombie</source>
      <translation>Поднять как зомби того, кто ходит</translation>
    </message>
    <message>
      <source>Raise the armies</source>
      <translation>Собрать армии</translation>
    </message>
    <message>
      <source>Raise the armies first.</source>
      <translation>Сначала соберите армии.</translation>
    </message>
    <message>
      <source>Raise the maximum</source>
      <translation>Поднять максимум</translation>
    </message>
    <message>
      <source>Raises with health</source>
      <translation>Поднимает со здоровьем</translation>
    </message>
    <message>
      <source>Raising the dead</source>
      <translation>Поднятие мёртвых</translation>
    </message>
    <message>
      <source>Random item ({name}): {item}.</source>
      <translation>Случайный предмет ({name}): {item}.</translation>
    </message>
    <message>
      <source>Random items: {items}</source>
      <translation>Случайные предметы: {items}</translation>
    </message>
    <message>
      <source>Ranged</source>
      <translation>Дальняя</translation>
    </message>
    <message>
      <source>Ranged attack</source>
      <translation>Дальняя атака</translation>
    </message>
    <message>
      <source>Ratibor</source>
      <translation>Ратибор</translation>
    </message>
    <message>
      <source>Reaction</source>
      <translation>Ответ</translation>
    </message>
    <message>
      <source>Reaction: {state}. Click the shield to change that, or ▾ for a standing order.</source>
      <translation>Ответ: {state}. Щелчок по щиту меняет это, а ▾ даёт приказ.</translation>
    </message>
    <message>
      <source>Reactions</source>
      <translation>Ответы</translation>
    </message>
    <message>
      <source>Read as</source>
      <translation>Читать как</translation>
    </message>
    <message>
      <source>Reading {path}, which an earlier Druzhina saved…</source>
      <translation>Идёт чтение файла {path}, сохранённого прежней версией Дружины…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Чтение…</translation>
    </message>
    <message>
      <source>Ready to start: press N, or select a warg and press B for a sudden attack.</source>
      <translation>Всё готово: нажмите N или выберите варга и нажмите B, чтобы напасть внезапно.</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Причина</translation>
    </message>
    <message>
      <source>Recap for the players</source>
      <translation>Пересказ для игроков</translation>
    </message>
    <message>
      <source>Received</source>
      <translation>Получено</translation>
    </message>
    <message>
      <source>Recent: {name}</source>
      <translation>Недавняя: {name}</translation>
    </message>
    <message>
      <source>Recharge</source>
      <translation>Перезарядка</translation>
    </message>
    <message>
      <source>Recharge on a d6</source>
      <translation>Перезарядка на к6</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Послужной список</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Redone</source>
      <translation>Возвращено</translation>
    </message>
    <message>
      <source>Refill</source>
      <translation>Восполнение</translation>
    </message>
    <message>
      <source>Reinforcements are still due ({when})</source>
      <translation>Подкрепление ещё не подошло ({when})</translation>
    </message>
    <message>
      <source>Reload the file</source>
      <translation>Перечитать файл</translation>
    </message>
    <message>
      <source>Remembered for</source>
      <translation>Запомнится</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Удалить</translation>
    </message>
    <message>
      <source>Remove it, and its cost from: {abilities}</source>
      <translation>Удалить и убрать из цены способностей: {abilities}</translation>
    </message>
    <message>
      <source>Remove the army</source>
      <translation>Удалить армию</translation>
    </message>
    <message>
      <source>Remove the condition</source>
      <translation>Снять состояние</translation>
    </message>
    <message>
      <source>Remove the entry</source>
      <translation>Удалить запись</translation>
    </message>
    <message>
      <source>Remove the mark “see the text”</source>
      <translation>Снять пометку «см. текст»</translation>
    </message>
    <message>
      <source>Remove the portrait</source>
      <translation>Убрать портрет</translation>
    </message>
    <message>
      <source>Remove the selected</source>
      <translation>Удалить выбранных</translation>
    </message>
    <message>
      <source>Removed: {name}.</source>
      <translation>Удалён участник: {name}.</translation>
    </message>
    <message>
      <source>Removed: {resources}. These no longer cost it: {abilities}.</source>
      <translation>Удалено: {resources}. Убрано из цены способностей: {abilities}.</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Переименовать</translation>
    </message>
    <message>
      <source>Rename, or move to another…</source>
      <translation>Переименовать или передать другому…</translation>
    </message>
    <message>
      <source>Reopen</source>
      <translation>Переиграть</translation>
    </message>
    <message>
      <source>Reopen the last action</source>
      <translation>Переиграть последнее действие</translation>
    </message>
    <message>
      <source>Replace its namesake</source>
      <translation>Заменить тёзку</translation>
    </message>
    <message>
      <source>Replace the old ones</source>
      <translation>Заменить прежние</translation>
    </message>
    <message>
      <source>Replaced, and now in the trash: {n}.</source>
      <translation>Заменено и лежит в корзине: {n}.</translation>
    </message>
    <message>
      <source>Reroll initiative</source>
      <translation>Перебросить инициативу</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Сбросить</translation>
    </message>
    <message>
      <source>Reset every value</source>
      <translation>Сбросить все значения</translation>
    </message>
    <message>
      <source>Reset the zoom and the layout</source>
      <translation>Сбросить масштаб и раскладку окна</translation>
    </message>
    <message>
      <source>Resists</source>
      <translation>Устойчивость</translation>
    </message>
    <message>
      <source>Resists: half damage</source>
      <translation>Устойчивость: половина урона</translation>
    </message>
    <message>
      <source>Resource</source>
      <translation>Ресурс</translation>
    </message>
    <message>
      <source>Resources</source>
      <translation>Ресурсы</translation>
    </message>
    <message>
      <source>Resources, deeds and reactions</source>
      <translation>Ресурсы, действия между ходами и реакции</translation>
    </message>
    <message>
      <source>Rest</source>
      <translation>Отдых</translation>
    </message>
    <message>
      <source>Rest: {names}.</source>
      <translation>Отдых: {names}.</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Восстановить</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Восстановление из резервной копии</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Восстановить из резервной копии…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Итог</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Итоги</translation>
    </message>
    <message>
      <source>Results not applied yet: {titles}</source>
      <translation>Итоги ещё не применены: {titles}</translation>
    </message>
    <message>
      <source>Resume the fight</source>
      <translation>Возобновить бой</translation>
    </message>
    <message>
      <source>Retreat: {side}.</source>
      <translation>Отступление: {side}.</translation>
    </message>
    <message>
      <source>Reveal</source>
      <translation>Раскрыть</translation>
    </message>
    <message>
      <source>Reveal the true name</source>
      <translation>Раскрыть настоящее имя</translation>
    </message>
    <message>
      <source>Reveal to the players</source>
      <translation>Раскрыть игрокам</translation>
    </message>
    <message>
      <source>Rewrite the story</source>
      <translation>Переписать рассказ</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>Кто это</translation>
    </message>
    <message>
      <source>Roll</source>
      <translation>Бросить</translation>
    </message>
    <message>
      <source>Roll again</source>
      <translation>Перебросить</translation>
    </message>
    <message>
      <source>Roll and targets</source>
      <translation>Бросок и цели</translation>
    </message>
    <message>
      <source>Roll for all</source>
      <translation>Бросить за всех</translation>
    </message>
    <message>
      <source>Roll initiative</source>
      <translation>Бросить инициативу</translation>
    </message>
    <message>
      <source>Roll the bodyguards' fates</source>
      <translation>Узнать судьбу телохранителей</translation>
    </message>
    <message>
      <source>Roll the bodyguards' fates first ({name}).</source>
      <translation>Сначала бросьте кубики за выбывших телохранителей ({name}).</translation>
    </message>
    <message>
      <source>Roll the health</source>
      <translation>Бросить здоровье</translation>
    </message>
    <message>
      <source>Roll the loot</source>
      <translation>Бросить добычу</translation>
    </message>
    <message>
      <source>Roll with advantage</source>
      <translation>Бросок с преимуществом</translation>
    </message>
    <message>
      <source>Roll with disadvantage</source>
      <translation>Бросок с помехой</translation>
    </message>
    <message numerus="yes">
      <source>Roll {n} blanks</source>
      <translation>
        <numerusform>Бросить остальные ({n})</numerusform>
        <numerusform>Бросить остальные ({n})</numerusform>
        <numerusform>Бросить остальные ({n})</numerusform>
      </translation>
    </message>
    <message>
      <source>Rolled as</source>
      <translation>Бросок</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Раунд</translation>
    </message>
    <message>
      <source>Round {n}</source>
      <translation>Раунд {n}</translation>
    </message>
    <message>
      <source>Round {n} (set by the GM)</source>
      <translation>Раунд {n} (задан ведущим)</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Раунды</translation>
    </message>
    <message>
      <source>Rounds until death is proposed</source>
      <translation>Раундов до предложения о гибели</translation>
    </message>
    <message>
      <source>Routed: {armies}.</source>
      <translation>В бегстве: {armies}.</translation>
    </message>
    <message>
      <source>Routine: several in one turn</source>
      <translation>Натиск: несколько за один ход</translation>
    </message>
    <message>
      <source>Row {row} has a quote that does not close at the end of its cell. Remove it, or save the table from a spreadsheet.</source>
      <translation>В строке {row} кавычка не закрывается в конце ячейки. Уберите её или сохраните таблицу из табличного редактора.</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Правило</translation>
    </message>
    <message>
      <source>Rules and keys</source>
      <translation>Правила и клавиши</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Сыграть заново</translation>
    </message>
    <message>
      <source>SP</source>
      <translation>ОВ</translation>
    </message>
    <message>
      <source>Same names in the starter bestiary: {n}</source>
      <translation>Тёзки в стартовом бестиарии: {n}</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Сохранить</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>Сохранить копию…</translation>
    </message>
    <message>
      <source>Save as {format}…</source>
      <translation>Сохранить как {format}…</translation>
    </message>
    <message>
      <source>Save mine elsewhere…</source>
      <translation>Сохранить мою версию…</translation>
    </message>
    <message>
      <source>Save this expression…</source>
      <translation>Сохранить эту формулу…</translation>
    </message>
    <message>
      <source>Save to the bestiary</source>
      <translation>Сохранить в бестиарий</translation>
    </message>
    <message>
      <source>Save {dice}</source>
      <translation>Сохранить {dice}</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>Мои броски</translation>
    </message>
    <message>
      <source>Saved as {name}. You are now working in that file.</source>
      <translation>Сохранено как {name}. Теперь вы работаете в этом файле.</translation>
    </message>
    <message>
      <source>Saved rolls</source>
      <translation>Сохранённые броски</translation>
    </message>
    <message>
      <source>Saved: {name}</source>
      <translation>Сохранено: {name}</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Поиск</translation>
    </message>
    <message>
      <source>Search the campaign</source>
      <translation>Поиск по кампании</translation>
    </message>
    <message>
      <source>Search…</source>
      <translation>Поиск…</translation>
    </message>
    <message>
      <source>Select a condition to see and change it.</source>
      <translation>Выберите состояние, чтобы посмотреть и изменить его.</translation>
    </message>
    <message>
      <source>Select a row of the table first.</source>
      <translation>Сначала выберите строку таблицы.</translation>
    </message>
    <message>
      <source>Select a row to see and change its sheet.</source>
      <translation>Выберите строку, чтобы увидеть и изменить лист.</translation>
    </message>
    <message>
      <source>Select a row, and A makes it the target. Enter plays the turn.</source>
      <translation>Выберите строку, и A сделает её целью. Enter сыграет ход.</translation>
    </message>
    <message>
      <source>Select the next whole side</source>
      <translation>Выбрать следующую сторону целиком</translation>
    </message>
    <message>
      <source>Sent to the printer.</source>
      <translation>Отправлено на принтер.</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Серия</translation>
    </message>
    <message>
      <source>Series and reactions</source>
      <translation>Серии и ответные действия</translation>
    </message>
    <message>
      <source>Set for the campaign</source>
      <translation>Задать для кампании</translation>
    </message>
    <message>
      <source>Set the round number</source>
      <translation>Задать номер раунда</translation>
    </message>
    <message>
      <source>Settings and help</source>
      <translation>Настройки и справка</translation>
    </message>
    <message>
      <source>Severities that add up to {total}, or one wound of {worst}, leave a character dying.</source>
      <translation>Персонаж при смерти, если тяжесть ран в сумме достигла {total} или есть рана тяжестью {worst}.</translation>
    </message>
    <message>
      <source>Severity</source>
      <translation>Тяжесть</translation>
    </message>
    <message>
      <source>Severity is the number of dice that reach the target number, up to the maximum in the wound table.</source>
      <translation>Тяжесть — сколько кубиков выпало не ниже целевого числа, но не больше максимума из таблицы ран.</translation>
    </message>
    <message>
      <source>Severity {n}. Location, d6: {faces}</source>
      <translation>Тяжесть {n}. Локация, к6: {faces}</translation>
    </message>
    <message>
      <source>Shape</source>
      <translation>Состав</translation>
    </message>
    <message>
      <source>Shared among</source>
      <translation>Делят</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Лист</translation>
    </message>
    <message>
      <source>Sheet or log</source>
      <translation>Лист или журнал</translation>
    </message>
    <message>
      <source>Shield, as a reaction</source>
      <translation>Щит в ответ на удар</translation>
    </message>
    <message>
      <source>Shortfall written off</source>
      <translation>Недостача списана</translation>
    </message>
    <message>
      <source>Show all the odds</source>
      <translation>Показать все шансы</translation>
    </message>
    <message>
      <source>Show as one row</source>
      <translation>Свернуть в одну строку</translation>
    </message>
    <message>
      <source>Show earlier</source>
      <translation>Показать более ранние</translation>
    </message>
    <message>
      <source>Show or hide the details</source>
      <translation>Показать или скрыть подробности</translation>
    </message>
    <message>
      <source>Show the blows, to correct one</source>
      <translation>Показать удары, чтобы исправить</translation>
    </message>
    <message>
      <source>Show the description to the players</source>
      <translation>Показать описание игрокам</translation>
    </message>
    <message>
      <source>Show the one who acts</source>
      <translation>Показать того, кто ходит</translation>
    </message>
    <message>
      <source>Show the preparation</source>
      <translation>Показать подготовку</translation>
    </message>
    <message>
      <source>Show to the players</source>
      <translation>Показать игрокам</translation>
    </message>
    <message>
      <source>Side</source>
      <translation>Сторона</translation>
    </message>
    <message>
      <source>Side {n}</source>
      <translation>Сторона {n}</translation>
    </message>
    <message>
      <source>Sides</source>
      <translation>Стороны</translation>
    </message>
    <message>
      <source>Sides of the initiative die</source>
      <translation>Граней у кубика инициативы</translation>
    </message>
    <message>
      <source>Siege of the outpost</source>
      <translation>Осада заставы</translation>
    </message>
    <message>
      <source>Sir Gotem</source>
      <translation>Сэр Готем</translation>
    </message>
    <message>
      <source>Skill</source>
      <translation>Навык</translation>
    </message>
    <message>
      <source>Skill check</source>
      <translation>Проверка навыка</translation>
    </message>
    <message>
      <source>Skill dice</source>
      <translation>Кубики навыка</translation>
    </message>
    <message>
      <source>Skill dice and armour</source>
      <translation>Кубики навыка и броня</translation>
    </message>
    <message>
      <source>Skill dice and armour to confirm</source>
      <translation>Навык и броня не подтверждены</translation>
    </message>
    <message>
      <source>Skill dice or armour are missing: {names}. Type them on the sheet.</source>
      <translation>Не заданы кубики навыка или броня: {names}. Впишите их в лист.</translation>
    </message>
    <message>
      <source>Skill of the check to keep holding</source>
      <translation>Навык для проверки удержания</translation>
    </message>
    <message>
      <source>Skills</source>
      <translation>Навыки</translation>
    </message>
    <message>
      <source>Skills, resistances…</source>
      <translation>Навыки, устойчивость…</translation>
    </message>
    <message>
      <source>Skip them</source>
      <translation>Пропустить их</translation>
    </message>
    <message>
      <source>Skip this one</source>
      <translation>Пропустить</translation>
    </message>
    <message>
      <source>Skipped as duplicates: {skipped}.</source>
      <translation>Пропущены повторы: {skipped}.</translation>
    </message>
    <message>
      <source>Skipped, as the campaign already has it: {name}</source>
      <translation>Пропущено, так как уже есть в кампании: {name}</translation>
    </message>
    <message>
      <source>Skips turns</source>
      <translation>Пропускает ходы</translation>
    </message>
    <message>
      <source>Slot {circle}</source>
      <translation>Ячейка {circle}</translation>
    </message>
    <message>
      <source>Slots of the next circle</source>
      <translation>Ячейки следующего круга</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>Мельче</translation>
    </message>
    <message>
      <source>Smoke</source>
      <translation>Дымок</translation>
    </message>
    <message>
      <source>So that a stray Enter plays no foe, this takes Alt+Enter.</source>
      <translation>Чтобы лишний Enter не сыграл за врагов, здесь нужен Alt+Enter.</translation>
    </message>
    <message>
      <source>Something unexpected went wrong ({error}). Saved actions are safe. Details: {path}</source>
      <translation>Произошла непредвиденная ошибка ({error}). Сохранённые действия целы. Подробности: {path}</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Источник</translation>
    </message>
    <message>
      <source>Source text</source>
      <translation>Исходный текст</translation>
    </message>
    <message>
      <source>Source text: correct it here</source>
      <translation>Исходный текст: его можно править</translation>
    </message>
    <message>
      <source>Spells are not imported. Skipped: {value}.</source>
      <translation>Заклинания не импортируются. Пропущено: {value}.</translation>
    </message>
    <message>
      <source>Spend</source>
      <translation>Потратить</translation>
    </message>
    <message>
      <source>Spent</source>
      <translation>Потрачено</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Поделить</translation>
    </message>
    <message>
      <source>Split by hand…</source>
      <translation>Разделить вручную…</translation>
    </message>
    <message>
      <source>Split evenly</source>
      <translation>Разделить поровну</translation>
    </message>
    <message>
      <source>Split evenly between the heroes</source>
      <translation>Поровну между героями</translation>
    </message>
    <message>
      <source>Split {items}. What is left goes to the stash.</source>
      <translation>Разделить: {items}. Остаток пойдёт в общий мешок.</translation>
    </message>
    <message>
      <source>Squad size</source>
      <translation>Размер отряда</translation>
    </message>
    <message>
      <source>Standing order for the reaction</source>
      <translation>Приказ на ответ</translation>
    </message>
    <message>
      <source>Start a duel</source>
      <translation>Начать поединок</translation>
    </message>
    <message>
      <source>Start a duel, or switch between it and the battle</source>
      <translation>Начать поединок или перейти от него к сражению и обратно</translation>
    </message>
    <message>
      <source>Start a new night from this line</source>
      <translation>Начать новую игру с этой строки</translation>
    </message>
    <message>
      <source>Start the battle</source>
      <translation>Начать сражение</translation>
    </message>
    <message>
      <source>Start the fight</source>
      <translation>Начать бой</translation>
    </message>
    <message>
      <source>Starts with: {things}</source>
      <translation>Вначале: {things}</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Статус</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Статус</translation>
    </message>
    <message>
      <source>Steady</source>
      <translation>Стабилизировать</translation>
    </message>
    <message>
      <source>Steady the dying</source>
      <translation>Стабилизировать</translation>
    </message>
    <message>
      <source>Steps that were undone here stay undone: {names}.</source>
      <translation>Отменённые здесь шаги остаются отменёнными: {names}.</translation>
    </message>
    <message>
      <source>Still under way.</source>
      <translation>Ещё идёт.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Стоп</translation>
    </message>
    <message>
      <source>Stop at the maximum</source>
      <translation>Только до максимума</translation>
    </message>
    <message>
      <source>Stop here</source>
      <translation>Остановиться</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>Остановлено.</translation>
    </message>
    <message>
      <source>Story</source>
      <translation>Рассказ</translation>
    </message>
    <message>
      <source>Stoyan</source>
      <translation>Стоян</translation>
    </message>
    <message>
      <source>Strangers</source>
      <translation>Неизвестные</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Сила</translation>
    </message>
    <message>
      <source>Strength that an army loses with a turn</source>
      <translation>Потеря Силы за проигранный ход</translation>
    </message>
    <message>
      <source>Strength {pool}</source>
      <translation>Сила {pool}</translation>
    </message>
    <message>
      <source>Successes needed</source>
      <translation>Нужно успехов</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Сводка</translation>
    </message>
    <message>
      <source>Summoning and raising</source>
      <translation>Призыв и поднятие мёртвых</translation>
    </message>
    <message>
      <source>Summons</source>
      <translation>Призыв</translation>
    </message>
    <message>
      <source>Summons…</source>
      <translation>Призыв…</translation>
    </message>
    <message>
      <source>Swap for another creature…</source>
      <translation>Заменить другим существом…</translation>
    </message>
    <message>
      <source>Tables of the mass battle</source>
      <translation>Таблицы сражения</translation>
    </message>
    <message>
      <source>Tabs</source>
      <translation>Вкладки</translation>
    </message>
    <message>
      <source>Tactics</source>
      <translation>Тактика</translation>
    </message>
    <message>
      <source>Tactics: the proposals and the forecast both follow them</source>
      <translation>Тактика: по ней строятся и предложения, и прогноз</translation>
    </message>
    <message>
      <source>Tactics: {tactics}</source>
      <translation>Тактика: {tactics}</translation>
    </message>
    <message>
      <source>Tactics…</source>
      <translation>Тактика…</translation>
    </message>
    <message>
      <source>Tag</source>
      <translation>Метка</translation>
    </message>
    <message>
      <source>Tags</source>
      <translation>Метки</translation>
    </message>
    <message>
      <source>Take</source>
      <translation>Взять</translation>
    </message>
    <message>
      <source>Take an item from the stash or a friend…</source>
      <translation>Взять вещь из мешка или у союзника…</translation>
    </message>
    <message>
      <source>Take captive</source>
      <translation>Взять в плен</translation>
    </message>
    <message>
      <source>Take it</source>
      <translation>Взять</translation>
    </message>
    <message>
      <source>Take out of the archive</source>
      <translation>Вернуть из архива</translation>
    </message>
    <message>
      <source>Take out of the group</source>
      <translation>Вывести из группы</translation>
    </message>
    <message>
      <source>Take part</source>
      <translation>Ввести в сражение</translation>
    </message>
    <message>
      <source>Take the blow</source>
      <translation>Принять удар</translation>
    </message>
    <message>
      <source>Take the newer sheet</source>
      <translation>Обновить лист существа</translation>
    </message>
    <message>
      <source>Take the results back</source>
      <translation>Отозвать итоги</translation>
    </message>
    <message>
      <source>Take them back to change anything here.</source>
      <translation>Чтобы что-то изменить, отзовите их.</translation>
    </message>
    <message>
      <source>Take this fight's values</source>
      <translation>Взять из этого боя</translation>
    </message>
    <message>
      <source>Taken</source>
      <translation>Получено</translation>
    </message>
    <message>
      <source>Taken from the stash</source>
      <translation>Взято из общего мешка</translation>
    </message>
    <message>
      <source>Takes the wound</source>
      <translation>Принимает удар</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Цель</translation>
    </message>
    <message>
      <source>Target number</source>
      <translation>Целевое число</translation>
    </message>
    <message>
      <source>Target's check</source>
      <translation>Проверка цели</translation>
    </message>
    <message>
      <source>Tavern brawl</source>
      <translation>Драка в трактире</translation>
    </message>
    <message>
      <source>Tell the players in the recap</source>
      <translation>Включить в пересказ для игроков</translation>
    </message>
    <message>
      <source>Tell the players the reason</source>
      <translation>Сказать причину игрокам</translation>
    </message>
    <message>
      <source>Temp. health</source>
      <translation>Врем. здоровье</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Описание</translation>
    </message>
    <message>
      <source>Text only</source>
      <translation>Только текст</translation>
    </message>
    <message>
      <source>Text size: {n}%</source>
      <translation>Размер текста: {n}%</translation>
    </message>
    <message>
      <source>That army is no longer in the encounter.</source>
      <translation>Этой армии больше нет в столкновении.</translation>
    </message>
    <message>
      <source>That combatant is no longer in the encounter.</source>
      <translation>Этого участника больше нет в столкновении.</translation>
    </message>
    <message>
      <source>That cue is gone.</source>
      <translation>Этого события больше нет.</translation>
    </message>
    <message>
      <source>That effect has already ended.</source>
      <translation>Этот эффект уже закончился.</translation>
    </message>
    <message>
      <source>That entry is no longer in the campaign.</source>
      <translation>Этой записи в кампании больше нет.</translation>
    </message>
    <message>
      <source>That is not one of the options.</source>
      <translation>Такого варианта нет.</translation>
    </message>
    <message>
      <source>That item is no longer in the loot.</source>
      <translation>Этого предмета больше нет в добыче.</translation>
    </message>
    <message>
      <source>That side is no longer in the encounter.</source>
      <translation>Этой стороны больше нет в столкновении.</translation>
    </message>
    <message>
      <source>The A key attacks this target. ↑ ↓ or the mouse pick another.</source>
      <translation>Клавиша A атакует эту цель. Другую выберут ↑ ↓ или мышь.</translation>
    </message>
    <message>
      <source>The GM decides. Or death is proposed after some rounds, or three failed rolls; three passes steady, and a natural 20 gives 1 health.</source>
      <translation>Решает ведущий. Либо смерть предлагается через несколько раундов или после трёх провалов; три успеха стабилизируют, а 20 на кубике даёт 1 здоровья.</translation>
    </message>
    <message>
      <source>The GM edits an army: {names}.</source>
      <translation>Ведущий правит армию: {names}.</translation>
    </message>
    <message>
      <source>The GM edits {name}: {changes}.</source>
      <translation>Правка ведущего ({name}): {changes}.</translation>
    </message>
    <message>
      <source>The GM moves a row of the order: {name}.</source>
      <translation>Ведущий меняет место в очереди: {name}.</translation>
    </message>
    <message>
      <source>The GM rewrites the story.</source>
      <translation>Ведущий переписывает рассказ.</translation>
    </message>
    <message>
      <source>The GM sets initiative: {name}, {score}.</source>
      <translation>Ведущий задаёт инициативу: {name}, {score}.</translation>
    </message>
    <message>
      <source>The GM's edit</source>
      <translation>Правка ведущего</translation>
    </message>
    <message>
      <source>The JSON is broken at line {line}, position {position}.</source>
      <translation>Ошибка в JSON: строка {line}, позиция {position}.</translation>
    </message>
    <message>
      <source>The XP would be lost: every hero is of a higher level.</source>
      <translation>ОПТ пропадёт: все герои выше уровнем.</translation>
    </message>
    <message>
      <source>The YAML is broken at line {line}. Check the indents, and put text with a colon in quotes.</source>
      <translation>Ошибка в YAML в строке {line}. Проверьте отступы, а текст с двоеточием возьмите в кавычки.</translation>
    </message>
    <message>
      <source>The amount is rolled once, and each target checks alone. A routine is no series. A condition is renewed, and never stacks.</source>
      <translation>Урон бросают один раз, а проверку каждая цель проходит сама. Натиск — не серия. Повторное состояние продлевается, а не складывается.</translation>
    </message>
    <message>
      <source>The app failed on this question ({cause}). Cancel it with Esc; the fight itself is safe.</source>
      <translation>На этом вопросе приложение дало сбой ({cause}). Отмените вопрос клавишей Esc: бой не пострадал.</translation>
    </message>
    <message>
      <source>The app has no turn to play now.</source>
      <translation>Сейчас приложению не за кого ходить.</translation>
    </message>
    <message>
      <source>The app has nothing to propose.</source>
      <translation>Приложению нечего предложить.</translation>
    </message>
    <message>
      <source>The app proposes each foe's turn, and Enter plays it. The witch's card holds all that she can do.</source>
      <translation>Ход каждого врага предлагает программа, а Enter его играет. Всё, что умеет ведьма, — в её карточке.</translation>
    </message>
    <message>
      <source>The app proposes each foe's turn, at their opponent first. Playing on stops where a player must decide, and one undo takes it back.</source>
      <translation>Приложение предлагает ход каждого врага, прежде всего по его противнику. Игра за врагов останавливается, когда решать игроку, и отменяется одним шагом.</translation>
    </message>
    <message>
      <source>The app rolls, and adds {n}.</source>
      <translation>Приложение бросит и прибавит {n}.</translation>
    </message>
    <message>
      <source>The armies may roll; N goes on without it.</source>
      <translation>Можно бросить за армии; N — дальше без броска.</translation>
    </message>
    <message>
      <source>The armies meet: {names}.</source>
      <translation>Сходятся войска: {names}.</translation>
    </message>
    <message>
      <source>The armies roll</source>
      <translation>Бросок армий</translation>
    </message>
    <message>
      <source>The armies roll next.</source>
      <translation>Теперь бросают армии.</translation>
    </message>
    <message>
      <source>The armies take the field: {names}.</source>
      <translation>На поле выходят {names}.</translation>
    </message>
    <message>
      <source>The army is routed.</source>
      <translation>Армия бежит.</translation>
    </message>
    <message>
      <source>The army “{name}” wins the battle.</source>
      <translation>Сражение выигрывает войско «{name}».</translation>
    </message>
    <message>
      <source>The attack dice in a row, and then those of the damage: 11 10 20 1 3 4.</source>
      <translation>Подряд кубики атак, затем кубики урона: 11 10 20 1 3 4.</translation>
    </message>
    <message>
      <source>The attacker is selected. Select the target instead.</source>
      <translation>Выбран сам атакующий. Выберите цель.</translation>
    </message>
    <message>
      <source>The backup is restored. The file that it replaced is among the backups.</source>
      <translation>Копия восстановлена. Прежний файл лежит среди резервных копий.</translation>
    </message>
    <message>
      <source>The battle goes on.</source>
      <translation>Сражение продолжается.</translation>
    </message>
    <message>
      <source>The battle goes to the enemy.</source>
      <translation>Сражение кончается победой врага.</translation>
    </message>
    <message>
      <source>The battle goes to the heroes.</source>
      <translation>Сражение кончается победой героев.</translation>
    </message>
    <message>
      <source>The battle has not started yet.</source>
      <translation>Сражение ещё не начато.</translation>
    </message>
    <message>
      <source>The battle is drawn.</source>
      <translation>Сражение окончилось вничью.</translation>
    </message>
    <message>
      <source>The battle is lost. Victory: {army}.</source>
      <translation>Сражение проиграно. Победа: {army}.</translation>
    </message>
    <message>
      <source>The battle is not over yet.</source>
      <translation>Сражение ещё не окончено.</translation>
    </message>
    <message>
      <source>The battle is over.</source>
      <translation>Сражение окончено.</translation>
    </message>
    <message>
      <source>The battle is won: {army}.</source>
      <translation>Победа в сражении: {army}.</translation>
    </message>
    <message>
      <source>The battle roll</source>
      <translation>Бросок в сражении</translation>
    </message>
    <message>
      <source>The bestiary has no creature that fits and deals damage.</source>
      <translation>В бестиарии нет подходящих существ, способных наносить урон.</translation>
    </message>
    <message>
      <source>The bestiary has nothing else that fits here.</source>
      <translation>Больше в бестиарии сюда ничего не подходит.</translation>
    </message>
    <message>
      <source>The bestiary is empty. Add a creature, paste a stat block, or drop a file onto this window.</source>
      <translation>Бестиарий пуст. Добавьте существо, вставьте статблок или перетащите файл в это окно.</translation>
    </message>
    <message>
      <source>The blow is deflected.</source>
      <translation>Удар отражён.</translation>
    </message>
    <message>
      <source>The blow is parried</source>
      <translation>Удар парирован</translation>
    </message>
    <message>
      <source>The campaign's default</source>
      <translation>Правила кампании</translation>
    </message>
    <message>
      <source>The campaign's figures stay</source>
      <translation>Остаются числа кампании</translation>
    </message>
    <message>
      <source>The chieftain's last stand</source>
      <translation>Последний бой вожака</translation>
    </message>
    <message>
      <source>The chronicle writes itself as you play: encounters, wounds, XP, loot and rests. You can add entries of your own.</source>
      <translation>Летопись пишется сама по ходу игры: столкновения, раны, опыт, добыча и отдых. Можно добавлять и свои записи.</translation>
    </message>
    <message>
      <source>The clipboard has no picture. Copy one first.</source>
      <translation>В буфере обмена нет картинки. Сначала скопируйте её.</translation>
    </message>
    <message>
      <source>The clipboard has no text. Copy a stat block or a table first.</source>
      <translation>В буфере обмена нет текста. Сначала скопируйте статблок или таблицу.</translation>
    </message>
    <message>
      <source>The day belongs to the heroes.</source>
      <translation>Верх одерживают герои.</translation>
    </message>
    <message>
      <source>The decisive moment comes {when}: {deed}, and {who} is close to falling.</source>
      <translation>Решающий миг наступает {when}: {deed}, и {who} едва стоит.</translation>
    </message>
    <message>
      <source>The decisive moment comes {when}: {what}.</source>
      <translation>Решающий миг наступает {when}: {what}.</translation>
    </message>
    <message>
      <source>The duel ends too.</source>
      <translation>Поединок тоже завершится.</translation>
    </message>
    <message>
      <source>The duel is over.</source>
      <translation>Поединок окончен.</translation>
    </message>
    <message>
      <source>The duel is won</source>
      <translation>Поединок выигран</translation>
    </message>
    <message>
      <source>The dying</source>
      <translation>При смерти</translation>
    </message>
    <message>
      <source>The dying on the players' side</source>
      <translation>Умирающие на стороне игроков</translation>
    </message>
    <message>
      <source>The encounter “{title}” is damaged after step {steps}, and opens up to there. What it paid stays paid. A backup may have the rest.</source>
      <translation>Столкновение «{title}» повреждено после шага {steps} и открывается до него. Выданные награды остаются. Остальное могло сохраниться в резервной копии.</translation>
    </message>
    <message>
      <source>The encounter “{title}” is damaged and cannot be read. A backup may have it.</source>
      <translation>Столкновение «{title}» повреждено и не читается. Оно могло сохраниться в резервной копии.</translation>
    </message>
    <message>
      <source>The enemy's army wins the battle.</source>
      <translation>Сражение выигрывает враг.</translation>
    </message>
    <message>
      <source>The field is won: {names}</source>
      <translation>Поле боя за стороной: {names}</translation>
    </message>
    <message>
      <source>The fight begins.</source>
      <translation>Бой начинается.</translation>
    </message>
    <message>
      <source>The fight ends in a truce.</source>
      <translation>Бой кончается перемирием.</translation>
    </message>
    <message>
      <source>The fight goes on.</source>
      <translation>Бой продолжается.</translation>
    </message>
    <message>
      <source>The fight has already started.</source>
      <translation>Бой уже начат.</translation>
    </message>
    <message>
      <source>The fight has not started yet.</source>
      <translation>Бой ещё не начат.</translation>
    </message>
    <message>
      <source>The fight is done</source>
      <translation>Бой окончен</translation>
    </message>
    <message>
      <source>The fight is not over yet.</source>
      <translation>Бой ещё не окончен.</translation>
    </message>
    <message>
      <source>The fight is not over.</source>
      <translation>Бой не окончен.</translation>
    </message>
    <message>
      <source>The fight is over.</source>
      <translation>Бой окончен.</translation>
    </message>
    <message>
      <source>The fight is over. Resume it from the Fight menu to go on.</source>
      <translation>Бой окончен. Чтобы продолжить, возобновите его в меню «Бой».</translation>
    </message>
    <message>
      <source>The fight resumes.</source>
      <translation>Бой возобновляется.</translation>
    </message>
    <message>
      <source>The file has “{name}”, which was erased here.</source>
      <translation>В файле есть столкновение «{name}», которое здесь стёрто.</translation>
    </message>
    <message>
      <source>The file is damaged and cannot be imported ({cause}).</source>
      <translation>Файл повреждён, импортировать его нельзя ({cause}).</translation>
    </message>
    <message>
      <source>The file is left as it was.</source>
      <translation>Файл оставлен как был.</translation>
    </message>
    <message>
      <source>The file is reloaded. What the app had is among the backups.</source>
      <translation>Файл перечитан. Прежняя версия сохранена в резервных копиях.</translation>
    </message>
    <message>
      <source>The file's version is taken</source>
      <translation>Берётся версия из файла</translation>
    </message>
    <message>
      <source>The file's version is taken, and ours goes to the trash</source>
      <translation>Берётся версия из файла, здешняя — в корзину</translation>
    </message>
    <message>
      <source>The first hit is a heavy one: {what}.</source>
      <translation>Хватает одного попадания: {what}.</translation>
    </message>
    <message>
      <source>The first turn goes to the army “{name}”.</source>
      <translation>Первый ход остаётся за войском «{name}».</translation>
    </message>
    <message>
      <source>The first turn goes to the enemy.</source>
      <translation>Первый ход остаётся за врагом.</translation>
    </message>
    <message>
      <source>The first turn goes to the heroes.</source>
      <translation>Первый ход остаётся за героями.</translation>
    </message>
    <message>
      <source>The foes strike</source>
      <translation>Враг атакует</translation>
    </message>
    <message>
      <source>The foes' turns</source>
      <translation>Ходы врагов</translation>
    </message>
    <message>
      <source>The goal is reached: {name}.</source>
      <translation>Цель достигнута: {name}.</translation>
    </message>
    <message>
      <source>The heroes are beaten.</source>
      <translation>Герои терпят поражение.</translation>
    </message>
    <message>
      <source>The heroes carry their health, XP and loot from one encounter to the next.</source>
      <translation>Здоровье, опыт и добыча героев переходят из одного столкновения в другое.</translation>
    </message>
    <message>
      <source>The heroes hold the field.</source>
      <translation>Поле боя остаётся за героями.</translation>
    </message>
    <message>
      <source>The heroes win.</source>
      <translation>Герои побеждают.</translation>
    </message>
    <message>
      <source>The heroes' army wins the battle.</source>
      <translation>Войско героев выигрывает сражение.</translation>
    </message>
    <message>
      <source>The highest initiative acts first, and ties are rerolled. A sudden attack gives +100 and a stealthy first blow.</source>
      <translation>Первым ходит тот, чья инициатива выше; при ничьей перебрасывают. Внезапное нападение даёт +100 и скрытный первый удар.</translation>
    </message>
    <message>
      <source>The history of “{name}” is damaged. File → Restore a backup may bring it back.</source>
      <translation>История записи «{name}» повреждена. Попробуйте вернуть её из резервной копии в меню «Файл».</translation>
    </message>
    <message>
      <source>The horde breaks at noon. The chieftain's guard turns on its pursuers.</source>
      <translation>К полудню орда бежит. Охрана вожака поворачивает навстречу погоне.</translation>
    </message>
    <message>
      <source>The house rules change.</source>
      <translation>Правила стола меняются.</translation>
    </message>
    <message>
      <source>The import is undone.</source>
      <translation>Импорт отменён.</translation>
    </message>
    <message>
      <source>The innkeeper shouts for the watch.</source>
      <translation>Трактирщик зовёт стражу.</translation>
    </message>
    <message>
      <source>The last action had no rolls or choices to reopen.</source>
      <translation>В последнем действии не было ни бросков, ни выбора.</translation>
    </message>
    <message>
      <source>The last action was not saved, and so was not applied.</source>
      <translation>Последнее действие не сохранилось и потому не применено.</translation>
    </message>
    <message>
      <source>The last recap</source>
      <translation>Пересказ прошлой игры</translation>
    </message>
    <message>
      <source>The list of encounters disagrees with the journal of “{title}”.</source>
      <translation>Список столкновений не сходится с журналом «{title}».</translation>
    </message>
    <message>
      <source>The log has every blow.</source>
      <translation>Все удары — в журнале.</translation>
    </message>
    <message>
      <source>The loot would crumble: every winner is of a higher level.</source>
      <translation>Добыча рассыплется: все победители выше уровнем.</translation>
    </message>
    <message>
      <source>The marsh</source>
      <translation>Болото</translation>
    </message>
    <message>
      <source>The mass battle</source>
      <translation>Массовое сражение</translation>
    </message>
    <message>
      <source>The nearest that was found.</source>
      <translation>Ближе не нашлось.</translation>
    </message>
    <message>
      <source>The notes are for the players too</source>
      <translation>Заметки видны и игрокам</translation>
    </message>
    <message>
      <source>The open question</source>
      <translation>Текущий вопрос</translation>
    </message>
    <message>
      <source>The orc horde</source>
      <translation>Орда орков</translation>
    </message>
    <message>
      <source>The orcs wait in the reeds. Their archer shows himself when the chieftain falls.</source>
      <translation>Орки ждут в камышах. Лучник покажется, когда падёт вожак.</translation>
    </message>
    <message>
      <source>The outpost's garrison</source>
      <translation>Дружина заставы</translation>
    </message>
    <message>
      <source>The pack</source>
      <translation>Стая</translation>
    </message>
    <message>
      <source>The party gets its XP, items and wounds. This can be taken back.</source>
      <translation>Отряд получит ОПТ, вещи и раны. Это можно отозвать.</translation>
    </message>
    <message>
      <source>The party is empty.</source>
      <translation>В отряде никого нет.</translation>
    </message>
    <message>
      <source>The party is empty. Add a hero here, paste your notes or a table, or apply the results of a fight: its heroes join by themselves.</source>
      <translation>Отряд пуст. Добавьте героя, вставьте свои записи или таблицу либо примените итоги боя: его герои войдут в отряд сами.</translation>
    </message>
    <message>
      <source>The party is empty. Add heroes on the Party page.</source>
      <translation>Отряд пуст. Добавьте героев на странице «Отряд».</translation>
    </message>
    <message>
      <source>The party keeps its wounds and losses. This can be taken back.</source>
      <translation>Раны и потери останутся с отрядом. Это можно отозвать.</translation>
    </message>
    <message>
      <source>The party now</source>
      <translation>Отряд сейчас</translation>
    </message>
    <message>
      <source>The party's stash</source>
      <translation>Общий мешок</translation>
    </message>
    <message>
      <source>The picture cannot be read. {cause}</source>
      <translation>Не удаётся прочитать картинку. {cause}</translation>
    </message>
    <message>
      <source>The picture is damaged, and cannot be shown.</source>
      <translation>Картинка повреждена, показать её нельзя.</translation>
    </message>
    <message>
      <source>The picture is too large. The limit is {limit} MB.</source>
      <translation>Картинка слишком большая. Предел — {limit} МБ.</translation>
    </message>
    <message>
      <source>The picture is too large: {width}×{height}. The limit is {limit} megapixels.</source>
      <translation>Картинка слишком большая: {width}×{height}. Предел — {limit} мегапикселей.</translation>
    </message>
    <message>
      <source>The players roll this check: type their dice. Enter again lets the app roll.</source>
      <translation>Эту проверку бросают игроки: впишите их броски. Ещё раз Enter — бросит приложение.</translation>
    </message>
    <message>
      <source>The players will read this, word for word: in their copy and in the recap.</source>
      <translation>Игроки прочтут это слово в слово: в своей копии сводки и в пересказе.</translation>
    </message>
    <message>
      <source>The players' chance to win: {thresholds}, otherwise deadly.</source>
      <translation>Шанс игроков на победу: {thresholds}, иначе смертельно.</translation>
    </message>
    <message>
      <source>The players' screen</source>
      <translation>Экран игроков</translation>
    </message>
    <message>
      <source>The players' screen is blank. F7 brings it back.</source>
      <translation>Экран игроков погашен. F7 включит его снова.</translation>
    </message>
    <message>
      <source>The players' side</source>
      <translation>Сторона игроков</translation>
    </message>
    <message>
      <source>The pool is skill and bonuses, less the penalties for enemy squads and conduct. Each uncancelled 1 is a wound.</source>
      <translation>Пул — это навык и бонусы минус штрафы за отряды врага и поведение. Каждая непогашенная единица — рана.</translation>
    </message>
    <message>
      <source>The present file is kept among the backups, so this can be reversed.</source>
      <translation>Текущий файл останется среди резервных копий, и его можно будет вернуть.</translation>
    </message>
    <message>
      <source>The preview shows pages 1–{shown} of {count}.</source>
      <translation>Показаны страницы 1–{shown} из {count}.</translation>
    </message>
    <message>
      <source>The previous action is not applied yet. Esc goes back to it.</source>
      <translation>Прошлое действие ещё не применено. Esc вернёт к нему.</translation>
    </message>
    <message>
      <source>The printer could not be started, or its file could not be written.</source>
      <translation>Не удалось запустить принтер или записать его файл.</translation>
    </message>
    <message>
      <source>The reaction returns</source>
      <translation>Ответное действие возвращается</translation>
    </message>
    <message>
      <source>The rest</source>
      <translation>Остальное</translation>
    </message>
    <message>
      <source>The results are applied to the party.</source>
      <translation>Итоги применены к отряду.</translation>
    </message>
    <message>
      <source>The results are applied. Take them back before changing this encounter.</source>
      <translation>Итоги применены. Чтобы менять это столкновение, отзовите их.</translation>
    </message>
    <message>
      <source>The results are taken back.</source>
      <translation>Итоги отозваны.</translation>
    </message>
    <message>
      <source>The results have not been applied.</source>
      <translation>Итоги не применялись.</translation>
    </message>
    <message>
      <source>The results of a fight are yet to be applied, and the sheet may include them.</source>
      <translation>Итоги одного боя ещё не применены, а в листе они, возможно, уже учтены.</translation>
    </message>
    <message>
      <source>The results of “{title}” are applied, but their payout does not count.</source>
      <translation>Итоги «{title}» применены, но награда не учтена.</translation>
    </message>
    <message>
      <source>The reward is added to the sheet's figures</source>
      <translation>Награда прибавляется к числам из листа</translation>
    </message>
    <message>
      <source>The same as in “{title}”.</source>
      <translation>Те же, что в столкновении «{title}».</translation>
    </message>
    <message>
      <source>The selected attacks out of turn</source>
      <translation>Выбранный бьёт вне очереди</translation>
    </message>
    <message>
      <source>The selected combatant's side retreats</source>
      <translation>Сторона выбранного отступает</translation>
    </message>
    <message>
      <source>The series ends.</source>
      <translation>Серия обрывается.</translation>
    </message>
    <message>
      <source>The sheet already has “{name}”.</source>
      <translation>В листе уже есть «{name}».</translation>
    </message>
    <message>
      <source>The sheet has no resource named “{name}”.</source>
      <translation>На листе нет ресурса «{name}».</translation>
    </message>
    <message>
      <source>The sheet's figures are taken</source>
      <translation>Берутся числа из листа</translation>
    </message>
    <message>
      <source>The skirmish</source>
      <translation>Бой</translation>
    </message>
    <message>
      <source>The story is the app's again.</source>
      <translation>Рассказ снова составляет программа.</translation>
    </message>
    <message>
      <source>The table is empty, so you will be asked to name each random item.</source>
      <translation>Таблица пуста, поэтому каждый случайный предмет придётся называть самому.</translation>
    </message>
    <message>
      <source>The target has fallen. Who gets “{ability}”?</source>
      <translation>Цель повержена. Кому достанется «{ability}»?</translation>
    </message>
    <message>
      <source>The texts do not say how long dying takes.</source>
      <translation>В текстах не сказано, сколько можно пробыть при смерти.</translation>
    </message>
    <message>
      <source>The texts have neither.</source>
      <translation>В текстах правил этого нет.</translation>
    </message>
    <message>
      <source>The texts have none.</source>
      <translation>В текстах правил кладов нет.</translation>
    </message>
    <message>
      <source>The texts have only stamina, the parry and the counterattack.</source>
      <translation>В текстах есть только ОВ, парирование и контратака.</translation>
    </message>
    <message>
      <source>The texts leave the foes to the GM.</source>
      <translation>По текстам за врагов играет ведущий.</translation>
    </message>
    <message>
      <source>The texts name aggressive actions, checks and extra effects, and describe none.</source>
      <translation>Агрессивные действия, проверки и дополнительные эффекты в правилах упомянуты, но не описаны.</translation>
    </message>
    <message>
      <source>The texts name zombies and minions, and do not say how they are made.</source>
      <translation>Тексты упоминают зомби и прислужников, но не говорят, откуда они берутся.</translation>
    </message>
    <message>
      <source>The tide turns {when}: the army “{name}” pulls ahead for good.</source>
      <translation>Перелом наступает {when}: войско «{name}» окончательно берёт верх.</translation>
    </message>
    <message>
      <source>The tide turns {when}: the enemy pulls ahead for good.</source>
      <translation>Перелом наступает {when}: враг начинает теснить войско героев.</translation>
    </message>
    <message>
      <source>The tide turns {when}: the heroes' army pulls ahead for good.</source>
      <translation>Перелом наступает {when}: войско героев начинает теснить врага.</translation>
    </message>
    <message>
      <source>The tide turns {when}: {deed}, and {who} can barely stand.</source>
      <translation>Перелом наступает {when}: {deed}, и {who} едва держится на ногах.</translation>
    </message>
    <message>
      <source>The tide turns {when}: {what}.</source>
      <translation>Перелом наступает {when}: {what}.</translation>
    </message>
    <message>
      <source>The trained have one reaction: a parry, rolled above the attacker, or a counter to a miss. A failed series loses it.</source>
      <translation>У обученных один ответ: парирование броском выше атаки или контратака на промах. Сорванная серия его отнимает.</translation>
    </message>
    <message>
      <source>The truth comes out: {by} is {who}.</source>
      <translation>Тайна раскрыта: {by} — это {who}.</translation>
    </message>
    <message>
      <source>The turn is drawn.</source>
      <translation>В этом ходу ничья.</translation>
    </message>
    <message>
      <source>The turn is played.</source>
      <translation>Ход сыгран.</translation>
    </message>
    <message>
      <source>The verdict and Compose</source>
      <translation>Оценка и подбор</translation>
    </message>
    <message>
      <source>The verdict is the forecast's, against the party as it is now. Compose aims at the middle of a verdict, never under a 15% chance, and prefers foes that give XP and loot.</source>
      <translation>Оценку даёт прогноз для отряда, каков он сейчас. Подбор целит в середину оценки, не опускается ниже 15% на победу и предпочитает врагов, за которых будут опыт и добыча.</translation>
    </message>
    <message>
      <source>The verdict needs heroes and foes.</source>
      <translation>Для оценки нужны герои и враги.</translation>
    </message>
    <message>
      <source>The very first hit tells: {what}.</source>
      <translation>Первое же попадание оказывается роковым: {what}.</translation>
    </message>
    <message>
      <source>The victors of the day: {names}.</source>
      <translation>Победители этого боя — {names}.</translation>
    </message>
    <message>
      <source>The victory costs them dear: {what}.</source>
      <translation>Победа достаётся дорого: {what}.</translation>
    </message>
    <message>
      <source>The weapon is on the ground.</source>
      <translation>Оружие лежит на земле.</translation>
    </message>
    <message>
      <source>The whole party is here already.</source>
      <translation>Весь отряд уже здесь.</translation>
    </message>
    <message>
      <source>The worksheet “{value}” is not imported: no header was recognised on it.</source>
      <translation>Лист «{value}» не импортируется: на нём не распознан заголовок.</translation>
    </message>
    <message>
      <source>There are no backups of this campaign yet.</source>
      <translation>У этой кампании ещё нет резервных копий.</translation>
    </message>
    <message>
      <source>There are no conditions yet. Add one, and any ability can cause it.</source>
      <translation>Состояний пока нет. Добавьте одно, и его сможет накладывать любая способность.</translation>
    </message>
    <message>
      <source>There are no encounters yet. “druzhina examples” adds some.</source>
      <translation>Столкновений пока нет. Команда «druzhina examples» добавит примеры.</translation>
    </message>
    <message>
      <source>There is already a condition of this name.</source>
      <translation>Состояние с таким названием уже есть.</translation>
    </message>
    <message>
      <source>There is no body to raise.</source>
      <translation>Поднимать некого: мёртвых нет.</translation>
    </message>
    <message>
      <source>There is no encounter {id} in {path}.</source>
      <translation>В файле {path} нет столкновения {id}.</translation>
    </message>
    <message>
      <source>There is no file {path}.</source>
      <translation>Файла {path} нет.</translation>
    </message>
    <message>
      <source>There is no such duel.</source>
      <translation>Такого поединка нет.</translation>
    </message>
    <message>
      <source>There is no “{name}” left to take.</source>
      <translation>Больше не осталось: {name}.</translation>
    </message>
    <message>
      <source>There is nothing to forecast until two hostile sides have someone to fight with.</source>
      <translation>Прогнозировать нечего, пока у двух враждующих сторон нет бойцов.</translation>
    </message>
    <message>
      <source>There is nothing to forecast: an objective is already achieved.</source>
      <translation>Прогнозировать нечего: цель уже достигнута.</translation>
    </message>
    <message>
      <source>There is nothing to import here.</source>
      <translation>Здесь нечего импортировать.</translation>
    </message>
    <message>
      <source>There is nothing to print here.</source>
      <translation>Здесь нечего печатать.</translation>
    </message>
    <message>
      <source>There is nothing to take, in the stash or from a friend.</source>
      <translation>Брать нечего: ни в общем мешке, ни у союзников.</translation>
    </message>
    <message>
      <source>There the fight ends.</source>
      <translation>На этом бой кончается.</translation>
    </message>
    <message>
      <source>There was no file {path}, so a new campaign was created there.</source>
      <translation>Файла {path} не было, поэтому на его месте создана новая кампания.</translation>
    </message>
    <message>
      <source>These are the examples. Nothing that you do here changes your own campaign.</source>
      <translation>Это примеры. Что бы вы здесь ни делали, ваша кампания не изменится.</translation>
    </message>
    <message>
      <source>They are taken back here too</source>
      <translation>Здесь они тоже отзываются</translation>
    </message>
    <message>
      <source>They are undone here too</source>
      <translation>Здесь они тоже отменяются</translation>
    </message>
    <message>
      <source>This encounter: {title}</source>
      <translation>Это столкновение: {title}</translation>
    </message>
    <message>
      <source>This ends the whole encounter</source>
      <translation>На этом столкновение закончится</translation>
    </message>
    <message>
      <source>This file is in an old format or has a password. Save it as XLSX without one.</source>
      <translation>Файл в старом формате или защищён паролем. Сохраните его как XLSX без пароля.</translation>
    </message>
    <message>
      <source>This is an example, so its results stay out of your party. To try them, choose File → Open the examples.</source>
      <translation>Это пример, и его итоги не попадут в ваш отряд. Чтобы их опробовать, выберите Файл → Открыть примеры.</translation>
    </message>
    <message>
      <source>This is for a player: type the die. Alt+Enter lets the app roll.</source>
      <translation>Это решает игрок: введите его кубик. Alt+Enter — бросит приложение.</translation>
    </message>
    <message>
      <source>This kind of file cannot be imported. Use text, Markdown, CSV, TSV, XLSX, ODS or JSON.</source>
      <translation>Такие файлы не импортируются. Подойдут текст, Markdown, CSV, TSV, XLSX, ODS и JSON.</translation>
    </message>
    <message>
      <source>This night</source>
      <translation>Эта игра</translation>
    </message>
    <message>
      <source>This picture is damaged, or is no PNG, JPEG or WebP.</source>
      <translation>Картинка повреждена, или это не PNG, JPEG и не WebP.</translation>
    </message>
    <message>
      <source>This roll gives {low} to {high}, and cannot make {total}.</source>
      <translation>Этот бросок даёт от {low} до {high}, а не {total}.</translation>
    </message>
    <message>
      <source>This rule is switched off in the house rules.</source>
      <translation>В правилах стола это отключено.</translation>
    </message>
    <message>
      <source>This side already has a group named “{name}”.</source>
      <translation>На этой стороне уже есть группа «{name}».</translation>
    </message>
    <message>
      <source>This time the enemy prevails.</source>
      <translation>На этот раз верх одерживает враг.</translation>
    </message>
    <message>
      <source>This time {who} fight the heroes.</source>
      <translation>На этот раз с героями бьются {who}.</translation>
    </message>
    <message>
      <source>This time {who} fights the heroes.</source>
      <translation>На этот раз с героями бьётся {who}.</translation>
    </message>
    <message>
      <source>This turn</source>
      <translation>В этом ходу</translation>
    </message>
    <message>
      <source>Tick what goes into the packet.</source>
      <translation>Отметьте, что положить в папку.</translation>
    </message>
    <message>
      <source>Tie, reroll: {rolls}.</source>
      <translation>Ничья, переброс: {rolls}.</translation>
    </message>
    <message>
      <source>Tim</source>
      <translation>Тим</translation>
    </message>
    <message>
      <source>Tim the squire</source>
      <translation>Оруженосец Тим</translation>
    </message>
    <message>
      <source>Time has run out.</source>
      <translation>Время вышло.</translation>
    </message>
    <message>
      <source>Times down</source>
      <translation>Падения</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Название</translation>
    </message>
    <message>
      <source>To arms!</source>
      <translation>К бою!</translation>
    </message>
    <message>
      <source>To army</source>
      <translation>Армии</translation>
    </message>
    <message>
      <source>To be continued.</source>
      <translation>Продолжение следует.</translation>
    </message>
    <message>
      <source>To decide otherwise, import the file in the window.</source>
      <translation>Чтобы решить иначе, импортируйте файл в окне приложения.</translation>
    </message>
    <message>
      <source>To each</source>
      <translation>Каждому</translation>
    </message>
    <message>
      <source>To make a portrait, drop the picture on a creature's row or token.</source>
      <translation>Чтобы сделать портрет, перетащите картинку на строку или жетон существа.</translation>
    </message>
    <message>
      <source>To read physical dice, type what they show here.</source>
      <translation>Если бросаете настоящие кубики, введите здесь, что на них выпало.</translation>
    </message>
    <message>
      <source>To roll: {name}</source>
      <translation>Бросает {name}</translation>
    </message>
    <message>
      <source>To the battle</source>
      <translation>К сражению</translation>
    </message>
    <message>
      <source>To the duel</source>
      <translation>К поединку</translation>
    </message>
    <message>
      <source>Token: choose an icon, or drop a portrait here</source>
      <translation>Жетон: выберите значок или перетащите сюда портрет</translation>
    </message>
    <message>
      <source>Tonight's packet</source>
      <translation>Папка к игре</translation>
    </message>
    <message>
      <source>Tonight's packet…</source>
      <translation>Папка к игре…</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Итого</translation>
    </message>
    <message>
      <source>Total, rounded down</source>
      <translation>Итого, округл. вниз</translation>
    </message>
    <message>
      <source>Trained</source>
      <translation>Выучка</translation>
    </message>
    <message>
      <source>Trash</source>
      <translation>Корзина</translation>
    </message>
    <message>
      <source>Treasure</source>
      <translation>Клад</translation>
    </message>
    <message>
      <source>Treasure and what captives carry never crumble, and give no XP. An even split leaves the rest to the stash.</source>
      <translation>Клад и вещи пленных не рассыпаются и не дают опыта. При дележе поровну остаток идёт в общий мешок.</translation>
    </message>
    <message>
      <source>Treasure that nobody carries. It is offered in the results.</source>
      <translation>Клад: добыча, которой ни у кого нет при себе. Она появится в итогах.</translation>
    </message>
    <message>
      <source>Treasure: {items}.</source>
      <translation>Клад: {items}.</translation>
    </message>
    <message>
      <source>Try an example</source>
      <translation>Попробуйте пример</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Ход</translation>
    </message>
    <message>
      <source>Turn after turn, until a player must decide.</source>
      <translation>Ход за ходом, пока не понадобится решение игрока.</translation>
    </message>
    <message>
      <source>Turn resumes: {name}</source>
      <translation>Ход продолжается: {name}</translation>
    </message>
    <message>
      <source>Turn won: {army}.</source>
      <translation>Победа в этом ходу: {army}.</translation>
    </message>
    <message>
      <source>Turn: {name}</source>
      <translation>Ход: {name}</translation>
    </message>
    <message>
      <source>Turns</source>
      <translation>Ходов</translation>
    </message>
    <message>
      <source>Turns won</source>
      <translation>Выиграно ходов</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Тип</translation>
    </message>
    <message>
      <source>Type 12 to set it, −5 or +5 to change it, 12/20 to set the maximum too.</source>
      <translation>12 — задать значение, −5 или +5 — изменить, 12/20 — задать вместе с максимумом.</translation>
    </message>
    <message>
      <source>Type a few words, or press Esc.</source>
      <translation>Напишите пару слов или нажмите Esc.</translation>
    </message>
    <message>
      <source>Type a name.</source>
      <translation>Введите имя.</translation>
    </message>
    <message>
      <source>Type a name…</source>
      <translation>Ввести название…</translation>
    </message>
    <message>
      <source>Type a number or dice, such as 2d6+3.</source>
      <translation>Введите число или кубики, например 2к6+3.</translation>
    </message>
    <message>
      <source>Type of damage</source>
      <translation>Тип урона</translation>
    </message>
    <message>
      <source>Type the players' dice down the column, or here in order. ↓ skips one. The app rolls the blanks.</source>
      <translation>Впишите броски игроков в столбец или сюда по порядку. ↓ — пропустить. За остальных бросит приложение.</translation>
    </message>
    <message>
      <source>Type the skill dice and the armour, as 7 5: a pair for each, or one for all.</source>
      <translation>Введите кубики навыка и броню, например 7 5: по паре на каждого или одну на всех.</translation>
    </message>
    <message>
      <source>Undated</source>
      <translation>Без даты</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Undo all that came after</source>
      <translation>Отменить всё, что было после</translation>
    </message>
    <message>
      <source>Undo the import of {name}? Encounters that it brought go too; nothing that you have played since is lost.</source>
      <translation>Отменить импорт {name}? Добавленные им столкновения тоже будут убраны; сыгранное после него не пропадёт.</translation>
    </message>
    <message>
      <source>Undo the last import</source>
      <translation>Отменить последний импорт</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>Отменено</translation>
    </message>
    <message>
      <source>Undone in the file: {name}.</source>
      <translation>В файле отменено: {name}.</translation>
    </message>
    <message>
      <source>Unfold or fold those who are out</source>
      <translation>Развернуть или свернуть выбывших</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>Части</translation>
    </message>
    <message>
      <source>Units: name, heads, piercing</source>
      <translation>Части: число, бронебойность</translation>
    </message>
    <message>
      <source>Update them</source>
      <translation>Обновить их</translation>
    </message>
    <message>
      <source>Updated in the party: {names}.</source>
      <translation>Обновлено в отряде: {names}.</translation>
    </message>
    <message>
      <source>Upgrading the campaign for this version of Druzhina.
If you cancel, it stays as it was.</source>
      <translation>Кампания обновляется для этой версии Дружины.
Если отменить, она останется как была.</translation>
    </message>
    <message>
      <source>Upgrading {path} for this version of Druzhina…</source>
      <translation>Файл {path} обновляется для этой версии Дружины…</translation>
    </message>
    <message>
      <source>Use an ability</source>
      <translation>Применить способность</translation>
    </message>
    <message>
      <source>Use an ability, or choose an option</source>
      <translation>Применить способность или выбрать вариант</translation>
    </message>
    <message>
      <source>Used up or lost: {items}</source>
      <translation>Истрачено и потеряно: {items}</translation>
    </message>
    <message>
      <source>Uses</source>
      <translation>Применений</translation>
    </message>
    <message>
      <source>Uses spent</source>
      <translation>Истрачено применений</translation>
    </message>
    <message>
      <source>Uses up an item</source>
      <translation>Тратит предмет</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Значение</translation>
    </message>
    <message>
      <source>Vesta</source>
      <translation>Веста</translation>
    </message>
    <message>
      <source>Victory</source>
      <translation>Победа</translation>
    </message>
    <message>
      <source>Victory: {sides}</source>
      <translation>Победа: {sides}</translation>
    </message>
    <message>
      <source>Victory: {sides}.</source>
      <translation>Победа: {sides}.</translation>
    </message>
    <message>
      <source>Victory: {side}</source>
      <translation>Победа: {side}</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Вид</translation>
    </message>
    <message>
      <source>Vulnerable to</source>
      <translation>Уязвимость</translation>
    </message>
    <message>
      <source>Vulnerable: double damage</source>
      <translation>Уязвимость: двойной урон</translation>
    </message>
    <message>
      <source>Wait</source>
      <translation>Ждать</translation>
    </message>
    <message>
      <source>Warg</source>
      <translation>Варг</translation>
    </message>
    <message>
      <source>Warn if conduct leaves fewer dice than</source>
      <translation>Предупреждать, если кубиков меньше</translation>
    </message>
    <message>
      <source>Weapon</source>
      <translation>Оружие</translation>
    </message>
    <message>
      <source>Welcome to Druzhina</source>
      <translation>Добро пожаловать в Дружину</translation>
    </message>
    <message>
      <source>What becomes of the dying?</source>
      <translation>Что будет с умирающими?</translation>
    </message>
    <message>
      <source>What does the critical hit do?</source>
      <translation>Что даёт критический удар?</translation>
    </message>
    <message>
      <source>What ends</source>
      <translation>Что завершить</translation>
    </message>
    <message>
      <source>What goes wrong?</source>
      <translation>Что пошло не так?</translation>
    </message>
    <message>
      <source>What happened</source>
      <translation>Что произошло</translation>
    </message>
    <message>
      <source>What happens</source>
      <translation>Что происходит</translation>
    </message>
    <message>
      <source>What is left</source>
      <translation>Осталось</translation>
    </message>
    <message>
      <source>What is the extra effect?</source>
      <translation>Какой дополнительный эффект?</translation>
    </message>
    <message>
      <source>What it does</source>
      <translation>Что делает</translation>
    </message>
    <message>
      <source>What should it have been? The difference is applied now.</source>
      <translation>Сколько должно было быть? Разница учтётся сейчас.</translation>
    </message>
    <message>
      <source>What should the log say?</source>
      <translation>Что записать в журнал?</translation>
    </message>
    <message>
      <source>What the import changes</source>
      <translation>Что изменит импорт</translation>
    </message>
    <message>
      <source>What the table holds</source>
      <translation>Что в таблице</translation>
    </message>
    <message>
      <source>What to forecast</source>
      <translation>Что прогнозировать</translation>
    </message>
    <message>
      <source>What to print</source>
      <translation>Что печатать</translation>
    </message>
    <message>
      <source>What, and from where</source>
      <translation>Что и откуда</translation>
    </message>
    <message>
      <source>Whatever fits leaves the party less than a 15% chance. Weaker foes are needed.</source>
      <translation>С любым из подходящих у отряда меньше 15% на победу. Нужны враги послабее.</translation>
    </message>
    <message>
      <source>Whatever you delete waits here, for as long as you like.</source>
      <translation>Всё удалённое хранится здесь сколько угодно.</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Когда</translation>
    </message>
    <message>
      <source>When it is used</source>
      <translation>Когда действует</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>Где</translation>
    </message>
    <message>
      <source>Where to</source>
      <translation>Куда</translation>
    </message>
    <message>
      <source>Which bodyguard takes the blow?</source>
      <translation>Кто из телохранителей принимает удар?</translation>
    </message>
    <message>
      <source>Who</source>
      <translation>Кто</translation>
    </message>
    <message>
      <source>Who carries what</source>
      <translation>У кого что с собой</translation>
    </message>
    <message>
      <source>Who else</source>
      <translation>Кто ещё</translation>
    </message>
    <message>
      <source>Who fights</source>
      <translation>Кто бьётся</translation>
    </message>
    <message>
      <source>Who has it</source>
      <translation>У кого</translation>
    </message>
    <message>
      <source>Who has what</source>
      <translation>У кого что</translation>
    </message>
    <message>
      <source>Who plays them</source>
      <translation>Кто играет</translation>
    </message>
    <message>
      <source>Who starts it</source>
      <translation>Кто начинает</translation>
    </message>
    <message>
      <source>Whoever joins the fight may lower their initiative to act at once. The interrupted turn goes on afterwards.</source>
      <translation>Вступивший в бой может снизить инициативу и сделать ход сразу. Прерванный ход потом продолжится.</translation>
    </message>
    <message>
      <source>Whose</source>
      <translation>Чья</translation>
    </message>
    <message>
      <source>Whose chronicle</source>
      <translation>Чья летопись</translation>
    </message>
    <message>
      <source>Whose rules</source>
      <translation>Чьи правила</translation>
    </message>
    <message>
      <source>Whose turn</source>
      <translation>Чей ход</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>Причина</translation>
    </message>
    <message>
      <source>Will not stay in the party, and their share of the loot goes with them: {names}.</source>
      <translation>В отряде не останутся и унесут свою долю добычи: {names}.</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Победитель</translation>
    </message>
    <message>
      <source>Winners</source>
      <translation>Победители</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Победа</translation>
    </message>
    <message>
      <source>Wins (95% interval)</source>
      <translation>Победа (инт. 95%)</translation>
    </message>
    <message>
      <source>With the log</source>
      <translation>С журналом</translation>
    </message>
    <message>
      <source>With these answers, nothing changes.</source>
      <translation>При таких ответах ничего не изменится.</translation>
    </message>
    <message>
      <source>Worksheet</source>
      <translation>Лист книги</translation>
    </message>
    <message>
      <source>Worst wound</source>
      <translation>Макс. рана</translation>
    </message>
    <message>
      <source>Would earn no XP: every foe is of a lower level.</source>
      <translation>Не получит ОПТ: все враги ниже уровнем.</translation>
    </message>
    <message>
      <source>Wound</source>
      <translation>Рана</translation>
    </message>
    <message>
      <source>Wound or effect</source>
      <translation>Рана или эффект</translation>
    </message>
    <message>
      <source>Wound points per die lost in a mass battle</source>
      <translation>Очков ран на −1К в сражении</translation>
    </message>
    <message>
      <source>Wound points per −1 to attacks, parries and checks</source>
      <translation>Очков ран на −1 к атакам, парированию, проверкам</translation>
    </message>
    <message>
      <source>Wounds</source>
      <translation>Раны</translation>
    </message>
    <message>
      <source>Wounds and effects</source>
      <translation>Раны и эффекты</translation>
    </message>
    <message>
      <source>Wounds and rest</source>
      <translation>Раны и отдых</translation>
    </message>
    <message>
      <source>Wounds and the sheet</source>
      <translation>Раны и лист</translation>
    </message>
    <message>
      <source>Wounds ease: {names}.</source>
      <translation>Раны затягиваются: {names}.</translation>
    </message>
    <message>
      <source>Wounds give no penalty to rolls.</source>
      <translation>Раны не дают штрафа к броскам.</translation>
    </message>
    <message>
      <source>Wounds heal: {names}.</source>
      <translation>Раны заживают: {names}.</translation>
    </message>
    <message>
      <source>Write a cue</source>
      <translation>Добавить событие</translation>
    </message>
    <message>
      <source>Write an entry</source>
      <translation>Новая запись</translation>
    </message>
    <message>
      <source>Write in the chronicle</source>
      <translation>Записать в летопись</translation>
    </message>
    <message>
      <source>Write the objective</source>
      <translation>Записать цель</translation>
    </message>
    <message>
      <source>Write the shortfalls off</source>
      <translation>Списать недостачу</translation>
    </message>
    <message>
      <source>Wrong number of dice: {given} typed, {needed} needed.</source>
      <translation>Не то число кубиков: введено {given}, нужно {needed}.</translation>
    </message>
    <message>
      <source>XML and web pages cannot be imported. Copy the stat block as text from where it is shown, and paste that.</source>
      <translation>XML и веб-страницы не импортируются. Скопируйте статблок как текст оттуда, где он показан, и вставьте его.</translation>
    </message>
    <message>
      <source>XP</source>
      <translation>ОПТ</translation>
    </message>
    <message>
      <source>XP / next level</source>
      <translation>ОПТ / нужно</translation>
    </message>
    <message>
      <source>XP and loot</source>
      <translation>Опыт и добыча</translation>
    </message>
    <message>
      <source>XP awarded: {total}</source>
      <translation>Выдано ОПТ: {total}</translation>
    </message>
    <message>
      <source>XP earned</source>
      <translation>Получено ОПТ</translation>
    </message>
    <message>
      <source>XP for a victim of lower level</source>
      <translation>ОПТ за убитого меньшего уровня</translation>
    </message>
    <message>
      <source>XP for each level</source>
      <translation>Опыт для каждого уровня</translation>
    </message>
    <message>
      <source>XP for levels 2, 3, 4…</source>
      <translation>Опыт для уровней 2, 3, 4…</translation>
    </message>
    <message>
      <source>XP is lost: {names}</source>
      <translation>опыт пропадёт: {names}</translation>
    </message>
    <message>
      <source>XP outside a fight</source>
      <translation>Опыт вне боя</translation>
    </message>
    <message>
      <source>XP value</source>
      <translation>Даёт ОПТ</translation>
    </message>
    <message>
      <source>XP: {awarded} awarded + {lost} lost = {total}</source>
      <translation>ОПТ: выдано {awarded} + пропало {lost} = {total}</translation>
    </message>
    <message>
      <source>Yet {who} gets up again.</source>
      <translation>И всё же {who} снова поднимается.</translation>
    </message>
    <message>
      <source>Your own dice</source>
      <translation>Свои кубики</translation>
    </message>
    <message>
      <source>Your own story is held back: it names someone who is now a secret, or the fight has since had another outcome. Mend it and save it again.</source>
      <translation>Ваш рассказ пока скрыт: в нём есть имя, которое стало тайной, или у боя теперь другой исход. Поправьте его и сохраните заново.</translation>
    </message>
    <message>
      <source>Yours to decide</source>
      <translation>Решать вам</translation>
    </message>
    <message>
      <source>Zhdan</source>
      <translation>Ждан</translation>
    </message>
    <message>
      <source>Zombies</source>
      <translation>Зомби</translation>
    </message>
    <message>
      <source>Zombies: the party keeps those that are ticked</source>
      <translation>Зомби: отмеченные останутся в отряде</translation>
    </message>
    <message>
      <source>a .pdf, .html, .md or .txt file</source>
      <translation>файл .pdf, .html, .md или .txt</translation>
    </message>
    <message>
      <source>a blow of {n}</source>
      <translation>удар на {n}</translation>
    </message>
    <message>
      <source>a blow parried</source>
      <translation>отбитый удар</translation>
    </message>
    <message>
      <source>a blow taken for another</source>
      <translation>чужой удар — на себя</translation>
    </message>
    <message>
      <source>a condition that this character is immune to</source>
      <translation>у персонажа иммунитет к этому состоянию</translation>
    </message>
    <message>
      <source>a critical hit</source>
      <translation>критический удар</translation>
    </message>
    <message>
      <source>a crushing blow</source>
      <translation>сокрушительный удар</translation>
    </message>
    <message>
      <source>a duel won</source>
      <translation>победа в поединке</translation>
    </message>
    <message>
      <source>a feat before the army</source>
      <translation>подвиг на глазах у войска</translation>
    </message>
    <message>
      <source>a few letters: poi, stu…</source>
      <translation>пара букв: отр, огл…</translation>
    </message>
    <message>
      <source>a foe brought down</source>
      <translation>поверженный враг</translation>
    </message>
    <message>
      <source>a hero falls: {chance}</source>
      <translation>герой падёт: {chance}</translation>
    </message>
    <message>
      <source>a mortal wound, dead</source>
      <translation>смертельное ранение, гибель</translation>
    </message>
    <message>
      <source>a namesake</source>
      <translation>тёзка</translation>
    </message>
    <message>
      <source>a new one</source>
      <translation>новое</translation>
    </message>
    <message>
      <source>a new wound</source>
      <translation>новая рана</translation>
    </message>
    <message>
      <source>a place in the line</source>
      <translation>место в строю</translation>
    </message>
    <message>
      <source>a second roll in one battle turn</source>
      <translation>второй бросок за один ход сражения</translation>
    </message>
    <message>
      <source>a side has left the field</source>
      <translation>сторона покинула поле боя</translation>
    </message>
    <message>
      <source>a side is destroyed</source>
      <translation>сторона уничтожена</translation>
    </message>
    <message>
      <source>a spectacular miss</source>
      <translation>незабываемый промах</translation>
    </message>
    <message>
      <source>a wound — {wounds}</source>
      <translation>рана — {wounds}</translation>
    </message>
    <message>
      <source>ability</source>
      <translation>способность</translation>
    </message>
    <message>
      <source>act between turns</source>
      <translation>вмешиваться между ходами</translation>
    </message>
    <message>
      <source>act together</source>
      <translation>ходят вместе</translation>
    </message>
    <message>
      <source>acting between turns more than once after a turn, or after their own</source>
      <translation>второе действие между ходами подряд или сразу после своего хода</translation>
    </message>
    <message>
      <source>acting out of turn</source>
      <translation>действие не в свой ход</translation>
    </message>
    <message>
      <source>acting while out of the fight</source>
      <translation>действие после выхода из боя</translation>
    </message>
    <message>
      <source>active</source>
      <translation>в строю</translation>
    </message>
    <message>
      <source>acts now</source>
      <translation>ходит</translation>
    </message>
    <message>
      <source>add the examples to the campaign</source>
      <translation>добавить примеры в кампанию</translation>
    </message>
    <message>
      <source>add the round-by-round log</source>
      <translation>добавить журнал по раундам</translation>
    </message>
    <message>
      <source>adding the party</source>
      <translation>добавление отряда</translation>
    </message>
    <message>
      <source>addition</source>
      <translation>добавление</translation>
    </message>
    <message>
      <source>advantage</source>
      <translation>преимущество</translation>
    </message>
    <message>
      <source>after that</source>
      <translation>после этого</translation>
    </message>
    <message>
      <source>aid out of thin air</source>
      <translation>подмога из ниоткуда</translation>
    </message>
    <message>
      <source>ally</source>
      <translation>союзник</translation>
    </message>
    <message>
      <source>also</source>
      <translation>ещё</translation>
    </message>
    <message>
      <source>always counterattack</source>
      <translation>всегда контратаковать</translation>
    </message>
    <message>
      <source>always parry</source>
      <translation>всегда парировать</translation>
    </message>
    <message>
      <source>ambush</source>
      <translation>внезапность</translation>
    </message>
    <message>
      <source>an area catches {n}</source>
      <translation>область задевает {n}</translation>
    </message>
    <message>
      <source>an import rolls no dice, so “{value}” is taken as its average, {used}.</source>
      <translation>при импорте кубики не бросаются, поэтому вместо «{value}» взято среднее: {used}.</translation>
    </message>
    <message>
      <source>an objective is achieved</source>
      <translation>цель достигнута</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>и ещё {n}</translation>
    </message>
    <message>
      <source>another column already gives “{field}”, so this one goes to the notes.</source>
      <translation>поле «{field}» уже взято из другого столбца, а этот попадёт в заметки.</translation>
    </message>
    <message>
      <source>another foe</source>
      <translation>ещё один враг</translation>
    </message>
    <message>
      <source>another table seems to start here, but its rows are read by the first header.</source>
      <translation>похоже, здесь начинается другая таблица, но её строки прочитаны по первому заголовку.</translation>
    </message>
    <message>
      <source>answer ({action})</source>
      <translation>ответ ({action})</translation>
    </message>
    <message>
      <source>answer to a cue</source>
      <translation>ответ на событие</translation>
    </message>
    <message>
      <source>any reaction</source>
      <translation>любой ответ</translation>
    </message>
    <message>
      <source>applying the results</source>
      <translation>применение итогов</translation>
    </message>
    <message>
      <source>archers</source>
      <translation>лучники</translation>
    </message>
    <message>
      <source>area</source>
      <translation>по области</translation>
    </message>
    <message>
      <source>argument {name}: expected one argument</source>
      <translation>{name}: нужно одно значение</translation>
    </message>
    <message>
      <source>argument {name}: ignored explicit argument {value}</source>
      <translation>{name}: лишнее значение {value}</translation>
    </message>
    <message>
      <source>argument {name}: invalid choice: {value} (choose from {choices})</source>
      <translation>{name}: нет варианта {value} (есть {choices})</translation>
    </message>
    <message>
      <source>argument {name}: invalid int value: {value}</source>
      <translation>{name}: не подходит значение {value}</translation>
    </message>
    <message>
      <source>arm</source>
      <translation>рука</translation>
    </message>
    <message>
      <source>armies' roll</source>
      <translation>бросок армий</translation>
    </message>
    <message>
      <source>armour that holds</source>
      <translation>доспех держит удар</translation>
    </message>
    <message>
      <source>armour {armour} against piercing {piercing}</source>
      <translation>броня {armour} против бронебойности {piercing}</translation>
    </message>
    <message>
      <source>armour {armour} against {piercing} → {dice} at {target}+, wound up to {maximum}</source>
      <translation>броня {armour} против {piercing} → {dice} на {target}+, ранение до {maximum}</translation>
    </message>
    <message>
      <source>arrows</source>
      <translation>стрелы</translation>
    </message>
    <message>
      <source>as 7 5</source>
      <translation>например 7 5</translation>
    </message>
    <message>
      <source>as 7 5; 6 4, or one pair for all</source>
      <translation>например 7 5; 6 4 или одна пара на всех</translation>
    </message>
    <message>
      <source>as a reaction</source>
      <translation>в ответ на удар</translation>
    </message>
    <message>
      <source>as “{name}”</source>
      <translation>как «{name}»</translation>
    </message>
    <message>
      <source>ask each time</source>
      <translation>спрашивать каждый раз</translation>
    </message>
    <message>
      <source>ask me</source>
      <translation>спрашивать</translation>
    </message>
    <message>
      <source>at half health</source>
      <translation>на половине здоровья</translation>
    </message>
    <message>
      <source>at least {n}: {chance}</source>
      <translation>не меньше {n}: {chance}</translation>
    </message>
    <message>
      <source>at the start of a battle turn</source>
      <translation>в начале хода сражения</translation>
    </message>
    <message>
      <source>at the start of a round</source>
      <translation>в начале раунда</translation>
    </message>
    <message>
      <source>attack</source>
      <translation>атака</translation>
    </message>
    <message>
      <source>attack roll</source>
      <translation>бросок атаки</translation>
    </message>
    <message>
      <source>attacked while out of the fight</source>
      <translation>атака по выбывшему из боя</translation>
    </message>
    <message>
      <source>attackers: {advantage}</source>
      <translation>у атакующих: {advantage}</translation>
    </message>
    <message>
      <source>awaits the roll</source>
      <translation>ждёт броска</translation>
    </message>
    <message>
      <source>axe</source>
      <translation>топор</translation>
    </message>
    <message>
      <source>axemen</source>
      <translation>секирщики</translation>
    </message>
    <message>
      <source>back on their feet</source>
      <translation>снова на ногах</translation>
    </message>
    <message>
      <source>bad luck, and no giving up</source>
      <translation>упорство наперекор кубикам</translation>
    </message>
    <message>
      <source>battle roll</source>
      <translation>бросок в сражении</translation>
    </message>
    <message>
      <source>before a restore, an upgrade or a reload</source>
      <translation>перед заменой или обновлением файла</translation>
    </message>
    <message>
      <source>between them</source>
      <translation>на всех</translation>
    </message>
    <message>
      <source>between turns</source>
      <translation>между ходами</translation>
    </message>
    <message>
      <source>bite</source>
      <translation>укус</translation>
    </message>
    <message>
      <source>blow {blow} of {length}</source>
      <translation>удар {blow} из {length}</translation>
    </message>
    <message>
      <source>bodyguards' fates</source>
      <translation>судьба телохранителей</translation>
    </message>
    <message>
      <source>bonus</source>
      <translation>бонус</translation>
    </message>
    <message>
      <source>bonus for the duel</source>
      <translation>бонус за поединок</translation>
    </message>
    <message>
      <source>both a personal turn and a battle roll in one round</source>
      <translation>и личный ход, и бросок в сражении за один раунд</translation>
    </message>
    <message>
      <source>both dice, or Enter</source>
      <translation>оба кубика или Enter</translation>
    </message>
    <message>
      <source>bow</source>
      <translation>лук</translation>
    </message>
    <message>
      <source>break the idol</source>
      <translation>разбить идола</translation>
    </message>
    <message>
      <source>brought by a cue: {names}</source>
      <translation>вступят по событию: {names}</translation>
    </message>
    <message>
      <source>by a cue</source>
      <translation>по событию</translation>
    </message>
    <message>
      <source>by hand</source>
      <translation>вручную</translation>
    </message>
    <message>
      <source>by the GM</source>
      <translation>решение ведущего</translation>
    </message>
    <message>
      <source>by the die</source>
      <translation>по броску</translation>
    </message>
    <message>
      <source>cancellation ({action})</source>
      <translation>отказ ({action})</translation>
    </message>
    <message>
      <source>cannot guard</source>
      <translation>не может охранять</translation>
    </message>
    <message>
      <source>cannot read “{value}”. It stays as the ability's text.</source>
      <translation>не удаётся прочитать «{value}». Это останется текстом способности.</translation>
    </message>
    <message>
      <source>cannot read “{value}”. The text goes to the notes.</source>
      <translation>не удаётся прочитать «{value}». Текст попадёт в заметки.</translation>
    </message>
    <message>
      <source>cannot read “{value}”. Using {used}.</source>
      <translation>не удаётся прочитать «{value}». Взято {used}.</translation>
    </message>
    <message>
      <source>captured</source>
      <translation>в плену</translation>
    </message>
    <message>
      <source>chance to win: {side}</source>
      <translation>шанс на победу: {side}</translation>
    </message>
    <message>
      <source>change ({action})</source>
      <translation>изменение ({action})</translation>
    </message>
    <message>
      <source>change of a bodyguard</source>
      <translation>правка телохранителя</translation>
    </message>
    <message>
      <source>change of a game night</source>
      <translation>правка игры</translation>
    </message>
    <message>
      <source>change of a resource</source>
      <translation>изменение ресурса</translation>
    </message>
    <message>
      <source>change of a side</source>
      <translation>правка стороны</translation>
    </message>
    <message>
      <source>change of an army</source>
      <translation>правка армии</translation>
    </message>
    <message>
      <source>change of initiative</source>
      <translation>правка инициативы</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>изменено</translation>
    </message>
    <message>
      <source>changes to the sheet</source>
      <translation>правки в листе</translation>
    </message>
    <message>
      <source>charm</source>
      <translation>чары</translation>
    </message>
    <message>
      <source>check</source>
      <translation>проверка</translation>
    </message>
    <message>
      <source>check: {text}</source>
      <translation>проверьте: {text}</translation>
    </message>
    <message>
      <source>chest</source>
      <translation>сундук</translation>
    </message>
    <message>
      <source>choice of changes to keep</source>
      <translation>выбор правок листа</translation>
    </message>
    <message>
      <source>choice of victims</source>
      <translation>выбор убитых</translation>
    </message>
    <message>
      <source>choice of winners</source>
      <translation>выбор победителей</translation>
    </message>
    <message>
      <source>choice of zombies to keep</source>
      <translation>выбор зомби для отряда</translation>
    </message>
    <message>
      <source>closing a loose end</source>
      <translation>закрытие истории</translation>
    </message>
    <message>
      <source>column “{column}”</source>
      <translation>столбец «{column}»</translation>
    </message>
    <message>
      <source>commands</source>
      <translation>команды</translation>
    </message>
    <message>
      <source>compose an encounter for the party, and save it</source>
      <translation>подобрать столкновение для отряда и сохранить его</translation>
    </message>
    <message>
      <source>conduct</source>
      <translation>поведение</translation>
    </message>
    <message>
      <source>correction</source>
      <translation>исправление</translation>
    </message>
    <message>
      <source>counterattack</source>
      <translation>контратака</translation>
    </message>
    <message>
      <source>counters</source>
      <translation>контратакует</translation>
    </message>
    <message>
      <source>creature</source>
      <translation>существо</translation>
    </message>
    <message>
      <source>critical</source>
      <translation>критическое</translation>
    </message>
    <message>
      <source>critical failure</source>
      <translation>критический провал</translation>
    </message>
    <message>
      <source>critical hit</source>
      <translation>критический удар</translation>
    </message>
    <message>
      <source>critical success</source>
      <translation>критический успех</translation>
    </message>
    <message>
      <source>crumbles: every winner is above level {level}</source>
      <translation>рассыпается: все победители выше уровня {level}</translation>
    </message>
    <message>
      <source>cue</source>
      <translation>событие</translation>
    </message>
    <message>
      <source>dagger</source>
      <translation>кинжал</translation>
    </message>
    <message>
      <source>damage</source>
      <translation>урон</translation>
    </message>
    <message>
      <source>day.month.year</source>
      <translation>день.месяц.год</translation>
    </message>
    <message>
      <source>dead</source>
      <translation>гибель</translation>
    </message>
    <message>
      <source>dead, and the body may be missing</source>
      <translation>гибель, тело могут не найти</translation>
    </message>
    <message>
      <source>dead, may return</source>
      <translation>гибель не навсегда</translation>
    </message>
    <message>
      <source>deadly</source>
      <translation>смертельно</translation>
    </message>
    <message>
      <source>deed</source>
      <translation>деяние</translation>
    </message>
    <message>
      <source>deflected</source>
      <translation>удар отражён</translation>
    </message>
    <message>
      <source>delay</source>
      <translation>отложенный ход</translation>
    </message>
    <message>
      <source>delaying a turn that is already used</source>
      <translation>попытка отложить уже потраченный ход</translation>
    </message>
    <message>
      <source>dice</source>
      <translation>кубики</translation>
    </message>
    <message>
      <source>die after some rounds</source>
      <translation>гибнут со временем</translation>
    </message>
    <message>
      <source>dies</source>
      <translation>гибнет</translation>
    </message>
    <message>
      <source>dies, may return</source>
      <translation>гибнет, может вернуться</translation>
    </message>
    <message>
      <source>disadvantage</source>
      <translation>помеха</translation>
    </message>
    <message>
      <source>down, and up again</source>
      <translation>упасть и снова подняться</translation>
    </message>
    <message>
      <source>drawing first blood</source>
      <translation>первая кровь</translation>
    </message>
    <message>
      <source>dropped weapon</source>
      <translation>оружие выпало</translation>
    </message>
    <message>
      <source>druzhina FILE opens that campaign in the window.</source>
      <translation>druzhina ФАЙЛ открывает эту кампанию в окне.</translation>
    </message>
    <message>
      <source>due a level</source>
      <translation>новый уровень</translation>
    </message>
    <message>
      <source>duel won</source>
      <translation>за поединок</translation>
    </message>
    <message>
      <source>duplicate</source>
      <translation>повтор</translation>
    </message>
    <message>
      <source>dying</source>
      <translation>при смерти</translation>
    </message>
    <message numerus="yes">
      <source>dying for {n} rounds</source>
      <translation>
        <numerusform>при смерти уже {n} раунд</numerusform>
        <numerusform>при смерти уже {n} раунда</numerusform>
        <numerusform>при смерти уже {n} раундов</numerusform>
      </translation>
    </message>
    <message>
      <source>each</source>
      <translation>каждому</translation>
    </message>
    <message>
      <source>each round</source>
      <translation>каждый раунд</translation>
    </message>
    <message>
      <source>each round, at an initiative</source>
      <translation>каждый раунд, на инициативе</translation>
    </message>
    <message>
      <source>ease by {n}</source>
      <translation>легче на {n}</translation>
    </message>
    <message>
      <source>easy</source>
      <translation>легко</translation>
    </message>
    <message>
      <source>edit</source>
      <translation>правка</translation>
    </message>
    <message>
      <source>effect</source>
      <translation>эффект</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>восемь</translation>
    </message>
    <message>
      <source>encounter</source>
      <translation>столкновение</translation>
    </message>
    <message>
      <source>encounters: {encounters}, party: {party}, bestiary: {bestiary}</source>
      <translation>столкновений: {encounters}, отряд: {party}, бестиарий: {bestiary}</translation>
    </message>
    <message>
      <source>end of the battle</source>
      <translation>конец сражения</translation>
    </message>
    <message>
      <source>end of the duel</source>
      <translation>конец поединка</translation>
    </message>
    <message>
      <source>end of the fight</source>
      <translation>конец боя</translation>
    </message>
    <message>
      <source>ends of a turn</source>
      <translation>до конца хода</translation>
    </message>
    <message>
      <source>ends {condition}</source>
      <translation>снимает «{condition}»</translation>
    </message>
    <message>
      <source>enemy squads</source>
      <translation>отряды врага</translation>
    </message>
    <message>
      <source>entry in the chronicle</source>
      <translation>запись в летописи</translation>
    </message>
    <message>
      <source>entry {row}</source>
      <translation>запись {row}</translation>
    </message>
    <message>
      <source>erasing</source>
      <translation>стирание</translation>
    </message>
    <message>
      <source>every turn</source>
      <translation>каждый ход</translation>
    </message>
    <message>
      <source>fails</source>
      <translation>провал</translation>
    </message>
    <message>
      <source>failure</source>
      <translation>провал</translation>
    </message>
    <message>
      <source>fair</source>
      <translation>по силам</translation>
    </message>
    <message>
      <source>falls</source>
      <translation>падает</translation>
    </message>
    <message>
      <source>falls {chance}</source>
      <translation>падёт {chance}</translation>
    </message>
    <message>
      <source>falls!</source>
      <translation>падает!</translation>
    </message>
    <message>
      <source>fells</source>
      <translation>свалит</translation>
    </message>
    <message>
      <source>fighting to the last breath</source>
      <translation>бой до последнего вздоха</translation>
    </message>
    <message>
      <source>fights</source>
      <translation>боёв</translation>
    </message>
    <message>
      <source>fights against: {army}</source>
      <translation>сражается против: {army}</translation>
    </message>
    <message>
      <source>fights for: {army}</source>
      <translation>сражается за: {army}</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>завершено</translation>
    </message>
    <message>
      <source>five</source>
      <translation>пятеро</translation>
    </message>
    <message>
      <source>fled</source>
      <translation>бегство</translation>
    </message>
    <message>
      <source>for the chronicle</source>
      <translation>для летописи</translation>
    </message>
    <message>
      <source>for the players</source>
      <translation>для игроков</translation>
    </message>
    <message>
      <source>for this encounter only</source>
      <translation>только в этом столкновении</translation>
    </message>
    <message numerus="yes">
      <source>for {n} rounds</source>
      <translation>
        <numerusform>на {n} раунд</numerusform>
        <numerusform>на {n} раунда</numerusform>
        <numerusform>на {n} раундов</numerusform>
      </translation>
    </message>
    <message>
      <source>four</source>
      <translation>четверо</translation>
    </message>
    <message>
      <source>free</source>
      <translation>свободное действие</translation>
    </message>
    <message>
      <source>from the text</source>
      <translation>из правил</translation>
    </message>
    <message>
      <source>front line</source>
      <translation>передовая</translation>
    </message>
    <message>
      <source>gift to a minion</source>
      <translation>подарок прислужнику</translation>
    </message>
    <message>
      <source>go for the weakest</source>
      <translation>бить слабейшего</translation>
    </message>
    <message>
      <source>going on without this character's battle roll</source>
      <translation>переход к следующему ходу без броска этого персонажа</translation>
    </message>
    <message>
      <source>group “{name}”</source>
      <translation>группа «{name}»</translation>
    </message>
    <message>
      <source>grouping</source>
      <translation>группа</translation>
    </message>
    <message>
      <source>guards: {wards}</source>
      <translation>кого охраняет: {wards}</translation>
    </message>
    <message>
      <source>guardsman</source>
      <translation>стражник</translation>
    </message>
    <message>
      <source>half damage</source>
      <translation>половина</translation>
    </message>
    <message>
      <source>half on a pass</source>
      <translation>при успехе половина</translation>
    </message>
    <message>
      <source>handing out loot</source>
      <translation>раздача добычи</translation>
    </message>
    <message>
      <source>handing over</source>
      <translation>передача</translation>
    </message>
    <message>
      <source>hard</source>
      <translation>тяжело</translation>
    </message>
    <message>
      <source>has a reaction</source>
      <translation>ответ есть</translation>
    </message>
    <message>
      <source>has had a turn in the fight</source>
      <translation>ход уже сделан в бою</translation>
    </message>
    <message>
      <source>has no reaction</source>
      <translation>ответа нет</translation>
    </message>
    <message>
      <source>head</source>
      <translation>голова</translation>
    </message>
    <message>
      <source>heal</source>
      <translation>заживают</translation>
    </message>
    <message>
      <source>heal at half health</source>
      <translation>лечить при половине здоровья</translation>
    </message>
    <message>
      <source>heal only the dying</source>
      <translation>лечить только умирающих</translation>
    </message>
    <message>
      <source>healed {n}</source>
      <translation>вылечено {n}</translation>
    </message>
    <message>
      <source>healing</source>
      <translation>лечение</translation>
    </message>
    <message>
      <source>healing brings back the dead</source>
      <translation>лечение воскрешает</translation>
    </message>
    <message>
      <source>healing draught</source>
      <translation>целебный отвар</translation>
    </message>
    <message>
      <source>heals {dice}</source>
      <translation>лечит {dice}</translation>
    </message>
    <message>
      <source>heals {dice} each turn</source>
      <translation>лечит {dice} каждый ход</translation>
    </message>
    <message>
      <source>health {before} → {after}.</source>
      <translation>здоровье {before} → {after}.</translation>
    </message>
    <message>
      <source>health {change} each turn</source>
      <translation>здоровье {change} за ход</translation>
    </message>
    <message>
      <source>held</source>
      <translation>удерживается</translation>
    </message>
    <message>
      <source>held by {name}</source>
      <translation>держит {name}</translation>
    </message>
    <message>
      <source>help in time: {name} fights on</source>
      <translation>помощь вовремя: {name} снова в бою</translation>
    </message>
    <message>
      <source>hero</source>
      <translation>герой</translation>
    </message>
    <message>
      <source>heroism</source>
      <translation>героизм</translation>
    </message>
    <message>
      <source>hidden</source>
      <translation>скрыто</translation>
    </message>
    <message>
      <source>hit</source>
      <translation>попадание</translation>
    </message>
    <message>
      <source>hits: {hits} of {blows}</source>
      <translation>попаданий: {hits} из {blows}</translation>
    </message>
    <message>
      <source>holding on to the last</source>
      <translation>стойкость до последнего</translation>
    </message>
    <message>
      <source>holds: {ability}</source>
      <translation>держит: {ability}</translation>
    </message>
    <message>
      <source>hostile to the winners</source>
      <translation>враг победителей</translation>
    </message>
    <message>
      <source>hostility</source>
      <translation>вражда</translation>
    </message>
    <message>
      <source>house default</source>
      <translation>домашнее</translation>
    </message>
    <message>
      <source>house rules</source>
      <translation>правила стола</translation>
    </message>
    <message>
      <source>how dangerous it should be</source>
      <translation>насколько опасным оно должно быть</translation>
    </message>
    <message>
      <source>how many fights (default: 2000)</source>
      <translation>сколько боёв (по умолчанию 2000)</translation>
    </message>
    <message>
      <source>ignores</source>
      <translation>иммунитет</translation>
    </message>
    <message>
      <source>immune to</source>
      <translation>не действуют</translation>
    </message>
    <message>
      <source>import</source>
      <translation>импорт</translation>
    </message>
    <message>
      <source>import a table, stat blocks, a JSON file, a campaign or a folder of notes</source>
      <translation>импортировать таблицу, статблоки, файл JSON, кампанию или папку с заметками</translation>
    </message>
    <message>
      <source>in a duel</source>
      <translation>в поединке</translation>
    </message>
    <message>
      <source>in all</source>
      <translation>всего</translation>
    </message>
    <message>
      <source>in preparation</source>
      <translation>подготовка</translation>
    </message>
    <message>
      <source>in reserve</source>
      <translation>в резерве</translation>
    </message>
    <message>
      <source>in round {n}</source>
      <translation>в раунде {n}</translation>
    </message>
    <message>
      <source>in the archive</source>
      <translation>в архиве</translation>
    </message>
    <message>
      <source>in the eighth round</source>
      <translation>в восьмом раунде</translation>
    </message>
    <message>
      <source>in the fifth round</source>
      <translation>в пятом раунде</translation>
    </message>
    <message>
      <source>in the first round</source>
      <translation>в первом раунде</translation>
    </message>
    <message>
      <source>in the fourth round</source>
      <translation>в четвёртом раунде</translation>
    </message>
    <message>
      <source>in the ninth round</source>
      <translation>в девятом раунде</translation>
    </message>
    <message>
      <source>in the same round</source>
      <translation>в том же раунде</translation>
    </message>
    <message>
      <source>in the second round</source>
      <translation>во втором раунде</translation>
    </message>
    <message>
      <source>in the seventh round</source>
      <translation>в седьмом раунде</translation>
    </message>
    <message>
      <source>in the sixth round</source>
      <translation>в шестом раунде</translation>
    </message>
    <message>
      <source>in the tenth round</source>
      <translation>в десятом раунде</translation>
    </message>
    <message>
      <source>in the third round</source>
      <translation>в третьем раунде</translation>
    </message>
    <message>
      <source>initiative reroll</source>
      <translation>переброс инициативы</translation>
    </message>
    <message>
      <source>insane heroism</source>
      <translation>безумный героизм</translation>
    </message>
    <message>
      <source>it was declared over, and goes on with the same tally and losses</source>
      <translation>оно уже окончено, но продолжится с тем же счётом и потерями</translation>
    </message>
    <message>
      <source>item</source>
      <translation>предмет</translation>
    </message>
    <message>
      <source>its user</source>
      <translation>на себя</translation>
    </message>
    <message>
      <source>joining the fight</source>
      <translation>вступление в бой</translation>
    </message>
    <message>
      <source>jump onto the table</source>
      <translation>прыжок на стол</translation>
    </message>
    <message>
      <source>keep the horses alive until dawn</source>
      <translation>сберечь лошадей до рассвета</translation>
    </message>
    <message>
      <source>killed, and raised as a zombie</source>
      <translation>гибнет и встаёт как зомби</translation>
    </message>
    <message>
      <source>killed, raised, and killed again</source>
      <translation>гибнет, встаёт и гибнет снова</translation>
    </message>
    <message>
      <source>knife</source>
      <translation>нож</translation>
    </message>
    <message>
      <source>leave it to the GM</source>
      <translation>решает ведущий</translation>
    </message>
    <message>
      <source>leave out what the players must not see</source>
      <translation>убрать то, чего игрокам видеть нельзя</translation>
    </message>
    <message>
      <source>left out, in reserve: {names}</source>
      <translation>не учтён резерв: {names}</translation>
    </message>
    <message>
      <source>left to the enemy</source>
      <translation>остаётся врагу</translation>
    </message>
    <message>
      <source>leg</source>
      <translation>нога</translation>
    </message>
    <message>
      <source>letting go</source>
      <translation>конец удержания</translation>
    </message>
    <message>
      <source>level {level}</source>
      <translation>уровень {level}</translation>
    </message>
    <message>
      <source>level {level}, health {health}</source>
      <translation>УР {level}, здоровье {health}</translation>
    </message>
    <message>
      <source>level {n}</source>
      <translation>уровень {n}</translation>
    </message>
    <message>
      <source>lies down again, and any share of XP is lost</source>
      <translation>упокоится, а доля опыта пропадёт</translation>
    </message>
    <message>
      <source>light</source>
      <translation>лёгкое</translation>
    </message>
    <message>
      <source>list the encounters</source>
      <translation>перечислить столкновения</translation>
    </message>
    <message>
      <source>lives, {severity} wound</source>
      <translation>выживает, {severity} ранение</translation>
    </message>
    <message>
      <source>loot crumbles: {names}</source>
      <translation>добыча рассыплется: {names}</translation>
    </message>
    <message>
      <source>looting what this character has already lost</source>
      <translation>в добычу идут вещи, которых у персонажа уже нет</translation>
    </message>
    <message>
      <source>loses the reaction</source>
      <translation>потеряет ответ</translation>
    </message>
    <message>
      <source>losses {dice}</source>
      <translation>потери {dice}</translation>
    </message>
    <message>
      <source>losses, house rule</source>
      <translation>потери, домашнее правило</translation>
    </message>
    <message>
      <source>lost</source>
      <translation>потерян</translation>
    </message>
    <message>
      <source>lost balance</source>
      <translation>потеря равновесия</translation>
    </message>
    <message>
      <source>lost reaction</source>
      <translation>потеря ответа</translation>
    </message>
    <message>
      <source>master: {master}</source>
      <translation>хозяин: {master}</translation>
    </message>
    <message>
      <source>mean damage</source>
      <translation>средний урон</translation>
    </message>
    <message>
      <source>mean healing</source>
      <translation>среднее лечение</translation>
    </message>
    <message>
      <source>mean {mean}</source>
      <translation>в среднем {mean}</translation>
    </message>
    <message>
      <source>member: {name}</source>
      <translation>из отряда: {name}</translation>
    </message>
    <message>
      <source>miss</source>
      <translation>промах</translation>
    </message>
    <message>
      <source>moderate</source>
      <translation>среднее</translation>
    </message>
    <message>
      <source>more than three attacks in a turn</source>
      <translation>больше трёх атак за ход</translation>
    </message>
    <message>
      <source>mortal</source>
      <translation>смертельное</translation>
    </message>
    <message>
      <source>move in the order</source>
      <translation>перестановка в очереди</translation>
    </message>
    <message>
      <source>name of a group</source>
      <translation>имя группы</translation>
    </message>
    <message>
      <source>near death</source>
      <translation>на грани</translation>
    </message>
    <message>
      <source>needs {face} on d20 ({chance})</source>
      <translation>нужно {face} на к20 ({chance})</translation>
    </message>
    <message>
      <source>never</source>
      <translation>никогда</translation>
    </message>
    <message>
      <source>never a miss</source>
      <translation>ни одного промаха</translation>
    </message>
    <message>
      <source>never heal</source>
      <translation>не лечить</translation>
    </message>
    <message>
      <source>never react</source>
      <translation>не отвечать</translation>
    </message>
    <message>
      <source>never refills</source>
      <translation>без восполнения</translation>
    </message>
    <message>
      <source>new</source>
      <translation>добавится</translation>
    </message>
    <message>
      <source>new army</source>
      <translation>новая армия</translation>
    </message>
    <message>
      <source>new bodyguards</source>
      <translation>новые телохранители</translation>
    </message>
    <message>
      <source>new encounter</source>
      <translation>новое столкновение</translation>
    </message>
    <message>
      <source>new item</source>
      <translation>новый предмет</translation>
    </message>
    <message>
      <source>new side</source>
      <translation>новая сторона</translation>
    </message>
    <message>
      <source>next battle turn</source>
      <translation>следующий ход сражения</translation>
    </message>
    <message>
      <source>next turn</source>
      <translation>следующий ход</translation>
    </message>
    <message>
      <source>next: {name}</source>
      <translation>далее: {name}</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>девять</translation>
    </message>
    <message>
      <source>no</source>
      <translation>нет</translation>
    </message>
    <message>
      <source>no XP: {names}</source>
      <translation>без опыта: {names}</translation>
    </message>
    <message>
      <source>no armour</source>
      <translation>броня не задана</translation>
    </message>
    <message>
      <source>no attacks or other actions were found.</source>
      <translation>атак и других действий не найдено.</translation>
    </message>
    <message>
      <source>no change</source>
      <translation>без изменений</translation>
    </message>
    <message>
      <source>no damage</source>
      <translation>без урона</translation>
    </message>
    <message>
      <source>no level, which decides XP and loot. Using {used}.</source>
      <translation>нет уровня, а от него зависят ОПТ и добыча. Взято {used}.</translation>
    </message>
    <message>
      <source>no more reactions in this turn</source>
      <translation>без ответов до конца хода</translation>
    </message>
    <message>
      <source>no part in it</source>
      <translation>без доли</translation>
    </message>
    <message>
      <source>no reactions</source>
      <translation>без ответных действий</translation>
    </message>
    <message>
      <source>no roll</source>
      <translation>без броска</translation>
    </message>
    <message>
      <source>no skill</source>
      <translation>без навыка</translation>
    </message>
    <message>
      <source>no skill or armour</source>
      <translation>нет навыка и брони</translation>
    </message>
    <message>
      <source>no value. Using {used}.</source>
      <translation>нет значения. Взято {used}.</translation>
    </message>
    <message>
      <source>no wounds</source>
      <translation>без ран</translation>
    </message>
    <message>
      <source>nobody</source>
      <translation>нет</translation>
    </message>
    <message>
      <source>nobody gets any</source>
      <translation>никто не получает</translation>
    </message>
    <message>
      <source>nobody is hostile any more</source>
      <translation>враждующих не осталось</translation>
    </message>
    <message>
      <source>not a hero</source>
      <translation>не герой</translation>
    </message>
    <message>
      <source>not a member</source>
      <translation>не из отряда</translation>
    </message>
    <message>
      <source>not a scratch</source>
      <translation>ни царапины</translation>
    </message>
    <message>
      <source>not drawn</source>
      <translation>не определён</translation>
    </message>
    <message>
      <source>not in the duel</source>
      <translation>вне поединка</translation>
    </message>
    <message>
      <source>not in the party</source>
      <translation>не в отряде</translation>
    </message>
    <message>
      <source>not recognised, so it goes to the notes.</source>
      <translation>не распознан и попадёт в заметки.</translation>
    </message>
    <message>
      <source>not rolled</source>
      <translation>не брошено</translation>
    </message>
    <message>
      <source>not taken</source>
      <translation>не взято</translation>
    </message>
    <message>
      <source>not understood: {text}</source>
      <translation>не понято: {text}</translation>
    </message>
    <message>
      <source>note</source>
      <translation>заметка</translation>
    </message>
    <message>
      <source>of {share}; double-click to change</source>
      <translation>из {share}; двойной щелчок, чтобы изменить</translation>
    </message>
    <message>
      <source>off</source>
      <translation>выкл.</translation>
    </message>
    <message>
      <source>old wound: {severity}</source>
      <translation>старое ранение: {severity}</translation>
    </message>
    <message>
      <source>on average, each rolls {dice}</source>
      <translation>в среднем, каждому бросается {dice}</translation>
    </message>
    <message>
      <source>on guard</source>
      <translation>в строю</translation>
    </message>
    <message>
      <source>on one's own turn</source>
      <translation>в свой ход</translation>
    </message>
    <message>
      <source>on self</source>
      <translation>на себя</translation>
    </message>
    <message>
      <source>on the eighth turn</source>
      <translation>на восьмом ходу</translation>
    </message>
    <message>
      <source>on the fifth turn</source>
      <translation>на пятом ходу</translation>
    </message>
    <message>
      <source>on the first turn</source>
      <translation>на первом ходу</translation>
    </message>
    <message>
      <source>on the fourth turn</source>
      <translation>на четвёртом ходу</translation>
    </message>
    <message>
      <source>on the ninth turn</source>
      <translation>на девятом ходу</translation>
    </message>
    <message>
      <source>on the same turn</source>
      <translation>на том же ходу</translation>
    </message>
    <message>
      <source>on the second turn</source>
      <translation>на втором ходу</translation>
    </message>
    <message>
      <source>on the seventh turn</source>
      <translation>на седьмом ходу</translation>
    </message>
    <message>
      <source>on the sixth turn</source>
      <translation>на шестом ходу</translation>
    </message>
    <message>
      <source>on the tenth turn</source>
      <translation>на десятом ходу</translation>
    </message>
    <message>
      <source>on the third turn</source>
      <translation>на третьем ходу</translation>
    </message>
    <message>
      <source>on turn {n}</source>
      <translation>на ходу {n}</translation>
    </message>
    <message>
      <source>one blow a turn</source>
      <translation>один удар за ход</translation>
    </message>
    <message>
      <source>one die</source>
      <translation>один кубик</translation>
    </message>
    <message>
      <source>one more attack in the same turn</source>
      <translation>ещё одна атака в тот же ход</translation>
    </message>
    <message>
      <source>one of the foes</source>
      <translation>один из врагов</translation>
    </message>
    <message>
      <source>one target</source>
      <translation>одна</translation>
    </message>
    <message>
      <source>one {copy}</source>
      <translation>{copy}</translation>
    </message>
    <message>
      <source>one-off</source>
      <translation>разовая поправка</translation>
    </message>
    <message>
      <source>only counter</source>
      <translation>только контратака</translation>
    </message>
    <message>
      <source>only parry</source>
      <translation>только парирование</translation>
    </message>
    <message>
      <source>only show what would be imported</source>
      <translation>только показать, что будет импортировано</translation>
    </message>
    <message>
      <source>only the duel</source>
      <translation>только поединок</translation>
    </message>
    <message>
      <source>only this encounter</source>
      <translation>только это столкновение</translation>
    </message>
    <message>
      <source>open the examples in a campaign of their own</source>
      <translation>открыть примеры в отдельной кампании</translation>
    </message>
    <message>
      <source>options</source>
      <translation>параметры</translation>
    </message>
    <message>
      <source>other</source>
      <translation>прочие</translation>
    </message>
    <message>
      <source>other…</source>
      <translation>другое…</translation>
    </message>
    <message>
      <source>own death</source>
      <translation>своя смерть</translation>
    </message>
    <message>
      <source>own dice</source>
      <translation>что выпало</translation>
    </message>
    <message>
      <source>own rolls: {advantage}</source>
      <translation>свои броски: {advantage}</translation>
    </message>
    <message>
      <source>own tactics</source>
      <translation>своя тактика</translation>
    </message>
    <message>
      <source>parried</source>
      <translation>парировано</translation>
    </message>
    <message>
      <source>parries</source>
      <translation>парирует</translation>
    </message>
    <message>
      <source>parry fails</source>
      <translation>парировать не вышло</translation>
    </message>
    <message>
      <source>parrying a natural 20</source>
      <translation>парирование натуральной 20</translation>
    </message>
    <message>
      <source>pass {passes} · wound {wound}</source>
      <translation>успех {passes} · рана {wound}</translation>
    </message>
    <message>
      <source>passed {passes} of {most}, failed {failures} of {most}</source>
      <translation>успехов {passes} из {most}, провалов {failures} из {most}</translation>
    </message>
    <message>
      <source>passes</source>
      <translation>успех</translation>
    </message>
    <message>
      <source>pasted text</source>
      <translation>вставленный текст</translation>
    </message>
    <message>
      <source>per fight</source>
      <translation>за бой</translation>
    </message>
    <message>
      <source>per rest</source>
      <translation>до отдыха</translation>
    </message>
    <message>
      <source>play an encounter many times and count the wins</source>
      <translation>сыграть столкновение много раз и посчитать победы</translation>
    </message>
    <message>
      <source>played by hand</source>
      <translation>вручную</translation>
    </message>
    <message>
      <source>played by the app</source>
      <translation>ведёт программа</translation>
    </message>
    <message>
      <source>players' copy</source>
      <translation>копия для игроков</translation>
    </message>
    <message>
      <source>positional arguments</source>
      <translation>аргументы</translation>
    </message>
    <message>
      <source>potion</source>
      <translation>зелье</translation>
    </message>
    <message>
      <source>print JSON</source>
      <translation>вывести JSON</translation>
    </message>
    <message>
      <source>print the version</source>
      <translation>показать версию</translation>
    </message>
    <message>
      <source>pulls through</source>
      <translation>выживает</translation>
    </message>
    <message>
      <source>rage</source>
      <translation>ярость</translation>
    </message>
    <message>
      <source>raise the dead</source>
      <translation>поднять мертвеца</translation>
    </message>
    <message>
      <source>raises a body with {dice} health</source>
      <translation>зомби со здоровьем {dice}</translation>
    </message>
    <message>
      <source>raising the dead</source>
      <translation>поднятие мёртвых</translation>
    </message>
    <message>
      <source>random</source>
      <translation>случайный</translation>
    </message>
    <message>
      <source>random item</source>
      <translation>случайный предмет</translation>
    </message>
    <message>
      <source>ranged</source>
      <translation>дальняя</translation>
    </message>
    <message>
      <source>reacting to a stealthy blow</source>
      <translation>ответ на скрытный удар</translation>
    </message>
    <message>
      <source>reacting under a condition that forbids it</source>
      <translation>ответ в состоянии, которое его запрещает</translation>
    </message>
    <message>
      <source>reacting with no reaction left</source>
      <translation>ответ без ответного действия</translation>
    </message>
    <message>
      <source>reacting without training</source>
      <translation>ответ без обучения</translation>
    </message>
    <message>
      <source>reaction</source>
      <translation>реакция</translation>
    </message>
    <message>
      <source>reaction: {ability}</source>
      <translation>реакция: {ability}</translation>
    </message>
    <message>
      <source>read as {used}, without “{value}”. The ability keeps the full text.</source>
      <translation>прочитано как {used}, без «{value}». Полный текст остаётся у способности.</translation>
    </message>
    <message>
      <source>read as “{field}”. Check that this is right.</source>
      <translation>прочитан как «{field}». Проверьте, так ли это.</translation>
    </message>
    <message>
      <source>read these faces instead of rolling</source>
      <translation>взять эти значения кубиков вместо броска</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>есть</translation>
    </message>
    <message>
      <source>rear</source>
      <translation>в тылу</translation>
    </message>
    <message>
      <source>recharges on {faces}</source>
      <translation>перезарядка {faces}</translation>
    </message>
    <message>
      <source>refills after a fight</source>
      <translation>восполнение после боя</translation>
    </message>
    <message>
      <source>refills each turn</source>
      <translation>восполнение в свой ход</translation>
    </message>
    <message>
      <source>refills on a d6 of {faces}</source>
      <translation>восполнение при {faces} на к6</translation>
    </message>
    <message>
      <source>refills on a rest</source>
      <translation>восполнение на отдыхе</translation>
    </message>
    <message>
      <source>removal</source>
      <translation>удаление</translation>
    </message>
    <message>
      <source>removal of a cue</source>
      <translation>удаление события</translation>
    </message>
    <message>
      <source>removal of a side</source>
      <translation>удаление стороны</translation>
    </message>
    <message>
      <source>removal of an army</source>
      <translation>удаление армии</translation>
    </message>
    <message>
      <source>removal of an effect</source>
      <translation>снятие эффекта</translation>
    </message>
    <message>
      <source>removal of bodyguards</source>
      <translation>удаление телохранителей</translation>
    </message>
    <message>
      <source>removal of treasure</source>
      <translation>удаление клада</translation>
    </message>
    <message>
      <source>replay every journal and report problems, changing nothing</source>
      <translation>проверить все журналы и сообщить о проблемах, ничего не меняя</translation>
    </message>
    <message>
      <source>resists</source>
      <translation>устойчивость</translation>
    </message>
    <message>
      <source>rest</source>
      <translation>отдых</translation>
    </message>
    <message>
      <source>results for a member in the trash</source>
      <translation>итоги для персонажа из корзины</translation>
    </message>
    <message>
      <source>results not applied</source>
      <translation>итоги не применены</translation>
    </message>
    <message>
      <source>results while a character is still dying</source>
      <translation>ещё не решено, выживет ли тот, кто при смерти</translation>
    </message>
    <message>
      <source>resuming the fight</source>
      <translation>возобновление боя</translation>
    </message>
    <message>
      <source>retreat</source>
      <translation>отступление</translation>
    </message>
    <message>
      <source>return from the trash</source>
      <translation>возврат из корзины</translation>
    </message>
    <message>
      <source>rewriting the story</source>
      <translation>правка рассказа</translation>
    </message>
    <message>
      <source>rises as a zombie with health {n}</source>
      <translation>встаёт как зомби, здоровье {n}</translation>
    </message>
    <message>
      <source>roll against death</source>
      <translation>бросают против смерти</translation>
    </message>
    <message>
      <source>roll dice, such as 2d6+3 or 7d</source>
      <translation>бросить кубики, например 2к6+3 или 7К</translation>
    </message>
    <message>
      <source>roll for me</source>
      <translation>бросать за меня</translation>
    </message>
    <message>
      <source>round 3: the wolves come</source>
      <translation>раунд 3: прибегают волки</translation>
    </message>
    <message>
      <source>round number</source>
      <translation>номер раунда</translation>
    </message>
    <message>
      <source>rounds</source>
      <translation>раундов</translation>
    </message>
    <message>
      <source>routed</source>
      <translation>бежит</translation>
    </message>
    <message>
      <source>routine</source>
      <translation>натиск</translation>
    </message>
    <message>
      <source>row {row}</source>
      <translation>строка {row}</translation>
    </message>
    <message>
      <source>secret</source>
      <translation>тайно</translation>
    </message>
    <message>
      <source>see the text</source>
      <translation>см. текст</translation>
    </message>
    <message>
      <source>seed</source>
      <translation>выборка</translation>
    </message>
    <message>
      <source>series</source>
      <translation>серия</translation>
    </message>
    <message>
      <source>series ended</source>
      <translation>конец серии</translation>
    </message>
    <message>
      <source>series: {done} of {length}</source>
      <translation>серия: {done} из {length}</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>семеро</translation>
    </message>
    <message>
      <source>several, an area</source>
      <translation>область</translation>
    </message>
    <message>
      <source>severe</source>
      <translation>тяжёлое</translation>
    </message>
    <message>
      <source>shield</source>
      <translation>щит</translation>
    </message>
    <message>
      <source>shield-bearer</source>
      <translation>щитоносец</translation>
    </message>
    <message>
      <source>shortfall: {missing}</source>
      <translation>недостача: {missing}</translation>
    </message>
    <message>
      <source>show or print the chronicle</source>
      <translation>показать или напечатать летопись</translation>
    </message>
    <message>
      <source>show or print the party and its stash</source>
      <translation>показать или распечатать отряд и общий мешок</translation>
    </message>
    <message>
      <source>show this help message and exit</source>
      <translation>показать эту справку</translation>
    </message>
    <message>
      <source>signal horn</source>
      <translation>сигнальный рог</translation>
    </message>
    <message>
      <source>silver</source>
      <translation>серебро</translation>
    </message>
    <message>
      <source>silver coins</source>
      <translation>серебряные монеты</translation>
    </message>
    <message>
      <source>silver torc</source>
      <translation>серебряная гривна</translation>
    </message>
    <message>
      <source>six</source>
      <translation>шестеро</translation>
    </message>
    <message>
      <source>skill</source>
      <translation>навык</translation>
    </message>
    <message>
      <source>skill check</source>
      <translation>проверка навыка</translation>
    </message>
    <message>
      <source>skipped, as another sheet of this hero is imported with it.</source>
      <translation>пропущено: импортируется другой лист с тем же именем.</translation>
    </message>
    <message>
      <source>skipped, as it does not look like a creature (“{value}”).</source>
      <translation>пропущена, потому что не похожа на существо («{value}»).</translation>
    </message>
    <message>
      <source>skipped, as it has no name (“{value}”).</source>
      <translation>пропущена, потому что нет имени («{value}»).</translation>
    </message>
    <message>
      <source>skipped, as it is based on “{value}”. Put both in one folder, and import that.</source>
      <translation>пропущено: нет основы, «{value}». Положите оба файла в одну папку и импортируйте её.</translation>
    </message>
    <message>
      <source>skipped. Import a table by itself, to check its columns.</source>
      <translation>пропущено. Таблицу импортируйте отдельно, чтобы проверить столбцы.</translation>
    </message>
    <message>
      <source>skipped. {cause}</source>
      <translation>пропущено. {cause}</translation>
    </message>
    <message>
      <source>skips turns</source>
      <translation>пропускает ходы</translation>
    </message>
    <message>
      <source>so few dice are left that recklessness would be safe</source>
      <translation>кубиков так мало, что безрассудство почти ничем не грозит</translation>
    </message>
    <message>
      <source>some rounds</source>
      <translation>в раундах</translation>
    </message>
    <message>
      <source>spared</source>
      <translation>не задело</translation>
    </message>
    <message>
      <source>spear</source>
      <translation>копьё</translation>
    </message>
    <message>
      <source>spearmen</source>
      <translation>копейщики</translation>
    </message>
    <message>
      <source>spell</source>
      <translation>заклинание</translation>
    </message>
    <message>
      <source>spending</source>
      <translation>трата</translation>
    </message>
    <message>
      <source>spent</source>
      <translation>потрачен</translation>
    </message>
    <message>
      <source>spread out</source>
      <translation>рассредоточиться</translation>
    </message>
    <message>
      <source>squads of {size}</source>
      <translation>отряды по {size}</translation>
    </message>
    <message>
      <source>squads of {size}: {penalty} · piercing {average} + 1 = {piercing}</source>
      <translation>отряды по {size}: {penalty} · бронебойность {average} + 1 = {piercing}</translation>
    </message>
    <message>
      <source>squire</source>
      <translation>оруженосец</translation>
    </message>
    <message>
      <source>squire, war dog…</source>
      <translation>оруженосец, пёс…</translation>
    </message>
    <message>
      <source>standing despite a wound</source>
      <translation>в строю, несмотря на рану</translation>
    </message>
    <message>
      <source>standing order</source>
      <translation>приказ на ответ</translation>
    </message>
    <message>
      <source>start of a duel</source>
      <translation>начало поединка</translation>
    </message>
    <message>
      <source>start of the fight</source>
      <translation>начало боя</translation>
    </message>
    <message>
      <source>starts of a turn</source>
      <translation>до начала хода</translation>
    </message>
    <message>
      <source>stay</source>
      <translation>остаются</translation>
    </message>
    <message>
      <source>stays out</source>
      <translation>не участвует</translation>
    </message>
    <message>
      <source>stays out of the battle</source>
      <translation>не участвует в сражении</translation>
    </message>
    <message>
      <source>stays with the party</source>
      <translation>останется в отряде</translation>
    </message>
    <message>
      <source>steadied</source>
      <translation>стабильно</translation>
    </message>
    <message>
      <source>steadying</source>
      <translation>стабилизация</translation>
    </message>
    <message>
      <source>stealth</source>
      <translation>скрытность</translation>
    </message>
    <message>
      <source>stealthy</source>
      <translation>скрытно</translation>
    </message>
    <message>
      <source>stool</source>
      <translation>табурет</translation>
    </message>
    <message>
      <source>success</source>
      <translation>успех</translation>
    </message>
    <message>
      <source>successes</source>
      <translation>успехи</translation>
    </message>
    <message>
      <source>summoned</source>
      <translation>призыв</translation>
    </message>
    <message>
      <source>summons</source>
      <translation>призыв</translation>
    </message>
    <message>
      <source>summons {who}</source>
      <translation>приходит {who}</translation>
    </message>
    <message>
      <source>sword</source>
      <translation>меч</translation>
    </message>
    <message>
      <source>take a prisoner</source>
      <translation>захватить пленника</translation>
    </message>
    <message>
      <source>taken from the new sheet. The lines that you added stay.</source>
      <translation>взяты с нового листа. Строки, которые добавили вы, остаются.</translation>
    </message>
    <message>
      <source>takes the turn</source>
      <translation>тратит ход</translation>
    </message>
    <message>
      <source>taking a wound although a bodyguard could</source>
      <translation>рану получает персонаж, хотя её мог принять телохранитель</translation>
    </message>
    <message>
      <source>taking an item</source>
      <translation>передача предмета</translation>
    </message>
    <message>
      <source>taking loot</source>
      <translation>сбор добычи</translation>
    </message>
    <message>
      <source>taking the results back</source>
      <translation>отзыв итогов</translation>
    </message>
    <message>
      <source>target's check</source>
      <translation>проверка цели</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>десять</translation>
    </message>
    <message>
      <source>text</source>
      <translation>текст</translation>
    </message>
    <message>
      <source>the GM decides</source>
      <translation>решает ведущий</translation>
    </message>
    <message>
      <source>the GM ends the fight</source>
      <translation>ведущий завершает бой</translation>
    </message>
    <message>
      <source>the GM's ruling</source>
      <translation>решение ведущего</translation>
    </message>
    <message>
      <source>the app proposes</source>
      <translation>предлагает приложение</translation>
    </message>
    <message>
      <source>the armour holds</source>
      <translation>броня выдерживает</translation>
    </message>
    <message>
      <source>the attack's die</source>
      <translation>кубик атаки</translation>
    </message>
    <message>
      <source>the attack's total</source>
      <translation>сумму атаки</translation>
    </message>
    <message>
      <source>the battle</source>
      <translation>сражение</translation>
    </message>
    <message>
      <source>the battle has ended</source>
      <translation>сражение завершилось</translation>
    </message>
    <message>
      <source>the best series</source>
      <translation>лучшая серия</translation>
    </message>
    <message>
      <source>the campaign file (default: the last one opened)</source>
      <translation>файл кампании (по умолчанию последний открытый)</translation>
    </message>
    <message>
      <source>the change “{value}” is not applied. Check this creature.</source>
      <translation>изменение «{value}» не применено. Проверьте это существо.</translation>
    </message>
    <message>
      <source>the counterattack's die</source>
      <translation>кубик контратаки</translation>
    </message>
    <message>
      <source>the foes' turn</source>
      <translation>ход врагов</translation>
    </message>
    <message>
      <source>the following arguments are required: {names}</source>
      <translation>нужно указать {names}</translation>
    </message>
    <message>
      <source>the hardest blow: {n}</source>
      <translation>самый сильный удар: {n}</translation>
    </message>
    <message>
      <source>the item that it needs is not in the inventory</source>
      <translation>в инвентаре нет предмета, который на это тратится</translation>
    </message>
    <message>
      <source>the language (default: the system's)</source>
      <translation>язык (по умолчанию системный)</translation>
    </message>
    <message>
      <source>the last of the foes</source>
      <translation>последний из врагов</translation>
    </message>
    <message>
      <source>the maximum health is raised</source>
      <translation>максимум здоровья повышен</translation>
    </message>
    <message>
      <source>the pack's den</source>
      <translation>логово стаи</translation>
    </message>
    <message>
      <source>the party has changed this too</source>
      <translation>в отряде это тоже меняли</translation>
    </message>
    <message>
      <source>the party now has: {value}</source>
      <translation>в отряде сейчас: {value}</translation>
    </message>
    <message>
      <source>the party's stash</source>
      <translation>общий мешок</translation>
    </message>
    <message>
      <source>the player's roll</source>
      <translation>бросок игрока</translation>
    </message>
    <message>
      <source>the same seed gives the same result</source>
      <translation>с одним и тем же номером выборки результат повторяется</translation>
    </message>
    <message>
      <source>the sheet says {value}, but by the campaign's records it is {used}.</source>
      <translation>на листе {value}, но по записям кампании — {used}.</translation>
    </message>
    <message>
      <source>the side: {side}</source>
      <translation>сторона: {side}</translation>
    </message>
    <message>
      <source>the stash</source>
      <translation>общий мешок</translation>
    </message>
    <message>
      <source>the stash no longer has enough: a shortfall of {n}</source>
      <translation>в мешке уже не хватает: недостача {n}</translation>
    </message>
    <message>
      <source>the whole encounter</source>
      <translation>всё столкновение</translation>
    </message>
    <message>
      <source>the whole fight</source>
      <translation>весь бой</translation>
    </message>
    <message>
      <source>then</source>
      <translation>затем</translation>
    </message>
    <message>
      <source>these spells stay as text, for you to rule on: {value}</source>
      <translation>эти заклинания остаются текстом, тут решаете вы: {value}</translation>
    </message>
    <message>
      <source>this ability is spent</source>
      <translation>способность израсходована</translation>
    </message>
    <message>
      <source>this fight's health and wounds replace the party's</source>
      <translation>здоровье и раны из этого боя заменяют записанные в отряде</translation>
    </message>
    <message>
      <source>this looks like a record of a fight (a rolled initiative, or damage taken) rather than “{field}”. Check it.</source>
      <translation>похоже на запись из боя (выпавшая инициатива или полученный урон), а не на «{field}». Проверьте.</translation>
    </message>
    <message>
      <source>this reaction to a ranged attack</source>
      <translation>такой ответ на дальнюю атаку</translation>
    </message>
    <message>
      <source>three</source>
      <translation>трое</translation>
    </message>
    <message>
      <source>through the bearer's next turn</source>
      <translation>до конца след. хода цели</translation>
    </message>
    <message>
      <source>through the user's next turn</source>
      <translation>до конца след. хода источника</translation>
    </message>
    <message>
      <source>title and notes</source>
      <translation>название и заметки</translation>
    </message>
    <message>
      <source>to be continued</source>
      <translation>продолжение следует</translation>
    </message>
    <message>
      <source>to each</source>
      <translation>каждому</translation>
    </message>
    <message>
      <source>to the bestiary</source>
      <translation>в бестиарий</translation>
    </message>
    <message>
      <source>to the party</source>
      <translation>в отряд</translation>
    </message>
    <message>
      <source>to “{title}”</source>
      <translation>в столкновение «{title}»</translation>
    </message>
    <message>
      <source>too few points for this</source>
      <translation>на это не хватает очков</translation>
    </message>
    <message>
      <source>too high</source>
      <translation>УР выше</translation>
    </message>
    <message>
      <source>too large for exact odds</source>
      <translation>слишком сложно для точного расчёта шансов</translation>
    </message>
    <message>
      <source>took a wound</source>
      <translation>рана принята</translation>
    </message>
    <message>
      <source>took a wound, turn {n}</source>
      <translation>рана, ход {n}</translation>
    </message>
    <message>
      <source>torso</source>
      <translation>торс</translation>
    </message>
    <message>
      <source>total</source>
      <translation>сумма</translation>
    </message>
    <message>
      <source>treasure</source>
      <translation>клад</translation>
    </message>
    <message>
      <source>trick</source>
      <translation>уловка</translation>
    </message>
    <message>
      <source>truce</source>
      <translation>перемирие</translation>
    </message>
    <message>
      <source>turn interrupted</source>
      <translation>ход прерван</translation>
    </message>
    <message>
      <source>turn out of order</source>
      <translation>ход вне очереди</translation>
    </message>
    <message>
      <source>turns</source>
      <translation>ходов</translation>
    </message>
    <message>
      <source>turns won: {n}</source>
      <translation>выиграно ходов: {n}</translation>
    </message>
    <message>
      <source>two</source>
      <translation>двое</translation>
    </message>
    <message>
      <source>undecided: {share}</source>
      <translation>без исхода: {share}</translation>
    </message>
    <message>
      <source>under way</source>
      <translation>идёт</translation>
    </message>
    <message>
      <source>unhurt</source>
      <translation>без ран</translation>
    </message>
    <message>
      <source>unrecognized arguments: {words}</source>
      <translation>непонятно, что значит {words}</translation>
    </message>
    <message>
      <source>until a check</source>
      <translation>до успеха</translation>
    </message>
    <message>
      <source>until removed</source>
      <translation>пока не снимут</translation>
    </message>
    <message>
      <source>until the bearer's next turn</source>
      <translation>до начала хода цели</translation>
    </message>
    <message>
      <source>until the fight ends</source>
      <translation>до конца боя</translation>
    </message>
    <message>
      <source>until the user's next turn</source>
      <translation>до начала хода источника</translation>
    </message>
    <message>
      <source>until {check} is passed</source>
      <translation>до успешной проверки ({check})</translation>
    </message>
    <message>
      <source>until {name} acts</source>
      <translation>пока {name} не начнёт ход</translation>
    </message>
    <message>
      <source>until {name} has acted</source>
      <translation>пока {name} не закончит ход</translation>
    </message>
    <message>
      <source>until {name} has acted again</source>
      <translation>пока {name} не закончит следующий ход</translation>
    </message>
    <message>
      <source>untrained</source>
      <translation>без выучки</translation>
    </message>
    <message>
      <source>up next</source>
      <translation>готовится</translation>
    </message>
    <message>
      <source>update from the party</source>
      <translation>обновление из отряда</translation>
    </message>
    <message>
      <source>updated</source>
      <translation>обновится</translation>
    </message>
    <message>
      <source>usage:</source>
      <translation>запуск:</translation>
    </message>
    <message>
      <source>uses up {item}</source>
      <translation>тратит: {item}</translation>
    </message>
    <message>
      <source>using a dropped weapon</source>
      <translation>удар выпавшим оружием</translation>
    </message>
    <message>
      <source>vulnerable</source>
      <translation>уязвимость</translation>
    </message>
    <message>
      <source>vulnerable to</source>
      <translation>уязвимость</translation>
    </message>
    <message>
      <source>war dog</source>
      <translation>боевой пёс</translation>
    </message>
    <message>
      <source>warg riders</source>
      <translation>наездники на варгах</translation>
    </message>
    <message>
      <source>weapon</source>
      <translation>оружие</translation>
    </message>
    <message>
      <source>were {n}</source>
      <translation>было {n}</translation>
    </message>
    <message>
      <source>what they want</source>
      <translation>чего добиваются</translation>
    </message>
    <message>
      <source>when someone falls</source>
      <translation>когда кто-то падёт</translation>
    </message>
    <message>
      <source>whichever comes first</source>
      <translation>что выпадет первым</translation>
    </message>
    <message>
      <source>win ≈{chance}</source>
      <translation>победа ≈{chance}</translation>
    </message>
    <message>
      <source>with commas</source>
      <translation>через запятую</translation>
    </message>
    <message>
      <source>without a bodyguard: {threat}</source>
      <translation>без телохранителя: {threat}</translation>
    </message>
    <message>
      <source>wolfskin cloak</source>
      <translation>плащ из волчьей шкуры</translation>
    </message>
    <message>
      <source>wound</source>
      <translation>рана</translation>
    </message>
    <message>
      <source>wound up to {n}</source>
      <translation>ранение до {n}</translation>
    </message>
    <message>
      <source>wounded</source>
      <translation>есть раны</translation>
    </message>
    <message>
      <source>wounds — {wounds}</source>
      <translation>раны — {wounds}</translation>
    </message>
    <message>
      <source>wounds, house rule</source>
      <translation>раны, домашнее правило</translation>
    </message>
    <message>
      <source>wounds: {wounds}</source>
      <translation>раны: {wounds}</translation>
    </message>
    <message>
      <source>write an encounter's summary</source>
      <translation>записать сводку столкновения</translation>
    </message>
    <message>
      <source>write the campaign as .json, or its bestiary as .csv</source>
      <translation>записать кампанию в .json или её бестиарий в .csv</translation>
    </message>
    <message>
      <source>writing off the shortfall</source>
      <translation>списание недостачи</translation>
    </message>
    <message>
      <source>wrong arguments</source>
      <translation>неверные аргументы</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>да</translation>
    </message>
    <message>
      <source>yet another</source>
      <translation>ещё один</translation>
    </message>
    <message>
      <source>yet to roll: {names}</source>
      <translation>ждём бросков: {names}</translation>
    </message>
    <message>
      <source>your dice, a total, or Enter</source>
      <translation>свои кубики, сумма или Enter</translation>
    </message>
    <message>
      <source>your die, =total, or Enter</source>
      <translation>свой кубик, =сумма или Enter</translation>
    </message>
    <message>
      <source>your own dice</source>
      <translation>свои кубики</translation>
    </message>
    <message numerus="yes">
      <source>your {n} d20s, then damage</source>
      <translation>
        <numerusform>{n} к20, затем урон</numerusform>
        <numerusform>{n} к20, затем урон</numerusform>
        <numerusform>{n} к20, затем урон</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>your {n} d6s, or Enter</source>
      <translation>
        <numerusform>{n} кубик к6 или Enter</numerusform>
        <numerusform>{n} кубика к6 или Enter</numerusform>
        <numerusform>{n} кубиков к6 или Enter</numerusform>
      </translation>
    </message>
    <message>
      <source>zombie</source>
      <translation>зомби</translation>
    </message>
    <message>
      <source>{alias} turns out to be: {name}.</source>
      <translation>{alias} — на самом деле {name}.</translation>
    </message>
    <message>
      <source>{army}: how many dice more in battle turn {n}?</source>
      <translation>{army}: сколько кубиков добавить на ход сражения {n}?</translation>
    </message>
    <message>
      <source>{army}: losses (house rule), Strength {sum}.</source>
      <translation>{army}: потери (домашнее правило), Сила {sum}.</translation>
    </message>
    <message>
      <source>{army}: no bonus for the duel.</source>
      <translation>{army}: без бонуса за поединок.</translation>
    </message>
    <message>
      <source>{army}: the turn is rolled again, Strength {sum}.</source>
      <translation>{army}: ход перебрасывается, Сила {sum}.</translation>
    </message>
    <message>
      <source>{army}: {bonus} for the duel, in battle turn {n}.</source>
      <translation>{army}: {bonus} за поединок, на ход сражения {n}.</translation>
    </message>
    <message>
      <source>{army}: {penalty} to each pool, piercing {piercing}. Armour → the worst wound: {scale}.</source>
      <translation>{army}: {penalty} к пулу, бронебойность {piercing}. Броня → худшее ранение: {scale}.</translation>
    </message>
    <message>
      <source>{bonus} for heroism</source>
      <translation>{bonus} за героизм</translation>
    </message>
    <message>
      <source>{bonus} for the duel</source>
      <translation>{bonus} за поединок</translation>
    </message>
    <message>
      <source>{bonus} to the army</source>
      <translation>{bonus} армии</translation>
    </message>
    <message>
      <source>{by} answers a miss with a blow</source>
      <translation>{by} отвечает ударом на промах</translation>
    </message>
    <message>
      <source>{by} attacks</source>
      <translation>{by} атакует</translation>
    </message>
    <message>
      <source>{by} attacks without warning, and {result}.</source>
      <translation>{by} нападает без предупреждения, и {result}.</translation>
    </message>
    <message>
      <source>{by} attacks without warning, and {who} takes the first blow.</source>
      <translation>{by} нападает без предупреждения, и первый удар принимает {who}.</translation>
    </message>
    <message>
      <source>{by} attacks without warning, but misses.</source>
      <translation>{by} нападает без предупреждения, но промахивается.</translation>
    </message>
    <message>
      <source>{by} attacks without warning.</source>
      <translation>{by} нападает без предупреждения.</translation>
    </message>
    <message>
      <source>{by} draws first blood.</source>
      <translation>Первый точный удар наносит {by}.</translation>
    </message>
    <message>
      <source>{by} finishes it: {result}.</source>
      <translation>Точку ставит {by}: {result}.</translation>
    </message>
    <message>
      <source>{by} gets there in time, and {who} stands up again.</source>
      <translation>{by} успевает помочь, и {who} снова встаёт.</translation>
    </message>
    <message>
      <source>{by} hits home</source>
      <translation>{by} метко бьёт</translation>
    </message>
    <message>
      <source>{by} is the first to land a blow.</source>
      <translation>Раньше всех в цель попадает {by}.</translation>
    </message>
    <message>
      <source>{by} lands a blow</source>
      <translation>{by} наносит удар</translation>
    </message>
    <message>
      <source>{by} lands a crushing blow</source>
      <translation>{by} наносит сокрушительный удар</translation>
    </message>
    <message>
      <source>{by} lands blow after blow</source>
      <translation>{by} наносит удар за ударом</translation>
    </message>
    <message>
      <source>{by} lands two blows running</source>
      <translation>{by} наносит два удара подряд</translation>
    </message>
    <message>
      <source>{by} picks the fight.</source>
      <translation>Бой затевает {by}.</translation>
    </message>
    <message>
      <source>{by} starts the fight.</source>
      <translation>Бой начинает {by}.</translation>
    </message>
    <message>
      <source>{by} strikes</source>
      <translation>{by} бьёт</translation>
    </message>
    <message>
      <source>{by} strikes a perfect blow</source>
      <translation>{by} бьёт точно в уязвимое место</translation>
    </message>
    <message>
      <source>{by} strikes again and again</source>
      <translation>{by} бьёт снова и снова</translation>
    </message>
    <message>
      <source>{by} strikes back</source>
      <translation>{by} бьёт в ответ</translation>
    </message>
    <message>
      <source>{by} strikes the last blow, and {result}.</source>
      <translation>Последний удар наносит {by}, и {result}.</translation>
    </message>
    <message>
      <source>{by} strikes twice</source>
      <translation>{by} бьёт дважды</translation>
    </message>
    <message>
      <source>{by} unleashes “{name}”</source>
      <translation>{by} пускает в ход умение «{name}»</translation>
    </message>
    <message>
      <source>{by} uses “{name}”</source>
      <translation>{by} применяет умение «{name}»</translation>
    </message>
    <message>
      <source>{check} avoids it</source>
      <translation>{check}, при успехе не действует</translation>
    </message>
    <message>
      <source>{check} for half</source>
      <translation>{check}, при успехе половина</translation>
    </message>
    <message>
      <source>{check} or {harm}</source>
      <translation>{check}, иначе {harm}</translation>
    </message>
    <message>
      <source>{count} foes</source>
      <translation>{count} врагов</translation>
    </message>
    <message>
      <source>{count} more</source>
      <translation>ещё {count}</translation>
    </message>
    <message>
      <source>{count} more foes</source>
      <translation>ещё {count} врагов</translation>
    </message>
    <message>
      <source>{count} more of the kind</source>
      <translation>ещё {count} таких же</translation>
    </message>
    <message numerus="yes">
      <source>{dead} of {n} foes</source>
      <translation>
        <numerusform>{dead} из {n} врага</numerusform>
        <numerusform>{dead} из {n} врагов</numerusform>
        <numerusform>{dead} из {n} врагов</numerusform>
      </translation>
    </message>
    <message>
      <source>{deed}, and {result}</source>
      <translation>{deed}, и {result}</translation>
    </message>
    <message>
      <source>{dice} against {defence}: {needs}</source>
      <translation>{dice} против {defence}: {needs}</translation>
    </message>
    <message>
      <source>{dice} each turn</source>
      <translation>{dice} каждый ход</translation>
    </message>
    <message>
      <source>{dice} temporary health</source>
      <translation>{dice} врем. здоровья</translation>
    </message>
    <message>
      <source>{dice}, army {bonus}, successes {needed}, ones per success {cancels}</source>
      <translation>{dice}, армии {bonus}, нужно успехов: {needed}, единиц за успех: {cancels}</translation>
    </message>
    <message>
      <source>{each} each, and {rest} to the stash</source>
      <translation>каждому по {each}, в общий мешок {rest}</translation>
    </message>
    <message>
      <source>{field}: a number is needed, not “{text}”.</source>
      <translation>{field}: нужно число, а не «{text}».</translation>
    </message>
    <message>
      <source>{field}: the value must be {bound}.</source>
      <translation>{field}: значение должно быть {bound}.</translation>
    </message>
    <message>
      <source>{field}: this value cannot be used.</source>
      <translation>{field}: такое значение не подходит.</translation>
    </message>
    <message>
      <source>{field}: too long. The limit is {limit} characters.</source>
      <translation>{field}: слишком длинно. Знаков может быть не больше {limit}.</translation>
    </message>
    <message>
      <source>{field}: too many. The limit is {limit}.</source>
      <translation>{field}: слишком много. Можно не больше {limit}.</translation>
    </message>
    <message>
      <source>{group}: how many does it catch?</source>
      <translation>{group}: скольких задевает?</translation>
    </message>
    <message>
      <source>{guard} takes the wound</source>
      <translation>рану принимает {guard}</translation>
    </message>
    <message>
      <source>{hits} of {blows}</source>
      <translation>{hits} из {blows}</translation>
    </message>
    <message>
      <source>{item}, {n} each</source>
      <translation>{item}, по {n}</translation>
    </message>
    <message>
      <source>{loot} and more</source>
      <translation>{loot} и другое</translation>
    </message>
    <message>
      <source>{names} and {n} others</source>
      <translation>{names} и ещё {n}</translation>
    </message>
    <message>
      <source>{names} get {xp} XP each.</source>
      <translation>{names} получают по {xp} ОПТ.</translation>
    </message>
    <message>
      <source>{name} (not in the party)</source>
      <translation>{name} (не в отряде)</translation>
    </message>
    <message>
      <source>{name} (this encounter)</source>
      <translation>{name} (из столкновения)</translation>
    </message>
    <message>
      <source>{name} ({dice}, army {bonus})</source>
      <translation>{name} ({dice}, армии {bonus})</translation>
    </message>
    <message>
      <source>{name} acts at once (initiative {rolled} → {lowered}). Turn interrupted: {actor}.</source>
      <translation>{name} ходит сразу (инициатива {rolled} → {lowered}). {actor} продолжит ход позже.</translation>
    </message>
    <message>
      <source>{name} appear</source>
      <translation>{name} появляются</translation>
    </message>
    <message>
      <source>{name} appears</source>
      <translation>{name} появляется</translation>
    </message>
    <message>
      <source>{name} are back in the fight.</source>
      <translation>{name} снова в бою.</translation>
    </message>
    <message>
      <source>{name} are captured.</source>
      <translation>{name} попадают в плен.</translation>
    </message>
    <message>
      <source>{name} are dying.</source>
      <translation>{name} при смерти.</translation>
    </message>
    <message>
      <source>{name} at half health</source>
      <translation>{name}: половина здоровья</translation>
    </message>
    <message>
      <source>{name} cannot be raised: only the dead can, and never the summoned.</source>
      <translation>{name}: поднять можно только мёртвых, и притом не призванных.</translation>
    </message>
    <message>
      <source>{name} cannot guard themselves, or the same character twice.</source>
      <translation>{name} не может охранять себя или одного персонажа дважды.</translation>
    </message>
    <message>
      <source>{name} come into sight.</source>
      <translation>{name} появляются на виду.</translation>
    </message>
    <message>
      <source>{name} comes as the party has them today: health {health}.</source>
      <translation>{name}: данные взяты из отряда, здоровье {health}.</translation>
    </message>
    <message>
      <source>{name} comes into sight.</source>
      <translation>{name} появляется на виду.</translation>
    </message>
    <message>
      <source>{name} delays until {other} has acted.</source>
      <translation>{name} откладывает ход: сначала ходит {other}.</translation>
    </message>
    <message>
      <source>{name} delays.</source>
      <translation>{name} откладывает ход.</translation>
    </message>
    <message>
      <source>{name} die, but may return.</source>
      <translation>{name} погибают, но могут вернуться.</translation>
    </message>
    <message>
      <source>{name} die.</source>
      <translation>{name} погибают.</translation>
    </message>
    <message>
      <source>{name} dies, but may return.</source>
      <translation>{name} погибает, но может вернуться.</translation>
    </message>
    <message>
      <source>{name} dies, but may yet return.</source>
      <translation>{name} погибает, но ещё может вернуться.</translation>
    </message>
    <message>
      <source>{name} dies.</source>
      <translation>{name} погибает.</translation>
    </message>
    <message>
      <source>{name} drops the weapon.</source>
      <translation>{name} роняет оружие.</translation>
    </message>
    <message>
      <source>{name} fall</source>
      <translation>Падают: {name}</translation>
    </message>
    <message>
      <source>{name} falls</source>
      <translation>{name} падает</translation>
    </message>
    <message>
      <source>{name} fights for life</source>
      <translation>{name} борется за жизнь</translation>
    </message>
    <message>
      <source>{name} fights for life: {roll} against {n}, {verdict}.</source>
      <translation>{name} борется за жизнь: {roll} против {n}, {verdict}.</translation>
    </message>
    <message>
      <source>{name} fights for life: {verdict}</source>
      <translation>{name} борется за жизнь: {verdict}</translation>
    </message>
    <message>
      <source>{name} flee.</source>
      <translation>{name} бегут из боя.</translation>
    </message>
    <message>
      <source>{name} flees.</source>
      <translation>{name} бежит из боя.</translation>
    </message>
    <message>
      <source>{name} gives one</source>
      <translation>Даёт {name}</translation>
    </message>
    <message>
      <source>{name} has left the party, and is in the trash.</source>
      <translation>{name} уже не в отряде, а в корзине.</translation>
    </message>
    <message>
      <source>{name} has no hostile army to fight. Add one, or make the sides hostile.</source>
      <translation>{name}: нет враждебной армии. Добавьте её или сделайте стороны врагами.</translation>
    </message>
    <message>
      <source>{name} has no turn left in this round.</source>
      <translation>{name} в этом раунде больше не ходит.</translation>
    </message>
    <message>
      <source>{name} has not joined the fight yet.</source>
      <translation>{name} ещё не в бою.</translation>
    </message>
    <message>
      <source>{name} has run out: {item}. Where does one come from?</source>
      <translation>{name}: нет предмета «{item}». Откуда взять?</translation>
    </message>
    <message>
      <source>{name} is already in the fight.</source>
      <translation>{name} уже в бою.</translation>
    </message>
    <message>
      <source>{name} is back in the fight.</source>
      <translation>{name} снова в строю.</translation>
    </message>
    <message>
      <source>{name} is captured.</source>
      <translation>{name} попадает в плен.</translation>
    </message>
    <message>
      <source>{name} is dead.</source>
      <translation>{name} уже среди мёртвых.</translation>
    </message>
    <message>
      <source>{name} is dying.</source>
      <translation>{name} при смерти.</translation>
    </message>
    <message>
      <source>{name} is in no state to fight a duel.</source>
      <translation>{name} сейчас не может выйти на поединок.</translation>
    </message>
    <message>
      <source>{name} is not among the winners.</source>
      <translation>{name} не входит в число победителей.</translation>
    </message>
    <message>
      <source>{name} is not dying.</source>
      <translation>{name} не при смерти.</translation>
    </message>
    <message>
      <source>{name} is not the minion of a winning hero or zombie.</source>
      <translation>{name} — не прислужник победившего героя или зомби.</translation>
    </message>
    <message>
      <source>{name} is now of level {level}.</source>
      <translation>{name} теперь на уровне {level}.</translation>
    </message>
    <message>
      <source>{name} is steadied, and stays down.</source>
      <translation>{name} больше не угасает, но и не встаёт.</translation>
    </message>
    <message>
      <source>{name} is taken captive.</source>
      <translation>{name} попадает в плен.</translation>
    </message>
    <message>
      <source>{name} join the battle.</source>
      <translation>{name} вступают в сражение.</translation>
    </message>
    <message>
      <source>{name} join the fight.</source>
      <translation>{name} вступают в бой.</translation>
    </message>
    <message>
      <source>{name} joins the battle.</source>
      <translation>{name} вступает в сражение.</translation>
    </message>
    <message>
      <source>{name} joins the fight.</source>
      <translation>{name} вступает в бой.</translation>
    </message>
    <message>
      <source>{name} joins, too slow to interrupt, and attacks on their own turn.</source>
      <translation>{name} вступает в бой, но не успевает прервать чужой ход и атакует в свой.</translation>
    </message>
    <message>
      <source>{name} keeps: {changes}.</source>
      <translation>{name}, правки листа остаются: {changes}.</translation>
    </message>
    <message>
      <source>{name} leaves</source>
      <translation>{name} покидает отряд</translation>
    </message>
    <message>
      <source>{name} lose balance.</source>
      <translation>{name} теряют равновесие.</translation>
    </message>
    <message>
      <source>{name} loses balance.</source>
      <translation>{name} теряет равновесие.</translation>
    </message>
    <message>
      <source>{name} loses the reaction.</source>
      <translation>{name} теряет ответное действие.</translation>
    </message>
    <message>
      <source>{name} may lower initiative ({score} → {lowered}) and act at once. Acting now: {actor}.</source>
      <translation>{name} может снизить инициативу ({score} → {lowered}) и сделать ход сразу. Сейчас ходит {actor}.</translation>
    </message>
    <message>
      <source>{name} may parry: {dice} above {against}, {needs}</source>
      <translation>{name} может парировать: {dice} выше {against}, {needs}</translation>
    </message>
    <message>
      <source>{name} may spend the reaction on a counterattack.</source>
      <translation>{name} может потратить ответное действие на контратаку.</translation>
    </message>
    <message>
      <source>{name} no longer has all that is looted here: it went in another fight, or was given away.</source>
      <translation>{name}: части этих вещей уже нет. Их забрали в другом бою или отдали.</translation>
    </message>
    <message>
      <source>{name} no longer holds “{ability}”.</source>
      <translation>{name} больше не удерживает «{ability}».</translation>
    </message>
    <message>
      <source>{name} parries, {result}.</source>
      <translation>{name} парирует, {result}.</translation>
    </message>
    <message>
      <source>{name} parries: </source>
      <translation>{name} парирует: </translation>
    </message>
    <message>
      <source>{name} pulls through.</source>
      <translation>{name} выживает.</translation>
    </message>
    <message>
      <source>{name} rises as a zombie, with health {health}. Master: {master}.</source>
      <translation>{name} встаёт как зомби, здоровье {health}. Хозяин: {master}.</translation>
    </message>
    <message>
      <source>{name} rises as a zombie.</source>
      <translation>{name} встаёт как зомби.</translation>
    </message>
    <message>
      <source>{name} rolls damage: {dice}</source>
      <translation>{name} бросает урон: {dice}</translation>
    </message>
    <message>
      <source>{name} skips the turn: {effect}.</source>
      <translation>{name} пропускает ход: {effect}.</translation>
    </message>
    <message>
      <source>{name} takes a friend's item: {item} ({friend}).</source>
      <translation>{friend} → {name}: {item}.</translation>
    </message>
    <message>
      <source>{name} takes an item</source>
      <translation>{name} берёт вещь</translation>
    </message>
    <message>
      <source>{name} takes from the stash: {item}.</source>
      <translation>{name} берёт из общего мешка: {item}.</translation>
    </message>
    <message>
      <source>{name} takes no part in the battle.</source>
      <translation>{name} не участвует в сражении.</translation>
    </message>
    <message>
      <source>{name} uses up: {item}.</source>
      <translation>{name} тратит: {item}.</translation>
    </message>
    <message>
      <source>{name} vanish.</source>
      <translation>{name} исчезают.</translation>
    </message>
    <message>
      <source>{name} vanishes.</source>
      <translation>{name} исчезает.</translation>
    </message>
    <message>
      <source>{name}, d6: 1 to 4 is a wound, 5 and 6 are death</source>
      <translation>{name}, к6: от 1 до 4 — ранение, 5 и 6 — гибель</translation>
    </message>
    <message>
      <source>{name}: damage corrected, {old} → {new}</source>
      <translation>{name}: урон исправлен, {old} → {new}</translation>
    </message>
    <message>
      <source>{name}: damage {amount}, health {before} → {after}.</source>
      <translation>{name}: урон {amount}, здоровье {before} → {after}.</translation>
    </message>
    <message>
      <source>{name}: damage {amount}, health {changes}.</source>
      <translation>{name}: урон {amount}, здоровье {changes}.</translation>
    </message>
    <message>
      <source>{name}: damage {amount}.</source>
      <translation>{name}: урон {amount}.</translation>
    </message>
    <message>
      <source>{name}: defence {n}, and the blow misses.</source>
      <translation>{name}: защита {n}, и удар проходит мимо.</translation>
    </message>
    <message>
      <source>{name}: effect “{effect}” ({details}).</source>
      <translation>{name}: эффект «{effect}» ({details}).</translation>
    </message>
    <message>
      <source>{name}: effect “{effect}”.</source>
      <translation>{name}: эффект «{effect}».</translation>
    </message>
    <message>
      <source>{name}: healing corrected, {old} → {new}</source>
      <translation>{name}: лечение исправлено, {old} → {new}</translation>
    </message>
    <message>
      <source>{name}: healing {amount}, health {before} → {after}.</source>
      <translation>{name}: лечение {amount}, здоровье {before} → {after}.</translation>
    </message>
    <message>
      <source>{name}: healing {amount}, health {changes}.</source>
      <translation>{name}: лечение {amount}, здоровье {changes}.</translation>
    </message>
    <message>
      <source>{name}: healing {amount}.</source>
      <translation>{name}: лечение {amount}.</translation>
    </message>
    <message>
      <source>{name}: health, stamina or wounds have changed in the party since this fight began.</source>
      <translation>{name}: с начала этого боя здоровье, ОВ или раны на листе в отряде изменились.</translation>
    </message>
    <message>
      <source>{name}: health, {dice}</source>
      <translation>{name}: здоровье, {dice}</translation>
    </message>
    <message>
      <source>{name}: how many, {roll}.</source>
      <translation>{name}: количество, {roll}.</translation>
    </message>
    <message>
      <source>{name}: initiative {roll}.</source>
      <translation>{name}: инициатива {roll}.</translation>
    </message>
    <message>
      <source>{name}: initiative, {dice}</source>
      <translation>{name}: инициатива, {dice}</translation>
    </message>
    <message>
      <source>{name}: let go of “{ability}”</source>
      <translation>{name}: отпустить «{ability}»</translation>
    </message>
    <message>
      <source>{name}: one laptop took the player's sheet, while the other paid a reward.</source>
      <translation>{name}: на одном ноутбуке загружен лист игрока, а на другом выдана награда.</translation>
    </message>
    <message>
      <source>{name}: skill {skill}, armour {armour}.</source>
      <translation>{name}: навык {skill}, броня {armour}.</translation>
    </message>
    <message>
      <source>{name}: temporary health {roll}, so {kept} stays.</source>
      <translation>{name}: временное здоровье {roll}, остаются прежние {kept}.</translation>
    </message>
    <message>
      <source>{name}: temporary health {roll}.</source>
      <translation>{name}: временное здоровье {roll}.</translation>
    </message>
    <message>
      <source>{name}: that is above the maximum health.</source>
      <translation>{name}: это больше максимума здоровья.</translation>
    </message>
    <message>
      <source>{name}: the item table has nothing of level {level} or lower. Name the random item.</source>
      <translation>{name}: в таблице нет предметов уровня {level} и ниже. Назовите случайный предмет.</translation>
    </message>
    <message>
      <source>{name}: the player's sheet and the campaign disagree.</source>
      <translation>{name}: лист игрока расходится с кампанией.</translation>
    </message>
    <message>
      <source>{name}: there is no such attack on the sheet.</source>
      <translation>{name}: на листе нет такой атаки.</translation>
    </message>
    <message>
      <source>{name}: what trouble does the natural 1 bring?</source>
      <translation>{name}: чем обернётся натуральная 1?</translation>
    </message>
    <message>
      <source>{name}: wound {n} of {count}</source>
      <translation>{name}: рана {n} из {count}</translation>
    </message>
    <message>
      <source>{name}: {guard} takes the wound.</source>
      <translation>{name}: рану принимает {guard}.</translation>
    </message>
    <message>
      <source>{name}: {text}.</source>
      <translation>{name}: {text}.</translation>
    </message>
    <message>
      <source>{name}: “{ability}” recharges on {face}+ on a d6</source>
      <translation>{name}: «{ability}» перезарядится при {face}+ на к6</translation>
    </message>
    <message>
      <source>{name}: “{effect}” ends.</source>
      <translation>{name}: эффект «{effect}» заканчивается.</translation>
    </message>
    <message>
      <source>{name}: “{effect}” has no effect.</source>
      <translation>{name}: «{effect}» не действует.</translation>
    </message>
    <message>
      <source>{number} looks like a die, but none was asked for yet. After a choice, wait a second before typing one.</source>
      <translation>{number} похоже на бросок, но приложение его ещё не запросило. После выбора подождите секунду и введите число.</translation>
    </message>
    <message>
      <source>{n} XP</source>
      <translation>{n} ОПТ</translation>
    </message>
    <message numerus="yes">
      <source>{n} attacks</source>
      <translation>
        <numerusform>{n} атака</numerusform>
        <numerusform>{n} атаки</numerusform>
        <numerusform>{n} атак</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} battle turns</source>
      <translation>
        <numerusform>{n} ход сражения</numerusform>
        <numerusform>{n} хода сражения</numerusform>
        <numerusform>{n} ходов сражения</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} battles</source>
      <translation>
        <numerusform>{n} сражение</numerusform>
        <numerusform>{n} сражения</numerusform>
        <numerusform>{n} сражений</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} blows borne</source>
      <translation>
        <numerusform>{n} удар на себя</numerusform>
        <numerusform>{n} удара на себя</numerusform>
        <numerusform>{n} ударов на себя</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} blows deflected</source>
      <translation>
        <numerusform>{n} удар отражён</numerusform>
        <numerusform>{n} удара отражены</numerusform>
        <numerusform>{n} ударов отражено</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} blows parried</source>
      <translation>
        <numerusform>{n} удар парирован</numerusform>
        <numerusform>{n} удара парированы</numerusform>
        <numerusform>{n} ударов парировано</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} blows turned aside</source>
      <translation>
        <numerusform>{n} отбитый удар</numerusform>
        <numerusform>{n} отбитых удара</numerusform>
        <numerusform>{n} отбитых ударов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} campaign records</source>
      <translation>
        <numerusform>{n} запись кампании</numerusform>
        <numerusform>{n} записи кампании</numerusform>
        <numerusform>{n} записей кампании</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} captured</source>
      <translation>в плену {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} conditions</source>
      <translation>
        <numerusform>{n} состояние</numerusform>
        <numerusform>{n} состояния</numerusform>
        <numerusform>{n} состояний</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} creatures</source>
      <translation>
        <numerusform>{n} существо</numerusform>
        <numerusform>{n} существа</numerusform>
        <numerusform>{n} существ</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} critical hits</source>
      <translation>
        <numerusform>{n} критический удар</numerusform>
        <numerusform>{n} критических удара</numerusform>
        <numerusform>{n} критических ударов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} criticals</source>
      <translation>
        <numerusform>{n} крит</numerusform>
        <numerusform>{n} крита</numerusform>
        <numerusform>{n} критов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} crushing blows</source>
      <translation>
        <numerusform>{n} сокрушительный удар</numerusform>
        <numerusform>{n} сокрушительных удара</numerusform>
        <numerusform>{n} сокрушительных ударов</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} damage</source>
      <translation>урон {n}</translation>
    </message>
    <message>
      <source>{n} damage on average</source>
      <translation>в среднем урон {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} duels</source>
      <translation>
        <numerusform>{n} поединок</numerusform>
        <numerusform>{n} поединка</numerusform>
        <numerusform>{n} поединков</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} duels won</source>
      <translation>
        <numerusform>{n} победа в поединках</numerusform>
        <numerusform>{n} победы в поединках</numerusform>
        <numerusform>{n} побед в поединках</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} dying</source>
      <translation>при смерти {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} encounters</source>
      <translation>
        <numerusform>{n} столкновение</numerusform>
        <numerusform>{n} столкновения</numerusform>
        <numerusform>{n} столкновений</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} enemies</source>
      <translation>
        <numerusform>{n} враг</numerusform>
        <numerusform>{n} врага</numerusform>
        <numerusform>{n} врагов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} entries are in the trash.</source>
      <translation>
        <numerusform>В корзину отправлена {n} запись.</numerusform>
        <numerusform>В корзину отправлены {n} записи.</numerusform>
        <numerusform>В корзину отправлено {n} записей.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} falls</source>
      <translation>
        <numerusform>{n} падение</numerusform>
        <numerusform>{n} падения</numerusform>
        <numerusform>{n} падений</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} feats before the army</source>
      <translation>
        <numerusform>{n} подвиг на глазах у войска</numerusform>
        <numerusform>{n} подвига на глазах у войска</numerusform>
        <numerusform>{n} подвигов на глазах у войска</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} fights</source>
      <translation>
        <numerusform>{n} бой</numerusform>
        <numerusform>{n} боя</numerusform>
        <numerusform>{n} боёв</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} fights played</source>
      <translation>
        <numerusform>Сыгран {n} бой</numerusform>
        <numerusform>Сыграно {n} боя</numerusform>
        <numerusform>Сыграно {n} боёв</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} fled</source>
      <translation>сбежало {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} foes brought down</source>
      <translation>
        <numerusform>{n} поверженный враг</numerusform>
        <numerusform>{n} поверженных врага</numerusform>
        <numerusform>{n} поверженных врагов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} foes felled</source>
      <translation>
        <numerusform>{n} враг повержен</numerusform>
        <numerusform>{n} врага повержено</numerusform>
        <numerusform>{n} врагов повержено</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} foes killed</source>
      <translation>
        <numerusform>убит {n} враг</numerusform>
        <numerusform>убито {n} врага</numerusform>
        <numerusform>убито {n} врагов</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} h</source>
      <translation>{n} ч</translation>
    </message>
    <message>
      <source>{n} health given to friends</source>
      <translation>{n} здоровья друзьям</translation>
    </message>
    <message>
      <source>{n} in reserve</source>
      <translation>в резерве {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} items</source>
      <translation>
        <numerusform>{n} предмет</numerusform>
        <numerusform>{n} предмета</numerusform>
        <numerusform>{n} предметов</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} killed</source>
      <translation>убито {n}</translation>
    </message>
    <message>
      <source>{n} killed but may return</source>
      <translation>убито не окончательно {n}</translation>
    </message>
    <message>
      <source>{n} min</source>
      <translation>{n} мин</translation>
    </message>
    <message numerus="yes">
      <source>{n} more enemies</source>
      <translation>
        <numerusform>ещё {n} враг</numerusform>
        <numerusform>ещё {n} врага</numerusform>
        <numerusform>ещё {n} врагов</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} of it temporary health</source>
      <translation>из них {n} — временное здоровье</translation>
    </message>
    <message>
      <source>{n} of the damage dealt by the summoned</source>
      <translation>из нанесённого урона {n} — от призванных</translation>
    </message>
    <message numerus="yes">
      <source>{n} of the ones cancelled</source>
      <translation>
        <numerusform>погашена {n} единица</numerusform>
        <numerusform>погашены {n} единицы</numerusform>
        <numerusform>погашено {n} единиц</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} of {all} standing</source>
      <translation>в строю {n} из {all}</translation>
    </message>
    <message numerus="yes">
      <source>{n} parries</source>
      <translation>
        <numerusform>{n} парирование</numerusform>
        <numerusform>{n} парирования</numerusform>
        <numerusform>{n} парирований</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} party members</source>
      <translation>
        <numerusform>{n} член отряда</numerusform>
        <numerusform>{n} члена отряда</numerusform>
        <numerusform>{n} членов отряда</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} per fight</source>
      <translation>
        <numerusform>{n} раз за бой</numerusform>
        <numerusform>{n} раза за бой</numerusform>
        <numerusform>{n} раз за бой</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} per rest</source>
      <translation>
        <numerusform>{n} раз до отдыха</numerusform>
        <numerusform>{n} раза до отдыха</numerusform>
        <numerusform>{n} раз до отдыха</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} раунд</numerusform>
        <numerusform>{n} раунда</numerusform>
        <numerusform>{n} раундов</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} standing</source>
      <translation>в строю {n}</translation>
    </message>
    <message numerus="yes">
      <source>{n} steps</source>
      <translation>
        <numerusform>{n} шаг</numerusform>
        <numerusform>{n} шага</numerusform>
        <numerusform>{n} шагов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} successes</source>
      <translation>
        <numerusform>{n} успех</numerusform>
        <numerusform>{n} успеха</numerusform>
        <numerusform>{n} успехов</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} successes in one roll</source>
      <translation>
        <numerusform>{n} успех за один бросок</numerusform>
        <numerusform>{n} успеха за один бросок</numerusform>
        <numerusform>{n} успехов за один бросок</numerusform>
      </translation>
    </message>
    <message>
      <source>{n} to attacks, parries and checks</source>
      <translation>{n} к атакам, парированию и проверкам</translation>
    </message>
    <message numerus="yes">
      <source>{n} trophies</source>
      <translation>
        <numerusform>{n} трофей</numerusform>
        <numerusform>{n} трофея</numerusform>
        <numerusform>{n} трофеев</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} wounds</source>
      <translation>
        <numerusform>{n} рана</numerusform>
        <numerusform>{n} раны</numerusform>
        <numerusform>{n} ран</numerusform>
      </translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} и {last}</translation>
    </message>
    <message>
      <source>{ours} against {theirs}</source>
      <translation>{ours} против {theirs}</translation>
    </message>
    <message>
      <source>{page}, new or changed: {names}.</source>
      <translation>{page} — новое или изменённое: {names}.</translation>
    </message>
    <message>
      <source>{page}, removed: {names}.</source>
      <translation>{page} — удалено: {names}.</translation>
    </message>
    <message>
      <source>{path} already exists. Choose another name.</source>
      <translation>Файл {path} уже существует. Выберите другое имя.</translation>
    </message>
    <message>
      <source>{path} has been renamed, moved or deleted, so nothing can be saved in it.</source>
      <translation>Файл {path} переименован, перемещён или удалён, поэтому сохранять в него нельзя.</translation>
    </message>
    <message>
      <source>{path} holds a campaign or another database. Choose another name.</source>
      <translation>В файле {path} кампания или другая база данных. Выберите другое имя.</translation>
    </message>
    <message>
      <source>{path} is damaged ({cause}).</source>
      <translation>Файл {path} повреждён ({cause}).</translation>
    </message>
    <message>
      <source>{path} is not a Druzhina campaign.</source>
      <translation>{path} — не кампания Дружины.</translation>
    </message>
    <message>
      <source>{path} is open in another Druzhina window.</source>
      <translation>Файл {path} открыт в другом окне Дружины.</translation>
    </message>
    <message>
      <source>{path} is open on the computer “{host}”, or was not closed there.</source>
      <translation>Файл {path} открыт на компьютере «{host}» или не был там закрыт.</translation>
    </message>
    <message>
      <source>{path} or its folder is read-only, so nothing could be saved. Copy it elsewhere.</source>
      <translation>Файл {path} или его папка доступны только для чтения, сохранять было бы некуда. Скопируйте его в другое место.</translation>
    </message>
    <message>
      <source>{path} was saved by a newer Druzhina. Update the app to open it.</source>
      <translation>Файл {path} сохранён более новой Дружиной. Обновите приложение.</translation>
    </message>
    <message>
      <source>{roll} against {needed}: {verdict}</source>
      <translation>{roll} против {needed}: {verdict}</translation>
    </message>
    <message>
      <source>{rounds}, until {name} acts</source>
      <translation>{rounds}, пока {name} не начнёт ход</translation>
    </message>
    <message>
      <source>{rounds}, until {name} has acted</source>
      <translation>{rounds}, пока {name} не закончит ход</translation>
    </message>
    <message>
      <source>{severity} wound</source>
      <translation>{severity} ранение</translation>
    </message>
    <message>
      <source>{severity} wound to the {location} ({n})</source>
      <translation>{location} — {severity} ранение ({n})</translation>
    </message>
    <message>
      <source>{shown} of {total}</source>
      <translation>{shown} из {total}</translation>
    </message>
    <message>
      <source>{side} → {other}: at peace.</source>
      <translation>{side} → {other}: мир.</translation>
    </message>
    <message>
      <source>{side} → {other}: hostile.</source>
      <translation>{side} → {other}: вражда.</translation>
    </message>
    <message>
      <source>{side}: attack (one-way)</source>
      <translation>{side}: нападать (односторонне)</translation>
    </message>
    <message>
      <source>{side}: become enemies</source>
      <translation>{side}: стать врагами</translation>
    </message>
    <message>
      <source>{side}: make peace</source>
      <translation>{side}: помириться</translation>
    </message>
    <message>
      <source>{side}: objective achieved.</source>
      <translation>{side}: цель достигнута.</translation>
    </message>
    <message>
      <source>{side}: stop attacking (one-way)</source>
      <translation>{side}: не нападать (односторонне)</translation>
    </message>
    <message>
      <source>{skill} against {n}</source>
      <translation>{skill} против {n}</translation>
    </message>
    <message>
      <source>{skill} to hold “{ability}”</source>
      <translation>{skill}, чтобы удержать «{ability}»</translation>
    </message>
    <message>
      <source>{stage}, round {n}</source>
      <translation>{stage}, раунд {n}</translation>
    </message>
    <message>
      <source>{title} (copy)</source>
      <translation>{title} (копия)</translation>
    </message>
    <message>
      <source>{uses} in all</source>
      <translation>{uses} за всё время</translation>
    </message>
    <message>
      <source>{uses} per fight</source>
      <translation>{uses} за бой</translation>
    </message>
    <message>
      <source>{uses} per rest</source>
      <translation>{uses} до отдыха</translation>
    </message>
    <message>
      <source>{uses} per turn</source>
      <translation>{uses} в ход</translation>
    </message>
    <message>
      <source>{value} → {used}.</source>
      <translation>{value} → {used}.</translation>
    </message>
    <message>
      <source>{when}, a duel begins: {who} face each other.</source>
      <translation>{when} начинается поединок: бьются {who}.</translation>
    </message>
    <message>
      <source>{when}, the army “{name}” breaks and runs.</source>
      <translation>{when} войско «{name}» не выдерживает и бежит.</translation>
    </message>
    <message>
      <source>{when}, the enemy gets help: {who} arrive.</source>
      <translation>{when} к врагу приходит подмога: {who} вступают в бой.</translation>
    </message>
    <message>
      <source>{when}, the enemy gets help: {who} arrives.</source>
      <translation>{when} к врагу приходит подмога: {who} вступает в бой.</translation>
    </message>
    <message>
      <source>{when}, the enemy takes the lead, and never loses it.</source>
      <translation>{when} перевес переходит к врагу — и уже до конца.</translation>
    </message>
    <message>
      <source>{when}, the enemy's army breaks and runs.</source>
      <translation>{when} вражеское войско не выдерживает и бежит.</translation>
    </message>
    <message>
      <source>{when}, the heroes' army breaks and runs.</source>
      <translation>{when} войско героев не выдерживает и бежит.</translation>
    </message>
    <message>
      <source>{when}, the heroes' army takes the lead, and never loses it.</source>
      <translation>{when} перевес переходит к войску героев — и уже до конца.</translation>
    </message>
    <message>
      <source>{when}, {by} calls for aid, and {who} appear.</source>
      <translation>{when} {by} призывает подмогу, и появляются {who}.</translation>
    </message>
    <message>
      <source>{when}, {by} calls for aid, and {who} appears.</source>
      <translation>{when} {by} призывает подмогу, и появляется {who}.</translation>
    </message>
    <message>
      <source>{when}, {by} calls, and {who} come to help.</source>
      <translation>{when} {by} зовёт, и на зов являются {who}.</translation>
    </message>
    <message>
      <source>{when}, {by} calls, and {who} comes to help.</source>
      <translation>{when} {by} зовёт, и на зов является {who}.</translation>
    </message>
    <message>
      <source>{when}, {by} deals the heaviest blow of all, yet {who} holds on.</source>
      <translation>{when} {by} бьёт сильнее всех, и всё же {who} держится.</translation>
    </message>
    <message>
      <source>{when}, {by} lands the hardest blow of the fight, but {who} stays standing.</source>
      <translation>{when} {by} наносит самый сильный удар этого боя, но {who} остаётся на ногах.</translation>
    </message>
    <message>
      <source>{when}, {by} wakes the dead: {who} rise as zombies.</source>
      <translation>{when} {by} поднимает мертвецов: {who} теперь зомби.</translation>
    </message>
    <message>
      <source>{when}, {by} wakes the dead: {who} rises as a zombie.</source>
      <translation>{when} {by} поднимает мертвеца: {who} теперь зомби.</translation>
    </message>
    <message>
      <source>{when}, {what}.</source>
      <translation>{when} {what}.</translation>
    </message>
    <message>
      <source>{when}, {who} appear out of nowhere.</source>
      <translation>{when} словно из ниоткуда появляются {who}.</translation>
    </message>
    <message>
      <source>{when}, {who} appears out of nowhere.</source>
      <translation>{when} словно из ниоткуда появляется {who}.</translation>
    </message>
    <message>
      <source>{when}, {who} charges ahead, and the army follows.</source>
      <translation>{when} {who} бросается вперёд, и войско идёт следом.</translation>
    </message>
    <message>
      <source>{when}, {who} charges ahead, but in vain.</source>
      <translation>{when} {who} бросается вперёд, но тщетно.</translation>
    </message>
    <message>
      <source>{when}, {who} escapes a wound: {by} steps in its way, and does not survive.</source>
      <translation>{when} {who} оказывается под ударом, но его принимает {by} — ценой своей жизни.</translation>
    </message>
    <message>
      <source>{when}, {who} escapes a wound: {by} steps in its way.</source>
      <translation>{when} {who} оказывается под ударом, но его принимает {by}.</translation>
    </message>
    <message>
      <source>{when}, {who} fights a duel.</source>
      <translation>{when} {who} бьётся в поединке.</translation>
    </message>
    <message>
      <source>{when}, {who} fights so boldly that the army takes heart.</source>
      <translation>{when} {who} бьётся так отважно, что у войска прибывает сил.</translation>
    </message>
    <message>
      <source>{when}, {who} is in danger, but {by} takes the blow, and dies of it.</source>
      <translation>{when} {who} в опасности, но удар принимает {by} — и платит за это жизнью.</translation>
    </message>
    <message>
      <source>{when}, {who} is in danger, but {by} takes the blow.</source>
      <translation>{when} {who} в опасности, но удар принимает {by}.</translation>
    </message>
    <message>
      <source>{when}, {who} join the fight.</source>
      <translation>{when} в бой вступают {who}.</translation>
    </message>
    <message>
      <source>{when}, {who} joins the fight.</source>
      <translation>{when} в бой вступает {who}.</translation>
    </message>
    <message>
      <source>{when}, {who} leads the army on by example.</source>
      <translation>{when} {who} своим примером увлекает войско вперёд.</translation>
    </message>
    <message>
      <source>{when}, {who} leads the army on, and pays for it with a wound.</source>
      <translation>{when} {who} ведёт войско за собой и платит за это раной.</translation>
    </message>
    <message>
      <source>{when}, {who} meet in a duel.</source>
      <translation>{when} {who} сходятся в поединке.</translation>
    </message>
    <message>
      <source>{when}, {who} rise from the dead.</source>
      <translation>{when} {who} восстают из мёртвых.</translation>
    </message>
    <message>
      <source>{when}, {who} rises from the dead.</source>
      <translation>{when} {who} восстаёт из мёртвых.</translation>
    </message>
    <message>
      <source>{when}, {who} step in.</source>
      <translation>{when} в схватку вмешиваются {who}.</translation>
    </message>
    <message>
      <source>{when}, {who} steps in.</source>
      <translation>{when} в схватку вмешивается {who}.</translation>
    </message>
    <message>
      <source>{when}, {who} steps out to a duel.</source>
      <translation>{when} {who} выходит на поединок.</translation>
    </message>
    <message>
      <source>{when}, {who} takes a wound, yet rallies the army.</source>
      <translation>{when} {who} получает рану, но воодушевляет войско.</translation>
    </message>
    <message>
      <source>{when}, {who} takes a {severity} wound.</source>
      <translation>{when} {who} получает {severity} ранение.</translation>
    </message>
    <message>
      <source>{when}, {who} tries to rally the army, and fails.</source>
      <translation>{when} {who} пытается увлечь войско за собой, но безуспешно.</translation>
    </message>
    <message>
      <source>{who} also die shielding others.</source>
      <translation>Закрывая собой других, гибнут также {who}.</translation>
    </message>
    <message>
      <source>{who} also dies shielding another.</source>
      <translation>Закрывая собой другого, гибнет и {who}.</translation>
    </message>
    <message>
      <source>{who} also take blows meant for others.</source>
      <translation>Чужие удары принимают на себя также {who}.</translation>
    </message>
    <message>
      <source>{who} also takes a blow meant for another.</source>
      <translation>Чужой удар принимает на себя и {who}.</translation>
    </message>
    <message>
      <source>{who} are killed</source>
      <translation>погибают {who}</translation>
    </message>
    <message>
      <source>{who} are slain</source>
      <translation>{who} гибнут</translation>
    </message>
    <message>
      <source>{who} are taken captive</source>
      <translation>{who} попадают в плен</translation>
    </message>
    <message>
      <source>{who} collapse</source>
      <translation>{who} валятся с ног</translation>
    </message>
    <message>
      <source>{who} collapses</source>
      <translation>{who} валится с ног</translation>
    </message>
    <message>
      <source>{who} die</source>
      <translation>{who} погибают</translation>
    </message>
    <message>
      <source>{who} dies</source>
      <translation>{who} погибает</translation>
    </message>
    <message>
      <source>{who} face the heroes.</source>
      <translation>Героям противостоят {who}.</translation>
    </message>
    <message>
      <source>{who} faces the heroes.</source>
      <translation>Героям противостоит {who}.</translation>
    </message>
    <message>
      <source>{who} fall</source>
      <translation>падают {who}</translation>
    </message>
    <message>
      <source>{who} fall dead</source>
      <translation>{who} падают замертво</translation>
    </message>
    <message>
      <source>{who} falls</source>
      <translation>падает {who}</translation>
    </message>
    <message>
      <source>{who} falls dead</source>
      <translation>{who} падает замертво</translation>
    </message>
    <message>
      <source>{who} flee</source>
      <translation>{who} спасаются бегством</translation>
    </message>
    <message>
      <source>{who} flees</source>
      <translation>{who} спасается бегством</translation>
    </message>
    <message>
      <source>{who} go down</source>
      <translation>{who} падают</translation>
    </message>
    <message>
      <source>{who} goes down</source>
      <translation>{who} падает</translation>
    </message>
    <message>
      <source>{who} is killed</source>
      <translation>погибает {who}</translation>
    </message>
    <message>
      <source>{who} is slain</source>
      <translation>{who} гибнет</translation>
    </message>
    <message>
      <source>{who} is taken captive</source>
      <translation>{who} попадает в плен</translation>
    </message>
    <message>
      <source>{who} is the first to be hurt.</source>
      <translation>Раньше всех под удар попадает {who}.</translation>
    </message>
    <message>
      <source>{who} join the party.</source>
      <translation>К отряду присоединяются {who}.</translation>
    </message>
    <message>
      <source>{who} joins the party.</source>
      <translation>К отряду присоединяется {who}.</translation>
    </message>
    <message>
      <source>{who} leave the party.</source>
      <translation>{who} покидают отряд.</translation>
    </message>
    <message>
      <source>{who} leaves the party.</source>
      <translation>{who} покидает отряд.</translation>
    </message>
    <message>
      <source>{who} lie at death's door</source>
      <translation>{who} лежат при смерти</translation>
    </message>
    <message>
      <source>{who} lies at death's door</source>
      <translation>{who} лежит при смерти</translation>
    </message>
    <message>
      <source>{who} perish</source>
      <translation>гибнут {who}</translation>
    </message>
    <message>
      <source>{who} perish too</source>
      <translation>гибнут также {who}</translation>
    </message>
    <message>
      <source>{who} perishes</source>
      <translation>гибнет {who}</translation>
    </message>
    <message>
      <source>{who} perishes too</source>
      <translation>гибнет и {who}</translation>
    </message>
    <message>
      <source>{who} prevail</source>
      <translation>верх берут {who}</translation>
    </message>
    <message>
      <source>{who} prevails</source>
      <translation>верх берёт {who}</translation>
    </message>
    <message>
      <source>{who} stand against the heroes.</source>
      <translation>Против героев выходят {who}.</translation>
    </message>
    <message>
      <source>{who} stands against the heroes.</source>
      <translation>Против героев выходит {who}.</translation>
    </message>
    <message>
      <source>{who} take flight</source>
      <translation>{who} бегут с поля боя</translation>
    </message>
    <message>
      <source>{who} takes flight</source>
      <translation>{who} бежит с поля боя</translation>
    </message>
    <message>
      <source>{who} takes the first blow.</source>
      <translation>Первый удар принимает {who}.</translation>
    </message>
    <message>
      <source>{who} win the duel</source>
      <translation>побеждают {who}</translation>
    </message>
    <message>
      <source>{who} wins the duel</source>
      <translation>побеждает {who}</translation>
    </message>
    <message>
      <source>{who}: a fight is declared.</source>
      <translation>{who}: объявлен бой.</translation>
    </message>
    <message>
      <source>{who}: a sudden attack starts the fight.</source>
      <translation>{who}: бой начинается с внезапного нападения.</translation>
    </message>
    <message>
      <source>{won}, while {lost}.</source>
      <translation>{won}, а {lost}.</translation>
    </message>
    <message>
      <source>{xp} XP</source>
      <translation>{xp} ОПТ</translation>
    </message>
    <message>
      <source>“no”</source>
      <translation>«нет»</translation>
    </message>
    <message>
      <source>“yes”</source>
      <translation>«да»</translation>
    </message>
    <message>
      <source>“{ability}” is not ready yet</source>
      <translation>«{ability}»: перезарядка не удалась</translation>
    </message>
    <message>
      <source>“{ability}” is not ready yet ({die}).</source>
      <translation>«{ability}»: перезарядка не удалась ({die}).</translation>
    </message>
    <message>
      <source>“{ability}” is ready again</source>
      <translation>«{ability}» снова наготове</translation>
    </message>
    <message>
      <source>“{ability}” is ready again ({die}).</source>
      <translation>«{ability}»: перезарядка удалась ({die}).</translation>
    </message>
    <message>
      <source>“{effect}” ends</source>
      <translation>«{effect}» проходит</translation>
    </message>
    <message>
      <source>“{effect}” has no effect</source>
      <translation>«{effect}» не действует</translation>
    </message>
    <message>
      <source>“{field}” is not given. Everyone gets {used}.</source>
      <translation>Поле «{field}» не указано. У всех будет {used}.</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>«{name}»</translation>
    </message>
    <message>
      <source>“{name}” differs from what the campaign's journal adds up to.</source>
      <translation>«{name}» не сходится с журналом кампании.</translation>
    </message>
    <message>
      <source>“{name}” for friends</source>
      <translation>«{name}» для друзей</translation>
    </message>
    <message>
      <source>“{name}” has already fought, so it stays in the record.</source>
      <translation>Армия «{name}» уже сражалась и остаётся в записи.</translation>
    </message>
    <message>
      <source>“{name}” is in use. Move or remove its members first.</source>
      <translation>Сторона «{name}» не пуста. Сначала переведите или удалите её участников.</translation>
    </message>
    <message>
      <source>“{name}” is saved to the bestiary.</source>
      <translation>«{name}» теперь в бестиарии.</translation>
    </message>
    <message>
      <source>“{name}” is saved to the bestiary; the earlier entry is in the trash.</source>
      <translation>«{name}» теперь в бестиарии; прежняя запись — в корзине.</translation>
    </message>
    <message>
      <source>“{name}” lists “{part}”, but the sheet has no ability of that name.</source>
      <translation>В «{name}» входит «{part}», но такой способности на листе нет.</translation>
    </message>
    <message>
      <source>“{name}” summons others, and so cannot be summoned.</source>
      <translation>Существо «{name}» само призывает других, поэтому призвать его нельзя.</translation>
    </message>
    <message>
      <source>“{name}” went one way here, and another way in the file.</source>
      <translation>Столкновение «{name}» здесь и в файле пошло по-разному.</translation>
    </message>
    <message>
      <source>“{text}” is not a date. Write it as 19.12.2026.</source>
      <translation>«{text}» — не дата. Напишите так: 19.12.2026.</translation>
    </message>
    <message>
      <source>“{title}” is in the trash.</source>
      <translation>«{title}» теперь в корзине.</translation>
    </message>
    <message>
      <source>“{value}” can be read in more than one way. Using {used}.</source>
      <translation>«{value}» можно понять по-разному. Взято {used}.</translation>
    </message>
    <message>
      <source>“{value}” does not say whose turn. Using the target's.</source>
      <translation>в «{value}» не сказано, чей это ход. Взят ход цели.</translation>
    </message>
    <message>
      <source>“{value}” gives no attack bonus. Using {used}.</source>
      <translation>в «{value}» нет бонуса атаки. Взято: {used}.</translation>
    </message>
    <message>
      <source>“{value}” is left out, as neither these notes nor the bestiary has it.</source>
      <translation>«{value}» нет ни в этих заметках, ни в бестиарии, поэтому строка пропущена.</translation>
    </message>
    <message>
      <source>“{value}” is not among this creature's resources, so nothing is spent.</source>
      <translation>у существа нет ресурса «{value}», поэтому он не тратится.</translation>
    </message>
    <message>
      <source>“{value}” is not imported.</source>
      <translation>«{value}» не импортируется.</translation>
    </message>
    <message>
      <source>“{value}” is out of range. Using {used}.</source>
      <translation>«{value}» вне допустимых пределов. Взято {used}.</translation>
    </message>
    <message>
      <source>“{value}” is read as {used}. The ability keeps the full text.</source>
      <translation>«{value}» прочитано как {used}. Полный текст останется в способности.</translation>
    </message>
    <message>
      <source>“{value}” is read as {used}. The full text goes to the notes.</source>
      <translation>«{value}» прочитано как {used}. Полный текст попадёт в заметки.</translation>
    </message>
    <message>
      <source>“{value}” is taken as full health, {used}.</source>
      <translation>из «{value}» взято полное здоровье, {used}.</translation>
    </message>
    <message>
      <source>“{value}” looks like a fraction that a spreadsheet turned into a date. Using {used}.</source>
      <translation>«{value}» похоже на дробь, которую таблица превратила в дату. Взято {used}.</translation>
    </message>
    <message>
      <source>↑ ↓ who · K conduct</source>
      <translation>↑ ↓ кто · K поведение</translation>
    </message>
  </context>
</TS>
