widgets_sources += files(
  'swoop-actor-sections.c',
  'swoop-arrange-section.c',
  'swoop-controls.c',
  'swoop-ease-editor.c',
  'swoop-ease-picker.c',
  'swoop-ease-plot.c',
  'swoop-ease-section.c',
  'swoop-entry-controls.c',
  'swoop-form.c',
  'swoop-inspector.c',
  'swoop-key-sections.c',
  'swoop-path-sections.c',
  'swoop-sections.c',
  'swoop-stage-section.c',
  'swoop-subject.c',
  'swoop-tracks-section.c',
)
widgets_sources += gnome.compile_resources('inspector-resources', 'inspector.gresource.xml', c_name: 'swoop_inspector')
