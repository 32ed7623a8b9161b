install_data('swoop-motion.schema.json', 'swoop-project.schema.json',
  install_dir: get_option('datadir') / 'swoop' / 'schemas',
)
