test('desktop-file', find_program('desktop-file-validate', required: false, disabler: true),
  args: desktop_file, suite: 'metadata')

test('metadata', python, args: files('test_metadata.py'), protocol: 'tap', timeout: 120,
  depends: [desktop_file, metainfo_file, mime_file], env: test_env, suite: 'metadata')

test('translations', python, args: [files('../../tools/translations.py'), 'check'],
  env: test_env, suite: 'metadata')

test('includes', python, args: files('test_includes.py'), protocol: 'tap', env: test_env, suite: 'metadata')
