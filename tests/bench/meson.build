benchmark('slow-grids', executable('bench-slow-grids', 'bench-slow-grids.c', dependencies: test_grids_dep),
  timeout: 300)
benchmark('repair', executable('bench-repair', 'bench-repair.c', dependencies: slips_dep),
  env: test_env, timeout: 600)
