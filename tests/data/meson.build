data_tests = [
  'desktop_files',
  'manuals',
  'translations',
]

foreach name : data_tests
  test(
    name,
    python,
    args: [run_pytest, files('test_@0@.py'.format(name))],
    depends: [redouble_exe, cli_exe, compiled_schemas, desktop_file, metainfo_file, mime_file, translations],
    suite: 'data',
    kwargs: pytest_options,
  )
endforeach

test(
  'whole_translations',
  python,
  args: [run_pytest, files('test_whole_translations.py')],
  depends: [desktop_file, metainfo_file],
  suite: 'release',
  kwargs: pytest_options,
)
