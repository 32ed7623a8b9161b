model_sources += files(
  'swoop-export-binary.c',
  'swoop-export-csv.c',
  'swoop-export-json.c',
  'swoop-export-lua.c',
  'swoop-export-settings.c',
  'swoop-export.c',
  'swoop-exporters.c',
  'swoop-fields.c',
  'swoop-json.c',
  'swoop-look-field.c',
  'swoop-project-read.c',
  'swoop-project-waves.c',
  'swoop-project-write.c',
  'swoop-samples.c',
)
subdir('baking')
