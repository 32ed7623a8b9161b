app_sources = []
subdir('common')
subdir('export')
subdir('files')
subdir('help')
subdir('window')
app_sources += files('swoop-application.c')
app_sources += gnome.compile_resources('app-resources', 'app.gresource.xml',
  c_name: 'swoop_app',
  source_dir: '../data',
)

md4c_dep = dependency('md4c', include_type: 'system')

# A library, so that the window tests run the real application.
app_dep = declare_dependency(
  link_whole: static_library('swoop-app', app_sources, dependencies: [widgets_headers, md4c_dep]),
  dependencies: [widgets_dep, md4c_dep],
)

swoop = executable('swoop', 'main.c', dependencies: app_dep, install: true)

subdir('cli')
configure_file(input: uninstalled_in, output: '@BASENAME@', configuration: uninstalled)
