<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/swoop_editor/Swoop">
    <file alias="swoop-high-contrast.css">common/swoop-high-contrast.css</file>
    <file alias="swoop-other-theme.css">common/swoop-other-theme.css</file>
    <file alias="styles/window.css">window/swoop-window.css</file>
    <file alias="styles/help.css">help/swoop-help.css</file>
    <file alias="swoop-manual-window.ui">help/swoop-manual-window.ui</file>
    <file alias="swoop-export-dialog.ui">export/swoop-export-dialog.ui</file>
    <file alias="swoop-file-page.ui">export/swoop-file-page.ui</file>
    <file alias="swoop-game-page.ui">export/swoop-game-page.ui</file>
    <file alias="swoop-open-bar.ui">files/swoop-open-bar.ui</file>
    <file alias="swoop-export-status.ui">export/swoop-export-status.ui</file>
    <file alias="swoop-play-window.ui">window/swoop-play-window.ui</file>
    <file alias="swoop-preferences.ui">window/swoop-preferences.ui</file>
    <file alias="swoop-emitter-dialog.ui">window/swoop-emitter-dialog.ui</file>
    <file alias="swoop-time-dialog.ui">window/swoop-time-dialog.ui</file>
    <file alias="swoop-welcome.ui">window/swoop-welcome.ui</file>
    <file alias="swoop-window.ui">window/swoop-window.ui</file>
  </gresource>
</gresources>
