<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.knightline.Knightline</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Knightline</name>
  <summary>Teach A* and minimax with a knight on a chessboard</summary>
  <summary xml:lang="zh_CN">用棋盘上的马讲解 A* 与极小化极大算法</summary>
  <description>
    <p>
      Knightline steps through A* for a knight's shortest path, and through minimax with a bitmask table for a
      pawn capture game. It has lessons, a presenter mode, quizzes and worksheets, in English and Chinese.
    </p>
  </description>
  <launchable type="desktop-id">knightline.desktop</launchable>
  <provides>
    <binary>knightline</binary>
    <binary>knightline-cli</binary>
    <mediatype>application/x-knightline</mediatype>
    <mediatype>application/x-knightline-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-29"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
