<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="app.redouble.Redouble.Variant">
    <value nick="classic" value="0"/>
    <value nick="even-odds" value="1"/>
    <value nick="twos-only" value="2"/>
    <value nick="cascade" value="3"/>
  </enum>
  <enum id="app.redouble.Redouble.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="app.redouble.Redouble.Palette">
    <value nick="redouble" value="0"/>
    <value nick="classic" value="1"/>
    <value nick="color-blind" value="2"/>
  </enum>
  <enum id="app.redouble.Redouble.AnimationSpeed">
    <value nick="off" value="0"/>
    <value nick="fast" value="1"/>
    <value nick="normal" value="2"/>
    <value nick="slow" value="3"/>
  </enum>
  <enum id="app.redouble.Redouble.GamesSort">
    <value nick="recent" value="0"/>
    <value nick="score" value="1"/>
  </enum>

  <schema id="app.redouble.Redouble" path="/app/redouble/Redouble/">
    <key name="window-width" type="i">
      <default>600</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="last-rows" type="i">
      <range min="2" max="9"/>
      <default>4</default>
      <summary>Rows of a new game</summary>
    </key>
    <key name="last-target-exponent" type="u">
      <range min="3" max="20"/>
      <default>9</default>
      <summary>Target of a new sprint, as a power of two</summary>
    </key>
    <key name="last-columns" type="i">
      <range min="2" max="9"/>
      <default>4</default>
      <summary>Columns of a new game</summary>
    </key>
    <key name="last-variant" enum="app.redouble.Redouble.Variant">
      <default>'classic'</default>
      <summary>Variant of a new game</summary>
    </key>
    <key name="ask-before-assist" type="b">
      <default>true</default>
      <summary>Ask before a game counts as played with help</summary>
    </key>
    <key name="ask-before-branch" type="b">
      <default>true</default>
      <summary>Ask also before a move that differs from the one undone</summary>
    </key>
    <key name="color-scheme" enum="app.redouble.Redouble.ColorScheme">
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="palette" enum="app.redouble.Redouble.Palette">
      <default>'redouble'</default>
      <summary>Colors of the tiles</summary>
    </key>
    <key name="animation-speed" enum="app.redouble.Redouble.AnimationSpeed">
      <default>'normal'</default>
      <summary>Speed of the animations</summary>
      <description>When the system asks for reduced motion, nothing is animated at any speed.</description>
    </key>
    <key name="purist-mode" type="b">
      <default>false</default>
      <summary>Hide undo and hints</summary>
    </key>
    <key name="review-finished-games" type="b">
      <default>true</default>
      <summary>Review finished games in the background</summary>
    </key>
    <key name="live-coach" type="b">
      <default>false</default>
      <summary>Warn after a blunder, which makes a game assisted</summary>
    </key>
    <key name="how-to-move-seen" type="b">
      <default>false</default>
      <summary>Whether the first-start tip on how to move has been seen</summary>
    </key>
    <key name="gnome-import-offered" type="b">
      <default>false</default>
      <summary>Whether importing from GNOME 2048 has been offered</summary>
    </key>
    <key name="games-sort" enum="app.redouble.Redouble.GamesSort">
      <default>'recent'</default>
      <summary>Order of the Games page</summary>
    </key>
  </schema>
</schemalist>
