library_tests = [
  'clock',
  'display',
  'library',
  'lists',
  'model',
  'modes',
  'rescue',
  'statistics',
  'training',
]

foreach name : library_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [library_dep, store_dep, support_dep, math_dep])
  test(name, program, suite: 'library', kwargs: test_options)
endforeach
