<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-knightline">
    <comment>Knightline scenario</comment>
    <comment xml:lang="zh_CN">Knightline 局面</comment>
    <sub-class-of type="application/json"/>
    <icon name="knightline"/>
    <glob pattern="*.knightline"/>
  </mime-type>
  <mime-type type="application/x-knightline-lesson">
    <comment>Knightline lesson</comment>
    <comment xml:lang="zh_CN">Knightline 课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="knightline"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
