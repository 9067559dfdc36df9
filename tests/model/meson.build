foreach name : ['analysis', 'board', 'cursor', 'document', 'draft']
  test(name, executable('test-' + name, f'test-@name@.c', dependencies: [support_dep, model_dep]),
    suite: 'model', kwargs: gtest_options)
endforeach
