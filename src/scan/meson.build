# The model is looked up when a picture is read, so it costs nothing at start-up.
scan_resources = gnome.compile_resources('scan-resources', 'read/nonet-scan.gresource.xml',
  source_dir: 'read',
  c_name: 'nonet_scan',
  extra_args: '--manual-register',
)

scan_deps = [solver_dep, gio_dep, pixbuf_dep, math_dep]
scan_includes = include_directories('.', 'decide', 'find', 'read')

scan_lib = static_library('nonet-scan',
  'nonet-picture.c',
  'nonet-scan-error.c',
  'nonet-scan.c',
  'nonet-signature.c',
  'nonet-turn.c',
  'decide/nonet-close-readings.c',
  'decide/nonet-ink.c',
  'decide/nonet-judge.c',
  'decide/nonet-lookalikes.c',
  'find/nonet-block.c',
  'find/nonet-edge.c',
  'find/nonet-lattice.c',
  'find/nonet-locate.c',
  'find/nonet-mesh.c',
  'find/nonet-pyramid.c',
  'find/nonet-seeds.c',
  'read/nonet-cell-images.c',
  'read/nonet-network.c',
  'read/nonet-patch.c',
  'read/nonet-upright.c',
  scan_resources,
  include_directories: scan_includes,
  dependencies: scan_deps,
)

scan_dep = declare_dependency(link_with: scan_lib, include_directories: scan_includes, dependencies: scan_deps)
