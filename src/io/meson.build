module_dir = get_option('libdir') / 'nonet'
up_from_bindir = '.'
foreach part : get_option('bindir').split('/')
  up_from_bindir = up_from_bindir / '..'
endforeach

on_demand_libs = [scan_dep, drawing_dep]
on_demand_headers = [
  scan_dep.partial_dependency(includes: true, compile_args: true),
  drawing_dep.partial_dependency(includes: true),
  declare_dependency(include_directories: '../sheets'),
]

io_lib = static_library('nonet-io',
  'nonet-collection.c',
  'nonet-on-demand-loader.c',
  'nonet-reader.c',
  'nonet-replacement.c',
  'nonet-writer.c',
  'pages/nonet-answers.c',
  'pages/nonet-omissions.c',
  'pages/nonet-pages.c',
  'pages/nonet-pdf-survey.c',
  'pages/nonet-pdf.c',
  include_directories: 'pages',
  c_args: [
    '-DNONET_MODULE_DIR="@0@"'.format(get_option('prefix') / module_dir),
    '-DNONET_MODULE_DIR_FROM_BINDIR="@0@"'.format(up_from_bindir / module_dir),
    '-DNONET_MODULE_DIR_IN_BUILD="../../src/io"',
  ],
  dependencies: [
    formats_dep,
    gio_dep,
    math_dep,
    dependency('gio-unix-2.0'),
    dependency('gmodule-no-export-2.0'),
    on_demand_headers,
  ],
)

# With io_dep alone, pictures and pages load from on_demand_module on first use. A program that has
# cairo and gdk-pixbuf anyway adds on_demand_dep, which links them in. See nonet-on-demand.h.
io_dep = declare_dependency(link_with: io_lib, include_directories: ['.', 'pages'],
  dependencies: [formats_dep, gio_dep, on_demand_headers])

on_demand_lib = static_library('nonet-on-demand-table', 'nonet-on-demand.c',
  dependencies: [on_demand_libs, on_demand_headers, formats_dep])
on_demand_dep = declare_dependency(link_whole: on_demand_lib, dependencies: [io_dep, on_demand_libs])

on_demand_module = shared_module('nonet-on-demand',
  'nonet-on-demand.c',
  c_args: '-DNONET_IS_MODULE',
  dependencies: [on_demand_libs, icu_dep, sheets_dep],
  install: true,
  install_dir: module_dir,
)

pdf_renderer = executable('nonet-pdf-renderer', 'nonet-pdf-renderer.c',
  include_directories: 'pages',
  dependencies: [poppler_dep, dependency('gio-unix-2.0'), math_dep],
  install: true,
  install_dir: module_dir,
)
