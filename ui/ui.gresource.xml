<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/caveaged/CaveAged">
    <file>style.css</file>
    <file>cards.css</file>
    <file>art/logo.svg</file>
  </gresource>
  <gresource prefix="/io/github/caveaged/CaveAged/docs">
    <file>bot.md</file>
    <file>commands.md</file>
    <file>controls.md</file>
    <file>definitions.md</file>
    <file>dungeons.md</file>
    <file>editor.md</file>
    <file>enemies.md</file>
    <file>format.md</file>
    <file>items.md</file>
    <file>playing.md</file>
    <file>playtesting.md</file>
    <file>progress.md</file>
    <file>replays.md</file>
    <file>sharing.md</file>
    <file>side-view.md</file>
    <file>slots.md</file>
    <file>looks.md</file>
    <file>sound.md</file>
    <file>templates.md</file>
    <file>tiled.md</file>
    <file>together.md</file>
    <file>wiring.md</file>
  </gresource>
  <gresource prefix="/io/github/caveaged/CaveAged/ui">
    <file>binding-button.ui</file>
    <file>binding-row.ui</file>
    <file>book-page.ui</file>
    <file>build-card.ui</file>
    <file>canvas.ui</file>
    <file>card-view.ui</file>
    <file>cheap-ways-page.ui</file>
    <file>choice-card.ui</file>
    <file>curtain.ui</file>
    <file>daily-card.ui</file>
    <file>definition-page.ui</file>
    <file>dungeon-row.ui</file>
    <file>dungeon-tile.ui</file>
    <file>earlier-reports.ui</file>
    <file>editor-view.ui</file>
    <file>feat-card.ui</file>
    <file>feats-page.ui</file>
    <file>first-steps-card.ui</file>
    <file>floor-panel.ui</file>
    <file>floor-strip.ui</file>
    <file>flow-graph.ui</file>
    <file>flow-pane.ui</file>
    <file>flow-panel.ui</file>
    <file>generator-bar.ui</file>
    <file>help-window.ui</file>
    <file>home-view.ui</file>
    <file>import-view.ui</file>
    <file>derived-panel.ui</file>
    <file>locks-bar.ui</file>
    <file>list-search.ui</file>
    <file>loot-panel.ui</file>
    <file>loot-row.ui</file>
    <file>map-card.ui</file>
    <file>map-previews.ui</file>
    <file>notice-bar.ui</file>
    <file>odds-view.ui</file>
    <file>pad-legend.ui</file>
    <file>piece-cell.ui</file>
    <file>plan-row.ui</file>
    <file>play-view.ui</file>
    <file>preferences.ui</file>
    <file>picture-panel.ui</file>
    <file>problems-panel.ui</file>
    <file>range-view.ui</file>
    <file>theme-panel.ui</file>
    <file>records-page.ui</file>
    <file>replay-controls.ui</file>
    <file>replay-row.ui</file>
    <file>replay-view.ui</file>
    <file>replays-page.ui</file>
    <file>report-panel.ui</file>
    <file>report-view.ui</file>
    <file>join-card.ui</file>
    <file>run-card.ui</file>
    <file>score-panel.ui</file>
    <file>seed-gallery.ui</file>
    <file>ripeness-chooser.ui</file>
    <file>setup-button.ui</file>
    <file>second-seat.ui</file>
    <file>setup-view.ui</file>
    <file>share-view.ui</file>
    <file>slot-card.ui</file>
    <file>slot-shelf.ui</file>
    <file>slot-view.ui</file>
    <file>start-bar.ui</file>
    <file>steps-panel.ui</file>
    <file>template-bar.ui</file>
    <file>template-grid.ui</file>
    <file>template-picker.ui</file>
    <file>templates-page.ui</file>
    <file>tool-bar.ui</file>
    <file>tool-palette.ui</file>
    <file>trail-bar.ui</file>
    <file>tuning-page.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/caveaged/CaveAged/icons/scalable/actions">
    <file alias="cave-alike-symbolic.svg">icons/cave-alike-symbolic.svg</file>
    <file alias="cave-assist-symbolic.svg">icons/cave-assist-symbolic.svg</file>
    <file alias="cave-book-symbolic.svg">icons/cave-book-symbolic.svg</file>
    <file alias="cave-bot-symbolic.svg">icons/cave-bot-symbolic.svg</file>
    <file alias="cave-brush-symbolic.svg">icons/cave-brush-symbolic.svg</file>
    <file alias="cave-build-symbolic.svg">icons/cave-build-symbolic.svg</file>
    <file alias="cave-dice-symbolic.svg">icons/cave-dice-symbolic.svg</file>
    <file alias="cave-ellipse-symbolic.svg">icons/cave-ellipse-symbolic.svg</file>
    <file alias="cave-enemy-symbolic.svg">icons/cave-enemy-symbolic.svg</file>
    <file alias="cave-eraser-symbolic.svg">icons/cave-eraser-symbolic.svg</file>
    <file alias="cave-feat-symbolic.svg">icons/cave-feat-symbolic.svg</file>
    <file alias="cave-fill-symbolic.svg">icons/cave-fill-symbolic.svg</file>
    <file alias="cave-filled-symbolic.svg">icons/cave-filled-symbolic.svg</file>
    <file alias="cave-flow-symbolic.svg">icons/cave-flow-symbolic.svg</file>
    <file alias="cave-gamepad-symbolic.svg">icons/cave-gamepad-symbolic.svg</file>
    <file alias="cave-ghost-symbolic.svg">icons/cave-ghost-symbolic.svg</file>
    <file alias="cave-grid-symbolic.svg">icons/cave-grid-symbolic.svg</file>
    <file alias="cave-heart-symbolic.svg">icons/cave-heart-symbolic.svg</file>
    <file alias="cave-keyboard-symbolic.svg">icons/cave-keyboard-symbolic.svg</file>
    <file alias="cave-line-symbolic.svg">icons/cave-line-symbolic.svg</file>
    <file alias="cave-map-symbolic.svg">icons/cave-map-symbolic.svg</file>
    <file alias="cave-picker-symbolic.svg">icons/cave-picker-symbolic.svg</file>
    <file alias="cave-pointer-symbolic.svg">icons/cave-pointer-symbolic.svg</file>
    <file alias="cave-reach-symbolic.svg">icons/cave-reach-symbolic.svg</file>
    <file alias="cave-rectangle-symbolic.svg">icons/cave-rectangle-symbolic.svg</file>
    <file alias="cave-room-symbolic.svg">icons/cave-room-symbolic.svg</file>
    <file alias="cave-route-symbolic.svg">icons/cave-route-symbolic.svg</file>
    <file alias="cave-select-symbolic.svg">icons/cave-select-symbolic.svg</file>
    <file alias="cave-sidebar-symbolic.svg">icons/cave-sidebar-symbolic.svg</file>
    <file alias="cave-sliders-symbolic.svg">icons/cave-sliders-symbolic.svg</file>
    <file alias="cave-target-symbolic.svg">icons/cave-target-symbolic.svg</file>
    <file alias="cave-template-symbolic.svg">icons/cave-template-symbolic.svg</file>
    <file alias="cave-trophy-symbolic.svg">icons/cave-trophy-symbolic.svg</file>
    <file alias="cave-wire-symbolic.svg">icons/cave-wire-symbolic.svg</file>
    <file alias="io.github.caveaged.CaveAged-symbolic.svg">icons/io.github.caveaged.CaveAged-symbolic.svg</file>
    <file alias="io.github.caveaged.CaveAged.svg">icons/io.github.caveaged.CaveAged.svg</file>
    <file alias="cave-year.svg">art/hud/year.svg</file>
  </gresource>
</gresources>
