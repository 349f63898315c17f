ui_sources += files(
  'rd-preferences.c',
)
