widgets_sources += files(
  'swoop-group-chooser.c',
  'swoop-outliner-drop.c',
  'swoop-outliner-keys.c',
  'swoop-outliner-list.c',
  'swoop-outliner-pointer.c',
  'swoop-outliner-row.c',
  'swoop-outliner-search.c',
  'swoop-outliner.c',
  'swoop-row-edits.c',
)
widgets_sources += gnome.compile_resources('outliner-resources', 'outliner.gresource.xml', c_name: 'swoop_outliner')
