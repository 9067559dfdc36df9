# The model is looked up when a picture is read, so it costs nothing at start-up.
scan_resources = gnome.compile_resources('scan-resources', 'read/nonet-scan.gresource.xml',
  source_dir: 'read',
  c_name: 'nonet_scan',
  extra_args: '--manual-register',
)

scan_deps = [solver_dep, gio_dep, pixbuf_dep, math_dep]
scan_includes = include_directories('.', 'decide', 'find', 'read', 'rules')

# The same source with other flags. nonet-stack.c picks one at run time.
convolution_flags = { 'portable': [] }
if host_machine.cpu_family() == 'x86_64'
  convolution_flags += { 'avx2': ['-mavx2', '-mfma'], 'avx512': ['-mavx512f', '-mfma'] }
endif

convolution_libs = []
foreach name, flags : convolution_flags
  convolution_libs += static_library('nonet-convolution-' + name, 'read/nonet-convolution.c',
    c_args: [flags, '-DNONET_CONVOLVE=nonet_convolve_' + name],
  )
endforeach

scan_lib = static_library('nonet-scan',
  'nonet-arrangement.c',
  'nonet-grid-scan.c',
  'nonet-likeness.c',
  'nonet-picture.c',
  'nonet-reading-order.c',
  'nonet-scan-error.c',
  'nonet-scan-result.c',
  'nonet-scan.c',
  'nonet-signature.c',
  'nonet-signs.c',
  'nonet-turn.c',
  'decide/nonet-close-readings.c',
  'decide/nonet-covered-cells.c',
  'decide/nonet-decorations.c',
  'decide/nonet-handwriting.c',
  'decide/nonet-ink.c',
  'decide/nonet-judge.c',
  'decide/nonet-kinship.c',
  'decide/nonet-lookalikes.c',
  'decide/nonet-owners.c',
  'decide/nonet-partners.c',
  'decide/nonet-pencil-marks.c',
  'decide/nonet-struck-type.c',
  'find/nonet-align.c',
  'find/nonet-blobs.c',
  'find/nonet-block.c',
  'find/nonet-edge.c',
  'find/nonet-finds.c',
  'find/nonet-guesses.c',
  'find/nonet-lattice.c',
  'find/nonet-locate.c',
  'find/nonet-mesh.c',
  'find/nonet-mirror.c',
  'find/nonet-neighbours.c',
  'find/nonet-pyramid.c',
  'find/nonet-runs.c',
  'find/nonet-seeds.c',
  'find/nonet-surface.c',
  'find/nonet-unruled.c',
  'read/nonet-cell-colours.c',
  'read/nonet-cell-images.c',
  'read/nonet-close-up.c',
  'read/nonet-corner-marks.c',
  'read/nonet-giant-type.c',
  'read/nonet-looks.c',
  'read/nonet-network.c',
  'read/nonet-note-boxes.c',
  'read/nonet-note-colours.c',
  'read/nonet-patch.c',
  'read/nonet-printed-notes.c',
  'read/nonet-screen-patch.c',
  'read/nonet-stack.c',
  'read/nonet-upright.c',
  'rules/nonet-borders.c',
  'rules/nonet-cage-reading.c',
  'rules/nonet-eraser.c',
  'rules/nonet-grounds.c',
  'rules/nonet-like-sides.c',
  'rules/nonet-region-reading.c',
  'rules/nonet-rule-reading.c',
  'rules/nonet-second-thoughts.c',
  'rules/nonet-sights.c',
  'rules/nonet-sign-reading.c',
  'rules/nonet-sum-reader.c',
  'rules/nonet-unit-reading.c',
  scan_resources,
  include_directories: scan_includes,
  link_whole: convolution_libs,
  dependencies: scan_deps,
)

scan_dep = declare_dependency(link_with: scan_lib, include_directories: scan_includes, dependencies: scan_deps)
