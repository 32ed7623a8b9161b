<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/swoop_editor/Swoop">
    <file>swoop-inspector.ui</file>
    <file alias="styles/inspector.css">swoop-inspector.css</file>
  </gresource>
</gresources>
