<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wythoff.Wythoff</id>
  <name>Wythoff</name>
  <summary>Play, explore and teach Wythoff's game</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      A queen moves left, down or diagonally toward the corner of a chessboard, and whoever reaches it wins.
      The squares from which the mover loses lie on two beams whose slopes are the golden ratio and its inverse.
    </p>
    <p>
      Play against a perfect opponent, see why each square wins or loses, try the published variants, or teach
      from six lessons with a presentation mode and worksheets. A gallery adds Cram, Nim and other neighbours.
    </p>
  </description>
  <launchable type="desktop-id">org.wythoff.Wythoff.desktop</launchable>
  <provides>
    <binary>wythoff</binary>
    <mediatype>application/x-wythoff-game</mediatype>
    <mediatype>application/x-wythoff-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-30"/>
    <release version="1.1.0" date="2026-12-27"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
