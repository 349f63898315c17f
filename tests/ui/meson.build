# None of these needs a display. The widgets themselves are tested in the real window, in tests/e2e.
foreach name : ['game-controller', 'keys', 'motion', 'palette', 'renderer', 'review', 'speech', 'swipe', 'tile-label']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [ui_dep, support_dep]),
    suite: 'ui',
    kwargs: test_options,
  )
endforeach
