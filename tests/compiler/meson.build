foreach name : [
  'accuracy', 'events', 'families', 'following', 'limits', 'moves', 'pace',
  'random', 'records', 'relations', 'turning', 'waves',
]
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'compiler', timeout: 300)
endforeach
