# Made by ./train, which the build never runs. The copy is for running from the build folder.
configure_file(
  input: 'coach.weights',
  output: 'coach.weights',
  copy: true,
  install_dir: datadir / meson.project_name() / 'coach',
)
