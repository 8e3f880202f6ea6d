<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/caveaged/CaveAged">
    <file>library.json</file>
    <file>rules.json</file>
    <file>dungeons/abyss.json</file>
    <file>dungeons/creamery.json</file>
    <file>dungeons/fondue-for-two.json</file>
    <file>dungeons/endless-cave.json</file>
    <file>dungeons/expedition.json</file>
    <file>dungeons/vault.json</file>
  </gresource>
</gresources>
