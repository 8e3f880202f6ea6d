<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="cave-aged">
  <schema id="io.github.caveaged.CaveAged" path="/io/github/caveaged/CaveAged/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Window size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="last-slot" type="i">
      <range min="1" max="3"/>
      <default>1</default>
      <summary>The save slot that was used last</summary>
    </key>
    <key name="character" type="s">
      <default>'caver'</default>
      <summary>The character that was chosen last</summary>
    </key>
    <key name="weapon" type="s">
      <default>'launcher'</default>
      <summary>The weapon that was chosen last</summary>
    </key>
  </schema>
</schemalist>
