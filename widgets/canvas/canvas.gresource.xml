<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/swoop_editor/Swoop">
    <file>swoop-canvas-menu.ui</file>
    <file>swoop-canvas-pane.ui</file>
    <file>swoop-recorder-bar.ui</file>
    <file>swoop-tool-options.ui</file>
    <file alias="styles/canvas.css">swoop-canvas.css</file>
  </gresource>
  <gresource prefix="/io/github/swoop_editor/Swoop/icons/scalable/actions">
    <file alias="swoop-arc-symbolic.svg">icons/swoop-arc-symbolic.svg</file>
    <file alias="swoop-eight-symbolic.svg">icons/swoop-eight-symbolic.svg</file>
    <file alias="swoop-ellipse-symbolic.svg">icons/swoop-ellipse-symbolic.svg</file>
    <file alias="swoop-event-symbolic.svg">icons/swoop-event-symbolic.svg</file>
    <file alias="swoop-freehand-symbolic.svg">icons/swoop-freehand-symbolic.svg</file>
    <file alias="swoop-grid-symbolic.svg">icons/swoop-grid-symbolic.svg</file>
    <file alias="swoop-jump-symbolic.svg">icons/swoop-jump-symbolic.svg</file>
    <file alias="swoop-keyframe-symbolic.svg">icons/swoop-keyframe-symbolic.svg</file>
    <file alias="swoop-nodes-symbolic.svg">icons/swoop-nodes-symbolic.svg</file>
    <file alias="swoop-pen-symbolic.svg">icons/swoop-pen-symbolic.svg</file>
    <file alias="swoop-perform-symbolic.svg">icons/swoop-perform-symbolic.svg</file>
    <file alias="swoop-rectangle-symbolic.svg">icons/swoop-rectangle-symbolic.svg</file>
    <file alias="swoop-select-symbolic.svg">icons/swoop-select-symbolic.svg</file>
    <file alias="swoop-shapes-symbolic.svg">icons/swoop-shapes-symbolic.svg</file>
    <file alias="swoop-snap-symbolic.svg">icons/swoop-snap-symbolic.svg</file>
    <file alias="swoop-spiral-symbolic.svg">icons/swoop-spiral-symbolic.svg</file>
    <file alias="swoop-wave-symbolic.svg">icons/swoop-wave-symbolic.svg</file>
  </gresource>
</gresources>
