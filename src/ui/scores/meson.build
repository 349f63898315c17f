ui_sources += files(
  'rd-focus-box.c',
  'rd-overview.c',
  'rd-rules-button.c',
  'rd-score-card.c',
  'rd-score-chart.c',
  'rd-score-item.c',
  'rd-scores-page.c',
  'rd-tile-tables.c',
)
