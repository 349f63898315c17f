ui_sources += files(
  'daily/rd-calendar.c',
  'daily/rd-daily-sheet.c',
  'editor/rd-editor-grid.c',
  'editor/rd-editor.c',
  'exchange/rd-exchange.c',
  'exchange/rd-exporter.c',
  'exchange/rd-import-bar.c',
  'help/rd-about.c',
  'help/rd-how-to-play.c',
  'help/rd-shortcuts.c',
  'preferences/rd-preferences.c',
  'rename/rd-rename-dialog.c',
)
