foreach name : ['board', 'game', 'history', 'random', 'text']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'core', kwargs: test_options)
endforeach
