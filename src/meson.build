# Each layer is given only the layers above it that it may use: see docs/architecture.md.
subdir('core')
subdir('store')
subdir('formats')
subdir('coach')
subdir('library')
subdir('cli')
subdir('ui')
