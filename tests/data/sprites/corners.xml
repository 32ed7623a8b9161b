<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="corners.png">
  <SubTexture name="walk10" x="0" y="0" width="8" height="4" frameX="-2" frameY="-1" frameWidth="12" frameHeight="10" pivotX="0" pivotY="0"/>
  <SubTexture name="walk9" x="8" y="0" width="4" height="8" rotated="true" frameX="-2" frameY="-1" frameWidth="12" frameHeight="10"/>
  <SubTexture name="idle.png" x="0" y="0" width="8" height="4"/>
</TextureAtlas>
