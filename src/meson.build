# Each folder is a static library that exports only its own headers and those of the folders it
# may use, so an include that points upwards does not compile.
subdir('core')
subdir('solver')
subdir('logic')
subdir('formats')
subdir('sheets')
subdir('scan')
subdir('drawing')
subdir('io')
subdir('model')
subdir('ui')
subdir('cli')
