ui_sources += files(
  'rd-announce.c',
  'rd-compat.c',
  'rd-environment.c',
  'rd-settings.c',
  'rd-sheet.c',
  'rd-toast.c',
  'rd-widget.c',
)
