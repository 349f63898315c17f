formats_test_dep = declare_dependency(
  link_with: static_library('formats-test', 'reading.c', include_directories: test_include, dependencies: formats_dep),
  include_directories: test_include,
  dependencies: formats_dep,
)

foreach name : ['boards', 'game-file', 'limits', 'mutations', 'refusals', 'samples']
  test(
    'formats-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [formats_test_dep, gio_unix_dep]),
    suite: 'formats',
    kwargs: test_options,
  )
endforeach

executable('make-replay', 'make-replay.c', dependencies: core_dep, build_by_default: false)
