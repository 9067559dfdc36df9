desktop_env = test_env
desktop_env.set('NONET', nonet.full_path())
desktop_env.set('NONET_CLI', nonet_cli.full_path())
desktop_options = { 'env': desktop_env, 'depends': [nonet, nonet_cli, schema], 'protocol': 'tap', 'timeout': 600 }

foreach name : [
  'accessibility',
  'clipboard',
  'crashes',
  'files',
  'launching',
  'recovery',
  'typing',
  'verdict',
]
  test(name, python, args: files(f'test_@name@.py'), suite: 'desktop', kwargs: desktop_options)
endforeach
