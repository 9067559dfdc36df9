foreach name : ['play', 'puzzle', 'strokes', 'validator']
  test(name, executable('test-' + name, f'test-@name@.c', dependencies: support_dep),
    suite: 'core', kwargs: gtest_options)
endforeach
