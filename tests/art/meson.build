foreach name : ['ase-documents', 'aseprite', 'clips', 'packing', 'sheets', 'sprite-formats']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'art', timeout: 300)
endforeach
