<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wythoff-game">
    <comment>Wythoff game</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.wythoff.Wythoff"/>
    <glob pattern="*.wythoff"/>
  </mime-type>
  <mime-type type="application/x-wythoff-lesson">
    <comment>Wythoff lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.wythoff.Wythoff"/>
    <glob pattern="*.wythoff-lesson"/>
  </mime-type>
</mime-info>
