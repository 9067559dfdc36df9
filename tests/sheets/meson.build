workbook_dep = declare_dependency(
  link_with: static_library('test-workbook', 'test-workbook.c', dependencies: [glib_dep, archive_dep]),
  include_directories: '.',
)

foreach name : ['files', 'places']
  test('sheet-' + name,
    executable('test-sheet-' + name, f'test-sheet-@name@.c', dependencies: [reading_dep, workbook_dep]),
    depends: on_demand_module, suite: 'io', kwargs: gtest_options)
endforeach
