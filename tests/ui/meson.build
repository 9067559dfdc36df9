widgets_dep = declare_dependency(
  link_whole: static_library('test-widgets', 'test-input.c', 'test-reading.c', 'test-widgets.c',
    dependencies: ui_dep.partial_dependency(compile_args: true, includes: true)),
  link_args: ['-Wl,--wrap=nonet_compat_announce', '-Wl,--wrap=nonet_compat_choose_files'],
  dependencies: [ui_dep, on_demand_dep],
)

ui_env = test_env
ui_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'src/ui')
ui_env.set('NONET_CLI', nonet_cli.full_path())

run = find_program('run')

foreach name : [
  'booklets',
  'documents',
  'finishing',
  'forms',
  'grid',
  'hints',
  'keeping',
  'lists',
  'marking',
  'pad',
  'pictures',
  'review',
  'rules',
  'setting',
  'sharing',
  'sharing-rules',
  'status-line',
  'teaching',
  'verdict',
  'window',
]
  test('ui-' + name, run,
    args: executable('test-' + name, f'test-@name@.c', dependencies: [widgets_dep, support_dep]),
    depends: [schema, nonet_cli, on_demand_module, pdf_renderer],
    suite: 'ui', kwargs: gtest_options + { 'env': ui_env })
endforeach
