<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="12" columns="4">
 <image source="sheet.png" trans="ff00ff" width="72" height="54"/>
 <tile id="11"><animation><frame tileid="2" duration="100"/><frame tileid="11" duration="100"/></animation></tile>
</tileset>
