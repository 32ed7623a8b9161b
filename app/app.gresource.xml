<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/swoop_editor/Swoop">
    <file alias="styles/window.css">swoop-window.css</file>
    <file>swoop-window.ui</file>
  </gresource>
</gresources>
