sheets_deps = [formats_dep, solver_dep, archive_dep, xml_dep]

sheets_lib = static_library('nonet-sheets',
  'nonet-ods.c',
  'nonet-part.c',
  'nonet-sheet-grids.c',
  'nonet-sheet-remains.c',
  'nonet-sheet-rows.c',
  'nonet-sheet-text.c',
  'nonet-sheet.c',
  'nonet-spreadsheet.c',
  'nonet-workbook.c',
  'nonet-xlsx.c',
  'nonet-zip.c',
  dependencies: sheets_deps,
)

sheets_dep = declare_dependency(link_with: sheets_lib, include_directories: '.', dependencies: sheets_deps)
