foreach name : ['drawing', 'emitter-edits', 'formations', 'group-edits', 'instance-edits', 'item-edits', 'look-edits', 'node-edits', 'path-edits', 'random-edits', 'relation-edits', 'shots', 'takes', 'transforms', 'tree-order']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, protocol: 'tap', suite: 'edits', timeout: 300)
endforeach
