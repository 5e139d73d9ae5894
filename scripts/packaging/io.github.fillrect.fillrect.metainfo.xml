<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.fillrect.fillrect</id>
  <name>fillrect</name>
  <summary>Play Pong and Snake, and see how they are drawn</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      A circuit of twelve stages of Pong and Snake, a daily board, four browser originals
      and thirteen short drawing lessons, for one or two players, with even motion on displays from 60 to 360 Hz. Every match can be
      replayed, and an x-ray view takes any frame apart into its rectangles.
    </p>
  </description>
  <launchable type="desktop-id">fillrect.desktop</launchable>
  <url type="homepage">https://github.com/fillrect/fillrect</url>
  <provides>
    <binary>fillrect</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.5.0" date="2027-01-08"/>
    <release version="1.3.0" date="2026-12-29"/>
    <release version="1.2.0" date="2026-12-27"/>
    <release version="1.1.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
