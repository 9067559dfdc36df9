test('print', executable('test-print', 'test-print.c', dependencies: [support_dep, print_dep, gio_dep]),
  suite: 'print', kwargs: gtest_options)
