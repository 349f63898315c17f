ui_sources += files(
  'rd-game-controller.c',
  'rd-history-actions.c',
  'rd-replay.c',
  'rd-review-session.c',
)
