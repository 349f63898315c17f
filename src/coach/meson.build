subdir('exact')

coach_library = static_library(
  'rd-coach',
  'rd-advice.c',
  'rd-bitboard.c',
  'rd-budget.c',
  'rd-coach.c',
  'rd-parallel.c',
  'rd-flat-weights.c',
  'rd-judge.c',
  'rd-line-cache.c',
  'rd-memory.c',
  'rd-network.c',
  'rd-outlook.c',
  'rd-search-bitboard.c',
  'rd-search-grid.c',
  'rd-search.c',
  'rd-searcher.c',
  'rd-selfplay.c',
  'rd-shape.c',
  'rd-steady-player.c',
  'rd-steady-table.c',
  'practice/rd-endgame-run.c',
  'practice/rd-endgame-set.c',
  'practice/rd-exercises.c',
  'practice/rd-lessons.c',
  'review/rd-analyst.c',
  'review/rd-appraisal.c',
  'review/rd-board-facts.c',
  'review/rd-cause.c',
  'review/rd-explain.c',
  'review/rd-grade.c',
  'review/rd-grading.c',
  'review/rd-review-packing.c',
  'review/rd-review.c',
  'review/rd-risk.c',
  'review/rd-second-opinion.c',
  'review/rd-table-grading.c',
  exact_sources,
  dependencies: [core_dep, gio_dep, math_dep, zlib_dep],
)

coach_dep = declare_dependency(
  link_with: coach_library,
  sources: coach_weights,
  dependencies: [core_dep, gio_dep, math_dep],
)

# Never installed, so it may use all that this processor has.
trainer_exe = executable(
  'redouble-train',
  'trainer/main.c',
  'trainer/rd-export.c',
  'trainer/rd-lesson-3x3.c',
  'trainer/rd-lesson.c',
  'trainer/rd-model.c',
  c_args: cc.get_supported_arguments('-march=native', '-O3'),
  dependencies: coach_dep,
  build_by_default: false,
)

foreach name : ['judge', 'steady']
  executable(
    'redouble-train-' + name,
    'trainer/train-@0@.c'.format(name),
    c_args: cc.get_supported_arguments('-march=native'),
    dependencies: coach_dep,
    build_by_default: false,
  )
endforeach

foreach name : ['make-lessons', 'check-lessons']
  executable('redouble-' + name, 'trainer/@0@.c'.format(name), dependencies: coach_dep, build_by_default: false)
endforeach
