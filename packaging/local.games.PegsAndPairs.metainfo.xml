<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.games.PegsAndPairs</id>
  <name>Pegs &amp; Pairs</name>
  <summary>Break a secret code, or find the pairs</summary>
  <summary xml:lang="de">Einen geheimen Code knacken oder Paare finden</summary>
  <summary xml:lang="es">Descifra un código secreto o encuentra las parejas</summary>
  <summary xml:lang="fr">Trouver un code secret, ou les paires</summary>
  <summary xml:lang="uk">Розгадай таємний код або знайди пари</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-4.0 AND OFL-1.1 AND LicenseRef-Slint-Royalty-free-2.0</project_license>
  <description>
    <p>
      Two games of the mind, Mastermind and Card Match, played by mouse, finger, keyboard or screen reader.
      Every move is saved, a coach gives hints and reviews, and Card Match takes your own words and photos.
    </p>
  </description>
  <launchable type="desktop-id">pegs-and-pairs.desktop</launchable>
  <provides>
    <binary>pegs-and-pairs</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
