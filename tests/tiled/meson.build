foreach name : ['backdrops', 'tmxrasterizer', 'worlds']
  if name in left_out
    continue
  endif
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), 'backdrop-checks.c', dependencies: support_dep),
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'tiled', timeout: 300)
endforeach
