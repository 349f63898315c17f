test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
# No test sees the user's tables, or takes the time to make the one of 3x3.
test_env.set('XDG_CACHE_HOME', meson.current_build_dir() / 'cache')
test_env.set('REDOUBLE_TABLES_LIMIT_MB', '50')

test_include = include_directories('.')
weights_args = ['-DCOACH_FOLDER="@0@"'.format(meson.project_source_root() / 'data/coach')]
test_options = {'env': test_env, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 240}

# The system's Python comes first, as pyatspi is installed for that one.
python = find_program('/usr/bin/python3', 'python3')
run_pytest = files('run_pytest.py')
pytest_env = test_env
pytest_env.set('RD_BUILD_DIR', meson.project_build_root())
pytest_env.set('PYTHONDONTWRITEBYTECODE', '1')
pytest_options = {'env': pytest_env, 'protocol': 'tap', 'timeout': 480}

subdir('support')
subdir('core')
subdir('coach')
subdir('library')
subdir('data')
subdir('bench')
subdir('ui')
subdir('cli')
subdir('e2e')
subdir('formats')
subdir('fuzz')
subdir('store')
subdir('soak')
subdir('tools')

# The release suite runs only when it is named, so that a message can change before its translations do.
add_test_setup('everyday', exclude_suites: ['release'], is_default: true)
