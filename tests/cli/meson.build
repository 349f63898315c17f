cli_tests = [
  'saving',
  'coach',
  'commands',
  'exchange',
  'sharing',
  'bots',
  'modes',
  'released_data',
  'scores',
  'tables',
  'training',
]

foreach name : cli_tests
  test(
    'cli-' + name,
    python,
    args: [run_pytest, files('test_@0@.py'.format(name))],
    depends: [cli_exe],
    suite: 'cli',
    kwargs: pytest_options,
  )
endforeach
