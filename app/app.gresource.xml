<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/swoop_editor/Swoop">
    <file>swoop-high-contrast.css</file>
    <file alias="styles/window.css">swoop-window.css</file>
    <file>swoop-export-dialog.ui</file>
    <file>swoop-open-bar.ui</file>
    <file>swoop-export-status.ui</file>
    <file>swoop-play-window.ui</file>
    <file>swoop-preferences.ui</file>
    <file>swoop-welcome.ui</file>
    <file>swoop-window.ui</file>
    <file alias="icons/scalable/apps/io.github.swoop_editor.Swoop.svg">icons/io.github.swoop_editor.Swoop.svg</file>
  </gresource>
</gresources>
