<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-swoop+json">
    <comment>Swoop project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.swoop"/>
  </mime-type>
</mime-info>
