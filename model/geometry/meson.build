model_sources += files(
  'swoop-cubic.c',
  'swoop-outline.c',
  'swoop-stretch.c',
)
