coach_tests = [
  'bitboard',
  'causes',
  'coaching',
  'endgames',
  'practice',
  'review',
  'search',
  'solver',
  'table-cache',
]

foreach name : coach_tests
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    name == 'review' ? files('../bench/ladder.c') : [],
    c_args: weights_args,
    include_directories: test_include,
    dependencies: [coach_dep, library_dep, support_dep],
  )
  test(name, program, suite: 'coach', kwargs: test_options)
endforeach
