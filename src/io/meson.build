# With io_dep alone, pictures and pages load from a private module on first use. A program that
# has cairo and gdk-pixbuf anyway adds graphics_dep, which links them in.
io_dep = declare_dependency(include_directories: '.', dependencies: [formats_dep, gio_dep])
graphics_dep = declare_dependency(dependencies: io_dep)
