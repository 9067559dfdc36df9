scan_dep = declare_dependency(include_directories: '.', dependencies: [core_dep, gio_dep, pixbuf_dep])
