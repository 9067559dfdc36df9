module_dir = get_option('libdir') / 'nonet'
up_from_bindir = '.'
foreach part : get_option('bindir').split('/')
  up_from_bindir = up_from_bindir / '..'
endforeach

io_lib = static_library('nonet-io',
  'nonet-collection.c',
  'nonet-graphics-loader.c',
  'nonet-magic.c',
  'nonet-reader.c',
  'nonet-replacement.c',
  'nonet-writer.c',
  c_args: [
    '-DNONET_MODULE_DIR="@0@"'.format(get_option('prefix') / module_dir),
    '-DNONET_MODULE_DIR_FROM_BINDIR="@0@"'.format(up_from_bindir / module_dir),
    '-DNONET_MODULE_DIR_IN_BUILD="../../src/io"',
  ],
  dependencies: [
    formats_dep,
    gio_dep,
    dependency('gio-unix-2.0'),
    dependency('gmodule-no-export-2.0'),
    drawing_dep.partial_dependency(includes: true),
  ],
)

# With io_dep alone, pictures and pages load from graphics_module on first use. A program that has
# cairo and gdk-pixbuf anyway adds graphics_dep, which links them in. See nonet-graphics.h.
io_dep = declare_dependency(link_with: io_lib, include_directories: '.',
  dependencies: [formats_dep, gio_dep, drawing_dep.partial_dependency(includes: true)])

graphics_lib = static_library('nonet-graphics-table', 'nonet-graphics.c', dependencies: [scan_dep, drawing_dep])
graphics_dep = declare_dependency(link_whole: graphics_lib, dependencies: [io_dep, scan_dep, drawing_dep])

graphics_module = shared_module('nonet-graphics',
  link_whole: graphics_lib,
  dependencies: [scan_dep, drawing_dep],
  install: true,
  install_dir: module_dir,
)
