model_sources += files(
  'swoop-ldtk-layers.c',
  'swoop-ldtk-project.c',
)
