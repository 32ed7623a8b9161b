foreach name : ['baking', 'games', 'installing-runtimes', 'ownership', 'refusals', 'runtime-needs', 'targets']
  if name in left_out
    continue
  endif
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'export', timeout: 300)
endforeach
configure_file(input: uninstalled_in, output: '@BASENAME@', configuration: uninstalled)
