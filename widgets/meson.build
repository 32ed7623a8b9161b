widgets_sources = []
subdir('icons')
subdir('common')
subdir('commands')
subdir('painting')
subdir('tools')
subdir('canvas')
subdir('timeline')
subdir('inspector')
subdir('outliner')

widgets_deps = [
  model_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
# Linked whole, because nothing refers to the resources, which register themselves.
widgets_dep = declare_dependency(
  link_whole: static_library('swoop-widgets', widgets_sources, dependencies: widgets_deps),
  dependencies: widgets_deps,
)
widgets_headers = widgets_dep.partial_dependency(compile_args: true, includes: true)
