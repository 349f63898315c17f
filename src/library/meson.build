library_library = static_library(
  'rd-library',
  'rd-clock.c',
  'rd-coaching.c',
  'rd-display.c',
  'rd-export.c',
  'rd-import-gnome.c',
  'rd-import-merge.c',
  'rd-import-report.c',
  'rd-import.c',
  'rd-keeper.c',
  'rd-library-scores.c',
  'rd-library.c',
  'rd-paths.c',
  'rd-saver.c',
  'rd-session.c',
  'rd-statistics.c',
  'rd-upkeep.c',
  'rd-verify.c',
  'rd-worker.c',
  dependencies: [core_dep, gio_dep, store_dep, formats_dep, coach_dep],
)

library_dep = declare_dependency(link_with: library_library, dependencies: [core_dep, gio_dep])
