if not xtst_dep.found()
  subdir_done()
endif

executable('monkey', 'monkey-aim.c', 'monkey-checks.c', 'monkey-home.c', 'monkey-main.c', 'monkey-steps.c',
  dependencies: window_support_dep,
  link_args: '-Wl,--wrap=swoop_choose_file_async',
)
configure_file(input: uninstalled_in, output: '@BASENAME@', configuration: uninstalled)
