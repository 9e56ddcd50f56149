<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900023-A2" country="EP" doc-number="9900023" kind="A2"
    lang="DE" date="19961113" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900023-A2">
      <document-id>
        <country>EP</country><doc-number>9900023</doc-number><kind>A2</kind><date>19961113</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>6</edition>
        <main-classification>A01G  27/04</main-classification>
      </classification-ipc>
      <invention-title lang="DE">Bewässerungsvorrichtung für Pflanzen</invention-title>
      <invention-title lang="EN">Watering device for plants</invention-title>
      <invention-title lang="FR">Dispositif d'arrosage pour plantes</invention-title>
    </technical-data>
  </bibliographic-data>
  <description lang="DE">
    <p num="0001">Die Erfindung betrifft eine Vorrichtung zum Bewässern von Pflanzen. Sie arbeitet
      ohne Pumpe.</p>
    <p num="0002">Unter dem Topf 1 steht ein Behälter 2 mit Wasser. Ein Docht 3 leitet das Wasser in
      die Erde. Ein Schwimmer 4 zeigt an, wann der Behälter 2 leer ist.</p>
  </description>
</patent-document>
