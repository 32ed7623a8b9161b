<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/swoop_editor/Swoop">
    <file>swoop-transport.ui</file>
    <file alias="styles/swoop-timeline.css">swoop-timeline.css</file>
  </gresource>
</gresources>
