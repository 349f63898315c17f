# For build-aux/soak, which runs crowd.py with it.
executable('time-moves', 'time-moves.c', dependencies: store_test_dep)

if get_option('b_sanitize') == 'thread'
  shared_library('glib-for-tsan', 'glib-for-tsan.c', dependencies: gio_dep)
endif
