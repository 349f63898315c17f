support_dep = declare_dependency(
  link_with: static_library('support', 'playing.c', include_directories: test_include, dependencies: core_dep),
  include_directories: test_include,
  dependencies: core_dep,
)
