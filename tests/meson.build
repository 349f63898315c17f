test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')

test_include = include_directories('.')
test_options = {'env': test_env, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 240}
