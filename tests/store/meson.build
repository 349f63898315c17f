store_test_dep = declare_dependency(
  link_with: static_library(
    'store-test',
    'collection.c',
    'faulty-disk.c',
    'trial.c',
    include_directories: test_include,
    dependencies: [library_dep, store_dep, sqlite_dep, support_dep],
  ),
  include_directories: test_include,
  dependencies: [library_dep, store_dep, sqlite_dep, support_dep],
)

foreach name : ['backups', 'damage', 'faults', 'line-names', 'log', 'rows', 'sharing', 'size', 'tables', 'versions']
  test(
    'store-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: store_test_dep),
    suite: 'store',
    kwargs: test_options,
  )
endforeach
