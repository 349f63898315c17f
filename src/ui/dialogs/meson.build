ui_sources += files(
  'editor/rd-editor-grid.c',
  'editor/rd-editor.c',
  'exchange/rd-exchange.c',
  'exchange/rd-exporter.c',
  'exchange/rd-file-chooser.c',
  'exchange/rd-import-bar.c',
  'exchange/rd-import-question.c',
  'help/rd-about.c',
  'help/rd-how-to-play.c',
  'help/rd-shortcuts.c',
  'preferences/rd-preferences.c',
  'preferences/rd-tables-row.c',
)
