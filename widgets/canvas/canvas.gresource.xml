<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/swoop_editor/Swoop">
    <file>swoop-canvas-menu.ui</file>
    <file>swoop-canvas-pane.ui</file>
    <file>swoop-recorder-bar.ui</file>
    <file>swoop-tool-options.ui</file>
    <file alias="styles/canvas.css">swoop-canvas.css</file>
  </gresource>
</gresources>
