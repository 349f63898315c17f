ui_sources += files(
  'rd-application.c',
  'rd-game-chooser.c',
  'rd-launch.c',
  'rd-renderer.c',
  'rd-save-warning.c',
  'rd-window.c',
)
