benchmark('slow-grids', executable('bench-slow-grids', 'bench-slow-grids.c', dependencies: test_grids_dep),
  timeout: 300)
