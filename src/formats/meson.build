formats_sources = files(
  'rd-android-steps.c',
  'rd-android.c',
  'rd-board-code.c',
  'rd-board-layouts.c',
  'rd-board-text.c',
  'rd-charset.c',
  'rd-contents.c',
  'rd-foreign.c',
  'rd-formats.c',
  'rd-game-file-reader.c',
  'rd-game-file-writer.c',
  'rd-gnome-save.c',
  'rd-gnome-scores.c',
  'rd-json.c',
  'rd-position-text.c',
  'rd-source.c',
  'rd-training-lines.c',
  'rd-verse-older.c',
  'rd-verse.c',
  'rd-web-state.c',
)

formats_library = static_library('rd-formats', formats_sources, dependencies: [core_dep, gio_dep, jansson_dep, math_dep])

formats_dep = declare_dependency(link_with: formats_library, dependencies: [core_dep, gio_dep])
