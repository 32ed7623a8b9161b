swoop_cli = executable('swoop-cli',
  'main.c',
  'swoop-check-command.c',
  'swoop-cli.c',
  'swoop-connect-command.c',
  'swoop-events-command.c',
  'swoop-export-command.c',
  'swoop-export-flags.c',
  'swoop-import-command.c',
  'swoop-info-command.c',
  'swoop-info-details.c',
  'swoop-live-option.c',
  'swoop-sample-command.c',
  dependencies: model_dep,
  # All of it, so that the link fails if any of the model calls GTK or a layer above.
  link_whole: model_library,
  install: true,
)
configure_file(input: uninstalled_in, output: '@BASENAME@', configuration: uninstalled)
