foreach name : ['animation-files', 'embedded-backdrops', 'formats', 'gamemaker']
  if name in left_out
    continue
  endif
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'exporters', timeout: 300)
endforeach
