model_sources = []
subdir('base')
subdir('text')
subdir('geometry')
subdir('scene')
subdir('image')
subdir('tiled')
subdir('ldtk')
subdir('art')
subdir('timing')
subdir('compiler')
subdir('preview')
subdir('keying')
subdir('edits')
subdir('export')
subdir('exporters')
subdir('project')
subdir('import')
subdir('document')

model_deps = [
  runtime_dep,
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('cairo', include_type: 'system'),
  dependency('expat', version: '>= 2.4', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
  dependency('libzstd', include_type: 'system'),
  dependency('cgif', version: '>= 0.3', include_type: 'system'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
  dependency('imagequant', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system'),
  dependency('libwebp', include_type: 'system'),
  dependency('libwebpdemux', include_type: 'system'),
  dependency('jansson', version: '>= 2.14', include_type: 'system'),
]
model_library = static_library('swoop-model', model_sources, include_directories: root, dependencies: model_deps,
  link_whole: sandbox_library)
model_dep = declare_dependency(
  link_with: model_library,
  include_directories: root,
  dependencies: model_deps,
)
