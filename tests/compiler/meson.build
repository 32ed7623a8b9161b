foreach name : [
  'accuracy', 'events', 'families', 'following', 'limits', 'moves', 'pace',
  'ramps', 'random', 'records', 'relations', 'shrinking', 'turning', 'waves', 'whole-scenes',
]
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'compiler', timeout: 300)
endforeach
