make_games_exe = executable('make-games', 'make-games.c', dependencies: [library_dep, formats_dep])
