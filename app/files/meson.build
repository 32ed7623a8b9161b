app_sources += files(
  'swoop-disk-watch.c',
  'swoop-examples.c',
  'swoop-import-actions.c',
  'swoop-import-watch.c',
  'swoop-open-bar.c',
  'swoop-project-files.c',
  'swoop-recovery.c',
  'swoop-sprite-actions.c',
)
