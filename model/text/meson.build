model_sources += files(
  'swoop-godot-text.c',
  'swoop-godot-value.c',
  'swoop-json-limits.c',
  'swoop-json-lists.c',
  'swoop-json-numbers.c',
  'swoop-json-reader.c',
  'swoop-json.c',
  'swoop-markup.c',
  'swoop-typed-number.c',
  'swoop-xml.c',
)
