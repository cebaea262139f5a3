<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-druzhina-campaign">
    <comment>Druzhina campaign</comment>
    <comment xml:lang="ru">Кампания Дружины</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.druzhina"/>
  </mime-type>
</mime-info>
