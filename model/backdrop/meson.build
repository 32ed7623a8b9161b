model_sources += files(
  'swoop-backdrop-art.c',
  'swoop-backdrop-edits.c',
  'swoop-backdrop-field.c',
  'swoop-backdrop-painter.c',
  'swoop-mosaic.c',
)
