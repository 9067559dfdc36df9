foreach name : ['play', 'puzzle', 'validator']
  test(name, executable('test-' + name, f'test-@name@.c', dependencies: support_dep),
    suite: 'core', kwargs: gtest_options)
endforeach
