datadir = get_option('datadir')

desktop_entry = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
gnome.post_install(glib_compile_schemas: true)
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
i18n.merge_file(
  input: configure_file(input: app_id + '.metainfo.xml.in', output: '@PLAINNAME@', configuration: {
    'version': meson.project_version(),
    'images_url': get_option('images_url'),
    # AppStream takes only web addresses for screenshots.
    'unless_hosted': get_option('images_url') == '' ? '<!--' : '',
    'end_unless': get_option('images_url') == '' ? '-->' : '',
  }),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
install_man('man/swoop.1', 'man/swoop-cli.1')
install_subdir('completions', install_dir: datadir / 'bash-completion')
install_subdir('../docs', install_dir: datadir / 'doc/swoop', strip_directory: true)
install_subdir('examples', install_dir: datadir / 'swoop')
subdir('schemas')
