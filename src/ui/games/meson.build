ui_sources += files(
  'rd-game-card.c',
  'rd-game-item.c',
  'rd-games-page.c',
  'rd-rename-dialog.c',
)
