cli_exe = executable(
  'redouble-cli',
  'main.c',
  'rd-cli-check.c',
  'rd-cli-games.c',
  'rd-cli-json.c',
  'rd-cli-options.c',
  'rd-cli-output.c',
  'rd-cli-play.c',
  'rd-cli-scores.c',
  'rd-cli-state.c',
  dependencies: library_dep,
  install: true,
)
