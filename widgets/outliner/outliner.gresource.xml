<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/swoop_editor/Swoop">
    <file>swoop-outliner-row.ui</file>
    <file>swoop-outliner.ui</file>
    <file alias="styles/outliner.css">swoop-outliner.css</file>
  </gresource>
</gresources>
