# For build-aux/soak, which runs test_crowd.py with it.
executable('time-moves', 'time-moves.c', dependencies: store_test_dep)
