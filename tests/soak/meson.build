# For build-aux/soak, which runs crowd.py with it.
executable('time-moves', 'time-moves.c', dependencies: store_test_dep)
