test('build_aux', python, args: [run_pytest, files('test_build_aux.py')], suite: 'data', kwargs: pytest_options)
