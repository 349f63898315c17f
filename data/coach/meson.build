# Made by ./train, which the build never runs. The copy is for running from the build folder.
coach_weights = fs.copyfile('coach.weights', install: true, install_dir: datadir / meson.project_name() / 'coach')
