foreach name : ['project', 'field-tables', 'fields-survive', 'versions', 'moves-and-relations', 'large-projects']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, interning_dep]),
    env: test_env, protocol: 'tap', suite: 'project', timeout: 300)
endforeach
