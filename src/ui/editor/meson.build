ui_sources += files(
  'rd-editor-grid.c',
  'rd-editor.c',
)
