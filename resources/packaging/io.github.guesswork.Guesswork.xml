<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-guesswork-lesson">
    <comment>Guesswork lesson</comment>
    <comment xml:lang="zh_CN">Guesswork 课程</comment>
    <comment xml:lang="zh_TW">Guesswork 課程</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.guesswork.Guesswork"/>
    <glob pattern="*.guesswork"/>
  </mime-type>
</mime-info>
