other_program_exe = executable('other-program', 'other-program.c', dependencies: gtk_dep)

e2e_tests = [
  'saving',
  'accessibility',
  'board',
  'board_editor',
  'coach',
  'exchange',
  'harness',
  'games',
  'history',
  'keyboard',
  'languages',
  'launch',
  'modes',
  'platforms',
  'play',
  'play_saving',
  'preferences',
  'scores',
  'sharing',
  'train',
]

foreach name : e2e_tests
  test(
    name,
    python,
    args: [run_pytest, files('test_@0@.py'.format(name))],
    depends: [redouble_exe, cli_exe, other_program_exe, compiled_schemas, translations],
    suite: 'e2e',
    # The longest tests start first.
    priority: 10,
    kwargs: pytest_options,
  )
endforeach
