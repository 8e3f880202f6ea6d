<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="cave-aged">
  <enum id="io.github.caveaged.CaveAged.Skill">
    <value nick="novice" value="0"/>
    <value nick="average" value="1"/>
    <value nick="expert" value="2"/>
  </enum>
  <enum id="io.github.caveaged.CaveAged.Scope">
    <value nick="dungeon" value="0"/>
    <value nick="floor" value="1"/>
  </enum>
  <enum id="io.github.caveaged.CaveAged.Resolution">
    <value nick="automatic" value="0"/>
    <value nick="full" value="1"/>
    <value nick="half" value="2"/>
  </enum>
  <enum id="io.github.caveaged.CaveAged.Manner">
    <value nick="plain" value="0"/>
    <value nick="rusher" value="1"/>
    <value nick="collector" value="2"/>
    <value nick="camper" value="3"/>
    <value nick="without-dash" value="4"/>
    <value nick="without-double-jump" value="5"/>
    <value nick="without-wall-jump" value="6"/>
    <value nick="without-fire" value="7"/>
  </enum>
  <enum id="io.github.caveaged.CaveAged.ListOrder">
    <value nick="name" value="0"/>
    <value nick="date" value="1"/>
    <value nick="author" value="2"/>
    <value nick="best" value="3"/>
  </enum>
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
    <key name="open-everything" type="b">
      <default>false</default>
      <summary>Whether every character, weapon, item and ripeness is open without its feat</summary>
    </key>
    <key name="live-difficulty" type="b">
      <default>true</default>
      <summary>Whether the editor shows what each room costs the bot</summary>
    </key>
    <key name="report-skill" enum="io.github.caveaged.CaveAged.Skill">
      <default>'average'</default>
      <summary>The bot’s skill in a report</summary>
    </key>
    <key name="report-manner" enum="io.github.caveaged.CaveAged.Manner">
      <default>'plain'</default>
      <summary>The bot’s manner in a report</summary>
    </key>
    <key name="report-scope" enum="io.github.caveaged.CaveAged.Scope">
      <default>'dungeon'</default>
      <summary>What the bot plays in a report</summary>
    </key>
    <key name="report-plays" type="i">
      <range min="1" max="10000"/>
      <default>100</default>
      <summary>How often the bot plays in a report</summary>
    </key>
    <key name="report-same-layouts" type="b">
      <default>false</default>
      <summary>Whether a report keeps the layouts that show</summary>
    </key>
    <key name="fullscreen" type="b">
      <default>false</default>
      <summary>Whether the window fills the screen</summary>
    </key>
    <key name="music-volume" type="i">
      <range min="0" max="100"/>
      <default>75</default>
      <summary>Volume of the music, in per cent</summary>
    </key>
    <key name="effects-volume" type="i">
      <range min="0" max="100"/>
      <default>90</default>
      <summary>Volume of the effects, in per cent</summary>
    </key>
    <key name="shake" type="i">
      <range min="0" max="100"/>
      <default>100</default>
      <summary>Strength of the screen shake, in per cent</summary>
    </key>
    <key name="hud-size" type="i">
      <range min="75" max="175"/>
      <default>100</default>
      <summary>Size of the HUD, in per cent</summary>
    </key>
    <key name="world-resolution" enum="io.github.caveaged.CaveAged.Resolution">
      <default>'automatic'</default>
      <summary>Resolution at which the world is drawn in play</summary>
      <description>Automatic halves it while frames run late. The HUD keeps the full resolution.</description>
    </key>
    <key name="fewer-flashes" type="b">
      <default>false</default>
      <summary>Whether hits, shots and lights keep from flashing</summary>
    </key>
    <key name="high-contrast" type="b">
      <default>false</default>
      <summary>Whether walls, hazards and creatures are outlined</summary>
    </key>
    <key name="game-speed" type="i">
      <range min="50" max="100"/>
      <default>100</default>
      <summary>Speed of the game, in per cent</summary>
    </key>
    <key name="damage-taken" type="i">
      <range min="10" max="100"/>
      <default>100</default>
      <summary>Damage that the player takes, in per cent</summary>
    </key>
    <key name="auto-fire" type="b">
      <default>false</default>
      <summary>Whether the weapon aims and fires by itself</summary>
    </key>
    <key name="second-damage-taken" type="i">
      <range min="10" max="100"/>
      <default>100</default>
      <summary>Damage that the second player takes, in per cent</summary>
    </key>
    <key name="second-auto-fire" type="b">
      <default>false</default>
      <summary>Whether the second player’s weapon aims and fires by itself</summary>
    </key>
    <key name="second-aim-assist" type="b">
      <default>true</default>
      <summary>Whether the second player’s aim is drawn towards enemies</summary>
    </key>
    <key name="second-bindings" type="a{sas}">
      <default>{
        'up': ['key-111', '', '', ''],
        'left': ['key-113', '', '', ''],
        'down': ['key-116', '', '', ''],
        'right': ['key-114', '', '', ''],
        'jump': ['', '', '', ''],
        'dash': ['key-61', '', '', ''],
        'fire': ['key-60', '', '', ''],
        'ability': ['key-59', '', '', ''],
        'swap': ['key-57', '', '', ''],
        'use': ['key-58', '', '', ''],
        'pause': ['', '', '', ''],
        'restart': ['', '', '', ''],
        'fire-up': ['key-80', '', '', ''],
        'fire-left': ['key-83', '', '', ''],
        'fire-down': ['key-84', '', '', ''],
        'fire-right': ['key-85', '', '', '']
      }</default>
      <summary>The second player’s keys at a shared keyboard</summary>
    </key>
    <key name="partners" type="a{sv}">
      <default>{}</default>
      <summary>What each slot’s second player last played with</summary>
    </key>
    <key name="dead-zone" type="i">
      <range min="5" max="50"/>
      <default>20</default>
      <summary>Tilt of a stick that is ignored, in per cent</summary>
    </key>
    <key name="aim-assist" type="b">
      <default>true</default>
      <summary>Whether a stick’s aim is drawn towards enemies</summary>
    </key>
    <key name="rumble" type="b">
      <default>true</default>
      <summary>Whether a gamepad rumbles</summary>
    </key>
    <key name="bindings" type="a{sas}">
      <default>{}</default>
      <summary>The controls that were changed</summary>
      <description>For each action, two keys or mouse buttons and then two buttons of a gamepad.</description>
    </key>
    <key name="dungeon-order" enum="io.github.caveaged.CaveAged.ListOrder">
      <default>'name'</default>
      <summary>The order of a slot’s dungeons</summary>
    </key>
    <key name="first-steps-shown" type="b">
      <default>false</default>
      <summary>Whether the editor has shown its first steps</summary>
    </key>
    <key name="lessons-learned" type="as">
      <default>[]</default>
      <summary>The hints that no longer show</summary>
    </key>
  </schema>
</schemalist>
