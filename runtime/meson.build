subdir('c')

install_subdir('.', install_dir: get_option('datadir') / 'swoop/runtimes', strip_directory: true,
  exclude_files: ['meson.build', 'c/meson.build', 'join'],
  exclude_directories: ['c/parts', 'js/parts', 'lua/parts'],
)
