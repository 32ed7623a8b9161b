model_sources += files(
  'swoop-tiled-file.c',
  'swoop-tiled-map.c',
)
