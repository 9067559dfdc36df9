public_data = meson.project_source_root() / get_option('public_data')

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  # Without this, LeakSanitizer does not see leaked objects.
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'NONET_SHARED_DIR': public_data,
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
})
gtest_options = { 'env': test_env, 'protocol': 'tap', 'timeout': 300 }

# The distribution's interpreter is the one that has PyGObject.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

subdir('support')
subdir('core')
subdir('solver')
subdir('logic')
subdir('formats')
subdir('sheets')
subdir('scan')
subdir('drawing')
subdir('io')
subdir('model')
subdir('cli')
subdir('metadata')
subdir('ui')
subdir('desktop')
subdir('install')
subdir('fuzz')
subdir('bench')
