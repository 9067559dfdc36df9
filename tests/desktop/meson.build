desktop_env = test_env
desktop_env.set('NONET', nonet.full_path())
desktop_env.set('NONET_CLI', nonet_cli.full_path())
desktop_options = { 'env': desktop_env, 'depends': [nonet, nonet_cli, schema], 'protocol': 'tap', 'timeout': 600 }

foreach name : [
  'accessibility',
  'clipboard',
  'crashes',
  'files',
  'generating',
  'hints',
  'launching',
  'printing',
  'recovery',
  'typing',
  'verdict',
]
  test(name, python, args: files(f'test_@name@.py'), suite: 'desktop', kwargs: desktop_options)
endforeach

drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)
pictures_env = desktop_env
pictures_env.set('NONET_CLI', nonet_cli.full_path())
pictures_env.set('DRAG_SOURCE', drag_source.full_path())
test('pictures', python, args: files('test_pictures.py'), suite: 'desktop', kwargs: desktop_options + {
  'env': pictures_env,
  'depends': [nonet, schema, nonet_cli, graphics_module, drag_source],
})
test('screenshots', python, args: files('test_screenshots.py'), suite: 'desktop',
  kwargs: desktop_options + { 'depends': [nonet, schema, nonet_cli, graphics_module] })
