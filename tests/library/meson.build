library_tests = [
  'clock',
  'library',
  'model',
  'statistics',
]

foreach name : library_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [library_dep, support_dep])
  test(name, program, suite: 'library', kwargs: test_options)
endforeach
