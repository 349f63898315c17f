ui_sources += files(
  'rd-application.c',
  'rd-game-actions.c',
  'rd-game-chooser.c',
  'rd-launch.c',
  'rd-page-switcher.c',
  'rd-renderer.c',
  'rd-save-guard.c',
  'rd-window.c',
)
