model_sources += files(
  'swoop-animation.c',
  'swoop-foreign-art.c',
  'swoop-gif.c',
  'swoop-picture.c',
  'swoop-raster.c',
  'swoop-tile-cache.c',
  'swoop-webp.c',
)
