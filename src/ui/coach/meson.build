ui_sources += files(
  'rd-autoplay.c',
  'rd-board-marks.c',
  'rd-coach-bar.c',
  'rd-coach-panel.c',
  'rd-coach-words.c',
  'rd-hinter.c',
  'rd-moment-view.c',
  'rd-review-plot.c',
  'rd-review-report.c',
  'rd-review-sheet.c',
)
