# Made by ./train, which the build never runs. The copies are for running from the build folder.
coach_weights = []
foreach name : ['coach.weights', 'coach-3x4.weights', 'judge.weights', 'steady.weights', 'lessons.txt']
  coach_weights += fs.copyfile(name, install: true, install_dir: datadir / meson.project_name() / 'coach')
endforeach
