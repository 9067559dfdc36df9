test('print', executable('test-print', 'test-print.c', dependencies: [support_dep, drawing_dep, gio_dep]),
  suite: 'drawing', kwargs: gtest_options)
