# The fuzzer itself needs clang: see ./run.
test('findings', executable('test-findings', 'test-findings.c', 'fuzz-readers.c',
    dependencies: [io_dep, workbook_dep]),
  depends: on_demand_module, suite: 'io', kwargs: gtest_options)

# Only the fuzzer links this. As a target it gets the compiler's warnings, and flags for clang-tidy.
static_library('fuzz-on-demand', 'fuzz-on-demand.c', dependencies: io_dep)
