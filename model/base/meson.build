model_sources += files(
  'swoop-clock.c',
  'swoop-digraph.c',
  'swoop-error.c',
  'swoop-files.c',
  'swoop-folders.c',
  'swoop-input.c',
  'swoop-job.c',
  'swoop-locale.c',
  'swoop-number.c',
  'swoop-spelling.c',
)
