<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/caveaged/CaveAged/sound">
    <file>effects.json</file>
    <file>instruments.json</file>
    <file>mix.json</file>
    <file>first-cheese.score</file>
    <file>freefall.score</file>
    <file>geode.score</file>
    <file>geode-mole.score</file>
    <file>mirage.score</file>
    <file>mother-mould.score</file>
    <file>rat-king.score</file>
    <file>rat-run.score</file>
    <file>rind-and-dine.score</file>
    <file>rindworm.score</file>
    <file>ripening.score</file>
    <file>runaway-cart.score</file>
    <file>scarab-pharaoh.score</file>
    <file>sphinx.score</file>
    <file>stalactite.score</file>
    <file>wedge-issue.score</file>
  </gresource>
</gresources>
