ui_sources += files(
  'rd-about.c',
  'rd-how-to-play.c',
  'rd-shortcuts.c',
)
