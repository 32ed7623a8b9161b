# The one C++ file is compiled by a command, so that Swoop itself needs neither C++ nor libbulletml.
bulletml_peer = custom_target('bulletml-peer', input: 'bulletml-peer.cpp', output: 'bulletml-peer.o',
  command: ['c++', '-O2', '-fPIC', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  depend_files: 'bulletml-peer.h',
)
level_native = executable('level-native', 'native.c', bulletml_peer,
  dependencies: support_dep,
  link_args: ['-lbulletml', '-lstdc++'],
  build_by_default: false,
)
run_target('bench-level', command: [level_native, files('curving.xml')])
