model_sources += files(
  'swoop-art.c',
  'swoop-atlas.c',
  'swoop-atlas-clips.c',
  'swoop-clip-names.c',
  'swoop-grid-guess.c',
  'swoop-picture.c',
  'swoop-raster.c',
  'swoop-sprite-sheet.c',
)
