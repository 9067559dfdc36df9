test('list', executable('test-list', 'test-list.c', 'test-shelf.c', dependencies: [support_dep, model_dep]),
  suite: 'model', kwargs: gtest_options)
