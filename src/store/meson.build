store_library = static_library(
  'rd-store',
  'rd-backup.c',
  'rd-check.c',
  'rd-connection.c',
  'rd-deleted-games.c',
  'rd-entries.c',
  'rd-files.c',
  'rd-game-row.c',
  'rd-games-read.c',
  'rd-games-write.c',
  'rd-lock.c',
  'rd-log.c',
  'rd-recovery.c',
  'rd-reviews.c',
  'rd-row.c',
  'rd-salvage.c',
  'rd-schema.c',
  'rd-scratch.c',
  'rd-sql.c',
  'rd-sqlite-locks.c',
  'rd-store.c',
  'rd-tables.c',
  'rd-transaction.c',
  dependencies: [core_dep, gio_dep, sqlite_dep],
)

# Users of the store link SQLite, but do not see its header.
store_dep = declare_dependency(link_with: store_library, dependencies: core_dep)
