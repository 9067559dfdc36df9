scene_deps = [support_dep, scan_dep, pangocairo_dep]
scene_dep = declare_dependency(
  link_with: static_library('test-scene', 'test-layout.c', 'test-page.c', 'test-scene.c', dependencies: scene_deps),
  include_directories: '.',
  dependencies: scene_deps,
)

print_lib = static_library('test-print', 'test-print.c', dependencies: [scene_dep, drawing_dep])

foreach name : ['picture', 'geometry', 'align', 'several', 'reading', 'judge', 'owners',
  'scan', 'rule-choice', 'rule-scan', 'cage-scan', 'mark-scan']
  test(name, executable('test-' + name, f'test-@name@.c', link_with: print_lib, dependencies: [scene_dep, drawing_dep]),
    suite: 'scan', kwargs: gtest_options)
endforeach
