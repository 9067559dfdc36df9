test('steps', executable('test-steps', 'test-steps.c', include_directories: '..', dependencies: [support_dep, model_dep]),
  suite: 'model', kwargs: gtest_options + { 'env': model_env })
