<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/godot">
    <file>moves.gd</file>
    <file>repeats.gd</file>
  </gresource>
</gresources>
