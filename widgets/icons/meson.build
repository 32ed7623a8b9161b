# Each is black on nothing, and 16 pixels square. GTK gives it the colour of the text.
symbolic_icons = [
  'add-marker',
  'align-bottom',
  'align-centre',
  'align-left',
  'align-middle',
  'align-right',
  'align-top',
  'arc',
  'distribute-x',
  'distribute-y',
  'eight',
  'ellipse',
  'event',
  'frame-back',
  'frame-forward',
  'freehand',
  'grid',
  'jump',
  'key-off',
  'key-on',
  'key-some',
  'keyframe',
  'nodes',
  'pen',
  'perform',
  'play-reverse',
  'rectangle',
  'select',
  'shapes',
  'snap',
  'solo',
  'spiral',
  'wave',
]

# Rendering an SVG takes GTK about a millisecond, so each icon also comes as pixels of its usual size.
render_icon = executable('render-icon', 'render-icon.c',
  dependencies: dependency('librsvg-2.0', include_type: 'system', native: true),
  native: true,
  override_options: ['b_sanitize=none'],
)

# Columns: drawing, picture, size, context.
icons = [[app_id + '.svg', app_id + '.png', '48', 'apps']]
foreach name : symbolic_icons
  icons += [[f'swoop-@name@-symbolic.svg', f'swoop-@name@-symbolic.symbolic.png', '16', 'actions']]
endforeach

icon_pictures = []
icon_entries = []
foreach icon : icons
  folder = icon[3] == 'apps' ? '../../data/icons' : '.'
  icon_pictures += custom_target(input: folder / icon[0], output: icon[1],
    command: [render_icon, '@INPUT@', icon[2], '@OUTPUT@'])
  icon_entries += '<file alias="scalable/@1@/@0@">@0@</file>'.format(icon[0], icon[3])
  icon_entries += '<file alias="@1@x@1@/@2@/@0@">@0@</file>'.format(icon[1], icon[2], icon[3])
endforeach

widgets_sources += gnome.compile_resources('icon-resources',
  configure_file(input: 'icons.gresource.xml.in', output: '@BASENAME@', configuration: {'files': ''.join(icon_entries)}),
  c_name: 'swoop_icons',
  source_dir: ['.', '../../data/icons'],
  dependencies: icon_pictures,
)
