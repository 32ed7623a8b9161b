foreach name : ['details', 'jumps', 'particles', 'runtime', 'telling', 'troops']
  if name in left_out
    continue
  endif
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, depends: [swoop_cli, play_example], protocol: 'tap', suite: 'runtime', timeout: 300)
endforeach
