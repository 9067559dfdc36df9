# The fuzzer itself needs clang: see ./run.
test('findings', executable('test-findings', 'test-findings.c', 'fuzz-readers.c',
    dependencies: [io_dep, workbook_dep]),
  depends: on_demand_module, suite: 'io', kwargs: gtest_options)
