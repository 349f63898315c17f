make_games_exe = executable('make-games', 'make-games.c', dependencies: [library_dep, formats_dep])

# Built by tests/bench/run.
foreach name, dependency : {'bare-commits': [glib_dep, sqlite_dep], 'empty-window': adwaita_dep, 'timed-frames': ui_dep}
  executable(name, name + '.c', dependencies: dependency, build_by_default: false)
endforeach

executable(
  'bench-coach',
  'coach.c',
  'coach-baseline.c',
  c_args: weights_args,
  dependencies: coach_dep,
)

executable(
  'bench-review',
  'review.c',
  'ladder.c',
  c_args: [weights_args, '-DBENCH_CACHE="@0@"'.format(meson.current_build_dir() / 'cache')],
  include_directories: test_include,
  dependencies: coach_dep,
)

executable('bench-train', 'train.c', dependencies: [library_dep, store_dep, support_dep], build_by_default: false)
