exact_sources = files(
  'rd-endgame.c',
  'rd-estimate.c',
  'rd-key-map.c',
  'rd-layout.c',
  'rd-mover.c',
  'rd-solution.c',
  'rd-solver.c',
  'rd-table-cache.c',
  'rd-table-files.c',
  'rd-table-job.c',
  'rd-team.c',
  'rd-value-table.c',
)
