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

# The only part of the model that needs GIO's Unix headers.
sandbox_library = static_library('swoop-sandbox', 'swoop-sandbox.c', include_directories: root,
  dependencies: dependency('gio-unix-2.0', include_type: 'system'))
