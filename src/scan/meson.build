# The model is looked up when a picture is read, so it costs nothing at start-up.
scan_resources = gnome.compile_resources('scan-resources', 'nonet-scan.gresource.xml',
  c_name: 'nonet_scan',
  extra_args: '--manual-register',
)

scan_deps = [solver_dep, gio_dep, pixbuf_dep, math_dep]

scan_lib = static_library('nonet-scan',
  'nonet-block.c',
  'nonet-cells.c',
  'nonet-choose.c',
  'nonet-edge.c',
  'nonet-ink.c',
  'nonet-judge.c',
  'nonet-lattice.c',
  'nonet-locate.c',
  'nonet-mesh.c',
  'nonet-network.c',
  'nonet-patch.c',
  'nonet-picture.c',
  'nonet-pyramid.c',
  'nonet-scan-error.c',
  'nonet-scan.c',
  'nonet-seeds.c',
  'nonet-signature.c',
  'nonet-turn.c',
  'nonet-twins.c',
  'nonet-upright.c',
  scan_resources,
  dependencies: scan_deps,
)

scan_dep = declare_dependency(link_with: scan_lib, include_directories: '.', dependencies: scan_deps)
