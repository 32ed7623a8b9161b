model_sources += files(
  'swoop-godot-actors.c',
  'swoop-godot-keys.c',
  'swoop-godot-paths.c',
  'swoop-godot-playing.c',
  'swoop-godot-scene.c',
  'swoop-godot-text.c',
  'swoop-godot-tracks.c',
)
