# For build-aux/soak, which runs crowd.py with it.
executable('time-moves', 'time-moves.c', dependencies: store_test_dep)

shared_module('glib-for-tsan', 'glib-for-tsan.c', dependencies: gio_dep, build_by_default: false)
